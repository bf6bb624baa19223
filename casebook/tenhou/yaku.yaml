# Each ordinary yaku, under Tenhou's rules. Model-labelled.

- id: yaku-pinfu-tsumo
  question: A closed pinfu self-draw.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 23m45699p234789s}}
  win: {by: B, tile: 1m}
  expect: {yaku: {menzen-tsumo: 1, pinfu: 1}, fu: 20, points: {A: -700, B: 1500, C: -400, D: -400}}

- id: yaku-riichi-ippatsu-ura
  question: Riichi, ippatsu, a dora, an ura dora and a red five.
  rules: tenhou
  table: {dora: 1s, ura: 8p}
  players: {B: {hand: 23m40699p234789s, declared: [riichi]}}
  win: {by: B, tile: 4m, from: C, flags: [ippatsu]}
  expect: {yaku: {riichi: 1, ippatsu: 1, pinfu: 1, dora: 1, ura: 2, red-five: 1}}

- id: yaku-double-riichi
  question: Double riichi.
  rules: tenhou
  table: {dora: 4z, ura: 4z}
  players: {B: {hand: 23m45699p234789s, declared: [double-riichi]}}
  win: {by: B, tile: 1m, from: C}
  expect: {yaku: {double-riichi: 2, pinfu: 1}}

- id: yaku-open-tanyao
  question: An open hand of simples.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 34m456p23488s, melds: [chi 678m]}}
  win: {by: B, tile: 2m, from: C}
  expect: {yaku: {tanyao: 1}, fu: 30}

- id: yaku-no-open-tanyao
  question: The same at a table without open tanyao.
  rules: tenhou
  with: [no-open-tanyao]
  table: {dora: 4z}
  players: {B: {hand: 34m456p23488s, melds: [chi 678m]}}
  win: {by: B, tile: 2m, from: C}
  expect: {legal: false}

- id: yaku-iipeikou
  question: Two identical runs.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 11223m456p789s22z}}
  win: {by: B, tile: 3m, from: C}
  expect: {yaku: {iipeikou: 1}, fu: 40}

- id: yaku-ryanpeikou
  question: Seven pairs that also read as two pairs of runs.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 112233m445566p3z}}
  win: {by: B, tile: 3z, from: C}
  expect: {yaku: {ryanpeikou: 3}}

- id: yaku-double-east
  question: The dealer's triplet of east.
  rules: tenhou
  table: {dora: 3z}
  players: {A: {hand: 23m456p99s111z, melds: [chi 789s]}}
  win: {by: A, tile: 1m, from: C}
  expect: {yaku: {seat-wind: 1, round-wind: 1}}

- id: yaku-shousangen
  question: Little three dragons.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 23m456p77z, melds: [pon 555z, pon 666z]}}
  win: {by: B, tile: 1m, from: C}
  expect: {yaku: {haku: 1, hatsu: 1, shousangen: 2}}

- id: yaku-rinshan
  question: A win on the replacement tile.
  rules: tenhou
  table: {dora: 4z4z}
  players: {B: {hand: 23m45699p789s, melds: [kan 2222s]}}
  win: {by: B, tile: 1m, flags: [rinshan]}
  expect: {yaku: {rinshan: 1}}

- id: yaku-chankan
  question: Robbing a kan.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 23m45699p789s, melds: [chi 234s]}}
  win: {by: B, tile: 1m, from: C, flags: [chankan]}
  expect: {yaku: {chankan: 1}}

- id: yaku-chankan-not-houtei
  question: A kan is robbed with the wall empty. The tile is no discard, so there is no houtei.
  rules: tenhou
  table: {dora: 4z, wall_left: 0}
  players: {B: {hand: 23m45699p789s, melds: [chi 234s]}}
  win: {by: B, tile: 1m, from: C, flags: [chankan]}
  expect: {yaku: {chankan: 1}, han: 1}

- id: yaku-haitei
  question: A self-draw on the last tile.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 23m45699p789s, melds: [chi 234s]}}
  win: {by: B, tile: 1m, flags: [last-tile]}
  expect: {yaku: {haitei: 1}}

- id: yaku-houtei
  question: A ron on the last discard.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 23m45699p789s, melds: [chi 234s]}}
  win: {by: B, tile: 1m, from: C, flags: [last-tile]}
  expect: {yaku: {houtei: 1}}

- id: yaku-chiitoitsu
  question: Seven pairs.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 1144m2277p3399s3z}}
  win: {by: B, tile: 3z, from: C}
  expect: {yaku: {chiitoitsu: 2}, fu: 25, points: {B: 1600, C: -1600}}

- id: yaku-chanta
  question: An open chanta.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 12m789p999s33z, melds: [chi 123s]}}
  win: {by: B, tile: 3m, from: C}
  expect: {yaku: {chanta: 1}}

- id: yaku-junchan-sanshoku
  question: Junchan with three colours.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 12m123p123999s99p}}
  win: {by: B, tile: 3m, from: C}
  expect: {yaku: {junchan: 3, sanshoku: 2}}

- id: yaku-ittsu-honitsu
  question: An open straight in a half flush.
  rules: tenhou
  table: {dora: 1p}
  players: {B: {hand: 23456m33344z, melds: [chi 789m]}}
  win: {by: B, tile: 1m, from: C}
  expect: {yaku: {ittsu: 1, honitsu: 2}}

