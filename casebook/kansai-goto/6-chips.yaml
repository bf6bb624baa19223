# kansai-goto, ［その他祝儀］. Model-labelled.

- id: kansai-goto-sanbaiman-ron
  question: Who pays the sanbaiman chips on a ron?
  rules: kansai-goto
  table: {dora: 1m1m}
  players:
    A: {points: 35000}
    B: {hand: 1222345677889p, extracted: 北, points: 35000}
    C: {points: 35000}
  win: {by: B, tile: 9p, from: C}
  expect:
    han: 11
    points: {A: 0, B: 24000, C: -24000}
    chips: {A: -3, B: 7, C: -4}
    section: その他祝儀
  working: full flush 6, straight 2, iipeikou, pinfu, north = 11 han, 24000; 3 chips from both, north chip from the discarder
- id: kansai-goto-counted-yakuman-ron
  question: What does a 15-han ron pay?
  rules: kansai-goto
  table: {dora: 1p1m}
  players:
    A: {points: 35000}
    B: {hand: 1222345677889p, extracted: 北北, points: 35000}
    C: {points: 35000}
  win: {by: B, tile: 9p, from: C}
  expect:
    han: 15
    yakuman: 0
    points: {A: 0, B: 32000, C: -32000}
    chips: {A: 0, B: 14, C: -14}
    dice: []
    section: [その他祝儀, 特殊役満]
  working: 10 + 3 dora + 2 norths = 15 han, 32000; chips 10 + 2 over thirteen + 2 norths = 14; no dice
- id: kansai-goto-pocchi-ippatsu-example
  question: What does drawing the pocchi on the ippatsu turn pay?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 9m9m}
  players:
    A: {points: 35000}
    B:
      hand: 234678p2344468s
      declared: [riichi]
      points: 34000
    C: {points: 35000}
  win:
    by: B
    tile: 5gz
    flags: [ippatsu]
  expect:
    han: 4
    points: {A: -5000, B: 9000, C: -3000}
    chips: {A: -4, B: 8, C: -4}
    dice:
    - {by: B}
    section: その他祝儀
  working: 'taken as 7s: riichi, ippatsu, tsumo, tanyao, 30 fu = 2000/4000 +1000 each, +1000 deposit; chips 3 + 1 each; one dice chance'
- id: kansai-goto-all-stars-closed
  question: What does a closed hand with both red and both gold fives earn?
  rules: kansai-goto
  table: {dora: 1m1m}
  players:
    A: {points: 35000}
    B: {hand: 345r5g67p345r6788s, points: 35000}
    C: {points: 35000}
  win: {by: B, tile: 5gs, from: C}
  expect:
    han: 6
    points: {A: 0, B: 12000, C: -12000}
    chips: {A: 0, B: 6, C: -6}
    dice:
    - {by: B}
    section: その他祝儀
  working: pinfu + tanyao + 4 = 6 han, 12000; chips 1 + 1 + 2 + 2; one dice chance
- id: kansai-goto-four-dice-doubles
  question: A dice chance shows 3-3, then 1-4, with a player sitting out. What is paid?
  rules: kansai-goto
  with: [four-players]
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  dice:
    by: B
    source: yakuman
    rolls:
    - [3, 3]
    - [1, 4]
  expect:
    chips: {A: -11, B: 33, C: -11, D: -11}
    section: [その他祝儀, 四人回し時の特殊ルール]
  working: 6 + 5 = 11 from each of the three
- id: kansai-goto-end-over-80000-streak
  question: The winner ends on 84000 and it is a third first place running. What chips are due?
  rules: kansai-goto
  players:
    A: {points: 84000}
    B: {points: 12000}
    C: {points: 9000}
  game_end: {streak: 3}
  expect:
    chips: {A: 10, B: -5, C: -5}
    section: その他祝儀
  working: 3 for passing 80000 + (3 - 1) for the streak = 5 from each
- id: kansai-goto-end-90000-example
  question: What is the bonus for ending on 90000?
  rules: kansai-goto
  players:
    A: {points: 90000}
    B: {points: 9000}
    C: {points: 6000}
  game_end: {streak: 1}
  expect:
    chips: {A: 8, B: -4, C: -4}
    section: その他祝儀
  working: 4 from each
- id: kansai-goto-end-100000-example
  question: What is the bonus for ending on 100000?
  rules: kansai-goto
  players:
    A: {points: 100000}
    B: {points: 3000}
    C: {points: 2000}
  game_end: {streak: 1}
  expect:
    chips: {A: 10, B: -5, C: -5}
    section: その他祝儀
  working: 5 from each
