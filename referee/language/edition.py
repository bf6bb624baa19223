"""One edition of a checked rulebook: the clauses in force, their priority and what depends on what."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property
from typing import Any

import networkx as nx

from referee.language import tree
from referee.language.catalog import Catalog
from referee.language.links import uses
from referee.language.types import NOTHING
from referee.text import BadInput, Place

MAX_CHAIN = 100
_OPERATORS: dict[str, Callable[..., object]] = {
    "not": operator.not_,
    ">": operator.gt,
    "!=": operator.ne,
    "": lambda *items: items,
}


@dataclass(frozen=True)
class Edition:
    book: tree.CheckedBook
    blocks: dict[str, list[tree.Block]]
    """For each question and event, the blocks in force. One that overrides another comes before it."""
    priority: nx.DiGraph[str]
    """An edge from each clause to every clause that it overrides, directly or not."""
    clauses: list[str]

    @cached_property
    def uses(self) -> nx.DiGraph[str]:
        """An edge from each question, principle and event to those that it asks or raises."""
        return _uses(self.book, self.clauses)


def edition(
    book: tree.CheckedBook,
    options: frozenset[str],
    day: date,
    without: Iterable[str] = (),
    sound: bool = False,
) -> Edition:
    """A clause in `without` is left out, and a definition leaves the book silent.

    Circles are not looked for if the book is known to be `sound`.
    """
    without = {*without, *_deciding_by(book.catalog, book.principles.keys() & without)}
    unanswered = {
        name: replace(each, default=tree.Silence(NOTHING))
        for name, each in book.questions.items()
        if name in without
    }
    book = book._replace(questions=book.questions | unanswered)
    present = {
        name: clause
        for name, clause in book.clauses.items()
        if clause.item.limits.hold(options, day) and name not in without
    }
    repealed = {
        name for each in book.catalog.repeals if each.limits.hold(options, day) for name in each.clauses
    }
    replaced = {
        name for clause in present.values() if clause.item.name not in repealed for name in clause.replaces
    }
    written = {name: position for position, name in enumerate(book.clauses)}
    blocks: dict[str, list[tree.Block]] = {name: [] for name in (*book.questions, *book.events)}
    gone = repealed | replaced
    in_force = [name for name in book.priority.graph["order"] if name in present and name not in gone]
    every = [block for name in in_force for block in present[name].blocks]
    fallbacks = [each for each in every if each.is_fallback]
    # Of two clauses that say `otherwise`, a book's own is heard before an inherited one.
    fallbacks.sort(key=lambda block: -written[block.clause])
    for block in (*(each for each in every if each not in fallbacks), *fallbacks):
        blocks[block.target].append(block)
    current = Edition(book, blocks, book.priority, in_force)
    try:
        if not sound:
            _refuse_circles(book.catalog, current.uses)
    except BadInput:
        # An inherited alternative that nobody adopted must not close a circle with the book's own clauses.
        items, own = (present[name].item for name in in_force), book.catalog.lineage[0].id
        if dormant := {item.name for item in items if item.kind == "alternative" and item.layer != own}:
            return edition(book, options, day, without | dormant)
        raise
    return current


def is_sound(book: tree.CheckedBook) -> bool:
    """Whether there is no circle even with every clause in force at once."""
    try:
        _refuse_circles(book.catalog, _uses(book, list(book.clauses)))
    except BadInput:
        return False
    return True


def switched_on(whole: Edition) -> Edition:
    """Without the blocks that open with a condition which the book's plain settings make false."""
    book, blocks = whole.book, whole.blocks

    @cache
    def value(node: tree.Node | None) -> Any:
        match node:
            case tree.Constant(type="Int" | "Bool"):
                return node.value
            case tree.Ask(question=name, args=[]) if book.questions[name].item.kind == "define":
                match blocks[name]:
                    case []:
                        return value(book.questions[name].default)
                    case [tree.Block(steps=[tree.Applies(), tree.Answer(value=answer)]), *_]:
                        return value(answer)
            case tree.Apply(function=function) if function.name in _OPERATORS:
                values = list(map(value, node.args))
                return None if None in values else _OPERATORS[function.name](*values)
            case tree.Logic(operator="or") if all(value(each) is False for each in node.operands):
                return False
        return None

    def is_off(step: tree.Step) -> bool:
        return isinstance(step, tree.When) and value(step.condition) is False

    kept = {target: [each for each in own if not is_off(each.steps[0])] for target, own in blocks.items()}
    return replace(whole, blocks=kept)


