"""What happens at a table, as every log reader reports it.

A field that is `None` was not recorded. Events are never changed once made, so readers may share them.
Words that a rulebook owns (declarations, flags, incidents, facts) arrive as they were written, and are
looked up in the rulebook when the event is replayed.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal, NamedTuple

from referee.tiles.tile import Tile

Seat = int
"""Seats count from 0 in turn order, and never move."""
SEAT_NAMES = "ABCD"
STICK = 1000
"""The points of one stick on the table."""
SCORE_UNIT = 1000
"""The points in 1.0 of a final score."""

Tiles = tuple[Tile | None, ...]
Amounts = tuple[int, ...]
"""A figure for each seat."""
Facts = Mapping[str, Any]

ActionKind = Literal["draw", "discard", "chi", "pon", "kan", "added-kan", "closed-kan", "extract", "declare"]
MeldKind = Literal["chi", "pon", "kan", "closed-kan"]
Currency = Literal["points", "chips", "score"]


class Meld(NamedTuple):
    kind: MeldKind
    tiles: tuple[Tile, ...]
    source: Seat | None = None


@dataclass(slots=True, eq=False)
class Deal:
    """The start of a hand. `points` and `deposits` are what the log says they were."""

    wind: Tile | None = None
    number: int | None = None
    dealer: Seat | None = None
    honba: int | None = None
    deposits: int | None = None
    points: Amounts | None = None
    hands: tuple[Tiles, ...] | None = None
    dora: Tiles = ()
    names: tuple[str, ...] | None = None
    """The same players in new seats, at the start of a game."""


@dataclass(slots=True, eq=False)
class Action:
    """A move in play."""

    kind: ActionKind
    by: Seat
    tile: Tile | None
    """The tile drawn, discarded, called, added or extracted; any of the four in a closed kan."""
    tiles: tuple[Tile, ...] = ()
    """What a call or a closed kan takes from the hand. If empty, the table finds them by kind."""
    source: Seat | None = None
    declares: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()


@dataclass(slots=True, eq=False)
class Indicator:
    """A dora indicator is turned."""

    tile: Tile | None


@dataclass(slots=True, eq=False)
class Claim:
    """Ron or tsumo. Without `tile` it is on the tile last drawn or offered; so too for `source`."""

    by: Seat
    tsumo: bool
    tile: Tile | None = None
    source: Seat | None = None
    flags: tuple[str, ...] = ()
    facts: Facts = field(default_factory=dict)
    line: int | None = field(default=None, repr=False)
    """Where a typed log has it, if not where the first claim on that tile is."""


@dataclass(slots=True, eq=False)
class Announced:
    """What a log says that one win was worth."""

    han: int | None = None
    fu: int | None = None
    yakuman: int | None = None
    worth: int | None = None
    """All that the payers owe for the hand itself, without honba and sticks."""
    yaku: Mapping[str, int] | None = None
    """Han by the rulebook's term, dora included and none at 0. A yakuman counts 1."""
    tiles: tuple[Tile, ...] | None = None
    """The concealed tiles laid down, with the winning tile."""
    dora: tuple[Tile, ...] | None = None


@dataclass(slots=True, eq=False)
class Showdown:
    """Every win claimed on one tile. `announced` is empty, or has an item for each claim."""

    claims: tuple[Claim, ...]
    ura: Tiles | None = None
    announced: tuple[Announced, ...] = ()


@dataclass(slots=True, eq=False)
class NoWinner:
    """The hand ends in a draw.

    `kind` is `exhaustive`, `nine-terminals`, `four-winds`, `four-riichi`, `four-kans`, `triple-ron`, or a
    rulebook's own word; if `None`, the replayer works out which is due.
    """

    kind: str | None = None
    tenpai: tuple[Seat, ...] | None = None


@dataclass(slots=True, eq=False)
class Paid:
    """What the table paid for the ruling just before: each seat's change, with sticks collected but
    without sticks put down."""

    currency: Currency
    amounts: Amounts


@dataclass(slots=True, eq=False)
class Standing:
    """The points that the log says each seat has now, and what it says is on the table."""

    points: Amounts
    deposits: int | None = None
    honba: int | None = None


@dataclass(slots=True, eq=False)
class GameEnd:
    """The game is over. `score` is the final result in points, so +48.2 is 48200."""

    points: Amounts | None = None
    score: Amounts | None = None
    facts: Facts = field(default_factory=dict)


@dataclass(slots=True, eq=False)
class Gap:
    """Play that nobody recorded, with no declaration, call or extraction in it."""


@dataclass(slots=True, eq=False)
class Told:
    """How things stand for one player, or for the table if `by` is `None`.

    The keys and values are those of a situation's `players.X` and `table`, as text or lists of text.
    """

    by: Seat | None
    facts: Facts


@dataclass(slots=True, eq=False)
class Incident:
    """A mishap. `by` is `None` for an accident that is nobody's doing."""

    kind: str
    by: Seat | None
    facts: Facts = field(default_factory=dict)


@dataclass(slots=True, eq=False)
class Throw:
    """One dice chance, thrown."""

    by: Seat
    rolls: tuple[tuple[int, ...], ...]
    called: tuple[int, ...] | None = None
    facts: Facts = field(default_factory=dict)


Event = (
    Deal
    | Action
    | Indicator
    | Showdown
    | NoWinner
    | Paid
    | Standing
    | GameEnd
    | Gap
    | Told
    | Incident
    | Throw
)


@dataclass(slots=True)
class HandLog:
    """One hand, starting with its `Deal`."""

    events: list[Event]
    numbers: list[int] | None = None
    """What a report calls each event, if not its position counted from 1."""


@dataclass(slots=True)
class GameLog:
    """A log of any format."""

    hands: list[HandLog]
    rules: str | None = None
    options: tuple[str, ...] = ()
    unstated_options: tuple[str, ...] = ()
    """Options that the log neither states nor rules out."""
    custom: bool = False
    """From a room that sets rules of its own, as against one of Tenhou's ranked games."""
    reds: Tiles | None = None
    """The red tiles in the set, if the log counts them."""
    as_of: date | None = None
    names: tuple[str, ...] = ()
    typed: bool = False
    """Typed by a player from memory, as against kept by a server."""
    ledger: bool = False
    """Its `hands` are the entries of a ledger."""
    from_start: bool = False
    """The log claims that its first hand is the game's first."""
    cut_short: bool = False
    """The file breaks off before the game, or the hand that it holds, has ended."""
