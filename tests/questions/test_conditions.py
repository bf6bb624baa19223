"""A "may I" with a condition that the stand-in situation lacks must not get that situation's answer."""

import pytest

import referee

NOT_BARRED = {
    "another player's state": [
        ("konchan", "can i riichi if my opponent has 900 points"),
        ("konchan", "親が900点なんですが子の私はリーチできますか"),
        ("kansai-goto", "フリテンの人からロンできる？"),
        ("anmika", "he has a dead hand, can i still win"),
        ("anmika", "my opponent passed his winning tile, can i ron it"),
        ("anmika", "相手が覗き見した。俺はフィーバーできる？"),
        ("anmika", "自分がフィーバー中にロンできる？"),
    ],
    "another time": [
        ("anmika", "リーチ取り消した次の局はポンできる？"),
        ("anmika", "can i shuba again in a new game"),
        ("konchan", "海底の1つ前でカンできる？"),
        ("kenko", "リーチ後でなければ待ちの変わるカンはできますか"),
    ],
    "another tile or thing": [
        ("konchan", "can i kan on the second to last tile"),
        ("konchan", "can i pon after touching my own hand tiles"),
    ],
    "a bar that has been lifted": [
        ("anmika", "フリテンちゃうかったらロンしてええよな"),
        ("anmika", "役なしやと思ってたけど中があった。あがれる？"),
        ("konchan", "フリテンが解消されたらロンできる？"),
        ("kenko", "見逃したあと自分のツモ番を過ぎたらロンできますか"),
        ("konchan", "役なしでもリーチならロンできる？"),
        ("konchan", "can i tsumo with no yaku on a closed hand"),
    ],
}
NOT_ALLOWED = [
    ("konchan", "リーチ後に大明槓できる？"),
    ("konchan", "3334でリーチ後に3をカンできる？"),
    ("konchan", "can i chi while in riichi"),
    ("konchan", "字牌をチーできる？"),
    ("konchan", "891でチーできる？"),
    ("konchan", "喰いタンで1萬が入っててもあがれる？"),
    ("anmika", "7sの明刻でフィーバーできる？"),
    ("anmika", "リーチ後に待ちが変わらないカンを見送ってもいい？"),
    ("kansai-goto", "フリテンオープンでロンできる？"),
]


@pytest.mark.parametrize(("book", "question"), [each for kind in NOT_BARRED.values() for each in kind])
def test_a_lawful_act_is_not_refused(book, question):
    assert referee.ask(question, book).legal is not False


@pytest.mark.parametrize(("book", "question"), NOT_ALLOWED)
def test_an_unlawful_act_is_not_allowed(book, question):
    assert referee.ask(question, book).legal is not True


@pytest.mark.parametrize(
    ("book", "question", "legal"),
    [
        ("konchan", "can i riichi on 900 points", False),
        ("konchan", "リーチ後に暗カンできる？", True),
        ("konchan", "チーできる？", True),
        ("anmika", "国士の北待ち、相手が抜いた北でロンいける？", True),
        ("anmika", "am i not allowed to discard north", False),
    ],
)
def test_the_plain_question_still_gets_its_answer(book, question, legal):
    assert referee.ask(question, book).legal is legal


def test_the_four_of_circles_is_not_the_four_player_option():
    assert "with" not in referee.ask("リーチ中に4pをカンできる？").understood
    assert referee.ask("how much is a honba in 4p anmika").understood["with"] == ["four-players"]
