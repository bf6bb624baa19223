"""An evening: its entries as they were made, and the table as they leave it."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Literal

from referee.engine.meter import allowance
from referee.engine.trace import Gap
from referee.ledger.loose_ends import loose_ends
from referee.ledger.progress import followed
from referee.logs.ledger import MARK, read_ledger
from referee.logs.typed import Shelf
from referee.phrases import refusal
from referee.replaying.entries import Stop
from referee.replaying.report import Recorded, Violation
from referee.rulings.book import Rulebook
from referee.rulings.fields import DiceChance
from referee.rulings.judge import judge
from referee.rulings.outcome import net
from referee.rulings.ruling import Ruling
from referee.table.events import SEAT_NAMES, Amounts, Currency, Event, Incident, Paid, Throw
from referee.table.events import Gap as Unrecorded
from referee.table.state import Table
from referee.text import BadInput, Place, fold

MAX_NAME = 24
CURRENCIES: tuple[Currency, ...] = ("points", "chips", "score")
_FIGURES = re.compile(r"(points|chips|score)((?:\s+[-+]?[0-9]{1,18})+)")

Stage = Literal["playing", "may-end", "game-over", "between-games"]
"""With `may-end`, whether the game goes on is the table's to say."""
"""Finds the rulebook that a log asks for."""


