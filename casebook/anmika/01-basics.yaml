# Anmika, chapter 1: basic rules. Model-labelled.

- id: anmika-mangan-tsumo-example
  question: What does a non-dealer collect for a self-drawn mangan?
  rules: anmika
  table: {deposits: 1000, dora: 1m1z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s}
  expect:
    han: 5
    points: {A: -5000, B: 9000, C: -3000}
    chips: {}
    dice: []
    section: '1'
  working: riichi, tsumo, pinfu, 2 dora = 5 han; 2000/4000 plus 1000 each = 3000/5000; 1000 deposit

- id: anmika-pinfu-tsumo-example
  question: What does riichi, pinfu, tsumo and one dora pay a non-dealer?
  rules: anmika
  table: {deposits: 1000, dora: 9p1z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s}
  expect:
    han: 4
    fu: 20
    points: {A: -4000, B: 8000, C: -3000}
    chips: {}
    section: '1'
  working: 4 han 20 fu = 1300/2600, up to 2000/3000, plus 1000 each = 3000/4000; 1000 deposit

- id: anmika-ron-rounds-up
  question: Does a 5200 ron round up, and does it get the extra 1000?
  rules: anmika
  table: {deposits: 1000, dora: 1m1z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123678p23479s
      declared: [riichi]
    C: {}
  win: {by: B, tile: 8s, from: C}
  expect:
    han: 3
    fu: 40
    points: {B: 7000, C: -6000}
    chips: {}
    section: '1'
  working: riichi, 2 dora = 3 han 40 fu = 5200, up to 6000, no extra; 1000 deposit

- id: anmika-open-tanyao
  question: May an open hand win on tanyao alone?
  rules: anmika
  table: {dora: 1z2z}
  players:
    A: {}
    B:
      hand: 4678p234678s
      melds: [pon 222p]
    C: {}
  win: {by: B, tile: 4p, from: C}
  expect:
    legal: true
    han: 1
    fu: 30
    points: {B: 1000, C: -1000}
    chips: {}
    section: '1'
  working: 1 han 30 fu = 1000

- id: anmika-open-no-yaku
  question: May an open hand with only dora and a north win?
  rules: anmika
  table: {dora: 9p1z}
  players:
    A: {}
    B:
      hand: 4678p234678s
      melds: [pon 111p]
      extracted: 北
    C: {}
  win: {by: B, tile: 4p, from: C}
  expect: {legal: false}
  working: 'no yaku: the 1p pon spoils tanyao, and dora and norths are not yaku'

- id: anmika-closed-without-riichi
  question: May a closed pinfu hand win without riichi?
  rules: anmika
  table: {dora: 1z2z}
  players:
    A: {}
    B: {hand: 99m123678p23478s}
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect: {legal: false, section: '1'}
  working: a closed hand must have declared riichi

- id: anmika-double-ron-honba
  question: In a double ron, who gets the honba and who the sticks?
  rules: anmika
  table: {honba: 1, deposits: 2000, dora: 1z2z, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123678p23478s
      declared: [riichi]
    C:
      hand: 11m234678p45678s
      extracted: 北
      declared: [riichi]
  win:
  - {by: B, tile: 9s, from: A}
  - {by: C, tile: 9s, from: A}
  expect:
    points: {A: -10000, B: 6000, C: 6000}
    chips: {A: -1, C: 1}
    section: '1'
  working: B 2 han 30 fu 2000 + 2000 honba + 2000 deposits (next after A); C 3 han 30 fu 4000 + 2000 honba, 1 north chip

- id: anmika-double-ron-dealer-second
  question: Does the dealer take the sticks in a double ron when the other winner sits nearer the discarder?
  rules: anmika
  table: {deposits: 2000, dora: 1z2z, ura: 6z6z}
  players:
    A:
      hand: 99m123678p23478s
      declared: [riichi]
    B: {}
    C:
      hand: 11m234678p45678s
      declared: [riichi]
  win:
  - {by: A, tile: 9s, from: B}
  - {by: C, tile: 9s, from: B}
  expect:
    points: {A: 3000, B: -5000, C: 4000}
    chips: {}
    section: '1'
  working: A dealer 2 han 30 fu 2900, up to 3000; C 2000 + 2000 deposits (next after B)

- id: anmika-sanbaiman-ron
  question: Who pays the sanbaiman chips on a ron?
  rules: anmika
  table: {deposits: 1000, dora: 1m9p, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123789p12378s
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    han: 11
    points: {B: 25000, C: -24000}
    chips: {A: -3, B: 6, C: -3}
    section: '1'
  working: riichi, pinfu, junchan 6, 3 dora = 11 han = 24000; 3 chips from both opponents

- id: anmika-counted-yakuman-13
  question: What does a self-drawn hand of exactly 13 han earn?
  rules: anmika
  table: {deposits: 1000, dora: 1m1m, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123789p12378s
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s}
  expect:
    han: 13
    yakuman: 0
    points: {A: -17000, B: 27000, C: -9000}
    chips: {A: -5, B: 10, C: -5}
    dice: []
    section: '1'
    clause: counted_from_thirteen
  working: riichi, tsumo, pinfu, junchan 6, 4 dora = 13; 9000/17000; 5 chips each, no excess, no dice

- id: anmika-counted-yakuman-15-ron
  question: How many chips does a 15-han ron cost the discarder?
  rules: anmika
  table: {deposits: 1000, dora: 1m1m, ura: 6z6z}
  players:
    A: {}
    B:
      hand: 99m123789p12378s
      extracted: 北北北
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s, from: C}
  expect:
    han: 15
    yakuman: 0
    points: {B: 33000, C: -32000}
    chips: {B: 15, C: -15}
    dice: []
    section: '1'
  working: riichi, pinfu, junchan 6, 4 dora, 3 norths = 15; 32000; chips 10 + 2 excess + 3 norths

- id: anmika-suuankou-extra-han-example
  question: Does a self-drawn suuankou with nine dora earn extra chips?
  rules: anmika
  table: {deposits: 1000, dora: 1p7p2s, ura: 6z6z1z}
  players:
    A: {}
    B:
      hand: 11m222888p33399s
      extracted: 秋
      declared: [riichi]
    C: {}
  win: {by: B, tile: 9s}
  expect:
    yakuman: 1
    points: {A: -17000, B: 27000, C: -9000}
    chips: {A: -7, B: 14, C: -7}
    dice:
    - {by: B, per_hit: 70, reversed: false, shuba: false}
    section: '1'
  working: as an ordinary hand riichi, tsumo, toitoi 2, sanankou 2, 9 dora = 15; chips 5 + 2 each; 9000/17000

- id: anmika-bust-bonus
  question: What extra does a player pay for going below zero?
  rules: anmika
  table: {deposits: 1000, dora: 1m9p, ura: 6z6z}
  players:
    A: {points: 62000}
    B:
      hand: 99m123678p23478s
      declared: [riichi]
      points: 35000
    C: {points: 7000}
  win: {by: B, tile: 9s, from: C}
  expect:
    points: {B: 9000, C: -8000}
    chips: {B: 5, C: -5}
    section: '1'
  working: 5 han 8000 against 7000 held; bust 5 chips; winner is not the dealer

- id: anmika-zero-is-not-bust
  question: Is a player left on exactly zero bust?
  rules: anmika
  table: {deposits: 1000, dora: 1m9p, ura: 6z6z}
  players:
    A: {points: 61000}
    B:
      hand: 99m123678p23478s
      declared: [riichi]
      points: 35000
    C: {points: 8000}
  win: {by: B, tile: 9s, from: C}
  expect:
    points: {B: 9000, C: -8000}
    chips: {}
  working: 8000 against 8000 held leaves 0, from which one may still play; no bonus

- id: anmika-bust-blue-pocchi
  question: Does the blue pocchi double the bust bonus?
  rules: anmika
  table: {deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {points: 68000}
    B:
      hand: 99m12345r6p23479s
      declared: [riichi]
      points: 35000
    C: {points: 1000}
  win: {by: B, tile: 5bz}
  expect:
    points: {A: -3000, B: 6000, C: -2000}
    chips: {A: -4, B: 18, C: -14}
    section: '1'
  working: 3 han 30 fu = 2000/3000; C held 1000; red 2 x 2 = 4 each; bust 5 x 2 = 10 from C

- id: anmika-tontonbu
  question: What does the dealer earn for busting someone in East 1?
  rules: anmika
  table: {deposits: 1000, dora: 1m1m, ura: 6z6z}
  players:
    A:
      hand: 99m123789p12378s
      extracted: 北
      declared: [riichi]
      points: 34000
    B: {points: 35000}
    C: {points: 35000}
  win: {by: A, tile: 9s, from: C}
  expect:
    han: 13
    points: {A: 49000, C: -48000}
    chips: {A: 28, B: -6, C: -22}
    section: '1'
  working: dealer riichi, pinfu, junchan 6, 4 dora, north = 13 han, 48000; C pays yakuman 10 + north 1 + bust 5 + 6; B pays 6

- id: anmika-tontonbu-shuba
  question: Does shuba double the bonus for an East 1 bust by the dealer?
  rules: anmika
  with: [shuba]
  table: {deposits: 1000, dora: 1m1m, ura: 6z6z}
  players:
    A:
      hand: 99m123789p12378s
      extracted: 北
      declared: [riichi, shuba]
      points: 34000
    B: {points: 35000}
    C: {points: 35000}
  win: {by: A, tile: 9s, from: C}
  expect:
    points: {A: 49000, C: -48000}
    chips: {A: 44, B: -6, C: -38}
  working: dealer 13 han, 48000; C pays (10 + north 1 + bust 5) x 2 + 6 = 38; B pays 6

- id: anmika-draw-noten-dealer-stays
  question: Does a dealer who is not tenpai keep the deal at a draw?
  rules: anmika
  players:
    A: {tenpai: false, discards: 2p8s}
    B: {tenpai: true, discards: 3p7s}
    C: {tenpai: false, discards: 4p6s}
  draw: {}
  expect:
    next_hand: {dealer: A, honba: 1}
    section: '1'
  working: the deal stays; honba 0 + 1

- id: anmika-top-90000
  question: What does a top of exactly 90000 add?
  rules: anmika
  players:
    A: {points: 90000}
    B: {points: 10000}
    C: {points: 5000}
  game_end: {streak: 1}
  expect:
    chips: {A: 61, B: -23, C: -38}
    section: '1'
  working: +45 / -15 / -30, and 8 from each

- id: anmika-top-100000-third-straight
  question: What does a third straight first with 102000 earn?
  rules: anmika
  players:
    A: {points: 102000}
    B: {points: 2000}
    C: {points: 1000}
  game_end: {streak: 3}
  expect:
    chips: {A: 73, B: -29, C: -44}
    section: '1'
  working: +45 / -15 / -30, 10 from each for the score, 4 from each for the streak

- id: anmika-streak-2
  question: What does a second straight first add?
  rules: anmika
  players:
    A: {points: 50000}
    B: {points: 41000}
    C: {points: 14000}
  game_end: {streak: 2}
  expect:
    chips: {A: 34, B: -2, C: -32}
    section: '1'
  working: +30 / 0 / -30, and 2 from each

- id: anmika-streak-5
  question: What does a fifth straight first add?
  rules: anmika
  players:
    A: {points: 50000}
    B: {points: 41000}
    C: {points: 14000}
  game_end: {streak: 5}
  expect:
    chips: {A: 62, B: -16, C: -46}
    section: '1'
  working: +30 / 0 / -30, and 2^(5-1) = 16 from each

- id: anmika-no-chi
  question: May B call chi?
  rules: anmika
  players:
    B: {hand: 99m123678p23478s}
  action: {kind: chi, by: B, tile: 9s, from: A}
  expect: {legal: false, basis: reading, section: '1'}
  working: "never stated; sanma has no chi"

- id: anmika-north-is-not-the-han
  question: Is a north enough for an open hand?
  rules: anmika
  table: {dora: 1z2z}
  players:
    B: {hand: 4678p234678s, melds: [pon 111p], extracted: 北}
  action: {kind: ron, by: B, tile: 4p, from: C}
  expect: {legal: false, basis: reading}
  working: "a north is a dora"

- id: anmika-furiten-river
  question: May he ron 9s having discarded 6s?
  rules: anmika
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], discards: 6s}
  action: {kind: ron, by: B, tile: 9s, from: C}
  expect: {legal: false, basis: reading}
  working: "ordinary furiten"

- id: anmika-furiten-passed
  question: May he ron 9s having passed 6s?
  rules: anmika
  players:
    B: {hand: 99m123678p23478s, declared: [riichi], passed: 6s}
  action: {kind: ron, by: B, tile: 9s, from: C}
  expect: {legal: false, basis: reading}
  working: "ordinary furiten"

- id: anmika-fifth-kan
  question: May a fifth kan be made?
  rules: anmika
  table: {wall_left: 20}
  players:
    A: {hand: 234678p2344999s}
    B: {melds: [kan 1111z, kan 2222z]}
    C: {melds: [kan 3333z, kan 6666z]}
  action: {kind: closed-kan, by: A, tile: 9s, drawn: 9s}
  expect: {basis: none}
  working: "not mentioned"

- id: anmika-riichi-no-draw-left
  question: May he riichi with no draw to come?
  rules: anmika
  table: {wall_left: 1}
  players:
    B: {hand: 99m123678p23478s, points: 35000}
  action: {kind: riichi, by: B}
  expect: {basis: none}
  working: "not mentioned"

- id: anmika-rob-closed-kan
  question: May thirteen orphans rob a closed kan?
  rules: anmika
  players:
    B: {hand: 119m19p19s12345g6z}
  action: {kind: ron, by: B, tile: 7z, from: A, flags: [closed-kan]}
  expect: {basis: none}
  working: "not mentioned"

- id: anmika-nine-terminals
  question: May nine terminals abort the hand?
  rules: anmika
  draw: {kind: nine-terminals}
  expect: {basis: none}
  working: "not mentioned"

- id: anmika-noten-silent
  question: What do those not tenpai pay?
  rules: anmika
  players:
    A: {tenpai: true, discards: 2p8s}
    B: {tenpai: false, discards: 3p7s}
    C: {tenpai: false, discards: 4p6s}
  draw: {}
  expect: {basis: none, points: {}}
  working: "no figure is given"

- id: anmika-noten-agreed
  question: What do they pay at a table that plays 4000?
  rules: anmika
  table: {noten_agreed: 4000}
  players:
    A: {tenpai: true, discards: 2p8s}
    B: {tenpai: false, discards: 3p7s}
    C: {tenpai: false, discards: 4p6s}
  draw: {}
  expect: {points: {A: 4000, B: -2000, C: -2000}}
  working: "4000 in all"

- id: anmika-no-pao
  question: Does whoever fed the third dragon pay?
  rules: anmika
  table: {dora: 1z2z}
  players:
    B: {hand: 678p4s, melds: [pon 5r5y5bz, pon 666z, pon 777z]}
  win: {by: B, tile: 4s, liable: C}
  expect: {points: {A: -17000, B: 26000, C: -9000}, basis: reading}
  working: "no liability: 9000/17000"

- id: anmika-kan-changes-waits
  question: May a kan in riichi change the waits?
  rules: anmika
  players:
    B: {hand: 123456789p3334s, declared: [riichi]}
  action: {kind: closed-kan, by: B, tile: 3s, drawn: 3s}
  expect: {legal: false, basis: text, section: '1', clause: kan_if_waits_stay}
  working: "3334 waits on 2, 4 and 5"

- id: anmika-okuri-kan
  question: May he kan four 8s held since the riichi?
  rules: anmika
  players:
    B: {hand: 1112367p678888s, declared: [riichi]}
  action: {kind: closed-kan, by: B, tile: 8s, drawn: 5s}
  expect: {legal: false, basis: reading}
  working: "only the tile drawn"

- id: anmika-forced-kan
  question: May he discard a tile that makes a permitted kan?
  rules: anmika
  table: {wall_left: 20}
  players:
    B: {hand: 234678p2344999s, declared: [riichi]}
  action: {kind: discard, by: B, tile: 9s, drawn: 9s}
  expect: {legal: false, section: '1'}
  working: "the kan is compulsory"

- id: anmika-dealer-ron-rounds-up
  question: What is a dealer's 2900 ron?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    A: {hand: 99m123678p23478s, declared: [riichi]}
  win: {by: A, tile: 9s, from: C}
  expect: {points: {A: 3000, C: -3000}, clause: [rons_round_up, points_not_given]}
  working: "riichi, pinfu; no bust without points"

- id: anmika-last-hand-ends
  question: Does the game end when the last dealer loses the deal and someone has 40000?
  rules: anmika
  table: {round: E3, dealer: C, dora: 1z2z, ura: 6z6z}
  players:
    A: {points: 35000}
    B: {points: 38000, hand: 99m123678p23478s, declared: [riichi]}
    C: {points: 32000}
  win: {by: B, tile: 9s, from: C}
  expect: {game_over: true, clause: last_hand_ends}
  working: "38000 + 2000"

- id: anmika-return-east
  question: What follows the last hand if nobody has 40000?
  rules: anmika
  table: {round: E3, dealer: C, dora: 1z2z, ura: 6z6z}
  players:
    A: {points: 35000}
    B: {points: 35000, hand: 99m123678p23478s, declared: [riichi]}
    C: {points: 35000}
  win: {by: B, tile: 9s, from: C}
  expect: {game_over: false, next_hand: {dealer: A, honba: 0}, clause: return_east}
  working: "37000 is short"

- id: anmika-top-dealer-plays-on
  question: May a last dealer on top stop after a draw?
  rules: anmika
  table: {round: E3, dealer: C}
  players:
    A: {points: 20000, tenpai: true, discards: 2p8s}
    B: {points: 25000, tenpai: false, discards: 3p7s}
    C: {points: 60000, tenpai: false, discards: 4p6s}
  draw: {}
  expect: {game_over: false, next_hand: {dealer: C, honba: 1}}
  working: "he must go on"

- id: anmika-dealer-stops
  question: May the last dealer stop after his win?
  rules: anmika
  table: {round: E3, dealer: C, dora: 1z2z, ura: 6z6z, dealer_stops: true}
  players:
    A: {points: 20000}
    B: {points: 25000}
    C: {points: 60000, hand: 99m123678p23478s, declared: [riichi]}
  win: {by: C, tile: 9s, from: A}
  expect: {game_over: true}
  working: "he chooses to"

- id: anmika-double-ron-bust
  question: Who takes the bust bonus after a double ron?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z}
  players:
    A: {points: 3000}
    B: {points: 50000, hand: 99m123678p23478s, declared: [riichi]}
    C: {points: 50000, hand: 11m234678p45678s, declared: [riichi]}
  win: [{by: B, tile: 9s, from: A}, {by: C, tile: 9s, from: A}]
  expect: {chips: {A: -5, B: 5}, basis: reading}
  working: "2000 each against 3000; B is nearer"

