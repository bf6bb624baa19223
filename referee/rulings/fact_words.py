"""A fact in words: as something to find out, or as a statement that it is so.

A rulebook labels a yes-or-no fact as a question, "whether he is tenpai" or 「聴牌しているか」. The statement
and its denial are made from that label, so a house book's own facts read as well as the bundled ones.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from referee.engine.trace import Gap
from referee.language.catalog import Type
from referee.phrases import has_phrase
from referee.rulings.grounds import key_of_gap
from referee.rulings.voice import Voice
from referee.table.events import SEAT_NAMES, Seat

_AFFIRMED = {"ja": [("([るいたうくすつぶむ])か$", r"\1"), ("か?$", "である")], "en": [("^whether ", "")]}
_DENIED = {
    "ja": [
        ("(ない|なかった)か$", r"\1わけではない"),
        ("だったか$", "ではなかった"),
        ("あ(る|った)か$", "ない"),
        ("たか$", "ていない"),
        ("(てい|でき|[えけせてねめれ])るか$", r"\1ない"),
        ("([るいうくすつぶむ])か$", r"\1わけではない"),
        ("か?$", "でない"),
    ],
    "en": [
        (r"^whether (.*?)\bcan\b", r"\1cannot"),
        (r"^whether (.*?\b(?:is|are|was|were|would|has(?= (?:\w+(?:ed|en)|left|made)\b)))\b", r"\1 not"),
        ("^(whether )?", "it is not so that "),
    ],
}
"""The first pattern that fits a label rewrites it."""


class Fact(NamedTuple):
    name: str
    type: Type
    seat: Seat | None = None
    """Whose it is."""
    key: str = ""
    """As in `needs`, which tells apart the facts of several incidents."""


def fact_of(gap: Gap) -> Fact:
    personal = gap.why == "fact" and key_of_gap(gap).startswith("players.") and isinstance(gap.subject, int)
    seat: Any = gap.subject if personal else None
    name = "winner_deals" if (gap.name, gap.type) == ("dealer", "Bool") else gap.name
    return Fact(name if gap.why == "fact" else "choice", gap.type, seat, key_of_gap(gap))


def fact_at(key: str) -> Fact:
    """From a key of `needs`, which is enough for a label."""
    part, *_, name = parts = key.split(".")
    return Fact(name, "", SEAT_NAMES.index(parts[1]) if part == "players" else None, key)


def label(fact: Fact, voice: Voice, who: str = "") -> str:
    """`who` stands for the fact's own seat, where several players are meant."""
    return _whose(fact, _bare_label(fact.name, voice), voice, who)


def statement(fact: Fact, values: Sequence[Any], voice: Voice, who: str = "") -> str:
    """That the fact has one of these values."""
    asked = _bare_label(fact.name, voice)
    if fact.type == "Bool":
        rules = (_AFFIRMED if values[0] else _DENIED)[voice.lang]
        pattern, change = next((each for each in rules if re.search(each[0], asked)), ("", ""))
        return _whose(fact, re.sub(pattern, change, asked, count=1), voice, who)
    value = voice.join((voice.value(fact.type, each) for each in values), "else")
    if has_phrase(f"statement.{fact.name}") and fact.name not in voice.labels:
        said = voice(f"statement.{fact.name}", who=who or voice.seat(fact.seat), value=value)
        return _whose(fact._replace(seat=None), said, voice, who)
    subject = voice("statement.quoted", label=asked) if asked.endswith("か") else asked
    return _whose(fact, voice("statement.is", label=subject, value=value), voice, who)


def _bare_label(name: str, voice: Voice) -> str:
    item = voice.catalog.items.get(name)
    if name in voice.labels:
        return voice.labels[name]
    if item and item.kind in ("fact", "state") and item.wording:
        return voice.wording(name)
    return voice(f"fact.{name}") if has_phrase(f"fact.{name}") else name.replace("_", " ")


def _whose(fact: Fact, text: str, voice: Voice, who: str) -> str:
    if numbered := re.match(r"incident\.(\d+)", fact.key):
        return voice("fact.numbered", n=numbered[1], label=text)
    if fact.seat is None or fact.name in voice.labels:
        return text
    who = who or voice.seat(fact.seat)
    pronouns = {"he": who, "him": who, "his": f"{who}'s", "the hand": f"{who}'s hand"}
    named, found = re.subn(rf"\b({'|'.join(pronouns)})\b", lambda word: pronouns[word[0]], text, count=1)
    acts = re.fullmatch("[^が]*(か|[るいた])", text)
    return named if found else voice("fact.by" if acts else "fact.of", who=who, label=text)
