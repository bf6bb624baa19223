"""`referee diff`: compares two rulebooks, or two dates of one, in players' terms."""

from __future__ import annotations

import argparse
import re

from referee.audit.diff import diff, name_of, render_diff
from referee.cli import common
from referee.language.layers import read_layers
from referee.rulings.book import DEFAULT, Rulebook, load_rulebook, vary
from referee.rulings.terms import listed
from referee.text import BadInput, fold

_DAY = r"\d{4}[\d\-/.年月日]+"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = common.adder(parser)
    add("sides", nargs="*", metavar="BOOK|DATE|BOOK@DATE", help="diff_sides")
    add("--rules", action="append", default=[], metavar="BOOK", help="rules")
    add("--as-of", action="append", default=[], metavar="YYYY-MM-DD", help="diff_as_of")
    add(
        "--with", dest="options", action="extend", type=listed, default=[], metavar="OPTION", help="diff_with"
    )
    add("-v", "--verbose", action="store_true", help="diff_verbose")
    common.add_examples(
        parser, "anmika kansai-goto", "anmika 2024-01-01 2025-03-01", "anmika@2024-06-01", "mytable"
    )


def run(args: argparse.Namespace) -> int:
    left, right = _with(_sides([*args.rules, *args.sides], args.as_of), args.options)
    differences = diff(left, right, args.lang)
    if args.json:
        listing = [each._asdict() for each in differences]
        common.print_json({"left": name_of(left), "right": name_of(right), "differences": listing})
    else:
        print(render_diff(left, right, differences, args.lang, args.verbose))
    return common.FINE


def _sides(words: list[str], days: list[str]) -> list[Rulebook]:
    """One date is set against today, and one book with no date against its parent."""
    days = [word for word in words if re.fullmatch(_DAY, fold(word))] + days
    named = [re.fullmatch(rf"(.*?)(?:@({_DAY}))?", word, re.DOTALL) for word in words if word not in days]
    sides: list[tuple[str, str | None]] = [(match[1], match[2]) for match in named if match]
    if len(sides) == 2 and len(days) <= 1:
        return [load_rulebook(name, as_of=day or next(iter(days), None)) for name, day in sides]
    name, day = sides[0] if sides else (DEFAULT, None)
    days = [*filter(None, [day]), *days]
    if len(sides) <= 1 and len(days) in (1, 2):
        return [load_rulebook(name, as_of=each) for each in [*days, None][:2]]
    if len(sides) == 1 and not days:
        book = load_rulebook(name)
        return [load_rulebook(read_layers(book.path)[-2:][0].path), book]
    raise BadInput(
        "比べるルールブックを2つ、または1つと日付を指定してください",
        "give two rulebooks to compare, or one and a date or two",
    )


def _with(books: list[Rulebook], options: list[str]) -> list[Rulebook]:
    """Each option goes to the books that have it, and it is a mistake only if neither does."""
    for option in options:
        tried = [_switched_on(book, option) for book in books]
        if isinstance(tried[0], BadInput) and isinstance(tried[1], BadInput):
            raise tried[0]
        books = [old if isinstance(new, BadInput) else new for old, new in zip(books, tried, strict=True)]
    return books


def _switched_on(book: Rulebook, option: str) -> Rulebook | BadInput:
    try:
        return vary(book, [option])
    except BadInput as error:
        return error
