"""Rebuilding the order of play from a log that keeps each player's turns apart."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise, zip_longest
from typing import NamedTuple

from referee.table.events import Action, Indicator, Seat, Tiles

Turn = tuple[Action, ...]
"""A draw or a call, and what the player did next. A log may lack either."""

MAX_FORKS = 1024
"""Beyond what any real hand needs, and above the number of turns, so that one walk always ends."""


class _Walk(NamedTuple):
    """One way through the turns, as far as it has got."""

    actions: list[Action]
    played: list[int]
    """How many turns each seat has had."""
    seat: Seat
    """Who plays next."""
    may_miscall: bool
    """Whether it may still take one call that does not match the discard before it."""


def order_of_play(turns: Sequence[list[Turn]], dealer: Seat) -> list[Action]:
    """The order that uses every turn, or else the one that comes closest.

    A call may fit two discards, since a player can let a tile pass and call the next one like it. But only
    one choice uses every turn: each turn names the seat that played before it, so read backwards the hand
    has no choices.
    """
    everything = [len(own) for own in turns]
    stuck = []
    for walk in _walks(turns, dealer, may_miscall=False):
        if walk.played == everything:
            return walk.actions
        stuck.append(walk)
    miscalled = [
        walk.actions for walk in _walks(turns, dealer, may_miscall=True) if walk.played == everything
    ]
    if miscalled:
        return min(miscalled, key=_misfits)
    return _forced(max(stuck, key=lambda walk: len(walk.actions)), turns)


def _walks(turns: Sequence[list[Turn]], dealer: Seat, may_miscall: bool) -> Iterator[_Walk]:
    """Each way to follow the turns until nobody can play, those with the earliest calls first."""
    players = len(turns)
    calls = [{n: turn[0] for n, turn in enumerate(own) if turn[0].source is not None} for own in turns]
    callers = [seat for seat in range(players) if calls[seat]]
    forks = [_Walk([], [0] * players, dealer, may_miscall)]
    for _ in range(MAX_FORKS):
        if not forks:
            return
        actions, played, seat, may_miscall = forks.pop()
        # A fork resumes with a call only if that call was chosen for it.
        called = bool(actions)
        while played[seat] < len(turns[seat]) and (called or played[seat] not in calls[seat]):
            actions += turns[seat][played[seat]]
            played[seat] += 1
            called = False
            if (last := actions[-1]).kind != "discard":
                continue
            seat = (seat + 1) % players
            waiting = [calls[caller][played[caller]] for caller in callers if played[caller] in calls[caller]]
            if waiting and (taken := [call for call in waiting if may_miscall or not _misfit(call, last)]):
                taken.sort(key=lambda call: call.kind != "chi")
                if played[seat] not in calls[seat]:
                    forks.append(_Walk(actions, played, seat, may_miscall))
                forks += (
                    _Walk(actions[:], played[:], call.by, may_miscall and not _misfit(call, last))
                    for call in taken
                )
                break
        else:
            yield _Walk(actions, played, seat, may_miscall)


def _misfit(call: Action, discard: Action) -> int:
    return (call.tile is not discard.tile) + (call.source != discard.by)


def _misfits(order: list[Action]) -> int:
    return sum(_misfit(call, before) for before, call in pairwise(order) if call.source is not None)


def _forced(walk: _Walk, turns: Sequence[list[Turn]]) -> list[Action]:
    """A walk that got stuck, then the turns left over, so that the replay objects where it stuck."""
    left = [own[played:] for own, played in zip(turns, walk.played, strict=True)]
    rounds = zip_longest(*left[walk.seat :], *left[: walk.seat], fillvalue=())
    return [*walk.actions, *chain.from_iterable(chain.from_iterable(rounds))]


def with_indicators(order: list[Action], kan_dora: Tiles) -> Sequence[Action | Indicator]:
    """Play with the indicators turned when Tenhou turns them. Any that no kan explains come last."""
    if not kan_dora:
        return order
    indicators = map(Indicator, kan_dora)
    events: list[Action | Indicator] = []
    awaiting_draw = due = 0
    for action in order:
        if due and action.kind in ("draw", "discard", "closed-kan"):
            events += islice(indicators, due)
            due = 0
        events.append(action)
        if action.kind == "closed-kan":
            events += islice(indicators, 1)
        elif action.kind in ("kan", "added-kan"):
            awaiting_draw += 1
        elif action.kind == "draw":
            awaiting_draw, due = 0, awaiting_draw
    return [*events, *indicators]
