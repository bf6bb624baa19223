import re

import pytest

import referee
from referee.questions.knowledge import knowledge_of
from referee.questions.search import search
from referee.tiles.notation import parse_tiles

BOOKS = ["anmika", "kansai-goto", "konchan", "kenko"]


def figures(answer):
    return set(map(int, re.findall(r"\d+", answer.headline.replace(",", ""))))


@pytest.mark.parametrize(
    ("rules", "question", "verdict"),
    [
        ("anmika", "さっきポンって叫んだのに対子持ってなかったわ", "deposit"),
        ("anmika", "ﾂﾓって言って手牌を倒したらアガってなかったです", "chombo"),
        ("kansai-goto", "うっかり北を河に捨ててしもた", "chombo"),
        ("anmika", "僕が切った3ピンに先輩がロンと言って手を開いたけど待ちが違った", "chombo"),
        ("anmika", "Kim said ron, but she had misread her wait. Her hand is still standing", "deposit"),
        ("konchan", "I counted and I only have 12 tiles", "dead-hand"),
    ],
)
def test_an_incident_gets_its_verdict_at_once(rules, question, verdict):
    answer = referee.ask(question, rules)
    assert (answer.verdict, answer.sure, answer.candidates) == (verdict, True, [])
    assert answer.answer.startswith(answer.headline)


@pytest.mark.parametrize(
    "question",
    [
        "あいつ昔フリーで多牌して出禁なったらしいで",
        "ロンと言って倒したけど間違いじゃなかった",
        "ぽっちこぼしそうになったけど大丈夫やった",
    ],
)
def test_what_did_not_happen_is_not_punished(question):
    answer = referee.ask(question)
    assert (answer.verdict, answer.chips, answer.basis) == (None, {}, "none")


@pytest.mark.parametrize(
    ("rules", "question", "legal"),
    [
        ("anmika", "門前やけどダマでロンしていい？", False),
        ("kansai-goto", "門前やけどダマでロンしていい？", True),
        ("konchan", "残り900点でもリーチできますか", False),
        ("konchan", "残り1000点でもリーチできますか", True),
        ("konchan", "33345666でリーチ後に3をカンできる？", False),
        ("kansai-goto", "33345666でリーチ後に3をカンできる？", True),
    ],
)
def test_a_yes_or_no_follows_the_book(rules, question, legal):
    assert referee.ask(question, rules).legal is legal


@pytest.mark.parametrize(
    ("rules", "question", "total"),
    [
        ("anmika", "子の跳満をツモったら何点ずつ？", {4000, 7000}),
        ("anmika", "親で満貫振った 何点払う", {8000}),
        ("anmika", "赤5筒と金5索でロン 一発裏なし チップ何枚", {6}),
        ("anmika", "親の跳満ツモ、夏夏に金北。何点オール？", {28000}),
        ("anmika", "親の俺が子の跳満に放銃 いくら", {12000}),
        ("anmika", "金2枚と北3枚でロン。一発、裏、赤はありません。チップは何枚", {11}),
        ("anmika", "子の役満ツモは何点ずつ", {9000, 17000}),
        ("anmika", "三人打ちで5連勝 何枚オール", {16}),
        ("kansai-goto", "子の3900ロン 1本場は何点", {6000}),
        ("kenko", "流局で1人だけテンパイ いくらもらえますか", {1000, 3000}),
    ],
)
def test_a_sum_has_its_total_in_the_headline(rules, question, total):
    assert total <= figures(referee.ask(question, rules))


def test_a_sum_that_lacks_a_fact_gives_each_case_and_asks():
    answer = referee.ask("満貫ツモった 何点ずつ？")
    assert answer.needs == ["dealer"] and {3000, 5000} <= figures(answer) and not answer.points
    assert figures(referee.ask("満貫ツモった 何点ずつ？", facts={"dealer": "yes"})) == {5000, 10000}


def test_the_offender_never_sits_out_and_a_tile_switches_no_option_on():
    assert referee.ask("誤ポンしてしまった", options=["four-players"]).verdict == "deposit"
    assert "with" not in referee.ask("I said pon on the 4 pin by mistake").understood


