- id: konchan-kiriage-4-han
  question: Is 4 han 30 fu a mangan?
  rules: konchan
  table: {deposits: 1000, dora: 1p, ura: 3z}
  players:
    A: {}
    B:
      hand: 345m234678p6788s
      declared: [riichi]
    C: {}
    D: {}
  win: {by: B, tile: 5s, from: C}
  expect:
    han: 4
    fu: 30
    points: {A: 0, B: 9000, C: -8000, D: 0}
    section: ['3', '6']
  working: 'riichi, pinfu, tanyao, dora: 8000 rather than 7700; +1000 deposit'

- id: konchan-open-no-fu-ron
  question: How is an open ron with no fu at all counted?
  rules: konchan
  table: {dora: 3z}
  players:
    A: {}
    B:
      hand: 345m678p6788s
      melds: [chi 234p]
    C: {}
    D: {}
  win: {by: B, tile: 5s, from: C}
  expect:
    han: 1
    fu: 30
    points: {A: 0, B: 1000, C: -1000, D: 0}
    section: '3'
  working: '20 fu becomes 30; tanyao only, no pinfu: 1000'

- id: konchan-pinfu-tsumo
  question: What is a self-drawn pinfu worth with one honba?
  rules: konchan
  table: {honba: 1, dora: 3z}
  players:
    A: {}
    B: {hand: 123m234678p6788s}
    C: {}
    D: {}
  win: {by: B, tile: 5s}
  expect:
    han: 2
    fu: 20
    points: {A: -800, B: 1800, C: -500, D: -500}
    section: '3'
  working: 2 han 20 fu = 400/700, +100 each

- id: konchan-rinshan-after-called-kan
  question: B calls a kan on C's discard and wins on the replacement tile. Who pays?
  rules: konchan
  table: {dora: 3z3z}
  players:
    A: {}
    B:
      hand: 345m678p4468s
      melds: [kan 2222p]
    C: {}
    D: {}
  win:
    by: B
    tile: 7s
    flags: [rinshan]
    liable: C
  expect:
    han: 2
    fu: 40
    points: {A: -1300, B: 2700, C: -700, D: -700}
    section: '3'
  working: 'an ordinary self-draw: 20 + 8 + 2 wait + 2 tsumo = 32 -> 40 fu; rinshan + tanyao = 700/1300'

- id: konchan-rinshan-with-haitei
  question: Do rinshan and haitei both count on the last draw?
  rules: konchan
  table: {dora: 3z3z}
  players:
    A: {}
    B:
      hand: 345m678p6788s
      melds: [kan 2222p]
    C: {}
    D: {}
  win:
    by: B
    tile: 5s
    flags: [rinshan, last-tile]
  expect:
    han: 3
    fu: 30
    points: {A: -2000, B: 4000, C: -1000, D: -1000}
    section: '3'
  working: rinshan + haitei + tanyao, 30 fu = 1000/2000

- id: konchan-renhou-no-other-yaku
  question: What is a ron on a non-dealer before the winner's first draw, with no other yaku?
  rules: konchan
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
    legal: true
    yakuman: 0
    points: {A: 0, B: -16000, C: 0, D: 16000}
    section: ['3', '6']
  working: '人和 is a baiman: 16000'

- id: konchan-renhou-does-not-add
  question: Does 人和 add to pinfu, tanyao and two dora?
  rules: konchan
  table: {dora: 7s}
  players:
    A: {}
    B: {}
    C: {}
    D: {hand: 345m234678p6788s}
  win:
    by: D
    tile: 5s
    from: B
    flags: [first-turn]
  expect:
    points: {A: 0, B: -16000, C: 0, D: 16000}
    section: ['3', '6']
  working: 'no: baiman 16000, not 12 han'

- id: konchan-renhou-bigger-hand
  question: The hand is 11 han without 人和. Which value is used?
  rules: konchan
  table: {dora: 3p}
  players:
    A: {}
    B: {}
    C: {}
    D: {hand: 1222345677889p}
  win:
    by: D
    tile: 9p
    from: B
    flags: [first-turn]
  expect:
    han: 11
    points: {A: 0, B: -24000, C: 0, D: 24000}
  working: full flush 6, straight 2, iipeikou, pinfu, dora = sanbaiman 24000

- id: konchan-suuankou-tanki-single
  question: Is four concealed triplets on a single wait double?
  rules: konchan
  table: {dora: 3z}
  players:
    A: {}
    B: {hand: 222m444777p888s6z}
    C: {}
    D: {}
  win: {by: B, tile: 6z, from: C}
  expect:
    yakuman: 1
    points: {A: 0, B: 32000, C: -32000, D: 0}
    section: '3'
  working: 'single: 32000'

