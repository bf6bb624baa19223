- id: konchan-noten-dealer-south
  question: Two non-dealers are tenpai in the south round. What is paid and who deals?
  rules: konchan
  table: {round: S2, dealer: B}
  players:
    A: {tenpai: true, discards: 6p}
    B: {tenpai: false, discards: 7p}
    C: {tenpai: true, discards: 6s}
    D: {tenpai: false, discards: 7s}
  draw: {}
  expect:
    points: {A: 1500, B: -1500, C: 1500, D: -1500}
    next_hand: {dealer: C, honba: 1}
    section: '2'
  working: '3000 shared: 1500 each way; the noten dealer passes the deal, honba 1'

- id: konchan-own-hand-holds-the-wait
  question: The dealer's only wait is a fifth 1m. Is that tenpai?
  rules: konchan
  players:
    A: {hand: 1111m234789p678s, discards: 6p}
    B:
      hand: 789m123p4479s
      melds: [chi 345m]
      discards: 7p
    C: {tenpai: false, discards: 6s}
    D: {tenpai: false, discards: 7s}
  draw: {}
  expect:
    points: {A: -1000, B: 3000, C: -1000, D: -1000}
    next_hand: {dealer: B, honba: 1}
    section: '2'
  working: noten; B alone is tenpai (no yaku needed) and takes 1000 from each

- id: konchan-end-rounding
  question: How are 42600, 30500, 18300 and 8600 settled?
  rules: konchan
  players:
    A: {points: 42600}
    B: {points: 30500}
    C: {points: 18300}
    D: {points: 8600}
  game_end: {streak: 1}
  expect:
    score: {A: 33, B: 0, C: -12, D: -21}
    section: '2'
  working: '500 drops and 600 rises: 43, 30, 18, 9; less 30 each; +20 to first'

- id: konchan-end-tie-deposit
  question: B and D tie for first with a riichi stick left. Who is first?
  rules: konchan
  table: {deposits: 1000}
  players:
    A: {points: 20000}
    B: {points: 33000}
    C: {points: 13000}
    D: {points: 33000}
  game_end: {streak: 1}
  expect:
    score: {A: -10, B: 24, C: -17, D: 3}
    section: '2'
  working: 'B sits nearer the first dealer: 33 + 1 - 30 + 20 = 24; D 3'

- id: konchan-end-remainder
  question: The rounded scores do not add up. Who absorbs the difference?
  rules: konchan
  players:
    A: {points: 38800}
    B: {points: 27400}
    C: {points: 21400}
    D: {points: 12400}
  game_end: {streak: 1}
  expect:
    score: {A: 30, B: -3, C: -9, D: -18}
    section: '2'
  working: B 27 - 30, C 21 - 30, D 12 - 30; first place takes the balance, 30

- id: ko-swap-call-same-tile
  question: B has just called pon on red dragons. May he discard the fourth one?
  rules: konchan
  table: {wall_left: 30}
  players:
    A: {}
    B:
      hand: 234567p2388s7z
      melds: [pon 777z]
    C: {}
    D: {}
  action: {kind: discard, by: B, tile: 7z, called: 7z}
  expect: {legal: true, section: '2'}
  working: Discarding the called tile itself is allowed too.

- id: konchan-no-red-five
  question: A red five is discarded. Is there such a tile?
  rules: konchan
  log: |
    ...
    A discards 5rp
  violation: {event: 2, section: '2', clause: no_red_fives}

- id: konchan-one-han-at-five-honba
  question: Does one han win at five honba?
  rules: konchan
  table: {honba: 5, dora: 3z}
  players:
    B: {hand: 345m678p6788s, melds: [chi 234p]}
  win: {by: B, tile: 5s, from: C}
  expect: {legal: true, points: {B: 2500, C: -2500}, clause: no_two_han_minimum}

- id: konchan-swap-call
  question: B calls 6p with 78p. May he discard 9p?
  rules: konchan
  players:
    B: {hand: 234m9p2345688s, melds: [chi 678p]}
  action: {kind: discard, by: B, tile: 9p, called: 6p}
  expect: {legal: true, section: '2'}

