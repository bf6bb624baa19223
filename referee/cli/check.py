"""Check a rulebook."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from referee.audit.deletions import deletions
from referee.language.sources import bundled_books, locate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("books", nargs="*", metavar="BOOK", help="an id or a path; all bundled books if none")
    parser.add_argument("--deletions", action="store_true", help="leave out each clause: some case must fail")
    parser.add_argument("--cases", action="append", type=Path, default=[], metavar="PATH")


def run(args: argparse.Namespace) -> int:
    status = 0
    for name in args.books or bundled_books():
        tried = list(deletions(locate(name), args.cases))
        survivors = [each for each in tried if not each.caught_by]
        status |= bool(survivors)
        if args.json:
            print(json.dumps({"rulebook": name, "survivors": [each.clause.name for each in survivors]}))
            continue
        for clause, _, applied_in in survivors:
            why = f"applies in {', '.join(applied_in[:3])}" if applied_in else "applies in no passing case"
            print(f"{clause.place}: no case fails without '{clause.name}' ({why})")
        print(f"{name}: deleting a clause fails a case for {len(tried) - len(survivors)} of {len(tried)}")
    return status
