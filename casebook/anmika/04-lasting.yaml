# Anmika: what a mishap leaves behind. Model-labelled.

- id: an-peek-then-fever
  question: A peeked earlier and now has a fever hand. May he declare fever?
  rules: anmika
  table: {wall_left: 30}
  players:
    A:
      hand: 234777p23478s11z
      points: 35000
      earlier:
      - {kind: peek, seen: hand}
    B: {}
    C: {}
  action: {kind: fever, by: A}
  expect: {legal: false, section: '4'}
  working: A peek before the riichi is complete bars fever.

- id: an-peek-then-shuba
  question: A peeked earlier. May he add shuba to his riichi?
  rules: anmika
  with: [shuba]
  table: {wall_left: 30}
  players:
    A:
      hand: 23467899p23478s
      points: 35000
      earlier:
      - {kind: peek, seen: hand}
    B: {}
    C: {}
  action:
    kind: riichi
    by: A
    flags: [shuba]
  expect: {legal: false, section: '4'}
  working: The same clause bars shuba.

- id: an-peek-then-plain-riichi
  question: A peeked earlier. May he still declare an ordinary riichi?
  rules: anmika
  table: {wall_left: 30}
  players:
    A:
      hand: 234777p23478s11z
      points: 35000
      earlier:
      - {kind: peek, seen: hand}
    B: {}
    C: {}
  action: {kind: riichi, by: A}
  expect:
    legal: true
    section: ['4', '1']
  working: Only fever and shuba are taken away.

- id: an-false-riichi-withdrawn-then-pon
  question: B withdrew a false riichi earlier in the hand. May he pon green dragons?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B:
      hand: 147p2369s1123z66z
      earlier:
      - {kind: false-riichi, fault: not-tenpai, found: before-next-discard}
    C: {}
  action: {kind: pon, by: B, tile: 6z, from: A}
  expect: {legal: false, section: '4'}
  working: After the withdrawal he may not meld at all.

- id: an-peek-open-then-ron
  question: C peeked with a pon on the table. May he ron?
  rules: anmika
  table: {wall_left: 30, dora: 1m1m}
  players: {C: {hand: 234789p1178s, melds: [pon 666z], earlier: [{kind: peek, seen: hand}]}}
  action: {kind: ron, by: C, tile: 9s, from: A}
  expect: {legal: false, section: '4'}

- id: an-peek-then-pon
  question: B peeked while closed. What happens if he calls pon?
  rules: anmika
  table: {wall_left: 30}
  players: {B: {hand: 147p2369s1123z66z, earlier: [{kind: peek, seen: hand}]}}
  action: {kind: pon, by: B, tile: 6z, from: A}
  expect: {legal: true, verdict: dead-hand, basis: principle, section: '4'}
  working: Otherwise he would escape the rule for open hands by peeking first.

- id: an-withdrawn-then-riichi
  question: B withdrew a false riichi and is now tenpai. May he declare again?
  rules: anmika
  table: {wall_left: 30}
  players:
    B: {hand: 23467899p23478s, points: 34000, earlier: [{kind: false-riichi, fault: not-tenpai, found: before-next-discard}]}
  action: {kind: riichi, by: B}
  expect: {legal: true}

- id: an-withdrawn-then-closed-kan
  question: B withdrew a false riichi. May he make a closed kan?
  rules: anmika
  table: {wall_left: 30}
  players:
    B: {hand: 333p678p2347s112z, earlier: [{kind: false-riichi, fault: not-tenpai, found: before-next-discard}]}
  action: {kind: closed-kan, by: B, tile: 3p, drawn: 3p}
  expect: {legal: true}

- id: an-missed-kan-then-ron
  question: B missed a compulsory kan earlier. May he ron?
  rules: anmika
  table: {wall_left: 30, deposits: 1000}
  players:
    B: {hand: 333p678p23478s11z, declared: [riichi], earlier: [{kind: missed-kan, tile: 3p, found: during-hand}]}
  action: {kind: ron, by: B, tile: 9s, from: A}
  expect: {legal: false, section: '1'}

- id: an-missed-kan-then-win
  question: B missed a compulsory kan earlier, and declares tsumo. What is paid?
  rules: anmika
  table: {deposits: 1000}
  players:
    A: {tenpai: false}
    B: {hand: 333p678p23478s11z, declared: [riichi], earlier: [{kind: missed-kan, tile: 3p, found: during-hand}]}
    C: {tenpai: false}
  win: {by: B, tile: 9s}
  expect: {legal: false, verdict: chombo, chips: {A: 5, B: -10, C: 5}, points: {B: 1000}, section: '1'}

