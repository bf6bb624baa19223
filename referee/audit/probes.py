"""The situations of `comparisons.toml`, which can be put to any rulebook."""

from __future__ import annotations

import tomllib
from typing import Any, NamedTuple

from referee.files import bundled
from referee.rulings.book import Rulebook
from referee.rulings.rule import rule
from referee.rulings.ruling import Ruling
from referee.table.events import SEAT_NAMES
from referee.text import BadInput, Text


class Probe(NamedTuple):
    key: str
    title: Text
    compared: list[str]
    situation: dict[str, Any]

    def put_to(self, book: Rulebook) -> Ruling | BadInput:
        seated = {SEAT_NAMES[seat] for seat in book.playing}
        players = {
            seat: dict(told) for seat, told in self.situation.get("players", {}).items() if seat in seated
        }
        for told in players.values():
            if "gained" in told:
                told["points"] = book.ask(book.table(), "starting_points") + told.pop("gained")
        try:
            return rule({**self.situation, "players": players}, book)
        except BadInput as error:
            return error


def probes() -> list[Probe]:
    written = tomllib.loads((bundled("rulebooks") / "comparisons.toml").read_text("utf-8"))
    return [Probe(key, Text(*each.pop("title")), each.pop("compare"), each) for key, each in written.items()]
