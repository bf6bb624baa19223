"""How a principle weighed its candidates: a table of remedies by players."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal, TypedDict

from referee.engine.trace import Option, Step, best_options, walk
from referee.language.catalog import Type
from referee.language.types import item_of
from referee.phrases import phrase
from referee.rulings.grounds import relevant
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Voice
from referee.table.events import SEAT_NAMES, Seat
from referee.table.vocabulary import VOCABULARY
from referee.text import Lang

Status = Literal["chosen", "tied", "harsher", "rejected"]


class Cell(TypedDict):
    """How one player would stand, against the table without the slip."""

    seat: str
    name: str
    changes: list[str]
    text: str
    unfair: bool
    """This is why the remedy was rejected."""


class Candidate(TypedDict):
    name: str
    status: Status
    harmed: list[str]
    outcome: str
    text: str
    effects: list[str]
    """The cells that show a change, as lines. Players who fare alike share one."""
    cells: list[Cell]


class Comparison(TypedDict):
    """A principle, and the candidates that it weighed. Each has a cell for the same players."""

    text: str
    clause: str | None
    about: str
    """The player, or else the incident, that this weighing was for."""
    candidates: list[Candidate]


def comparisons(ruling: Ruling, voice: Voice) -> list[Comparison]:
    """Those made however the missing facts fall."""
    each = [
        list(_decisions(tuple(step for found in relevant(branch.run) for step in found.because)))
        for branch in ruling.branches
    ]
    others = [[step.options for step, _ in decisions] for decisions in each[1:]]
    shared = [
        _comparison(step, asker, voice)
        for step, asker in each[0]
        if all(step.options in options for options in others)
    ]
    return list({repr(one): one for one in shared}.values())


def comparison_lines(made: list[Comparison], lang: Lang) -> Iterator[str]:
    """The table as text that fits a phone: a remedy, and beneath it whom that would change."""
    for comparison in made:
        indent = "  " if len(made) > 1 and comparison["about"] else ""
        if indent:
            yield phrase("principle.about", lang, who=comparison["about"])
        for each in comparison["candidates"]:
            yield indent + each["text"]
            yield from (f"{indent}  {line}" for line in each["effects"])


def _decisions(roots: tuple[Step, ...]) -> Iterator[tuple[Step, Step | None]]:
    """Each decision, with the question that it answered."""
    steps = list(walk(roots, set()))
    askers = {child: step for step in reversed(steps) for child in step.because}
    return ((step, askers.get(step)) for step in steps if step.options)


def _comparison(step: Step, asker: Step | None, voice: Voice) -> Comparison:
    given = _typed(asker, asker.args, voice) if asker else []
    about = [voice.value(type_, arg) for type_, arg in given if type_ in ("Seat", "Incident")][-1:]
    return Comparison(
        text=voice.wording(step.item),
        clause=step.item,
        about=voice.join(about),
        candidates=[candidate(step, option, voice) for option in step.options],
    )


def _typed(step: Step, args: tuple[Any, ...], voice: Voice) -> list[tuple[Type, Any]]:
    return [
        (type_, arg) for (_, type_), arg in zip(voice.catalog.items[step.item].params, args, strict=False)
    ]


def candidate(step: Step, option: Option, voice: Voice) -> Candidate:
    """A principle is given the offenders as seats, and how each player would fare as records with a seat."""
    best, given = best_options(list(step.options)), _typed(step, option.args, voice)
    offenders = {seat for type_, arg in given if type_.strip("[]") == "Seat" for seat in _listed(arg)}
    objectors = sorted({seat for type_, value in option.objections for seat in _whose(type_, value, voice)})
    harmed, gaining = ([seat for seat in objectors if (seat in offenders) == his] for his in (False, True))
    status: Status = "rejected"
    if not option.objections:
        status = "harsher" if option.candidate not in best else "tied" if best[1:] else "chosen"
    why = (
        voice(f"principle.{key}", who=voice.all_of(map(voice.seat, seats)))
        for key, seats in (("harms", harmed), ("profits", gaining))
        if seats
    )
    name, outcome = voice.value(step.type, option.candidate), voice(f"principle.{status}")
    outcome = voice.join([outcome, *why], "clause")
    cells = [_cell(seat, given, seat in objectors, voice) for seat in voice.book.seats]
    alike: dict[str, list[str]] = {}
    for cell in (cell for cell in cells if cell["changes"]):
        alike.setdefault(cell["text"], []).append(cell["name"])
    return Candidate(
        name=name,
        status=status,
        harmed=[SEAT_NAMES[seat] for seat in harmed],
        outcome=outcome,
        text=voice.labelled(name, outcome),
        effects=[voice.labelled(voice.join(names, "and"), text) for text, names in alike.items()],
        cells=cells,
    )


def _cell(seat: Seat, given: list[tuple[Type, Any]], unfair: bool, voice: Voice) -> Cell:
    changes = [
        change
        for type_, arg in given
        if (record := item_of(type_)) in voice.catalog.records
        for values in arg
        if _whose(record, values, voice) == [seat]
        for change in _changes(record, values, voice)
    ]
    text = voice.join(changes) or voice("principle.unchanged")
    return Cell(seat=SEAT_NAMES[seat], name=voice.seat(seat), changes=changes, text=text, unfair=unfair)


def _changes(record: Type, values: tuple[Any, ...], voice: Voice) -> Iterator[str]:
    """The fields that are named for a currency, and the terms."""
    for (field, type_), value in zip(voice.catalog.records[record], values, strict=True):
        if field in VOCABULARY.currencies and value:
            yield voice.amount(field, value, signed=True)
        elif (enum := type_.strip("[]")) in voice.catalog.terms:
            yield from (voice.value(enum, term) for term in _listed(value))


def _listed(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


def _whose(type_: Type, value: Any, voice: Voice) -> list[Seat]:
    """A seat, or the first that a record names."""
    if type_ == "Seat":
        return [value]
    fields = voice.catalog.records.get(type_, ())
    return [value[at] for at, (_, field) in enumerate(fields) if field == "Seat"][:1]
