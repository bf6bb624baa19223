"""Puts the facts that a ruling lacks in the order, and the form, in which a table can give them."""

from __future__ import annotations

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Any

from referee.engine.trace import Gap
from referee.explain import Voice
from referee.explain.doubts import label
from referee.explain.parts import Choice, Need
from referee.rulings.grounds import key_of_gap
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
_COUNTS = {"win.fu": (20, 25, *range(30, 111, 10)), "win.han": range(1, 25)}


def guided(needs: Iterable[Need], ruling: Ruling | None, voice: Voice) -> list[dict[str, Any]]:
    def turn(need: Need) -> int:
        return next(at for at, pattern in enumerate(_ORDER) if fnmatchcase(need["key"], pattern))

    return [_guided(need, ruling, voice) for need in sorted(needs, key=turn)]


def need_for(gap: Gap, voice: Voice) -> Need:
    return Need(key=key_of_gap(gap), type=gap.type, text=label(gap, voice), choices=[])


def _guided(need: Need, ruling: Ruling | None, voice: Voice) -> dict[str, Any]:
    key = need["key"]
    asked: dict[str, Any] = {**need, "text": voice.sentence(need["text"]), "choices": _choices(need, voice)}
    if key in ("table.dora", "table.ura", "table.wall"):
        asked["hint"] = voice(f"guide.{key.removeprefix('table.')}")
    if ruling:
        seat = next(
            (gap.subject for gap in ruling.gaps if gap.why == "fact" and key_of_gap(gap) == key), None
        )
        asked["seat"] = SEAT_NAMES[seat] if isinstance(seat, int) else None
        hidden = key.endswith((".hand", ".tenpai")) and ruling.topic == "incident"
        asked["private"] = hidden and not all(map(_ends_hand, ruling.outcomes))
    return asked


def _choices(need: Need, voice: Voice) -> list[Choice]:
    if need["choices"] and need["type"] != "Bool":
        return need["choices"]
    kind = need["type"].strip("[]")
    own: dict[str, Iterable[Any]] = {"Bool": (True, False), "Seat": SEAT_NAMES[: len(voice.book.seats)]}
    values = own.get(kind) or voice.catalog.terms.get(kind)
    return [
        Choice(value=value, text=voice.value(kind, value)) for value in values or _COUNTS.get(need["key"], ())
    ]


def _ends_hand(outcome: Outcome) -> bool:
    return bool(outcome.ruled.get("Ending"))


def hands_off(ruling: Ruling | None) -> bool:
    """Whether a chombo may yet be reckoned from tiles that players are apt to sweep away."""
    outcomes = ruling.outcomes if ruling and ruling.needs else []
    return any(outcome.verdict == "chombo" and _ends_hand(outcome) for outcome in outcomes)
