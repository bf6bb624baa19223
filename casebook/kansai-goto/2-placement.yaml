# kansai-goto, ［完全順位戦清算方法］. Model-labelled.

- id: kansai-goto-end-second-above
  question: How is the game settled when second place has more than 40000?
  rules: kansai-goto
  players:
    A: {points: 43000}
    B: {points: 52000}
    C: {points: 10000}
  game_end: {streak: 1}
  expect:
    score: {A: 50, B: 150, C: -200}
    chips: {A: 0, B: 0, C: 0}
    section: 完全順位戦清算方法
  working: +150 / +50 / -200
- id: kansai-goto-end-second-below
  question: How is the game settled when second place has less than 40000?
  rules: kansai-goto
  players:
    A: {points: 20000}
    B: {points: 39000}
    C: {points: 46000}
  game_end: {streak: 1}
  expect:
    score: {A: -150, B: -50, C: 200}
    chips: {A: 0, B: 0, C: 0}
    section: 完全順位戦清算方法
  working: +200 / -50 / -150
- id: kansai-goto-four-end-nobody-above
  question: Four rotate and nobody reaches 40000. How is it settled?
  rules: kansai-goto
  with: [four-players]
  players:
    A: {points: 36000}
    B: {points: 39000}
    C: {points: 31000}
    D: {points: 34000}
  game_end: {streak: 1}
  expect:
    score: {A: 0, B: 200, C: -150, D: -50}
    chips: {A: 0, B: 0, C: 0, D: 0}
    section: [完全順位戦清算方法, その他・特殊ケース]
  working: fixed +200 / 0 / -50 / -150; no sinking chips
- id: kansai-goto-four-end-sinking
  question: Four rotate and two end above 40000. Who pays the six sinking chips?
  rules: kansai-goto
  with: [four-players]
  players:
    A: {points: 55000}
    B: {points: 45000}
    C: {points: 25000}
    D: {points: 15000}
  game_end: {streak: 1}
  expect:
    chips: {A: 3, B: 3, C: -3, D: -3}
    section: 完全順位戦清算方法
  working: the two below pay 3 each, the two above take 3 each
- id: kansai-goto-end-second-on-40000
  question: Second place has exactly 40000. Has he reached the line?
  rules: kansai-goto
  players: {A: {points: 40000}, B: {points: 45000}, C: {points: 20000}}
  game_end: {streak: 1}
  expect: {score: {A: 50, B: 150, C: -200}, basis: reading}
- id: kansai-goto-end-tie
  question: B and C tie for first. Who is placed higher?
  rules: kansai-goto
  players: {A: {points: 29000}, B: {points: 38000}, C: {points: 38000}}
  game_end: {streak: 1}
  expect: {score: {A: -150, B: 200, C: -50}, clause: [tied_places]}
- id: kansai-goto-end-sticks-to-top
  question: A stick is left on the table and the leader has 79000. What is paid?
  rules: kansai-goto
  table: {deposits: 1000}
  players: {A: {points: 79000}, B: {points: 15000}, C: {points: 10000}}
  game_end: {streak: 1}
  expect: {points: {A: 1000}, chips: {A: 6, B: -3, C: -3}}
- id: kansai-goto-four-end-one-above
  question: Four rotate and one ends above 40000. Who pays the sinking chips?
  rules: kansai-goto
  with: [four-players]
  players: {A: {points: 30000}, B: {points: 55000}, C: {points: 35000}, D: {points: 20000}}
  game_end: {streak: 1}
  expect: {chips: {A: -2, B: 6, C: -2, D: -2}, score: {A: -50, B: 200, D: -150}, section: 完全順位戦清算方法}
- id: kansai-goto-four-end-three-above
  question: Four rotate and three end on 40000 or more. Who pays the sinking chips?
  rules: kansai-goto
  with: [four-players]
  players: {A: {points: 40000}, B: {points: 45000}, C: {points: 42000}, D: {points: 13000}}
  game_end: {streak: 1}
  expect: {chips: {A: 2, B: 2, C: 2, D: -6}}
