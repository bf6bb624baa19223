"""The allow-list of what clauses may mention: the only way from a rulebook to Python."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from referee.language.catalog import Type


class Function(NamedTuple):
    """A field, primitive or operator. `x.f` and `f(x)` are the same thing."""

    name: str
    params: tuple[Type, ...]
    result: Type
    code: str
    """Python, with `{0}`, `{1}` for the arguments and `T` for the world being judged."""
    maybe: bool = False
    """The code gives `None` when nobody knows."""


class Holder(NamedTuple):
    """A type that can carry a rulebook's own facts and states."""

    facts: str
    """Code for the dictionary that holds them."""
    subject: str
    """Code for what tells one holder from another when a fact is missing."""
    suppose: str = ""
    """Code for a copy of `{0}` with the fact named `{1}` set to `{2}`, if copies make sense."""


@dataclass(frozen=True)
class Vocabulary:
    types: tuple[Type, ...]
    """Besides the records. Any other type that the functions name is an enum of the base rulebook."""
    functions: tuple[Function, ...]
    records: Mapping[Type, tuple[tuple[str, Type], ...]]
    events: Mapping[str, Type]
    holders: Mapping[Type, Holder]
    """By type; the world itself is under the empty name."""
    coercions: Mapping[tuple[Type, Type], str]
    """Code that turns a value of the first type into the second wherever that is needed."""
    domains: Mapping[Type, str]
    """Code for every value of a type, so that an unknown one can be split on."""
    currencies: tuple[str, ...]
    party: Type
    """Who can pay and be paid."""
    lifetimes: tuple[str, ...]
    literal: Callable[[str], tuple[Type, object]]
    namespace: Mapping[str, object]
    """The names that the code above uses."""
    defaulted: Mapping[str, str]
    """The functions that read a fact which has a default, each with the name of that fact."""
    verdict: Type = "Verdict"
    """The one enum whose terms can be ruled."""
    likeness: Callable[[object], Function | None] = lambda _: None
    """For a literal that stands for all its variants, the function that takes a variant back to it."""


def declare(signature: str, code: str) -> Function:
    """A function from a signature such as `copies([Tile], Kinds): Int`. A last `?` marks `maybe`."""
    head, result = signature.rsplit(": ", 1)
    name, _, params = head.removesuffix(")").partition("(")
    return Function(name, tuple(filter(None, params.split(", "))), result.rstrip("?"), code, "?" in result)


def fields(owner: Type, holder: str = "{0}", /, **types: Type) -> Iterable[Function]:
    """Functions that read attributes of the same name from `holder`."""
    return (declare(f"{name}({owner}): {type_}", f"{holder}.{name}") for name, type_ in types.items())
