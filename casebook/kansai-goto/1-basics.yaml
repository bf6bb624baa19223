# kansai-goto, ［基本ルール］. Model-labelled.

- id: kansai-goto-ippatsu-ura-north-chips
  question: What do ippatsu, one ura and one north bring on a self-draw?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 1s9m}
  players:
    A: {points: 35000}
    B:
      hand: 123678p2346788s
      extracted: 北
      declared: [riichi]
      points: 34000
    C: {points: 35000}
  win:
    by: B
    tile: 5s
    flags: [ippatsu]
  expect:
    han: 6
    points: {A: -7000, B: 12000, C: -4000}
    chips: {A: -3, B: 6, C: -3}
    section: 基本ルール
  working: 'riichi, ippatsu, tsumo, pinfu, ura, north = 6 han: 3000/6000 +1000 each, +1000 deposit; 3 chips each'
- id: kansai-goto-four-norths
  question: What are all four norths worth?
  rules: kansai-goto
  table: {dora: 1m1m}
  players:
    A: {points: 35000}
    B: {hand: 234678p2346788s, extracted: 北北北北, points: 35000}
    C: {points: 35000}
  win: {by: B, tile: 5s, from: C}
  expect:
    han: 10
    points: {A: 0, B: 16000, C: -16000}
    chips: {A: 0, B: 4, C: -4}
    dice:
    - {by: B}
    section: 基本ルール
  working: pinfu + tanyao + 8 = 10 han, 16000; still one chip a north = 4; one dice chance
- id: kansai-goto-north-in-all-honours
  question: May north be used in an all-honours hand that is not four winds?
  rules: kansai-goto
  table: {dora: 1m1m}
  players:
    A: {points: 35000}
    B:
      hand: 444z666z1z
      melds: [pon 777z, pon 333z]
      points: 35000
    C: {points: 35000}
  win: {by: B, tile: 1z, from: C}
  expect: {legal: false, section: 基本ルール}
  working: north stays in the hand only for thirteen orphans or four winds, so this is no win
- id: kansai-goto-summer-mangan-example
  question: What does 夏 do to a mangan?
  rules: kansai-goto
  table: {dora: 7s1p}
  players:
    A: {points: 35000}
    B: {hand: 234678p2346788s, extracted: 夏, points: 35000}
    C: {points: 35000}
  win: {by: B, tile: 5s, from: C}
  expect:
    han: 5
    points: {A: 0, B: 12000, C: -12000}
    chips: {A: 0, B: 0, C: 0}
    section: 基本ルール
  working: pinfu + tanyao + 3 dora = 5 han mangan, lifted to haneman 12000
- id: kansai-goto-summer-yakuman-example
  question: What does 夏 do to a yakuman?
  rules: kansai-goto
  table: {dora: 1m1m}
  players:
    A: {points: 30000}
    B:
      hand: 34p88s555z
      melds: [pon 666z, pon 777z]
      extracted: 夏
      points: 30000
    C: {points: 45000}
  win: {by: B, tile: 2p, from: C}
  expect:
    yakuman: 1
    points: {A: 0, B: 40000, C: -40000}
    chips: {A: 0, B: 10, C: -10}
    dice:
    - {by: B}
    section: 基本ルール
  working: big three dragons lifted to five mangan = 40000; 10 chips; one dice chance
- id: kansai-goto-autumn-red-gold
  question: What are a red and a gold five worth with 秋?
  rules: kansai-goto
  table: {dora: 1m1m}
  players:
    A: {points: 35000}
    B: {hand: 345r678p2346788s, extracted: 秋, points: 35000}
    C: {points: 35000}
  win: {by: B, tile: 5gs, from: C}
  expect:
    han: 6
    points: {A: 0, B: 12000, C: -12000}
    chips: {A: 0, B: 3, C: -3}
    section: 基本ルール
  working: pinfu + tanyao + 2 + 2 = 6 han, 12000; chips stay 1 + 2
