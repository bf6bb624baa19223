# Anmika: the mishaps that the book names. Model-labelled.

- id: an-table-talk
  question: B bluffs aloud about his wait. Any penalty?
  rules: anmika
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: table-talk, by: B}
  expect: {verdict: no-penalty, basis: text, section: '4'}
  working: Needling, bluffing and touching are expressly permitted.

- id: an-too-many-tiles
  question: B turns out to hold one tile too many. What now?
  rules: anmika
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: too-many-tiles, by: B, found: during-hand}
  expect:
    verdict: correct-and-continue
    basis: text
    chips: {A: 0, B: 0, C: 0}
    points: {A: 0, B: 0, C: 0}
    section: '4'
  working: On his turn the hand is shuffled and a random tile goes; nothing is paid.

- id: an-too-few-missed-draw
  question: C skipped a draw and is a tile short. Is his hand dead?
  rules: anmika
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: too-few-tiles, by: C, missed: draw, found: during-hand}
  expect: {verdict: correct-and-continue, basis: text, section: '4'}
  working: He announces it and makes up the tile from the live wall on his turn.

- id: an-wrong-extraction-before-riichi
  question: B, not in riichi, set a west aside as though it were a north. What now?
  rules: anmika
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: wrong-extraction, by: B, tile: 3z, found: during-hand}
  expect: {verdict: correct-and-continue, basis: text, section: '4'}
  working: 'Noticed before riichi: the tile returns and one random tile is discarded, as for an extra tile.'

- id: an-wrong-extraction-after-riichi
  question: B is in riichi when a west is spotted among his extracted tiles. What now?
  rules: anmika
  table: {deposits: 1000}
  players:
    A: {tenpai: false}
    B:
      declared: [riichi]
    C: {tenpai: false}
  incident: {kind: wrong-extraction, by: B, tile: 3z, found: during-hand}
  expect:
    verdict: chombo
    chips: {A: 5, B: -10, C: 5}
    section: '4'
  working: 'Noticed after riichi: chombo on the spot; nobody else is tenpai, so 5 chips each.'

- id: an-false-pon
  question: B calls pon and takes it back. What does it cost?
  rules: anmika
  players:
    A: {}
    B: {points: 35000}
    C: {}
  incident: {kind: false-call, by: B, call: pon}
  expect:
    verdict: deposit
    basis: text
    points: {B: -1000}
    chips: {A: 0, B: 0, C: 0}
    section: '4'
  working: Any mistaken call costs a 1000-point deposit and nothing else.

- id: an-false-riichi-pocchi
  question: B, in a riichi that is not tenpai, draws the green pocchi. Does he win?
  rules: anmika
  table: {deposits: 1000}
  players:
    A: {tenpai: false}
    B:
      hand: 23467899p2347s1z
      declared: [riichi]
    C: {tenpai: false}
  incident: {kind: false-riichi, by: B, fault: not-tenpai, found: at-win, tile: 5gz}
  expect:
    verdict: chombo
    chips: {A: 5, B: -10, C: 5}
    section: '4'
  working: 'He has to declare on a pocchi, which exposes the false riichi: chombo, and no win is scored.'

- id: an-missed-kan-at-draw
  question: B, in riichi, let a compulsory kan go and the wall runs out. What now?
  rules: anmika
  table: {deposits: 1000}
  players:
    A: {tenpai: false}
    B:
      hand: 333p678p23478s11z
      declared: [riichi]
    C: {tenpai: false}
  incident: {kind: missed-kan, by: B, tile: 3p, found: at-draw}
  expect:
    verdict: chombo
    chips: {A: 5, B: -10, C: 5}
    section: '1'
  working: Reaching the draw with the kan forgotten is a chombo.

