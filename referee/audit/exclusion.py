"""Tells whether two blocks can apply at once, as far as their conditions show on their face."""

from __future__ import annotations

import operator
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import fields
from typing import Any, NamedTuple

from referee.language import tree

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "in": lambda value, values: value in values,
}
_ANOTHER = object()
_MAX_UNFOLDED = 2

Definitions = Mapping[str, tree.Question]
"""Those that no clause makes an exception to, which can be read in place of their names."""
Names = dict[tree.Variable, Hashable]
"""What each variable stands for, spelt the same in whichever block it is bound."""


class _Test(NamedTuple):
    """One expression, compared with a constant."""

    subject: Hashable
    sign: str
    constant: Any

    def samples(self) -> list[Any]:
        """Values that between them fall on every side of the constant."""
        constants = self.constant if self.sign == "in" else (self.constant,)
        if all(isinstance(each, bool) for each in constants):
            return [True, False]
        if all(isinstance(each, int) for each in constants):
            return [each + step for each in constants for step in (-1, 0, 1)]
        return [*constants, _ANOTHER]


class Joined(NamedTuple):
    word: str
    """`and`, `or`, `not`, or `same` for two ways of writing one thing."""
    parts: list[Condition]


Condition = _Test | Joined


def conclusions(
    block: tree.Block, plain: Definitions
) -> Iterator[tuple[tree.Answer | tree.Effect, Names, Joined]]:
    """Each step that concludes something, with the names and conditions that govern it."""
    names: Names = {param: position for position, param in enumerate(block.params)}
    conditions: list[Condition] = []
    for step in block.steps:
        if isinstance(step, tree.When):
            conditions.append(_condition(step.condition, names, plain))
        elif isinstance(step, tree.Name):
            names[step.variable] = spelling(step.value, names)
        elif isinstance(step, tree.Binder):
            conditions += [_condition(step.where, names, plain)] if step.where else []
        elif isinstance(step, tree.Answer | tree.Effect):
            yield step, names, Joined("and", list(conditions))


def spelling(part: object, names: Names) -> Hashable:
    """Equal for two expressions that are written alike."""
    if isinstance(part, tree.Variable):
        return names.get(part, part)
    if isinstance(part, tree.Constant):
        return (repr(part.value),)
    if isinstance(part, tree.Node):
        inner = (getattr(part, field.name) for field in fields(part) if field.name != "type")
        return (type(part), *(spelling(each, names) for each in inner))
    return tuple(spelling(each, names) for each in part) if isinstance(part, list) else part


def exclusive(left: Joined, right: Joined) -> bool:
    """Whether some one expression has no value that both conditions allow."""
    both = Joined("and", [left, right])
    samples: dict[Hashable, list[Any]] = {}
    for test in _tests(both):
        samples.setdefault(test.subject, []).extend(test.samples())
    return any(
        all(_holds(both, {subject: value}) is False for value in values)
        for subject, values in samples.items()
    )


def _condition(expr: tree.Expr, names: Names, plain: Definitions, depth: int = 0) -> Condition:
    if isinstance(expr, tree.Ask) and expr.question in plain and depth < _MAX_UNFOLDED:
        question = plain[expr.question]
        inner: Names = {
            param: spelling(arg, names) for param, arg in zip(question.params, expr.args, strict=True)
        }
        assert question.default
        unfolded = _condition(question.default, inner, plain, depth + 1)
        return Joined("same", [_Test(spelling(expr, names), "==", True), unfolded])
    if isinstance(expr, tree.Logic):
        return Joined(expr.operator, [_condition(each, names, plain, depth) for each in expr.operands])
    if isinstance(expr, tree.Apply) and expr.function.name == "not":
        return Joined("not", [_condition(expr.args[0], names, plain, depth)])
    if isinstance(expr, tree.Apply) and expr.function.name in _COMPARISONS:
        sign, (subject, other) = expr.function.name, expr.args
        constant = _constant(other)
        if constant is not None and (sign != "in" or (isinstance(constant, tuple) and constant)):
            return _Test(spelling(subject, names), sign, constant)
        if sign in ("==", "!="):
            return _Test(frozenset(spelling(each, names) for each in expr.args), sign, True)
    return _Test(spelling(expr, names), "==", True)


def _constant(expr: tree.Expr) -> Any:
    if isinstance(expr, tree.Apply) and not expr.function.name and expr.type.startswith("["):
        values = tuple(map(_constant, expr.args))
        return None if None in values else values
    return expr.value if isinstance(expr, tree.Constant) else None


def _tests(condition: Condition) -> Iterator[_Test]:
    if isinstance(condition, _Test):
        yield condition
    else:
        yield from (test for part in condition.parts for test in _tests(part))


def _holds(condition: Condition, given: Mapping[Hashable, Any]) -> bool | None:
    """`None` where what is `given` does not settle it."""
    if isinstance(condition, _Test):
        subject, sign, constant = condition
        return _COMPARISONS[sign](given[subject], constant) if subject in given else None
    answers = {_holds(part, given) for part in condition.parts}
    if condition.word == "same":
        return next(iter(answers - {None}), None)
    if condition.word == "not":
        return None if None in answers else True not in answers
    decisive = condition.word == "or"
    return decisive if decisive in answers else None if None in answers else not decisive
