# Anmika: what a chombo costs. Model-labelled.

- id: an-chombo-non-dealer
  question: C lays down a false tsumo in East 2, 1 honba. What is paid and who deals?
  rules: anmika
  table: {round: E2, dealer: B, honba: 1}
  players:
    A: {tenpai: false}
    B: {tenpai: false}
    C: {tenpai: false}
  incident: {kind: false-call, by: C, call: tsumo, hand_revealed: true}
  expect:
    verdict: chombo
    basis: text
    chips: {A: 5, B: 5, C: -10}
    points: {A: 0, B: 0, C: 0}
    dice:
    - {by: C, per_hit: 70, reversed: true, shuba: true}
    next_hand: {dealer: B, honba: 1}
    section: '4'
  working: Same price as for the dealer; the hand is replayed with the same dealer and honba.

- id: an-chombo-last-hand-dealer
  question: The dealer of the last hand commits a chombo at 3 honba. Does that end the game?
  rules: anmika
  table: {round: E3, dealer: C, honba: 3, last_hand: true}
  players:
    A: {tenpai: false}
    B: {tenpai: false}
    C: {tenpai: false}
  incident: {kind: false-call, by: C, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: 5, B: 5, C: -10}
    next_hand: {dealer: C, honba: 3}
    section: '4'
  working: In the last hand the offending dealer keeps the deal; the honba stays as it was.

- id: an-chombo-four-players
  question: With a fourth player sitting out, B commits a chombo. Who is paid?
  rules: anmika
  with: [four-players]
  players:
    A: {tenpai: false}
    B: {tenpai: false}
    C: {tenpai: false}
    D: {}
  incident: {kind: false-call, by: B, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: 5, B: -15, C: 5, D: 5}
    next_hand: {dealer: A, honba: 0}
    section: '4'
  working: '5 chips to everybody, taken to include D: 15 in all.'

- id: an-chombo-seven-pairs-example
  question: A commits a chombo while B is in riichi on 111m445566p5588s and the last 1m is in a river. What does B get?
  rules: anmika
  table: {dora: 9m9m, ura: 1z2z, deposits: 1000}
  players:
    A: {tenpai: false}
    B:
      hand: 111m445566p5588s
      declared: [riichi]
    C: {tenpai: false, discards: 1m}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: -22, B: 17, C: 5}
    section: '4'
  working: 'On 1m: riichi 1 + seven pairs 2 + four-of-a-kind 4 + dora 8 = 15 han, 10 chips for a yakuman ron + 2 over 13 = 12. Gold 5s gives 9
    han and 4 chips. B: 5 + 12.'

- id: an-chombo-all-stars-example
  question: A commits a chombo while B is in riichi on 345r55p1235r5g789s and the gold 5p is a dora indicator. What does B get?
  rules: anmika
  table: {dora: 5gp1m, ura: 1z2z, deposits: 1000}
  players:
    A: {tenpai: false}
    B:
      hand: 345r55p1235r5g789s
      declared: [riichi]
    C: {tenpai: false}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: -22, B: 17, C: 5}
    section: '4'
  working: 'Taken on the gold 5p wherever it lies: two reds 4 + two golds 8 = 12 chips at 5 han. B: 5 + 12, dice apart.'

- id: an-chombo-all-stars-dice-example
  question: With a fourth player sitting out, C commits a chombo while B is in riichi one tile from all stars. What is a dice hit worth to B?
  rules: anmika
  with: [four-players]
  table: {dora: 5gp1m, ura: 1z2z, deposits: 1000}
  players:
    A: {tenpai: false}
    B:
      hand: 345r55p1235r5g789s
      declared: [riichi]
    C: {tenpai: false}
    D: {}
  incident: {kind: false-call, by: C, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    dice:
    - {by: C, per_hit: 70, reversed: true, shuba: true}
    - {by: B, per_hit: 210, reversed: false, paid_by: C}
    section: '4'
  working: 'The offender covers all three shares of 70: 210 a hit, besides his own reversed chance.'

- id: an-chombo-all-stars-dice-three
  question: With three at the table, A commits a chombo while B is in riichi one tile from all stars. What is a dice hit worth to B?
  rules: anmika
  table: {dora: 5gp1m, ura: 1z2z, deposits: 1000}
  players:
    A: {tenpai: false}
    B:
      hand: 345r55p1235r5g789s
      declared: [riichi]
    C: {tenpai: false}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    dice:
    - {by: A, per_hit: 70, reversed: true, shuba: true}
    - {by: B, per_hit: 140, reversed: false, paid_by: A}
    section: '4'
  working: Two shares of 70 exist, so 140 a hit.

- id: an-chombo-tenpai-best-ura
  question: A commits a chombo; B is in riichi on 6s-9s with a red five and two norths, and 9s is ura dora. What does B get?
  rules: anmika
  table: {dora: 1m1m, ura: 8s1z, deposits: 1000}
  players:
    A: {tenpai: false}
    B:
      hand: 345r67899p23478s
      declared: [riichi]
      extracted: 北北
    C: {tenpai: false}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: -15, B: 10, C: 5}
    section: '4'
  working: 'Best is 9s: red 2 + norths 2 + ura 1 = 5 chips at 6 han. B: 5 + 5.'

