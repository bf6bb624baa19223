"""Finds the rulebook for a request, without ever taking a path from it."""

from __future__ import annotations

import hashlib
import shutil
import sys
from collections.abc import Sequence
from datetime import date
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory, gettempdir

from referee.language.sources import SUFFIX
from referee.phrases import refusal
from referee.rulings.book import DEFAULT, Rulebook, bundled_ids, load_rulebook, playable_ids, vary
from referee.table.events import GameLog
from referee.text import NOWHERE, BadInput, Place
from referee.web.request import File, Request

_KEPT = 8
_stored: dict[tuple[File, ...], Path] = {}
"""The house rulebooks that have a folder, oldest first."""


def chosen_book(request: Request) -> Rulebook:
    if request.house:
        return _house_book(tuple(request.house), tuple(request.options), request.as_of)
    return load_rulebook(_bundled(request.rules or DEFAULT), request.options, request.as_of)


def book_of_log(request: Request, log: GameLog) -> Rulebook:
    """The book that a log names, or else the one in use."""
    if log.rules is None:
        return vary(chosen_book(request), log.options, log.as_of)
    return named_book(request, log.rules, log.options, log.as_of)


def named_book(request: Request, name: str, options: Sequence[str], as_of: date | None) -> Rulebook:
    """A house rulebook goes by its id, or by the name of one of its files or of their folder."""
    if request.house and name.casefold() not in bundled_ids():
        book = _house_book(tuple(request.house), tuple(options), as_of)
        parts = (part for file in request.house for part in PurePosixPath(file.name).with_suffix("").parts)
        if PurePosixPath(name).name.casefold().removesuffix(SUFFIX) in map(str.casefold, (book.id, *parts)):
            return book
        raise refusal("api.other_house", name=name, house=book.id)
    return load_rulebook(_bundled(name), options, as_of)


def _bundled(name: str, place: Place = NOWHERE) -> str:
    if name.casefold() not in bundled_ids():
        known = ", ".join(playable_ids())
        raise BadInput(
            f"「{name}」は同梱のルールブックではありません（{known}）。ここではパスは読みません",
            f"'{name}' is not a bundled rulebook ({known}), and no path is read here",
            place,
        ).suggesting(name, playable_ids())
    return name.casefold()


@lru_cache(maxsize=2 * _KEPT)
def _house_book(files: tuple[File, ...], options: tuple[str, ...], as_of: date | None) -> Rulebook:
    return load_rulebook(_stored.get(files) or _store(files), options, as_of)


def _store(files: tuple[File, ...]) -> Path:
    from referee.language.syntax import parse

    for file in files:
        parsed = parse(file.text, file.name)
        for header in (item for item in parsed.items if item.data == "header"):
            if parent := header.children[2]:
                _bundled(str(parent).strip('"'), parsed.place(parent))
    if len(_stored) == _KEPT:
        shutil.rmtree(_stored.pop(next(iter(_stored))))
        _house_book.cache_clear()
    folder = _root() / hashlib.sha256(repr(files).encode()).hexdigest()[:32]
    folder.mkdir(exist_ok=True)
    for path, file in _paths(folder, files).items():
        path.write_bytes(file.data)
    _stored[files] = folder
    return folder


def _paths(folder: Path, files: tuple[File, ...]) -> dict[Path, File]:
    in_order = sorted(files, key=lambda file: file.name)
    return {folder / f"{number:02}{SUFFIX}": file for number, file in enumerate(in_order)}


def _root() -> Path:
    # A browser's files are its own already, and a path that stays the same lets the compiled book be reused.
    return Path(gettempdir() if sys.platform == "emscripten" else _private_folder().name).resolve()


@cache
def _private_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="referee-")


def with_given_names(message: str) -> str:
    """A message about a house rulebook, naming its files as they were sent."""
    for files, folder in _stored.items():
        for path, file in _paths(folder, files).items():
            message = message.replace(str(path), file.name)
        message = message.replace(str(folder), files[0].name)
    return message
