"""Turns a situation and its ruling into a case or a precedent, at the end of a file of them."""

from __future__ import annotations

from codecs import BOM_UTF8
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from referee.documents import read_document
from referee.files import bundled, decode, path_from, read_bytes, write_whole
from referee.phrases import refusal
from referee.rulings.book import bundled_ids
from referee.rulings.judge import judge
from referee.rulings.precedents import with_precedents
from referee.rulings.ruling import FIGURES, SEQUEL, Ruling
from referee.rulings.terms import key_of
from referee.text import BadInput, Place, Text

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


def add_to_file(path: Path, extend: Callable[[str], tuple[str, str]]) -> str:
    """Append what `extend` adds to the file's text, and give its id. What is there is never rewritten."""
    data = read_bytes(path) if path.exists() else b""
    text = decode(data, str(path)) if data else ""
    if data.removeprefix(BOM_UTF8) != text.encode():
        raise refusal("saving.encoding", Place(str(path)))
    try:
        longer, name = extend(text)
    except BadInput as error:
        raise BadInput(*error.message, error.place._replace(file=error.place.file or str(path))) from None
    entry = longer.removeprefix(text).replace("\n", "\r\n" if b"\r\n" in data else "\n")
    write_whole(path, data + entry.encode(), over=data)
    return name


def with_case(
    text: str, situation: Mapping[str, Any], ruling: Ruling, folder: Path, name: str | None = None
) -> tuple[str, str]:
    """The text of a case file in `folder` with one more case, and the id of that."""
    told = {key_of(key): value for key, value in situation.items()}
    case = {
        "question": told.get("question"),
        **_edition(ruling, folder),
        **{key: value for key, value in situation.items() if key_of(key) not in _REWRITTEN},
        "expect": _expectation(ruling),
    }
    return _extended(text, case, name or told.get("id"), f"{ruling.book.id}-{ruling.topic}")


def with_precedent(
    text: str,
    ruling: Ruling,
    expect: Mapping[str, Any],
    question: str | None,
    decided: date,
    name: str | None = None,
) -> tuple[str, str]:
    """The text of the book's precedents with one more, on the facts of `ruling`, and the id of that."""
    book = ruling.book
    if book.id in bundled_ids():
        raise refusal("precedent.bundled")
    facts = ruling.situation
    if ruling.topic == "incident":
        # The tiles and points of that hand will never come again, and would keep it from ever applying.
        players = {seat: told["declared"] for seat, told in facts["players"].items() if "declared" in told}
        facts = {
            "players": {seat: {"declared": each} for seat, each in players.items()},
            "incident": facts["incident"],
        }
    case = {
        "question": question,
        "decided": decided,
        "with": _edition(ruling, Path())["with"],
        **{part: told for part, told in facts.items() if told or part == ruling.topic},
        "expect": expect,
    }
    longer, name = _extended(text, case, name, "precedent")
    bare = book.varied((), max(decided, date.today()), ()).alone
    again = judge(with_precedents(bare, longer), ruling.before, ruling.matters, ruling.facts)
    if name not in [item.name for item in again.grounds.cited]:
        headline = Text(*(again.spoken(lang).headline for lang in ("ja", "en")))
        raise refusal("precedent.open" if again.needs else "precedent.by_text", headline=headline)
    return longer, name


def _extended(text: str, case: Mapping[str, Any], name: str | None, stem: str) -> tuple[str, str]:
    cases = read_document(text, "").items
    taken = {str(each.get("id")) for each in cases if isinstance(each, dict)}
    name = name or next(each for number in count(1) if (each := f"{stem}-{number}") not in taken)
    if name in taken:
        raise refusal("saving.taken", id=name)
    listed = [_as_text({"id": name, **case})]
    entry = yaml.dump(
        listed, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110
    )
    longer = text + ("\n" if text.endswith("\n") else "\n\n" if text else "") + entry
    with suppress(BadInput):
        if len(read_document(longer, "").items) == len(cases) + 1:
            return longer, str(name)
    raise refusal("saving.layout")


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