- id: an-undisclosed-wait
  question: B wins an open riichi and it emerges that he had not shown one of his waits. What now?
  rules: anmika
  table: {deposits: 2000}
  players:
    A: {tenpai: false}
    B:
      declared: [riichi, open]
    C: {tenpai: false}
  incident: {kind: undisclosed-wait, by: B, found: at-win}
  expect:
    verdict: chombo
    chips: {A: 5, B: -10, C: 5}
    section: '3'
  working: A wait left unshown makes the win a chombo.

- id: an-open-riichi-whole-hand
  question: B shows all thirteen tiles when declaring open riichi. Is that a laid-down hand?
  rules: anmika
  table: {deposits: 2000}
  players:
    A: {}
    B:
      hand: 23467899p23478s
      declared: [riichi, open]
    C: {}
  incident: {kind: revealed-hand, by: B, call: open-riichi}
  expect: {verdict: no-penalty, section: '3'}
  working: Showing too much for an open riichi is expressly free.

- id: an-slip-into-open-riichi
  question: C, not in riichi and holding safe tiles, throws 9s into the open riichi of B. Does B win?
  rules: anmika
  table: {deposits: 2000}
  players:
    A: {}
    B:
      hand: 23467899p23478s
      declared: [riichi, open]
    C: {hand: 1144p1369s12377z}
  incident: {kind: wrong-discard, by: C, tile: 9s, drawn: 9m}
  expect:
    verdict: correct-and-continue
    points: {A: 0, B: 0, C: 0}
    chips: {A: 0, B: 0, C: 0}
    section: '3'
  working: 'No: the discard is taken back and remade, free of charge.'

- id: an-asof-false-riichi-after
  question: On 2024-04-19, B owns up to a false riichi before C discards. May he withdraw it?
  rules: anmika
  as_of: 2024-04-19
  players:
    A: {tenpai: false}
    B: {tenpai: false, points: 35000}
    C: {tenpai: false}
  incident: {kind: false-riichi, by: B, fault: not-tenpai, found: before-next-discard}
  expect:
    verdict: restricted
    points: {B: -1000}
    section: '4'
  working: From that day it can be withdrawn for 1000 points.

- id: an-missing-hand-revealed
  question: B called ron by mistake. What is the penalty?
  rules: anmika
  players:
    A: {tenpai: false}
    B: {tenpai: false, points: 35000}
    C: {tenpai: false}
  incident: {kind: false-call, by: B, call: ron}
  expect: {basis: undetermined, section: '4'}
  working: 'Needs hand_revealed: a deposit if not, a chombo if so.'

- id: an-missing-false-riichi-timing
  question: B declared riichi without being tenpai. What is the penalty?
  rules: anmika
  players:
    A: {tenpai: false}
    B: {tenpai: false, points: 35000}
    C: {tenpai: false}
  incident: {kind: false-riichi, by: B, fault: not-tenpai}
  expect: {basis: undetermined, section: '4'}
  working: 'Needs found: withdrawable before the next discard, a chombo after.'

- id: an-false-ron-standing
  question: B calls ron by mistake but keeps his hand up. What does it cost?
  rules: anmika
  incident: {kind: false-call, by: B, call: ron, hand_revealed: false}
  expect: {verdict: deposit, basis: text, points: {B: -1000}, chips: {}, section: '4'}

- id: an-revealed-hand
  question: B lays his hand down for no reason. What now?
  rules: anmika
  players: {A: {tenpai: false}, C: {tenpai: false}}
  incident: {kind: revealed-hand, by: B, call: none}
  expect: {verdict: chombo, basis: text, chips: {A: 5, B: -10, C: 5}, section: '4'}

- id: an-revealed-fever-hand
  question: B turns his hand face up after declaring fever. Is that a laid-down hand?
  rules: anmika
  table: {deposits: 1000}
  players: {B: {declared: [riichi, fever]}}
  incident: {kind: revealed-hand, by: B, call: none}
  expect: {verdict: no-penalty, section: '3'}

