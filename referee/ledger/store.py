"""Keeps an evening in a file that is whole at every instant."""

from __future__ import annotations

from pathlib import Path

from referee.files import decode, read_bytes, write_whole
from referee.ledger.evening import Evening
from referee.rulings.book import DEFAULT, Rulebook, beside, load_rulebook
from referee.table.events import GameLog


class LedgerFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._seen = b""

    def load(self) -> Evening:
        self._seen = read_bytes(self.path)
        return Evening(decode(self._seen, str(self.path)), self._rulebook, str(self.path))

    def _rulebook(self, log: GameLog) -> Rulebook:
        return load_rulebook(beside(log.rules or DEFAULT, self.path.parent), log.options, log.as_of)

    def save(self, evening: Evening) -> None:
        """Refuses to write over anything but what `load` read."""
        write_whole(self.path, data := evening.text.encode(), over=self._seen)
        self._seen = data
