"""Follows a book's source: what no clause covers, and what has changed since the book was written."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from referee.audit.findings import Finding, finding
from referee.files import read_text
from referee.language.catalog import Catalog, Item, Original
from referee.language.fingerprints import numbered, record, recorded
from referee.language.passages import line_numbers, written_lines
from referee.language.sources import PASSAGES, SOURCE
from referee.phrases import refusal
from referee.rulings.book import Rulebook
from referee.rulings.quotes import recognise
from referee.text import Place

_HEADING = re.compile(r'^([ \t]*)"([^"]+)"(?=[ \t]*=[ \t]*\[)', re.MULTILINE)
_LINES = re.compile(r'^([ \t]*\w+[ \t]*=[ \t]*)(?:"""([^"]*)"""|"([^"]*)"|\'([^\']*)\'|(\d+))', re.MULTILINE)


class Drift(NamedTuple):
    changed: list[str]
    """The clauses whose passage is no longer there as it was."""
    uncovered: list[int]
    """The copy's lines that the book does not account for."""
    findings: list[Finding]


def drift(book: Rulebook, copy: Path | None) -> Drift | None:
    """Against `copy`, or else the text in the book's own folder."""
    catalog, original = book.catalog, book.catalog.lineage[0].original
    if copy:
        text = read_text(copy)
        original = recognise(catalog, text, Place(str(copy)))
    elif original and original.text:
        copy, text = book.path / SOURCE, original.text
    else:
        return None
    comparison, words = original.compare(text), numbered(text)
    changed = [item for item in _tied(catalog, original) if not comparison.has(item.lines)]
    unplaced = (comparison.found[n].number for n in unaccounted(book, original) if n in comparison.found)
    uncovered = sorted({*comparison.new, *unplaced})
    findings = [
        finding("error", "changed", item.name, item.place, lines=written_lines(sorted(item.lines)))
        for item in changed
    ]
    findings += [
        finding("warning", "uncovered", words[n].strip()[:80], Place(str(copy), n)) for n in uncovered
    ]
    return Drift([item.name for item in changed], uncovered, findings)


def _tied(catalog: Catalog, original: Original) -> list[Item]:
    return [item for item in catalog.items.values() if item.original == original]


def unaccounted(book: Rulebook, original: Original) -> list[int]:
    """The source's lines that are in no passage, and are not said to state no rule."""
    if original.book != book.id:
        return []
    covered = original.no_rule.union(*(item.lines for item in _tied(book.catalog, original)))
    return [line.number for line in recorded(original.records) if line.number not in covered]


def without_passage(catalog: Catalog) -> Iterator[Finding]:
    """Words that rulings would give as the source's own, with nothing to show for it."""
    book = catalog.lineage[0]
    for item in catalog.items.values() if book.original else ():
        cited = item.wording and item.kind in ("define", "principle", "clause", "note")
        if cited and item.section.rulebook == book.id and item.standing == "text" and not item.lines:
            yield finding("warning", "no_passage", item.name, item.place)


def rerecorded(book: Rulebook, copy: Path) -> str:
    """`passages.toml` with `copy` as the source. A reworded line takes the place of the old one."""
    text, original = read_text(copy), book.catalog.lineage[0].original
    if not book.path.is_dir():
        raise refusal("source.no_folder", Place(str(book.path)))
    written = read_text(book.path / PASSAGES) if (book.path / PASSAGES).is_file() else "[clauses]\n"
    written, recorded_before, _ = written.replace("\r\n", "\n").partition("[fingerprints]")
    if original and recorded_before:
        if recognise(book.catalog, text, Place(str(copy))) != original:
            raise refusal("source.foreign", Place(str(copy)), book=book.catalog.lineage[0].title)
        written = _renumbered(written, _moves(original, text))
    return f'{written.rstrip()}\n\n[fingerprints]\nlines = """\n{record(text)}\n"""\n'


def _moves(original: Original, text: str) -> dict[int, int]:
    comparison, moves, last = original.compare(text), {}, 0
    following = dict(zip([0, *numbered(text)], numbered(text), strict=False))
    for line in recorded(original.records):
        if line.number in comparison.found:
            last = moves[line.number] = comparison.found[line.number].number
        elif following.get(last) in comparison.new:
            last = moves[line.number] = following[last]
    return moves


def _renumbered(written: str, moves: dict[int, int]) -> str:
    def moved(numbers: str) -> list[int]:
        return [moves[number] for number in line_numbers(numbers) if number in moves]

    def heading(match: re.Match[str]) -> str:
        under = moved(match[2])
        return f'{match[1]}"{min(under)}-{max(under)}"' if under else f"# {match[0]}"

    lines = _LINES.sub(lambda each: f'{each[1]}"{written_lines(moved(each[each.lastindex or 0]))}"', written)
    return _HEADING.sub(heading, lines)
