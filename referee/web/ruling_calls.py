"""The calls that rule on a situation: at the evening's table, or apart from it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from referee.engine.trace import Gap
from referee.explain import Voice, explain
from referee.explain.text import render
from referee.ledger.editing import drafted, refusal
from referee.ledger.evening import CURRENCIES, Entry, Evening
from referee.phrases import refusal as refused
from referee.rulings.book import Rulebook
from referee.rulings.rule import facts_of, rule
from referee.rulings.ruling import FIGURES, Ruling, as_shown
from referee.rulings.situation import PlayerFacts, Situation, validated
from referee.rulings.terms import read_seat
from referee.table.events import SEAT_NAMES
from referee.text import BadInput
from referee.web.books import edition_of, named_book
from referee.web.forms import hints_of
from referee.web.ledger_calls import book_in_use, entry_asked_for, evening_before, undated
from referee.web.needs import assumed, for_form, guided, hands_off, need_for
from referee.web.request import Request, required

Reply = dict[str, Any]


def rule_on(request: Request) -> Reply:
    if is_at_table(request):
        return _at_table(request)
    ruling = ruling_asked_for(request)
    return heard(ruling, Voice(ruling.book, request.lang, ruling.names))


def read_situation(request: Request) -> Reply:
    told = validated(Situation, required(request.situation, "situation"))
    return {"situation": for_form(facts_of(_book_of(request), told).written())}


def share(request: Request) -> Reply:
    ruling = ruling_asked_for(request)
    voice = Voice(ruling.book, request.lang, ruling.names)
    carried = {"situation": ruling.situation, "rules": edition_of(ruling.book)}
    names = [voice.seat(seat) for seat in ruling.book.seats] if ruling.names else None
    text = render(undated(explain(ruling, request.lang, ruling.names), voice))
    try:
        standing_alone(ruling)
    except BadInput:
        return {"text": text, "carried": None}
    return {"text": text, "carried": carried | {"names": names}}


def standing_alone(ruling: Ruling) -> Ruling:
    """The ruling on its facts alone, which must be the same if they are to stand for it elsewhere."""
    again = rule(ruling.situation, ruling.book)
    if any(getattr(again, key) != getattr(ruling, key) for key in ("verdict", "points", "chips", "score")):
        raise refused("api.needs_ledger")
    return again


def is_at_table(request: Request) -> bool:
    return request.ledger is not None and not request.apart


def ruling_asked_for(request: Request) -> Ruling:
    if not is_at_table(request):
        told = required(request.situation, "situation")
        return rule(told, _book_of(request), lang=request.lang, names=request.names or ())
    if (ruling := draft_of(request).entries[-1].ruling) is None:
        raise refused("api.no_ruling")
    return ruling


def _book_of(request: Request) -> Rulebook:
    """The book that the situation names, which must not be at odds with one named beside it."""
    named = validated(Situation, request.situation).rules if request.situation else None
    if named is None:
        return book_in_use(request)
    book = named_book(request, named, request.options, request.as_of)
    beside = book_in_use(request) if request.rules or request.ledger is not None else book
    if beside.id != book.id:
        raise refused("api.two_books", inside=book.id, beside=beside.id)
    return beside


def heard(ruling: Ruling, voice: Voice, more: Iterable[Gap] = ()) -> Reply:
    """`more` are facts to ask for once the ruling itself lacks none."""
    said = undated(explain(ruling, voice.lang, voice.names), voice)
    needs = guided(said["needs"] or [need_for(gap, voice) for gap in more], ruling, voice)
    return {
        "ruling": {key: getattr(ruling, key) for key in ("basis", "cites", "needs", *FIGURES)},
        "explanation": said,
        "needs": needs,
        "assumed": assumed(ruling),
        "hands_off": bool(needs) and hands_off(ruling),
        "changes": {currency: shares for currency in CURRENCIES if (shares := getattr(ruling, currency))},
    }


def draft_of(request: Request) -> Evening:
    """The evening up to the place that the request names, with its entry last."""
    _book_of(request)
    evening = evening_before(request)
    return drafted(evening, entry_asked_for(request, evening))


def _at_table(request: Request) -> Reply:
    draft = draft_of(request)
    entry, voice = draft.entries[-1], Voice(draft.book, request.lang, draft.names)
    reply: Reply = {"ruling": None, "explanation": None, "needs": [], "assumed": [], "hands_off": False}
    if entry.ruling:
        reply = heard(entry.ruling, voice, _wanted_by_ledger(request, draft))
        if entry.ruling.topic == "incident" and not reply["needs"]:
            reply["assumed"] += _unrecorded(request, entry.ruling)
    error, seats = refusal(draft, entry, despite=True), len(draft.book.seats)
    moves = replace(entry, rulings=[each for each in entry.rulings if each.topic == "action"])
    return reply | {
        "changes": _by_letter(entry, seats, paid=True),
        "entry": {
            "lines": entry.lines,
            "ruled": _by_letter(entry, seats, paid=False),
            "besides": _by_letter(moves, seats, paid=False) if entry.ruling else {},
            "unsettled": [] if entry.unlawful else entry.unsettled,
            "objections": [objection.text.say(request.lang) for objection in entry.objections],
            "refusal": error and error.message.say(request.lang),
        },
    }


def _by_letter(entry: Entry, seats: int, paid: bool) -> dict[str, dict[str, float]]:
    return {
        currency: {SEAT_NAMES[seat]: as_shown(currency, amount) for seat, amount in enumerate(amounts)}
        for currency in CURRENCIES
        if any(amounts := entry.change(currency, seats, paid))
    }


def _wanted_by_ledger(request: Request, draft: Evening) -> Iterator[Gap]:
    """Facts that a ruling can do without, and that the entries after it cannot."""
    entry = draft.entries[-1]
    if request.situation and not entry.unlawful:
        yield from entry.loose_ends
        yield from _gone_stale(request, draft)
        yield from _agreements_that_decide(request, draft) if entry.unsettled else ()


def _gone_stale(request: Request, draft: Evening) -> Iterator[Gap]:
    """What was said of a winner at his last win, in a hand that went on, may no longer hold."""
    told, table = validated(Situation, request.situation), evening_before(request).coming
    for win in told.win or ():
        seat, given = read_seat(win.by, table.seats), told.players.get(win.by, PlayerFacts()).facts
        for name in table.players[seat].facts.keys() - given.keys():
            item = draft.book.catalog.items[name]
            if (item.kind, item.result) == ("fact", "Bool"):
                yield Gap("fact", name, "Seat", seat, item.result)


def _agreements_that_decide(request: Request, draft: Evening) -> Iterator[Gap]:
    """Where the book is silent on a figure that lasts the evening, the table may agree it once."""
    told = required(request.situation, "situation")
    for item in dict.fromkeys(draft.book.terms.facts_of("").values()):
        if (
            item.wording
            and (item.per, item.result) == ("evening", "Int")
            and item.name not in draft.table.facts
        ):
            agreed = told | {"table": {**(told.get("table") or {}), item.name: 0}}
            if not draft_of(request.model_copy(update={"situation": agreed})).entries[-1].unsettled:
                yield Gap("fact", item.name, "", None, item.result)


def _unrecorded(request: Request, ruling: Ruling) -> list[Reply]:
    """A log would show melds, but a ledger may not. Apart from it, the engine says which matter."""
    names, situation = hints_of(ruling.book).unrecorded, ruling.situation
    told = (request.situation or {}).get("players") or {}
    kept = {
        f"players.{seat}.{name}": facts.pop(name)
        for seat, facts in situation["players"].items()
        for name in names
        if name in facts and name not in told.get(seat, ()) and not (name == "melds" and "hand" in facts)
    }
    try:
        found = assumed(rule(situation, ruling.book))
    except BadInput:
        return []
    return [
        each | {"value": kept.get(each["key"], each["value"])} for each in found if each["path"][-1] in names
    ]
