"""Stories whose words come close to those of another ruling."""

import pytest

import referee


@pytest.mark.parametrize(
    ("book", "question", "kind"),
    [
        ("anmika", "リーチ後にカンし忘れてそのままツモってあがった", "missed-kan"),
        ("anmika", "リーチ後にカンしたあと嶺上引き忘れた", "too-few-tiles"),
        ("anmika", "春抜いて補充せずに切ってた。どっから取ればいい？", "too-few-tiles"),
        ("konchan", "親が第一ツモ忘れて切った", "too-few-tiles"),
        ("konchan", "ポンしたのに打牌忘れた", "too-many-tiles"),
        ("anmika", "北を対子で使ってホンイツあがって倒した", "false-call"),
        ("konchan", "フリテンでロンして倒した", "false-call"),
        ("konchan", "フリテンリーチでツモって倒した チョンボ？", None),
        ("anmika", "i said tsumo and flipped my hand but i was furiten", None),
        ("kansai-goto", "北抜こうとして切っちゃった", "wrong-discard"),
        ("kansai-goto", "北抜いて打牌した", None),
        ("kansai-goto", "北と間違えて西を切った", None),
        ("anmika", "華を抜いて1萬切った", None),
        ("anmika", "i have 14 tiles after discarding", "too-many-tiles"),
        ("anmika", "i have 14 tiles before discarding", None),
        ("konchan", "暗槓含めて15枚あるけど多牌？", None),
        ("anmika", "オープンリーチの手牌見た 俺は鳴いてる", None),
        ("anmika", "山から落ちたのは發で、ぽっちは無事", "wall-collapse"),
        ("anmika", "取り消したあとカンはできる？", None),
        ("kansai-goto", "多牌に自分だけ気づいた 黙っててもいい？", None),
    ],
)
def test_the_incident_is_the_one_that_was_told(book, question, kind):
    assert referee.ask(question, book).understood.get("incident", {}).get("kind") == kind


def test_the_call_is_the_one_said_and_not_the_one_meant():
    assert referee.ask("ポンのつもりでロンって言った", "kansai-goto").verdict == "dead-hand"
    assert referee.ask("ロンのつもりでポンって言った", "kansai-goto").verdict == "deposit"


@pytest.mark.parametrize(
    ("book", "question", "need"),
    [
        ("anmika", "誤ロンで倒しかけた", "incident.hand_revealed"),
        ("anmika", "誤ロンして2枚だけ倒した", "incident.hand_revealed"),
        ("anmika", "倒してないって本人は言うけど誤ロンで倒してたと思う", "incident.hand_revealed"),
        ("anmika", "山崩れたけど戻せるかわからん", "incident.restorable"),
        ("kansai-goto", "12枚しかない。抜いた後の補充はした", "incident.missed"),
        ("anmika", "ロンって倒したら裏が乗らなかった", "happened"),
        ("anmika", "ロンして倒したら夏を忘れてた", "happened"),
        ("anmika", "ポンの向き間違えた", "happened"),
        ("anmika", "出目の宣言間違えた", "happened"),
        ("anmika", "赤ぽこぼして、そのあと誤ロンで倒した", "happened"),
    ],
)
def test_what_the_story_leaves_in_doubt_is_asked(book, question, need):
    answer = referee.ask(question, book)
    assert (answer.verdict, need in answer.needs) == (None, True)


@pytest.mark.parametrize(
    ("book", "question", "legal"),
    [
        ("kansai-goto", "5回目のカンしちゃった", False),
        ("konchan", "500点しかないのにリーチしちゃった", False),
        ("anmika", "誤リーチ取り消した後にポンしてしまった", False),
        ("kansai-goto", "フリテンリーチしちゃった チョンボ？", True),
        ("konchan", "フリテンリーチでツモって倒した チョンボ？", True),
        ("kenko", "1000点未満でリーチしてしまいました チョンボ？", None),
        ("kansai-goto", "持ち点1000でオープンリーチって言っちゃった", None),
    ],
)
def test_an_act_already_done_is_judged_if_that_answers_the_question(book, question, legal):
    assert referee.ask(question, book).legal is legal


def test_only_a_call_that_was_very_late_is_refused():
    assert referee.ask("ポンがめっちゃ遅れても認められますか", "kenko").legal is False
    assert referee.ask("ポンが遅れても認められますか", "kenko").legal is None


def test_a_slip_of_a_voicing_mark_is_read():
    assert referee.ask("チョンポしたらいくら").cites == referee.ask("チョンボしたらいくら").cites != []


def test_one_common_word_does_not_make_a_clause_the_answer():
    assert referee.ask("リーチの時なんて言えばいい？").basis == "none"


