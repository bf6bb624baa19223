"""Puts events to a rulebook's clauses, and applies their effects to the table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from referee.engine.branches import Branch, explore
from referee.engine.trace import SETBACKS, Assumptions, Finding, Gap, Tracer, Unknown, conflict
from referee.language.catalog import Item
from referee.language.types import NOTHING
from referee.rulings.book import Rulebook
from referee.rulings.outcome import Effects as Effects
from referee.rulings.outcome import Outcome
from referee.table.state import Mishap, Table
from referee.text import BadInput

Matter = tuple[str, Any]
"""An event, and what it is about."""
_SEQUEL = ("NextHand", "GameOver")


class Evaluation:
    """With `assumed` it traces. Without, it runs the plain form, and any of `SETBACKS` ends it."""

    __slots__ = ("assumed", "book", "forgotten", "outcome", "table")

    def __init__(self, book: Rulebook, table: Table, assumed: Assumptions | None = None) -> None:
        self.book, self.table, self.assumed = book, table, assumed
        self.outcome = Outcome(book, table)
        self.forgotten: set[str] = set()

    def follow(self, matters: Sequence[Matter], foreseen: Effects | None = None) -> Outcome:
        """Judge each in turn on the table that the one before has left, up to the first that is unlawful."""
        outcome = self.outcome
        outcome.asked = matters[0]
        if self.assumed is None and any(each.event in dict(matters) for each in self.book.precedents):
            raise Unknown
        for position, (event, payload) in enumerate(matters):
            if event == "Passed" and position:
                self.table.make(payload)
            if isinstance(payload, Mishap):
                lawful = self._incident(event, payload, foreseen)
            else:
                lawful = self._put(event, payload, foreseen)
            if not lawful:
                break
            foreseen = None
        return outcome

    def _incident(self, event: str, incident: Mishap, foreseen: Effects | None) -> bool:
        outcome = self.outcome
        earlier, doubted = len(outcome.ruled.get("Verdict", ())), outcome.open & {"Verdict"}
        outcome.open -= doubted
        lawful = self._put(event, incident, foreseen)
        own = (
            None
            if "Verdict" in outcome.open
            else outcome.severest(outcome.ruled.get("Verdict", ())[earlier:])
        )
        outcome.verdicts += (own,)
        outcome.open |= doubted
        if incident.by is not None:
            self.table.players[incident.by].earlier += (incident,)
        return lawful

    def _put(self, event: str, payload: Any, foreseen: Effects | None) -> bool:
        """Judge one event and, if it is lawful, all that it sets off. Says whether it was."""
        outcome = self.outcome
        before = len(outcome.effects)
        lawful = self.hear(event, payload) if foreseen is None else self.enact(foreseen)
        ending = self.book.program.ruling["Ending"]
        if endings := [effect[1] for effect in outcome.effects[before:] if effect[0] in ending]:
            if before:
                outcome.forget(_SEQUEL)
            self._settle(endings)
        return lawful

    def _settle(self, endings: list[Any]) -> None:
        """Each `Ending` is heard again once it has been paid for, with the points as they then stand."""
        for ending in dict.fromkeys(endings):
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
        return self.enact(foresee(self.book, self.table, event, payload))

    def enact(self, effects: Effects, traced: bool = False) -> bool:
        """Record the effects in the outcome and on the table."""
        if not self.outcome.record(effects):
            return False
        sites, changes = self.book.program.effects, []
        for effect in effects:
            kind, detail = sites[effect[0]]
            if kind == "pay":
                if detail == "points":
                    self.table.transfer(*effect[1:4])
            elif kind == "set" or kind == "add":
                changes.append(effect)
            elif kind == "silent" and not traced:
                raise Unknown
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
        for precedent in book.precedents:
            if precedent.event == event and precedent.follow(book, self.table, (event, payload), tracer):
                break
        sites = book.catalog.sites
        outcome.findings += tuple(tracer.findings)
        outcome.assumed, outcome.consulted = assumed, {**outcome.consulted, **tracer.consulted}
        outcome.work += tracer.work[None]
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
        outcome.unsettled += tuple(
            finding
            for finding in doubted
            if finding.site in book.decisive
            and finding.doubt
            and finding.doubt.gap.name not in self.forgotten
        )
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
                    self.outcome.open |= {site.detail}
                elif site.kind == "require":
                    self.outcome.open |= {"legal"}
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


def foresee(book: Rulebook, table: Table, event: str, payload: Any) -> Effects:
    """The effects of an event in the plain form, with nothing yet applied."""
    effects: Effects = []
    book.program.plain[event](table, {}, effects, payload)
    return effects


def plainly(
    book: Rulebook, table: Table, matters: Sequence[Matter], foreseen: Effects | None = None
) -> Outcome | None:
    """How `matters` come out on a copy of `table`, or `None` if only the traced form can tell."""
    try:
        return Evaluation(book, table.copy()).follow(matters, foreseen)
    except SETBACKS:
        return None


def traced(book: Rulebook, table: Table, matters: Sequence[Matter], assumed: Assumptions) -> Outcome:
    return Evaluation(book, table.copy(), assumed).follow(matters)


def weigh(book: Rulebook, table: Table, matters: Sequence[Matter]) -> list[Branch[Outcome]]:
    """Each way that `matters` could come out, with its reasons."""
    return explore(partial(traced, book, table, matters))


def first_foul(book: Rulebook, table: Table, event: str, payload: Any) -> Item | None:
    """The clause that certainly forbids an event, if any does."""
    try:
        fouls = [
            effect[0]
            for effect in foresee(book, table, event, payload)
            if effect[0] in book.program.requiring
        ]
    except SETBACKS:
        fouls = [*traced(book, table, [(event, payload)], {}).fouls]
    return book.catalog.items[book.catalog.sites[fouls[0]].clause] if fouls else None


def recall(book: Rulebook, table: Table, incident: Mishap) -> Table:
    """`table`, with what lasts of an incident that has already been paid for."""
    trial, table = Evaluation(book, table.copy(), {}), table.copy()
    trial.hear(incident.event, incident)
    table.facts = trial.table.facts
    for player, after in zip(table.players, trial.table.players, strict=True):
        player.facts = after.facts
    table.players[incident.by].earlier += (incident,)
    return table
