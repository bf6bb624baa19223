"""Checks a rulebook: its clauses as written, and its cases."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path

from referee.audit import figures
from referee.audit.changes import Change, changes, remembers_others, since_last_check
from referee.audit.deletions import survivors
from referee.audit.departures import Departure, departures
from referee.audit.figures import Figures
from referee.audit.findings import Finding, finding
from referee.audit.lint import lint
from referee.audit.pitfalls import pitfalls
from referee.audit.precedents import contradicted
from referee.audit.probes import probes
from referee.audit.slang import idle_words
from referee.audit.source import Drift, drift, without_passage
from referee.audit.trials import Bench, Trial, attempt, filed_under, own_case_files
from referee.audit.wording import wrong_figures
from referee.cases.case import Case, case_files
from referee.cases.runner import Result
from referee.engine.compiler import checked_book
from referee.language.catalog import Catalog, Contradiction, Item
from referee.language.layers import read_layers
from referee.language.sources import bundled_books, is_bundled, locate
from referee.rulings.book import Rulebook, load_rulebook
from referee.table.vocabulary import VOCABULARY
from referee.text import BadInput, Place


@dataclass(frozen=True)
class Audit:
    book: Rulebook
    clauses: list[Item]
    """Those written in the book's own files."""
    trials: list[Trial]
    findings: list[Finding]
    departures: list[Departure]
    against_parent: list[Change] | None
    """For a house book, the parent's cases that it rules otherwise."""
    since_last_check: list[Change] | None
    deletions: bool
    """Each clause was left out in turn."""
    drift: Drift | None

    @property
    def passed(self) -> bool:
        return all(each.level != "error" for each in self.findings)

    @property
    def readings(self) -> list[Item]:
        items = self.book.catalog.items.values()
        return [item for item in items if item.standing != "text" and item.section.rulebook == self.book.id]

    @property
    def contradictions(self) -> list[Contradiction]:
        return [each for each in self.book.catalog.contradictions if each.section.rulebook == self.book.id]


def check(
    name: str | PathLike[str],
    cases: Iterable[Path] = (),
    deletions: bool = False,
    bench: Bench | None = None,
    source: Path | None = None,
) -> Audit:
    """A book that does not load, in any edition, raises `BadInput`. `cases` stand in for the book's own."""
    bench, path, cases = bench or Bench(), locate(fspath(name)), list(cases)
    checked, layers = checked_book(path, VOCABULARY)
    heirs = _heirs(path)
    adds_nothing = _adds_nothing(checked.catalog)
    findings = [] if adds_nothing else lint(checked, heirs)
    book = bench.board.book(path)
    # A fixed answer is worked out as a book is loaded, and must be tallied for the first case to load it.
    bench.board.switch_off()
    drifted = drift(book, source)
    findings += [
        *wrong_figures(checked),
        *without_passage(book.catalog),
        *(drifted.findings if drifted else ()),
    ]
    if not heirs:
        # These raise unless there are seats and tiles to play with, which a parent may leave to its heirs.
        book.table(), book.supply
    clauses = [
        item for item in book.catalog.items.values() if item.kind == "clause" and item.layer == book.id
    ]
    puts = bench.cases(case_files(cases) if cases else own_case_files(path))
    bearing = {each for each in {put.book for put in puts} if _extends(each, path)}
    trials = [bench.trial(put) for put in puts if put.book in bearing]
    passing = [trial for trial in trials if trial.passed]
    findings += _failures(trials)
    if not (cases or is_bundled(path)):
        strays = (put.case for put in puts if put.book not in bearing)
        findings += [finding("warning", "other_book", case.id, case.place, book=book.id) for case in strays]
    findings += _untested(bench, book.catalog, clauses, trials, deletions)
    rulings = [(trial.case, figures.of_result(trial.result)) for trial in trials]
    compared: list[tuple[Case, Figures, Figures]] = []
    findings += () if is_bundled(path) else [*idle_words(book), *contradicted(path)]
    if not (is_bundled(path) or (adds_nothing and not remembers_others(path, rulings))):
        inherited = list(_inherited_cases(bench, [layer.path for layer in layers[:-1]], book))
        findings += [*pitfalls(checked, clauses), *_breakages(inherited)]
        if not any(each.kind.endswith("conflict") for each in findings):
            findings += _broken_probes(book, clauses)
        compared = [
            (case, figures.of_result(before), figures.of_result(after)) for case, before, after in inherited
        ]
    return Audit(
        book,
        clauses,
        trials,
        findings,
        list(departures(bench.board, book.catalog, clauses, passing)),
        None if is_bundled(path) else changes(compared),
        since_last_check(path, rulings, compared),
        deletions,
        drifted,
    )