@pytest.mark.parametrize(
    ("book", "question", "currency", "gain"),
    [
        ("anmika", "親に倍満ツモられた 俺は子 何点？", "points", 18000),
        ("konchan", "親っかぶりの跳満は何点？", "points", 12000),
        ("anmika", "跳満で夏 子のロン何点？", "points", 16000),
        ("anmika", "夏で跳満になった 子のロン何点？", "points", 12000),
        ("kenko", "ダブル役満の親ロンは何点", "points", 96000),
        ("anmika", "夏夏秋のあと春 何枚", "chips", 8),
        ("anmika", "夏2枚と冬2枚抜いてて春 何枚", "chips", 10),
    ],
)
def test_a_sum_takes_each_word_as_it_was_meant(book, question, currency, gain):
    answer = referee.ask(question, book)
    assert max(getattr(answer, currency).values()) == gain


@pytest.mark.parametrize(
    "question",
    [
        "夏抜いてないけど跳満 親ツモ何点",
        "対面が夏抜いてて、俺が満貫ツモ 子 何点？",
        "3本場だけど本場抜きで満貫はいくら 子ロン",
        "他の人が夏抜いてて俺が春抜いた 何枚？",
    ],
)
def test_no_sum_is_given_with_something_that_the_winner_lacks(question):
    assert referee.ask(question).ruling is None


def test_a_chombo_is_settled_in_full_if_nobody_else_is_ready():
    assert "players.B.tenpai" in referee.ask("誤ロンで倒した").needs
    answer = referee.ask("誤ロンで倒した。他の二人はノーテン")
    assert (answer.needs, answer.chips) == ([], {"A": -10, "B": 5, "C": 5})


def test_a_chombo_that_names_the_dealer_says_who_deals_next():
    assert "deal_after_chombo" in [
        cite.clause for cite in referee.ask("親がオーラスで誤ツモ倒牌。この後どうなる？").cites
    ]


@pytest.mark.parametrize(
    ("question", "clause"),
    [
        ("オーラスで23000点って言ったけど実際は25000点だった", "understated_points"),
        ("オーラス、本当は28000点なのに31000点と申告した", "overstated_points"),
        ("in the last hand i said 31000 but really had 29000", "overstated_points"),
    ],
)
def test_a_misreport_is_worked_out_from_its_two_totals(question, clause):
    answer = referee.ask(question, "konchan")
    assert (answer.needs, answer.cites[0].clause) == ([], clause)


@pytest.mark.parametrize(
    ("question", "call"),
    [
        ("ロンのつもりでツモって言った", "tsumo"),
        ("ツモって言うはずがロンって言った", "ron"),
        ("ロンと言おうとしてツモって言っちゃった", "tsumo"),
        ("ロンの代わりにポンって言った", "pon"),
        ("ロンをポンと言い間違えた", "pon"),
        ("ポンをロンと言い間違えた", "ron"),
        ("対面のロンの後に誤ポンした", "pon"),
        ("i said pon instead of ron", "pon"),
        ("i said ron instead of pon", "ron"),
        ("i meant to say ron but said tsumo", "tsumo"),
    ],
)
def test_the_call_that_was_made_is_ruled_on_and_not_the_one_that_was_meant(question, call):
    answer = referee.ask(question, "konchan")
    assert (answer.understood["incident"]["call"], answer.needs) == (call, [])


@pytest.mark.parametrize(
    ("question", "need"),
    [
        ("ロンとポンを言い間違えた", "incident.call"),
        ("対面が誤ロンって言って、つられて俺が倒した", "incident.hand_revealed"),
        ("子ロンの満貫と跳満の点数教えて", "win.rank"),
        ("2翻か3翻の30符 子ロンいくら", "win.han"),
    ],
)
def test_neither_of_two_things_said_is_picked(question, need):
    assert need in referee.ask(question, "konchan").needs


def test_a_red_five_does_not_colour_the_pocchi():
    assert "incident.tile" in referee.ask("赤5をツモるときにぽっちこぼした").needs


@pytest.mark.parametrize(
    "question",
    ["多牌したことある？", "ぽっちこぼしって誰が考えたん？", "i hate it when people knock the wall over"],
)
def test_talk_about_an_incident_is_no_ruling(question):
    assert referee.ask(question).basis == "none"


@pytest.mark.parametrize(
    ("book", "question"),
    [
        ("anmika", "対面がシュバ中に俺が役満ツモ 何枚"),
        ("konchan", "満貫に1翻足りない 子ロン30符 いくら"),
        ("konchan", "4人テンパイ いくら"),
    ],
)
def test_words_that_only_resemble_a_situation_are_not_ruled_on_as_one(book, question):
    assert referee.ask(question, book).ruling is None


def test_another_players_points_are_not_the_offenders():
    assert "players" not in referee.ask("対面が0点のときに俺が誤ポン", "kansai-goto").understood


def test_an_open_riichi_need_show_only_its_waits():
    assert referee.ask("オープンリーチ 待ちは全部見せた 他は隠してる", "kansai-goto").verdict != "chombo"


def test_a_typed_win_does_not_drop_a_tail_that_repeats_its_words():
    assert referee.ask("子ロン 2翻 30符 1本場 いくら", "konchan").understood["win"] == "子ロン 2翻 30符 1本場"
    assert (
        referee.ask("子ロン 2翻 30符 1本場 か 2本場", "konchan").understood["win"] != "子ロン 2翻 30符 1本場"
    )
