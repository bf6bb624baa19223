"""What Tenhou's two formats have in common: rounds, seat offsets and yaku."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal

from referee.files import bundled
from referee.logs.fields import CHAIRS, Field
from referee.table.events import STICK, Amounts, Announced, Deal, Seat, Tiles
from referee.text import fold
from referee.tiles.tile import TILES

RESULT_UNIT = 1000
"""Final results are written in thousands."""
FIRST_TOURNAMENT_LOBBY = 10_000
"""The lobbies below it play by the ranked rules."""


def deal(counters: list[Field], dealer: Seat, points: Amounts, hands: Iterable[Tiles], dora: Tiles) -> Deal:
    """`counters` starts with the round, the honba and the sticks."""
    round_number, honba, sticks = counters[:3]
    wind, number = divmod(round_number.integer(most=4 * CHAIRS - 1), CHAIRS)
    deposits = sticks.integer() * STICK
    return Deal(
        TILES[f"{wind + 1}z"], number + 1, dealer, honba.integer(), deposits, points, tuple(hands), dora
    )


def seat_from(field: Field, seat: Seat, offset: int, players: int) -> Seat:
    """The seat `offset` places after `seat`, as `field` gives it. The empty chair is counted."""
    other = (seat + offset) % CHAIRS
    if other >= players:
        raise field.is_not("3人のうちの誰かを指す値", "a value that points to one of the three players")
    return other


def check_vacant(fields: Iterable[Field]) -> None:
    for field in fields:
        if field.value:
            raise field.is_not("空席の牌（なし）", "no tiles for the empty seat")


@cache
def _terms(group: str) -> dict[str, str]:
    table = tomllib.loads((bundled("rulebooks") / "tenhou" / "spellings.toml").read_text("utf-8"))
    return {_bare(each): term for term, spellings in table[group].items() for each in spellings}


def _bare(spelling: int | str) -> str:
    return re.sub(r"[\s:-]", "", fold(str(spelling)))


@lru_cache(maxsize=1 << 10)
def term(group: Literal["yaku", "draws"], spelling: int | str) -> str | None:
    return _terms(group).get(_bare(spelling))


def announce(yaku: Iterable[tuple[int | str, int | None]], fu: int | None, worth: int | None) -> Announced:
    """A win from its yaku, each an id or a name with its han, or with `None` for a yakuman.

    A name that is not known proves nothing, so then only the total is stated.
    """
    by_term: dict[str, int] = {}
    yakuman = 0
    for spelling, han in yaku:
        yakuman += han is None
        if han != 0:
            name = term("yaku", spelling) or ""
            by_term[name] = by_term.get(name, 0) + (han or 1)
    named = by_term if by_term and "" not in by_term else None
    if yakuman:
        return Announced(yakuman=yakuman, worth=worth, yaku=named)
    return Announced(han=sum(by_term.values()) or None, fu=fu, worth=worth, yaku=named)
