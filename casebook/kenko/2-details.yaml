- id: kenko-double-wind-pair
  question: How many fu is the dealer's east pair in the east round?
  rules: kenko
  table: {deposits: 1000, dora: 3z, ura: 3z}
  players:
    A:
      hand: 34999p234678s11z
      declared: [riichi]
    B: {}
    C: {}
    D: {}
  win: {by: A, tile: 2p, from: C}
  expect:
    han: 1
    fu: 50
    points: {A: 3400, B: 0, C: -2400, D: 0}
    section: 詳細ルール
  working: 20 + 10 + 8 + 4 = 42 -> 50 fu; riichi = 2400; +1000 deposit

- id: kenko-double-ron
  question: On a double ron with two honba, who takes the honba and the farther winner's riichi stick?
  rules: kenko
  table: {honba: 2, deposits: 1000, dora: 3z, ura: 3z}
  players:
    A: {}
    B: {hand: 345m234678p6788s}
    C:
      hand: 123789m789p34s22z
      declared: [riichi]
    D: {}
  win:
  - {by: B, tile: 5s, from: A}
  - {by: C, tile: 5s, from: A}
  expect:
    points: {A: -5200, B: 3600, C: 2600, D: 0}
    section: 詳細ルール
  working: B 2000 + 600 + 1000; C (riichi, pinfu) 2000 + 600

- id: kenko-triple-ron
  question: Three players ron C with one honba and the dealer's riichi stick on the table. What is paid?
  rules: kenko
  table: {honba: 1, deposits: 1000, dora: 3z, ura: 3z}
  players:
    A:
      hand: 123789m789p34s22z
      declared: [riichi]
    B: {hand: 345m234678p6788s}
    C: {}
    D: {hand: 678m34678s22z666z}
  win:
  - {by: B, tile: 5s, from: C}
  - {by: D, tile: 5s, from: C}
  - {by: A, tile: 5s, from: C}
  expect:
    points: {A: 3200, B: 2300, C: -7100, D: 2600}
    section: 詳細ルール
  working: 'D is next in turn: 1300 + 300 + 1000; A 2900 + 300; B 2000 + 300'

- id: kenko-counted-26-han
  question: What is 26 han worth?
  rules: kenko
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
    points: {A: -32000, B: 65000, C: -16000, D: -16000}
    section: 詳細ルール
  working: 'riichi, tsumo, sanankou 2, sankantsu 2 + 20 dora = 26 han: two limits, 16000/32000; +1000 deposit'

- id: kenko-counted-52-han
  question: What is 52 han worth?
  rules: kenko
  table: {deposits: 1000, dora: 1p1p3p3p5p, ura: 1p1p3p3p5p}
  players:
    A: {}
    B:
      hand: 7899p
      melds: [closed-kan 2222p, closed-kan 4444p, closed-kan 6666p]
      declared: [riichi]
    C: {}
    D:
      melds: [closed-kan 9999s]
  win: {by: B, tile: 9p}
  expect:
    han: 52
    yakuman: 0
    points: {A: -64000, B: 129000, C: -32000, D: -32000}
    section: 詳細ルール
  working: 'riichi, tsumo, sanankou 2, sankantsu 2, full flush 6 + 40 dora = 52 han: 32000/64000; +1000 deposit'

- id: kenko-own-pon-holds-the-wait
  question: The dealer waits on the single tile of which the other three are in their own pon. Is that tenpai?
  rules: kenko
  players:
    A:
      hand: 234789p678s9m
      melds: [pon 999m]
      discards: 6p
    B: {tenpai: true, discards: 7p}
    C: {tenpai: false, discards: 6s}
    D: {tenpai: false, discards: 7s}
  draw: {}
  expect:
    points: {A: -1000, B: 3000, C: -1000, D: -1000}
    next_hand: {dealer: B, honba: 1}
    section: 詳細ルール
  working: noten; B alone is tenpai and takes 1000 from each; the deal passes

- id: kenko-others-hold-the-wait
  question: All four of the dealer's winning tiles are in an opponent's kan. Is that tenpai?
  rules: kenko
  players:
    A: {hand: 13m234789p678s99s, discards: 6p}
    B:
      melds: [closed-kan 2222m]
      tenpai: false
      discards: 7p
    C: {tenpai: false, discards: 6s}
    D: {tenpai: false, discards: 7s}
  draw: {}
  expect:
    points: {A: 3000, B: -1000, C: -1000, D: -1000}
    next_hand: {dealer: A, honba: 1}
    section: 詳細ルール
  working: 'still tenpai: 1000 from each; the dealer stays'

