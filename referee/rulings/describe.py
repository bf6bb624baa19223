"""Reads the facts back off a table that has been set or replayed."""

from __future__ import annotations

from typing import Any

from referee.rulings.book import Rulebook
from referee.rulings.evaluation import Matter
from referee.rulings.facts import Facts, Part, Topic
from referee.table.events import Action, Seat
from referee.table.state import Mishap, Table
from referee.table.wins import WinClaim


def facts_at(
    book: Rulebook, table: Table, topic: Topic, matters: tuple[Matter, ...], whole: bool = False
) -> Facts:
    """All that is known and can be written down. Only the `whole` has the lists that are empty."""
    parts = [part for event, payload in matters if event != "Passed" for part in _matter(table, payload)]
    if topic == "action" and isinstance(matters[0][1], WinClaim):
        parts[0]["kind"] = "tsumo" if parts[0].pop("tsumo") else "ron"
    return Facts(
        book,
        topic,
        _known(book, _table(table), table.facts, whole),
        {seat: _known(book, _player(table, seat), table.players[seat].facts, whole) for seat in table.seats},
        [_known(book, part, {}, whole) for part in parts],
    )


def _known(book: Rulebook, part: Part, own: Part, whole: bool) -> Part:
    items = book.catalog.items
    part |= {name: value for name, value in own.items() if items[name].wording}
    return {
        name: value
        for name, value in part.items()
        if name == "by" or (value is not None and (whole or value != ()))
    }


def _table(table: Table) -> Part:
    return {
        "round": (table.wind, table.number),
        "sitting_out": next((seat for seat in table.seats if seat not in table.playing), None),
        **{name: getattr(table, name) for name in ("dealer", "honba", "deposits", "wall_left", "kans")},
        **{name: getattr(table, name) for name in ("dora", "ura", "wall")},
    }


def _player(table: Table, seat: Seat) -> Part:
    player = table.players[seat]
    return {
        "hand": player.tiles + (None,) * player.hidden if player.tiles else None,
        "discards": player.discards if player.whole_river else None,
        **{name: getattr(player, name) for name in ("melds", "extracted", "points", "earlier")},
    }


def _matter(table: Table, payload: Any) -> list[Part]:
    match payload:
        case tuple():
            return [part for claim in payload for part in _matter(table, claim)]
        case WinClaim(by, tsumo, source, tile):
            won = {"by": by, "tile": tile, "from": None if tsumo else source, "tsumo": tsumo}
            return [{**won, "flags": payload.flags, **payload.facts}]
        case Action(kind, by, tile, _, source, declares, flags):
            drawn = table.drawn if table.turn == by else None
            word, also = (declares[-1], declares[:-1]) if declares else (kind, ())
            flags += tuple(each for each in also if each != "riichi")
            return [{"kind": word, "by": by, "tile": tile, "from": source, "drawn": drawn, "flags": flags}]
        case Mishap(kind, by, facts):
            return [{"kind": kind, "by": by, **facts}]
        case str():
            return [{"kind": payload}]
    thrown = {name: getattr(payload, name) for name in ("by", "called", "rolls") if hasattr(payload, name)}
    return [{**thrown, **getattr(payload, "facts", {})}]
