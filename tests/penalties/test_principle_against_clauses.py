"""With a clause taken away, the principle should come to much the same ruling by itself."""

import pytest

from referee import rule

GOOD, REVERSE = ("5gz", "5bz"), ("5yz", "5rz")
# Row of the source, who is in riichi, the pocchi, and who keeps its effect. A is the spiller.
TABLE = [
    (1, "A", GOOD, ""),
    (1, "A", REVERSE, "ABC"),
    (2, "B", GOOD, "B"),
    (2, "B", REVERSE, ""),
    (3, "AB", GOOD, "B"),
    (3, "AB", REVERSE, "A"),
    (4, "BC", GOOD, "BC"),
    (4, "BC", REVERSE, "A"),
    (5, "ABC", GOOD, "ABC"),
    (5, "ABC", REVERSE, "ABC"),
]


def spill(in_riichi, tile, without=()):
    situation = {
        "table": {"deposits": 1000 * len(in_riichi)},
        "players": {seat: {"declared": ["riichi"]} for seat in in_riichi},
        "incident": {"kind": "spilled-pocchi", "by": "A", "tile": tile},
    }
    return rule(situation, without=without)


def cells(keepers):
    return {seat: "kept" if seat in keepers else "lost" for seat in "ABC"}


@pytest.mark.parametrize(("row", "in_riichi", "tiles", "keepers"), TABLE)
def test_the_table_gives_every_cell(row, in_riichi, tiles, keepers):
    for tile in tiles:
        ruling = spill(in_riichi, tile)
        assert (ruling.basis, ruling.pocchi_effect) == ("text", cells(keepers))


@pytest.mark.parametrize("colour", [0, 1])
def test_the_principle_alone_gives_all_but_three_cells(colour):
    departures = []
    for row, in_riichi, tiles, keepers in TABLE:
        ruling = spill(in_riichi, tiles[colour], without=["spill_table"])
        assert (ruling.basis, len(ruling.pocchi_effect), ruling.versions) == ("principle", 3, [])
        departures += [
            (row, tiles, seat)
            for seat, effect in cells(keepers).items()
            if ruling.pocchi_effect[seat] != effect
        ]
    assert departures == [(1, REVERSE, "B"), (1, REVERSE, "C"), (2, REVERSE, "A")]


@pytest.mark.parametrize(
    ("clause", "incident", "player"),
    [
        ("peek_closed", {"kind": "peek", "seen": "hand"}, {}),
        ("peek_open", {"kind": "peek", "seen": "hand"}, {"melds": ["pon 666z"]}),
        ("wrecked_wall", {"kind": "wall-collapse", "restorable": False}, {}),
        ("too_many_tiles", {"kind": "too-many-tiles", "found": "during-hand"}, {}),
        ("too_few_tiles", {"kind": "too-few-tiles", "found": "during-hand"}, {}),
        ("table_talk", {"kind": "table-talk"}, {}),
    ],
)
def test_the_principle_agrees_with_a_named_penalty(clause, incident, player):
    situation = {
        "players": {"A": {"tenpai": False}, "B": player, "C": {"tenpai": False}},
        "incident": {**incident, "by": "B"},
    }
    written, derived = rule(situation), rule(situation, without=[clause])
    assert (written.basis, derived.basis) == ("text", "principle")
    assert (derived.verdict, derived.chips) == (written.verdict, written.chips)


def test_a_tie_is_left_to_the_table_with_its_options():
    incident = {"kind": "other", "by": "B", "seen": "none", "restorable": True, "deliberate": True}
    ruling = rule({"incident": incident})
    assert (ruling.basis, ruling.verdict, ruling.needs) == ("principle", None, [])
    assert [version.verdict for _, version in ruling.versions] == ["deposit", "fine"]
