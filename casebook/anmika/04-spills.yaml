# Anmika: spilled pocchi. Model-labelled.

- id: an-spill-1-reverse-yellow
  question: B knocks the yellow pocchi off the wall while only B is in riichi. For whom does it still work?
  rules: anmika
  table: {deposits: 1000}
  players:
    A: {}
    B:
      declared: [riichi]
    C: {}
  incident: {kind: spilled-pocchi, by: B, tile: 5yz}
  expect:
    verdict: fine
    basis: text
    chips: {A: 5, B: -10, C: 5}
    pocchi_effect: {A: kept, B: kept, C: kept}
    section: '4'
  working: 'The lone riichi player spilled a reverse pocchi: it stays live. The spiller pays 5 chips each.'

- id: an-spill-2-good-green
  question: C knocks the green pocchi off the wall while only A is in riichi. For whom does it still work?
  rules: anmika
  table: {deposits: 1000}
  players:
    A:
      declared: [riichi]
    B: {}
    C: {}
  incident: {kind: spilled-pocchi, by: C, tile: 5gz}
  expect:
    verdict: fine
    basis: text
    chips: {A: 5, B: 5, C: -10}
    pocchi_effect: {A: kept, B: lost, C: lost}
    section: '4'
  working: 'One riichi, spilled by someone else: only the player already in riichi keeps it. The spiller pays 5 chips each.'

- id: an-spill-2-good-blue
  question: A knocks the blue pocchi off the wall while only C is in riichi. For whom does it still work?
  rules: anmika
  table: {deposits: 1000}
  players:
    A: {}
    B: {}
    C:
      declared: [riichi]
  incident: {kind: spilled-pocchi, by: A, tile: 5bz}
  expect:
    verdict: fine
    basis: text
    chips: {A: -10, B: 5, C: 5}
    pocchi_effect: {A: lost, B: lost, C: kept}
    section: '4'
  working: 'One riichi, spilled by someone else: only the player already in riichi keeps it. The spiller pays 5 chips each.'

- id: an-spill-3-good-green
  question: B knocks the green pocchi off the wall while A and B are in riichi. For whom does it still work?
  rules: anmika
  table: {deposits: 2000}
  players:
    A:
      declared: [riichi]
    B:
      declared: [riichi]
    C: {}
  incident: {kind: spilled-pocchi, by: B, tile: 5gz}
  expect:
    verdict: fine
    basis: text
    chips: {A: 5, B: -10, C: 5}
    pocchi_effect: {A: kept, B: lost, C: lost}
    section: '4'
  working: 'Two riichi, one of them spilled: only the other riichi player keeps it. The spiller pays 5 chips each.'

- id: an-spill-3-good-blue
  question: C knocks the blue pocchi off the wall while B and C are in riichi. For whom does it still work?
  rules: anmika
  table: {deposits: 2000}
  players:
    A: {}
    B:
      declared: [riichi]
    C:
      declared: [riichi]
  incident: {kind: spilled-pocchi, by: C, tile: 5bz}
  expect:
    verdict: fine
    basis: text
    chips: {A: 5, B: 5, C: -10}
    pocchi_effect: {A: lost, B: kept, C: lost}
    section: '4'
  working: 'Two riichi, one of them spilled: only the other riichi player keeps it. The spiller pays 5 chips each.'

- id: an-spill-3-reverse-yellow
  question: C knocks the yellow pocchi off the wall while A and C are in riichi. For whom does it still work?
  rules: anmika
  table: {deposits: 2000}
  players:
    A:
      declared: [riichi]
    B: {}
    C:
      declared: [riichi]
  incident: {kind: spilled-pocchi, by: C, tile: 5yz}
  expect:
    verdict: fine
    basis: text
    chips: {A: 5, B: 5, C: -10}
    pocchi_effect: {A: lost, B: lost, C: kept}
    section: '4'
  working: 'Two riichi, one of them spilled a reverse: it stays live for the spiller alone. The spiller pays 5 chips each.'

- id: an-spill-4-good-green
  question: A knocks the green pocchi off the wall while B and C are in riichi. For whom does it still work?
  rules: anmika
  table: {deposits: 2000}
  players:
    A: {}
    B:
      declared: [riichi]
    C:
      declared: [riichi]
  incident: {kind: spilled-pocchi, by: A, tile: 5gz}
  expect:
    verdict: fine
    basis: text
    chips: {A: -10, B: 5, C: 5}
    pocchi_effect: {A: lost, B: kept, C: kept}
    section: '4'
  working: 'Two riichi, the third player spilled: both riichi players keep it, he does not. The spiller pays 5 chips each.'

