# Anmika, chapter 10: the rules as they stood on earlier dates. Model-labelled.

- id: anmika-suuankou-extra-han-before
  question: Did a true yakuman earn chips for han beyond 13 on 2024-01-20?
  rules: anmika
  as_of: 2024-01-20
  table: {deposits: 1000, dora: 1p7p2s, ura: 6z6z1z}
  players:
    A: {}
    B:
      hand: 11m222888p33399s
      extracted: 秋
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s}
  expect:
    yakuman: 1
    chips: {A: -5, B: 10, C: -5}
  working: 'added the next day: 5 each only'

- id: anmika-gold-north-two-summers-before
  question: Could the gold north boost two summers on 2024-12-28?
  rules: anmika
  as_of: 2024-12-28
  table: {deposits: 1000, dora: 1m1m, ura: 6z6z}
  players:
    A:
      hand: 99m123678p23478s
      extracted: 夏夏金北
      declared: [riichi]
    B: {}
    C: {}
  win: {by: A, tile: 9s, gold_north: summer}
  expect:
    han: 8
    points: {A: 35000, B: -17000, C: -17000}
    chips: {A: 12, B: -6, C: -6}
    clause: boost_not_offered
  working: 'not yet: baiman goes two steps to yakuman, 17000 each; chips 5 + 1 north'

- id: anmika-eight-tile-seven-pairs-before
  question: Did two sets of four in seven pairs give dice on 2025-02-20?
  rules: anmika
  as_of: 2025-02-20
  table: {deposits: 1000, dora: 1z1z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m2222p448888s3z
      declared: [riichi]
    C: {}
  win: {by: B, tile: 3z, from: C}
  expect:
    han: 11
    points: {B: 25000, C: -24000}
    chips: {A: -3, B: 6, C: -3}
    dice: []
  working: same 11 han, no dice yet

- id: anmika-double-riichi-before
  question: How many han was double riichi on 2024-04-18?
  rules: anmika
  as_of: 2024-04-18
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      declared: [double-riichi]
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    han: 3
    points: {B: 5000, C: -4000}
  working: the usual 2 + pinfu = 3 han 30 fu, 4000

- id: anmika-honitsu-before
  question: Did a closed half flush earn chips on 2024-09-23?
  rules: anmika
  as_of: 2024-09-23
  table: {deposits: 1000, dora: 1z1z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 12323478999p33z
      declared: [riichi]
    C: {}
  win: {by: B, tile: 6p, from: C}
  expect:
    han: 4
    points: {B: 9000, C: -8000}
    chips: {}
  working: not yet

- id: anmika-kokushi-13-wait-before
  question: Was the thirteen-sided wait double on 2024-01-20?
  rules: anmika
  as_of: 2024-01-20
  table: {dora: 2p3p}
  players:
    A: {}
    B: {hand: 19m19p19s12345g67z}
    C: {}
  win: {by: B, tile: 7z, from: C}
  expect:
    yakuman: 1
    points: {B: 32000, C: -32000}
  working: 'doubles came the next day: 32000'

- id: anmika-nagashi-before
  question: Was the chance for a terminal-and-honour river a shuba chance on 2024-09-23?
  rules: anmika
  with: [shuba]
  as_of: 2024-09-23
  table: {dora: 3p3p}
  players:
    A: {tenpai: false, discards: 2p8s}
    B: {tenpai: false, discards: 1199m1199p1199s112233z}
    C: {tenpai: false, discards: 4p6s}
  draw: {}
  expect:
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: false}
  working: an ordinary chance until the next day

- id: anmika-dice-shuba-doubles-before
  question: Did a run of doubles pay after a shuba win on 2024-06-08?
  rules: anmika
  with: [shuba]
  as_of: 2024-06-08
  players:
    A: {}
    B:
      declared: [riichi, shuba]
    C: {}
  dice:
    by: B
    source: yakuman
    called: [1, 4]
    rolls:
    - [2, 2]
    - [3, 3]
    - [1, 1]
    - [1, 2]
    - [2, 3]
    - [4, 5]
    - [5, 6]
  expect:
    chips: {}
  working: not yet

- id: anmika-sitting-out-triple-before-example
  question: What did the same sanbaiman ron pay on 2024-12-02?
  rules: anmika
  with: [four-players]
  as_of: 2024-12-02
  table: {deposits: 1000, dora: 1m1m, ura: 9p6z}
  players:
    A: {}
    B:
      hand: 99m12345g6p23478s
      extracted: 春春夏
      declared: [riichi]
    C: {}
    D: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    han: 8
    points: {B: 25000, C: -24000}
    chips: {A: -6, B: 21, C: -9, D: -6}
    section: '6'
  working: all three pay 3 + 3; the discarder also gold 2 + ura 1

- id: anmika-sitting-out-honitsu-before
  question: Did the player sitting out pay for a self-drawn half flush on 2024-12-02?
  rules: anmika
  with: [four-players]
  as_of: 2024-12-02
  table: {deposits: 1000, dora: 1z1z, ura: 6z6z}
  players:
    A: {extracted: 春}
    B:
      hand: 12323478999p33z
      declared: [riichi]
    C: {}
    D: {}
  win: {by: B, tile: 6p}
  expect:
    chips: {A: -5, B: 10, C: -5}
  working: 5 from the two in the hand only

- id: anmika-red-gold-before
  question: What did a red and a gold five pay on 2024-12-02?
  rules: anmika
  as_of: 2024-12-02
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m12345r6p345g78s
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    han: 4
    points: {B: 9000, C: -8000}
    chips: {B: 3, C: -3}
  working: riichi, pinfu, red, gold = 4 han 30 fu, 8000; chips 1 + 2

- id: anmika-sitting-out-all-noten-before
  question: Did an all-noten draw give dice on 2024-06-08?
  rules: anmika
  with: [four-players, shuba]
  as_of: 2024-06-08
  players:
    A: {tenpai: false, discards: 2p8s, extracted: 春}
    B: {tenpai: false, discards: 3p7s}
    C: {tenpai: false, discards: 4p6s}
    D: {}
  draw: {}
  expect:
    chips: {A: -4, B: -4, C: -4, D: 12}
    dice: []
  working: 4 from each; no dice yet

- id: anmika-gt-triple-fever-before
  question: What did a triple fever multiply on 2024-03-24?
  rules: anmika
  with: [gt]
  as_of: 2024-03-24
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 777m23777p22777s
      extracted: 北北
      declared: [riichi, triple-fever]
    C: {}
  win: {by: B, tile: 4p, from: C}
  expect:
    points: {B: 49000, C: -48000}
    chips: {B: 6, C: -6}
  working: baiman with doukou at 2 or 4; 16000 x 3; chips 2 x 3

- id: anmika-gt-789-ron-before
  question: What was a hit worth for a 789 ron on 2024-09-23?
  rules: anmika
  with: [gt]
  as_of: 2024-09-23
  table: {deposits: 1000, dora: 1z1z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 79m789p234789s33z
      declared: [riichi]
    C: {}
  win: {by: B, tile: 5gz, from: C}
  expect:
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: false}
  working: the usual 70

- id: anmika-two-summers-no-choice-before
  question: Was there a choice to make with two summers on 2024-12-28?
  rules: anmika
  as_of: 2024-12-28
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], extracted: 夏夏金北}
  win: {by: B, tile: 9s, from: C}
  expect: {needs: [], points: {B: 12000, C: -12000}}
  working: "3 han, two steps"

