"""Runs the commonest calls once, so that the first tap does not pay for imports, parsers and indexes."""

from __future__ import annotations

from contextlib import suppress

from referee.explain import Voice
from referee.ledger.editing import drafted
from referee.ledger.evening import Evening
from referee.ledger.lines import entry_lines
from referee.rulings.book import Rulebook
from referee.rulings.situation import Situation, validated
from referee.table.events import SEAT_NAMES
from referee.text import BadInput
from referee.web.ruling_calls import heard

_MATTERS = (
    {"players": {"B": {"declared": ["riichi"]}}, "win": {"by": "B", "rank": "mangan"}},
    {"incident": {"by": "B", "kind": "false-call"}},
)


def warm_up(book: Rulebook, question: str | None = None) -> None:
    if question:
        from referee.questions.ask import ask

        ask(question, book, lang="ja").to_json()
    evening = Evening.begin(book, SEAT_NAMES[: len(book.seats)])
    for matter in _MATTERS:
        with suppress(BadInput):
            lines = entry_lines(book, evening.table, validated(Situation, matter))
            if ruling := drafted(evening, lines).entries[-1].ruling:
                heard(ruling, Voice(book, "ja"))
