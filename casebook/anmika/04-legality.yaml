# Anmika: what may be done. Model-labelled.

- id: an-asof-white-kan-before
  question: On 2024-09-23, B is in riichi with three whites and draws the green pocchi. May he kan?
  rules: anmika
  as_of: 2024-09-23
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 23499p23478s5r5y5bz
      declared: [riichi]
    C: {}
  action: {kind: closed-kan, by: B, tile: 5gz, drawn: 5gz}
  expect: {legal: false}
  working: Until 2024-09-24 a good pocchi had to be taken as the win.

- id: an-asof-white-kan-after
  question: On 2024-09-24, B is in riichi with three whites and draws the green pocchi. May he kan?
  rules: anmika
  as_of: 2024-09-24
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 23499p23478s5r5y5bz
      declared: [riichi]
    C: {}
  action: {kind: closed-kan, by: B, tile: 5gz, drawn: 5gz}
  expect:
    legal: true
    section: ['2', '10']
  working: From that day he chooses between the win and the kan.

- id: an-missing-hand-for-kan
  question: B is in riichi and draws a fourth 3p. May he kan?
  rules: anmika
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      declared: [riichi]
    C: {}
  action: {kind: closed-kan, by: B, tile: 3p, drawn: 3p}
  expect: {basis: undetermined, section: '1'}
  working: 'Needs the hand of B: it turns on whether the waits change.'

- id: an-closed-tsumo-no-riichi
  question: B draws his fourth concealed triplet without riichi. May he win?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 222888p33399s11z}
    C: {}
  action: {kind: tsumo, by: B, tile: 9s}
  expect: {legal: false, section: '1'}
  working: Four concealed triplets is not among the four exempt hands.

- id: an-chiihou-no-riichi
  question: B completes his hand on his very first draw. May he win without riichi?
  rules: anmika
  players:
    A: {}
    B: {hand: 23467899p23478s}
    C: {}
  action:
    kind: tsumo
    by: B
    tile: 9s
    flags: [first-turn]
  expect: {legal: true, section: '1'}
  working: First-turn wins are exempt too.

- id: an-open-ron-with-yaku
  question: C has a pon of green dragons. May he ron?
  rules: anmika
  table: {wall_left: 30, dora: 1m1m}
  players:
    A: {}
    B: {}
    C:
      hand: 234789p1178s
      melds: [pon 666z]
  action: {kind: ron, by: C, tile: 9s, from: A}
  expect: {legal: true, section: '1'}
  working: An open hand needs no riichi, only one han.

- id: an-open-ron-no-han
  question: C has a pon of 9m and no yaku, dora or north. May he ron?
  rules: anmika
  table: {wall_left: 30, dora: 1z2z}
  players:
    A: {}
    B: {}
    C:
      hand: 234789p2278s
      melds: [pon 999m]
  action: {kind: ron, by: C, tile: 9s, from: A}
  expect: {legal: false, section: '1'}
  working: An open hand needs one han when it is laid down.

- id: an-riichi-at-zero
  question: B has exactly 0 points. May he declare riichi?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 23467899p23478s, points: 0}
    C: {}
  action: {kind: riichi, by: B}
  expect: {legal: true, section: '1'}
  working: Allowed; he busts only if he then fails to win.

- id: an-open-riichi-at-zero
  question: B has exactly 0 points. May he declare open riichi?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 23467899p23478s, points: 0}
    C: {}
  action: {kind: open-riichi, by: B}
  expect: {legal: true, section: '1'}
  working: The same clause extends to open riichi.

- id: an-kan-three-triplets-example
  question: B is in riichi with 333444555p and draws the last 4p. May he kan?
  rules: anmika
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 333444555rp78s11z
      declared: [riichi]
    C: {}
  action: {kind: closed-kan, by: B, tile: 4p, drawn: 4p}
  expect: {legal: true, section: '1'}
  working: The waits stay 6s-9s; that the tiles could also be runs does not matter.

- id: an-fever-seven-pin
  question: B is closed and tenpai with a plain triplet of 7p. May he declare fever?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 234777p23478s11z, points: 35000}
    C: {}
  action: {kind: fever, by: B}
  expect: {legal: true, section: '3'}
  working: A certain concealed triplet of 7p or 7s in a hand that can riichi.

- id: an-fever-pair-and-run
  question: B holds 77789s, used as a pair and a run. May he declare fever?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 23478p77789s111z, points: 35000}
    C: {}
  action: {kind: fever, by: B}
  expect: {legal: false, section: '3'}
  working: Three 7s are there but never as a triplet.

