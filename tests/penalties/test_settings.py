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


def owed_to(hand, dora, ura, *declared):
    """A chombo by A, with B in riichi on `hand`."""
    return {
        "with": list(declared),
        "table": {"deposits": 1000, "dora": dora, "ura": ura},
        "players": {"B": {"hand": hand, "declared": ["riichi", *declared]}, "C": {"tenpai": False}},
        "incident": {"kind": "revealed-hand", "by": "A", "call": "none"},
    }


ALL_STARS = owed_to("345r55p1235r5g789s", "1m1m", "1z2z")
SANBAIMAN = owed_to("999m222678p1178s", "1m1m1p8s", "1z2z3z6z")
SHUBA = owed_to("23467899p23478s", "1m1m", "1z2z", "shuba")


def figure(ruling, key):
    return [chance["per_hit"] for chance in ruling.dice] if key == "per_hit" else getattr(ruling, key)


@pytest.mark.parametrize(
    ("setting", "situation", "key", "expected"),
    [
        ("dice_after_chombo = no", CHOMBO, "dice", []),
        ("chombo_price = 3", CHOMBO, "chips", {"A": 3, "B": -9, "C": 3, "D": 3}),
        ("sitter_is_paid = no", CHOMBO, "chips", {"A": 5, "B": -10, "C": 5}),
        ("sticks_return_after_chombo = no", CHOMBO, "points", {}),
        ("dice_shares_with_three = 3", ALL_STARS, "per_hit", [70, 210]),
        ("chombo_covers_every_share = no", SANBAIMAN, "chips", {"A": -13, "B": 8, "C": 5}),
        ("shuba_doubles_chombo_price = yes", SHUBA, "chips", {"A": -15, "B": 10, "C": 5}),
        ("spill_price = 2", SPILL, "chips", {"A": 2, "B": -4, "C": 2}),
        ("false_call_price = 2000", FALSE_PON, "points", {"B": -2000}),
    ],
)
def test_one_setting_changes_the_ruling(tmp_path, setting, situation, key, expected):
    book = tmp_path / "house.rules"
    book.write_text(
        f'rulebook house "house" extends anmika\nsection "1" "changes"\nsetting {setting}\n', "utf-8"
    )
    assert figure(rule(situation), key) != expected
    assert figure(rule(situation, book), key) == expected
