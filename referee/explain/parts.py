"""The shape of an explanation. It is plain JSON, and every part has a `text` that is ready to show."""

from __future__ import annotations

from typing import Any, TypedDict

from referee.explain.principles import Comparison
from referee.text import Lang


class Line(TypedDict):
    text: str
    clause: str | None


class YakuLine(TypedDict):
    term: str
    name: str
    han: int
    text: str


class WinPart(TypedDict):
    seat: str
    text: str
    yaku: list[YakuLine]


class AccountItem(Line):
    """Like payments between one player and `others`, where `None` is the table."""

    currency: str
    amount: float
    """The player's change for each of the others."""
    others: list[str | None]
    on_reading: bool
    """Its price is our reading, and not the source's word."""
    repeated: bool
    """It is listed under the other party too, and a short account may leave it out here."""


class Account(TypedDict):
    seat: str
    name: str
    totals: dict[str, float]
    text: str
    items: list[AccountItem]


class Choice(TypedDict):
    value: Any
    """As a situation would give it."""
    text: str


class Need(TypedDict):
    key: str
    """Where a situation gives the fact, as in `players.B.hand`."""
    type: str
    text: str
    choices: list[Choice]
    """Empty for a number or tiles that could be anything."""


class Assumed(TypedDict):
    key: str
    """As for a `Need`."""
    value: Any
    type: str
    label: str
    text: str
    """That it has that value, as a statement."""
    choices: list[Choice]


class Alternative(Line):
    """Another defensible reading, whose `clause` is dormant, and the ruling that it would give."""

    reading: str
    ours: str
    """The reading that was followed, in words."""
    headline: str
    details: list[str]
    """What would differ."""
    adopt: str
    """The line with which a house book takes it."""
    brief: bool


class PrecedentLine(TypedDict):
    clause: str
    """Its id."""
    text: str
    question: str
    answer: str
    decided: str


class Version(TypedDict):
    """The ruling if any one of the sets of facts in `when` holds."""

    when: list[dict[str, Any]]
    condition: str
    conditions: list[str]
    """The alternatives that `condition` joins."""
    text: str
    sentence: str
    """The condition and the `text` together, as "if …, then …"."""
    details: list[str]


class Citation(TypedDict):
    clause: str
    rulebook: str
    book: str
    section: str
    heading: str
    source: str
    """The book, chapter and heading, in words."""
    place: str
    """The same, as short as may be."""
    text: str
    quote: str | None
    """The passage in the user's copy of the source: `None` with no copy, and empty if it has changed."""
    lines: list[int]
    standing: str
    exception_to: str | None
    """The wording of the general rule that this clause set aside."""
    brief: bool
    """One of the two or three that decide the matter."""


class Explanation(TypedDict):
    lang: Lang
    rulebook: str
    book: str
    topic: str
    legal: bool | None
    basis: str
    basis_text: str
    headline: str
    verdicts: list[str]
    """Of several incidents, a line for each."""
    assumed: list[Assumed]
    assumed_briefly: list[str]
    reasons: list[Line]
    """Why something is not allowed."""
    wins: list[WinPart]
    payments: list[Account]
    dice: list[Line]
    pocchi: list[Line]
    next: list[Line]
    needs: list[Need]
    versions: list[Version]
    silences: list[Line]
    principles: list[Comparison]
    alternatives: list[Alternative]
    related: list[PrecedentLine]
    """Precedents on similar facts, which do not decide this."""
    why: list[Line]
    """From the facts to the result."""
    clauses: list[Citation]
    readings: list[str]
    """Which of the clauses are our readings of the source."""
    notes: list[str]
