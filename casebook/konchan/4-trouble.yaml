- id: ko-false-ron-voice
  question: B says ron by mistake and keeps his tiles standing. What follows?
  rules: konchan
  players:
    A: {}
    B: {points: 25000}
    C: {}
    D: {}
  incident: {kind: false-call, by: B, call: ron, hand_revealed: false}
  expect:
    verdict: dead-hand
    points: {B: -1000}
    section: '4'
  working: A withdrawn ron costs the deposit and the hand.

- id: ko-false-tsumo-revealed-dealer
  question: The dealer lays down a false tsumo at 2 honba. What is paid and who deals?
  rules: konchan
  table: {honba: 2}
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  incident: {kind: false-call, by: A, call: tsumo, hand_revealed: true}
  expect:
    verdict: chombo
    points: {A: -12000, B: 4000, C: 4000, D: 4000}
    next_hand: {dealer: A, honba: 2}
    section: '4'
  working: A dealer mangan in reverse; the hand is void, so he deals again.

- id: ko-furiten-ron-revealed
  question: B lays down a ron on 6m with 3m in his own river. What follows?
  rules: konchan
  players:
    A: {}
    B: {hand: 23445m567p23488s, discards: 3m}
    C: {}
    D: {}
  incident: {kind: false-call, by: B, call: ron, hand_revealed: true, tile: 6m}
  expect:
    verdict: chombo
    points: {A: 4000, B: -8000, C: 2000, D: 2000}
    section: '4'
  working: Ron while furiten is a chombo.

- id: ko-riichi-false-ron-at-draw
  question: B withdrew a ron while in riichi; at the draw B and C both hold ready hands. Who collects?
  rules: konchan
  table: {deposits: 2000}
  players:
    A: {tenpai: false}
    B:
      hand: 23445m567p23488s
      declared: [riichi]
      earlier:
      - {kind: false-call, call: ron, hand_revealed: false}
    C: {tenpai: true}
    D: {tenpai: false}
  draw: {}
  expect:
    points: {A: -1500, B: 1500, C: 1500, D: -1500}
    section: '4'
  working: A riichi player may still show tenpai after a withdrawn ron.

- id: ko-wrong-meld-after-discard
  question: The faulty chi of B is noticed two turns later. What follows?
  rules: konchan
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  incident: {kind: wrong-meld, by: B, call: chi, found: during-hand}
  expect: {verdict: dead-hand, section: '4'}
  working: Once he has discarded, the hand is dead from discovery.

- id: ko-too-few-tiles
  question: B skipped a draw and is a tile short. What follows?
  rules: konchan
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  incident: {kind: too-few-tiles, by: B, missed: draw, found: during-hand}
  expect: {verdict: dead-hand, section: '4'}
  working: A short hand is dead.

- id: ko-too-few-replacement
  question: B is a tile short because he forgot a replacement draw. What follows?
  rules: konchan
  players:
    A: {}
    B:
      melds: [closed-kan 1111m]
    C: {}
    D: {}
  incident: {kind: too-few-tiles, by: B, missed: replacement, found: before-next-discard}
  expect: {verdict: dead-hand, section: '4'}
  working: No exception for a forgotten kan replacement.

- id: ko-riichi-withdrawn-too-late
  question: B wants to take back a riichi that is not tenpai after C has drawn. May he?
  rules: konchan
  players:
    A: {}
    B: {tenpai: false}
    C: {}
    D: {}
  incident: {kind: false-riichi, by: B, fault: not-tenpai, found: before-next-discard}
  expect:
    verdict: chombo-at-draw
    section: ['4', '3']
  working: The next draw closed the window; the riichi stands and is a chombo if shown at a draw.

- id: ko-exposed-tile
  question: B lets a 7s from his hand be seen. What follows?
  rules: konchan
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  incident: {kind: exposed-tile, by: B, tile: 7s}
  expect: {verdict: no-penalty, section: '4'}
  working: Shown tiles are free.

- id: ko-wrong-draw
  question: B takes his draw from the wrong place in the wall. What follows?
  rules: konchan
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  incident: {kind: wrong-draw, by: B}
  expect: {verdict: correct-and-continue, section: '4'}
  working: The tile he should have drawn fills the gap; no penalty.

- id: ko-misdeal-redone
  question: The wall was broken in the wrong place and nobody has looked yet. What follows?
  rules: konchan
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  incident: {kind: misdeal, by: A, restorable: true}
  expect: {verdict: correct-and-continue, section: '4'}
  working: The tiles go back and the deal is redone; no penalty.

- id: ko-skipped-turn-claimed
  question: C draws and discards out of turn, and B objects. What follows?
  rules: konchan
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  incident: {kind: skipped-turn, by: C, claimed: true}
  expect: {verdict: correct-and-continue, section: '4'}
  working: The discard returns to the hand and the draw to the wall.

