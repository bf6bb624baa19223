from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import fields
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.logs.typed import read_typed
from referee.logs.typed_lines import MAX_LINE
from referee.table.events import Event
from referee.text import BadInput
from referee.words.vocabulary import common


def show(event: Event) -> str:
    """An event's type and the fields that are set, without quotes."""
    values = [getattr(event, field.name) for field in fields(event)]
    text = " ".join([type(event).__name__, *(repr(each) for each in values if each or each == 0)])
    return re.sub(r"'|,(?=\))|, \w+=(None|\(\)|\{\})", "", text)


def events(text: str) -> list[str]:
    return [show(event) for hand in read_typed(text, "log").hands for event in hand.events]


def numbers(text: str) -> list[list[int] | None]:
    return [hand.numbers for hand in read_typed(text.replace(" / ", "\n"), "log").hands]


@pytest.mark.parametrize(
    ("spellings", "expected"),
    [
        ("B draws 1z / Bツモ東 / b\tDRAW 1Z # east / Ｂ　ﾂﾓ　１ｚ / B東ツモ", "Action draw 1 1z"),
        ("C draws ? / C draws / Cツモ？", "Action draw 2"),
        ("B打3zリーチ / B 西切り リーチ / B リーチ 打西 / B打西ﾘｰﾁ", "Action discard 1 3z (riichi)"),
        ("B: discards 3z riichi, open", "Action discard 1 3z (riichi, open)"),
        ("A tsumogiri 5rp / Aツモ切り赤5p / Aツモ0p打0p", "Action draw 0 5rp / Action discard 0 5rp"),
        ("B pon / Bポン / B pon ?", "Action pon 1"),
        ("B pon 6z from A / Bポン發Aから / B發ポン Aから", "Action pon 1 6z 0"),
        ("B pon 5r55p", "Action pon 1 (5rp, 5p, 5p)"),
        ("B chi 234m / B chi 2m 3m 4m", "Action chi 1 (2m, 3m, 4m)"),
        ("B chi 3m with 24m / Bチー3m晒し24m", "Action chi 1 3m (2m, 4m)"),
        ("B closed-kan 1111m / B closed kan 1111m", "Action closed-kan 1 1m (1m, 1m, 1m, 1m)"),
        ("B added-kan 5rp / B加槓5555rp / B 加カン 0p", "Action added-kan 1 5rp"),
        ("A extracts 春北 / A春北抜き", "Action extract 0 1f / Action draw 0 / Action extract 0 4z"),
        ("B tsumo / Bツモ / Bツモ和了", "Showdown (Claim(by=1, tsumo=True))"),
        ("B tsumo 3p / Bツモ和了3p", "Showdown (Claim(by=1, tsumo=True, tile=3p))"),
        (
            "B ron 3p from A end-fever x=y / Bロン3p Aから フィーバー終了 x = y",
            "Showdown (Claim(by=1, tsumo=False, tile=3p, source=0, flags=(end-fever), facts={x: y}))",
        ),
        ("... / … / …… / 省略 / ・・・", "Gap"),
        ("B holds 99m 123p / B手牌99m123p", "Told 1 {hand: 99m123p}"),
        ("B melds pon 666z, ankan 1111m", "Told 1 {melds: [pon 666z, closed-kan 1111m]}"),
        ("B extracted 春北 / B抜き牌春北", "Told 1 {extracted: 1f4z}"),
        ("B discarded 1m9p / B捨て牌1m9p", "Told 1 {discards: 1m9p}"),
        ("B declared riichi fever", "Told 1 {declared: [riichi, fever]}"),
        ("B shuba / B declares shuba", "Told 1 {declares: [shuba]}"),
        ("B noten / Bノーテン / B has tenpai=false", "Told 1 {tenpai: false}"),
        ("table wall_left=3,x=1,2", "Told {wall_left: 3, x: 1,2}"),
        ("ura 6z / 裏ドラ6z", "Told {ura: 6z}"),
        ("draw / 流局", "NoWinner exhaustive"),
        ("draw four-kans tenpai B A", "NoWinner four-kans (0, 1)"),
        (
            "C incident spilled-pocchi tile=5gz / C spilled-pocchi 5gz",
            "Incident spilled-pocchi 2 {tile: 5gz}",
        ),
        ("C ぽっちこぼし 緑ぽっち / C反則ぽっちこぼし 緑ぽっち", "Incident spilled-pocchi 2 {tile: 5gz}"),
        ("C false-call hand_revealed=true|false", "Incident false-call 2 {hand_revealed: true|false}"),
        ("B dice called 1-4 rolls 1-2 3-3 / Bサイコロ宣言1.4出目12、33", "Throw 1 ((1, 2), (3, 3)) (1, 4)"),
        (
            "paid points A -8000 C 9000 / 支払いA▲8,000点C+9,000点 / paid C 9000, A −8000",
            "Paid points (-8000, 0, 9000)",
        ),
        ("paid chips B -5 / 支払い B△5枚", "Paid chips (0, -5)"),
        ("paid score A 48.2 B -0.1", "Paid score (48200, -100)"),
        ("end streak=2 points A 1 B 2 / 終局 A1 B2 streak=2", "GameEnd (1, 2) {streak: 2}"),
    ],
)
def test_a_line_and_its_spellings(spellings: str, expected: str) -> None:
    assert {" / ".join(events(line)[1:]) for line in spellings.split(" / ")} == {expected}


