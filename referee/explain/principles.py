"""How a principle weighed its candidates."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from referee.engine.trace import Option, Step, best_options, walk
from referee.explain.parts import Candidate, Comparison, Status
from referee.language.catalog import Catalog, Type
from referee.language.types import item_of
from referee.rulings.grounds import relevant
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Voice
from referee.table.events import SEAT_NAMES, Seat


def comparisons(ruling: Ruling, voice: Voice) -> list[Comparison]:
    """Those made however the missing facts fall."""
    each = [
        [
            _comparison(step, asker, voice)
            for step, asker in _decisions(tuple(s for found in relevant(branch.run) for s in found.because))
        ]
        for branch in ruling.branches
    ]
    shared = {repr(one): one for one in each[0] if all(one in others for others in each[1:])}
    return list(shared.values())


def _decisions(roots: tuple[Step, ...]) -> Iterator[tuple[Step, Step | None]]:
    """Each decision, with the question that it answered."""
    steps = list(walk(roots, set()))
    askers = {child: step for step in reversed(steps) for child in step.because}
    return ((step, askers.get(step)) for step in steps if step.options)


def _comparison(step: Step, asker: Step | None, voice: Voice) -> Comparison:
    about = ""
    if asker:
        params = zip(voice.catalog.items[asker.item].params, asker.args, strict=False)
        seats = [voice.seat(arg) for (_, type_), arg in params if type_ == "Seat"]
        about = voice.join(seats)
    return Comparison(
        text=voice.wording(step.item),
        clause=step.item,
        about=about,
        candidates=[candidate(step, option, voice) for option in step.options],
    )


class _Change(NamedTuple):
    seat: Seat
    amount: int
    why: str


def candidate(step: Step, option: Option, voice: Voice) -> Candidate:
    best, changes = best_options(list(step.options)), _changes(step, option, voice)
    objectors = sorted({seat for each in option.objections for seat in _seats_in(voice.catalog, *each)})
    gaining = [seat for seat in objectors if sum(each.amount for each in changes if each.seat == seat) > 0]
    harmed = [seat for seat in objectors if seat not in gaining]
    status: Status = "rejected"
    if option.objections:
        changes = [each for each in changes if each.seat in (gaining if each.amount > 0 else harmed)]
    else:
        status = "harsher" if option.candidate not in best else "tied" if best[1:] else "chosen"
    said = voice.join([voice(f"principle.{status}"), _who_fares(gaining, harmed, voice)], "clause")
    name = voice.value(step.type, option.candidate)
    return Candidate(
        name=name,
        status=status,
        harmed=[SEAT_NAMES[seat] for seat in harmed],
        outcome=said,
        text=voice.labelled(name, said),
        effects=list(dict.fromkeys(each.why for each in changes if each.why)),
    )


def _who_fares(gaining: list[Seat], harmed: list[Seat], voice: Voice) -> str:
    return voice.join(
        (
            voice(f"principle.{key}", who=voice.all_of(map(voice.seat, seats)))
            for key, seats in (("harms", harmed), ("profits", gaining))
            if seats
        ),
        "clause",
    )


def _changes(step: Step, option: Option, voice: Voice) -> list[_Change]:
    """A principle may be given records of a seat, an amount and a reason: how each player would fare."""
    catalog, changes = voice.catalog, []
    for (_, type_), arg in zip(catalog.items[step.item].params, option.args, strict=True):
        types = [field for _, field in catalog.records.get(item_of(type_) or "", ())]
        if "Seat" in types and "Int" in types:
            for record in arg:
                why = (
                    voice.term(t, value) for t, value in zip(types, record, strict=True) if t in catalog.terms
                )
                changes.append(
                    _Change(record[types.index("Seat")], record[types.index("Int")], voice.join(why))
                )
    return changes


def _seats_in(catalog: Catalog, type_: Type, value: Any) -> list[Seat]:
    """Whom an objection is about: a seat, or the first that a record names."""
    if type_ == "Seat":
        return [value]
    fields = catalog.records.get(type_, ())
    return [value[at] for at, (_, field) in enumerate(fields) if field == "Seat"][:1]
