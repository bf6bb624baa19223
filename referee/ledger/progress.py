"""Replays an evening from the last hand that it shares with one replayed before."""

from __future__ import annotations

from referee.replaying.desk import Desk
from referee.replaying.follower import Follower
from referee.replaying.report import Report
from referee.rulings.book import Rulebook
from referee.table.events import GameLog

_KEPT = 200
_followed: dict[tuple[Rulebook, str, str], Follower] = {}
"""By the rulebook, the file's name and the text up to the end of a hand. The oldest use comes first."""


def followed(log: GameLog, lines: list[str], name: str, book: Rulebook) -> Follower:
    """Where `log`, which was read from `lines`, leaves the table. The result is shared, so only read it."""
    ends = [min(hand.numbers or ()) - 1 for hand in log.hands[1:]] + [len(lines)]

    def key(hands: int) -> tuple[Rulebook, str, str]:
        return book, name, "\n".join(lines[: ends[hands - 1]]).rstrip()

    done = next((hands for hands in range(len(ends), 0, -1) if key(hands) in _followed), 0)
    if done:
        follower = _followed[key(done)] = _followed.pop(key(done))
    else:
        follower = Follower(log, Desk(Report(name, book, True, log.names, 0, 0, False)), None)
    for hands in range(done + 1, len(ends) + 1):
        follower = follower.fork()
        follower.follow(log.hands[hands - 1])
        _followed[key(hands)] = follower
    while len(_followed) > _KEPT:
        del _followed[next(iter(_followed))]
    return follower
