"""One player's takes and gives in tenhou.net/6, read as turns."""

from __future__ import annotations

import re
from functools import cache
from itertools import zip_longest

from referee.logs.fields import Field
from referee.logs.play_order import Turn
from referee.logs.server_game import call, closed_kan, move
from referee.logs.tenhou import seat_from
from referee.table.events import Action, ActionKind, Seat
from referee.tiles.tile import TILES, Tile

CODED_TILES = {
    **{10 * row + n: TILES[f"{n}{suit}"] for row, suit in enumerate("mps", 1) for n in range(1, 10)},
    **{40 + n: TILES[f"{n}z"] for n in range(1, 8)},
    **{50 + row: TILES[f"5r{suit}"] for row, suit in enumerate("mps", 1)},
}

_JUST_DRAWN = 60
_FILLER = 0
_LETTERED = re.compile(r"((?:[0-9]{2}){0,3})([a-z])((?:[0-9]{2}){1,4})")
_CALLS: dict[tuple[str, int, int], tuple[ActionKind, int]] = {
    # The letter, the tiles before it and the tiles in all, give the call and the discarder's offset.
    ("c", 0, 3): ("chi", 3),
    ("p", 0, 3): ("pon", 3),
    ("p", 1, 3): ("pon", 2),
    ("p", 2, 3): ("pon", 1),
    ("m", 0, 4): ("kan", 3),
    ("m", 1, 4): ("kan", 2),
    ("m", 3, 4): ("kan", 1),
}


def read_turns(takes: Field, gives: Field, seat: Seat, players: int) -> list[Turn]:
    taken = takes.each(_draws(seat), lambda entry: _call(entry, seat, players))
    given = gives.each(_discards(seat), lambda entry: _kan_or_extraction(entry, seat))
    turns: list[Turn] = []
    for take, give in zip_longest(taken, given):
        if take and give:
            turns.append((take, give if give.tile else move("discard", seat, take.tile, bool(give.declares))))
        elif alone := take or give:
            turns.append((alone,))
    return turns


@cache
def _draws(seat: Seat) -> dict[int, Action]:
    return {code: move("draw", seat, tile) for code, tile in CODED_TILES.items()}


@cache
def _discards(seat: Seat) -> dict[int | str, Action | None]:
    """A discard of the tile just drawn has no tile yet, and the filler after an open kan is no action."""
    discards: dict[int | str, Action | None] = {_FILLER: None}
    for code in (*CODED_TILES, _JUST_DRAWN):
        discards[code] = move("discard", seat, CODED_TILES.get(code))
        discards[f"r{code}"] = move("discard", seat, CODED_TILES.get(code), riichi=True)
    return discards


def _spelling(entry: Field) -> tuple[str, int, list[Tile]]:
    """An entry's letter, the number of tiles before it, and its tiles; no letter if it is not so spelt."""
    if isinstance(entry.value, str) and (match := _LETTERED.fullmatch(entry.value)):
        before, letter, after = match.groups()
        codes = [int(code) for code in re.findall("..", before + after)]
        if all(code in CODED_TILES for code in codes):
            return letter, len(before) // 2, [CODED_TILES[code] for code in codes]
    return "", 0, []


def _call(entry: Field, seat: Seat, players: int) -> Action:
    letter, position, tiles = _spelling(entry)
    if not (known := _CALLS.get((letter, position, len(tiles)))):
        raise entry.is_not("ツモ牌や鳴き", "a drawn tile or a call")
    kind, offset = known
    called = tiles.pop(position)
    return call(kind, seat, called, tiles, seat_from(entry, seat, offset, players))


def _kan_or_extraction(entry: Field, seat: Seat) -> Action:
    letter, position, tiles = _spelling(entry)
    match letter, len(tiles):
        case "a", 4:
            return closed_kan(seat, tiles)
        case "k", 4:
            return move("added-kan", seat, tiles[position])
        case "f", 1:
            return move("extract", seat, tiles[0])
    raise entry.is_not("打牌、カン、抜き", "a discard, a kan or an extraction")
