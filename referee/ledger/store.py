"""Keeps an evening in a file that is whole at every instant."""

from __future__ import annotations

import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from referee.files import decode, read_bytes
from referee.ledger.evening import Evening
from referee.rulings.book import DEFAULT, Rulebook, beside, load_rulebook
from referee.table.events import GameLog
from referee.text import BadInput, Place


class LedgerFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._seen: bytes | None = None

    def load(self) -> Evening:
        self._seen = read_bytes(self.path)
        return Evening(decode(self._seen, str(self.path)), self._rulebook, str(self.path))

    def _rulebook(self, log: GameLog) -> Rulebook:
        return load_rulebook(beside(log.rules or DEFAULT, self.path.parent), log.options, log.as_of)

    def save(self, evening: Evening) -> None:
        """Refuses to write over anything but what `load` read."""
        target, data = self.path.resolve(), evening.text.encode()
        try:
            with NamedTemporaryFile(dir=target.parent, prefix=f".{target.name}.", delete=False) as partial:
                try:
                    partial.write(data)
                    partial.flush()
                    os.fsync(partial.fileno())
                    partial.close()
                    self._put_in_place(Path(partial.name), target)
                finally:
                    Path(partial.name).unlink(missing_ok=True)
        except OSError as error:
            cause = error.strerror
            raise BadInput(
                f"保存できません（{cause}）", f"cannot be saved ({cause})", Place(str(self.path))
            ) from None
        self._seen = data

    def _put_in_place(self, partial: Path, target: Path) -> None:
        present = read_bytes(target) if target.exists() else None
        if present != self._seen:
            ja, en = (
                ("すでにあります", "already exists")
                if self._seen is None
                else ("他で書き換えられました。やり直してください", "was changed meanwhile; try again")
            )
            raise BadInput(ja, en, Place(str(self.path)))
        if present is not None:
            shutil.copymode(target, partial)
        partial.replace(target)
        # The rename lasts through a power cut only once the folder is written too. Windows cannot open one.
        with suppress(OSError):
            folder = os.open(target.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
