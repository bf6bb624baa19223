"""What generated code calls as it runs: missing facts, and the record of a derivation."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from operator import le
from typing import Any, Literal, NamedTuple

from referee.engine.memory import afresh, tabled
from referee.engine.meter import ANSWER_COST, TRIAL_COST, bounded, spend
from referee.language.catalog import Catalog, Type
from referee.text import BadInput


class Gap(NamedTuple):
    """Something that the clauses cannot supply: a fact, a rule that the book lacks, or a tie-break."""

    why: Literal["fact", "silent", "tie"]
    name: str
    owner: Type = ""
    subject: Hashable = None
    type: Type = ""


Assumptions = Mapping[Gap, Any]
_SOME_GAP = Gap("fact", "")


class Unknown(Exception):
    """Evaluation met a gap. The plain form raises this bare; the traced form says which gap."""

    def __init__(self, gap: Gap = _SOME_GAP, choices: tuple[Any, ...] = ()) -> None:
        self.gap = gap
        self.choices = choices
        self.within: list[str] = []
        """The items that were waiting for the answer, innermost first."""


SETBACKS = (Unknown, ArithmeticError, LookupError, ValueError, BadInput)
"""All that can stop generated code. After one from the plain form, the traced form tells the story."""


class Option(NamedTuple):
    """One candidate, as a principle weighed it."""

    candidate: Any
    args: tuple[Any, ...]
    objections: tuple[tuple[Type, Any], ...]
    """Each value that broke an `all` requirement; `("", None)` for any other that failed."""
    costs: tuple[int | tuple[int, ...], ...]
    """In order of importance. A list holds costs that cannot be set against one another."""


def best_options(options: list[Option]) -> tuple[Any, ...]:
    allowed = [option for option in options if not option.objections]
    best = (each for each in allowed if not any(_cheaper(other, each) for other in allowed))
    return tuple(dict.fromkeys(option.candidate for option in best))


def _cheaper(one: Option, other: Option) -> bool:
    for own, its in zip(one.costs, other.costs, strict=True):
        if own != its:
            return (
                all(map(le, own, its)) if isinstance(own, tuple) and isinstance(its, tuple) else le(own, its)
            )
    return False


@dataclass(slots=True, eq=False)
class Step:
    """An item's part in a derivation. Steps are shared, so a derivation is a graph."""

    item: str
    args: tuple[Any, ...]
    value: Any
    type: Type
    because: tuple[Step, ...]
    spoke: bool = True
    """False for a question that an exception answered: its own words played no part."""
    options: tuple[Option, ...] = ()


def walk(steps: Iterable[Step], visited: set[Step]) -> Iterator[Step]:
    for step in steps:
        if step not in visited:
            visited.add(step)
            yield step
            yield from walk(step.because, visited)


@dataclass(slots=True, eq=False)
class Finding:
    """An effect that a clause had or, with `doubt`, might have had."""

    site: int
    values: tuple[Any, ...]
    because: tuple[Step, ...]
    cause: Finding | None
    """The `raise` that led here."""
    doubt: Unknown | None = None


