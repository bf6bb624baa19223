"""The calls that rule on something: a situation, at the evening's table or apart from it, or a question."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import Any

from referee.engine.trace import Gap
from referee.explain import Voice, explain
from referee.ledger.editing import drafted, refusal
from referee.ledger.evening import CURRENCIES, Evening
from referee.phrases import refusal as refused
from referee.rulings.book import Rulebook
from referee.rulings.rule import rule
from referee.rulings.ruling import FIGURES, Ruling, as_shown
from referee.rulings.situation import PlayerFacts, Situation, validated
from referee.rulings.terms import read_seat
from referee.table.events import SEAT_NAMES
from referee.text import BadInput
from referee.web.books import named_book
from referee.web.ledger_calls import book_in_use, entry_asked_for, evening_of, undated
from referee.web.menu import settings
from referee.web.needs import guided, hands_off, need_for
from referee.web.probes import unasked
from referee.web.request import Request, required

Reply = dict[str, Any]


def rule_on(request: Request) -> Reply:
    if request.ledger is not None and not request.apart:
        return _at_table(request)
    told, book = required(request.situation, "situation"), _book_of_situation(request)
    ruling = rule(told, book)
    voice = Voice(ruling.book, request.lang)
    reply = heard(ruling, voice)
    needs = reply["needs"] or unasked(told, ruling, partial(rule, rules=book), voice)
    return reply | {"needs": needs, "hands_off": bool(needs) and hands_off(ruling)}


def _book_of_situation(request: Request) -> Rulebook:
    """The book that the situation names, which must not be at odds with one named beside it."""
    named = validated(Situation, required(request.situation, "situation")).rules
    if named is None:
        return book_in_use(request)
    book = named_book(request, named, request.options, request.as_of)
    if request.rules or request.ledger is not None:
        if (beside := book_in_use(request)).id != book.id:
            raise refused("api.two_books", inside=book.id, beside=beside.id)
        return beside
    return book


def ask(request: Request) -> Reply:
    from referee.questions.ask import ask

    book = book_in_use(request)
    voice = Voice(book, request.lang)
    answer = ask(required(request.question, "question"), book, lang=request.lang, facts=request.facts)
    return {
        "ruling": answer.to_json(),
        "understood": answer.understood.text,
        "basis": answer.basis,
        "text": answer.body,
        "explanation": answer.explanation and undated(answer.explanation, voice),
        "needs": guided(answer.follow_ups, answer.ruling, voice),
        "hands_off": bool(answer.needs) and answer.verdict == "chombo" and hands_off(answer.ruling),
        "changes": {},
    }


def heard(ruling: Ruling, voice: Voice) -> Reply:
    said = undated(explain(ruling, voice.lang, voice.names), voice)
    return {
        "ruling": {key: getattr(ruling, key) for key in ("basis", "cites", "needs", *FIGURES)},
        "explanation": said,
        "needs": guided(said["needs"], ruling, voice),
        "changes": {currency: shares for currency in CURRENCIES if (shares := getattr(ruling, currency))},
    }


def _draft(request: Request, situation: Reply | None = None) -> tuple[Evening, Ruling | None]:
    request = request.model_copy(update={"situation": situation}) if situation else request
    evening = evening_of(request)
    draft = drafted(evening, entry_asked_for(request, evening))
    return draft, draft.entries[-1].ruling


def _at_table(request: Request) -> Reply:
    if request.situation:
        _book_of_situation(request)
    draft, ruling = _draft(request)
    entry, seats = draft.entries[-1], len(draft.book.seats)
    nothing: Reply = {"ruling": None, "explanation": None, "needs": []}
    voice = Voice(draft.book, request.lang, draft.names)
    reply = heard(ruling, voice) if ruling else nothing

    if ruling and not reply["needs"] and request.situation and not entry.unlawful:
        gaps = [*entry.loose_ends, *_gone_stale(request, draft)]
        gaps += _settings_that_decide(request, draft) if entry.unsettled else ()
        reply["needs"] = guided((need_for(gap, voice) for gap in gaps), None, voice)
        if not reply["needs"] and not request.paid:
            reply["needs"] = unasked(request.situation, ruling, lambda told: _draft(request, told)[1], voice)

    def by_letter(paid: bool) -> dict[str, dict[str, float]]:
        moved = {currency: entry.change(currency, seats, paid) for currency in CURRENCIES}
        return {
            currency: {SEAT_NAMES[seat]: as_shown(currency, amount) for seat, amount in enumerate(amounts)}
            for currency, amounts in moved.items()
            if any(amounts)
        }

    error = refusal(draft, entry, despite=True)
    return reply | {
        "hands_off": bool(reply["needs"]) and hands_off(ruling),
        "changes": by_letter(paid=True),
        "entry": {
            "lines": entry.lines,
            "ruled": by_letter(paid=False),
            "unsettled": [] if entry.unlawful else entry.unsettled,
            "objections": [objection.text.say(request.lang) for objection in entry.objections],
            "refusal": error and error.message.say(request.lang),
        },
    }


def _gone_stale(request: Request, draft: Evening) -> Iterator[Gap]:
    """What was said of a winner at his last win, in a hand that went on, may no longer hold."""
    told, table = validated(Situation, request.situation), evening_of(request).coming
    for win in told.win or ():
        seat, given = read_seat(win.by, table.seats), told.players.get(win.by, PlayerFacts()).facts
        for name in table.players[seat].facts.keys() - given.keys():
            item = draft.book.catalog.items[name]
            if (item.kind, item.result) == ("fact", "Bool"):
                yield Gap("fact", name, "Seat", seat, item.result)


def _settings_that_decide(request: Request, draft: Evening) -> Iterator[Gap]:
    """Where the book is silent, a table setting may settle the matter for the rest of the evening."""
    told = required(request.situation, "situation")
    for item in settings(draft.book):
        if item.result == "Int" and item.name not in draft.table.facts:
            trial, _ = _draft(request, told | {"table": {**(told.get("table") or {}), item.name: 0}})
            if not trial.entries[-1].unsettled:
                yield Gap("fact", item.name, "", None, item.result)


def as_case(request: Request) -> Reply:
    """A file for `referee casebook` that expects today's ruling."""
    import yaml

    if request.ledger is not None and not request.apart:
        draft, ruling = _draft(request)
        if ruling is None or ruling.topic == "action" or not draft.entries[-1].rulings:
            raise BadInput("判例にする裁定がありません", "there is no ruling to save as a case")
        expected = {"event": draft.entries[-1].rulings[-1].event, **_expected(ruling)}
        case: Reply = {"log": draft.text, "rulings": [expected]}
        for first in draft.report.violations[:1]:
            case["violation"] = {"event": first.event}
    else:
        situation, book = required(request.situation, "situation"), _book_of_situation(request)
        ruling = rule(validated(Situation, situation), book)
        options = {"with": sorted(book.options)} if book.options else {}
        dated = {"as_of": book.as_of or date.today()}
        case = situation | {"rules": book.id, **options, **dated, "expect": _expected(ruling)}

    class Dumper(yaml.SafeDumper):
        pass

    Dumper.add_representer(
        str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" * ("\n" in text))
    )
    name = f"{ruling.book.id}-{ruling.topic.replace('_', '-')}-{date.today()}"
    text = yaml.dump([{"id": name, **case}], Dumper=Dumper, allow_unicode=True, sort_keys=False)
    return {"name": f"{name}.yaml", "text": text}


def _expected(ruling: Ruling) -> Reply:
    figures = {key: getattr(ruling, key) for key in ("basis", *FIGURES, "needs")}
    figures["dice"] = [dict(chance) for chance in ruling.dice]
    cited = {"section": ruling.cites[0].section} if ruling.cites else {}
    return {key: value for key, value in figures.items() if value not in (None, {}, [])} | cited