- id: an-spill-4-good-blue
  question: B knocks the blue pocchi off the wall while A and C are in riichi. For whom does it still work?
  rules: anmika
  table: {deposits: 2000}
  players:
    A:
      declared: [riichi]
    B: {}
    C:
      declared: [riichi]
  incident: {kind: spilled-pocchi, by: B, tile: 5bz}
  expect:
    verdict: fine
    basis: text
    chips: {A: 5, B: -10, C: 5}
    pocchi_effect: {A: kept, B: lost, C: kept}
    section: '4'
  working: 'Two riichi, the third player spilled: both riichi players keep it, he does not. The spiller pays 5 chips each.'

- id: an-spill-4-reverse-yellow
  question: B knocks the yellow pocchi off the wall while A and C are in riichi. For whom does it still work?
  rules: anmika
  table: {deposits: 2000}
  players:
    A:
      declared: [riichi]
    B: {}
    C:
      declared: [riichi]
  incident: {kind: spilled-pocchi, by: B, tile: 5yz}
  expect:
    verdict: fine
    basis: text
    chips: {A: 5, B: -10, C: 5}
    pocchi_effect: {A: lost, B: kept, C: lost}
    section: '4'
  working: 'Two riichi, the third player spilled a reverse: it stays live for him alone. The spiller pays 5 chips each.'

- id: an-spill-5-reverse-yellow
  question: A knocks the yellow pocchi off the wall while all three are in riichi. For whom does it still work?
  rules: anmika
  table: {deposits: 3000}
  players:
    A:
      declared: [riichi]
    B:
      declared: [riichi]
    C:
      declared: [riichi]
  incident: {kind: spilled-pocchi, by: A, tile: 5yz}
  expect:
    verdict: fine
    basis: text
    chips: {A: -10, B: 5, C: 5}
    pocchi_effect: {A: kept, B: kept, C: kept}
    section: '4'
  working: 'All three in riichi: nothing changes. The spiller pays 5 chips each.'

- id: an-spill-5-reverse-red
  question: B knocks the red pocchi off the wall while all three are in riichi. For whom does it still work?
  rules: anmika
  table: {deposits: 3000}
  players:
    A:
      declared: [riichi]
    B:
      declared: [riichi]
    C:
      declared: [riichi]
  incident: {kind: spilled-pocchi, by: B, tile: 5rz}
  expect:
    verdict: fine
    basis: text
    chips: {A: 5, B: -10, C: 5}
    pocchi_effect: {A: kept, B: kept, C: kept}
    section: '4'
  working: 'All three in riichi: nothing changes. The spiller pays 5 chips each.'

- id: an-asof-spill-before
  question: On 2024-04-18, C spills the blue pocchi with A in riichi. Does A keep it?
  rules: anmika
  as_of: 2024-04-18
  table: {deposits: 1000}
  players:
    A:
      declared: [riichi]
    B: {}
    C: {}
  incident: {kind: spilled-pocchi, by: C, tile: 5bz}
  expect:
    pocchi_effect: {A: lost, B: lost, C: lost}
  working: The change note says a spilled pocchi used to lose its effect in every case.

- id: an-asof-spill-after
  question: On 2024-04-19, C spills the blue pocchi with A in riichi. Does A keep it?
  rules: anmika
  as_of: 2024-04-19
  table: {deposits: 1000}
  players:
    A:
      declared: [riichi]
    B: {}
    C: {}
  incident: {kind: spilled-pocchi, by: C, tile: 5bz}
  expect:
    verdict: fine
    pocchi_effect: {A: kept, B: lost, C: lost}
    chips: {A: 5, B: 5, C: -10}
    section: '4'
  working: 'The table now applies: the player already in riichi keeps it.'

- id: an-missing-pocchi-colour
  question: A, the only player in riichi, spills a pocchi. Does it still work?
  rules: anmika
  table: {deposits: 1000}
  players:
    A:
      declared: [riichi]
    B: {}
    C: {}
  incident: {kind: spilled-pocchi, by: A}
  expect: {basis: undetermined, section: '4'}
  working: 'Needs tile: a good one dies for all, a reverse one stays live.'

- id: an-principle-spill-sitter-two-riichi
  question: D, sitting out, spills the blue pocchi while B and C are in riichi. Do they keep it?
  rules: anmika
  with: [four-players]
  table: {deposits: 2000}
  players:
    A: {}
    B:
      declared: [riichi]
    C:
      declared: [riichi]
    D: {}
  incident: {kind: spilled-pocchi, by: D, tile: 5bz}
  expect:
    verdict: fine
    chips: {A: 5, B: 5, C: 5, D: -15}
    pocchi_effect: {B: kept, C: kept}
    section: '4'
  working: Neither may lose by the slip of another. D pays 5 each.

- id: an-spill-1-good-green
  question: B knocks the green pocchi off the wall while only B is in riichi. For whom does it still work?
  rules: anmika
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: {kind: spilled-pocchi, by: B, tile: 5gz}
  expect:
    verdict: fine
    basis: text
    chips: {A: 5, B: -10, C: 5}
    pocchi_effect: {A: lost, B: lost, C: lost}
    section: '4'
  working: 'The lone riichi player spills a good pocchi: it stops working for everyone.'