def _adds_nothing(catalog: Catalog) -> bool:
    """It has no rule of its own yet, so that it is sure to rule as its parent does."""
    own = catalog.lineage[0].id
    rules = (item for item in catalog.items.values() if item.kind != "note")
    books = {name for item in rules for name in (item.layer, item.section.rulebook)}
    return not catalog.preset and own not in books.union(each.section.rulebook for each in catalog.repeals)


def _extends(book: Path, ancestor: Path) -> bool:
    return any(layer.path == ancestor for layer in read_layers(book))


def _heirs(book: Path) -> list[Catalog]:
    others = [locate(name) for name in bundled_books()] if is_bundled(book) else []
    return [load_rulebook(other).catalog for other in others if other != book and _extends(other, book)]


def _failures(trials: list[Trial]) -> Iterator[Finding]:
    for trial in trials:
        case, result = trial.case, trial.result
        if isinstance(result, BadInput):
            yield finding("error", "refused", case.id, result.place, why=result.message)
            continue
        for key, *values in result.differences:
            expected, actual = (json.dumps(each, ensure_ascii=False, default=str) for each in values)
            place = Place(case.place.file, case.place.line)
            yield finding("error", "failed", case.id, place, key=key, expected=expected, actual=actual)


def _untested(
    bench: Bench, catalog: Catalog, clauses: list[Item], trials: list[Trial], deletions: bool
) -> list[Finding]:
    passing = [trial for trial in trials if trial.passed]
    applied = {clause for trial in trials for clause in trial.applied}
    if deletions:
        missed = survivors(bench.board, clauses, passing)
        return [
            finding("error", "survives" if each.name in applied else "no_case", each.name, each.place)
            for each in missed
        ]
    # A clause can do its work without applying, by what it replaces.
    idle = [each for each in clauses if each.name not in applied]
    replacing = [each for each in idle if catalog.links[each.name].replaces]
    shown = set(replacing).difference(survivors(bench.board, replacing, passing))
    return [finding("warning", "no_case", each.name, each.place) for each in idle if each not in shown]


Attempt = Result | BadInput


def _inherited_cases(
    bench: Bench, ancestors: list[Path], book: Rulebook
) -> Iterator[tuple[Case, Attempt, Attempt]]:
    """The undated cases of each ancestor up to the first bundled one, under the parent and under the book."""
    parent = bench.board.book(ancestors[-1])
    for ancestor in reversed(ancestors):
        for case, put_to in bench.cases(filed_under(ancestor)):
            if put_to == ancestor and not case.told.as_of:
                yield case, attempt(case, parent), attempt(case, bench.board.book(book.path))
        if is_bundled(ancestor):
            break


def _broken_probes(book: Rulebook, clauses: list[Item]) -> Iterator[Finding]:
    """A parent may have no case on the point, so the clause at fault is found by leaving out each in turn."""
    files = {item.place.file for item in book.catalog.items.values()}
    blamed: dict[Item, Finding] = {}
    for probe in probes():
        error = probe.put_to(book)
        if isinstance(error, BadInput) and error.place.file in files:
            for item in clauses:
                if not isinstance(probe.put_to(load_rulebook(book.path, without=[item.name])), BadInput):
                    found = finding(
                        "error", "breaks", item.name, item.place, about=probe.title, why=error.message
                    )
                    blamed.setdefault(item, found)
                    break
    return iter(blamed.values())


def _breakages(inherited: list[tuple[Case, Attempt, Attempt]]) -> Iterator[Finding]:
    """A clause that cannot be worked out, or conflicts with another, on a case that the parent can rule."""
    broken: dict[Place, Finding] = {}
    for case, before, after in inherited:
        if isinstance(before, Result) and isinstance(after, BadInput) and after.place.file != case.place.file:
            broken.setdefault(
                after.place, finding("error", "refused", case.id, after.place, why=after.message)
            )
    return iter(broken.values())