- id: konchan-counted-26-han
  question: Is 26 han worth two yakuman?
  rules: konchan
  table: {deposits: 1000, dora: 1p1p3s3z, ura: 3s7m3z3z}
  players:
    A: {}
    B:
      hand: 78s66z
      melds: [closed-kan 2222p, closed-kan 4444s, closed-kan 8888m]
      declared: [riichi]
    C: {}
    D: {}
  win: {by: B, tile: 9s}
  expect:
    han: 26
    yakuman: 0
    points: {A: -16000, B: 33000, C: -8000, D: -8000}
    section: ['3', '6']
  working: 'riichi, tsumo, sanankou 2, sankantsu 2 + 20 dora = 26 han: one limit, 8000/16000; +1000 deposit'

- id: konchan-no-suurenkou
  question: Do four consecutive triplets score anything special?
  rules: konchan
  table: {dora: 3z}
  players:
    A: {}
    B:
      hand: 88899p22s
      melds: [pon 666p, pon 777p]
    C: {}
    D: {}
  win: {by: B, tile: 9p, from: C}
  expect:
    han: 2
    fu: 40
    yakuman: 0
    points: {A: 0, B: 2600, C: -2600, D: 0}
  working: 'toitoi only; 20 + 2 + 2 + 4 + 4 = 32 -> 40 fu: 2600'

- id: konchan-nagashi-is-a-win
  question: B makes nagashi with one honba, a tenpai dealer and a riichi stick out. What is paid?
  rules: konchan
  table: {honba: 1, deposits: 1000, dora: 2p}
  players:
    A:
      declared: [riichi]
      tenpai: true
      discards: 6p
    B: {discards: 19m19p19s1234567z9s1234z, tenpai: false}
    C: {tenpai: false, discards: 6s}
    D: {tenpai: false, discards: 7s}
  draw: {}
  expect:
    points: {A: -4100, B: 9300, C: -2100, D: -2100}
    next_hand: {dealer: B, honba: 0}
    section: '3'
  working: a self-drawn mangan 2000/4000 +100 each, +1000 deposit; no noten payments; the deal passes

- id: ko-noten-riichi-during-hand
  question: Mid-hand it comes out that the riichi of B is not tenpai. Is it a chombo now?
  rules: konchan
  table: {deposits: 1000}
  players:
    A: {}
    B:
      declared: [riichi]
      tenpai: false
    C: {}
    D: {}
  incident: {kind: false-riichi, by: B, fault: not-tenpai, found: during-hand}
  expect: {verdict: chombo-at-draw, section: '3'}
  working: It becomes a chombo only when shown at a draw.

- id: ko-noten-riichi-at-draw
  question: At the draw the riichi of B is not tenpai. What is paid?
  rules: konchan
  table: {deposits: 1000}
  players:
    A: {}
    B:
      declared: [riichi]
      tenpai: false
    C: {}
    D: {}
  incident: {kind: false-riichi, by: B, fault: not-tenpai, found: at-draw}
  expect:
    verdict: chombo
    points: {A: 4000, B: -7000, C: 2000, D: 2000}
    next_hand: {dealer: A, honba: 0}
    section: '3'
  working: Mangan in reverse, his own stick comes back, and the hand is void.

- id: ko-riichi-kan-plain
  question: B is in riichi with an isolated 333p and draws the fourth. May he kan?
  rules: konchan
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 333p678p23478s11z
      declared: [riichi]
    C: {}
    D: {}
  action: {kind: closed-kan, by: B, tile: 3p, drawn: 3p}
  expect: {legal: true, section: '3'}
  working: The tiles can only be a triplet and no yaku is lost.

- id: ko-riichi-kan-33345666
  question: B is in riichi with 33345666p and draws the last 3p. May he kan?
  rules: konchan
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 33345666p78s111z
      declared: [riichi]
    C: {}
    D: {}
  action: {kind: closed-kan, by: B, tile: 3p, drawn: 3p}
  expect: {legal: false, section: '3'}
  working: The hand also completes as 33-345-666, with a 3p in a run.

- id: ko-riichi-kan-nine-gates
  question: B is in riichi with 1112234568999p and draws the last 1p. May he kan?
  rules: konchan
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 1112234568999p
      declared: [riichi]
    C: {}
    D: {}
  action: {kind: closed-kan, by: B, tile: 1p, drawn: 1p}
  expect: {legal: false, section: '3'}
  working: The wait is unchanged but nine gates would vanish.

