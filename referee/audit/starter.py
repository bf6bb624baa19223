"""Writes a new house rulebook: a commented file that changes nothing yet, and a case that passes."""

from __future__ import annotations

import json
import re
import shutil
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from referee.files import bundled, path_from, write_whole
from referee.language.sources import SUFFIX, bundled_books, is_bundled
from referee.phrases import filled, phrase
from referee.rulings.book import Rulebook
from referee.rulings.rule import rule
from referee.rulings.settings import current, header, quoted, settings, with_settings
from referee.text import BadInput, Lang, Place, fold

if TYPE_CHECKING:
    from referee.audit.from_logs import FittedBook

CASES = "cases.yaml"


def write_starter(folder: Path, book: Rulebook, lang: Lang, fitted: FittedBook | None = None) -> list[Path]:
    """The files written into `folder`, which must not exist yet, for a book that extends `book`."""
    folder = folder.with_suffix("") if folder.suffix == SUFFIX else folder
    name = _id(folder.name, {each.id for each in book.catalog.lineage})
    data = tomllib.loads((bundled("rulebooks") / "starter.toml").read_text("utf-8"))
    at = lang == "en"
    chosen = {each.name: each.value for each in fitted.changed} if fitted else {}
    ruling = rule(data["situation"], with_settings(book, chosen) if chosen else book)
    extends = book.id if is_bundled(book.path) else quoted(path_from(folder.resolve().parent, book.path))
    slots = {
        "id": name,
        "header": header(name, folder.name, book, extends),
        "folder": as_typed(folder),
        "parent": book.id,
        "settings": "\n".join(fitted.lines(lang) if fitted else _offers(book, data, lang)),
        "situation": "\n".join(f"  {key}: {_flow(value)}" for key, value in data["situation"].items()),
        "expect": _flow({"han": ruling.han, "points": ruling.points} if ruling.legal else {"legal": False}),
    }
    files = {folder / f"{name}{SUFFIX}": data["rules"][at], folder / CASES: data["cases"][at]}
    _make(folder)
    try:
        for file, template in files.items():
            write_whole(file, filled(template, slots).encode())
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return list(files)


def as_typed(folder: Path) -> str:
    """For a command line, in any shell."""
    return f'"{folder}"' if re.search(r"[\s&;()'<>|]", str(folder)) else str(folder)


def _offers(book: Rulebook, data: dict[str, Any], lang: Lang) -> Iterator[str]:
    """For each setting a line that would change it, and then some clauses to copy."""
    for name, setting in settings(book).items():
        now, label = current(book, name), setting.label.say(lang)
        said = setting.says(now).say(lang) if now and (setting.is_open or now in setting.values) else None
        if others := [value for value in setting.values if value != now]:
            yield f"# {phrase('new.now', lang, label=label, says=said) if said else label}"
            yield from (
                ()
                if setting.is_open
                else (f"# - {each}: {setting.says(each).say(lang)}" for each in others[1:])
            )
            yield f"#{setting.line(others[0], lang)}\n"
    for each in data["clause"]:
        if book.id in each.get("parents", [book.id]) and book.catalog.items.keys() >= {
            *each.get("needs", ())
        }:
            yield f"# {each['about'][lang == 'en']}"
            yield "".join(f"#{line}\n" for line in each["lines"][lang == "en"].splitlines())


def _id(name: str, taken: set[str]) -> str:
    if fold(name) in bundled_books():
        raise BadInput(
            f"「{name}」は同梱のルールブックの名前です。別の名前にしてください",
            f"'{name}' is the id of a bundled rulebook; choose another name",
        )
    if not name.isprintable() or name in ("", ".."):
        raise BadInput("フォルダの名前を指定してください", "give a name for the new folder")
    spelt = "-".join(re.findall(r"[a-z][a-z0-9_]*", fold(name))) or "house"
    while spelt in taken:
        spelt += "-2"
    return spelt


def _flow(value: object) -> str:
    return json.dumps(value).replace('"', "")


def _make(folder: Path) -> None:
    """A folder would hide a rule file of the same name, so that counts as being in the way too."""
    try:
        if folder.with_name(folder.name + SUFFIX).exists():
            raise FileExistsError
        folder.mkdir(parents=True)
    except FileExistsError:
        raise BadInput(
            "すでにあるので、何も書きませんでした。別の名前にしてください",
            "this already exists, so nothing was written; choose another name",
            Place(str(folder)),
        ) from None
    except OSError as error:
        cause = error.strerror
        raise BadInput(f"作れません（{cause}）", f"cannot be made ({cause})", Place(str(folder))) from None