- id: kenko-end-decimals
  question: How are 42300, 28100, 19900 and 9700 settled?
  rules: kenko
  players:
    A: {points: 42300}
    B: {points: 28100}
    C: {points: 19900}
    D: {points: 9700}
  game_end: {streak: 1}
  expect:
    score: {A: 62.3, B: 8.1, C: -20.1, D: -50.3}
    section: 詳細ルール
  working: 12.3 + 20 + 30; -1.9 + 10; -10.1 - 10; -20.3 - 30

- id: kk-false-pon
  question: B calls pon, shows nothing and takes it back. What does it cost?
  rules: kenko
  players:
    A: {}
    B: {points: 25000}
    C: {}
    D: {}
  incident: {kind: false-call, by: B, call: pon}
  expect: {verdict: no-penalty, section: 詳細ルール}
  working: A mistaken call is treated as never made; no tile moved.

- id: kk-false-ron-revealed
  question: B, a non-dealer, lays down a false ron at 1 honba. What is paid and who deals?
  rules: kenko
  table: {honba: 1}
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  incident: {kind: false-call, by: B, call: ron, hand_revealed: true}
  expect:
    verdict: chombo
    points: {A: 5000, B: -15000, C: 5000, D: 5000}
    next_hand: {dealer: A, honba: 2}
    section: 詳細ルール
  working: 5000 to each; the hand counts, so one more honba, and the dealer stays.

- id: kk-false-tsumo-revealed-dealer
  question: The dealer lays down a false tsumo at 2 honba. What is paid and who deals?
  rules: kenko
  table: {honba: 2}
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  incident: {kind: false-call, by: A, call: tsumo, hand_revealed: true}
  expect:
    verdict: chombo
    points: {A: -15000, B: 5000, C: 5000, D: 5000}
    next_hand: {dealer: B, honba: 3}
    section: 詳細ルール
  working: Same 5000 each; the deal passes and a honba is added.

- id: kk-noten-riichi-at-draw
  question: At the draw the riichi of B is not tenpai. What is paid?
  rules: kenko
  table: {deposits: 1000}
  players:
    A: {}
    B:
      declared: [riichi]
      tenpai: false
    C: {}
    D: {}
  incident: {kind: false-riichi, by: B, fault: not-tenpai, found: at-draw}
  expect: {basis: none}
  working: The only chombo the book names is a laid-down false win.

- id: kk-checked-tile
  question: B looks at a wall tile that was not his to draw. What follows?
  rules: kenko
  players:
    A: {}
    B: {}
    C: {}
    D: {}
  incident: {kind: peek, by: B, seen: wall}
  expect: {verdict: correct-and-continue, section: 詳細ルール}
  working: That tile becomes his next draw.

- id: kk-riichi-kan-changes-waits
  question: B is in riichi with 3334p and draws the last 3p. May he kan?
  rules: kenko
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 3334p234789s111z
      declared: [riichi]
    C: {}
    D: {}
  action: {kind: closed-kan, by: B, tile: 3p, drawn: 3p}
  expect: {legal: false, section: 詳細ルール}
  working: 2p-4p-5p would shrink to 4p.

- id: kk-riichi-kan-33345666
  question: B is in riichi with 33345666p and draws the last 3p. May he kan?
  rules: kenko
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 33345666p78s111z
      declared: [riichi]
    C: {}
    D: {}
  action: {kind: closed-kan, by: B, tile: 3p, drawn: 3p}
  expect: {legal: true, section: 詳細ルール}
  working: The waits stay 6s-9s and regrouping is ignored.

- id: kk-riichi-kan-nine-gates
  question: B is in riichi with 1112234568999p and draws the last 1p. May he kan?
  rules: kenko
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 1112234568999p
      declared: [riichi]
    C: {}
    D: {}
  action: {kind: closed-kan, by: B, tile: 1p, drawn: 1p}
  expect: {legal: true, section: 詳細ルール}
  working: Only the wait matters; losing a yaku is his own lookout.

- id: kk-riichi-kan-three-triplets
  question: B is in riichi with 222333444p and draws the last 3p. May he kan?
  rules: kenko
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 222333444p78s11z
      declared: [riichi]
    C: {}
    D: {}
  action: {kind: closed-kan, by: B, tile: 3p, drawn: 3p}
  expect: {legal: true, section: 詳細ルール}
  working: The waits stay 6s-9s.