- id: ko-riichi-kan-three-triplets
  question: B is in riichi with 222333444p and draws the last 3p. May he kan?
  rules: konchan
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 222333444p78s11z
      declared: [riichi]
    C: {}
    D: {}
  action: {kind: closed-kan, by: B, tile: 3p, drawn: 3p}
  expect: {legal: false, section: '3'}
  working: The nine tiles also form three runs.

- id: ko-okuri-kan-example
  question: B is in riichi with 678888p, draws 5p and wants to kan the eights. May he?
  rules: konchan
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 678888p23478s11z
      declared: [riichi]
    C: {}
    D: {}
  action: {kind: closed-kan, by: B, tile: 8p, drawn: 5p}
  expect: {legal: false, section: '3'}
  working: The glossary uses this very shape for the forbidden kan of a tile other than the one drawn.

- id: ko-fifth-kan
  question: Four kans are already on the table. May B, not in riichi, make another?
  rules: konchan
  table: {wall_left: 30}
  players:
    A:
      melds: [kan 1111m, closed-kan 9999m]
    B: {hand: 333p678p23478s11z}
    C:
      melds: [kan 1111p, kan 7777z]
    D: {}
  action: {kind: closed-kan, by: B, tile: 3p, drawn: 3p}
  expect: {legal: false, section: '3'}
  working: Four kans a hand at most.

- id: ko-riichi-900-points
  question: B has 900 points. May he declare riichi?
  rules: konchan
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 23467899p23478s, points: 900}
    C: {}
    D: {}
  action: {kind: riichi, by: B}
  expect: {legal: false, section: '3'}
  working: Under 1000 points he cannot.

- id: ko-riichi-1000-points
  question: B has exactly 1000 points. May he declare riichi?
  rules: konchan
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 23467899p23478s, points: 1000}
    C: {}
    D: {}
  action: {kind: riichi, by: B}
  expect: {legal: true, section: '3'}
  working: The bar is below 1000, and 0 is not a bust.

- id: ko-riichi-three-tiles-left
  question: Three tiles are left to draw. May B declare riichi?
  rules: konchan
  table: {wall_left: 3}
  players:
    A: {}
    B: {hand: 23467899p23478s, points: 25000}
    C: {}
    D: {}
  action: {kind: riichi, by: B}
  expect: {legal: false, section: '3'}
  working: The other three players take them all.

- id: ko-open-riichi
  question: May B declare open riichi?
  rules: konchan
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 23467899p23478s, points: 25000}
    C: {}
    D: {}
  action: {kind: open-riichi, by: B}
  expect: {legal: false, section: '3'}
  working: Not played here.

- id: ko-furiten-riichi
  question: B has 6s in his river and waits on 6s-9s. May he declare riichi?
  rules: konchan
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 23467899p23478s, points: 25000, discards: 6s}
    C: {}
    D: {}
  action: {kind: riichi, by: B}
  expect: {legal: true, section: '3'}
  working: Furiten riichi is allowed.

- id: ko-kokushi-thirteen-furiten
  question: B waits on all thirteen orphans with 1m in his river. May he ron 9s?
  rules: konchan
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 19m19p19s1234567z, discards: 1m}
    C: {}
    D: {}
  action: {kind: ron, by: B, tile: 9s, from: A}
  expect: {legal: false, section: '3'}
  working: No furiten exception for the thirteen-sided wait.

- id: ko-kokushi-robs-closed-kan
  question: B waits on 9s for thirteen orphans and A makes a closed kan of it. May B ron?
  rules: konchan
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 119m19p1s1234567z}
    C: {}
    D: {}
  action:
    kind: ron
    by: B
    tile: 9s
    from: A
    flags: [closed-kan]
  expect: {legal: false, section: '3'}
  working: The exception is expressly refused.

- id: konchan-furiten-riichi
  question: Is a furiten riichi permitted in so many words?
  rules: konchan
  table: {wall_left: 30}
  players:
    B: {hand: 23467899p23478s, points: 25000, discards: 9s}
  action: {kind: riichi, by: B}
  expect: {legal: true, clause: furiten_riichi}

- id: konchan-only-plain-riichi
  question: Which clause bars an open riichi?
  rules: konchan
  table: {wall_left: 30}
  players:
    B: {hand: 23467899p23478s, points: 25000}
  action: {kind: open-riichi, by: B}
  expect: {legal: false, clause: no_open_riichi}

- id: konchan-riichi-without-tenpai
  question: May C declare riichi when he is not tenpai?
  rules: konchan
  table: {wall_left: 30}
  players:
    C: {hand: 23467899s2347m1z, points: 25000}
  action: {kind: riichi, by: C}
  expect: {legal: false, section: '3'}

