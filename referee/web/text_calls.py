"""The calls about words: a question, the clauses, a book's original text, and a log being typed."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Any

from referee.explain import Voice
from referee.explain.citations import source, title
from referee.rulings.facts import FIELDS
from referee.table.events import SEAT_NAMES
from referee.web.books import book_of_log
from referee.web.ledger_calls import book_in_use, in_use, undated
from referee.web.needs import for_form
from referee.web.request import Request, required

Reply = dict[str, Any]


def ask(request: Request) -> Reply:
    from referee.questions.ask import ask

    book, question = book_in_use(request), required(request.question, "question")
    answer = ask(
        question, book, lang=request.lang, facts=request.facts, pick=request.pick, names=request.names or ()
    )
    told = {part: answer.understood[part] for part in FIELDS if part in answer.understood}
    # A question about a rule is answered on an example, whose tiles nobody gave.
    situation = told if "incident" in told else answer.situation if "line" in answer.understood else None
    return {
        "ruling": answer.to_json(),
        "understood": answer.understood.text,
        "basis": answer.basis,
        "headline": answer.headline,
        "text": answer.body,
        "explanation": answer.explanation and undated(answer.explanation, Voice(book, request.lang)),
        "needs": answer.follow_ups,
        "sure": answer.sure,
        "readings": answer.candidates or answer.alternatives,
        "situation": for_form(situation) if situation and answer.sure else None,
        "names": [answer.names.get(SEAT_NAMES[seat], SEAT_NAMES[seat]) for seat in book.seats]
        if answer.names
        else None,
    }


def clauses(request: Request) -> Reply:
    from referee.explain.contents import contents
    from referee.explain.precedents import case_law
    from referee.questions.search import search

    book = book_in_use(request)
    voice, items = Voice(book, request.lang), book.catalog.items
    if request.query.strip():
        found = search(book, request.query, request.lang)
        return {"found": [{**each, "source": source(items[each["name"]].section, voice)} for each in found]}
    return {
        "precedents": case_law(voice),
        "chapters": [
            {key: chapter[key] for key in ("section", "part", "heading")}
            | {"book": title(chapter["rulebook"], voice), "clauses": chapter["entries"]}
            for chapter in contents(book, request.lang, everything=True)["chapters"]
        ],
    }


def members(request: Request) -> Reply:
    from referee.audit.members import members_edition

    return {"text": members_edition(book_in_use(request), request.lang)}


def recognise_source(request: Request) -> Reply:
    from referee.rulings.quotes import recognise

    return {"book": recognise(book_in_use(request).catalog, required(request.source, "source").text).book}


def log_lines(request: Request) -> Reply:
    """A server's log, or a link to one, has no lines to speak of."""
    from referee.logs.formats import read_log
    from referee.logs.typed import BadLines, TypedLog
    from referee.logs.typed_writing import understood

    text, shelf = required(request.log, "log"), partial(book_of_log, in_use(request))
    with suppress(BadLines):
        if not read_log(text.encode(), "log", shelf).typed:
            return {"lines": []}
    return {"lines": [line._asdict() for line in understood(TypedLog(text, "log", shelf), request.lang)]}