- id: an-wall-wrecked
  question: B knocks the wall over and it cannot be rebuilt. What now?
  rules: anmika
  players: {A: {tenpai: false}, C: {tenpai: false}}
  incident: {kind: wall-collapse, by: B, restorable: false}
  expect: {verdict: chombo, basis: text, chips: {A: 5, B: -10, C: 5}, section: '4'}

- id: an-missing-wall-restorable
  question: B knocks the wall over. Is it a chombo?
  rules: anmika
  players: {A: {tenpai: false}, C: {tenpai: false}}
  incident: {kind: wall-collapse, by: B}
  expect: {basis: undetermined, needs: [incident.restorable]}

- id: an-too-many-untimed
  question: B has an extra tile. What now?
  rules: anmika
  incident: {kind: too-many-tiles, by: B}
  expect: {verdict: correct-and-continue, basis: text, needs: []}

- id: an-too-many-at-win
  question: B calls tsumo, and turns out to have an extra tile. What now?
  rules: anmika
  players: {A: {tenpai: false}, C: {tenpai: false}}
  incident: {kind: too-many-tiles, by: B, found: at-win}
  expect: {basis: undetermined, needs: [incident.hand_revealed]}
  working: The win is false, so it is a deposit with the hand up and a chombo with it down.

- id: an-too-many-after-settlement
  question: After the next deal, B admits that he had an extra tile. What now?
  rules: anmika
  incident: {kind: too-many-tiles, by: B, found: after-next-hand-began}
  expect: {basis: none, chips: {}, section: '4'}

- id: an-extraction-of-north
  question: B, in riichi, is accused of wrongly extracting a north. Is he at fault?
  rules: anmika
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: {kind: wrong-extraction, by: B, tile: 4z, found: during-hand}
  expect: {verdict: no-penalty}

- id: an-sitter-cannot-call
  question: D, sitting out, is said to have made a false pon. Does he pay 1000?
  rules: anmika
  with: [four-players]
  incident: {kind: false-call, by: D, call: pon}
  expect: {basis: none, points: {}}

- id: an-peek-closed
  question: B, closed and not in riichi, sees the hand of C. What now?
  rules: anmika
  incident: {kind: peek, by: B, seen: hand}
  expect: {verdict: restricted, basis: text, chips: {}, section: '4'}

- id: an-peek-open
  question: B, who has a pon, sees the hand of C. What now?
  rules: anmika
  players: {B: {melds: [pon 666z]}}
  incident: {kind: peek, by: B, seen: hand}
  expect: {verdict: dead-hand, basis: text, section: '4'}

- id: an-peek-closed-kan
  question: B, whose only meld is a closed kan, sees the hand of C. Is his hand dead?
  rules: anmika
  players: {B: {melds: [closed-kan 9999p]}}
  incident: {kind: peek, by: B, seen: hand}
  expect: {verdict: restricted, basis: text}

- id: an-asof-peek-before
  question: On 2024-03-24, B sees the hand of C. What now?
  rules: anmika
  as_of: 2024-03-24
  incident: {kind: peek, by: B, seen: hand}
  expect: {basis: none, verdict_not: [restricted, dead-hand]}

- id: an-false-riichi-withdrawn
  question: B takes back a noten riichi before C has discarded. What does it cost?
  rules: anmika
  incident: {kind: false-riichi, by: B, fault: not-tenpai, found: before-next-discard}
  expect: {verdict: restricted, basis: text, points: {B: -1000}, chips: {}, section: '4'}

- id: an-false-riichi-late
  question: Three turns on, the riichi of B is found to be noten. What now?
  rules: anmika
  table: {deposits: 1000}
  players: {A: {tenpai: false}, B: {declared: [riichi]}, C: {tenpai: false}}
  incident: {kind: false-riichi, by: B, fault: not-tenpai, found: during-hand}
  expect: {verdict: chombo, basis: text, chips: {A: 5, B: -10, C: 5}, points: {B: 1000}, section: '4'}
  working: The hand is void, so his stick comes back.

