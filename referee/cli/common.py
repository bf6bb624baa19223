"""Arguments, input and output that several subcommands share."""

from __future__ import annotations

import argparse
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from referee.cli.facts import amended, hint
from referee.explain import explain, phrase, render
from referee.files import MAX_BYTES, read_text, within_limit
from referee.phrases import refusal
from referee.rulings.book import DEFAULT, Rulebook, load_rulebook
from referee.rulings.quotes import quoting
from referee.rulings.ruling import Ruling
from referee.rulings.terms import listed
from referee.text import BadInput, Place, parse_date

FINE, FOUND, BAD_INPUT = 0, 1, 2
"""Exit statuses. A batch ends with the highest of its items'."""
STDIN = "<stdin>"


def adder(parser: argparse.ArgumentParser) -> Callable[..., None]:
    """Like `parser.add_argument`, with `help` the name of a phrase, given in the user's language."""

    def add(*flags: str, help: str, **settings: Any) -> None:
        parser.add_argument(
            *flags, help=phrase(f"help.{help}", parser.get_default("lang") or "en"), **settings
        )

    return add


def add_examples(parser: argparse.ArgumentParser, *examples: str) -> None:
    title = phrase("help.examples", parser.get_default("lang") or "en")
    parser.epilog = "\n".join([f"{title}:", *(f"  {parser.prog} {example}".rstrip() for example in examples)])


def add_rulebook_arguments(parser: argparse.ArgumentParser) -> None:
    add = adder(parser)
    add("--rules", metavar="BOOK", help="rules")
    add("--with", dest="options", action="extend", type=listed, default=[], metavar="OPTION", help="with")
    add("--as-of", type=_day, metavar="YYYY-MM-DD", help="as_of")
    add("--without", action="extend", type=listed, default=[], metavar="CLAUSE", help="without")
    add("--source", dest="copy", type=Path, metavar="FILE", help="copy")


def _day(written: str) -> str:
    """Checked here, so that a slip in it is not blamed on a file."""
    return parse_date(written).isoformat()


def chosen_rulebook(args: argparse.Namespace) -> Rulebook:
    return load_rulebook(args.rules or DEFAULT, args.options, args.as_of, args.without)


def with_sources(run: Callable[[argparse.Namespace], int], args: argparse.Namespace) -> int:
    """Run a command with the text of `--source` at hand, and those that were attached."""
    file = getattr(args, "copy", None)
    with quoting(file and (read_text(file) or " "), kept=attached_text) as copies:
        status = run(args)
    if file and copies.read and not copies.used:
        tell(refusal("source.unused", Place(str(file))).say(args.lang))
        return BAD_INPUT
    return status


def attached(book: str) -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("REFEREE_SOURCES") or user_data_path("mahjong-referee")) / f"{book}.txt"


def attached_text(book: str) -> str:
    return read_text(attached(book)) if attached(book).is_file() else ""


def add_ruling_arguments(parser: argparse.ArgumentParser) -> None:
    """Those that `print_ruling` reads."""
    add = adder(parser)
    add("--names", type=_names, default=[], metavar="A,B,C", help="names")
    add("--fact", dest="facts", action="append", default=[], metavar="FACT=VALUE", help="change")
    add("--why", action="store_true", help="why")
    add("--trace", action="store_true", help="trace")
    add("--graph", nargs="?", const="dot", choices=("dot", "mermaid"), help="graph")


def _names(written: str) -> list[str]:
    return [name.strip() for name in re.split("[,、，]", written)]


def with_facts(ruling: Ruling, args: argparse.Namespace) -> Ruling:
    for written in args.facts:
        ruling = amended(ruling, written, args.lang, args.names)
    return ruling


def print_ruling(ruling: Ruling, args: argparse.Namespace, **leading: Any) -> int:
    """Print it as the arguments ask, and give its exit status. `leading` keys head its JSON."""
    words = (ruling, args.lang, args.names)
    said: dict[str, Any] = {}
    if args.graph:
        from referee.explain import graph

        export = graph.to_dot if args.graph == "dot" else graph.to_mermaid
        said["graph"] = export(graph.derivation_graph(*words, whole=args.why or args.trace))
    if args.why or args.trace:
        from referee.explain.derivation import derivation, render_derivation
    if args.json:
        if args.why or args.trace:
            said |= {"explanation": explain(*words), "derivation": derivation(*words)}
        print_json(leading | ruling.spoken(args.lang, args.names).to_json() | said)
    elif args.graph:
        print(said["graph"])
    else:
        explanation = explain(*words)
        text = render(explanation, every=args.trace, why=args.why)
        print(text, *hint(explanation), *([render_derivation(*words)] if args.trace else []), sep="\n\n")
    return FOUND if ruling.legal is False else FINE


def print_json(line: Mapping[str, Any]) -> None:
    """Escaped unless the stream is UTF-8, so that it is valid JSON on any console."""
    unicode = (sys.stdout.encoding or "").casefold().replace("-", "") == "utf8"
    print(json.dumps(line, ensure_ascii=not unicode, default=str))


def complain(error: BadInput, args: argparse.Namespace, **leading: Any) -> int:
    """Report bad input on standard error and, for a program that reads the output, as a line of JSON."""
    if args.json:
        print_json(leading | error.to_json(args.lang))
    tell(error.say(args.lang))
    return BAD_INPUT


def tell(text: str) -> None:
    """Say something apart from the output, and in its place if both go to one screen."""
    sys.stdout.flush()
    print(text, file=sys.stderr)


def expanded(names: Iterable[str]) -> list[str]:
    """The names with each `*` matched, which Windows leaves to the program."""
    from glob import escape, glob

    return [
        path
        for name in names
        for path in (sorted(glob(escape(name).replace("[*]", "*"))) if "*" in name else ()) or [name]  # noqa: PTH207
    ]


def read_stdin() -> bytes:
    return within_limit(sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b"", STDIN)


def version() -> str:
    from importlib import metadata

    try:
        return metadata.version("mahjong-referee")
    except metadata.PackageNotFoundError:
        return "(not installed)"
