# kansai-goto, ［罰則系］. Model-labelled.

- id: kg-false-tsumo-voice
  question: B says tsumo by mistake and keeps his tiles standing. What follows?
  rules: kansai-goto
  players:
    A: {}
    B: {points: 25000}
    C: {}
  incident: {kind: false-call, by: B, call: tsumo, hand_revealed: false}
  expect: {verdict: dead-hand, section: 罰則系}
  working: Treated like a mistaken ron.
- id: kg-false-ron-revealed
  question: B, a non-dealer, lays down a false ron at 1 honba. What is paid and who deals?
  rules: kansai-goto
  table: {honba: 1}
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: false-call, by: B, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: 5, B: -10, C: 5}
    section: 罰則系
  working: 'Immediate chombo: 5 chips each.'
- id: kg-chombo-four-players
  question: B lays down a false ron with a fourth player sitting out. Who is paid?
  rules: kansai-goto
  with: [four-players]
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  incident: {kind: false-call, by: B, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: 5, B: -15, C: 5, D: 5}
    section: 罰則系
  working: The player sitting out is expressly paid too.
- id: kg-chombo-before-2021-07
  question: In June 2021, B lays down a false ron at 1 honba. Does the hand go on?
  rules: kansai-goto
  as_of: 2021-06-15
  table: {honba: 1}
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: false-call, by: B, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: 5, B: -10, C: 5}
    next_hand: {dealer: A, honba: 1}
    section: [罰則系, その他・特殊ケース]
  working: Before the July 2021 change a chombo cost 5 each and voided the hand.
- id: kg-too-many-tiles
  question: B is found to hold one tile too many. What follows?
  rules: kansai-goto
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: too-many-tiles, by: B, found: during-hand}
  expect:
    verdict: chombo
    chips: {A: 5, B: -10, C: 5}
    section: 罰則系
  working: Chombo on discovery.
- id: kg-too-few-tiles
  question: B skipped a draw and is a tile short. What follows?
  rules: kansai-goto
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: too-few-tiles, by: B, missed: draw, found: during-hand}
  expect: {verdict: dead-hand, section: 罰則系}
  working: A short hand is dead.
- id: kg-too-few-replacement
  question: B is a tile short because he forgot a replacement draw. What follows?
  rules: kansai-goto
  players:
    A: {}
    B: {extracted: 北}
    C: {}
  incident: {kind: too-few-tiles, by: B, missed: replacement, found: before-next-discard}
  expect: {verdict: correct-and-continue, section: 罰則系}
  working: After an extraction he may make it up next turn, once the replacement tiles are counted.
- id: kg-wrong-extraction
  question: B set a west aside as a north and has since discarded. What follows?
  rules: kansai-goto
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: wrong-extraction, by: B, tile: 3z, found: during-hand}
  expect: {verdict: chombo-at-draw, section: 罰則系}
  working: With his discard complete it is a chombo if the hand is drawn.
- id: kg-discarded-north
  question: B discards a north. What follows?
  rules: kansai-goto
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: wrong-discard, by: B, tile: 4z}
  expect:
    verdict: chombo
    chips: {A: 5, B: -10, C: 5}
    section: 罰則系
  working: Listed under immediate chombo.
- id: kg-discarded-flower
  question: B discards a summer. What follows?
  rules: kansai-goto
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: wrong-discard, by: B, tile: 2f}
  expect: {verdict: correct-and-continue, section: 罰則系}
  working: No penalty; it is moved to his extracted tiles.
- id: kg-kan-made-changing-waits
  question: B, in riichi with 3334p, makes a kan of 3p. What follows?
  rules: kansai-goto
  table: {deposits: 1000}
  players:
    A: {}
    B:
      hand: 3334p234789s111z
      declared: [riichi]
    C: {}
  incident: {kind: riichi-kan, by: B, tile: 3p, drawn: 3p, found: during-hand}
  expect:
    verdict: chombo
    chips: {A: 5, B: -10, C: 5}
    section: 罰則系
  working: 'The waits drop from 2p-4p-5p to 4p: immediate chombo.'
- id: kg-wall-destroyed
  question: B wrecks the wall so that play cannot go on. What follows?
  rules: kansai-goto
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: wall-collapse, by: B, restorable: false}
  expect:
    verdict: chombo
    chips: {A: 5, B: -10, C: 5}
    section: 罰則系
  working: Making play impossible is an immediate chombo.
- id: kg-riichi-kan-33345666-3p-example
  question: B is in riichi with 33345666p and draws the last 3p. May he kan?
  rules: kansai-goto
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 33345666p78s111z
      declared: [riichi]
    C: {}
  action: {kind: closed-kan, by: B, tile: 3p, drawn: 3p}
  expect: {legal: true, section: 罰則系}
  working: The book gives this shape as allowed; the waits stay 6s-9s.
