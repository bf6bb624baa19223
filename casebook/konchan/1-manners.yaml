- id: ko-ron-after-touching-draw
  question: B, in riichi, has touched his next draw and then wants to ron the last discard. May he?
  rules: konchan
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 23445m567p23488s
      declared: [riichi]
    C: {}
    D: {}
  action:
    kind: ron
    by: B
    tile: 6m
    from: A
    flags: [touched-draw]
  expect: {legal: false, section: '1'}
  working: Touching the draw ends every claim, riichi or not.

- id: konchan-early-draw
  question: B draws before A has discarded. Is that allowed?
  rules: konchan
  log: |
    hand E1 dealer A
    A draws 1m
    B draws 2m
  violation: {event: 3, by: B, section: '1', clause: no_early_draw}

- id: konchan-pon-after-touching-draw
  question: May B pon after touching his draw?
  rules: konchan
  action: {kind: pon, by: B, tile: 7z, from: A, flags: [touched-draw]}
  expect: {legal: false, section: '1'}

- id: konchan-late-call
  question: What does a late pon cost?
  rules: konchan
  incident: {kind: late-call, by: B, call: pon}
  expect: {basis: none, clause: late_call}

- id: konchan-peek-in-riichi
  question: B looks at the ura dora after his riichi. What follows?
  rules: konchan
  players:
    B: {declared: [riichi]}
  incident: {kind: peek, by: B, seen: wall}
  expect: {basis: none, section: '1', clause: no_sanction}

- id: konchan-table-talk
  question: Is there a penalty for needling?
  rules: konchan
  incident: {kind: table-talk, by: B}
  expect: {basis: none}
