"""Runs the cases that bear on a rulebook, noting which clauses each of them brings into play."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from referee.audit.switchboard import Switchboard
from referee.cases.case import Case, SituationCase, case_files, house_case_files, read_cases
from referee.cases.runner import Result, run_case
from referee.files import bundled
from referee.language.sources import PRECEDENTS, locate
from referee.language.sources import is_bundled as is_bundled
from referee.rulings.book import DEFAULT, Rules
from referee.text import BadInput


class Put(NamedTuple):
    """A case, and the rulebook that it is put to."""

    case: Case
    book: Path


class Trial(NamedTuple):
    """A case run under its rulebook as that stands."""

    case: Case
    book: Path
    result: Result | BadInput
    applied: frozenset[str]
    in_force: frozenset[str]

    @property
    def passed(self) -> bool:
        return isinstance(self.result, Result) and self.result.passed


def own_case_files(book: Path) -> list[Path]:
    """A house book keeps its cases in its own folder or, if it is one file, under that file's name."""
    if is_bundled(book):
        return case_files()
    return [file for file in house_case_files(book) if file.name != PRECEDENTS]


def filed_under(book: Path) -> list[Path]:
    """The case files written for the book itself, leaving out those of the books that extend it."""
    if not is_bundled(book):
        return own_case_files(book)
    folder = bundled("casebook") / book.name
    return case_files([folder]) if folder.is_dir() else []


def attempt(case: Case, rules: Rules | None) -> Result | BadInput:
    try:
        return run_case(case, rules)
    except BadInput as error:
        return error


class Bench:
    """Reads and runs each case once, however many rulebooks are checked against it."""

    def __init__(self) -> None:
        self.board = Switchboard()
        self._cases: dict[Path, list[Put]] = {}
        self._trials: dict[int, Trial] = {}
        self._located: dict[tuple[str, Path], Path] = {}

    def cases(self, files: Iterable[Path]) -> list[Put]:
        files = list(files)
        for file in files:
            if file not in self._cases:
                self._cases[file] = [Put(case, self._book_of(case)) for case in read_cases(file)]
        return [put for file in files for put in self._cases[file]]

    def trial(self, put: Put) -> Trial:
        if id(put.case) not in self._trials:
            board = self.board
            board.applied.clear()
            board.consulted.clear()
            result = attempt(put.case, board.book(put.book))
            self._trials[id(put.case)] = Trial(
                *put, result, frozenset(+board.applied), frozenset(board.consulted)
            )
        return self._trials[id(put.case)]

    def _book_of(self, case: Case) -> Path:
        """A log may name its own rulebook, which only replaying it brings out."""
        if not (case.told.rules or isinstance(case.told, SituationCase)):
            result = attempt(case, None)
            if isinstance(result, Result) and result.report:
                return result.report.book.path
        key = (case.told.rules or DEFAULT, case.folder)
        if key not in self._located:
            self._located[key] = locate(*key, case.place)
        return self._located[key]
