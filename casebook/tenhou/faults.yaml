# One planted fault a log, and lawful logs beside them, under Tenhou's rules. Model-labelled.

- id: fault-draw-out-of-turn
  question: C draws before B.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    A draws 1z
    A discards 1z
    C draws 2z
    C discards 2z
    D draws 3z
    D discards 3z
  violation: {event: 6, by: C, clause: draw_in_turn}
  violations: 1

- id: fault-second-discard
  question: A discards twice.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    A draws 1z
    A discards 1z
    A discards 2z
    B draws 3z
    B discards 3z
  violation: {event: 6, by: A, clause: discard_in_turn}
  violations: 1

- id: fault-empty-wall
  question: A draw from an empty wall.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    A draws 1z
    A discards 1z
    table wall_left=0
    B draws 2z
  violation: {event: 8, by: B, clause: draw_from_wall}
  violations: 1

- id: fault-tile-not-held
  question: B discards what he does not hold.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    B draws 3z
    B discards 7z
    C draws 1z
    C discards 1z
    D draws 1z
    D discards 1z
    A draws 1z
    A discards 1z
    B draws 1m
    B tsumo
  violation: {event: 7, by: B, clause: tiles_held}
  violations: 1

- id: fault-fifth-copy
  question: A fifth east is drawn.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    A draws 1z
    A discards 1z
    B draws 1z
    B discards 1z
    C draws 1z
    C discards 1z
    D draws 2z
    D discards 2z
    A draws 1z
    A discards 1z
    B draws 1z
    B discards 1z
  violation: {event: 14, by: B, clause: tile_supply}
  violations: 1

- id: fault-flower
  question: A tile from outside the set.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    A draws 春
  violation: {event: 4, by: A, clause: tile_supply}
  violations: 1

- id: fault-twelve-tiles
  question: A hand of twelve tiles.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p23478s
    B draws 3z
    B discards 3z
  violation: {event: 5, by: B, clause: hand_size}
  violations: 1

- id: fault-hand-changed
  question: The hand shown is not the one that was held.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    B draws 3z
    B discards 3z riichi
    C draws 1z
    C discards 1z
    B holds 23m45699p234678s
    D draws 1z
  violation: {event: 10, by: B, clause: hand_shown}
  violations: 1

- id: fault-call-on-other-tile
  question: A pon of a tile that was not discarded.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    C draws 1z
    C discards 1z
    B pon 9p
    B discards 2m
  violation: {event: 8, by: B, clause: call_on_discard}
  violations: 1

- id: fault-meld-no-set
  question: A chi that is no run.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    A draws 5m
    A discards 5m
    B chi 5m with 23m
    B discards 9p
  violation: {event: 8, by: B, clause: meld_is_set}
  violations: 1

- id: fault-kan-after-pon
  question: A closed kan straight after a pon.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 2222m45699p2347s
    A draws 9p
    A discards 9p
    B pon
    B closed-kan 2m
  violation: {event: 9, by: B, clause: set_aside_in_turn}
  violations: 1

- id: fault-indicator-no-kan
  question: An indicator with no kan.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    A draws 1z
    A discards 1z
    dora 4z5p
  violation: {event: 6, clause: indicator_due}
  violations: 1

- id: fault-riichi-noten
  question: A riichi that is not tenpai.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 25m45699p234789s
    B draws 3z
    B discards 3z riichi
    C draws 1z
    C discards 1z
    D draws 1z
    D discards 1z
    A draws 1z
    A discards 1z
    B draws 2z
    B discards 2m
  violation: {event: 7, by: B, clause: riichi_tenpai}
  violations: 1

- id: fault-riichi-open-hand
  question: A riichi after a pon.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p23488s3z
    A draws 9p
    A discards 9p
    B pon
    B discards 3z riichi
  violation: {event: 9, by: B, clause: riichi_closed}
  violations: 1

- id: fault-riichi-twice
  question: A second riichi.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    B draws 3z
    B discards 3z riichi
    C draws 1z
    C discards 1z
    D draws 1z
    D discards 1z
    A draws 1z
    A discards 1z
    B draws 3z
    B discards 3z riichi
  violation: {event: 15, by: B, clause: riichi_once}
  violations: 1

