"""From rule files to compiled code. Only a rulebook that is not in the cache pays for importing this."""

from __future__ import annotations

import marshal
from datetime import date
from pathlib import Path

import networkx as nx

from referee.engine.generator import generate
from referee.engine.plan import Plan, plan
from referee.engine.program import Compiled, Module
from referee.language import tree
from referee.language.checker import check
from referee.language.edition import Edition, edition, switched_on
from referee.language.layers import Layer, read_layers
from referee.language.vocabulary import Vocabulary
from referee.text import BadInput, Place

_KEPT = 16
_checked: dict[object, tree.CheckedBook] = {}


def checked_book(path: Path, vocabulary: Vocabulary) -> tuple[tree.CheckedBook, list[Layer]]:
    layers = read_layers(path)
    key = (id(vocabulary), *(layer.contents for layer in layers))
    if key not in _checked:
        if len(_checked) == _KEPT:
            _checked.clear()
        _checked[key] = check(layers, vocabulary)
    return _checked[key], layers


def compile_edition(
    book: tree.CheckedBook,
    vocabulary: Vocabulary,
    options: frozenset[str],
    day: date,
    without: frozenset[str],
    adjustable: bool = False,
) -> Compiled:
    """An `adjustable` edition keeps the blocks that its settings switch off, for `CHOSEN` to change."""
    whole = edition(book, options, day, without)
    current = whole if adjustable else switched_on(whole)
    planned = plan(current, vocabulary)
    return Compiled(
        book.catalog,
        in_force(whole),
        _points(whole) - _points(current),
        reach(current),
        _module(planned, traced=False),
        _module(planned, traced=True),
    )


def in_force(current: Edition) -> frozenset[str]:
    compiled = (block.clause for blocks in current.blocks.values() for block in blocks)
    return frozenset(name for name in compiled if current.book.catalog.items[name].kind == "clause")


def _points(current: Edition) -> frozenset[tuple[str, str]]:
    return frozenset((block.clause, target) for target, blocks in current.blocks.items() for block in blocks)


def reach(current: Edition) -> dict[str, frozenset[int]]:
    sites = {
        event: {
            step.site
            for block in current.blocks[event]
            for step in block.steps
            if isinstance(step, tree.Effect)
        }
        for event in current.book.events
    }
    return {
        event: frozenset(own).union(
            *(sites.get(raised, ()) for raised in nx.descendants(current.uses, event))
        )
        for event, own in sites.items()
    }


def _module(planned: Plan, traced: bool) -> Module:
    source, constants = generate(planned, traced)
    name = planned.edition.book.catalog.lineage[0].id
    try:
        return Module(marshal.dumps(compile(source, f"<rulebook {name}>", "exec")), constants)
    except SyntaxError as error:
        raise BadInput(
            "入れ子が深すぎます。一部を define に分けてください",
            "nested too deeply; move a part into a define",
            _place_of(planned, source, error.lineno or 0),
        ) from None


def _place_of(planned: Plan, source: str, line: int) -> Place:
    """Where in the rulebook the function around a generated line came from."""
    position = sum(text.startswith("def ") for text in source.splitlines()[:line]) - 1
    name = list(planned.symbols)[position]
    items = planned.edition.book.catalog.items
    blocks = planned.edition.blocks.get(name, [])
    return items[max(blocks, key=lambda block: len(block.nodes)).clause if blocks else name].place