- id: kk-okuri-kan
  question: B is in riichi with 678888p, draws 5p and wants to kan the eights. May he?
  rules: kenko
  table: {wall_left: 30, deposits: 1000}
  players:
    A: {}
    B:
      hand: 678888p23478s11z
      declared: [riichi]
    C: {}
    D: {}
  action: {kind: closed-kan, by: B, tile: 8p, drawn: 5p}
  expect: {legal: false, section: 詳細ルール}
  working: The kan must be of the tile just drawn.

- id: kk-riichi-three-tiles-left
  question: Three tiles are left to draw. May B declare riichi?
  rules: kenko
  table: {wall_left: 3}
  players:
    A: {}
    B: {hand: 23467899p23478s, points: 25000}
    C: {}
    D: {}
  action: {kind: riichi, by: B}
  expect: {legal: false, section: 詳細ルール}
  working: The other three players take them all.

- id: kk-open-riichi
  question: May B declare open riichi?
  rules: kenko
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 23467899p23478s, points: 25000}
    C: {}
    D: {}
  action: {kind: open-riichi, by: B}
  expect: {legal: false, section: 詳細ルール}
  working: Not played here.

- id: kk-furiten-tsumo
  question: B waits on 3m-6m with 3m in his river and draws 6m. May he win?
  rules: kenko
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 23445m567p23488s, discards: 3m}
    C: {}
    D: {}
  action: {kind: tsumo, by: B, tile: 6m}
  expect: {legal: true, section: 詳細ルール}
  working: Self-draw is open to a furiten hand.

- id: kk-added-kan-not-furiten
  question: B added a fourth 3m to his pon and now waits on 3m-6m. May he ron 6m?
  rules: kenko
  table: {wall_left: 30}
  players:
    A: {}
    B:
      hand: 45m234p22678s
      melds: [kan 3333m]
    C: {}
    D: {}
  action: {kind: ron, by: B, tile: 6m, from: A}
  expect: {legal: true, section: 詳細ルール}
  working: An added tile is not a discard; all simples gives the yaku.

- id: kk-kokushi-thirteen-furiten
  question: B waits on all thirteen orphans with 1m in his river. May he ron 9s?
  rules: kenko
  table: {wall_left: 30}
  players:
    A: {}
    B: {hand: 19m19p19s1234567z, discards: 1m}
    C: {}
    D: {}
  action: {kind: ron, by: B, tile: 9s, from: A}
  expect:
    legal: false
    section: [詳細ルール, ルール概要]
  working: Furiten covers all thirteen tiles.

- id: kenko-red-five
  question: Does a red five count?
  rules: kenko
  table: {dora: 3z}
  players:
    B: {hand: 345rm234678p6788s}
  win: {by: B, tile: 5rs, from: C}
  expect: {han: 4, fu: 30, points: {B: 8000, C: -8000}, section: 詳細ルール}

- id: kenko-swap-call
  question: B calls 6p with 78p. May he discard 9p?
  rules: kenko
  players:
    B: {hand: 234m9p2345688s, melds: [chi 678p]}
  action: {kind: discard, by: B, tile: 9p, called: 6p}
  expect: {legal: true, section: 詳細ルール}

- id: kenko-kan-on-last-tile
  question: May B make a closed kan with the last tile?
  rules: kenko
  table: {wall_left: 0}
  players:
    B: {hand: 333p678p23478s11z}
  action: {kind: closed-kan, by: B, tile: 3p, drawn: 3p}
  expect: {legal: false, section: 詳細ルール, clause: no_call_on_last_tile}

- id: kenko-fifth-kan
  question: Four kans are on the table. May B make another?
  rules: kenko
  table: {wall_left: 30}
  players:
    A: {melds: [kan 1111m, closed-kan 9999m]}
    B: {hand: 333p678p23478s11z}
    C: {melds: [kan 1111p, kan 7777z]}
  action: {kind: closed-kan, by: B, tile: 3p, drawn: 3p}
  expect: {legal: true, section: 詳細ルール}

