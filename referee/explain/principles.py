"""How a principle weighed its candidates."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from referee.engine.trace import Option, Step, best_options, walk
from referee.explain.parts import Candidate, Comparison
from referee.explain.voice import Voice
from referee.language.catalog import Catalog, Type
from referee.rulings.grounds import relevant
from referee.rulings.ruling import Ruling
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
    question = ""
    if asker:
        params = zip(voice.catalog.items[asker.item].params, asker.args, strict=False)
        seats = [voice.seat(arg) for (_, type_), arg in params if type_ == "Seat"]
        question = voice.labelled(voice.join(seats), voice.wording(asker.item))
    return Comparison(
        text=voice.wording(step.item),
        clause=step.item,
        question=question,
        candidates=[candidate(step, option, voice) for option in step.options],
    )


def candidate(step: Step, option: Option, voice: Voice) -> Candidate:
    best = best_options(list(step.options))
    name = voice.value(step.type, option.candidate)
    harmed = sorted({seat for each in option.objections for seat in _seats_in(voice.catalog, *each)})
    said = Candidate(
        name=name, status="rejected", harmed=[SEAT_NAMES[s] for s in harmed], text="", effects=[]
    )
    if not option.objections:
        said["status"] = "harsher" if option.candidate not in best else "tied" if best[1:] else "chosen"
    key = said["status"] if not option.objections else "harms" if harmed else "breaks"
    said["text"] = voice.labelled(name, voice(f"principle.{key}", who=voice.all_of(map(voice.seat, harmed))))
    return said


def _seats_in(catalog: Catalog, type_: Type, value: Any) -> list[Seat]:
    """Whom an objection is about: a seat, or the first that a record names."""
    if type_ == "Seat":
        return [value]
    fields = catalog.records.get(type_, ())
    return [value[at] for at, (_, field) in enumerate(fields) if field == "Seat"][:1]
