"""A seeded thumb taps at random, sometimes twice, and sometimes reloads."""

import os
import re
from random import Random

import pytest

from tests.browser.thumb import NAMES
from tests.cli.conftest import cli

__all__ = ["cli"]
SEEDS = range(int(os.environ.get("REFEREE_TAPPERS", 1)))
TABLES = [
    (["シュバリーチ"], 3),
    (["4人回し"], 4),
    ([re.compile("変更"), re.compile("関西")], 3),
    ([re.compile("変更"), "こんちゃんルール"], 4),
]
TAPS = 200
# The weights lead on to recording things, or the keypad's keys would get nearly every tap.
CONTROLS = """() => {
    const top = document.querySelector("dialog") ?? document.querySelector(".frame");
    const all = [...top.querySelectorAll("button:enabled, a, summary")];
    window.controls = all.filter((each) => each.checkVisibility());
    const weights = {
        ".primary, .question *": 30,
        ".tabs a:first-child, .player *": 6,
        ".tabs *, .language, .faint, .wrapping *": 0.4,
        ".even *, .grid *": 3,
        "*": 1,
    };
    const weight = (each) => Object.entries(weights).find(([selector]) => each.matches(selector))[1];
    return controls.map((each) => weight(each) / Math.sqrt(each.parentElement.children.length));
}"""
SESSION = """async () => {
    const { session } = await import("./state/session.js");
    return session.view && !session.evening.house && [session.evening.ledger, session.view.sheet];
}"""


@pytest.mark.parametrize("seed", SEEDS)
def test_random_taps_meet_no_error_and_keep_the_command_lines_sheet(either_phone, seed, cli, tmp_path):
    phone, random, sheets = either_phone, Random(f"{seed} {either_phone.is_static}"), {}
    choosing, seats = TABLES[seed % len(TABLES)]
    phone.begin(*choosing, names=NAMES[:seats])
    for step in range(TAPS):
        weights = phone.page.evaluate(CONTROLS)
        [place] = random.choices(range(len(weights)), weights)
        phone.run("(place) => { thumb.target = controls[place]; }", place)
        twice = random.random() < 0.1
        phone.run("thumb.coverFor", 10**6 if twice else 0)
        phone.press_found(1 + twice)
        phone.run("thumb.uncover")
        if step % (100 if phone.is_static else 25) == 24:
            phone.reload()
        assert (phone.errors, phone.identifiers()) == ([], []), step
        assert "referee の不具合" not in phone.text(), step
        if (kept := phone.page.evaluate(SESSION)) and kept[0] not in sheets:
            sheets[kept[0]] = kept[1]
    assert len(sheets) > 1
    for ledger, sheet in sheets.items():
        (tmp_path / "tapped.log").write_text(ledger, "utf-8")
        [typed] = cli("ledger", "show", "tapped.log", "--json").lines
        assert [typed[key] for key in ("totals", "games")] == [sheet[key] for key in ("totals", "games")]
