"""What passes between the table and the clauses, besides moves and wins.

Clauses build the records, as tuples, and hand them back with `rule`.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from referee.table.events import Seat
from referee.tiles.tile import Tile

RECORDS = {
    "Han": (("yaku", "Yaku"), ("han", "Int")),
    "Value": (
        ("by", "Seat"),
        ("items", "[Han]"),
        ("han", "Int"),
        ("fu", "Int"),
        ("yakuman", "Int"),
        ("rank", "Rank"),
    ),
    "Dice": (
        ("by", "Seat"),
        ("source", "DiceSource"),
        ("per_hit", "Int"),
        ("reversed", "Bool"),
        ("shuba", "Bool"),
        ("paid_by", "[Seat]"),
    ),
    "PocchiEffect": (("seat", "Seat"), ("kept", "Bool")),
    "Ending": (("kind", "End"), ("who", "[Seat]")),
    "HandOver": (("kind", "End"),),
    "NextHand": (("dealer", "Seat"), ("honba", "Int"), ("wind", "Tile"), ("number", "Int")),
    "GameOver": (("over", "Bool"),),
    "Untracked": (("seat", "Seat"),),
    "Extracted": (("seat", "Seat"), ("tile", "Tile")),
    "Paid": (("seat", "Seat"), ("points", "Int"), ("chips", "Int"), ("charge", "Charge")),
    "Trial": (
        ("fouled", "Bool"),
        ("ended", "Bool"),
        ("verdicts", "[Verdict]"),
        ("paid", "[Paid]"),
        ("dice", "[Dice]"),
        ("affected", "[Seat]"),
    ),
}
FOLLOW_UPS = frozenset({"Ending", "HandOver", "NextHand", "GameOver", "Untracked", "Extracted"})
"""Records that say how play goes on. A ruling is complete without them."""


class Value(NamedTuple):
    """A win's worth. `han` and `fu` are 0 where they play no part or were not given."""

    by: Seat
    items: tuple[tuple[str, int], ...]
    han: int
    fu: int
    yakuman: int
    rank: str


class NextHand(NamedTuple):
    dealer: Seat
    honba: int
    wind: Tile
    number: int


@dataclass(slots=True, eq=False)
class Thrown:
    by: Seat
    rolls: tuple[tuple[int, ...], ...]
    called: tuple[int, ...] | None
    facts: dict[str, Any]


@dataclass(slots=True, eq=False)
class Finish:
    """The end of a game."""

    facts: dict[str, Any]
