"""The `referee` command. Each subcommand is a module with `add_arguments(parser)` and `run(args) -> int`."""

from __future__ import annotations

import argparse
import sys
from importlib import import_module

from referee.text import BadInput

COMMANDS = (
    "replay",
    "rule",
    "score",
    "ask",
    "casebook",
    "check",
    "show",
    "diff",
    "new",
    "ledger",
    "serve",
    "site",
    "mcp",
)


def main(argv: list[str] | None = None) -> int:
    top = argparse.ArgumentParser(prog="referee")
    top.add_argument("command", choices=COMMANDS)
    top.add_argument("rest", nargs=argparse.REMAINDER)
    chosen = top.parse_args(argv)
    module = import_module(f"referee.cli.{chosen.command}")
    parser = argparse.ArgumentParser(prog=f"referee {chosen.command}", description=module.__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--lang", choices=("ja", "en"), default="en")
    module.add_arguments(parser)
    args = parser.parse_args(chosen.rest)
    try:
        return int(module.run(args))
    except BadInput as error:
        print(error.say(args.lang), file=sys.stderr)
        return 2
