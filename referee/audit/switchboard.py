"""Rulebooks whose edition can be changed, and whose clauses can be switched off, without compiling again.

A book is compiled once, with every clause of every edition behind a switch, and a tally of those that apply.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from referee.engine.compiler import checked_book, compile_edition, in_force, reach
from referee.engine.program import Compiled, Program
from referee.language import tree
from referee.language.catalog import Limits
from referee.language.edition import edition
from referee.language.vocabulary import Function
from referee.rulings.book import Rulebook, load_rulebook
from referee.rulings.terms import Terms
from referee.table.vocabulary import VOCABULARY
from referee.text import BadInput, parse_date


class Switchboard:
    def __init__(self) -> None:
        self.applied: Counter[str] = Counter()
        """For each clause, the blocks entered less those left by a false condition, so doubts count too."""
        self.consulted: set[str] = set()
        """Every clause in force in a book handed out since this was last cleared."""
        self._off: frozenset[str] = frozenset()
        self._books: dict[object, Rulebook] = {}
        self._wirings: dict[Path, _Wiring] = {}

    def tally(self, clause: str, change: int) -> bool:
        self.applied[clause] += change
        return change > 0

    def switch_off(self, *clauses: str) -> None:
        """From now on, books come without these clauses and with all others."""
        self._off = frozenset(clauses)
        self._books.clear()

    def book(
        self,
        path: Path,
        options: Iterable[str] = (),
        as_of: date | str | None = None,
        without: Iterable[str] = (),
    ) -> Rulebook:
        day = parse_date(as_of) if isinstance(as_of, str) else as_of
        key = (path, frozenset(options), day, frozenset(without))
        if key not in self._books:
            if path not in self._wirings:
                self._wirings[path] = _Wiring(path)
            self._books[key] = _Switched(self, self._wirings[path], *key[1:], self._off).with_precedents()
        book = self._books[key]
        self.consulted |= book.program.compiled.in_force
        return book


class _Wiring:
    def __init__(self, path: Path) -> None:
        book = checked_book(path, VOCABULARY)[0]
        self.path, self.terms = path, Terms(book.catalog)
        wired = {
            name: each._replace(blocks=list(map(_wired_block, each.blocks)))
            for name, each in book.clauses.items()
        }
        self.book = book._replace(clauses=wired)
        always = {
            name: each._replace(item=each.item._replace(limits=Limits()), replaces=())
            for name, each in wired.items()
        }
        whole = book._replace(catalog=replace(book.catalog, repeals=()), clauses=always)
        self._whole: Compiled | None = None
        # Clauses that are never in force together may depend on each other in a circle.
        with suppress(BadInput):
            self._whole = compile_edition(
                whole, VOCABULARY, frozenset(), date.max, frozenset(), adjustable=True
            )

    def compiled(self, options: frozenset[str], day: date, without: frozenset[str]) -> Compiled:
        if self._whole is None:
            return compile_edition(self.book, VOCABULARY, options, day, without)
        current = edition(self.book, options, day, without)
        return replace(
            self._whole, catalog=self.book.catalog, in_force=in_force(current), reach=reach(current)
        )


class _Switched(Rulebook):
    def __init__(
        self,
        board: Switchboard,
        wiring: _Wiring,
        options: frozenset[str],
        as_of: date | None,
        without: frozenset[str],
        off: frozenset[str],
    ) -> None:
        self.catalog = catalog = wiring.book.catalog
        if not (options <= catalog.options.keys() and without <= wiring.book.clauses.keys()):
            # The usual loader knows the other spellings, and how to refuse the rest.
            usual = load_rulebook(wiring.path, options, None, without)
            options, without = usual.options, usual.without
        self.path, self.as_of, self.without, self.terms = wiring.path, as_of, without, wiring.terms
        self.id, self.options, self._board = catalog.lineage[0].id, options | catalog.preset, board
        compiled = wiring.compiled(self.options, as_of or date.today(), without | off)
        switches = {"LIVE": compiled.in_force, "TALLY": board.tally}
        self.program = Program(compiled, {**VOCABULARY.namespace, **switches})

    def varied(self, options: Iterable[str], as_of: date | str | None, without: Iterable[str]) -> Rulebook:
        return self._board.book(
            self.path, [*self.options, *options], as_of or self.as_of, [*self.without, *without]
        )


def _wired_block(block: tree.Block) -> tree.Block:
    def wire(code: str, *conditions: tree.Expr) -> tree.When:
        args = [tree.Constant("", block.clause), *conditions]
        return tree.When(tree.Apply("Bool", Function("wiring", ("",) * len(args), "Bool", code), args))

    point = next(n for n, each in enumerate(block.steps) if isinstance(each, tree.Applies))
    opening = [
        wire("({1} or TALLY({0}, -1))", step.condition) if isinstance(step, tree.When) else step
        for step in block.steps[:point]
    ]
    return replace(block, steps=[wire("({0} in LIVE and TALLY({0}, 1))"), *opening, *block.steps[point:]])
