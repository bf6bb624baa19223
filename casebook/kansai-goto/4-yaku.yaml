# kansai-goto, ［役］. Model-labelled.

- id: kansai-goto-junchan-open
  question: How many han is an open junchan?
  rules: kansai-goto
  table: {dora: 1z1z}
  players:
    A: {points: 35000}
    B:
      hand: 123789p1178s
      melds: [pon 999m]
      points: 35000
    C: {points: 35000}
  win: {by: B, tile: 9s, from: C}
  expect:
    han: 4
    points: {A: 0, B: 8000, C: -8000}
    section: 役
  working: 4 han 30 fu = 7700 -> 8000
- id: kansai-goto-seven-pairs-one-quad
  question: Is seven pairs with four of one tile a win, and for how much?
  rules: kansai-goto
  table: {dora: 1m1m}
  players:
    A: {points: 35000}
    B: {hand: 222277p3399s116z, points: 35000}
    C: {points: 35000}
  win: {by: B, tile: 6z, from: C}
  expect:
    legal: true
    han: 6
    points: {A: 0, B: 12000, C: -12000}
    section: 役
  working: 2 + 4 = 6 han, 12000
- id: kansai-goto-seven-pairs-two-quads-example
  question: What is seven pairs with two sets of four worth?
  rules: kansai-goto
  table: {dora: 1m1m}
  players:
    A: {points: 35000}
    B: {hand: 22228888p3399s6z, points: 35000}
    C: {points: 35000}
  win: {by: B, tile: 6z, from: C}
  expect:
    han: 10
    points: {A: 0, B: 16000, C: -16000}
    section: 役
  working: 2 + 4 + 4 = 10 han, 16000
- id: kansai-goto-sanrenkou
  question: What are three consecutive triplets worth?
  rules: kansai-goto
  table: {dora: 1m1m}
  players:
    A: {points: 35000}
    B:
      hand: 444p6788s
      melds: [pon 222p, pon 333p]
      points: 35000
    C: {points: 35000}
  win: {by: B, tile: 5s, from: C}
  expect:
    han: 3
    points: {A: 0, B: 4000, C: -4000}
    chips: {A: 0, B: 0, C: 0}
    section: 役
  working: 三連刻 2 + tanyao = 3 han 30 fu = 3900 -> 4000
- id: kansai-goto-suurenkou
  question: What are four consecutive triplets worth on a ron?
  rules: kansai-goto
  table: {dora: 1m1m}
  players:
    A: {points: 35000}
    B:
      hand: 88899p22s
      melds: [pon 666p, pon 777p]
      points: 35000
    C: {points: 35000}
  win: {by: B, tile: 9p, from: C}
  expect:
    yakuman: 1
    points: {A: 0, B: 32000, C: -32000}
    chips: {A: 0, B: 10, C: -10}
    dice:
    - {by: B}
    section: 役
  working: one yakuman 32000; 10 chips from the discarder; one dice chance
- id: kansai-goto-shousharin
  question: What is a half-flush seven pairs worth?
  rules: kansai-goto
  table: {dora: 1m1m}
  players:
    A: {points: 35000}
    B: {hand: 11337799p11776z, points: 35000}
    C: {points: 35000}
  win: {by: B, tile: 6z, from: C}
  expect:
    han: 6
    points: {A: 0, B: 12000, C: -12000}
    chips: {A: 0, B: 0, C: 0}
    section: 役
  working: '小車輪 6 han in all, in place of 3 + 2: 12000'
- id: kansai-goto-manzu-half-flush
  question: What is a half flush in characters worth?
  rules: kansai-goto
  table: {dora: 1p1p}
  players:
    A: {points: 35000}
    B:
      hand: 33z666z77z
      melds: [pon 111m, pon 999m]
      points: 35000
    C: {points: 35000}
  win: {by: B, tile: 3z, from: C}
  expect:
    yakuman: 1
    points: {A: 0, B: 32000, C: -32000}
    chips: {A: 0, B: 10, C: -10}
    section: 役
  working: one yakuman 32000; 10 chips
- id: kansai-goto-kokushi-13-sided
  question: Is a thirteen-sided thirteen orphans double?
  rules: kansai-goto
  table: {dora: 2p2s}
  players:
    A: {points: 35000}
    B: {hand: 19m19p19s1234567z, points: 35000}
    C: {points: 35000}
  win: {by: B, tile: 9p, from: C}
  expect:
    yakuman: 1
    points: {A: 0, B: 32000, C: -32000}
    section: 役
  working: single yakuman 32000; the north in the hand is allowed
- id: kansai-goto-chanta-closed
  question: How many han is a closed chanta?
  rules: kansai-goto
  table: {dora: 5p5s}
  players: {B: {hand: 123789p12378s33z}}
  win: {by: B, tile: 9s, from: C}
  expect: {yaku: {chanta: 4, pinfu: 1}, section: 役}
- id: kansai-goto-chanta-open
  question: How many han is an open chanta?
  rules: kansai-goto
  table: {dora: 5p5s}
  players: {B: {hand: 123789p78s33z, melds: [pon 999m]}}
  win: {by: B, tile: 9s, from: C}
  expect: {han: 2, section: 役}
- id: kansai-goto-junchan-closed
  question: How many han is a closed junchan?
  rules: kansai-goto
  table: {dora: 5p5s}
  players: {B: {hand: 99m123789p12378s}}
  win: {by: B, tile: 9s, from: C}
  expect: {han: 7, section: 役}
- id: kansai-goto-three-winds
  question: What are triplets of east, south and west worth?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 23p88s333z, melds: [pon 111z, pon 222z]}}
  win: {by: B, tile: 4p, from: C}
  expect: {han: 4, yakuman: 0, section: 役}
  working: three winds 2, round wind and seat wind
- id: kansai-goto-daisharin
  question: What is a full-flush seven pairs worth, when it reads as ryanpeikou too?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 1122334466778p}}
  win: {by: B, tile: 8p, from: C}
  expect: {yakuman: 1, points: {B: 32000, C: -32000}, dice: [{by: B}], section: 役, clause: [daisharin_over_ryanpeikou]}
- id: kansai-goto-shousharin-with-quad
  question: What is a half-flush seven pairs with four of one tile worth?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 11117799p11776z}}
  win: {by: B, tile: 6z, from: C}
  expect: {han: 10}
- id: kansai-goto-renhou
  question: What does a ron before one's first draw earn?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 123678p2344468s}}
  win: {by: B, tile: 7s, from: A, flags: [first-turn]}
  expect: {yakuman: 1, points: {A: -32000, B: 32000}, chips: {A: -10, B: 10}, dice: [{by: B}, {by: B}], section: 役}
- id: kansai-goto-big-four-winds-single
  question: Is big four winds double?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 2p333444z, melds: [pon 111z, pon 222z]}}
  win: {by: B, tile: 2p, from: C}
  expect: {yakuman: 1, section: 役}
- id: kansai-goto-named-daisharin
  question: What does a ron given only as daisharin pay?
  rules: kansai-goto
  win: {by: B, from: C, named: [daisharin]}
  expect: {yakuman: 1, points: {B: 32000, C: -32000}, chips: {B: 10, C: -10}, dice: [{by: B}]}
