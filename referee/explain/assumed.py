"""What a ruling took for granted, in words."""

from __future__ import annotations

from referee.explain.parts import Assumed, Choice
from referee.phrases import has_phrase
from referee.rulings.assumptions import Assumption
from referee.rulings.fact_words import Fact, label, statement
from referee.rulings.facts import write
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Voice

_OFTEN_OTHERWISE = ("dealer", "honba", "deposits", "declared", "round", "extracted")


def assumed(ruling: Ruling, voice: Voice) -> list[Assumed]:
    """Those that a table is likeliest to want to correct come first."""
    return [
        Assumed(
            key=each.name,
            value=each.written,
            type=each.type,
            label=label(Fact(each.key.name, each.type, each.key.seat, each.name), voice),
            text=_said([each], voice),
            choices=[
                Choice(value=write(ruling.book, each.type, value), text=voice.value(each.type, value))
                for value in each.choices
            ],
        )
        for each in _ranked(ruling)
    ]


def assumed_briefly(ruling: Ruling, voice: Voice) -> list[str]:
    """The same, with one fact about several players said once."""
    alike: dict[object, list[Assumption]] = {}
    for each in _ranked(ruling):
        if (
            ruling.before.calculator
            and each.key.part == "win"
            and each.key.name in voice.catalog.items
            and not each.value
        ):
            continue  # A note says that whatever a summary leaves out counts as none.
        alike.setdefault((each.name if each.key.seat is None else each.key.name, each.value), []).append(each)
    return list(dict.fromkeys(_said(group, voice) for group in alike.values()))


def _ranked(ruling: Ruling) -> list[Assumption]:
    def rank(each: Assumption) -> tuple[bool, bool, int]:
        # Another's riichi matters to a win only if it was a fever, which nobody forgets to mention.
        bystander = ruling.topic == "win" and each.key.seat not in (None, *(c.by for c in ruling.claims))
        often = each.key.name in _OFTEN_OTHERWISE and not bystander
        place = _OFTEN_OTHERWISE.index(each.key.name) if often else len(_OFTEN_OTHERWISE)
        return not each.changes or each.value is None, each.key.part != "incident", place

    return sorted(ruling.assumptions, key=rank)


def _said(group: list[Assumption], voice: Voice) -> str:
    """They differ only in whose they are."""
    first, who = group[0], voice.all_of(map(voice.seat, sorted(each.key.seat or 0 for each in group)))
    fact = Fact(first.key.name, first.type, first.key.seat, first.name)
    if first.value is None or (not first.value and first.type not in ("Bool", "Int", "Seat")):
        if has_phrase(f"absent.{fact.name}"):
            return voice(f"absent.{fact.name}", who=who)
        return voice("absent.unknown" if first.value is None else "absent.any", label=label(fact, voice, who))
    return statement(fact, [first.value], voice, who)
