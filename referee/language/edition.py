"""One edition of a checked rulebook: the clauses in force, their priority and what depends on what."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

import networkx as nx

from referee.language import tree
from referee.text import BadInput


@dataclass(frozen=True)
class Edition:
    book: tree.CheckedBook
    blocks: dict[str, list[tree.Block]]
    """For each question and event, the blocks in force. One that overrides another comes before it."""
    priority: nx.DiGraph[str]
    """An edge from each clause to every clause that it overrides, directly or not."""
    uses: nx.DiGraph[str]
    """An edge from each question, principle and event to those that it asks or raises."""


def edition(
    book: tree.CheckedBook, options: frozenset[str], day: date, without: Iterable[str] = ()
) -> Edition:
    present = {
        name: clause
        for name, clause in book.clauses.items()
        if clause.item.limits.hold(options, day) and name not in without
    }
    repealed = {name for name, limits in book.repeals if limits.hold(options, day)}
    replaced = {
        name for clause in present.values() if clause.item.name not in repealed for name in clause.replaces
    }
    above = priority(book)
    written = {name: position for position, name in enumerate(book.clauses)}
    blocks: dict[str, list[tree.Block]] = {name: [] for name in (*book.questions, *book.events)}
    for name in nx.lexicographical_topological_sort(above, key=written.__getitem__):
        if name in present and name not in repealed and name not in replaced:
            for block in present[name].blocks:
                blocks[block.target].append(block)
    return Edition(book, blocks, above, _uses(book, blocks))


def priority(book: tree.CheckedBook) -> nx.DiGraph[str]:
    """A replacement takes the place of the clause that it replaces, above and below the same others."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(book.clauses)
    graph.add_edges_from((name, lower) for name, clause in book.clauses.items() for lower in clause.overrides)
    for name, clause in book.clauses.items():
        for old in clause.replaces:
            graph.add_edges_from([(higher, name) for higher in graph.pred[old] if higher != name])
            graph.add_edges_from([(name, lower) for lower in graph.succ[old] if lower != name])
    _refuse_cycle(book, graph, "overrides が循環しています", "'overrides' goes round in a circle")
    return nx.transitive_closure_dag(graph)


def _uses(book: tree.CheckedBook, blocks: dict[str, list[tree.Block]]) -> nx.DiGraph[str]:
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from([*blocks, *book.principles])
    owners: list[tuple[str, tree.Node]] = [*book.questions.items(), *book.principles.items()]
    owners += [(target, block) for target, written in blocks.items() for block in written]
    for name, owner in owners:
        by = owner.clause if isinstance(owner, tree.Block) else name
        graph.add_edges_from(((name, used) for used in mentions(book, owner)), by=by)
    _refuse_cycle(book, graph, "答えが自分自身に依存しています", "this depends on itself")
    return graph


def mentions(book: tree.CheckedBook, owner: tree.Node) -> Iterable[str]:
    """The questions, principles and events that `owner` asks or raises."""
    for node in owner.nodes:
        if isinstance(node, tree.Ask):
            yield node.question
        elif isinstance(node, tree.Decide):
            yield node.principle
        elif isinstance(node, tree.Effect) and book.catalog.sites[node.site].kind == "raise":
            yield book.catalog.sites[node.site].detail


def _refuse_cycle(book: tree.CheckedBook, graph: nx.DiGraph[str], ja: str, en: str) -> None:
    if nx.is_directed_acyclic_graph(graph):
        return
    cycle = nx.find_cycle(graph)
    path = " → ".join([cycle[0][0], *(edge[1] for edge in cycle)])
    culprits = {graph.edges[edge[0], edge[1]].get("by", edge[0]) for edge in cycle}
    latest = next(item for name, item in reversed(book.catalog.items.items()) if name in culprits)
    raise BadInput(f"{ja}: {path}", f"{en}: {path}", latest.place)
