"""Stories that have the words of an incident, and must not be punished as one."""

import pytest

import referee

FALSE_ALARMS = {
    "right after all": [
        ("anmika", "ロンって言って倒した。ちゃんと役もあった"),
        ("anmika", "ポンって言ってちゃんとポンした"),
        ("kansai-goto", "多牌かと思ったけどカンしてたから合ってた"),
        ("kenko", "ツモって言って倒した。合ってた"),
    ],
    "ordinary play": [
        ("kansai-goto", "14枚ある。ツモ番でまだ切ってない"),
        ("anmika", "i have 14 tiles, i just drew and havent discarded yet"),
        ("anmika", "アガったので手牌を倒した"),
        ("anmika", "自分の手牌を見た。ポンしてる"),
        ("anmika", "my starting hand is really bad"),
        ("konchan", "ポンって言って2枚晒した"),
    ],
    "a call that lost to another": [
        ("anmika", "ポンって言ったけど対面がロンしたので鳴けなかった"),
        ("konchan", "チーって言ったけど対面のポンが優先された"),
    ],
    "denied": [
        ("anmika", "ぽっちはこぼしてない。赤5をこぼしただけ"),
        ("anmika", "ぽっちかと思ったら普通の牌をこぼしただけやった"),
        ("anmika", "they say i have too many tiles but i have 13"),
        ("konchan", "俺はポンって言ってないのに誤ポン扱いされた"),
    ],
    "not in this hand": [
        ("anmika", "洗牌中にぽっち落とした"),
        ("anmika", "次の局の準備中に手牌全部崩した"),
        ("anmika", "流局したので相手の手牌を見た。鳴いてた"),
        ("anmika", "前の局で覗き見した。今の局フィーバーできる？"),
        ("konchan", "隣の卓で山が崩れた"),
        ("konchan", "ノーテンリーチしたけど他の人がアガった"),
    ],
    "done by another": [("anmika", "the guy next to me knocked my whole hand over")],
    "a count of something else": [
        ("anmika", "チップが1枚足りない"),
        ("konchan", "河に12枚捨ててある"),
        ("konchan", "牌セットの牌が1枚足りない"),
    ],
}


@pytest.mark.parametrize(("book", "question"), [each for kind in FALSE_ALARMS.values() for each in kind])
def test_nobody_is_punished(book, question):
    answer = referee.ask(question, book)
    assert (answer.verdict, answer.legal) == (None, None)


@pytest.mark.parametrize(
    ("book", "question", "verdict"),
    [
        ("anmika", "ちゃんと見てなくて誤ロンして倒した", "chombo"),
        ("anmika", "観戦者が見てる前で誤ロンして倒した", "chombo"),
        ("anmika", "多牌で14枚ある。本当は13枚のはず", "correct-and-continue"),
        ("anmika", "someone said ron, laid his hand down, no yaku", "chombo"),
        ("anmika", "ロンって言っただけで手は倒してないし点数も言ってない", "deposit"),
        ("anmika", "i looked at my hand and i only have 12 tiles", "correct-and-continue"),
        ("anmika", "he knocked a pocchi off the wall next to my hand", "fine"),
        ("kansai-goto", "ツモる前に14枚ある", "chombo"),
        ("konchan", "下家がポンって言ったけど鳴けなかった", "deposit"),
    ],
)
def test_a_real_incident_in_like_words_is_still_ruled_on(book, question, verdict):
    assert referee.ask(question, book).verdict == verdict


@pytest.mark.parametrize(
    "question", ["ロン言うてもたけど、倒したのは対面の方", "誤ロンしたら何枚？倒した場合と倒してない場合"]
)
def test_a_hand_that_may_not_have_been_laid_down_is_asked_about(question):
    answer = referee.ask(question)
    assert (answer.verdict, answer.needs[0]) == (None, "incident.hand_revealed")
    assert "倒したかどうかは不明" in answer.understood.text


def test_a_ban_with_a_condition_gives_no_flat_answer_to_a_figure():
    assert referee.ask("残り4枚でリーチできる？", "konchan").legal is not False
