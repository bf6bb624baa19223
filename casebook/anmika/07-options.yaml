# Anmika, chapter 7: GT and shuba. Model-labelled.

- id: anmika-gt-7m-tanyao-example
  question: Under GT, does a pon of 7m allow tanyao?
  rules: anmika
  with: [gt]
  table: {dora: 1z2z}
  players:
    A: {}
    B:
      hand: 4678p234678s
      melds: [pon 777m]
    C: {}
  win: {by: B, tile: 4p, from: C}
  expect:
    legal: true
    han: 1
    points: {B: 1000, C: -1000}
    section: '7'
  working: tanyao 1 han 30 fu, 1000

- id: anmika-gt-7m-chanta-example
  question: Under GT, does a concealed 7m triplet allow chanta?
  rules: anmika
  with: [gt]
  table: {deposits: 1000, dora: 1z1z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 777m123p12378s33z
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    han: 5
    points: {B: 9000, C: -8000}
    section: '7'
  working: riichi, chanta 4 = 5 han 8000

- id: anmika-gt-7m-honroutou-example
  question: Under GT, does a pon of 7m allow honroutou?
  rules: anmika
  with: [gt]
  table: {dora: 2p3p}
  players:
    A: {}
    B:
      hand: 999p11s33z
      melds: [pon 777m, pon 999s]
    C: {}
  win: {by: B, tile: 1s, from: C}
  expect:
    han: 8
    points: {B: 16000, C: -16000}
    section: '7'
  working: honroutou 6 + toitoi 2 = 8 han 16000

- id: anmika-gt-7m-nagashi-example
  question: Under GT, may a terminal-and-honour river hold 7m?
  rules: anmika
  with: [gt]
  table: {dora: 3p3p}
  players:
    A: {tenpai: false, discards: 2p8s}
    B: {tenpai: false, discards: 7799m1199p1199s112233z, hand: 2458p23468s6677z}
    C: {tenpai: false, discards: 4p6s}
  draw: {}
  expect:
    yakuman: 1
    points: {A: -17000, B: 26000, C: -9000}
    chips: {A: -5, B: 10, C: -5}
    section: '7'
  working: 'yes: true yakuman as a self-draw, 9000/17000; 5 chips each'

- id: anmika-gt-triple-fever
  question: What does a triple fever multiply?
  rules: anmika
  with: [gt]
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
    han: 10
    points: {B: 65000, C: -64000}
    chips: {B: 8, C: -8}
    dice:
    - {by: B, per_hit: 280, reversed: false, shuba: false}
    section: '7'
  working: riichi, tanyao, sanankou 2, doukou 4, 2 norths = 10 han, 16000 x 4; chips 2 x 4; doukou chance at 70 x 4

- id: anmika-gt-8m-ron-blue
  question: What is a ron on the blue pocchi worth for a 7m-9m wait, with a white in the winner's river?
  rules: anmika
  with: [gt]
  table: {deposits: 1000, dora: 1z1z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 79m12345r6p234s33z
      discards: 5yz
      declared: [riichi]
    C: {}
  win: {by: B, tile: 5bz, from: C}
  expect:
    legal: true
    han: 10
    yakuman: 0
    points: {B: 17000, C: -16000}
    chips: {B: 2, C: -2}
    dice: []
    section: '7'
  working: not furiten; 8 + riichi + red = 10 han 16000; red 2, not doubled

- id: anmika-gt-8m-ron-yellow
  question: May a 7m-9m wait win by ron on the yellow pocchi?
  rules: anmika
  with: [gt]
  table: {deposits: 1000, dora: 1z1z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 79m12345r6p234s33z
      declared: [riichi]
    C: {}
  win: {by: B, tile: 5yz, from: C}
  expect: {legal: false, section: '7'}
  working: a negative pocchi completes it by self-draw only

- id: anmika-gt-789-ron
  question: What does a 7m-9m ron with 789 in all suits earn?
  rules: anmika
  with: [gt]
  table: {deposits: 1000, dora: 1z1z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 79m789p234789s33z
      declared: [riichi]
    C: {}
  win: {by: B, tile: 5gz, from: C}
  expect:
    han: 13
    yakuman: 0
    points: {B: 33000, C: -32000}
    chips: {B: 10, C: -10}
    dice:
    - {by: B, per_hit: 140, reversed: false, shuba: false}
    section: '7'
  working: 8 + 4 + riichi = 13 han 32000; 10 chips; one chance at 140

- id: anmika-gt-789-tsumo
  question: How many chances does a self-drawn 7m-9m wait with 789 in all suits give?
  rules: anmika
  with: [gt]
  table: {deposits: 1000, dora: 1z1z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 79m789p234789s33z
      declared: [riichi]
    C: {}
  win: {by: B, tile: 5gz}
  expect:
    yakuman: 1
    points: {A: -17000, B: 27000, C: -9000}
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    section: '7'
  working: one for the yakuman and one for 789, both at 70

- id: anmika-shuba-all-star
  question: What does shuba double in an all-star win?
  rules: anmika
  with: [shuba]
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m345r5g67p345r5g6s
      declared: [riichi, shuba]
    C: {}
  win: {by: B, tile: 7s, from: C}
  expect:
    han: 6
    points: {B: 13000, C: -12000}
    chips: {B: 24, C: -24}
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: true}
    section: '7'
  working: riichi, pinfu, 2 red, 2 gold = 6 han 12000; chips 12 x 2; the chance stays 70 and is a shuba chance

- id: anmika-shuba-blue
  question: Do shuba and the blue pocchi stack?
  rules: anmika
  with: [shuba]
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m12345r6p23479s
      declared: [riichi, shuba]
    C: {}
  win: {by: B, tile: 5bz}
  expect:
    points: {A: -3000, B: 6000, C: -2000}
    chips: {A: -8, B: 16, C: -8}
    section: '7'
  working: red 2 x 2 x 2 each; points stay 2000/3000

- id: anmika-shuba-two-winters
  question: Does shuba double two winters when the gold north is not put on them?
  rules: anmika
  with: [shuba]
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z, wall: 2p7z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 冬冬金北
      declared: [riichi, shuba]
    C: {}
  win: {by: B, tile: 9s, from: C, gold_north: none}
  expect:
    chips: {B: 14, C: -14}
    section: '7'
  working: (2p takes 3 tiles x 2 + north 1) x 2

- id: anmika-shuba-two-winters-gold-north
  question: Does shuba double two winters boosted by the gold north?
  rules: anmika
  with: [shuba]
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z, wall: 2p7s7z7z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 冬冬金北
      declared: [riichi, shuba]
    C: {}
  win: {by: B, tile: 9s, from: C, gold_north: winter}
  expect:
    chips: {B: 12, C: -12}
    section: '7'
  working: stack 2p/7s takes 3 + 2 tiles x 2 = 10, not doubled; north 1 x 2

- id: anmika-shuba-slip-draw-example
  question: What does a shuba player pay the one sitting out at a draw?
  rules: anmika
  with: [four-players, shuba]
  table: {deposits: 1000}
  players:
    A: {points: 35000, tenpai: false, discards: 2p8s, extracted: 春}
    B:
      points: 34000
      tenpai: true
      discards: 3p7s
      declared: [riichi, shuba]
    C: {points: 35000, tenpai: false, discards: 4p6s}
    D: {points: 35000}
  draw: {}
  expect:
    chips: {A: -4, B: -14, C: -4, D: 22}
    section: '7'
  working: 4 for the draw from each, and 10 more from B = 14

- id: anmika-shuba-slip-other-wins
  question: What does a shuba player pay when someone else wins?
  rules: anmika
  with: [four-players, shuba]
  table: {deposits: 2000, dora: 1z2z, ura: 6z6z}
  players:
    A: {extracted: 春}
    B:
      hand: 99m123678p23478s
      declared: [riichi]
    C:
      declared: [riichi, shuba]
    D: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    points: {B: 4000, C: -2000}
    chips: {C: -10, D: 10}
    section: '7'
  working: C pays 2000 and 10 chips to D; B takes both deposits

- id: anmika-gt-gap-without-riichi
  question: Is 7m-9m tenpai without riichi?
  rules: anmika
  with: [gt]
  table: {noten_agreed: 4000}
  players:
    A: {tenpai: true}
    B: {hand: 79m234678p234s11z}
    C: {tenpai: false}
  draw: {}
  expect: {points: {A: 4000, B: -2000, C: -2000}}
  working: "the wait needs riichi"

- id: anmika-shuba-not-played
  question: May shuba be declared at a table without it?
  rules: anmika
  players:
    B: {hand: 99m123678p23478s}
  action: {kind: riichi, by: B, flags: [shuba]}
  expect: {legal: false, section: '7'}
  working: "it is an option"

- id: anmika-shuba-late
  question: May shuba be added before the next discard?
  rules: anmika
  with: [shuba]
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], next_player_discarded: false}
  action: {kind: shuba, by: B}
  expect: {legal: true, section: '7'}
  working: "until the next player discards"

- id: anmika-shuba-twice
  question: May shuba be declared twice in a game?
  rules: anmika
  with: [shuba]
  players:
    B: {hand: 99m123678p23478s, shuba_used: true}
  action: {kind: riichi, by: B, flags: [shuba]}
  expect: {legal: false, section: '7'}
  working: "once only"

- id: anmika-shuba-reversed
  question: Does shuba double what a yellow pocchi costs?
  rules: anmika
  with: [shuba]
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m12345r6p23479s, declared: [riichi, shuba]}
  win: {by: B, tile: 5yz}
  expect: {chips: {A: 2, B: -4, C: 2}}
  working: "only chips received"

- id: anmika-shuba-second-spring
  question: Does shuba double two springs at the win?
  rules: anmika
  with: [shuba]
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi, shuba], extracted: 春春}
  win: {by: B, tile: 9s, from: C}
  expect: {chips: {A: -4, B: 8, C: -4}, basis: reading}
  working: "2 x 2"

