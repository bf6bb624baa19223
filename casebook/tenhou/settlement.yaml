# Payments, draws, rotation and the end of the game, under Tenhou's rules. Model-labelled.

- id: double-ron-nearest
  question: Who takes the honba and sticks in a double ron?
  rules: tenhou
  table: {honba: 1, deposits: 1000}
  win: [{by: D, from: A, han: 1, fu: 30}, {by: B, from: A, han: 2, fu: 30}]
  expect: {points: {A: -3300, B: 3300, D: 1000}, next_hand: {dealer: B, honba: 0}}

- id: triple-ron-is-no-win
  question: Three rons on one tile.
  rules: tenhou
  win: [{by: B, from: A, rank: mangan}, {by: C, from: A, rank: mangan}, {by: D, from: A, rank: mangan}]
  expect: {legal: false, clause: triple_ron}

- id: dealer-repeats
  question: The dealer wins.
  rules: tenhou
  table: {honba: 2}
  win: {by: A, rank: mangan}
  expect: {points: {A: 12600, B: -4200, C: -4200, D: -4200}, next_hand: {dealer: A, honba: 3}}

- id: pao-tsumo
  question: A self-drawn big three dragons that C fed.
  rules: tenhou
  table: {dora: 1z, honba: 1}
  players: {B: {hand: 234m9p, melds: [pon 555z, pon 666z, pon 777z]}}
  win: {by: B, tile: 9p, liable: C}
  expect: {points: {B: 32300, C: -32300}}

- id: noten-one-ready
  question: One player is tenpai, and not the dealer.
  rules: tenhou
  players: {A: {tenpai: false}, B: {tenpai: true}, C: {tenpai: false}, D: {tenpai: false}}
  draw: {}
  expect: {points: {A: -1000, B: 3000, C: -1000, D: -1000}, next_hand: {dealer: B, honba: 1}}

- id: noten-by-hands
  question: Tenpai is read from the hands.
  rules: tenhou
  players: {A: {hand: 23m45699p234789s}, B: {hand: 1111m234789p678s}, C: {declared: [riichi]}, D: {tenpai: false}}
  draw: {}
  expect: {points: {A: 1500, B: -1500, C: 1500, D: -1500}, next_hand: {dealer: A, honba: 1}}

- id: noten-unknown
  question: Nobody says whether D is tenpai.
  rules: tenhou
  players: {A: {tenpai: true}, B: {tenpai: false}, C: {tenpai: false}}
  draw: {}
  expect: {basis: undetermined, needs: players.D.tenpai}

- id: nagashi
  question: A river of terminals and honours.
  rules: tenhou
  players: {A: {tenpai: true}, B: {tenpai: false, discards: 19m19p19s1234567z9s1234z}, C: {tenpai: false}, D: {tenpai: false}}
  draw: {}
  expect: {points: {A: -4000, B: 8000, C: -2000, D: -2000}, next_hand: {dealer: A, honba: 1}}

- id: abortive
  question: Nine terminals are shown.
  rules: tenhou
  draw: {kind: nine-terminals}
  expect: {points: {}, next_hand: {dealer: A, honba: 1}}

- id: bust-ends-game
  question: A player goes below zero.
  rules: tenhou
  players: {A: {points: 25000}, B: {points: 43000}, C: {points: 7000}, D: {points: 25000}}
  win: {by: B, from: C, rank: mangan}
  expect: {game_over: true}

- id: zero-plays-on
  question: A player goes to exactly zero.
  rules: tenhou
  players: {A: {points: 25000}, B: {points: 42000}, C: {points: 8000}, D: {points: 25000}}
  win: {by: B, from: C, rank: mangan}
  expect: {game_over: false}

- id: extension
  question: Nobody has 30,000 after the last hand.
  rules: tenhou
  table: {round: S4, dealer: D}
  players: {A: {points: 25000}, B: {points: 25000}, C: {points: 25000}, D: {points: 25000}}
  win: {by: B, from: C, han: 1, fu: 30}
  expect: {game_over: false, next_hand: {dealer: A, honba: 0}}

- id: tenpai-stop
  question: The last dealer is on top and tenpai.
  rules: tenhou
  table: {round: S4, dealer: D}
  players: {A: {points: 20000, tenpai: false}, B: {points: 20000, tenpai: false}, C: {points: 20000, tenpai: false}, D: {points: 40000, tenpai: true}}
  draw: {}
  expect: {game_over: true}

- id: tenpai-stop-before
  question: The same, early in 2009.
  rules: tenhou
  as_of: 2009-02-01
  table: {round: S4, dealer: D}
  players: {A: {points: 20000, tenpai: false}, B: {points: 20000, tenpai: false}, C: {points: 20000, tenpai: false}, D: {points: 40000, tenpai: true}}
  draw: {}
  expect: {game_over: false}

- id: east-only-ends
  question: East 4 is the last hand of an east-only game.
  rules: tenhou
  with: [east-only]
  table: {round: E4, dealer: D}
  players: {A: {points: 25000}, B: {points: 25000}, C: {points: 25000}, D: {points: 25000}}
  win: {by: B, from: C, rank: mangan}
  expect: {game_over: true}

- id: result
  question: A result with a tie and a stick left over.
  rules: tenhou
  table: {deposits: 1000}
  players: {A: {points: 20500}, B: {points: 38000}, C: {points: 20500}, D: {points: 20000}}
  game_end: {}
  expect: {points: {B: 1000}, score: {A: 0.5, B: 49, C: -19.5, D: -30}}

- id: result-rounded
  question: A result from 2020.
  rules: tenhou
  as_of: 2020-06-01
  players: {A: {points: 20500}, B: {points: 39100}, C: {points: 20400}, D: {points: 20000}}
  game_end: {}
  expect: {score: {A: 1, B: 49, C: -20, D: -30}}

- id: result-small-uma
  question: An east-only result from early 2009.
  rules: tenhou
  as_of: 2009-02-01
  with: [east-only]
  players: {A: {points: 40000}, B: {points: 30000}, C: {points: 20000}, D: {points: 10000}}
  game_end: {}
  expect: {score: {A: 40, B: 5, C: -15, D: -30}}

- id: no-penalty-rules
  question: Tenhou has no rule for an extra tile.
  rules: tenhou
  incident: {kind: too-many-tiles, by: B}
  expect: {basis: none}

- id: result-without-points
  question: A result, with two players' points left out.
  rules: tenhou
  players: {A: {points: 30000}, B: {points: 20000}}
  game_end: {}
  expect: {basis: undetermined, needs: [players.C.points, players.D.points]}

- id: last-dealer-stops-on-his-win
  question: The last dealer wins, and is on top.
  rules: tenhou
  table: {round: S4, dealer: D}
  players: {A: {points: 20000}, B: {points: 20000}, C: {points: 20000}, D: {points: 40000}}
  win: {by: D, from: A, han: 1, fu: 30}
  expect: {game_over: true}