- id: kansai-goto-winter-closed-ron
  question: What does 冬 pay a closed hand without riichi?
  rules: kansai-goto
  table: {dora: 1m1m, wall: 8s2p9p3p}
  players:
    A: {points: 35000}
    B: {hand: 234678p2346788s, extracted: 冬, points: 35000}
    C: {points: 35000}
  win: {by: B, tile: 5s, from: C}
  expect:
    han: 2
    points: {A: 0, B: 2000, C: -2000}
    chips: {A: 0, B: 6, C: -6}
    section: 基本ルール
  working: '8s matches 2 tiles, 2p matches 1, 9p misses and ends it: 3 x 2 = 6 chips from the discarder'
- id: kansai-goto-spring-on-indicator
  question: The winner extracted 秋 and 春 is a dora indicator. Who pays what on a ron?
  rules: kansai-goto
  table: {dora: 1f1m}
  players:
    A: {points: 35000}
    B: {hand: 234678p2346788s, extracted: 秋, points: 35000}
    C: {points: 35000}
  win: {by: B, tile: 5s, from: C}
  expect:
    han: 2
    points: {A: 0, B: 2000, C: -2000}
    chips: {A: -2, B: 4, C: -2}
    section: 基本ルール
  working: '春 takes effect at the win with two flowers: 2 chips from each opponent'
- id: kansai-goto-bust-chips
  question: A ron takes C from 4000 to below zero. Who gets the bust chips?
  rules: kansai-goto
  table: {dora: 1p6p}
  players:
    A: {points: 66000}
    B: {hand: 234678p2344468s, points: 35000}
    C: {points: 4000}
  win: {by: B, tile: 7s, from: C}
  expect:
    points: {A: 0, B: 6000, C: -6000}
    chips: {A: 0, B: 3, C: -3}
    section: 基本ルール
  working: '5200 -> 6000 leaves C on -2000: 3 chips to the winner, not to the leader'
- id: kansai-goto-draw-dealer-noten
  question: Does a noten dealer lose the deal?
  rules: kansai-goto
  table: {honba: 1}
  players:
    A: {tenpai: false, discards: 6p, points: 35000}
    B: {tenpai: true, discards: 7p, points: 35000}
    C: {tenpai: false, discards: 6s, points: 35000}
  draw: {}
  expect:
    next_hand: {dealer: A, honba: 2}
    section: 基本ルール
  working: the deal stays; honba 1 -> 2
- id: kansai-goto-end-two-yakitori
  question: Only the leader won a hand. What is paid?
  rules: kansai-goto
  players:
    A: {points: 60000}
    B: {points: 30000}
    C: {points: 15000}
  game_end:
    streak: 1
    yakitori: [B, C]
  expect:
    chips: {A: 4, B: -2, C: -2}
    section: 基本ルール
  working: 2 chips from each to first place
- id: kansai-goto-spring-after-summer-example
  question: 夏 is already out and the player now extracts 春. What is paid?
  rules: kansai-goto
  players:
    A: {}
    B: {extracted: 夏}
    C: {}
  action: {kind: extract, by: B, tile: 春}
  expect:
    chips: {A: -2, B: 4, C: -2}
    section: 基本ルール
  working: 'two flowers: 2 from each'
- id: kansai-goto-summer-after-spring-example
  question: 春 is already out and the player now extracts 夏. What more is paid?
  rules: kansai-goto
  players:
    A: {}
    B: {extracted: 春}
    C: {}
  action: {kind: extract, by: B, tile: 夏}
  expect:
    chips: {A: -1, B: 2, C: -1}
    section: 基本ルール
  working: 'one more flower: 1 from each'
- id: kg-undisclosed-wait
  question: B wins an open riichi having left one wait unshown. What follows?
  rules: kansai-goto
  table: {deposits: 2000}
  players:
    A: {}
    B:
      declared: [riichi, open]
    C: {}
  incident: {kind: undisclosed-wait, by: B, found: at-win}
  expect:
    verdict: chombo
    chips: {A: 5, B: -10, C: 5}
    section: 基本ルール
  working: An unshown wait is a chombo.
