"""Writes a situation as the lines of an entry, leaving out what the table already knows."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from referee.language.builtins import minus
from referee.phrases import refusal
from referee.rulings.book import Rulebook
from referee.rulings.situation import ActionFacts, PlayerFacts, Situation, WinFacts
from referee.rulings.terms import read_seat, read_seen_tiles
from referee.table.events import Currency
from referee.table.state import Player, Table
from referee.tiles.notation import write_tiles

_GAP = "..."
"""What a situation says was extracted or declared came some time before its matter."""
_TOLD_OF_TABLE = ("kans", "dora", "ura", "wall", "wall_left")


def entry_lines(book: Rulebook, table: Table, told: Situation) -> list[str]:
    """The round, the dealer and the sticks are the ledger's own, so the situation's are not read."""
    players = [
        (letter, table.players[read_seat(letter, book.seats)], facts)
        for letter, facts in told.players.items()
    ]
    lines = [line for each in players for line in _extractions(*each)]
    lines += [line for each in players for line in _declarations(book, *each)]
    lines += [line for letter, _, facts in players for line in _standing(letter, facts)]
    if told.win and told.table.wall:
        # The tiles that come next in the wall are those after the winning tile was drawn.
        win = told.win[0]
        move = f"{win.source} discards" if win.source else f"{win.by} draws"
        lines.append(_line(move, win.tile or "?"))
    of_table = {key: getattr(told.table, key, None) for key in _TOLD_OF_TABLE} | told.table.facts
    if pairs := _pairs(of_table):
        lines.append(_line("table", *pairs))
    return [*lines, *_matter(table, told)]


def paid_lines(paid: Mapping[Currency, Mapping[Any, int]]) -> list[str]:
    """What the table agreed, by currency and then by letter."""
    return [
        _line("paid", currency, *(f"{letter} {amount}" for letter, amount in shares.items()))
        for currency, shares in paid.items()
    ]


def _extractions(letter: str, player: Player, told: PlayerFacts) -> Iterator[str]:
    """Those not yet in the log are played out, since an extraction may itself be paid for."""
    for tile in minus(read_seen_tiles(told.extracted or ""), player.extracted):
        yield from (f"{letter} extracts {write_tiles([tile], 'ja')}", _GAP)


def _declarations(book: Rulebook, letter: str, player: Player, told: PlayerFacts) -> Iterator[str]:
    already = player.facts.get("declared") or ()
    new = minus(book.terms.terms("Declaration", told.facts.get("declared", ())), already)
    if new:
        yield from (_line(letter, "declares" if already else "discards ?", *new), _GAP)


def _standing(letter: str, told: PlayerFacts) -> Iterator[str]:
    if told.melds:
        yield _line(letter, "melds", ", ".join(told.melds))
    for verb, tiles in (("holds", told.hand), ("discarded", told.discards)):
        if tiles:
            yield _line(letter, verb, tiles)
    facts = {key: value for key, value in told.facts.items() if key != "declared"}
    if pairs := _pairs({"points": told.points, **facts}):
        yield _line(letter, "has", *pairs)


def _matter(table: Table, told: Situation) -> Iterator[str]:
    yield from map(_win, told.win or ())
    if told.action:
        yield _action(table, told.action)
    for incident in told.incident or ():
        yield _line(incident.by, "incident", incident.kind, *_pairs(incident.facts))
    if told.draw:
        yield _line("draw", "" if told.draw.kind == "exhaustive" else told.draw.kind)
    if dice := told.dice:
        called = f"called {_roll(dice.called)}" if dice.called else ""
        rolls = _line(called, "rolls", *map(_roll, dice.rolls)) if dice.rolls else "waived"
        yield _line(dice.by, "dice", rolls, *_pairs(dice.facts))
    if told.game_end:
        yield _line("end", *_pairs(told.game_end.facts))


def _win(win: WinFacts) -> str:
    source = f"from {win.source}" if win.source else ""
    return _line(
        win.by,
        "ron" if source or win.tsumo is False else "tsumo",
        win.tile,
        source,
        *win.flags,
        *_pairs(win.facts),
    )


def _action(table: Table, action: ActionFacts) -> str:
    if action.kind == "extract":
        return _line(action.by, "extracts", write_tiles(read_seen_tiles(action.tile or "?"), "ja"))
    if action.kind in ("chi", "pon", "kan", "closed-kan", "discard", "ron", "tsumo"):
        raise refusal("ledger.moves")
    already = table.players[read_seat(action.by, table.seats)].facts.get("declared")
    move = "declares" if already else _line("discards", action.tile or "?")
    return _line(action.by, move, action.kind, *action.flags)


def _roll(dice: list[int]) -> str:
    return "-".join(map(str, dice))


def _pairs(facts: Mapping[str, Any]) -> list[str]:
    return [f"{key}={_value(value)}" for key, value in facts.items() if value not in (None, "", [])]


def _value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ",".join(map(_value, value)) if isinstance(value, list) else "".join(str(value).split())


def _line(*words: str | None) -> str:
    return " ".join(" ".join(filter(None, words)).split())