def _deciding_by(catalog: Catalog, principles: set[str]) -> Iterator[str]:
    for name, links in catalog.links.items():
        if any(principles & used for used in (links.asks, *dict(links.targets).values())):
            yield name


def priority(catalog: Catalog) -> nx.DiGraph[str]:
    """A replacement takes the place of the clause that it replaces, above and below the same others.

    An alternative gives way to whatever its reading does.
    """
    graph: nx.DiGraph[str] = nx.DiGraph()
    clauses = {name: links for name, links in catalog.links.items() if links.targets}
    graph.add_nodes_from(clauses)
    graph.add_edges_from((name, lower) for name, clause in clauses.items() for lower in clause.overrides)
    for name, clause in clauses.items():
        for old in clause.replaces:
            graph.add_edges_from([(higher, name) for higher in graph.pred[old] if higher != name])
            graph.add_edges_from([(name, lower) for lower in graph.succ[old] if lower != name])
    for name, reading in catalog.alternatives.items():
        above = graph.pred[reading] if reading in graph else ()
        graph.add_edges_from(
            [(each, name) for each in above if each not in (*catalog.alternatives, *graph.succ[name])]
        )
    _refuse_cycle(catalog, graph, "overrides が循環しています", "'overrides' goes round in a circle")
    written = {name: position for position, name in enumerate(clauses)}
    graph.graph["order"] = list(nx.lexicographical_topological_sort(graph, key=written.__getitem__))
    return nx.transitive_closure_dag(graph)


def _uses(book: tree.CheckedBook, clauses: list[str]) -> nx.DiGraph[str]:
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from([*book.questions, *book.events, *book.principles])
    links = book.catalog.links
    edges = [(name, links[name].asks, name) for name in (*book.questions, *book.principles)]
    edges += [(target, uses, name) for name in clauses for target, uses in links[name].targets]
    graph.add_edges_from((user, used, {"by": by}) for user, uses, by in edges for used in sorted(uses))
    return graph


def _refuse_circles(catalog: Catalog, uses: nx.DiGraph[str]) -> None:
    _refuse_cycle(catalog, uses, "答えが自分自身に依存しています", "this depends on itself")
    _refuse_long_chain(catalog, uses)


def mentions(book: tree.CheckedBook, owner: tree.Node) -> Iterable[str]:
    return uses(book.catalog.sites, owner)


def _refuse_cycle(catalog: Catalog, graph: nx.DiGraph[str], ja: str, en: str) -> None:
    if nx.is_directed_acyclic_graph(graph):
        return
    cycle = nx.find_cycle(graph)
    steps = [(edge[0], edge[1], graph.edges[edge[0], edge[1]].get("by", edge[0])) for edge in cycle]
    path = steps[0][0] + "".join(
        f" → {to}" if by == start else f" → ({by}) → {to}" for start, to, by in steps
    )
    raise BadInput(f"{ja}: {path}", f"{en}: {path}", _latest(catalog, {by for _, _, by in steps}))


def _refuse_long_chain(catalog: Catalog, graph: nx.DiGraph[str]) -> None:
    for depth, names in enumerate(nx.topological_generations(graph)):
        if depth == MAX_CHAIN:
            raise BadInput(
                f"定義やイベントの連なりは {MAX_CHAIN} 段までです",
                f"questions and events may lead on to one another at most {MAX_CHAIN} deep",
                _latest(catalog, {edge["by"] for name in names for edge in graph.pred[name].values()}),
            )


def _latest(catalog: Catalog, culprits: set[str]) -> Place:
    """The one written last is the likeliest to be the keeper's own."""
    return next(item.place for name, item in reversed(catalog.items.items()) if name in culprits)
