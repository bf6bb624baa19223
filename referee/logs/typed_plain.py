"""A short cut past the parser for the commonest kinds of line, when they are in their plainest spelling.

It reads such a line just as the grammar would, and leaves every other line, and every error, to that.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache, partial

from referee.logs.typed_lines import Dora, Setting, Statement, Ura, read_line
from referee.table.events import SEAT_NAMES, Action, Paid, Standing, Throw, Told
from referee.text import BadInput
from referee.tiles.notation import parse_tiles
from referee.tiles.tile import TILES

MAX_LINE = 500
_MOVE = re.compile(r"([A-D] [a-z-]+) ([0-9][rgyb]?[mpszf])((?: [a-z][a-z-]*)*)")
_STAND_IN = TILES["1p"]
_TILES = re.compile(r"(?:([A-D]) holds|(dora|ura|wall)) ((?:[0-9][0-9rgyb]*[mpszf]|\?)+)")
_AMOUNTS = re.compile(r"(?:paid (points|chips)|points)((?: [A-D] -?[0-9]{1,9})+)")
_DICE = re.compile(r"([A-D]) dice called ([1-6]-[1-6]) rolls((?: [1-6]-[1-6])+)(?: source=([a-z-]+))?")


@lru_cache(maxsize=8)
def reader(names: tuple[str, ...]) -> Callable[[str], tuple[Statement | Setting, ...]]:
    """`read_line` for a table of these players. It remembers lines, since most are seen again."""
    return lru_cache(maxsize=1 << 13)(partial(_read, names))


def _read(names: tuple[str, ...], line: str) -> tuple[Statement | Setting, ...]:
    if len(line) > MAX_LINE:
        raise BadInput(f"1行は {MAX_LINE} 文字までです", f"the line runs past {MAX_LINE} characters")
    try:
        said = _of_move(line) or _of_tiles(line) or _of_amounts(line) or _of_dice(line)
    except BadInput:
        said = None
    return (said,) if said else read_line(line, names)


def _of_move(line: str) -> Statement | None:
    match = _MOVE.fullmatch(line)
    if match and match[2] in TILES and (like := _move_around(match[1], match[3])):
        return Action(like.kind, like.by, TILES[match[2]], (), like.source, like.declares)
    return None


@lru_cache(maxsize=256)
def _move_around(before: str, after: str) -> Action | None:
    """What the grammar makes of these words around any one tile, if that is a move with the tile."""
    match read_line(f"{before} {_STAND_IN}{after}", ()):
        case [Action(tile=tile, tiles=()) as move] if tile is _STAND_IN:
            return move
    return None


def _of_tiles(line: str) -> Statement | None:
    if not (match := _TILES.fullmatch(line)):
        return None
    holder, keyword, text = match.groups()
    tiles = parse_tiles(text)
    if holder:
        return Told(SEAT_NAMES.index(holder), {"hand": text})
    return (
        Dora(tiles)
        if keyword == "dora"
        else Ura(tiles, text)
        if keyword == "ura"
        else Told(None, {"wall": text})
    )


def _of_amounts(line: str) -> Statement | None:
    if not (match := _AMOUNTS.fullmatch(line)):
        return None
    words = match[2].split()
    shares = dict(zip(words[::2], map(int, words[1::2]), strict=True))
    amounts = tuple(shares.get(name, 0) for name in SEAT_NAMES[: SEAT_NAMES.index(max(shares)) + 1])
    if 2 * len(shares) != len(words):
        return None
    if match[1]:
        return Paid("points" if match[1] == "points" else "chips", amounts)
    return Standing(amounts) if len(amounts) == len(shares) else None


def _of_dice(line: str) -> Statement | None:
    if not (match := _DICE.fullmatch(line)):
        return None
    called, *rolls = ((int(pair[0]), int(pair[2])) for pair in (match[2] + match[3]).split())
    return Throw(SEAT_NAMES.index(match[1]), tuple(rolls), called, {"source": match[4]} if match[4] else {})