- id: ko-payment-error-late
  question: A miscounted win is noticed after the dealer has discarded in the next hand. Is it corrected?
  rules: konchan
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  incident: {kind: payment-error, by: B, found: after-next-hand-began, all_agree: true}
  expect: {verdict: no-penalty, section: '4'}
  working: Too late even by agreement; the payment stands.

- id: ko-score-overstated-last-hand
  question: Going into the last hand B announces more points than he has. What follows?
  rules: konchan
  table: {round: S4, dealer: D, last_hand: true}
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  incident: {kind: score-misreport, by: B, reported: higher}
  expect: {verdict: fine, section: '4'}
  working: He is settled one place lower.

- id: ko-score-overstated-earlier
  question: In South 2, B announces more points than he has. What follows?
  rules: konchan
  table: {round: S2, dealer: B}
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  incident: {kind: score-misreport, by: B, reported: higher}
  expect: {verdict: no-penalty, section: '4'}
  working: Only the last hand is penalised.

- id: ko-riichi-withdrawn
  question: B says riichi without meaning to and takes it back before C draws. What follows?
  rules: konchan
  players:
    A: {}
    B: {points: 25000}
    C: {}
    D: {}
  incident: {kind: false-riichi, by: B, fault: unintended, found: before-next-draw}
  expect: {verdict: no-penalty, section: '4'}
  working: Free until the next player draws or the tile is called.

- id: konchan-withdrawn-pon
  question: B calls pon and takes it back. What does it cost?
  rules: konchan
  incident: {kind: false-call, by: B, call: pon}
  expect: {verdict: deposit, basis: text, points: {B: -1000}, section: '4'}

- id: konchan-win-after-withdrawn-pon
  question: B withdrew a pon earlier. May he still win?
  rules: konchan
  players:
    B:
      hand: 345m234678p6788s
      earlier: [{kind: false-call, call: pon}]
  action: {kind: ron, by: B, tile: 5s, from: A}
  expect: {legal: true, section: '4'}

- id: konchan-withdrawn-tsumo
  question: B says tsumo and keeps his tiles standing. What follows?
  rules: konchan
  incident: {kind: false-call, by: B, call: tsumo, hand_revealed: false}
  expect: {verdict: no-penalty, points: {}, section: '4'}

- id: konchan-false-ron-unspecified
  question: B called a false ron. What follows?
  rules: konchan
  incident: {kind: false-call, by: B, call: ron}
  expect: {basis: undetermined, needs: incident.hand_revealed}

- id: konchan-wrong-meld-in-time
  question: A faulty chi is noticed before the discard. What follows?
  rules: konchan
  incident: {kind: wrong-meld, by: B, call: chi, found: before-own-discard}
  expect: {verdict: correct-and-continue, section: '4'}

- id: konchan-forbidden-kan-made
  question: B made a kan in riichi that regroups his hand, and has discarded. What follows?
  rules: konchan
  players:
    B: {hand: 33345666p78s111z, declared: [riichi]}
  incident: {kind: riichi-kan, by: B, tile: 3p, drawn: 3p, found: during-hand}
  expect: {verdict: dead-hand, basis: reading, section: '4'}

- id: konchan-furiten-ron
  question: May B ron 6m with 3m in his river?
  rules: konchan
  players:
    B: {hand: 23445m567p23488s, discards: 3m}
  action: {kind: ron, by: B, tile: 6m, from: A}
  expect: {legal: false, section: '4'}

- id: konchan-riichi-taken-back
  question: B takes back his riichi in time, and then wins. Does it count?
  rules: konchan
  log: |
    dora 3z
    ...
    B holds 23445m567p23488s
    B draws 1z
    B discards 1z riichi
    B incident false-riichi fault=unintended found=before-next-draw
    C tsumogiri 6m
    B ron
  rulings: [{event: 8, han: 2, points: {B: 2000, C: -2000}}]

- id: konchan-unintended-riichi-stands
  question: B, who is tenpai, regrets his riichi after C has drawn. What follows?
  rules: konchan
  players:
    B: {tenpai: true}
  incident: {kind: false-riichi, by: B, fault: unintended, found: before-next-discard}
  expect: {verdict: no-penalty, clause: riichi_too_late_to_withdraw}

- id: konchan-riichi-with-no-draw
  question: B declared riichi with no draw left, and play went on. What follows?
  rules: konchan
  incident: {kind: false-riichi, by: B, fault: no-draw-left, found: during-hand}
  expect: {basis: none}

- id: konchan-too-many-tiles
  question: B has a tile too many while C is in riichi. What is paid?
  rules: konchan
  table: {honba: 1, deposits: 2000}
  players:
    C: {declared: [riichi]}
  incident: {kind: too-many-tiles, by: B}
  expect:
    verdict: chombo
    basis: text
    points: {A: 4000, B: -8000, C: 3000, D: 2000}
    next_hand: {dealer: A, honba: 1}
  working: C's stick goes back; the one from an earlier hand stays.