- id: kg-chi
  question: May B chi the 9s that A discards?
  rules: kansai-goto
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 12467899p23478s}
    C: {}
  action: {kind: chi, by: B, tile: 9s, from: A}
  expect: {legal: false, section: 基本ルール}
  working: This game has no chi.
- id: kg-furiten-riichi
  question: B has 6s in his river and waits on 6s-9s. May he declare riichi?
  rules: kansai-goto
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 23467899p23478s, points: 25000, discards: 6s}
    C: {}
  action: {kind: riichi, by: B}
  expect: {legal: true, section: 基本ルール}
  working: Furiten riichi is allowed.
- id: kg-north-in-all-honours
  question: B draws a second north to finish all honours, without four winds. May he win?
  rules: kansai-goto
  table: {wall_left: 30}
  players:
    A: {}
    B:
      hand: 1112224z
      melds: [pon 666z, pon 777z]
    C: {}
  action: {kind: tsumo, by: B, tile: 4z}
  expect: {legal: false, section: 基本ルール}
  working: North stays in the hand only for thirteen orphans or four winds.
- id: kansai-goto-double-ron-honba
  question: Two players ron one tile at 2 honba. Who takes the honba and the stick?
  rules: kansai-goto
  table: {honba: 2, deposits: 1000, dora: 1m1m}
  players: {B: {hand: 234678p2346788s}, C: {hand: 22234678p34678s}}
  win: [{by: C, tile: 5s, from: A}, {by: B, tile: 5s, from: A}]
  expect: {points: {A: -12000, B: 7000, C: 6000}, section: 基本ルール, clause: [sticks_on_double_ron]}
  working: 2000 and 4000 for the honba to each; the stick to B, first in turn from A
- id: kansai-goto-double-ron-before-2021-07
  question: Who took the honba of a double ron in June 2021?
  rules: kansai-goto
  as_of: 2021-06-30
  table: {honba: 2, dora: 1m1m}
  players: {B: {hand: 234678p2346788s}, C: {hand: 22234678p34678s}}
  win: [{by: C, tile: 5s, from: A}, {by: B, tile: 5s, from: A}]
  expect: {basis: none}
- id: kansai-goto-honba-tsumo
  question: What do 2 honba add to a self-draw?
  rules: kansai-goto
  table: {honba: 2, dora: 1m1m}
  players: {B: {hand: 234678p2346788s}}
  win: {by: B, tile: 5s}
  expect: {han: 3, points: {A: -5000, B: 9000, C: -4000}, next_hand: {dealer: B, honba: 0}, section: 基本ルール, clause: [bust_not_checked]}
  working: 700/1300 -> 1000/2000, +1000 each, +2000 each for the honba
- id: kansai-goto-open-tanyao
  question: Is an open tanyao a win?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 678p2346788s, melds: [pon 222p]}}
  win: {by: B, tile: 5s, from: C}
  expect: {legal: true, han: 1, points: {B: 1000, C: -1000}, clause: [ari_ari]}
- id: kansai-goto-north-is-no-yaku
  question: Is an extracted north enough for an open hand to win?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 678p2346788s, melds: [pon 111p], extracted: 北}}
  win: {by: B, tile: 5s, from: C}
  expect: {legal: false}
- id: kansai-goto-north-under-west
  question: What is a north worth when west is an indicator?
  rules: kansai-goto
  table: {dora: 3z1m}
  players: {B: {hand: 234678p2346788s, extracted: 北}}
  win: {by: B, tile: 5s, from: C}
  expect: {han: 4, chips: {B: 1, C: -1}, clause: [who_pays_chips]}
