"""Reads `passages.toml`, which ties each of a book's clauses to its lines in the source."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable
from typing import Any

from referee.files import decode
from referee.language.catalog import Item, Original, Section
from referee.language.fingerprints import record, recorded
from referee.language.sources import BASE, MAX_SOURCE, PASSAGES, SOURCE
from referee.phrases import refusal
from referee.text import BadInput, Place, Text, fold

_MAX_LINE = 20_000
_SHAPE = {
    "no_rule": str,
    "readings": list,
    "ordinary": list,
    "steps": list,
    "headings": dict,
    "clauses": dict,
    "fingerprints": dict,
}
_RECORD = re.compile(r"\d{1,5} \d{1,6} [0-9a-f]{8}( \d{1,20})*")


def line_numbers(written: object) -> tuple[int, ...]:
    """`40-42, 18` in that order. Nothing, if that is not what is written."""
    found: list[int] = []
    for part in re.split(r"[,、]", fold(str(written))):
        match = re.fullmatch(r"\s*([0-9]{1,5})\s*(?:[-~〜−–ー]\s*([0-9]{1,5})\s*)?", part)
        if not match or not 0 < int(match[1]) <= int(match[2] or match[1]) <= _MAX_LINE - len(found):
            return ()
        found += range(int(match[1]), int(match[2] or match[1]) + 1)
    return tuple(dict.fromkeys(found))


def written_lines(numbers: Iterable[int]) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return ", ".join("-".join(map(str, run)) for run in runs)


def link(book: str, files: dict[str, tuple[str, bytes]], items: dict[str, Item]) -> Original | None:
    """Give `items` their passages, from those of the book's `files` that it has."""
    if not files:
        return None
    texts = {key: decode(data, name).lstrip("\ufeff") for key, (name, data) in files.items()}
    if len(texts.get(SOURCE, "")) > MAX_SOURCE:
        raise refusal("source.too_long", Place(files[SOURCE][0]), n=MAX_SOURCE)
    file = _File(files[PASSAGES][0] if PASSAGES in files else PASSAGES, texts.get(PASSAGES, ""))
    own_copy, no_rule = (
        texts.get(SOURCE, ""),
        file.data["no_rule"] and file.lines("no_rule", file.data["no_rule"]),
    )
    headings = sorted(file.headings(book), key=lambda each: len(each[0]))
    sections = tuple(section for _, section in headings)
    records = file.records() or record(own_copy)
    original = Original(book, records, frozenset(no_rule), sections, (*file.data["clauses"],), own_copy)
    for name, item in items.items():
        # A heading of the keeper's own is no help to someone who is looking through the source.
        alike = [section for section in sections if section[:2] == item.section[:2]]
        same = [section for section in alike if section.heading.ja == item.section.heading.ja]
        items[name] = item._replace(section=(same or alike or [item.section])[-1])
    present = {line.number for line in recorded(original.records)}
    for name, written in (each for each in file.data["clauses"].items() if each[1] != ""):
        item, lines = file.item(name, items), file.lines(name, written)
        lines = tuple(number for number in lines if number in present or not present)
        if not lines:
            raise file.mistake(name, "source.no_such_lines")
        own = item.section if item.section.rulebook == book else item.section._replace(rulebook=book)
        section = next((section for under, section in headings if lines[0] in under), own)
        items[name] = item._replace(section=section, lines=lines, original=original)
    for item in (file.item(name, items) for name in file.data["readings"]):
        items[item.name] = item._replace(standing="background" if item.standing == "text" else item.standing)
    for item in (file.item(name, items) for name in file.data["ordinary"]):
        items[item.name] = item._replace(section=item.section._replace(rulebook=BASE))
    for item in (file.item(name, items) for name in file.data["steps"]):
        items[item.name] = item._replace(step=True)
    return original


class _File:
    def __init__(self, name: str, text: str) -> None:
        self.name, self.rows = name, text.splitlines()
        try:
            written = tomllib.loads("\n".join(re.sub("[\u3000\xa0]", " ", row) for row in self.rows))
        except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
            raise refusal("source.not_toml", Place(name), why=error) from None
        for key, value in written.items():
            if not isinstance(value, _SHAPE.get(key, ())):
                raise self.mistake(key, "source.bad_key").suggesting(key, _SHAPE.keys() - {key})
        self.data: dict[str, Any] = {key: kind() for key, kind in _SHAPE.items()} | written

    def mistake(self, word: str, key: str) -> BadInput:
        whole = re.compile(rf"(?<![\w-]){re.escape(word)}(?![\w-])")
        line, row = next(((n, row) for n, row in enumerate(self.rows, 1) if whole.search(row)), (0, ""))
        return refusal(key, Place(self.name, line, 0, row), name=word)

    def item(self, name: object, items: dict[str, Item]) -> Item:
        if str(name) not in items:
            raise self.mistake(str(name), "source.no_clause").suggesting(str(name), items)
        return items[str(name)]

    def lines(self, key: str, written: object) -> tuple[int, ...]:
        if not (numbers := line_numbers(written)):
            raise self.mistake(key, "source.bad_lines")
        return numbers

    def headings(self, book: str) -> Iterable[tuple[frozenset[int], Section]]:
        for key, words in self.data["headings"].items():
            if not (isinstance(words, list) and len(words) in (2, 3)):
                raise self.mistake(key, "source.bad_heading")
            heading = Text(str(words[1]), str(words[-1]))
            yield frozenset(self.lines(key, key)), Section(book, str(words[0]), heading)

    def records(self) -> str:
        rows = [row.strip() for row in str(self.data["fingerprints"].get("lines", "")).splitlines()]
        for row in (row for row in rows if row and not _RECORD.fullmatch(row)):
            raise self.mistake(row, "source.bad_fingerprint")
        return "\n".join(filter(None, rows))
