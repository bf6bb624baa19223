# kansai-goto, ［特殊役満］. Model-labelled.

- id: kansai-goto-riichi-only-ron
  question: What is a ron with riichi and nothing else worth?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 9m9m}
  players:
    A: {points: 35000}
    B:
      hand: 123678p2344468s
      declared: [riichi]
      points: 34000
    C: {points: 35000}
  win: {by: B, tile: 7s, from: C}
  expect:
    yakuman: 1
    points: {A: 0, B: 33000, C: -32000}
    chips: {A: 0, B: 10, C: -10}
    dice:
    - {by: B}
    section: [特殊役満, その他祝儀]
  working: true yakuman 32000 +1000 deposit; 10 chips; one dice chance
- id: kansai-goto-riichi-only-before-2020-10
  question: What was a riichi-only ron worth in September 2020?
  rules: kansai-goto
  as_of: 2020-09-30
  table: {deposits: 1000, dora: 1m1m, ura: 9m9m}
  players:
    A: {points: 35000}
    B:
      hand: 123678p2344468s
      declared: [riichi]
      points: 34000
    C: {points: 35000}
  win: {by: B, tile: 7s, from: C}
  expect:
    yakuman: 0
    points: {A: 0, B: 33000, C: -32000}
    chips: {A: 0, B: 10, C: -10}
    dice: []
  working: 'counted yakuman then: 32000 +1000 deposit, 10 chips, no dice'
- id: kansai-goto-riichi-only-flower-in-ura
  question: Is it still the riichi-only yakuman when a flower is an ura indicator?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 3f9m}
  players:
    A: {points: 35000}
    B:
      hand: 123678p2344468s
      declared: [riichi]
      points: 34000
    C: {points: 35000}
  win: {by: B, tile: 7s, from: C}
  expect:
    han: 1
    yakuman: 0
    points: {A: 0, B: 3000, C: -2000}
    chips: {A: 0, B: 0, C: 0}
  working: 'no: 1 han 40 fu = 1300 -> 2000, +1000 deposit (秋 finds no red or gold)'
- id: kansai-goto-nagashi
  question: B discarded only terminals and honours. What is paid?
  rules: kansai-goto
  table: {dora: 2p2s}
  players:
    A: {tenpai: false, discards: 6p, points: 35000}
    B: {discards: 1m9m1p9p1s9s123567z9p1s9m2z7z, tenpai: false, points: 35000}
    C: {tenpai: false, discards: 6s, points: 35000}
  draw: {}
  expect:
    yakuman: 1
    points: {A: -17000, B: 26000, C: -9000}
    chips: {A: -5, B: 10, C: -5}
    dice:
    - {by: B}
    section: 特殊役満
  working: 'true yakuman as a self-draw: 8000/16000 +1000 each; 5 chips each; one dice chance'
- id: kansai-goto-nagashi-summer-north
  question: What is nagashi worth with 夏 and two norths extracted?
  rules: kansai-goto
  table: {dora: 2p2s}
  players:
    A: {tenpai: false, discards: 6p, points: 35000}
    B: {discards: 1m9m1p9p1s9s123567z9p1s9m2z7z, extracted: 夏北北, tenpai: false, points: 35000}
    C: {tenpai: false, discards: 6s, points: 35000}
  draw: {}
  expect:
    points: {A: -21000, B: 32000, C: -11000}
    chips: {A: -7, B: 14, C: -7}
    section: 特殊役満
  working: five mangan 10000/20000 +1000 each; chips 5 + 2 each
- id: kansai-goto-thirteen-han
  question: What does a self-draw of exactly 13 han pay?
  rules: kansai-goto
  table: {dora: 3p1m}
  players: {B: {hand: 1222345677889p, extracted: 北}}
  win: {by: B, tile: 9p}
  expect: {han: 13, yakuman: 0, points: {A: -17000, B: 26000, C: -9000}, chips: {A: -6, B: 12, C: -6}, dice: [], section: 特殊役満}
- id: kansai-goto-riichi-only-with-flower
  question: Is it the riichi-only yakuman with a flower extracted?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 9m9m}
  players: {B: {hand: 123678p2344468s, declared: [riichi], extracted: 秋}}
  win: {by: B, tile: 7s, from: C}
  expect: {han: 1, yakuman: 0, clause: [riichi_only_yakuman]}
- id: kansai-goto-riichi-only-with-ura
  question: Is it the riichi-only yakuman with one ura dora?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 1p9m}
  players: {B: {hand: 123678p2344468s, declared: [riichi]}}
  win: {by: B, tile: 7s, from: C}
  expect: {han: 2, yakuman: 0, chips: {B: 1, C: -1}}
- id: kansai-goto-nagashi-after-pon
  question: Does nagashi stand after the player's own pon?
  rules: kansai-goto
  table: {dora: 2p2s}
  players: {A: {tenpai: false}, B: {discards: 1m9m1p9p1s9s123567z9p1s9m2z7z, melds: [pon 333p], tenpai: false}, C: {tenpai: false}}
  draw: {}
  expect: {points: {}, chips: {}, dice: [], section: 特殊役満}
- id: kansai-goto-nagashi-in-riichi
  question: Does nagashi stand in riichi?
  rules: kansai-goto
  table: {dora: 2p2s, deposits: 1000}
  players: {A: {tenpai: false}, B: {discards: 1m9m1p9p1s9s123567z9p1s9m2z7z, declared: [riichi]}, C: {tenpai: false}}
  draw: {}
  expect: {points: {}, chips: {}, dice: [], section: 特殊役満}
- id: kansai-goto-nagashi-is-a-win
  question: Does nagashi take the honba and sticks, and move the deal?
  rules: kansai-goto
  table: {dora: 2p2s, honba: 1, deposits: 1000}
  players: {A: {declared: [riichi]}, B: {discards: 1m9m1p9p1s9s123567z9p1s9m2z7z, hand: 2345r5g67p234678s}, C: {tenpai: false}}
  draw: {}
  expect: {points: {A: -18000, B: 29000, C: -10000}, chips: {A: -5, B: 10, C: -5}, next_hand: {dealer: B, honba: 0}}
- id: kansai-goto-nagashi-before-2020-10
  question: What was nagashi worth in September 2020?
  rules: kansai-goto
  as_of: 2020-09-15
  table: {dora: 2p2s}
  players: {A: {tenpai: false}, B: {discards: 1m9m1p9p1s9s123567z9p1s9m2z7z}, C: {tenpai: false}}
  draw: {}
  expect: {yakuman: 0, points: {A: -17000, B: 26000, C: -9000}, chips: {A: -5, B: 10, C: -5}, dice: []}
- id: kansai-goto-riichi-only-or-pinfu
  question: The winning tile can be read as a single wait or as pinfu. Is it riichi-only?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 9m9m}
  players: {B: {hand: 123678p2346788s, declared: [riichi]}}
  win: {by: B, tile: 8s, from: C}
  expect: {han: 2, yakuman: 0}
- id: kansai-goto-kokushi-in-riichi
  question: Is thirteen orphans in riichi a riichi-only ron as well?
  rules: kansai-goto
  table: {deposits: 1000, dora: 2p2s, ura: 3p3s}
  players: {B: {hand: 119m19p19s123456z, declared: [riichi]}}
  win: {by: B, tile: 7z, from: C}
  expect: {yakuman: 1}
