"""The calls that keep the ledger. Each takes the evening's text and gives it back: no server keeps it."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import Any

from referee.explain import Voice, explain
from referee.explain.accounts import dice_chance
from referee.explain.parts import Explanation
from referee.ledger import editing
from referee.ledger.captions import hand_name, remembered
from referee.ledger.evening import Evening
from referee.ledger.exports import chat_text, csv_text
from referee.ledger.lines import entry_lines, paid_lines
from referee.ledger.sheet import Sheet, sheet_of
from referee.rulings.book import DEFAULT, Rulebook, bundled_ids
from referee.rulings.fields import DiceChance
from referee.rulings.situation import Situation, validated
from referee.table.events import SEAT_NAMES, Seat
from referee.table.state import Table
from referee.text import Lang
from referee.tiles.notation import in_order
from referee.web.books import book_of_log, chosen_book
from referee.web.request import File, Request, required
from referee.web.steps import names_of, wind_of

Reply = dict[str, Any]


def evening_of(request: Request) -> Evening:
    text = request.file.text if request.file else required(request.ledger, "ledger")
    return _evening(text, tuple(request.house or ()))


@lru_cache(maxsize=8)
def _evening(text: str, house: tuple[File, ...]) -> Evening:
    return Evening(text, partial(book_of_log, Request(house=list(house))))


def book_in_use(request: Request) -> Rulebook:
    return chosen_book(request) if request.ledger is None else evening_of(request).book


def in_use(request: Request) -> Request:
    """The request, naming its evening's rules as though they had been chosen."""
    if request.ledger is None:
        return request
    log = _evening(request.ledger, tuple(request.house or ())).log
    house = None if (log.rules or DEFAULT).casefold() in bundled_ids() else request.house
    named = {"rules": log.rules, "options": list(log.options), "as_of": log.as_of, "house": house}
    return request.model_copy(update=named)


def entry_asked_for(request: Request, evening: Evening) -> list[str]:
    if request.seats is not None:
        return editing.reseating(request.seats)
    if request.lines is not None:
        return [request.lines]
    told = validated(Situation, required(request.situation, "situation"))
    table = evening.table if told.dice or told.game_end else evening.coming
    return [*entry_lines(evening.book, table, told), *paid_lines(request.paid or {})]


def new(request: Request) -> Reply:
    book = chosen_book(request)
    named = f"{book.id}.rules" if request.house else book.id
    return _view(Evening.begin(book, required(request.names, "names"), named), request.lang)


def show(request: Request) -> Reply:
    return _view(evening_of(request), request.lang)


def add(request: Request) -> Reply:
    evening = evening_of(request)
    return _view(editing.recorded(evening, entry_asked_for(request, evening), request.despite), request.lang)


def amend(request: Request) -> Reply:
    number, lines = required(request.entry, "entry"), [request.lines or ""]
    return _view(editing.amended(evening_of(request), number, lines, request.despite), request.lang)


def undo(request: Request) -> Reply:
    evening = evening_of(request)
    number = len(evening.entries) if request.entry is None else request.entry
    return _view(editing.rewound(evening, number), request.lang)


def entry(request: Request) -> Reply:
    evening = evening_of(request)
    found = editing.entry_numbered(evening, required(request.entry, "entry"))
    rulings = [ruling for ruling in found.rulings if ruling.topic != "action"]
    voice = Voice(evening.book, request.lang, evening.names_in(found.hand))
    return {"explanations": [undated(explain(each, voice.lang, voice.names), voice) for each in rulings]}


def undated(said: Explanation, voice: Voice) -> Explanation:
    """An evening pins its date, which is not worth a note while those rules are still the present ones."""
    day = voice.book.as_of
    if day and all(change <= day for change in voice.catalog.changes):
        said["notes"] = [note for note in said["notes"] if note != voice("note.as_of", date=day)]
    return said


def csv(request: Request) -> Reply:
    return {"text": csv_text(sheet_of(evening_of(request), request.lang), request.lang)}


def _view(evening: Evening, lang: Lang) -> Reply:
    sheet, voice, stage = sheet_of(evening, lang), Voice(evening.book, lang, evening.names), evening.stage
    table = evening.coming if stage in ("playing", "may-end") else evening.table
    return {
        "ledger": evening.text,
        "stage": stage,
        "game": len(sheet.games),
        "hand": hand_name(table, voice),
        "deposits": table.deposits,
        "notes": list(remembered(table.facts if table.phase != "over" else {}, voice)),
        "players": [_player(evening, table, seat, sheet, voice) for seat in table.seats],
        "dice": [_chance(evening, chance, voice) for chance in evening.dice_owed],
        "sheet": sheet.to_json(),
        "chat": chat_text(sheet, lang),
    }


def _player(evening: Evening, table: Table, seat: Seat, sheet: Sheet, voice: Voice) -> Reply:
    player, name, live = table.players[seat], evening.names[seat], table.phase != "over"
    melds = [{"kind": meld.kind, "tiles": names_of(meld.tiles)} for meld in player.melds]
    return {
        "seat": SEAT_NAMES[seat],
        "name": name,
        "wind": wind_of(table, seat, voice),
        "dealer": seat == table.dealer,
        "resting": seat not in table.playing,
        "points": player.points,
        "totals": {currency: totals[sheet.names.index(name)] for currency, totals in sheet.totals.items()},
        "declared": list(player.facts.get("declared") or ()) if live else [],
        "extracted": names_of(player.extracted) if live else [],
        "hand": None if player.hidden else {"tiles": names_of(in_order(player.tiles)), "melds": melds},
        "notes": list(remembered(_lasting(player.facts, voice) if not live else player.facts, voice)),
    }


def _lasting(facts: dict[str, Any], voice: Voice) -> dict[str, Any]:
    return {name: value for name, value in facts.items() if voice.catalog.items[name].per == "evening"}


def _chance(evening: Evening, chance: DiceChance, voice: Voice) -> Reply:
    """With the facts of its throw, and whether this rulebook has the thrower call a pair first."""
    facts = {"by": chance.by, "source": chance.source}
    trial = editing.drafted(evening, [f"{chance.by} dice rolls 1-2 source={chance.source}"])
    called = "dice.called" in trial.report.settlements[-1].needs
    return {"text": dice_chance(chance, voice), "facts": facts, "called": called}
