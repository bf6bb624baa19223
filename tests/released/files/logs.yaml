- id: out-of-turn
  log: |
    rules tenhou
    hand E1 dealer A
    A draws 1m
    A discards 1m
    C draws 2m
  violation: {event: 5, by: C}
