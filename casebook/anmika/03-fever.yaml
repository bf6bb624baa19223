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
