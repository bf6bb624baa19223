"""Writes a new house rulebook: a commented file that changes nothing yet, and a case that passes."""

from __future__ import annotations

import json
import re
import shutil
import tomllib
from collections.abc import Iterable
from pathlib import Path

from referee.audit.trials import is_bundled
from referee.explain.contents import Reader
from referee.files import bundled, path_from, write_whole
from referee.language.sources import SUFFIX, bundled_books, locate
from referee.phrases import filled
from referee.rulings.book import load_rulebook, vary
from referee.rulings.rule import rule
from referee.text import BadInput, Lang, Place, fold

CASES = "cases.yaml"


def write_starter(folder: Path, parent: str, lang: Lang, options: Iterable[str] = ()) -> list[Path]:
    """The files written into `folder`, which must not exist yet."""
    folder = folder.with_suffix("") if folder.suffix == SUFFIX else folder
    book = load_rulebook(locate(parent), options)
    name = _id(folder.name, {each.id for each in book.catalog.lineage})
    data = tomllib.loads((bundled("rulebooks") / "starter.toml").read_text("utf-8"))
    at = lang == "en"
    live = Reader(book, lang).asked | Reader(vary(book, book.catalog.options), lang).asked
    offered = [each for each in data["setting"] if live.issuperset(each["needs"])]
    offered = [each for each in offered if book.id in each.get("parents", [book.id])]
    example = next(each for each in data["example"] if live.issuperset(each["needs"]))
    ruling = rule(data["situation"], book)
    extends = book.id if is_bundled(book.path) else _quoted(path_from(folder.resolve().parent, book.path))
    slots = {
        "id": name,
        "title": _quoted(folder.name),
        "folder": as_typed(folder),
        "parent": parent,
        "extends": extends + (f" with {', '.join(sorted(book.options))}" if book.options else ""),
        "settings": "\n".join(
            f"# {each['about'][at]}\n{_switched_off(each['line'][at])}\n" for each in offered
        ),
        "example": _switched_off(example["lines"][at]),
        "situation": "\n".join(f"  {key}: {_flow(value)}" for key, value in data["situation"].items()),
        "expect": _flow({"han": ruling.han, "points": ruling.points}),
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


def _switched_off(lines: str) -> str:
    return "\n".join(f"#{line}" for line in lines.splitlines())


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


def _quoted(text: str) -> str:
    return '"' + re.sub('["“”＂]', "'", text) + '"'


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