- id: anmika-shuba-spring
  question: Does shuba double a spring extracted after it?
  rules: anmika
  with: [shuba]
  players:
    B: {hand: 99m123678p23478s, declared: [riichi, shuba], extracted: 夏}
  action: {kind: extract, by: B, tile: 春, drawn: 春}
  expect: {chips: {A: -4, B: 8, C: -4}}
  working: "2 flowers x 2"

- id: gap-self-drawn-without-riichi
  question: May a 7m-9m wait win on a drawn pocchi without riichi?
  rules: anmika
  with: [gt]
  players: {A: {}, B: {hand: 79m234678p234s11z}, C: {}}
  action: {kind: tsumo, by: B, tile: 5gz}
  expect: {legal: false, section: '7', clause: [no_gap_without_riichi]}

- id: anmika-gt-gap-after-passed-pocchi
  question: May the 8m gap ron the green pocchi after letting the blue one go?
  rules: anmika
  with: [gt]
  table: {deposits: 1000, dora: 1z1z, ura: 6z6z}
  players:
    B: {hand: 79m123678p234s11z, declared: [riichi], passed: 5bz}
  win: {by: B, tile: 5gz, from: C}
  expect: {legal: true, basis: reading, clause: gap_after_passed_white}
  working: the book clears only a white in his own river, and a passed one is taken alike
