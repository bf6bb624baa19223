"""Finds the lines of a book's source in someone's copy of it, knowing only a fingerprint of each.

Spacing, line breaks, bullets, width and case make no difference, so a copy may be pasted from anywhere.
"""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import NamedTuple
from zlib import crc32

_BREAK = re.compile(r"\r\n?|\n")
_LIST_MARK = re.compile(r"^[ \t]*[-+>](?=\s)", re.MULTILINE)
# A character that the copy's encoding lacks comes out as a question mark, and those are mostly ornaments.
_ORNAMENTS = frozenset("・•·*#?")
_SIGNS = str.maketrans("〜−―‐", "~-—-")
_ENOUGH = 60
"""So many characters in common are no coincidence."""


class Fingerprint(NamedTuple):
    length: int
    checksum: int


class Line(NamedTuple):
    """A line of the source as it was when the book was written."""

    number: int
    fingerprint: Fingerprint
    figures: frozenset[int]


class Found(NamedTuple):
    number: int
    """Of the copy's line on which it starts."""
    words: str


class Comparison(NamedTuple):
    found: dict[int, Found]
    """By the source's own line numbers."""
    new: list[int]
    """The copy's lines that the source does not have."""
    is_copy: bool

    def has(self, lines: Iterable[int]) -> bool:
        """Whether these lines are there as they were, with neighbours still in their order."""
        at = {number: self.found[number].number if number in self.found else 0 for number in lines}
        return all(0 < place <= at.get(number + 1, place) for number, place in at.items())


def fingerprint(words: str) -> Fingerprint:
    return _of("".join(map(_bare, _LIST_MARK.sub("", words))))


def numbered(text: str) -> dict[int, str]:
    """The lines that have any words."""
    return {n: line for n, line in enumerate(_BREAK.split(text), 1) if fingerprint(line).length}


def figures(words: str) -> frozenset[int]:
    """The whole numbers in a sentence, whether written 35,000, ８万 or 八."""
    from kanjize import kanji2number

    plain = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", unicodedata.normalize("NFKC", words))
    written = re.findall(
        r"[0-9]{1,15}[千万]?|[一二三四五六七八九]?[十百千万][一二三四五六七八九]?|[一二三四五六七八九]", plain
    )
    return frozenset(kanji2number("一万" if each == "万" else each) for each in written)


@lru_cache(maxsize=16)
def recorded(records: str) -> list[Line]:
    return [
        Line(int(number), Fingerprint(int(length), int(checksum, 16)), frozenset(map(int, said)))
        for number, length, checksum, *said in map(str.split, records.splitlines())
    ]


def record(text: str) -> str:
    """For each line, its number, length, checksum and figures: enough to know it, and not to read it."""
    rows = ((n, fingerprint(line), sorted(figures(line))) for n, line in numbered(text).items())
    return "\n".join(" ".join(map(str, [n, size, f"{crc:08x}", *said])) for n, (size, crc), said in rows)


@lru_cache(maxsize=16)
def compare(records: str, copy: str) -> Comparison:
    source = recorded(records)
    pieces = list(_pieces({line.fingerprint for line in source}, copy))
    ours, theirs = [line.fingerprint for line in source], [each for each, _ in pieces]
    blocks = SequenceMatcher(None, ours, theirs, autojunk=len(theirs) > 2000).get_matching_blocks()
    pairs = {a + n: b + n for a, b, size in blocks for n in range(size)}
    # A line that has moved is the same line, unless it could be mistaken for another.
    places, repeats = {each: at for at, each in enumerate(theirs)}, Counter(ours)
    pairs = {
        at: places[each] for at, each in enumerate(ours) if repeats[each] == 1 and each in places
    } | pairs
    shared, whole = sum(ours[at].length for at in pairs), sum(each.length for each in ours)
    return Comparison(
        {source[a].number: pieces[b][1] for a, b in pairs.items()},
        [found.number for each, found in pieces if each not in repeats],
        is_copy=shared > min(_ENOUGH, whole // 4),
    )


def _pieces(known: set[Fingerprint], copy: str) -> Iterator[tuple[Fingerprint, Found]]:
    """The copy cut into the source's lines. Its own may have been wrapped or run together."""
    copy = _LIST_MARK.sub("", _BREAK.sub("\n", copy))
    breaks = [match.start() for match in re.finditer("\n", f"{copy}\n")]
    origins = [at for at, char in enumerate(copy) for _ in _bare(char)]
    letters = "".join(map(_bare, copy))
    ends = sorted({bisect_right(origins, at) for at in breaks})
    lengths = sorted({each.length for each in known}, reverse=True)

    def cuts(start: int, line_end: int) -> list[int]:
        """Known lines must reach the end of one of the copy's, or else words have been added to it."""
        found = [start]
        while start < len(letters):
            sizes = (line_end - start, *lengths) if start < line_end else lengths
            size = next((n for n in sizes if _of(letters[start : start + n]) in known), 0)
            if not size:
                break
            found.append(start := min(start + size, len(letters)))
            if ends[bisect_right(ends, start) - 1] == start:
                return found
        return [found[0], line_end]

    start = 0
    while start < len(letters):
        first, *rest = cuts(start, ends[bisect_right(ends, start)])
        for end in rest:
            row, last = bisect_right(breaks, origins[start]), origins[end - 1]
            opens = breaks[row - 1] + 1 if row and start == first else origins[start] * (start > first)
            closes = breaks[bisect_right(breaks, last)] if end == rest[-1] else last + 1
            yield _of(letters[start:end]), Found(row + 1, re.sub(r"\s*\n\s*", "", copy[opens:closes]).strip())
            start = end


@cache
def _bare(char: str) -> str:
    plain = unicodedata.normalize("NFKD", char.translate(_SIGNS)).casefold()
    categories = ((each, unicodedata.category(each)) for each in plain if each not in _ORNAMENTS)
    return "".join(each for each, kind in categories if kind[0] not in "ZC" and kind != "So")


def _of(letters: str) -> Fingerprint:
    return Fingerprint(len(letters), crc32(letters.encode()))
