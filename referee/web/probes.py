"""Finds what a short form leaves out that would change its ruling.

A player with no melds or extractions listed is taken to have none, so the engine never asks about them.
Trying the ruling with some shows when the page should.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from referee.explain import Voice
from referee.language.builtins import minus
from referee.rulings.ruling import FIGURES, Ruling
from referee.table.events import SEAT_NAMES, Seat
from referee.table.state import Table
from referee.text import BadInput
from referee.tiles.notation import write_tiles
from referee.web.steps import names_of

Told = dict[str, Any]
_CALLED, _CLOSED_KAN = ["pon 999p"], ["closed-kan 5555z"]


def unasked(told: Told, ruling: Ruling, hear: Callable[[Told], Ruling | None], voice: Voice) -> list[Told]:
    """The first need of this kind, if there is one."""
    table, players = ruling.outcomes[0].table, told.get("players") or {}
    for seat, key, value in _trials(ruling, table):
        letter = SEAT_NAMES[seat]
        given = players.get(letter) or {}
        if key in given or (key == "melds" and "hand" in given):
            continue
        try:
            other = hear(told | {"players": players | {letter: given | {key: value}}})
        except BadInput:
            continue
        if other and other.legal is not False and _gist(other) != _gist(ruling):
            text = voice("fact.of", who=voice.seat(seat), label=voice(f"guide.{key}"))
            start = names_of(table.players[seat].extracted) if key == "extracted" else []
            return [
                {"key": f"players.{letter}.{key}", "type": key, "text": text, "choices": [], "start": start}
            ]
    return []


def _trials(ruling: Ruling, table: Table) -> Iterator[tuple[Seat, str, Any]]:
    book, asked = ruling.book, ruling.outcomes[0].asked
    offender = asked[1].by if asked and ruling.topic == "incident" else None
    chombo = ruling.verdict == "chombo"
    # At the evening's table, whatever the sitter's income turns on has been recorded as it happened.
    sitter_paid = ruling.topic in ("win", "draw") and table.playing != table.seats and not table.replaying
    spare = [
        tile
        for tile in minus(book.supply.tile_set, tuple(table.known_tiles()))
        if tile.bit & book.extractable
    ]
    for seat in table.playing:
        player = table.players[seat]
        if spare and (sitter_paid or (chombo and seat != offender)):
            yield seat, "extracted", write_tiles([*player.extracted, *spare])
        if (chombo or seat == offender) and not player.facts.get("declared"):
            yield seat, "melds", _CALLED
        if chombo and seat != offender:
            yield seat, "melds", _CLOSED_KAN


def _gist(ruling: Ruling) -> list[Any]:
    return [getattr(ruling, key) for key in (*FIGURES, "needs")]
