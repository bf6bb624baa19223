"""The small parts of a result. Each is a JSON object whose keys are also its attributes."""

from __future__ import annotations

from typing import Any

from referee.language.catalog import Item


class Fields(dict[str, Any]):
    def __getattr__(self, key: str) -> Any:
        try:
            return self[key]
        except KeyError:
            raise AttributeError(key) from None


class Cite(Fields):
    rulebook: str
    section: str
    clause: str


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
    return Cite(rulebook=item.section.rulebook, section=item.section.number, clause=item.name)
