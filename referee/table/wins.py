"""A win as claimed, and the ways of reading it. Both are plain values, so a clause can imagine them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from referee.table.events import ActionKind, Meld, Seat
from referee.table.state import HAND_SIZE, Table
from referee.tiles.shapes import pack, splits
from referee.tiles.tile import NO_SUCH_KIND, Tile, kinds_of


@dataclass(slots=True, eq=False)
class WinClaim:
    by: Seat
    tsumo: bool
    source: Seat | None
    """Who dealt in; on a self-draw, the winner."""
    tile: Tile | None
    taken_as: Tile | None
    """What the winning tile counts as: itself, unless it is a joker."""
    hand: tuple[Tile, ...] | None
    melds: tuple[Meld, ...]
    closed: bool
    tiles: tuple[Tile, ...] | None
    """The hand, the melds and `taken_as`."""
    flags: tuple[str, ...]
    facts: dict[str, Any]
    via: ActionKind
    summary: bool = False
    """Given by its value, with no tiles."""
    timely: bool = True
    """Made on the tile that was there to be claimed."""


@dataclass(slots=True, eq=False)
class Win:
    """One reading of a claim. Runs go by their lowest tile; the other sets are masks of kinds."""

    claim: WinClaim
    shape: str
    kinds: int
    wait: str = "single"
    runs: tuple[Tile, ...] = ()
    run_starts: int = 0
    triplets: int = 0
    concealed_triplets: int = 0
    quads: int = 0
    pair: int = 0


def claim_with(
    by: Seat,
    hand: tuple[Tile, ...] | None,
    melds: tuple[Meld, ...],
    tile: Tile | None,
    source: Seat | None,
    flags: tuple[str, ...] = (),
    facts: dict[str, Any] | None = None,
) -> WinClaim:
    tiles, closed = (*hand, tile) if hand is not None and tile else None, True
    for meld in melds:
        tiles = tiles and tiles + meld.tiles
        closed = closed and meld.kind == "closed-kan"
    via: ActionKind = "draw" if source == by else "discard"
    return WinClaim(by, source == by, source, tile, tile, hand, melds, closed, tiles, flags, facts or {}, via)


def claim_by(table: Table, by: Seat, tile: Tile | None, source: Seat | None) -> WinClaim:
    player = table.players[by]
    return claim_with(by, None if player.hidden else player.tiles, player.melds, tile, source)


def taking(claim: WinClaim, tile: Tile) -> WinClaim:
    tiles = claim_with(claim.by, claim.hand, claim.melds, tile, claim.source).tiles
    return replace(claim, taken_as=tile, tiles=tiles)


def supposing(claim: WinClaim, fact: str, value: Any) -> WinClaim:
    return replace(claim, facts={**claim.facts, fact: value})


def whole(claim: WinClaim, shape: str) -> Win | None:
    """A reading that is not made of sets, such as seven pairs."""
    return Win(claim, shape, kinds_of(claim.tiles)) if claim.tiles else None


def bare(claim: WinClaim, shape: str) -> Win:
    """A reading in which the hand plays no part. Its kinds are within no set, and meet none."""
    return Win(claim, shape, NO_SUCH_KIND)


def arrangements(claim: WinClaim, hand: tuple[Tile, ...], tile: Tile) -> tuple[Win, ...]:
    """Each reading as four sets and a pair, with each place that the winning tile could have taken."""
    found = splits(pack(hand) + tile.unit)
    if not found or len(hand) + 3 * len(claim.melds) != HAND_SIZE:
        return ()
    melded_runs: tuple[Tile, ...] = ()
    melded = closed_kans = quads = 0
    for kind, tiles, _ in claim.melds:
        if kind == "chi":
            melded_runs += (min(tiles, key=lambda each: each.index).kind,)
        else:
            melded |= tiles[0].bit
            quads |= tiles[0].bit * (kind != "pon")
            closed_kans |= tiles[0].bit * (kind == "closed-kan")
    wins = []
    for own_runs, own_triplets, pair in found:
        runs, triplets, concealed = own_runs + melded_runs, own_triplets | melded, own_triplets | closed_kans
        starts = kinds_of(runs)
        kinds = starts | starts << 1 | starts << 2 | triplets | pair
        for wait in _waits(own_runs, own_triplets, pair, tile):
            hidden = concealed & ~tile.bit if wait == "double-pair" and not claim.tsumo else concealed
            wins.append(Win(claim, "sets", kinds, wait, runs, starts, triplets, hidden, quads, pair))
    return tuple(wins)


def _waits(runs: tuple[Tile, ...], triplets: int, pair: int, tile: Tile) -> list[str]:
    waits = ["single"] if pair & tile.bit else ["double-pair"] if triplets & tile.bit else []
    for run in runs:
        place = tile.index - run.index
        if 0 <= place <= 2:
            edge = run.number == (7 if place == 0 else 1)
            wait = "middle" if place == 1 else "edge" if edge else "two-sided"
            if wait not in waits:
                waits.append(wait)
    return waits
