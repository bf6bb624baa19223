"""Turns a situation and its ruling into a case, at the end of a case file."""

from __future__ import annotations

from codecs import BOM_UTF8
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from referee.documents import read_document
from referee.files import bundled, decode, path_from, read_bytes, write_whole
from referee.rulings.ruling import FIGURES, SEQUEL, Ruling
from referee.rulings.terms import key_of
from referee.text import BadInput, Place

_REWRITTEN = ("id", "question", "rules", "with", "options", "as-of", "without", "expect")
_CLAUSES = 3


class _Dumper(yaml.SafeDumper):
    """Our reader takes every value as text, so only the words for nothing need quotes."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        start: [resolver for resolver in resolvers if resolver[0].endswith(":null")]
        for start, resolvers in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }

    def ignore_aliases(self, data: Any) -> bool:
        return True


def save_case(path: Path, situation: Mapping[str, Any], ruling: Ruling, name: str | None = None) -> str:
    """Append the case, and give its id. What is already in the file is never rewritten."""
    data = read_bytes(path) if path.exists() else b""
    text = decode(data, str(path)) if data else ""
    cases = read_document(text, str(path)).items
    taken = {str(case.get("id")) for case in cases if isinstance(case, dict)}
    told = {key_of(key): value for key, value in situation.items()}
    numbered = (f"{ruling.book.id}-{ruling.topic}-{number}" for number in count(1))
    name = name or told.get("id") or next(each for each in numbered if each not in taken)
    if name in taken:
        raise BadInput(
            f"id「{name}」のケースはもうあります。--id で別の名前を付けてください",
            f"there is already a case '{name}'; give another with --id",
            Place(str(path)),
        )
    case = _as_text(
        {
            "id": name,
            "question": told.get("question"),
            **_edition(ruling, path.parent),
            **{key: value for key, value in situation.items() if key_of(key) not in _REWRITTEN},
            "expect": _expectation(ruling),
        }
    )
    entry = yaml.dump(
        [case], Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110
    )
    entry = ("\n" if text.endswith("\n") else "\n\n" if text else "") + entry
    _check_fit(path, data, text, entry, len(cases))
    ending = "\r\n" if b"\r\n" in data else "\n"
    write_whole(path, data + entry.replace("\n", ending).encode(), over=data)
    return str(name)


def _check_fit(path: Path, data: bytes, text: str, entry: str, cases: int) -> None:
    if data.removeprefix(BOM_UTF8) != text.encode():
        raise BadInput(
            "追記できるのは UTF-8 のファイルだけです", "only a UTF-8 file can be added to", Place(str(path))
        )
    try:
        fits = len(read_document(text + entry, str(path)).items) == cases + 1
    except BadInput:
        fits = False
    if not fits:
        raise BadInput(
            "追記できるのは、各ケースが行頭の「- 」で始まる YAML のリストだけです",
            "only a YAML list, with each case starting a line with '- ', can be added to",
            Place(str(path)),
        )


def _edition(ruling: Ruling, folder: Path) -> dict[str, Any]:
    book = ruling.book
    return {
        "rules": book.id if book.path == bundled("rulebooks") / book.id else path_from(folder, book.path),
        "with": sorted(book.options - book.catalog.preset) or None,
        "as_of": book.as_of,
        "without": sorted(book.without) or None,
    }


def _expectation(ruling: Ruling) -> dict[str, Any]:
    """That nothing is paid is part of a ruling, so empty points and chips stay."""
    figures = {key: getattr(ruling, key) for key in ("basis", "needs", *FIGURES, *SEQUEL)}
    said = {
        key: value for key, value in figures.items() if value or value is False or key in ("points", "chips")
    }
    if ruling.cites:
        said |= {
            "section": ruling.cites[0].section,
            "clause": [cite.clause for cite in ruling.cites[:_CLAUSES]],
        }
    return said


def _as_text(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _as_text(each) for key, each in value.items() if each is not None}
    if isinstance(value, list):
        return [_as_text(each) for each in value]
    return str(value).lower() if isinstance(value, bool) else str(value)
