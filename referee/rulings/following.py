"""Follows a precedent: on the same facts, it takes the place of the book's silence or principle."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import permutations
from typing import TYPE_CHECKING, Any, NamedTuple

from referee.engine.trace import Finding, Tracer, Unknown, walk
from referee.language.catalog import EffectKind, Item, Type
from referee.rulings.book import Rulebook
from referee.rulings.describe import facts_at
from referee.rulings.evaluation import Matter
from referee.rulings.facts import FIELDS, Facts, Key, type_of, write
from referee.table.events import Seat
from referee.table.state import Mishap, Table

if TYPE_CHECKING:
    from referee.rulings.ruling import Ruling

_PAYMENT = ("Int", "Seat", "Seat", "Charge")
EFFECTS: dict[str, tuple[EffectKind, str, tuple[Type, ...]]] = {
    "Verdict": ("rule", "Verdict", ("Verdict",)),
    "PocchiEffect": ("rule", "PocchiEffect", ("PocchiEffect",)),
    "legal": ("require", "", ("Bool",)),
    "allowed": ("allow", "", ()),
    **{currency: ("pay", currency, _PAYMENT) for currency in ("points", "chips", "score")},
}
"""The sites that each precedent has."""
Seating = tuple[Seat, ...]
"""Who now stands for each player of a precedent."""


class Decision(NamedTuple):
    verdict: str | None
    legal: bool | None
    amounts: dict[str, dict[Seat, int]]
    pocchi: dict[Seat, bool]


@dataclass(frozen=True)
class Precedent:
    item: Item
    decided: date
    decision: Decision
    site: int
    """The first of its `EFFECTS`."""
    alone: Ruling
    """What the book alone makes of its facts."""

    @property
    def event(self) -> str:
        return self.alone.matters[0][0]

    def effect(self, name: str, *values: Any) -> Finding:
        return Finding(self.site + list(EFFECTS).index(name), values, (), None)

    def follow(self, book: Rulebook, table: Table, matter: Matter, tracer: Tracer) -> bool:
        """Change what the clauses found of `matter`, if this precedent governs it. Says whether it does."""
        sites, found = book.catalog.sites, tracer.findings
        loose = [each for each in found if _is_loose(book, each)]
        verdicts = {
            each: each.values[0] for each in found if sites[each.site].detail == "Verdict" and each.values
        }
        unanswered = isinstance(matter[1], Mishap) and not any(
            each.doubt or each in verdicts for each in found
        )
        reached = [
            sites[at] for each in loose for at in (book.spread[each.site] if each.doubt else (each.site,))
        ]
        left = {"legal" if site.kind == "require" else site.detail for site in reached}
        if unanswered or "Verdict" in left or any(site.kind == "silent" for site in reached):
            left = set(EFFECTS) - (
                {"Verdict"} if verdicts.keys() - loose and "Verdict" not in left else set()
            )
        # The rest of the table differs in a way that matters if the book itself would rule otherwise on it.
        ours = self.alone.outcomes[0].severest(list(verdicts.values()))
        if left.isdisjoint(self._decided()) or (ours and self.alone.verdict not in (None, ours)):
            return False
        try:
            seating = self._seating(book, table, matter, tracer)
        except Unknown as doubt:
            found.append(Finding(self.site, (), (), None, doubt))
            return True
        if seating:
            roots = {_root(each) for each in loose if "Verdict" in left}
            given_up = {sites[each.site].clause for each in roots}
            tracer.findings = [
                each for each in found if each not in loose and sites[_root(each).site].clause not in given_up
            ]
            self._decide(book, table, matter[1], tracer, seating, left)
        return bool(seating)

    def _decided(self) -> set[str]:
        verdict, legal, amounts, pocchi = self.decision
        said = {"Verdict": verdict, "legal": legal is not None, "PocchiEffect": pocchi}
        return {*amounts, *(name for name, value in said.items() if value)}

    def _decide(
        self, book: Rulebook, table: Table, payload: Any, tracer: Tracer, seating: Seating, left: set[str]
    ) -> None:
        verdict, legal, amounts, pocchi = self.decision
        own = [self.effect("PocchiEffect", (seating[seat], kept)) for seat, kept in pocchi.items()]
        own = own if "PocchiEffect" in left else []
        if legal is not None and "legal" in left:
            own.append(self.effect("allowed") if legal else self.effect("legal", False))
        if verdict and "Verdict" in left:
            own.insert(0, self.effect("Verdict", verdict))
            if verdict in book.catalog.terms["Remedy"] and getattr(payload, "by", None) is not None:
                _carry_out(book, table, (payload.by, verdict), own[0], tracer, priced=bool(amounts))
        for currency in (each for each in amounts if each in left):
            owed = dict.fromkeys(table.seats, 0) | {seating[seat]: n for seat, n in amounts[currency].items()}
            for each in tracer.findings:
                if book.catalog.sites[each.site].detail == currency and each.values and not each.doubt:
                    amount, *parties, _ = each.values
                    for seat, change in zip(parties, (amount, -amount), strict=True):
                        owed[seat] = owed.get(seat, 0) + change
            label = "penalty" if isinstance(payload, Mishap) else None
            own += [self.effect(currency, *each, label) for each in _transfers(owed)]
        tracer.findings[:0] = own

    def _seating(self, book: Rulebook, table: Table, matter: Matter, tracer: Tracer) -> Seating | None:
        """Raises `Unknown` if the facts may be the same, but one of them has yet to be told."""
        then, count, doubt = self.alone.before, len(table.seats), None
        now = facts_at(book, table, self.alone.topic, (matter,), whole=True)
        turned = (tuple((seat + step) % count for seat in table.seats) for step in table.seats)
        for seating in dict.fromkeys([*turned, *permutations(table.seats)]):
            if {seating[seat] for seat in then.playing} == set(table.playing):
                answers = list(self._agreement(seating, now, table, matter[1], tracer))
                if all(each is True for each in answers):
                    return seating
                if all(answers):
                    doubt = doubt or next(each for each in answers if isinstance(each, Unknown))
        if doubt:
            raise doubt
        return None

    def _agreement(
        self, seating: Seating, now: Facts, table: Table, payload: Any, tracer: Tracer
    ) -> Iterator[bool | Unknown]:
        """Whether each fact that it gives holds now, and each that is now given of the incident held then."""
        book, alone, told = now.book, self.alone, self.alone.facts
        assert told
        then = facts_at(book, alone.before, alone.topic, alone.matters[:1], whole=True)
        named = dict.fromkeys(("kind", "by", *told.matters[0], *getattr(payload, "facts", ())))
        keys = [Key(told.topic, name) for name in named if name in now.matters[0] or name in told.matters[0]]
        keys += [Key("table", name) for name in told.table]
        keys += [Key("players", name, seat) for seat, part in told.players.items() for name in part]
        for key in keys:
            seat, type_ = None if key.seat is None else seating[key.seat], type_of(book, key)
            wanted, actual = then.value(key), now.value(key._replace(seat=seat))
            if key.name not in FIELDS[key.part] and key.part in ("table", "players", "incident"):
                about = {"table": (), "players": (seat,)}.get(key.part, (payload,))
                if wanted is None and key.part == "incident":
                    wanted = book.ask(alone.before, key.name, alone.matters[0][1])
                try:
                    actual = book.program.traced[key.name](table, tracer, *about)
                except Unknown as doubt:
                    yield doubt if doubt.choices else False
                    continue
            if type_ == "[Seat]":
                wanted, actual = sorted(seating[each] for each in wanted or ()), sorted(actual)
            elif type_ in ("Seat", "Doer") and wanted is not None:
                wanted = seating[wanted]
            yield write(book, type_, wanted) == write(book, type_, actual)


def _root(found: Finding) -> Finding:
    return _root(found.cause) if found.cause else found


def _is_loose(book: Rulebook, found: Finding) -> bool:
    """It is the book's silence, or follows from the principle."""
    if book.catalog.sites[found.site].kind == "silent" and not found.doubt:
        return True
    by_principle = any(step.options for step in walk(found.because, set()))
    unsaid = found.doubt is not None and found.doubt.gap.why != "fact"
    return by_principle or unsaid or (found.cause is not None and _is_loose(book, found.cause))


