import pytest

import referee
from referee.cases.agreement import agrees
from referee.cases.sheet import Row

SHORT = "北を抜いたのに補充を忘れ、手牌が一枚足りません。"
PEEKED = "門前でリーチ前に他家の手牌を覗いてしまいました。"
PEEKED_MELDED = "ポンした後に他家の手牌を覗いてしまいました。"
OPEN_WAIT = "オープンリーチの当たり牌を間違って切りました。他に切れる牌はあります。"
SHOWN = "ロンと言って手を倒したらノーテンでした。"
CHANTA = "チャンタを門前でアガると何ハンですか。"
SPILLED = "三軒リーチの時に青ぽっちをこぼしました。"

KINDS = {
    "a remedy": [
        (SHORT, "申告して、自分のツモ番に王牌から補充してください。", True),
        (SHORT, "申告して、自分のツモ番に山から補充してください。", None),
        (SHORT, "その局はアガれません。そのまま続行してください。", False),
        ("多牌しました。", "手牌を混ぜて、抜け番に一枚捨ててもらいます。", True),
        ("多牌しました。", "好きな牌を一枚捨ててください。", None),
        ("多牌しました。", "自分の番に一枚捨てて続行してください。", None),
        (SHORT, "申告してすぐに補充してください。", None),
        (SHOWN, "手牌を戻して続行することはできません。", None),
        (SHOWN, "手牌を戻して続行してください。", False),
        (SHOWN, "手牌を戻して、その局はやり直しです。", None),
        ("誤ロンしました。手は倒していません。", "そのまま続行してください。", None),
    ],
    "a restriction": [
        (PEEKED, "フィーバーとシュバリーは宣言できません。", True),
        (PEEKED, "フィーバーだけ宣言できません。", None),
        (PEEKED, "その局はリーチを宣言できなくなります。", None),
        (PEEKED_MELDED, "フィーバーとシュバリーが宣言できなくなるだけです。", False),
        (PEEKED_MELDED, "その局はアガれません。", True),
    ],
    "a win that stands": [
        ("リーチ後にカンを忘れたままアガりました。", "アガリは有効です。", False),
        (OPEN_WAIT, "役満の放銃になります。", False),
        (OPEN_WAIT, "放銃にはなりません。切り直してください。", True),
    ],
    "a part of a clause": [
        ("八華四北のボーナスは何枚ですか。", "300枚オールです。", True),
        ("八華四北のボーナスは何枚ですか。", "100枚オールです。", False),
        ("八華と四北を両方抜いたボーナスは何枚ですか。", "100枚オールです。", None),
        ("シュバリーの時、金5の祝儀は何枚ですか。", "8枚です。", None),
        ("金5の祝儀は何枚ですか。", "2枚です。", False),
    ],
    "an aside": [
        (CHANTA, "四ハンです。鳴くと二ハンになります。", True),
        (CHANTA, "四ハンです。鳴くと三ハンになります。", None),
        (CHANTA, "六ハンです。鳴くと四ハンになります。", None),
        ("チャンタは鳴くと何ハンですか。", "三ハンです。門前なら四ハンです。", False),
        ("四華四北でアガった時は何枚ですか。", "100枚オールと出目当て3回です。", None),
        ("四華四北でアガった時は何枚ですか。", "50枚オールと出目当て2回です。", False),
    ],
    "a clause's own statement": [
        ("シュバをかけると祝儀は倍になりますか。", "はい。", True),
        ("シュバをかけると祝儀は倍になりますか。", "いいえ。", False),
        ("ロンの役満でも抜け番は祝儀を払いますか。", "はい。", None),
    ],
    "a sequel": [
        (SPILLED, "5枚オールです。効果は消えません。", True),
        (SPILLED, "5枚オールです。効果は消えます。", False),
        (PEEKED_MELDED, "アガリ放棄で、以後は強制ツモ切りです。", None),
    ],
}


@pytest.mark.parametrize(("question", "answer", "expected"), [row for rows in KINDS.values() for row in rows])
def test_an_answer_is_decided_only_where_it_can_be_judged_one_way(question, answer, expected):
    assert agrees(Row("1", 1, question, answer), referee.ask(question, rules="anmika")) is expected
