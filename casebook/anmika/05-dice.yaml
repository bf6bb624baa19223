# Anmika, chapter 5: dice. Model-labelled.

- id: anmika-four-flowers-double-fever-example
  question: What is a hit worth for four flowers in a double fever?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z1z, ura: 6z6z2z, wall: 7z}
  players:
    A: {}
    B:
      hand: 99m345r777p23777s
      extracted: 春夏秋冬
      declared: [riichi, double-fever]
    C: {}
  win: {by: B, tile: 4s, from: C}
  expect:
    dice:
    - {by: B, per_hit: 140, reversed: false, shuba: false}
    section: '5'
  working: 70 x 2

- id: anmika-fever-blue-karasu-example
  question: What does a riichi-only fever ron earn after a blue pocchi?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123777p23478s
      declared: [riichi, fever]
      won_on: 5bz
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    yakuman: 1
    points: {B: 32000, C: -32000}
    chips: {B: 20, C: -20}
    dice:
    - {by: B, per_hit: 280, reversed: false, shuba: false}
    section: ['5', '3']
  working: true yakuman 32000; 10 x 2 chips; chance at 140 x 2

- id: anmika-fever-four-flowers-once-example
  question: Do four flowers give dice again on the third fever win?
  rules: anmika
  table: {dora: 1z2z1z, ura: 6z6z2z, wall: 7z}
  players:
    A: {}
    B:
      hand: 99m123777p23478s
      extracted: 春夏秋冬
      declared: [riichi, fever]
      won_on: 6s9s
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    dice: []
  working: the chance came with the first win; none now

- id: anmika-fever-four-flowers-reverse-example
  question: What dice do four flowers give when the first fever win is a yellow pocchi?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z1z, ura: 6z6z2z, wall: 7z}
  players:
    A: {}
    B:
      hand: 99m123777p345r78s
      extracted: 春夏秋冬
      declared: [riichi, fever]
    C: {}
  win: {by: B, tile: 5yz}
  expect:
    chips: {A: 2, B: -4, C: 2}
    dice:
    - {by: B, per_hit: 70, reversed: true, shuba: false}
    section: '5'
  working: one reversed chance at 70; red five moves 2 each, so no zero-chip chance

- id: anmika-fever-suuankou-again
  question: Does suuankou give dice again on a second fever win?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 1m222777p333999s
      declared: [riichi, fever]
      won_on: 1m
    C: {}
  win: {by: B, tile: 1m, from: C}
  expect:
    yakuman: 1
    points: {B: 32000, C: -32000}
    chips: {B: 10, C: -10}
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    section: '5'
  working: a true yakuman gives a chance every time

- id: anmika-hundred-not-doubled
  question: Does a blue pocchi double the 100 for four flowers and four norths?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z1z, ura: 6z6z2z, wall: 7z}
  players:
    A: {}
    B:
      hand: 99m123678p23479s
      extracted: 春夏秋冬北北北金北
      declared: [riichi]
    C: {}
  win: {by: B, tile: 5bz, gold_north: none}
  expect:
    han: 10
    points: {A: -13000, B: 21000, C: -7000}
    chips: {A: -114, B: 228, C: -114}
    dice:
    - {by: B, per_hit: 140, reversed: false, shuba: false}
    - {by: B, per_hit: 140, reversed: false, shuba: false}
    section: '5'
  working: riichi, tsumo, norths 8 = 10 han, lifted to sanbaiman 7000/13000; (3 + 4) x 2 + 100 each; two chances at 140

- id: anmika-eight-flowers-four-norths
  question: What do eight flowers with four norths earn?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z1z2z, ura: 6z6z6z2z, wall: 7z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      extracted: 春春夏夏秋秋冬冬北北北金北
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C, gold_north: none}
  expect:
    han: 10
    points: {B: 33000, C: -32000}
    chips: {A: -308, B: 630, C: -322}
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    section: '5'
  working: 10 han lifted twice to yakuman 32000; 300 + second spring 8 from both; 10 + 4 norths from the discarder; three chances

