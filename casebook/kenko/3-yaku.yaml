- id: kenko-ippatsu-not-with-houtei
  question: Do ippatsu and a ron on the last discard both count?
  rules: kenko
  table: {deposits: 1000, dora: 3z, ura: 3z}
  players:
    A: {}
    B:
      hand: 123m234678p4468s
      declared: [riichi]
    C: {}
    D: {}
  win:
    by: B
    tile: 7s
    from: C
    flags: [ippatsu, last-tile]
  expect:
    han: 2
    fu: 40
    points: {A: 0, B: 3600, C: -2600, D: 0}
    section: 採用手役
  working: 'only one of them: riichi + 1 = 2 han 40 fu, 2600; +1000 deposit'

- id: kenko-ippatsu-with-chankan
  question: Do ippatsu and robbing a kan both count?
  rules: kenko
  table: {deposits: 1000, dora: 3z, ura: 3z}
  players:
    A: {}
    B:
      hand: 123m234678p4468s
      declared: [riichi]
    C: {}
    D: {}
  win:
    by: B
    tile: 7s
    from: C
    flags: [ippatsu, chankan]
  expect:
    han: 3
    fu: 40
    points: {A: 0, B: 6200, C: -5200, D: 0}
  working: riichi + ippatsu + chankan = 3 han 40 fu, 5200; +1000 deposit

- id: kenko-renhou
  question: What is a ron on a non-dealer before the winner's first draw?
  rules: kenko
  table: {dora: 3z}
  players:
    A: {}
    B: {}
    C: {}
    D: {hand: 123m234678p4468s}
  win:
    by: D
    tile: 7s
    from: B
    flags: [first-turn]
  expect:
    yakuman: 1
    points: {A: 0, B: -32000, C: 0, D: 32000}
    section: 採用手役
  working: '人和 is a yakuman: 32000'

- id: kenko-big-four-winds-single
  question: Is big four winds double?
  rules: kenko
  table: {dora: 1s}
  players:
    A: {}
    B:
      hand: 88p333z44z
      melds: [pon 111z, pon 222z]
    C: {}
    D: {}
  win: {by: B, tile: 4z, from: C}
  expect:
    yakuman: 1
    points: {A: 0, B: 32000, C: -32000, D: 0}
    section: 採用手役
  working: 'single: 32000'

- id: kenko-four-yakuman
  question: What are four concealed kans of the winds with a dragon pair worth?
  rules: kenko
  table: {dora: 1p2p3p1s2s}
  players:
    A: {}
    B:
      hand: 7z
      melds: [closed-kan 1111z, closed-kan 2222z, closed-kan 3333z, closed-kan 4444z]
    C: {}
    D: {}
  win: {by: B, tile: 7z, from: C}
  expect:
    yakuman: 4
    points: {A: 0, B: 128000, C: -128000, D: 0}
  working: four winds + all honours + four concealed triplets + four kans = 4 x 32000

- id: kenko-seven-pairs-no-quad
  question: May four of a tile be two of the seven pairs?
  rules: kenko
  table: {dora: 3z}
  players:
    A: {}
    B: {hand: 222277p3399s116z}
    C: {}
    D: {}
  win: {by: B, tile: 6z, from: C}
  expect: {legal: false, section: 採用手役}
  working: no, so the hand is not complete

- id: kenko-nagashi-dealer-noten
  question: A noten dealer makes nagashi. What is paid and who deals?
  rules: kenko
  table: {dora: 2p}
  players:
    A: {discards: 19m19p19s1234567z19m19p1s, tenpai: false}
    B: {tenpai: true, discards: 7p}
    C: {tenpai: false, discards: 6s}
    D: {tenpai: false, discards: 7s}
  draw: {}
  expect:
    points: {A: 12000, B: -4000, C: -4000, D: -4000}
    next_hand: {dealer: A, honba: 1}
    section: 採用手役
  working: mangan 4000 each, no noten payments; a win, so the dealer stays with honba 1

- id: kenko-nagashi-non-dealer
  question: A non-dealer makes nagashi while the dealer is tenpai. What is paid and who deals?
  rules: kenko
  table: {dora: 2p}
  players:
    A: {tenpai: true, discards: 6p}
    B: {tenpai: false, discards: 7p}
    C: {discards: 19m19p19s1234567z567z1m, tenpai: false}
    D: {tenpai: false, discards: 7s}
  draw: {}
  expect:
    points: {A: -4000, B: -2000, C: 8000, D: -2000}
    next_hand: {dealer: B, honba: 0}
    section: 採用手役
  working: mangan 2000/4000; a non-dealer's win, so the deal passes with honba 0

- id: kenko-nagashi-dealer-and-one-example
  question: The dealer and one non-dealer both make nagashi. What is paid?
  rules: kenko
  table: {dora: 2p}
  players:
    A: {discards: 19m19p19s1234567z19m19p1s, tenpai: false}
    B: {tenpai: false, discards: 7p}
    C: {discards: 19m19p19s1234567z567z1m, tenpai: false}
    D: {tenpai: false, discards: 7s}
  draw: {}
  expect:
    points: {A: 12000, B: -10000, C: 8000, D: -10000}
    section: 採用手役
  working: B and D each pay 6000 to A and 4000 to C