- id: an-false-riichi-pocchi-untimed
  question: A blue pocchi exposes the false riichi of B. Does the timing matter?
  rules: anmika
  table: {deposits: 1000}
  players: {A: {tenpai: false}, B: {declared: [riichi]}, C: {tenpai: false}}
  incident: {kind: false-riichi, by: B, fault: not-tenpai, tile: 5bz}
  expect: {verdict: chombo, needs: []}

- id: an-false-riichi-no-draw
  question: B declared riichi with no draw left. Is it a chombo?
  rules: anmika
  table: {deposits: 1000}
  players: {A: {tenpai: false}, B: {declared: [riichi]}, C: {tenpai: false}}
  incident: {kind: false-riichi, by: B, fault: no-draw-left, found: at-draw}
  expect: {basis: none, chips: {}}

- id: an-asof-false-riichi-before
  question: On 2024-04-18, B owns up to a false riichi before C discards. May he withdraw it?
  rules: anmika
  as_of: 2024-04-18
  players: {A: {tenpai: false}, C: {tenpai: false}}
  incident: {kind: false-riichi, by: B, fault: not-tenpai, found: before-next-discard}
  expect: {verdict: chombo, chips: {A: 5, B: -10, C: 5}, points: {}}

- id: an-riichi-kan-allowed
  question: B, in riichi, makes a kan of the 3p that he drew, and his waits hold. Any penalty?
  rules: anmika
  table: {deposits: 1000}
  players: {B: {hand: 333p678p23478s11z, declared: [riichi]}}
  incident: {kind: riichi-kan, by: B, tile: 3p, drawn: 3p, found: during-hand}
  expect: {verdict: no-penalty, basis: text, section: '1'}

- id: an-riichi-kan-allowed-melded
  question: The same, with the kan already among his melds.
  rules: anmika
  table: {deposits: 1000}
  players: {B: {hand: 678p23478s11z, melds: [closed-kan 3333p], declared: [riichi]}}
  incident: {kind: riichi-kan, by: B, tile: 3p, drawn: 3p, found: at-win}
  expect: {verdict: no-penalty, basis: text, section: '1'}

- id: an-riichi-kan-changes-waits
  question: B, in riichi with 3334p, makes a kan of 3p. What follows?
  rules: anmika
  table: {deposits: 1000}
  players:
    A: {tenpai: false}
    B: {hand: 3334p234789s111z, declared: [riichi]}
    C: {tenpai: false}
  incident: {kind: riichi-kan, by: B, tile: 3p, drawn: 3p, found: during-hand}
  expect: {verdict: chombo, basis: reading, chips: {A: 5, B: -10, C: 5}, section: '1'}

- id: an-riichi-kan-undrawn
  question: B, in riichi, draws 4p and makes a kan of 1p. Does his hand matter?
  rules: anmika
  table: {deposits: 1000}
  players: {A: {tenpai: false}, B: {declared: [riichi]}, C: {tenpai: false}}
  incident: {kind: riichi-kan, by: B, tile: 1p, drawn: 4p, found: during-hand}
  expect: {verdict: chombo, basis: reading, needs: [], section: '1'}

- id: an-missed-kan-mended
  question: B, in riichi, throws his fourth 3p and notices before C discards. What now?
  rules: anmika
  table: {deposits: 1000}
  players: {B: {hand: 333p678p23478s11z, declared: [riichi]}}
  incident: {kind: missed-kan, by: B, tile: 3p, found: before-next-discard}
  expect: {verdict: correct-and-continue, basis: text, section: '1'}

- id: an-missed-kan-stands
  question: B notices two turns later that he threw a kan tile in riichi. What now?
  rules: anmika
  table: {deposits: 1000}
  players: {B: {hand: 333p678p23478s11z, declared: [riichi]}}
  incident: {kind: missed-kan, by: B, tile: 3p, found: during-hand}
  expect: {verdict: chombo-at-draw, basis: text, chips: {}, section: '1'}