- id: kansai-goto-north-in-four-winds
  question: May north be used in all honours when the hand is four winds too?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 33344z77z, melds: [pon 111z, pon 222z]}}
  win: {by: B, tile: 7z, from: C}
  expect: {legal: true, yakuman: 2, points: {B: 64000, C: -64000}, chips: {B: 20, C: -20}, dice: [{by: B}, {by: B}], clause: [chips_for_each_yakuman]}
- id: kansai-goto-north-as-pair
  question: May north be the pair of an ordinary hand?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 234678p234s666z4z}}
  win: {by: B, tile: 4z}
  expect: {legal: false, section: 基本ルール}
- id: kansai-goto-extract-west
  question: May a west be extracted?
  rules: kansai-goto
  action: {kind: extract, by: B, tile: 3z}
  expect: {legal: false, section: 基本ルール}
- id: kansai-goto-extract-north
  question: May a north be extracted, and is anything paid at once?
  rules: kansai-goto
  players: {B: {extracted: 春}}
  action: {kind: extract, by: B, tile: 4z}
  expect: {legal: true, chips: {}, section: 基本ルール, clause: [extracted_tiles]}
- id: kansai-goto-extract-on-last-tile
  question: The last tile of the wall is a flower. May it be extracted?
  rules: kansai-goto
  table: {wall_left: 0}
  action: {kind: extract, by: B, tile: 夏, drawn: 夏}
  expect: {legal: true}
- id: kansai-goto-ron-on-extracted-north
  question: May thirteen orphans ron a north that is being extracted?
  rules: kansai-goto
  table: {dora: 2p2s}
  players: {B: {hand: 119m19p19s123567z}}
  action: {kind: ron, by: B, tile: 4z, from: C, flags: [extraction]}
  expect: {basis: none}
- id: kansai-goto-spring-alone
  question: 春 is the first flower extracted. What is paid?
  rules: kansai-goto
  action: {kind: extract, by: B, tile: 春}
  expect: {chips: {A: -1, B: 2, C: -1}, section: 基本ルール}
- id: kansai-goto-spring-third-flower
  question: 春 and 夏 are out and the player extracts 秋. What more is paid?
  rules: kansai-goto
  players: {B: {extracted: 春夏}}
  action: {kind: extract, by: B, tile: 秋}
  expect: {chips: {A: -1, B: 2, C: -1}, basis: reading}
- id: kansai-goto-spring-not-paid-again
  question: Is 春 paid again at the win?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 234678p2346788s, extracted: 春秋}}
  win: {by: B, tile: 5s, from: C}
  expect: {chips: {}}
- id: kansai-goto-spring-then-indicator-flower
  question: The winner holds 春, and 秋 is an indicator. What is paid?
  rules: kansai-goto
  table: {dora: 3f1m}
  players: {B: {hand: 234678p2346788s, extracted: 春}}
  win: {by: B, tile: 5rs, from: C}
  expect: {han: 4, chips: {A: -1, B: 3, C: -2}, clause: [indicator_flower_timing]}
  working: one more flower, 1 from each; the red five is 2 han and 1 chip
- id: kansai-goto-spring-before-2020-09
  question: What did 春 pay in August 2020?
  rules: kansai-goto
  as_of: 2020-08-31
  action: {kind: extract, by: B, tile: 春}
  expect: {basis: none, chips: {}}
- id: kansai-goto-ura-flower-without-riichi
  question: Does a 夏 under the indicators act for a hand without riichi?
  rules: kansai-goto
  table: {dora: 1m1m, ura: 2f9m}
  players: {B: {hand: 234678p2346788s}}
  win: {by: B, tile: 5s, from: C}
  expect: {points: {B: 2000, C: -2000}}
- id: kansai-goto-summer-low-hand
  question: What does 夏 do to 2 han 30 fu?
  rules: kansai-goto
  table: {dora: 2f1m}
  players: {B: {hand: 234678p2346788s}}
  win: {by: B, tile: 5s, from: C}
  expect: {han: 2, points: {B: 4000, C: -4000}, section: 基本ルール}
