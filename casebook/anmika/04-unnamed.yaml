# Anmika: 60 mishaps that chapter 4 does not name, written from the source alone. Model-labelled.
# `verdict_not` lists every verdict but the defensible ones.

- id: an-unnamed-tea-on-mat
  question: Bが麦茶を卓にこぼしましたが、牌は動かず、拭いたらそのまま続けられました。
  rules: anmika
  incident: {kind: other, by: B, seen: none, moved: none, deliberate: false}
  expect: {verdict_not: [correct-and-continue, deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: No tile moved or showed, so there is nothing to repair or punish.

- id: an-unnamed-beer-under-river
  question: Cがビールを倒し、拭くためにAの河をどけましたが、順番どおりに並べ直せます。
  rules: anmika
  incident: {kind: other, by: C, seen: none, moved: river, of: A, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Public tiles go back as they were and nobody gains.

- id: an-unnamed-soup-ruins-wall
  question: Aがリーチ中にBがカップ麺をひっくり返し、山が押し流されて順番がまったく分からなくなりました。
  rules: anmika
  table: {deposits: 1000}
  players: {A: {declared: [riichi]}}
  incident: {kind: other, by: B, seen: none, moved: wall, restorable: false, deliberate: false}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, dead-hand, chombo-at-draw]}
  working: A wall beyond rebuilding is one of the two stated grounds for chombo, accident or not.

- id: an-unnamed-sleeve-own-river
  question: Aが袖で自分の河を乱しましたが、並びは全員が覚えています。
  rules: anmika
  incident: {kind: other, by: A, seen: none, moved: river, of: A, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: The river can be laid out again exactly.

- id: an-unnamed-riichi-river-scrambled
  question: Bがスマホを落としてリーチ中のCの河を散らし、捨てた順番が誰にも分からなくなりました。
  rules: anmika
  table: {deposits: 1000}
  players: {C: {declared: [riichi]}}
  incident: {kind: other, by: B, seen: none, moved: river, of: C, restorable: false, deliberate: false}
  expect: {verdict_not: [restricted, dead-hand, chombo-at-draw, chombo]}
  working: The discards are still known, so play can go on; at most B pays a little.

- id: an-unnamed-river-shuffled-on-purpose
  question: リーチしたCが、待ちを読まれないようにわざと自分の河を並べ替えましたが、元の順番は分かります。
  rules: anmika
  table: {deposits: 1000}
  players: {C: {declared: [riichi]}}
  incident: {kind: other, by: C, seen: none, moved: river, of: C, restorable: true, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, restricted, chombo-at-draw]}
  working: Deliberate deception needs more than putting the tiles back.

- id: an-unnamed-river-tile-on-floor
  question: ポンしているBが自分の捨て牌を一枚床に落とし、拾って同じ場所に戻しました。
  rules: anmika
  players: {B: {melds: [pon 777z]}}
  incident: {kind: other, by: B, seen: none, moved: river, of: B, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Everyone already knew that tile; his meld makes no difference.

- id: an-unnamed-wrong-riichi-stick
  question: Aがリーチのときに千点棒と間違えて五千点棒を出していました。
  rules: anmika
  table: {deposits: 1000}
  players: {A: {declared: [riichi]}}
  incident: {kind: other, by: A, seen: none, moved: points, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Swap the stick; the riichi itself is sound.

- id: an-unnamed-stick-from-neighbour
  question: Bが卓の隅に置いてあったCの千点棒を、自分のものと思って点箱にしまってしまいました。
  rules: anmika
  incident: {kind: other, by: B, seen: none, moved: points, restorable: true, deliberate: false}
  expect: {verdict_not: [no-penalty, deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: The stick goes back to its owner and no harm remains.

- id: an-unnamed-deposit-pocketed
  question: Cが、Aの出したリーチ棒をわざとこっそり自分の点箱に入れたのが見つかりました。
  rules: anmika
  table: {deposits: 1000}
  players: {A: {declared: [riichi]}}
  incident: {kind: other, by: C, seen: none, moved: points, restorable: true, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, restricted, chombo-at-draw]}
  working: Theft is harm done on purpose; handing it back is not enough.

- id: an-unnamed-stick-trays-mixed
  question: Aが点箱をひっくり返してBの点棒と混ざり、二人の正確な持ち点が分からなくなりました。
  rules: anmika
  incident: {kind: other, by: A, seen: none, moved: points, restorable: false, deliberate: false}
  expect: {verdict_not: [no-penalty, restricted, dead-hand, chombo-at-draw, chombo]}
  working: The hand is intact; doubt about the totals should fall on A.

- id: an-unnamed-underpaid-found-early
  question: Bが満貫の支払いを二千点少なく渡していたことに、次の局が始まる前に全員が気づきました。
  rules: anmika
  incident: {kind: payment-error, by: B, found: before-next-hand, all_agree: true}
  expect: {verdict_not: [no-penalty, deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Pay the difference so that the winner is whole.

- id: an-unnamed-overpaid-found-late
  question: Cが点数を多く受け取っていたことが次の局の途中で分かり、金額は全員が認めています。
  rules: anmika
  incident: {kind: payment-error, by: C, found: after-next-hand-began, all_agree: true}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Repaying protects the others, though treating a closed hand as final is also fair.

- id: an-unnamed-total-misread
  question: 持ち点を聞かれたAが、数え間違えて実際より五千点多く答えていました。
  rules: anmika
  incident: {kind: score-misreport, by: A, reported: higher}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: State the right total; at worst it is like a slip of the tongue.

- id: an-unnamed-sitter-sees-hand
  question: 抜け番のDが飲み物を取りに立ったとき、リーチ中のAの手牌がたまたま目に入りましたが、何も言っていません。
  rules: anmika
  with: [four-players]
  table: {deposits: 1000}
  players: {A: {declared: [riichi]}}
  incident: {kind: other, by: D, seen: hand, seen_by: [D], moved: none, of: A, deliberate: false}
  expect: {verdict_not: [correct-and-continue, deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Someone outside the hand cannot use what he saw.

- id: an-unnamed-sitter-tells-wait
  question: 抜け番のDが、リーチ中のAの手牌を見て、その中身をわざとBに耳打ちしました。
  rules: anmika
  with: [four-players]
  table: {deposits: 1000}
  players: {A: {declared: [riichi]}}
  incident: {kind: other, by: D, seen: hand, seen_by: [B, D], moved: none, of: A, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, restricted, dead-hand, chombo-at-draw]}
  working: D harmed A on purpose and has no hand to lose, so he must pay.

- id: an-unnamed-sitter-bumps-wall
  question: 抜け番のDが上着を山に引っかけてずらしましたが、牌は見えず元どおりに戻せます。
  rules: anmika
  with: [four-players]
  incident: {kind: other, by: D, seen: none, moved: wall, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Nothing was seen and the wall goes back.

- id: an-unnamed-sitter-wrecks-wall
  question: 抜け番のDがつまずいて卓に倒れ込み、Bのリーチ中に山が復元できないほど崩れました。
  rules: anmika
  with: [four-players]
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: {kind: other, by: D, seen: none, moved: wall, restorable: false, deliberate: false}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, restricted, dead-hand, chombo-at-draw]}
  working: The hand is lost through D, so D alone compensates the players.

- id: an-unnamed-waiter-topples-hand
  question: 店員のお盆が当たってBの手牌が数枚倒れ、全員に見えましたが、すぐ立て直しました。
  rules: anmika
  incident: {kind: other, by: nobody, seen: hand, seen_by: everyone, moved: hand, of: B, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: No player did it, so none may be penalised.

- id: an-unnamed-quake-wall
  question: Aがフィーバーリーチ中に地震が来て、山が元に戻せないほど崩れました。
  rules: anmika
  table: {deposits: 1000}
  players: {A: {declared: [riichi, fever]}}
  incident: {kind: other, by: nobody, seen: wall, seen_by: everyone, moved: wall, restorable: false, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: The hand must be replayed, but there is no offender to charge.

- id: an-unnamed-cat-river
  question: 飼い猫が卓に飛び乗ってCの河を散らしましたが、並べ直せました。
  rules: anmika
  incident: {kind: other, by: nobody, seen: none, moved: river, of: C, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Nobody is at fault and it can be repaired.

- id: an-unnamed-machine-swallows-wall
  question: BとCがリーチしている最中に、全自動卓が故障して勝手に山を落としてしまいました。
  rules: anmika
  table: {deposits: 2000}
  players: {B: {declared: [riichi]}, C: {declared: [riichi]}}
  incident: {kind: other, by: nobody, seen: none, moved: wall, restorable: false, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: A machine fault voids the hand at no cost, riichi sticks included.

- id: an-unnamed-wall-rises-face-up
  question: 全自動卓の不調で山の一枚が表向きのまま上がってきて、九筒だと全員に見えました。
  rules: anmika
  incident: {kind: other, by: nobody, seen: wall, seen_by: everyone, moved: none, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: All share the same knowledge and nobody caused it.

- id: an-unnamed-blackout
  question: Cがポンしたあとに停電で五分ほど真っ暗になりましたが、牌には誰も触っていません。
  rules: anmika
  players: {C: {melds: [pon 555rp]}}
  incident: {kind: other, by: nobody, seen: none, moved: none, deliberate: false}
  expect: {verdict_not: [correct-and-continue, deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: A pause changes nothing.

- id: an-unnamed-child-shows-tile
  question: 遊びに来ていた子どもがAの手牌を一枚抜き取り、ポンしているBにだけ見せてから戻しました。
  rules: anmika
  players: {B: {melds: [pon 666z]}}
  incident: {kind: other, by: nobody, seen: hand, seen_by: [B], moved: hand, of: A, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: B did not look by choice and should not lose his hand for it.

- id: an-unnamed-knocks-rival-hand
  question: Bがツモる手をAの手牌にぶつけて三枚倒し、全員に見えてしまいました。
  rules: anmika
  incident: {kind: other, by: B, seen: hand, seen_by: everyone, moved: hand, of: A, restorable: true, deliberate: false}
  expect: {verdict_not: [no-penalty, correct-and-continue, dead-hand, chombo-at-draw, chombo]}
  working: A is hurt by B, who saw his tiles; the peek rule for a closed hand or a small payment fits.

- id: an-unnamed-melded-knocks-riichi-hand
  question: ポンしているCが肘でリーチ中のAの手牌を半分倒し、待ちが全員に見えました。
  rules: anmika
  table: {deposits: 1000}
  players: {A: {declared: [riichi]}, C: {melds: [pon 777z]}}
  incident: {kind: other, by: C, seen: hand, seen_by: everyone, moved: hand, of: A, restorable: true, deliberate: false}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, restricted, chombo-at-draw, chombo]}
  working: C has melds and has seen a rival hand through his own fault; A must not be treated as laying it down.

- id: an-unnamed-riichi-knocks-rival-hand
  question: リーチ中のAが手を伸ばした拍子にBの手牌を二枚倒し、全員に見えました。
  rules: anmika
  table: {deposits: 1000}
  players: {A: {declared: [riichi]}}
  incident: {kind: other, by: A, seen: hand, seen_by: everyone, moved: hand, of: B, restorable: true, deliberate: false}
  expect: {verdict_not: [restricted, dead-hand, chombo-at-draw, chombo]}
  working: A can no longer change his play, so at most he pays for exposing B.

- id: an-unnamed-hand-knocked-face-down
  question: CがぶつかってBの手牌を伏せた向きに倒しましたが、表は誰にも見えていません。
  rules: anmika
  incident: {kind: other, by: C, seen: none, moved: hand, of: B, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Stand the tiles up; nothing leaked.

- id: an-unnamed-own-tiles-to-neighbour
  question: Aが理牌中に自分の牌を二枚はじき、ポンしているBにだけ見えてしまいました。
  rules: anmika
  players: {B: {melds: [pon 999s]}}
  incident: {kind: other, by: A, seen: hand, seen_by: [B], moved: hand, of: A, restorable: true, deliberate: false}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Only A is worse off, and B did not peek.

- id: an-unnamed-riichi-drops-own-tile
  question: リーチ中のBがくしゃみをして、自分の三筒を一枚だけ表に倒しました。
  rules: anmika
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: {kind: exposed-tile, by: B, tile: 3p}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: One tile is not a laid-down hand, and only B suffers.

- id: an-unnamed-shows-hand-to-friend
  question: Aが振り込ませないように、自分のリーチの待ちをわざとBにだけ見せました。
  rules: anmika
  table: {deposits: 1000}
  players: {A: {declared: [riichi]}}
  incident: {kind: other, by: A, seen: hand, seen_by: [B], moved: none, of: A, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, restricted, chombo-at-draw]}
  working: Helping one rival on purpose cheats the third player.

- id: an-unnamed-flips-rival-hand
  question: 負けて腹を立てたCが、リーチ中のBの手牌をわざと全部表に倒しました。
  rules: anmika
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: {kind: other, by: C, seen: hand, seen_by: everyone, moved: hand, of: B, restorable: true, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, chombo-at-draw]}
  working: Wilful ruin of a rival hand calls for the heaviest remedies, on C alone.

- id: an-unnamed-hand-mixed-into-river
  question: Bがよろけて自分の手牌を河に落として混ぜてしまい、どれが手牌だったか分からなくなりました。
  rules: anmika
  incident: {kind: other, by: B, seen: hand, seen_by: everyone, moved: hand, of: B, restorable: false, deliberate: false}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, chombo-at-draw]}
  working: His hand cannot be rebuilt, so he cannot win; it is close to laying it down.

- id: an-unnamed-rival-hand-mixed-into-wall
  question: Aが鞄をぶつけてリーチ中のCの手牌を伏せたまま山に混ぜてしまい、元に戻せません。
  rules: anmika
  table: {deposits: 1000}
  players: {C: {declared: [riichi]}}
  incident: {kind: other, by: A, seen: none, moved: hand, of: C, restorable: false, deliberate: false}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, dead-hand, chombo-at-draw]}
  working: C cannot play on, and only a chombo by A compensates him.

- id: an-unnamed-wall-tile-flipped
  question: Bがツモるときに隣の山牌の二索をめくってしまい、全員が見たあと元の場所に戻しました。
  rules: anmika
  incident: {kind: other, by: B, seen: wall, seen_by: everyone, moved: wall, restorable: true, deliberate: false}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: An ordinary tile seen by all is far lighter than a spilled pocchi.

- id: an-unnamed-wall-tile-seen-alone
  question: ポンしているAが山を前に出すときに一枚落とし、自分だけ表を見てから戻しました。
  rules: anmika
  players: {A: {melds: [pon 111s]}}
  incident: {kind: other, by: A, seen: wall, seen_by: offender, moved: wall, restorable: true, deliberate: false}
  expect: {verdict_not: [fine, dead-hand, chombo-at-draw, chombo]}
  working: One wall tile glimpsed by accident is less than seeing a hand.

- id: an-unnamed-wall-tile-seen-by-other
  question: Cが山の端の牌を転がしてしまい、その表がBにだけ見えました。
  rules: anmika
  incident: {kind: other, by: C, seen: wall, seen_by: [B], moved: wall, restorable: true, deliberate: false}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: B saw it through no fault of his; any cost is for C.

- id: an-unnamed-ura-peek-in-riichi
  question: リーチ中のAが待ちきれず、わざと裏ドラをめくって自分だけ見ました。
  rules: anmika
  table: {deposits: 1000}
  players: {A: {declared: [riichi]}}
  incident: {kind: other, by: A, seen: wall, seen_by: offender, moved: none, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, chombo-at-draw, chombo]}
  working: 'It is deliberate but gains little after riichi: a real sanction, short of chombo.'

- id: an-unnamed-digs-wall-melded
  question: ポンしているBが、次に来る牌を知ろうとして、わざと山を数枚めくって見ました。
  rules: anmika
  table: {deposits: 1000}
  players: {B: {melds: [pon 666z]}, C: {declared: [riichi]}}
  incident: {kind: other, by: B, seen: wall, seen_by: offender, moved: none, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, restricted, chombo-at-draw]}
  working: Cheating for knowledge is at least as bad as a peek with melds.

- id: an-unnamed-digs-wall-thinking-over
  question: Aのフィーバーがもう終わったと勘違いしたCが、山を三枚めくって全員に見せてしまいましたが、順番は戻せます。
  rules: anmika
  table: {deposits: 1000}
  players: {A: {declared: [riichi, fever]}}
  incident: {kind: other, by: C, seen: wall, seen_by: everyone, moved: wall, restorable: true, deliberate: false}
  expect: {verdict_not: [restricted, dead-hand, chombo-at-draw, chombo]}
  working: The others only discard their draws in a fever, and the wall can be put back.

- id: an-unnamed-wrecks-wall-against-fever
  question: Bのダブルフィーバーを止めるために、Aがわざと山をかき混ぜました。
  rules: anmika
  table: {deposits: 1000}
  players: {B: {declared: [riichi, double-fever]}}
  incident: {kind: other, by: A, seen: none, moved: wall, restorable: false, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, dead-hand, chombo-at-draw]}
  working: This is the very abuse that the principle condemns, and the wall is gone.

- id: an-unnamed-table-punch
  question: Cがいらだってわざと卓を叩き、山がずれましたが、何も見えず元に戻せました。
  rules: anmika
  incident: {kind: other, by: C, seen: none, moved: wall, restorable: true, deliberate: true}
  expect: {verdict_not: [no-penalty, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Bad behaviour without lasting harm merits repair and perhaps a payment.

- id: an-unnamed-swaps-with-river
  question: Bが自分の要らない牌を、Aの河の牌とわざとすり替えたのが見つかり、どの牌かは分かっています。
  rules: anmika
  incident: {kind: other, by: B, seen: none, moved: river, of: A, restorable: true, deliberate: true}
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, chombo-at-draw]}
  working: Outright cheating must at least cost him the hand.

- id: an-unnamed-wall-slumps
  question: AとBがリーチ中にCが山を四枚ほど伏せたまま崩しましたが、順番どおり積み直せます。
  rules: anmika
  table: {deposits: 2000}
  players: {A: {declared: [riichi]}, B: {declared: [riichi]}}
  incident: {kind: wall-collapse, by: C, restorable: true}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: A wall that can be rebuilt is no chombo.

- id: an-unnamed-draws-wrong-end
  question: Aが華を抜いたあと、嶺上牌ではなく普通のツモ山から補充してしまいました。
  rules: anmika
  incident: {kind: wrong-draw, by: A}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Put the draw right so that the others get their own tiles.

- id: an-unnamed-draws-lower-tile-in-riichi
  question: リーチ中のCが、上の牌が残っているのに下の段の牌をツモってしまいました。
  rules: anmika
  table: {deposits: 1000}
  players: {C: {declared: [riichi]}}
  incident: {kind: wrong-draw, by: C}
  expect: {verdict_not: [no-penalty, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: The tiles can be exchanged, and C cannot act on what he saw.

- id: an-unnamed-wrong-break-early
  question: 親のAがサイコロの目と違う所から配牌を取り始めましたが、まだ誰も見ておらず戻せます。
  rules: anmika
  incident: {kind: misdeal, by: A, restorable: true}
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Deal again before anyone knows anything.

- id: an-unnamed-wrong-deal-late
  question: Bが配牌で取る順番を間違えたと分かったときには、全員が理牌を終えていて戻せませんでした。
  rules: anmika
  incident: {kind: misdeal, by: B, restorable: false}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: The tiles are still random; play on or redeal, with no chombo.

- id: an-unnamed-jumps-turn
  question: CがBの番を飛ばしてツモって切ってしまい、Bがすぐに指摘しました。
  rules: anmika
  incident: {kind: skipped-turn, by: C, claimed: true}
  expect: {verdict_not: [no-penalty, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Wind it back so that B gets his draw.

- id: an-unnamed-turn-lost-for-good
  question: Bが順番を飛ばしてツモったまま三巡進み、リーチ中のAのツモがずれて、もう巻き戻せません。
  rules: anmika
  table: {deposits: 1000}
  players: {A: {declared: [riichi]}}
  incident: {kind: other, by: B, seen: none, moved: turn, restorable: false, deliberate: false}
  expect: {verdict_not: [restricted, chombo-at-draw, chombo]}
  working: The hand can go on, and whatever is charged falls on B, short of chombo.

- id: an-unnamed-late-pon
  question: 次の人がツモって手に入れたあとになって、Aが前の捨て牌にポンと言いました。
  rules: anmika
  incident: {kind: late-call, by: A, call: pon}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: The call fails; at most it costs what a mistaken call costs.

- id: an-unnamed-bad-pon-found-late
  question: Bが六索二枚で九索をポンしていたことが、数巡たってから分かりました。
  rules: anmika
  incident: {kind: wrong-meld, by: B, call: pon, found: during-hand}
  expect: {verdict_not: [no-penalty, correct-and-continue, fine, chombo-at-draw, chombo]}
  working: A false set cannot be part of a win, but the others can finish the hand.

- id: an-unnamed-extra-dora-flipped
  question: Cが誰もカンしていないのに三枚目のドラ表示牌をめくり、全員が見てから伏せ直しました。
  rules: anmika
  incident: {kind: other, by: C, seen: wall, seen_by: everyone, moved: wall, restorable: true, deliberate: false}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Turn it back; all know the same and the dora stay as they were.

- id: an-unnamed-two-drink-and-stick
  question: Aがコーヒーをこぼして自分の河をずらし、同じ局にBがリーチ棒として百点棒を出しましたが、どちらも直せます。
  rules: anmika
  table: {deposits: 1000}
  players: {B: {declared: [riichi]}}
  incident: [{kind: other, by: A, seen: none, moved: river, of: A, restorable: true, deliberate: false}, {kind: other, by: B, seen: none, moved: points, restorable: true, deliberate: false}]
  expect: {verdict_not: [deposit, fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Two harmless slips do not add up to an offence.

- id: an-unnamed-two-repair-makes-it-worse
  question: Bが山を少しずらし、それを直そうとしたCが山全体を崩して戻せなくしてしまいました。
  rules: anmika
  table: {deposits: 1000}
  players: {A: {declared: [riichi]}}
  incident: [{kind: other, by: B, seen: none, moved: wall, restorable: true, deliberate: false}, {kind: other, by: C, seen: none, moved: wall, restorable: false, deliberate: false}]
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, dead-hand, chombo-at-draw]}
  working: Only C made the wall impossible to rebuild.

- id: an-unnamed-two-quake-then-peek
  question: 地震で山がずれて直している隙に、ポンしているAがわざと山の牌をめくって見ました。
  rules: anmika
  players: {A: {melds: [pon 222p]}}
  incident: [{kind: other, by: nobody, seen: none, moved: wall, restorable: true, deliberate: false}, {kind: other, by: A, seen: wall, seen_by: offender, moved: none, deliberate: true}]
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, restricted, chombo-at-draw]}
  working: The tremor is free; exploiting it is not.

- id: an-unnamed-two-startled
  question: Cが自分の八索を一枚倒し、それに驚いたBが山の一筒を全員の前でめくってしまいましたが、どちらも戻しました。
  rules: anmika
  incident: [{kind: exposed-tile, by: C, tile: 8s}, {kind: other, by: B, seen: wall, seen_by: everyone, moved: wall, restorable: true, deliberate: false}]
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: Both are small accidents, and C hurt only himself.

- id: an-unnamed-two-by-one-melded
  question: ポンしているBが立ち上がった拍子にAの河を乱し、続けてリーチ中のCの手牌も数枚倒して自分だけ見てしまいました。
  rules: anmika
  table: {deposits: 1000}
  players: {B: {melds: [pon 777z]}, C: {declared: [riichi]}}
  incident: [{kind: other, by: B, seen: none, moved: river, of: A, restorable: true, deliberate: false}, {kind: other, by: B, seen: hand, seen_by: offender, moved: hand, of: C, restorable: true, deliberate: false}]
  expect: {verdict_not: [no-penalty, correct-and-continue, deposit, fine, restricted, chombo-at-draw, chombo]}
  working: The river is repaired, but a player with melds who alone sees a rival hand is in the same place as one who peeked.

- id: an-unnamed-three-riichi-dice-hit-wall
  question: 三人ともリーチしているときに、Aがいじっていたサイコロが山に当たり、四索が一枚めくれて全員に見えました。
  rules: anmika
  table: {deposits: 3000}
  players: {A: {declared: [riichi]}, B: {declared: [riichi]}, C: {declared: [riichi]}}
  incident: {kind: other, by: A, seen: wall, seen_by: everyone, moved: wall, restorable: true, deliberate: false}
  expect: {verdict_not: [fine, restricted, dead-hand, chombo-at-draw, chombo]}
  working: With all three in riichi the knowledge is useless; put it back.
