"""Wins that are told by the names of their yaku."""

import pytest

import referee
from referee.questions.phrasebook import phrasebook_of

EXAMPLES = phrasebook_of(referee.load_rulebook("kenko")).pages.examples
BY_CHANCE = {"riichi", "menzen-tsumo"}
DRAGONS = {"haku", "hatsu", "chun"}


@pytest.mark.parametrize("closed", [True, False])
def test_each_example_has_just_the_yaku_of_its_key(closed):
    for key, line in (EXAMPLES.closed if closed else EXAMPLES.open).items():
        win = referee.score(f"{line} ron {'riichi' * closed}", rules="kenko", seat="W").wins[0]
        yaku = ["dragon" if each in DRAGONS else each for each in win["yaku"].keys() - BY_CHANCE]
        implied = ["dragon"] * 2 * ("shousangen" in key)
        assert sorted(yaku) == sorted(key.split() + implied), key


@pytest.mark.parametrize(
    ("book", "question", "points"),
    [
        ("anmika", "子でメンピンツモドラ1って何点？", 7000),
        ("kansai-goto", "平和ツモドラドラ 子 いくら", 7000),
        ("konchan", "リーチ一発ツモ七対子 親 何点？", 12000),
        ("konchan", "リーチタンヤオドラ1 40符 子のロン 何点", 5200),
        ("kenko", "toitoi honitsu yakuhai open, non dealer tsumo?", 8000),
        ("konchan", "リーチホンイツ七対子 子のロン 2本場 何点", 12600),
    ],
)
def test_the_points_are_worked_out(book, question, points):
    answer = referee.ask(question, book)
    assert (answer.points["A"], answer.needs, answer.legal) == (points, [], None)


def test_extracted_tiles_and_marked_fives_count_as_for_the_calculator():
    answer = referee.ask("リーチ一発ツモ赤1金1北2夏 子 いくら")
    scored = referee.score("子ツモ 7翻 リーチ 一発 赤1 金1 北2 夏")
    assert (answer.points["A"], answer.chips["A"]) == (scored.points["B"], scored.chips["B"])


@pytest.mark.parametrize(
    ("book", "question", "said"),
    [
        ("anmika", "リーチツモチャンタ 何翻？", "6翻"),
        ("konchan", "リーチツモチャンタ 何翻？", "4翻"),
        ("kansai-goto", "ホンイツ七対子は何翻", "6翻（小車輪 6）"),
        ("kansai-goto", "チンイツ七対子は何翻", "役満"),
        ("anmika", "ホンロートイトイで何翻", "8翻"),
    ],
)
def test_the_han_are_the_books_own_and_need_no_more_facts(book, question, said):
    answer = referee.ask(question, book)
    assert answer.body.startswith(said)
    assert (answer.needs, answer.points) == ([], {})


def test_the_fu_are_asked_for_only_where_they_matter():
    question = "リーチタンヤオドラ{} 子のロン 何点"
    assert referee.ask(question.format(1), "konchan").needs == ["win.fu"]
    assert referee.ask(question.format(1), "konchan", facts={"win.fu": 50}).points["A"] == 6400
    assert referee.ask(question.format(3), "konchan").needs == []
    assert "win.fu" in referee.ask("ホンイツ役牌 何点", "konchan").needs


@pytest.mark.parametrize(
    "question",
    [
        "タンヤオチャンタ 子のロン 何点",
        "リーチタンヤオ百万石 子のロン 何点",
        "リーチタンヤオ謎役 子のロン 何点",
        "リーチ平和赤1 子のロン 何点",
        "リーチタンヤオ3 子のロン 何点",
        "リーチタンヤオ嶺上 子のツモ 何点",
    ],
)
def test_nothing_is_added_up_if_a_word_was_left_out_of_the_sum(question):
    assert referee.ask(question, "konchan").ruling is None


def test_a_rank_beside_the_han_is_a_guess_and_not_a_fact():
    answer = referee.ask("30符3翻の子のロンは満貫？", "kenko")
    assert answer.points["A"] == -answer.points["C"] == 3900


@pytest.mark.parametrize(("yaku", "least"), [("一盃口", 40), ("三暗刻", 50)])
def test_no_fewer_fu_are_offered_than_the_hand_must_have(yaku, least):
    (need,) = referee.ask(f"子のリーチ{yaku}ロンは何点", "konchan").follow_ups
    assert min(choice["value"] for choice in need["choices"]) == least


def test_white_counts_as_a_dragon_unless_it_may_be_a_drawn_pocchi():
    assert "3 han" in referee.ask("haku toitoi, how many han", "konchan").answer
    assert "win" not in referee.ask("リーチ一発白ツモ 何点").understood


def test_a_win_that_cannot_be_added_up_is_not_answered_with_a_clause_on_part_of_it():
    answer = referee.ask("中ドラ2 子ロン 何点", "konchan")
    assert (answer.basis, answer.cites) == ("none", [])
    assert 5200 in referee.ask("子 ロン 3翻 40符", "konchan").points.values()
    assert "子 ロン 3翻 40符" in answer.answer