- id: an-missed-kan-then-draw
  question: B missed a compulsory kan earlier, and the wall runs out. What is paid?
  rules: anmika
  table: {deposits: 1000}
  players:
    A: {tenpai: false}
    B: {hand: 333p678p23478s11z, declared: [riichi], earlier: [{kind: missed-kan, tile: 3p, found: during-hand}]}
    C: {tenpai: false}
  draw: {}
  expect: {verdict: chombo, chips: {A: 5, B: -10, C: 5}, next_hand: {dealer: A, honba: 0}, section: '1'}

- id: an-missed-kan-and-nagashi
  question: B missed a compulsory kan, and at the draw C has a nagashi. Which counts?
  rules: anmika
  table: {deposits: 1000, dora: 2p2p}
  players:
    A: {tenpai: false}
    B: {hand: 333p678p23478s11z, declared: [riichi], earlier: [{kind: missed-kan, tile: 3p, found: during-hand}]}
    C: {tenpai: false, discards: 119m199p1s2367z}
  draw: {}
  expect: {basis: none, chips: {}}

- id: an-false-riichi-at-draw
  question: The wall runs out, and the riichi hand of B is not tenpai. What is paid?
  rules: anmika
  table: {deposits: 1000}
  players:
    A: {tenpai: false}
    B: {hand: 23467899p2347s1z, declared: [riichi]}
    C: {tenpai: false}
  draw: {}
  expect: {verdict: chombo, chips: {A: 5, B: -10, C: 5}, section: '4'}

- id: an-false-riichi-keeps-pocchi
  question: B is in a false riichi and draws the green pocchi. May he throw it?
  rules: anmika
  table: {wall_left: 30, deposits: 1000}
  players: {B: {hand: 23467899p2347s1z, declared: [riichi]}}
  action: {kind: discard, by: B, tile: 5gz, drawn: 5gz}
  expect: {legal: false, clause: [pocchi_exposes_riichi]}

- id: an-false-riichi-pocchi-win
  question: B is in a false riichi and declares tsumo on the blue pocchi. What is paid?
  rules: anmika
  table: {deposits: 1000}
  players:
    A: {tenpai: false}
    B: {hand: 23467899p2347s1z, declared: [riichi]}
    C: {tenpai: false}
  win: {by: B, tile: 5bz}
  expect: {legal: false, verdict: chombo, chips: {A: 5, B: -10, C: 5}, section: '4'}

- id: an-spilled-then-drawn
  question: B, alone in riichi, spilled the green pocchi earlier and now draws it. May he win?
  rules: anmika
  table: {wall_left: 30, deposits: 1000, dora: 1m1z, ura: 6z6z}
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], earlier: [{kind: spilled-pocchi, tile: 5gz}]}
  action: {kind: tsumo, by: B, tile: 5gz}
  expect: {legal: false}

- id: an-log-spilled-pocchi-is-dead
  question: B spills the green pocchi in his own riichi, and later wins on it.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B holds 99m123678p23478s
    B draws 3z
    B discards 3z riichi
    C tsumogiri 2z
    B incident spilled-pocchi tile=5gz
    paid chips A 5 B -10 C 5
    A tsumogiri 2z
    B draws 5gz
    B tsumo
  violation: {event: 13, by: B, clause: [lost_pocchi_is_plain]}
  rulings:
  - {event: 9, verdict: fine, pocchi_effect: {A: lost, B: lost, C: lost}}

- id: an-log-spilled-pocchi-is-kept
  question: C spills the green pocchi in the riichi of B, who later wins on it.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B holds 99m123678p23478s
    B draws 3z
    B discards 3z riichi
    C tsumogiri 2z
    C incident spilled-pocchi tile=5gz
    paid chips A 5 B 5 C -10
    A tsumogiri 2z
    B draws 5gz
    B tsumo
    ura 6z6z
  violation: null
  rulings:
  - {event: 13, legal: true, clause: [kept_pocchi_works]}

- id: an-log-spilled-pocchi-not-revived
  question: B spills the blue pocchi, declares riichi afterwards, and wins on it.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    A discards 7z riichi
    B incident spilled-pocchi tile=5bz
    B holds 99m123678p23478s
    B draws 3z
    B discards 3z riichi
    C tsumogiri 2z
    A tsumogiri 2z
    B draws 5bz
    B tsumo
  violation: {event: 13, by: B, clause: [lost_pocchi_is_plain]}