- id: fault-late-double-riichi
  question: A double riichi on the second turn.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    A draws 2z
    A discards 2z
    B draws 3z
    B discards 3z
    C draws 1z
    C discards 1z
    D draws 1z
    D discards 1z
    A draws 1z
    A discards 1z
    B draws 3z
    B discards 3z double-riichi
  violation: {event: 15, by: B, clause: double_riichi_first}
  violations: 1

- id: fault-riichi-hand-changed
  question: A discard from the hand in riichi.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    B draws 3z
    B discards 3z riichi
    C draws 1z
    C discards 1z
    D draws 1z
    D discards 1z
    A draws 1z
    A discards 1z
    B draws 5m
    B discards 2m
  violation: {event: 15, by: B, clause: riichi_locks_hand}
  violations: 1

- id: fault-riichi-pon
  question: A pon in riichi.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    B draws 3z
    B discards 3z riichi
    C draws 9p
    C discards 9p
    B pon
    B discards 2m
  violation: {event: 10, by: B, clause: no_call_in_riichi}
  violations: 1

- id: fault-passed-win
  question: A ron after passing a win in the same go-round.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    B draws 3z
    B discards 3z
    C draws 4m
    C discards 4m
    D draws 1m
    D discards 1m
    B ron
  violation: {event: 12, by: B, clause: furiten_passed}
  violations: 1

- id: fault-passed-win-in-riichi
  question: A ron a go-round after passing a win in riichi.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    B draws 3z
    B discards 3z riichi
    C draws 4m
    C discards 4m
    D draws 1z
    D discards 1z
    A draws 1z
    A discards 1z
    B draws 2z
    B discards 2z
    C draws 1m
    C discards 1m
    B ron
  violation: {event: 18, by: B, clause: furiten_passed}
  violations: 1

- id: passed-win-expires
  question: Outside riichi, a passed win is forgotten at one's next discard.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    C draws 4m
    C discards 4m
    D draws 1z
    D discards 1z
    A draws 1z
    A discards 1z
    B draws 2z
    B discards 2z
    C draws 1m
    C discards 1m
    B ron
  rulings: [{event: 16, points: {B: 1000, C: -1000}}]

- id: fault-ron-too-late
  question: A ron after the next draw.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    C draws 1m
    C discards 1m
    D draws 1z
    B ron 1m
  violation: {event: 9, by: B, clause: win_in_turn}
  violations: 1

- id: fault-no-yaku
  question: A ron with no yaku.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 13m45699p234789s
    C draws 2m
    C discards 2m
    B ron
    paid points B 1300 C -1300
  violation: {event: 8, by: B, clause: one_yaku}
  violations: 1

- id: ippatsu-lives
  question: A ron within the go-round.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    B draws 3z
    B discards 3z riichi
    C draws 1m
    C discards 1m
    B ron
    ura 4z
    paid points B 4900 C -3900
  rulings: [{event: 10, yaku: {riichi: 1, ippatsu: 1, pinfu: 1}}]

- id: ippatsu-ended-by-discard
  question: A ron after one's next discard.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    B draws 3z
    B discards 3z riichi
    C draws 1z
    C discards 1z
    D draws 1z
    D discards 1z
    A draws 1z
    A discards 1z
    B draws 2z
    B discards 2z
    C draws 1m
    C discards 1m
    B ron
    ura 4z
  rulings: [{event: 18, yaku: {riichi: 1, pinfu: 1}}]

- id: ippatsu-ended-by-call
  question: A ron after a pon.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    B draws 3z
    B discards 3z riichi
    C draws 1z
    C discards 1z
    D pon
    D discards 1m
    B ron
    ura 4z
  rulings: [{event: 12, yaku: {riichi: 1, pinfu: 1}}]

- id: ippatsu-after-a-gap
  question: After unrecorded play, ippatsu may or may not be live.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    B draws 3z
    B discards 3z riichi
    ...
    C draws 1m
    C discards 1m
    B ron
    ura 4z
    paid points B 3000 C -2000
  rulings: [{event: 11, basis: undetermined, needs: players.B.ippatsu_live}]

