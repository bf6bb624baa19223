# Anmika, chapter 3: special yaku. Model-labelled.

- id: anmika-eight-tile-seven-pairs-example
  question: What is seven pairs with two sets of four worth?
  rules: anmika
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
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    section: ['3', '10']
  working: 2 + 8 = 10, with riichi 11 han 24000; sanbaiman 3 from both; one chance (2025-02-21)

- id: anmika-open-riichi-tsumo
  question: What does open riichi add?
  rules: anmika
  table: {deposits: 2000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123678p23479s
      declared: [riichi, open]
    C: {}
  win: {by: B, tile: 8s}
  expect:
    han: 3
    points: {A: -3000, B: 7000, C: -2000}
    section: '3'
  working: riichi, open, tsumo = 3 han 30 fu, 2000/3000; 2000 deposit

- id: anmika-open-riichi-forced-deal-in
  question: What does a player pay who holds nothing but winning tiles against an open riichi?
  rules: anmika
  table: {deposits: 2000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      declared: [riichi, open]
    C:
      hand: 6s
      melds: [pon 111m, pon 999p, pon 111s, pon 777z]
  win: {by: B, tile: 9s, from: C}
  expect:
    yakuman: 1
    points: {B: 34000, C: -32000}
    chips: {B: 10, C: -10}
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    section: '3'
  working: 'C held 6s and 9s only: true yakuman 32000, 2000 deposit; 10 chips; one chance'

- id: anmika-honroutou-toitoi
  question: What is an open all-terminals-and-honours hand worth?
  rules: anmika
  table: {dora: 2p3p}
  players:
    A: {}
    B:
      hand: 999p11s33z
      melds: [pon 111m, pon 999s]
    C: {}
  win: {by: B, tile: 1s, from: C}
  expect:
    han: 8
    points: {B: 16000, C: -16000}
    chips: {}
    section: '3'
  working: honroutou 6 + toitoi 2 = 8 han 16000

- id: anmika-sanshoku-doukou-open
  question: What does an open triple triplet earn?
  rules: anmika
  table: {dora: 1z2z}
  players:
    A: {}
    B:
      hand: 4678p999s
      melds: [pon 999m, pon 999p]
    C: {}
  win: {by: B, tile: 4p, from: C}
  expect:
    han: 4
    points: {B: 8000, C: -8000}
    chips: {}
    dice: []
    section: '3'
  working: 4 han; 20 + 4 + 4 + 8 + 2 = 40 fu, 8000; no dice when open

- id: anmika-honitsu-closed-ron
  question: What chips does a closed half flush earn on a ron?
  rules: anmika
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
    chips: {B: 5, C: -5}
    section: '3'
  working: riichi, honitsu 3 = 4 han 40 fu, 8000; 5 chips from the discarder

- id: anmika-chinitsu-closed-tsumo
  question: What chips does a closed full flush earn on a self-draw?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 1112346788999s
      declared: [riichi]
    C: {}
  win: {by: B, tile: 8s}
  expect:
    han: 8
    points: {A: -9000, B: 15000, C: -5000}
    chips: {A: -10, B: 20, C: -10}
    section: '3'
  working: riichi, tsumo, chinitsu 6 = 8 han, 5000/9000; 10 chips each, no honitsu chips on top

- id: anmika-eight-honba-ron
  question: Who pays when the dealer wins by ron at eight honba?
  rules: anmika
  table: {honba: 8, dora: 1z2z}
  players:
    A:
      hand: 4678p234678s
      melds: [pon 222p]
    B: {}
    C: {}
  win: {by: A, tile: 4p, from: C}
  expect:
    yakuman: 1
    points: {A: 50000, B: -25000, C: -25000}
    chips: {A: 10, B: -5, C: -5}
    section: '3'
  working: 'settled as a self-draw: 25000 and 5 chips each'

- id: anmika-seven-honba
  question: Is a dealer win at seven honba a yakuman?
  rules: anmika
  table: {honba: 7, dora: 1z2z}
  players:
    A:
      hand: 4678p234678s
      melds: [pon 222p]
    B: {}
    C: {}
  win: {by: A, tile: 4p, from: C}
  expect:
    yakuman: 0
    points: {A: 16000, C: -16000}
    chips: {}
    dice: []
  working: 'no: 1 han 30 fu 1500 up to 2000, plus 14000 honba'

- id: anmika-karasu
  question: What is a ron with riichi and nothing else worth?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123678p23479s
      declared: [riichi]
    C: {}
  win: {by: B, tile: 8s, from: C}
  expect:
    yakuman: 1
    points: {B: 33000, C: -32000}
    chips: {B: 10, C: -10}
    dice:
    - {by: B, per_hit: 140, reversed: false, shuba: false}
    section: '3'
  working: true yakuman 32000; 10 chips; one chance at 140

- id: anmika-three-winds
  question: What are triplets of east, south and west worth?
  rules: anmika
  table: {dora: 1m1m}
  players:
    A: {}
    B:
      hand: 678p4s333z
      melds: [pon 111z, pon 222z]
    C: {}
  win: {by: B, tile: 4s, from: C}
  expect:
    yakuman: 1
    points: {B: 32000, C: -32000}
    chips: {B: 10, C: -10}
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    section: '3'
  working: true yakuman 32000, open or not; 10 chips; one chance

- id: anmika-big-winds-all-honours-example
  question: How many yakuman is big four winds with all honours?
  rules: anmika
  table: {dora: 2p3p}
  players:
    A: {}
    B:
      hand: 3334447z
      melds: [pon 111z, pon 222z]
    C: {}
  win: {by: B, tile: 7z, from: C}
  expect:
    yakuman: 3
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    section: '3'
  working: 2 + 1 = 3; three chances

- id: anmika-four-consecutive-triplets
  question: How many yakuman is four consecutive triplets?
  rules: anmika
  table: {dora: 1z2z}
  players:
    A: {}
    B:
      hand: 9m333444s
      melds: [pon 111s, pon 222s]
    C: {}
  win: {by: B, tile: 9m, from: C}
  expect:
    yakuman: 2
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    section: '3'
  working: double; two chances

- id: anmika-renhou
  question: What does a ron before the first draw earn?
  rules: anmika
  with: [shuba]
  table: {dora: 1z2z}
  players:
    A: {}
    B: {hand: 99m123678p23478s}
    C: {}
  win:
    by: B
    tile: 9s
    from: A
    flags: [first-turn]
  expect:
    legal: true
    yakuman: 2
    dice:
    - {by: B, per_hit: 140, reversed: false, shuba: true}
    - {by: B, per_hit: 140, reversed: false, shuba: true}
    section: '3'
  working: no riichi needed; double; two shuba chances at 140

- id: anmika-nagashi-riichi
  question: Does a terminal-and-honour river count for a player in riichi?
  rules: anmika
  table: {deposits: 1000, dora: 3p3p}
  players:
    A: {points: 35000, tenpai: false, discards: 2p8s}
    B:
      points: 34000
      tenpai: true
      discards: 1199m1199p1199s112233z
      declared: [riichi]
    C: {points: 35000, tenpai: false, discards: 4p6s}
  draw: {}
  expect:
    chips: {}
    dice: []
  working: 'no: an ordinary draw, no chips, no dice'

- id: anmika-double-riichi
  question: What is double riichi worth?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m123678p23478s, declared: [double-riichi]}
  win: {by: B, tile: 9s, from: C}
  expect: {han: 5}
  working: "4 and pinfu"

- id: anmika-sanrenkou
  question: What do three triplets in a row earn closed?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m222333444p78s, declared: [riichi]}
  win: {by: B, tile: 9s, from: C}
  expect: {han: 7, dice: [{per_hit: 70}]}
  working: "riichi, sanankou 2, sanrenkou 4"

