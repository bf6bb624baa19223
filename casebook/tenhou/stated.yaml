# What cannot be true. A log shows it as a violation; a situation with the same facts is refused.
- id: stated-no-han
  question: A win is announced with 0 han.
  log: "rules tenhou\n...\nB ron from A han=0 fu=30\n"
  violation: {event: 3, clause: some_han}
- id: stated-odd-fu
  question: A win is announced with 33 fu.
  log: "rules tenhou\n...\nB ron from A han=2 fu=33\n"
  violation: {event: 3, clause: possible_fu}
- id: stated-nine-reds
  question: A mangan is announced with nine red fives.
  log: "rules tenhou\n...\nB ron from A rank=mangan red=9\n"
  violation: {event: 3, clause: possible_counts}
- id: stated-rank-against-han
  question: Three han are announced as a baiman.
  log: "rules tenhou\n...\nB ron from A rank=baiman han=3 fu=30\n"
  violation: {event: 3, clause: rank_by_han}
- id: stated-too-few-han
  question: One han is announced with two dora.
  log: "rules tenhou\n...\nB ron from A han=1 fu=30 dora=2\n"
  violation: {event: 3, clause: han_cover_the_count}
- id: stated-ippatsu
  question: Ippatsu is announced with no riichi.
  log: "rules tenhou\n...\nB ron from A ippatsu rank=mangan\n"
  violation: {event: 3, clause: ippatsu_needs_riichi}
- id: stated-ura
  question: Ura dora are counted in three han with no riichi.
  log: "rules tenhou\n...\nB ron from A han=3 fu=30 ura=1\n"
  violation: {event: 3, clause: ura_need_riichi}
- id: stated-tenpai
  question: A hand that is not ready is marked tenpai.
  log: "rules tenhou\n...\nB holds 147m147p147s1234z\nB has tenpai=yes\n"
  violation: {event: 4, clause: tenpai_as_stated}
- id: stated-hundreds
  question: The final points are written in hundreds.
  log: "rules tenhou\npoints A 400 B 300 C 200 D 100\n...\nend\n"
  violation: {event: 4, clause: points_as_stated}
- id: stated-miscount
  question: The final points are 1000 short.
  rules: tenhou
  players: {A: {points: 40000}, B: {points: 30000}, C: {points: 20000}, D: {points: 9000}}
  game_end: {}
  expect: {clause: points_miscounted}
- id: stated-open-riichi
  question: A hand in riichi is announced as open.
  log: "rules tenhou\n...\nB riichi\n...\nB ron from A rank=mangan concealed=no\n"
  violation: {event: 5, clause: riichi_as_stated}
