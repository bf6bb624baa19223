- id: noten
  rules: .
  players: {A: {tenpai: true}, B: {tenpai: false}, C: {tenpai: false}}
  draw: {}
  expect: {points: {A: 2000, B: -1000, C: -1000}}

- id: chombo
  rules: .
  players: {A: {tenpai: false}, C: {tenpai: false}}
  incident: {kind: false-call, by: B, call: ron, hand_revealed: true}
  expect: {chips: {A: 5, B: -10, C: 5}, dice: []}

- id: spill
  rules: .
  incident: {kind: spilled-pocchi, by: C, tile: 5gz}
  expect: {chips: {A: 3, B: 3, C: -6}}

- id: gomonsei
  rules: .
  table: {dora: 2z2z}
  players: {B: {hand: 111m234p678s1z, melds: [pon 666z]}}
  win: {by: B, tile: 1z, from: C}
  expect: {han: 3, chips: {B: 2, C: -2}}

- id: long-hand-before
  rules: .
  as_of: 2026-09-30
  incident: {kind: 多牌, by: B}
  expect: {verdict: correct-and-continue}

- id: long-hand-cannot-win
  rules: .
  as_of: 2026-10-01
  log: |
    東1局 親A
    B 多牌
    ...
    B 副露 ポン 666z
    B 手牌 111m234p678s1z
    A 打 1z
    B ロン
  violation: {event: 7, clause: dead_hand_cannot_win}
