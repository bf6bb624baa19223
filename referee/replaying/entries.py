"""Follows a ledger, supplying what no table would write down: each new hand, and a run of firsts."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple, cast

from referee.engine.meter import charge
from referee.phrases import refusal
from referee.replaying.replayer import Replayer
from referee.replaying.report import Report
from referee.replaying.state import ReplayState
from referee.rulings.book import Rulebook
from referee.table.events import Deal, Event, GameEnd, GameLog, Gap, HandLog, Seat, Showdown, Told
from referee.table.records import Finish
from referee.table.state import Table
from referee.text import BadInput, Place


class Stop(NamedTuple):
    """Where an entry left the evening."""

    hand: int
    table: Table
    due: bool
    """It opened the very hand that the rulings before it called for."""
    error: BadInput | None
    """Why the rest of it could not be followed."""


def follow_ledger(
    log: GameLog, name: str, book: Rulebook, watch: Container[tuple[int, int]] | None = None
) -> Report:
    replayer = LedgerReplayer.starting(log, name, book, watch)
    for entry in log.hands:
        if error := replayer.enter(entry).error:
            raise error
    state, report = replayer.state, replayer.state.report
    report.hands, report.table, report.cut_short = state.hand, state.table, not replayer.hand_over
    return report


class LedgerReplayer(Replayer):
    stops: tuple[Stop, ...] = ()
    firsts: tuple[str | Seat, ...] = ()
    """Who came first in each game."""

    @classmethod
    def starting(
        cls, log: GameLog, name: str, book: Rulebook, watch: Container[tuple[int, int]] | None = None
    ) -> LedgerReplayer:
        report = Report(name, book, True, log.names, 0, sum(len(each.events) for each in log.hands), False)
        replayer = cls(log, ReplayState(report), watch)
        replayer.every_result = True
        if not (log.hands and isinstance(_first(log.hands[0]), Deal)):
            replayer.follow(HandLog([Deal(number=1, dealer=0, honba=0)], [0]))
        return replayer

    @property
    def hand_over(self) -> bool:
        return self.rotation.new_game or self.state.ending is not None

    def opens(self, entry: HandLog) -> bool:
        return isinstance(_first(entry), Deal) or (self.hand_over and isinstance(_first(entry), Gap))

    def next_table(self) -> Table:
        ahead = self.fork()
        ahead.follow(HandLog([Deal()], [0]))
        return ahead.state.table

    def enter(self, entry: HandLog) -> Stop:
        """An entry that the rules no longer accept must not lock the table out of the rest of its evening."""
        state, first, numbers = self.state, _first(entry), cast(list[int], entry.numbers)
        due = self.rotation.new_game or self.rotation.foretold("NextHand") is not None
        error, self.standing = None, len(state.report.violations)
        if isinstance(first, Deal) and first.names and not self.rotation.new_game:
            error = refusal("ledger.mid_game", Place(state.report.file, numbers[0]))
        try:
            if isinstance(first, Deal):
                self.follow(entry)
            else:
                if self.opens(entry):
                    self.follow(HandLog([Deal()], numbers[:1]))
                self._go_on(entry, numbers)
            self.play.pass_offer()
        except BadInput as fault:
            charge(0)  # Too much work is a fault of the whole ledger, not of this entry.
            error, self.shown, self.declaring = fault.at(Place(state.report.file, state.number)), {}, {}
        due &= all(each.event != numbers[0] for each in state.report.violations[self.standing :])
        self.stops += (Stop(state.hand, state.table, due, error),)
        return self.stops[-1]

    def _go_on(self, entry: HandLog, numbers: list[int]) -> None:
        # One who adds to the declaration that he has just made does so before any more play.
        latest = _declarer(*self.events[-1:])
        adding = latest is not None and latest == _declarer(*entry.events[1:2])
        self.events, self.numbers, self.skipped, self.final = entry.events, numbers, set(), None
        supplied = isinstance(_first(entry), Gap)
        if supplied and not adding:
            self.state.number = numbers[0]
            self._gap(Gap())
        self.walk(int(supplied))

    def _showdown(self, showdown: Showdown) -> None:
        """A win is entered with all its flags, so what only a gap has put in doubt takes its default."""
        for claim in showdown.claims:
            facts = self.state.table.players[claim.by].facts
            for name in _lapsing(self.state.book):
                if facts.get(name, False) is None:
                    del facts[name]
        super()._showdown(showdown)

    def _gameend(self, end: GameEnd) -> None:
        state = self.state
        if self.rotation.new_game:
            raise refusal("ledger.ended")
        if (top := state.book.ask(state.table, "top")) is not None:
            self.firsts += ((state.report.names_in(state.hand) or state.book.seats)[top],)
            if state.book.ask(state.table, "streak", Finish({})) is None:
                run = takewhile(lambda each: each == self.firsts[-1], reversed(self.firsts))
                end = replace(end, facts={"streak": len(list(run)), **end.facts})
        super()._gameend(end)


def _first(entry: HandLog) -> Event | None:
    return next(iter(entry.events), None)


def _declarer(event: Event | None = None) -> Seat | None:
    declares = event.facts.get("declares") if isinstance(event, Told) else getattr(event, "declares", None)
    return getattr(event, "by", None) if declares else None


def _lapsing(book: Rulebook) -> list[str]:
    sites = (book.catalog.sites[site] for site in book.program.compiled.reach["Gap"])
    return [site.detail for site in sites if site.kind == "set"]