- id: kansai-goto-summer-three-han
  question: What does 夏 do to 3 han 40 fu?
  rules: kansai-goto
  table: {dora: 1p6p}
  players: {B: {hand: 234678p2344468s, extracted: 夏}}
  win: {by: B, tile: 7s, from: C}
  expect: {han: 3, points: {B: 8000, C: -8000}}
- id: kansai-goto-summer-four-han-thirty
  question: What does 夏 do to 4 han 30 fu, which already pays 8000?
  rules: kansai-goto
  table: {dora: 7s1m}
  players: {B: {hand: 234678p2346788s, extracted: 夏}}
  win: {by: B, tile: 5s, from: C}
  expect: {han: 4, points: {B: 12000, C: -12000}, basis: reading}
- id: kansai-goto-summer-four-han-twenty
  question: What does 夏 do to a self-draw of 4 han 20 fu?
  rules: kansai-goto
  table: {dora: 7s1m}
  players: {B: {hand: 123678p2346788s, extracted: 夏}}
  win: {by: B, tile: 5s}
  expect: {han: 4, points: {A: -5000, B: 8000, C: -3000}}
- id: kansai-goto-summer-baiman
  question: Does a baiman lifted by 夏 earn the sanbaiman chips?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 1222345677889p, extracted: 夏}}
  win: {by: B, tile: 9p, from: C}
  expect: {han: 10, points: {B: 24000, C: -24000}, chips: {A: -3, B: 6, C: -3}, clause: [summer_chips]}
- id: kansai-goto-summer-sanbaiman
  question: What does a sanbaiman lifted by 夏 earn?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 1222345677889p, extracted: 夏北}}
  win: {by: B, tile: 9p, from: C}
  expect: {han: 11, yakuman: 0, points: {B: 32000, C: -32000}, chips: {B: 11, C: -11}, dice: []}
- id: kansai-goto-summer-counted-yakuman
  question: What does 夏 do to 15 han?
  rules: kansai-goto
  table: {dora: 1p1m}
  players: {B: {hand: 1222345677889p, extracted: 夏北北}}
  win: {by: B, tile: 9p, from: C}
  expect: {han: 15, points: {B: 40000, C: -40000}, chips: {B: 14, C: -14}, dice: []}
- id: kansai-goto-five-mangan-summary
  question: What does a non-dealer's ron given only as five mangan pay?
  rules: kansai-goto
  win: {by: B, from: C, rank: fivefold}
  expect: {points: {B: 40000, C: -40000}, chips: {B: 10, C: -10}, dice: [{by: B}]}
- id: kansai-goto-winter-open
  question: What does 冬 pay an open self-draw, with a north and a flower turned?
  rules: kansai-goto
  table: {dora: 1m1m, wall: 2p4z1f9p8s}
  players: {B: {hand: 678p2346788s, melds: [pon 222p], extracted: 冬秋北}}
  win: {by: B, tile: 5s}
  expect: {chips: {A: -7, B: 14, C: -7}, section: 基本ルール, clause: [winter_flowers]}
  working: three 2p, one north and two flowers at 1 each, and the north's own chip; 9p ends the run
- id: kansai-goto-winter-indicator
  question: 冬 is an indicator and a flower is turned. Does the indicator match?
  rules: kansai-goto
  table: {dora: 4f1m, wall: 3f9p}
  players: {B: {hand: 234678p2346788s}}
  win: {by: B, tile: 5s, from: C}
  expect: {chips: {B: 2, C: -2}}
- id: kansai-goto-winter-wall-not-given
  question: What does 冬 pay if nobody says what was turned?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 234678p2346788s, extracted: 冬}}
  win: {by: B, tile: 5s, from: C}
  expect: {basis: undetermined, needs: [table.wall], points: {B: 2000, C: -2000}}
- id: kansai-goto-winter-pocchi-turned
  question: Is a pocchi turned by 冬 wild?
  rules: kansai-goto
  table: {dora: 1m1m, wall: 5gz8s}
  players: {B: {hand: 234678p2346788s, extracted: 冬}}
  win: {by: B, tile: 5s, from: C}
  expect: {chips: {}}