- id: an-log-old-spill-colour-untold
  question: On 2024-04-01, C spills a pocchi of untold colour, and B later wins on the red one.
  log: |
    rules anmika as of 2024-04-01
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B holds 99m123678p23478s
    B draws 3z
    B discards 3z riichi
    C tsumogiri 2z
    C incident spilled-pocchi
    A tsumogiri 2z
    B draws 5rz
    B tsumo
    ura 6z6z
  violation: null
  rulings:
  - {event: 12, basis: undetermined}

- id: an-log-spill-underpaid
  question: The table makes the spiller pay only the player in riichi.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B holds 99m123678p23478s
    B draws 3z
    B discards 3z riichi
    C incident spilled-pocchi tile=5gz
    paid chips B 5 C -5
  violation: {event: 9, by: C, section: '4'}

- id: an-log-peek-bars-fever
  question: B peeks, and declares fever later in the hand.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B incident peek seen=hand
    ...
    B holds 234777p23478s11z
    B draws 3z
    B discards 3z riichi fever
  violation: {event: 9, by: B, clause: [no_fever_after_peek]}

- id: an-log-peek-bars-late-shuba
  question: B declares riichi, peeks, and then adds shuba.
  log: |
    rules anmika with shuba
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B holds 99m123678p23478s
    B draws 3z
    B discards 3z riichi
    B incident peek seen=hand
    B declares shuba
  violation: {event: 9, by: B, clause: [no_fever_after_peek]}

- id: an-log-peek-ends-with-hand
  question: B peeks in one hand and declares fever in the next.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B incident peek seen=hand
    draw tenpai none
    hand
    ...
    B holds 234777p23478s11z
    B draws 3z
    B discards 3z riichi fever
  violation: null

- id: an-log-peek-then-pon-then-ron
  question: B peeks while closed, calls pon, and wins.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B incident peek seen=hand
    A discards 6z
    B pon 6z
    B discards 3z
    B holds 234789p1178s
    C tsumogiri 9s
    B ron
  violation: {event: 11, by: B, clause: [dead_hand_cannot_win]}

- id: an-log-withdrawn-riichi-bars-pon
  question: B withdraws a riichi for 1000, and calls pon later.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B discards 3z riichi
    B incident false-riichi fault=not-tenpai found=before-next-draw
    paid points B -1000
    C tsumogiri 6z
    B pon 6z
  violation: {event: 9, by: B, clause: [no_meld_after_withdrawal]}
  rulings:
  - {event: 6, verdict: restricted, points: {B: -1000}}

- id: an-log-withdrawn-riichi-costs-one-stick
  question: B withdraws a riichi whose stick is down, changes his hand, and declares again.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B discards 3z riichi
    C draws ?
    B incident false-riichi fault=not-tenpai found=before-next-discard
    C discards 2z
    points A 35000 B 34000 C 35000
    A tsumogiri 2z
    B draws 1p
    B discards 7z riichi
  violation: null

- id: an-log-missed-kan-then-draw
  question: B misses a kan, and the table settles the draw as a chombo.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B holds 333p678p23478s11z
    B draws 3z
    B discards 3z riichi
    C tsumogiri 2z
    A tsumogiri 2z
    ...
    B incident missed-kan tile=3p found=during-hand
    draw tenpai B
    paid chips A 5 B -10 C 5
    hand E1 dealer A honba 0
  violation: null
  rulings:
  - {event: 11, verdict: chombo-at-draw}
  - {event: 12, verdict: chombo}

- id: an-log-missed-kan-win-paid
  question: B misses a kan, wins, and the table pays him.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B holds 333p678p23478s11z
    B draws 3z
    B discards 3z riichi
    C tsumogiri 2z
    A tsumogiri 2z
    ...
    B incident missed-kan tile=3p found=during-hand
    C tsumogiri 9s
    B ron
    ura 6z6z
    paid points C -2000 B 3000
  violation: {event: 13, by: B, section: '1'}
  violations: 2
  rulings:
  - {event: 13, verdict: chombo}

- id: an-log-missed-kan-other-wins
  question: B misses a kan, but C wins the hand.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    A discards 7z
    C pon 7z
    C discards 1m
    ...
    B holds 333p678p23478s11z
    B draws 3z
    B discards 3z riichi
    C tsumogiri 2z
    A tsumogiri 2z
    ...
    B incident missed-kan tile=3p found=during-hand
    C holds 234789p1178s
    A tsumogiri 9s
    C ron
  violation: null
  rulings:
  - {event: 18, legal: true, verdict_not: [chombo]}

