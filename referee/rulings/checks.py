"""Whether facts can all be true: by the tiles, and then by what the rulebook says of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from referee.phrases import in_both, refusal
from referee.rulings.book import Rulebook
from referee.rulings.evaluation import Matter, first_foul
from referee.rulings.facts import Facts
from referee.rulings.terms import BadField
from referee.table.events import SEAT_NAMES, Action, Seat
from referee.table.state import HAND_SIZE, Mishap, Table
from referee.table.wins import WinClaim
from referee.text import BadInput, Text
from referee.tiles.notation import write_tiles
from referee.tiles.tile import Tile


def check_table(facts: Facts, table: Table, matters: tuple[Matter, ...]) -> None:
    book, (event, payload) = facts.book, matters[0]
    tiles = (table.dora or ()) + (table.ura or ()) + (table.wall or ())
    for seat, told in facts.players.items():
        player = table.players[seat]
        tiles += player.tiles + player.extracted + player.discards
        for meld in player.melds:
            tiles += meld.tiles
        if "hand" in told:
            if len(told["hand"]) + 3 * len(player.melds) != HAND_SIZE:
                _check_size(facts, table, seat)
            if "tenpai" in told:
                _check_by_book(book, table, "StatedHand", seat, "players", SEAT_NAMES[seat], "tenpai")
    claims: tuple[WinClaim, ...] = payload if event == "Showdown" else (payload,) if event == "Claim" else ()
    supply = book.supply
    # This counts a called tile twice, and so only says whether a closer look is needed.
    if event != "Showdown" or (supply.tally(tiles) + supply.weights[claims[0].tile]) & supply.excess:
        check_supply(book, table.known_tiles() + _in_play(table, claims[0] if claims else payload))
        for _, each in matters:
            check_named_tiles(book, each)
    for claim in claims:
        unusual = claim.facts or claim.flags or (not claim.closed and table.players[claim.by].facts)
        if unusual or len(table.dora or ()) > book.first_indicators + table.kans:
            _check_by_book(book, table, "StatedWin", claim, facts.topic)
    if event == "GameEnd":
        _check_by_book(book, table, "StatedResult", payload, "players")


def _check_by_book(book: Rulebook, table: Table, event: str, payload: Any, *path: str) -> None:
    if clause := first_foul(book, table, event, payload):
        why = clause.wording.text if clause.wording else Text(clause.name, clause.name)
        raise BadField(refusal("facts.impossible", why=why), path)


def _check_size(facts: Facts, table: Table, seat: Seat) -> None:
    """A hand may be of any size once its player has had an incident."""
    player = table.players[seat]
    erred = facts.topic == "incident" and any(told["by"] == seat for told in facts.matters)
    drawn_too = facts.topic == "action" and seat == table.turn and table.phase != "to-draw"
    if erred or facts.players[seat].get("earlier"):
        return
    if not (drawn_too and not table.holding and player.size == HAND_SIZE + 1):
        melded = 3 * len(player.melds)
        wrong = refusal("facts.hand_size", held=player.size - melded, due=HAND_SIZE - melded)
        raise BadField(wrong, ("players", SEAT_NAMES[seat], "hand"))


def _in_play(table: Table, payload: object) -> list[Tile]:
    """The tile being won on or called, unless it is listed as the last of its discarder's river."""
    if isinstance(payload, WinClaim):
        tile, source = payload.tile, payload.source
        if payload.tsumo:
            return [tile] if tile else []
    elif isinstance(payload, Action) and table.offer:
        tile, source = table.offer.tile, table.offer.by
    else:
        return []
    rivers = [player.discards for seat, player in enumerate(table.players) if source in (None, seat)]
    return [tile] if tile and all(river[-1:] != (tile,) for river in rivers) else []


def check_named_tiles(book: Rulebook, payload: object) -> None:
    """A tile that a move or an incident names may be anywhere, but must be in the set."""
    named = payload.facts.values() if isinstance(payload, Mishap) else [getattr(payload, "tile", None)]
    for tile in named:
        if isinstance(tile, Tile):
            check_supply(book, [tile])


def check_supply(book: Rulebook, tiles: Sequence[Tile]) -> None:
    supply = book.supply
    if supply.tally(tiles) & supply.excess and (tile := supply.surplus(tiles)):
        copies = [each for each in supply.tile_set if each.kind is tile.kind]
        absent = not copies or (tile not in copies and tile is not tile.kind)
        key = "facts.no_such_tile" if absent else "facts.too_many"
        raise BadInput(*in_both(key, book=book.id, tile=_both(tile), copies=_both(*copies)))


def check_one_tile(claims: Sequence[WinClaim]) -> None:
    distinct = len({claim.by for claim in claims}) == len(claims)
    one_tile = len({claim.source for claim in claims}) == 1 >= len({claim.tile for claim in claims} - {None})
    if not (distinct and one_tile) or claims[0].tsumo:
        raise BadField(refusal("facts.one_tile"), ("win",))


def extractable(book: Rulebook, seat: Seat, tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
    for tile in tiles:
        if not tile.bit & book.extractable:
            wrong = refusal("facts.not_extracted", book=book.id, tile=_both(tile))
            raise BadField(wrong, ("players", SEAT_NAMES[seat], "extracted"))
    return tiles


def playable(book: Rulebook, seat: Seat, declared: tuple[str, ...]) -> tuple[str, ...]:
    for word in declared:
        if word not in book.declarations:
            said = Text(book.catalog.terms["Declaration"][word].text.ja, word)
            wrong = refusal("facts.not_played", book=book.id, word=said)
            raise BadField(wrong, ("players", SEAT_NAMES[seat], "declared"))
    return declared


def _both(*tiles: Tile) -> Text:
    return Text(write_tiles(tiles, "ja"), write_tiles(tiles))
