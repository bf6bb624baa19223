"""Writing down a server's game as events, in the same way whatever its format."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from referee.logs.fields import CHAIRS
from referee.table.events import (
    Action,
    ActionKind,
    Amounts,
    Announced,
    Claim,
    Deal,
    Event,
    GameLog,
    HandLog,
    Indicator,
    Paid,
    Seat,
    Showdown,
    Standing,
    Tiles,
)
from referee.text import BadInput
from referee.tiles.notation import in_order
from referee.tiles.tile import Tile

MAX_HANDS = 10_000
MAX_EVENTS = 1000
"""In one hand. A wall allows about a quarter of this."""


class Options(NamedTuple):
    """What a log says of its table's rules; `None` where it says nothing."""

    east_only: bool | None = None
    no_red: bool | None = None
    no_open_tanyao: bool | None = None


class Win(NamedTuple):
    """One winner's part of a result."""

    claim: Claim
    announced: Announced
    ura: Tiles
    payments: Amounts | None


@cache
def move(kind: ActionKind, by: Seat, tile: Tile | None, riichi: bool = False) -> Action:
    """The shared instance of an action with one tile."""
    return Action(kind, by, tile, declares=("riichi",) if riichi else ())


def call(kind: ActionKind, by: Seat, tile: Tile, from_hand: Iterable[Tile], source: Seat) -> Action:
    return Action(kind, by, tile, tuple(in_order(from_hand)), source)


def closed_kan(by: Seat, tiles: Iterable[Tile]) -> Action:
    ordered = tuple(in_order(tiles))
    return Action("closed-kan", by, ordered[0], ordered)


def claim(by: Seat, source: Seat, tile: Tile | None = None) -> Claim:
    """Servers write a self-draw as a win from oneself."""
    return Claim(by, by == source, tile, None if by == source else source)


def settlement(wins: Sequence[Win]) -> Iterator[Event]:
    """One showdown and one payment for all the wins on a tile."""
    claims, announced, uras, payments = zip(*wins, strict=True)
    yield Showdown(claims, next(filter(None, uras), None), announced)
    if None not in payments:
        yield Paid("points", tuple(map(sum, zip(*payments, strict=True))))


def check_hands(count: int) -> None:
    if count > MAX_HANDS:
        raise BadInput(f"1つの牌譜は {MAX_HANDS} 局までです", f"a log holds at most {MAX_HANDS} hands")


def endless() -> BadInput:
    return BadInput(f"1局の記録は {MAX_EVENTS} 件までです", f"a hand holds at most {MAX_EVENTS} events")


def game_log(
    hands: list[HandLog],
    players: int,
    options: Options,
    names: Sequence[str],
    *,
    from_start: bool,
    cut_short: bool,
) -> GameLog:
    if not hands:
        raise BadInput("牌譜に局が1つもありません", "the log holds no hand")
    if options.no_red is None and any(tile and tile.mark == "red" for tile in _tiles_seen(hands)):
        options = options._replace(no_red=False)
    stated = {option.replace("_", "-"): holds for option, holds in options._asdict().items()}
    return GameLog(
        hands,
        rules="tenhou-3p" if players == 3 else "tenhou",
        options=tuple(option for option, holds in stated.items() if holds),
        unstated_options=tuple(option for option, holds in stated.items() if holds is None),
        names=tuple(names[:players]),
        from_start=from_start,
        cut_short=cut_short,
    )


def _tiles_seen(hands: list[HandLog]) -> Iterator[Tile | None]:
    for event in (event for hand in hands for event in hand.events):
        match event:
            case Action():
                yield from (event.tile, *event.tiles)
            case Deal():
                yield from (tile for tiles in (event.dora, *(event.hands or ())) for tile in tiles)
            case Showdown():
                yield from event.ura or ()
            case Indicator():
                yield event.tile


class ServerGame:
    """The base for reading a format that lists play in order, but splits a riichi or a double ron."""

    def __init__(self) -> None:
        self.players = CHAIRS
        self.options = Options()
        self.names: list[str] = []
        self.hands: list[HandLog] = []
        self._events: list[Event] = []
        self._declaring: set[Seat] = set()
        self._wins: list[Win] = []
        self._settled = slice(0, 0)

    @property
    def events(self) -> list[Event]:
        """The hand in progress."""
        if not self.hands:
            raise BadInput("配牌より前に対局の記録があります", "play is recorded before any hand is dealt")
        if len(self._events) > MAX_EVENTS:
            raise endless()
        return self._events

    @property
    def wins(self) -> list[Win]:
        """The wins announced since anything else happened."""
        return self._wins if len(self.events) == self._settled.stop else []

    def deal(self, deal: Deal) -> None:
        self._events = [deal]
        self.hands.append(HandLog(self._events))
        check_hands(len(self.hands))
        self._declaring.clear()
        self._wins = []

    def declare_riichi(self, seat: Seat) -> None:
        self._declaring.add(seat)

    def act(self, action: Action) -> None:
        if self._declaring and action.by in self._declaring and action.kind == "discard":
            self._declaring.remove(action.by)
            action = move("discard", action.by, action.tile, riichi=True)
        (self._events if 0 < len(self._events) <= MAX_EVENTS else self.events).append(action)

    def win(self, win: Win, after: Amounts | None = None) -> None:
        """Settle a win, together with any just before it. `after` is the points that it leaves."""
        events, earlier = self.events, self.wins
        if len(earlier) == CHAIRS:
            raise BadInput("同時の和了が人数より多くあります", "more wins at once than there are players")
        start = self._settled.start if earlier else len(events)
        self._wins = [*earlier, win]
        events[start:] = settlement(self._wins)
        if after:
            events.append(Standing(after))
        self._settled = slice(start, len(events))

    def game(self, *, from_start: bool, cut_short: bool) -> GameLog:
        return game_log(
            self.hands, self.players, self.options, self.names, from_start=from_start, cut_short=cut_short
        )
