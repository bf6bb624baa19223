"""The ruling on a calculator's win, with as little done as its reader needs."""

from __future__ import annotations

from functools import cached_property, partial
from typing import Any

from referee.engine.branches import Branch
from referee.engine.trace import SETBACKS
from referee.rulings.book import Rulebook
from referee.rulings.evaluation import Evaluation, putting, weigh
from referee.rulings.outcome import Effects, Outcome, net_of
from referee.rulings.ruling import Ruling, by_letter
from referee.table.state import Table
from referee.table.wins import WinClaim


def calculate(book: Rulebook, table: Table, claim: WinClaim) -> Ruling:
    """`table` is left as it is."""
    quick: Outcome | None
    try:
        if book.pays_after_settling:
            evaluation = Evaluation(book, table.copy())
            evaluation.put("Showdown", (claim,))
            quick = evaluation.outcome
        else:
            effects = Evaluation.foresee(book, table, "Showdown", (claim,))
            sites, value = book.program.effects, None
            for effect in effects:
                kind, detail = sites[effect[0]]
                if kind == "require" or kind == "silent":
                    value = None
                    break
                if kind == "rule" and detail == "Value":
                    value = value or effect[1]
            if value:
                return _Valued(book, table, claim, effects, value)
            quick = _outcome(book, table, claim, effects)
    except SETBACKS:
        quick = None
    return Ruling(book, "win", partial(_weighed, book, table, claim), quick)


class _Valued(Ruling):
    """A win that stands and leaves nothing open. Its main figures are read straight from the effects."""

    topic = "win"
    legal = True
    han = fu = yakuman = None

    def __init__(
        self, book: Rulebook, table: Table, claim: WinClaim, effects: Effects, value: tuple[Any, ...]
    ) -> None:
        self.book, self._table, self._claim, self._effects = book, table, claim, effects
        _, _, han, fu, self.yakuman, _ = value
        self.han, self.fu = han or None, fu or None

    @cached_property
    def outcomes(self) -> list[Outcome]:  # type: ignore[override]
        return [_outcome(self.book, self._table, self._claim, self._effects)]

    @cached_property
    def branches(self) -> list[Branch[Outcome]]:
        return _weighed(self.book, self._table, self._claim)

    def _totals(self, currency: str) -> dict[str, int]:
        return by_letter(net_of(self._effects, self.book.program.paying[currency], len(self._table.seats)))


def _outcome(book: Rulebook, table: Table, claim: WinClaim, effects: Effects) -> Outcome:
    outcome = Outcome(book, table)
    outcome.asked = ("Showdown", (claim,))
    outcome.record(effects)
    return outcome


def _weighed(book: Rulebook, table: Table, claim: WinClaim) -> list[Branch[Outcome]]:
    return weigh(book, table, putting("Showdown", (claim,)))
