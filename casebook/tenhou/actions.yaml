# What may be done, under Tenhou's rules. Model-labelled.

- id: riichi-legal
  question: An ordinary riichi.
  rules: tenhou
  table: {wall_left: 30}
  players: {B: {hand: 23m45699p234789s, points: 25000}}
  action: {by: B, kind: riichi}
  expect: {legal: true, points: {B: -1000}}

- id: riichi-wall-unknown
  question: A riichi, with the wall not given.
  rules: tenhou
  table: {honba: 0}
  players: {B: {hand: 23m45699p234789s, points: 25000}}
  action: {by: B, kind: riichi}
  expect: {basis: undetermined, needs: table.wall_left}

- id: riichi-three-left
  question: A riichi with three tiles left.
  rules: tenhou
  table: {wall_left: 3}
  players: {B: {hand: 23m45699p234789s, points: 25000}}
  action: {by: B, kind: riichi}
  expect: {legal: false, clause: riichi_draw_left}

- id: riichi-open
  question: An open riichi.
  rules: tenhou
  table: {wall_left: 30}
  players: {B: {hand: 23m45699p234789s, points: 25000}}
  action: {by: B, kind: open-riichi}
  expect: {legal: false, clause: declaration_played}

- id: riichi-kan-kept
  question: A kan in riichi that keeps the waits.
  rules: tenhou
  table: {wall_left: 30}
  players: {B: {hand: 333p678p23478s11z, points: 25000, declared: [riichi]}}
  action: {by: B, kind: closed-kan, tile: 3p, drawn: 3p}
  expect: {legal: true}

- id: riichi-kan-undrawn
  question: A kan in riichi of tiles already held.
  rules: tenhou
  table: {wall_left: 30}
  players: {B: {hand: 678888p23478s11z, points: 25000, declared: [riichi]}}
  action: {by: B, kind: closed-kan, tile: 8p, drawn: 5p}
  expect: {legal: false, clause: riichi_kan}

- id: chi-from-across
  question: Chi from the player across.
  rules: tenhou
  table: {wall_left: 30}
  players: {B: {hand: 23m45699p234789s, points: 25000}}
  action: {by: B, kind: chi, tile: 1m, from: D}
  expect: {legal: false, clause: chi_from_left}

- id: pon-last-discard
  question: Pon of the last discard.
  rules: tenhou
  table: {wall_left: 0}
  players: {B: {hand: 23m45699p234789s, points: 25000}}
  action: {by: B, kind: pon, tile: 9p, from: D}
  expect: {legal: false, clause: last_discard_not_called}

- id: kan-last-tile
  question: A kan on the last tile.
  rules: tenhou
  table: {wall_left: 0}
  players: {B: {hand: 333p678p23478s11z, points: 25000}}
  action: {by: B, kind: closed-kan, tile: 3p, drawn: 3p}
  expect: {legal: false, clause: no_kan_on_last_tile}

- id: fifth-kan
  question: A fifth kan.
  rules: tenhou
  players: {A: {melds: [kan 1111m, kan 9999m, kan 1111p, kan 7777z]}, B: {hand: 333p678p23478s11z}}
  action: {by: B, kind: closed-kan, tile: 3p, drawn: 3p}
  expect: {legal: false, clause: four_kans_at_most}

- id: swap-call
  question: Discarding 4m after calling 1m with 23m.
  rules: tenhou
  table: {wall_left: 30}
  players: {B: {hand: 4m45699p23478s, points: 25000, melds: [chi 123m]}}
  action: {by: B, kind: discard, tile: 4m, called: 1m}
  expect: {legal: false, clause: no_swap_call}

- id: extract-four-players
  question: Extracting north with four players.
  rules: tenhou
  table: {wall_left: 30}
  players: {B: {hand: 23m45699p234789s, points: 25000}}
  action: {by: B, kind: extract, tile: 4z, drawn: 4z}
  expect: {legal: false, clause: extraction}

- id: ron-furiten
  question: A ron with a wait in one's own river.
  rules: tenhou
  table: {wall_left: 30}
  players: {B: {hand: 23m45699p234789s, points: 25000, discards: 4m}}
  action: {by: B, kind: ron, tile: 1m, from: C}
  expect: {legal: false, clause: furiten_own_discard}

- id: ron-closed-kan
  question: Thirteen orphans on a closed kan.
  rules: tenhou
  table: {wall_left: 30}
  players: {B: {hand: 119m19p1s1234567z, points: 25000}}
  action: {by: B, kind: ron, tile: 9s, from: A, flags: [closed-kan]}
  expect: {legal: false, clause: no_robbing_closed_kan}
