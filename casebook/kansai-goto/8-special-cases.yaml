# kansai-goto, ［その他・特殊ケース］. Model-labelled.

- id: kansai-goto-no-pao
  question: C fed the third dragon and B self-draws. Does C pay alone?
  rules: kansai-goto
  table: {dora: 1m1m}
  players:
    A: {points: 35000}
    B:
      hand: 34p88s
      melds: [pon 555z, pon 666z, pon 777z]
      points: 35000
    C: {points: 35000}
  win: {by: B, tile: 2p, liable: C}
  expect:
    yakuman: 1
    points: {A: -17000, B: 26000, C: -9000}
    chips: {A: -5, B: 10, C: -5}
    section: その他・特殊ケース
  working: 'no liability: 8000/16000 +1000 each; 5 chips each'
- id: kansai-goto-end-two-over-80000
  question: Two players pass 80000 and the third is on -66000. What chips are due?
  rules: kansai-goto
  players:
    A: {points: 87000}
    B: {points: 84000}
    C: {points: -66000}
  game_end: {streak: 1}
  expect:
    chips: {A: 10, B: 3, C: -13}
    section: [その他・特殊ケース, 基本ルール]
  working: A and B each take 3 from both others; 66000 below zero rounds to 7 chips, paid to first place
- id: kg-false-pon-at-zero
  question: B has 0 points and calls pon by mistake. What follows?
  rules: kansai-goto
  players:
    A: {points: 45000}
    B: {points: 0}
    C: {points: 60000}
  incident: {kind: false-call, by: B, call: pon}
  expect:
    chips: {B: -3, C: 3}
    section: その他・特殊ケース
  working: The deposit busts him, and the 3-chip bust prize goes to the leader, C.
- id: kg-riichi-withdrawn
  question: B says riichi without meaning to and takes it back before C draws. What follows?
  rules: kansai-goto
  players:
    A: {}
    B: {points: 25000}
    C: {}
  incident: {kind: false-riichi, by: B, fault: unintended, found: before-next-draw}
  expect: {verdict: restricted, section: その他・特殊ケース}
  working: The stick comes back, but he can now win only by way of a riichi.
- id: kg-riichi-made-without-draw
  question: B declared riichi with no draw left to him. What follows?
  rules: kansai-goto
  table: {wall_left: 1}
  players:
    A: {}
    B: {hand: 23467899p23478s}
    C: {}
  incident: {kind: false-riichi, by: B, fault: no-draw-left, found: before-next-discard}
  expect: {verdict: correct-and-continue, section: その他・特殊ケース}
  working: The stick comes back and he may win without riichi.
- id: kg-missed-kan
  question: B, in riichi, discards a tile he could have made a kan with. What follows?
  rules: kansai-goto
  table: {deposits: 1000}
  players:
    A: {}
    B:
      hand: 333p678p23478s11z
      declared: [riichi]
    C: {}
  incident: {kind: missed-kan, by: B, tile: 3p, found: during-hand}
  expect:
    verdict: no-penalty
    section: [その他・特殊ケース, 罰則系]
  working: The kan is compulsory only after looking at another hand.
- id: kg-missed-kan-peeked-in-time
  question: B looked at another hand after riichi, discards his kan tile and notices before C discards; nobody claims it. What follows?
  rules: kansai-goto
  table: {deposits: 1000}
  players:
    A: {}
    B:
      hand: 333p678p23478s11z
      declared: [riichi]
      earlier:
      - {kind: peek, seen: hand}
    C: {}
  incident: {kind: missed-kan, by: B, tile: 3p, found: before-next-discard}
  expect: {verdict: correct-and-continue, section: その他・特殊ケース}
  working: He can still make the kan until the next discard.
- id: kg-exposed-pocchi
  question: B knocks the pocchi off the wall, face up. What follows?
  rules: kansai-goto
  players:
    A: {}
    B: {}
    C: {}
  incident: {kind: spilled-pocchi, by: B, tile: 5gz}
  expect: {verdict: restricted, section: その他・特殊ケース}
  working: He may not win by drawing the pocchi he showed.
- id: kg-deal-into-open-riichi
  question: C is not in riichi and has safe tiles. May he throw 9s into the open riichi of B?
  rules: kansai-goto
  table: {wall_left: 30, deposits: 2000}
  players:
    A: {}
    B:
      hand: 23467899p23478s
      declared: [riichi, open]
    C: {hand: 1144p1369s12377z}
  action: {kind: discard, by: C, tile: 9s, drawn: 9m}
  expect: {legal: false, section: その他・特殊ケース}
  working: Only a hand made wholly of winning tiles may deal in.