- id: kansai-goto-winter-before-2020-09
  question: What did 冬 pay in August 2020?
  rules: kansai-goto
  as_of: 2020-08-31
  table: {dora: 1m1m, wall: 8s9p}
  players: {B: {hand: 234678p2346788s, extracted: 冬}}
  win: {by: B, tile: 5s, from: C}
  expect: {basis: none, points: {B: 2000, C: -2000}}
- id: kansai-goto-open-riichi-tsumo
  question: What is an open riichi worth?
  rules: kansai-goto
  table: {deposits: 2000, dora: 1m1m, ura: 9m9m}
  players: {B: {hand: 123678p2344468s, declared: [riichi, open]}}
  win: {by: B, tile: 7s}
  expect: {han: 3, points: {A: -3000, B: 7000, C: -2000}, section: 基本ルール, clause: [open_riichi_han]}
- id: kansai-goto-open-riichi-stick
  question: What does an open riichi cost, in furiten?
  rules: kansai-goto
  table: {wall_left: 30}
  players: {B: {hand: 23467899p23478s, points: 25000, discards: 6s}}
  action: {kind: open-riichi, by: B}
  expect: {legal: true, points: {B: -2000}, section: 基本ルール, clause: [furiten_riichi]}
- id: kansai-goto-riichi-without-draw
  question: May riichi be declared with two tiles left?
  rules: kansai-goto
  table: {wall_left: 2}
  players: {B: {hand: 23467899p23478s, points: 25000}}
  action: {kind: riichi, by: B}
  expect: {legal: false, section: 基本ルール}
- id: kansai-goto-tsumo-after-passing
  question: B passed a winning tile in riichi. May he still win by self-draw?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 9m9m}
  players: {B: {hand: 23467899p23478s, declared: [riichi], passed: 6s}}
  action: {kind: tsumo, by: B, tile: 9s}
  expect: {legal: true, section: 基本ルール, clause: [passing_in_riichi]}
- id: kansai-goto-ron-after-passing
  question: B passed a winning tile in riichi. May he ron?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 9m9m}
  players: {B: {hand: 23467899p23478s, declared: [riichi], passed: 6s}}
  action: {kind: ron, by: B, tile: 9s, from: C}
  expect: {legal: false}
- id: kansai-goto-pocchi-best-tile
  question: Which wait does the pocchi take?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 9m9m}
  players: {B: {hand: 23467899p23478s, declared: [riichi]}}
  win: {by: B, tile: 5gz}
  expect: {legal: true, han: 3, chips: {}, dice: [], section: 基本ルール}
- id: kansai-goto-pocchi-takes-ura
  question: The pocchi can be 6s or 9s, and 9s is ura dora. Which is it?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 8s9m}
  players: {B: {hand: 23467899p23478s, declared: [riichi]}}
  win: {by: B, tile: 5gz}
  expect: {han: 4, chips: {A: -1, B: 2, C: -1}}
- id: kansai-goto-pocchi-without-riichi
  question: Is the pocchi wild without riichi?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 234678p2346788s}}
  win: {by: B, tile: 5gz}
  expect: {legal: false, clause: [pocchi_wild]}
- id: kansai-goto-pocchi-ron
  question: Is a discarded pocchi wild?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 9m9m}
  players: {B: {hand: 234678p2346788s, declared: [riichi]}}
  win: {by: B, tile: 5gz, from: C}
  expect: {legal: false}
- id: kansai-goto-pocchi-discarded
  question: B, in riichi, discards the pocchi by mistake. What follows?
  rules: kansai-goto
  players: {B: {declared: [riichi]}}
  incident: {kind: wrong-discard, by: B, tile: 5gz}
  expect: {verdict: dead-hand, basis: reading, section: 基本ルール}
