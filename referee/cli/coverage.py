"""Which of each book's clauses took part in the ruling of some case."""

from __future__ import annotations

from collections import defaultdict
from typing import TypedDict

from referee.cases.runner import Result
from referee.engine.trace import walk
from referee.rulings.ruling import Ruling
from referee.text import Place


class BookCoverage(TypedDict):
    clauses: int
    used: int
    unused: list[str]


class Coverage:
    """A clause that several books share is used in all of them once it is used in one."""

    def __init__(self) -> None:
        self._clauses: dict[str, dict[str, Place]] = defaultdict(dict)
        self._used: set[Place] = set()

    def add(self, result: Result) -> None:
        report = result.report
        moves = [moment.ruling for moment in report.moments if moment.ruling] if report else []
        items = (report or result.rulings[0]).book.catalog.items
        for item in items.values():
            if item.kind == "clause":
                self._clauses[item.section.rulebook][item.name] = item.place
        for ruling in (*result.rulings, *moves):
            self._used.update(items[name].place for name in _items_in(ruling))

    def by_book(self) -> dict[str, BookCoverage]:
        books = {}
        for book, clauses in sorted(self._clauses.items()):
            unused = sorted(name for name, place in clauses.items() if place not in self._used)
            books[book] = BookCoverage(clauses=len(clauses), used=len(clauses) - len(unused), unused=unused)
        return books


def _items_in(ruling: Ruling) -> set[str]:
    findings = [finding for branch in ruling.branches for finding in branch.run.findings]
    steps = walk((step for finding in findings for step in finding.because), set())
    sites = ruling.book.catalog.sites
    return {sites[finding.site].clause for finding in findings} | {step.item for step in steps}