- id: an-chombo-tenpai-gold-wait
  question: A commits a chombo; B is in riichi with all simples waiting on 5s, and C has thrown the gold one. What does B get?
  rules: anmika
  table: {dora: 1m1m, ura: 1z2z, deposits: 1000}
  players:
    A: {tenpai: false}
    B:
      hand: 23467888p23446s
      declared: [riichi]
    C: {tenpai: false, discards: 5gs}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: -14, B: 9, C: 5}
    section: '4'
  working: 'The best copy counts wherever it is: gold 5s, 4 chips. B: 5 + 4.'

- id: an-chombo-two-tenpai
  question: A commits a chombo with B in riichi and C tenpai on an open hand. What does each get?
  rules: anmika
  table: {dora: 1m1m, ura: 8s1z, deposits: 1000}
  players:
    A: {tenpai: false}
    B:
      hand: 345r67899p23478s
      declared: [riichi]
      extracted: 北北
    C:
      hand: 345g789p1145rs
      melds: [pon 666z]
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: -21, B: 10, C: 11}
    section: '4'
  working: 'B: 5 + (red 2 + norths 2 + ura 1). C: 5 + (gold 4 + red 2), with green dragons for a yaku.'

- id: an-chombo-tenpai-half-flush
  question: B commits a chombo while C is in riichi on a closed half flush. What does C get?
  rules: anmika
  table: {dora: 1m1m, ura: 9m9m, deposits: 1000}
  players:
    A: {tenpai: false}
    B: {tenpai: false}
    C:
      hand: 12345678p33666z
      declared: [riichi]
  incident: {kind: false-call, by: B, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: 5, B: -15, C: 10}
    section: '4'
  working: 'A closed half flush is 5 chips; at most 7 han, so no limit bonus. C: 5 + 5.'

- id: an-chombo-tenpai-two-springs
  question: A commits a chombo; B is in riichi with both springs. Who pays the spring bonus?
  rules: anmika
  table: {dora: 1m1m, ura: 1z2z, deposits: 1000}
  players:
    A: {tenpai: false}
    B:
      hand: 23467899p23478s
      declared: [riichi]
      extracted: 春春
    C: {tenpai: false}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: -14, B: 9, C: 5}
    section: '4'
  working: 'Two flowers are 2 chips from each of two opponents, all borne by A. B: 5 + 4.'

- id: an-chombo-two-springs-four-players
  question: With a fourth player sitting out, C commits a chombo while B is in riichi with both springs. What does C pay?
  rules: anmika
  with: [four-players]
  table: {dora: 1m1m, ura: 1z2z, deposits: 1000}
  players:
    A: {tenpai: false}
    B:
      hand: 23467899p23478s
      declared: [riichi]
      extracted: 春春
    C: {tenpai: false}
    D: {}
  incident: {kind: false-call, by: C, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: 5, B: 11, C: -21, D: 5}
    section: '4'
  working: 'Three shares of 2 fall on C. B: 5 + 6; A and D 5 each.'

- id: an-chombo-tenpai-shuba
  question: A commits a chombo while B is in a shuba riichi worth 5 chips. What does B get?
  rules: anmika
  with: [shuba]
  table: {dora: 1m1m, ura: 8s1z, deposits: 1000}
  players:
    A: {tenpai: false}
    B:
      hand: 345r67899p23478s
      declared: [riichi, shuba]
      extracted: 北北
    C: {tenpai: false}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: -20, B: 15, C: 5}
    section: '4'
  working: 'The hand (red 2 + norths 2 + ura 1) doubles to 10; the flat 5 does not. B: 15.'

