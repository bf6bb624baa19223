"""A win as claimed, and the ways of reading it. Both are plain values, so a clause can imagine them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any

from referee.engine.memory import Subject, no_answers
from referee.table.events import ActionKind, Meld, Seat
from referee.table.state import HAND_SIZE, Table
from referee.tiles.shapes import pack, splits
from referee.tiles.tile import BY_INDEX, NO_SUCH_KIND, Tile, kinds_of, members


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
class Win(Subject):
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
    answers: list[Any] = field(default_factory=no_answers, repr=False)


def claim_with(
    by: Seat,
    hand: tuple[Tile, ...] | None,
    melds: tuple[Meld, ...],
    tile: Tile | None,
    source: Seat | None,
    flags: tuple[str, ...] = (),
    facts: dict[str, Any] | None = None,
) -> WinClaim:
    tiles, closed = hand + (tile,) if hand is not None and tile else None, True  # noqa: RUF005
    for meld in melds:
        tiles = tiles and tiles + meld.tiles
        closed = closed and meld.kind == "closed-kan"
    via: ActionKind = "draw" if source == by else "discard"
    return WinClaim(by, source == by, source, tile, tile, hand, melds, closed, tiles, flags, facts or {}, via)


def claim_by(table: Table, by: Seat, tile: Tile | None, source: Seat | None) -> WinClaim:
    player = table.players[by]
    return claim_with(by, None if player.hidden else player.tiles, player.melds, tile, source)


def taking(claim: WinClaim, tile: Tile) -> WinClaim:
    other = WinClaim(*_CLAIM_FIELDS(claim))
    other.taken_as, other.tiles = (
        tile,
        claim_with(claim.by, claim.hand, claim.melds, tile, claim.source).tiles,
    )
    return other


def by_value(claim: WinClaim) -> WinClaim:
    """The claim as a summary, with none of its tiles."""
    tile = claim.tile if claim.summary else None
    return replace(claim, summary=True, hand=None, tiles=None, tile=tile, taken_as=tile)


def supposing(claim: WinClaim, fact: str, value: Any) -> WinClaim:
    other = WinClaim(*_CLAIM_FIELDS(claim))
    other.facts = {**claim.facts, fact: value}
    return other


def whole(claim: WinClaim, shape: str) -> Win | None:
    """A reading that is not made of sets, such as seven pairs."""
    return Win(claim, shape, kinds_of(claim.tiles)) if claim.tiles else None


def bare(claim: WinClaim, shape: str) -> Win:
    """A reading in which the hand plays no part. Its kinds are within no set, and meet none."""
    return Win(claim, shape, NO_SUCH_KIND)


def arrangements(claim: WinClaim, hand: tuple[Tile, ...], tile: Tile) -> tuple[Win, ...]:
    """Each reading as four sets and a pair, with each place that the winning tile could have taken."""
    found, bit = splits(pack(hand) + tile.unit), tile.bit
    if not found or len(hand) + 3 * len(claim.melds) != HAND_SIZE:
        return ()
    melded_runs, melded_starts, melded, quads, closed_kans = (
        _melded(claim.melds) if claim.melds else _NO_MELDS
    )
    wins: tuple[Win, ...] = ()
    for own_runs, own_starts, own_triplets, pair in found:
        runs, starts, triplets = own_runs + melded_runs, own_starts | melded_starts, own_triplets | melded
        kinds, concealed = starts | starts << 1 | starts << 2 | triplets | pair, own_triplets | closed_kans
        waits = ["single"] if pair == bit else ["double-pair"] if own_triplets & bit else []
        for start, wait in _RUN_WAITS[tile.index]:
            if own_starts & start and wait not in waits:
                waits.append(wait)
        for wait in waits:
            hidden = concealed & ~bit if wait == "double-pair" and not claim.tsumo else concealed
            wins += (Win(claim, "sets", kinds, wait, runs, starts, triplets, hidden, quads, pair),)
    return wins


def _melded(melds: tuple[Meld, ...]) -> tuple[tuple[Tile, ...], int, int, int, int]:
    """The runs, and as masks their starts, the triplets, the quads and the closed kans."""
    runs: tuple[Tile, ...] = ()
    starts = triplets = quads = closed_kans = 0
    for kind, tiles, _ in melds:
        if kind == "chi":
            first = members(kinds_of(tiles))[0]
            runs, starts = (*runs, first), starts | first.bit
        else:
            bit = tiles[0].bit
            triplets |= bit
            if kind != "pon":
                quads |= bit
                closed_kans |= bit * (kind == "closed-kan")
    return runs, starts, triplets, quads, closed_kans


def _run_waits(tile: Tile) -> Iterator[tuple[int, str]]:
    """The start of each run that `tile` could complete, lowest first, with its wait."""
    for place in (2, 1, 0):
        if tile.suit != "honour" and 1 <= (first := tile.number - place) <= 7:
            edge = first == (7 if place == 0 else 1)
            yield tile.bit >> place, "middle" if place == 1 else "edge" if edge else "two-sided"


_CLAIM_FIELDS = attrgetter(*WinClaim.__dataclass_fields__)
_NO_MELDS = _melded(())
_RUN_WAITS = {index: tuple(_run_waits(tile)) for index, tile in BY_INDEX.items()}
