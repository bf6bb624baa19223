"""`referee casebook`: runs cases, and shows what was expected against what was ruled."""

from __future__ import annotations

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from referee.cases.case import Case, case_files, read_case
from referee.cases.runner import Result, run_case
from referee.cases.sheet import SUFFIXES as SHEET_SUFFIXES
from referee.cli import common
from referee.cli.coverage import Coverage
from referee.documents import read_document
from referee.explain import explain, phrase, render
from referee.explain.text import indented
from referee.files import bundled, read_text
from referee.language.sources import files_of
from referee.phrases import refusal
from referee.replaying.many import EVERY_EVENT
from referee.rulings.book import DEFAULT, Rulebook
from referee.text import BadInput, Lang, Place, fold


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = common.adder(parser)
    add("paths", nargs="*", metavar="PATH", help="cases")
    common.add_rulebook_arguments(parser)
    add("--only", default="", metavar="TEXT", help="only")
    add("--save-case", type=Path, metavar="FILE", help="save_sheet")
    add("-v", "--verbose", action="store_true", help="verbose")
    common.add_examples(parser, "", "--rules anmika", "ours.yaml --verbose")


def run(args: argparse.Namespace) -> int:
    paths = list(map(Path, common.expanded(args.paths)))
    statuses = [common.FINE]
    for sheet in [path for path in paths if path.suffix.casefold() in SHEET_SUFFIXES]:
        from referee.cli.sheet import run_sheet

        statuses.append(run_sheet(sheet, args))
        paths.remove(sheet)
    if args.save_case and not statuses[1:]:
        raise refusal("sheet.only_sheets")
    return max(*statuses, _run_cases(paths, args) if paths or not args.paths else common.FINE)


def _run_cases(paths: list[Path], args: argparse.Namespace) -> int:
    if (args.options or args.as_of) and not args.rules:
        raise BadInput("--with と --as-of には --rules が必要です", "--with and --as-of need --rules here")
    book = common.chosen_rulebook(args) if args.rules else None
    files = case_files(paths) if paths or not book else _files_of(book)
    statuses: Counter[int] = Counter()
    coverage = Coverage()
    for case in (case for file in files for case in _cases(file)):
        if isinstance(case, BadInput):
            statuses[common.complain(case, args)] += 1
        elif fold(args.only) in fold(case.id):
            statuses[_try(case, book, coverage, args)] += 1
    if not statuses:
        raise BadInput(
            f"id に「{args.only}」を含むケースがありません", f"no case has '{args.only}' in its id"
        )
    _print_totals(statuses, coverage, args)
    return max(statuses)


def _files_of(book: Rulebook) -> list[Path]:
    from referee.audit.trials import own_case_files

    if book.path.parent == bundled("rulebooks") and (folder := bundled("casebook") / book.id).is_dir():
        return case_files([folder])
    if book.path.parent != bundled("rulebooks") and (files := own_case_files(book.path)):
        return files
    raise BadInput(
        f"{book.id} にはケースがありません。ケースのファイルを指定してください",
        f"{book.id} has no cases of its own; name a case file",
    )


def _cases(file: Path) -> Iterator[Case | BadInput]:
    try:
        document = read_document(read_text(file), str(file))
    except BadInput as error:
        yield error
        return
    if not document.items:
        yield BadInput("ケースがありません", "there is no case in this file", Place(str(file)))
    for position in range(len(document.items)):
        try:
            yield read_case(document, position)
        except BadInput as error:
            yield error


def _try(case: Case, book: Rulebook | None, coverage: Coverage, args: argparse.Namespace) -> int:
    try:
        result = run_case(case, book, args.without, at=EVERY_EVENT)
        coverage.add(result)
    except BadInput as error:
        return common.complain(error, args, id=case.id)
    if args.json:
        where = {"id": case.id, "file": case.place.file, "line": case.place.line}
        differences = [each._asdict() for each in result.differences]
        common.print_json(where | {"passed": result.passed, "differences": differences})
    elif not result.passed:
        print(*_failure(result, args.lang), "", sep="\n")
    elif args.verbose:
        print(phrase("casebook.passed", args.lang), case.id)
    return common.FINE if result.passed else common.FOUND


def _failure(result: Result, lang: Lang) -> Iterator[str]:
    case = result.case
    yield f"{phrase('casebook.failed', lang)} {case.id} ({case.place.file}:{case.place.line})"
    if case.told.question:
        yield from indented([case.told.question.strip()])
    unnamed = not (case.told.rules or result.report) and result.rulings[0].book.id == DEFAULT
    if unnamed and files_of(case.folder):
        yield from indented([phrase("casebook.other_book", lang, book=DEFAULT)])
    for key, *values in result.differences:
        sides = zip(("expected", "actual"), values, strict=True)
        yield from indented([key])
        yield from indented(
            (f"{phrase(f'casebook.{side}', lang):8} {_shown(value)}" for side, value in sides), 2
        )
    if not result.report:
        yield from indented(
            f"> {line}".rstrip() for line in render(explain(result.rulings[0], lang)).split("\n")
        )


def _shown(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def _print_totals(statuses: Counter[int], coverage: Coverage, args: argparse.Namespace) -> None:
    counts = {
        "passed": statuses[common.FINE],
        "failed": statuses[common.FOUND],
        "unread": statuses[common.BAD_INPUT],
    }
    books = coverage.by_book()
    if args.json:
        common.print_json({"cases": statuses.total(), **counts, "coverage": books})
        return
    print(phrase("casebook.total", args.lang, n=statuses.total(), **counts))
    if books and not args.only:
        print(phrase("casebook.coverage", args.lang))
        for name, book in books.items():
            percent = 100 * book["used"] // book["clauses"]
            covered = phrase(
                "casebook.covered", args.lang, used=book["used"], total=book["clauses"], percent=percent
            )
            print(*indented([f"{name}: {covered}"]))
            if args.verbose and book["unused"]:
                print(*indented([f"{phrase('casebook.unused', args.lang)}: {', '.join(book['unused'])}"], 2))