- id: an-missed-kan-at-win
  question: B wins, and a kan tile is found in his river. What now?
  rules: anmika
  table: {deposits: 1000}
  players:
    A: {tenpai: false}
    B: {hand: 333p678p23478s11z, declared: [riichi]}
    C: {tenpai: false}
  incident: {kind: missed-kan, by: B, tile: 3p, found: at-win}
  expect: {verdict: chombo, basis: text, chips: {A: 5, B: -10, C: 5}, section: '1'}

- id: an-missed-kan-not-possible
  question: B, in riichi with 3334p, throws the fourth 3p. Did he miss a kan?
  rules: anmika
  table: {deposits: 1000}
  players: {B: {hand: 3334p234789s111z, declared: [riichi]}}
  incident: {kind: missed-kan, by: B, tile: 3p, found: at-draw}
  expect: {verdict: no-penalty, section: '1'}

- id: an-north-discarded
  question: B throws a north into his river. What now?
  rules: anmika
  incident: {kind: wrong-discard, by: B, tile: 4z}
  expect: {verdict: correct-and-continue, basis: reading, points: {}, section: '2'}

- id: an-slip-into-open-riichi-unseen
  question: C throws 9s, a shown wait of the open riichi of B. Are the hands needed?
  rules: anmika
  table: {deposits: 2000}
  players: {B: {declared: [riichi, open]}}
  incident: {kind: wrong-discard, by: C, tile: 9s}
  expect: {verdict: correct-and-continue, basis: text, needs: [], section: '3'}

- id: an-riichi-into-open-riichi
  question: C, in riichi, draws and throws 9s against the open riichi of B. May he take it back?
  rules: anmika
  table: {deposits: 3000}
  players: {B: {hand: 23467899p23478s, declared: [riichi, open]}, C: {declared: [riichi]}}
  incident: {kind: wrong-discard, by: C, tile: 9s, drawn: 9s}
  expect: {verdict: no-penalty, clause: [forced_into_open_riichi]}

- id: an-pushed-into-open-riichi
  question: C has only 6s and 9s left against the open riichi of B, and throws 9s. May he take it back?
  rules: anmika
  table: {deposits: 2000}
  players:
    B: {hand: 23467899p23478s, declared: [riichi, open]}
    C: {hand: 6s, melds: [pon 111z, pon 222z, pon 666z, pon 777z]}
  incident: {kind: wrong-discard, by: C, tile: 9s, drawn: 9s}
  expect: {verdict: no-penalty, clause: [forced_into_open_riichi]}

- id: an-undisclosed-wait-in-play
  question: B notices during the hand that he left a wait unshown. Is it a chombo?
  rules: anmika
  table: {deposits: 2000}
  players: {B: {hand: 23467899p23478s, declared: [riichi, open]}}
  incident: {kind: undisclosed-wait, by: B, found: during-hand}
  expect: {verdict: correct-and-continue, basis: principle, section: '3'}

- id: an-log-noten-riichi
  question: B declares riichi on a hand that is not tenpai.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B holds 19m123678p23478s
    B draws 3z
    B discards 3z riichi
  violation: {event: 7, by: B, clause: [riichi_is_false]}

- id: an-log-incomplete-tsumo
  question: B, in riichi, calls tsumo on a tile that is not his wait.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B holds 99m123678p23478s
    B draws 3z
    B discards 3z riichi
    C tsumogiri 2z
    A tsumogiri 2z
    B draws 1s
    B tsumo
  violation: {event: 11, by: B, clause: [incomplete_win]}

- id: an-log-west-extracted
  question: B extracts a west.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B draws 3z
    B extracts 3z
  violation: {event: 6, by: B, clause: [extraction_is_wrong]}

- id: anmika-false-riichi-logged-after-the-next-discard
  question: The log records a false riichi only after the next player has discarded. Can it still be withdrawn?
  log: |
    rules anmika
    hand E1 dealer A
    ...
    B discards 1p riichi
    C discards 9s
    B incident false-riichi
  rulings: [{event: 6, verdict: chombo}]
