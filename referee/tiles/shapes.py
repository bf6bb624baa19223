"""Splitting tiles into sets and pairs, and the waits that follow.

Counts are packed four bits to a kind, so each suit is a small integer, and is solved once.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from referee.tiles.tile import BY_INDEX, COUNT_BITS, SUIT_STRIDE, Kinds, Tile

_SUIT_BITS = COUNT_BITS * SUIT_STRIDE
_SUIT_MASK = (1 << _SUIT_BITS) - 1
_HONOURS = 3
_FLOWERS = 4
_RUN = 0x111


class Split(NamedTuple):
    """Tiles arranged as runs (each by its lowest tile), triplets and at most one pair."""

    runs: tuple[Tile, ...]
    triplets: int
    pair: int


_EMPTY = (Split((), 0, 0),)


def pack(tiles: Iterable[Tile]) -> int:
    counts = 0
    for tile in tiles:
        counts += tile.unit
    return counts


@lru_cache(maxsize=1 << 16)
def _suit_splits(counts: int, suit: int) -> tuple[Split, ...]:
    if not counts:
        return _EMPTY
    position = ((counts & -counts).bit_length() - 1) // COUNT_BITS
    shift = position * COUNT_BITS
    held, second, third = (counts >> shift + step * COUNT_BITS & 15 for step in range(3))
    tile = BY_INDEX[suit * SUIT_STRIDE + position]
    found = []
    # Every copy of the lowest kind is placed at once, so no split is found twice.
    for triplet, pair in ((0, 0), (1, 0), (0, 1), (1, 1)):
        runs = held - 3 * triplet - 2 * pair
        if runs < 0 or (runs and (suit == _HONOURS or runs > min(second, third))):
            continue
        for rest in _suit_splits(counts - (runs * _RUN + held - runs << shift), suit):
            if not (pair and rest.pair):
                found.append(
                    Split(
                        (tile,) * runs + rest.runs,
                        rest.triplets | tile.bit * triplet,
                        rest.pair | tile.bit * pair,
                    )
                )
    return tuple(found)


def splits(counts: int) -> list[tuple[tuple[Tile, ...], int, int]]:
    """Every way to arrange packed counts as sets and exactly one pair: runs, triplets, pair."""
    if counts >> _FLOWERS * _SUIT_BITS:
        return []
    found = []
    for m_runs, m_triplets, m_pair in _suit_splits(counts & _SUIT_MASK, 0):
        for p_runs, p_triplets, p_pair in _suit_splits(counts >> _SUIT_BITS & _SUIT_MASK, 1):
            for s_runs, s_triplets, s_pair in _suit_splits(counts >> 2 * _SUIT_BITS & _SUIT_MASK, 2):
                for _, z_triplets, z_pair in _suit_splits(counts >> 3 * _SUIT_BITS, _HONOURS):
                    pair = m_pair | p_pair | s_pair | z_pair
                    if pair.bit_count() == 1:
                        triplets = m_triplets | p_triplets | s_triplets | z_triplets
                        found.append((m_runs + p_runs + s_runs, triplets, pair))
    return found


@lru_cache(maxsize=1 << 16)
def _suit_waits(counts: int, suit: int) -> int:
    kinds = range(7 if suit == _HONOURS else SUIT_STRIDE)
    waits = sum(1 << kind for kind in kinds if _suit_splits(counts + (1 << kind * COUNT_BITS), suit))
    return waits << suit * SUIT_STRIDE


def set_waits(tiles: Iterable[Tile]) -> Kinds:
    """The kinds that would complete `tiles` as sets and one pair."""
    counts = pack(tiles)
    if counts >> _FLOWERS * _SUIT_BITS:
        return Kinds(0)
    suits = [counts >> suit * _SUIT_BITS & _SUIT_MASK for suit in range(4)]
    # A packed suit is congruent to its number of tiles modulo 15, and so modulo 3.
    left_over = [part % 3 for part in suits]
    if sorted(left_over) not in ([0, 0, 0, 1], [0, 0, 2, 2]):
        return Kinds(0)
    broken = [suit for suit in range(4) if not _suit_splits(suits[suit], suit)]
    waits = 0
    for suit in range(4):
        if left_over[suit] and broken in ([], [suit]):
            waits |= _suit_waits(suits[suit], suit)
    return Kinds(waits)


def unpaired(tiles: Iterable[Tile]) -> Kinds:
    """The kinds held an odd number of times."""
    odd = 0
    for tile in tiles:
        odd ^= tile.bit
    return Kinds(odd)