- id: konchan-two-noten-riichi
  question: Two riichi hands turn out noten at the draw. What is paid?
  rules: konchan
  table: {honba: 1, deposits: 2000}
  players:
    A: {declared: [riichi], tenpai: false}
    B: {declared: [riichi], tenpai: false}
  draw: {}
  expect:
    verdict: chombo
    points: {A: -7000, B: -3000, C: 6000, D: 6000}
    next_hand: {dealer: A, honba: 1}
  working: A pays 4000 each and B 4000/2000/2000; each gets his stick back.

- id: konchan-noten-riichi-remembered
  question: B's riichi was found noten earlier, and the hand is drawn. What follows?
  rules: konchan
  table: {deposits: 1000}
  players:
    B:
      declared: [riichi]
      earlier: [{kind: false-riichi, fault: not-tenpai, found: during-hand}]
  draw: {}
  expect: {verdict: chombo, points: {A: 4000, B: -7000, C: 2000, D: 2000}, section: '3'}

- id: konchan-okuri-kan
  question: Which clause bars a kan of a tile that was not drawn?
  rules: konchan
  table: {wall_left: 30}
  players:
    B: {hand: 678888p23478s11z, declared: [riichi]}
  action: {kind: closed-kan, by: B, tile: 8p, drawn: 5p}
  expect: {legal: false, clause: no_okuri_kan}

- id: konchan-lawful-kan-made
  question: B made a kan of an isolated triplet in riichi. Is there a penalty?
  rules: konchan
  players:
    B: {hand: 333p678p23478s11z, declared: [riichi]}
  incident: {kind: riichi-kan, by: B, tile: 3p, drawn: 3p, found: during-hand}
  expect: {verdict: no-penalty, basis: text, section: '3'}

- id: konchan-kan-passed-up
  question: B let a kan go in riichi. Is there a penalty?
  rules: konchan
  incident: {kind: missed-kan, by: B, tile: 3p, found: during-hand}
  expect: {verdict: no-penalty, section: '3'}

- id: konchan-open-kan-dora-at-once
  question: B wins on the replacement for a called kan. Does its dora count?
  rules: konchan
  log: |
    hand E1 dealer A
    dora 3z
    ...
    B holds 345m222678p6788s
    A discards 2p
    B kan 2p
    dora 1p
    B tsumo 5s
  rulings: [{event: 8, han: 6, clause: kan_dora_at_once}]

- id: konchan-robbed-kan-dora
  question: An indicator was turned for the kan that B robs. Does it count?
  rules: konchan
  table: {deposits: 1000, dora: 3z3s, ura: 3z3s}
  players:
    B: {hand: 123m234678p4468s, declared: [riichi]}
    C: {melds: [pon 777s]}
  win: {by: B, tile: 7s, from: C, flags: [chankan]}
  expect: {han: 2, section: '3'}

- id: konchan-rinshan-paid-by-all
  question: Is the feeder of a kan liable for the win on its replacement?
  rules: konchan
  table: {dora: 3z3z}
  players:
    B: {hand: 345m678p6788s, melds: [kan 2222p]}
  win: {by: B, tile: 5s, flags: [rinshan], liable: C}
  expect: {points: {A: -1000, B: 2000, C: -500, D: -500}, clause: rinshan_is_self_draw}

- id: konchan-kan-on-last-tile
  question: May B make a kan with the last tile?
  rules: konchan
  table: {wall_left: 0}
  players:
    B: {hand: 333p678p23478s11z}
  action: {kind: closed-kan, by: B, tile: 3p, drawn: 3p}
  expect: {legal: false, clause: no_kan_from_empty_wall}

- id: konchan-seven-pairs-four-han
  question: Is 4 han 25 fu a mangan?
  rules: konchan
  table: {dora: 1m}
  players:
    B: {hand: 2244m3377p22669s}
  win: {by: B, tile: 9s, from: C}
  expect: {han: 4, fu: 25, basis: reading, points: {B: 6400, C: -6400}}

- id: konchan-four-kans-liability
  question: C fed the fourth kan, and B draws the pair. Who pays?
  rules: konchan
  table: {dora: 3z3z3z3z1z}
  players:
    B: {hand: 8s, melds: [kan 2222p, kan 4444p, closed-kan 6666m, kan 9999s]}
  win: {by: B, tile: 8s, liable: C}
  expect: {yakuman: 1, points: {B: 32000, C: -32000}, section: '3'}

- id: konchan-fourth-kan-fed
  question: C discards into B's fourth kan, and B wins on the replacement. Who pays?
  rules: konchan
  log: |
    ...
    B melds closed-kan 2222p, kan 4444p, kan 6666m
    B holds 999s8s
    C discards 9s
    B kan 9s
    B tsumo 8s
  rulings: [{event: 6, points: {B: 32000, C: -32000}}]

