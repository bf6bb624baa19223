"""How far things had gone, where a story has words on both sides of the line."""

import pytest

import referee


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("ノーテンリーチ 下家はまだツモってないけど上家は切った", "restricted"),
        ("ノーテンリーチ 下家が切ろうとしたところで気づいた", "restricted"),
        ("ノーテンリーチ 下家が切った後に気づいた、対面はまだ切ってない", "chombo"),
        ("ノーテンリーチ 下家は切ってないと思ったらもう切ってた", "chombo"),
        ("ノーテンリーチして3巡たった 下家は今まだ切ってない", "chombo"),
        ("false riichi, next player has discarded but i havent drawn yet", "chombo"),
    ],
)
def test_a_riichi_is_past_taking_back_once_play_has_moved_on(question, verdict):
    assert referee.ask(question).verdict == verdict


@pytest.mark.parametrize(
    ("book", "question"),
    [
        ("konchan", "対面が切った牌を間違えてポンして晒した"),
        ("konchan", "下家が切った牌を間違えてポンして晒した"),
        ("konchan", "he discarded a 6 and i ponned it by mistake with two 9s exposed"),
        ("kansai-goto", "対面が切ったあと俺が西を間違えて抜いた"),
    ],
)
def test_a_discard_from_before_the_slip_does_not_say_when_it_was_found(book, question):
    answer = referee.ask(question, book)
    assert (answer.verdict, answer.needs) == (None, ["incident.found"])


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("誤ロン 倒そうとしたけどやめた", "dead-hand"),
        ("誤ロン 倒しそうになった", "dead-hand"),
        ("false ron, almost laid my hand down", "dead-hand"),
        ("誤ロン 倒した後すぐ戻した", "chombo"),
        ("誤ロン 対面は倒してないけど俺は倒した", None),
    ],
)
def test_a_hand_that_was_nearly_laid_down_was_not(question, verdict):
    assert referee.ask(question, "kansai-goto").verdict == verdict


@pytest.mark.parametrize(
    "question",
    [
        "山崩した 戻すのは難しい",
        "山崩した 戻したけど順番合ってるかわからん",
        "knocked the wall over, hard to restore",
    ],
)
def test_a_wall_that_may_not_be_right_again_is_asked_about(question):
    assert "incident.restorable" in referee.ask(question).needs


def test_a_look_before_the_riichi_forces_no_kan():
    assert referee.ask("リーチ前に対面の手を見た リーチ後カン材切った", "kansai-goto").verdict == "no-penalty"


def test_a_win_with_too_few_tiles_is_a_false_one():
    assert referee.ask("少牌のままあがってしまった").understood["incident"]["kind"] == "false-call"


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("ポンした後に対面の手を見た", "dead-hand"),
        ("i saw someones hand after calling pon", "dead-hand"),
        ("対面の手を見た後にポンした", None),
        ("ポンする前に対面の手を見た", None),
        ("i saw someones hand before calling pon", None),
    ],
)
def test_only_a_meld_made_before_a_peek_kills_the_hand(question, verdict):
    assert referee.ask(question).verdict == verdict


@pytest.mark.parametrize(
    "question",
    [
        "北を切ろうとしてやめた",
        "多牌になりそうだった",
        "リーチ後に待ちの変わるカンしようとしてやめた",
        "カンして待ち変えてからリーチした",
        "対面のリーチ中に待ちの変わるカンした",
        "北を華と間違えて抜いた",
        "discarded a west thinking it was north",
    ],
)
def test_an_offence_that_was_not_made_is_not_punished(question):
    assert referee.ask(question, "kansai-goto").verdict is None


def test_a_tile_is_what_it_is_and_not_what_it_was_taken_for():
    assert referee.ask("北と間違えて華を切った", "kansai-goto").verdict == "correct-and-continue"
    assert referee.ask("華と間違えて北を切った", "kansai-goto").verdict == "chombo"