- id: anmika-dice-miss
  question: What moves when all four throws miss?
  rules: anmika
  players:
    A: {}
    B:
      declared: [riichi]
    C: {}
  dice:
    by: B
    source: yakuman
    called: [1, 4]
    rolls:
    - [1, 2]
    - [2, 3]
    - [4, 5]
    - [5, 6]
  expect:
    chips: {}
    section: '5'
  working: no hit

- id: anmika-dice-two-hits
  question: What do two hits pay, one of them in the other order?
  rules: anmika
  players:
    A: {}
    B:
      declared: [riichi]
      won_on: 9s
    C: {}
  dice:
    by: B
    source: all-star
    called: [1, 4]
    rolls:
    - [1, 4]
    - [2, 3]
    - [4, 1]
    - [5, 6]
  expect:
    chips: {A: -140, B: 280, C: -140}
    section: '5'
  working: 2 x 70 from each

- id: anmika-dice-doubles-replay
  question: Do doubles use up a throw or pay without shuba?
  rules: anmika
  players:
    A: {}
    B:
      declared: [riichi]
      won_on: 9s
    C: {}
  dice:
    by: B
    source: yakuman
    called: [1, 4]
    rolls:
    - [1, 2]
    - [2, 2]
    - [3, 3]
    - [2, 3]
    - [5, 6]
    - [1, 4]
  expect:
    chips: {A: -70, B: 140, C: -70}
    section: '5'
  working: 'two doubles are thrown again and pay nothing; the fourth real throw hits: 70 each'

- id: anmika-dice-shuba-doubles-example
  question: What do 2-2, 3-3, 1-1 in a row pay after a shuba win?
  rules: anmika
  with: [shuba]
  players:
    A: {}
    B:
      declared: [riichi, shuba]
      won_on: 9s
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
    chips: {A: -144, B: 288, C: -144}
    section: '5'
  working: the first double is free; 33 + 111 = 144 each

- id: anmika-dice-shuba-doubles-apart
  question: After a shuba win, do separated doubles pay, and is a hit doubled?
  rules: anmika
  with: [shuba]
  players:
    A: {}
    B:
      declared: [riichi, shuba]
      won_on: 9s
    C: {}
  dice:
    by: B
    source: yakuman
    called: [1, 4]
    rolls:
    - [6, 6]
    - [1, 2]
    - [6, 6]
    - [1, 4]
    - [2, 3]
    - [4, 5]
  expect:
    chips: {A: -70, B: 140, C: -70}
    section: ['5', '7']
  working: no run of doubles; one hit at 70, not doubled

- id: anmika-dice-shuba-doubles-blue
  question: Does a blue pocchi double the pay for a run of doubles?
  rules: anmika
  with: [shuba]
  players:
    A: {}
    B:
      declared: [riichi, shuba]
      won_on: 5bz
    C: {}
  dice:
    by: B
    source: pocchi-ippatsu
    called: [1, 4]
    rolls:
    - [4, 4]
    - [5, 5]
    - [1, 4]
    - [1, 2]
    - [2, 3]
    - [4, 5]
  expect:
    chips: {A: -250, B: 500, C: -250}
    section: '5'
  working: (55 + 70) x 2 = 250 each

- id: anmika-dice-red-reversed
  question: Who pays a hit on a chance earned with the red pocchi?
  rules: anmika
  players:
    A: {}
    B:
      declared: [riichi]
      won_on: 5rz
    C: {}
  dice:
    by: B
    source: pocchi-zero
    called: [1, 4]
    rolls:
    - [1, 4]
    - [1, 2]
    - [2, 3]
    - [4, 5]
  expect:
    chips: {A: 140, B: -280, C: 140}
  working: the thrower pays 70 x 2 to each

- id: anmika-dice-karasu
  question: What does a hit pay after a riichi-only ron?
  rules: anmika
  players:
    A: {}
    B:
      declared: [riichi]
    C: {}
  dice:
    by: B
    source: karasu
    called: [1, 4]
    rolls:
    - [1, 2]
    - [1, 4]
    - [2, 3]
    - [4, 5]
  expect:
    chips: {A: -140, B: 280, C: -140}
    section: ['5', '3']
  working: 140 from each

