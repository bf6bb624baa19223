"""The generator's own bookkeeping, which shares nothing with a replay's, and the situations made from it."""

from collections import Counter
from dataclasses import dataclass, field

import referee
from referee.table.events import SEAT_NAMES
from referee.tiles.notation import write_tiles
from referee.tiles.tile import Tile

CARRIED = {
    *("won_on", "boosts_chosen", "dice_taken", "wins_paid", "tontonbu_paid"),
    *("spring_turned_up", "sit_out_count", "fever_void", "turned_for_autumn"),
}
"""What one ruling leaves for the next to be told."""


@dataclass(eq=False)
class Seat:
    number: int
    tiles: list
    aim: Counter
    melds: list = field(default_factory=list)
    """Pairs of a kind and tiles."""
    extracted: list = field(default_factory=list)
    river: list = field(default_factory=list)
    declared: list = field(default_factory=list)
    passed: list = field(default_factory=list)
    ippatsu: bool = False
    was_called: bool = False
    facts: dict = field(default_factory=dict)

    @property
    def name(self):
        return SEAT_NAMES[self.number]

    @property
    def in_fever(self):
        return any(word.endswith("fever") for word in self.declared)

    def holding(self, tile):
        return [each for each in self.tiles if each.kind is tile.kind]

    def described(self):
        return {
            "hand": write_tiles(self.tiles),
            "melds": [f"{kind} {write_tiles(tiles)}" for kind, tiles in self.melds],
            "extracted": write_tiles(self.extracted) or None,
            "discards": write_tiles(self.river) or None,
            "declared": self.declared,
            **self.facts,
        }


@dataclass
class Standing:
    """What lasts from hand to hand."""

    points: list
    number: int = 1
    dealer: int = 0
    honba: int = 0
    deposits: int = 0
    shuba_used: set = field(default_factory=set)
    facts: dict = field(default_factory=dict)


@dataclass
class Books:
    book: referee.Rulebook
    standing: Standing
    seats: list
    """Those in the hand, from the dealer."""
    wall: list
    """Every tile not yet seen. Draws come off the front; replacements and indicators off the back."""
    draws_left: int
    dora: list = field(default_factory=list)
    ura: list = field(default_factory=list)
    kans: int = 0
    facts: dict = field(default_factory=dict)

    @property
    def wall_is_out(self):
        """What 秋 turns in a fever comes off the wall, a stack at a time."""
        return self.draws_left <= 2 * self.facts.get("turned_for_autumn", 0)

    def rule(self, matter, **table):
        standing = self.standing
        players = {SEAT_NAMES[seat]: {"points": points} for seat, points in enumerate(standing.points)}
        resting = set(players) - {seat.name for seat in self.seats}
        for seat in self.seats:
            players[seat.name] |= seat.described()
        table = {
            "round": f"E{standing.number}",
            "dealer": SEAT_NAMES[standing.dealer],
            "sitting_out": next(iter(resting), None),
            "honba": standing.honba,
            "deposits": standing.deposits,
            "dora": write_tiles(self.dora),
            "ura": write_tiles(self.ura) or None,
            "wall_left": self.draws_left,
            "kans": self.kans,
            **standing.facts,
            **self.facts,
            **table,
        }
        return referee.rule({"table": table, "players": players, **matter}, self.book)

    def carry(self, ruling):
        after = ruling.outcomes[0].table
        self.facts |= _carried(after.facts)
        for seat in self.seats:
            seat.facts |= _carried(after.players[seat.number].facts)

    def pay(self, points):
        for name, change in points.items():
            self.standing.points[SEAT_NAMES.index(name)] += change
        self.standing.deposits -= sum(points.values())


def _carried(facts):
    return {name: _written(value) for name, value in facts.items() if name in CARRIED}


def _written(value):
    if isinstance(value, tuple):
        return write_tiles(value) if value and isinstance(value[0], Tile) else list(value)
    return value
