"""Replays an evening from the last hand that it shares with one replayed before."""

from __future__ import annotations

from referee.replaying.replayer import Replayer
from referee.replaying.report import Report
from referee.replaying.state import ReplayState
from referee.rulings.book import Rulebook
from referee.table.events import GameLog

_KEPT = 200
_followed: dict[tuple[Rulebook, str, str], tuple[Replayer, ...]] = {}
"""By the rulebook, the file's name and the text up to the end of a hand. The oldest use comes first."""


def followed(log: GameLog, lines: list[str], name: str, book: Rulebook) -> tuple[Replayer, ...]:
    """Where each hand of `log`, read from `lines`, leaves the table. These are shared: only read them."""
    ends = [min(hand.numbers or ()) - 1 for hand in log.hands[1:]] + [len(lines)]

    def key(hands: int) -> tuple[Rulebook, str, str]:
        return book, name, "\n".join(lines[: ends[hands - 1]]).rstrip()

    done = next((hands for hands in range(len(ends), 0, -1) if key(hands) in _followed), 0)
    after = _followed.pop(key(done)) if done else ()
    if done:
        _followed[key(done)] = after
    for hand in log.hands[done:]:
        report = Report(name, book, True, log.names, 0, 0, False)
        replayer = after[-1].fork() if after else Replayer(log, ReplayState(report), None)
        replayer.every_result = True
        replayer.follow(hand)
        after = (*after, replayer)
        _followed[key(len(after))] = after
    while len(_followed) > _KEPT:
        del _followed[next(iter(_followed))]
    return after
