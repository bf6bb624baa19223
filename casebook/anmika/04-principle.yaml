# Anmika: mishaps that no clause names. Model-labelled.

- id: an-principle-wall-restorable
  question: A knocks over a few wall tiles, none a pocchi, and they can be put back. Is it a chombo?
  rules: anmika
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: wall-collapse, by: A, restorable: true}
  expect:
    basis: principle
    verdict_not: [chombo, chombo-at-draw]
    section: '4'
  working: No clause sets a penalty, and chombo is reserved for a wall that cannot be rebuilt.

- id: an-principle-skipped-turn
  question: C draws out of turn and B objects at once. What now?
  rules: anmika
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: skipped-turn, by: C, claimed: true}
  expect:
    basis: principle
    verdict_not: [chombo, chombo-at-draw]
    section: '4'
  working: No clause. B must not lose his draw, so it is put right; not a chombo.

- id: an-principle-wrong-draw
  question: B draws from the wrong place in the wall. What now?
  rules: anmika
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: wrong-draw, by: B}
  expect:
    basis: principle
    verdict_not: [chombo, chombo-at-draw]
    section: '4'
  working: No clause. The others must get the tiles due to them; not a chombo.

- id: an-principle-wrong-meld
  question: Two turns later, the pon of B is seen to be three unmatched tiles. What now?
  rules: anmika
  players:
    A: {}
    B: {points: 35000}
    C: {}
  incident: {kind: wrong-meld, by: B, call: pon, found: during-hand}
  expect:
    basis: principle
    verdict_not: [chombo, chombo-at-draw]
    section: '4'
  working: The false-call clause covers the spoken word only; whatever follows falls on B alone and is short of chombo.

- id: an-principle-peek-in-riichi
  question: A, already in riichi with a closed hand, sees the hand of C. What now?
  rules: anmika
  table: {deposits: 1000}
  players:
    A:
      declared: [riichi]
    B: {}
    C: {}
  incident: {kind: peek, by: A, seen: hand}
  expect:
    basis: principle
    verdict_not: [chombo, chombo-at-draw]
    section: '4'
  working: The peek clauses cover the time before riichi and open hands only; not a chombo.

- id: an-principle-exposed-own-tile
  question: C drops one 7s face up from his own hand. What now?
  rules: anmika
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: exposed-tile, by: C, tile: 7s}
  expect:
    basis: principle
    verdict_not: [chombo, chombo-at-draw]
    section: '4'
  working: One tile is neither a laid-down hand nor a spilled pocchi; not a chombo.

- id: an-other-harmless
  question: B's sleeve jumbles his own discards, and everyone remembers the order.
  rules: anmika
  players:
    A: {tenpai: false}
    B: {tenpai: false}
    C: {tenpai: false}
  incident: {kind: other, by: B, seen: none, restorable: true, deliberate: false}
  expect:
    basis: principle
    verdict_not: [chombo, chombo-at-draw, dead-hand, restricted, fine, deposit]
    section: '4'
  working: Putting it back harms nobody, so nothing harsher is needed.

- id: an-other-put-back
  question: B nudges the dead wall out of line, and nothing is seen. What now?
  rules: anmika
  incident: {kind: other, by: B, seen: none, restorable: true, deliberate: false}
  expect: {basis: principle, verdict: correct-and-continue, clause: [nobody_else_loses, putting_back]}

- id: an-other-wall-seen
  question: B alone glimpses a wall tile while straightening it. What now?
  rules: anmika
  incident: {kind: other, by: B, seen: wall, seen_by: offender, restorable: true, deliberate: false}
  expect: {basis: principle, verdict: correct-and-continue}
  working: Showing it to everyone takes away his edge.

- id: an-other-hand-seen
  question: B, closed, sees the hand of C in a mirror. What now?
  rules: anmika
  incident: {kind: other, by: B, seen: hand, seen_by: offender, restorable: true, deliberate: false}
  expect: {basis: principle, verdict: restricted}

- id: an-other-hand-seen-open
  question: B, who has a pon, sees the hand of C in a mirror. What now?
  rules: anmika
  players: {B: {melds: [pon 666z]}}
  incident: {kind: other, by: B, seen: hand, seen_by: offender, restorable: true, deliberate: false}
  expect: {basis: principle, verdict: dead-hand}

