"""Puts the facts that a ruling lacks in the order, and the form, in which a table can give them."""

from __future__ import annotations

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Any

from referee.engine.trace import Gap
from referee.explain import Voice
from referee.explain.doubts import label
from referee.explain.parts import Choice, Need
from referee.rulings.grounds import gaps, key_of_gap
from referee.rulings.outcome import Outcome
from referee.rulings.ruling import Ruling
from referee.table.events import SEAT_NAMES

_ORDER = (
    "incident.*",
    "*.tenpai",
    "*.hand",
    "table.dora",
    "table.ura",
    "win.*",
    "table.wall",
    "table.*",
    "*",
)
"""What happened, the hands, the indicators, the winner's choices, the wall, and last the rest."""
_USUAL = {
    "win.fu": (20, 25, *range(30, 111, 10)),
    "win.han": range(1, 19),
    "win.*": range(6),
    "table.noten_*": (0, 2000, 3000, 4000),
}
"""Figures to offer as buttons, beside a box for any other."""


def guided(needs: Iterable[Need], ruling: Ruling | None, voice: Voice) -> list[dict[str, Any]]:
    """A fact that only some answers to another would call for waits until after that one."""
    lacked = [set(map(key_of_gap, gaps([branch]))) for branch in ruling.branches] if ruling else []

    def turn(need: Need) -> tuple[bool, int]:
        place = next(at for at, pattern in enumerate(_ORDER) if fnmatchcase(need["key"], pattern))
        return any(need["key"] not in each for each in lacked), place

    return [_guided(need, ruling, voice) for need in sorted(needs, key=turn)]


def need_for(gap: Gap, voice: Voice) -> Need:
    return Need(key=key_of_gap(gap), type=gap.type, text=label(gap, voice), choices=[])


def _guided(need: Need, ruling: Ruling | None, voice: Voice) -> dict[str, Any]:
    key = need["key"]
    asked: dict[str, Any] = {**need, "text": voice.sentence(need["text"]), "choices": _choices(need, voice)}
    if key in ("table.dora", "table.ura", "table.wall"):
        asked["hint"] = voice(f"guide.{key.removeprefix('table.')}")
    if need["type"] == "Int":
        asked["usual"] = next(
            (list(each) for pattern, each in _USUAL.items() if fnmatchcase(key, pattern)), []
        )
    if ruling:
        seat = next(
            (gap.subject for gap in ruling.gaps if gap.why == "fact" and key_of_gap(gap) == key), None
        )
        asked["seat"] = SEAT_NAMES[seat] if isinstance(seat, int) else None
        hidden = key.endswith((".hand", ".tenpai")) and ruling.topic == "incident"
        asked["private"] = hidden and not all(map(_ends_hand, ruling.outcomes))
    return asked


def _choices(need: Need, voice: Voice) -> list[Choice]:
    """Every value of an enum is offered, since the engine lists only one of those that it treats alike."""
    kind = need["type"].strip("[]")
    if need["choices"] and kind != "Bool" and (kind == "Mishap" or kind not in voice.catalog.terms):
        return need["choices"]
    own: dict[str, Iterable[Any]] = {"Bool": (True, False), "Seat": SEAT_NAMES[: len(voice.book.seats)]}
    values = own.get(kind) or voice.catalog.terms.get(kind)
    return [Choice(value=value, text=voice.sentence(voice.value(kind, value))) for value in values or ()]


def _ends_hand(outcome: Outcome) -> bool:
    return bool(outcome.ruled.get("Ending"))


def hands_off(ruling: Ruling | None) -> bool:
    """Whether a chombo may yet be reckoned from tiles that players are apt to sweep away."""
    outcomes = ruling.outcomes if ruling else []
    return any(outcome.verdict == "chombo" and _ends_hand(outcome) for outcome in outcomes)
