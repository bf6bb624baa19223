"""The page's own files, the same for the server, the static site and the one-file view."""

from __future__ import annotations

import json
from pathlib import Path

from referee.phrases import phrases

STATIC = Path(__file__).with_name("static")
OFFLINE = STATIC / "offline"
"""What only the static site needs."""


def page_files() -> dict[str, bytes]:
    """By their addresses, relative to the page's."""
    own = (path for path in STATIC.rglob("*.*") if OFFLINE not in path.parents and path.suffix != ".ts")
    files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in own}
    return files | {"words.json": json.dumps(page_words(), ensure_ascii=False).encode()}


def page_words() -> dict[str, list[str]]:
    return {key.removeprefix("page."): forms for key, forms in phrases().items() if key.startswith("page.")}
