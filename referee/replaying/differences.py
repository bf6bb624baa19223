"""For a server's game under another rulebook, cites first the clauses in which the two differ."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from referee.engine.trace import Finding, walk
from referee.replaying.marks import winners_with_marks
from referee.replaying.report import Report, Violation
from referee.rulings.book import Rulebook, load_rulebook
from referee.rulings.grounds import items_behind, relevant
from referee.rulings.outcome import Outcome
from referee.rulings.ruling import Ruling
from referee.table.events import SEAT_NAMES, Deal, GameEnd, GameLog, HandLog, Paid
from referee.table.records import FOLLOW_UPS


def cite_differences(report: Report, log: GameLog) -> None:
    """`log` is as the server wrote it, with any tiles that the book lacks."""
    if log.typed or log.custom or not log.rules or log.rules == report.book.id or not report.violations:
        return
    native = load_rulebook(log.rules, log.options)
    if native.seats == report.book.seats:
        report.violations[:] = (
            _recited(each, log.hands[each.hand - 1], native) for each in report.violations
        )


def _recited(violation: Violation, hand: HandLog, native: Rulebook) -> Violation:
    """First what answers otherwise than the server's book, then what only this book has, then the rest."""
    ruling, event = violation.ruling, hand.events[violation.event - 1]
    sequel = ruling.topic in ("win", "draw") and isinstance(event, Deal | GameEnd)
    cited = {item.name: item for item in violation.cited}
    ranks = {name: 3 if ruling.legal is not False or name in native.catalog.items else 2 for name in cited}
    for outcome, finding in _findings(ruling, sequel):
        for item in items_behind(ruling.book.catalog, finding):
            if item.name not in native.catalog.items:
                ranks[item.name] = min(2, ranks.get(item.name, 2))
        ranks |= dict.fromkeys(_answering_otherwise(outcome, finding, native), 1)
    if ruling.topic == "win" and not sequel and not ruling.yakuman:
        winners = winners_with_marks(hand, ruling.book)
        if any(isinstance(event, Paid) or SEAT_NAMES[seat] == violation.by for seat in winners):
            for item in ruling.book.behind("red_tiles"):
                cited[item.name], ranks[item.name] = item, 0
    return replace(violation, cited=sorted(cited.values(), key=lambda item: ranks[item.name]))


def _findings(ruling: Ruling, sequel: bool) -> Iterator[tuple[Outcome, Finding]]:
    """Those that say how play goes on, or else those that say what is owed or forbidden."""
    for outcome in (branch.run for branch in ruling.branches):
        for finding in relevant(outcome):
            site = ruling.book.catalog.sites[finding.site]
            if (outcome.fouls or site.kind in ("pay", "rule")) and (site.detail in FOLLOW_UPS) == sequel:
                yield outcome, finding


def _answering_otherwise(outcome: Outcome, finding: Finding, native: Rulebook) -> Iterator[str]:
    items, shared = outcome.book.catalog.items, native.catalog.items
    for step in walk(finding.because, set()):
        own = [
            each.item
            for each in step.because
            if items[each.item].kind == "clause" and each.item not in shared
        ]
        asked = own and step.item in native.program.plain
        if asked and native.ask(outcome.table, step.item, *step.args) != step.value:
            yield from own
