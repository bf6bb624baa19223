"""Which parts of a rulebook can bear on a ruling. It needs only the catalog, so it loads quickly."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator

from referee.language.catalog import Catalog
from referee.language.sources import BASE
from referee.table.vocabulary import VOCABULARY


def edges(catalog: Catalog, in_force: Container[str] | None = None) -> Iterator[tuple[str, str]]:
    """From each question, principle and event to those that it uses, in one edition or else in any."""
    silenced = displaced(catalog, in_force or ())
    settled = settled_by(catalog, in_force or ())
    for name, links in catalog.links.items():
        if name not in settled:
            yield from ((name, used) for used in links.asks)
        for target, uses in links.targets if in_force is None or name in in_force else ():
            if (name, target) not in silenced:
                yield from ((target, used) for used in uses)


def settled_by(catalog: Catalog, in_force: Container[str]) -> set[str]:
    """The questions whose own default has no say."""
    return {name for clause, links in catalog.links.items() if clause in in_force for name in links.settles}


def displaced(catalog: Catalog, in_force: Container[str]) -> dict[tuple[str, str], str]:
    """For a clause and a question, the clause that overrides it there whatever the table."""
    return {
        (lower, question): name
        for name, links in catalog.links.items()
        if name in in_force
        for lower in links.overrides
        for question in links.settles
    }


def entrances(catalog: Catalog) -> set[str]:
    """The table's events, and the base's questions that no clause asks, which are there for the table."""
    links = {name: each for name, each in catalog.links.items() if catalog.items[name].layer == BASE}
    asked = {
        used
        for each in links.values()
        for uses in (each.asks, *(uses for _, uses in each.targets))
        for used in uses
    }
    return {*VOCABULARY.events, *(name for name in links.keys() - asked if catalog.items[name].result)}


def reachable(catalog: Catalog, in_force: Container[str] | None, start: set[str]) -> set[str]:
    following: dict[str, list[str]] = {}
    for user, used in edges(catalog, in_force):
        following.setdefault(user, []).append(used)
    found, pending = set(start), list(start)
    while pending:
        fresh = set(following.get(pending.pop(), ())) - found
        found |= fresh
        pending += fresh
    return found


def effective(
    catalog: Catalog, in_force: Container[str], asked: Container[str], off: Iterable[tuple[str, str]] = ()
) -> set[str]:
    """The clauses in force that have a say in something `asked`."""
    silenced = {*displaced(catalog, in_force), *off}
    return {
        name
        for name, links in catalog.links.items()
        if name in in_force
        and any(target in asked and (name, target) not in silenced for target, _ in links.targets)
    }
