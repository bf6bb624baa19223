"""A table at one moment, in text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from referee.explain.text import indented
from referee.rulings.book import Rulebook
from referee.rulings.voice import Names, Voice
from referee.table.events import Seat
from referee.table.state import Table
from referee.text import Lang
from referee.tiles.notation import in_order


def render_table(book: Rulebook, table: Table, lang: Lang = "en", names: Names = ()) -> str:
    voice = Voice(book, lang, names)
    lines = list(_centre(table, voice))
    for seat in table.seats:
        lines += _player(table, seat, voice)
    return "\n".join(lines)


def _centre(table: Table, voice: Voice) -> Iterator[str]:
    yield voice.join(
        [
            voice.round(table.wind, table.number),
            voice("value.honba", n=table.honba) if table.honba else "",
            voice("table.dealer", who=voice.seat(table.dealer)),
            voice("table.deposits", amount=voice.amount("points", table.deposits)) if table.deposits else "",
            "" if table.wall_left is None else voice("table.wall_left", n=table.wall_left),
        ]
    )
    for name, tiles in (("dora", table.dora), ("ura", table.ura)):
        if tiles and any(tiles):
            yield voice.labelled(voice(f"table.{name}"), voice.tiles(tiles))
    yield from _states(table.facts, voice)


def _player(table: Table, seat: Seat, voice: Voice) -> list[str]:
    player = table.players[seat]
    points = "" if player.points is None else voice.amount("points", player.points)
    if seat not in table.playing:
        return [voice.labelled(voice.aside(voice.seat(seat), voice("table.resting")), points)]
    wind = voice(f"value.wind{table.order_from(table.dealer).index(seat) + 1}")
    turn = voice("table.turn") if seat == table.turn and table.phase != "over" else ""
    hand = [
        voice.tiles(in_order(player.tiles)) if player.tiles else "",
        voice("table.unseen", n=player.hidden) if player.hidden else "",
        voice("table.drawn", tile=voice.tiles([table.drawn])) if table.holding and seat == table.turn else "",
    ]
    shown = {
        "hand": voice.join(hand),
        "melds": voice.join(voice.value("Meld", meld) for meld in player.melds),
        "extracted": voice.tiles(player.extracted) if player.extracted else "",
        "discards": " ".join(voice.tiles([tile]) for tile in player.discards),
    }
    lines = [voice.labelled(voice(f"table.{name}"), text) for name, text in shown.items() if text]
    heading = voice.labelled(voice.aside(voice.seat(seat), voice.join([wind, turn])), points)
    return [heading, *indented([*lines, *_states(player.facts, voice)])]


def _states(facts: dict[str, Any], voice: Voice) -> Iterator[str]:
    """Those that hold, and that the rulebook has words for."""
    for name, value in facts.items():
        item = voice.catalog.items[name]
        if value and item.wording:
            yield voice.labelled(voice.wording(name), voice.value(item.result, value))
