"""A derivation as a graph, for Graphviz or Mermaid to draw."""

from __future__ import annotations

from textwrap import wrap

import networkx as nx

from referee.explain.derivation import derivation
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Names
from referee.text import Lang, width

_COLUMNS = 44
_BOLD = ("ruling", "version", "effect")


def derivation_graph(
    ruling: Ruling, lang: Lang = "en", names: Names = (), whole: bool = False
) -> nx.DiGraph[int]:
    """An edge runs from each step to what it rests on. Node 0 is the ruling.

    Unless the `whole` is wanted, steps that the rulebook has no words for are bridged over.
    """
    graph: nx.DiGraph[int] = nx.DiGraph()
    nodes = derivation(ruling, lang, names)
    for at, node in enumerate(nodes):
        graph.add_node(at, **{key: value for key, value in node.items() if key != "because"})
        graph.add_edges_from((at, reason) for reason in node["because"])
    for at, node in enumerate(nodes):
        if not whole and node["item"] and not node["wording"]:
            graph.add_edges_from([(user, reason) for user in graph.pred[at] for reason in graph.succ[at]])
            graph.remove_node(at)
    graph.remove_edges_from(graph.edges - nx.transitive_reduction(graph).edges)
    return graph


def to_dot(graph: nx.DiGraph[int]) -> str:
    lines = ["digraph ruling {", "  rankdir=LR;", "  node [shape=box];"]
    for at in sorted(graph):
        label = "\\n".join(line.replace("\\", "\\\\").replace('"', '\\"') for line in _label(graph, at))
        lines.append(
            f'  n{at} [label="{label}"{", style=bold" if graph.nodes[at]["kind"] in _BOLD else ""}];'
        )
    return "\n".join([*lines, *(f"  n{user} -> n{reason};" for user, reason in sorted(graph.edges)), "}"])


def to_mermaid(graph: nx.DiGraph[int]) -> str:
    entities = {ord(char): f"#{ord(char)};" for char in '"#<>&`'}
    lines = ["flowchart LR"]
    for at in sorted(graph):
        label = "<br>".join(line.translate(entities) for line in _label(graph, at))
        lines.append(f'  n{at}["{label}"]' if graph.nodes[at]["kind"] in _BOLD else f'  n{at}("{label}")')
    return "\n".join([*lines, *(f"  n{user} --> n{reason}" for user, reason in sorted(graph.edges))])


def _label(graph: nx.DiGraph[int], at: int) -> list[str]:
    texts = filter(None, (graph.nodes[at][key] for key in ("text", "wording", "source")))
    return [line for text in texts for line in wrap(text, _COLUMNS * len(text) // width(text))]