- id: kg-nine-terminals
  question: May nine terminals abort the hand?
  rules: kansai-goto
  draw: {kind: nine-terminals}
  expect: {legal: false, section: その他・特殊ケース}
- id: kg-fifth-kan
  question: May a fifth kan be made?
  rules: kansai-goto
  table: {wall_left: 20}
  players: {A: {melds: [kan 1111m, kan 9999m]}, B: {hand: 333p678p23478s11z}, C: {melds: [kan 6666z, kan 7777z]}}
  action: {kind: closed-kan, by: B, tile: 3p, drawn: 3p}
  expect: {legal: false, section: その他・特殊ケース}
- id: kg-kan-on-one-tile
  question: One tile is left to draw. May B make a kan?
  rules: kansai-goto
  table: {wall_left: 1}
  players: {B: {hand: 333p678p23478s11z}}
  action: {kind: closed-kan, by: B, tile: 3p, drawn: 3p}
  expect: {legal: true, section: その他・特殊ケース, clause: [kan_on_one_tile]}
- id: kg-last-hand-drawn
  question: The last hand is drawn with the leading dealer tenpai. May he stop?
  rules: kansai-goto
  table: {round: E3, dealer: C, dealer_stops: true}
  players: {A: {tenpai: false, points: 25000}, B: {tenpai: false, points: 20000}, C: {tenpai: true, points: 60000}}
  draw: {}
  expect: {game_over: false, next_hand: {dealer: C, honba: 1}, section: その他・特殊ケース}
- id: kg-nobody-reaches-40000
  question: A non-dealer wins the last hand and nobody has 40000. Is the game over?
  rules: kansai-goto
  table: {round: E3, dealer: C, dora: 1m1m}
  players: {A: {points: 35000}, B: {hand: 234678p2346788s, points: 35000}, C: {points: 35000}}
  win: {by: B, tile: 5s, from: C}
  expect: {game_over: true, section: その他・特殊ケース}
- id: kg-kokushi-robs-closed-kan
  question: May thirteen orphans rob a closed kan?
  rules: kansai-goto
  table: {dora: 2p2s}
  players: {B: {hand: 119m19p19s123456z}}
  action: {kind: ron, by: B, tile: 7z, from: C, flags: [closed-kan]}
  expect: {legal: true, section: その他・特殊ケース}
- id: kg-others-do-not-rob-closed-kan
  question: May any other hand rob a closed kan?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 234678p2346788s}}
  action: {kind: ron, by: B, tile: 5s, from: C, flags: [closed-kan]}
  expect: {legal: false}
- id: kg-false-pon
  question: B calls pon by mistake. What follows?
  rules: kansai-goto
  players: {B: {points: 1000}}
  incident: {kind: false-call, by: B, call: pon}
  expect: {verdict: deposit, points: {B: -1000}, chips: {}, basis: text, section: その他・特殊ケース}
- id: kg-false-kan
  question: B calls kan by mistake. What follows?
  rules: kansai-goto
  incident: {kind: false-call, by: B, call: kan}
  expect: {basis: none}
- id: kg-wrong-pon
  question: B shows the wrong tiles for a pon and notices before discarding. What follows?
  rules: kansai-goto
  incident: {kind: wrong-meld, by: B, call: pon, found: before-own-discard}
  expect: {verdict: deposit, points: {B: -1000}, basis: reading}
- id: kg-exposed-tile
  question: B lets a 3p be seen. What follows?
  rules: kansai-goto
  incident: {kind: exposed-tile, by: B, tile: 3p}
  expect: {verdict: no-penalty, section: その他・特殊ケース}
- id: kg-win-on-shown-pocchi
  question: B exposed the pocchi earlier and now draws it in riichi. May he win?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 9m9m}
  players: {B: {hand: 234678p2346788s, declared: [riichi], earlier: [{kind: spilled-pocchi, tile: 5gz}]}}
  action: {kind: tsumo, by: B, tile: 5gz}
  expect: {legal: false, section: その他・特殊ケース}
- id: kg-win-on-pocchi-shown-by-another
  question: C exposed the pocchi earlier and B draws it in riichi. May he win?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 9m9m}
  players: {B: {hand: 234678p2346788s, declared: [riichi]}, C: {earlier: [{kind: spilled-pocchi, tile: 5gz}]}}
  action: {kind: tsumo, by: B, tile: 5gz}
  expect: {legal: true}
- id: kg-riichi-from-zero
  question: B has 0 points. May he declare riichi?
  rules: kansai-goto
  table: {wall_left: 30}
  players: {A: {points: 45000}, B: {hand: 23467899p23478s, points: 0}, C: {points: 60000}}
  action: {kind: riichi, by: B}
  expect: {legal: true, chips: {B: -3, C: 3}, game_over: true, section: その他・特殊ケース}
