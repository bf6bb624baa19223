"""The JSON API, with no transport: the server and the static site's worker both call `answer`."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from referee.explain import Voice
from referee.explain.citations import source, title
from referee.logs.formats import read_log
from referee.replaying.many import EVERY_EVENT
from referee.replaying.replay import replay
from referee.replaying.report import Report
from referee.rulings.book import load_rulebook, playable_ids
from referee.rulings.situation import validated
from referee.text import BadInput, Lang, Text
from referee.web import ledger_calls, ruling_calls
from referee.web.books import book_of_log, with_given_names
from referee.web.menu import menu
from referee.web.request import Request, required
from referee.web.standalone import replay_page
from referee.web.steps import check_length, steps_of
from referee.web.warming import warm_up

MAX_REQUEST = 2 * 2**20

Reply = dict[str, Any]


def _books(request: Request) -> Reply:
    own = (load_rulebook(name).catalog.lineage[0] for name in playable_ids())
    return {"books": [{"id": book.id, "title": book.title.say(request.lang)} for book in own]}


def _clauses(request: Request) -> Reply:
    from referee.explain.contents import contents, search

    book = ledger_calls.book_in_use(request)
    voice, items = Voice(book, request.lang), book.catalog.items
    if request.query.strip():
        found = search(book, request.query, request.lang, limit=40)
        return {"found": [{**each, "source": source(items[each["name"]].section, voice)} for each in found]}
    return {
        "chapters": [
            {
                "book": title(chapter["rulebook"], voice),
                "section": chapter["section"],
                "heading": chapter["heading"],
                "clauses": chapter["entries"],
            }
            for chapter in contents(book, request.lang, everything=True)["chapters"]
        ]
    }


def _replayed(request: Request) -> Report:
    file = request.file
    data, name = (file.data, file.name) if file else (required(request.log, "log").encode(), "log")
    log = read_log(data, name)
    check_length(sum(len(hand.events) for hand in log.hands), name)
    book = book_of_log(ledger_calls.in_use(request), log) if log.typed else None
    return replay(data, book, at=EVERY_EVENT, name=name)


def _warm(request: Request) -> Reply:
    warm_up(ledger_calls.book_in_use(request))
    return {}


CALLS: dict[str, Callable[[Request], Reply]] = {
    "books": _books,
    "book": lambda request: menu(ledger_calls.book_in_use(request), request.lang),
    "warm": _warm,
    "clauses": _clauses,
    "rule": ruling_calls.rule_on,
    "ask": ruling_calls.ask,
    "case": ruling_calls.as_case,
    "replay": lambda request: steps_of(_replayed(request), request.lang),
    "replay/page": lambda request: {"text": replay_page(_replayed(request), request.lang)},
    "ledger/new": ledger_calls.new,
    "ledger/show": ledger_calls.show,
    "ledger/add": ledger_calls.add,
    "ledger/amend": ledger_calls.amend,
    "ledger/undo": ledger_calls.undo,
    "ledger/entry": ledger_calls.entry,
    "ledger/csv": ledger_calls.csv,
}


def answer(call: str, body: str | bytes) -> tuple[HTTPStatus, str]:
    """The status and the JSON of the reply. It never raises. Calls must be made one at a time."""
    status = HTTPStatus.BAD_REQUEST
    lang: Lang = "en"
    try:
        if len(body) > MAX_REQUEST:
            status, limit = HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"{MAX_REQUEST // 2**20} MiB"
            raise BadInput(f"上限の {limit} を超えています", f"larger than the limit of {limit}")
        told = _parsed(body)
        lang = "en" if told.get("lang") == "en" else "ja"
        if call not in CALLS:
            status = HTTPStatus.NOT_FOUND
            raise BadInput(f"「{call}」という API はありません", f"there is no call '{call}'").suggesting(
                call, CALLS
            )
        return HTTPStatus.OK, _written(CALLS[call](validated(Request, told)))
    except BadInput as error:
        return status, _written({"error": with_given_names(error.say(lang))})
    except Exception as fault:
        logging.getLogger(__name__).exception("%s failed", call)
        name = type(fault).__name__
        said = Text(f"referee の不具合です（{name}）", f"a fault in referee itself ({name})")
        return HTTPStatus.INTERNAL_SERVER_ERROR, _written({"error": said.say(lang)})


def _parsed(body: str | bytes) -> dict[str, Any]:
    try:
        told = json.loads(body or "{}")
        # JSON can spell half of a surrogate pair, which no text may hold.
        json.dumps(told, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        told = None
    if not isinstance(told, dict):
        raise BadInput("JSON のオブジェクトを送ってください", "the body must be a JSON object")
    return told


def _written(reply: Reply) -> str:
    return json.dumps(reply, ensure_ascii=False, separators=(",", ":"), default=str)
