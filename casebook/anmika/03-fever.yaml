# Anmika, chapter 3: fever. Model-labelled.

- id: anmika-fever-two-springs-example
  question: Do two springs pay again on a later fever win?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123777p23478s
      extracted: 春春
      declared: [riichi, fever]
      won_on: 6s
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    han: 1
    points: {B: 2000, C: -2000}
    chips: {A: -2, B: 4, C: -2}
    section: '3'
  working: second spring 2 from both, each time; riichi 1 han 40 fu, 2000

- id: anmika-fever-after-red
  question: Who pays a fever ron after the red pocchi was drawn?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123777p345r78s
      declared: [riichi, fever]
      won_on: 5rz
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    points: {B: -3000, C: 3000}
    chips: {B: -4, C: 4}
    section: '3'
  working: 'still reversed and doubled: the winner pays 3000 and 2 x 2 chips'

- id: anmika-fever-red-then-blue-example
  question: What is the chip rate when blue follows red in a fever?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123777p345r78s
      declared: [riichi, fever]
      won_on: 5rz
    C: {}
  win: {by: B, tile: 5bz}
  expect:
    chips: {A: -16, B: 32, C: -16}
    section: '3'
  working: '2 x 2 x 2 = 8, positive: red five 16 each'

- id: anmika-fever-blue-then-red-example
  question: What is the chip rate when red follows blue in a fever?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123777p345r78s
      declared: [riichi, fever]
      won_on: 5bz
    C: {}
  win: {by: B, tile: 5rz}
  expect:
    chips: {A: 8, B: -16, C: 8}
    section: '3'
  working: '2 x 2 = 4, reversed: red five 8 to each'

- id: anmika-fever-yellow-then-green
  question: What is the chip rate when green follows yellow in a fever?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123777p345r78s
      declared: [riichi, fever]
      won_on: 5yz
    C: {}
  win: {by: B, tile: 5gz}
  expect:
    points: {A: -3000, B: 5000, C: -2000}
    chips: {A: -4, B: 8, C: -4}
    section: '3'
  working: '1 x 1 x 2 = 2, positive: red five 4 each; 3 han 30 fu is collected undoubled, 2000/3000'

- id: anmika-fever-winter-ends
  question: What does winter pay when the fever is ended on a self-draw?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z, wall: 7p7z}
  players:
    A: {}
    B:
      hand: 99m123777p23478s
      extracted: 冬
      declared: [riichi, fever]
      won_on: 6s
    C: {}
  win:
    by: B
    tile: 9s
    flags: [end-fever]
  expect:
    points: {A: -2000, B: 4000, C: -2000}
    chips: {A: -6, B: 12, C: -6}
    section: '3'
  working: '7p matches 3, then a miss: 6 each; riichi, tsumo 2000/2000'

- id: anmika-fever-winter-held
  question: Does winter pay on a fever win when the fever goes on?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z, wall: 7p7z}
  players:
    A: {}
    B:
      hand: 99m123777p23478s
      extracted: 冬
      declared: [riichi, fever]
      won_on: 6s
    C: {}
  win: {by: B, tile: 9s}
  expect:
    points: {A: -2000, B: 4000, C: -2000}
    chips: {}
  working: 'no: it fires only on the win that ends the fever'