- id: an-chombo-noten-nothing
  question: A commits a chombo; B is not tenpai but has two norths, both springs and one winter. Anything extra?
  rules: anmika
  table: {dora: 1z2z}
  players:
    A: {tenpai: false}
    B: {tenpai: false, extracted: 春春冬北北}
    C: {tenpai: false}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: -10, B: 5, C: 5}
    dice:
    - {by: A, per_hit: 70, reversed: true, shuba: true}
    section: '4'
  working: None of these is a listed exception; a lone winter needs a second one or the gold north.

- id: an-chombo-noten-four-flowers-open
  question: A commits a chombo; C has a pon and four flowers but is not tenpai. What is he owed?
  rules: anmika
  table: {dora: 1z2z}
  players:
    A: {tenpai: false}
    B: {tenpai: false}
    C:
      tenpai: false
      melds: [pon 999p]
      extracted: 春夏秋冬
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: -10, B: 5, C: 5}
    dice:
    - {by: A, per_hit: 70, reversed: true, shuba: true}
    - {by: C, per_hit: 35, reversed: false, paid_by: A}
    section: '4'
  working: One dice chance, halved to 35 a hit for the open hand, from A alone.

- id: an-chombo-noten-white-kan
  question: A commits a chombo; B has a closed kan of whites and is not tenpai. What is he owed?
  rules: anmika
  players:
    A: {tenpai: false}
    B:
      tenpai: false
      melds: [closed-kan 5r5y5g5bz]
    C: {tenpai: false}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: -10, B: 5, C: 5}
    dice:
    - {by: A, per_hit: 70, reversed: true, shuba: true}
    - {by: B, per_hit: 70, reversed: false, paid_by: A}
    section: '4'
  working: The white kan secures one dice chance; the hand is still closed, so 70 a hit from A alone.

- id: an-chombo-noten-eight-and-four
  question: A commits a chombo; B is not tenpai but has all eight flowers and four norths. How many chips?
  rules: anmika
  table: {dora: 1z2z6z7z, wall: 9m9m1m1m}
  players:
    A: {tenpai: false}
    B: {hand: 11499p258s12367z, extracted: 春春夏夏秋秋冬冬北北北金北}
    C: {tenpai: false}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: -310, B: 305, C: 5}
    section: '4'
  working: '300 from A alone; the winter tiles all miss. B: 5 + 300, dice apart.'

- id: an-chombo-noten-tulip
  question: A commits a chombo; B is closed, not tenpai, with both winters. What does the wall give him?
  rules: anmika
  table: {dora: 1z2z, wall: 3p8s9m}
  players:
    A: {tenpai: false}
    B: {hand: 14799p258s12367z, extracted: 冬冬}
    C: {tenpai: false}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: -14, B: 9, C: 5}
    section: '4'
  working: '3p catches the 4p, 8s the 8s, 9m misses: 2 tiles at 2 chips, one share only. B: 5 + 4.'

- id: an-chombo-noten-tulip-open
  question: A commits a chombo; B has a pon and both winters and is not tenpai. What does the wall give him?
  rules: anmika
  table: {dora: 1z2z, wall: 3p8s9m}
  players:
    A: {tenpai: false}
    B:
      hand: 147p258s1237z
      melds: [pon 666z]
      extracted: 冬冬
    C: {tenpai: false}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: -12, B: 7, C: 5}
    section: '4'
  working: '3p catches the 4p, 8s the 8s, 9m misses: 2 tiles at 1 chip each. B: 5 + 2.'

- id: an-asof-noten-payment-before
  question: On 2024-01-29, A commits a chombo while B, not tenpai, has four flowers and four norths. Is B owed 100?
  rules: anmika
  as_of: 2024-01-29
  table: {dora: 1z2z6z, wall: 9m9m1m1m}
  players:
    A: {tenpai: false}
    B: {hand: 11499p258s12367z, extracted: 春夏秋冬北北北金北}
    C: {tenpai: false}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: -10, B: 5, C: 5}
    section: '4'
  working: Payments to opponents who are not tenpai began on 2024-01-30, leaving the flat 5.

- id: an-asof-noten-payment-after
  question: On 2024-01-30, A commits a chombo while B, not tenpai, has four flowers and four norths. Is B owed 100?
  rules: anmika
  as_of: 2024-01-30
  table: {dora: 1z2z6z, wall: 9m9m1m1m}
  players:
    A: {tenpai: false}
    B: {hand: 11499p258s12367z, extracted: 春夏秋冬北北北金北}
    C: {tenpai: false}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    chips: {A: -110, B: 105, C: 5}
    section: '4'
  working: 'The clause is in force from that day. B: 5 + 100.'