- id: kenko-nagashi-two-non-dealers-example
  question: Two non-dealers both make nagashi. What is paid?
  rules: kenko
  table: {dora: 2p}
  players:
    A: {tenpai: false, discards: 6p}
    B: {discards: 19m19p19s1234567z9s1234z, tenpai: false}
    C: {discards: 19m19p19s1234567z567z1m, tenpai: false}
    D: {tenpai: false, discards: 7s}
  draw: {}
  expect:
    points: {A: -10000, B: 8000, C: 8000, D: -6000}
    section: 採用手役
  working: A pays 5000 to each, D pays 3000 to each

- id: kenko-nagashi-three-example
  question: Everyone but B makes nagashi. What is paid?
  rules: kenko
  table: {dora: 2p}
  players:
    A: {discards: 19m19p19s1234567z19m19p1s, tenpai: false}
    B: {tenpai: false, discards: 7p}
    C: {discards: 19m19p19s1234567z4567z, tenpai: false}
    D: {discards: 19m19p19s1234567z9s123z, tenpai: false}
  draw: {}
  expect:
    points: {A: 12000, B: -28000, C: 8000, D: 8000}
    section: 採用手役
  working: B pays 12000 to the dealer and 8000 to each of the others

- id: kenko-rinshan-with-haitei
  question: Do rinshan and haitei both count after a called kan?
  rules: kenko
  table: {dora: 3z3z}
  players:
    B: {hand: 345m678p6788s, melds: [kan 2222p]}
  win: {by: B, tile: 5s, flags: [rinshan, last-tile], liable: C}
  expect:
    han: 3
    fu: 30
    points: {A: -2000, B: 4000, C: -1000, D: -1000}
    clause: [rinshan_is_self_draw, rinshan_fu]

- id: kenko-sanrenkou
  question: What are three consecutive triplets worth in an open hand?
  rules: kenko
  table: {dora: 3z}
  players:
    B: {hand: 123m99p22s, melds: [pon 777p, pon 888p]}
  win: {by: B, tile: 9p, from: C}
  expect: {yaku: {sanrenkou: 2}, fu: 30, points: {B: 2000, C: -2000}, section: 採用手役}

- id: kenko-triplets-across-suits
  question: Are 888m, 999m and 111p consecutive?
  rules: kenko
  table: {dora: 3z}
  players:
    B: {hand: 123s11p22s, melds: [pon 888m, pon 999m]}
  win: {by: B, tile: 1p, from: C}
  expect: {legal: false}

- id: kenko-suurenkou
  question: What are four consecutive triplets worth?
  rules: kenko
  table: {dora: 3z}
  players:
    B: {hand: 88899p22s, melds: [pon 666p, pon 777p]}
  win: {by: B, tile: 9p, from: C}
  expect: {yakuman: 1, points: {B: 32000, C: -32000}, section: 採用手役}

- id: kenko-four-kans-no-pair
  question: May four kans win with no pair?
  rules: kenko
  players:
    B: {hand: 8s, melds: [kan 2222p, kan 4444p, closed-kan 6666m, kan 9999s]}
  action: {kind: ron, by: B, tile: 1m, from: A}
  expect: {legal: false, clause: four_kans_need_pair}

- id: kenko-renhou-on-the-dealer
  question: What is a ron on the dealer's first discard?
  rules: kenko
  table: {dora: 3z}
  players:
    D: {hand: 123m234678p4468s}
  win: {by: D, tile: 7s, from: A, flags: [first-turn]}
  expect: {yaku: {renhou: 1}, points: {A: -32000, D: 32000}}

- id: kenko-nagashi-with-honba
  question: B and C make nagashi with two honba and a stick out. What is paid?
  rules: kenko
  table: {honba: 2, deposits: 1000}
  players:
    B: {discards: 19m19p19s1234567z9s1234z}
    C: {discards: 19m19p19s1234567z567z1m}
  draw: {}
  expect:
    basis: reading
    points: {A: -10600, B: 9600, C: 8600, D: -6600}
    next_hand: {dealer: B, honba: 0}
  working: Each maker gets 8000 + 600, and B, first from the dealer, the stick.
- id: kenko-named-suurenkou
  question: What does a ron given only as suurenkou pay?
  rules: kenko
  win: {by: B, from: C, named: [suurenkou]}
  expect: {yakuman: 1, points: {B: 32000, C: -32000}, section: 採用手役}
- id: kenko-named-nagashi
  question: What does a win given only as nagashi pay?
  rules: kenko
  win: {by: B, named: [nagashi-mangan]}
  expect: {points: {A: -4000, B: 8000, C: -2000, D: -2000}, section: 採用手役}
