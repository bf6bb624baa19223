"""What one line of a typed log says, whatever lines are around it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from datetime import date
from decimal import Decimal
from typing import Literal, NamedTuple, TypeVar, cast

from lark import Token, Tree

from referee.logs.typed_syntax import Line, Phrase, like_a_verb, opens_a_line, verbs
from referee.table.events import (
    SEAT_NAMES,
    Action,
    ActionKind,
    Amounts,
    Claim,
    Currency,
    Deal,
    Event,
    Facts,
    GameEnd,
    Gap,
    Incident,
    NoWinner,
    Paid,
    Seat,
    Standing,
    Throw,
    Tiles,
    Told,
)
from referee.text import BadInput, fold
from referee.tiles.notation import parse_tile, parse_tiles
from referee.tiles.tile import TILES, Tile

T = TypeVar("T")

STICK = 1000
SCORE_UNIT = 1000
_WINDS = {
    letter: TILES[f"{n}z"] for n, letters in enumerate(["e東", "s南", "w西", "n北"], 1) for letter in letters
}
_MINUS = "-−‐–—ー△▲"
_UNITS: dict[str, Currency] = {"点": "points", "枚": "chips"}


class Setting(NamedTuple):
    """A field of the `GameLog`."""

    field: Literal["rules", "options", "as_of", "names"]
    value: object


class Dora(NamedTuple):
    tiles: Tiles


class Ura(NamedTuple):
    tiles: Tiles
    text: str


class Tsumogiri(NamedTuple):
    discard: Action


Statement = Event | Claim | Dora | Ura | Tsumogiri
"""An event, or what becomes one once its neighbours are known."""


def read_line(typed: str, names: tuple[str, ...]) -> tuple[Statement | Setting, ...]:
    """What the line says. An error has its column, and the caller adds the rest of its place."""
    line = Line(typed, names)
    tree = line.parse()
    if tree is None:
        return ()
    whole = _Clause(tree, line)
    by = whole.seat()
    return tuple(
        said for part in whole.parts() for said in (_of_table(part) if by is None else _of_player(by, part))
    )


def _of_table(clause: _Clause) -> Iterator[Statement | Setting]:
    match clause.kind:
        case "rules":
            name = clause.line.original(clause.token("RULEBOOK"))
            yield Setting("rules", unicodedata.normalize("NFKC", name).strip('"“”'))
            yield Setting("options", clause.words())
        case "as-of":
            yield Setting("as_of", _date(clause))
        case "players":
            yield Setting("names", _names(clause))
        case "deal":
            yield _deal(clause)
        case "points":
            yield Standing(_points(clause))
        case "dora":
            yield Dora(clause.tiles())
        case "ura":
            yield Ura(clause.tiles(), clause.tile_text())
        case "wall":
            yield Told(None, {"wall": clause.tile_text()})
        case "table":
            yield Told(None, clause.facts())
        case "gap":
            yield Gap()
        case "no-winner":
            ready = clause.part("ready")
            tenpai = tuple(sorted(set(map(clause.line.seat, ready.tokens("SEAT"))))) if ready else None
            yield NoWinner(next(iter(clause.words()), "exhaustive"), tenpai)
        case "paid":
            yield _paid(clause)
        case "end":
            yield GameEnd(_points(clause) if clause.parts("share") else None, facts=clause.facts())


def _of_player(by: Seat, clause: _Clause) -> Iterator[Statement]:
    match clause.kind:
        case "draw":
            yield Action("draw", by, clause.tile())
        case "discard":
            yield Action("discard", by, clause.tile(), declares=clause.words())
        case "tsumogiri":
            yield Tsumogiri(Action("discard", by, clause.tile(), declares=clause.words()))
        case "chi" | "pon" | "kan" | "closed-kan" | "added-kan":
            yield _meld(cast(ActionKind, clause.kind), by, clause)
        case "extract":
            for index, tile in enumerate(clause.tiles()):
                if index:
                    yield Action("draw", by, None)
                yield Action("extract", by, tile)
        case "ron" | "tsumo":
            tsumo = clause.kind == "tsumo"
            yield Claim(by, tsumo, clause.tile(), clause.seat_of("source"), clause.words(), clause.facts())
        case "incident" | "mishap":
            yield _incident(by, clause)
        case "dice":
            called = clause.part("called")
            rolls = tuple(map(_digits, clause.tokens("PAIR")))
            yield Throw(by, rolls, _digits(called.token("PAIR")) if called else None, clause.facts())
        case _:
            yield Told(by, _state(clause))


def _state(clause: _Clause) -> Facts:
    match clause.kind:
        case "hand" | "extracted" | "discards":
            return {clause.kind: clause.tile_text()}
        case "melds":
            return {"melds": [f"{meld.kind} {meld.tile_text()}" for meld in clause.parts()]}
        case "declared" | "declares":
            return {clause.kind: list(clause.words())}
        case "aside":
            _refuse_slip(clause)
            return {"declares": list(clause.words())}
        case "tenpai" | "noten":
            return {"tenpai": "true" if clause.kind == "tenpai" else "false"}
        case _:
            return clause.facts()


def _incident(by: Seat, clause: _Clause) -> Incident:
    if clause.kind == "mishap":
        _refuse_slip(clause)
    facts = clause.facts()
    if tiles := clause.tokens("TILES"):
        if "tile" in facts:
            raise clause.repeated(tiles[0], "tile")
        facts["tile"] = clause.tile_text()
    return Incident(clause.words()[0], by, facts)


def _refuse_slip(clause: _Clause) -> None:
    """Stop a wrong verb from passing as a word of the rulebook."""
    word = clause.token("WORD")
    if like_a_verb(word) or (word.isascii() and word.isalpha() and clause.tokens("TILES")):
        raise clause.error(
            word,
            f"「{word}」という動作はありません（例: B 打 3p リーチ、B 反則 種類）",
            f"'{word}' is not a move (write 'B discards 3p riichi', or 'B incident KIND')",
        ).suggesting(word, verbs())


def _meld(kind: ActionKind, by: Seat, clause: _Clause) -> Action:
    size = 3 if kind in ("chi", "pon") else 4
    source = clause.seat_of("source")
    if own := clause.part("own"):
        return Action(kind, by, clause.tile(), own.seen_tiles(size - 1), source)
    if len(clause.tiles()) <= 1:
        return Action(kind, by, clause.tile(), source=source)
    if kind == "added-kan":
        return Action(kind, by, clause.seen_tiles(size)[-1])
    if kind == "closed-kan":
        tiles = clause.seen_tiles(size)
        return Action(kind, by, tiles[0], tiles)
    return Action(kind, by, None, clause.seen_tiles(size - 1, size), source)


def _deal(clause: _Clause) -> Deal:
    deal = Deal(dealer=clause.seat_of("dealer"))
    for name in clause.tokens("ROUND"):
        deal.wind, deal.number = _WINDS[name[0]], _digits(name)[0]
    if honba := clause.part("honba"):
        deal.honba = int("".join(map(str, _digits(honba.token("COUNT")))))
    if deposits := clause.part("deposits"):
        sticks = deposits.part("sticks")
        deal.deposits = sticks.amount("points") * STICK if sticks else deposits.amount("points")
    return deal


def _digits(text: str) -> tuple[int, ...]:
    return tuple(int(unicodedata.numeric(char)) for char in text if char.isnumeric())


def _date(clause: _Clause) -> date:
    text = clause.token("DATE")
    try:
        return date(*map(int, re.findall(r"[0-9]+", text)))
    except ValueError:
        raise clause.error(text, f"「{text}」という日付はありません", f"there is no date '{text}'") from None


def _names(clause: _Clause) -> tuple[str, ...]:
    tokens = clause.tokens("NAME")
    letters = list(fold(SEAT_NAMES))
    for seat, name in enumerate(tokens):
        if seat == len(letters):
            raise clause.error(name, "対局者は4人までです", "a table has at most four players")
        if name in [*tokens[:seat], *letters[:seat], *letters[seat + 1 :]] or opens_a_line(name):
            raise clause.error(
                name,
                f"「{name}」は他の対局者や牌譜の用語と紛らわしいので、別の名前にしてください",
                f"'{name}' already means another player or a word of the log; use another name",
            )
    return tuple(map(clause.line.original, tokens))


def _paid(clause: _Clause) -> Paid:
    first = clause.parts()[0]
    currency = (first.unit() or "points") if first.kind == "share" else cast(Currency, first.kind)
    shares = _shares(clause, currency)
    return Paid(currency, tuple(shares.get(seat, 0) for seat in range(max(shares) + 1)))


def _points(clause: _Clause) -> Amounts:
    shares = _shares(clause, "points")
    for seat, letter in enumerate(SEAT_NAMES[: max(shares)]):
        if seat not in shares:
            first = clause.parts("share")[0].token("SEAT")
            raise clause.error(first, f"{letter} の点数がありません", f"the points of {letter} are missing")
    return tuple(shares[seat] for seat in sorted(shares))


def _shares(clause: _Clause, currency: Currency) -> dict[Seat, int]:
    shares: dict[Seat, int] = {}
    for share in clause.parts("share"):
        player = share.token("SEAT")
        seat = clause.line.seat(player)
        if seat in shares:
            raise clause.repeated(player, SEAT_NAMES[seat])
        shares[seat] = share.amount(currency)
    return shares


class _Clause:
    """A rule of the grammar as it matched, with readers for the values directly in it."""

    def __init__(self, phrase: Phrase, line: Line) -> None:
        self.kind = phrase.data.replace("_", "-")
        self.phrase = phrase
        self.line = line

    def parts(self, kind: str | None = None) -> list[_Clause]:
        parts = (_Clause(child, self.line) for child in self.phrase.children if isinstance(child, Tree))
        return [part for part in parts if kind in (None, part.kind)]

    def part(self, kind: str) -> _Clause | None:
        parts = self.parts(kind)
        if len(parts) > 1:
            token = next(parts[1].phrase.scan_values(lambda _: True))
            raise self.error(token, "同じ項目が2回書かれています", "this part of the line is given twice")
        return parts[0] if parts else None

    def tokens(self, *terminals: str) -> list[Token]:
        return [each for each in self.phrase.children if isinstance(each, Token) and each.type in terminals]

    def token(self, terminal: str) -> Token:
        return self.tokens(terminal)[0]

    def words(self) -> tuple[str, ...]:
        return tuple(map(str, self.tokens("WORD", "WORTH")))

    def seat(self) -> Seat | None:
        return next(map(self.line.seat, self.tokens("SEAT")), None)

    def seat_of(self, kind: str) -> Seat | None:
        part = self.part(kind)
        return part.seat() if part else None

    def facts(self) -> dict[str, str]:
        facts: dict[str, str] = {}
        for fact in self.parts("fact"):
            key = fact.token("KEY").removesuffix("=").rstrip()
            if key in facts:
                raise self.repeated(fact.token("KEY"), key)
            facts[key] = str(fact.token("VALUE"))
        return facts

    def tiles(self) -> Tiles:
        return tuple(tile for token in self.tokens("TILES") for tile in self._read(parse_tiles, token, token))

    def tile(self) -> Tile | None:
        tokens = self.tokens("TILES")
        return self._read(parse_tile, self.tile_text(), tokens[0]) if tokens else None

    def tile_text(self) -> str:
        """The tiles as typed, once they are known to be readable."""
        return "".join(self.tokens("TILES")) if self.tiles() else ""

    def seen_tiles(self, *counts: int) -> tuple[Tile, ...]:
        tiles = self.tiles()
        seen = tuple(tile for tile in tiles if tile)
        if seen != tiles or len(seen) not in counts:
            raise self.error(
                self.token("TILES"),
                f"ここには「?」を使わずに牌を{'枚か'.join(map(str, counts))}枚書いてください",
                f"expected {' or '.join(map(str, counts))} tiles here, none of them '?'",
            )
        return seen

    def unit(self) -> Currency | None:
        return _UNITS.get(self.token("AMOUNT")[-1])

    def amount(self, currency: Currency) -> int:
        text = self.token("AMOUNT")
        if currency != "score" and self.unit() not in (None, currency):
            raise self.error(text, f"「{text}」の単位が合いません", f"'{text}' is not in {currency}")
        if currency != "score" and "." in text:
            raise self.error(text, f"「{text}」は整数で書いてください", f"'{text}' should be a whole number")
        size = Decimal(re.sub(r"[^0-9.]", "", text)) * (SCORE_UNIT if currency == "score" else 1)
        return int(-size if text[0] in _MINUS else size)

    def error(self, token: Token, ja: str, en: str) -> BadInput:
        return BadInput(ja, en, self.line.place(token))

    def repeated(self, token: Token, name: str) -> BadInput:
        return self.error(token, f"「{name}」が2回書かれています", f"'{name}' is given twice")

    def _read(self, parse: Callable[[str], T], text: str, token: Token) -> T:
        try:
            return parse(str(text))
        except BadInput as error:
            raise error.at(self.line.place(token)) from None
