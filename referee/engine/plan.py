"""Decides how each question of an edition will run in the plain form."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

import networkx as nx

from referee.engine.memory import PLACES, Subject
from referee.files import bundled
from referee.language import tree
from referee.language.edition import Edition, mentions
from referee.language.vocabulary import Vocabulary

# Sizes are in nodes, with all that is inlined.
_INLINE_SIZE = 100
_SHARED_INLINE_SIZE = 20
"""For a question whose subject could keep the answer for others that ask."""
_TABLE_SIZE = 8
_WORLD = re.compile(r"\bT\b")
_NEVER_INLINED = (tree.Best, tree.Decide, tree.After)


@dataclass(frozen=True)
class Plan:
    edition: Edition
    vocabulary: Vocabulary
    symbols: dict[str, str]
    """The function for each question, principle and event, those that are asked before those that ask."""
    fixed: set[str]
    """Questions with one answer whatever the table, worked out once."""
    tabled: set[str]
    """Questions about one tile or term, whatever the table, whose answers are kept for good."""
    inlined: set[str]
    subjects: set[str]
    """The types whose values keep the answers about themselves."""
    places: dict[str, int]
    """The questions whose answers are kept by their subject, and where."""
    metered: set[str]
    """The items whose work is counted. Those of the bundled books are spared the cost of that."""


def plan(edition: Edition, vocabulary: Vocabulary) -> Plan:
    book = edition.book
    order = list(nx.topological_sort(edition.uses))[::-1]
    trusted = f"{bundled('rulebooks')}{os.sep}"
    metered = {name for name, item in book.catalog.items.items() if not item.place.file.startswith(trusted)}
    nodes = {
        name: [node for owner in (book.questions[name], *edition.blocks[name]) for node in owner.nodes]
        for name in order
        if name in book.questions
    }
    stored = {name for name in nodes if book.questions[name].item.kind in ("fact", "state")}
    timeless = _throughout(
        edition, (name for name in nodes if name not in stored and all(map(_is_timeless, nodes[name])))
    )
    unmetered = _throughout(
        edition,
        (
            name
            for name in nodes
            if metered.isdisjoint([name, *(each.clause for each in edition.blocks[name])])
        ),
    )
    fixed = {name for name in timeless if not book.questions[name].params}
    subjects = _subjects(book, vocabulary, fixed)
    sizes = {name: len(own) for name, own in nodes.items() if name not in fixed and name not in metered}
    tabled, inlined, places = _keeping(edition, sizes, fixed, timeless & unmetered, subjects)
    symbols = {name: f"f{n}" for n, name in enumerate(order)}
    return Plan(edition, vocabulary, symbols, fixed, tabled, inlined, subjects, places, metered)


def _throughout(edition: Edition, names: Iterable[str]) -> set[str]:
    """Those of `names` that ask only others of them. Each must come after all that it asks."""
    found: set[str] = set()
    for name in names:
        if found.issuperset(edition.uses[name]):
            found.add(name)
    return found


def _keeping(
    edition: Edition, own_sizes: dict[str, int], fixed: set[str], lasting: set[str], subjects: set[str]
) -> tuple[set[str], set[str], dict[str, int]]:
    """Which questions are tabled, which are inlined, and where a subject keeps the others about it."""
    book, tabled, looping, askers = edition.book, set[str](), set[str](), Counter[str]()
    sizes = dict.fromkeys(fixed, 0)
    for name, own_size in own_sizes.items():
        question = book.questions[name]
        size = own_size + sum(sizes.get(used, 0) for used in mentions(book, question))
        about = question.params[0].type if len(question.params) == 1 else ""
        shared = about in subjects and len(edition.uses.pred[name]) > 1
        small = size <= (_SHARED_INLINE_SIZE if shared else _INLINE_SIZE)
        if (about == "Tile" or about in book.catalog.terms) and name in lasting and size >= _TABLE_SIZE:
            tabled.add(name)
            sizes[name] = 0
        elif small and _may_inline(edition, question, sizes.keys() - looping):
            sizes[name] = size
            if _loops(question) or not looping.isdisjoint(edition.uses[name]):
                looping.add(name)
        elif shared:
            askers[name] = len(edition.uses.pred[name])
    places = {name: place for place, (name, _) in enumerate(askers.most_common(PLACES))}
    return tabled, sizes.keys() - fixed - tabled, places


def _may_inline(edition: Edition, question: tree.Question, cheap: Collection[str]) -> bool:
    nodes, uses = question.nodes, edition.uses[question.item.name]
    if edition.blocks[question.item.name]:
        return False
    if question.item.kind != "define":
        # A stored value's default is written as an argument, so it runs even when it is not wanted.
        plain = all(_is_timeless(node) and not isinstance(node, tree.Binder) for node in nodes)
        return question.item.kind != "collect" and not uses and plain
    # An inlined answer is not kept, so a loop must be a cheap one.
    loops = _loops(question)
    if loops > 1 or (loops and not all(used in cheap for used in uses)):
        return False
    return not any(isinstance(node, _NEVER_INLINED) for node in nodes)


def _loops(question: tree.Question) -> int:
    return sum(isinstance(node, tree.Binder) for node in question.nodes)


def _subjects(book: tree.CheckedBook, vocabulary: Vocabulary, fixed: set[str]) -> set[str]:
    """A value that could outlast an evaluation must not carry answers into the next."""
    lasting = {
        question.item.result.strip("[]")
        for name, question in book.questions.items()
        if name in fixed or question.item.kind == "state"
    }
    return {
        name
        for name, value in vocabulary.namespace.items()
        if isinstance(value, type) and issubclass(value, Subject) and name not in lasting
    }


def _is_timeless(node: tree.Node) -> bool:
    if isinstance(node, tree.Apply):
        return not node.function.maybe and not _WORLD.search(node.function.code)
    return not isinstance(node, tree.Silence | tree.Missing | tree.After)
