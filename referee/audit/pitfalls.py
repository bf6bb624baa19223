"""Clauses that work, but not as their keeper will expect."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date

from referee.audit.findings import Finding, finding
from referee.language import tree
from referee.language.catalog import Item, Site, term_name
from referee.language.edition import edition, switched_on
from referee.table.vocabulary import VOCABULARY


def pitfalls(book: tree.CheckedBook, clauses: list[Item]) -> Iterator[Finding]:
    whole = edition(book, book.catalog.preset, date.max)
    off = set().union(*whole.blocks.values()).difference(*switched_on(whole).blocks.values())
    written = book.clauses
    book = book._replace(clauses={name: each for name, each in written.items() if not off >= {*each.blocks}})
    for item in clauses:
        blocks = written[item.name].blocks
        for block in (block for block in blocks if block.target == "Incident"):
            yield from _verdict_only(book, item, block)
            yield from _no_verdict(book, item, block)


def _effects(book: tree.CheckedBook, block: tree.Block) -> list[tuple[Site, tree.Effect]]:
    return [(book.catalog.sites[step.site], step) for step in block.steps if isinstance(step, tree.Effect)]


def _verdicts(book: tree.CheckedBook, block: tree.Block) -> set[str]:
    """Those that the block names outright."""
    named = (step.args[0] for site, step in _effects(book, block) if site.detail == "Verdict")
    return {str(each.value) for each in map(_bare, named) if isinstance(each, tree.Constant)}


def _bare(expr: tree.Expr) -> tree.Expr:
    return expr.args[0] if isinstance(expr, tree.Apply) and expr.function.name == "as" else expr


def _lasts(book: tree.CheckedBook, block: tree.Block) -> bool:
    return any(site.kind in ("set", "raise") or site.detail == "Ending" for site, _ in _effects(book, block))


def _blocks(book: tree.CheckedBook) -> Iterator[tree.Block]:
    return (block for clause in book.clauses.values() for block in clause.blocks)


def _verdict_only(book: tree.CheckedBook, item: Item, block: tree.Block) -> Iterator[Finding]:
    """The book has an event that gives this verdict along with its consequences."""
    for verdict in () if _lasts(book, block) else _verdicts(book, block):
        for other in (each for each in _blocks(book) if each.target not in VOCABULARY.events):
            if (
                book.events.get(other.target) == "Seat"
                and _verdicts(book, other) == {verdict}
                and _lasts(book, other)
            ):
                slots = {"verdict": term_name(verdict), "other": other.clause, "event": other.target}
                yield finding("warning", "verdict_only", item.name, item.place, **slots)
                break


def _no_verdict(book: tree.CheckedBook, item: Item, block: tree.Block) -> Iterator[Finding]:
    """A penalty that nothing names, among all that the block sets off."""
    sites, raised = [site for site, _ in _effects(book, block)], set[str]()
    for site in sites:
        if site.kind == "raise" and site.detail not in raised:
            raised.add(site.detail)
            sites += [
                each
                for other in _blocks(book)
                if other.target == site.detail
                for each, _ in _effects(book, other)
            ]
    costs = any(site.kind in ("pay", "raise") for site in sites)
    if costs and not any(site.detail == "Verdict" or site.kind == "silent" for site in sites):
        yield finding("warning", "no_verdict", item.name, item.place)
