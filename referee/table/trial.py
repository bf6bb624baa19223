"""Tries an event on a copy of the table, so that clauses can see where it would leave the players."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple

from referee.engine.trace import Tracer, Unknown
from referee.table.events import Action
from referee.table.state import Table
from referee.table.wins import WinClaim

Functions = Mapping[str, Callable[..., Any]]

_KEPT = 2048
REMEMBERED: dict[Hashable, Any] = {}
"""The versions of one ruling try the same remedies on equal tables."""


class Trial(NamedTuple):
    """What the event that was tried certainly led to. Clauses read it as the record of this name."""

    fouled: bool = False
    ended: bool = False
    verdicts: tuple[str, ...] = ()
    paid: tuple[tuple[int, int, int, str | None], ...] = ()
    dice: tuple[Any, ...] = ()
    affected: tuple[int, ...] = ()
    """Those whose own states it changed, or everyone if it changed the table's."""


def after(
    table: Table, tracer: Tracer, book: Functions, event: str, payload: Any, question: str, args: Any
) -> Any:
    """The answer to `question` once `event` has had its effects. What is in doubt is left undone."""
    key = (book[event], payload, question, args, _contents(table))
    heard = tracer.apart()
    if (answer := REMEMBERED.get(key)) is None:
        copy = _set_for(table, payload)
        book[event](copy, heard, [], payload)
        _undergo(copy, heard, book)
        answer = book[question](copy, heard.apart(), *args)
        if len(REMEMBERED) >= _KEPT:
            REMEMBERED.clear()
        REMEMBERED[key] = answer
    return answer


def _contents(table: Table) -> Hashable:
    return tuple(
        tuple(value.items()) if name == "facts" else value
        for holder in (table, *table.players)
        for name in holder.__dataclass_fields__  # type: ignore[attr-defined]
        if name != "players"
        for value in [getattr(holder, name)]
    )


def _set_for(table: Table, payload: Any) -> Table:
    """A move or a claim is tried at a fit moment, with any tiles, so that only a bar on him can stop it."""
    table = table.copy()
    if isinstance(payload, Action | WinClaim):
        table.players[payload.by].forget_hand()
        table.turn, table.phase, table.via, table.holding = payload.by, "drawn", "discard", False
        table.offer = Action("discard", table.order_from(payload.by)[-1], None)
        table.drawn = table.wall_left = None
    return table


def _undergo(table: Table, heard: Tracer, book: Functions) -> None:
    found = [(heard.catalog.sites[each.site], each.values) for each in heard.findings if not each.doubt]
    if any(site.kind == "require" and not values[0] for site, values in found):
        table.trial = Trial(fouled=True)
        return
    ruled: dict[str, tuple[Any, ...]] = {"Ending": (), "Verdict": (), "Dice": ()}
    paid, affected = [], set[int]()
    for site, values in sorted(found, key=lambda each: each[0].kind == "add"):
        if site.kind == "rule":
            ruled[site.detail] = ruled.get(site.detail, ()) + values
        elif site.kind == "pay":
            amount, payer, payee, label = values
            if site.detail == "points":
                table.transfer(amount, payer, payee)
            for seat, change in ((payer, -amount), (payee, amount)):
                if seat is not None:
                    paid.append(
                        (seat, 0, change, label) if site.detail == "chips" else (seat, change, 0, label)
                    )
        elif site.kind in ("set", "add"):
            seat, value = values
            if site.kind == "add":
                value = _added(book[site.detail], table, heard, seat, value)
            (table.facts if seat is None else table.players[seat].facts)[site.detail] = value
            affected.update(table.seats if seat is None else (seat,))
    ended, verdicts, dice = bool(ruled["Ending"]), ruled["Verdict"], ruled["Dice"]
    table.trial = Trial(False, ended, verdicts, tuple(paid), dice, tuple(sorted(affected)))


def _added(state: Callable[..., Any], table: Table, heard: Tracer, seat: int | None, value: Any) -> Any:
    try:
        before = state(table, heard.apart(), *(() if seat is None else (seat,)))
    except Unknown:
        return None
    return before + (value if isinstance(before, int) else (value,))