- id: kenko-sixth-indicator
  question: The table turned an indicator for the fifth kan. Does it count?
  rules: kenko
  table: {dora: 3z3z3z3z2z2p}
  players:
    A: {melds: [kan 1111m, closed-kan 9999m]}
    B: {hand: 678p2347888s, melds: [closed-kan 3333p]}
    C: {melds: [kan 1111p, kan 7777z]}
  win: {by: B, tile: 6s, from: A}
  expect: {han: 1, section: 詳細ルール}

- id: kenko-open-kan-dora-at-once
  question: B wins on the replacement for a called kan. Does its dora count?
  rules: kenko
  log: |
    hand E1 dealer A
    dora 3z
    ...
    B holds 234m222678p2388s
    A discards 2p
    B kan 2p
    dora 1p
    B tsumo 4s
  rulings: [{event: 8, han: 6, clause: kan_dora_at_once}]

- id: kenko-only-plain-riichi
  question: Which clause bars an open riichi?
  rules: kenko
  table: {wall_left: 30}
  players:
    B: {hand: 23467899p23478s, points: 25000}
  action: {kind: open-riichi, by: B}
  expect: {legal: false, clause: no_open_riichi}

- id: kenko-kan-passed-up
  question: B let a kan go in riichi. Is there a penalty?
  rules: kenko
  incident: {kind: missed-kan, by: B, tile: 3p, found: during-hand}
  expect: {verdict: no-penalty, basis: text, section: 詳細ルール}

- id: kenko-pass-a-win-in-riichi
  question: May B discard his winning tile in riichi?
  rules: kenko
  players:
    B: {hand: 23467899p23478s, declared: [riichi]}
  action: {kind: discard, by: B, tile: 9s, drawn: 9s}
  expect: {legal: true, clause: furiten_is_free}

- id: kenko-ron-after-passing
  question: B passed a win in riichi. May he ron?
  rules: kenko
  players:
    B: {hand: 23467899p23478s, declared: [riichi], passed: 9s}
  action: {kind: ron, by: B, tile: 6s, from: A}
  expect: {legal: false, section: 詳細ルール}

- id: kenko-added-kan
  question: Which clause keeps an added kan out of furiten?
  rules: kenko
  players:
    B: {hand: 45m234p22678s, melds: [kan 3333m]}
  action: {kind: ron, by: B, tile: 6m, from: A}
  expect: {legal: true, clause: added_kan_is_no_discard}

- id: kenko-open-pinfu-at-five-honba
  question: Does an open hand of one han and no fu win at five honba?
  rules: kenko
  table: {honba: 5, dora: 3z}
  players:
    B: {hand: 345m678p6788s, melds: [chi 234p]}
  win: {by: B, tile: 5s, from: C}
  expect: {han: 1, fu: 30, points: {B: 2500, C: -2500}, clause: [no_two_han_minimum, open_pinfu]}

- id: kenko-true-yakuman-first
  question: Four concealed triplets would count as more than 26 han. What is paid?
  rules: kenko
  table: {deposits: 1000, dora: 1p1p3s3z, ura: 3s7m3z3z}
  players:
    B:
      hand: 99s66z
      melds: [closed-kan 2222p, closed-kan 4444s, closed-kan 8888m]
      declared: [riichi]
  win: {by: B, tile: 9s}
  expect: {yakuman: 1, points: {A: -16000, B: 33000, C: -8000, D: -8000}, clause: true_yakuman_first}

- id: kenko-true-yakuman-over-runs
  question: Read as runs the hand has 26 han, and read as triplets it is a yakuman. What is paid?
  rules: kenko
  players:
    B: {hand: 222333444p5566p}
  win: {by: B, tile: 6p, dora_count: 20}
  expect: {yakuman: 1, points: {A: -16000, B: 32000, C: -8000, D: -8000}}

- id: kenko-noten-dealer
  question: The dealer is noten at a draw. Who deals next?
  rules: kenko
  players:
    A: {tenpai: false}
    B: {tenpai: true}
    C: {tenpai: true}
    D: {tenpai: true}
  draw: {}
  expect: {points: {A: -3000, B: 1000, C: 1000, D: 1000}, next_hand: {dealer: B, honba: 1}, clause: tenpai_dealer_stays}

- id: kenko-no-liability
  question: C fed the third dragon and B draws the win. Who pays?
  rules: kenko
  table: {dora: 3z}
  players:
    B: {hand: 34p88s, melds: [pon 555z, pon 666z, pon 777z]}
  win: {by: B, tile: 2p, liable: C}
  expect: {points: {A: -16000, B: 32000, C: -8000, D: -8000}, section: 詳細ルール}