- id: konchan-four-kans-no-pair
  question: May four kans win with no pair?
  rules: konchan
  players:
    B: {hand: 8s, melds: [kan 2222p, kan 4444p, closed-kan 6666m, kan 9999s]}
  action: {kind: ron, by: B, tile: 1m, from: A}
  expect: {legal: false, clause: four_kans_need_pair}

- id: konchan-honours-as-seven-pairs
  question: Are seven pairs of honours a yakuman?
  rules: konchan
  table: {dora: 1m}
  players:
    B: {hand: 1122334455667z}
  win: {by: B, tile: 7z, from: C}
  expect: {yakuman: 1, basis: text, clause: single_yakuman}

- id: konchan-two-yakuman
  question: Do big three dragons and all honours add?
  rules: konchan
  table: {dora: 1m}
  players:
    B: {hand: 1122z555z, melds: [pon 666z, pon 777z]}
  win: {by: B, tile: 1z, from: C}
  expect: {yakuman: 2, basis: reading, points: {B: 64000, C: -64000}}

- id: konchan-thirteen-han
  question: What is 13 han worth?
  rules: konchan
  table: {dora: 1p}
  players:
    B: {hand: 1222345677889p}
  win: {by: B, tile: 9p, from: C}
  expect: {han: 13, points: {B: 32000, C: -32000}, clause: counted_yakuman}

- id: konchan-chiihou-by-ron
  question: What is a ron on the dealer's first discard?
  rules: konchan
  table: {dora: 3z}
  players:
    D: {hand: 123m234678p4468s}
  win: {by: D, tile: 7s, from: A, flags: [first-turn]}
  expect: {yakuman: 1, points: {A: -32000, D: 32000}, section: '3'}

- id: konchan-first-discard-after-kan
  question: The dealer's first discard follows his closed kan. Is the ron chiihou?
  rules: konchan
  table: {dora: 3z3z}
  players:
    A: {melds: [closed-kan 9999m]}
    D: {hand: 345m234678p6788s}
  win: {by: D, tile: 5s, from: A, flags: [first-turn]}
  expect: {yakuman: 0, han: 2, basis: reading, points: {A: -2000, D: 2000}}

- id: konchan-renhou-needs-no-dora
  question: The hand has no other yaku, and nobody remembers the dora. What is paid?
  rules: konchan
  players:
    D: {hand: 123m234678p4468s}
  win: {by: D, tile: 7s, from: B, flags: [first-turn]}
  expect: {basis: text, points: {B: -16000, D: 16000}}

- id: konchan-dora-beat-renhou
  question: Only its dora take the hand past renhou. Which is paid?
  rules: konchan
  table: {dora: 3p}
  players:
    D: {hand: 1222345677889p}
  win: {by: D, tile: 9p, from: B, flags: [first-turn]}
  expect: {han: 11, basis: reading, clause: dora_may_beat_renhou}

- id: konchan-eighth-win
  question: Is the dealer's eighth win in a row a yakuman?
  rules: konchan
  table: {honba: 7, dora: 3z}
  players:
    A: {hand: 345m234678p6788s}
  win: {by: A, tile: 5s, from: C}
  expect: {yakuman: 0, basis: reading, points: {A: 5000, C: -5000}}

- id: konchan-orphans-furiten
  question: Which clause denies the 13-sided wait its exception?
  rules: konchan
  players:
    B: {hand: 19m19p19s1234567z, discards: 7z}
  action: {kind: ron, by: B, tile: 1m, from: A}
  expect: {legal: false, clause: orphans_furiten}

- id: konchan-sanrenkou-alone
  question: May an open hand win with only three consecutive triplets?
  rules: konchan
  table: {dora: 3z}
  players:
    B: {hand: 123m99p22s, melds: [pon 777p, pon 888p]}
  win: {by: B, tile: 9p, from: C}
  expect: {legal: false, clause: [only_listed_yaku, dora_is_no_yaku]}

- id: konchan-two-nagashi
  question: A and C both make nagashi with one honba. What is paid?
  rules: konchan
  table: {honba: 1}
  players:
    A: {discards: 19m19p19s1234567z19m19p1s}
    C: {discards: 19m19p19s1234567z567z1m}
  draw: {}
  expect:
    basis: reading
    points: {A: 8300, B: -6100, C: 3900, D: -6100}
    next_hand: {dealer: A, honba: 2}
  working: A takes 4100 from each and C 4000/2000/2000.
