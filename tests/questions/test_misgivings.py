"""Stories that get their ruling only "if it was so", and the player's answer to that."""

import pytest

import referee


@pytest.mark.parametrize(
    ("book", "question", "kind"),
    [
        ("kansai-goto", "多牌を疑われたけど誤解だった", "too-many-tiles"),
        ("anmika", "ぽっちこぼしたって言われたけど、俺は山に触ってすらいない", "spilled-pocchi"),
        ("anmika", "he says i spilled a pocchi but it was a green dragon", "spilled-pocchi"),
        ("anmika", "先週ぽっちこぼした友達がまだ根に持ってる", "spilled-pocchi"),
        ("anmika", "昨日夢でぽっちこぼしたわ", "spilled-pocchi"),
        ("konchan", "少牌っぽく見えるけど暗槓してるから", "too-few-tiles"),
        ("anmika", "フリテンかと思ったけど違った。ロンして倒した", "false-call"),
        ("anmika", "ポンしたのは判断ミスやった", "false-call"),
        ("konchan", "he said ron, laid down, and we paid him", "false-call"),
        ("konchan", "i called pon a bit loudly", "false-call"),
        ("anmika", "ぽっちこぼしたけど、あれは普通の白", "spilled-pocchi"),
        ("anmika", "俺リーチ、対面ノーテン、上家テンパイで流局", "false-riichi"),
        ("anmika", "山が崩れそうやったから直した", "wall-collapse"),
    ],
)
def test_a_doubtful_story_has_no_verdict_until_it_is_confirmed(book, question, kind):
    answer = referee.ask(question, book)
    assert (answer.basis, answer.verdict, answer.points, answer.chips) == ("undetermined", None, {}, {})
    assert answer.needs == ["happened"]
    assert [choice["value"] for choice in answer.follow_ups[0]["choices"]] == [kind, "nothing"]

    confirmed = referee.ask(question, book, facts={"happened": kind})
    assert confirmed.verdict
    assert confirmed.body.splitlines()[0] in answer.answer
    assert confirmed.cites == answer.cites

    denied = referee.ask(question, book, facts={"happened": "nothing"})
    assert (denied.basis, denied.verdict, denied.needs) == ("none", None, [])


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("ツモって言うて倒したけど役がなかった", "chombo"),
        ("赤ぽこぼしちゃったんだけど", "fine"),
        ("赤ぽこぼしたんやけど、どうなる", "fine"),
        ("あいつが誤ポンしてうざい", "deposit"),
        ("山崩したけど元に戻せた", "correct-and-continue"),
        ("多牌って言われたけど確かに14枚ある", "correct-and-continue"),
        ("i thought i had a pair and called pon, only had one", "deposit"),
    ],
)
def test_a_plain_report_is_not_doubted(question, verdict):
    assert referee.ask(question).verdict == verdict


def test_two_incidents_are_each_ruled_on():
    question = "i spilled a red pocchi and also have too many tiles"
    answer = referee.ask(question)
    assert (answer.verdict, answer.needs) == (None, ["happened"])
    for kind, verdict in {"spilled-pocchi": "fine", "too-many-tiles": "correct-and-continue"}.items():
        chosen = referee.ask(question, facts={"happened": kind})
        assert chosen.verdict == verdict
        assert chosen.understood.text in answer.answer


def test_the_incident_may_be_named_in_japanese_beside_other_facts():
    facts = {"happened": "誤発声", "incident.hand_revealed": True}
    assert referee.ask("誤ロンを疑われた", facts=facts).verdict == "chombo"


def test_an_answer_that_was_not_offered_is_refused():
    with pytest.raises(referee.BadInput, match="happened: should be one of too-many-tiles, nothing"):
        referee.ask("多牌を疑われた", facts={"happened": "peek"})