- id: kansai-goto-guruguru-tomato-example
  question: After riichi a discard completes 1s 2s 1s in the river. What is paid?
  rules: kansai-goto
  table: {deposits: 1000}
  players:
    A: {}
    B:
      declared: [riichi]
      discards: 9m1z12s
    C: {}
  action: {kind: discard, by: B, tile: 1s}
  expect:
    chips: {A: -1, B: 2, C: -1}
    section: その他祝儀
  working: 'a three-tile palindrome: 3 - 2 = 1 from each'
- id: kansai-goto-guruguru-bingo-example
  question: After riichi a discard makes three 1s side by side. What is paid?
  rules: kansai-goto
  table: {deposits: 1000}
  players:
    A: {}
    B:
      declared: [riichi]
      discards: 9m1z11s
    C: {}
  action: {kind: discard, by: B, tile: 1s}
  expect:
    chips: {A: -4, B: 8, C: -4}
    section: その他祝儀
  working: palindrome 1 + bingo 3 = 4 from each
- id: kansai-goto-guruguru-fourth-example
  question: After riichi a discard makes four 1s side by side. What does that discard add?
  rules: kansai-goto
  table: {deposits: 1000}
  players:
    A: {}
    B:
      declared: [riichi]
      discards: 9m1z111s
    C: {}
  action: {kind: discard, by: B, tile: 1s}
  expect:
    chips: {A: -6, B: 12, C: -6}
    section: その他祝儀
  working: 'the book''s total of 10 less the 4 paid on the third tile: palindromes 1 + 2, bingo 3 = 6 from each'
- id: kansai-goto-dice-for-no-spring
  question: Does a draw with no 春 earn dice?
  rules: kansai-goto
  with: [four-players]
  dice: {by: D, source: no-spring-draw, rolls: [[2, 5]]}
  expect: {legal: false}
- id: kansai-goto-tenhou
  question: How many dice chances does tenhou earn?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {A: {hand: 123678p2344468s}}
  win: {by: A, tile: 7s, flags: [first-turn]}
  expect: {yakuman: 1, points: {A: 34000, B: -17000, C: -17000}, chips: {A: 10, B: -5, C: -5}, dice: [{by: A}, {by: A}], section: その他祝儀}
- id: kansai-goto-tenhou-before-2021-07
  question: How many did it earn in June 2021?
  rules: kansai-goto
  as_of: 2021-06-30
  table: {dora: 1m1m}
  players: {A: {hand: 123678p2344468s}}
  win: {by: A, tile: 7s, flags: [first-turn]}
  expect: {dice: [{by: A}]}
- id: kansai-goto-true-yakuman-no-excess
  question: Does a true yakuman earn chips for han over 13?
  rules: kansai-goto
  table: {dora: 1p1p}
  players: {B: {hand: 222444666888p9p, extracted: 北北}}
  win: {by: B, tile: 9p, from: C}
  expect: {yakuman: 1, chips: {B: 12, C: -12}}
- id: kansai-goto-all-stars-open
  question: Does an open hand with all four fives earn dice?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 345r6788s678p, melds: [pon 55r5gp]}}
  win: {by: B, tile: 5gs, from: C}
  expect: {chips: {B: 6, C: -6}, dice: [], clause: [all_star_dice]}
- id: kansai-goto-all-stars-before-2020-09
  question: What did all-star earn in August 2020?
  rules: kansai-goto
  as_of: 2020-08-31
  table: {dora: 1m1m}
  players: {B: {hand: 345r5g67p345r6788s}}
  win: {by: B, tile: 5gs, from: C}
  expect: {basis: none, dice: []}
- id: kansai-goto-four-flowers
  question: What do all four flowers earn?
  rules: kansai-goto
  table: {dora: 1m1m, wall: 9p}
  players: {B: {hand: 234678p2346788s, extracted: 春夏秋冬}}
  win: {by: B, tile: 5s, from: C}
  expect: {chips: {}, dice: [{by: B, source: four-flowers}], section: その他祝儀}
- id: kansai-goto-four-flowers-with-indicator
  question: Does a flower indicator complete four flowers?
  rules: kansai-goto
  table: {dora: 1m4f, wall: 9p}
  players: {B: {hand: 234678p2346788s, extracted: 春夏秋}}
  win: {by: B, tile: 5s, from: C}
  expect: {chips: {A: -1, B: 2, C: -1}, dice: [], clause: [four_of_a_set_dice]}
