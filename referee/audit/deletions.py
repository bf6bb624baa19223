"""Leaves out each clause of a rulebook in turn, to see that some case then fails."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from referee.audit.switchboard import Switchboard
from referee.audit.trials import Trial, try_cases
from referee.cases.runner import run_case
from referee.language.catalog import Item
from referee.language.sources import files_of
from referee.rulings.book import load_rulebook
from referee.text import BadInput


class Deletion(NamedTuple):
    clause: Item
    caught_by: str | None
    """The case that fails without the clause."""
    applied_in: list[str]
    """The cases in which the clause applies."""


def own_clauses(book: Path) -> list[Item]:
    files = set(map(str, files_of(book)))
    items = load_rulebook(book).catalog.items.values()
    return [item for item in items if item.kind == "clause" and item.place.file in files]


def deletions(book: Path, cases: Iterable[Path] = ()) -> Iterator[Deletion]:
    """A case that fails as things stand shows nothing, and is left out."""
    board = Switchboard()
    trials = [trial for trial in try_cases(board, book, cases) if trial.result.passed]
    for clause in own_clauses(book):
        name = clause.name
        board.switch_off(name)
        # A clause that never applies may still matter, by what it replaces or leaves in doubt.
        likeliest = sorted(
            (trial for trial in trials if name in trial.in_force),
            key=lambda trial: (name not in trial.applied, trial.result.report is not None),
        )
        caught = next((trial.case.id for trial in likeliest if _fails(board, trial)), None)
        yield Deletion(clause, caught, [trial.case.id for trial in trials if name in trial.applied])


def _fails(board: Switchboard, trial: Trial) -> bool:
    try:
        return not run_case(trial.case, board.book(trial.book)).passed
    except BadInput:
        return True
