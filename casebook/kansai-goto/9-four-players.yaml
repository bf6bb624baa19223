# kansai-goto, ［四人回し時の特殊ルール］. Model-labelled.

- id: kansai-goto-four-winter-tsumo
  question: Which chips of a self-draw with a red five and 冬 does the player sitting out pay?
  rules: kansai-goto
  with: [four-players]
  table: {dora: 1m1m, wall: 8s9p}
  players:
    A: {extracted: 春, points: 35000}
    B: {hand: 234678p2346788s, extracted: 冬, points: 35000}
    C: {points: 35000}
    D: {points: 35000}
  win: {by: B, tile: 5rs}
  expect:
    han: 4
    points: {A: -4000, B: 7000, C: -3000, D: 0}
    chips: {A: -5, B: 14, C: -5, D: -4}
    section: 四人回し時の特殊ルール
  working: 冬 2 tiles x 2 = 4 from all three; the red chip from A and C only; 4 han 20 fu = 3000/4000
- id: kansai-goto-four-counted-yakuman-tsumo
  question: What does the player sitting out pay on a 15-han self-draw?
  rules: kansai-goto
  with: [four-players]
  table: {dora: 1p1m}
  players:
    A: {extracted: 春, points: 35000}
    B: {hand: 1222345677889p, extracted: 北, points: 35000}
    C: {points: 35000}
    D: {points: 35000}
  win: {by: B, tile: 9p}
  expect:
    han: 15
    points: {A: -17000, B: 26000, C: -9000, D: 0}
    chips: {A: -8, B: 21, C: -8, D: -5}
    section: 四人回し時の特殊ルール
  working: A and C pay 5 + 2 over thirteen + 1 north = 8; D pays just the 5
- id: kansai-goto-four-draw
  question: What does the player sitting out collect on a draw when 春 was extracted?
  rules: kansai-goto
  with: [four-players]
  table: {dora: 1m1m}
  players:
    A: {extracted: 春, tenpai: true, discards: 6p, points: 35000}
    B: {tenpai: true, discards: 7p, points: 35000}
    C: {tenpai: true, discards: 6s, points: 35000}
    D: {points: 35000}
  draw: {}
  expect:
    chips: {A: -2, B: -2, C: -2, D: 6}
    section: 四人回し時の特殊ルール
  working: 2 from each of the three for the draw
- id: kansai-goto-four-springless-win
  question: What does the player sitting out collect when a hand is won with no 春 seen?
  rules: kansai-goto
  with: [four-players]
  table: {dora: 1m1m}
  players: {B: {hand: 234678p2346788s}}
  win: {by: B, tile: 5s, from: C}
  expect: {chips: {A: -2, B: -2, C: -2, D: 6}, section: 四人回し時の特殊ルール}
- id: kansai-goto-four-springless-draw
  question: And when it is drawn with no 春 seen?
  rules: kansai-goto
  with: [four-players]
  table: {dora: 1m1m}
  players: {A: {tenpai: true}, B: {tenpai: true}, C: {tenpai: true}}
  draw: {}
  expect: {chips: {A: -4, B: -4, C: -4, D: 12}, dice: [], clause: [sitter_income_adds]}
- id: kansai-goto-four-spring-indicator
  question: 春 is only an indicator. Has it been seen?
  rules: kansai-goto
  with: [four-players]
  table: {dora: 1f1m}
  players: {B: {hand: 234678p2346788s}}
  win: {by: B, tile: 5s, from: C}
  expect: {chips: {A: -1, B: 3, C: -1, D: -1}}
- id: kansai-goto-four-springless-before-2020-09
  question: What did a hand with no 春 pay the player sitting out in August 2020?
  rules: kansai-goto
  with: [four-players]
  as_of: 2020-08-31
  table: {dora: 1m1m}
  players: {B: {hand: 234678p2346788s}}
  win: {by: B, tile: 5s, from: C}
  expect: {basis: none, chips: {}}
- id: kansai-goto-four-spring
  question: Does the player sitting out pay for 春?
  rules: kansai-goto
  with: [four-players]
  action: {kind: extract, by: B, tile: 春}
  expect: {chips: {A: -1, B: 3, C: -1, D: -1}, section: 四人回し時の特殊ルール}
- id: kansai-goto-four-guruguru
  question: Does he pay for bingo and guruguru?
  rules: kansai-goto
  with: [four-players]
  players: {B: {declared: [riichi], discards: 9m1z11s}}
  action: {kind: discard, by: B, tile: 1s}
  expect: {chips: {A: -4, B: 12, C: -4, D: -4}, section: 四人回し時の特殊ルール}
- id: kansai-goto-four-sanbaiman-ron
  question: Does he pay for a sanbaiman ron?
  rules: kansai-goto
  with: [four-players]
  table: {dora: 1m1m}
  players: {A: {extracted: 春}, B: {hand: 1222345677889p, extracted: 北}}
  win: {by: B, tile: 9p, from: C}
  expect: {chips: {A: -3, B: 10, C: -4, D: -3}}
- id: kansai-goto-four-yakuman-ron
  question: Does he pay for a yakuman ron with 冬?
  rules: kansai-goto
  with: [four-players]
  table: {dora: 1m1m, wall: 8s9p}
  players: {A: {extracted: 春}, B: {hand: 34p88s555z, melds: [pon 666z, pon 777z], extracted: 冬}}
  win: {by: B, tile: 2p, from: C}
  expect: {chips: {B: 12, C: -12}, clause: [sitter_exempt]}
- id: kansai-goto-four-pocchi-ippatsu
  question: What does he pay for the pocchi drawn at once?
  rules: kansai-goto
  with: [four-players]
  table: {deposits: 1000, dora: 1m1m, ura: 9m9m}
  players: {A: {extracted: 春}, B: {hand: 234678p2344468s, declared: [riichi]}}
  win: {by: B, tile: 5gz, flags: [ippatsu]}
  expect: {chips: {A: -4, B: 11, C: -4, D: -3}}
- id: kansai-goto-four-end-bonuses
  question: Does he pay the chips for 80000 and a streak?
  rules: kansai-goto
  with: [four-players]
  players: {A: {points: 85000}, B: {points: 20000}, C: {points: 20000}, D: {points: 15000}}
  game_end: {streak: 2}
  expect: {chips: {A: 18, B: -6, C: -6, D: -6}}
  working: 3 + 1 from each, and 2 each of the sinking chips
- id: kansai-goto-four-third-hand
  question: Does a four-player game end after the third hand?
  rules: kansai-goto
  with: [four-players]
  table: {round: E3, dealer: C, sitting_out: B, dora: 1f1m}
  players: {A: {hand: 234678p2346788s, points: 35000}, B: {points: 35000}, C: {points: 35000}, D: {points: 35000}}
  win: {by: A, tile: 5s, from: C}
  expect: {game_over: false, next_hand: {dealer: D, honba: 0}}