- id: an-log-discarded-north-counts
  question: B throws a north, which is moved to his extracted tiles and counts when he wins.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B incident wrong-discard tile=4z
    ...
    B holds 99m123678p23478s
    B draws 3z
    B discards 3z riichi
    C tsumogiri 2z
    A tsumogiri 2z
    B tsumogiri 7z
    C tsumogiri 9s
    B ron
    ura 6z6z
  violation: null
  rulings:
  - {event: 14, chips: {B: 1, C: -1}}

- id: an-log-discarded-spring-pays
  question: B throws a spring, which is moved to his extracted tiles and paid for.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B incident wrong-discard tile=春
    paid chips A -1 B 2 C -1
  violation: null

- id: an-log-mishaps-combine
  question: B makes a false pon and spills a pocchi, and C then lays down a false ron.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B incident false-call call=pon
    paid points B -1000
    B incident spilled-pocchi tile=5yz
    paid chips A 5 B -10 C 5
    A noten
    B noten
    C incident false-call call=ron hand_revealed=true
    paid chips A 5 B 5 C -10
    hand E1 dealer A honba 0 deposits 1000
  violation: null
  rulings:
  - {event: 5, verdict: deposit}
  - {event: 7, verdict: fine, basis: principle}
  - {event: 11, verdict: chombo, points: {}}
  working: The deposit was not a riichi stick, so it stays on the table for the replayed hand.

- id: an-log-disputed-hand
  question: A spilled pocchi and an extra tile, both ruled on wrongly at the table.
  log: logs/disputed-hand.log
  violation: {event: 21, by: B, clause: [too_many_tiles]}
  violations: 2
  rulings:
  - {event: 14, verdict: fine, pocchi_effect: {A: kept, B: lost, C: lost}}
  - {event: 26, points: {A: 12000, B: -7000, C: -4000}, chips: {A: 16, B: -8, C: -8}}

- id: an-log-disputed-hand-ja
  question: The same hand, typed in Japanese.
  log: logs/disputed-hand.ja.log
  violation: {event: 21, by: B, clause: [too_many_tiles]}
  violations: 2
  rulings:
  - {event: 14, verdict: fine, pocchi_effect: {A: kept, B: lost, C: lost}}
  - {event: 26, points: {A: 12000, B: -7000, C: -4000}, chips: {A: 16, B: -8, C: -8}}

- id: second-riichi-rests-on-a-reading
  question: B withdrew a false riichi and is now tenpai. May he declare again?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B:
      hand: 23467899p23478s
      points: 34000
      earlier: [{kind: false-riichi, fault: not-tenpai, found: before-next-discard}]
    C: {}
  action: {kind: riichi, by: B}
  expect: {legal: true, basis: reading, section: '4'}

- id: dead-hand-chooses-its-discard
  question: C saw another's hand after his pon. Must he discard what he draws?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B: {}
    C: {hand: 234789p1178s, melds: [pon 666z], earlier: [{kind: peek, seen: hand}]}
  action: {kind: discard, by: C, tile: 2p, drawn: 9m}
  expect: {legal: true, section: '4'}

- id: win-after-a-false-ron
  question: C has paid 1000 for a false ron. May he still win this hand?
  rules: anmika
  table: {wall_left: 30}
  players:
    A: {}
    B: {}
    C: {hand: 234789p1178s, melds: [pon 666z], earlier: [{kind: false-call, call: ron, hand_revealed: false}]}
  action: {kind: ron, by: C, tile: 9s, from: A}
  expect: {legal: true, section: '4'}

- id: pocchi-claimed-in-a-false-riichi
  question: B's riichi is not tenpai. May he win on the green pocchi?
  rules: anmika
  table: {wall_left: 30, deposits: 1000}
  players: {A: {}, B: {hand: 23467899p2347s1z, declared: [riichi]}, C: {}}
  action: {kind: tsumo, by: B, tile: 5gz}
  expect: {legal: false, section: '4', clause: [pocchi_exposes_riichi]}

- id: pocchi-claimed-after-another-spilled-it
  question: A spilled the green pocchi while B was in riichi. May B win on it?
  rules: anmika
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {earlier: [{kind: spilled-pocchi, tile: 5gz}]}
    B: {hand: 23467899p23478s, declared: [riichi]}
    C: {}
  action: {kind: tsumo, by: B, tile: 5gz}
  expect: {legal: true, section: '4', clause: [kept_pocchi_works]}
