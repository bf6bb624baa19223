"""The calls that keep a ruling: as a case, or as a precedent in the house rulebook."""

from __future__ import annotations

import hashlib
import re
from datetime import date
from typing import Any

from referee.phrases import phrase
from referee.web.books import house_files, is_house
from referee.web.house_calls import NEW_ID, house_rules, sent
from referee.web.ledger_calls import book_in_use
from referee.web.request import File, Request, required
from referee.web.ruling_calls import ruling_asked_for, standing_alone

Reply = dict[str, Any]
CASES, PRECEDENTS = "cases.yaml", "precedents.yaml"


def as_case(request: Request) -> Reply:
    """A file for `referee casebook` that expects today's ruling, and any house rulebook with it added."""
    from referee.cases.saving import with_case

    ruling = standing_alone(ruling_asked_for(request))
    book, told = ruling.book, {"question": request.question, **ruling.situation}
    # The id comes from the facts, so cases that were saved apart can be put together.
    name = f"{book.id}-{hashlib.sha256(repr((told, sorted(book.options))).encode()).hexdigest()[:8]}"
    reply: Reply = {"name": f"{name}.yaml", "text": with_case("", told, ruling, book.path, name)[0]}
    if is_house(book) and name not in (earlier := _text_of(request, CASES)):
        reply["files"] = _with_file(request, CASES, with_case(earlier, told, ruling, book.path, name)[0])
    return reply


def as_precedent(request: Request) -> Reply:
    from referee.cases.saving import with_precedent

    paid = {currency: shares for currency, shares in (request.paid or {}).items() if any(shares.values())}
    expect: Reply = {"verdict": required(request.verdict, "verdict"), "points": {}, "chips": {}}
    request = _under_a_house(request).model_copy(update={"paid": None})
    ruling = ruling_asked_for(request)
    decided = ruling.book.as_of or date.today()
    text, _ = with_precedent(_text_of(request, PRECEDENTS), ruling, expect | paid, request.question, decided)
    return {"files": _with_file(request, PRECEDENTS, text), "ledger": request.ledger}


def _under_a_house(request: Request) -> Request:
    """A bundled book takes no precedents, so this starts a house rulebook on it, ledger and all."""
    if is_house(book := book_in_use(request)):
        return request
    title = phrase("api.house_title", request.lang, parent=book.catalog.lineage[0].title)
    ledger = request.ledger and re.sub(rf"(?m)^(\S+ ){book.id}\b", rf"\g<1>{NEW_ID}", request.ledger, count=1)
    house = [house_rules(title, book, {}, request.lang)]
    return request.model_copy(update={"house": house, "ledger": ledger, "rules": None})


def _text_of(request: Request, name: str) -> str:
    return next((file.text for file in house_files(tuple(request.house or ())) if file.name == name), "")


def _with_file(request: Request, name: str, text: str) -> list[Reply]:
    others = [file for file in house_files(tuple(request.house or ())) if file.name != name]
    return sent([*others, File.of(name, text.encode())])
