"""Cuts one line of a typed log into the phrases of `grammar/log.lark`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import TypeVar

from referee.phrases import has_phrase, in_both, refusal
from referee.rulings.book import Rulebook
from referee.rulings.line_words import MELDS
from referee.table.events import SCORE_UNIT, Currency, Seat, Tiles
from referee.text import BadInput, Place, Text
from referee.tiles.notation import parse_tile, parse_tiles
from referee.tiles.tile import TILES, Tile
from referee.words.parser import Node, Parse, parse
from referee.words.tokens import Token

T = TypeVar("T")

_LEAST_POINTS = 100
_MOST_EXPECTED = 4
_OUTRANKED = {
    "FILLER": {"SEAT"},
    "YAKU": {"DECLARATION", "DORA", "URA"},
    "FLAG": {"DECLARATION", "MOVEKIND"},
    "QUALITY": {"REMARK", "YAKU"},
    "COUNTED": {"MOVEKIND"},
    "MISHAP": {"LAYS_DOWN"},
}
"""Senses that a word does not have in a log, if it has one of these others."""


def readings(book: Rulebook, tokens: list[Token]) -> list[Phrase]:
    marked = [
        Token(text, start, end, _marked(book, text, *senses.items())) for text, start, end, senses in tokens
    ]
    result = parse("log", marked)
    if not result.readings:
        raise _unread(marked, result)
    return [Phrase(tree, marked) for tree in result.readings]


@lru_cache(maxsize=1 << 12)
def _marked(book: Rulebook, text: str, *senses: tuple[str, str]) -> dict[str, str]:
    return dict(_senses(book, text, dict(senses)))


def _senses(book: Rulebook, text: str, senses: dict[str, str]) -> Iterator[tuple[str, str]]:
    for kind, value in senses.items():
        if kind == "DETAIL" and "MISHAP" in senses:
            yield "IMPLIED", value
        elif kind not in _OUTRANKED or _OUTRANKED[kind].isdisjoint(senses):
            yield kind, value
        if kind in ("NUMBER", "SIGNED"):
            large = abs(float(value)) >= _LEAST_POINTS
            unit = senses.get("UNIT", "points" if large else "")
            yield from (("AMOUNT", value), (f"IN_{unit.upper()}", value))
        elif kind == "MOVEKIND" and value in (*MELDS, "ron", "tsumo"):
            yield "CALL", value.rpartition("-")[2]
            yield from [("MELD", value)] * (value in MELDS) + [("KAN", value)] * value.endswith("kan")
        elif kind == "UNKNOWN" and text.isascii():
            yield "IDENTIFIER", text
        elif kind == "END" and value not in ("won", "chombo", "exhaustive"):
            yield "ABORT", value
        elif kind == "TILE" and value in TILES and TILES[value].bit & book.extractable:
            yield "SPARE", value


def _unread(tokens: list[Token], result: Parse) -> BadInput:
    for token in tokens:
        if "NO_TILE" in token.senses:
            _placed(parse_tiles, token.senses["NO_TILE"], token)
        if "UNKNOWN" in token.senses:
            return refusal("typed.unknown", token.place, word=token.text)
    if "SEAT" not in tokens[0].senses and parse("log", [Token("", 0, 0, {"SEAT": "0"}), *tokens]).readings:
        return refusal("typed.who", Place(column=1))
    names = [
        in_both(f"expected.{kind}") for kind in sorted(result.expected) if has_phrase(f"expected.{kind}")
    ]
    likely = list(dict.fromkeys(names))[:_MOST_EXPECTED] or [in_both("expected.end")]
    expected = Text("、".join(each.ja for each in likely), " or ".join(each.en for each in likely))
    if result.reached >= len(tokens):
        return refusal("typed.stops", Place(column=tokens[-1].end + 1), expected=expected)
    token = tokens[result.reached]
    return refusal("typed.misplaced", token.place, word=token.text, expected=expected)


def _placed(read: Callable[[str], T], text: str, token: Token) -> T:
    try:
        return read(text)
    except BadInput as error:
        raise error.at(token.place) from None


class Phrase:
    """A rule of the grammar as it matched, with readers for the values directly in it."""

    def __init__(self, node: Node, line: list[Token]) -> None:
        self.kind, self._children, self._line = node.name.replace("_", "-"), node.children, line

    def parts(self, *kinds: str) -> list[Phrase]:
        parts = [Phrase(child, self._line) for child in self._children if child.position < 0]
        return [part for part in parts if part.kind in kinds] if kinds else parts

    def part(self, kind: str) -> Phrase | None:
        parts = self.parts(kind)
        if len(parts) > 1:
            raise parts[1].refused("twice")
        return parts[0] if parts else None

    def tokens(self, *kinds: str) -> list[Token]:
        return [self._line[child.position] for child in self._children if child.name in kinds]

    def values(self, *kinds: str) -> list[str]:
        return [self._line[each.position].senses[each.name] for each in self._children if each.name in kinds]

    def words(self) -> list[Token]:
        """Every token that the grammar keeps, at any depth."""
        return [
            token
            for child in self._children
            for token in (
                [self._line[child.position]] if child.position >= 0 else Phrase(child, self._line).words()
            )
        ]

    def seat(self) -> Seat | None:
        return next(map(int, self.values("SEAT")), None)

    def seat_of(self, kind: str) -> Seat | None:
        part = self.part(kind)
        return part.seat() if part else None

    def facts(self) -> dict[str, str]:
        facts: dict[str, str] = {}
        for token in self.tokens("FACT"):
            key, _, value = token.senses["FACT"].partition("=")
            if key in facts:
                raise refusal("typed.twice", token.place, word=key)
            facts[key] = value
        return facts

    def tile_text(self) -> str:
        return "".join(self.values("TILES", "TILE", "SPARE"))

    def tiles(self) -> Tiles:
        return parse_tiles(self.tile_text())

    def tile(self, but: Sequence[Token] = ()) -> Tile | None:
        kinds = "TILES", "TILE", "SPARE"
        written = zip(self.tokens(*kinds), self.values(*kinds), strict=True)
        kept = [(token, text) for token, text in written if token not in but]
        return _placed(parse_tile, "".join(text for _, text in kept), kept[0][0]) if kept else None

    def seen_tiles(self, *counts: int) -> tuple[Tile, ...]:
        seen = tuple(tile for tile in self.tiles() if tile)
        if seen != self.tiles() or len(seen) not in counts:
            many = Text("枚か".join(map(str, counts)), " or ".join(map(str, counts)))
            raise refusal("typed.tile_count", self.tokens("TILES")[0].place, many=many)
        return seen

    def refused(self, key: str, /, **slots: object) -> BadInput:
        token = next(iter(self.words()), self._line[0])
        return refusal(f"typed.{key}", token.place, **{"word": token.text} | slots)


def amount(token: Token, currency: Currency) -> int:
    figure = token.senses["AMOUNT"]
    if currency == "score":
        return int(Decimal(figure) * SCORE_UNIT)
    if token.senses.get("UNIT", currency) != currency:
        raise refusal("typed.unit", token.place, word=token.text, currency=currency)
    if "." in figure:
        raise refusal("typed.fraction", token.place, word=token.text)
    return int(figure)
