"""What a table can change about the penalties with one line."""

import pytest

from referee import rule

CHOMBO = {
    "with": ["four-players"],
    "table": {"deposits": 1000},
    "players": {"A": {"tenpai": False}, "B": {"declared": ["riichi"]}, "C": {"tenpai": False}},
    "incident": {"kind": "false-call", "by": "B", "call": "ron", "hand_revealed": True},
}
SPILL = {"incident": {"kind": "spilled-pocchi", "by": "B", "tile": "5gz"}}
FALSE_PON = {"incident": {"kind": "false-call", "by": "B", "call": "pon"}}


@pytest.mark.parametrize(
    ("setting", "situation", "key", "expected"),
    [
        ("dice_after_chombo = no", CHOMBO, "dice", []),
        ("chombo_price = 3", CHOMBO, "chips", {"A": 3, "B": -9, "C": 3, "D": 3}),
        ("sitter_is_paid = no", CHOMBO, "chips", {"A": 5, "B": -10, "C": 5}),
        ("sticks_return_after_chombo = no", CHOMBO, "points", {}),
        ("spill_price = 2", SPILL, "chips", {"A": 2, "B": -4, "C": 2}),
        ("false_call_price = 2000", FALSE_PON, "points", {"B": -2000}),
    ],
)
def test_one_setting_changes_the_ruling(tmp_path, setting, situation, key, expected):
    book = tmp_path / "house.rules"
    book.write_text(
        f'rulebook house "house" extends anmika\nsection "1" "changes"\nsetting {setting}\n', "utf-8"
    )
    assert getattr(rule(situation), key) != expected
    assert getattr(rule(situation, book), key) == expected
