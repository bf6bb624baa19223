"""Questions that spell out a hand are put to the engine with those very tiles."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import referee

READY = "23467888p23678s"
"""It waits on 1s and 4s."""


@pytest.mark.parametrize(
    ("book", "question", "legal"),
    [
        ("anmika", "333444555p678s1zでリーチ中、5pツモったらカンできる？", True),
        ("konchan", "333444555p678s1zでリーチ中、5pツモったらカンできる？", False),
        ("anmika", "234p777s11p45s東東東でリーチ後に東を引いた カンしていい？", True),
        ("anmika", "riichi with 222 333 444p is no hand but 222333444p2399s is, drew 2p, can i kan", None),
        ("anmika", "riichi with 222p 333p 444p 23s 99s, drew 2p, can i kan", True),
        ("kansai-goto", "33345666でリーチ後3カンできる？", True),
        ("kenko", "３３３４でリーチ中 ３カンできる？", False),
        ("kenko", "三三三四萬でリーチ中 三萬をカンできる？", False),
        ("konchan", "リーチ中 678888で5引いて8をカンできる？", False),
        ("anmika", "234678p2344999sでリーチ中 9s引いたけどカンしなくていい？", False),
        ("anmika", "3334p567789s111zでリーチ中 3p引いたけどカンしなくていい？", True),
        ("anmika", "777p234s567s1122zでフィーバーできる？", True),
        ("anmika", "777p234s567s11226zでフィーバーできる？", True),
        ("anmika", "67778sでフィーバーできる？", False),
        ("anmika", "677778pでフィーバーできる？", True),
        ("anmika", "777p234s567s1122zでダブルフィーバーできる？", False),
        ("kenko", "123456789p1245sでリーチできる？", False),
        ("anmika", f"{READY}でダマで4sロンできる？", False),
        ("konchan", f"{READY}でダマで4sロンできる？", True),
        ("konchan", f"{READY}で1s切ってる 4sでロンできる？", False),
        ("konchan", f"{READY}で1s切ってる 4sツモったらあがれる？", True),
        ("konchan", f"{READY}で4s切られた ロンできる？", True),
        ("konchan", f"{READY}で対面が4s切った ロンできる？", True),
        ("konchan", f"{READY}で4s切った ロンできる？", None),
        ("konchan", f"{READY}で1s見逃した後に4sでロンできる？", False),
    ],
)
def test_an_act_is_judged_with_the_tiles_given(book, question, legal):
    assert referee.ask(question, book).legal is legal


@pytest.mark.parametrize(
    ("book", "question", "verdict"),
    [
        ("kansai-goto", "リーチしてから5引いて8をカンした（678888持ち）", "chombo"),
        ("kenko", "1112234568999sでリーチ後に1sカンしちゃった", "no-penalty"),
        ("anmika", "234678p2344999sでリーチ中 9sツモ切りした 下家まだ切ってない", "correct-and-continue"),
        ("konchan", "123456789p1245sでリーチしちゃった 流局した", "chombo"),
        ("anmika", f"{READY}で9sロンして倒した", "chombo"),
        ("anmika", f"{READY}でリーチ中 4sロンして倒したけどチョンボって言われた", None),
    ],
)
def test_the_tiles_decide_whether_what_was_done_is_an_offence(book, question, verdict):
    assert referee.ask(question, book).verdict == verdict


def test_an_offence_asks_for_its_own_facts_and_takes_them():
    question = f"{READY}で9sロンしちゃった"
    assert set(referee.ask(question, "konchan").needs) == {"incident.hand_revealed", "players.A.dealer"}
    facts = {"incident.hand_revealed": True, "players.A.dealer": False}
    assert referee.ask(question, "konchan", facts=facts).points["A"] == -8000


def test_the_first_line_gives_the_hand_and_its_waits():
    said = referee.ask(f"{READY}で1s切ってる 4sでロンできる？", "konchan").understood
    assert f"手牌 {READY}、待ち 14s、和了牌 4s、本人の捨て牌に 1s" in said.text
    assert referee.rule({key: said[key] for key in ("action", "players")}, "konchan").legal is False


def test_each_tile_is_tried_if_the_question_does_not_say_which():
    question = "33345p777s123m11zでリーチ カンできる？"
    assert referee.ask(question, "konchan").needs == ["action.tile"]
    assert referee.ask(question, "konchan", facts={"action.tile": "7s"}).legal is True
    assert referee.ask(question, "konchan", facts={"action.tile": "3p"}).legal is False


@pytest.mark.parametrize(
    ("book", "question", "said"),
    [
        ("kenko", "1112345678999pの待ちは？", "待ちは 123456789p です"),
        ("kenko", "what are the waits of 2345678", "waiting on 258p"),
        ("anmika", "1111p2244p6688s1zってテンパイ？", "待ちは 東 です"),
        ("kenko", "1111p2244p6688s1zってテンパイ？", "聴牌ではありません"),
        ("konchan", "1111p234s567s789sは聴牌になる？", "聴牌ではありません"),
    ],
)
def test_the_waits_are_the_books_own(book, question, said):
    answer = referee.ask(question, book)
    assert said in answer.body
    assert answer.cites


def test_a_hand_in_a_sentence_is_valued_as_by_the_calculator():
    answer = referee.ask("123456789p1123sをリーチ一発で1sロン 子は何点？", "konchan")
    scored = referee.score("123456789p1123s 1s ロン リーチ 一発", rules="konchan")
    assert (answer.han, answer.points["A"]) == (scored.han, scored.points["B"])


@pytest.mark.parametrize(
    ("question", "complaint"),
    [
        ("23467888p2367sで4sロンできる？", "手牌13枚"),
        ("11111p234567s11zの待ちは？", "1p が多すぎます"),
        ("234m567p789s1122zでリーチできる？", "2m はありません"),
    ],
)
def test_tiles_that_cannot_be_ruled_on_are_refused_with_the_cause(question, complaint):
    answer = referee.ask(question)
    assert (answer.basis, answer.legal) == ("none", None)
    assert complaint in answer.body


PIECES = """333 45 666 7777 789 1122z 5r 0 p s m z 東東東 白 中 リーチ カン ロン ツモ 引いた
切ってる フィーバー 待ち できる？ した いくら で 3 9s 、 23467888p23678s"""


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=9), st.sampled_from(["anmika", "konchan"]))
def test_any_tiles_get_an_answer(pieces, book):
    assert referee.ask("".join(pieces), book).answer
