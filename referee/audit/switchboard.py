"""Rulebooks whose clauses can be switched off without compiling again.

Each edition is compiled once, with a switch before every block and a tally of the blocks that apply.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from pathlib import Path

from referee.engine.compiler import checked_book, compile_edition, in_force, reach
from referee.engine.program import Compiled, Program
from referee.language import tree
from referee.language.edition import edition
from referee.language.vocabulary import Function
from referee.rulings.book import Rulebook, load_rulebook
from referee.table.vocabulary import VOCABULARY
from referee.text import BadInput


class Switchboard:
    def __init__(self) -> None:
        self.applied: Counter[str] = Counter()
        """For each clause, the blocks entered less those left by a false condition, so doubts count too."""
        self.consulted: set[str] = set()
        """Every clause in force in a book handed out since this was last cleared."""
        self._off: frozenset[str] = frozenset()
        self._books: dict[object, _Switched] = {}
        self._plain: dict[object, Rulebook] = {}
        self._checked: dict[Path, tree.CheckedBook] = {}
        self._wired: dict[object, Compiled | None] = {}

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
        key = (path, frozenset(options), as_of, frozenset(without))
        if key not in self._plain:
            self._plain[key] = load_rulebook(*key)
        if key not in self._books:
            self._books[key] = self._switched(self._plain[key])
        book = self._books[key]
        self.consulted |= book.program.compiled.in_force
        return book

    def _switched(self, plain: Rulebook) -> _Switched:
        if plain.path not in self._checked:
            self._checked[plain.path] = checked_book(plain.path, VOCABULARY)[0]
        book, day = self._checked[plain.path], plain.as_of or date.today()
        without = plain.without | self._off
        wired = self._wire(book, plain, day)
        if wired is None:
            compiled = compile_edition(book, VOCABULARY, plain.options, day, without)
        else:
            current = edition(book, plain.options, day, without)
            compiled = replace(wired, in_force=in_force(current), reach=reach(current))
        return _Switched(self, plain, compiled)

    def _wire(self, book: tree.CheckedBook, plain: Rulebook, day: date) -> Compiled | None:
        """`None` if a clause and its replacement cannot be compiled side by side."""
        key = (plain.path, plain.options, sum(change <= day for change in book.catalog.changes))
        if key not in self._wired:
            try:
                self._wired[key] = compile_edition(_wired(book), VOCABULARY, plain.options, day, frozenset())
            except BadInput:
                self._wired[key] = None
        return self._wired[key]


class _Switched(Rulebook):
    def __init__(self, board: Switchboard, plain: Rulebook, compiled: Compiled) -> None:
        vars(self).update(
            (name, getattr(plain, name))
            for name in ("path", "as_of", "without", "catalog", "id", "options", "terms")
        )
        self._board = board
        wiring = {"LIVE": compiled.in_force, "TALLY": board.tally}
        self.program = Program(compiled, {**VOCABULARY.namespace, **wiring})

    def varied(self, options: Iterable[str], as_of: date | str | None, without: Iterable[str]) -> Rulebook:
        return self._board.book(
            self.path, [*self.options, *options], as_of or self.as_of, [*self.without, *without]
        )


def _wired(book: tree.CheckedBook) -> tree.CheckedBook:
    """A replaced clause stays in, since it comes back when its replacement is switched off."""
    return book._replace(
        clauses={
            name: clause._replace(blocks=list(map(_wired_block, clause.blocks)), replaces=())
            for name, clause in book.clauses.items()
        }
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
