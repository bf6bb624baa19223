"""`referee show`: prints a rulebook, a chapter or a clause, with the figures in force."""

from __future__ import annotations

import argparse
from difflib import get_close_matches
from pathlib import Path

from referee.audit.members import members_edition
from referee.audit.pages import render
from referee.cli import common
from referee.explain.contents import contents
from referee.files import write_whole
from referee.language.sources import SUFFIX, bundled_books, locate
from referee.phrases import refusal
from referee.text import BadInput


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = common.adder(parser)
    add("words", nargs="*", metavar="[BOOK] [WHAT]", help="show_words")
    common.add_rulebook_arguments(parser)
    add("--all", action="store_true", help="show_all")
    add("--readings", action="store_true", help="show_readings")
    add("--html", type=Path, metavar="FILE", help="show_html")
    add("-v", "--verbose", action="store_true", help="show_verbose")
    common.add_examples(
        parser, "anmika", "anmika 4", "anmika spill_table", "konchan 多牌", "mytable --html rules.html"
    )


def run(args: argparse.Namespace) -> int:
    words = list(args.words)
    if words and not args.rules and _is_book(words[0]):
        args.rules = words.pop(0)
    book, about = common.chosen_rulebook(args), " ".join(words)
    if args.html:
        if about or args.all or args.readings:
            raise refusal("members.whole")
        write_whole(args.html, members_edition(book, args.lang).encode())
        common.print_json({"file": args.html}) if args.json else print(args.html)
        return common.FINE
    found = contents(book, args.lang, about, everything=args.all, readings=args.readings)
    if args.json:
        common.print_json(found)
    else:
        print(render(found, detailed=args.verbose or about in book.catalog.items, front=not about))
    return common.FINE


def _is_book(word: str) -> bool:
    """A word that looks like a path, or nearly like a book's id, is meant as one."""
    try:
        return bool(locate(word))
    except BadInput:
        if word.endswith(SUFFIX) or "/" in word or get_close_matches(word, bundled_books(), cutoff=0.8):
            raise
        return False
