import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import referee


def scored(line):
    return referee.score(line, rules="tenhou-3p")


@pytest.mark.parametrize(
    ("line", "gain"),
    [
        ("子ツモ 跳満 北2 赤1 裏1", 9000),
        ("Non-dealer tsumo, haneman, north 2, red 1, ura 1", 9000),
        ("親ロン３翻３０符 ２本場 供託1", 7200),
        ("dealer ron 3 han 40 fu 2 red", 7700),
        ("子ロン 国士", 32000),
        ("234567p2347899s 6s リーチ ツモ ドラ表示 3z 裏 發 北北 南家 東1局", 9000),
        ("234567p23478s99s6s riichi dora 3z ura 6z seat w", 2000),
        ("23p456p23488s 1p pon 666z ron", 1000),
        ("23p456p23488s1p ポン發發發", 1000),
    ],
)
def test_a_line_is_scored(line, gain):
    assert max(scored(line).points.values()) == gain


@pytest.mark.parametrize(
    ("line", "needs"),
    [("満貫", ["win.dealer", "win.tsumo"]), ("子ロン 3翻", ["win.fu"]), ("子ロン 赤1", ["win.han"])],
)
def test_a_summary_asks_for_what_matters(line, needs):
    assert scored(line).needs == needs


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("", "give a hand"),
        ("dealer tsumo hanemann", "did you mean 'haneman'"),
        ("子ツモ ロン 満貫", "contradicts"),
        ("north 2 red tsumo mangan", "Put a comma"),
        ("子ツモ 満貫 3", "3 of what"),
        ("子ツモ 満貫 北5", "too many 4z"),
        ("23p456p23488s 1p", "10 tiles"),
        ("子" * 2000, "runs past"),
    ],
)
def test_a_line_that_is_unclear_is_refused(line, said):
    with pytest.raises(referee.BadInput, match=said):
        scored(line)


WORDS = "子 親 ツモ ロン 満貫 翻 符 本場 赤 裏 ドラ 北 東 1 30 0 "
WORDS += "pon 666z 234567p2347899s 6s seat round = a=b , ? riichi open"


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=8), st.sampled_from(["", " "]))
def test_any_line_is_ruled_on_or_refused(words, gap):
    try:
        assert sum(scored(gap.join(words)).points.values()) == 0
    except referee.BadInput as error:
        assert error.message.ja
