"""Compares the figures in a log with what the rulings say is owed."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, product
from operator import add, sub
from typing import NamedTuple

from referee.language.catalog import Item
from referee.phrases import in_both
from referee.replaying.blame import missed_multipliers, paying_clauses
from referee.replaying.possible import (
    could_be_owed,
    could_be_shared,
    is_open,
    is_unitemised,
    lawful,
    with_sticks,
)
from referee.replaying.report import Recorded, Unchecked
from referee.replaying.state import ReplayState
from referee.rulings.book import Rulebook
from referee.rulings.fact_words import Fact, statement
from referee.rulings.judge import judge
from referee.rulings.outcome import Outcome, Payment, net
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Voice
from referee.table.events import SCORE_UNIT, SEAT_NAMES, Amounts, Announced, Seat
from referee.table.records import Value
from referee.text import BadInput, Text

_MOST_COMBINED = 64


class Settled(NamedTuple):
    rulings: list[Recorded]
    amounts: Amounts
    """What was paid, with any sticks that the log did not mention."""
    needs: Sequence[str] = ()
    """What would confirm it, where the rulings themselves need nothing."""


class Payments:
    def __init__(self, state: ReplayState) -> None:
        self.state = state
        self.start = 0
        """Where this hand's rulings begin among the report's settlements."""
        self.astray = False
        """The points have gone wrong, and the next standings may or may not have put that right."""
        self.drift: Amounts = ()
        """What would put the points right, since they were last paid wrongly."""
        self.diverged = -1
        """The latest hand in which wrong points have changed a ruling, and so what it left behind."""
        self.disputed: Recorded | None = None
        """A win already objected to for its value, and so not again for its payment."""

    def padded(self, amounts: Amounts) -> Amounts:
        seats = len(self.state.table.seats)
        if any(amounts[seats:]):
            raise BadInput(f"このルールは {seats} 人です", f"these rules seat only {seats}")
        return (amounts + (0,) * seats)[:seats]

    def explains(self, currency: str, amounts: Amounts) -> Settled | None:
        """The rulings that a payment settles: any one, or the latest few together."""
        settlements, loosely = self.state.report.settlements, self.state.report.typed
        latest = settlements[-1:] if len(settlements) > self.start and any(amounts) else []
        for ruling in latest:
            if currency not in ruling.paid and _owed(ruling, currency) == {amounts}:
                return Settled(latest, amounts)
        unpaid = self._unpaid(currency)
        for exactly, ruling in product((True, False), reversed(unpaid)):
            for outcome in (each for each in lawful(ruling) if not is_open(each, currency)):
                if whole := with_sticks(outcome, currency, amounts, loosely and not exactly):
                    return Settled([ruling], whole)
        together = [each for each in unpaid if currency != "points" or each.topic != "action"]
        if settled := self._explains_together(currency, amounts, together):
            return settled
        for ruling in (each for each in latest if currency not in each.paid and is_unitemised(each)):
            if currency == "chips" and could_be_owed(ruling, currency, amounts, loosely):
                return Settled(latest, amounts, [f"players.{ruling.by}.hand"])
        return None

    def _explains_together(self, currency: str, amounts: Amounts, unpaid: list[Recorded]) -> Settled | None:
        """Of the rulings that are in doubt, the latest must account for whatever the others leave."""
        sums, doubtful = {(0,) * len(amounts)}, list[Recorded]()
        for count, ruling in enumerate(reversed(unpaid), 1):
            owed = _owed(ruling, currency)
            if owed is None:
                doubtful.append(ruling)
            else:
                sums = {tuple(map(add, *pair)) for pair in product(sums, owed)}
            if len(sums) > _MOST_COMBINED or (not doubtful and amounts in sums):
                return Settled(unpaid[-count:], amounts)
            for certain in sums if doubtful else ():
                if rest := self._in_doubt(doubtful, currency, tuple(map(sub, amounts, certain))):
                    return Settled(unpaid[-count:], tuple(map(add, rest, certain)))
        return None if unpaid or any(amounts) else Settled([], amounts)

    def _in_doubt(self, rulings: list[Recorded], currency: str, amounts: Amounts) -> Amounts | None:
        """Any of them alone may be what was paid for. A false win's price is not the book's to say."""
        for ruling in rulings:
            if ruling.fouled:
                return amounts
            if whole := could_be_owed(ruling, currency, amounts, self.state.report.typed):
                return whole
        return amounts if could_be_shared(rulings, currency, amounts) else None

    def _unpaid(self, currency: str) -> list[Recorded]:
        nothing = {(0,) * len(self.state.table.seats)}
        rulings = self.state.report.settlements[self.start :][-_MOST_COMBINED:]
        # What a false win costs is settled by the incident that follows it, if one does.
        explained = {each for each, after in pairwise(rulings) if after.topic == "incident" and each.fouled}
        return [
            each
            for each in rulings
            if currency not in each.paid and each not in explained and _owed(each, currency) != nothing
        ]

    def pay(self, currency: str, amounts: Amounts, explained: Settled | None, trusted: bool) -> None:
        """Take it that a payment was made. If nothing `explained` it, object, unless it is `trusted`."""
        state = self.state
        if explained is None:
            rulings = state.report.settlements[self.start :]
            unpaid = [
                each for each in self._unpaid(currency) if currency != "points" or each.topic != "action"
            ]
            matters = [each for each in rulings if each.topic != "action" or each in unpaid]
            settled = matters[-1:] if matters and currency not in matters[-1].paid else unpaid[-1:]
            if not (trusted or self._excused(currency, amounts, settled)):
                self._object(currency, amounts, settled)
        else:
            settled, amounts, needs = explained
            self._note_unchecked(currency, settled, needs)
        for ruling in settled:
            ruling.paid[currency] = amounts if ruling is settled[-1] else (0,) * len(amounts)
        if currency == "points" and settled and settled == state.report.settlements[-1:]:
            self._adopt(settled[0], amounts)

    def _note_unchecked(self, currency: str, settled: list[Recorded], also: Sequence[str]) -> None:
        state = self.state
        unsure = [each for each in settled if not each.fouled and len(_owed(each, currency) or ()) != 1]
        if also or any(each.needs or _owed(each, currency) is None for each in unsure):
            needs = list(dict.fromkeys([*also, *(need for each in unsure for need in each.needs)]))
            found = Unchecked(hand=state.hand, event=state.number, needs=needs)
            state.report.unchecked += [found] * (found not in state.report.unchecked[-1:])

    def _excused(self, currency: str, amounts: Amounts, settled: list[Recorded]) -> bool:
        """Whether a payment that no ruling explains only follows from a fault already found."""
        if not settled:
            return self.state.fouled is not None and self.state.report.typed
        ruling = settled[0]
        if ruling is self.disputed or not any(self.drift):
            return ruling is self.disputed
        if self.diverged == self.state.hand and currency != "points":
            return True
        table = ruling.before.copy()
        for player, change in zip(table.players, self.drift, strict=True):
            player.points = None if player.points is None else player.points + change
        again = judge(ruling.book, table, ruling.matters)
        if amounts in (_owed(again, currency) or ()):
            self.diverged = self.state.hand
            return True
        return could_be_owed(again, currency, amounts, self.state.report.typed) is not None

    def _object(self, currency: str, amounts: Amounts, settled: list[Recorded]) -> None:
        state = self.state
        if settled and _owed(settled[0], currency) is None:
            self._object_despite_doubt(currency, amounts, settled[0])
            return
        owed = sorted(_owed(settled[0], currency) or ()) if settled else [(0,) * len(amounts)]
        if settled and state.report.typed and not sum(amounts):
            # The log leaves out the sticks on the table, so the figures that it is held to do too.
            lawful = (each for each in settled[0].outcomes if not each.fouls)
            among_players = ([one for one in each.payments if one.payer is not None] for each in lawful)
            owed = sorted({net(payments, currency, len(amounts)) for payments in among_players}) or owed
        what, paid = in_both(f"replay.{currency}"), self._written(amounts, currency)
        due = [self._written(each, currency) for each in owed]
        either = Text(*(by.join(due) for by in in_both("replay.or")))
        gap = self._written(tuple(map(sub, amounts, owed[0])), currency)
        text = in_both(
            "replay.misses" if owed[1:] else "replay.off_by", what=what, paid=paid, due=either, gap=gap
        )
        if settled:
            by = None if settled[0].by is None else SEAT_NAMES.index(settled[0].by)
            suspects = _suspects(settled[0], currency, tuple(map(sub, owed[0], amounts)))
            missed = missed_multipliers(settled[0], currency, amounts, owed[0])
            state.differs(settled[0], by, _resting_on(text, settled[0]), currency, suspects, missed)
        else:
            offer = state.table.offer
            paying = paying_clauses(state.book, offer, currency) if offer and offer.kind != "discard" else []
            state.discrepancy("payment", amounts.index(min(amounts)), text, *paying)

    def _object_despite_doubt(self, currency: str, amounts: Amounts, ruling: Recorded) -> None:
        balanced = 0 <= sum(amounts) <= (ruling.before.deposits or 0) * (currency == "points")
        key = (
            "replay.impossible_payment" if balanced or ruling.before.deposits is None else "replay.unbalanced"
        )
        text = in_both(key, what=in_both(f"replay.{currency}"), paid=self._written(amounts, currency))
        by = None if ruling.by is None else SEAT_NAMES.index(ruling.by)
        lead = _pricing(ruling.book, currency) if ruling.topic == "win" else []
        self.state.differs(ruling, by, _resting_on(text, ruling), currency, lead=lead)

    def _written(self, amounts: Amounts, currency: str = "points", signed: bool = True) -> str:
        """Changes leave out the players who have none."""
        figures = [f"{each / SCORE_UNIT:+g}" if currency == "score" else f"{each:+}" for each in amounts]
        shown = [
            f"{self.state.name(seat)} {figure if signed else figure.lstrip('+')}"
            for seat, figure in enumerate(figures)
            if amounts[seat] or not signed
        ]
        return ", ".join(shown) or "0"

    def _adopt(self, ruling: Recorded, amounts: Amounts) -> None:
        """Go on from what was paid, whatever was owed."""
        table, before = self.state.table, ruling.before
        drift = [*self.drift] or [0] * len(amounts)
        for seat, (player, earlier) in enumerate(zip(table.players, before.players, strict=True)):
            now = None if earlier.points is None else earlier.points + amounts[seat]
            if now is not None and player.points not in (None, now):
                self.astray = True
                drift[seat] += (player.points or 0) - now
            player.points = now
        self.drift = tuple(drift)
        if (table.deposits is None or ruling.fouled) and before.deposits is not None:
            table.deposits = max(before.deposits - sum(amounts), 0)

    def stand(self, points: Amounts | None, deposits: int | None, checked: bool = True) -> None:
        """Check the standings that a log states, and go on from them."""
        state, table = self.state, self.state.table
        checked = checked and not self.astray
        if points is not None:
            if len(points) != len(table.seats):
                raise BadInput(
                    f"{len(points)} 人分の点数ですが、{state.book.id} は {len(table.seats)} 人です",
                    f"points for {len(points)} players, but {state.book.id} seats {len(table.seats)}",
                )
            pairs = list(zip(table.players, points, strict=True))
            ours = tuple(told if player.points is None else player.points for player, told in pairs)
            self.astray, self.drift = checked and points != ours, ()
            if self.astray:
                self._object_to_points(points, ours)
            for player, told in pairs:
                player.points = told
        if deposits is None:
            return
        if checked and not self.astray and table.deposits not in (None, deposits):
            text = in_both("replay.deposits", said=deposits, due=table.deposits)
            state.discrepancy("standings", None, text)
            table.deposits = None
        else:
            table.deposits = deposits

    def _object_to_points(self, points: Amounts, ours: Amounts) -> None:
        said, due = (self._written(each, signed=False) for each in (points, ours))
        text = in_both("replay.standings", said=said, due=due)
        by = next(seat for seat, figure in enumerate(points) if figure != ours[seat])
        self.state.discrepancy(
            "standings", by, text, *([] if self.state.report.settlements else ["starting_points"])
        )

    def compare(self, ruling: Recorded, by: Seat, said: Announced) -> None:
        """Object if no way of ruling on a win gives it the value that the log announces."""
        faults = [_fault(outcome, by, said) for outcome in ruling.outcomes if not outcome.fouls]
        if faults and all(faults):
            assert faults[0]
            self.disputed = ruling
            self.state.differs(
                ruling, by, *faults[0], _suspects(ruling, "points", (0,) * len(ruling.book.seats))
            )


def _owed(ruling: Ruling, currency: str) -> set[Amounts] | None:
    """Each payment that the ruling could call for, or `None` if there is no telling."""
    owed = set()
    for outcome in ruling.outcomes:
        if not outcome.fouls:
            if is_open(outcome, currency):
                return None
            owed.add(outcome.totals(currency))
    return owed or None


def _resting_on(text: Text, ruling: Recorded) -> Text:
    """With the defaults that the log left the payment to."""
    untold = [each for each in ruling.assumptions if each.key.name in ruling.untold] if ruling.untold else []
    voices = (Voice(ruling.book, lang, ruling.names) for lang in ("ja", "en"))
    facts = (
        voice.join(
            (statement(Fact(each.key.name, each.type), [each.value], voice) for each in untold), "item"
        )
        for voice in voices
    )
    return in_both("replay.assuming", text=text, facts=Text(*facts)) if untold else text


def _pricing(book: Rulebook, currency: str) -> list[Item]:
    """The clauses that set what any win costs, for one whose tiles are unknown and gave no derivation."""
    catalog, compiled = book.catalog, book.program.compiled
    paying = [
        catalog.sites[at].clause for at in sorted(compiled.reach["Won"] & book.program.paying[currency])
    ]
    shares = ("share", "rounds_up_to_mangan") if currency == "points" else ("chips_for",)
    pricing = [name for name in paying if any(shares[0] in uses for _, uses in catalog.links[name].targets)]
    own = [
        name
        for name, links in catalog.links.items()
        if name in compiled.in_force and links.settles & {*shares}
    ]
    return [catalog.items[name] for name in (*own, *pricing[:1])]


def _suspects(ruling: Recorded, currency: str, shortfall: Amounts) -> list[int]:
    """Payment sites: one whose omission explains the shortfall, then the hand, then the largest."""
    by_site: dict[int, list[Payment]] = {}
    for payment in ruling.outcomes[0].payments:
        by_site.setdefault(payment.site, []).append(payment)
    totals = {site: net(payments, currency, len(shortfall)) for site, payments in by_site.items()}
    return sorted(
        totals,
        key=lambda site: (
            totals[site] != shortfall,
            by_site[site][0].label != "hand-value",
            -max(map(abs, totals[site])),
        ),
    )


def _fault(outcome: Outcome, by: Seat, said: Announced) -> tuple[Text, str] | None:
    value = next((each for each in outcome.values if each.by == by), None)
    if value is None:
        return None
    yaku = {
        name: total for name, _ in value.items if (total := sum(n for each, n in value.items if each == name))
    }
    limit = bool(value.yakuman or said.yakuman)
    if (
        ((said.yakuman or 0) != value.yakuman and (said.han or said.yakuman))
        or (not limit and (said.han not in (None, value.han) or said.fu not in (None, value.fu)))
        or (said.yaku is not None and said.yaku != yaku)
    ):  # fmt: skip
        theirs = Value(
            by, tuple((said.yaku or {}).items()), said.han or 0, said.fu or 0, said.yakuman or 0, ""
        )
        return in_both("replay.value", said=_valued(outcome, theirs), due=_valued(outcome, value)), "Value"
    worth = sum(each.amount for each in outcome.payments if each.label == "hand-value" and each.payee == by)
    if "points" not in outcome.open and said.worth not in (None, worth):
        return in_both("replay.worth", said=said.worth, due=worth), "points"
    return None


def _valued(outcome: Outcome, value: Value) -> Text:
    yaku = Text(*(Voice(outcome.book, lang).value("[Han]", value.items) for lang in ("ja", "en")))
    key = "replay.yakuman" if value.yakuman else "replay.han_and_fu" if value.fu else "replay.han"
    return in_both(key, yakuman=value.yakuman, han=value.han, fu=value.fu, yaku=yaku)
