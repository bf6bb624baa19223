"""Puts every kind of mishap to two rulebooks, splitting on whatever facts either of them asks for."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from referee.engine.trace import Gap
from referee.explain import Voice, explain
from referee.explain.doubts import Condition, label
from referee.rulings.rule import rule
from referee.rulings.ruling import Ruling, as_written
from referee.table.events import SEAT_NAMES
from referee.table.vocabulary import VOCABULARY
from referee.text import BadInput

OFFENDER = "B"
MAX_FACTS = 4


class Said(NamedTuple):
    """A ruling: what it decides, and that in words with what to do next."""

    gist: object
    text: str


class Row(NamedTuple):
    condition: Condition
    left: Said
    right: Said


def differing(left: Voice, right: Voice) -> Iterator[tuple[str, str, str, str]]:
    """The mishap's term, its name with the circumstances, and what each book says."""
    for kind in {**left.catalog.terms["Mishap"], **right.catalog.terms["Mishap"]}:
        rows = [row for row in _rows((left, right), kind, {}) if row.left.gist != row.right.gist]
        voice = left if _knows(left, kind, rows) else right
        outcomes: dict[tuple[str, str], list[str]] = {}
        for condition, one, other in rows:
            outcomes.setdefault((one.text, other.text), []).append(_in_words(condition, voice))
        for (one_text, other_text), conditions in outcomes.items():
            about = voice.aside(voice.term("Mishap", kind), voice.join(conditions, "either"))
            yield kind, about, one_text, other_text


def _in_words(condition: Condition, voice: Voice) -> str:
    parts = []
    for gap, values in condition.items():
        rest = [term for term in voice.catalog.terms.get(gap.type, ()) if term not in values]
        shorter = 0 < len(rest) < len(values)
        said = voice.join((voice.value(gap.type, value) for value in (rest if shorter else values)), "or")
        said = voice("version.but", values=said) if shorter else said
        parts.append(voice("version.is", label=label(gap, voice), value=said))
    return voice.join(parts)


def _knows(voice: Voice, kind: str, rows: list[Row]) -> bool:
    facts = {gap.name for row in rows for gap in row.condition}
    return kind in voice.catalog.terms["Mishap"] and facts <= voice.catalog.items.keys()


def _rows(voices: tuple[Voice, Voice], kind: str, facts: dict[Gap, Any]) -> list[Row]:
    rulings = [_ruling(voice, kind, facts) for voice in voices]
    open_: dict[Gap, dict[Any, None]] = {}
    for gap, value in (each for ruling in rulings if ruling for each in _choices(ruling)):
        if gap.owner == "Incident" and gap not in facts:
            open_.setdefault(gap, {})[value] = None
    if not open_ or len(facts) == MAX_FACTS:
        return [Row({}, *(_said(ruling, voice) for ruling, voice in zip(rulings, voices, strict=True)))]
    gap, offered = next(iter(open_.items()))
    alike: dict[object, tuple[list[Row], list[Any]]] = {}
    # A book may offer one term to stand for several, and the other book may not group them the same way.
    for value in voices[0].catalog.terms.get(gap.type) or offered:
        rows = _rows(voices, kind, {**facts, gap: value})
        key = tuple((tuple(row.condition.items()), row.left.gist, row.right.gist) for row in rows)
        alike.setdefault(key, (rows, []))[1].append(value)
    return [
        row._replace(condition={gap: tuple(values), **row.condition}) if len(alike) > 1 else row
        for rows, values in alike.values()
        for row in rows
    ]


def _choices(ruling: Ruling) -> Iterator[tuple[Gap, Any]]:
    for branch in ruling.branches:
        yield from branch.assumed.items()
        yield from ((doubt.gap, choice) for doubt in branch.run.doubts() for choice in doubt.choices)


def _ruling(voice: Voice, kind: str, facts: dict[Gap, Any]) -> Ruling | None:
    """`None` if the book has no such mishap or tile. Nobody else is tenpai, so only the mishap counts."""
    book = voice.book
    told = {
        gap.name: as_written(gap, value) for gap, value in facts.items() if gap.name in book.catalog.items
    }
    players = {SEAT_NAMES[seat]: {"tenpai": False} for seat in book.playing if SEAT_NAMES[seat] != OFFENDER}
    try:
        return rule({"incident": {"kind": kind, "by": OFFENDER, **told}, "players": players}, book)
    except BadInput:
        return None


def _said(ruling: Ruling | None, voice: Voice) -> Said:
    if ruling is None or (ruling.basis == "none" and not ruling.verdict):
        return Said(None, voice("headline.silent"))
    if ruling.legal is False:
        return Said(False, voice("headline.illegal"))
    if not ruling.verdict:
        verdicts = [
            each
            for each in voice.catalog.terms["Verdict"]
            if any(each == branch.run.verdict for branch in ruling.branches)
        ]
        words = voice.join((voice.term("Verdict", each) for each in verdicts), "or")
        return Said(tuple(verdicts), voice.aside(voice("diff.depends"), words))
    cost = {currency: getattr(ruling, currency).get(OFFENDER, 0) for currency in VOCABULARY.currencies}
    amounts = [
        voice(f"value.{currency}", n=f"{amount:+,.10g}") for currency, amount in cost.items() if amount
    ]
    amounts += [voice("diff.dice", n=len(ruling.dice))] if ruling.dice else []
    lost = sorted(seat for seat, effect in ruling.pocchi_effect.items() if effect == "lost")
    amounts += [voice("pocchi.lost", who=voice.all_of(lost))] if lost else []
    text = voice.aside(voice.term("Verdict", ruling.verdict), voice.join(amounts))
    steps = (
        [] if amounts else [line["text"] for line in explain(ruling, voice.lang)["next"] if line["clause"]]
    )
    return Said(
        (ruling.verdict, *cost.values(), len(ruling.dice), *lost), voice.join([text, " ".join(steps)], "dash")
    )
