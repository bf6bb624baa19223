# A case is a situation, and the ruling that it should get. `referee check` runs them all.
# When you add a rule, add a case that shows it. "rules: ." means the rulebook in this folder.

- id: starter-en-1
  question: A non-dealer wins by ron with riichi and pinfu.
  rules: .
  table: {dora: 6z6z, ura: 6z6z}
  players: {B: {hand: 23678p234678s33z, declared: [riichi]}}
  win: {by: B, tile: 1p, from: C}
  expect: {han: 2, points: {B: 2000, C: -2000}}
