"""Walks through a log under one edition of a rulebook, handing each event to whatever checks it."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from copy import copy
from dataclasses import replace
from operator import add
from typing import Any, get_args

from referee.engine.meter import allowance
from referee.language.builtins import minus
from referee.phrases import in_both
from referee.replaying.fouls import choose_course, withdraw_objection
from referee.replaying.payments import Payments
from referee.replaying.play import Foul, Play
from referee.replaying.report import Moment, Recorded, Report
from referee.replaying.rotation import Rotation
from referee.replaying.state import ReplayState
from referee.replaying.statements import check_size, shown_differs, tell_player, tell_table
from referee.rulings.book import Rulebook
from referee.rulings.checks import check_named_tiles
from referee.rulings.facts import incident_of, read_part
from referee.rulings.judge import judge
from referee.rulings.setup import throw_of
from referee.rulings.terms import read_seat
from referee.table import events as said
from referee.table.events import SEAT_NAMES, Action, Amounts, Event, GameLog, HandLog, Seat
from referee.table.records import Finish
from referee.table.state import HAND_SIZE, seen
from referee.table.wins import WinClaim
from referee.text import BadInput, Place

MAX_VIOLATIONS = 1000
MAX_RULINGS = 10_000
"""Each keeps the table that it was about, so these bound a report's memory."""
_MOST_TRIALS = 3
"""The fouls in a hand for which the rest of it is tried out, so that time stays in step with length."""
_NAMELESS = {said.Paid, said.Indicator, said.Standing, said.GameEnd, said.Gap}
_METHODS = {kind: f"_{kind.__name__.lower()}" for kind in get_args(Event)}


def follow(
    log: GameLog, name: str, book: Rulebook, watch: Container[tuple[int, int]] | None = None
) -> Report:
    """`watch` holds the (hand, event) pairs to keep as moments."""
    count = sum(len(hand.events) for hand in log.hands)
    with allowance(count):
        if log.ledger:
            from referee.replaying.entries import follow_ledger

            return follow_ledger(log, name, book, watch)
        return _follow(
            log, Report(name, book, log.typed, log.names, len(log.hands), count, log.cut_short), watch
        )


def _follow(log: GameLog, report: Report, watch: Container[tuple[int, int]] | None) -> Report:
    replayer = Replayer(log, ReplayState(report), watch)
    for hand in log.hands:
        replayer.follow(hand)
        if len(report.violations) > MAX_VIOLATIONS or len(report.settlements) > MAX_RULINGS:
            number = replayer.state.hand
            raise BadInput(
                f"{number} 局目で、上限（違反 {MAX_VIOLATIONS} 件、裁定 {MAX_RULINGS} 件）を超えました",
                f"more than {MAX_VIOLATIONS} violations or {MAX_RULINGS} rulings by hand {number}",
                Place(report.file),
            )
    report.table = replayer.state.table
    return report


def _final_discard(events: list[Event]) -> int | None:
    drawn = False
    for position in reversed(range(len(events))):
        event = events[position]
        if isinstance(event, (Action, said.Gap, said.Showdown)):
            return position if drawn and getattr(event, "kind", None) == "discard" else None
        drawn = drawn or (isinstance(event, said.NoWinner) and event.kind == "exhaustive")
    return None


def _named(event: Event | said.Claim) -> Sequence[Seat | None]:
    if isinstance(event, said.Showdown):
        return [seat for claim in event.claims for seat in _named(claim)]
    if isinstance(event, said.NoWinner):
        return event.tenpai or ()
    return getattr(event, "by", None), getattr(event, "source", None), getattr(event, "dealer", None)


