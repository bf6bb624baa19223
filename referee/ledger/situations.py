"""Reads an entry back as a situation, so that a form can show it and change it."""

from __future__ import annotations

from typing import Any

from referee.ledger.editing import entry_numbered, rewound
from referee.ledger.evening import Entry, Evening
from referee.rulings.facts import Facts, Part, Topic, read_part
from referee.rulings.ruling import as_shown
from referee.table import events as said
from referee.table.events import SEAT_NAMES

Shares = dict[str, dict[str, float]]
"""By currency, and then by letter."""


def situation_of(evening: Evening, number: int) -> tuple[dict[str, Any], Shares] | None:
    """The entry and what it says was paid, or `None` if it is not one matter that a situation can hold."""
    entry, book = entry_numbered(evening, number), evening.book
    before = rewound(evening, number).coming.players
    facts = Facts(book, "action", {}, {seat: {} for seat in book.seats}, [])
    topics: set[Topic] = set()
    moves: list[tuple[said.Seat, str, tuple[Any, ...]]] = []
    paid: Shares = {}
    for event in () if entry.error else entry.events:
        match event:
            case said.Action("extract", by, tile):
                moves.append((by, "extracted", (tile,)))
            case said.Action(by=by, declares=words) | said.Told(int(by), {"declares": words}) if words:
                if book.terms.find("Mishap", words[0]):
                    return None
                moves.append((by, "declared", book.terms.terms("Declaration", words)))
            case said.Told(None, told):
                facts.table |= read_part(book, "table", told)
            case said.Told(int(by), told):
                facts.players[by] |= read_part(book, "players", told, by)
            case said.Paid(currency, amounts) if currency not in paid:
                paid[currency] = {SEAT_NAMES[seat]: as_shown(currency, n) for seat, n in enumerate(amounts)}
            # The move that brings the winning tile is written out when the wall after it is told.
            case said.Action("draw" | "discard") if any(each.topic == "win" for each in entry.rulings):
                pass
            case said.Gap():
                pass
            case _ if matter := _matter(event, entry, facts):
                topics.add(matter[0])
                facts.matters += matter[1]
            case _:
                return None
    if not topics and moves:
        by, what, (first, *more) = moves.pop()
        move = {"kind": "extract", "tile": first} if what == "extracted" else {"kind": first}
        topics.add("action")
        facts.matters.append({"by": by, **move, **({"flags": more} if more else {})})
    for by, what, items in moves:
        earlier = before[by].extracted if what == "extracted" else before[by].facts.get("declared") or ()
        facts.players[by][what] = (*facts.players[by].get(what, earlier), *items)
    if len(topics) != 1 or (len(entry.rulings) > 1 and _repeats(entry)):
        return None
    facts.topic = topics.pop()
    return facts.written(), paid


def _repeats(entry: Entry) -> bool:
    """Only incidents come several to a situation."""
    return sum(ruling.topic not in ("action", "incident") for ruling in entry.rulings) > 1


def _matter(event: said.Event, entry: Entry, facts: Facts) -> tuple[Topic, list[Part]] | None:
    book = facts.book
    match event:
        case said.Showdown(_, ura):
            facts.table |= {"ura": ura} if ura else {}
            claims = next(ruling for ruling in entry.rulings if ruling.topic == "win").matters[0][1]
            return "win", [
                {"by": claim.by, **claim.facts}
                | ({"tile": claim.tile} if claim.tile else {})
                | (
                    {}
                    if claim.tsumo
                    else {"tsumo": False}
                    if claim.source is None
                    else {"from": claim.source}
                )
                | ({"flags": claim.flags} if claim.flags else {})
                for claim in claims
            ]
        case said.Incident(kind, by, told):
            return "incident", [read_part(book, "incident", {"kind": kind, **told}) | {"by": by}]
        case said.NoWinner(kind, ready):
            for seat in entry.table.playing if ready is not None else ():
                facts.players[seat]["tenpai"] = seat in (ready or ())
            return "draw", [read_part(book, "draw", {"kind": kind})]
        case said.Throw(by, rolls, called, told):
            own = {"by": by, "rolls": rolls} | ({"called": called} if called else {})
            return "dice", [read_part(book, "dice", told) | own]
        case said.GameEnd(None, None, told):
            return "game_end", [read_part(book, "game_end", told)]
    return None
