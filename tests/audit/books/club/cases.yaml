- id: chips
  rules: .
  table: {dora: 1z, ura: 1m}
  players: {B: {hand: 234m340p23488s67p, declared: [riichi, open]}}
  win: {by: B, tile: 8p, flags: [ippatsu]}
  expect: {han: 8, chips: {A: -3, B: 9, C: -3, D: -3}}

- id: kiriage
  rules: .
  win: {by: B, from: C, han: 4, fu: 30}
  expect: {points: {B: 8000, C: -8000}}

- id: chombo
  rules: .
  table: {honba: 1, deposits: 1000}
  players: {C: {declared: [riichi]}}
  incident: {kind: false-call, by: B, call: ron, hand_revealed: true}
  expect: {verdict: chombo, points: {A: 4000, B: -8000, C: 3000, D: 2000}, next_hand: {dealer: A, honba: 1}}

- id: long-hand
  rules: .
  players: {A: {tenpai: true}, B: {tenpai: true, earlier: [{kind: too-many-tiles}]}, C: {tenpai: false}, D: {tenpai: false}}
  draw: {}
  expect: {points: {A: 3000, B: -1000, C: -1000, D: -1000}}

- id: no-abortive-draw
  rules: .
  draw: {kind: four-winds}
  expect: {legal: false}

- id: result
  rules: .
  players: {A: {points: 45000}, B: {points: 32000}, C: {points: 28000}, D: {points: 15000}}
  game_end: {}
  expect: {score: {A: 25, B: 7, C: -7, D: -25}}
