"""Tiles as people write them: `345r55p`, `東東白`, `赤ぽっち`, `?`."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import groupby

from referee.files import bundled
from referee.text import BadInput, Lang, fold
from referee.tiles.tile import TILES, Tile

MAX_LENGTH = 600
_GROUP = re.compile(r"[0-9][0-9rgyb]*[mpszf]")
_FACE = re.compile(r"([0-9])([rgyb]?)")


@cache
def spellings() -> dict[str, list[str]]:
    """The names of tiles that have them; the first is the one printed in Japanese."""
    return tomllib.loads((bundled("rulebooks") / "tiles.toml").read_text("utf-8"))


@cache
def _words() -> tuple[re.Pattern[str], dict[str, Tile]]:
    words = {fold(word): TILES[name] for name, spelt in spellings().items() for word in spelt}
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.compile(rf"({longest_first})|({_GROUP.pattern})|(\?)|[\s,、・]+|([0-9rgyb]+|.)"), words


@lru_cache(maxsize=1 << 14)
def _group(group: str) -> tuple[Tile, ...]:
    suit = group[-1]
    faces = _FACE.findall(group)
    names = [f"5r{suit}" if digit == "0" and not mark else digit + mark + suit for digit, mark in faces]
    if sum(len(digit + mark) for digit, mark in faces) + 1 != len(group) or ("0" in group and suit in "zf"):
        raise BadInput(f"「{group}」は牌として読めません", f"'{group}' cannot be read as tiles")
    for name in names:
        if name not in TILES:
            raise BadInput(f"「{name}」という牌はありません", f"there is no tile '{name}'")
    return tuple(TILES[name] for name in names)


def parse_tiles(text: str) -> tuple[Tile | None, ...]:
    """The tiles written in `text`, with `None` for each that nobody saw."""
    if len(text) > MAX_LENGTH:
        raise BadInput(f"牌の並びは {MAX_LENGTH} 文字までです", f"tiles run past {MAX_LENGTH} characters")
    tiles: tuple[Tile | None, ...] = ()
    groups = _GROUP.findall(text)
    if "".join(groups) == text:
        for group in groups:
            tiles += _group(group)
        return tiles
    pattern, words = _words()
    for word, group, hidden, stray in pattern.findall(fold(text)):
        if stray:
            raise BadInput(
                f"「{text}」の「{stray}」は牌として読めません（例: 123m456p789s東東）",
                f"'{stray}' in '{text}' is not a tile (write tiles like 123m456p789s11z)",
            )
        tiles += (words[word],) if word else _group(group) if group else (None,) * len(hidden)
    return tiles


def parse_tile(text: str) -> Tile | None:
    """The one tile written in `text`, or `None` for `?`."""
    if text in TILES:
        return TILES[text]
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise BadInput(f"「{text}」: 牌を1枚だけ書いてください", f"'{text}' should be exactly one tile")
    return tiles[0]


def write_tiles(tiles: Iterable[Tile | None], lang: Lang = "en") -> str:
    """Tiles in the order given, in a form that `parse_tiles` reads back."""
    spelt = spellings() if lang == "ja" else {}
    names = ["?" if tile is None else spelt.get(tile.name, [tile.name])[0] for tile in tiles]
    runs = groupby(names, key=lambda name: name[-1] if name in TILES else "")
    return "".join("".join(name.removesuffix(suit) for name in run) + suit for suit, run in runs)


def in_order(tiles: Iterable[Tile]) -> list[Tile]:
    return sorted(tiles, key=lambda tile: (tile.index, tile.name))
