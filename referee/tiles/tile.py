"""Tiles, and sets of tile kinds as bit masks."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NewType

from referee.memo import Memo

Kinds = NewType("Kinds", int)
"""A set of tile kinds: bit `tile.index` is set for each member."""

SUITS = {"m": 9, "p": 9, "s": 9, "z": 7, "f": 4}
SUIT_NAMES = {"m": "man", "p": "pin", "s": "sou", "z": "honour", "f": "flower"}
MARKS = {"": "plain", "r": "red", "g": "gold", "y": "yellow", "b": "blue"}
SUIT_STRIDE = 9
COUNT_BITS = 4
NO_SUCH_KIND = 1 << 63
ONES = 1 | 1 << SUIT_STRIDE | 1 << 2 * SUIT_STRIDE


class Tile:
    """A face and its mark. There is one instance of each, so tiles compare by identity."""

    __slots__ = ("alike", "bit", "index", "kind", "mark", "name", "number", "suit", "unit")

    def __init__(self, number: int, suit: str, mark: str, plain: Tile | None) -> None:
        self.name = f"{number}{mark}{suit}"
        self.number = number
        self.suit = SUIT_NAMES[suit]
        self.mark = MARKS[mark]
        self.kind: Tile = plain or self
        self.index = list(SUITS).index(suit) * SUIT_STRIDE + number - 1
        self.bit = Kinds(1 << self.index)
        self.unit = 1 << COUNT_BITS * self.index
        """Adding these up packs a hand's counts into one integer."""
        self.alike = Kinds(ONES << number - 1) if suit in "mps" else self.bit
        """The same number in each of the three suits."""

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return named, (self.name,)


def _every_tile() -> Iterable[Tile]:
    for suit, size in SUITS.items():
        for number in range(1, size + 1):
            yield (plain := Tile(number, suit, "", None))
            yield from (Tile(number, suit, mark, plain) for mark in MARKS if mark)


TILES = {tile.name: tile for tile in _every_tile()}
BY_INDEX = {tile.index: tile.kind for tile in TILES.values()}


def named(name: str) -> Tile:
    return TILES[name]


def kinds_of(tiles: Iterable[Tile]) -> Kinds:
    mask = 0
    for tile in tiles:
        mask |= tile.bit
    return Kinds(mask)


@Memo
def _members(kinds: int) -> tuple[Tile, ...]:
    found = []
    kinds &= NO_SUCH_KIND - 1
    while kinds:
        found.append(BY_INDEX[(kinds & -kinds).bit_length() - 1])
        kinds &= kinds - 1
    return tuple(found)


members = _members.__getitem__
"""One plain tile of each kind in the set, in order."""


def row(first: Tile, length: int) -> Kinds:
    """`length` kinds upward from `first`. A row that leaves its suit is within no hand."""
    if first.suit in ("honour", "flower") or not 0 < length <= 10 - first.number:
        return Kinds(NO_SUCH_KIND)
    return Kinds(((1 << length) - 1) << first.index)


def copies(tiles: Iterable[Tile], kinds: Kinds) -> int:
    """How many of `tiles` are of these kinds."""
    count = 0
    for tile in tiles:
        if tile.bit & kinds:
            count += 1
    return count
