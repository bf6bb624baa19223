"""Runs a case, and says where the ruling departs from what was expected."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from referee.cases.case import Case, Cited, Expectation, ExpectedDice, LogCase, SituationCase
from referee.language.sources import PRECEDENTS
from referee.phrases import refusal
from referee.replaying.replay import Watch, replay
from referee.replaying.report import Report
from referee.rulings.book import DEFAULT, Rules, beside
from referee.rulings.fields import Cite
from referee.rulings.rule import rule
from referee.rulings.ruling import Ruling
from referee.rulings.terms import BadField, key_of
from referee.text import BadInput, fold


class Difference(NamedTuple):
    key: str
    expected: Any
    actual: Any


@dataclass
class Result:
    case: Case
    differences: list[Difference] = field(default_factory=list)
    rulings: list[Ruling] = field(default_factory=list)
    report: Report | None = None

    @property
    def passed(self) -> bool:
        return not self.differences


def run_case(case: Case, rules: Rules | None = None, without: Iterable[str] = (), at: Watch = None) -> Result:
    """`rules` stands in for the case's own rulebook."""
    told = case.told
    try:
        rules = rules or (told.rules and beside(told.rules, case.folder))
        rules = rules or (case.folder if Path(case.document.name).name == PRECEDENTS else None)
        if isinstance(told, SituationCase):
            ruling = rule(told, rules or DEFAULT, without=without)
            return Result(case, list(differences(told.expect, ruling)), [ruling])
        log: str | Path = told.log if "\n" in told.log else _log_file(case.folder, told.log)
        report = replay(
            log, rules or None, told.options, told.as_of, [*told.without, *without], at=at, name=told.id
        )
    except BadInput as error:
        raise case.placed(error) from None
    rulings = [*report.settlements, *(violation.ruling for violation in report.violations)]
    return Result(case, list(_log_differences(told, report)), rulings, report)


def _log_file(folder: Path, name: str) -> Path:
    """A case may come from anyone, and an error would quote whatever file it named."""
    try:
        path = (folder / name).resolve()
        is_inside = path.is_relative_to(folder.resolve()) and (path.is_file() or not path.exists())
    except (OSError, ValueError):
        is_inside = False
    if not is_inside:
        raise BadField(refusal("cases.log_outside"), ("log",))
    return folder / name


def differences(expect: Expectation, ruling: Ruling) -> Iterator[Difference]:
    terms = ruling.book.terms

    def verdict(word: str) -> str:
        return terms.term("Verdict", word)

    checks: dict[str, Callable[[Any, Any], bool]] = {
        "basis": lambda wanted, actual: key_of(wanted) == actual,
        "verdict": lambda wanted, actual: verdict(wanted) == actual,
        "verdict_not": lambda barred, actual: actual not in map(verdict, barred),
        "rank": lambda wanted, actual: terms.term("Rank", wanted) == actual,
        "yaku": lambda wanted, actual: (
            {terms.term("Yaku", name): han for name, han in wanted.items()} == actual
        ),
        "dice": _same_dice,
        "pocchi_effect": lambda wanted, actual: all(
            actual.get(fold(seat).upper()) == key_of(effect) for seat, effect in wanted.items()
        ),
        "next_hand": _has,
        "needs": lambda wanted, actual: set(wanted) == set(map(fold, actual)) or set(wanted) == set(actual),
        **dict.fromkeys(("points", "chips", "score"), _same_amounts),
    }
    for key, wanted in expect:
        if wanted is not None and key not in Cited.model_fields:
            actual = _actual(ruling, key)
            if not checks.get(key, lambda left, right: bool(left == right))(wanted, actual):
                yield Difference(key, expect.model_dump(exclude_none=True)[key], actual)
    yield from _uncited(expect, ruling.cites if expect.section or expect.clause else [])


def _actual(ruling: Ruling, key: str) -> Any:
    if key in ("yaku", "rank"):
        return next((getattr(win, key) for win in ruling.wins), None)
    return getattr(ruling, key.removesuffix("_not"))


def _same_amounts(wanted: Mapping[str, float], actual: Mapping[str, float]) -> bool:
    return {fold(seat).upper(): amount for seat, amount in wanted.items() if amount} == actual


def _has(wanted: Any, actual: Mapping[str, Any] | None) -> bool:
    return actual is not None and all(
        key_of(value) == key_of(actual[key]) for key, value in wanted if value is not None
    )


def _same_dice(wanted: list[ExpectedDice], actual: list[Mapping[str, Any]]) -> bool:
    """Each expected chance, on the keys that it gives, takes a different one of those ruled."""
    if len(wanted) != len(actual) or not wanted:
        return len(wanted) == len(actual)
    fitting = {tuple(chance.items()): at for at, chance in enumerate(actual) if _has(wanted[0], chance)}
    return any(_same_dice(wanted[1:], actual[:at] + actual[at + 1 :]) for at in fitting.values())


def _uncited(expect: Cited, cites: list[Cite]) -> Iterator[Difference]:
    sections, clauses = list(dict.fromkeys(cite.section for cite in cites)), [cite.clause for cite in cites]
    if expect.section and set(map(fold, expect.section)).isdisjoint(map(fold, sections)):
        yield Difference("section", expect.section, sections)
    if expect.clause and not set(expect.clause) <= set(clauses):
        yield Difference("clause", expect.clause, clauses)


def _log_differences(told: LogCase, report: Report) -> Iterator[Difference]:
    wanted, first = told.violation, next(iter(report.violations), None)
    if wanted and first:
        for key in ("hand", "event", "by"):
            if (value := getattr(wanted, key)) is not None and key_of(value) != key_of(getattr(first, key)):
                yield Difference(f"violation.{key}", value, getattr(first, key))
        yield from (each._replace(key=f"violation.{each.key}") for each in _uncited(wanted, first.cites))
    elif wanted or (first and told.violations is None):
        expected = wanted and wanted.model_dump(exclude_none=True)
        yield Difference("violation", expected, first and f"{first.hand}:{first.event} {first.message}")
    if told.violations not in (None, len(report.violations)):
        yield Difference("violations", told.violations, len(report.violations))
    for expect in told.rulings:
        there = [ruling for ruling in report.settlements if ruling.event == expect.event]
        found = [list(differences(Expectation(**_checked(expect)), ruling)) for ruling in there]
        for each in min(found, key=len, default=[Difference("ruling", "one", None)]):
            yield each._replace(key=f"line {expect.event}: {each.key}")


def _checked(expect: Expectation) -> dict[str, Any]:
    return expect.model_dump(exclude_none=True, exclude={"event"})
