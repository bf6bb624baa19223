- id: konchan-no-chips
  question: Does a yakuman earn chips?
  rules: konchan
  table: {dora: 3z}
  players: {B: {hand: 222m444777p888s6z}}
  win: {by: B, tile: 6z, from: C}
  expect: {chips: {B: 0}, section: '7'}