- id: kg-riichi-kan-33345666-6p-example
  question: B is in riichi with 33345666p and draws the last 6p. May he kan?
  rules: kansai-goto
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 33345666p78s111z
      declared: [riichi]
    C: {}
  action: {kind: closed-kan, by: B, tile: 6p, drawn: 6p}
  expect: {legal: true, section: 罰則系}
  working: The book gives this shape as allowed; the waits stay 6s-9s.
- id: kg-riichi-kan-nine-gates-1p-example
  question: B is in riichi with 1112234568999p and draws the last 1p. May he kan?
  rules: kansai-goto
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 1112234568999p
      declared: [riichi]
    C: {}
  action: {kind: closed-kan, by: B, tile: 1p, drawn: 1p}
  expect: {legal: true, section: 罰則系}
  working: The book gives this shape as allowed; the wait stays 7p.
- id: kg-riichi-kan-nine-gates-9p-example
  question: B is in riichi with 1112234568999p and draws the last 9p. May he kan?
  rules: kansai-goto
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 1112234568999p
      declared: [riichi]
    C: {}
  action: {kind: closed-kan, by: B, tile: 9p, drawn: 9p}
  expect: {legal: true, section: 罰則系}
  working: The book gives this shape as allowed; the wait stays 7p.
- id: kg-false-ron-unsaid
  question: B said ron by mistake. What follows?
  rules: kansai-goto
  incident: {kind: false-call, by: B, call: ron}
  expect: {basis: undetermined, needs: [incident.hand_revealed]}
- id: kg-false-ron-before-2020-09
  question: What did a spoken false ron cost in August 2020?
  rules: kansai-goto
  as_of: 2020-08-31
  incident: {kind: false-call, by: B, call: ron, hand_revealed: false}
  expect: {basis: none, section: 罰則系}
- id: kg-win-with-dead-hand
  question: B made a false ron earlier. May he win now?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 234678p2346788s, earlier: [{kind: false-call, call: ron, hand_revealed: false}]}}
  action: {kind: tsumo, by: B, tile: 5s}
  expect: {legal: false, section: 罰則系}
- id: kg-win-after-chombo
  question: B was chombo earlier in this hand. May he win now?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 234678p2346788s, earlier: [{kind: wrong-discard, tile: 4z}]}}
  action: {kind: tsumo, by: B, tile: 5s}
  expect: {legal: false, section: 罰則系}
- id: kg-too-few-after-kan
  question: B is a tile short because he forgot a kan's replacement. What follows?
  rules: kansai-goto
  players: {B: {melds: [closed-kan 1111m]}}
  incident: {kind: too-few-tiles, by: B, missed: replacement, found: during-hand}
  expect: {verdict: dead-hand, basis: reading}
- id: kg-wrong-extraction-early
  question: B sets a west aside and notices before discarding. What follows?
  rules: kansai-goto
  incident: {kind: wrong-extraction, by: B, tile: 3z, found: before-own-discard}
  expect: {verdict: correct-and-continue, basis: reading, section: 罰則系}
- id: kg-wrong-extraction-at-draw
  question: A wrongly extracted west comes to light at the draw. What follows?
  rules: kansai-goto
  incident: {kind: wrong-extraction, by: B, tile: 3z, found: at-draw}
  expect: {verdict: chombo, chips: {A: 5, B: -10, C: 5}, section: 罰則系}
- id: kg-draw-after-wrong-extraction
  question: B extracted a west earlier, and the hand is drawn. What is paid?
  rules: kansai-goto
  players: {A: {tenpai: true}, B: {tenpai: true, earlier: [{kind: wrong-extraction, tile: 3z, found: during-hand}]}, C: {tenpai: true}}
  draw: {}
  expect: {verdict: chombo, chips: {A: 5, B: -10, C: 5}, next_hand: {dealer: A, honba: 1}}
- id: kg-noten-riichi
  question: B's riichi turns out not to be tenpai, with the hand still running. What follows?
  rules: kansai-goto
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: {kind: false-riichi, by: B, fault: not-tenpai, found: during-hand}
  expect: {verdict: chombo-at-draw, chips: {}, section: 罰則系}
- id: kg-noten-riichi-at-draw
  question: B's riichi turns out at the draw not to be tenpai. What follows?
  rules: kansai-goto
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: {kind: false-riichi, by: B, fault: not-tenpai, found: at-draw}
  expect: {verdict: chombo, chips: {A: 5, B: -10, C: 5}, section: 罰則系}
