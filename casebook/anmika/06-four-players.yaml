# Anmika, chapter 6: four players. Model-labelled.

- id: anmika-sitting-out-triple-example
  question: What does the player sitting out pay for a sanbaiman ron with two springs, summer, a gold five and an ura?
  rules: anmika
  with: [four-players]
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
    chips: {A: -6, B: 23, C: -11, D: -6}
    section: '6'
  working: riichi, pinfu, gold, 4 dora, ura = 8 han, lifted to sanbaiman; all three pay 3 + 3; the discarder also 4 + 1

- id: anmika-sitting-out-hand-chips
  question: Does the player sitting out pay for red fives, norths, ippatsu or ura on a self-draw?
  rules: anmika
  with: [four-players]
  table: {deposits: 1000, dora: 1z2z, ura: 9p6z}
  players:
    A: {extracted: 春}
    B:
      hand: 99m12345r6p23478s
      extracted: 北
      declared: [riichi]
    C: {}
    D: {}
  win:
    by: B
    tile: 9s
    flags: [ippatsu]
  expect:
    han: 7
    points: {A: -7000, B: 12000, C: -4000}
    chips: {A: -5, B: 10, C: -5}
  working: riichi, ippatsu, tsumo, pinfu, red, north, ura = 7 han, 4000/7000; 2 + 1 + 1 + 1 from the two in the hand

- id: anmika-sitting-out-yakuman-tsumo
  question: Does the player sitting out pay for a self-drawn yakuman?
  rules: anmika
  with: [four-players]
  table: {deposits: 1000, dora: 1m1m, ura: 6z6z}
  players:
    A: {extracted: 春}
    B:
      hand: 99m123789p12378s
      declared: [riichi]
    C: {}
    D: {}
  win: {by: B, tile: 9s}
  expect:
    points: {A: -17000, B: 27000, C: -9000}
    chips: {A: -5, B: 15, C: -5, D: -5}
    section: '6'
  working: '13 han: 5 chips from all three, points from two'

- id: anmika-sitting-out-excess-han
  question: Does the player sitting out pay for han beyond 13?
  rules: anmika
  with: [four-players]
  table: {deposits: 1000, dora: 1m1m, ura: 6z6z}
  players:
    A: {extracted: 春}
    B:
      hand: 99m123789p12378s
      extracted: 北
      declared: [riichi]
    C: {}
    D: {}
  win: {by: B, tile: 9s}
  expect:
    han: 14
    chips: {A: -7, B: 19, C: -7, D: -5}
    section: '6'
  working: '14 han: 5 from all three; excess 1 + north 1 from the two in the hand'

- id: anmika-sitting-out-yakuman-ron
  question: Does the player sitting out pay for a yakuman by ron?
  rules: anmika
  with: [four-players]
  table: {dora: 2p3p}
  players:
    A: {extracted: 春}
    B: {hand: 119m19p19s12345g6z}
    C: {}
    D: {}
  win: {by: B, tile: 7z, from: C}
  expect:
    points: {B: 32000, C: -32000}
    chips: {B: 10, C: -10}
  working: 10 chips from the discarder only

- id: anmika-sitting-out-winter-tsumo
  question: Does the player sitting out pay for winter on a self-draw?
  rules: anmika
  with: [four-players]
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z, wall: 9m7z}
  players:
    A: {extracted: 春}
    B:
      hand: 99m123678p23478s
      extracted: 冬
      declared: [riichi]
    C: {}
    D: {}
  win: {by: B, tile: 9s}
  expect:
    chips: {A: -4, B: 12, C: -4, D: -4}
    section: '6'
  working: '9m matches 2: 4 from all three'

- id: anmika-sitting-out-first-draw-example
  question: What does the player sitting out get for a first draw in which spring appeared?
  rules: anmika
  with: [four-players]
  players:
    A: {tenpai: true, discards: 2p8s, extracted: 春}
    B: {tenpai: false, discards: 3p7s}
    C: {tenpai: false, discards: 4p6s}
    D: {}
  draw: {}
  expect:
    chips: {A: -4, B: -4, C: -4, D: 12}
    dice: []
    section: '6'
  working: 'first count: 4 from each; someone is tenpai, so no dice'

- id: anmika-sitting-out-count-kept-example
  question: What does a draw pay after a draw and then a dealer win with spring?
  rules: anmika
  with: [four-players]
  table: {honba: 2, sit_out_count: 1}
  players:
    A: {tenpai: true, discards: 2p8s, extracted: 春}
    B: {tenpai: false, discards: 3p7s}
    C: {tenpai: false, discards: 4p6s}
    D: {}
  draw: {}
  expect:
    chips: {A: -8, B: -8, C: -8, D: 24}
    section: '6'
  working: 'the count stayed at 1; second count: 8 from each'

