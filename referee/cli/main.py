"""The `referee` command. Each subcommand is a module with `add_arguments(parser)` and `run(args) -> int`."""

from __future__ import annotations

import argparse
import atexit
import errno
import gc
import locale
import os
import sys
from importlib import import_module
from itertools import zip_longest

from referee.cli import terminal
from referee.cli.common import BAD_INPUT, complain, version, with_sources
from referee.explain import phrase
from referee.text import BadInput, Lang, fold

COMMANDS = (
    "replay",
    "rule",
    "score",
    "ask",
    "precedent",
    "casebook",
    "check",
    "show",
    "attach",
    "diff",
    "new",
    "ledger",
    "serve",
    "site",
    "mcp",
)
INTERRUPTED, PIPE_CLOSED = 130, 141
"""What a shell reports for a program that those signals end."""


@terminal.guarded()
def main(argv: list[str] | None = None) -> int:
    if argv is None:
        # Most of what a command makes lasts until it exits, so searching that for garbage is time lost.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        terminal.drop_unwritten()
        if isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL):
            return PIPE_CLOSED
        print(f"referee: {error}", file=sys.stderr)
        return BAD_INPUT


def language() -> Lang:
    """Windows sets none of the variables, and calls its locale `Japanese_Japan`."""
    chosen = (os.environ.get(name) for name in ("REFEREE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, chosen), None) or locale.setlocale(locale.LC_CTYPE)
    return "ja" if name.casefold().startswith("ja") else "en"


def _run(argv: list[str]) -> int:
    args, rest = _parser("referee", language(), helpful=False).parse_known_args(argv)
    args.lang_given, args.lang = args.lang is not None, args.lang or language()
    try:
        command = _take_command(rest, args.lang)
        module = import_module(f"referee.cli.{command}")
        parser = _parser(f"referee {command}", args.lang)
        parser.description = phrase(f"command.{command}", args.lang)
        parser.set_defaults(lang=args.lang)
        module.add_arguments(parser)
        # Flags may come between the words of a hand, but argparse can only allow that without subcommands.
        nested = any(action.nargs in (argparse.PARSER, argparse.REMAINDER) for action in parser._actions)
        parse = parser.parse_args if nested or "--" in rest else parser.parse_intermixed_args
        return with_sources(module.run, parse(_with_defaults(rest, parser), args))
    except BadInput as error:
        complain(error, args)
    except OSError:
        raise
    except Exception as fault:
        if os.environ.get("REFEREE_DEBUG"):
            raise
        ja = f"referee の不具合です（{fault!r}）。REFEREE_DEBUG=1 で詳細を表示します"
        complain(BadInput(ja, f"a fault in referee itself ({fault!r}); REFEREE_DEBUG=1 shows where"), args)
    return BAD_INPUT


def _with_defaults(words: list[str], parser: argparse.ArgumentParser) -> list[str]:
    """A flag whose choice may be left out takes the next word only if that is one of its choices."""
    flags = {
        flag: action
        for action in parser._actions
        if action.nargs == argparse.OPTIONAL and action.choices
        for flag in action.option_strings
    }
    return [
        f"{word}={flags[word].const}" if word in flags and after not in (flags[word].choices or ()) else word
        for word, after in zip_longest(words, words[1:])
    ]


def _parser(name: str, lang: Lang, helpful: bool = True) -> argparse.ArgumentParser:
    """With the flags that every command takes."""
    parser = argparse.ArgumentParser(
        name, add_help=False, allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    if helpful:
        parser.add_argument("-h", "--help", action="help", help=phrase("help.help", lang))
    parser.add_argument("--json", action="store_true", help=phrase("help.json", lang))
    parser.add_argument("--lang", type=fold, choices=("ja", "en"), help=phrase("help.lang", lang))
    return parser


def _take_command(words: list[str], lang: Lang) -> str:
    """Remove the command from `words`. Whatever comes before it must be flags and their values."""
    if words[:1] == ["help"]:
        words[:] = [*words[1:], "--help"]
    for at, word in enumerate(words):
        if fold(word) in COMMANDS:
            return fold(words.pop(at))
        if not (word.startswith("-") or (at and words[at - 1].startswith("-"))):
            known = ", ".join(COMMANDS)
            raise BadInput(
                f"「{word}」というコマンドはありません（{known}）", f"there is no command '{word}' ({known})"
            ).suggesting(word, COMMANDS)
    if "--version" in words:
        print(f"referee {version()}")
        raise SystemExit(0)
    parser = _parser("referee", lang)
    parser.add_argument("--version", action="store_true", help=phrase("help.version", lang))
    listing = "\n".join(f"  {command:<10}{phrase(f'command.{command}', lang)}" for command in COMMANDS)
    parser.usage = "referee COMMAND ..."
    parser.description = f"{phrase('help.about', lang)}\n\n{phrase('help.commands', lang)}:\n{listing}"
    parser.epilog = phrase("help.more", lang)
    asked = "-h" in words or "--help" in words
    parser.print_help(sys.stdout if asked else sys.stderr)
    raise SystemExit(0 if asked else BAD_INPUT)
