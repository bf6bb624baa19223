"""`referee precedent`: records what the table decided, so that the same facts get the same ruling."""

from __future__ import annotations

import argparse
import re
from datetime import date

from referee.cases.saving import add_to_file, with_precedent
from referee.cli import common
from referee.cli.rule import read_situations
from referee.language.sources import precedents_file
from referee.phrases import phrase, refusal
from referee.rulings.rule import rule
from referee.text import BadInput, fold, parse_date

_SHARE = re.compile(r"([^\s,、=:+−-]+?)[\s=:]*([-+−]?\d[\d,]*\d|[-+−]?\d|kept|lost)[\s,、]*")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = common.adder(parser)
    add("file", metavar="FILE", help="decided_on")
    add("--name", metavar="WORDS", help="mishap_name")
    add("--verdict", help="verdict")
    add("--legal", metavar="yes|no", help="legal")
    for currency in ("points", "chips"):
        add(f"--{currency}", metavar='"A 3 B -6 C 3"', help=currency)
    add("--pocchi", dest="pocchi_effect", metavar='"A kept B lost"', help="pocchi")
    add("--date", type=parse_date, metavar="YYYY-MM-DD", help="decided")
    add("--id", help="id")
    common.add_rulebook_arguments(parser)
    common.add_ruling_arguments(parser)
    common.add_examples(
        parser, 'kick.yaml --rules ours --name "kicked the table" --verdict fine --chips "A 3 B -6 C 3"'
    )


def run(args: argparse.Namespace) -> int:
    document = read_situations(args.file)
    if len(document.items) > 1:
        raise refusal("precedent.several", document.place((1,)))
    [told] = document.items
    expect = {key: vars(args)[key] for key in ("verdict", "legal") if vars(args)[key]}
    for key in ("points", "chips", "pocchi_effect"):
        if vars(args)[key] is not None:
            expect[key] = _shares(vars(args)[key], args.names)
    try:
        ruling = common.with_facts(rule(told, args.rules, args.options, args.as_of, args.without), args)
    except BadInput as error:
        raise error.at(document.place((0, *getattr(error, "path", ())))) from None
    file, day = precedents_file(ruling.book.path), args.date or date.today()
    name = args.name or told.get("question")
    saved = add_to_file(file, lambda text: with_precedent(text, ruling, expect, name, day, args.id))
    if args.json:
        common.print_json({"id": saved, "file": file, "decided": day})
    else:
        print(phrase("precedent.saved", args.lang, id=saved, file=file, date=day))
    return common.FINE


def _shares(written: str, names: list[str]) -> dict[str, str]:
    letters = {fold(name): "ABCD"[seat] for seat, name in enumerate(names[:4])}
    if _SHARE.sub("", text := fold(written).strip()):
        raise refusal("precedent.by_player")
    return {letters.get(who, who.upper()): share for who, share in _SHARE.findall(text)}
