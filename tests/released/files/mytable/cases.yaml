- id: gopin
  question: B wins on the red 5p that he drew for his kan.
  rules: .
  table: {dora: 1z1z1z}
  players: {B: {hand: 34p234678s33z, melds: [kan 7777z]}}
  win: {by: B, tile: 5rp, flags: [rinshan]}
  expect: {clause: gopin, chips: {A: -5, B: 10, C: -5}}

- id: long-hand
  rules: .
  incident: {kind: too-many-tiles, by: B}
  expect: {verdict: chombo}

- id: noten-before
  rules: .
  as_of: 2026-03-31
  players: {A: {tenpai: true}, B: {tenpai: false}, C: {tenpai: false}}
  draw: {}
  expect: {points: {A: 2000, B: -1000, C: -1000}}

- id: noten-after
  rules: .
  as_of: 2026-04-01
  players: {A: {tenpai: true}, B: {tenpai: false}, C: {tenpai: false}}
  draw: {}
  expect: {points: {A: 4000, B: -2000, C: -2000}}
