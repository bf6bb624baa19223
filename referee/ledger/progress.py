"""Replays an evening from the last hand that it shares with one replayed before."""

from __future__ import annotations

from typing import cast

from referee.logs.ledger import LedgerLog
from referee.replaying.entries import LedgerReplayer
from referee.rulings.book import Rulebook

_KEPT = 200
_followed: dict[object, LedgerReplayer] = {}
"""By the text up to the end of a hand. The oldest use comes first."""


def followed(log: LedgerLog, name: str, book: Rulebook) -> LedgerReplayer:
    """Its rulings may be shared with other evenings: only read them."""

    def key(entries: int) -> object:
        spans = tuple(log.spans[:entries])
        return book, name, log.names, spans, "\n".join(log.lines[: spans[-1].stop - 1])

    for done in reversed(range(1, len(log.hands))):
        if (kept := _followed.pop(key(done), None)) and kept.opens(log.hands[done]):
            replayer = kept
            break
    else:
        done, replayer = 0, LedgerReplayer.starting(log, name, book)
    for at, entry in enumerate(log.hands[done:], done):
        # Within a hand a later payment still changes an earlier ruling, so only whole hands are shared.
        if at and replayer.opens(entry):
            _followed[key(at)], replayer = replayer, cast(LedgerReplayer, replayer.fork())
        replayer.enter(entry)
    while len(_followed) > _KEPT:
        del _followed[next(iter(_followed))]
    return replayer
