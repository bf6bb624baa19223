"""A ledger: a typed log whose paragraphs are entries, with unrecorded play between them."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, cast

from referee.logs.typed import MAX_BAD_LINES, BadLine, BadLines, Shelf, TypedLog, rulebook_for
from referee.logs.typed_lines import reader
from referee.logs.typed_names import mend
from referee.logs.typed_statements import Dora, Setting, Statement, Transfer, Tsumogiri
from referee.phrases import refusal
from referee.rulings.book import Rulebook
from referee.table.events import (
    Action,
    Deal,
    GameEnd,
    GameLog,
    Gap,
    HandLog,
    Incident,
    Paid,
    Standing,
    Throw,
    Told,
)
from referee.text import BadInput, Place, fold

MAX_LINES = 10_000
MARK = "ledger"
NOTE = re.compile(r"\s[#＃]\s[=＝]\s([^#＃]*)$")
"""Ends an entry's last line, with what the entry came to when it was made."""
_NOT_PLAY = (Throw, Paid, Transfer, Standing, GameEnd)
_FIRST_HAND = "hand E1 dealer A honba 0"
"""Release 0.1 ended the settings with this line, which is no entry."""


@dataclass(slots=True)
class LedgerLog(GameLog):
    """Each of its `hands` is an entry. One that is play opens with a `Gap`, unless it has its own `Deal`."""

    ledger: bool = True
    marked: bool = False
    """If not, it is an ordinary typed log, which spells out its hands and gaps."""
    lines: list[str] = field(default_factory=list)
    """Without the mark and the notes."""
    spans: list[range] = field(default_factory=list)
    """Each entry's lines, counted from 1."""
    notes: dict[int, str] = field(default_factory=dict)
    """By line."""


@dataclass
class _Paragraph:
    span: range
    names: tuple[str, ...]
    said: list[Statement] = field(default_factory=list)
    reseats: bool = False


def is_ledger(text: str) -> bool:
    return bool(re.match(rf"{MARK}[ \t]*([\r\n]|$)", fold(text.lstrip()[:200])))


def read_ledger(text: str, name: str, shelf: Shelf) -> LedgerLog:
    typed, marked = re.split(r"\r\n?|\n", text.rstrip(), maxsplit=MAX_LINES), is_ledger(text)
    lines = [NOTE.sub("", line).rstrip() for line in typed]
    notes = {number: note[1] for number, line in enumerate(typed, 1) if (note := NOTE.search(line))}
    if len(lines) > MAX_LINES:
        raise refusal("ledger.too_long", Place(name), n=MAX_LINES)
    head = list(filter(None, lines))[:4]
    if marked or (head[3:] == [_FIRST_HAND] and head[1].startswith("as of ")):
        lines[lines.index(head[0 if marked else 3])] = ""
    settings: dict[str, Any] = {}
    entries: list[_Paragraph] = []
    book = rulebook_for(lines, name, shelf)[0]
    for each in _paragraphs(book, lines, notes, name, settings):
        if entries and not marked and _runs_on(entries[-1], each):
            entries[-1].span = range(entries[-1].span.start, each.span.stop)
            entries[-1].said += each.said
        elif entries or each.said or each.reseats:
            entries.append(each)
    if not (entries or settings):
        raise refusal("ledger.empty", Place(name))
    hands, spans = [_events(book, each, lines, name) for each in entries], [each.span for each in entries]
    return LedgerLog(hands, typed=True, marked=marked, lines=lines, spans=spans, notes=notes, **settings)


def _paragraphs(
    book: Rulebook, lines: list[str], ends: Container[int], name: str, settings: dict[str, Any]
) -> Iterator[_Paragraph]:
    """A new hand or new seats start one too, as does the first line after the settings."""
    current, begun = _Paragraph(range(0), ()), False
    bad: list[BadLine] = []
    for number, line in enumerate(lines, 1):
        try:
            said = reader(book, current.names)(line)
            seats = _settle(settings, [each for each in said if isinstance(each, Setting)])
        except BadInput as error:
            place = Place(name, number, error.place.column or 1, line.replace("\t", " "))
            if len(bad) < MAX_BAD_LINES:
                bad.append(BadLine(error.at(place), mend(book, current.names, line, None)))
            continue
        told = [each for each in said if not isinstance(each, Setting)]
        dealt = seats or any(isinstance(each, Deal) for each in told)
        played = not all(isinstance(each, Standing | Dora | Told) for each in current.said)
        if not line or number - 1 in ends or (dealt and played) or ((told or seats) and not begun):
            yield from [current] if current.span else ()
            current = _Paragraph(range(0), current.names)
        if line:
            current.span = range(current.span.start or number, number + 1)
            current.names = seats or current.names or settings.get("names", ())
            current.said += told
            current.reseats |= bool(seats)
        begun |= bool(told or seats)
    if bad:
        raise BadLines(bad)
    yield from [current] if current.span else ()


def _settle(settings: dict[str, Any], given: list[Setting]) -> tuple[str, ...]:
    """Add these to the ledger's settings. The same players, named again, are taking new seats."""
    for key, value in given:
        if key == "names" and sorted(cast(tuple[str, ...], value)) == sorted(settings.get(key, ())):
            return cast(tuple[str, ...], value)
        if settings.setdefault(key, value) != value:
            raise refusal("ledger.one_book")
    return ()


def _runs_on(earlier: _Paragraph, later: _Paragraph) -> bool:
    """In an ordinary log, a blank line with no `...` beside it leaves nothing out."""
    if not later.said or later.reseats or any(isinstance(each, Deal) for each in later.said):
        return False
    last, first = next(reversed(earlier.said), None), later.said[0]
    if isinstance(last, Gap) or isinstance(first, Gap):
        return False
    return isinstance(last, Action | Tsumogiri) or not isinstance(first, (*_NOT_PLAY, Incident))


def _events(book: Rulebook, entry: _Paragraph, lines: list[str], name: str) -> HandLog:
    span, dealt = entry.span, any(isinstance(each, Deal) for each in entry.said)
    try:
        own = _read(book, tuple(lines[span.start - 1 : span.stop - 1]), entry.names, dealt)
    except BadLines as error:
        raise error.moved(name, span.start - 3) from None
    numbers = [span.start + max(number - 3, 0) for number in own.numbers or ()]
    events = list(zip(numbers, own.events, strict=True))
    if not dealt and (not entry.said or isinstance(entry.said[0], _NOT_PLAY)):
        del events[1]
    if entry.reseats:
        events[0] = span.start, replace(cast(Deal, own.events[0]), names=entry.names)
    elif not dealt:
        del events[0]
    return HandLog([event for _, event in events], [number for number, _ in events])


@lru_cache(maxsize=MAX_LINES)
def _read(book: Rulebook, lines: tuple[str, ...], names: tuple[str, ...], dealt: bool) -> HandLog:
    """As a hand of its own, whose first two lines are supplied."""
    opening = [
        " ".join(["players", *(f'"{name}"' if " " in name else name for name in names)]) if names else "",
        "" if dealt else "...",
    ]
    return TypedLog("\n".join([*opening, *lines]), "", lambda _: book, opening=False).whole().hands[-1]
