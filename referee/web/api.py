"""The JSON API, with no transport: the server and the static site's worker both call `answer`."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import Any

from referee.logs.formats import read_log
from referee.phrases import phrase, refusal
from referee.replaying.many import EVERY_EVENT
from referee.replaying.replay import replay
from referee.replaying.report import Report
from referee.rulings.book import load_rulebook, playable_ids
from referee.rulings.facts import FIELDS
from referee.rulings.quotes import quoting
from referee.rulings.situation import validated
from referee.rulings.terms import BadField
from referee.text import BadInput, Lang
from referee.web import case_calls, house_calls, ledger_calls, ruling_calls, text_calls
from referee.web.books import book_of_log, edition_of, with_given_names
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


def _replayed(request: Request) -> Report:
    file = request.file
    data, name = (file.data, file.name) if file else (required(request.log, "log").encode(), "log")
    shelf = partial(book_of_log, ledger_calls.in_use(request))
    log = read_log(data, name, shelf)
    check_length(sum(len(hand.events) for hand in log.hands), name)
    book = shelf(log) if log.typed else None
    return replay(data, book, at=EVERY_EVENT, name=name)


def _steps(request: Request) -> Reply:
    report = _replayed(request)
    return steps_of(report, request.lang, with_facts=True) | {"rules": edition_of(report.book)}


def _warm(request: Request) -> Reply:
    warm_up(ledger_calls.book_in_use(request), request.question)
    return {}


CALLS: dict[str, Callable[[Request], Reply]] = {
    "books": _books,
    "book": lambda request: menu(ledger_calls.book_in_use(request), request.lang),
    "warm": _warm,
    "clauses": text_calls.clauses,
    "members": text_calls.members,
    "source": text_calls.recognise_source,
    "ask": text_calls.ask,
    "log/lines": text_calls.log_lines,
    "rule": ruling_calls.rule_on,
    "situation": ruling_calls.read_situation,
    "share": ruling_calls.share,
    "case": case_calls.as_case,
    "precedent": case_calls.as_precedent,
    "settings": house_calls.common_settings,
    "house/new": house_calls.new_house,
    "house/open": house_calls.open_house,
    "house/zip": house_calls.zipped,
    "replay": _steps,
    "replay/page": lambda request: {"text": replay_page(_replayed(request), request.lang)},
    "ledger/new": ledger_calls.new,
    "ledger/show": ledger_calls.show,
    "ledger/add": ledger_calls.add,
    "ledger/amend": ledger_calls.amend,
    "ledger/undo": ledger_calls.undo,
    "ledger/restore": ledger_calls.restore,
    "ledger/accept": ledger_calls.accept,
    "ledger/entry": ledger_calls.entry,
    "ledger/csv": ledger_calls.csv,
}


def answer(call: str, body: str | bytes) -> tuple[HTTPStatus, str]:
    """The status and the JSON of the reply. It never raises. Calls must be made one at a time."""
    status = HTTPStatus.BAD_REQUEST
    lang: Lang = "en"
    try:
        if len(body) > MAX_REQUEST:
            status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            raise refusal("api.too_large", limit=MAX_REQUEST // 2**20)
        told = _parsed(body)
        lang = "en" if told.get("lang") == "en" else "ja"
        if call not in CALLS:
            status = HTTPStatus.NOT_FOUND
            raise refusal("api.no_call", name=call).suggesting(call, CALLS)
        request = validated(Request, told)
        with quoting(request.source.text if request.source else None):
            return HTTPStatus.OK, _written(CALLS[call](request))
    except BadInput as error:
        return status, _written({"error": with_given_names(error.say(lang)), **_field_at_fault(error, lang)})
    except Exception as fault:
        logging.getLogger(__name__).exception("%s failed", call)
        said = phrase("api.fault", lang, name=type(fault).__name__)
        return HTTPStatus.INTERNAL_SERVER_ERROR, _written({"error": said})


def _field_at_fault(error: BadInput, lang: Lang) -> Reply:
    """So that a form can name the fact in its own words."""
    if not isinstance(error, BadField) or not error.path or error.path[0] not in FIELDS:
        return {}
    return {"field": {"path": error.path, "cause": error.cause.message.say(lang)}}


def _parsed(body: str | bytes) -> dict[str, Any]:
    try:
        told = json.loads(body or "{}")
        # JSON can spell half of a surrogate pair, which no text may hold.
        json.dumps(told, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        told = None
    if not isinstance(told, dict):
        raise refusal("api.not_object")
    return told


def _written(reply: Reply) -> str:
    return json.dumps(reply, ensure_ascii=False, separators=(",", ":"), default=str)