- id: an-fever-triplet-not-certain
  question: B holds 7778p and waits on 6p, 8p and 9p. May he declare fever?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 7778p123789s111z, points: 35000}
    C: {}
  action: {kind: fever, by: B}
  expect: {legal: false, section: '3'}
  working: On 6p or 9p the sevens split, so the triplet is not certain.

- id: an-fever-open-hand
  question: B has a concealed 777p and a pon. May he declare fever?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B:
      hand: 234777p1178s
      points: 35000
      melds: [pon 666z]
    C: {}
  action: {kind: fever, by: B}
  expect: {legal: false, section: '3'}
  working: Fever needs a closed hand.

- id: an-fever-others-discard-draw
  question: During the fever of B, may C keep the 9m he drew and throw 1p instead?
  rules: anmika
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 234777p23478s11z
      declared: [riichi, fever]
    C: {hand: 1144p1358s22377z}
  action: {kind: discard, by: C, tile: 1p, drawn: 9m}
  expect: {legal: false, section: '3'}
  working: Everyone else must discard what they draw.

- id: an-discard-north
  question: May A discard a north he has just drawn?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {hand: 11499p258s12367z}
    B: {}
    C: {}
  action: {kind: discard, by: A, tile: 4z, drawn: 4z}
  expect: {legal: false, section: '2'}
  working: A north never goes to the river.

- id: an-pon-extracted-north
  question: B holds two norths when A extracts one. May he pon it?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 19p1122334467z9s}
    C: {}
  action:
    kind: pon
    by: B
    tile: 4z
    from: A
    flags: [extraction]
  expect: {legal: false, section: '2'}
  working: An extracted north cannot be called.

- id: an-ron-north-kokushi
  question: B waits on north for thirteen orphans and A extracts one. May he ron?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 119m19p19s1235g67z}
    C: {}
  action:
    kind: ron
    by: B
    tile: 4z
    from: A
    flags: [extraction]
  expect: {legal: true, section: '2'}
  working: Allowed for the three yakuman that may hold a north.

- id: an-ron-north-all-honours
  question: B has an open all-honours hand waiting on north and A extracts one. May he ron?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B:
      hand: 1112224z
      melds: [pon 666z, pon 777z]
    C: {}
  action:
    kind: ron
    by: B
    tile: 4z
    from: A
    flags: [extraction]
  expect: {legal: true, section: '2'}
  working: All honours is one of the three.

- id: an-ron-north-ordinary
  question: B has an open green-dragon hand with a lone north and A extracts one. May he ron?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B:
      hand: 234789p234s4z
      melds: [pon 666z]
    C: {}
  action:
    kind: ron
    by: B
    tile: 4z
    from: A
    flags: [extraction]
  expect: {legal: false, section: '2'}
  working: An ordinary hand can neither hold a north nor win on one.

- id: an-deal-into-open-riichi
  question: C is not in riichi and has safe tiles. May he throw 9s into the open riichi of B?
  rules: anmika
  table: {wall_left: 30, deposits: 2000}
  players:
    A: {}
    B:
      hand: 23467899p23478s
      declared: [riichi, open]
    C: {hand: 1144p1369s12377z}
  action: {kind: discard, by: C, tile: 9s, drawn: 9m}
  expect: {legal: false, section: '3'}
  working: Only a riichi player, or one with no other tile, may deal in.

- id: an-gt-fever-seven-man
  question: Under GT, may B declare fever on a triplet of 7m?
  rules: anmika
  with: [gt]
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 777m234p23478s11z, points: 35000}
    C: {}
  action: {kind: fever, by: B}
  expect: {legal: true, section: '7'}
  working: GT adds 7m to the fever tiles.

- id: an-gt-kokushi-seven-man
  question: Under GT, does thirteen orphans win with 7m in place of 1m?
  rules: anmika
  with: [gt]
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 99m19p19s12345g67z}
    C: {}
  action: {kind: ron, by: B, tile: 7m, from: A}
  expect: {legal: true, section: '7'}
  working: 7m stands in for the removed 1m.

- id: an-gt-riichi-eight-man
  question: Under GT, may B declare riichi with 79m as his only wait?
  rules: anmika
  with: [gt]
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 79m234678p234s11z, points: 35000}
    C: {}
  action: {kind: riichi, by: B}
  expect: {legal: true, section: '7'}
  working: The gap at 8m is a recognised wait once in riichi.
