"""The calls that open, make and pack a house rulebook. Each gives its files back: no server keeps them."""

from __future__ import annotations

from base64 import b64encode
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from referee.language.sources import SUFFIX
from referee.rulings.book import Rulebook
from referee.rulings.settings import current, house_text, settings
from referee.text import Lang
from referee.web.books import chosen_book, house_files
from referee.web.request import File, Request, required

Reply = dict[str, Any]
NEW_ID = "house"


def open_house(request: Request) -> Reply:
    files = house_files(tuple(required(request.house, "house")))
    book = chosen_book(request)
    return {"id": book.id, "title": book.catalog.lineage[0].title.say(request.lang), "files": sent(files)}


def common_settings(request: Request) -> Reply:
    book, lang = chosen_book(request), request.lang
    offered = []
    for name, setting in settings(book).items():
        now = current(book, name)
        values = dict.fromkeys([*setting.values, *([now] if now and setting.is_open else [])])
        choices = [{"value": value, "text": setting.says(value).say(lang)} for value in values]
        text = setting.label.say(lang)
        offered.append(
            {"name": name, "text": text, "value": now, "choices": choices, "open": setting.is_open}
        )
    return {"settings": offered}


def new_house(request: Request) -> Reply:
    parent = chosen_book(request.model_copy(update={"house": None}))
    chosen = {name: str(value) for name, value in request.facts.items()}
    return {"files": sent([house_rules(required(request.title, "title"), parent, chosen, request.lang)])}


def house_rules(title: str, parent: Rulebook, chosen: dict[str, str], lang: Lang) -> File:
    return File.of(NEW_ID + SUFFIX, house_text(title, parent, chosen, lang, NEW_ID).encode())


def zipped(request: Request) -> Reply:
    """As a folder named after the book, which `--rules` takes."""
    files, name, packed = (
        house_files(tuple(required(request.house, "house"))),
        chosen_book(request).id,
        BytesIO(),
    )
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for file in files:
            archive.writestr(f"{name}/{file.name}", file.data)
    return sent([File.of(f"{name}.zip", packed.getvalue())])[0]


def sent(files: list[File] | tuple[File, ...]) -> list[Reply]:
    return [{"name": file.name, "data": b64encode(file.data).decode()} for file in files]
