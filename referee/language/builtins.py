"""The functions that every rulebook has, whatever the game: numbers and lists."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from referee.language.vocabulary import declare

MAX_LENGTH = 10_000
MAX_NUMBER = 10**15


def _sized(length: int) -> int:
    if length > MAX_LENGTH:
        raise ValueError(f"a list of more than {MAX_LENGTH} items")
    return length


def span(first: int, last: int) -> tuple[int, ...]:
    return tuple(range(first, first + _sized(last - first + 1)))


def repeat(items: tuple[Any, ...], times: int) -> tuple[Any, ...]:
    _sized(max(len(items), 1) * times)
    return items * max(times, 0)


@lru_cache(maxsize=256)
def power(base: int, exponent: int) -> int:
    if not 0 <= exponent <= 64 or abs(result := int(base**exponent)) > MAX_NUMBER:
        raise ValueError(f"power({base}, {exponent}) is out of range")
    return result


def minus(items: tuple[Any, ...], taken: tuple[Any, ...]) -> tuple[Any, ...]:
    # Nearly every call in a replay takes one item.
    if len(taken) == 1:
        try:
            at = items.index(taken[0])
        except ValueError:
            return items
        return items[:at] + items[at + 1 :]
    owed = dict.fromkeys(taken, 0)
    for item in taken:
        owed[item] += 1
    left = []
    for item in items:
        if owed.get(item):
            owed[item] -= 1
        else:
            left.append(item)
    return tuple(left)


def nth(items: tuple[Any, ...], position: int) -> Any:
    if not 0 < position <= len(items):
        raise IndexError(f"item {position} of a list of {len(items)}")
    return items[position - 1]


NAMESPACE = {function.__name__: function for function in (span, repeat, power, minus, nth)}

FUNCTIONS = (
    *(declare(f"{sign}(Int, Int): Int", f"({{0}} {sign} {{1}})") for sign in "+-*%"),
    *(declare(f"{sign}(Int, Int): Bool", f"({{0}} {sign} {{1}})") for sign in ("<", "<=", ">", ">=")),
    *(declare(f"{sign}(T, T): Bool", f"({{0}} {sign} {{1}})") for sign in ("==", "!=")),
    declare("/(Int, Int): Int", "({0} // {1})"),
    declare("-(Int): Int", "(-{0})"),
    declare("not(Bool): Bool", "(not {0})"),
    declare("..(Int, Int): [Int]", "span({0}, {1})"),
    declare("min(Int, Int): Int", "({0} if {0} < {1} else {1})"),
    declare("max(Int, Int): Int", "({0} if {0} > {1} else {1})"),
    declare("abs(Int): Int", "abs({0})"),
    declare("power(Int, Int): Int", "power({0}, {1})"),
    declare("round_up(Int, Int): Int", "(-(-{0} // {1}) * {1})"),
    declare("+([T], [T]): [T]", "({0} + {1})"),
    declare("-([T], [T]): [T]", "minus({0}, {1})"),
    declare("*([T], Int): [T]", "repeat({0}, {1})"),
    declare("in(T, [T]): Bool", "({0} in {1})"),
    declare("occurrences([T], T): Int", "{0}.count({1})"),
    declare("size([T]): Int", "len({0})"),
    declare("first([T]): T", "{0}[0]"),
    declare("last([T]): T", "{0}[-1]"),
    declare("nth([T], Int): T", "nth({0}, {1})"),
    declare("position([T], T): Int", "({0}.index({1}) + 1)"),
    declare("take([T], Int): [T]", "{0}[: max({1}, 0)]"),
    declare("drop([T], Int): [T]", "{0}[max({1}, 0) :]"),
    declare("reverse([T]): [T]", "{0}[::-1]"),
    declare("distinct([T]): [T]", "tuple(dict.fromkeys({0}))"),
    declare("sorted([Int]): [Int]", "tuple(sorted({0}))"),
)

SEARCHES = frozenset(each for each in FUNCTIONS if each.name in ("==", "!=", "in", "occurrences", "position"))
"""The functions that match values against one another."""
