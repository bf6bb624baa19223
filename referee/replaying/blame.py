"""Picks the clauses that most likely explain why a table paid what it did."""

from __future__ import annotations

from referee.engine.trace import walk
from referee.language.catalog import Item
from referee.rulings.book import Rulebook
from referee.rulings.ruling import Ruling
from referee.table.events import Action, Amounts
from referee.table.vocabulary import MOVE_EVENTS


def missed_multipliers(ruling: Ruling, currency: str, paid: Amounts, owed: Amounts) -> list[Item]:
    """If all that is owed is a multiple of what was paid, the clauses that give that very factor."""
    factor = next((due // given for given, due in zip(paid, owed, strict=True) if given), 1)
    if factor in (0, 1) or owed != tuple(factor * each for each in paid):
        return []
    catalog, outcome = ruling.book.catalog, ruling.branches[0].run
    sites = {payment.site for payment in outcome.payments if payment.currency == currency}
    behind = [
        [
            reason.item
            for step in walk(finding.because, set())
            if step.args and step.type == "Int" and step.value == factor
            for reason in step.because
            if catalog.items[reason.item].kind == "clause"
        ]
        for finding in outcome.findings
        if finding.site in sites
    ]
    common = [
        name for each in behind[:1] for name in reversed(each) if all(name in other for other in behind)
    ]
    return [catalog.items[name] for name in common]


def paying_clauses(book: Rulebook, move: Action, currency: str) -> list[Item]:
    """Those under which a move of this kind can cost anything."""
    sites = book.program.compiled.reach[MOVE_EVENTS[move.kind]]
    paying = (book.catalog.sites[number] for number in sorted(sites))
    names = (site.clause for site in paying if (site.kind, site.detail) == ("pay", currency))
    return [book.catalog.items[name] for name in dict.fromkeys(names)]
