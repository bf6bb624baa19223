"""The page's own files, the same for the server, the static site and the one-file view."""

from __future__ import annotations

from pathlib import Path

STATIC = Path(__file__).with_name("static")
OFFLINE = STATIC / "offline"
"""What only the static site needs."""


def page_files() -> dict[str, bytes]:
    """By their addresses, relative to the page's."""
    own = (path for path in STATIC.rglob("*") if path.is_file() and OFFLINE not in path.parents)
    return {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in own}
