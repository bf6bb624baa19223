"""`referee new`: starts a house rulebook, or works one out from games."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from referee.audit.starter import as_typed, write_starter
from referee.cli import common
from referee.files import read_bytes, within_limit
from referee.language.sources import locate
from referee.phrases import phrase, refusal
from referee.rulings.book import DEFAULT, load_rulebook
from referee.rulings.terms import listed
from referee.text import BadInput, Place

if TYPE_CHECKING:
    from referee.audit.from_logs import FittedBook


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = common.adder(parser)
    add("name", type=Path, metavar="NAME", help="new_name")
    add("--extends", metavar="BOOK", help="extends")
    add("--with", dest="options", action="extend", type=listed, default=[], metavar="OPTION", help="new_with")
    add("--from-logs", dest="logs", action="extend", nargs="+", metavar="LOG", help="from_logs")
    common.add_examples(
        parser, "friday --extends anmika --with shuba", "club --extends base", "league --from-logs logs/"
    )


def run(args: argparse.Namespace) -> int:
    fitted, unread = _fitted(args) if args.logs else (None, [])
    book = fitted.parent if fitted else load_rulebook(locate(args.extends or DEFAULT), args.options)
    rules, cases = write_starter(args.name, book, args.lang, fitted)
    if args.json:
        written = {"rulebook": str(rules.parent), "files": [str(rules), str(cases)]}
        common.print_json({**written, **fitted.to_json(), "unread": unread} if fitted else written)
    else:
        if fitted:
            print(fitted.summary(args.lang))
        print(phrase("new.written", args.lang, rules=rules, cases=cases, folder=as_typed(rules.parent)))
    return common.BAD_INPUT if unread else common.FINE


def _fitted(args: argparse.Namespace) -> tuple[FittedBook, list[str]]:
    """With the logs that were left out, each of which is reported."""
    from referee.audit.from_logs import FittedBook
    from referee.cli.replay import logs_named
    from referee.logs.formats import read_log

    parent, games, unread = args.extends and load_rulebook(locate(args.extends)), [], []
    for log in logs_named(args.logs):
        name = log[0] if isinstance(log, tuple) else str(log)
        try:
            game = read_log(
                within_limit(log[1], name) if isinstance(log, tuple) else read_bytes(Path(name)), name
            )
            if game.typed:
                raise refusal("new.typed", Place(name))
            games.append((name, game))
        except BadInput as error:
            common.tell(error.say(args.lang))
            unread.append(name)
    if not games:
        raise refusal("new.no_games")
    return FittedBook(games, parent, args.options), unread
