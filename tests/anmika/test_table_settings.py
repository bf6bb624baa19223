import pytest

import referee

RIICHI = {"hand": "99m123678p23478s", "declared": ["riichi"]}
SHUBA = {"declared": ["riichi", "shuba"]}
RED_FIVE = {"hand": "99m12345r6p23479s"}
RON = {"by": "B", "tile": "9s", "from": "C"}
TABLE = {"dora": "1z2z", "ura": "6z6z"}


def ruling_with(tmp_path, setting, player, win, table=TABLE):
    book = tmp_path / "house.rules"
    book.write_text(
        f'rulebook house "House" extends anmika with shuba\nsection "1" "House"\nsetting {setting}\n', "utf-8"
    )
    return referee.rule({"table": table, "players": {"B": RIICHI | player}, "win": win}, book)


@pytest.mark.parametrize(
    ("setting", "player", "win", "chips"),
    [
        (
            "gold_norths_in_set = 2",
            {"extracted": "春金北金北"},
            RON | {"gold_north": "spring", "second_gold_north": "spring"},
            2 + 2 * 2,
        ),
        ("shuba_doubles_losses = yes", SHUBA | RED_FIVE, {"by": "B", "tile": "5yz"}, -8),
        ("shuba_doubles_second_spring = no", SHUBA | {"extracted": "春春"}, RON, 4),
        ("red_chip = 3", RED_FIVE, RON | {"tile": "8s"}, 3),
    ],
)
def test_one_line_changes_the_chips(tmp_path, setting, player, win, chips):
    assert ruling_with(tmp_path, setting, player, win).chips["B"] == chips


def test_summer_may_lift_four_han_only_to_mangan(tmp_path):
    table = TABLE | {"dora": "1m2z"}
    ruling = ruling_with(tmp_path, "summer_from_rounded_mangan = no", {"extracted": "夏"}, RON, table)
    assert ruling.points == {"B": 8000, "C": -8000}


def test_the_red_pocchi_may_leave_the_points_alone(tmp_path):
    ruling = ruling_with(tmp_path, "red_reverses_points = no", RED_FIVE, {"by": "B", "tile": "5rz"})
    assert (ruling.points["B"], ruling.chips["B"]) == (5000, -8)