- id: kansai-goto-win-after-pocchi-discarded
  question: B discarded the pocchi in riichi. May he win later?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 9m9m}
  players: {B: {hand: 234678p2346788s, declared: [riichi], earlier: [{kind: wrong-discard, tile: 5gz}]}}
  action: {kind: tsumo, by: B, tile: 5s}
  expect: {legal: false, section: 基本ルール}
- id: kansai-goto-table-talk
  question: B needles and bluffs. What follows?
  rules: kansai-goto
  incident: {kind: table-talk, by: B}
  expect: {verdict: no-penalty, section: 基本ルール}
- id: kansai-goto-open-riichi-whole-hand
  question: B shows his whole hand in an open riichi. What follows?
  rules: kansai-goto
  incident: {kind: revealed-hand, by: B, call: open-riichi}
  expect: {verdict: no-penalty, section: 基本ルール}
- id: kansai-goto-hand-laid-down
  question: B lays his hand down without claiming anything. What follows?
  rules: kansai-goto
  incident: {kind: revealed-hand, by: B, call: none}
  expect: {basis: none}
- id: kansai-goto-noten-payment
  question: What do those not tenpai pay?
  rules: kansai-goto
  players: {A: {tenpai: true}, B: {tenpai: false}, C: {tenpai: false}}
  draw: {}
  expect: {basis: none, points: {}, next_hand: {dealer: A, honba: 1}}
- id: kansai-goto-noten-dealer-before-2020-09
  question: Did a noten dealer stay in August 2020?
  rules: kansai-goto
  as_of: 2020-08-31
  players: {A: {tenpai: false}, B: {tenpai: false}, C: {tenpai: false}}
  draw: {}
  expect: {basis: none}
- id: kansai-goto-last-dealer-stops
  question: The last dealer wins in third place and stops. Is the game over?
  rules: kansai-goto
  table: {round: E3, dealer: C, dora: 1m1m, dealer_stops: true}
  players: {A: {points: 50000}, B: {points: 45000}, C: {hand: 234678p2346788s, points: 10000}}
  win: {by: C, tile: 5s, from: A}
  expect: {game_over: true, section: 基本ルール}
- id: kansai-goto-last-dealer-goes-on
  question: The last dealer wins in first place and wants to go on. May he?
  rules: kansai-goto
  table: {round: E3, dealer: C, dora: 1m1m, dealer_stops: false}
  players: {A: {points: 25000}, B: {points: 20000}, C: {hand: 234678p2346788s, points: 60000}}
  win: {by: C, tile: 5s, from: A}
  expect: {game_over: false, next_hand: {dealer: C, honba: 1}}
- id: kansai-goto-last-dealer-second-in-double-ron
  question: The last dealer is the farther winner of a double ron. May he go on?
  rules: kansai-goto
  table: {round: E3, dealer: C, dora: 1m1m, dealer_stops: false}
  players: {A: {points: 35000}, B: {hand: 234678p2346788s, points: 35000}, C: {hand: 22234678p34678s, points: 35000}}
  win: [{by: C, tile: 5s, from: A}, {by: B, tile: 5s, from: A}]
  expect: {game_over: true}
- id: kansai-goto-last-dealer-first-in-double-ron
  question: The last dealer is the nearer winner of a double ron. May he go on?
  rules: kansai-goto
  table: {round: E3, dealer: C, dora: 1m1m, dealer_stops: false}
  players: {A: {hand: 234678p2346788s, points: 35000}, B: {points: 35000}, C: {hand: 22234678p34678s, points: 35000}}
  win: [{by: A, tile: 5s, from: B}, {by: C, tile: 5s, from: B}]
  expect: {game_over: false, next_hand: {dealer: C, honba: 1}}
- id: kansai-goto-zero-plays-on
  question: A ron leaves C on exactly 0. Is he bust?
  rules: kansai-goto
  table: {dora: 1p6p}
  players: {A: {points: 64000}, B: {hand: 234678p2344468s, points: 35000}, C: {points: 6000}}
  win: {by: B, tile: 7s, from: C}
  expect: {chips: {}, game_over: false}
