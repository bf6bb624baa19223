"""Gives a typed log back as it was understood, in plain lines that read the same."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from referee.logs.typed import TypedLog
from referee.logs.typed_lines import reader
from referee.logs.typed_statements import DealPart, Dora, Setting, Ura
from referee.phrases import phrase
from referee.table import events as said
from referee.table.events import SCORE_UNIT, SEAT_NAMES, Facts, Seat
from referee.text import Lang
from referee.tiles.notation import parse_tiles, write_tiles

_SETTING_UP = (Setting, said.Deal, DealPart, Dora, Ura, said.Standing)
"""These are given back as their own lines have them, and not as the events that they became part of."""


class Line(NamedTuple):
    """`understood` may be several lines, or none if another line took this one in."""

    number: int
    text: str
    understood: str
    error: str | None = None
    column: int = 0
    mend: str | None = None


def understood(typed: TypedLog, lang: Lang) -> list[Line]:
    """Every line that says anything. Players who were not listed come first, as a line numbered 0."""
    writer = _Writer(typed, lang)
    events: dict[int, list[Any]] = defaultdict(list)
    for hand in typed.log.hands:
        for number, event in zip(hand.numbers or (), hand.events, strict=True):
            for each in event.claims if isinstance(event, said.Showdown) else [event]:
                setting_up = isinstance(each, (*_SETTING_UP, said.Indicator))
                if not setting_up and "ura" not in getattr(each, "facts", ()):
                    events[getattr(each, "line", None) or number].append(each)
    bad = {line.error.place.line: line for line in typed.bad_lines()}
    lines = [Line(0, "", "".join(writer.lines(Setting("names", writer.names))))] if typed.guessed else []
    for number, text in enumerate(typed.lines[: typed.reached], 1):
        if number in bad:
            error, mend = bad[number]
            lines.append(Line(number, text, "", error.message.say(lang), error.place.column, mend))
        elif text.strip():
            read = reader(typed.book, writer.names)
            own = [each for each in read(text, typed.dealers.get(number)) if isinstance(each, _SETTING_UP)]
            own = [
                each
                for each in own
                if not (isinstance(each, DealPart) and each.deal.deposits and events[number])
            ]
            first = [each for each in own if not isinstance(each, Dora | Ura)]
            parts = [*first, *events[number], *(each for each in own if isinstance(each, Dora | Ura))]
            lines.append(Line(number, text, "\n".join(line for each in parts for line in writer.lines(each))))
    return lines


class _Writer:
    def __init__(self, typed: TypedLog, lang: Lang) -> None:
        self.book, self.names, self.options, self.lang = typed.book, typed.log.names, typed.log.options, lang

    def lines(self, each: Any) -> Iterator[str]:
        if line := " ".join(str(word) for word in self._words(each) if word not in (None, "")):
            yield line

    def _word(self, key: str, **slots: object) -> str:
        return phrase(f"written.{key}", self.lang, **slots)

    def _who(self, seat: Seat | None) -> str:
        if seat is None:
            return self._word("nobody")
        return self.names[seat] if seat < len(self.names) else SEAT_NAMES[seat]

    def _terms(self, enum: str, terms: Iterable[str]) -> list[str]:
        known = self.book.catalog.terms[enum]
        return [known[term].text.ja if self.lang == "ja" and term in known else term for term in terms]

    def _tiles(self, tiles: Sequence[Any]) -> str:
        return write_tiles(parse_tiles(tiles) if isinstance(tiles, str) else tiles, self.lang)

    def _from(self, seat: Seat | None) -> str:
        return "" if seat is None else self._word("from", who=self._who(seat))

    def _shares(self, amounts: Iterable[int], form: str, unit: int = 1) -> list[str]:
        shares = [
            f"{self._who(seat)} {each / unit:{form}.10g}"
            for seat, each in enumerate(amounts)
            if each or not form
        ]
        return shares or [f"{self._who(0)} +0"]

    def _facts(self, facts: Facts) -> list[str]:
        """Those that have a word of their own are given by it."""
        words = []
        for key, value in facts.items():
            text = ",".join(value) if isinstance(value, list) else str(value).lower()
            words.append(self._tiles(text) if key == "tile" else f"{key}={text}")
        return words

    def _words(self, each: Any) -> list[Any]:
        match each:
            case Setting("names", tuple(names)):
                self.names = names
                return [self._word("names"), *(f'"{name}"' if " " in name else name for name in names)]
            case Setting("options"):
                return []
            case Setting("rules", str(rules)):
                options = [self._word("options"), *self.options] if self.options else []
                return [self._word("rules", value=f'"{rules}"' if " " in rules else rules), *options]
            case Setting(field, value):
                return [self._word(field, value=value)]
            case said.Deal() | DealPart():
                deal = each.deal if isinstance(each, DealPart) else each
                wind = deal.wind and (
                    self._tiles([deal.wind]) if self.lang == "ja" else "ESWN"[deal.wind.number - 1]
                )
                opening = self._word("round", wind=wind, number=deal.number) if wind else self._word("hand")
                told = {
                    "dealer": deal.dealer is not None and self._who(deal.dealer),
                    "honba": deal.honba,
                    "deposits": deal.deposits,
                }
                parts = [
                    self._word(key, value=value)
                    for key, value in told.items()
                    if value is not None and value is not False
                ]
                return [opening, *parts] if deal is each else parts
            case Dora(tiles) | Ura(tiles):
                return [self._word(type(each).__name__.lower()), self._tiles(tiles)]
            case said.Action(kind, by, tile, tiles, source, declares):
                own = len(tiles) == (2 if kind in ("chi", "pon") else 3)
                called = [self._tiles([tile]), self._word("using")] if own else []
                move = [self._word(kind), *called, self._tiles(tiles or [tile]), self._from(source)]
                return [self._who(by), *move, *self._terms("Declaration", declares)]
            case said.Claim(by, tsumo, tile, source, flags, facts):
                how = [self._who(by), self._word("tsumo" if tsumo else "ron"), tile and self._tiles([tile])]
                return [*how, self._from(source), *self._terms("Flag", flags), *self._facts(facts)]
            case said.Told(by, facts):
                return self._told(by, facts)
            case said.Incident(kind, by, facts):
                mishap = self._terms("Mishap", [kind])
                return [self._who(by), self._word("incident"), *mishap, *self._facts(facts)]
            case said.NoWinner(kind, tenpai):
                seats = [*map(self._who, tenpai or ())] or [self._word("none")]
                ready = [] if tenpai is None else [self._word("tenpai-true"), *seats]
                return [self._word("no-winner"), *self._terms("End", {kind or ""} - {"exhaustive"}), *ready]
            case said.Paid(currency, amounts):
                unit = SCORE_UNIT if currency == "score" else 1
                return [self._word(f"paid-{currency}"), *self._shares(amounts, "+", unit)]
            case said.Standing(points):
                return [self._word("points"), *self._shares(points, "")]
            case said.GameEnd(points, _, facts):
                return [self._word("end"), *self._facts(facts), *(self._shares(points, "") if points else ())]
            case said.Throw(by, rolls, called, facts):
                pairs = ["-".join(map(str, pair)) for pair in (called or (), *rolls)]
                thrown = [self._word("rolls"), *pairs[1:]] if rolls else [self._word("waived")]
                call = [self._word("called"), pairs[0]] if called else []
                return [self._who(by), self._word("dice"), *call, *thrown, *self._facts(facts)]
        return [self._word("gap")]

    def _told(self, by: Seat | None, facts: Facts) -> list[Any]:
        who, (key, value) = "" if by is None else self._who(by), next(iter(facts.items()))
        if len(facts) == 1 and key in (("wall",) if by is None else ("hand", "extracted", "discards")):
            return [who, self._word(f"told-{key}"), self._tiles(value)]
        if isinstance(value, list) and key == "melds":
            melds = (f"{self._word(kind)} {self._tiles(tiles)}" for kind, tiles in map(str.split, value))
            return [who, self._word(key), *melds]
        if isinstance(value, list):
            terms = self._terms("Declaration", value)
            return [who, *terms, self._word(key)] if key == "in_force" else [who, self._word(key), *terms]
        if len(facts) == 1 and key == "tenpai" and value in ("true", "false"):
            return [who, self._word(f"tenpai-{value}")]
        return [who, self._word("table" if by is None else "has"), *self._facts(facts)]