def _carry_out(
    book: Rulebook, table: Table, sentence: tuple[Seat, str], cause: Finding, tracer: Tracer, priced: bool
) -> None:
    """A verdict does what it does in the book, but for what it costs if the precedent has `priced` it."""
    sites, before = book.catalog.sites, len(tracer.findings)
    tracer.cause = cause
    book.program.traced["Sentenced"](table, tracer, [], sentence)
    tracer.cause, done = None, tracer.findings[before:]
    costly = {
        sites[each.site].clause
        for each in done
        for at in (book.spread[each.site] if each.doubt else (each.site,))
        if priced and (sites[at].kind == "pay" or sites[at].detail == "Dice")
        if each.values[-1:] != ("riichi-stick",)
    }
    tracer.findings[before:] = [
        each
        for each in done
        if sites[each.site].detail != "Verdict" and sites[each.site].clause not in costly
    ]


def _transfers(owed: dict[Any, int]) -> Iterator[tuple[int, Seat | None, Seat | None]]:
    """Payments that give each player his change. The table takes up what is left over."""
    owed[None] = -sum(change for seat, change in owed.items() if seat is not None)
    for payer in owed:
        for payee in owed:
            if (amount := min(-owed[payer], owed[payee])) > 0:
                owed[payer], owed[payee] = owed[payer] + amount, owed[payee] - amount
                yield amount, payer, payee


def related(ruling: Ruling) -> list[Precedent]:
    """Those about the same kind of thing, where the text does not decide. The most alike come first."""
    cited = {item.name for item in ruling.grounds.cited}
    now = facts_at(ruling.book, ruling.before, ruling.topic, ruling.matters).matters
    scored = []
    for each in ruling.book.precedents if ruling.basis not in ("text", "reading") else ():
        then = facts_at(ruling.book, each.alone.before, each.alone.topic, each.alone.matters).matters[0]
        alike = [
            part for part in now if each.alone.topic == ruling.topic and part.get("kind") == then.get("kind")
        ]
        if alike and each.item.name not in cited:
            scored.append(
                (
                    max(sum(part.get(name) == then[name] for name in then if name != "by") for part in alike),
                    each,
                )
            )
    return [each for _, each in sorted(scored, key=lambda pair: -pair[0])]
