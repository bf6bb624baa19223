# kansai-goto, ［点数］. Model-labelled.

- id: kansai-goto-ron-rounding-example
  question: What does a 5200 ron cost?
  rules: kansai-goto
  table: {dora: 1p6p}
  players:
    A: {points: 35000}
    B: {hand: 234678p2344468s, points: 35000}
    C: {points: 35000}
  win: {by: B, tile: 7s, from: C}
  expect:
    han: 3
    fu: 40
    points: {A: 0, B: 6000, C: -6000}
    chips: {A: 0, B: 0, C: 0}
    section: 点数
  working: tanyao + 2 dora, 40 fu = 5200, raised to 6000; no extra 1000 on a ron
- id: kansai-goto-tsumo-bonus-example
  question: What does a non-dealer collect for pinfu, self-draw and two dora?
  rules: kansai-goto
  table: {dora: 7s1m}
  players:
    A: {points: 35000}
    B: {hand: 123678p2346788s, points: 35000}
    C: {points: 35000}
  win: {by: B, tile: 5s}
  expect:
    han: 4
    fu: 20
    points: {A: -4000, B: 7000, C: -3000}
    chips: {A: 0, B: 0, C: 0}
    section: 点数
  working: 4 han 20 fu = 1300/2600, raised to 2000/3000, +1000 each = 3000/4000
- id: kansai-goto-double-wind-pair
  question: Is the dealer's east pair in the east round worth 2 fu or 4?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1s1m, ura: 9m9m}
  players:
    A:
      hand: 34999p234678s11z
      declared: [riichi]
      points: 34000
    B: {points: 35000}
    C: {points: 35000}
  win: {by: A, tile: 2p, from: C}
  expect:
    han: 2
    fu: 40
    points: {A: 5000, B: 0, C: -4000}
    chips: {A: 0, B: 0, C: 0}
    section: 点数
  working: 20 + 10 + 8 + 2 = 40 fu; riichi + dora = 3900 -> 4000 (50 fu would give 5000); +1000 deposit
- id: kansai-goto-dragon-tanki-ron-example
  question: How many fu does a single wait on a dragon add on a ron?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1s1m, ura: 9m9m}
  players:
    A: {points: 35000}
    B:
      hand: 234999p234678s7z
      declared: [riichi]
      points: 34000
    C: {points: 35000}
  win: {by: B, tile: 7z, from: C}
  expect:
    han: 2
    fu: 50
    points: {A: 0, B: 5000, C: -4000}
    section: 点数
  working: 20 + 10 + 8 + 4 = 42 -> 50 fu; riichi + dora = 3200 -> 4000; +1000 deposit
- id: kansai-goto-dragon-tanki-tsumo-example
  question: How many fu does a self-drawn single wait on a dragon add?
  rules: kansai-goto
  table: {dora: 1s6s}
  players:
    A: {points: 35000}
    B: {hand: 111999p234678s7z, points: 35000}
    C: {points: 35000}
  win: {by: B, tile: 7z}
  expect:
    han: 3
    fu: 50
    points: {A: -5000, B: 8000, C: -3000}
    section: 点数
  working: 20 + 8 + 8 + 6 = 42 -> 50 fu; tsumo + 2 dora = 1600/3200 -> 2000/4000, +1000 each
- id: kansai-goto-dealer-mangan-tsumo
  question: What does the dealer's mangan self-draw collect?
  rules: kansai-goto
  table: {dora: 7s1m}
  players: {A: {hand: 234678p2346788s}}
  win: {by: A, tile: 5s}
  expect: {han: 5, points: {A: 10000, B: -5000, C: -5000}, section: 点数, clause: [limit_tsumo]}
- id: kansai-goto-summary
  question: What does a non-dealer's haneman self-draw with 夏, a red, a gold and two norths pay?
  rules: kansai-goto
  players: {B: {extracted: 夏北北}}
  win: {by: B, rank: haneman, red_count: 1, gold_count: 1}
  expect: {points: {A: -9000, B: 14000, C: -5000}, chips: {A: -5, B: 10, C: -5}}