- id: anmika-sitting-out-third-count-example
  question: What does the player sitting out get for a springless win after two draws?
  rules: anmika
  with: [four-players]
  table: {honba: 2, deposits: 1000, dora: 1z2z, ura: 6z6z, sit_out_count: 2}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      declared: [riichi]
    C: {}
    D: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    points: {B: 7000, C: -6000}
    chips: {A: -16, B: -16, C: -16, D: 48}
    section: '6'
  working: 'third count: 16 from each; 2000 + 4000 honba'

- id: anmika-sitting-out-springless-draw-example
  question: What does the player sitting out get for a draw with no spring?
  rules: anmika
  with: [four-players, shuba]
  table: {dora: 1z2z}
  players:
    A: {tenpai: true, discards: 2p8s}
    B: {tenpai: false, discards: 3p7s}
    C: {tenpai: false, discards: 4p6s}
    D: {}
  draw: {}
  expect:
    chips: {A: -12, B: -12, C: -12, D: 36}
    dice:
    - {by: D, per_hit: 70, reversed: false, shuba: true}
    section: '6'
  working: 'two counts: 4 + 8 from each; one shuba chance'

- id: anmika-four-streak-2
  question: What does a second straight first add with four players?
  rules: anmika
  with: [four-players]
  players:
    A: {points: 60000}
    B: {points: 35000}
    C: {points: 25000}
    D: {points: 20000}
  game_end: {streak: 2}
  expect:
    chips: {A: 57, B: -4, C: -19, D: -34}
    section: '6'
  working: +45 / 0 / -15 / -30, and 4 from each

- id: anmika-four-streak-5
  question: What does a fifth straight first add with four players?
  rules: anmika
  with: [four-players]
  players:
    A: {points: 60000}
    B: {points: 35000}
    C: {points: 25000}
    D: {points: 20000}
  game_end: {streak: 5}
  expect:
    chips: {A: 141, B: -32, C: -47, D: -62}
    section: '6'
  working: +45 / 0 / -15 / -30, and 2^5 = 32 from each

- id: anmika-four-no-return-east
  question: Does East 4 end the game with nobody on 40000?
  rules: anmika
  with: [four-players]
  table: {dora: 1z2z, ura: 6z6z, last_hand: true}
  players:
    A: {points: 35000, extracted: 春}
    B: {points: 35000, hand: 99m123678p23478s, declared: [riichi]}
    C: {points: 35000}
    D: {points: 35000}
  win: {by: B, tile: 9s, from: C}
  expect: {game_over: true}
  working: "no second east round"

- id: anmika-four-second-qualifies
  question: Who takes the 15 when second has 40000?
  rules: anmika
  with: [four-players]
  players:
    A: {points: 50000}
    B: {points: 40000}
    C: {points: 30000}
    D: {points: 20000}
  game_end: {streak: 1}
  expect: {chips: {A: 30, B: 15, C: -15, D: -30}}
  working: "second"

- id: anmika-sitter-flush
  question: Does the sitter pay for a self-drawn half flush?
  rules: anmika
  with: [four-players]
  table: {dora: 1z1z, ura: 6z6z}
  players:
    A: {extracted: 春}
    B: {hand: 12323478999p33z, declared: [riichi]}
  win: {by: B, tile: 6p}
  expect: {chips: {A: -5, B: 15, C: -5, D: -5}}
  working: "5 from all three"

- id: anmika-all-noten-dice
  question: Does the sitter throw when nobody is tenpai?
  rules: anmika
  with: [four-players]
  players:
    A: {tenpai: false, extracted: 春, discards: 2p8s}
    B: {tenpai: false, discards: 3p7s}
    C: {tenpai: false, discards: 4p6s}
  draw: {}
  expect: {dice: [{by: D, per_hit: 70, shuba: true}]}
  working: "one shuba chance"

- id: sitter-pays-a-dice-hit
  question: Does the player sitting out pay for a dice hit?
  rules: anmika
  with: [four-players]
  players: {A: {}, B: {declared: [riichi]}, C: {}, D: {}}
  dice: {by: B, source: yakuman, called: [1, 4], rolls: [[1, 4], [1, 2], [2, 3], [4, 5]]}
  expect: {chips: {A: -70, B: 210, C: -70, D: -70}, section: '6'}

- id: draw-without-indicators
  question: Is a draw springless when nobody extracted 春 and the indicators are not given?
  rules: anmika
  with: [four-players]
  players:
    A: {tenpai: false, discards: 2p8s}
    B: {tenpai: true, discards: 3p7s}
    C: {tenpai: false, discards: 4p6s}
    D: {}
  draw: {}
  expect: {chips: {A: -12, B: -12, C: -12, D: 36}, dice: [{by: D, per_hit: 70}], clause: [indicators_not_given]}
