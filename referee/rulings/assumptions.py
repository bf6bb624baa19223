"""Finds the facts that nobody gave, that took a default, and that could have changed a ruling.

The trace shows which were consulted. Each is then given other values, and kept if the outcome moves. One
that has too many values to try is kept on suspicion, as is whatever is left when the work runs out.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from referee.engine.trace import Gap
from referee.language.catalog import Type
from referee.rulings.book import Rulebook
from referee.rulings.describe import facts_at
from referee.rulings.evaluation import Matter, plainly, traced
from referee.rulings.facts import FIELDS, Key, type_of, write
from referee.rulings.grounds import key_of_gap, place_of_gap
from referee.rulings.outcome import Outcome
from referee.rulings.setup import set_up, tell_table
from referee.table.state import EAST, Table
from referee.text import BadInput
from referee.tiles.tile import TILES, members

if TYPE_CHECKING:
    from referee.rulings.ruling import Ruling

MAX_WORK = 150_000
"""In the steps that a tracer counts."""
_PLAIN_SHARE = 8
"""How many plain runs cost as much as a traced one."""
_MOST_BRANCHES = 3
_NUMBERS = {"deposits": (6000,), "wall_left": (0, 2), "kans": (1, 4)}
_ROUNDS = ((EAST, 2), (TILES["2z"], 1), (TILES["2z"], 4), (TILES["3z"], 1))
_TELLING = ("legal", "verdict", "needs", "points", "chips", "score", "value", "dice", "sequel")


class Assumption(NamedTuple):
    name: str
    """Its key, as in `needs`."""
    key: Key
    type: Type
    value: Any
    """`None` for a fact that was passed over, as the players' points are when no bust is looked for."""
    written: Any
    choices: tuple[Any, ...]
    """Every value that it could have, if they are few."""
    changes: frozenset[str]
    """What another value was seen to change. Empty if none was tried."""


def assumptions(ruling: Ruling) -> list[Assumption]:
    """The most telling first."""
    trials, found = _Trials(ruling), dict[str, Assumption]()
    for name, key, value in _consulted(ruling):
        type_ = type_of(ruling.book, key)
        others = _other_values(ruling, key, type_, value)
        changes = trials.changes(key, others) if others else frozenset[str]()
        if changes is None:
            continue
        if key.name == "declared" and any(
            c.by == key.seat and c.facts.get("ura_count") for c in ruling.claims
        ):
            value = ("riichi",)
        elif value is None and type_ == "Bool":
            value = next((each for each in others if trials.changes(key, (each,)) is None), None)
        for name, key, type_, value in _named(ruling, name, key, type_, value):  # noqa: B020
            choices = _choices(ruling, type_) or ()
            written = write(ruling.book, type_, value)
            found.setdefault(name, Assumption(name, key, type_, value, written, choices, changes))
    return sorted(found.values(), key=lambda each: min(map(_TELLING.index, each.changes), default=99))


def _consulted(ruling: Ruling) -> Iterator[tuple[str, Key, Any]]:
    """Each fact that a clause read and a situation could have given, with the value that it had."""
    book, facts, topic = ruling.book, ruling.facts, ruling.topic
    standing = facts_at(book, ruling.before, topic, ruling.matters, whole=True)
    seen = set(ruling.needs)
    for fields, value in {k: v for each in ruling.branches for k, v in each.run.consulted.items()}.items():
        gap = Gap(*fields)
        key = place_of_gap(gap)
        key = key._replace(part=topic) if (key.part, topic) == ("win", "action") else key
        name = key_of_gap(gap) if key.part == "incident" else str(key)
        if gap.why != "fact" or key.part not in ("table", "players", topic) or {name, key_of_gap(gap)} & seen:
            continue
        if key.name in FIELDS[key.part]:
            if not (facts.is_told(key) or _follows(ruling, key)) if facts else key.name in ruling.untold:
                seen.add(name)
                yield name, key, standing.value(key)
        elif _may_be_told(ruling, key, gap, value):
            seen.add(name)
            yield name, key, value


def _follows(ruling: Ruling, key: Key) -> bool:
    """Whether what was told leaves no room for it."""
    assert ruling.facts
    told = ruling.facts.is_told
    if key.name == "melds":
        return told(key._replace(name="hand"))
    if key.name == "hand":
        return any(claim.summary and claim.by == key.seat for claim in ruling.claims)
    if key.name == "from":
        return any(claim.tsumo for claim in ruling.claims) and told(key._replace(name="tsumo"))
    return key.name == "sitting_out" and ruling.book.playing == ruling.book.seats


def _may_be_told(ruling: Ruling, key: Key, gap: Gap, value: Any) -> bool:
    """A log keeps track of the table and the players. What is read off a hand is told only without one."""
    item = ruling.book.catalog.items.get(key.name)
    if item is None or item.kind not in ("fact", "state") or not item.wording:
        return False
    if gap.owner == "Win":
        return value is not None and any(claim.summary for claim in ruling.claims)
    return ruling.facts is not None or key.part == ruling.topic


def _named(
    ruling: Ruling, name: str, key: Key, type_: Type, value: Any
) -> Iterator[tuple[str, Key, Type, Any]]:
    """What only an incident can bring about goes by the name of those that came earlier."""
    if not ruling.facts or key.name not in _left_by_incidents(ruling.book):
        yield name, key, type_, value
        return
    for seat in (key.seat,) if type_ == "Bool" and key.seat is not None else ruling.before.playing:
        if not ruling.facts.is_told(earlier := Key("players", "earlier", seat)):
            yield str(earlier), earlier, "Earlier", ()


