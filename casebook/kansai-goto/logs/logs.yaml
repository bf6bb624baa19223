# kansai-goto: typed logs. Model-labelled.

- id: kansai-goto-log-disputed-guruguru
  question: Three 1s lie side by side after riichi, and the table pays only the palindrome. Was that right?
  log: disputed-guruguru.log
  violation: {event: 15, section: その他祝儀, clause: [bingo]}
  violations: 1
  rulings:
  - {event: 14, chips: {A: -4, B: 8, C: -4}}
  - {event: 17, han: 4, points: {B: 9000, C: -8000}, chips: {B: 1, C: -1}}
- id: kansai-goto-log-short-game
  question: Was this whole game played and settled correctly?
  log: short-game.log
  rulings:
  - {event: 10, verdict: deposit}
  - {event: 22, verdict: chombo}
  - {event: 31, chips: {A: 8, B: -4, C: -4}, dice: [{by: A}]}
  - {event: 41, game_over: false, next_hand: {dealer: C, honba: 1}}
  - {event: 48, game_over: true}
  - {event: 51, score: {A: -50, B: 200, C: -150}, chips: {A: 2, B: 2, C: -4}}
- id: kansai-goto-log-win-after-chombo
  question: B discards a north, pays for it, and later wins. Does the win stand?
  log: |
    rules kansai-goto
    hand E1
    dora 1m1m
    ...
    B incident wrong-discard tile=4z
    paid chips A 5 B -10 C 5
    ...
    B holds 234678p2346788s
    C discards 5s
    B ron
  violation: {event: 10, by: B, section: 罰則系}
- id: kansai-goto-log-pocchi-discarded
  question: B lets the pocchi go in riichi and then wins by ron. Does the win stand?
  log: |
    rules kansai-goto
    hand E1
    dora 1m1m
    ...
    B holds 234678p2346788s
    B tsumogiri 1z riichi
    C tsumogiri 9p
    A tsumogiri 9p
    B tsumogiri 5gz
    C tsumogiri 5s
    B ron
  violation: {event: 11, by: B, section: 基本ルール}
- id: kansai-goto-log-riichi-withdrawn
  question: B takes a riichi back after C has drawn, and later wins without one. Does the win stand?
  log: |
    rules kansai-goto
    hand E1
    dora 1m1m
    ...
    B holds 234678p2346788s
    B tsumogiri 1z riichi
    C draws ?
    B incident false-riichi fault=unintended found=before-next-discard
    C discards 5s
    B ron
  violation: {event: 10, by: B, section: その他・特殊ケース}
  rulings:
  - {event: 8, verdict: restricted, points: {B: 1000}}
- id: kansai-goto-log-riichi-from-zero
  question: B declares riichi from 0 points. Does the game end there?
  log: |
    rules kansai-goto
    hand E2 dealer B
    points A 60000 B 0 C 45000
    ...
    B discards 1z riichi
    paid chips A 3 B -3
    end streak=1 yakitori=B
    paid score A 150 B -200 C 50
  rulings:
  - {event: 5, chips: {A: 3, B: -3}, game_over: true}
- id: kansai-goto-log-void-hand
  question: The wall is wrecked after a guruguru was paid. What goes back?
  log: |
    rules kansai-goto
    hand E1
    A tsumogiri 1s
    B tsumogiri 1z
    C tsumogiri 2z
    A tsumogiri 2s riichi
    B tsumogiri 3z
    C tsumogiri 6z
    A tsumogiri 1s
    paid chips A 2 B -1 C -1
    B incident wall-collapse restorable=false
    paid chips A 3 B -9 C 6
    paid points A 1000
    hand E1 dealer A honba 0 deposits 0
  rulings:
  - {event: 11, verdict: chombo, chips: {A: 3, B: -9, C: 6}, points: {A: 1000}}
- id: kansai-goto-log-replacement-spares-wall
  question: Two tiles are left when A draws a north. Is B's draw after the replacement a fault?
  log: |
    rules kansai-goto
    hand E1
    ...
    table wall_left=2
    A draws 4z
    A extracts 4z
    A tsumogiri 1p
    B tsumogiri 2p
- id: kansai-goto-log-kan-on-one-tile
  question: One tile is left when A makes a kan. May he draw the replacement?
  log: |
    rules kansai-goto
    hand E1
    ...
    A draws 1p
    table wall_left=1
    A closed-kan 1p
    A draws 2p
  violation: {event: 7, by: A, section: その他・特殊ケース}
- id: kansai-goto-log-four-players
  question: Four rotate. Who sits out the second hand, and what does he pay and collect?
  log: |
    rules kansai-goto with four-players
    hand E1
    dora 1m1m
    ...
    B holds 234678p2346788s
    C discards 5s
    B ron
    paid points B 2000 C -2000
    paid chips A -2 B -2 C -2 D 6
    hand E2
    dora 1m1m
    B draws 春
    B extracts 春
    paid chips A -1 B 3 C -1 D -1
    ...
    draw tenpai none
    paid chips A 6 B -2 C -2 D -2
- id: kansai-goto-log-streak-across-games
  question: A comes first in two games running. Does the second earn the streak chips?
  log: |
    rules kansai-goto
    hand E3 dealer C
    points A 45000 B 30000 C 30000
    ...
    A ron from C han=2 fu=30
    end yakitori=B
    hand E1 dealer A
    ...
    A ron from C han=13
    end
  rulings:
  - {event: 6, chips: {A: 2, B: -4, C: 2}}
  - {event: 10, chips: {A: 13, B: -6, C: -7}}
  working: A ends on 83000 and C on -13000; 3 for 80000, 1 for the streak and 2 for yakitori from each, and 1 from C for below zero
