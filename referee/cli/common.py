"""Arguments that several subcommands share."""

from __future__ import annotations

import argparse

from referee.rulings.book import DEFAULT, Rulebook, load_rulebook
from referee.rulings.terms import listed


def add_rulebook_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", help="a bundled rulebook's id, or the path of your own")
    parser.add_argument("--with", dest="options", action="extend", type=listed, default=[], metavar="OPTION")
    parser.add_argument("--as-of", metavar="YYYY-MM-DD", help="apply the rulebook as it stood that day")
    parser.add_argument("--without", action="extend", type=listed, default=[], metavar="CLAUSE")


def chosen_rulebook(args: argparse.Namespace) -> Rulebook:
    return load_rulebook(args.rules or DEFAULT, args.options, args.as_of, args.without)
