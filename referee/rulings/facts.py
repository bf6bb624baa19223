"""What is known of a table, and of the matter to be judged at it. Every face makes one of these.

A fact that is here was told. One that is not is assumed if it has a default, and otherwise unknown:
`setup` has the table's defaults, and a rulebook those of its own facts.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from referee.language.catalog import Type
from referee.phrases import refusal
from referee.rulings.book import Rulebook
from referee.rulings.terms import key_of, read_round, read_seat, read_tiles, within
from referee.table.events import SEAT_NAMES, Meld, Seat
from referee.table.state import Mishap
from referee.tiles.notation import write_tiles
from referee.tiles.tile import Tile, members

Topic = Literal["win", "action", "incident", "draw", "dice", "game_end"]
Part = dict[str, Any]
"""Facts by their names in a situation, with values in the rulebook's types."""

NOBODY = "nobody"
_CLAIM = {"by": "Seat", "tile": "Tile", "from": "Seat", "tsumo": "Bool", "flags": "[Flag]"}
FIELDS: dict[str, dict[str, Type]] = {
    "table": {
        "round": "Round",
        "dealer": "Seat",
        "sitting_out": "Seat",
        **dict.fromkeys(("honba", "deposits", "wall_left", "kans"), "Int"),
        **dict.fromkeys(("dora", "ura", "wall"), "Tiles"),
    },
    "players": {
        "hand": "Tiles",
        "melds": "Melds",
        "extracted": "[Tile]",
        "discards": "Tiles",
        "points": "Int",
        "earlier": "Earlier",
    },
    "win": _CLAIM,
    "action": {**_CLAIM, "kind": "Word", "drawn": "Tile", "called": "Tile"},
    "incident": {"kind": "Mishap", "by": "Doer"},
    "draw": {"kind": "End"},
    "dice": {"by": "Seat", "called": "[Int]", "rolls": "[[Int]]"},
    "game_end": {},
}
"""What every book's situations may say. Any other key is one of the book's own facts."""
HOLDERS: dict[str, tuple[Type, ...]] = {
    "table": ("",),
    "players": ("Seat",),
    "win": ("Claim", "Win"),
    "action": ("Claim", "Win"),
    "incident": ("Incident",),
    "draw": (),
    "dice": ("Throw",),
    "game_end": ("Finish",),
}


class Key(NamedTuple):
    """Where a fact belongs. `seat` is that of a player's fact."""

    part: str
    name: str
    seat: Seat | None = None

    def __str__(self) -> str:
        letter = () if self.seat is None else (SEAT_NAMES[self.seat],)
        return ".".join((self.part, *letter, self.name))


@dataclass(slots=True)
class Facts:
    book: Rulebook
    topic: Topic
    table: Part
    players: dict[Seat, Part]
    matters: list[Part]
    """One, but for several rons on a tile or several incidents in a hand."""
    calculator: bool = False
    """Only the winner's side of the table is given, and indicators that are left out count as none."""

    def is_told(self, key: Key) -> bool:
        if key.seat is not None:
            return key.name in self.players.get(key.seat, ())
        return all(key.name in part for part in ([self.table] if key.part == "table" else self.matters))

    def value(self, key: Key) -> Any:
        if key.seat is not None:
            return self.players[key.seat].get(key.name)
        return (self.table if key.part == "table" else self.matters[0]).get(key.name)

    def supposing(self, key: Key, value: Any) -> Facts:
        """These facts, with one more wherever it was not told."""
        more = {key.name: value}
        if key.seat is not None:
            return replace(self, players={**self.players, key.seat: more | self.players.get(key.seat, {})})
        if key.part == "table":
            return replace(self, table=more | self.table)
        return replace(self, matters=[more | matter for matter in self.matters])

    def written(self) -> dict[str, Any]:
        """As a situation."""
        book, matters = self.book, [write_part(self.book, self.topic, each) for each in self.matters]
        players = {SEAT_NAMES[seat]: write_part(book, "players", told) for seat, told in self.players.items()}
        return {
            "table": write_part(book, "table", self.table),
            "players": {letter: told for letter, told in sorted(players.items()) if told},
            self.topic: matters if len(matters) > 1 else matters[0],
        }


def read_part(book: Rulebook, part: str, written: Mapping[str, Any], by: Seat | None = None) -> Part:
    """One part of a situation, from what people write. `by` is the player whose part it is."""
    fields, told = FIELDS[part], {}
    for name, value in written.items():
        if name in fields and value is not None:
            with within(name):
                told[name] = _read(book, fields[name], value, by)
    own = {name: value for name, value in written.items() if name not in fields}
    return told | book.terms.facts(HOLDERS[part], own, book.seats, fields)


def own_facts(part: str, told: Part) -> Part:
    """Those that the rulebook declares."""
    return {name: value for name, value in told.items() if name not in FIELDS[part]}


def incident_of(told: Part) -> Mishap:
    return Mishap(told["kind"], told["by"], own_facts("incident", told))


def _read(book: Rulebook, type_: Type, written: Any, by: Seat | None) -> Any:
    match type_:
        case "Word":
            return written
        case "Round":
            return read_round(written)
        case "Tiles":
            return read_tiles(written)
        case "Melds":
            if len(written) > 4:
                raise refusal("facts.four_melds")
            return tuple(map(book.terms.meld, written))
        case "Doer":
            return None if key_of(written) == NOBODY else read_seat(written, book.seats)
        case "Earlier":
            return tuple(_read_earlier(book, at, each, by) for at, each in enumerate(written))
    return book.terms.value(type_, written, book.seats)


def _read_earlier(book: Rulebook, position: int, written: Mapping[str, Any], by: Seat | None) -> Mishap:
    with within(position):
        return incident_of(read_part(book, "incident", written) | {"by": by})


def type_of(book: Rulebook, key: Key) -> Type:
    return FIELDS[key.part].get(key.name) or book.catalog.items[key.name].result


def write_part(book: Rulebook, part: str, told: Part) -> Part:
    return {name: write(book, type_of(book, Key(part, name)), value) for name, value in told.items()}


def write(book: Rulebook, type_: Type, value: Any) -> Any:
    """A value as a situation would give it."""
    if value is None:
        return NOBODY if type_ == "Doer" else None
    if type_ == "Earlier":
        return [write_part(book, "incident", {"kind": each.kind, **each.facts}) for each in value]
    if type_ in _WRITERS:
        return _WRITERS[type_](value)
    return [write(book, type_[1:-1], each) for each in value] if type_.startswith("[") else value


def _write_round(hand: tuple[Tile, int]) -> str:
    return f"{'ESWN'[hand[0].number - 1]}{hand[1]}"


def _write_melds(melds: tuple[Meld, ...]) -> list[str]:
    return [f"{meld.kind} {write_tiles(meld.tiles)}" for meld in melds]


_WRITERS: dict[Type, Callable[[Any], Any]] = {
    "Seat": SEAT_NAMES.__getitem__,
    "Doer": SEAT_NAMES.__getitem__,
    "Round": _write_round,
    "Melds": _write_melds,
    "Tiles": write_tiles,
    "[Tile]": write_tiles,
    "Tile": lambda tile: write_tiles([tile]),
    "Kinds": lambda kinds: write_tiles(members(kinds)),
}
