"""The ledger's phrases, from `words.toml`."""

from __future__ import annotations

import tomllib
from functools import cache
from pathlib import Path

from referee.text import Lang, Text


@cache
def _phrases() -> dict[str, Text]:
    written = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))
    return {key: Text(*pair) for key, pair in written.items()}


def say(key: str, lang: Lang, *values: object) -> str:
    return _phrases()[key].say(lang).format(*values)