@pytest.mark.parametrize(
    "line",
    ["hand S2 dealer B honba 1 deposits 2,000", "南2局 親B 1本場 供託2000点", "南二局一本場供託2本B親"],
)
def test_a_hand_line(line: str) -> None:
    assert events(line) == ["Deal 2z 2 1 1 2000"]


@pytest.mark.parametrize("day", ["as of 2024-06-01", "\nas_of: 2024/6/1", "2024年6月1日時点"])
def test_the_heading(day: str) -> None:
    log = read_typed(f"\ufeffRules ./My.rules with GT, shuba {day}\r\nplayers 山田 Ron 中村\r\nhand", "log")
    assert (log.rules, log.options, log.as_of) == ("./My.rules", ("gt", "shuba"), date(2024, 6, 1))
    assert (log.names, log.typed, log.from_start) == (("山田", "Ron", "中村"), True, False)


def test_names_stand_for_seats() -> None:
    named = events("players 山田 Ron 中村\n中村打中\nron ron 中村から\npaid 山田 1")
    assert named == events("C discards 7z\nB ron from C\npaid A 1")


def test_nobody_tenpai_differs_from_not_recorded() -> None:
    draws = read_typed("draw tenpai none\n流局 全員ノーテン\ndraw", "log").hands[0].events[1:]
    assert [getattr(draw, "tenpai", "") for draw in draws] == [(), (), None]


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        ("points A 1 B 2 / hand / dora 1m / dora 1m2m", "Deal (1, 2) (1m, 2m)"),
        ("hand / ... / points A 1 / hand / hand", "Deal / Gap / Deal (1) / Deal"),
        ("hand / ... / points A 1", "Deal / Gap / Standing (1)"),
        ("dora 1m / ... / dora 1m / dora 1m1m3p", "Deal (1m) / Gap / Indicator 1m / Indicator 3p"),
        ("A draws 1m / A tsumogiri", "Deal / Action draw 0 1m / Action discard 0 1m"),
        (
            "B tsumo / paid B 1 / ura 1m",
            "Deal / Showdown (Claim(by=1, tsumo=True)) (1m) / Paid points (0, 1)",
        ),
    ],
)
def test_lines_in_context(log: str, expected: str) -> None:
    assert " / ".join(events(log.replace(" / ", "\n"))) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        ("# note /  / ... / end / hand", [[3, 3, 4], [5]]),
        ("hand / B ron / C ron / ura 1m", [[1, 2]]),
        ("hand / B ron / B ron / C tsumo", [[1, 2, 3, 4]]),
        ("hand / B ron / paid B 1 / dora 1m / wall 2p / B holds 1m", [[1, 4, 5, 6, 2, 3]]),
        ("hand / B ron / B holds 1m / C draws / dora 1m", [[1, 2, 3, 4, 5]]),
        ("hand / ... / C incident peek / ura 1m / B tenpai", [[1, 2, 4, 5, 3]]),
        ("hand / draw / C incident false-riichi / C noten", [[1, 4, 2, 3]]),
    ],
)
def test_what_a_ruling_turned_up_goes_before_it(log: str, expected: list[list[int]]) -> None:
    assert numbers(log) == expected


