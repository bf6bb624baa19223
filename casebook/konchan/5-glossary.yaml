- id: konchan-pao-tsumo-honba
  question: C is liable for big three dragons, self-drawn with two honba. Who pays?
  rules: konchan
  table: {honba: 2, dora: 3z}
  players:
    A: {}
    B:
      hand: 34p88s
      melds: [pon 555z, pon 666z, pon 777z]
    C: {}
    D: {}
  win: {by: B, tile: 2p, liable: C}
  expect:
    yakuman: 1
    points: {A: 0, B: 32600, C: -32600, D: 0}
    section: ['5', '3']
  working: 'C alone: 32000 + 600'

- id: ko-dead-hand-at-draw
  question: B withdrew a ron earlier; at the draw B and C both hold ready hands. Who collects?
  rules: konchan
  players:
    A: {tenpai: false}
    B:
      hand: 23445m567p23488s
      earlier:
      - {kind: false-call, call: ron, hand_revealed: false}
    C: {tenpai: true}
    D: {tenpai: false}
  draw: {}
  expect:
    points: {A: -1000, B: -1000, C: 3000, D: -1000}
    section: ['5', '4']
  working: A dead hand counts as not tenpai, leaving C alone.

- id: ko-passed-this-turn
  question: B let 3m go by and has not discarded since. May he ron 6m?
  rules: konchan
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 23445m567p23488s, passed: 3m}
    C: {discards: 3m}
    D: {}
  action: {kind: ron, by: B, tile: 6m, from: A}
  expect:
    legal: false
    section: ['5', '4']
  working: A passed win bars ron until his own next discard.

- id: konchan-dead-hand-cannot-win
  question: B left a faulty chi on the table. May he win?
  rules: konchan
  players:
    B:
      hand: 345m234678p6788s
      earlier: [{kind: wrong-meld, call: chi, found: during-hand}]
  action: {kind: tsumo, by: B, tile: 5s}
  expect: {legal: false, section: '5'}

- id: konchan-dead-hand-cannot-pon
  question: B withdrew a ron earlier. May he pon?
  rules: konchan
  players:
    B:
      earlier: [{kind: false-call, call: ron, hand_revealed: false}]
  action: {kind: pon, by: B, tile: 7z, from: A}
  expect: {legal: false, section: '5'}

- id: konchan-short-riichi-is-noten
  question: B, in riichi, withdrew a ron and was then found a tile short. Is he tenpai at the draw?
  rules: konchan
  players:
    A: {tenpai: false}
    B:
      declared: [riichi]
      earlier:
      - {kind: false-call, call: ron, hand_revealed: false}
      - {kind: too-few-tiles, found: during-hand}
    C: {tenpai: true}
    D: {tenpai: false}
  draw: {}
  expect: {points: {A: -1000, B: -1000, C: 3000, D: -1000}}

- id: konchan-liability-on-ron
  question: C is liable and D deals in with two honba. Who pays?
  rules: konchan
  table: {honba: 2, dora: 3z}
  players:
    B: {hand: 34p88s, melds: [pon 555z, pon 666z, pon 777z]}
  win: {by: B, tile: 2p, from: D, liable: C}
  expect: {points: {B: 32600, C: -16000, D: -16600}, section: '5'}
