"""An evening: a typed log whose paragraphs are its entries, and the table as they leave it."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import cast

from referee.ledger.progress import followed
from referee.logs.typed import read_typed
from referee.replaying.report import Recorded, Violation
from referee.rulings.book import Rulebook
from referee.rulings.fields import DiceChance
from referee.rulings.outcome import net
from referee.table.events import SEAT_NAMES, Amounts, Currency, Event, GameLog, Paid
from referee.table.state import Table
from referee.text import BadInput, Place, fold

MAX_LINES = 10_000
MAX_NAME = 24
CURRENCIES: tuple[Currency, ...] = ("points", "chips", "score")
FIRST_HAND = "hand E1 dealer A honba 0"

Shelf = Callable[[GameLog], Rulebook]
"""Finds the rulebook that a log asks for."""


@dataclass
class Entry:
    """One thing that the table confirmed, and all that the replay made of it."""

    number: int
    lines: range
    """Counted from 1."""
    hand: int = 0
    events: list[Event] = field(default_factory=list)
    rulings: list[Recorded] = field(default_factory=list)
    objections: list[Violation] = field(default_factory=list)

    def change(self, currency: Currency, seats: int) -> Amounts:
        """By seat: what the log says was paid, and otherwise what was ruled."""
        parts = [each.amounts for each in self.events if isinstance(each, Paid) and each.currency == currency]
        parts += [net(each.payments, currency, seats) for each in self.rulings if currency not in each.paid]
        return tuple(sum(part[seat] for part in parts if seat < len(part)) for seat in range(seats))

    @property
    def unsettled(self) -> list[Currency]:
        """The currencies in which neither a ruling nor the table has said what is owed."""
        return [each for each in CURRENCIES if any(_in_doubt(ruling, each) for ruling in self.rulings)]




def _in_doubt(ruling: Recorded, currency: Currency) -> bool:
    lawful = [outcome for outcome in ruling.outcomes if not outcome.fouls]
    if currency in ruling.paid or not lawful:
        return False
    return any(currency in outcome.open for outcome in lawful) or (
        len(ruling.outcomes) > 1 and len({outcome.totals(currency) for outcome in ruling.outcomes}) > 1
    )


class Evening:
    """Never changed once made. `referee.ledger.editing` makes one from another."""

    def __init__(self, text: str, shelf: Shelf, name: str = "<ledger>") -> None:
        self.name = name
        self.lines = re.split(r"\r\n?|\n", text.rstrip())
        if len(self.lines) > MAX_LINES:
            raise BadInput(f"台帳は {MAX_LINES} 行までです", f"a ledger holds {MAX_LINES} lines", Place(name))
        self.log = read_typed(text, name)
        self.book = shelf(self.log)
        if len(self.log.names) not in (0, seats := len(self.book.seats)):
            raise BadInput(
                f"このルールは {seats} 人ですが、名前が {len(self.log.names)} 人分あります",
                f"these rules seat {seats}, but {len(self.log.names)} players are named",
                Place(name),
            )
        follower = followed(self.log, self.lines, name, self.book)
        self.report, self.table = follower.desk.report, follower.desk.table
        self.between_games = follower.rotation.new_game
        self.ending = follower.desk.ending
        """The ruling that ended the last hand, if it is over."""

    @staticmethod
    def begin(
        book: Rulebook, names: Iterable[str], rules: str | None = None, name: str = "<ledger>"
    ) -> Evening:
        """`rules` is what the log is to call the book. The date pins the edition for later replays."""
        options = sorted(book.options - book.catalog.preset)
        head = [
            " ".join([f"rules {rules or book.id}", *(["with", *options] if options else [])]),
            f"as of {book.as_of or date.today()}",
            players_line(names),
            FIRST_HAND,
        ]
        return Evening("\n".join(head), lambda _: book, name)

    def rewritten(self, lines: Sequence[str]) -> Evening:
        return Evening("\n".join(lines), lambda _: self.book, self.name)

    @property
    def text(self) -> str:
        return "\n".join(self.lines) + "\n"

    def names_in(self, hand: int) -> tuple[str, ...]:
        return self.report.names_in(hand) or tuple(SEAT_NAMES[: len(self.book.seats)])

    @property
    def names(self) -> tuple[str, ...]:
        """By their present seats."""
        return self.names_in(len(self.log.hands))

    @cached_property
    def entries(self) -> list[Entry]:
        numbered = [
            (line, hand, event)
            for hand, log in enumerate(self.log.hands, 1)
            for line, event in zip(log.numbers or (), log.events, strict=True)
        ]
        entries = self._paragraphs(min((line for line, _, _ in numbered[1:]), default=len(self.lines) + 1))
        starts = [entry.lines.start for entry in entries]

        def at(line: int) -> Entry:
            return entries[max(bisect_right(starts, line) - 1, 0)]

        for line, hand, event in numbered[1:]:
            at(line).events.append(event)
            at(line).hand = hand
        for ruling in self.report.settlements if entries else ():
            at(ruling.event).rulings.append(ruling)
        for violation in self.report.violations if entries else ():
            at(violation.event).objections.append(violation)
        return entries

    def _paragraphs(self, first: int) -> list[Entry]:
        spans: list[range] = []
        for line in range(first, len(self.lines) + 1):
            if self.lines[line - 1].strip():
                joined = spans and spans[-1].stop == line
                spans.append(range(spans.pop().start if joined else line, line + 1))
        return [Entry(number, span) for number, span in enumerate(spans, 1)]

    def written(self, entry: Entry) -> list[str]:
        return self.lines[entry.lines.start - 1 : entry.lines.stop - 1]

    @cached_property
    def game_over(self) -> bool | None:
        """Whether the game ends with the hand just played; `None` if that is the table's to say."""
        if self.between_games or self.ending is None:
            return False
        said = {outcome.only("GameOver") for outcome in self.ending.outcomes if not outcome.fouls}
        return bool(over[0]) if len(said) == 1 and (over := said.pop()) else None

    @cached_property
    def coming(self) -> Table:
        """The table that the next entry will find: a fresh one if the hand is over."""
        return self.rewritten([*self.lines, "hand"]).table if self.hand_over else self.table

    @property
    def hand_over(self) -> bool:
        return self.between_games or self.ending is not None

    @cached_property
    def dice_owed(self) -> list[DiceChance]:
        """The chances earned in the last hand and not yet thrown."""
        owed: list[DiceChance] = []
        for ruling in self.report.settlements:
            if ruling.hand == len(self.log.hands) and not self.between_games:
                if ruling.topic == "dice":
                    self._strike(owed, ruling)
                owed += ruling.dice
        return owed

    def _strike(self, owed: list[DiceChance], thrown: Recorded) -> None:
        hand = self.log.hands[-1]
        facts = getattr(hand.events[cast(list[int], hand.numbers).index(thrown.event)], "facts", {})
        source = self.book.terms.find("DiceSource", facts.get("source"))
        own = [chance for chance in owed if chance["by"] == thrown.by]
        for chance in sorted(own, key=lambda chance: chance["source"] != source)[:1]:
            owed.remove(chance)


def players_line(names: Iterable[str]) -> str:
    """A space inside a name becomes `_`, since the log parts names by spaces."""
    joined = ["_".join(name.split()) for name in names]
    for name in joined:
        if not 0 < len(name) <= MAX_NAME or not name.isprintable() or re.search("[#,、;]|^[:。・]", fold(name)):
            raise BadInput(
                f"「{name[:MAX_NAME]}」は名前に使えません（1〜{MAX_NAME}文字。# , ; は不可）",
                f"'{name[:MAX_NAME]}' cannot be a name (1 to {MAX_NAME} characters, with no # , or ;)",
            )
    return " ".join(["players", *joined])
