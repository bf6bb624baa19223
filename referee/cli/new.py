"""`referee new`: starts a house rulebook."""

from __future__ import annotations

import argparse
from pathlib import Path

from referee.audit.starter import as_typed, write_starter
from referee.cli import common
from referee.explain import phrase
from referee.rulings.book import DEFAULT
from referee.rulings.terms import listed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = common.adder(parser)
    add("name", type=Path, metavar="NAME", help="new_name")
    add("--extends", default=DEFAULT, metavar="BOOK", help="extends")
    add("--with", dest="options", action="extend", type=listed, default=[], metavar="OPTION", help="new_with")
    common.add_examples(parser, "mytable --extends anmika", "friday --extends anmika --with shuba")


def run(args: argparse.Namespace) -> int:
    rules, cases = write_starter(args.name, args.extends, args.lang, args.options)
    if args.json:
        common.print_json({"rulebook": str(rules.parent), "files": [str(rules), str(cases)]})
    else:
        print(phrase("new.written", args.lang, rules=rules, cases=cases, folder=as_typed(rules.parent)))
    return common.FINE