def test_a_seat_letter_stays_that_seat():
    answer = referee.ask("AとBがリーチしててCが黄ぽっちを山からこぼしました")
    assert answer.chips == {"A": 5, "B": 5, "C": -10}
    assert answer.pocchi_effect == {"A": "lost", "B": "lost", "C": "kept"}


def test_the_offender_is_named_as_the_asker_named_him():
    answer = referee.ask("ひろしが切った牌にあきらがロン言うて倒したけど役なしやった")
    assert answer.headline.startswith("あきら") and answer.names[answer.understood.incident["by"]] == "あきら"
    assert referee.ask("佐藤さんが誤ポンした", names=["田中", "鈴木", "佐藤"]).points == {"C": -1000}


def test_who_was_in_riichi_is_asked_when_it_is_not_plain():
    answer = referee.ask("リーチしてる人が2人いて、青ぽっちをこぼしちゃいました")
    assert (answer.verdict, answer.needs, answer.pocchi_effect) == ("fine", ["riichi"], {})
    assert len(answer.follow_ups[0]["choices"]) == 2


@pytest.mark.parametrize("question", ["リーチ中にカンし忘れた", "見せ牌しちゃった", "ぽっちこぼした"])
def test_no_tile_is_stated_that_nobody_named(question):
    answer = referee.ask(question)
    assert "tile" not in answer.understood.incident and not re.search(r"\d[mpsz筒索]", answer.answer)


def test_a_chombo_keeps_what_the_others_hold():
    held = referee.ask("Aがチョンボ。Bはリーチで北2枚と春抜いてる いくら払う").understood.players["B"]
    assert held["declared"] == ["riichi"]
    assert sorted(each.name for each in parse_tiles(held["extracted"])) == ["1f", "4z", "4z"]


def test_two_incidents_are_ruled_on_together():
    answer = referee.ask("Bが誤ポンして、そのあとCが山から青ぽっちをこぼした")
    assert [(each.by, each.verdict) for each in answer.verdicts] == [("B", "deposit"), ("C", "fine")]


def test_an_unsure_answer_has_no_verdict_until_a_pick():
    question = "リーチ カン"
    answer = referee.ask(question)
    assert not answer.sure and answer.verdict is None and 1 < len(answer.candidates) <= 3
    for each in answer.candidates:
        assert referee.ask(question, pick=each.pick).headline == each.headline
    with pytest.raises(referee.BadInput, match="no candidate 9"):
        referee.ask(question, pick=9)


@pytest.mark.parametrize(
    "question",
    ["", "?", "\x00\ud800", "9" * 400, "1.5翻 0.5本場 何点", "あ" * 501, "2024/13/45の赤"],
    ids=len,
)
def test_odd_input_gets_no_ruling_and_no_error(question):
    assert referee.ask(question).verdict is None


def test_a_date_picks_the_edition():
    assert "1枚" in referee.ask("2024/11/1時点で赤の祝儀は何枚").headline


@pytest.mark.parametrize("rules", BOOKS)
def test_every_reading_names_clauses_that_exist(rules):
    book = referee.load_rulebook(rules)
    named = {name for reading in knowledge_of(book).readings.values() for name in reading.clauses}
    assert sorted(named - book.catalog.items.keys()) == []


@pytest.mark.parametrize(
    ("words", "clause"),
    [
        ("ポッチ", "pocchi_is_wild"),
        ("金ペー", "gold_north_boost"),
        ("金北の効果", "gold_north_boost"),
        ("ちょんぼ", "chombo_fine"),
        ("飛び", "below_zero"),
        ("ウマ", "placement"),
        ("第2章", "summer"),
    ],
)
def test_the_search_knows_other_spellings(words, clause):
    assert clause in [each["name"] for each in search(referee.load_rulebook(), words, "ja")]