- id: fault-payment-after-a-gap
  question: A payment that is wrong either way.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    B draws 3z
    B discards 3z riichi
    ...
    C draws 1m
    C discards 1m
    B ron
    ura 4z
    paid points B 9000 C -8000
  violation: {event: 13, by: B, clause: win_payment}
  violations: 1

- id: double-riichi-seen
  question: A riichi on the first discard is double.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    B holds 23m45699p234789s
    A draws 2z
    A discards 2z
    B draws 3z
    B discards 3z riichi
    C draws 1m
    C discards 1m
    B ron
    ura 4z
  rulings: [{event: 11, yaku: {double-riichi: 2, ippatsu: 1, pinfu: 1}}]

- id: open-kan-dora-waits
  question: A win on an open kan's replacement tile comes before its indicator.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p222789s
    A draws 2s
    A discards 2s
    B kan
    B draws 1m
    B tsumo
  rulings: [{event: 10, yaku: {rinshan: 1}}]

- id: fault-payment
  question: The table pays too little.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    C draws 1m
    C discards 1m
    B ron
    paid points B 900 C -900
  violation: {event: 9, by: B, clause: win_payment}
  violations: 1

- id: fault-honba-unpaid
  question: The honba are forgotten.
  log: |
    rules tenhou
    hand E1 honba 2
    dora 4z
    ...
    B holds 23m45699p234789s
    C draws 1m
    C discards 1m
    B ron
    paid points B 1000 C -1000
  violation: {event: 9, by: B, clause: honba_payment}
  violations: 1

- id: fault-stick-too-many
  question: The winner takes a stick more than lay on the table.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    B draws 3z
    B discards 3z riichi
    C draws 1z
    C discards 1z
    D draws 1z
    D discards 1z
    A draws 1z
    A discards 1z
    B draws 2z
    B discards 2z
    C draws 1m
    C discards 1m
    B ron
    ura 4z
    paid points B 4000 C -2000
  violation: {event: 20, by: B}
  violations: 1

- id: fault-noten-payment
  question: The noten payments are wrong.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    draw tenpai B
    paid points A -500 B 1500 C -500 D -500
  violation: {event: 6, clause: noten_payment}
  violations: 1

- id: fault-false-tenpai
  question: A hand that is not ready is counted as tenpai.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 25m45699p234789s
    B draws 1z
    B discards 1z
    table wall_left=0
    draw tenpai B
  violation: {event: 9, by: B, clause: tenpai_by_hand}
  violations: 1

- id: fault-payment-for-nothing
  question: Points move with no cause.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    A draws 1z
    A discards 1z
    paid points A -1000 B 1000
  violation: {event: 6, by: A, clause: payment_due}
  violations: 1

- id: fault-points-carried
  question: The next hand starts with the wrong points.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    C draws 1m
    C discards 1m
    B ron
    hand E2
    points A 25000 B 27000 C 23000 D 25000
  violation: {event: 9, by: B, clause: points_carry}
  violations: 1

- id: fault-dealer-stays
  question: The dealer stays after losing.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    C draws 1m
    C discards 1m
    B ron
    hand E1 dealer A honba 1
    A draws 1z
    A discards 1z
  violation: {event: 9, clause: dealer_stays}
  violations: 1

- id: fault-honba-count
  question: No honba is added after a draw.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    draw tenpai A
    hand E1 honba 0
  violation: {event: 6, clause: next_honba}
  violations: 1

- id: fault-play-after-bust
  question: Play goes on after a bust.
  log: |
    rules tenhou
    hand E1
    points A 25000 B 49500 C 500 D 25000
    dora 4z
    ...
    B holds 23m45699p234789s
    C draws 1m
    C discards 1m
    B ron
    hand E2
  violation: {event: 10, clause: game_over}
  violations: 1

- id: fault-early-end
  question: The game stops after one hand.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    ...
    B holds 23m45699p234789s
    C draws 1m
    C discards 1m
    B ron
    end
  violation: {event: 9, clause: game_over}
  violations: 1

