"""The missing facts that decide whether a hand is over. A ruling can do without them; a ledger cannot."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from referee.engine.branches import explore
from referee.engine.trace import Assumptions, Gap, Unknown
from referee.rulings.evaluation import traced
from referee.rulings.outcome import Outcome
from referee.rulings.ruling import Ruling


class _Ending(NamedTuple):
    """An outcome in which nothing matters but whether the hand is over."""

    outcome: Outcome
    sites: frozenset[int]

    def doubts(self) -> Iterable[Unknown]:
        spread = self.outcome.book.spread
        return (each.doubt for each in self.outcome.findings if each.doubt and self.sites & spread[each.site])

    def summary(self) -> Hashable:
        return "HandOver" in self.outcome.ruled


def loose_ends(ruling: Ruling) -> list[Gap]:
    book = ruling.book
    sites = frozenset(number for number, site in enumerate(book.catalog.sites) if site.detail == "HandOver")

    def run(assumed: Assumptions) -> _Ending:
        return _Ending(traced(book, ruling.before, ruling.matters, assumed), sites)

    return list(dict.fromkeys(gap for branch in explore(run) for gap in branch.assumed if gap.why == "fact"))