- id: kansai-goto-two-bust
  question: A self-draw busts both opponents. What is paid?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {A: {points: 1000}, B: {hand: 234678p2346788s, points: 103000}, C: {points: 1000}}
  win: {by: B, tile: 5s}
  expect: {chips: {A: -3, B: 6, C: -3}, game_over: true}
- id: kansai-goto-one-yakitori
  question: Only C won no hand. What is paid?
  rules: kansai-goto
  players: {A: {points: 50000}, B: {points: 35000}, C: {points: 20000}}
  game_end: {streak: 1, yakitori: [C]}
  expect: {chips: {A: 2, B: 2, C: -4}, section: 基本ルール}
- id: kansai-goto-below-zero-rounds-down
  question: C ends on -4000. What is paid for it?
  rules: kansai-goto
  players: {A: {points: 70000}, B: {points: 39000}, C: {points: -4000}}
  game_end: {streak: 1}
  expect: {chips: {}}
- id: kansai-goto-below-zero-rounds-up
  question: C ends on -15000. What is paid for it?
  rules: kansai-goto
  players: {A: {points: 50000}, B: {points: 70000}, C: {points: -15000}}
  game_end: {streak: 1}
  expect: {chips: {B: 2, C: -2}, section: 基本ルール}
- id: kansai-goto-pocchi-in-river
  question: B is in riichi and the pocchi lies in his river. May he win?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 9m9m}
  players: {B: {hand: 234678p2346788s, declared: [riichi], discards: 1p5gz9m}}
  action: {kind: tsumo, by: B, tile: 5s}
  expect: {basis: undetermined, needs: [players.B.pocchi_after_riichi]}
- id: kansai-goto-riichi-holding-north
  question: May B declare riichi on a single wait on north?
  rules: kansai-goto
  table: {wall_left: 30}
  players: {B: {hand: 234678p234678s4z, points: 35000}}
  action: {kind: riichi, by: B}
  expect: {legal: false, section: 基本ルール}
- id: kansai-goto-pocchi-last-in-river
  question: B is in riichi and his last discard was the pocchi. May he win?
  rules: kansai-goto
  table: {wall_left: 20, deposits: 1000}
  players: {B: {hand: 234678p2346788s, declared: [riichi], discards: 1m9m5gz}}
  action: {kind: tsumo, by: B, tile: 5s}
  expect: {legal: false, section: 基本ルール}
- id: kansai-goto-pocchi-riichi-tile
  question: B declared riichi with the pocchi and wins at once. May he?
  rules: kansai-goto
  table: {wall_left: 20, deposits: 1000}
  players: {B: {hand: 234678p2346788s, declared: [riichi], discards: 1m9m5gz}}
  action: {kind: tsumo, by: B, tile: 5s, flags: [ippatsu]}
  expect: {legal: true}
- id: kansai-goto-pocchi-before-riichi
  question: The pocchi is the last tile of B's river, but the table says it went before his riichi. May he win?
  rules: kansai-goto
  table: {deposits: 1000}
  players: {B: {hand: 234678p2346788s, declared: [riichi], discards: 1m5gz, pocchi_after_riichi: false}}
  action: {kind: tsumo, by: B, tile: 5s}
  expect: {legal: true, section: 基本ルール}
- id: kansai-goto-bust-by-noten
  question: The table plays a noten payment, and it takes C below zero. Who gets the bust chips?
  rules: kansai-goto
  table: {noten_agreed: 2000}
  players:
    A: {tenpai: true, discards: 6p, points: 70000}
    B: {tenpai: false, discards: 7p, points: 35000}
    C: {tenpai: false, discards: 6s, points: 0}
  draw: {}
  expect: {basis: none, points: {A: 2000, B: -1000, C: -1000}, game_over: true, clause: [bust_to_winner], section: 基本ルール}