- id: konchan-triple-ron
  question: Three players ron C with one honba and the dealer's riichi stick out. What is paid?
  rules: konchan
  table: {honba: 1, deposits: 1000, dora: 3z, ura: 3z}
  players:
    A: {hand: 123789m789p34s22z, declared: [riichi]}
    B: {hand: 345m234678p6788s}
    D: {hand: 678m34678s22z666z}
  win:
  - {by: B, tile: 5s, from: C}
  - {by: D, tile: 5s, from: C}
  - {by: A, tile: 5s, from: C}
  expect:
    points: {A: 2900, B: 2000, C: -6500, D: 2600}
    next_hand: {dealer: A, honba: 2}
    clause: [multiple_ron, nearest_takes_every_stick]
  working: D is next in turn and takes 1300 + 300 + 1000.

- id: konchan-no-nine-terminals
  question: May a hand be aborted for nine terminals?
  rules: konchan
  draw: {kind: nine-terminals}
  expect: {legal: false, section: '2', clause: no_abortive_draws}

- id: konchan-pon-holds-the-wait
  question: The dealer waits on the tile of his own pon. Is that tenpai?
  rules: konchan
  players:
    A: {hand: 234789p678s9m, melds: [pon 999m]}
    B: {tenpai: true}
    C: {tenpai: false}
    D: {tenpai: false}
  draw: {}
  expect:
    basis: reading
    points: {A: -1000, B: 3000, C: -1000, D: -1000}
    next_hand: {dealer: B, honba: 1}
    clause: noten_dealer_passes

- id: konchan-no-west-round
  question: Nobody has 30000 when South 4 ends. Is there a west round?
  rules: konchan
  table: {round: S4, dealer: D}
  players:
    A: {points: 25000, tenpai: false}
    B: {points: 25000, tenpai: false}
    C: {points: 25000, tenpai: false}
    D: {points: 25000, tenpai: false}
  draw: {}
  expect: {game_over: true, clause: [no_west_round, east_and_south]}

- id: konchan-stop-on-a-win
  question: The last dealer wins and is on top. Is the game over?
  rules: konchan
  table: {round: S4, dealer: D, dora: 3z}
  players:
    A: {points: 25000}
    B: {points: 25000}
    C: {points: 25000}
    D: {points: 25000, hand: 345m234678p6788s}
  win: {by: D, tile: 5s, from: C}
  expect: {game_over: true, section: '2'}

- id: konchan-no-stop-on-tenpai
  question: The last dealer is on top and tenpai at a draw. Is the game over?
  rules: konchan
  table: {round: S4, dealer: D}
  players:
    A: {points: 20000, tenpai: false}
    B: {points: 20000, tenpai: false}
    C: {points: 20000, tenpai: false}
    D: {points: 40000, tenpai: true}
  draw: {}
  expect: {game_over: false, next_hand: {dealer: D, honba: 1}, section: '2'}

- id: konchan-zero-plays-on
  question: A ron leaves C on exactly zero. Is he bust?
  rules: konchan
  table: {dora: 3z}
  players:
    A: {points: 48000}
    B: {points: 25000, hand: 345m234678p6788s}
    C: {points: 2000}
    D: {points: 25000}
  win: {by: B, tile: 5s, from: C}
  expect: {game_over: false, section: '2'}

- id: konchan-end-below-zero
  question: How is a total of -1600 settled?
  rules: konchan
  players:
    A: {points: 51600}
    B: {points: 30000}
    C: {points: 20000}
    D: {points: -1600}
  game_end: {}
  expect: {score: {A: 42, C: -10, D: -32}}

- id: konchan-end-rounding-leftover
  question: All four totals round down. Who gets the difference?
  rules: konchan
  players:
    A: {points: 38500}
    B: {points: 27500}
    C: {points: 21500}
    D: {points: 12500}
  game_end: {}
  expect: {score: {A: 30, B: -3, C: -9, D: -18}, clause: top_takes_balance}
- id: konchan-four-riichi
  question: May a fourth player riichi?
  rules: konchan
  table: {wall_left: 20, deposits: 3000}
  players:
    A: {declared: [riichi]}
    B: {hand: 23467899p23478s, points: 25000}
    C: {declared: [riichi]}
    D: {declared: [riichi]}
  action: {kind: riichi, by: B}
  expect: {legal: true, section: '2'}
