"""A cache for the hottest look-ups, where the bookkeeping of `lru_cache` shows in the benchmarks."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

_MOST = 1 << 16


class Memo(dict[K, V]):
    """A function of one argument, read as a table. When it is full, it starts afresh."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self.function = function

    def __missing__(self, key: K) -> V:
        value = self.function(key)
        if len(self) >= _MOST:
            self.clear()
        return self.setdefault(key, value)
