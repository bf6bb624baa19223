"""`referee attach`: keeps the user's copy of a book's source, so that every later ruling quotes it."""

from __future__ import annotations

import argparse
from pathlib import Path

from referee.cli import common
from referee.files import read_text, write_whole, writing
from referee.phrases import phrase
from referee.rulings.book import DEFAULT, load_rulebook
from referee.rulings.quotes import quote, recognise
from referee.text import Place


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = common.adder(parser)
    add("file", nargs="?", type=Path, metavar="FILE", help="attach_file")
    add("--rules", metavar="BOOK", default=DEFAULT, help="rules")
    add("--remove", action="store_true", help="attach_remove")
    common.add_examples(parser, "anmika.txt", "konchan.txt --rules konchan", "--remove")


def run(args: argparse.Namespace) -> int:
    catalog = load_rulebook(args.rules).catalog
    if args.file and not args.remove:
        text = read_text(args.file)
        path = common.attached(recognise(catalog, text, Place(str(args.file))).book)
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, text.encode())
    for book in catalog.lineage if args.remove else ():
        with writing(common.attached(book.id)):
            common.attached(book.id).unlink(missing_ok=True)
    quotes = [quote(item) for item in catalog.items.values() if item.lines]
    counts = {"quoted": sum(map(bool, quotes)), "changed": quotes.count("")}
    if args.json:
        common.print_json({"rulebook": catalog.lineage[0].id, **counts})
    else:
        key = "partly_attached" if counts["changed"] else "attached" if counts["quoted"] else "not_attached"
        print(phrase(f"source.{key}", args.lang, book=catalog.lineage[0].title.say(args.lang), **counts))
    return common.FINE