- id: an-other-hand-seen-in-riichi
  question: B, in riichi, sees the hand of C in a mirror. What now?
  rules: anmika
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: {kind: other, by: B, seen: hand, seen_by: offender, restorable: true, deliberate: false}
  expect: {basis: principle, verdict: correct-and-continue}
  working: He has no choice left in which to use it.

- id: an-other-hand-exposed
  question: The elbow of B tips part of the hand of C face up for all to see. What now?
  rules: anmika
  incident: {kind: other, by: B, seen: hand, seen_by: everyone, restorable: true, deliberate: false}
  expect: {basis: principle, clause: [nobody_else_loses], verdict: fine, chips: {A: 5, B: -10, C: 5}}
  working: No restriction on B undoes what A now knows, so he pays, as for a spill.

- id: an-other-spied
  question: B lifts a wall tile on purpose to see it. What now?
  rules: anmika
  incident: {kind: other, by: B, seen: wall, seen_by: offender, restorable: true, deliberate: true}
  expect: {basis: principle, verdict: dead-hand, clause: [wilful_foul]}

- id: an-other-wilful-tie
  question: B jolts the wall on purpose, and it can be put back. What now?
  rules: anmika
  incident: {kind: other, by: B, seen: none, restorable: true, deliberate: true}
  expect:
    basis: principle
    needs: []
    points: {}
    chips: {}
    verdict_not: [no-penalty, correct-and-continue, deposit, fine, chombo]
  working: It cannot go unanswered. A deposit and a fine are equally mild, so the table chooses.

- id: an-other-wrecked
  question: B upsets the table and play cannot go on. What else must be known?
  rules: anmika
  players: {A: {tenpai: false}, C: {tenpai: false}}
  incident: {kind: other, by: B, restorable: false}
  expect: {basis: principle, clause: [harm_by_wreck], verdict: chombo, needs: [], chips: {A: 5, B: -10, C: 5}}

- id: an-other-missing-restorable
  question: B has disturbed the wall by accident, and nothing was seen. What now?
  rules: anmika
  players: {A: {tenpai: false}, C: {tenpai: false}}
  incident: {kind: other, by: B, seen: none, moved: wall, deliberate: false}
  expect: {basis: undetermined, needs: [incident.restorable]}

- id: an-principle-peek-wall
  question: B sees the next tile of the wall. What now?
  rules: anmika
  incident: {kind: peek, by: B, seen: wall}
  expect: {basis: principle, verdict: correct-and-continue}

- id: an-principle-sitter-peeks
  question: D, sitting out, looks at the hand of A. What now?
  rules: anmika
  with: [four-players]
  incident: {kind: peek, by: D, seen: hand}
  expect: {basis: principle, verdict: no-penalty}

- id: an-principle-wrong-meld-undone
  question: B exposes a wrong pon and notices before he discards. What now?
  rules: anmika
  incident: {kind: wrong-meld, by: B, call: pon, found: before-own-discard}
  expect: {basis: principle, verdict: deposit, points: {B: -1000}}

- id: an-principle-wrong-meld-stands
  question: The wrong pon of B is noticed two turns later. What does it cost him?
  rules: anmika
  incident: {kind: wrong-meld, by: B, call: pon, found: during-hand}
  expect: {basis: principle, verdict: dead-hand, points: {B: -1000}}

- id: an-principle-extra-tile-at-draw
  question: At the draw, B turns out to have an extra tile. Is he tenpai?
  rules: anmika
  incident: {kind: too-many-tiles, by: B, found: at-draw}
  expect: {basis: principle, verdict: dead-hand}
  working: He has no turn left on which to mend it.

- id: an-principle-misdeal
  question: The wall was broken in the wrong place and the tiles are already mixed. What now?
  rules: anmika
  incident: {kind: misdeal, by: A, restorable: false}
  expect: {basis: principle, verdict: correct-and-continue}
  working: Nobody has built anything yet, so a fresh deal puts it back.

- id: an-principle-payment-error
  question: B was paid too little, and everyone agrees. What now?
  rules: anmika
  incident: {kind: payment-error, by: A, found: before-next-hand, all_agree: true}
  expect: {basis: principle, verdict: correct-and-continue}

- id: an-principle-score-misreport
  question: B announces more points than he has. What now?
  rules: anmika
  incident: {kind: score-misreport, by: B, reported: higher}
  expect: {basis: principle, verdict: correct-and-continue}