- id: kansai-goto-hundred
  question: What do four norths with four flowers earn on a ron?
  rules: kansai-goto
  table: {dora: 1m1m, wall: 9p}
  players: {B: {hand: 234678p2346788s, extracted: 春夏秋冬北北北北}}
  win: {by: B, tile: 5s, from: C}
  expect: {han: 10, chips: {A: -103, B: 210, C: -107}, dice: [{by: B}, {by: B}], section: その他祝儀}
  working: 100 from each; 夏 makes it a sanbaiman, 3 from each; four norths from the discarder
- id: kansai-goto-dice
  question: A dice chance shows 2-5. What is paid?
  rules: kansai-goto
  dice: {by: B, source: all-star, rolls: [[2, 5]]}
  expect: {chips: {A: -7, B: 14, C: -7}, section: その他祝儀}
- id: kansai-goto-dice-two-doubles
  question: A dice chance shows 1-1, 6-6 and 1-2. What is paid?
  rules: kansai-goto
  dice: {by: A, rolls: [[1, 1], [6, 6], [1, 2]]}
  expect: {chips: {A: 34, B: -17, C: -17}, clause: [doubles_add]}
- id: kansai-goto-dice-extra-roll
  question: May the dice be thrown again after 2-5?
  rules: kansai-goto
  dice: {by: B, source: yakuman, rolls: [[2, 5], [6, 4]]}
  expect: {legal: false, section: その他祝儀}
- id: kansai-goto-end-on-80000
  question: Is exactly 80000 enough for the bonus?
  rules: kansai-goto
  players: {A: {points: 80000}, B: {points: 15000}, C: {points: 10000}}
  game_end: {streak: 1}
  expect: {chips: {A: 6, B: -3, C: -3}}
- id: kansai-goto-end-over-80000-before-2020-09
  question: What did 90000 earn in August 2020?
  rules: kansai-goto
  as_of: 2020-08-31
  players: {A: {points: 90000}, B: {points: 9000}, C: {points: 6000}}
  game_end: {streak: 1}
  expect: {basis: none, score: {A: 200, B: -50, C: -150}}
- id: kansai-goto-bingo-down
  question: The thirteenth discard matches the first and seventh. What is paid?
  rules: kansai-goto
  players: {B: {declared: [riichi], discards: 1s9m1z2z3z1p1s6z7z9p9s2p}}
  action: {kind: discard, by: B, tile: 1s}
  expect: {chips: {A: -3, B: 6, C: -3}, section: その他祝儀}
- id: kansai-goto-bingo-slant-right
  question: The fifteenth discard matches the first and eighth, one of them red. What is paid?
  rules: kansai-goto
  players: {B: {declared: [riichi], discards: 5s9m1z2z3z1p6z5rs7z9p9s2p1m8p}}
  action: {kind: discard, by: B, tile: 5s}
  expect: {chips: {A: -3, B: 6, C: -3}}
- id: kansai-goto-bingo-slant-left
  question: The thirteenth discard matches the third and eighth. What is paid?
  rules: kansai-goto
  players: {B: {declared: [riichi], discards: 9m1z1s2z3z1p6z1s7z9p9s2p}}
  action: {kind: discard, by: B, tile: 1s}
  expect: {chips: {A: -3, B: 6, C: -3}}
- id: kansai-goto-bingo-across-rows
  question: Three 1s run over the end of a row. Is that bingo?
  rules: kansai-goto
  players: {B: {declared: [riichi], discards: 9m1z2z3z1s1s}}
  action: {kind: discard, by: B, tile: 1s}
  expect: {chips: {A: -1, B: 2, C: -1}}
  working: no line, but still a palindrome of three
- id: kansai-goto-guruguru-five
  question: A discard completes a palindrome of five. What is paid?
  rules: kansai-goto
  players: {B: {declared: [riichi], discards: 9m1s2z9p2z}}
  action: {kind: discard, by: B, tile: 1s}
  expect: {chips: {A: -3, B: 6, C: -3}}
- id: kansai-goto-guruguru-without-riichi
  question: Do three 1s side by side pay without riichi?
  rules: kansai-goto
  players: {B: {discards: 9m1z11s}}
  action: {kind: discard, by: B, tile: 1s}
  expect: {chips: {}, clause: [river_needs_riichi]}
