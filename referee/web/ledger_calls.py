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
from referee.ledger.situations import situation_of
from referee.rulings.book import Rulebook
from referee.rulings.fields import DiceChance
from referee.rulings.situation import Situation, validated
from referee.table.events import SEAT_NAMES, Seat
from referee.table.state import Table
from referee.text import Lang
from referee.tiles.notation import in_order
from referee.web.books import book_of_ledger, chosen_book, edition_of, is_house
from referee.web.needs import for_form
from referee.web.request import File, Request, required
from referee.web.reverting import reverted
from referee.web.steps import names_of, wind_of

Reply = dict[str, Any]


def evening_of(request: Request) -> Evening:
    text = request.file.text if request.file else required(request.ledger, "ledger")
    return _evening(text, tuple(request.house or ()))


@lru_cache(maxsize=8)
def _evening(text: str, house: tuple[File, ...]) -> Evening:
    return Evening(text, partial(book_of_ledger, house))


def evening_before(request: Request) -> Evening:
    """As it stood before the entry that is being replaced, or added before. With neither, as it is."""
    number = request.before if request.entry is None else request.entry
    return evening_of(request) if number is None else editing.rewound(evening_of(request), number)


def book_in_use(request: Request) -> Rulebook:
    return chosen_book(request) if request.ledger is None else evening_of(request).book


def in_use(request: Request) -> Request:
    """The request, naming its evening's rules as though they had been chosen."""
    if request.ledger is None:
        return request
    evening = _evening(request.ledger, tuple(request.house or ()))
    house, log = request.house if is_house(evening.book) else None, evening.log
    named = {"rules": evening.book.id, "options": list(log.options), "as_of": log.as_of, "house": house}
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
    evening, lines = evening_of(request), entry_asked_for(request, evening_before(request))
    number = len(evening.entries) + 1 if request.before is None else request.before
    return _view(editing.inserted(evening, number, lines, request.despite), request.lang)


def amend(request: Request) -> Reply:
    number, evening = required(request.entry, "entry"), evening_of(request)
    lines = entry_asked_for(request, evening_before(request)) if request.situation else [request.lines or ""]
    return _view(editing.amended(evening, number, lines, request.despite), request.lang)


def accept(request: Request) -> Reply:
    return _view(editing.accepted(evening_of(request)), request.lang)


def restore(request: Request) -> Reply:
    """Takes back the change between two `versions`, keeping what has been entered since if that can be."""
    texts = (*required(request.versions, "versions"), required(request.ledger, "ledger"))
    before, after, now = (_evening(text, tuple(request.house or ())) for text in texts)
    merged = reverted(now, before, after)
    return {"view": _view(merged or before, request.lang), "kept": merged is not None}


def undo(request: Request) -> Reply:
    evening = evening_of(request)
    number = len(evening.entries) if request.entry is None else request.entry
    return _view(editing.rewound(evening, number), request.lang)


def entry(request: Request) -> Reply:
    evening = evening_of(request)
    found = editing.entry_numbered(evening, required(request.entry, "entry"))
    rulings = [ruling for ruling in found.rulings if ruling.topic != "action"]
    voice = Voice(evening.book, request.lang, evening.names_in(found.hand))
    situation, paid = situation_of(evening, found.number) or (None, None)
    return {
        "explanations": [undated(explain(each, voice.lang, voice.names), voice) for each in rulings],
        "situation": situation and for_form(situation),
        "paid": paid or None,
    }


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
        "rules": edition_of(evening.book),
        "stage": stage,
        "game": len(sheet.games),
        "hand": hand_name(table, voice),
        "deposits": table.deposits,
        "notes": list(remembered(table.facts if table.phase != "over" else {}, voice)),
        "players": [_player(evening, table, seat, sheet, voice) for seat in table.seats],
        "dice": [_chance(chance, voice) for chance in evening.dice_owed],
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


def _chance(chance: DiceChance, voice: Voice) -> Reply:
    return {"text": dice_chance(chance, voice), "facts": {"by": chance.by, "source": chance.source}}
