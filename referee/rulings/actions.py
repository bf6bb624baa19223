"""Brings a table to the moment at which a move that someone asks about would be made."""

from __future__ import annotations

from typing import cast

from referee.phrases import refusal
from referee.rulings.book import Rulebook
from referee.rulings.evaluation import Matter
from referee.rulings.facts import FIELDS, Part, own_facts
from referee.rulings.terms import BadField
from referee.table.events import Action, ActionKind, Seat
from referee.table.moves import completions
from referee.table.state import HAND_SIZE, Table
from referee.table.vocabulary import MOVE_EVENTS
from referee.tiles.tile import Tile, kinds_of

_CALLS = ("chi", "pon", "kan")
_UNASKED = (None, "draw", "declare")
_OFFERS: dict[str, ActionKind] = {"extraction": "extract", "closed-kan": "closed-kan", "chankan": "added-kan"}


def action_events(book: Rulebook, table: Table, told: Part) -> tuple[Matter, ...]:
    """The move and, unless it is a call, its going by unclaimed."""
    word, terms = told["kind"], book.terms
    kind, declaration = terms.find("MoveKind", word), terms.find("Declaration", word)
    if not declaration and kind in _UNASKED:
        known = [*book.catalog.terms["Declaration"], *book.catalog.terms["MoveKind"]]
        choices = [each for each in known if each not in _UNASKED]
        raise BadField(refusal("facts.no_action", word=word).suggesting(word, choices), ("kind",))
    terms.facts((), own_facts("action", told), book.seats, FIELDS["action"])
    if told.get("from") == told["by"]:
        raise BadField(refusal("facts.own_source"), ("from",))
    move = _move(book, table, told, "discard" if declaration else cast(ActionKind, kind), declaration)
    made = (MOVE_EVENTS[move.kind], move)
    return (made,) if move.kind in _CALLS else (made, ("Passed", move))


def _move(book: Rulebook, table: Table, told: Part, kind: ActionKind, declaration: str | None) -> Action:
    by, tile, source, flags = told["by"], told.get("tile"), told.get("from"), told.get("flags", ())
    declares = [declaration] if declaration else []
    declares += [flag for flag in flags if flag in book.catalog.terms["Declaration"]]
    if kind in ("chi", "pon") or (kind == "kan" and (source is not None or "drawn" not in told)):
        _offer(table, by, tile, source, flags)
    elif told.get("called"):
        _just_called(table, by, told["called"])
    elif declaration and tile is None:
        kind, table.turn = "declare", by
    else:
        player = table.players[by]
        table.turn, table.phase, table.holding = by, "drawn", player.size <= HAND_SIZE
        # A tile that he discards and did not hold can only be the one that he drew.
        unheld = kind == "discard" and tile and not player.hidden and not tile.bit & kinds_of(player.tiles)
        table.drawn = told.get("drawn")
        if table.holding and (declaration or (unheld and not table.drawn)):
            table.drawn = tile
    move = completions(table, book.supply, Action(kind, by, tile, (), source, tuple(declares), flags))[0]
    if move.kind == "added-kan" and table.offer:
        table.offer, table.turn, table.phase, table.holding = None, by, "drawn", True
    return move


def _offer(table: Table, by: Seat, tile: Tile | None, source: Seat | None, flags: tuple[str, ...]) -> None:
    table.via = next((_OFFERS[flag] for flag in flags if flag in _OFFERS), "discard")
    table.last = table.offer = Action(table.via, cast(Seat, source), tile)
    table.turn = by if source is None else table.next_seat(source)


def _just_called(table: Table, by: Seat, called: Tile) -> None:
    meld = next((each for each in table.players[by].melds[-1:] if each.kind in ("chi", "pon")), None)
    alike = [tile for tile in meld.tiles if tile.kind is called.kind] if meld else []
    if not meld or not alike:
        raise BadField(refusal("facts.called_last"), ("called",))
    own = list(meld.tiles)
    own.remove(called if called in own else alike[0])
    table.turn, table.phase, table.via = by, "called", meld.kind
    table.last = Action(meld.kind, by, called, tuple(own))
    if not table.players[by].tiles:
        table.players[by].hidden += 1
