"""The tiles that a question spells out: a hand or a part of one, and single tiles with a part to play."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from referee.questions.cues import Cue, Phrase, Sentence, Token
from referee.questions.ideas import ANY_NUMBER, ANY_TILE
from referee.questions.pages import Part
from referee.questions.phrasebook import Phrasebook, Question
from referee.questions.spelling import tidy
from referee.table.state import HAND_SIZE
from referee.text import BadInput
from referee.tiles.notation import parse_tiles, write_tiles
from referee.tiles.tile import TILES, Tile

Tiles = tuple[Tile, ...]

_LEAST = 4
"""Fewer tiles than this are a meld or a wait, and no hand."""
_HONOUR = r"[東南西北白發発中](?![家場局抜ぽポ0-9](?![0-9]*[mpsz]))"
_GROUP = rf"(?:[0-9][0-9rgyb]*[mpsz](?![a-z])|{_HONOUR})"
_RUN = re.compile(rf"(?<![0-9a-z]){_GROUP}(?:[ ・]?{_GROUP})*")
_SUITLESS = re.compile(rf"(?<![0-9])(?=[1-9]{{{_LEAST}}})1*2*3*4*5*6*7*8*9*(?![0-9点枚])")
_LONE_HONOUR = re.compile(r"(?<![チー一-龠1])[東南西北白發発中](?=[をでがは]|ロン|ツモ|カン|[引切捨])")
_SOME_SUIT = "p"
_IDLE_HONOURS = ("6z", "7z", "2z", "1z", "3z")


class Holding(NamedTuple):
    tiles: Tiles
    parts: dict[Part, Tile]
    """The single tiles, by the keys of the phrasebook's `parts`."""
    rest: Question
    """What else the question says."""

    def completions(self, tiles: Tiles) -> list[Tiles]:
        """A part of a hand is filled out with idle sets, in each way that could bear on its waits."""
        lacking = HAND_SIZE - len(tiles)
        if lacking <= 0:
            return [tiles] if lacking == 0 else []
        in_play = {tile.kind for tile in (*tiles, *self.parts.values())}
        honours = [TILES[name] for name in _IDLE_HONOURS if TILES[name] not in in_play]
        if len(honours) <= lacking // 3:
            return []
        *_, odd = honours
        ends = [(odd,) * (lacking % 3)]
        if lacking % 3 == 2:
            suits = (suit for suit in "sp" if all(tile.name[-1] != suit for tile in in_play))
            ends += [(TILES[f"2{suit}"], TILES[f"3{suit}"]) for suit in suits][:1]
        sets = tuple(honour for honour in honours[: lacking // 3] for _ in range(3))
        return [(*tiles, *sets, *end) for end in ends]


def holding_in(phrasebook: Phrasebook, text: str) -> Holding | None:
    """None if no hand is spelt out, or if it is not plain what some other tile is there for."""
    text = tidy(text)
    found = _longest_run(text) or _suitless(text)
    if found is None:
        return None
    start, end, tiles = found
    rest = _LONE_HONOUR.sub(lambda match: f" {write_tiles(_read(match[0]))} ", f"{text[:start]} {text[end:]}")
    question = phrasebook.read(rest, forgiving=True)
    singles = _Singles(question.sentence.phrases, tiles)
    parts = {part: tile for part, cues in phrasebook.pages.parts.items() if (tile := singles.take(cues))}
    sentence = Sentence([Phrase(phrase.tokens) for phrase in singles.phrases], phrasebook.pages.ideas)
    return None if ANY_TILE in sentence.ideas else Holding(tiles, parts, question._replace(sentence=sentence))


def _read(written: str) -> Tiles:
    try:
        return tuple(filter(None, parse_tiles(written)))
    except BadInput:
        return ()


def _longest_run(text: str) -> tuple[int, int, Tiles] | None:
    run = max(_RUN.finditer(text), key=lambda match: len(_read(match[0])), default=None)
    if run is None:
        return None
    head, _, last = run[0].rpartition(" ")
    # A tile that stands apart is the one drawn or won on, unless the hand is short of just that one.
    written = head if len(_read(last)) == 1 and len(_read(run[0])) != HAND_SIZE else run[0]
    tiles = _read(written)
    is_hand = len(tiles) >= _LEAST and not written.isalpha()
    return (run.start(), run.start() + len(written), tiles) if is_hand else None


def _suitless(text: str) -> tuple[int, int, Tiles] | None:
    """A shape is often given as bare digits in order, such as 33345666."""
    match = _SUITLESS.search(text)
    return match and (*match.span(), _read(match[0] + _SOME_SUIT))


@dataclass
class _Singles:
    """Each tile is taken out of its phrase once it has been given a part."""

    phrases: list[Phrase]
    hand: Tiles

    def take(self, cues: Iterable[Cue]) -> Tile | None:
        for cue in cues:
            match = cue.find(Sentence(self.phrases, {}))
            for token in match.tokens if match else ():
                if tile := self._tile(token):
                    self.phrases = [Phrase([t for t in each.tokens if t != token]) for each in self.phrases]
                    return tile
        return None

    def _tile(self, token: Token) -> Tile | None:
        """A bare digit is of the hand's suit, if it has only one."""
        suits = {tile.name[-1] for tile in self.hand if tile.suit != "honour"}
        suit = suits.pop() if token.wider == ANY_NUMBER and len(suits) == 1 else ""
        tiles = _read(token.idea + suit) if token.idea[0].isdigit() else ()
        return tiles[0] if len(tiles) == 1 else None
