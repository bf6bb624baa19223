"""An MCP server on standard input and output: the assistant listens, and the clauses rule."""

from __future__ import annotations

import argparse

from referee.cli.common import FINE, add_examples, add_rulebook_arguments, chosen_rulebook
from referee.text import BadInput


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rulebook_arguments(parser)
    add_examples(parser, "", "--rules ours.rules --lang ja")


def run(args: argparse.Namespace) -> int:
    try:
        from referee.cli.mcp_server import server
    except ModuleNotFoundError as missing:
        install = 'pip install ".[mcp]"'
        raise BadInput(
            f"{missing.name} が必要です: {install}", f"this needs {missing.name}: {install}"
        ) from None
    server(chosen_rulebook(args), args.lang).run("stdio")
    return FINE
