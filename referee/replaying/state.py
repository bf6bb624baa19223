"""How things stand during a replay: the table so far, and the means to rule on it and to object."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from referee.engine.trace import SETBACKS
from referee.language.catalog import Item
from referee.phrases import in_both
from referee.replaying.report import Recorded, Report, Violation
from referee.rulings.book import Rulebook
from referee.rulings.evaluation import Effects, Evaluation, plainly
from referee.rulings.grounds import items_behind, leading_first
from referee.rulings.judge import judge
from referee.rulings.outcome import Outcome
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Voice
from referee.table.events import SEAT_NAMES, Seat, Tiles
from referee.table.state import Table
from referee.text import Text
from referee.tiles.tile import Tile


class ReplayState:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.book = book = report.book
        self.table = book.table()
        self.supply = book.supply if report.typed else book.exact_supply
        self.tally = self.supply.empty
        self.excess = self.supply.excess
        """Zero while tiles cannot be counted, after a fault that moved some."""
        self.hand = self.number = 0
        self.untold: tuple[str, ...] = ()
        """The facts of this hand's table that the log left to their defaults."""
        self.watched = False
        """This event is to be shown, so even a plain move gets a ruling."""
        self.latest: Recorded | None = None
        self.ending: Recorded | None = None
        """The ruling that ended the hand."""
        self.fouled: Recorded | None = None
        """The latest ruling in this hand that found something illegal."""
        self._plain = book.program.plain
        self._routine = _routine_sites(book)

    def check(self, event: str, payload: Any, by: Seat | None) -> bool:
        """Judge a move, the quickest way if it only changes states. Says whether it was lawful."""
        effects: Effects = []
        try:
            self._plain[event](self.table, {}, effects, payload)
            if not self.watched:
                if not effects:
                    return True
                if self._routine.issuperset([effect[0] for effect in effects]):
                    Evaluation(self.book, self.table).change(effects)
                    return True
        except SETBACKS:
            return not self.rule(event, payload, by, stuck=True).fouled
        return not self.rule(event, payload, by, effects).fouled

    def rule(
        self, event: str, payload: Any, by: Seat | None, foreseen: Effects | None = None, stuck: bool = False
    ) -> Recorded:
        """Rule on something, move the table on, and object if it was not allowed.

        The plain form may already have `foreseen` its effects, or have got `stuck`.
        """
        book, before, matters = self.book, self.table, ((event, payload),)
        quick = None if stuck else plainly(book, before, matters, foreseen)
        # Only the traced form knows what a foul has left in doubt.
        ruling = Recorded.at(book, before, matters, None, None if quick and quick.fouls else quick)
        ruling.hand, ruling.event, ruling.by = self.hand, self.number, None if by is None else SEAT_NAMES[by]
        ruling.paid, ruling.names, topic = {}, self.report.names_in(self.hand), ruling.topic
        ruling.untold = self.untold
        lawful = [outcome for outcome in ruling.outcomes if not outcome.fouls]
        self.table = _merged(lawful or ruling.outcomes)
        if topic != "action" or (event != "Passed" and self.latest is None):
            self.latest = ruling
        if topic != "action" or any(map(_settles, lawful)):
            self.report.settlements.append(ruling)
        if not lawful:
            self.fouled = ruling
        if (not lawful or topic == "win") and ruling.legal is False:
            cited = ruling.grounds.cited
            self.object(by, _wording(self.book, cited[0]), cited, ruling)
        if lawful and all(each.first("HandOver") for each in lawful):
            self.ending, self.table.phase = ruling, "over"
        return ruling

    def object(self, by: Seat | None, text: Text, cited: list[Item], ruling: Ruling) -> None:
        letter = None if by is None else SEAT_NAMES[by]
        self.report.violations.append(Violation(self.hand, self.number, letter, text, cited, ruling))

    def differs(
        self,
        ruling: Ruling,
        by: Seat | None,
        text: Text,
        detail: str,
        first: Sequence[int] = (),
        lead: Sequence[Item] = (),
    ) -> None:
        """Object that the log departs from a ruling in a currency or record.

        `first` orders the sites, and `lead` are clauses to cite before any of theirs.
        """
        catalog = self.book.catalog
        findings = [finding for branch in ruling.branches for finding in branch.run.findings]
        findings.sort(key=lambda each: first.index(each.site) if each.site in first else len(first))
        deciding = [
            item
            for wanted in (detail, "Ending")
            for finding in findings
            if catalog.sites[finding.site].detail == wanted
            for item in items_behind(catalog, finding)
        ]
        allowing = [
            catalog.items[site.clause]
            for site in (catalog.sites[finding.site] for finding in findings)
            if lead and site.kind == "allow"
        ]
        ranked = [*lead, *allowing, *deciding, *ruling.grounds.cited]
        cited = list({item.name: item for item in ranked}.values())
        if cited:
            self.object(by, text, leading_first(cited, decided=True), ruling)
        else:
            self.discrepancy("payment", by, text)

    def discrepancy(self, entry: str, by: Seat | None, detail: Text, *also: str | Item) -> None:
        """Object that the record does not add up, unless the rulebook lets that go.

        `also` are further clauses to cite, or questions whose answers are.
        """
        ruling = judge(self.book, self.table.copy(), (("Discrepancy", entry),))
        if ruling.legal is False:
            cited = ruling.grounds.cited + [
                item
                for each in also
                for item in (self.book.behind(each) if isinstance(each, str) else [each])
            ]
            rule = _wording(self.book, cited[0])
            self.object(by, Text(f"{detail.ja}{rule.ja}", f"{detail.en} {rule.en}"), cited, ruling)

    def check_stated(self, event: str, payload: Any, by: Seat | None) -> None:
        """Object to what cannot be true, though the log is followed as if it were."""
        ruling = judge(self.book, self.table.copy(), ((event, payload),))
        if ruling.fouled:
            self.object(by, _wording(self.book, ruling.grounds.cited[0]), ruling.grounds.cited, ruling)

    def count_in(self, tiles: Tiles, by: Seat | None) -> None:
        """Count tiles that have just come to light."""
        for tile in tiles:
            self.tally += self.supply.weights[tile]
        if self.tally & self.excess:
            self.recount(by)

    def recount(self, by: Seat | None) -> None:
        """Count every known tile afresh, and object to one that the set does not have."""
        tiles = self.table.known_tiles()
        self.tally = self.supply.tally(tiles)
        if self.tally & self.excess and (tile := self.supply.surplus(tiles)):
            self.excess = 0
            self.discrepancy(
                "supply", by, in_both("replay.no_such_tile", tile=self.tiles([tile])), "tile_set"
            )

    def name(self, seat: Seat) -> str:
        return Voice(self.book, "en", self.report.names_in(self.hand)).seat(seat)

    def tiles(self, tiles: Sequence[Tile]) -> Text:
        return Text(Voice(self.book, "ja").tiles(tiles), Voice(self.book, "en").tiles(tiles))


@lru_cache(maxsize=128)
def _routine_sites(book: Rulebook) -> frozenset[int]:
    """Effects that settle nothing."""
    return frozenset(at for at, site in enumerate(book.catalog.sites) if site.kind in ("set", "add"))


def _wording(book: Rulebook, item: Item) -> Text:
    return Text(Voice(book, "ja").wording(item.name), Voice(book, "en").wording(item.name))


def _settles(outcome: Outcome) -> bool:
    return bool(outcome.payments or outcome.ruled or outcome.open - {"legal"})


def _merged(outcomes: list[Outcome]) -> Table:
    """The table that they leave, with whatever they disagree on unknown."""
    table = outcomes[0].table
    for other in (outcome.table for outcome in outcomes[1:]):
        table.deposits = table.deposits if table.deposits == other.deposits else None
        for ours, theirs in zip(table.players, other.players, strict=True):
            ours.points = ours.points if ours.points == theirs.points else None
        for kept, rival in zip([table, *table.players], [other, *other.players], strict=True):
            mine, yours = kept.facts, rival.facts  # type: ignore[attr-defined]
            mine.update(
                {name: None for name in mine.keys() | yours.keys() if mine.get(name) != yours.get(name)}
            )
    return table