- id: yaku-chinitsu
  question: An open full flush.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 2346667888p, melds: [chi 345p]}}
  win: {by: B, tile: 7p, from: C}
  expect: {yaku: {chinitsu: 5, tanyao: 1}}

- id: yaku-doukou-toitoi
  question: Three colours of one triplet.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 222s33z88p, melds: [pon 222m, pon 222p]}}
  win: {by: B, tile: 8p, from: C}
  expect: {yaku: {sanshoku-doukou: 2, toitoi: 2}}

- id: yaku-sankantsu-sanankou
  question: Three closed kans.
  rules: tenhou
  table: {dora: 4z4z4z4z}
  players: {B: {hand: 23m99p, melds: [closed-kan 2222p, closed-kan 4444s, closed-kan 8888m]}}
  win: {by: B, tile: 1m, from: C}
  expect: {yaku: {sankantsu: 2, sanankou: 2}, fu: 80}

- id: yaku-honroutou
  question: Seven pairs of terminals and honours.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 1199m1199p11s335z}}
  win: {by: B, tile: 5z, from: C}
  expect: {yaku: {chiitoitsu: 2, honroutou: 2}}

- id: yaku-tenhou
  question: The dealer's dealt hand.
  rules: tenhou
  table: {dora: 4z}
  players: {A: {hand: 23m45699p234789s}}
  win: {by: A, tile: 1m, flags: [first-turn]}
  expect: {yaku: {tenhou: 1}, points: {A: 48000, B: -16000, C: -16000, D: -16000}}

- id: yaku-chiihou
  question: A non-dealer's first draw.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 23m45699p234789s}}
  win: {by: B, tile: 1m, flags: [first-turn]}
  expect: {yaku: {chiihou: 1}}

- id: yaku-kokushi
  question: Thirteen orphans.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 119m19p19s123456z}}
  win: {by: B, tile: 7z, from: C}
  expect: {yaku: {kokushi: 1}}

- id: yaku-shousuushii
  question: Little four winds.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 23m33344z, melds: [pon 111z, pon 222z]}}
  win: {by: B, tile: 1m, from: C}
  expect: {yaku: {shousuushii: 1}}

- id: yaku-daisuushii-tsuuiisou
  question: Big four winds, all honours.
  rules: tenhou
  table: {dora: 1m}
  players: {B: {hand: 3334455z, melds: [pon 111z, pon 222z]}}
  win: {by: B, tile: 4z, from: C}
  expect: {yaku: {daisuushii: 1, tsuuiisou: 1}, yakuman: 2, points: {B: 64000, C: -64000}}

- id: yaku-ryuuiisou
  question: All green, with no dragon.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 2223344888s, melds: [pon 666s]}}
  win: {by: B, tile: 3s, from: C}
  expect: {yaku: {ryuuiisou: 1}}

- id: yaku-chinroutou
  question: All terminals.
  rules: tenhou
  table: {dora: 4z}
  players: {B: {hand: 111999p11s99m, melds: [pon 111m]}}
  win: {by: B, tile: 1s, from: C}
  expect: {yaku: {chinroutou: 1}}

- id: yaku-suukantsu
  question: Four kans.
  rules: tenhou
  table: {dora: 4z4z4z4z1z}
  players: {B: {hand: 9m, melds: [kan 2222p, kan 4444s, kan 8888m, closed-kan 7777p]}}
  win: {by: B, tile: 9m, from: C}
  expect: {yaku: {suukantsu: 1}}

- id: shape-incomplete
  question: A hand that is not complete.
  rules: tenhou
  table: {dora: 4z, ura: 4z}
  players: {B: {hand: 23m45699p234789s, declared: [riichi]}}
  win: {by: B, tile: 5m, from: C}
  expect: {legal: false, clause: winning_shape}

- id: shape-four-of-a-kind-pairs
  question: Four of a kind as two pairs.
  rules: tenhou
  table: {dora: 4z, ura: 4z}
  players: {B: {hand: 1111m2277p3399s3z, declared: [riichi]}}
  win: {by: B, tile: 3z, from: C}
  expect: {legal: false}

- id: summary-han-fu
  question: A win given as han and fu.
  rules: tenhou
  win: {by: B, from: C, han: 4, fu: 30}
  expect: {points: {B: 7700, C: -7700}}

- id: summary-named-yakuman
  question: A win given by its yakuman.
  rules: tenhou
  win: {by: A, named: [daisangen, tsuuiisou]}
  expect: {yakuman: 2, points: {A: 96000, B: -32000, C: -32000, D: -32000}}

- id: summary-without-fu
  question: Three han, and the fu not given.
  rules: tenhou
  win: {by: B, from: C, han: 3}
  expect: {basis: undetermined, needs: win.fu}

- id: summary-yakuman
  question: A win given only as a yakuman.
  rules: tenhou
  win: {by: B, from: C, rank: yakuman}
  expect: {yakuman: 1, points: {B: 32000, C: -32000}}

- id: tenhou-han-from-named-yaku
  question: What does a ron pay that is given only as riichi, tanyao, pinfu and one dora?
  rules: tenhou
  players: {B: {declared: [riichi]}}
  win: {by: B, from: C, named: [tanyao, pinfu], dora_count: 1, all_named: true}
  expect: {han: 4, fu: 30, points: {B: 7700, C: -7700}}