- id: an-principle-riichi-changes-hand
  question: B, in riichi, throws a tile from his hand instead of his draw. What now?
  rules: anmika
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: {kind: wrong-discard, by: B, tile: 3p, drawn: 7z}
  expect: {basis: principle, verdict: correct-and-continue}

- id: an-principle-safe-tile
  question: C throws 2z against the open riichi of B, who waits on 6s-9s. Must he take it back?
  rules: anmika
  table: {deposits: 2000}
  players: {B: {hand: 23467899p23478s, declared: [riichi, open]}}
  incident: {kind: wrong-discard, by: C, tile: 2z}
  expect: {basis: principle, verdict: no-penalty}

- id: an-principle-late-call
  question: B calls pon after C has already drawn and discarded. What now?
  rules: anmika
  incident: {kind: late-call, by: B, call: pon}
  expect: {basis: principle, verdict: no-penalty}

- id: an-asof-principle-before
  question: On 2024-01-20, B draws from the wrong place. What now?
  rules: anmika
  as_of: 2024-01-20
  incident: {kind: wrong-draw, by: B}
  expect: {basis: none}
  working: The principle was written down on 2024-01-21.

- id: an-other-hand-shown-under-fever
  question: During A's fever, B knocks C's hand over for all to see. Is B fined?
  rules: anmika
  players:
    A: {declared: [riichi, fever]}
  incident: {kind: other, by: B, seen: hand, seen_by: everyone, restorable: true, deliberate: false}
  expect: {verdict: correct-and-continue, basis: principle, chips: {}}
  working: everyone discards what he draws, so nobody can use what was seen

- id: an-other-then-fever
  question: B, closed, saw the hand of C in a mirror. May he declare a fever?
  rules: anmika
  players:
    B:
      earlier: [{kind: other, moved: none, seen: hand, seen_by: [B], deliberate: false}]
  action: {kind: fever, by: B}
  expect: {legal: false}

- id: an-principle-laid-down
  question: If no clause named it, what would a hand laid down by mistake cost?
  rules: anmika
  without: [laid_down_hand]
  players: {A: {tenpai: false}, C: {tenpai: false}}
  incident: {kind: revealed-hand, by: B, call: none}
  expect: {basis: principle, verdict: chombo}

- id: an-other-open-riichi-seen
  question: B knocks over the hand of C, who is in an open riichi. Is B fined?
  rules: anmika
  players: {C: {declared: [riichi, open]}}
  incident: {kind: other, by: B, moved: none, seen: hand, of: C, seen_by: everyone, deliberate: false}
  expect: {basis: principle, verdict: no-penalty}

- id: an-accident-wrecks-wall
  question: An earthquake brings the wall down while A is in riichi. What now?
  rules: anmika
  table: {honba: 1, deposits: 1000}
  players: {A: {declared: [riichi]}}
  incident: {kind: wall-collapse, by: nobody, restorable: false}
  expect: {basis: principle, verdict: correct-and-continue, points: {A: 1000}, chips: {}, next_hand: {dealer: A, honba: 1}}

- id: an-accident-spills-pocchi
  question: The cat knocks the green pocchi off the wall while A is in riichi. What now?
  rules: anmika
  players: {A: {declared: [riichi]}}
  incident: {kind: spilled-pocchi, by: nobody, tile: 5gz}
  expect: {verdict: correct-and-continue, chips: {}, pocchi_effect: {A: kept, B: lost, C: lost}}

- id: an-two-chombos-by-one
  question: B lays down a false ron, and wrecks the wall as he does so. Does he pay twice?
  rules: anmika
  players: {A: {tenpai: false}, C: {tenpai: false}}
  incident: [{kind: revealed-hand, by: B, call: ron}, {kind: wall-collapse, by: B, restorable: false}]
  expect: {verdict: chombo, chips: {A: 5, B: -10, C: 5}}

- id: an-mishap-after-chombo
  question: B lays down a false ron, and C, startled, knocks over the hand of A. Does C pay too?
  rules: anmika
  players: {A: {tenpai: false}, C: {tenpai: false}}
  incident:
  - {kind: revealed-hand, by: B, call: ron}
  - {kind: other, by: C, moved: hand, of: A, restorable: false}
  expect: {verdict: chombo, needs: [], chips: {A: 5, B: -10, C: 5}}
  working: The hand was already void, so nobody lost by what C did.