- id: kg-open-riichi-from-1000
  question: B has 1000 points and declares open riichi. What follows?
  rules: kansai-goto
  table: {wall_left: 30}
  players: {A: {points: 60000}, B: {hand: 23467899p23478s, points: 1000}, C: {points: 44000}}
  action: {kind: open-riichi, by: B}
  expect: {legal: true, chips: {A: 3, B: -3}, game_over: true, section: その他・特殊ケース}
- id: kg-riichi-from-1000
  question: B has 1000 points and declares riichi. Is he bust?
  rules: kansai-goto
  table: {wall_left: 30}
  players: {A: {points: 60000}, B: {hand: 23467899p23478s, points: 1000}, C: {points: 44000}}
  action: {kind: riichi, by: B}
  expect: {legal: true, points: {B: -1000}, chips: {}}
- id: kg-void-hand-undone
  question: B wrecks the wall after A's open riichi and C's two flowers. What goes back?
  rules: kansai-goto
  table: {honba: 2, deposits: 2000}
  players: {A: {declared: [riichi, open], river_chips: 1}, C: {extracted: 春夏}}
  incident: {kind: wall-collapse, by: B, restorable: false}
  expect: {verdict: chombo, points: {A: 2000}, chips: {A: 5, B: -7, C: 2}, next_hand: {dealer: A, honba: 2}, section: その他・特殊ケース}
  working: 5 each from B; A gives back 1 each and C 2 each
- id: kg-chombo-at-draw-before-2021-07
  question: In June 2021, a hand is drawn with a noten riichi. Does the honba go up?
  rules: kansai-goto
  as_of: 2021-06-15
  table: {deposits: 1000}
  players: {A: {tenpai: false}, B: {declared: [riichi], tenpai: false}, C: {tenpai: false}}
  draw: {}
  expect: {verdict: chombo, points: {B: 1000}, next_hand: {dealer: A, honba: 0}}
- id: kg-deliberate-chombo
  question: B stops the game on purpose. What follows?
  rules: kansai-goto
  incident: {kind: other, by: B, seen: none, restorable: false, deliberate: true}
  expect: {verdict: chombo, clause: [deliberate_chombo]}
- id: kg-forced-discard-into-open-riichi
  question: Every tile that C holds is a wait of B's open riichi. May he discard one?
  rules: kansai-goto
  table: {deposits: 2000, wall_left: 20}
  players: {B: {hand: 23467899p23478s, declared: [riichi, open]}, C: {hand: 6s, melds: [pon 111m, pon 999m, pon 111z, pon 777z]}}
  action: {kind: discard, by: C, tile: 9s, drawn: 9s}
  expect: {legal: true, section: その他・特殊ケース}
- id: kg-forced-deal-in
  question: What does that forced deal-in cost?
  rules: kansai-goto
  table: {deposits: 2000, dora: 2z2z, ura: 6z6z}
  players: {B: {hand: 23467899p23478s, declared: [riichi, open]}, C: {hand: 6s, melds: [pon 111m, pon 999m, pon 111z, pon 777z]}}
  win: {by: B, tile: 9s, from: C}
  expect: {yakuman: 0, points: {B: 34000, C: -32000}, chips: {B: 10, C: -10}, dice: [], section: その他・特殊ケース}
- id: kg-riichi-deals-into-open-riichi
  question: C, in riichi, draws a wait of B's open riichi. What does it cost?
  rules: kansai-goto
  table: {deposits: 3000, dora: 1m1m, ura: 9m9m}
  players: {B: {hand: 23467899p23478s, declared: [riichi, open]}, C: {declared: [riichi]}}
  win: {by: B, tile: 9s, from: C}
  expect: {han: 3, points: {B: 7000, C: -4000}, chips: {}, basis: reading, clause: [riichi_deals_into_open]}
- id: kg-fed-open-riichi
  question: C threw a wait of an open riichi although he had safe tiles. What follows?
  rules: kansai-goto
  table: {deposits: 2000}
  players: {B: {hand: 23467899p23478s, declared: [riichi, open]}, C: {hand: 1144p1369s12377z}}
  incident: {kind: wrong-discard, by: C, tile: 9s, drawn: 9m}
  expect: {basis: none, section: その他・特殊ケース}
- id: kg-ron-on-forbidden-discard
  question: What does B's ron on that discard earn?
  rules: kansai-goto
  table: {deposits: 2000, dora: 1m1m, ura: 6z6z}
  players: {B: {hand: 23467899p23478s, declared: [riichi, open]}, C: {hand: 1144p1369s12377z}}
  win: {by: B, tile: 9s, from: C}
  expect: {basis: none, section: その他・特殊ケース}