- id: anmika-zero-riichi-draw
  question: What happens to a riichi on zero at a draw?
  rules: anmika
  table: {deposits: 1000}
  players:
    A: {points: 60000, tenpai: true}
    B: {points: -1000, declared: [riichi]}
    C: {points: 45000, tenpai: true}
  draw: {}
  expect: {points: {A: 1000}, chips: {A: 5, B: -5}, game_over: true}
  working: "bust; the stick and the bonus go to the top"

- id: anmika-zero-riichi-other-wins
  question: What does a riichi on zero pay when another wins?
  rules: anmika
  table: {dora: 1z2z, ura: 6z6z, deposits: 2000}
  players:
    A: {points: -1000, declared: [riichi]}
    B: {points: 54000, hand: 99m123678p23478s, declared: [riichi]}
    C: {points: 50000}
  win: {by: B, tile: 9s, from: C}
  expect: {chips: {A: -5, B: 5}, game_over: true}
  working: "bust, to the winner"

- id: anmika-tie
  question: Who is second on equal points?
  rules: anmika
  players:
    A: {points: 12500}
    B: {points: 12500}
    C: {points: 80000}
  game_end: {streak: 1}
  expect: {chips: {A: -15, B: -30, C: 45}, basis: reading}
  working: "A sits nearer the first dealer; exactly 80000 adds nothing"

