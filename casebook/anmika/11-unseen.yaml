- id: anmika-stated-three-golds
  question: A mangan is announced with three gold fives.
  log: "rules anmika\n...\nB ron from A rank=mangan gold=3\n"
  violation: {event: 3, clause: possible_golds}
- id: anmika-unseen-summer
  question: The ura went unrecorded, and a dealer's yakuman is paid as five mangan. Could that be?
  log: |
    rules anmika
    hand E1 dealer A
    dora 1m1m
    ...
    A holds 555666777z23p99s
    A discards 3z riichi
    ...
    B discards 1p
    A ron
    paid points B -60000 A 61000
- id: anmika-unseen-pocchi
  question: Nobody recorded the tile that B drew in riichi, and he pays for his own win. Could that be?
  log: |
    rules anmika
    hand E1 dealer A
    ...
    B discards 3z riichi
    ...
    B tsumo
    paid points A 5000 B -7000 C 3000
- id: anmika-third-indicator-of-a-kan
  question: A third indicator was turned for another player's kan.
  table: {dora: 1m9m1p, kans: 1}
  players: {B: {hand: 234p567s11z99s, melds: [pon 666z]}}
  win: {by: B, tile: 9s, from: A}
  expect: {han: 2}
