"""Our own log format, which a player types from memory: see `docs/typed-logs.md`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice, pairwise
from typing import Any, NamedTuple, cast

from referee.logs.server_game import MAX_EVENTS, endless
from referee.logs.typed_hand import Hand, Moves, Numbered
from referee.logs.typed_heading import read_heading
from referee.logs.typed_lines import MAX_LINE, reader
from referee.logs.typed_names import found_names, in_seats, mend
from referee.logs.typed_statements import DealPart, Dora, Setting
from referee.phrases import phrase, refusal
from referee.rulings.book import DEFAULT, Rulebook, bundled_ids, load_rulebook
from referee.table.events import (
    Action,
    Deal,
    GameEnd,
    GameLog,
    NoWinner,
    Paid,
    Seat,
    Showdown,
    Standing,
    Told,
)
from referee.text import BadInput, Lang, Place
from referee.words.parser import searches

MAX_LINES = 400_000
MAX_STATEMENTS = 100_000
"""Moves that follow one another count as one."""
MAX_WORDINGS = 1000
MAX_BAD_LINES = 50
_HEADING_LINES = 50
_LINE_BREAK = re.compile(r"\r\n?|\n")

Shelf = Callable[[GameLog], Rulebook]
"""Gives the rulebook for a log of which only the heading has been read."""


class BadLine(NamedTuple):
    error: BadInput
    mend: str | None
    """The line as it was most likely meant."""

    def say(self, lang: Lang) -> str:
        return self.error.say(lang) + (
            f"\n    {phrase('typed.mend', lang, line=self.mend)}" if self.mend else ""
        )


class BadLines(BadInput):
    """Every line of a log that could not be read. Its own message and place are the first one's."""

    def __init__(self, lines: list[BadLine]) -> None:
        super().__init__(*lines[0].error.message, lines[0].error.place)
        self.lines = lines

    def __reduce__(self) -> tuple[Any, ...]:
        return BadLines, (self.lines,)

    def moved(self, file: str, by: int) -> BadLines:
        """The same lines, counted from another start."""
        lines = []
        for error, mended in self.lines:
            place = error.place._replace(file=file, line=error.place.line + by)
            lines.append(BadLine(BadInput(*error.message, place), mended))
        return BadLines(lines)

    def say(self, lang: Lang) -> str:
        return "\n".join(line.say(lang) for line in self.lines)

    def to_json(self, lang: Lang) -> dict[str, object]:
        each = [line.error.to_json(lang) | {"mend": line.mend} for line in self.lines]
        return super().to_json(lang) | {"error": self.say(lang), "errors": each}


def bundled_shelf(heading: GameLog) -> Rulebook:
    """The words of the bundled book that the log names, or else of the default one."""
    return load_rulebook(heading.rules if heading.rules in bundled_ids() else DEFAULT)


def rulebook_for(lines: list[str], name: str, shelf: Shelf) -> tuple[Rulebook, dict[str, Any]]:
    """The words of a log depend on its rulebook, so the lines that name it are read first."""
    settings: dict[str, Any] = {}
    place = Place(name)
    written = (each for each in enumerate(lines, 1) if each[1].lstrip()[:1] not in "#")
    for number, line in islice(written, _HEADING_LINES):
        for said in _settings_in(line[:MAX_LINE]):
            settings.setdefault(said.field, said.value)
            if said.field == "rules" and not place.line:
                place = Place(name, number, 0, line[:MAX_LINE])
    try:
        return shelf(GameLog([], typed=True, **settings)), settings
    except BadInput as error:
        raise error if error.place.file else error.at(place) from None


@lru_cache(maxsize=1 << 12)
def _settings_in(line: str) -> list[Setting]:
    with suppress(BadInput):
        return [each for each in read_heading(line, 0) if isinstance(each, Setting)]
    return []


def read_typed(text: str, name: str, shelf: Shelf = bundled_shelf) -> GameLog:
    """The log in `text`; `name` is what errors call the file."""
    return TypedLog(text, name, shelf).whole()