@pytest.mark.parametrize(
    ("rules", "question", "figure"),
    [
        ("anmika", "数え役満をツモり、17ハン。役満の祝儀と13ハンを超えた分で何枚オール？", 9),
        ("anmika", "国士のサイコロで4回中3回当てた 一人あたり何枚？", 210),
        ("anmika", "シュバリーのサイコロで66のあと22、11と連続で出ました。ゾロ目の分は何枚オールですか", 133),
        ("anmika", "子の満貫ロンで夏を2枚抜いていたら何点になる？金北はなしです", 16000),
        ("konchan", "子のピンヅモのみ、0本場。支払いはいくらずつ？", 700),
        ("anmika", "サイコロ4回中3回外した 何枚オール", 70),
        ("anmika", "天和の出目当ては一回当たると何枚ですか。", 140),
        ("anmika", "一発ツモ、裏は乗らず、赤は2枚 何枚ずつ", 5),
        ("anmika", "won by ron with both red fives and 2 norths, total chips?", 6),
        ("anmika", "門前のホンイツには祝儀が何枚付きますか。", 5),
        ("anmika", "二盃口の祝儀は何枚", 15),
        ("anmika", "ダブルリーチは何ハンですか。", 4),
        (
            "konchan",
            "山田さんが親で七対子だけの出あがり、2本場でした。振った人はおいくら払えばよろしいの",
            3000,
        ),
        ("konchan", "親で満貫をロン。振り込んだ人は何点？", 12000),
        ("konchan", "親で満貫でした。放銃した人は何点払う？", 12000),
        ("konchan", "子の私が振り込んで、親が跳満でした。何点？", 18000),
        ("konchan", "親で満貫をロンされた 何点", 8000),
        ("konchan", "子が跳満をツモ。親の私はいくら払う？", 6000),
        ("konchan", "The dealer dealt into my haneman. how many points?", 12000),
        ("konchan", "子の満貫ロン、供託2本と1本場 全部で何点", 10300),
    ],
)
def test_a_sum_reads_each_figure_and_seat_for_what_it_is(rules, question, figure):
    answer = referee.ask(question, rules)
    assert figure in figures(answer) and not answer.needs


@pytest.mark.parametrize(
    ("rules", "question"),
    [
        ("konchan", "子でリーチ白ドラ1 40符ロン 何点"),
        ("konchan", "子で3翻か4翻の30符をロン 何点"),
        ("anmika", "サイコロで2回か3回当てた 何枚オール"),
    ],
)
def test_a_sum_that_leaves_part_of_the_question_unread_gives_no_total(rules, question):
    assert "受け取り" not in referee.ask(question, rules).headline


@pytest.mark.parametrize("name", ["よし子さん", "トメ子さん", "佐々木さん"])
def test_a_name_may_mix_kana_and_kanji(name):
    assert referee.ask(f"{name}が誤ロンして手を倒した").headline.startswith(f"{name}：")


def test_a_name_may_follow_what_is_denied_of_him():
    answer = referee.ask("さきがリーチ中で、リーチしてないたくみが山から赤ぽっちこぼした")
    assert answer.headline.startswith("たくみ：罰金")


def test_a_win_of_unknown_worth_is_not_said_to_cost_nothing():
    assert (
        "支払いはありません" not in referee.ask("子のツモ、0本場。支払いはいくらずつ？", "konchan").headline
    )


def test_himself_is_the_player_just_named():
    answer = referee.ask("Aさんだけがリーチしている時に、Aさん本人が青ぽっちを山からこぼしました。")
    assert answer.headline.startswith("A：罰金")


def test_a_wall_that_can_no_longer_be_restored_is_a_chombo():
    assert referee.ask("肘で山を崩して、戻せなくなりました").verdict == "chombo"


def test_the_player_in_a_before_clause_is_not_the_offender():
    assert not referee.ask("ノーテンリーチを下家が切る前に取り消した人がいます").headline.startswith("下家")


def test_how_much_is_not_answered_with_a_yes():
    answer = referee.ask("オープンリーチの供託はいくらですか。")
    assert answer.legal is None and 2000 in figures(answer)