- id: anmika-ryanpeikou
  question: What chips does ryanpeikou earn?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m223344p77889s, declared: [riichi]}
  win: {by: B, tile: 9s, from: C}
  expect: {han: 5, chips: {B: 15, C: -15}}
  working: "riichi, pinfu, ryanpeikou"

- id: anmika-four-kans
  question: What are four kans worth?
  rules: anmika
  table: {dora: 1z1z1z2z2z2z}
  players:
    B: {hand: 9m, melds: [kan 2222p, kan 8888p, kan 3333s, kan 7777z]}
  win: {by: B, tile: 9m, from: C}
  expect: {yakuman: 2, points: {B: 64000, C: -64000}, chips: {B: 20, C: -20}}
  working: "double, with no bare single wait on top"

- id: anmika-kokushi-13
  question: What is the thirteen-sided wait worth?
  rules: anmika
  table: {dora: 2p3p}
  players:
    B: {hand: 19m19p19s12345g67z}
  win: {by: B, tile: 7z}
  expect: {yakuman: 2}
  working: "double"

- id: anmika-kokushi-13-furiten
  question: And in furiten?
  rules: anmika
  table: {dora: 2p3p}
  players:
    B: {hand: 19m19p19s12345g67z, discards: 1p}
  win: {by: B, tile: 7z}
  expect: {yakuman: 1}
  working: "single"

