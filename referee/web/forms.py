"""A rulebook's hints for the page's forms, from the `form.toml` of each book in its lineage."""

from __future__ import annotations

import tomllib
from functools import lru_cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from referee.files import decode, read_bytes
from referee.phrases import refusal
from referee.rulings.book import Rulebook
from referee.rulings.situation import validated
from referee.text import BadInput, Place


class Hints(BaseModel):
    """`rulebooks/base/form.toml` explains each."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    common_incidents: list[str]
    hidden_incidents: list[str]
    riichi: list[str]
    after_riichi: list[str]
    quick_counts: list[str]
    jokers: list[str]
    hidden_flags: list[str]
    dice_called: bool
    dice_throws: int
    ask_order: list[str]
    unrecorded: list[str]
    quick_flags: dict[str, list[str]]
    usual: dict[str, list[int]]


@lru_cache(maxsize=32)
def hints_of(book: Rulebook) -> Hints:
    folders = {item.layer: Path(item.place.file).parent for item in book.catalog.items.values()}
    folders[book.id], merged = book.path, dict[str, object]()
    for layer in reversed(book.catalog.lineage):
        if layer.id in folders and (path := folders[layer.id] / "form.toml").is_file():
            try:
                for key, value in tomllib.loads(decode(read_bytes(path), str(path))).items():
                    old = merged.get(key)
                    merged[key] = old | value if isinstance(old, dict) and isinstance(value, dict) else value
                hints = validated(Hints, merged)
            except tomllib.TOMLDecodeError as error:
                raise refusal("api.not_toml", Place(str(path)), cause=error) from None
            except BadInput as error:
                raise error.at(Place(str(path))) from None
    return hints
