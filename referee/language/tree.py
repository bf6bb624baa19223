"""The checked tree: what the type checker hands to the code generator."""

from __future__ import annotations

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Literal, NamedTuple

import networkx as nx

from referee.language.catalog import Catalog, Item, Type
from referee.language.vocabulary import Function


@dataclass(frozen=True, eq=False)
class Node:
    @cached_property
    def nodes(self) -> list[Node]:
        """This node and all beneath it."""
        found: list[Node] = []
        pending: list[object] = [self]
        while pending:
            part = pending.pop()
            if isinstance(part, Node):
                found.append(part)
                pending.extend(getattr(part, field.name) for field in fields(part))
            elif isinstance(part, list):
                pending.extend(part)
        return found


@dataclass(frozen=True, eq=False)
class Expr(Node):
    type: Type


@dataclass(frozen=True, eq=False)
class Constant(Expr):
    value: object


@dataclass(frozen=True, eq=False)
class Variable(Expr):
    """Each binding is one object, which all its uses share."""

    name: str


@dataclass(frozen=True, eq=False)
class Apply(Expr):
    function: Function
    args: list[Expr]


@dataclass(frozen=True, eq=False)
class Ask(Expr):
    question: str
    args: list[Expr]


@dataclass(frozen=True, eq=False)
class Logic(Expr):
    operator: Literal["and", "or"]
    operands: list[Expr]


@dataclass(frozen=True, eq=False)
class If(Expr):
    condition: Expr
    then: Expr
    otherwise: Expr


@dataclass(frozen=True, eq=False)
class Let(Expr):
    variable: Variable
    value: Expr
    body: Expr


@dataclass(frozen=True, eq=False)
class Binder(Node):
    variable: Variable
    source: Expr
    while_: Expr | None
    where: Expr | None


@dataclass(frozen=True, eq=False)
class Quantified(Expr):
    quantifier: str
    binders: list[Binder]
    body: Expr


@dataclass(frozen=True, eq=False)
class Best(Expr):
    variable: Variable
    candidates: Expr
    merit: Expr


@dataclass(frozen=True, eq=False)
class Decide(Expr):
    variable: Variable
    candidates: Expr
    principle: str
    args: list[Expr]


@dataclass(frozen=True, eq=False)
class Known(Expr):
    value: Expr


@dataclass(frozen=True, eq=False)
class Missing(Expr):
    """`unknown(fact)`: the fact as given does not reach far enough."""

    fact: Apply | Ask


@dataclass(frozen=True, eq=False)
class Among(Expr):
    value: Expr
    choices: Expr


@dataclass(frozen=True, eq=False)
class After(Expr):
    """The answer to a question on a copy of the world, once an event has had its effects there."""

    question: Ask
    event: str
    payload: Expr


@dataclass(frozen=True, eq=False)
class Unanswered(Expr):
    """`otherwise`: no other clause has ruled on the event."""


@dataclass(frozen=True, eq=False)
class FirstTime(Expr):
    """`once`: this point has not yet been reached while the event is judged."""


@dataclass(frozen=True, eq=False)
class Silence(Expr):
    pass


@dataclass(frozen=True, eq=False)
class When(Node):
    condition: Expr


@dataclass(frozen=True, eq=False)
class Name(Node):
    variable: Variable
    value: Expr


@dataclass(frozen=True, eq=False)
class Applies(Node):
    """Marks the point from which a block counts as applying, for `overrides`."""


@dataclass(frozen=True, eq=False)
class Answer(Node):
    question: str
    value: Expr
    adds: bool


@dataclass(frozen=True, eq=False)
class Effect(Node):
    site: int
    args: list[Expr]


Step = When | Name | Binder | Applies | Answer | Effect
"""`when`, `let` and `for` govern every step after them."""


@dataclass(frozen=True, eq=False)
class Block(Node):
    """What one clause says about one question (lower case) or one event (capitalised)."""

    clause: str
    target: str
    params: list[Variable]
    steps: list[Step]

    @cached_property
    def is_fallback(self) -> bool:
        """It says `otherwise`."""
        return any(isinstance(node, Unanswered) for node in self.nodes)


@dataclass(frozen=True, eq=False)
class Question(Node):
    item: Item
    params: list[Variable]
    default: Expr | None


@dataclass(frozen=True, eq=False)
class Principle(Node):
    item: Item
    params: list[Variable]
    demands: list[Expr]
    costs: list[Expr]


class Clause(NamedTuple):
    item: Item
    blocks: list[Block]
    replaces: tuple[str, ...]
    overrides: tuple[str, ...]


Body = Question | Principle | Clause


class CheckedBook(NamedTuple):
    """A rulebook and all that it extends, over every edition."""

    catalog: Catalog
    events: dict[str, Type]
    questions: dict[str, Question]
    principles: dict[str, Principle]
    clauses: dict[str, Clause]
    priority: nx.DiGraph[str]
    """An edge from each clause to every clause that it overrides, directly or not."""
