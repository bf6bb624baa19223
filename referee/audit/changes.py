"""The cases whose rulings an edit has changed: since the last check, or against the parent book."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from referee.audit.figures import Figures, Shift, shifts
from referee.cases.case import Case
from referee.engine import cache
from referee.files import read_bytes, write_whole
from referee.text import BadInput


class Change(NamedTuple):
    case: Case
    shifts: list[Shift]


def changes(rulings: Iterable[tuple[Case, Figures, Figures]]) -> list[Change]:
    """Each case comes with its figures before and after."""
    return [Change(case, found) for case, before, after in rulings if (found := shifts(before, after))]


def since_last_check(book: Path, rulings: list[tuple[Case, Figures]]) -> list[Change] | None:
    """Remembers these rulings for the next time. `None` if there was no last time."""
    file = cache.folder() / "checks" / f"{_digest(str(book))}.json"
    before = _recall(file)
    keyed = {_key(case): (case, figures) for case, figures in rulings}
    _remember(file, {key: figures for key, (_, figures) in keyed.items()})
    if before is None:
        return None
    return changes((case, before[key], figures) for key, (case, figures) in keyed.items() if key in before)


def _key(case: Case) -> str:
    """A case whose facts were edited is a new case, and its new ruling is no change."""
    facts = case.told.model_dump(exclude={"expect", "question", "working", "reading", "violation", "rulings"})
    return _digest(repr(facts))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:24]


def _recall(file: Path) -> dict[str, Figures] | None:
    try:
        return TypeAdapter(dict[str, Figures]).validate_json(read_bytes(file))
    except (BadInput, ValidationError):
        return None


def _remember(file: Path, rulings: Mapping[str, Figures]) -> None:
    with suppress(OSError, BadInput):
        file.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.parent.mkdir(exist_ok=True)
        write_whole(file, json.dumps(rulings).encode())
