"""Fills in what people leave out of a move: which kan it is, and which tiles it takes."""

from __future__ import annotations

from dataclasses import replace

from referee.language.builtins import minus
from referee.table.events import Action
from referee.table.state import Table, extends
from referee.table.supply import Supply
from referee.tiles.tile import BY_INDEX, Tile, copies, kinds_of, row


def completions(table: Table, supply: Supply, move: Action) -> list[Action]:
    """Each thing that `move` could mean, those that the mover has the tiles for if there are any."""
    move = _with_tile(table, _with_kind(table, move))
    tile, held = move.tile, table.concealed(move.by)[0]
    if tile is None or move.kind in ("draw", "declare"):
        return [move]
    if move.kind in ("discard", "extract", "added-kan"):
        return [move if tile in held else replace(move, tile=_as_held((tile,), held, supply)[0])]
    if move.tiles:
        return [replace(move, tiles=_as_held(move.tiles, held, supply))]
    meant = [replace(move, tiles=tiles) for tiles in _own_tiles(move.kind, tile, held, supply)]
    return [each for each in meant if table.could_give(each)] or meant[:1] or [move]


def _with_kind(table: Table, move: Action) -> Action:
    """People say only "kan" for all three."""
    if move.kind != "kan" or move.source is not None:
        return move
    tile = move.tile or next(iter(move.tiles), None)
    if any(extends(meld, tile) for meld in table.players[move.by].melds):
        return replace(move, kind="added-kan", tile=tile, tiles=())
    if table.turn == move.by and table.phase in ("drawn", "to-replace") and table.offer is None:
        return replace(move, kind="closed-kan", tile=tile)
    return move


def _with_tile(table: Table, move: Action) -> Action:
    offer = table.offer
    if move.kind == "closed-kan":
        return move if move.tile else replace(move, tile=table.drawn)
    if move.kind not in ("chi", "pon", "kan"):
        return move
    source = offer.by if move.source is None and offer else move.source
    tile = move.tile or (offer.tile if offer else None)
    if offer and offer.tile and tile is offer.tile.kind:
        tile = offer.tile
    tiles = move.tiles
    if len(tiles) == (4 if move.kind == "kan" else 3):
        alike = [each for each in tiles if tile and each.kind is tile.kind]
        called = tile if tile in tiles else (alike or tiles)[0]
        tile, tiles = tile if alike else called, minus(tiles, (called,))
    return replace(move, tile=tile, tiles=tiles, source=source)


def _as_held(tiles: tuple[Tile, ...], held: tuple[Tile, ...], supply: Supply) -> tuple[Tile, ...]:
    """Where a mark may go unwritten, a tile is matched with the hand's own spelling of it."""
    if not kinds_of(tiles) & supply.loose:
        return tiles
    spare, matched = list(minus(held, tiles)), list(tiles)
    for tile in minus(tiles, held):
        twins = [
            each for each in spare if tile.bit & supply.loose and (each is tile.kind or each.kind is tile)
        ]
        if twins:
            spare.remove(twins[0])
            matched[matched.index(tile)] = twins[0]
    return tuple(matched)


def _own_tiles(kind: str, tile: Tile, held: tuple[Tile, ...], supply: Supply) -> list[tuple[Tile, ...]]:
    if kind == "chi":
        starts = [BY_INDEX[tile.index - back] for back in range(min(3, tile.number))]
        runs = [[BY_INDEX[first.index + n] for n in range(3)] for first in starts if row(first, 3) & tile.bit]
        return [
            tuple(_copies_held(each, held, 1)[0] for each in run if each is not tile.kind) for run in runs
        ]
    count = {"pon": 2, "kan": 3}.get(kind, 4)
    if copies(held, tile.bit) >= count or tile.bit & supply.loose:
        return [_copies_held(tile.kind, held, count)]
    every = tuple(each for each in supply.tile_set if each.kind is tile.kind)
    others = every if kind == "closed-kan" else minus(every, (tile,))
    return list(dict.fromkeys((others[:count], others[-count:]))) if every else [(tile.kind,) * count]


def _copies_held(kind: Tile, held: tuple[Tile, ...], count: int) -> tuple[Tile, ...]:
    own = sorted((each for each in held if each.kind is kind), key=lambda each: each is not kind)
    return (*own, *(kind,) * count)[:count]
