"""What a ruling leaves open: missing facts, the ruling in each case, and the book's silences."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from referee.engine.branches import Branch
from referee.engine.trace import Gap
from referee.explain.parts import Choice, Line, Need, Version
from referee.rulings import fact_words
from referee.rulings.fact_words import fact_of, statement
from referee.rulings.grounds import key_of_gap
from referee.rulings.headline import alone, answer
from referee.rulings.ruling import Ruling, as_written
from referee.rulings.voice import Voice

Condition = dict[Gap, tuple[Any, ...]]
"""For each gap, the values that it may take."""
MAX_VERSIONS = 8
"""With more different results, the questions are easier to read than the answers."""
_SPELT_OUT = 3
"""The most sets of facts that one sentence lists."""


def needs(ruling: Ruling, voice: Voice) -> list[Need]:
    found: dict[str, Need] = {}
    for gap in ruling.gaps:
        if gap.why == "fact":
            choices = [
                Choice(value=as_written(gap, value), text=voice.value(gap.type, value))
                for value in _choices(ruling, gap)
            ]
            key = key_of_gap(gap)
            found.setdefault(key, Need(key=key, type=gap.type, text=label(gap, voice), choices=choices))
    return sorted(found.values(), key=lambda need: not need["choices"])


def _choices(ruling: Ruling, gap: Gap) -> list[Any]:
    assumed = [branch.assumed[gap] for branch in ruling.branches if gap in branch.assumed]
    doubts = (doubt for branch in ruling.branches for doubt in branch.run.doubts() if doubt.gap == gap)
    return list(dict.fromkeys([*assumed, *(choice for doubt in doubts for choice in doubt.choices)]))


def label(gap: Gap, voice: Voice) -> str:
    return fact_words.label(fact_of(gap), voice)


def versions(ruling: Ruling, voice: Voice, details: Callable[[Ruling], list[str]]) -> list[Version]:
    """One for each different result. `details` gives what there is to say of a ruling besides its answer."""
    if not any(branch.assumed for branch in ruling.branches):
        return []
    certain = details(ruling)
    results: dict[tuple[str, ...], list[Branch[Any]]] = {}
    for branch in ruling.branches:
        own = alone(ruling, branch)
        said = (line for line in details(own) if line not in certain)
        results.setdefault((answer(own, voice), *said), []).append(branch)
    if len(results) > MAX_VERSIONS:
        return []
    if len({text for text, *_ in results}) == 1 and all(said for _, *said in results):
        results = {said[1:]: branches for said, branches in results.items()}
    found = [_version(text, said, branches, ruling, voice) for (text, *said), branches in results.items()]
    found.sort(key=lambda version: len(version["when"]) > _SPELT_OUT)
    if len(found[-1]["when"]) > _SPELT_OUT and all(_is_exhausted(gap, ruling) for gap in ruling.gaps):
        found[-1]["sentence"] = voice("version.otherwise", answer=found[-1]["text"])
    return found


def _is_exhausted(gap: Gap, ruling: Ruling) -> bool:
    """A clause may try only some of a fact's values, and then "otherwise" would claim too much."""
    every = ruling.book.catalog.terms.get(gap.type, ())
    return gap.type == "Bool" or len(_choices(ruling, gap)) == len(every)


def _version(
    text: str, details: list[str], branches: list[Branch[Any]], ruling: Ruling, voice: Voice
) -> Version:
    conditions = [condition_in_words(each, ruling, voice) for each in _merged(branches)]
    return Version(
        when=[when for when, _ in ruling.given(branches).versions],
        condition=voice.join(conditions, "either"),
        sentence=voice(
            "version.sentence", condition=voice.join(conditions[:_SPELT_OUT], "either"), answer=text
        )
        + (voice("version.others", n=len(conditions) - _SPELT_OUT) if conditions[_SPELT_OUT:] else ""),
        conditions=conditions,
        text=text,
        details=details,
    )


def _merged(branches: list[Branch[Any]]) -> list[Condition]:
    """Two conditions that differ in only one fact become one."""
    merged: list[Condition] = []
    for branch in branches:
        condition: Condition = {gap: (value,) for gap, value in branch.assumed.items()}
        while near := next((each for each in merged if _differ_once(each, condition)), None):
            merged.remove(near)
            condition = {gap: tuple(dict.fromkeys(near[gap] + condition[gap])) for gap in near}
        merged.append(condition)
    return merged


def _differ_once(left: Condition, right: Condition) -> bool:
    return left.keys() == right.keys() and sum(left[gap] != right[gap] for gap in left) == 1


def condition_in_words(condition: Condition, ruling: Ruling, voice: Voice) -> str:
    """A fact that may take any of its values goes unsaid."""
    narrowed = {gap: values for gap, values in condition.items() if set(_choices(ruling, gap)) - set(values)}
    return voice.join((statement(fact_of(gap), values, voice) for gap, values in narrowed.items()), "also")


def silences(ruling: Ruling, voice: Voice) -> list[Line]:
    """Only those that hold however the missing facts fall; a version tells of its own."""
    each = [[doubt.gap for doubt in branch.run.doubts()] for branch in ruling.branches]
    gaps = [gap for gap in dict.fromkeys(each[0]) if gap.why == "silent" and all(gap in own for own in each)]
    lines = [Line(text=_silence(gap, voice), clause=gap.name) for gap in gaps]
    if ruling.basis == "none" and not ruling.fouled and not any(gap.why == "silent" for gap in ruling.gaps):
        lines.append(Line(text=voice("silence.no_rule"), clause=None))
    return lines


def _silence(gap: Gap, voice: Voice) -> str:
    item = voice.catalog.items[gap.name]
    if item.kind == "principle":
        return voice("silence.no_remedy")
    return voice.wording(gap.name) if item.wording else voice("silence.unsettled")
