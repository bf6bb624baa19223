"""The cases whose rulings an edit has changed: since the last check, or against the parent book."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from referee import cache
from referee.audit.figures import Figures, Shift, shifts
from referee.cases.case import Case
from referee.files import read_bytes, write_whole
from referee.text import BadInput


class Change(NamedTuple):
    case: Case
    shifts: list[Shift]


def changes(rulings: Iterable[tuple[Case, Figures, Figures]]) -> list[Change]:
    """Each case comes with its figures before and after."""
    return [Change(case, found) for case, before, after in rulings if (found := shifts(before, after))]


def since_last_check(
    book: Path, own: list[tuple[Case, Figures]], inherited: list[tuple[Case, Figures, Figures]]
) -> list[Change] | None:
    """Remembers these rulings, and those that are not the parent's. `None` if there was no last time."""
    before = _recall(_file(book))
    now = {
        _key(case): (case, figures) for case, figures in (*own, *((each[0], each[2]) for each in inherited))
    }
    parents = {_key(case): figures for case, figures, _ in inherited}
    _remember(_file(book), {key: figures for key, (_, figures) in now.items() if figures != parents.get(key)})
    if before is None:
        return None
    before = parents | before
    return changes((case, before[key], figures) for key, (case, figures) in now.items() if key in before)


def remembers_others(book: Path, own: list[tuple[Case, Figures]]) -> bool:
    return not {_key(case) for case, _ in own}.issuperset(_recall(_file(book)) or ())


def _file(book: Path) -> Path:
    return cache.folder() / "checks" / f"{_digest(str(book))}.json"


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
