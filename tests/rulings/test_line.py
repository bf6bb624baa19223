import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import referee
from referee.rulings.line import read_line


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
        ("子 栄和 リーチ タンヤオ 平和 ドラ1", 7700),
        ("親ロン 七対子 ドラ2", 9600),
        ("子ロン 清一色 鳴き", 8000),
        ("234567p2347899s 6s リーチ ツモ ドラ表示 3z 裏 發 北北 南家 東1局", 9000),
        ("234567p23478s99s6s riichi dora 3z ura 6z seat w", 2000),
        ("23p456p23488s 1p pon 666z ron", 1000),
        ("23p456p23488s1p ポン發發發", 1000),
    ],
)
def test_a_line_is_scored(line, gain):
    assert max(scored(line).points.values()) == gain


HAND = "234567p23478s99s"


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("子ロン ダブル役満", "子 ロン yakuman_count=2"),
        ("dealer tsumo triple yakuman", "親 ツモ yakuman_count=3"),
        ("満貫 tsumo=no dealer=yes ura=2", "親 ロン 満貫 裏2"),
        ("ron on the dealer, mangan, not open", "子 ロン 満貫 親から 門前"),
        ("親っパネ ロン", "親 ロン 跳満"),
        ("子ハネツモ 赤赤裏裏", "子 ツモ 跳満 赤2 裏2"),
        ("子ツモ 満貫 赤二枚 裏なし 一本場", "子 ツモ 満貫 赤2 裏0 1本場"),
        ("子ロン 三翻 四十符", "子 ロン 3翻 40符"),
        ("子ロン 満貫 一発なし リー棒1", "子 ロン 満貫 供託1000"),
        ("子ロン 満貫 北抜き2", "子 ロン 満貫 北北"),
        ("親が満貫放銃", "子 ロン 満貫 親から"),
        ("親で満貫放銃", "子 ロン 満貫 親から"),
        ("親の満貫放銃", "親 ロン 満貫"),
        ("親の放銃 満貫", "子 ロン 満貫 東家から"),
        ("mangan off the dealer", "子 ロン 満貫 親から"),
        ("dealer ron han 3 fu 30 red 1 honba 2", "親 ロン 3翻 30符 赤1 2本場"),
        ("dealer ron haneman 1 red 2 north 3 dora", "親 ロン 跳満 赤1 北2 ドラ3"),
        ("dealer ron mangan, two red fives, no ura, north", "親 ロン 満貫 赤2 裏0 北1"),
        ("dealer ron mangan 2 riichi sticks", "親 ロン 満貫 供託2"),
        ("ron mangan, open hand", "ロン 満貫 鳴き"),
        (f"ツモ6s {HAND}", f"{HAND} 6s ツモ"),
        (f"6s {HAND}", f"{HAND} 6s"),
        (f"{HAND} ロン 6s 抜き北北", f"{HAND} 6s ロン 北2"),
        (f"{HAND} 北 6s", f"{HAND} 6s 北1"),
        (f"{HAND} 6s riichi dora 1m, 9m ura 1z 2z", f"{HAND} 6s riichi dora 1m9m ura 1z2z"),
        (f"{HAND} dora 1m 6s", f"{HAND} 6s ドラ表示 1m"),
        ("234567筒23478索99索 6索", f"{HAND} 6s"),
        ("234567p23478s 北北 6s", "234567p23478s4z4z 6s"),
        ("234567p234678s 東 東", "234567p234678s1z 1z"),
        ("23p456p23488s 1p 發ポン", "23p456p23488s 1p pon 6z6z6z"),
    ],
)
def test_a_line_means_the_same_however_it_is_typed(typed, plain):
    book = referee.load_rulebook()
    found, expected = (read_line(book, line) for line in (typed, plain))
    assert found.facts.keys() == expected.facts.keys()
    assert outcome(typed) == outcome(plain)


def outcome(line):
    ruling = referee.score(line)
    return ruling.legal, ruling.han, ruling.points, ruling.chips, ruling.needs


@pytest.mark.parametrize(
    ("line", "needs"),
    [
        ("子ロン 中 ホンイツ", ["win.han"]),
        ("満貫", ["win.dealer", "win.tsumo"]),
        ("子ロン 3翻", ["win.fu"]),
        ("子ロン 赤1", ["win.han"]),
    ],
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
        ("子ツモ 北3倍満", "Put a comma"),
        ("子ツモ 満貫 赤5", "one tile or five"),
        ("子ツモ 満貫 赤5p", "give a count"),
        ("子ツモ 満貫 赤1 赤1", "given twice"),
        ("南2 子ツモ 満貫", "2 of what"),
        ("子ツモ 満貫なし", "cannot be denied"),
        (f"{HAND} 6s ドラ3p", "dora or its indicator"),
        ("23p456p23488s 1p (666z)", "which tile won"),
        ("子" * 2000, "runs past"),
    ],
)
def test_a_line_that_is_unclear_is_refused(line, said):
    with pytest.raises(referee.BadInput, match=said):
        scored(line)


WORDS = "子 親 ツモ ロン 満貫 翻 符 本場 赤 裏 ドラ 北 東 1 30 0 "
WORDS += "pon 666z 234567p2347899s 6s seat round = a=b , ? riichi open なし no から from 十 ダブル役満 白 5"


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=8), st.sampled_from(["", " "]))
def test_any_line_is_ruled_on_or_refused(words, gap):
    try:
        assert sum(scored(gap.join(words)).points.values()) == 0
    except referee.BadInput as error:
        assert error.message.ja