@dataclass
class Entry:
    """One thing that the table confirmed, and all that the replay made of it."""

    number: int
    lines: list[str]
    hand: int
    table: Table
    """As its hand leaves it."""
    events: list[Event]
    noted: str | None
    """What it came to when it was made, as the file has it."""
    error: BadInput | None
    """Why it cannot be ruled on at all."""
    rulings: list[Recorded] = field(default_factory=list)
    objections: list[Violation] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    """The facts for want of which a payment that is possible could not be confirmed."""

    def change(self, currency: Currency, seats: int, paid: bool = True) -> Amounts:
        """By seat, what was ruled. With `paid`, what the log says was paid takes its place."""
        events = self.events if paid else ()
        parts = [each.amounts for each in events if isinstance(each, Paid) and each.currency == currency]
        rulings = (each for each in self.rulings if not (paid and currency in each.paid))
        parts += [net(each.payments, currency, seats) for each in rulings]
        return tuple(sum(part[seat] for part in parts if seat < len(part)) for seat in range(seats))

    @cached_property
    def figures(self) -> dict[Currency, Amounts]:
        """The currencies that it moves."""
        changes = {each: self.change(each, len(self.table.seats)) for each in CURRENCIES}
        return {currency: amounts for currency, amounts in changes.items() if any(amounts)}

    @property
    def was(self) -> dict[Currency, Amounts] | None:
        """Its figures when it was made, if the rules now give others."""
        then = {
            each: tuple(map(int, said.split())) for each, said in _FIGURES.findall(fold(self.noted or ""))
        }
        whole = all(len(amounts) == len(self.table.seats) for amounts in then.values())
        return then if self.noted and whole and then != self.figures else None

    def paragraph(self, noted: str | None) -> str:
        return "\n".join(self.lines) + (f"  # = {noted}" if noted else "")

    @property
    def note(self) -> str:
        parts = (" ".join([each, *map(str, amounts)]) for each, amounts in self.figures.items())
        return ", ".join(parts) or "0"

    @property
    def unlawful(self) -> Recorded | None:
        """The ruling that barred a move or a win, as against one that a payment only departs from."""
        refused = (each.ruling for each in self.objections if each.ruling.legal is False)
        return next((ruling for ruling in refused if isinstance(ruling, Recorded)), None)

    @cached_property
    def ruling(self) -> Ruling | None:
        """The one that the entry is about, as against those on the moves that lead up to it."""
        own = [ruling for ruling in self.rulings if ruling.topic != "action"]
        if len(own) > 1 and not self.unlawful and all(ruling.topic == "incident" for ruling in own):
            return judge(own[0].book, own[0].before, tuple(ruling.matters[0] for ruling in own))
        return self.unlawful or next(reversed(own), None)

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
        self.name, self.log = name, read_ledger(text, name, shelf)
        self.book = shelf(self.log)
        if len(self.log.names) not in (0, seats := len(self.book.seats)):
            raise refusal("ledger.seats", Place(name), seats=seats, names=len(self.log.names))
        with allowance(sum(len(entry.events) for entry in self.log.hands)):
            self._replayer = followed(self.log, name, self.book)
        state = self._replayer.state
        self.report, self.table, self.hand = state.report, state.table, state.hand
        self.between_games = self._replayer.rotation.new_game
        self.ending = state.ending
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
        ]
        return Evening("\n".join([MARK, *head]), lambda _: book, name)

    def of(self, paragraphs: Sequence[str]) -> Evening:
        """An evening with the same players and rules, and these entries."""
        return Evening("\n\n".join([self.head, *paragraphs]), lambda _: self.book, self.name)

    @cached_property
    def head(self) -> str:
        lines = self.log.lines[: self.log.spans[0].start - 1] if self.log.spans else self.log.lines
        return "\n".join([MARK, *filter(None, lines)])

    @property
    def text(self) -> str:
        paragraphs = (entry.paragraph(entry.noted or entry.note) for entry in self.entries)
        return "\n\n".join([self.head, *paragraphs]) + "\n"

    def names_in(self, hand: int) -> tuple[str, ...]:
        return self.report.names_in(hand) or tuple(SEAT_NAMES[: len(self.book.seats)])

    @property
    def names(self) -> tuple[str, ...]:
        """By their present seats."""
        return self.names_in(self.hand)

    @cached_property
    def entries(self) -> list[Entry]:
        entries: list[Entry] = []
        for span, own, stop in zip(self.log.spans, self.log.hands, self._replayer.stops, strict=True):
            lines = list(filter(None, self.log.lines[span.start - 1 : span.stop - 1]))
            if not self.log.marked and _only_restates(lines[0], own.events, stop):
                del lines[0]
            note = self.log.notes.get(span.stop - 1)
            entries.append(
                Entry(len(entries) + 1, lines, stop.hand, stop.table, own.events, note, stop.error)
            )
        starts = [span.start for span in self.log.spans]
        for ruling in self.report.settlements:
            entries[bisect_right(starts, ruling.event) - 1].rulings.append(ruling)
        for violation in self.report.violations:
            entries[bisect_right(starts, violation.event) - 1].objections.append(violation)
        for doubt in self.report.unchecked:
            entries[bisect_right(starts, doubt.event) - 1].unchecked += doubt.needs
        return entries

    @cached_property
    def stage(self) -> Stage:
        if self.between_games or self.ending is None:
            return "between-games" if self.between_games else "playing"
        said = {outcome.only("GameOver") for outcome in self.ending.outcomes if not outcome.fouls}
        return "game-over" if said == {(True,)} else "playing" if said == {(False,)} else "may-end"

    @cached_property
    def coming(self) -> Table:
        """The table that the next entry will find: a fresh one if the hand is over."""
        return self._replayer.next_table() if self.hand_over else self.table

    @property
    def hand_over(self) -> bool:
        return self.between_games or self.ending is not None

    @cached_property
    def dice_owed(self) -> list[DiceChance]:
        """The chances earned in the last hand and not yet thrown or declined."""
        owed: list[DiceChance] = []
        for entry in (each for each in self.entries if each.hand == self.hand and not self.between_games):
            owed += [chance for ruling in entry.rulings for chance in ruling.dice]
            for throw in (event for event in entry.events if isinstance(event, Throw)):
                source = self.book.terms.find("DiceSource", throw.facts.get("source"))
                own = [chance for chance in owed if chance["by"] == SEAT_NAMES[throw.by]]
                if own:
                    owed.remove(min(own, key=lambda chance: chance["source"] != source))
        return owed


def _only_restates(line: str, events: list[Event], stop: Stop) -> bool:
    """Whether this is a `hand` line that the ledger would supply, and that a correction would make wrong."""
    table, skips = stop.table, isinstance(events[1:] and events[1], Unrecorded | Incident)
    named = f"{'ESWN'[table.wind.number - 1]}{table.number} dealer {SEAT_NAMES[table.dealer]}"
    return stop.due and skips and line == f"hand {named} honba {table.honba}"


def players_line(names: Iterable[str]) -> str:
    """A space inside a name becomes `_`, since the log parts names by spaces."""
    joined = ["_".join(name.split()) for name in names]
    for name in joined:
        if (
            not 0 < len(name) <= MAX_NAME
            or not name.isprintable()
            or re.search("[#,、;]|^[:。・]", fold(name))
        ):
            raise refusal("ledger.bad_name", name=name[:MAX_NAME], n=MAX_NAME)
        if list(map(fold, joined)).count(fold(name)) > 1:
            raise refusal("ledger.same_name", name=name)
    return " ".join(["players", *joined])
