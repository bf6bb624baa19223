"""Finds the files of a rulebook and of everything that it extends."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from referee.files import bundled, read_bytes
from referee.text import NOWHERE, BadInput, Place

BASE = "base"
SUFFIX = ".rules"
PASSAGES, SOURCE = "passages.toml", "source.txt"
PRECEDENTS = "precedents.yaml"
MAX_SOURCE = 100_000


class _BundledName(str):
    """Is stored without the folder that the package is in, so that a book can be compiled elsewhere."""

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return _bundled_name, (stable_name(Path(self)),)


def _bundled_name(relative: str) -> str:
    return _BundledName(bundled("rulebooks") / relative)


def is_bundled(path: Path) -> bool:
    return bundled("rulebooks") in (path.parent, path.parent.parent)


def name_of(path: Path) -> str:
    return _BundledName(path) if is_bundled(path) else str(path)


def stable_name(path: Path) -> str:
    """The same wherever the package is installed."""
    return path.relative_to(bundled("rulebooks")).as_posix() if is_bundled(path) else str(path)


def bundled_books() -> list[str]:
    return sorted({file.parent.name for file in bundled("rulebooks").glob(f"*/*{SUFFIX}")})


def locate(name: str, beside: Path = Path(), place: Place = NOWHERE, offered: Sequence[str] = ()) -> Path:
    """A bundled rulebook by its id, or else a file or folder, looked for in `beside`."""
    books = bundled_books()
    if name.casefold() in books:
        return bundled("rulebooks") / name.casefold()
    try:
        for path in (beside / name, beside / (name + SUFFIX)):
            if files_of(path):
                return path.resolve()
    except (OSError, ValueError):
        pass  # A name that the system cannot look up is a name that is not there.
    known = ", ".join(offered or books)
    raise BadInput(
        f"ルールブック「{name}」がありません（{known}、または {SUFFIX} ファイルのパス）",
        f"there is no rulebook '{name}' (give one of {known}, or the path of a {SUFFIX} file)",
        place,
    ).suggesting(name, books)


def files_of(book: Path) -> list[Path]:
    """A rulebook is one rule file, or a folder of them. Hidden files are left there by macOS and editors."""
    files = sorted(file for file in book.iterdir() if file.name[0] != ".") if book.is_dir() else [book]
    return [file for file in files if file.suffix.casefold() == SUFFIX and file.is_file()]


def precedents_file(book: Path) -> Path:
    return (book if book.is_dir() else book.parent) / PRECEDENTS


def contents(book: Path) -> tuple[tuple[str, bytes], ...]:
    beside = [file for file in (book / PASSAGES, book / SOURCE) if file.is_file()]
    return tuple((name_of(file), read_bytes(file)) for file in (*files_of(book), *beside))