- id: fault-final-score
  question: The result leaves out the bonus.
  log: |
    rules tenhou
    points A 40000 B 30000 C 20000 D 10000
    end
    paid score A 30 B 0 C -10 D -20
  violation: {event: 4, clause: final_score}
  violations: 1

- id: fault-nine-terminals
  question: Nine terminals with only eight.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    A holds 19m19p19s12z23456p
    A draws 5m
    draw nine-terminals
  violation: {event: 6, clause: nine_terminals}
  violations: 1

- id: four-winds
  question: Four easts draw the hand.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    A draws 1z
    A discards 1z
    B draws 1z
    B discards 1z
    C draws 1z
    C discards 1z
    D draws 1z
    D discards 1z
    draw four-winds
  rulings: [{event: 12, next_hand: {dealer: A, honba: 1}}]

- id: fault-play-after-four-winds
  question: Play goes on after four easts.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    A draws 1z
    A discards 1z
    B draws 1z
    B discards 1z
    C draws 1z
    C discards 1z
    D draws 1z
    D discards 1z
    A draws 2z
    A discards 2z
    B draws 2z
  violation: {event: 12, by: A, clause: abortive_draw}
  violations: 1

- id: four-riichi
  question: Four riichi draw the hand.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    A draws ?
    A discards 1m riichi
    B draws ?
    B discards 2m riichi
    C draws ?
    C discards 3m riichi
    D draws ?
    D discards 4m riichi
    draw four-riichi
  rulings: [{event: 12, next_hand: {dealer: A, honba: 1}}]

- id: four-kans
  question: Four kans by two players draw the hand.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    A draws ?
    A closed-kan 1m
    A closed-kan 2m
    A discards 1z
    B draws ?
    B closed-kan 1p
    B closed-kan 2p
    B discards 2z
    draw four-kans
  rulings: [{event: 12, next_hand: {dealer: A, honba: 1}}]

- id: fault-false-four-kans
  question: Four kans are claimed after two.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    A draws ?
    A closed-kan 1m
    A closed-kan 2m
    A discards 1z
    draw four-kans
  violation: {event: 8, clause: abortive_draw}
  violations: 1

- id: extra-tile-put-right
  question: After an extra tile, one more discard is no fault.
  log: |
    rules tenhou
    hand E1 dealer A
    dora 4z
    A draws 1z
    A discards 1z
    A incident too-many-tiles
    A discards 2z
    B draws 3z
    B discards 3z

- id: fault-first-hand
  question: A server's game that starts with honba.
  log: |
    {"type": "start_game"}
    {"type": "start_kyoku", "bakaze": "E", "kyoku": 1, "honba": 3, "kyotaku": 0, "oya": 0, "dora_marker": "N", "tehais": [["?","?","?","?","?","?","?","?","?","?","?","?","?"], ["?","?","?","?","?","?","?","?","?","?","?","?","?"], ["?","?","?","?","?","?","?","?","?","?","?","?","?"], ["?","?","?","?","?","?","?","?","?","?","?","?","?"]]}
  violation: {hand: 1, event: 1, clause: first_hand}
  violations: 1

- id: extra-tile-may-be-anything
  question: After an extra tile, the hand is no longer known.
  log: |
    rules tenhou
    ...
    B holds 23m45699p234789s
    B incident too-many-tiles
    B draws 3z
    B discards 7z

- id: fault-indicator-not-turned
  question: Play goes on after a closed kan, with no new indicator.
  log: |
    {"rule": {"disp": "般南喰"}, "log": [[[0, 0, 0], [25000, 25000, 25000, 25000], [45], [],
    [11, 11, 11, 11, 14, 17, 22, 25, 28, 33, 36, 39, 41], [24, 44], ["111111a11", 60],
    [12, 15, 18, 21, 24, 27, 32, 35, 38, 42, 43, 44, 45], [41], [60],
    [13, 16, 19, 23, 26, 29, 31, 34, 37, 42, 43, 46, 47], [18], [60],
    [12, 16, 19, 21, 26, 29, 31, 35, 39, 41, 44, 46, 47], [], [], ["不明"]]]}
  violation: {event: 6, clause: indicator_turned}
  violations: 1
