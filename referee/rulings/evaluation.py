"""Puts events to a rulebook's clauses, and applies their effects to the table."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from referee.engine.branches import Branch, explore
from referee.engine.trace import Assumptions, Finding, Gap, Tracer, Unknown, conflict
from referee.language.types import NOTHING
from referee.rulings.book import Rulebook
from referee.rulings.outcome import Effects as Effects
from referee.rulings.outcome import Outcome
from referee.table.state import Mishap, Table
from referee.text import BadInput


class Evaluation:
    """With `assumed` it traces. Without, it runs the plain form, and any of `SETBACKS` ends it."""

    __slots__ = ("assumed", "book", "forgotten", "outcome", "table")

    def __init__(self, book: Rulebook, table: Table, assumed: Assumptions | None = None) -> None:
        self.book, self.table, self.assumed = book, table, assumed
        self.outcome = Outcome(book, table)
        self.forgotten: set[str] = set()

    def put(self, event: str, payload: Any, foreseen: Effects | None = None) -> bool:
        """Judge one event and, if it is lawful, all that it sets off. Says whether it was."""
        self.outcome.asked = self.outcome.asked or (event, payload)
        endings = len(self.outcome.ruled.get("Ending", ()))
        lawful = self.hear(event, payload) if foreseen is None else self.enact(foreseen)
        self.settle(endings)
        return lawful

    def settle(self, already: int = 0) -> None:
        """Each `Ending` is heard again once it has been paid for, with the points as they then stand."""
        for ending in dict.fromkeys(self.outcome.ruled.get("Ending", ())[already:]):
            try:
                self.hear("Settled", ending)
            except Unknown:
                # Often all that is in doubt is how play goes on, which the figures so far need not wait for.
                self._trace("Settled", ending, {})
                if self.outcome.unsettled or self.outcome.fouls:
                    raise

    def hear(self, event: str, payload: Any) -> bool:
        """Judge one event alone."""
        if self.assumed is not None:
            return self._trace(event, payload, self.assumed)
        return self.enact(self.foresee(self.book, self.table, event, payload))

    @staticmethod
    def foresee(book: Rulebook, table: Table, event: str, payload: Any) -> Effects:
        """The effects of an event in the plain form, with nothing yet applied."""
        effects: Effects = []
        book.program.plain[event](table, {}, effects, payload)
        return effects

    def recall(self, mishap: Mishap) -> None:
        """Bring back what lasts of an incident that has already been paid for."""
        trial = Evaluation(self.book, self.table.copy(), {})
        trial.hear("Incident", mishap)
        self.table.facts = trial.table.facts
        for player, after in zip(self.table.players, trial.table.players, strict=True):
            player.facts = after.facts
        self.table.players[mishap.by].earlier += (mishap,)

    def enact(self, effects: Effects, traced: bool = False) -> bool:
        """Record the effects in the outcome and on the table."""
        outcome, paid = self.outcome, len(self.outcome.payments)
        changes = outcome.record(effects, traced)
        if changes is None:
            return False
        for payment in outcome.payments[paid:]:
            if payment.currency == "points":
                self.table.transfer(payment.amount, payment.payer, payment.payee)
        if changes:
            self.change(changes)
        return True

    def change(self, changes: Effects) -> None:
        """Every `set`, and then every `add`."""
        sites, additions = self.book.program.effects, []
        done: dict[tuple[str, int | None], tuple[Any, ...]] = {}
        for change in changes:
            number, seat, value = change
            kind, state = sites[number]
            if kind == "add":
                additions.append((state, seat, value))
            elif (first := done.setdefault((state, seat), change))[2] == value:
                self._facts(seat)[state] = value
            else:
                raise self._conflict(state, first[0], number)
        for state, seat, value in additions:
            before = self.book.ask(self.table, state, *(() if seat is None else (seat,)))
            added = value if isinstance(before, int) else (value,)
            self._facts(seat)[state] = None if before is None else before + added

    def _conflict(self, state: str, first: int, second: int) -> BadInput:
        sites = self.book.catalog.sites
        return conflict(self.book.catalog, state, sites[first].clause, sites[second].clause)

    def _facts(self, seat: int | None) -> dict[str, Any]:
        return self.table.facts if seat is None else self.table.players[seat].facts

    def _trace(self, event: str, payload: Any, assumed: Assumptions) -> bool:
        book, outcome = self.book, self.outcome
        tracer = Tracer(book.catalog, assumed)
        book.program.traced[event](self.table, tracer, [], payload)
        sites = book.catalog.sites
        outcome.findings += tracer.findings
        effects = [
            (finding.site, *finding.values)
            for finding in tracer.findings
            if not finding.doubt and not (sites[finding.site].kind == "require" and finding.values[0])
        ]
        for finding in tracer.findings:
            if sites[finding.site].kind == "silent" and not finding.doubt:
                finding.doubt = Unknown(Gap("silent", sites[finding.site].clause))
        doubted = [finding for finding in tracer.findings if finding.doubt]
        # A doubt that only echoes an earlier one is not a further fact to ask for.
        outcome.unsettled += [
            finding
            for finding in doubted
            if finding.site in book.decisive
            and finding.doubt
            and finding.doubt.gap.name not in self.forgotten
        ]
        lawful = self.enact(effects, traced=True)
        self._forget(doubted if lawful else tracer.findings)
        return lawful

    def _forget(self, findings: Iterable[Finding]) -> None:
        """Whatever these effects would have changed is no longer known."""
        table, sites = self.table, self.book.catalog.sites
        for finding in findings:
            for number in self.book.spread[finding.site] if finding.doubt else (finding.site,):
                site = sites[number]
                if site.kind in ("pay", "rule"):
                    self.outcome.open.add(site.detail)
                elif site.kind == "require":
                    self.outcome.open.add("legal")
                if site.kind == "pay" and site.detail == "points":
                    self.forgotten |= {"points", "deposits"}
                    table.deposits = None if NOTHING in site.types[1:3] else table.deposits
                    for seat in table.playing:
                        table.players[seat].points = None
                elif site.kind in ("set", "add"):
                    self.forgotten.add(site.detail)
                    everyone = (None,) if site.types[0] == NOTHING else table.seats
                    for holder in (
                        finding.values[:1] if finding.values and number == finding.site else everyone
                    ):
                        self._facts(holder)[site.detail] = None


Matter = Callable[[Evaluation], object]
"""Something to be ruled on, as the events to put."""


def putting(event: str, payload: Any) -> Matter:
    return partial(Evaluation.put, event=event, payload=payload)


def weigh(book: Rulebook, table: Table, matter: Matter, split: bool = True) -> list[Branch[Outcome]]:
    """Each way that `matter` could come out on a copy of `table`. Without `split`, doubts stay doubts."""

    def run(assumed: Assumptions) -> Outcome:
        evaluation = Evaluation(book, table.copy(), assumed)
        matter(evaluation)
        return evaluation.outcome

    return explore(run) if split else [Branch({}, run({}))]