- id: anmika-pure-nine-gates
  question: What is pure nine gates worth?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 1112345678999p, declared: [riichi]}
  win: {by: B, tile: 2p, from: C}
  expect: {yakuman: 2, chips: {B: 30, C: -30}}
  working: "20, and 10 for the flush"

- id: anmika-bare-tanki
  question: What is a single wait behind four melds?
  rules: anmika
  table: {dora: 1z2z}
  players:
    B: {hand: 9m, melds: [pon 222p, pon 888p, pon 333s, pon 999s]}
  win: {by: B, tile: 9m, from: C}
  expect: {yakuman: 1, chips: {B: 10, C: -10}}
  working: "a true yakuman"

- id: anmika-karasu-flower-indicator
  question: Is it karasu with a flower among the ura?
  rules: anmika
  table: {dora: 1z2z, ura: 2f6z}
  players:
    B: {hand: 99m123678p23479s, declared: [riichi]}
  win: {by: B, tile: 8s, from: C}
  expect: {yakuman: 0, clause: karasu_spoiled}
  working: "riichi alone, lifted to 2 han"

- id: anmika-nagashi-extras
  question: What does nagashi earn with a north and two springs?
  rules: anmika
  table: {dora: 3p3p}
  players:
    B: {discards: 1199m1199p1199s112233z, hand: 245r8p23468s6677z, extracted: 春春北}
  draw: {}
  expect: {yakuman: 1, chips: {A: -8, B: 16, C: -8}, dice: [{per_hit: 70, shuba: true}], clause: nagashi_conditions}
  working: "5 + 1 + 2; nothing for the red five"

- id: anmika-open-riichi-had-a-safe-tile
  question: Does a ron stand when the discarder had a safe tile?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi, open]}
    C: {hand: 2z, melds: [pon 111m, pon 999p, pon 111s, pon 777z]}
  win: {by: B, tile: 9s, from: C}
  expect: {legal: false}
  working: "the discard is taken back"

- id: anmika-double-yakuman-points
  question: What does a double yakuman pay on a ron?
  rules: anmika
  table: {dora: 1z2z}
  players:
    B: {hand: 9m333444s, melds: [pon 111s, pon 222s]}
  win: {by: B, tile: 9m, from: C}
  expect: {points: {B: 64000, C: -64000}, chips: {B: 20, C: -20}, basis: reading, clause: multiple_yakuman}
  working: twice 32000 and twice 10

- id: anmika-riichi-player-deals-into-open
  question: May a player in riichi discard the wait of an open riichi?
  rules: anmika
  players:
    B: {hand: 99m123678p23478s, declared: [riichi, open]}
    C: {declared: [riichi]}
  action: {kind: discard, by: C, tile: 9s, drawn: 9s}
  expect: {legal: true, section: '3'}
  working: only a player not in riichi is barred

- id: thirteen-sided-wait-in-furiten
  question: Why is a self-drawn thirteen-sided wait single when the winner has discarded 9m?
  rules: anmika
  table: {dora: 2p3p}
  players:
    A: {}
    B: {hand: 19m19p19s12345g67z, discards: 9m}
    C: {}
  win: {by: B, tile: 7z}
  expect: {yakuman: 1, section: '3', clause: [furiten_is_single]}

- id: nagashi-without-indicators
  question: Is a nagashi a yakuman before the indicators, which may hold a flower, are given?
  rules: anmika
  players:
    A: {tenpai: false, discards: 2p8s}
    B: {tenpai: false, discards: 1199m1199p1199s112233z}
    C: {tenpai: false, discards: 4p6s}
  draw: {}
  expect: {yakuman: 1, basis: undetermined, needs: [table.dora]}

- id: anmika-karasu-reads-as-pinfu
  question: Is a ron karasu when the tile can be taken as an edge wait, but also as pinfu?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m12345p234789s, declared: [riichi]}
  win: {by: B, tile: 3p, from: C}
  expect: {yakuman: 0, han: 2, points: {B: 3000, C: -2000}, dice: [], basis: reading, clause: karasu_needs_every_reading}
  working: 45p takes the 3p for pinfu, so the hand has a second han

- id: anmika-karasu-reads-as-pinfu-chombo
  question: Does a chombo owe karasu to a hand whose every wait reads as pinfu?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {tenpai: false}
    B: {hand: 99m12345p234789s, declared: [riichi]}
  incident: {kind: revealed-hand, by: C, call: none}
  expect: {chips: {A: 5, B: 5, C: -10}, dice: [{by: C, reversed: true}]}
  working: 3p and 6p are both riichi and pinfu, with no chips
