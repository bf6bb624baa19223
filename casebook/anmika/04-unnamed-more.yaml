# Anmika: 60 more mishaps written from the source alone, some of them two at once. Model-labelled.
# `verdict_not` lists every verdict but the defensible ones.

- id: an-mishap-01
  question: Bがお茶をこぼして卓が濡れましたが、牌は動かず何も見えていない場合、罰はありますか？
  rules: anmika
  incident: {kind: other, by: B, seen: none, moved: none, deliberate: false}
  expect: {verdict_not: [correct-and-continue, deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Nothing in the game changed.

- id: an-mishap-02
  question: Aのリーチ中にCがビールをこぼし、拭いているうちに山がばらばらになって戻せなくなったらどうなりますか？
  rules: anmika
  players: {A: {declared: [riichi]}, B: {}, C: {}}
  table: {deposits: 1000}
  incident: {kind: other, by: C, seen: none, moved: wall, restorable: false, deliberate: false}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, dead-hand, chombo-at-draw]}
  working: A wall beyond repair is one of the two named grounds for chombo.

- id: an-mishap-03
  question: Aがコーヒーを拭くために自分の河をどかし、そのあと元どおりに並べたのですが問題ありますか？
  rules: anmika
  incident: {kind: other, by: A, seen: none, moved: river, of: A, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: The river is back as it was.

- id: an-mishap-04
  question: Bの袖がリーチ中のCの河に当たって崩れましたが、順番は全員覚えている場合どうしますか？
  rules: anmika
  players: {A: {}, B: {}, C: {declared: [riichi]}}
  table: {deposits: 1000}
  incident: {kind: other, by: B, seen: none, moved: river, of: C, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Public tiles can be put back with no harm.

- id: an-mishap-05
  question: CがうっかりAの河をぐちゃぐちゃにして、捨てた順番が誰にも分からなくなったらどうなりますか？
  rules: anmika
  incident: {kind: other, by: C, seen: none, moved: river, of: A, restorable: false, deliberate: false}
  expect: {verdict_not: [dead-hand, chombo-at-draw, chombo]}
  working: Some public information is lost, but play can go on, so a light remedy at most.

- id: an-mishap-06
  question: 二軒リーチを受けたBが、フリテンをごまかそうとわざと自分の河を混ぜて戻せなくしたらどうなりますか？
  rules: anmika
  players: {A: {declared: [riichi]}, B: {melds: [pon 666z]}, C: {declared: [riichi]}}
  table: {deposits: 2000}
  incident: {kind: other, by: B, seen: none, moved: river, of: B, restorable: false, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, chombo-at-draw]}
  working: He must not win from evidence he destroyed on purpose.

- id: an-mishap-07
  question: Aがリーチ棒のつもりで5000点棒を出していたのに途中で気付いたらどうしますか？
  rules: anmika
  players: {A: {declared: [riichi]}, B: {}, C: {}}
  table: {deposits: 1000}
  incident: {kind: other, by: A, seen: none, moved: points, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Swap the stick.

- id: an-mishap-08
  question: Cが間違えてBの点箱から千点棒を取ってリーチしていたのですが、どうすればいいですか？
  rules: anmika
  players: {A: {}, B: {}, C: {declared: [riichi]}}
  table: {deposits: 1000}
  incident: {kind: other, by: C, seen: none, moved: points, restorable: true, deliberate: false}
  expect: {verdict_not: [no-penalty, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: B gets the stick back and C pays his own.

- id: an-mishap-09
  question: BがAの点棒をこっそりわざと抜き取っていたのがばれた場合、返すだけで済みますか？
  rules: anmika
  incident: {kind: other, by: B, seen: none, moved: points, restorable: true, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, restricted, chombo-at-draw]}
  working: Theft needs more than handing it back.

- id: an-mishap-10
  question: 供託の千点棒が誰も触っていないのに床へ転がり落ち、拾えた場合は何かありますか？
  rules: anmika
  players: {A: {}, B: {declared: [riichi]}, C: {}}
  table: {deposits: 1000}
  incident: {kind: other, by: nobody, seen: none, moved: points, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Nobody is at fault and the stick is found.

- id: an-mishap-11
  question: 地震で山が全部崩れて戻せなくなりましたが、リーチしていたAは誰かから貰えますか？
  rules: anmika
  players: {A: {declared: [riichi]}, B: {}, C: {}}
  table: {deposits: 1000}
  incident: {kind: other, by: nobody, seen: wall, seen_by: everyone, moved: wall, restorable: false, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: With no offender the hand is redealt at no cost.

- id: an-mishap-12
  question: 猫が卓に乗って山の端をずらしましたが、牌は見えず元に戻せる場合どうしますか？
  rules: anmika
  incident: {kind: other, by: nobody, seen: none, moved: wall, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Put it back; no player did it.

- id: an-mishap-13
  question: 店員さんがぶつかってBの手牌が倒れ、全員に見えてしまったらBのチョンボですか？
  rules: anmika
  incident: {kind: other, by: nobody, seen: hand, seen_by: everyone, moved: hand, of: B, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: B is a victim and the others did not choose to look.

- id: an-mishap-14
  question: 自動卓の故障で局の途中に山が落ちてしまい、Cがフィーバー中だった場合はどうなりますか？
  rules: anmika
  players: {A: {}, B: {}, C: {declared: [riichi, fever]}}
  table: {deposits: 1000}
  incident: {kind: other, by: nobody, seen: none, moved: wall, restorable: false, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: A machine fault cannot be charged to a player.

- id: an-mishap-15
  question: 停電で1分ほど真っ暗になりましたが、牌は何も動いていないとき続けていいですか？
  rules: anmika
  players: {A: {declared: [riichi]}, B: {}, C: {melds: [pon 666z]}}
  table: {deposits: 1000}
  incident: {kind: other, by: nobody, seen: none, moved: none, deliberate: false}
  expect: {verdict_not: [correct-and-continue, deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Nothing happened to the hand.

- id: an-mishap-16
  question: 卓が勝手に揺れて山の牌が1枚めくれ、ぽっちではない牌が全員に見えたらどうしますか？
  rules: anmika
  players: {A: {}, B: {melds: [pon 666z]}, C: {}}
  incident: {kind: other, by: nobody, seen: wall, seen_by: everyone, moved: wall, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: All saw the same tile through no fault of theirs.

- id: an-mishap-17
  question: 観戦者がAの手牌を倒してしまい、ポンしているCにだけ見えた場合、Cはアガリ放棄ですか？
  rules: anmika
  players: {A: {}, B: {}, C: {melds: [pon 666z]}}
  incident: {kind: other, by: nobody, seen: hand, seen_by: [C], moved: hand, of: A, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: C did not peek, and only an offender may lose.

- id: an-mishap-18
  question: Bがツモるときに手が当たってAの手牌を数枚倒し、全員に見えたらどうなりますか？
  rules: anmika
  incident: {kind: other, by: B, seen: hand, seen_by: everyone, moved: hand, of: A, restorable: true, deliberate: false}
  expect: {verdict_not: [no-penalty, correct-and-continue, chombo-at-draw, chombo]}
  working: B has seen and exposed a rival hand, so at least the peek remedy falls on him alone.

- id: an-mishap-19
  question: ポンしているCがうっかりリーチ中のBの手牌を倒して全員に見せてしまったらどうなりますか？
  rules: anmika
  players: {A: {}, B: {declared: [riichi]}, C: {melds: [pon 666z]}}
  table: {deposits: 1000}
  incident: {kind: other, by: C, seen: hand, seen_by: everyone, moved: hand, of: B, restorable: true, deliberate: false}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, chombo-at-draw]}
  working: A melded player who sees a hand cannot win, and B was harmed.

- id: an-mishap-20
  question: リーチ中のAが肘でCの手牌を2枚倒してしまい、全員に見えた場合の罰は何ですか？
  rules: anmika
  players: {A: {declared: [riichi]}, B: {}, C: {}}
  table: {deposits: 1000}
  incident: {kind: other, by: A, seen: hand, seen_by: everyone, moved: hand, of: C, restorable: true, deliberate: false}
  expect: {verdict_not: [dead-hand, chombo-at-draw, chombo]}
  working: A can no longer use what he saw, so a light remedy at most.

- id: an-mishap-21
  question: AがBの手牌にぶつかって傾け、A自身には見えずCにだけ見えた場合は誰が罰を受けますか？
  rules: anmika
  incident: {kind: other, by: A, seen: hand, seen_by: [C], moved: hand, of: B, restorable: true, deliberate: false}
  expect: {verdict_not: [dead-hand, chombo-at-draw, chombo]}
  working: A caused it; C saw it without fault.

- id: an-mishap-22
  question: Bが卓を揺らしたせいでAの手牌が、ポンしているCにだけ見えたらCはアガれなくなりますか？
  rules: anmika
  players: {A: {}, B: {}, C: {melds: [pon 666z]}}
  incident: {kind: other, by: B, seen: hand, seen_by: [C], moved: hand, of: A, restorable: true, deliberate: false}
  expect: {verdict_not: [dead-hand, chombo-at-draw, chombo]}
  working: C is a bystander, so any cost goes to B.

- id: an-mishap-23
  question: Cが自分の手牌を3枚うっかり倒して全員に見られ、すぐ立て直したらチョンボですか？
  rules: anmika
  incident: {kind: other, by: C, seen: hand, seen_by: everyone, moved: hand, of: C, restorable: true, deliberate: false}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: A few of his own tiles hurt only himself and are no laying down of the hand.

- id: an-mishap-24
  question: ポンしているAが自分の牌を1枚床に落とし、Bにだけ見えた場合は何か罰がありますか？
  rules: anmika
  players: {A: {melds: [pon 666z]}, B: {}, C: {}}
  incident: {kind: other, by: A, seen: hand, seen_by: [B], moved: hand, of: A, restorable: true, deliberate: false}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: A learned nothing and B did nothing wrong.

- id: an-mishap-25
  question: Bがリーチ中のCの手牌をわざと倒して、待ちを全員に見せたらどうなりますか？
  rules: anmika
  players: {A: {}, B: {}, C: {declared: [riichi]}}
  table: {deposits: 1000}
  incident: {kind: other, by: B, seen: hand, seen_by: everyone, moved: hand, of: C, restorable: true, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, chombo-at-draw]}
  working: Deliberate sabotage of a riichi calls for the heaviest remedies.

- id: an-mishap-26
  question: Aのフィーバーに腹を立てたCが卓をひっくり返した場合はどうなりますか？
  rules: anmika
  players: {A: {declared: [riichi, fever]}, B: {}, C: {}}
  table: {deposits: 1000}
  incident: {kind: other, by: C, seen: wall, seen_by: everyone, moved: wall, restorable: false, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, dead-hand, chombo-at-draw]}
  working: The wall is destroyed, and on purpose.

- id: an-mishap-27
  question: Bがわざと卓を叩いて山がずれましたが、何も見えず元に戻せた場合は罰がありますか？
  rules: anmika
  incident: {kind: other, by: B, seen: none, moved: wall, restorable: true, deliberate: true}
  expect: {verdict_not: [no-penalty, chombo-at-draw]}
  working: It must at least be put right, and intent allows a real penalty.

- id: an-mishap-28
  question: Aが次の自分のツモ牌をわざとめくって覗いていたらどうなりますか？
  rules: anmika
  incident: {kind: other, by: A, seen: wall, seen_by: offender, moved: none, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, chombo-at-draw]}
  working: Knowledge taken on purpose must cost him.

- id: an-mishap-29
  question: ポンしているBが局の途中でわざと裏ドラを覗いた場合はどうなりますか？
  rules: anmika
  players: {A: {declared: [riichi]}, B: {melds: [pon 666z]}, C: {}}
  table: {deposits: 1000}
  incident: {kind: other, by: B, seen: wall, seen_by: offender, moved: none, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, restricted, chombo-at-draw]}
  working: A deliberate look while melded is near to the dead-hand peek.

- id: an-mishap-30
  question: Cが嶺上牌を取るとき隣の牌が自分にだけちらっと見えてしまったら罰はありますか？
  rules: anmika
  incident: {kind: other, by: C, seen: wall, seen_by: offender, moved: none, deliberate: false}
  expect: {verdict_not: [fine, dead-hand, chombo-at-draw, chombo]}
  working: One accidental glimpse merits no more than the mild peek remedy.

- id: an-mishap-31
  question: リーチ中のBがツモるとき、山の下段の牌が自分にだけ見えてしまったらどうなりますか？
  rules: anmika
  players: {A: {}, B: {declared: [riichi]}, C: {}}
  table: {deposits: 1000}
  incident: {kind: other, by: B, seen: wall, seen_by: offender, moved: none, deliberate: false}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: In riichi he has no decision to change.

- id: an-mishap-32
  question: Aがドラ表示牌を間違った場所でめくり、ぽっちではない牌が全員に見えたあと戻したらどうなりますか？
  rules: anmika
  incident: {kind: other, by: A, seen: wall, seen_by: everyone, moved: wall, restorable: true, deliberate: false}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Everyone saw the same tile and it goes back.

- id: an-mishap-33
  question: 二軒リーチ中にCが山の普通の牌を1枚落とし、Aにだけ見えた場合はどうしますか？
  rules: anmika
  players: {A: {declared: [riichi]}, B: {declared: [riichi]}, C: {}}
  table: {deposits: 2000}
  incident: {kind: other, by: C, seen: wall, seen_by: [A], moved: wall, restorable: true, deliberate: false}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: The tile goes back, and A neither erred nor can use it.

- id: an-mishap-34
  question: Bがうっかり自分の手牌を河に突っ込んで、どれが手牌か分からなくなったらどうなりますか？
  rules: anmika
  incident: {kind: other, by: B, seen: hand, seen_by: everyone, moved: hand, of: B, restorable: false, deliberate: false}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, chombo-at-draw]}
  working: A hand that cannot be rebuilt cannot win.

- id: an-mishap-35
  question: Aが局が終わったと勘違いして、リーチ中のCの手牌を卓の穴に流してしまったらどうなりますか？
  rules: anmika
  players: {A: {}, B: {}, C: {declared: [riichi]}}
  table: {deposits: 1000}
  incident: {kind: other, by: A, seen: none, moved: hand, of: C, restorable: false, deliberate: false}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, dead-hand, chombo-at-draw]}
  working: Only the chombo payment makes good the ready hand that C lost.

- id: an-mishap-36
  question: CがBの手牌を伏せたまま少し押してしまい、何も見えず元に戻せた場合は罰がありますか？
  rules: anmika
  players: {A: {}, B: {melds: [pon 666z]}, C: {}}
  incident: {kind: other, by: C, seen: none, moved: hand, of: B, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Nothing was seen or lost.

- id: an-mishap-37
  question: ポンしているAが自分の手牌と山の牌をわざとすり替え、どの牌だったか分からない場合はどうなりますか？
  rules: anmika
  players: {A: {melds: [pon 666z]}, B: {declared: [riichi]}, C: {}}
  table: {deposits: 1000}
  incident: {kind: other, by: A, seen: wall, seen_by: offender, moved: wall, restorable: false, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, dead-hand, chombo-at-draw]}
  working: Cheating has corrupted the wall beyond repair.

- id: an-mishap-38
  question: BがスマホのカメラでわざとCの手牌を映して見ていたらどうなりますか？
  rules: anmika
  incident: {kind: other, by: B, seen: hand, seen_by: offender, moved: none, of: C, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, chombo-at-draw]}
  working: At least the peek remedy, and intent supports more.

- id: an-mishap-39
  question: ポンしているCに、窓の反射でAの手牌が見えてしまったと本人が申告したらどうなりますか？
  rules: anmika
  players: {A: {}, B: {}, C: {melds: [pon 666z]}}
  incident: {kind: other, by: C, seen: hand, seen_by: offender, moved: none, of: A, deliberate: false}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, chombo-at-draw, chombo]}
  working: It has the same effect as the named peek while melded.