- id: kg-draw-shows-noten-riichi
  question: The hand is drawn and B's riichi hand is not tenpai. What is paid?
  rules: kansai-goto
  table: {deposits: 1000}
  players: {A: {tenpai: false}, B: {hand: 23467899p23469s, declared: [riichi]}, C: {tenpai: false}}
  draw: {}
  expect: {verdict: chombo, chips: {A: 5, B: -10, C: 5}, section: 罰則系}
- id: kg-noten-riichi-at-win
  question: B claims a win and his riichi turns out not to be tenpai. What follows?
  rules: kansai-goto
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: {kind: false-riichi, by: B, fault: not-tenpai, found: at-win}
  expect: {verdict: chombo, basis: reading}
- id: kg-noten-riichi-before-2020-10
  question: What did a noten riichi cost in September 2020?
  rules: kansai-goto
  as_of: 2020-09-15
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: {kind: false-riichi, by: B, fault: not-tenpai, found: at-draw}
  expect: {basis: none, section: 罰則系}
- id: kg-okuri-kan
  question: B, in riichi, draws 4p and makes a kan of the 1p that he held. What follows?
  rules: kansai-goto
  table: {deposits: 1000}
  players: {B: {hand: 111123p23478s11z, declared: [riichi]}}
  incident: {kind: riichi-kan, by: B, tile: 1p, drawn: 4p, found: during-hand}
  expect: {verdict: chombo, chips: {A: 5, B: -10, C: 5}, section: 罰則系}
- id: kg-okuri-kan-action
  question: May B, in riichi, draw 4p and make a kan of the 1p that he held?
  rules: kansai-goto
  table: {deposits: 1000, wall_left: 30}
  players: {B: {hand: 111123p23478s11z, declared: [riichi]}}
  action: {kind: closed-kan, by: B, tile: 1p, drawn: 4p}
  expect: {legal: false, section: 罰則系}
- id: kg-fair-kan
  question: B, in riichi with 33345666p, made a kan of 3p. What follows?
  rules: kansai-goto
  table: {deposits: 1000}
  players: {B: {hand: 33345666p78s111z, declared: [riichi]}}
  incident: {kind: riichi-kan, by: B, tile: 3p, drawn: 3p, found: during-hand}
  expect: {verdict: no-penalty, section: 罰則系}
- id: kg-discard-north-action
  question: May a north be discarded?
  rules: kansai-goto
  action: {kind: discard, by: B, tile: 4z}
  expect: {legal: false, section: 罰則系}
- id: kg-discard-flower-action
  question: May a flower be discarded?
  rules: kansai-goto
  action: {kind: discard, by: B, tile: 2f}
  expect: {legal: false, section: 罰則系}
- id: kg-wall-restored
  question: B knocks the wall over, but it can be rebuilt. What follows?
  rules: kansai-goto
  incident: {kind: wall-collapse, by: B, restorable: true}
  expect: {basis: none}
- id: kg-wrong-draw
  question: B draws from the wrong place. What follows?
  rules: kansai-goto
  incident: {kind: wrong-draw, by: B}
  expect: {basis: none}
- id: kg-late-call
  question: B calls pon long after the discard. What follows?
  rules: kansai-goto
  incident: {kind: late-call, by: B, call: pon}
  expect: {basis: none}
- id: kansai-goto-win-after-extraction
  question: May B win after a wrong extraction?
  rules: kansai-goto
  table: {wall_left: 20}
  players: {B: {hand: 234678p2346788s, earlier: [{kind: wrong-extraction, tile: 3z, found: during-hand}]}}
  action: {kind: tsumo, by: B, tile: 5s}
  expect: {legal: true, section: 罰則系}
- id: kansai-goto-win-after-short
  question: May a short hand that was made up win?
  rules: kansai-goto
  table: {wall_left: 20}
  players:
    B: {hand: 234678p2346788s, extracted: 北, earlier: [{kind: too-few-tiles, missed: replacement, found: before-next-discard}]}
  action: {kind: tsumo, by: B, tile: 5s}
  expect: {legal: true, section: 罰則系}
- id: kansai-goto-extra-tile-after-the-hand
  question: B is found to have held an extra tile after the next hand began. What follows?
  rules: kansai-goto
  incident: {kind: too-many-tiles, by: B, found: after-next-hand-began}
  expect: {basis: none, section: 罰則系}
- id: kansai-goto-short-hand-after-the-hand
  question: B is found to have been a tile short once the hand is settled. What follows?
  rules: kansai-goto
  incident: {kind: too-few-tiles, by: B, missed: draw, found: before-next-hand}
  expect: {basis: none, section: 罰則系}