- id: anmika-double-fever-ron
  question: What does a double fever do to a mangan ron?
  rules: anmika
  table: {deposits: 1000, dora: 6p1z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m345r777p23777s
      declared: [riichi, double-fever]
    C: {}
  win: {by: B, tile: 4s, from: C}
  expect:
    han: 5
    points: {B: 17000, C: -16000}
    chips: {B: 4, C: -4}
    section: '3'
  working: riichi, red, 3 dora = 5 han, 8000 x 2; red 2 x 2

- id: anmika-fever-declaration-dealt-in
  question: May the discard that declares a fever be won on?
  rules: anmika
  players:
    B: {hand: 99m123777p345r78s, declared: [riichi, fever]}
    C: {hand: 11m234678p45678s, declared: [riichi]}
  action: {kind: ron, by: C, tile: 3s, from: B}
  expect: {legal: true, clause: fever_fails}
  working: "the fever does not stand"

- id: anmika-fever-no-ron
  question: May another player ron during a fever?
  rules: anmika
  players:
    B: {hand: 99m123777p345r78s, declared: [riichi, fever]}
    C: {hand: 11m234678p45678s, declared: [riichi]}
  action: {kind: ron, by: C, tile: 3s, from: A}
  expect: {legal: false, basis: reading}
  working: "only the fever wins"

- id: anmika-fever-no-tsumo
  question: May another player tsumo during a fever?
  rules: anmika
  players:
    B: {hand: 99m123777p345r78s, declared: [riichi, fever]}
    C: {hand: 11m234678p45678s, declared: [riichi]}
  action: {kind: tsumo, by: C, tile: 3s}
  expect: {legal: false, section: '3'}
  working: "he must discard it"

- id: anmika-fever-winter-offered
  question: Is he told that he may end the fever?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z, wall: 7p7z}
  players:
    B: {hand: 99m123777p345r78s, declared: [riichi, fever], extracted: 冬}
  win: {by: B, tile: 9s}
  expect: {chips: {A: -2, B: 4, C: -2}, clause: winter_on_offer}
  working: "only the red five for now"

- id: anmika-fever-others-decide
  question: Who may end a reversed fever with the gold north out?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m123777p345r78s, declared: [riichi, fever], extracted: 冬金北, won_on: 5yz}
  win: {by: B, tile: 9s, gold_north: none}
  expect: {clause: others_end_fever}
  working: "the others"

- id: anmika-fever-second-choice
  question: May the gold north move to another flower?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m123777p345r78s, declared: [riichi, fever], extracted: 春冬金北, won_on: 6s, boosts_chosen: [spring]}
  win: {by: B, tile: 9s, gold_north: winter}
  expect: {legal: false}
  working: "chosen once"

- id: anmika-fever-spring-after-red-example
  question: What does spring pay after a red pocchi, with summer and autumn out?
  rules: anmika
  players:
    B: {hand: 99m123777p345r78s, declared: [riichi, fever], extracted: 夏秋, won_on: 5rz}
  action: {kind: extract, by: B, tile: 春, drawn: 春}
  expect: {chips: {A: -3, B: 6, C: -3}}
  working: "3 from each, untouched"

- id: anmika-fever-void-tenpai
  question: Who is tenpai when a fever has no wait left?
  rules: anmika
  table: {fever_void: true, noten_agreed: 4000}
  players:
    A: {tenpai: true}
    B: {hand: 99m123777p345r78s, declared: [riichi, fever]}
    C: {tenpai: true}
  draw: {}
  expect: {points: {A: -2000, B: 4000, C: -2000}}
  working: "only he"

- id: anmika-fever-runs-out
  question: How does a fever that has won end when the wall runs out?
  rules: anmika
  players:
    B: {hand: 99m123777p345r78s, declared: [riichi, fever], won_on: 6s}
  draw: {}
  expect: {points: {}, next_hand: {dealer: B, honba: 0}}
  working: "as his win"

- id: anmika-fever-no-riichi-against
  question: May another player declare riichi during a fever?
  rules: anmika
  players:
    B: {declared: [riichi, fever]}
    C: {hand: 11m234678p45678s}
  action: {kind: riichi, by: C}
  expect: {legal: false, section: '3'}
  working: he only discards what he draws

- id: fever-is-laid-open
  question: What does the table do once a fever is declared?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 23478p234777s11z, points: 35000}
    C: {}
  action: {kind: fever, by: B}
  expect: {legal: true, clause: [fever_is_shown]}

- id: honba-at-a-later-fever-win
  question: Are the honba paid again at a second fever win?
  rules: anmika
  table: {honba: 1, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B: {hand: 99m123777p345r78s, declared: [riichi, fever], won_on: 6s}
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect: {points: {B: 5000, C: -5000}, basis: reading, clause: [honba_at_every_win]}

- id: spring-extracted-in-a-double-fever
  question: What does 春 pay when it is extracted in a double fever?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 99m345r777p23777s, declared: [riichi, double-fever]}
    C: {}
  action: {kind: extract, by: B, tile: 1f, drawn: 1f}
  expect: {chips: {A: -2, B: 4, C: -2}, basis: reading, clause: [fever_multiplies_spring]}