- id: kenko-four-riichi
  question: Do four riichi abort the hand?
  rules: kenko
  draw: {kind: four-riichi}
  expect: {legal: false, section: 詳細ルール}

- id: kenko-four-winds
  question: Who deals after four winds?
  rules: kenko
  draw: {kind: four-winds}
  expect: {next_hand: {dealer: B, honba: 1}, section: 詳細ルール}

- id: kenko-nine-terminals-last-hand
  question: The last dealer is first when nine terminals are shown. Is the game over?
  rules: kenko
  table: {round: S4, dealer: D}
  players:
    A: {points: 20000}
    B: {points: 20000}
    C: {points: 20000}
    D: {points: 40000}
  draw: {kind: nine-terminals}
  expect: {game_over: false, next_hand: {dealer: D, honba: 1}, section: 詳細ルール}

- id: kenko-stop-on-tenpai
  question: The last dealer is first and tenpai at a draw. Is the game over?
  rules: kenko
  table: {round: S4, dealer: D}
  players:
    A: {points: 25000, tenpai: false}
    B: {points: 25000, tenpai: false}
    C: {points: 25000, tenpai: false}
    D: {points: 25000, tenpai: true}
  draw: {}
  expect: {game_over: true, section: 詳細ルール}

- id: kenko-no-west-round
  question: Nobody has 30000 when South 4 ends. Is there a west round?
  rules: kenko
  table: {round: S4, dealer: D}
  players:
    A: {points: 25000, tenpai: false}
    B: {points: 25000, tenpai: false}
    C: {points: 25000, tenpai: false}
    D: {points: 25000, tenpai: false}
  draw: {}
  expect: {game_over: true, clause: [no_west_round, east_and_south]}

- id: kenko-end-tie-deposit
  question: B and D tie for first with a stick left. How is it settled?
  rules: kenko
  table: {deposits: 1000}
  players:
    A: {points: 20000}
    B: {points: 33000}
    C: {points: 13000}
    D: {points: 33000}
  game_end: {}
  expect: {score: {A: -20, B: 54, C: -47, D: 13}, clause: oka_to_first}

- id: kenko-chombo-with-riichi-out
  question: B lays down a false ron while C is in riichi. Does the stick go back?
  rules: kenko
  table: {deposits: 1000}
  players:
    C: {declared: [riichi]}
  incident: {kind: false-call, by: B, call: ron, hand_revealed: true}
  expect: {points: {A: 5000, B: -15000, C: 5000, D: 5000}, clause: sticks_stay_after_chombo}

- id: kenko-false-ron-voice
  question: B says ron by mistake and keeps his tiles standing. What follows?
  rules: kenko
  incident: {kind: false-call, by: B, call: ron, hand_revealed: false}
  expect: {verdict: no-penalty, basis: text, section: 詳細ルール}

- id: kenko-wrong-meld-shown
  question: B exposes a wrong pon and has not discarded. What follows?
  rules: kenko
  incident: {kind: wrong-meld, by: B, call: pon, found: before-own-discard}
  expect: {verdict: correct-and-continue, basis: text, section: 詳細ルール}

- id: kenko-wrong-meld-late
  question: A wrong chi is noticed two turns later. What follows?
  rules: kenko
  incident: {kind: wrong-meld, by: B, call: chi, found: during-hand}
  expect: {verdict: correct-and-continue, basis: reading, section: 詳細ルール}

- id: kenko-late-pon
  question: B calls pon long after the discard. What follows?
  rules: kenko
  incident: {kind: late-call, by: B, call: pon}
  expect: {verdict: no-penalty, section: 詳細ルール}

- id: kenko-wall-tile-glimpsed
  question: B alone sees a wall tile by accident. What follows?
  rules: kenko
  incident: {kind: other, by: B, seen: wall, seen_by: offender, restorable: true}
  expect: {verdict: correct-and-continue, basis: reading, clause: checked_tile}

- id: kenko-noten-riichi-remembered
  question: B's riichi was found noten earlier, and the hand is drawn. What is paid?
  rules: kenko
  players:
    A: {tenpai: true}
    B:
      declared: [riichi]
      earlier: [{kind: false-riichi, fault: not-tenpai, found: during-hand}]
    C: {tenpai: false}
    D: {tenpai: false}
  draw: {}
  expect: {basis: none, points: {}}