- id: an-chombo-dealer
  question: The dealer lays down a false ron in East 1, 2 honba. Who deals next?
  rules: anmika
  table: {honba: 2}
  players: {B: {tenpai: false}, C: {tenpai: false}}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect: {verdict: chombo, basis: text, next_hand: {dealer: B, honba: 2}, game_over: false}

- id: an-chombo-hands-unknown
  question: A commits a chombo, and nobody has said who is tenpai. What is certain?
  rules: anmika
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    basis: undetermined
    chips: {A: -10, B: 5, C: 5}
    dice: [{by: A, per_hit: 70, reversed: true, shuba: true}]
    needs: [players.B.hand, players.C.tenpai, players.C.hand]

- id: an-chombo-sticks
  question: A commits a chombo with B in an open riichi and an old stick on the table. Which sticks go back?
  rules: anmika
  table: {dora: 1m1m, ura: 1z2z, deposits: 3000}
  players: {B: {hand: 23467899p23478s, declared: [riichi, open]}, C: {tenpai: false}}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect: {points: {B: 2000}}

- id: an-chombo-dama
  question: A commits a chombo while B is tenpai with a red five and no riichi. Is B paid?
  rules: anmika
  table: {dora: 1m1m}
  players: {B: {hand: 345r67899p23478s}, C: {tenpai: false}}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect: {chips: {A: -12, B: 7, C: 5}, points: {}}
  working: The clause asks only for tenpai. Without riichi there are no ura to ask for.

- id: an-chombo-dama-pocchi-indicator
  question: A commits a chombo while B, without riichi, is tenpai on a full flush and a good pocchi is an indicator. Is it wild?
  rules: anmika
  table: {dora: 5gz2p}
  players: {B: {hand: 3333456777899p}, C: {tenpai: false}}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect: {chips: {A: -20, B: 15, C: 5}}
  working: Only the 10 for the flush. Four more dora would have lifted its 10 han to a yakuman.

- id: an-chombo-dead-hand
  question: A commits a chombo while B is tenpai with a gold five, but his hand is dead. Is he paid for it?
  rules: anmika
  table: {dora: 1m1m}
  players:
    B: {hand: 345g789p1145s, melds: [pon 666z], earlier: [{kind: peek, seen: hand}]}
    C: {tenpai: false}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect: {chips: {A: -10, B: 5, C: 5}}

- id: an-chombo-gold-in-meld
  question: A commits a chombo while B waits on the last 5p, with the red and gold ones in his pon. Is he paid for another gold?
  rules: anmika
  table: {dora: 1m1m}
  players: {B: {hand: 46p123789s11z, melds: [pon 55g5rp]}, C: {tenpai: false}}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect: {chips: {A: -16, B: 11, C: 5}}
  working: There is only one gold 5p, and he has it. Red 2 + gold 4.

- id: an-chombo-karasu
  question: A commits a chombo while B has riichi and nothing else. What is B owed?
  rules: anmika
  table: {dora: 1m1m, ura: 1z2z, deposits: 1000}
  players: {B: {hand: 123678p23479s11z, declared: [riichi]}, C: {tenpai: false}}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    chips: {A: -20, B: 15, C: 5}
    dice: [{by: A, per_hit: 70, reversed: true, shuba: true}, {by: B, per_hit: 280, paid_by: A}]
  working: A ron would be karasu, for 10 chips and a dice chance at two shares of 140.

- id: an-chombo-sanbaiman-pooled
  question: A commits a chombo while B is in riichi on a sanbaiman. Who pays the share of C?
  rules: anmika
  table: {dora: 1m1m1p8s, ura: 1z2z3z6z, deposits: 1000}
  players: {B: {hand: 999m222678p1178s, declared: [riichi]}, C: {tenpai: false}}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect: {chips: {A: -16, B: 11, C: 5}}
  working: Riichi and nine dora are 10 han, and 11 on 9s. Both shares of 3 fall on A.

- id: an-chombo-tenpai-gold-north
  question: A commits a chombo; B is in riichi with a spring and the gold north. Is he asked what he strengthens?
  rules: anmika
  table: {dora: 1m1m, ura: 1z2z, deposits: 1000}
  players: {B: {hand: 23467899p23478s, declared: [riichi], extracted: 春金北}, C: {tenpai: false}}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect: {chips: {A: -13, B: 8, C: 5}, needs: []}
  working: The best choice is taken. The north is 1, and spring once more is two shares of 1.