- id: kg-noten-riichi-withdrawn
  question: B takes back a noten riichi before C discards. What follows?
  rules: kansai-goto
  incident: {kind: false-riichi, by: B, fault: not-tenpai, found: before-next-discard}
  expect: {verdict: restricted, points: {}, section: その他・特殊ケース}
- id: kg-win-after-withdrawn-riichi
  question: B took back a riichi. May he win without declaring again?
  rules: kansai-goto
  table: {dora: 1m1m}
  players: {B: {hand: 234678p2346788s, earlier: [{kind: false-riichi, fault: unintended, found: before-next-draw}]}}
  action: {kind: ron, by: B, tile: 5s, from: C}
  expect: {legal: false, section: その他・特殊ケース}
- id: kg-win-after-second-riichi
  question: B took back a riichi and later declared again. May he win?
  rules: kansai-goto
  table: {deposits: 1000, dora: 1m1m, ura: 9m9m}
  players: {B: {hand: 234678p2346788s, declared: [riichi], earlier: [{kind: false-riichi, fault: unintended, found: before-next-draw}]}}
  win: {by: B, tile: 5s, from: C}
  expect: {legal: true, han: 3}
- id: kg-riichi-without-draw-found-late
  question: A riichi with no draw left comes to light at the draw. What follows?
  rules: kansai-goto
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: {kind: false-riichi, by: B, fault: no-draw-left, found: at-draw}
  expect: {verdict: correct-and-continue, points: {B: 1000}}
- id: kg-peek-in-riichi
  question: B, in riichi, looks at another hand. What follows?
  rules: kansai-goto
  players: {B: {declared: [riichi]}}
  incident: {kind: peek, by: B, seen: hand}
  expect: {verdict: restricted, section: その他・特殊ケース}
- id: kg-peek-without-riichi
  question: B, not in riichi, looks at another hand. What follows?
  rules: kansai-goto
  incident: {kind: peek, by: B, seen: hand}
  expect: {basis: none}
- id: kg-peek-before-2020-09
  question: What followed a look at another hand in riichi in August 2020?
  rules: kansai-goto
  as_of: 2020-08-31
  players: {B: {declared: [riichi]}}
  incident: {kind: peek, by: B, seen: hand}
  expect: {basis: none, section: その他・特殊ケース}
- id: kg-decline-kan
  question: May B, in riichi, discard a tile that would make a kan?
  rules: kansai-goto
  table: {deposits: 1000, wall_left: 30}
  players: {B: {hand: 333p678p23478s11z, declared: [riichi]}}
  action: {kind: discard, by: B, tile: 3p, drawn: 3p}
  expect: {legal: true, section: その他・特殊ケース}
- id: kg-decline-forced-kan
  question: May he, once he has looked at another hand?
  rules: kansai-goto
  table: {deposits: 1000, wall_left: 30}
  players: {B: {hand: 333p678p23478s11z, declared: [riichi], earlier: [{kind: peek, seen: hand}]}}
  action: {kind: discard, by: B, tile: 3p, drawn: 3p}
  expect: {legal: false, section: その他・特殊ケース}
- id: kg-missed-kan-peeked-late
  question: B looked at another hand, discarded his kan tile, and C has since discarded. What follows?
  rules: kansai-goto
  table: {deposits: 1000}
  players: {B: {hand: 333p678p23478s11z, declared: [riichi], earlier: [{kind: peek, seen: hand}]}}
  incident: {kind: missed-kan, by: B, tile: 3p, found: during-hand}
  expect: {verdict: chombo-at-draw, section: その他・特殊ケース}
- id: kansai-goto-dama-after-late-riichi
  question: May B win after a riichi with no draw left?
  rules: kansai-goto
  table: {wall_left: 0}
  players:
    B: {hand: 234678p2346788s, earlier: [{kind: false-riichi, fault: no-draw-left, found: before-next-discard}]}
  action: {kind: ron, by: B, tile: 5s, from: A}
  expect: {legal: true, section: その他・特殊ケース}
- id: kansai-goto-win-after-false-pon
  question: May B win after a false pon?
  rules: kansai-goto
  table: {wall_left: 20, deposits: 1000}
  players: {B: {hand: 234678p2346788s, earlier: [{kind: false-call, call: pon}]}}
  action: {kind: tsumo, by: B, tile: 5s}
  expect: {legal: true, section: その他・特殊ケース}
- id: kansai-goto-riichi-1000
  question: Is riichi on 1000 a bust?
  rules: kansai-goto
  table: {wall_left: 30}
  players: {B: {hand: 23467899p23478s, points: 1000}}
  action: {kind: riichi, by: B}
  expect: {legal: true, chips: {B: 0}, section: [その他・特殊ケース]}
