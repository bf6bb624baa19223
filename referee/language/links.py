"""Sums up how the items of a checked rulebook stand to one another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from referee.language import tree
from referee.language.catalog import Links, Site


def uses(sites: Sequence[Site], owner: tree.Node) -> Iterator[str]:
    """The questions, principles and events that `owner` asks or raises."""
    # A fact's default may ask for the fact itself, with `unknown`.
    own = owner.item.name if isinstance(owner, tree.Question) else None
    asked_for = {node.fact for node in owner.nodes if isinstance(node, tree.Missing)}
    for node in owner.nodes:
        if isinstance(node, tree.Ask) and not (node.question == own and node in asked_for):
            yield node.question
        elif isinstance(node, tree.After):
            yield node.event
        elif isinstance(node, tree.Decide):
            yield node.principle
        elif isinstance(node, tree.Effect) and sites[node.site].kind == "raise":
            yield sites[node.site].detail


def links(sites: Sequence[Site], item: tree.Body) -> Links:
    if not isinstance(item, tree.Clause):
        return Links(asks=frozenset(uses(sites, item)))
    return Links(
        targets=tuple((block.target, frozenset(uses(sites, block))) for block in item.blocks),
        settles=frozenset(block.target for block in item.blocks if _settles(block)),
        overrides=item.overrides,
        replaces=item.replaces,
    )


def _settles(block: tree.Block) -> bool:
    answers = any(isinstance(step, tree.Answer) and not step.adds for step in block.steps)
    return answers and not any(isinstance(step, tree.When) for step in block.steps)
