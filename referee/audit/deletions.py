"""Leaves out each clause of a rulebook in turn, to see that some case then fails."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from referee.audit.switchboard import Switchboard
from referee.audit.trials import Trial
from referee.cases.case import LogCase
from referee.cases.runner import run_case
from referee.language.catalog import Item
from referee.text import BadInput


def survivors(board: Switchboard, clauses: Iterable[Item], trials: list[Trial]) -> Iterator[Item]:
    """The clauses that no case misses. `trials` are cases that pass as things stand."""
    for clause in clauses:
        name = clause.name
        board.switch_off(name)
        # A clause that never applies may still matter, by what it replaces or leaves in doubt.
        likeliest = sorted(
            (trial for trial in trials if name in trial.in_force),
            key=lambda trial: (name not in trial.applied, isinstance(trial.case.told, LogCase)),
        )
        if not any(_fails(board, trial) for trial in likeliest):
            yield clause
    board.switch_off()


def _fails(board: Switchboard, trial: Trial) -> bool:
    try:
        return not run_case(trial.case, board.book(trial.book)).passed
    except BadInput:
        return True
