"""Tiles as people write them: `345r55p`, `東東白`, `赤ぽっち`, `?`."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from itertools import groupby

from referee.files import bundled
from referee.memo import Memo
from referee.text import BadInput, Lang, fold
from referee.tiles.tile import SUITS, TILES, Tile

MAX_LENGTH = 600
_GROUP = re.compile(r"[0-9][0-9rgyb]*[mpszf]")
_FACE = re.compile(r"[0-9][rgyb]?|.")
_SUIT_NAMES = {
    "m": "萬|万|マンズ?|ワンズ?|まん|man|m",
    "p": "筒|ピンズ?|ぴん|pin|p",
    "s": "索|ソ[ーウ]ズ?|そ[ーう]|sou|s",
    "z": "z",
    "f": "f",
}
_KANJI = str.maketrans("一二三四五六七八九", "123456789")
_SPOKEN = ("イー", "リャン", "サン", "スー", "ウー", "ロー", "チー", "パー", "キュー")
_COLOURS = {"赤": "r", "金": "g"}
SUITED = (
    rf"((?:[赤金]の?[5五]|[0-9][rgyb]?|[一二三四五六七八九]){{1,20}}|[赤金]の?ウー|{'|'.join(_SPOKEN)})"
    rf"({'|'.join(_SUIT_NAMES.values())})(?:(?<=[萬万筒索])子(?!の?(?:ロン|ツモ)))?(?![a-z])"
)
"""Tiles of one suit in folded text: `345r6p`, `二三四筒`, `赤5ピン`, `パーソー`."""
_FACES = {suit: {name[:-1]: tile for name, tile in TILES.items() if name[-1] == suit} for suit in SUITS}
for _suit in "mps":
    _FACES[_suit]["0"] = _FACES[_suit]["5r"]


@cache
def spellings() -> dict[str, list[str]]:
    """The names of tiles that have them; the first is the one printed in Japanese."""
    return tomllib.loads((bundled("rulebooks") / "tiles.toml").read_text("utf-8"))


def in_notation(faces: str, suit: str) -> str:
    """The two groups of `SUITED`, in digits and letters."""
    if faces.isascii() and suit in _SUIT_NAMES:
        return faces + suit
    faces = re.sub("|".join(_SPOKEN), lambda said: str(_SPOKEN.index(said[0]) + 1), faces).translate(_KANJI)
    faces = re.sub("([赤金])の?5", lambda five: "5" + _COLOURS[five[1]], faces)
    return faces + next(letter for letter, names in _SUIT_NAMES.items() if re.fullmatch(names, suit))


@cache
def _words() -> tuple[re.Pattern[str], dict[str, Tile]]:
    words = {fold(word): TILES[name] for name, spelt in spellings().items() for word in spelt}
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.compile(rf"({longest_first})|{SUITED}|({_GROUP.pattern})|(\?)|[\s,、・]+|([0-9rgyb]+|.)"), words


def _plainly(text: str) -> tuple[Tile, ...] | None:
    """The tiles of plain notation, such as `345r5p11z`, or `None` if that is not what is written."""
    tiles: tuple[Tile, ...] = ()
    try:
        # This cuts the suits apart more quickly than any pattern.
        for group in text.replace("m", "m ").replace("p", "p ").replace("s", "s ").replace("z", "z ").split():
            tiles += _group[group]
    except KeyError:
        return None
    return tiles


@Memo
def _group(group: str) -> tuple[Tile, ...]:
    faces, suit = group[:-1], _FACES[group[-1]]
    return tuple([suit[face] for face in (faces if faces.isdigit() else _FACE.findall(faces) or [""])])


def _bad_group(group: str) -> BadInput:
    suit, faces = group[-1], _FACE.findall(group[:-1])
    if not all(face[0].isdigit() for face in faces) or ("0" in group and suit in "zf"):
        return BadInput(f"「{group}」は牌として読めません", f"'{group}' cannot be read as tiles")
    name = next(face + suit for face in faces if face not in _FACES[suit])
    return BadInput(f"「{name}」という牌はありません", f"there is no tile '{name}'")


def parse_tiles(text: str) -> tuple[Tile | None, ...]:
    """The tiles written in `text`, with `None` for each that nobody saw."""
    if len(text) > MAX_LENGTH:
        raise BadInput(f"牌の並びは {MAX_LENGTH} 文字までです", f"tiles run past {MAX_LENGTH} characters")
    if text in TILES or text == "?":
        return (TILES.get(text),)
    tiles = _plainly(text)
    return _parse_freely(text) if tiles is None else tiles


def _parse_freely(text: str) -> tuple[Tile | None, ...]:
    tiles: tuple[Tile | None, ...] = ()
    pattern, words = _words()
    for word, faces, suit, group, hidden, stray in pattern.findall(fold(text)):
        group = in_notation(faces, suit) if suit else group
        if stray:
            raise BadInput(
                f"「{text}」の「{stray}」は牌として読めません（例: 123m456p789s東東）",
                f"'{stray}' in '{text}' is not a tile (write tiles like 123m456p789s11z)",
            )
        if not group:
            tiles += (words[word],) if word else (None,) * len(hidden)
        elif more := _plainly(group):
            tiles += more
        else:
            raise _bad_group(group)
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
