"""Where the plain form keeps answers, besides the dictionary that lasts for one evaluation."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from typing import Any

from referee.memo import Memo

PLACES = 24
"""How many answers a subject has room for. Any others go in the dictionary."""
no_answers: Callable[[], list[Any]] = ([None] * PLACES).copy


class Subject:
    """A value that only clauses make, and that keeps the answers about itself for the quickest look-up.

    The vocabulary's namespace names such a class as its type is named.
    """

    __slots__ = ()
    answers: list[Any]


def afresh(question: Callable[..., Any]) -> Callable[..., Any]:
    """`question` for callers outside the rulebook, whose subjects may remember another table or book."""
    return lambda world, context, *args: question(world, context, *_forgetting(args))


def _forgetting(value: Any) -> Any:
    if isinstance(value, Subject):
        value = copy(value)
        value.answers = no_answers()
    return tuple(map(_forgetting, value)) if type(value) is tuple else value


def tabled(question: Callable[..., Any]) -> Memo[Any, Any]:
    """The answers to a question that has few possible arguments and needs no world."""
    return Memo(lambda arg: question(None, {}, arg))
