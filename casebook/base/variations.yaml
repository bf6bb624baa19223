# Clauses that ordinary mahjong has only when a setting asks for them. Model-labelled.

- id: two-han-minimum
  question: Pinfu and two dora, where a win needs two han.
  rules: variations.rules
  table: {dora: 2z}
  players: {B: {hand: 23678p234678s33z}}
  win: {by: B, tile: 1p, from: C}
  expect: {legal: false, clause: han_minimum}

- id: renhou-as-mangan
  question: A ron before one's first draw, on a hand with no other yaku.
  rules: variations.rules
  table: {dora: 6z}
  players: {B: {hand: 13678p234678s33z}}
  win: {by: B, tile: 2p, from: A, flags: [first-turn]}
  expect: {points: {A: -8000, B: 8000}}

- id: chombo-at-a-mangan
  question: B calls ron and lays down a hand that does not win.
  rules: variations.rules
  incident: {kind: false-call, by: B, call: ron, hand_revealed: true}
  expect: {verdict: chombo, points: {A: 4000, B: -8000, C: 2000, D: 2000}, next_hand: {dealer: A, honba: 0}}

- id: head-bump
  question: B and C both call ron on the dealer's discard.
  rules: variations.rules
  table: {dora: 6z}
  players: {B: {hand: 34678p23467888s}, C: {hand: 34678p23467855s}}
  win: [{by: C, tile: 2p, from: A}, {by: B, tile: 2p, from: A}]
  expect: {clause: nearest_ron_only, points: {A: -2000, B: 2000}}

- id: sanma-north-share-split
  question: A mangan self-draw, at a table with no tsumo loss.
  rules: no-tsumo-loss.rules
  table: {dora: 8p, ura: 1z}
  players: {B: {hand: 23467899p23478s, declared: [riichi]}}
  win: {by: B, tile: 6s}
  expect: {points: {A: -5000, B: 8000, C: -3000}}
