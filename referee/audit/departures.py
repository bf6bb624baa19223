"""Where an exception rules otherwise than the principle that it sets aside, as its cases show."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from referee.audit.changes import Change
from referee.audit.figures import of_ruling, shifts
from referee.audit.switchboard import Switchboard
from referee.audit.trials import Trial, attempt
from referee.cases.runner import Result
from referee.explain import reach
from referee.language.catalog import Catalog, Item


class Departure(NamedTuple):
    clause: Item
    principle: Item
    compared: int
    """How many of its cases the principle can decide alone."""
    cases: list[Change]
    """On the left is what the clause rules, and on the right what the principle would."""


def departures(
    board: Switchboard, catalog: Catalog, clauses: Iterable[Item], trials: list[Trial]
) -> Iterator[Departure]:
    for clause in clauses:
        for principle, whole in list(_set_aside(catalog, clause.name))[:1]:
            board.switch_off(clause.name)
            compared = [
                each
                for trial in trials
                if clause.name in trial.applied
                for each in _compare(board, trial, whole)
            ]
            differing = [each for each in compared if each.shifts]
            if differing:
                yield Departure(
                    clause, principle, len(compared), _distinct(differing) if whole else differing
                )
    board.switch_off()


def _set_aside(catalog: Catalog, clause: str) -> Iterator[tuple[Item, bool]]:
    """Each principle, and whether the clause takes the place of its whole ruling or of one answer."""
    links = catalog.links[clause]
    answered = {
        used for target, _ in links.targets if target in catalog.items for used in catalog.links[target].asks
    }
    behind = reach.reachable(catalog, None, {"Incident"} & dict(links.targets).keys())
    principles = [item for item in catalog.items.values() if item.kind == "principle"]
    for names, whole in ((answered, False), (behind, True)):
        yield from ((item, whole) for item in principles if item.name in names)


def _compare(board: Switchboard, trial: Trial, whole: bool) -> Iterator[Change]:
    """Payments follow from a verdict, so of a whole ruling only that is compared."""
    if (
        isinstance(trial.result, Result)
        and not trial.result.report
        and trial.result.rulings[0].basis in ("text", "reading")
    ):
        without = attempt(trial.case, board.book(trial.book))
        if isinstance(without, Result) and without.rulings[0].grounds.on_principle:
            left, right = (of_ruling(each.rulings[0], sequel=False) for each in (trial.result, without))
            if not whole:
                yield Change(trial.case, shifts(left, right))
            elif "verdict" in left and "verdict" in right:
                yield Change(trial.case, [each for each in shifts(left, right) if each.key == "verdict"])


def _distinct(changes: list[Change]) -> list[Change]:
    first: dict[object, Change] = {}
    for change in changes:
        first.setdefault(tuple(change.shifts), change)
    return list(first.values())