- id: an-chombo-tenpai-winter
  question: A commits a chombo; B is in riichi with one winter. Is the wall turned?
  rules: anmika
  table: {dora: 1m1m, ura: 1z2z, wall: 9p9s7z, deposits: 1000}
  players: {B: {hand: 23467899p23478s, declared: [riichi], extracted: 冬}, C: {tenpai: false}}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect: {chips: {A: -16, B: 11, C: 5}}
  working: On 9s, two 9p and the 9s match at 2 chips each.

- id: an-chombo-reversed-fever
  question: A commits a chombo after the fever of B has been reversed by the yellow pocchi. Does B pay?
  rules: anmika
  table: {dora: 1m1m, ura: 2z2z}
  players:
    B: {hand: 234777p2345r6s11z, declared: [riichi, fever], won_on: 5yz}
    C: {tenpai: false}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect: {chips: {A: -10, B: 5, C: 5}, points: {}}
  working: Nobody else may lose by a chombo. His first win already took the stick.

- id: an-chombo-noten-four-norths-open
  question: A commits a chombo; B has a pon and four norths but is not tenpai. What is he owed?
  rules: anmika
  players: {B: {tenpai: false, melds: [pon 999p], extracted: 北北北金北}, C: {tenpai: false}}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect: {dice: [{by: A, per_hit: 70, reversed: true, shuba: true}, {by: B, per_hit: 35, paid_by: A}]}

- id: an-chombo-noten-eight-flowers
  question: A commits a chombo; B has a pon and all eight flowers but is not tenpai. What is he owed?
  rules: anmika
  table: {wall: 9m9m}
  players: {B: {hand: 147p258s1237z, melds: [pon 666z], extracted: 春春夏夏秋秋冬冬}, C: {tenpai: false}}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect:
    basis: reading
    chips: {A: -110, B: 105, C: 5}
    dice: [{by: A, per_hit: 70, reversed: true, shuba: true}, {by: B, per_hit: 70}, {by: B, per_hit: 70}]

- id: an-chombo-noten-winter-gold-north
  question: A commits a chombo; B is not tenpai, with one winter and the gold north. What does the wall give him?
  rules: anmika
  table: {wall: 3p9p1m9m}
  players: {B: {hand: 14799p258s12367z, extracted: 冬金北}, C: {tenpai: false}}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect: {chips: {A: -14, B: 9, C: 5}}
  working: Both tiers are turned. 3p misses but 9p catches two, and the next stack misses.

- id: an-chombo-noten-winter-wall-unknown
  question: A commits a chombo; B is not tenpai, with both winters. What must be known?
  rules: anmika
  players: {B: {hand: 14799p258s12367z, extracted: 冬冬}, C: {tenpai: false}}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect: {basis: undetermined, needs: [table.wall], chips: {A: -10, B: 5, C: 5}}

- id: an-asof-chombo-tenpai-before
  question: On 2025-02-20, A commits a chombo while B is in riichi. What is B owed?
  rules: anmika
  as_of: 2025-02-20
  table: {dora: 1m1m, ura: 1z2z, deposits: 1000}
  players: {B: {hand: 23467899p23478s, declared: [riichi], extracted: 北}, C: {tenpai: false}}
  incident: {kind: false-call, by: A, call: ron, hand_revealed: true}
  expect: {verdict: chombo, basis: none, chips: {A: -10, B: 5, C: 5}}
  working: Only the flat 5 is known. The old payment for a tenpai hand is not recorded.

- id: an-log-chombo-dice
  question: A commits a chombo, and his reversed dice hit once.
  log: |
    rules anmika
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B noten
    C noten
    A incident revealed-hand call=none
    paid chips A -10 B 5 C 5
    A dice called 1-4 rolls 1-2 4-1 2-3 5-6
    paid chips A -140 B 70 C 70
    hand E2 dealer B honba 0
  violation: null
  rulings:
  - {event: 9, chips: {A: -140, B: 70, C: 70}}

- id: an-log-chombo-spends-shuba
  question: B declares shuba, a chombo voids the hand, and he declares it again.
  log: |
    rules anmika with shuba
    hand E1 dealer A honba 0
    dora 1m1z
    ...
    B discards 3z riichi shuba
    C tsumogiri 2z
    C incident revealed-hand call=none
    hand E1 dealer A honba 0
    ...
    B discards 3z riichi shuba
  violation: {hand: 2, event: 10, by: B, section: '7'}