def test_equal_lines_do_not_leak_into_each_other() -> None:
    assert events("hand\ndora 1m\nhand") == ["Deal (1m)", "Deal"]


@pytest.mark.parametrize(("log", "cut"), [("B ron", False), ("draw\nend", False), ("draw\nhand\n...", True)])
def test_cut_short(log: str, cut: bool) -> None:
    assert read_typed(log, "log").cut_short is cut


@pytest.mark.parametrize(
    ("line", "column", "message"),
    [
        ("B discrads 3z", 3, "did you mean: B discards 3z"),
        ("B tsmo", 3, "did you mean: B tsumo"),
        ("piad A 1", 1, "did you mean: paid A 1"),
        ("paid chps A 1", 6, "did you mean: paid chips A 1"),
        ("<html>", 1, "is not understood"),
        ("西を切ってリーチ", 1, "Start the line with the player"),
        ("B ロンしようとした", 6, "is not understood"),
        ("B 打たなかった", 5, "is not understood"),
        ("ドラは3p", 1, "did you mean: ドラ表示は3p"),
        ("B 3p", 3, "what was done with '3p'"),
        ("B 3pを鳴いた", 3, "a pon, a chi or a kan"),
        ("誤ロン", 1, "who did this"),
        ("B チョンボ", 1, "what happened"),
        ("B 放銃", 1, "who won on it"),
        ("B アガリ", 1, "a ron or a tsumo"),
        ("B ツモ 夏 満貫", 3, "give extracted tiles a line"),
        ("A 8000点", 1, "paid or received"),
        ("A→B 3", 6, "the line stops"),
        ("A→B C 10枚", 1, "for each, or in all"),
        ("A→B 8000 本場2000", 12, "is not a count"),
        ("A ツモ和了 2000-4000", 1, "only for a non-dealer"),
        ("B discards", 11, "the line stops before a tile"),
        ("Bﾎﾟﾝ 8z", 6, "there is no tile '8z'"),
        ("B holds 123m 45", 16, "the line stops before"),
        ("B draws 12m", 9, "what was done with"),
        ("B pon 66666z", 7, "expected 2 or 3 tiles"),
        ("B ron from A from C", 19, "given twice"),
        ("B has x=1 x=2", 11, "'x' is given twice"),
        ("paid A 1 A 2", 10, "'A' is given twice"),
        ("paid A 8.000", 8, "whole number"),
        ("paid points A 5枚", 15, "not in points"),
        ("points A 1 C 2", 8, "points of B are missing"),
        ("B dice rolls 1-7", 14, "a pair of dice"),
        ("as of 2024-02-30", 7, "is not a date"),
        ("as of 01/02/2024", 7, "write it year first"),
        ("players Ann Bo ann", 16, "two players are called"),
        ("players K A", 11, "use another name"),
        ("players p q r s t", 17, "at most four"),
        ("rules kenko", 1, "contradicts an earlier line"),
        ("#" * (MAX_LINE + 1), 1, "runs past 500 characters"),
    ],
)
def test_errors_say_where_and_why(line: str, column: int, message: str) -> None:
    with pytest.raises(BadInput) as caught:
        read_typed(f"rules anmika\n\n{line}", "night.log")
    assert caught.value.place == ("night.log", 3, column, line)
    assert message in str(caught.value)


@pytest.mark.parametrize("text", ["", "# nothing\n", "rules anmika"])
def test_a_log_without_play_is_refused(text: str) -> None:
    with pytest.raises(BadInput, match="log: no play is recorded"):
        read_typed(text, "log")


PIECES = [
    *sorted(common()),
    "A",
    "B",
    "\nC ",
    "\n",
    "3p",
    "55p",
    "東",
    "?",
    "1-2",
    "x=y",
    "5",
]


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=6),
    st.sampled_from(["", " "]),
    st.booleans(),
)
def test_any_text_is_read_or_refused(pieces: list[str], space: str, by_player: bool) -> None:
    with suppress(BadInput):
        for hand in read_typed("B " * by_player + space.join(pieces), "log").hands:
            assert len(hand.events) == len(hand.numbers or ())