- id: anmika-dice-four-flowers-open
  question: What does a hit pay for four flowers in an open hand?
  rules: anmika
  players:
    A: {}
    B:
      melds: [pon 222p]
      extracted: 春夏秋冬
    C: {}
  dice:
    by: B
    source: four-flowers
    called: [1, 4]
    rolls:
    - [1, 2]
    - [1, 4]
    - [2, 3]
    - [4, 5]
  expect:
    chips: {A: -35, B: 70, C: -35}
    section: '5'
  working: 35 from each

- id: anmika-dice-four-norths-open
  question: What does a hit pay for four norths in an open hand?
  rules: anmika
  players:
    A: {}
    B:
      melds: [pon 222p]
      extracted: 北北北金北
    C: {}
  dice:
    by: B
    source: four-norths
    called: [1, 4]
    rolls:
    - [1, 2]
    - [1, 4]
    - [2, 3]
    - [4, 5]
  expect:
    chips: {A: -70, B: 140, C: -70}
    section: '5'
  working: 'only the flower chance is halved: 70 from each'

- id: anmika-dice-sitting-out-throws
  question: What does the player sitting out win with a hit and a run of doubles?
  rules: anmika
  with: [four-players, shuba]
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  dice:
    by: D
    source: no-spring-draw
    called: [1, 4]
    rolls:
    - [2, 2]
    - [6, 6]
    - [1, 4]
    - [1, 2]
    - [2, 3]
    - [4, 5]
  expect:
    chips: {A: -136, B: -136, C: -136, D: 408}
    section: '5'
  working: 'a shuba chance: 70 + 66 from all three'

- id: anmika-flowers-shown-not-four
  question: Does an indicator make up four flowers?
  rules: anmika
  table: {dora: 2f2z, ura: 6z6z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], extracted: 春春夏}
  win: {by: B, tile: 9s, from: C}
  expect: {dice: [], clause: shown_flowers_not_collected}
  working: "only three were extracted"

- id: anmika-pocchi-ippatsu
  question: What does a pocchi with ippatsu earn?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi]}
  win: {by: B, tile: 5gz, flags: [ippatsu]}
  expect: {chips: {A: -1, B: 2, C: -1}, dice: [{source: pocchi-ippatsu, per_hit: 70}]}
  working: "one chance and the ippatsu chip"

- id: anmika-open-four-and-four
  question: What do four flowers and four norths earn open?
  rules: anmika
  table: {dora: 1z2z1z, wall: 7z}
  players:
    B: {hand: 4678p234678s, melds: [pon 222p], extracted: 春夏秋冬北北北金北}
  win: {by: B, tile: 4p, from: C, gold_north: none}
  expect: {dice: [{per_hit: 35}, {per_hit: 70}], clause: name_the_chance}
  working: "only the flowers are halved"

- id: anmika-double-called
  question: May he call a double?
  rules: anmika
  dice: {by: B, source: yakuman, called: [2, 2], rolls: [[2, 2], [1, 2], [1, 3], [1, 4], [1, 5]]}
  expect: {chips: {}, clause: dice_call}
  working: "the call is of two numbers"

- id: anmika-fever-four-flowers-turned-back-example
  question: Do four flowers give dice again once a green pocchi has turned the fever back?
  rules: anmika
  table: {dora: 1z2z1z, ura: 6z6z2z}
  players:
    B: {hand: 99m123777p345r78s, extracted: 春夏秋冬, declared: [riichi, fever], won_on: 5yz}
  win: {by: B, tile: 5gz}
  expect: {dice: [], chips: {A: -4, B: 8, C: -4}}
  working: the one chance came, reversed, with the yellow pocchi

- id: hundred-at-a-later-fever-win
  question: Do four flowers and four norths pay their 100 again at a second fever win?
  rules: anmika
  table: {dora: 1z2z1z, ura: 6z6z2z}
  players:
    A: {}
    B: {hand: 99m123777p23478s, extracted: 春夏秋冬北北北金北, declared: [riichi, fever], won_on: 6s}
    C: {}
  win: {by: B, tile: 9s, from: C, gold_north: none}
  expect: {chips: {A: -103, B: 210, C: -107}, dice: [], basis: reading, clause: [jackpot_at_every_win]}
  working: 9 han lifted to sanbaiman; 100 + 3 from both, and 4 norths from the discarder