- id: konchan-understated-points
  question: B announces too few points in the last hand. What follows?
  rules: konchan
  table: {last_hand: true}
  incident: {kind: score-misreport, by: B, reported: lower}
  expect: {verdict: fine, basis: text, section: '4'}

- id: konchan-misreport-either-way
  question: B misstates his points in the last hand. What must be known?
  rules: konchan
  table: {last_hand: true}
  incident: {kind: score-misreport, by: B}
  expect: {verdict: fine, basis: undetermined, needs: [incident.reported]}
  working: Too high drops him a place, and too low is settled as he said it.

- id: konchan-understated-settlement
  question: The leader announced 5000 too few. How is the game settled?
  rules: konchan
  table: {last_hand: true}
  players:
    A:
      points: 35000
      earlier: [{kind: score-misreport, reported: lower, shortfall: 5000}]
    B: {points: 33000}
    C: {points: 20000}
    D: {points: 12000}
  game_end: {}
  expect: {score: {A: 0, B: 23, C: -10, D: -18}}
  working: A is settled on 30000, which puts B first.

- id: konchan-overstated-settlement
  question: The leader announced too many points. How is the game settled?
  rules: konchan
  table: {last_hand: true}
  players:
    A:
      points: 35000
      earlier: [{kind: score-misreport, reported: higher}]
    B: {points: 33000}
    C: {points: 20000}
    D: {points: 12000}
  game_end: {}
  expect: {score: {A: 5, B: 23, C: -10, D: -18}}
  working: A drops to second, so B takes the 20.

- id: konchan-wall-collapse
  question: B knocks the wall over. Is it a chombo?
  rules: konchan
  incident: {kind: wall-collapse, by: B}
  expect: {verdict: correct-and-continue, section: '4'}

- id: konchan-wall-beyond-repair
  question: The wall cannot be put back. Is there a penalty?
  rules: konchan
  incident: {kind: wall-collapse, by: B, restorable: false}
  expect: {verdict: no-penalty, section: '4'}

- id: konchan-misdeal-too-late
  question: The break was wrong and all four have looked. What follows?
  rules: konchan
  incident: {kind: misdeal, by: A, restorable: false}
  expect: {verdict: correct-and-continue, section: '4'}

- id: konchan-skipped-turn-unclaimed
  question: B is skipped and says nothing. What follows?
  rules: konchan
  incident: {kind: skipped-turn, by: C, claimed: false}
  expect: {verdict: no-penalty, section: '4'}

- id: konchan-payment-error-agreed
  question: A miscount is noticed before the next hand, and all agree. Is it corrected?
  rules: konchan
  incident: {kind: payment-error, by: B, found: before-next-hand, all_agree: true}
  expect: {verdict: correct-and-continue, section: '4'}

- id: konchan-payment-error-disputed
  question: One player does not agree to the correction. Is it made?
  rules: konchan
  incident: {kind: payment-error, by: B, found: before-next-hand, all_agree: false}
  expect: {verdict: no-penalty, section: '4'}

- id: konchan-disputed-hand
  question: B withdraws a ron, C a pon, and the hand is drawn. Did the table pay rightly?
  rules: konchan
  log: logs/withdrawn-ron.log
  violation: {event: 24, section: '5'}
  violations: 1
  rulings:
  - {event: 11, verdict: dead-hand, points: {B: -1000}}
  - {event: 15, verdict: deposit, points: {C: -1000}}
  - {event: 23, points: {A: -1000, B: -1000, C: -1000, D: 3000}, next_hand: {dealer: B, honba: 1}}

- id: ko-revealed-hand-asks
  question: B has laid his hand down by mistake. What must be known?
  rules: konchan
  incident: {kind: revealed-hand, by: B}
  expect: {basis: undetermined, needs: [incident.call]}

- id: ko-two-chombos-by-one
  question: B calls ron, lays his hand down, and then does it again with tsumo. Does he pay twice?
  rules: konchan
  incident: [{kind: revealed-hand, by: B, call: ron}, {kind: revealed-hand, by: B, call: tsumo}]
  expect: {verdict: chombo, points: {A: 4000, B: -8000, C: 2000, D: 2000}}

- id: ko-accident
  question: An earthquake brings the wall down. Is anyone penalised?
  rules: konchan
  incident: {kind: wall-collapse, by: nobody, restorable: false}
  expect: {basis: reading, verdict: no-penalty, points: {}}

- id: ko-advice-on-a-peek
  question: B catches sight of the hand of C. The book is silent; what does the principle advise?
  rules: konchan
  with: [principle]
  incident: {kind: peek, by: B, seen: hand}
  expect: {basis: principle, verdict: dead-hand}
