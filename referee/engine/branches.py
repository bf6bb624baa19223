"""Splits on what is unknown, and merges the branches that come out the same."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, NamedTuple, Protocol, TypeVar

from referee.engine.meter import BRANCH_COST, allowance, charge
from referee.engine.trace import Assumptions, Unknown

MAX_RUNS = 256


class Run(Protocol):
    def doubts(self) -> Iterable[Unknown]:
        """The gaps that left something of interest unsettled."""

    def summary(self) -> Hashable:
        """Equal for two runs that came out the same."""


R = TypeVar("R", bound=Run)


class Branch(NamedTuple, Generic[R]):
    assumed: Assumptions
    """Only the assumptions that make a difference."""
    run: R


def explore(run: Callable[[Assumptions], R]) -> list[Branch[R]]:
    """Every different way that things could come out. Past `MAX_RUNS`, doubts are left as they are."""
    with allowance():
        return _split(run, {}, MAX_RUNS)


def _split(run: Callable[[Assumptions], R], assumed: Assumptions, runs: int) -> list[Branch[R]]:
    result = run(assumed)
    doubt = next((each for each in result.doubts() if 0 < len(each.choices) <= runs), None)
    if doubt is None or doubt.gap in assumed:
        return [Branch({}, result)]
    charge(BRANCH_COST * len(doubt.choices))
    share = runs // len(doubt.choices)
    forks = {choice: _split(run, {**assumed, doubt.gap: choice}, share) for choice in doubt.choices}
    if len({_shape(branches) for branches in forks.values()}) == 1:
        return forks[doubt.choices[0]]
    return [
        Branch({doubt.gap: choice, **branch.assumed}, branch.run)
        for choice, branches in forks.items()
        for branch in branches
    ]


def _shape(branches: list[Branch[R]]) -> Hashable:
    return frozenset((frozenset(branch.assumed.items()), branch.run.summary()) for branch in branches)
