"""The numbers that mjlog gives to tiles, and the calls that it packs into sixteen bits."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from referee.logs.fields import Field
from referee.logs.server_game import call, closed_kan, move
from referee.logs.tenhou import seat_from
from referee.table.events import Action, ActionKind, Seat
from referee.tiles.tile import BY_INDEX, TILES, Tile

_COPIES = 4
_KINDS = 34
_RUNS_PER_SUIT = 7
_RED_FIVES = {16: TILES["5rm"], 52: TILES["5rp"], 88: TILES["5rs"]}
_CHI, _PON, _ADDED_KAN, _EXTRACT = 0x04, 0x08, 0x10, 0x20


@cache
def numbered_tiles(no_red: bool) -> dict[int, Tile]:
    plain = {number: BY_INDEX[number // _COPIES] for number in range(_KINDS * _COPIES)}
    return plain if no_red else plain | _RED_FIVES


def unpack_call(field: Field, by: Seat, players: int, tiles: Mapping[int, Tile]) -> Action:
    bits = field.integer(most=0xFFFF)
    kind, named, others = _unpack(bits)
    if max(named, *others) >= len(tiles):
        raise field.is_not("鳴き", "a call")
    tile, rest = tiles[named], [tiles[number] for number in others]
    if kind in ("added-kan", "extract"):
        return move(kind, by, tile)
    if kind == "closed-kan":
        return closed_kan(by, [tile, *rest])
    return call(kind, by, tile, rest, seat_from(field, by, bits & 3, players))


def _unpack(bits: int) -> tuple[ActionKind, int, list[int]]:
    """The kind of call, the tile that it names, and the other tiles of its set.

    The order of the tests matters: in a chi or pon, the later flags' bits hold tiles.
    """
    if bits & _CHI:
        run, called = divmod(bits >> 10, 3)
        suit, start = divmod(run, _RUNS_PER_SUIT)
        numbers = [(suit * 9 + start + step) * _COPIES + (bits >> 3 + 2 * step & 3) for step in range(3)]
        return "chi", numbers.pop(called), numbers
    if bits & (_PON | _ADDED_KAN):
        kind, called = divmod(bits >> 9, 3)
        fourth = kind * _COPIES + (bits >> 5 & 3)
        numbers = _other_copies(fourth)
        return ("pon", numbers.pop(called), numbers) if bits & _PON else ("added-kan", fourth, numbers)
    named = bits >> 8
    return "extract" if bits & _EXTRACT else "kan" if bits & 3 else "closed-kan", named, _other_copies(named)


def _other_copies(number: int) -> list[int]:
    first = number - number % _COPIES
    return [copy for copy in range(first, first + _COPIES) if copy != number]