class Replayer:
    standing = 0
    """How many of the violations so far no later mishap can account for."""

    def __init__(self, log: GameLog, state: ReplayState, watch: Container[tuple[int, int]] | None) -> None:
        self.log, self.state, self.watch = log, state, watch
        self.every_result = False
        """The log is known to omit no result, so a hand that it leaves unfinished was abandoned."""
        self.may_misseat = log.typed and len(state.book.seats) < len(SEAT_NAMES)
        """The log could name a seat that the table lacks."""
        self.payments = Payments(state)
        self.rotation = Rotation(state, self.payments, log)
        self.play = Play(state)
        self.events: list[Event] = []
        self.numbers: Sequence[int] = ()
        self.position = self.trials_left = 0
        self.final: int | None = None
        """The position of a discard after which a typed hand is drawn."""
        self.skipped: set[int] = set()
        """Events already taken together with an earlier one."""
        self.declaring: dict[Seat, tuple[str, ...]] = {}
        """Declarations said apart from the discard that they go with."""
        self.shown: dict[Seat, int] = {}
        """Hands that have been told but not yet checked, with the event that told each."""

    def fork(self) -> Replayer:
        """A replayer that goes on from where this one is, and leaves this one as it is."""
        report = self.state.report
        return self._copy(
            replace(
                report,
                violations=[*report.violations],
                unchecked=[*report.unchecked],
                settlements=[*report.settlements],
                moments=[*report.moments],
                seatings={**report.seatings},
            )
        )

    def trial(self) -> Replayer:
        """A fork for the rest of this hand only, whose findings are its own."""
        report = self.state.report
        twins = {each: copy(each) for each in report.settlements[self.payments.start :]}
        for twin in twins.values():
            twin.paid = {**twin.paid}
        other = self._copy(replace(report, violations=[], unchecked=[], settlements=[*twins.values()]))
        other.payments.start, other.trials_left, other.watch = 0, 0, None
        return other

    def _copy(self, report: Report) -> Replayer:
        other, state = copy(self), copy(self.state)
        state.table, state.report = state.table.copy(), report
        other.payments, other.rotation, other.play = copy(self.payments), copy(self.rotation), copy(self.play)
        other.state = other.payments.state = other.rotation.state = other.play.state = state
        other.rotation.payments, other.play.excused = other.payments, {*self.play.excused}
        other.skipped, other.declaring, other.shown = {*self.skipped}, {**self.declaring}, {**self.shown}
        return other

    def follow(self, hand: HandLog) -> None:
        state = self.state
        state.hand, state.fouled = state.hand + 1, None
        for seat in self.play.unsure_payers:
            state.table.deposits = state.table.players[seat].points = None
        self.events, self.numbers = hand.events, hand.numbers or range(1, len(hand.events) + 1)
        self.play, self.skipped, self.declaring = Play(state), set(), {}
        self.trials_left = _MOST_TRIALS if self.log.typed else 0
        self.final = _final_discard(hand.events) if self.log.typed else None
        try:
            self.walk(0)
        except BadInput as error:
            if self.log.typed or error.place.line:
                raise error.at(Place(state.report.file, state.number)) from None
            ja, en = error.message
            where = f"{state.hand}:{state.number}"
            raise BadInput(f"{where}: {ja}", f"{where}: {en}", Place(state.report.file)) from None

    def walk(self, start: int) -> None:
        """Take the hand's events from that position on."""
        state, play, numbers = self.state, self.play, self.numbers
        move, seats, unwatched = play.move, len(state.book.seats), self.watch is None
        for position, event in enumerate(self.events[start:], start):
            self.position, state.number = position, numbers[position]
            if (
                type(event) is Action
                and unwatched
                and position != self.final
                and not (self.shown or self.declaring)
                and event.by < seats > (event.source or 0)
            ):
                move(event)
            elif position not in self.skipped:
                self._take(event)
            if play.foul:
                self._after_foul(play.foul, event)
        self._check_shown(None)

    def _after_foul(self, foul: Foul, event: Event) -> None:
        self.play.foul = None
        if self.trials_left and not isinstance(event, said.Showdown):
            self.trials_left -= 1
            choose_course(self, foul)

    def _take(self, event: Event) -> None:
        state = self.state
        if self.may_misseat and type(event) not in _NAMELESS:
            self._check_seats(event)
        if self.shown and not isinstance(event, said.Told):
            self._check_shown(event)
        take: Callable[[Any], None] = getattr(self, _METHODS[type(event)])
        if self.watch is None or (state.hand, state.number) not in self.watch:
            take(event)
            return
        before, violations = state.table.copy(), state.report.violations
        state.watched, state.latest, earlier = True, None, len(violations)
        take(event)
        state.watched = False
        moment = Moment(
            state.hand, state.number, event, before, state.table.copy(), state.latest, violations[earlier:]
        )
        state.report.moments.append(moment)

    def _ahead(self, step: int = 1) -> Event | None:
        return self.events[self.position + step] if self.position + step < len(self.events) else None

    def _check_seats(self, event: Event) -> None:
        seats = self.state.book.seats
        for seat in _named(event):
            if seat is not None and seat not in seats:
                read_seat(SEAT_NAMES[seat], seats)

    def _check_shown(self, coming: Event | None) -> None:
        """A hand is checked once its melds have been told too, and not if a mishap is about to explain it."""
        state, now = self.state, self.state.number
        claims = coming.claims if isinstance(coming, said.Showdown) else ()
        checked = []
        for seat, state.number in self.shown.items():
            player, acting = state.table.players[seat], getattr(coming, "by", None) == seat
            if acting and isinstance(coming, said.Incident):
                continue
            for claim in (each for each in claims if each.by == seat and not each.tsumo):
                tile = claim.tile or (state.table.offer and state.table.offer.tile)
                if tile and player.size > HAND_SIZE:
                    player.give_up(tile)
            drew = (acting and getattr(coming, "kind", "draw") != "draw") or any(
                each.by == seat for each in claims
            )
            check_size(state, seat, may_have_drawn=drew or coming is None)
            checked.append((seat, state.number))
        for seat, state.number in checked[:1]:
            state.recount(seat)
        state.number, self.shown = now, {}

    # One method for each kind of event

    def _deal(self, deal: said.Deal) -> None:
        state = self.state
        self.rotation.deal(deal)
        self.play.adrift = self.play.shaken = self.rotation.disputed
        for seat, tiles in enumerate(deal.hands or ()):
            if len(tiles) != HAND_SIZE:
                self.shown[seat] = state.number
        state.recount(None)
        state.check("Deal", state.table.dealer, None)
        if self.log.typed and state.hand == 1 and deal.dealer is None and deal.number is None:
            self.play.skip()

    def _action(self, move: Action) -> None:
        if move.kind == "discard" and move.by in self.declaring:
            move = replace(move, declares=self.declaring.pop(move.by) + move.declares)
        if self.position == self.final and self.state.table.wall_left is None and not move.declares:
            self.state.table.wall_left = 1 if self.state.table.phase == "to-draw" else 0
        self.play.move(move)

    def _indicator(self, turned: said.Indicator) -> None:
        state = self.state
        if state.check("Indicator", len(state.table.dora or ()) + 1, None):
            state.table.dora = (*(state.table.dora or ()), turned.tile)
            state.count_in((turned.tile,), None)
        else:
            state.table.dora, state.table.recorded = (None,) * len(state.table.dora or ()), False

    def _gap(self, _: said.Gap) -> None:
        self.state.ending = None
        self.play.skip()

    def _told(self, told: said.Told) -> None:
        if told.by is None:
            tell_table(self.state, told.facts)
        elif "declares" in told.facts:
            self._declare(told.by, tuple(told.facts["declares"]))
        elif "in_force" in told.facts:
            if not self.state.table.players[told.by].facts.get("declared"):
                tell_player(self.state, told.by, {"declared": told.facts["in_force"]})
        else:
            tell_player(self.state, told.by, told.facts)
            if told.facts.keys() & {"hand", "melds", "extracted", "discards"}:
                self.shown[told.by] = self.state.number

    def _declare(self, by: Seat, declares: tuple[str, ...]) -> None:
        """A declaration on a line of its own goes with his next discard, or else stands for one."""
        play = self.play
        coming = [each for each in map(self._ahead, (1, 2)) if isinstance(each, Action) and each.by == by]
        if play.is_locked(by) or (play.pending and play.pending.by == by):
            play.move(Action("declare", by, None, declares=declares))
        elif any(each.kind == "discard" for each in coming):
            self.declaring[by] = self.declaring.get(by, ()) + declares
        else:
            play.move(Action("discard", by, None, declares=declares))

    def _incident(self, incident: said.Incident) -> None:
        state = self.state
        told = read_part(state.book, "incident", {**incident.facts, "kind": incident.kind})
        check_named_tiles(state.book, mishap := incident_of(told | {"by": incident.by}))
        withdraw_objection(state, mishap, self.standing)
        ruling = state.rule(mishap.event, mishap, incident.by)
        for (seat,) in {each for outcome in ruling.outcomes for each in outcome.ruled.get("Untracked", ())}:
            self.play.lose_sight_of(seat)
        for seat, tile in set.intersection(*({*each.ruled.get("Extracted", ())} for each in ruling.outcomes)):
            player = state.table.players[seat]
            player.extracted += (tile,)
            if player.discards[-1:] in ((tile,), (None,)):
                player.discards = player.discards[:-1]
        if state.ending:
            self.play.pending = None
        elif ruling.verdict is None:
            self.play.adrift = True

    def _showdown(self, showdown: said.Showdown) -> None:
        state, play = self.state, self.play
        for each, announced in zip(showdown.claims, showdown.announced, strict=False):
            self._lay_down(each, announced)
        claims = tuple(map(play.claim, showdown.claims))
        if showdown.ura is not None:
            state.table.ura = showdown.ura
            state.count_in(showdown.ura, claims[0].by)
        for claim in claims:
            if claim.facts or claim.flags:
                state.check_stated("StatedWin", claim, claim.by)
        ruling = state.rule("Showdown", claims, claims[0].by)
        if len(claims) > 1 and ruling.legal is False:
            self._blame_claimant(ruling, claims, showdown)
        if not play.shaken:
            for claim, announced in zip(claims, showdown.announced, strict=False):
                self.payments.compare(ruling, claim.by, announced)
        if ruling.fouled:
            play.adrift = True
        elif not state.ending:
            play.go_on_after(claims[0])
        else:
            play.pending = None

    def _blame_claimant(
        self, ruling: Recorded, claims: tuple[WinClaim, ...], showdown: said.Showdown
    ) -> None:
        """Of several rons, the violation just reported belongs to the first that is false."""
        violations = self.state.report.violations
        for claim, written in zip(claims, showdown.claims, strict=True):
            if judge(ruling.book, ruling.before, (("Claim", claim),)).fouled:
                line = written.line or ruling.event
                violations[-1] = replace(violations[-1], by=SEAT_NAMES[claim.by], event=line)
                return

    def _lay_down(self, claim: said.Claim, announced: said.Announced) -> None:
        """A hand that the log shows fills in one that was hidden, and must agree with what was seen."""
        state, table = self.state, self.state.table
        if (
            announced.dora is not None
            and table.dora
            and table.recorded
            and announced.dora != seen(table.dora)
        ):
            text = in_both("replay.other_indicators")
            state.discrepancy("indicators", claim.by, text)
        if announced.tiles is None or claim.tile is None:
            return
        player, shown = table.players[claim.by], minus(announced.tiles, (claim.tile,))
        there = table.drawn if claim.tsumo else table.offer and table.offer.tile
        if there not in (None, claim.tile):
            return
        if minus(player.tiles, shown) or len(shown) != len(player.tiles) + player.hidden:
            if not player.hidden:
                shown_differs(state, claim.by, player.tiles)
        elif state.excess and player.hidden:
            player.hold(shown)
            state.recount(claim.by)

    def _nowinner(self, draw: said.NoWinner) -> None:
        state, play = self.state, self.play
        kind = draw.kind and state.book.terms.term("End", draw.kind)
        unpassed = state.table.copy() if kind is None else None
        if kind != "triple-ron":
            play.pass_offer()
        if unpassed:
            kind = state.book.ask(state.table, "likeliest_draw") or "exhaustive"
            state.table = unpassed if kind == "triple-ron" else state.table
        table, play.pending = state.table, None
        if self.log.typed and kind == "exhaustive" and table.wall_left:
            play.skip()
        if draw.tenpai is not None and kind == "exhaustive":
            self._declare_tenpai(draw.tenpai)
        state.rule("NoWinner", kind, None)

    def _declare_tenpai(self, ready: tuple[Seat, ...]) -> None:
        """At a real table a ready hand may be kept face down. A server shows them all."""
        state = self.state
        for seat in state.table.playing:
            player = state.table.players[seat]
            actual = None if player.hidden else state.book.ask(state.table, "tenpai", seat)
            if actual is None or (self.log.typed and actual):
                player.facts["tenpai"] = seat in ready
            elif actual != (seat in ready):
                text = in_both("replay.tenpai" if actual else "replay.not_tenpai", who=state.name(seat))
                state.discrepancy("tenpai", seat, text)
                player.facts["tenpai"] = None

    def _throw(self, throw: said.Throw) -> None:
        if not throw.rolls:
            return
        told = read_part(self.state.book, "dice", throw.facts)
        thrown = throw_of(told | {"by": throw.by, "rolls": throw.rolls, "called": throw.called})
        self.state.rule("Throw", thrown, throw.by)

    def _paid(self, paid: said.Paid) -> None:
        """One settlement may be written as several lines."""
        payments, pending = self.payments, self.play.pending
        if pending and pending.declares and paid.currency == "points" and sum(map(bool, paid.amounts)) == 1:
            self.play.pass_offer()
        amounts = payments.padded(paid.amounts)
        settled = payments.explains(paid.currency, amounts)
        if settled is None:
            amounts = self._with_later_lines(paid, amounts)
            settled = payments.explains(paid.currency, amounts)
        payments.pay(paid.currency, amounts, settled, trusted=self.play.shaken)

    def _with_later_lines(self, paid: said.Paid, amounts: Amounts) -> Amounts:
        payments, total, step = self.payments, amounts, 1
        while payments.explains(paid.currency, total) is None and isinstance(
            more := self._ahead(step), said.Paid
        ):
            step += 1
            if more.currency == paid.currency:
                total = tuple(map(add, total, payments.padded(more.amounts)))
        rest = {
            at: more.amounts
            for at in range(self.position + 1, self.position + step)
            if isinstance(more := self.events[at], said.Paid) and more.currency == paid.currency
        }
        # Lines that are wrong together are one fault, unless one of them is right by itself.
        if rest and (
            payments.explains(paid.currency, total) is not None
            or all(payments.explains(paid.currency, payments.padded(each)) is None for each in rest.values())
        ):
            self.skipped |= rest.keys()
            return total
        return amounts

    def _standing(self, standing: said.Standing) -> None:
        coming, table = self._ahead(), self.state.table
        if not isinstance(coming, said.Showdown) and getattr(coming, "kind", "") not in ("triple-ron", None):
            self.play.pass_offer()
        self.payments.stand(standing.points, standing.deposits)
        if None not in (standing.honba, table.honba) and standing.honba != table.honba:
            text = in_both("replay.honba", said=standing.honba, due=table.honba)
            self.state.discrepancy("standings", None, text)

    def _gameend(self, end: said.GameEnd) -> None:
        state, payments = self.state, self.payments
        self.rotation.check_end()
        table = state.table
        unsure = payments.astray or not state.ending or any(player.points is None for player in table.players)
        if end.points is not None and unsure:
            payments.stand(end.points, 0, checked=False)
        elif not state.ending and table.gone_by and not self.every_result:
            table.deposits = None
            for player in table.players:
                player.points = None
        earlier = len(state.report.violations)
        if self.log.typed and end.points == tuple(player.points for player in table.players):
            end = replace(end, points=None)
        finish = Finish(read_part(state.book, "game_end", end.facts))
        if self.log.typed:
            state.check_stated("StatedResult", finish, None)
        state.rule("GameEnd", finish, None)
        payments.stand(end.points, None)
        if end.score is not None:
            settled = payments.explains("score", end.score)
            payments.pay("score", end.score, settled, trusted=len(state.report.violations) > earlier)
        self.rotation.new_game, payments.astray = True, False
