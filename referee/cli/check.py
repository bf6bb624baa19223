"""`referee check`: looks for mistakes in rulebooks, and tells what an edit has changed."""

from __future__ import annotations

import argparse
from pathlib import Path

from referee.audit.check import check
from referee.audit.report import audit_json, render_audit
from referee.audit.source import rerecorded
from referee.audit.starter import CASES
from referee.audit.trials import Bench
from referee.cli import common
from referee.files import write_whole
from referee.language.sources import PASSAGES, SOURCE, bundled_books, files_of, locate
from referee.rulings.book import DEFAULT, load_rulebook
from referee.text import BadInput


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = common.adder(parser)
    add("books", nargs="*", metavar="BOOK", help="check_books")
    add("--rules", action="append", default=[], metavar="BOOK", help="rules")
    add("--cases", action="append", type=Path, default=[], metavar="PATH", help="check_cases")
    add("--deletions", action="store_true", help="deletions")
    add("--source", type=Path, metavar="FILE", help="check_source")
    add("--record", action="store_true", help="record")
    add("-v", "--verbose", action="store_true", help="check_verbose")
    common.add_examples(parser, "mytable", "anmika --source anmika.txt", "--deletions")


def _unnamed(one: bool) -> list[str]:
    """The house book in whose folder the command is run, or else the default book or every bundled one."""
    return ["."] if Path(CASES).is_file() and files_of(Path()) else [DEFAULT] if one else bundled_books()


def run(args: argparse.Namespace) -> int:
    bench, status = Bench(), common.FINE
    for position, name in enumerate([*args.books, *args.rules] or _unnamed(args.source or args.record)):
        try:
            if args.record:
                book = load_rulebook(locate(name))
                write_whole(
                    book.path / PASSAGES, rerecorded(book, args.source or book.path / SOURCE).encode()
                )
            audit = check(name, args.cases, args.deletions, bench, args.source)
        except BadInput as error:
            status = common.complain(error, args, rulebook=name)
            continue
        if args.json:
            common.print_json(audit_json(audit, args.lang))
        else:
            print("\n" * (position > 0) + render_audit(audit, args.lang, args.verbose), flush=True)
        status = max(status, common.FINE if audit.passed else common.FOUND)
    return status
