"""What a replay found."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

from referee.engine.branches import Branch
from referee.language.catalog import Item
from referee.rulings.book import Rulebook
from referee.rulings.evaluation import traced, weigh
from referee.rulings.fields import Cite, Fields, cite
from referee.rulings.outcome import Outcome
from referee.rulings.ruling import FIGURES, Ruling
from referee.table.events import Amounts, Event
from referee.table.state import Table
from referee.text import Lang, Text


class Recorded(Ruling):
    """A ruling on something in a log."""

    hand: int
    event: int
    by: str | None
    paid: dict[str, Amounts]
    """What the log says was paid for it, by currency."""

    @cached_property
    def branches(self) -> list[Branch[Outcome]]:
        """A move that cannot be checked is taken to be lawful, and is not worth trying every way."""
        if self.topic != "action":
            return weigh(self.book, self.before, self.matters)
        return [Branch({}, traced(self.book, self.before, self.matters, {}))]

    def to_json(self, reasons: bool = True) -> dict[str, Any]:
        brief = ("headline", *FIGURES, "wins")
        said = super().to_json() if reasons else {key: getattr(self, key) for key in brief}
        return {"hand": self.hand, "event": self.event, "by": self.by, "topic": self.topic, **said}


@dataclass(frozen=True)
class Violation:
    hand: int
    event: int
    by: str | None
    text: Text
    cited: list[Item]
    ruling: Ruling

    @property
    def clause(self) -> str:
        return self.cited[0].name

    @property
    def cites(self) -> list[Cite]:
        return [cite(item) for item in self.cited]

    @property
    def message(self) -> str:
        return self.text.en

    def to_json(self, lang: Lang = "en") -> dict[str, Any]:
        said = {key: getattr(self, key) for key in ("hand", "event", "by", "clause")}
        return {**said, "message": self.text.say(lang), "cites": self.cites}


class Unchecked(Fields):
    """A payment that is possible, but that the log lacks the facts to confirm."""

    hand: int
    event: int
    needs: list[str]


@dataclass(frozen=True)
class Moment:
    """One event of a log, with the table on either side of it."""

    hand: int
    event: int
    what: Event
    before: Table
    after: Table
    ruling: Ruling | None
    violations: list[Violation]


@dataclass
class Report:
    file: str
    book: Rulebook
    typed: bool
    names: tuple[str, ...]
    hands: int
    events: int
    cut_short: bool
    """The log stops early, and was checked as far as it goes."""
    violations: list[Violation] = field(default_factory=list)
    unchecked: list[Unchecked] = field(default_factory=list)
    fitted: list[Fields] = field(default_factory=list)
    """The settings that were worked out from the log itself: each a `key`, `value` and count of `hands`."""
    settlements: list[Recorded] = field(default_factory=list)
    """Every ruling that the log called for, with the moves that cost something."""
    moments: list[Moment] = field(default_factory=list)
    table: Table | None = None
    """As the log leaves it."""
    seatings: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """The names in their new order, by the hand from which the players sat so."""

    def names_in(self, hand: int) -> tuple[str, ...]:
        return next((names for since, names in reversed(self.seatings.items()) if since <= hand), self.names)

    @property
    def rulings(self) -> list[Recorded]:
        return [ruling for ruling in self.settlements if ruling.topic != "action"]

    @property
    def edition(self) -> tuple[date | None, date | None]:
        """The first day of the edition applied, and the first day of the next."""
        day, changes = self.book.as_of or date.today(), self.book.catalog.changes
        return (
            max((change for change in changes if change <= day), default=None),
            min((change for change in changes if change > day), default=None),
        )

    def to_json(self, lang: Lang = "en") -> dict[str, Any]:
        """The rulings of a server's log come without their reasons, which take far longer than the replay."""
        since, until = (day and day.isoformat() for day in self.edition)
        return {
            "file": self.file,
            "rulebook": self.book.id,
            "options": sorted(self.book.options),
            "edition": {"since": since, "until": until},
            "hands": self.hands,
            "events": self.events,
            "cut_short": self.cut_short,
            "violations": [violation.to_json(lang) for violation in self.violations],
            "unchecked": self.unchecked,
            "fitted": self.fitted,
            "rulings": [ruling.spoken(lang).to_json(reasons=self.typed) for ruling in self.rulings],
        }
