"""Checked access to the values in a server's log, with errors that name the path to the bad one."""

from __future__ import annotations

import reprlib
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from referee.table.events import Amounts, Seat
from referee.text import BadInput, Text

T = TypeVar("T")

CHAIRS = 4
"""Logs keep four places for three players too."""
LARGEST = 10**9
MAX_ITEMS = 200
"""Far more than a wall has tiles, or a player has turns."""
TILE = Text("牌", "a tile")
_KEY_TYPES = (int, str)


class Field:
    """A value of unknown type, and the path that leads to it."""

    __slots__ = ("path", "value")

    def __init__(self, value: object, path: str = "") -> None:
        self.value = value
        self.path = path

    def is_not(self, ja: str, en: str) -> BadInput:
        where, found = f"{self.path}: " if self.path else "", reprlib.repr(self.value)
        return BadInput(f"{where}{found} は{ja}として読めません", f"{where}expected {en}, found {found}")

    def _path_to(self, key: str) -> str:
        return f"{self.path}.{key}" if self.path else key

    def get(self, key: str) -> Field | None:
        if not isinstance(self.value, dict):
            raise self.is_not("オブジェクト", "an object")
        value = self.value.get(key)
        return None if value is None else Field(value, self._path_to(key))

    def __getitem__(self, key: str) -> Field:
        if field := self.get(key):
            return field
        raise BadInput(f"{self._path_to(key)} がありません", f"{self._path_to(key)} is missing")

    def _list(self, least: int = 0, most: int = MAX_ITEMS) -> list[object]:
        if not isinstance(self.value, list):
            raise self.is_not("リスト", "a list")
        if not least <= len(self.value) <= most:
            size = str(least) if least == most else f"{least}-{most}"
            raise self.is_not(f"長さ {size} のリスト", f"a list of length {size}")
        return self.value

    def _item(self, index: int, value: object) -> Field:
        return Field(value, f"{self.path}[{index}]")

    def items(self, least: int = 0, most: int = MAX_ITEMS) -> list[Field]:
        return [self._item(index, value) for index, value in enumerate(self._list(least, most))]

    def among(self, table: Mapping[Any, T], what: Text) -> T:
        if type(self.value) in _KEY_TYPES and self.value in table:
            return table[self.value]
        raise self.is_not(*what)

    def each(self, common: Mapping[Any, T], read: Callable[[Field], T]) -> list[T]:
        """Every item of a list: looked up if it is a common one, and otherwise given to `read`."""
        return [
            common[value] if type(value) in _KEY_TYPES and value in common else read(self._item(index, value))
            for index, value in enumerate(self._list())
        ]

    def tiles(self, table: Mapping[Any, T]) -> tuple[T, ...]:
        return tuple(self.each(table, lambda item: item.among(table, TILE)))

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.is_not("文字列", "text")
        # JSON can spell half a surrogate pair, which no terminal or file would accept later.
        return unicodedata.normalize("NFC", self.value.encode(errors="replace").decode())

    def flag(self) -> bool:
        if self.value not in (False, True):
            raise self.is_not("真偽値", "true or false")
        return bool(self.value)

    def integer(self, least: int = 0, most: int = LARGEST) -> int:
        value = self.value
        if (type(value) is int or type(value) is float) and least <= value <= most and not value % 1:
            return int(value)
        raise self.is_not(f" {least} から {most} までの整数", f"a whole number from {least} to {most}")

    def seat(self, players: int) -> Seat:
        value = self.value
        if (type(value) is int or type(value) is float) and value in range(players):
            return int(value)
        raise self.is_not(f"席（0 から {players - 1}）", f"a seat from 0 to {players - 1}")

    def amount(self, unit: int) -> int:
        """A figure written in `unit`s of points, in points."""
        value = self.value
        if (type(value) is int or type(value) is float) and abs(value) <= LARGEST:
            points = value * unit if type(value) is int else round(value * unit, 3)
            if not points % 1:
                return int(points)
        raise self.is_not("点数", "a number of points")

    def amounts(self, players: int, unit: int = 1) -> Amounts:
        return _by_seat(self.items(players, CHAIRS), players, unit)

    def paired_amounts(self, players: int, first_unit: int, second_unit: int) -> tuple[Amounts, Amounts]:
        """The two columns of a list with a pair for each seat. Chip counts may follow the pairs."""
        items = self.items(2 * players)[: 2 * CHAIRS]
        return _by_seat(items[::2], players, first_unit), _by_seat(items[1::2], players, second_unit)


def _by_seat(items: list[Field], players: int, unit: int) -> Amounts:
    for absent in items[players:]:
        if absent.value:
            raise absent.is_not("空席の点数（0）", "0 for the empty seat")
    return tuple([item.amount(unit) for item in items[:players]])
