- id: konchan-all-terminals
  question: Is all terminals a yakuman although the list leaves it out?
  rules: konchan
  table: {dora: 3z}
  players:
    A: {}
    B:
      hand: 111p99p11s
      melds: [pon 111m, pon 999m]
    C: {}
    D: {}
  win: {by: B, tile: 9p, from: C}
  expect:
    yakuman: 1
    points: {A: 0, B: 32000, C: -32000, D: 0}
  working: 'read as an oversight: 32000'

- id: konchan-all-terminals-is-a-reading
  question: On what does the yakuman for all terminals rest?
  rules: konchan
  table: {dora: 3z}
  players:
    B: {hand: 111p99p11s, melds: [pon 111m, pon 999m]}
  win: {by: B, tile: 1s}
  expect: {yakuman: 1, basis: reading, section: '6'}

- id: konchan-green-without-dragon
  question: Is all green a yakuman with no green dragon?
  rules: konchan
  table: {dora: 3z}
  players:
    B: {hand: 2223334446688s}
  win: {by: B, tile: 8s, from: C}
  expect: {yakuman: 1, section: '6'}
- id: konchan-named-renhou
  question: What does a ron given only as renhou pay?
  rules: konchan
  win: {by: D, from: B, named: [renhou]}
  expect: {points: {B: -16000, D: 16000}, section: '6'}
- id: konchan-named-nagashi
  question: What does a win given only as nagashi pay?
  rules: konchan
  win: {by: B, named: [nagashi-mangan]}
  expect: {points: {A: -4000, B: 8000, C: -2000, D: -2000}, section: '6'}
