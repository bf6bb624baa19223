"""What a camera over the table would see. It records what is done, whether or not that is allowed."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Literal

from referee.language.builtins import minus
from referee.table.events import Action, ActionKind, Meld, Seat, Tiles
from referee.tiles.tile import TILES, Tile

HAND_SIZE = 13
EAST = TILES["1z"]
_OF_ONE_TILE = ("discard", "extract", "added-kan")

Phase = Literal["to-draw", "drawn", "called", "to-replace", "over"]
"""What the player whose turn it is has just done, or must do."""


@dataclass(slots=True, eq=False)
class Mishap:
    """An incident, with its facts in the rulebook's own types."""

    kind: str
    by: Seat
    facts: dict[str, Any]
    position: int | None = None
    """Its place among several that are judged together, from 0."""

    @property
    def event(self) -> str:
        return "Accident" if self.by is None else "Incident"


@dataclass(slots=True, eq=False)
class Player:
    facts: dict[str, Any] = field(default_factory=dict)
    """The rulebook's own facts and states. `None` is a value that has been lost."""
    points: int | None = None
    tiles: tuple[Tile, ...] = ()
    """The concealed tiles that are known, without one just drawn."""
    hidden: int = HAND_SIZE
    melds: tuple[Meld, ...] = ()
    extracted: tuple[Tile, ...] = ()
    discards: Tiles = ()
    whole_river: bool = True
    was_called: bool = False
    heard: int = 0
    """How many offers had gone by when he last discarded."""
    earlier: tuple[Mishap, ...] = ()

    @property
    def size(self) -> int:
        return len(self.tiles) + self.hidden + 3 * len(self.melds)

    def copy(self) -> Player:
        player = Player(*_PLAYER_FIELDS(self))
        player.facts = self.facts.copy()
        return player

    def hold(self, tiles: Tiles) -> None:
        self.tiles = seen(tiles)
        self.hidden = len(tiles) - len(self.tiles)

    def forget_hand(self) -> None:
        self.tiles, self.hidden = (), HAND_SIZE - 3 * len(self.melds)

    def give_up(self, tile: Tile | None) -> None:
        if tile in self.tiles:
            at = self.tiles.index(tile)
            self.tiles = self.tiles[:at] + self.tiles[at + 1 :]
        elif tile and self.hidden:
            self.hidden -= 1
        else:
            self.tiles, self.hidden = (), max(len(self.tiles) + self.hidden - 1, 0)


