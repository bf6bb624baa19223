"""Decides how each question of an edition will run in the plain form."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass

import networkx as nx

from referee.files import bundled
from referee.language import tree
from referee.language.edition import Edition, mentions
from referee.language.vocabulary import Vocabulary

_INLINE_SIZE = 40
_WORLD = re.compile(r"\bT\b")
_NEVER_INLINED = (tree.Quantified, tree.Best, tree.Decide, tree.Known)


@dataclass(frozen=True)
class Plan:
    edition: Edition
    vocabulary: Vocabulary
    symbols: dict[str, str]
    """The function for each question, principle and event, those that are asked before those that ask."""
    fixed: set[str]
    """Questions with one answer whatever the table, worked out once."""
    inlined: set[str]
    metered: set[str]
    """The items whose work is counted. Those of the bundled books are spared the cost of that."""


def plan(edition: Edition, vocabulary: Vocabulary) -> Plan:
    book = edition.book
    order = list(nx.topological_sort(edition.uses))[::-1]
    trusted = f"{bundled('rulebooks')}{os.sep}"
    metered = {name for name, item in book.catalog.items.items() if not item.place.file.startswith(trusted)}
    timeless: set[str] = set()
    sizes: dict[str, int] = {}
    for name in filter(book.questions.__contains__, order):
        question, blocks = book.questions[name], edition.blocks[name]
        nodes = [node for owner in (question, *blocks) for node in owner.nodes]
        stored = question.item.kind in ("fact", "state")
        if not stored and timeless.issuperset(edition.uses[name]) and all(map(_is_timeless, nodes)):
            timeless.add(name)
        if (
            blocks
            or name in metered
            or question.item.kind == "collect"
            or any(isinstance(node, _NEVER_INLINED) for node in nodes)
        ):
            continue
        size = len(nodes) + sum(sizes.get(used, 0) for used in mentions(book, question))
        # A stored value's default is written as an argument, so it runs even when it is not wanted.
        if size <= _INLINE_SIZE and (
            not stored or (not edition.uses[name] and all(map(_is_timeless, nodes)))
        ):
            sizes[name] = size
    fixed = {name for name in timeless if not book.questions[name].params}
    symbols = {name: f"f{n}" for n, name in enumerate(order)}
    return Plan(edition, vocabulary, symbols, fixed, set(sizes), metered)


def _is_timeless(node: tree.Node) -> bool:
    if isinstance(node, tree.Apply):
        return not node.function.maybe and not _WORLD.search(node.function.code)
    return not isinstance(node, tree.Silence | tree.Missing)
