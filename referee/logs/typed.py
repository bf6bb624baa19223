"""Our own log format, which a player types from memory: see `docs/typed-logs.md`."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple, cast

from referee.logs.typed_lines import Dora, Setting, Statement, Tsumogiri, Ura
from referee.logs.typed_plain import reader
from referee.table.events import (
    Action,
    Claim,
    Deal,
    Event,
    GameEnd,
    GameLog,
    Gap,
    HandLog,
    Incident,
    Indicator,
    NoWinner,
    Paid,
    Showdown,
    Standing,
    Tiles,
    Told,
)
from referee.text import BadInput, Place

_SHOWN = {"hand", "melds", "extracted", "discards", "declared", "tenpai"}
"""What a player shows once a hand is over."""


class _Moves(NamedTuple):
    """Moves with nothing between them, and the line of each. They are most of a log, and stay together."""

    actions: list[Action]
    numbers: list[int]


Numbered = tuple[int, Statement | _Moves]
_PLAY = (_Moves, Gap, Tsumogiri)


def read_typed(text: str, name: str) -> GameLog:
    """The log in `text`; `name` is what errors call the file."""
    settings: dict[str, Any] = {}
    statements: list[Numbered] = []
    reseated: tuple[str, ...] | None = None
    read, moves = reader(()), None
    for number, line in enumerate(_lines(text), 1):
        try:
            for said in read(line):
                if type(said) is Action:
                    if moves is None:
                        actions, numbers = moves = _Moves([], [])
                        statements.append((number, moves))
                    actions.append(said)
                    numbers.append(number)
                elif not isinstance(said, Setting):
                    moves = None
                    moved = reseated and isinstance(said, Deal) and _between_games(statements)
                    statements.append((number, replace(cast(Deal, said), names=reseated) if moved else said))
                elif said.field == "names" and _between_games(statements) and _same_people(said, settings):
                    read = reader(reseated := cast(tuple[str, ...], said.value))
                elif settings.setdefault(said.field, said.value) != said.value:
                    raise BadInput(
                        "前の行と食い違っています。ルール・日付・対局者は1つの牌譜に1通りです",
                        "this contradicts an earlier line; a log has one rulebook, date and set of players",
                    )
                else:
                    read = reader(reseated or settings.get("names", ()))
        except BadInput as error:
            raise error.at(Place(name, number, error.place.column or 1, line.replace("\t", " "))) from None
    if not statements:
        raise BadInput(
            "対局の記録がありません。「東1局 親A」「A 打 3p」のように1行に1つずつ書いてください",
            "no play is recorded; write one event a line, like 'hand E1 dealer A' or 'A discards 3p'",
            Place(name),
        )
    hands = [_Hand(hand).log() for hand in _split(statements)]
    finished = any(isinstance(event, (Showdown, NoWinner)) for event in reversed(hands[-1].events))
    return GameLog(hands, typed=True, cut_short=not finished, **settings)


def _lines(text: str) -> list[str]:
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _between_games(statements: list[Numbered]) -> bool:
    latest = next((said for _, said in reversed(statements) if not isinstance(said, Paid)), None)
    return isinstance(latest, GameEnd)


def _same_people(said: Setting, settings: dict[str, Any]) -> bool:
    return sorted(cast(tuple[str, ...], said.value)) == sorted(settings.get("names", ()))


def place_of_setting(text: str, name: str, field: str) -> Place:
    """Where a log that has been read gives one of its settings."""
    for number, line in enumerate(_lines(text), 1):
        with suppress(BadInput):
            if any(isinstance(said, Setting) and said.field == field for said in reader(())(line)):
                return Place(name, number, 0, line.replace("\t", " "))
    return Place(name)


def _split(statements: list[Numbered]) -> list[list[Numbered]]:
    """The statements of each hand. Those that set a hand up may come just before its `hand` line."""
    deals = [at for at, (_, statement) in enumerate(statements) if type(statement) is Deal]
    hands = [statements[: deals[0]] if deals else statements]
    for start, end in pairwise([*deals, len(statements)]):
        current, hand = hands[-1], statements[start:end]
        if _only_set_up(current):
            hand[1:1] = hands.pop()
        elif isinstance(current[-1][1], Standing) and not _only_set_up(current[1:]):
            hand.insert(1, current.pop())
        hands.append(hand)
    return hands


def _only_set_up(statements: list[Numbered]) -> bool:
    return all(isinstance(statement, (Standing, Dora, Told)) for _, statement in statements)


def _added(known: Tiles, written: Tiles) -> Tiles:
    """People list either the new indicators or all of them."""
    repeats = len(written) > len(known) and written[: len(known)] == known
    return written[len(known) :] if repeats else written


class _Hand:
    """Puts one hand's statements in the order that a replay needs.

    People write what a ruling turned up after the ruling, so the latest ruling and all that follows it wait
    in `held` until play goes on, and what belongs before it goes straight to `events`.
    """

    def __init__(self, statements: list[Numbered]) -> None:
        self.number, first = statements[0]
        # Statements are shared between equal lines, so the deal that gets filled in is a copy.
        self.deal = replace(first) if isinstance(first, Deal) else Deal()
        self.events: list[tuple[int, Event | _Moves]] = []
        self.held: list[tuple[int, Event]] = []
        self.indicators: Tiles = ()
        self.ura: Tiles = ()
        self.played = self.paid = False
        self.last_move = next((line for line, said in reversed(statements) if isinstance(said, _PLAY)), 0)
        for number, statement in statements:
            self._add(number, statement)

    def log(self) -> HandLog:
        events: list[Event] = [self.deal]
        numbers = [self.number]
        for number, event in self.events + self.held:
            if isinstance(event, _Moves):
                events += event.actions
                numbers += event.numbers
            else:
                events.append(event)
                numbers.append(number)
        return HandLog(events, numbers)

    @property
    def _ruling(self) -> Event | None:
        return self.held[0][1] if self.held else None

    def _add(self, number: int, statement: Statement | _Moves) -> None:
        match statement:
            case _Moves() | Gap():
                self._release()
                self.events.append((number, statement))
            case Paid():
                self.paid = True
                (self.held or self.events).append((number, statement))
            case Told(facts=facts):
                turned_up = "wall" in facts or (number > self.last_move and facts.keys() <= _SHOWN)
                (self.events if turned_up else self.held or self.events).append((number, statement))
            case Tsumogiri(discard):
                self._tsumogiri(number, discard)
            case Deal():
                pass
            case Standing(points) if not (self.played or self.paid):
                self.deal.points = points
            case Dora(tiles):
                self._dora(number, tiles)
            case Ura():
                self._ura(number, statement)
            case Claim():
                self._claim(number, statement)
            case NoWinner():
                self._release()
                self.held.append((number, statement))
            case Incident():
                if not isinstance(self._ruling, Showdown | NoWinner):
                    self._release()
                self.paid = True
                self.held.append((number, statement))
            case _:
                (self.held or self.events).append((number, statement))
        self.played = self.played or isinstance(statement, (*_PLAY, Claim, NoWinner))

    def _release(self) -> None:
        self.events += self.held
        self.held = []

    def _tsumogiri(self, number: int, discard: Action) -> None:
        self._release()
        match self.events[-1:]:
            case [(_, _Moves([*_, Action("draw", discard.by, drawn)]))]:
                discard = replace(discard, tile=discard.tile or drawn)
            case _:
                self.events.append((number, Action("draw", discard.by, discard.tile)))
        self.events.append((number, discard))

    def _dora(self, number: int, tiles: Tiles) -> None:
        turned = _added(self.indicators, tiles)
        self.indicators += turned
        if self.played:
            self.events += [(number, Indicator(tile)) for tile in turned]
        else:
            self.deal.dora = self.indicators

    def _ura(self, number: int, ura: Ura) -> None:
        if isinstance(win := self._ruling, Showdown):
            # A later win of a fever may list only what it turned itself.
            known = win.ura or (self.ura if len(ura.tiles) < len(self.ura) else ())
            self.ura = win.ura = known + _added(known, ura.tiles)
        else:
            self.events.append((number, Told(None, {"ura": ura.text})))

    def _claim(self, number: int, claim: Claim) -> None:
        match self.held:
            case [(_, Showdown(claims) as win)] if _on_one_tile(*claims, claim):
                win.claims += (replace(claim, line=number),)
            case _:
                self._release()
                self.held.append((number, Showdown((claim,))))


def _on_one_tile(*claims: Claim) -> bool:
    """A player's second ron is another win, as in a fever."""
    return not any(claim.tsumo for claim in claims) and len({claim.by for claim in claims}) == len(claims)
