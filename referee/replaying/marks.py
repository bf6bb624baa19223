"""Reads a server's game under a rulebook that has no red fives."""

from __future__ import annotations

from collections import Counter
from dataclasses import fields, is_dataclass, replace
from typing import Any

from referee.rulings.book import Rulebook
from referee.table.events import Action, Deal, GameLog, HandLog, Seat, Showdown
from referee.tiles.tile import Tile

_GAINS = {"draw": 1, "chi": 1, "pon": 1, "kan": 1, "discard": -1}


def without_foreign_marks(log: GameLog, book: Rulebook) -> tuple[GameLog, tuple[int, int, Tile] | None]:
    """The log with each marked tile that the book lacks made plain, and where the first of them was."""
    tiles = set(book.supply.tile_set)
    if log.typed or all(
        any(each.kind is tile and each is not tile for each in tiles) for tile in _fives(tiles)
    ):
        return log, None
    found: list[Tile] = []

    def plain(part: Any) -> Any:
        if isinstance(part, Tile) and part not in tiles and part.kind in tiles:
            found.append(part)
            return part.kind
        if isinstance(part, tuple):
            return tuple(map(plain, part))
        if is_dataclass(part) and not isinstance(part, type):
            return replace(part, **{field.name: plain(getattr(part, field.name)) for field in fields(part)})
        return part

    first, hands = None, []
    for number, hand in enumerate(log.hands, 1):
        events = []
        for event in hand.events:
            events.append(plain(event))
            first = first or ((number, len(events), found[0]) if found else None)
        hands.append(HandLog(events))
    return replace(log, hands=hands), first


def winners_with_marks(hand: HandLog, book: Rulebook) -> list[Seat]:
    """Those who won this hand with a tile that the book lacks."""
    known, held = {None, *book.supply.tile_set}, Counter[Seat]()
    last: Tile | None = None
    for event in hand.events:
        if isinstance(event, Deal):
            held.update(
                seat for seat, tiles in enumerate(event.hands or ()) for tile in tiles if tile not in known
            )
        elif isinstance(event, Action):
            last = event.tile
            held[event.by] += _GAINS.get(event.kind, 0) * (last not in known)
        elif isinstance(event, Showdown):
            return [claim.by for claim in event.claims if held[claim.by] or last not in known]
    return []


def _fives(tiles: set[Tile]) -> list[Tile]:
    return [tile.kind for tile in tiles if tile.number == 5 and tile.suit != "honour"]
