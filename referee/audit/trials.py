"""Runs the cases that bear on a rulebook, noting which clauses each of them brings into play."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from referee.audit.switchboard import Switchboard
from referee.cases.case import SUFFIXES, Case, case_files, read_cases
from referee.cases.runner import Result, run_case
from referee.files import bundled
from referee.language.layers import read_layers
from referee.language.sources import locate


class Trial(NamedTuple):
    """One case, run under the rulebook as it is."""

    result: Result
    book: Path
    applied: frozenset[str]
    in_force: frozenset[str]

    @property
    def case(self) -> Case:
        return self.result.case


def own_case_files(book: Path) -> list[Path]:
    """A house book keeps its cases in its own folder or, if it is one file, under that file's name."""
    if book.parent == bundled("rulebooks"):
        return case_files()
    if book.is_dir():
        return sorted(file for file in book.rglob("*") if file.suffix.casefold() in SUFFIXES)
    return [file for suffix in SUFFIXES if (file := book.with_suffix(suffix)).is_file()]


def try_cases(board: Switchboard, book: Path, paths: Iterable[Path] = ()) -> list[Trial]:
    """The cases in `paths`, or else the book's own, that are put to `book` or to one that extends it."""
    paths, trials = list(paths), []
    bears: dict[Path, bool] = {}

    def bears_on(path: Path) -> bool:
        if path not in bears:
            bears[path] = any(layer.path == book for layer in read_layers(path))
        return bears[path]

    for file in case_files(paths) if paths else own_case_files(book):
        for case in read_cases(file):
            path = book_of(case)
            if bears_on(path):
                board.applied.clear()
                board.consulted.clear()
                result = run_case(case, board.book(path))
                trials.append(Trial(result, path, frozenset(board.applied), frozenset(board.consulted)))
    return trials


def book_of(case: Case) -> Path:
    """The rulebook that a case is put to. A log may name its own."""
    if case.told.rules:
        return locate(case.told.rules, case.folder, case.place)
    result = run_case(case)
    return (result.report or result.rulings[0]).book.path
