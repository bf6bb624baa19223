"""Runs the commonest calls once, so that the first tap does not pay for imports and parsers."""

from __future__ import annotations

import json

from referee.rulings.book import load_rulebook
from referee.table.events import SEAT_NAMES
from referee.web.api import answer

_MATTERS = (
    {"players": {"B": {"declared": ["riichi"]}}, "win": {"by": "B", "rank": "mangan"}},
    {"incident": {"by": "B", "kind": "false-call"}},
)


def warm_up() -> None:
    names = list(SEAT_NAMES[: len(load_rulebook().seats)])
    ledger = json.loads(answer("ledger/new", json.dumps({"names": names}))[1]).get("ledger")
    for situation in _MATTERS:
        answer("rule", json.dumps({"ledger": ledger, "situation": situation}))
