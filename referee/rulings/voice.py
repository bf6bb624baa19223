"""How the referee words things: its own phrases, a rulebook's terms, and values of any type."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from referee.language.catalog import Type
from referee.language.types import item_of
from referee.phrases import has_phrase, phrase
from referee.rulings.book import Rulebook
from referee.rulings.ruling import Names as Names
from referee.table.events import SCORE_UNIT, SEAT_NAMES, Action, Seat
from referee.table.state import Mishap
from referee.table.wins import WinClaim
from referee.text import Lang, Text
from referee.tiles.notation import in_order, parse_tiles
from referee.tiles.tile import Tile, members

_NOTATION = re.compile(r"(?<![0-9A-Za-z])(?:(?:[1-9][rg]?)+[mps]|(?:[1-7][rgyb]?)+z|[1-4]+f)+(?![A-Za-z])")


class Voice:
    """Speaks of one rulebook in one language. Calling it gives a phrase."""

    def __init__(
        self, book: Rulebook, lang: Lang, names: Names = (), labels: Mapping[str, str] | None = None
    ) -> None:
        self.book, self.catalog, self.lang = book, book.catalog, lang
        self.labels = labels or {}
        """The words for facts that the caller split on itself, which the rulebook does not know."""
        self.names = dict(names if isinstance(names, Mapping) else zip(SEAT_NAMES, names, strict=False))

    def __call__(self, key: str, /, **slots: object) -> str:
        return phrase(key, self.lang, **slots)

    def join(self, parts: Iterable[str], by: str = "comma") -> str:
        return self(f"join.{by}").join(filter(None, parts))

    def all_of(self, parts: Iterable[str]) -> str:
        *most, last = list(parts) or [self("value.none")]
        return self.join([self.join(most, "and"), last], "last")

    def aside(self, text: str, aside: str) -> str:
        return self("join.aside", text=text, aside=aside) if aside else text

    def labelled(self, label: str, text: str) -> str:
        return self("join.label", label=label, text=text) if label and text else label or text

    def sentence(self, text: str) -> str:
        """With a capital, unless it starts with a name, whose spelling is its owner's."""
        named = text.startswith(tuple(filter(None, self.names.values())))
        return text if named else text[:1].upper() + text[1:]

    def seat(self, seat: Seat | str | None) -> str:
        if seat is None:
            return self("value.table")
        letter = seat if isinstance(seat, str) else SEAT_NAMES[seat]
        return self.names.get(letter) or letter

    def term(self, enum: Type, term: str) -> str:
        known = (self.catalog.terms.get(name, {}).get(term) for name in enum.split("|"))
        return next((self.said(wording.text) for wording in known if wording), term)

    def wording(self, item: str) -> str:
        """What the rulebook says of one of its items, or else the item's name."""
        wording = self.catalog.items[item].wording
        return self.said(wording.text) if wording else item.replace("_", " ")

    def said(self, text: Text) -> str:
        """A rulebook's words, with any tile that they give in notation spelt out."""
        return _NOTATION.sub(lambda code: self.tiles(parse_tiles(code[0])), text.say(self.lang))

    def amount(self, currency: str, amount: int, signed: bool = False) -> str:
        """`amount` is as clauses count it, so a score is in points."""
        sign = "+" if signed else ""
        figure = f"{amount:{sign},}" if currency != "score" else f"{amount / SCORE_UNIT:{sign},.10g}"
        return self(f"value.{currency}", n=figure)

    def tiles(self, tiles: Iterable[Tile | None]) -> str:
        """As players say them. Plain tiles of a suit that come together share its name."""
        said = []
        for suit, run in groupby(tiles, lambda tile: tile and tile.name[1:] in ("m", "p", "s") and tile.suit):
            if suit:
                said.append(self(f"tile.{suit}", n="".join(str(tile and tile.number) for tile in run)))
            else:
                said += map(self._tile, run)
        return self.join(said, "tiles") or self("value.none")

    def _tile(self, tile: Tile | None) -> str:
        if tile is None:
            return "?"
        if has_phrase(f"tile.{tile.name}"):
            return self(f"tile.{tile.name}")
        return self(f"tile.{tile.mark}", tile=self.tiles([tile.kind]))

    def round(self, wind: Tile, number: int) -> str:
        return self("value.round", wind=self(f"value.wind{wind.number}"), number=number)

    def value(self, type_: Type, value: Any) -> str:
        """A value of any of the rulebook's types, in words."""
        if value is None:
            return self("value.unknown")
        if type_ in ("Tile", "[Tile]", "Kinds"):
            return self.tiles([value] if type_ == "Tile" else members(value) if type_ == "Kinds" else value)
        if item := item_of(type_):
            return self.join(self.value(item, each) for each in value) or self("value.none")
        if type_ in self.catalog.records:
            return self._record(type_, value)
        match type_:
            case "Bool":
                return self("value.yes" if value else "value.no")
            case "Round":
                return self.round(*value)
            case "Seat":
                return self.seat(value)
            case "Meld":
                return self(
                    "value.meld",
                    kind=self.term("MoveKind", value.kind),
                    tiles=self.tiles(in_order(value.tiles)),
                )
            case "Move":
                return self._move(value)
            case "Claim" | "Win":
                return self._claim(value if isinstance(value, WinClaim) else value.claim)
            case "Incident":
                return self._mishap(value)
            case "Throw":
                return self("value.throw", who=self.seat(value.by))
            case "Finish":
                return self("value.finish")
        return self.term(type_, value) if isinstance(value, str) else str(value)

    def deed(self, by: Seat, what: str, tile: Tile | None = None) -> str:
        if tile is None:
            return self("value.deed", who=self.seat(by), what=what)
        return self("value.deed_with", who=self.seat(by), what=what, tiles=self.tiles([tile]))

    def _move(self, move: Action) -> str:
        declared = self.join((self.term("Declaration", each) for each in move.declares), "and")
        kind = self("value.draw") if move.kind == "draw" else self.term("MoveKind", move.kind)
        return self.deed(move.by, declared or kind, move.tile)

    def _mishap(self, mishap: Mishap) -> str:
        if mishap.by is None:
            return self(
                "value.accident",
                what=self.term("Mishap", mishap.kind) if mishap.kind != "other" else self("value.event"),
            )
        what = self("value.other") if mishap.kind == "other" else self.term("Mishap", mishap.kind)
        said, tile = {"who": self.seat(mishap.by), "what": what}, mishap.facts.get("tile")
        return (
            self("value.mishap_with", **said, tiles=self.tiles([tile]))
            if tile
            else self("value.mishap", **said)
        )

    def _claim(self, claim: WinClaim) -> str:
        return self.deed(claim.by, self.term("MoveKind", "tsumo" if claim.tsumo else "ron"), claim.tile)

    def _record(self, record: Type, values: tuple[Any, ...]) -> str:
        if record == "Han":
            return f"{self.term('Yaku', values[0])} {values[1]}"
        fields = zip(self.catalog.records[record], values, strict=True)
        return "{" + ", ".join(f"{name}: {self.value(type_, value)}" for (name, type_), value in fields) + "}"
