"""Finds the rulebook for a request, without ever taking a path from it."""

from __future__ import annotations

import hashlib
import posixpath
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory, gettempdir
from typing import Any

from referee.files import writing
from referee.language.sources import SUFFIX
from referee.phrases import refusal
from referee.rulings.book import DEFAULT, Rulebook, bundled_ids, load_rulebook, playable_ids, vary
from referee.table.events import GameLog
from referee.text import NOWHERE, Place
from referee.web.request import MAX_FILES, File, Request

MAX_UNPACKED = 2**20
_BESIDE_RULES = re.compile(r"(?i)\.(ya?ml|toml|log|csv|json|md|html)$|^source\.txt$")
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


def book_of_ledger(house: tuple[File, ...], log: GameLog) -> Rulebook:
    """A ledger is kept with its house rulebook, whatever path it once knew that by."""
    if house and (log.rules or DEFAULT).casefold() not in bundled_ids():
        return _house_book(house, log.options, log.as_of)
    return load_rulebook(_bundled(log.rules or DEFAULT), log.options, log.as_of)


def named_book(request: Request, name: str, options: Sequence[str], as_of: date | None) -> Rulebook:
    """A house rulebook goes by its id, or by the name of one of its files or of their folder."""
    if request.house and name.casefold() not in bundled_ids():
        book = _house_book(tuple(request.house), tuple(options), as_of)
        parts = (part.removesuffix(SUFFIX) for file in request.house for part in file.name.split("/"))
        if PurePosixPath(name).name.casefold().removesuffix(SUFFIX) in map(str.casefold, (book.id, *parts)):
            return book
        raise refusal("api.other_house", name=name, house=book.id)
    return load_rulebook(_bundled(name), options, as_of)


def is_house(book: Rulebook) -> bool:
    return book.path in _stored.values()


def edition_of(book: Rulebook) -> dict[str, Any]:
    """Enough for another device to load the same rules."""
    options = sorted(book.options - book.catalog.preset)
    return {"id": book.id, "house": is_house(book), "with": options, "as_of": book.as_of}


def _bundled(name: str, place: Place = NOWHERE) -> str:
    if name.casefold() not in bundled_ids():
        error = refusal("api.not_bundled", place, name=name, known=", ".join(playable_ids()))
        raise error.suggesting(name, playable_ids())
    return name.casefold()


@lru_cache(maxsize=2 * _KEPT)
def _house_book(files: tuple[File, ...], options: tuple[str, ...], as_of: date | None) -> Rulebook:
    return load_rulebook(_stored.get(files) or _store(files), options, as_of)


def house_files(given: tuple[File, ...]) -> tuple[File, ...]:
    """Out of any zip, by safe names within the book's folder. What is of no other kind is taken for rules."""
    found = [(re.split(r"[/\\]", each.name), each.data) for file in given for each in _unpacked(file)]
    named = {
        "/".join(re.sub(r"[^\w.-]", "_", part) for part in parts if part.strip(".")): data
        for parts, data in found
        if not parts[-1].startswith(".") and "__MACOSX" not in parts
    }
    top = posixpath.commonpath([posixpath.dirname(name) for name in named] or [""])
    files = {name[len(top) :].lstrip("/"): data for name, data in sorted(named.items())}
    if not any(name.casefold().endswith(SUFFIX) for name in files):
        files = {name + SUFFIX * (not _BESIDE_RULES.search(name)): data for name, data in files.items()}
    return tuple(File.of(name, data) for name, data in files.items())


def _unpacked(file: File) -> Iterator[File]:
    if not file.data.startswith(b"PK\x03\x04"):
        yield file
        return
    from zipfile import ZipFile

    try:
        with ZipFile(BytesIO(file.data)) as archive:
            members = [each for each in archive.infolist() if not each.is_dir()]
            if len(members) > 2 * MAX_FILES or sum(each.file_size for each in members) > MAX_UNPACKED:
                raise OverflowError
            yield from [File.of(each.filename, archive.read(each)) for each in members]
    except Exception:  # A damaged archive raises whatever its compression does.
        raise refusal("api.bad_zip", Place(file.name), files=MAX_FILES) from None


def _store(given: tuple[File, ...]) -> Path:
    from referee.language.syntax import parse

    files = house_files(given)
    rules = [file for file in files if file.name.casefold().endswith(SUFFIX) and "/" not in file.name]
    if not rules:
        raise refusal("api.no_rules")
    for parsed in (parse(file.text, file.name) for file in rules):
        for header in (item for item in parsed.items if item.data == "header"):
            if parent := header.children[2]:
                _bundled(str(parent).strip('"'), parsed.place(parent))
    if len(_stored) == _KEPT:
        shutil.rmtree(_stored.pop(next(iter(_stored))))
        _house_book.cache_clear()
    folder = _root() / hashlib.sha256(repr(given).encode()).hexdigest()[:32]
    for file in files:
        with writing(Path(file.name)):
            (folder / file.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / file.name).write_bytes(file.data)
    _stored[given] = folder
    return folder


def _root() -> Path:
    # A browser's files are its own already, and a path that stays the same lets the compiled book be reused.
    return Path(gettempdir() if sys.platform == "emscripten" else _private_folder().name).resolve()


@cache
def _private_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="referee-")


def with_given_names(message: str) -> str:
    """A message about a house rulebook, naming its files as they were sent."""
    for files, folder in _stored.items():
        message = re.sub(rf"{re.escape(str(folder))}[/\\]", "", message).replace(str(folder), files[0].name)
    return message
