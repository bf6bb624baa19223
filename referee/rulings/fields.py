"""The small parts of a result. Each is a JSON object whose keys are also its attributes."""

from __future__ import annotations

from typing import Any

from referee.language.catalog import Item
from referee.rulings.quotes import quote


class Fields(dict[str, Any]):
    def __getattr__(self, key: str) -> Any:
        try:
            return self[key]
        except KeyError:
            raise AttributeError(key) from None


class Cite(Fields):
    """Has a `quote` too if the source is at hand, or `changed` if the passage is no longer in it."""

    rulebook: str
    section: str
    heading: str
    clause: str
    lines: list[int]


class Assumed(Fields):
    key: str
    value: Any


class Verdict(Fields):
    by: str
    kind: str
    verdict: str | None


class DiceChance(Fields):
    by: str
    source: str
    per_hit: int
    reversed: bool
    shuba: bool
    paid_by: str | None


class NextDeal(Fields):
    dealer: str
    honba: int


class WinValue(Fields):
    by: str
    han: int | None
    fu: int | None
    yakuman: int
    rank: str
    yaku: dict[str, int]


class Transfer(Fields):
    """One line of a settlement. `None` for a party is the table."""

    currency: str
    amount: float
    payer: str | None
    payee: str | None
    item: str | None
    clause: str


def cite(item: Item) -> Cite:
    rulebook, section, heading = item.section
    place = Cite(
        rulebook=rulebook, section=section, heading=heading.ja, clause=item.name, lines=[*item.lines]
    )
    if (words := quote(item)) is not None:
        place.update({"quote": words} if words else {"changed": True})
    return place
