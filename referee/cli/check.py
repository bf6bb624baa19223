"""`referee check`: looks for mistakes in rulebooks, and tells what an edit has changed."""

from __future__ import annotations

import argparse
from pathlib import Path

from referee.audit.check import check
from referee.audit.report import audit_json, render_audit
from referee.audit.starter import CASES
from referee.audit.trials import Bench
from referee.cli import common
from referee.language.sources import bundled_books, files_of
from referee.text import BadInput


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = common.adder(parser)
    add("books", nargs="*", metavar="BOOK", help="check_books")
    add("--rules", action="append", default=[], metavar="BOOK", help="rules")
    add("--cases", action="append", type=Path, default=[], metavar="PATH", help="check_cases")
    add("--deletions", action="store_true", help="deletions")
    add("-v", "--verbose", action="store_true", help="check_verbose")
    common.add_examples(parser, "mytable", "anmika --verbose", "--deletions")


def _unnamed() -> list[str]:
    """The house book in whose folder the command is run, or else every bundled one."""
    return ["."] if Path(CASES).is_file() and files_of(Path()) else bundled_books()


def run(args: argparse.Namespace) -> int:
    bench, status = Bench(), common.FINE
    for position, name in enumerate([*args.books, *args.rules] or _unnamed()):
        try:
            audit = check(name, args.cases, args.deletions, bench)
        except BadInput as error:
            status = common.complain(error, args, rulebook=name)
            continue
        if args.json:
            common.print_json(audit_json(audit, args.lang))
        else:
            print("\n" * (position > 0) + render_audit(audit, args.lang, args.verbose), flush=True)
        status = max(status, common.FINE if audit.passed else common.FOUND)
    return status