- id: anmika-shuba-slip-before
  question: What did a failed shuba cost on 2024-12-02?
  rules: anmika
  with: [four-players, shuba]
  as_of: 2024-12-02
  table: {dora: 1z2z, ura: 6z6z}
  players:
    A: {extracted: 春}
    B: {hand: 99m123678p23478s, declared: [riichi]}
    C: {declared: [riichi, shuba]}
  win: {by: B, tile: 9s, from: C}
  expect: {chips: {C: -6, D: 6}}
  working: "6"

- id: anmika-sanrenkou-before
  question: What was sanrenkou on 2024-09-23?
  rules: anmika
  as_of: 2024-09-23
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m222333444p78s, declared: [riichi]}
  win: {by: B, tile: 9s, from: C}
  expect: {han: 5, dice: []}
  working: "2 han, no dice"

- id: anmika-suurenkou-before
  question: What was suurenkou on 2024-09-23?
  rules: anmika
  as_of: 2024-09-23
  table: {dora: 1z2z}
  players:
    B: {hand: 9m333444s, melds: [pon 111s, pon 222s]}
  win: {by: B, tile: 9m, from: C}
  expect: {yakuman: 1}
  working: "single"

- id: anmika-bare-tanki-before
  question: What was a bare single wait on 2025-02-20?
  rules: anmika
  as_of: 2025-02-20
  table: {dora: 1z2z}
  players:
    B: {hand: 9m, melds: [pon 222p, pon 888p, pon 333s, pon 999s]}
  win: {by: B, tile: 9m, from: C}
  expect: {yakuman: 0, han: 2}
  working: "toitoi"

- id: anmika-shuba-chance-before
  question: Was there a shuba chance on 2024-06-08?
  rules: anmika
  with: [shuba]
  as_of: 2024-06-08
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi, shuba]}
  win: {by: B, tile: 5gz}
  expect: {dice: [{per_hit: 70, shuba: false}]}
  working: "runs did not pay"

- id: anmika-open-eight-flowers-before
  question: What did open eight flowers pay a hit on 2024-04-18?
  rules: anmika
  as_of: 2024-04-18
  players:
    B: {melds: [pon 222p], extracted: 春春夏夏秋秋冬冬}
  dice: {by: B, source: four-flowers, called: [1, 4], rolls: [[1, 4], [1, 2], [2, 3], [4, 5]]}
  expect: {chips: {A: -35, B: 70, C: -35}}
  working: "halved"

- id: anmika-sitter-income-before
  question: What did a draw pay the sitter on 2024-02-18?
  rules: anmika
  with: [four-players]
  as_of: 2024-02-18
  table: {sit_out_count: 2}
  players:
    A: {tenpai: true, extracted: 春, discards: 2p8s}
    B: {tenpai: false, discards: 3p7s}
    C: {tenpai: false, discards: 4p6s}
  draw: {}
  expect: {chips: {A: -2, B: -2, C: -2, D: 6}}
  working: "2 flat"

- id: anmika-compound-yakuman-before
  question: Did yakuman add up on 2024-01-20?
  rules: anmika
  as_of: 2024-01-20
  table: {dora: 2p3p}
  players:
    B: {hand: 3334447z, melds: [pon 111z, pon 222z]}
  win: {by: B, tile: 7z, from: C}
  expect: {yakuman: 1, dice: [{per_hit: 70}]}
  working: "one at most"

- id: anmika-honroutou-before
  question: What was honroutou on 2024-01-20?
  rules: anmika
  as_of: 2024-01-20
  table: {dora: 2p3p}
  players:
    B: {hand: 999p11s33z, melds: [pon 111m, pon 999s]}
  win: {by: B, tile: 1s, from: C}
  expect: {basis: none}
  working: "the old value is lost"
