"""The calls that keep a ruling: as a case, or as a precedent in the house rulebook."""

from __future__ import annotations

import hashlib
import re
from datetime import date
from typing import Any

from referee.phrases import phrase
from referee.rulings.ruling import FIGURES, Ruling
from referee.web.books import house_files, is_house
from referee.web.house_calls import NEW_ID, house_rules, sent
from referee.web.request import File, Request, required
from referee.web.ruling_calls import ruling_asked_for, standing_alone

Reply = dict[str, Any]
CASES, PRECEDENTS = "cases.yaml", "precedents.yaml"


def as_case(request: Request) -> Reply:
    """A file for `referee casebook` that expects today's ruling, and any house rulebook with it added."""
    ruling = standing_alone(ruling_asked_for(request))
    book, files = ruling.book, _house_of(request, ruling)
    others = [file.name for file in files if file.name != CASES]
    edition = {
        "rules": book.id if not files else others[0] if len(others) == 1 else ".",
        "with": sorted(book.options - book.catalog.preset),
        "as_of": book.as_of or date.today(),
    }
    figures = {key: getattr(ruling, key) for key in ("basis", *FIGURES, "needs")}
    cited = {"section": ruling.cites[0].section} if ruling.cites else {}
    expect = figures | {"dice": list(map(dict, ruling.dice))} | cited
    name, text = _written(request, ruling, edition, expect)
    return {
        "name": f"{name}.yaml",
        "text": text,
        "files": sent(_added(files, CASES, name, text)) if files else None,
    }


def as_precedent(request: Request) -> Reply:
    """Under a bundled book, this starts a house rulebook that extends it, and moves the ledger to that."""
    ruling, ledger = ruling_asked_for(request), request.ledger
    files = _house_of(request, ruling)
    if not files:
        title = phrase("api.house_title", request.lang, parent=ruling.book.catalog.lineage[0].title)
        files = (house_rules(title, ruling.book, {}, request.lang),)
        ledger = ledger and re.sub(rf"(?m)^(\S+ ){ruling.book.id}\b", rf"\g<1>{NEW_ID}", ledger, count=1)
    paid: Reply = {
        currency: shares for currency, shares in (request.paid or {}).items() if any(shares.values())
    }
    decided = {"decided": ruling.book.as_of or date.today()}
    name, text = _written(request, ruling, decided, {"verdict": required(request.verdict, "verdict"), **paid})
    return {"files": sent(_added(files, PRECEDENTS, name, text)), "ledger": ledger}


def _house_of(request: Request, ruling: Ruling) -> tuple[File, ...]:
    return house_files(tuple(request.house or ())) if is_house(ruling.book) else ()


def _written(request: Request, ruling: Ruling, about: Reply, expect: Reply) -> tuple[str, str]:
    """Its id comes from what it says, so that two cases share one only if they are the same."""
    import yaml

    case = _stated({"question": request.question, **about, **ruling.situation, "expect": _stated(expect)})
    name = f"{ruling.topic.replace('_', '-')}-{hashlib.sha256(repr(case).encode()).hexdigest()[:8]}"
    return name, yaml.safe_dump(
        [{"id": name, **case}], allow_unicode=True, sort_keys=False, default_flow_style=None
    )


def _stated(facts: Reply) -> Reply:
    return {
        key: value
        for key, value in facts.items()
        if value not in (None, "", {}, []) or key in ("draw", "game_end")
    }


def _added(files: tuple[File, ...], name: str, case: str, text: str) -> list[File]:
    earlier = next((file.text for file in files if file.name == name), "")
    whole = earlier if case in earlier else f"{earlier.rstrip()}\n\n{text}".lstrip()
    return [*(file for file in files if file.name != name), File.of(name, whole.encode())]