- id: anmika-summary
  question: What does a haneman with summer, told by its value, pay?
  rules: anmika
  players:
    B: {extracted: 夏北北, declared: [riichi]}
  win: {by: B, rank: haneman, red_count: 1, gold_count: 1, ura_count: 1}
  expect: {points: {A: -9000, B: 14000, C: -5000}, chips: {A: -9, B: 18, C: -9}}
  working: "baiman; 2 + 4 + 2 norths + 1"

- id: last-dealer-stops-in-second-place
  question: May the last dealer stop after a win that leaves him second?
  rules: anmika
  table: {round: E3, dealer: C, last_hand: true, dora: 1z2z, dealer_stops: true}
  players:
    A: {points: 50000}
    B: {points: 15000}
    C: {hand: 4678p234678s, melds: [pon 222p], points: 40000}
  win: {by: C, tile: 4p, from: B}
  expect: {game_over: true, basis: reading, clause: [stops_from_any_place]}

- id: anmika-no-tontonbu-in-last-hand
  question: Is a bust by the dealer in the last hand tontonbu, when the round is not given?
  rules: anmika
  table: {last_hand: true, deposits: 1000, dora: 1z2z, ura: 6z6z}
  players:
    A: {hand: 99m123678p23478s, declared: [riichi], points: 60000}
    B: {points: 43000}
    C: {points: 1000}
  win: {by: A, tile: 9s, from: C}
  expect: {chips: {A: 5, C: -5}, game_over: true}
  working: the last hand is not East 1, so only the bust bonus is due

- id: anmika-zero-riichi-repaid
  question: Is a riichi on zero bust when another player draws the yellow pocchi and pays him?
  rules: anmika
  table: {deposits: 2000, dora: 1z2z, ura: 6z6z}
  players:
    A: {declared: [riichi], points: -1000}
    B: {hand: 99m123678p23478s, declared: [riichi], points: 50000}
    C: {points: 54000}
  win: {by: B, tile: 5yz}
  expect: {game_over: false, basis: reading, clause: zero_riichi_repaid}
  working: the 3000 from B leaves A on 2000