class Tracer:
    """Records one evaluation. Steps pile up in `steps`; a mark is a height of that pile."""

    def __init__(self, catalog: Catalog, assumed: Assumptions) -> None:
        self.catalog = catalog
        self.assumed = assumed
        self.steps: list[Step] = []
        self.findings: list[Finding] = []
        self.cause: Finding | None = None
        self.answers: dict[tuple[str, tuple[Any, ...]], Step] = {}
        self.work: dict[None, int] = {None: 0}
        self.consulted: dict[tuple[Any, ...], Any] = {}
        """Each fact that may not have been told, as a gap's fields, with its default if it has one."""
        self.trial_work: dict[None, int] = {None: 0}
        """Counted apart, since it depends on which trials are remembered."""
        self.passed: dict[str, int] = {}
        """Each `once` that has been reached."""

    def apart(self) -> Tracer:
        """For an evaluation within this one, which assumes nothing and is no part of its derivation."""
        inner = Tracer(self.catalog, {})
        inner.work = inner.trial_work = self.trial_work
        self.work[None] += TRIAL_COST
        return inner

    def cut(self, mark: int) -> tuple[Step, ...]:
        taken = tuple(self.steps[mark:])
        del self.steps[mark:]
        return taken

    def recall(self, question: str, args: tuple[Any, ...]) -> Any:
        step = self.answers.get((question, args))
        if step is None:
            return None
        self.steps.append(step)
        return step.value

    def answer(self, mark: int, question: str, args: tuple[Any, ...], value: Any, spoke: bool) -> None:
        step = Step(question, args, value, self.catalog.items[question].result, self.cut(mark), spoke)
        self.answers[question, args] = step
        self.work[None] += ANSWER_COST
        self.steps.append(step)

    def applied(self, mark: int, clause: str, value: Any, type_: Type) -> Step:
        self.work[None] += ANSWER_COST
        return Step(clause, (), value, type_, tuple(self.steps[mark:]))

    def missing(self, gap: tuple[Any, ...], choices: tuple[Any, ...]) -> Any:
        key = Gap(*gap)
        if key in self.assumed:
            return self.assumed[key]
        self.consulted.setdefault(gap, None)
        raise Unknown(key, choices)

    def read(self, gap: tuple[Any, ...], value: Any) -> Any:
        self.consulted[gap] = value
        return value

    def decide(self, mark: int, principle: str, type_: Type, options: list[Option]) -> Any:
        best = best_options(options)
        step = Step(principle, (), None, type_, self.cut(mark), options=tuple(options))
        self.steps.append(step)
        if len(best) == 1:
            step.value = best[0]
        else:
            step.value = self.missing(("tie" if best else "silent", principle, "", best, type_), best)
        return step.value

    def unanswered(self, answers: frozenset[int]) -> bool:
        """Whether nothing has been ruled or paid. If so the caller speaks, and the book is not silent."""
        sites = self.catalog.sites
        if any(each.site in answers and not each.doubt for each in self.findings):
            return False
        for each in self.findings:
            if each.doubt and (each.site in answers or sites[each.site].kind == "raise"):
                raise Unknown(each.doubt.gap, each.doubt.choices)
        self.findings = [each for each in self.findings if sites[each.site].kind != "silent"]
        return True

    def find(self, mark: int, site: int, values: tuple[Any, ...]) -> Finding:
        self.work[None] += ANSWER_COST
        self.findings.append(Finding(site, values, tuple(self.steps[mark:]), self.cause))
        return self.findings[-1]

    def doubt(self, mark: int, sites: tuple[tuple[int, tuple[Any, ...]], ...], setback: Exception) -> Unknown:
        unknown = self.blame(setback, self.catalog.sites[sites[0][0]].clause)
        if not isinstance(unknown, Unknown):
            raise unknown
        # A traceback would keep every caller's frame alive, in a cycle.
        unknown.__traceback__ = unknown.__context__ = None
        for site, subject in sites:
            self.find(mark, site, subject).doubt = unknown
        return unknown

    def blame(self, setback: Exception, item: str) -> Exception:
        """What to raise when `setback` interrupts `item`."""
        if isinstance(setback, Unknown):
            setback.within.append(item)
        if isinstance(setback, Unknown | BadInput):
            return setback
        return BadInput(
            f"「{item}」を計算できません（{setback}）",
            f"'{item}' cannot be worked out ({setback})",
            self.catalog.items[item].place,
        )


def conflict(catalog: Catalog, subject: str, first: str, second: str) -> BadInput:
    place = catalog.items[first].place
    return BadInput(
        f"「{subject}」について、条項「{first}」（{place}）と「{second}」が食い違います。"
        "どちらかに overrides か replaces を付けてください",
        f"clauses '{first}' ({place}) and '{second}' both apply, and disagree about '{subject}'; "
        "make one of them say 'overrides' or 'replaces'",
        catalog.items[second].place,
    )


def defer(first: Exception | None, setback: Exception) -> Exception:
    """Hold back a gap while the rest of a condition may yet settle it.

    What follows a gap runs without the guard that the gap was to give it, so its faults are not real.
    """
    if first is None and not isinstance(setback, Unknown):
        raise setback
    return first or setback.with_traceback(None)


def offering(unknown: Unknown, choices: tuple[Any, ...]) -> Unknown:
    unknown.choices = choices
    return unknown


def only(options: list[Option]) -> Any:
    best = best_options(options)
    if len(best) != 1:
        raise Unknown
    return best[0]


RUNTIME = {
    "SETBACKS": SETBACKS,
    "Option": Option,
    "Unknown": Unknown,
    **{
        function.__name__: function
        for function in (afresh, bounded, conflict, defer, offering, only, spend, tabled)
    },
}
