# Where three-player Tenhou differs. Model-labelled.

- id: sanma-tsumo-loss
  question: A self-draw with a honba.
  rules: tenhou-3p
  table: {dora: 1z, ura: 1z, honba: 1}
  players: {B: {hand: 23467899p23478s, extracted: 北, declared: [riichi]}}
  win: {by: B, tile: 6s}
  expect: {han: 4, points: {A: -2700, B: 4100, C: -1400}}

- id: sanma-one-points-to-nine
  question: The indicator 1m points to 9m.
  rules: tenhou-3p
  table: {dora: 1m}
  players: {B: {hand: 99m234678p23478s}}
  win: {by: B, tile: 6s, from: C}
  expect: {yaku: {pinfu: 1, dora: 2}}

- id: sanma-no-chi
  question: Chi.
  rules: tenhou-3p
  players: {B: {hand: 23467899p23478s}}
  action: {by: B, kind: chi, tile: 1p, from: A}
  expect: {legal: false, clause: no_chi}

- id: sanma-no-four-winds
  question: A draw by four winds.
  rules: tenhou-3p
  draw: {kind: four-winds}
  expect: {legal: false}

- id: sanma-noten
  question: One player is tenpai.
  rules: tenhou-3p
  players: {A: {tenpai: true}, B: {tenpai: false}, C: {tenpai: false}}
  draw: {}
  expect: {points: {A: 2000, B: -1000, C: -1000}}

- id: sanma-result
  question: The result.
  rules: tenhou-3p
  players: {A: {points: 50000}, B: {points: 35000}, C: {points: 20000}}
  game_end: {}
  expect: {score: {A: 45, B: -5, C: -40}}

- id: sanma-north-rinshan
  question: A north ends ippatsu, and its replacement tile scores rinshan.
  log: |
    rules tenhou-3p
    hand E1 dealer A
    dora 1z
    ...
    B holds 23467899p23478s
    B draws 3z
    B discards 3z riichi
    C draws 1z
    C discards 1z
    A draws 1z
    A discards 1z
    B draws 4z
    B extracts 4z
    B draws 6s
    B tsumo
    ura 2z
  rulings: [{event: 15, yaku: {riichi: 1, menzen-tsumo: 1, pinfu: 1, rinshan: 1, dora: 1}}]
