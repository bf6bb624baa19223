"""Splitting tiles into sets and pairs, and the waits that follow.

Counts are packed four bits to a kind, so each suit is one integer under a mask, and is solved once.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from referee.memo import Memo
from referee.tiles.tile import BY_INDEX, COUNT_BITS, SUIT_NAMES, SUIT_STRIDE, Kinds, Tile

_SUIT_BITS = COUNT_BITS * SUIT_STRIDE
_MAN, _PIN, _SOU, _HONOURS = (((1 << _SUIT_BITS) - 1) << suit * _SUIT_BITS for suit in range(4))
_NO_FLOWERS = _MAN | _PIN | _SOU | _HONOURS
_KINDS = {suit: [tile for tile in BY_INDEX.values() if tile.suit == suit] for suit in SUIT_NAMES.values()}
_RUN = 0x111


Split = tuple[tuple[Tile, ...], int, int, int]
"""Runs by their lowest tiles, then masks of those tiles, of the triplets and of the pair, if there is one."""

_EMPTY: tuple[Split, ...] = (((), 0, 0, 0),)
# Every copy of the lowest kind is placed at once, so that no split is found twice: by the number held,
# each choice of so many runs, a triplet or not and a pair or not.
_USES = [
    [
        (runs, triplet, pair)
        for pair in (0, 1)
        for triplet in (0, 1)
        if (runs := held - 3 * triplet - 2 * pair) >= 0
    ]
    for held in range(1 << COUNT_BITS)
]


def pack(tiles: Iterable[Tile]) -> int:
    counts = 0
    for tile in tiles:
        counts += tile.unit
    return counts


@Memo
def _suit_splits(counts: int) -> tuple[Split, ...]:
    if not counts:
        return _EMPTY
    index = ((counts & -counts).bit_length() - 1) // COUNT_BITS
    tile, lowest = BY_INDEX[index], counts >> index * COUNT_BITS
    held, bit = lowest & 15, tile.bit
    most_runs = 0 if counts & _HONOURS else min(lowest >> COUNT_BITS & 15, lowest >> 2 * COUNT_BITS & 15)
    found: tuple[Split, ...] = ()
    for run, triplet, pair in _USES[held]:
        if run <= most_runs:
            for runs, starts, triplets, pairs in _suit_splits[counts - (run * _RUN + held - run) * tile.unit]:
                if not (pair and pairs):
                    starts |= bit if run else 0
                    found += (((tile,) * run + runs, starts, triplets | bit * triplet, pairs | bit * pair),)
    return found


def splits(counts: int) -> list[Split]:
    """Every way to arrange packed counts as sets and exactly one pair."""
    found = []
    if counts <= _NO_FLOWERS:
        for _, _, z_sets, z_pair in _suit_splits[counts & _HONOURS]:
            for m_runs, m_starts, m_sets, m_pair in _suit_splits[counts & _MAN]:
                for p_runs, p_starts, p_sets, p_pair in _suit_splits[counts & _PIN]:
                    for runs, starts, sets, pair in _suit_splits[counts & _SOU]:
                        pair |= m_pair | p_pair | z_pair
                        if pair.bit_count() == 1:
                            sets |= m_sets | p_sets | z_sets
                            found.append((m_runs + p_runs + runs, m_starts | p_starts | starts, sets, pair))
    return found


@Memo
def _suit_waits(counts: int) -> int:
    """Of a suit that holds something."""
    suit = BY_INDEX[(counts.bit_length() - 1) // COUNT_BITS].suit
    return sum(tile.bit for tile in _KINDS[suit] if _suit_splits[counts + tile.unit])


@lru_cache(maxsize=1 << 12)
def set_waits(tiles: tuple[Tile, ...]) -> Kinds:
    """The kinds that would complete `tiles` as sets and one pair."""
    counts = pack(tiles)
    if counts > _NO_FLOWERS:
        return Kinds(0)
    # A packed suit is congruent to its number of tiles modulo 15, and so modulo 3.
    suits = [counts & _MAN, counts & _PIN, counts & _SOU, counts & _HONOURS]
    if sorted([suit % 3 for suit in suits]) not in ([0, 0, 0, 1], [0, 0, 2, 2]):
        return Kinds(0)
    broken = [suit for suit in suits if not _suit_splits[suit]]
    waits = 0
    for suit in suits:
        if suit % 3 and broken in ([], [suit]):
            waits |= _suit_waits[suit]
    return Kinds(waits)


def unpaired(tiles: Iterable[Tile]) -> Kinds:
    """The kinds held an odd number of times."""
    odd = 0
    for tile in tiles:
        odd ^= tile.bit
    return Kinds(odd)