@lru_cache(maxsize=128)
def _left_by_incidents(book: Rulebook) -> set[str]:
    sites, reach = book.catalog.sites, book.program.compiled.reach
    changed = {
        event: {sites[at].detail for at in reach[event] if sites[at].kind in ("set", "add")}
        for event in ("Incident", "Riichi", "Claim")
    }
    return changed["Incident"] - changed["Riichi"] - changed["Claim"]


def _choices(ruling: Ruling, type_: Type) -> tuple[Any, ...] | None:
    if type_ in ("Bool", "Seat"):
        return (True, False) if type_ == "Bool" else ruling.book.seats
    terms = ruling.book.catalog.terms
    return tuple(terms[type_]) if type_ in terms else None


def _other_values(ruling: Ruling, key: Key, type_: Type, value: Any) -> tuple[Any, ...]:
    """Enough of them to show whether the fact matters, or none if it has too many."""
    book = ruling.book
    if choices := _choices(ruling, type_):
        return tuple(each for each in choices if each != value)
    if key.name == "points":
        return 0, book.ask(None, "starting_points")
    if key.name == "extracted":
        spare = [tile for tile in book.supply.tile_set if tile.bit & book.extractable]
        for tile in ruling.before.known_tiles():
            spare = _without_one(spare, tile)
        return (*((tile,) for tile in members(book.extractable)), tuple(spare))
    match type_:
        case "Int":
            return _NUMBERS.get(key.name) or ((value or 0) + 1,)
        case "Round":
            return _ROUNDS
        case "[Declaration]":
            return tuple(tuple({"riichi": 0, word: 0}) for word in sorted(book.declarations, key=len))
        case "[Flag]":
            return tuple((flag,) for flag in book.catalog.terms["Flag"])
    return ()


def _without_one(tiles: list[Any], tile: Any) -> list[Any]:
    alike = sorted((each for each in tiles if each.kind is tile.kind), key=lambda each: each is not tile)
    if alike:
        tiles.remove(alike[0])
    return tiles


class _Trials:
    """Runs the matter again with a fact changed, in each of the first few ways that the ruling can fall."""

    def __init__(self, ruling: Ruling) -> None:
        self.ruling, self.work_left = ruling, MAX_WORK
        runs = [branch.run for branch in ruling.branches]
        self.runs = runs if len(runs) <= _MOST_BRANCHES else [*runs[: _MOST_BRANCHES - 1], runs[-1]]

    def changes(self, key: Key, values: tuple[Any, ...]) -> frozenset[str] | None:
        """`None` if no value makes a difference."""
        for value in values:
            try:
                table, matters = self._supposing(key, value)
                for run in self.runs:
                    if self.work_left < 0:
                        return frozenset()
                    if changed := _differences(run, self._again(run, table, matters)):
                        return changed
            except BadInput:
                continue
        return None

    def _supposing(self, key: Key, value: Any) -> tuple[Table, tuple[Matter, ...]]:
        ruling, facts = self.ruling, self.ruling.facts
        if facts is None and key.part == "table":
            tell_table(ruling.book, table := ruling.before.copy(), {key.name: value})
            return table, ruling.matters
        if facts is None:
            return ruling.before, tuple(
                (event, _told(each, key.name, value)) for event, each in ruling.matters
            )
        for seat in ruling.book.seats if key.name == "points" else (key.seat,):
            facts = facts.supposing(key._replace(seat=seat), value)
        if key.name == "from":
            facts = facts.supposing(key._replace(name="tsumo"), False)
        return set_up(facts)

    def _again(self, run: Outcome, table: Table, matters: tuple[Matter, ...]) -> Outcome:
        self.work_left -= run.work // _PLAIN_SHARE
        outcome = None if run.assumed or run.unsettled else plainly(run.book, table, matters)
        outcome = outcome or traced(run.book, table, matters, run.assumed)
        self.work_left -= outcome.work
        return outcome


def _told(payload: Any, name: str, value: Any) -> Any:
    if isinstance(payload, tuple):
        return tuple(_told(each, name, value) for each in payload)
    return replace(payload, facts={name: value} | payload.facts)


def _differences(one: Outcome, other: Outcome) -> frozenset[str]:
    if one.fouls or other.fouls:
        return frozenset() if one.fouls and other.fouls else frozenset({"legal"})
    ours, theirs = _figures(one), _figures(other)
    changed = {name for name in ours if ours[name] != theirs[name]}
    for record, fields in (("NextHand", 2), ("GameOver", 1)):
        said = [each.only(record) for each in (one, other)]
        if all(said) and said[0][:fields] != said[1][:fields]:
            changed.add("sequel")
    return frozenset(changed)


def _figures(outcome: Outcome) -> dict[str, Any]:
    return {
        "verdict": (outcome.verdicts, outcome.verdict, outcome.ruled.get("PocchiEffect")),
        "needs": {doubt.gap for doubt in outcome.doubts()},
        **{currency: outcome.totals(currency) for currency in ("points", "chips", "score")},
        "value": [(each.han, each.fu, each.yakuman) for each in outcome.values],
        "dice": outcome.ruled.get("Dice"),
    }