@dataclass(slots=True, eq=False)
class Table:
    players: list[Player]
    seats: tuple[Seat, ...]
    playing: tuple[Seat, ...]
    facts: dict[str, Any] = field(default_factory=dict)
    dealer: Seat = 0
    wind: Tile = EAST
    number: int = 1
    honba: int | None = 0
    deposits: int | None = 0
    dora: Tiles | None = None
    ura: Tiles | None = None
    wall: Tiles | None = None
    wall_left: int | None = None
    turn: Seat = 0
    phase: Phase = "to-draw"
    holding: bool = False
    """The player whose turn it is has a drawn tile apart from his hand."""
    drawn: Tile | None = None
    via: ActionKind = "draw"
    """The kind of move that brought the tile now drawn or on offer."""
    last: Action | None = None
    """The latest move that was not a draw."""
    offer: Action | None = None
    """The move whose tile may still be claimed."""
    gone_by: tuple[Action, ...] = ()
    kans: int = 0
    calculator: bool = False
    replaying: bool = False
    unbroken: bool = False
    """Every move of this hand has been seen."""
    recorded: bool = False
    """A server kept the log, so what is not in it did not happen."""
    trial: tuple[Any, ...] | None = None
    """On a copy where an event was only tried, what came of it."""

    def copy(self) -> Table:
        table = Table(*_TABLE_FIELDS(self))
        table.players, table.facts = [*map(Player.copy, self.players)], self.facts.copy()
        return table

    def order_from(self, seat: Seat) -> tuple[Seat, ...]:
        """Those in the hand, in turn order, starting at `seat` or the first after it."""
        at = bisect_left(self.playing, seat)
        return self.playing[at:] + self.playing[:at]

    def next_seat(self, seat: Seat) -> Seat:
        for other in self.playing:
            if other > seat:
                return other
        return self.playing[0]

    def concealed(self, seat: Seat) -> tuple[tuple[Tile, ...], int]:
        """A player's known tiles, with any that he has just drawn, and how many more he has."""
        player = self.players[seat]
        if not (self.holding and self.turn == seat):
            return player.tiles, player.hidden
        return (
            ((*player.tiles, self.drawn), player.hidden) if self.drawn else (player.tiles, player.hidden + 1)
        )

    def could_give(self, move: Action) -> bool:
        """Whether, for all that is known, the mover has the tiles that the move takes from his hand."""
        if move.kind in _OF_ONE_TILE:
            player, tile = self.players[move.by], move.tile
            drawn = self.holding and self.turn == move.by and (self.drawn is tile or self.drawn is None)
            return drawn or tile is None or player.hidden > 0 or tile in player.tiles
        tiles, hidden = self.concealed(move.by)
        return len(minus(from_hand(move), tiles)) <= hidden

    def kept(self, move: Action) -> tuple[Tile, ...] | None:
        """The mover's concealed tiles once the move is made, if they are all known."""
        tiles, hidden = self.concealed(move.by)
        given = from_hand(move)
        if move.kind == "discard" and not given:
            return None
        left = minus(tiles, given)
        return left if len(left) + len(given) == len(tiles) + hidden else None

    def known_tiles(self) -> list[Tile]:
        """Every tile whose place is known, none of them twice."""
        rivers = [tile for player in self.players for tile in player.discards if tile]
        placed = [*seen(self.dora or ()), *seen(self.ura or ()), *seen(self.wall or ())]
        for seat, player in enumerate(self.players):
            placed += [*self.concealed(seat)[0], *player.extracted]
            for meld in player.melds:
                placed += meld.tiles
                called = [tile for tile in meld.tiles if tile in rivers and meld.kind != "closed-kan"]
                if called:
                    rivers.remove(called[0])
        return placed + rivers

    def forget_hand(self, seat: Seat) -> None:
        player = self.players[seat]
        player.forget_hand()
        player.hidden += self.turn == seat and self.phase in ("drawn", "called") and not self.holding

    def transfer(self, amount: int, payer: Seat | None, payee: Seat | None) -> None:
        """Move points. `None` for a party is the table."""
        for party, change in ((payer, -amount), (payee, amount)):
            if party is None:
                self.deposits = None if self.deposits is None else self.deposits + change
            elif (points := self.players[party].points) is not None:
                self.players[party].points = points + change

    # Moves

    def make(self, move: Action) -> None:
        if move.kind == "draw":
            self.draw(move.by, move.tile)
        elif move.kind == "discard":
            self.discard(move)
        elif move.kind != "declare":
            self.set_aside(move)

    def draw(self, by: Seat, tile: Tile | None) -> None:
        if self.holding:
            self.take_in()
        if self.phase != "to-replace":
            self.via = "draw"
        self.turn, self.phase, self.holding, self.drawn = by, "drawn", True, tile
        self.offer = self.wall = None

    def take_in(self) -> None:
        """The drawn tile joins the hand."""
        if self.holding and self.drawn:
            self.players[self.turn].tiles += (self.drawn,)
        elif self.holding:
            self.players[self.turn].hidden += 1
        self.holding, self.drawn = False, None

    def discard(self, move: Action, locked: bool = False) -> None:
        """A player whose hand is `locked` lets go the tile that he drew, seen or not."""
        player = self.players[move.by]
        if self.holding and (locked or (move.tile is self.drawn is not None)):
            self.holding, self.drawn = False, None
        else:
            self.take_in()
            player.give_up(move.tile)
        player.discards += (move.tile,)
        player.heard = len(self.gone_by)
        self.turn, self.phase, self.via = self.next_seat(move.by), "to-draw", "discard"
        self.last = self.offer = move

    def set_aside(self, move: Action) -> None:
        """A call, kan or extraction."""
        player, kind = self.players[move.by], move.kind
        self.take_in()
        for given in from_hand(move):
            player.give_up(given)
        tiles = seen((move.tile,))
        if kind == "extract":
            player.extracted += tiles
        elif kind == "added-kan":
            player.melds = tuple(
                Meld("kan", meld.tiles + tiles, meld.source) if extends(meld, move.tile) else meld
                for meld in player.melds
            )
        elif kind == "closed-kan":
            player.melds += (Meld(kind, move.tiles),)
        elif kind == "chi" or kind == "pon" or kind == "kan":
            player.melds += (Meld(kind, tiles + move.tiles, move.source),)
            if move.source is not None:
                self.players[move.source].was_called = True
        self.kans += kind.endswith("kan")
        self.turn, self.via, self.last = move.by, kind, move
        self.phase = "called" if kind in ("chi", "pon") else "to-replace"
        self.offer = move if kind in ("extract", "added-kan", "closed-kan") else None


# Many times quicker than `dataclasses.replace`.
_PLAYER_FIELDS, _TABLE_FIELDS = (attrgetter(*each.__dataclass_fields__) for each in (Player, Table))


def seen(tiles: Tiles) -> tuple[Tile, ...]:
    return tuple(tiles) if all(tiles) else tuple(filter(None, tiles))  # type: ignore[arg-type]


def from_hand(move: Action) -> tuple[Tile, ...]:
    if move.kind in _OF_ONE_TILE:
        return (move.tile,) if move.tile else ()
    return move.tiles


def extends(meld: Meld, tile: Tile | None) -> bool:
    return meld.kind == "pon" and tile is not None and meld.tiles[0].kind is tile.kind


def is_set(kind: str, tiles: tuple[Tile, ...]) -> bool:
    """Whether `tiles` make a meld of that kind."""
    indexes = sorted(tile.index for tile in tiles)
    if kind != "chi":
        return indexes == indexes[:1] * (3 if kind == "pon" else 4) and bool(tiles)
    suits = {tile.suit for tile in tiles}
    return (
        len(suits) == 1 and suits <= {"man", "pin", "sou"} and indexes == [indexes[0] + n for n in range(3)]
    )
