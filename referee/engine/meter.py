"""Bounds the work that a keeper's own clauses may do for one event, and all the work of a run."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from referee.language.builtins import MAX_LENGTH, MAX_NUMBER
from referee.phrases import refusal

MAX_WORK = 1_000_000
ANSWER_COST = 5
"""In turns of a loop."""
TRIAL_COST = 100
BRANCH_COST = 3_000
RUN_WORK, EVENT_WORK = 20_000_000, 3_000
"""What one ruling or log may take in all, and how much more for each event that it has."""
_LUMP = 256

T = TypeVar("T")
_left: ContextVar[list[int] | None] = ContextVar("left", default=None)


@contextmanager
def allowance(events: int = 0) -> Iterator[None]:
    """Bounds the work inside, unless that is part of something already bounded."""
    token = _left.set(_left.get() or [RUN_WORK + events * EVENT_WORK])
    try:
        yield
    finally:
        _left.reset(token)


def charge(work: int) -> None:
    if left := _left.get():
        left[0] -= work
        if left[0] < 0:
            raise refusal("serving.too_much")


def spend(tally: dict[Any, Any], turns: int) -> None:
    """`tally` is the memory of answers found so far, which the count of turns shares."""
    tally[None] = spent = tally.get(None, 0) + turns
    if spent % _LUMP < turns:
        charge(max(_LUMP, turns))
    if spent + ANSWER_COST * len(tally) > MAX_WORK:
        raise ValueError(f"more than {MAX_WORK} steps")


def bounded(tally: dict[Any, Any], value: T) -> T:
    """A list, record or number that has just been made, unless it is too big."""
    if isinstance(value, tuple):
        spend(tally, 1 + _size(value) // 20)
    elif isinstance(value, int) and abs(value) > MAX_NUMBER:
        raise ValueError(f"a number above {MAX_NUMBER}")
    return value


def _size(value: tuple[Any, ...]) -> int:
    """Parts may be shared, so a value that is quick to make can take for ever to compare."""
    size, level = 0, [value]
    while level:
        size += sum(map(len, level))
        if size > MAX_LENGTH:
            raise ValueError(f"a list or record of more than {MAX_LENGTH} items")
        level = [item for part in level for item in part if type(item) is tuple]
    return size
