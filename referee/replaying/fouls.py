"""Works out from the rest of a typed hand what the table did about an illegal move."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from referee.replaying.play import Foul, Play
from referee.replaying.report import Recorded
from referee.replaying.state import ReplayState
from referee.rulings.evaluation import Evaluation
from referee.table.events import SEAT_NAMES, Action
from referee.table.state import Mishap
from referee.text import BadInput

if TYPE_CHECKING:
    from referee.replaying.replayer import Replayer

Course = Callable[[Play, Foul], None]


def choose_course(replayer: Replayer, foul: Foul) -> None:
    """Take the course that the rest of the hand fits best. Trusting nothing is the last resort."""
    courses = [_stood, *([_undeclared] if foul.move.declares else [])] if foul.playable else []
    misfits = {course: _misfit(replayer, foul, course) for course in (*courses, _taken_back, _unknown)}
    best = min(misfits, key=misfits.__getitem__)
    best(replayer.play, foul)
    if best is _stood and misfits.get(_undeclared) == misfits[best]:
        replayer.play.unsure_payers += (foul.move.by,)


def withdraw_objection(state: ReplayState, incident: Mishap, standing: int) -> None:
    """A foul that the log goes on to record as a mishap is ruled on as that, unless it was paid."""
    violations, told = state.report.violations, state.book.ask(state.table, "moves_told_by", incident)
    for at in reversed(range(standing, len(violations))):
        ruling = violations[at].ruling
        if violations[at].hand != state.hand or not isinstance(ruling, Recorded) or any(ruling.paid.values()):
            return
        if ruling.fouled and incident.by is not None and violations[at].by == SEAT_NAMES[incident.by]:
            move = ruling.matters[0][1]
            claimed = "ron" if ruling.topic == "win" else ""
            if (("declare" if move.declares else move.kind) if isinstance(move, Action) else claimed) in told:
                del violations[at]
            return


def _misfit(replayer: Replayer, foul: Foul, course: Course) -> tuple[float, bool, int]:
    trial = replayer.trial()
    try:
        course(trial.play, foul)
        trial.walk(replayer.position + 1)
    except BadInput:
        return float("inf"), course is not _unknown, 0
    found = trial.state.report.violations
    return sum(each.ruling.fouled for each in found), course is _unknown, len(found)


def _stood(play: Play, foul: Foul) -> None:
    """The move had all the effects of a lawful one."""
    state, forgetful = play.state, play.state.table
    play.rewind(foul)
    sites, findings = state.book.catalog.sites, foul.ruling.outcomes[0].findings
    changes = [each for each in findings if sites[each.site].kind in ("set", "add")]
    Evaluation(state.book, state.table).enact(
        [(each.site, *each.values) for each in changes if not each.doubt]
    )
    doubted = {sites[each.site].detail for each in changes if each.doubt}
    for ours, lost in zip([state.table, *state.table.players], [forgetful, *forgetful.players], strict=True):
        ours.facts |= dict.fromkeys(doubted & lost.facts.keys())  # type: ignore[attr-defined]
    play.make(foul.move)


def _undeclared(play: Play, foul: Foul) -> None:
    play.rewind(foul)
    play.make(replace(foul.move, declares=()))


def _taken_back(play: Play, foul: Foul) -> None:
    play.rewind(foul)


def _unknown(play: Play, foul: Foul) -> None:
    """As `Play` has left it."""
