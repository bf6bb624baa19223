"""What the clauses made of one matter, under one set of assumptions."""

from __future__ import annotations

from collections.abc import Container, Hashable, Iterable, Mapping
from operator import itemgetter
from types import MappingProxyType
from typing import Any, NamedTuple

from referee.engine.trace import Assumptions, Finding, Unknown
from referee.rulings.book import Rulebook
from referee.table.events import Seat
from referee.table.records import FOLLOW_UPS, Value
from referee.table.state import Table

Effects = list[tuple[Any, ...]]
"""Each a site, then its values."""
SITE = itemgetter(0)


class Payment(NamedTuple):
    """`None` for a party is the table. The amount is positive."""

    currency: str
    amount: int
    payer: Seat | None
    payee: Seat | None
    label: str | None
    site: int


class Figures:
    """What some effects come to. Few are asked for more than a figure, so the rest is sorted on demand."""

    fouls: tuple[int, ...] = ()
    """The sites of the requirements that failed. If there are any, nothing else counts."""
    open: frozenset[str] = frozenset()
    """The currencies and types of record that may be incomplete, and `legal` if that is in doubt."""
    verdicts: tuple[str | None, ...] = ()
    """Of each incident in turn."""
    _sorted: tuple[list[Payment], dict[str, list[Any]]] | None = None

    def __init__(self, book: Rulebook, effects: Effects) -> None:
        self.book = book
        self.effects = effects
        """Those of every event that was lawful."""

    def _sort(self) -> tuple[list[Payment], dict[str, list[Any]]]:
        sites = self.book.program.effects
        payments, ruled = self._sorted = [], {}
        for effect in self.effects:
            kind, detail = sites[effect[0]]
            if kind == "pay":
                site, amount, payer, payee, label = effect
                if amount < 0:
                    amount, payer, payee = -amount, payee, payer
                if amount and payer != payee:
                    payments.append(Payment(detail, amount, payer, payee, label, site))
            elif kind == "rule":
                ruled.setdefault(detail, []).append(effect[1])
        return payments, ruled

    @property
    def payments(self) -> list[Payment]:
        return (self._sorted or self._sort())[0]

    @property
    def ruled(self) -> dict[str, list[Any]]:
        """What `rule` steps gave, by type."""
        return (self._sorted or self._sort())[1]

    def first(self, record: str) -> Any:
        sites = self.book.program.ruling[record]
        for effect in self.effects:
            if effect[0] in sites:
                return effect[1]
        return None

    def totals(self, currency: str) -> tuple[int, ...]:
        return tuple(net_of(self.effects, self.book.program.paying[currency], len(self.book.seats)))

    @property
    def values(self) -> list[Value]:
        return [Value(*value) for value in self.ruled.get("Value", ())]

    @property
    def verdict(self) -> str | None:
        """The severest that any clause gave, the rulebook listing them mildest first."""
        return self.severest(self.ruled.get("Verdict", ()))

    def severest(self, verdicts: Iterable[str]) -> str | None:
        return max(verdicts, key=list(self.book.catalog.terms["Verdict"]).index, default=None)

    def only(self, record: str) -> Any:
        """The one such record that was ruled, unless that is in doubt."""
        ruled = set(self.ruled.get(record, ()))
        return ruled.pop() if len(ruled) == 1 and record not in self.open else None


class Outcome(Figures):
    """The figures, with the table that they leave and, if the matter was traced, their reasons."""

    findings: tuple[Finding, ...] = ()
    """Every effect with its derivation, if the matter was traced."""
    unsettled: tuple[Finding, ...] = ()
    """The decisive effects that a missing fact or the book's silence left in doubt."""
    assumed: Assumptions = MappingProxyType({})
    consulted: Mapping[tuple[Any, ...], Any] = MappingProxyType({})
    """As a `Tracer` has it."""
    work = 0

    def __init__(self, book: Rulebook, table: Table) -> None:
        super().__init__(book, [])
        self.table = table
        self.asked: tuple[str, Any] | None = None
        """The event that was put first, and its payload."""

    def record(self, effects: Effects) -> bool:
        """Take down one event's effects. Says whether it was lawful."""
        requiring = self.book.program.requiring
        if not requiring.isdisjoint(map(SITE, effects)):
            self.fouls += tuple(site for site in map(SITE, effects) if site in requiring)
            return False
        self.effects, self._sorted = self.effects + effects, None
        return True

    def forget(self, records: Container[str]) -> None:
        """Drop what was ruled of these types, for a later event to rule afresh."""
        sites = self.book.program.effects
        self.effects = [each for each in self.effects if sites[each[0]][1] not in records]
        self.open, self._sorted = frozenset(each for each in self.open if each not in records), None

    @property
    def instructions(self) -> list[Finding]:
        """What `say` steps certainly gave."""
        sites = self.book.catalog.sites
        said = (found for found in self.findings if sites[found.site].kind == "say" and not found.doubt)
        return [] if self.fouls else list(said)

    def doubts(self) -> Iterable[Unknown]:
        return () if self.fouls else (finding.doubt for finding in self.unsettled if finding.doubt)

    def summary(self) -> Hashable:
        if self.fouls:
            return False
        sites = self.book.catalog.sites
        return (
            self.verdict,
            self.verdicts,
            "HandOver" in self.ruled,
            tuple(self.totals(currency) for currency in ("points", "chips", "score")),
            tuple((value.by, value.han, value.fu, value.yakuman) for value in self.values),
            frozenset(
                (record, tuple(sorted(map(repr, ruled))))
                for record, ruled in self.ruled.items()
                if record not in FOLLOW_UPS and record not in ("Verdict", "Value")
            ),
            frozenset(doubt.gap for doubt in self.doubts()),
            any(sites[finding.site].kind == "silent" for finding in self.unsettled),
            self._sentence(),
        )

    def _sentence(self) -> Hashable:
        """What the table is told to do about an offence, since two fines can be different things.

        A background reading only tidies up, and is not worth a question.
        """
        if "Verdict" not in self.ruled or "HandOver" in self.ruled:
            return None
        catalog = self.book.catalog
        return frozenset(
            (found.site, repr(found.values))
            for found in self.instructions
            if catalog.items[catalog.sites[found.site].clause].standing != "background"
        )


def net(payments: Iterable[Payment], currency: str, seats: int) -> tuple[int, ...]:
    return tuple(net_of(payments, (currency,), seats))


def net_of(rows: Iterable[tuple[Any, ...]], wanted: Container[object], seats: int) -> list[int]:
    """Payments and the effects that make them both begin with a key, the amount, the payer and the payee."""
    totals = [0] * seats
    for row in rows:
        if row[0] in wanted:
            if row[2] is not None:
                totals[row[2]] -= row[1]
            if row[3] is not None:
                totals[row[3]] += row[1]
    return totals
