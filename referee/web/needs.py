"""Puts the facts that a ruling lacks or assumes where the form has them, in the order to ask for them."""

from __future__ import annotations

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Any

from referee.engine.trace import Gap
from referee.explain import Voice
from referee.explain.doubts import label
from referee.explain.parts import Need
from referee.rulings.grounds import gaps, key_of_gap
from referee.rulings.outcome import Outcome
from referee.rulings.ruling import Ruling
from referee.table.events import SEAT_NAMES
from referee.web.forms import hints_of

LISTED = ("win", "incident")
"""The form holds these as lists, even of one."""


def path_of(key: str, topic: str, position: int = 0) -> list[str | int]:
    """`incident.2.found` is `["incident", 1, "found"]`."""
    part, *between, name = key.split(".")
    part = topic if {part, topic} == {"win", "action"} else part
    if part in LISTED:
        return [part, int(between[0]) - 1 if between else position, name]
    return [part, *between, name]


def for_form(situation: dict[str, Any]) -> dict[str, Any]:
    """The form says a self-draw as a win from nobody, and holds a list even of one."""
    told = {
        part: [own] if part in LISTED and isinstance(own, dict) else own for part, own in situation.items()
    }
    for win in told.get("win", ()):
        for unknown in [name for name, value in win.items() if value is None]:
            del win[unknown]
        if win.pop("tsumo", "from" not in win):
            win["from"] = None
    return told


def guided(needs: Iterable[Need], ruling: Ruling, voice: Voice) -> list[dict[str, Any]]:
    """A fact that only some answers to another would call for waits until after that one."""
    lacked = [set(map(key_of_gap, gaps([branch]))) for branch in ruling.branches]
    order, asked = [*hints_of(ruling.book).ask_order, "*"], {need["key"]: need for need in needs}

    def turn(key: str) -> tuple[bool, int]:
        place = next(at for at, pattern in enumerate(order) if fnmatchcase(key, pattern))
        return any(key not in each for each in lacked), place

    keys = sorted(asked, key=turn)
    if "table.ura" in keys and not ruling.before.dora:
        # The ura lie under the dora, so nobody has seen them first.
        keys.insert(keys.index("table.ura"), "table.dora")
        asked["table.dora"] = need_for(Gap("fact", "dora", "", None, "[Tile]"), voice)
    return [_guided(asked[key], ruling) for key in dict.fromkeys(keys)]


def need_for(gap: Gap, voice: Voice) -> Need:
    return Need(key=key_of_gap(gap), type=gap.type, text=label(gap, voice), choices=[])


def _guided(need: Need, ruling: Ruling) -> dict[str, Any]:
    key, winners = need["key"], [claim.by for claim in ruling.claims]
    seat = next((gap.subject for gap in ruling.gaps if gap.why == "fact" and key_of_gap(gap) == key), None)
    hidden = key.endswith((".hand", ".tenpai")) and ruling.topic == "incident"
    return {
        **need,
        "path": path_of(key, ruling.topic, winners.index(seat) if seat in winners else 0),
        "seat": SEAT_NAMES[seat] if isinstance(seat, int) and not key.startswith("incident") else None,
        "private": hidden and not all(map(_ends_hand, ruling.outcomes)),
    }


def assumed(ruling: Ruling) -> list[dict[str, Any]]:
    return [{**each, "path": path_of(each.key, ruling.topic)} for each in ruling.assumed]


def _ends_hand(outcome: Outcome) -> bool:
    return bool(outcome.ruled.get("Ending"))


def hands_off(ruling: Ruling) -> bool:
    """Whether a chombo may yet be reckoned from tiles that players are apt to sweep away."""
    return any(outcome.verdict == "chombo" and _ends_hand(outcome) for outcome in ruling.outcomes)
