"""The calls that keep a ruling: as a case, or as a precedent in the house rulebook."""

from __future__ import annotations

from typing import Any

from referee.web.request import Request, required

Reply = dict[str, Any]


def as_case(request: Request) -> Reply:
    return required(None, "situation")


def as_precedent(request: Request) -> Reply:
    return required(None, "situation")
