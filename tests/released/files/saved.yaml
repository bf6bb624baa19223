- id: anmika-incident-1
  rules: anmika
  players:
    A:
      declared: [riichi]
  incident: {kind: spilled-pocchi, by: C, tile: 5gz}
  expect:
    basis: text
    verdict: fine
    points: {}
    chips: {A: 5, B: 5, C: -10}
    pocchi_effect: {A: kept, B: lost, C: lost}
    section: 4
    clause: [spill_fine, fine_paid, spill]

- id: anmika-incident-2
  rules: anmika
  incident: {kind: false-call, by: B, call: pon}
  expect:
    basis: text
    verdict: deposit
    points: {B: -1000}
    chips: {}
    section: 4
    clause: [false_call, deposit, false_call_price]

- id: anmika-win-1
  rules: anmika
  table: {round: E1, dealer: A, honba: 0, deposits: 1000, dora: 1m9m, ura: 2z3z}
  players:
    A:
      hand: 234567p23488s11z
      extracted: 春北
      declared: [riichi]
      points: 34000
    B: {points: 35000}
    C: {points: 35000}
  win: {by: A, tile: 8s}
  expect:
    basis: text
    legal: true
    han: 4
    fu: 30
    points: {A: 11000, B: -5000, C: -5000}
    chips: {A: 4, B: -2, C: -2}
    next_hand: {dealer: A, honba: 1}
    game_over: false
    section: 1
    clause: [sticks_to_winner, every_indicator_needed, lifted_value]

- id: anmika-incident-3
  rules: anmika
  incident: {kind: other, by: B, seen: hand, seen_by: offender, restorable: true, deliberate: false}
  expect:
    basis: principle
    verdict: restricted
    points: {}
    chips: {}
    section: 4
    clause: [by_principle, harm_by_damage, harm_by_sight]

- id: konchan-incident-1
  rules: konchan
  incident: {kind: false-call, by: B, call: pon}
  expect:
    basis: text
    verdict: deposit
    points: {B: -1000}
    chips: {}
    section: 4
    clause: [withdrawn_call, false_call_deposit]

- id: mytable-incident-1
  rules: mytable
  players:
    A:
      declared: [riichi]
  incident: {kind: spilled-pocchi, by: C, tile: 5gz}
  expect:
    basis: text
    verdict: fine
    points: {}
    chips: {A: 5, B: 5, C: -10}
    pocchi_effect: {A: kept, B: lost, C: lost}
    section: 4
    clause: [spill_fine, fine_paid, spill]