- id: kenko-noten-riichi-paid-anyhow
  question: The table makes a noten riichi pay a mangan. Is that a fault?
  rules: kenko
  log: |
    ...
    B discards 1z riichi
    ...
    B holds 23445m567p2348s7z
    draw
    paid points A 4000 B -7000 C 2000 D 2000
  rulings: [{event: 5, basis: none}]

- id: kenko-peek-at-a-hand
  question: B sees an opponent's hand. What follows?
  rules: kenko
  incident: {kind: peek, by: B, seen: hand}
  expect: {basis: none}

- id: kenko-lawful-kan-made
  question: B made a kan in riichi that keeps his waits. Is there a penalty?
  rules: kenko
  players:
    B: {hand: 33345666p78s111z, declared: [riichi]}
  incident: {kind: riichi-kan, by: B, tile: 3p, drawn: 3p, found: during-hand}
  expect: {verdict: no-penalty, section: 詳細ルール}

- id: kenko-forbidden-kan-made
  question: B made a kan in riichi that changes his waits. What follows?
  rules: kenko
  players:
    B: {hand: 3334p234789s111z, declared: [riichi]}
  incident: {kind: riichi-kan, by: B, tile: 3p, drawn: 3p, found: during-hand}
  expect: {basis: none}

- id: kenko-too-few-tiles
  question: B is a tile short. What follows?
  rules: kenko
  incident: {kind: too-few-tiles, by: B, missed: draw, found: during-hand}
  expect: {basis: none}

- id: kenko-noten-riichi-shown
  question: A riichi hand is noten at the draw. What is paid?
  rules: kenko
  table: {deposits: 1000}
  players:
    A: {tenpai: true}
    B: {declared: [riichi], tenpai: false}
    C: {tenpai: false}
    D: {tenpai: false}
  draw: {}
  expect: {basis: none, points: {}}

- id: kenko-disputed-hand
  question: The dealer lays down a false tsumo, and the table lets him deal again. Is that right?
  rules: kenko
  log: logs/dealer-chombo.log
  violation: {hand: 2, event: 16, section: 詳細ルール}
  violations: 1
  rulings:
  - {event: 9, verdict: correct-and-continue}
  - {event: 12, verdict: chombo, next_hand: {dealer: B, honba: 1}}
  - {event: 22, han: 4, points: {A: -8300, C: 8300}}
- id: kenko-counted-40-han
  question: What is 40 han worth?
  rules: kenko
  table: {deposits: 1000, dora: 1p1p3p3p, ura: 1p1p3p3z}
  players: {B: {hand: 7899p, melds: [closed-kan 2222p, closed-kan 4444p, closed-kan 6666p], declared: [riichi]}}
  win: {by: B, tile: 9p}
  expect: {han: 40, points: {A: -48000, B: 97000, C: -24000, D: -24000}, section: 詳細ルール}
- id: kenko-named-counted-triple
  question: What does a ron given as a counted triple yakuman pay?
  rules: kenko
  win: {by: B, from: C, rank: counted-triple}
  expect: {yakuman: 0, points: {B: 96000, C: -96000}, section: 詳細ルール}
- id: kenko-fourth-riichi
  question: May a fourth player declare riichi and play on?
  rules: kenko
  table: {wall_left: 20, deposits: 3000}
  players:
    A: {declared: [riichi]}
    B: {hand: 23467899p23478s, points: 25000}
    C: {declared: [riichi]}
    D: {declared: [riichi]}
  action: {kind: riichi, by: B}
  expect: {legal: true, clause: [two_abortive_draws], section: 詳細ルール}

- id: kk-revealed-hand-asks
  question: B has laid his hand down by mistake. What must be known?
  rules: kenko
  incident: {kind: revealed-hand, by: B}
  expect: {basis: undetermined, needs: [incident.call]}

- id: kk-two-chombos-by-one
  question: B calls ron, lays his hand down, and then does it again with tsumo. Does he pay twice?
  rules: kenko
  incident: [{kind: revealed-hand, by: B, call: ron}, {kind: revealed-hand, by: B, call: tsumo}]
  expect: {verdict: chombo, points: {A: 5000, B: -15000, C: 5000, D: 5000}}

- id: kk-accident
  question: An earthquake brings the wall down. Is anyone penalised?
  rules: kenko
  incident: {kind: wall-collapse, by: nobody, restorable: false}
  expect: {basis: reading, verdict: no-penalty, points: {}}