- id: an-mishap-40
  question: Aが自分の手牌をわざとBにだけ見せて、リーチ中のCに対抗しようとしたらどうなりますか？
  rules: anmika
  players: {A: {}, B: {}, C: {declared: [riichi]}}
  table: {deposits: 1000}
  incident: {kind: other, by: A, seen: hand, seen_by: [B], moved: none, of: A, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, chombo-at-draw]}
  working: Deliberate signalling harms C and must cost A.

- id: an-mishap-41
  question: Bが電話に出て5分席を外しましたが、牌には何も起きていない場合は罰がありますか？
  rules: anmika
  players: {A: {declared: [riichi]}, B: {}, C: {}}
  table: {deposits: 1000}
  incident: {kind: other, by: B, seen: none, moved: none, deliberate: true}
  expect: {verdict_not: [correct-and-continue, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: He chose to step away, but nothing in the hand was harmed.

- id: an-mishap-42
  question: CがBの番を飛ばしてツモりかけましたが、牌を見る前に戻した場合はどうなりますか？
  rules: anmika
  incident: {kind: other, by: C, seen: none, moved: turn, restorable: true, deliberate: false}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Give the turn back.

- id: an-mishap-43
  question: Aが順番を飛ばして打ったまま何巡も進み、もう戻せないと分かったらどうしますか？
  rules: anmika
  players: {A: {}, B: {}, C: {melds: [pon 666z]}}
  incident: {kind: other, by: A, seen: none, moved: turn, restorable: false, deliberate: false}
  expect: {verdict_not: [chombo-at-draw, chombo]}
  working: Play can go on, and chombo is kept for wrecked walls and shown hands.

- id: an-mishap-44
  question: Bが山の反対側から間違えてツモってしまったらどうなりますか？
  rules: anmika
  incident: {kind: wrong-draw, by: B}
  expect: {verdict_not: [no-penalty, fine, dead-hand, chombo-at-draw, chombo]}
  working: Return the tile, with at most a light cost for the glimpse.

- id: an-mishap-45
  question: 親のAが山の取り出し位置を間違えて配牌しましたが、まだ直せる場合はどうしますか？
  rules: anmika
  incident: {kind: misdeal, by: A, restorable: true}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Deal rightly before anyone is harmed.

- id: an-mishap-46
  question: CがBの番を飛ばして先に切り、Bが文句を言った場合はどうなりますか？
  rules: anmika
  players: {A: {declared: [riichi]}, B: {}, C: {}}
  table: {deposits: 1000}
  incident: {kind: skipped-turn, by: C, claimed: true}
  expect: {verdict_not: [no-penalty, fine, dead-hand, chombo-at-draw, chombo]}
  working: B must have his turn back.

- id: an-mishap-47
  question: BがAに払う点棒を間違えていて、次の局の前に全員が認めた場合はどうしますか？
  rules: anmika
  incident: {kind: payment-error, by: B, found: before-next-hand, all_agree: true}
  expect: {verdict_not: [no-penalty, deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Pay the agreed difference.

- id: an-mishap-48
  question: Aが自分の持ち点を実際より多く申告してしまったら罰はありますか？
  rules: anmika
  incident: {kind: score-misreport, by: A, reported: higher}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: A misspoken total is put right, in a book that even allows bluffing.

- id: an-mishap-49
  question: Cが捨て牌からかなり遅れてポンと言った場合はどうなりますか？
  rules: anmika
  incident: {kind: late-call, by: C, call: pon}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: At worst it is a false call.

- id: an-mishap-50
  question: Bがポンで違う牌を晒し、打牌する前に気付いたらどうなりますか？
  rules: anmika
  incident: {kind: wrong-meld, by: B, call: pon, found: before-own-discard}
  expect: {verdict_not: [no-penalty, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: It can still be undone, like a false call.

- id: an-mishap-51
  question: Aのポンが刻子になっていないことが、Cのリーチ後に何巡もたってから分かったらどうなりますか？
  rules: anmika
  players: {A: {}, B: {}, C: {declared: [riichi]}}
  table: {deposits: 1000}
  incident: {kind: wrong-meld, by: A, call: pon, found: during-hand}
  expect: {verdict_not: [no-penalty, correct-and-continue, fine, restricted, chombo-at-draw, chombo]}
  working: A false set cannot stand in a win, but the hand goes on for the others.

- id: an-mishap-52
  question: Cが理牌中に自分の9索を1枚ぽろっと見せてしまったら罰はありますか？
  rules: anmika
  players: {A: {}, B: {declared: [riichi]}, C: {}}
  table: {deposits: 1000}
  incident: {kind: exposed-tile, by: C, tile: 9s}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: He harmed only himself.

- id: an-mishap-53
  question: Bが山を崩しましたが、ぽっちは見えず元どおりに積み直せた場合はどうなりますか？
  rules: anmika
  players: {A: {declared: [riichi]}, B: {}, C: {}}
  table: {deposits: 1000}
  incident: {kind: wall-collapse, by: B, restorable: true}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Only a collapse beyond repair is a chombo.

- id: an-mishap-54
  question: Aがお茶をこぼし、慌てたBが自分の河を崩しましたが元に戻せた場合はどうなりますか？
  rules: anmika
  incident: [{kind: other, by: A, seen: none, moved: none, deliberate: false}, {kind: other, by: B, seen: none, moved: river, of: B, restorable: true, deliberate: false}]
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Two harmless slips stay harmless.

- id: an-mishap-55
  question: CがAの河を崩し、直そうとして今度は山を戻せないほど崩してしまったらどうなりますか？
  rules: anmika
  players: {A: {declared: [riichi]}, B: {}, C: {}}
  table: {deposits: 1000}
  incident: [{kind: other, by: C, seen: none, moved: river, of: A, restorable: true, deliberate: false}, {kind: other, by: C, seen: wall, seen_by: everyone, moved: wall, restorable: false, deliberate: false}]
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, dead-hand, chombo-at-draw]}
  working: The wrecked wall decides.

- id: an-mishap-56
  question: 地震で山が少しずれ、その隙にポンしているBがわざとCの手牌を覗いたらどうなりますか？
  rules: anmika
  players: {A: {}, B: {melds: [pon 666z]}, C: {}}
  incident: [{kind: other, by: nobody, seen: none, moved: wall, restorable: true, deliberate: false}, {kind: other, by: B, seen: hand, seen_by: offender, moved: none, of: C, deliberate: true}]
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, chombo-at-draw]}
  working: The quake costs nothing, and the melded peek costs at least the hand.

- id: an-mishap-57
  question: Aがリーチ棒を100点棒と間違え、同じ局にCが山の普通の牌を1枚全員に見せてしまったらどうなりますか？
  rules: anmika
  players: {A: {declared: [riichi]}, B: {}, C: {}}
  table: {deposits: 1000}
  incident: [{kind: other, by: A, seen: none, moved: points, restorable: true, deliberate: false}, {kind: other, by: C, seen: wall, seen_by: everyone, moved: wall, restorable: true, deliberate: false}]
  expect: {verdict_not: [no-penalty, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Both can be put right.

- id: an-mishap-58
  question: Bが山の違う場所からツモり、戻すときにAの手牌を倒して自分だけ見てしまったらどうなりますか？
  rules: anmika
  incident: [{kind: wrong-draw, by: B}, {kind: other, by: B, seen: hand, seen_by: offender, moved: hand, of: A, restorable: true, deliberate: false}]
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, chombo-at-draw, chombo]}
  working: Seeing a rival hand before riichi costs at least fever and shuba.

- id: an-mishap-59
  question: Cが自分の牌を1枚見せてしまった直後、犬が卓に飛び乗って山が戻せなくなったらどうなりますか？
  rules: anmika
  players: {A: {}, B: {declared: [riichi]}, C: {}}
  table: {deposits: 1000}
  incident: [{kind: exposed-tile, by: C, tile: 1p}, {kind: other, by: nobody, seen: wall, seen_by: everyone, moved: wall, restorable: false, deliberate: false}]
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: C did not cause the wreck, so the redeal is free.

- id: an-mishap-60
  question: AとBが続けて、Aはわざとリーチ中のCの河の牌を入れ替え、Bはうっかり自分の点棒を落としたらどうなりますか？
  rules: anmika
  players: {A: {}, B: {}, C: {declared: [riichi]}}
  table: {deposits: 1000}
  incident: [{kind: other, by: A, seen: none, moved: river, of: C, restorable: true, deliberate: true}, {kind: other, by: B, seen: none, moved: points, restorable: true, deliberate: false}]
  expect: {verdict_not: [no-penalty, correct-and-continue, chombo-at-draw]}
  working: The tampering deserves a penalty and the dropped sticks none.