- id: an-spill-2-reverse-red
  question: C knocks the red pocchi off the wall while only A is in riichi. For whom does it still work?
  rules: anmika
  table: {deposits: 1000}
  players: {A: {declared: [riichi]}}
  incident: {kind: spilled-pocchi, by: C, tile: 5rz}
  expect:
    verdict: fine
    basis: text
    chips: {A: 5, B: 5, C: -10}
    pocchi_effect: {A: lost, B: lost, C: lost}
    section: '4'
  working: 'One riichi, and someone else spills a reverse pocchi: it stops working for everyone, the spiller too.'

- id: an-spill-5-good-blue
  question: C knocks the blue pocchi off the wall while all three are in riichi. For whom does it still work?
  rules: anmika
  table: {deposits: 3000}
  players: {A: {declared: [riichi]}, B: {declared: [riichi]}, C: {declared: [riichi]}}
  incident: {kind: spilled-pocchi, by: C, tile: 5bz}
  expect:
    verdict: fine
    basis: text
    chips: {A: 5, B: 5, C: -10}
    pocchi_effect: {A: kept, B: kept, C: kept}
    section: '4'
  working: 'All three are in riichi: nothing changes.'

- id: an-spill-nobody-good
  question: B spills the green pocchi before anyone is in riichi. For whom does it still work?
  rules: anmika
  incident: {kind: spilled-pocchi, by: B, tile: 5gz}
  expect:
    verdict: fine
    basis: principle
    chips: {A: 5, B: -10, C: 5}
    pocchi_effect: {A: lost, B: lost, C: lost}
    clause: [nobody_else_loses, spill_before_riichi]
  working: Anyone who kept it could declare riichi knowing where it lies.

- id: an-spill-nobody-reverse
  question: B spills the yellow pocchi before anyone is in riichi. For whom does it still work?
  rules: anmika
  incident: {kind: spilled-pocchi, by: B, tile: 5yz}
  expect: {verdict: fine, basis: principle, pocchi_effect: {A: lost, B: kept, C: lost}, section: '4'}
  working: It could be steered to A or C, and B may not free himself of it by his own slip.

- id: an-spill-sitter-reverse
  question: D, sitting out, spills the red pocchi while B is in riichi. Does it still work against B?
  rules: anmika
  with: [four-players]
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: {kind: spilled-pocchi, by: D, tile: 5rz}
  expect:
    basis: principle
    chips: {A: 5, B: 5, C: 5, D: -15}
    pocchi_effect: {A: lost, B: lost, C: lost}
    section: '4'
  working: The table was written for a spiller in the hand. All three players are innocent here.

- id: an-spill-sitter-is-paid
  question: With D sitting out, A spills the green pocchi while B is in riichi. Is D paid?
  rules: anmika
  with: [four-players]
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: {kind: spilled-pocchi, by: A, tile: 5gz}
  expect: {chips: {A: -15, B: 5, C: 5, D: 5}, pocchi_effect: {A: lost, B: kept, C: lost}, section: '4'}

- id: an-spill-colour-does-not-matter
  question: All three are in riichi and A spills a pocchi. Does its colour matter?
  rules: anmika
  table: {deposits: 3000}
  players: {A: {declared: [riichi]}, B: {declared: [riichi]}, C: {declared: [riichi]}}
  incident: {kind: spilled-pocchi, by: A}
  expect: {basis: text, needs: [], pocchi_effect: {A: kept, B: kept, C: kept}}

- id: an-spill-plain-white
  question: A, alone in riichi, spills "a white". Which was it?
  rules: anmika
  table: {deposits: 1000}
  players: {A: {declared: [riichi]}}
  incident: {kind: spilled-pocchi, by: A, tile: 5z}
  expect: {basis: undetermined, verdict: fine, needs: [incident.tile], chips: {A: -10, B: 5, C: 5}}
  working: Every white is a pocchi, so the fine is certain and only the colour is asked for.

- id: an-spill-not-a-pocchi
  question: The tile that A knocked off the wall was a 3p. Is there a fine?
  rules: anmika
  incident: {kind: spilled-pocchi, by: A, tile: 3p}
  expect: {basis: principle, verdict: correct-and-continue, chips: {}}

- id: an-asof-spill-fine-before
  question: On 2024-04-18, what does C pay for spilling the blue pocchi?
  rules: anmika
  as_of: 2024-04-18
  incident: {kind: spilled-pocchi, by: C, tile: 5bz}
  expect: {basis: none, chips: {}, pocchi_effect: {A: lost, B: lost, C: lost}, clause: [spill_fine_unrecorded]}
  working: The change note gives the old effect but not the old fine.
