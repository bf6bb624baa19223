"""What a line of a typed log can say that becomes an event only once its neighbours are known."""

from __future__ import annotations

from typing import Literal, NamedTuple

from referee.table.events import Action, Claim, Currency, Deal, Event, Facts, Seat, Tiles

People = tuple[Seat | str, ...]
"""Seats, and `DEALER`, `NON_DEALER`, `EVERYONE` or `TABLE`."""


class Setting(NamedTuple):
    """A field of the `GameLog`."""

    field: Literal["rules", "options", "as_of", "names"]
    value: object


class DealPart(NamedTuple):
    """The dealer, honba or deposits, on a line other than the hand's first."""

    deal: Deal


class Dora(NamedTuple):
    tiles: Tiles


class Ura(NamedTuple):
    tiles: Tiles
    text: str


class Turn(NamedTuple):
    number: int


class Tsumogiri(NamedTuple):
    discard: Action


class Win(NamedTuple):
    """A win, or more about the one just before. `claim.by` is negative if the line names no winner."""

    claim: Claim
    said: Literal["outright", "in passing", "as ツモ", "worth only"]
    """One that is dealt into is told in passing. ツモ may be only a draw."""
    worth: Facts
    """What the table made of it, which counts only if the hand is not given."""
    declared: tuple[str, ...] = ()
    extracted: Tiles = ()


class Readiness(NamedTuple):
    people: People
    tenpai: bool
    only: bool
    two: bool
    """They are only called 2人."""


class Detail(NamedTuple):
    """More facts of the mishap just told. If there was none, the words mean `otherwise`."""

    by: Seat | None
    facts: Facts
    otherwise: Event | None = None


class Verdict(NamedTuple):
    """A penalty is named, which means nothing without the mishap that it is for."""

    by: Seat | None
    swap: bool
    """喰い替え, which the replay finds for itself in the call and the discard."""


class Transfer(NamedTuple):
    """A payment told by who pays whom. People who are left out follow from the ruling before it."""

    currency: Currency
    figures: tuple[int, ...]
    """One, or the two of a self-draw, or none if it is said that nothing was paid."""
    payers: People = ()
    payees: People = ()
    party: People = ()
    """Named without saying whether he pays or is paid."""
    each: bool = False


Statement = Event | DealPart | Dora | Ura | Turn | Tsumogiri | Win | Readiness | Detail | Verdict | Transfer