class TypedLog:
    """A log that is read as far as it can be. `errors` has the lines that were left out."""

    def __init__(self, text: str, name: str, shelf: Shelf, opening: bool = True) -> None:
        """`opening` says that the text starts at the start of a game."""
        self.name, self.lines = name, _LINE_BREAK.split(text, MAX_LINES)
        if len(self.lines) > MAX_LINES:
            raise refusal("typed.too_long", Place(name, MAX_LINES))
        self.book, self.heading = rulebook_for(self.lines, name, shelf)
        self._read(())
        self.guessed = bool(self.errors) and "names" not in self.settings and self._read_with_names()
        """The players were not listed, but found in the lines, and seated by the order of play."""
        crowded = len(self.settings.get("names", ())) > len(self.book.seats)
        if crowded and opening and not (self.errors or "rules" in self.heading):
            listed = (number for number, line in enumerate(self.lines, 1) if _settings_in(line[:MAX_LINE]))
            self._refuse(next(listed, 1), refusal("typed.rules_for_4"))
        hands = [
            Hand(self.book, hand, opening and not at).log(self._refuse)
            for at, hand in enumerate(_split(self.statements) if self.statements else ())
        ]
        for hand in hands:
            if len(hand.events) > MAX_EVENTS:
                raise endless().at(Place(name, (hand.numbers or [])[MAX_EVENTS]))
        finished = any(isinstance(event, Showdown | NoWinner) for hand in hands[-1:] for event in hand.events)
        self.log = GameLog(hands, typed=True, cut_short=not finished, **self.settings)

    def whole(self) -> GameLog:
        if self.errors:
            raise BadLines(self.bad_lines())
        if not self.statements:
            raise refusal("typed.empty", Place(self.name))
        return self.log

    def bad_lines(self) -> list[BadLine]:
        names = self.settings.get("names", ())
        return [
            BadLine(error, mend(self.book, names, self.lines[number - 1], self._last_player(number)))
            for number, error in sorted(self.errors.items())
        ]

    def _last_player(self, number: int) -> int | None:
        last = next((said for line, said in reversed(self.statements) if line < number), None)
        named = last.actions[-1] if isinstance(last, Moves) else getattr(last, "claim", last)
        return getattr(named, "by", None)

    def _read(self, names: tuple[str, ...]) -> None:
        self.settings: dict[str, Any] = {"names": names} if names else {}
        self.statements: list[Numbered] = []
        self.errors: dict[int, BadInput] = {}
        self.dealers: dict[int, Seat] = {}
        """Who 親 is, in each line where it stands for a player."""
        self.reached = len(self.lines)
        statements, settings = self.statements, self.settings
        most_searches = searches() + MAX_WORDINGS
        reseated: tuple[str, ...] | None = None
        read, moves = reader(self.book, names), None
        for number, line in enumerate(self.lines, 1):
            try:
                try:
                    told = read(line)
                except BadInput:
                    if (dealer := _dealer(statements)) is None:
                        raise
                    told, self.dealers[number] = read(line, dealer), dealer
                for said in told:
                    if type(said) is Action:
                        if moves is None:
                            actions, numbers = moves = Moves([], [])
                            statements.append((number, moves))
                        actions.append(said)
                        numbers.append(number)
                    elif not isinstance(said, Setting):
                        moves = None
                        if reseated and isinstance(said, Deal) and _between_games(statements):
                            said = replace(said, names=reseated)
                        statements.append((number, said))
                    elif (
                        said.field == "names" and _between_games(statements) and _same_people(said, settings)
                    ):
                        read = reader(self.book, reseated := cast(tuple[str, ...], said.value))
                    elif settings.setdefault(said.field, said.value) != said.value:
                        raise refusal("typed.contradicts")
                    elif said.field != "names" and said.field not in self.heading:
                        raise refusal("typed.late_heading")
                    else:
                        read = reader(self.book, reseated or settings.get("names", ()))
            except BadInput as error:
                self._refuse(number, error)
                if len(self.errors) >= MAX_BAD_LINES:
                    self.reached = number
                    return
            if not number % 32 and searches() > most_searches:
                raise refusal("typed.too_long", Place(self.name, number))
            if len(statements) > MAX_STATEMENTS or (moves and len(actions) >= MAX_EVENTS):
                raise (endless() if moves else refusal("typed.too_long")).at(Place(self.name, number))

    def _read_with_names(self) -> bool:
        unread = sorted(self.errors)
        names = found_names(self.book, [self.lines[number - 1] for number in unread])
        if not names or any(_players(self.statements)):
            return False
        self._read(names)
        deals = (said.deal if isinstance(said, DealPart) else said for _, said in self.statements)
        first = next((each for each in deals if isinstance(each, Deal) and each.dealer is not None), None)
        if first is None:
            self._refuse(unread[0], refusal("typed.who_deals", name=names[0]))
        else:
            self._read(in_seats(self.book, names, cast(int, first.dealer), self.statements))
        return True

    def _refuse(self, number: int, error: BadInput) -> None:
        if len(self.errors) < MAX_BAD_LINES:
            text = self.lines[number - 1][: 2 * MAX_LINE].replace("\t", " ")
            place = Place(self.name, number, error.place.column or 1, text)
            self.errors.setdefault(number, BadInput(*error.message, place))


def _players(statements: list[Numbered]) -> Iterator[bool]:
    """Whether each names a player. With seat letters in use, nothing says which of them a name is."""
    for _, said in statements:
        named = getattr(said, "claim", getattr(said, "deal", getattr(said, "discard", said)))
        seat = getattr(named, "by", getattr(named, "dealer", None))
        yield isinstance(said, Moves) or (seat is not None and seat >= 0)


def _dealer(statements: list[Numbered]) -> Seat | None:
    for _, said in reversed(statements):
        deal = said.deal if isinstance(said, DealPart) else said
        if isinstance(deal, Deal) and (deal is said or deal.dealer is not None):
            return deal.dealer
    return None


def _between_games(statements: list[Numbered]) -> bool:
    latest = next((said for _, said in reversed(statements) if not isinstance(said, Paid)), None)
    return isinstance(latest, GameEnd)


def _same_people(said: Setting, settings: dict[str, Any]) -> bool:
    return sorted(cast(tuple[str, ...], said.value)) == sorted(settings.get("names", ()))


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
    return all(isinstance(statement, Standing | Dora | Told | DealPart) for _, statement in statements)
