"""An evening: a typed log whose paragraphs are its entries, and the table as they leave it."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import pairwise, takewhile
from typing import Literal, cast

from referee.engine.trace import Gap
from referee.ledger.loose_ends import loose_ends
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

Stage = Literal["playing", "may-end", "game-over", "between-games"]
"""With `may-end`, whether the game goes on is the table's to say."""
Shelf = Callable[[GameLog], Rulebook]
"""Finds the rulebook that a log asks for."""


@dataclass
class Entry:
    """One thing that the table confirmed, and all that the replay made of it."""

    number: int
    lines: range
    """Counted from 1."""
    hand: int = 1
    events: list[Event] = field(default_factory=list)
    rulings: list[Recorded] = field(default_factory=list)
    objections: list[Violation] = field(default_factory=list)

    def change(self, currency: Currency, seats: int, paid: bool = True) -> Amounts:
        """By seat, what was ruled. With `paid`, what the log says was paid takes its place."""
        events = self.events if paid else ()
        parts = [each.amounts for each in events if isinstance(each, Paid) and each.currency == currency]
        rulings = (each for each in self.rulings if not (paid and currency in each.paid))
        parts += [net(each.payments, currency, seats) for each in rulings]
        return tuple(sum(part[seat] for part in parts if seat < len(part)) for seat in range(seats))

    @property
    def unlawful(self) -> Recorded | None:
        """The ruling that barred a move or a win, as against one that a payment only departs from."""
        refused = (each.ruling for each in self.objections if each.ruling.legal is False)
        return next((ruling for ruling in refused if isinstance(ruling, Recorded)), None)

    @property
    def ruling(self) -> Recorded | None:
        """The one that the entry is about, as against those on the moves that lead up to it."""
        matters = [ruling for ruling in self.rulings if ruling.topic != "action"]
        return self.unlawful or next(reversed(matters), None)

    @property
    def unsettled(self) -> list[Currency]:
        """The currencies in which neither a ruling nor the table has said what is owed."""
        return [each for each in CURRENCIES if any(_in_doubt(ruling, each) for ruling in self.rulings)]

    @cached_property
    def loose_ends(self) -> list[Gap]:
        return loose_ends(self.ruling) if self.ruling and not self.unlawful else []


def _in_doubt(ruling: Recorded, currency: Currency) -> bool:
    lawful = [outcome for outcome in ruling.outcomes if not outcome.fouls]
    # What a discard might earn from a river that nobody recorded is part of the play between entries.
    if currency in ruling.paid or not lawful or (lawful[0].asked or ("",))[0] == "Discard":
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
        *earlier, replayer = followed(self.log, self.lines, name, self.book)
        self.tables = [each.state.table for each in (*earlier, replayer)]
        """As each hand leaves it."""
        self.report, self.table = replayer.state.report, replayer.state.table
        self.between_games = replayer.rotation.new_game
        self.ending = replayer.state.ending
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
        for earlier, entry in pairwise([Entry(0, range(0)), *entries]):
            entry.hand = max(entry.hand, earlier.hand)
        for ruling in self.report.settlements if entries else ():
            at(ruling.event).rulings.append(ruling)
        for violation in self.report.violations if entries else ():
            at(violation.event).objections.append(violation)
        return entries

    def _paragraphs(self, first: int) -> list[Entry]:
        """In a log typed with no blank lines, each hand is an entry."""
        used = {line for hand in self.log.hands for line in hand.numbers or ()}
        deals = {min(hand.numbers or ()) for hand in self.log.hands}
        spans: list[range] = []
        for line in range(first, len(self.lines) + 1):
            if self.lines[line - 1].strip():
                joined = (
                    spans and spans[-1].stop == line and (line not in deals or used.isdisjoint(spans[-1]))
                )
                spans.append(range(spans.pop().start if joined else line, line + 1))
        return [Entry(number, span) for number, span in enumerate(spans, 1)]

    def written(self, entry: Entry) -> list[str]:
        return self.lines[entry.lines.start - 1 : entry.lines.stop - 1]

    @cached_property
    def stage(self) -> Stage:
        if self.between_games or self.ending is None:
            return "between-games" if self.between_games else "playing"
        said = {outcome.only("GameOver") for outcome in self.ending.outcomes if not outcome.fouls}
        return "game-over" if said == {(True,)} else "playing" if said == {(False,)} else "may-end"

    @cached_property
    def coming(self) -> Table:
        """The table that the next entry will find: a fresh one if the hand is over."""
        return self.rewritten([*self.lines, "hand"]).table if self.hand_over else self.table

    @property
    def hand_over(self) -> bool:
        return self.between_games or self.ending is not None

    def top(self, table: Table, hand: int) -> str | None:
        seat = self.book.ask(table, "top")
        return None if seat is None else self.names_in(hand)[seat]

    def streak(self, name: str | None) -> int:
        """How many of the finished games, counting back from the last, this player has won."""
        ends = [ruling for ruling in self.report.settlements if ruling.topic == "game_end"]
        return len(list(takewhile(lambda end: self.top(end.before, end.hand) == name, reversed(ends))))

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
        if (
            not 0 < len(name) <= MAX_NAME
            or not name.isprintable()
            or re.search("[#,、;]|^[:。・]", fold(name))
        ):
            raise BadInput(
                f"「{name[:MAX_NAME]}」は名前に使えません（1〜{MAX_NAME}文字。# , ; は不可）",
                f"'{name[:MAX_NAME]}' cannot be a name (1 to {MAX_NAME} characters, with no # , or ;)",
            )
    return " ".join(["players", *joined])
