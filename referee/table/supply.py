"""Counting tiles against the set that a rulebook plays with.

A tally is one integer with a field for each limit, so that counting a tile is one addition and checking
every limit is one mask.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from referee.tiles.tile import TILES, Tile

_FIELD = 12
_FULL = 1 << _FIELD - 1


class Supply:
    def __init__(self, tile_set: tuple[Tile, ...], loose: int) -> None:
        """In the `loose` kinds, a tile written with no mark may be any copy."""
        self.tile_set, self.loose = tile_set, loose
        exact, kinds = Counter(tile_set), Counter(tile.kind for tile in tile_set)
        self.empty = self.excess = 0
        outside = self._limit(0)
        by_kind = {kind: self._limit(count) for kind, count in kinds.items()}
        self.weights: dict[Tile | None, int] = {None: 0, **dict.fromkeys(TILES.values(), outside)}
        self.weights.update((kind, unit) for kind, unit in by_kind.items() if kind.bit & loose)
        for tile, count in exact.items():
            covered = count == kinds[tile.kind] or (tile is tile.kind and tile.bit & loose)
            self.weights[tile] = by_kind[tile.kind] + (0 if covered else self._limit(count))

    def _limit(self, count: int) -> int:
        unit = 1 << self.excess.bit_length()
        self.empty += unit * (_FULL - 1 - min(count, _FULL - 1))
        self.excess += unit * _FULL
        return unit

    def tally(self, tiles: Iterable[Tile | None]) -> int:
        tally, weights = self.empty, self.weights
        for tile in tiles:
            tally += weights[tile]
        return tally

    def surplus(self, tiles: Iterable[Tile]) -> Tile | None:
        """The first of `tiles` that the set has no more of."""
        tally = self.empty
        for tile in tiles:
            tally += self.weights[tile]
            if tally & self.excess:
                return tile
        return None
