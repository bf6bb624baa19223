"""Lets a question that looks at several lists be asked by the clauses that fill one of them."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence

import networkx as nx

from referee.language import tree
from referee.language.catalog import Site
from referee.language.links import uses
from referee.language.own_names import bundled_names


def narrow(bodies: Iterable[tree.Body], sites: Sequence[Site], bundled: Container[str]) -> None:
    """Wherever such a question would depend on itself, its narrower form is asked instead."""
    owners: list[tuple[str, tree.Node]] = []
    for body in bodies:
        if isinstance(body, tree.Clause):
            owners += [(block.target, block) for block in body.blocks]
        else:
            owners.append((body.item.name, body))
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_edges_from((name, used) for name, owner in owners for used in uses(sites, owner))
    for wide, narrower in bundled_names()["narrower"].items():
        needed = nx.descendants(graph, wide) if narrower in bundled else ()
        for node in (node for name, owner in owners if name in needed for node in owner.nodes):
            if isinstance(node, tree.Ask) and node.question == wide:
                # In place, since the checker has not yet handed the tree to anyone.
                object.__setattr__(node, "question", narrower)
