"""The calls about words: a question, the clauses, a book's original text, and a log being typed."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Any

from referee.explain import Voice
from referee.explain.citations import source, title
from referee.web.books import book_of_log
from referee.web.ledger_calls import book_in_use, in_use, undated
from referee.web.request import Request, required

Reply = dict[str, Any]


def ask(request: Request) -> Reply:
    from referee.questions.ask import ask

    book = book_in_use(request)
    voice = Voice(book, request.lang)
    answer = ask(required(request.question, "question"), book, lang=request.lang, facts=request.facts)
    return {
        "ruling": answer.to_json(),
        "understood": answer.understood.text,
        "basis": answer.basis,
        "headline": "",
        "readings": [],
        "text": answer.body,
        "explanation": answer.explanation and undated(answer.explanation, voice),
        "needs": answer.follow_ups,
    }


def clauses(request: Request) -> Reply:
    from referee.explain.contents import contents, search

    book = book_in_use(request)
    voice, items = Voice(book, request.lang), book.catalog.items
    if request.query.strip():
        found = search(book, request.query, request.lang)
        return {"found": [{**each, "source": source(items[each["name"]].section, voice)} for each in found]}
    return {
        "chapters": [
            {key: chapter[key] for key in ("section", "part", "heading")}
            | {"book": title(chapter["rulebook"], voice), "clauses": chapter["entries"]}
            for chapter in contents(book, request.lang, everything=True)["chapters"]
        ]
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
