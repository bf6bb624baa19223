"""The calculator: one win, with no more of the table than its value needs."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from itertools import product
from typing import Any

from referee.engine.branches import Branch
from referee.engine.trace import Gap
from referee.memo import Memo
from referee.phrases import refusal
from referee.rulings.book import DEFAULT, Rulebook, Rules, vary
from referee.rulings.facts import Facts, Part
from referee.rulings.judge import rule_on
from referee.rulings.line import read_line
from referee.rulings.ruling import Ruling
from referee.rulings.terms import (
    BadField,
    key_of,
    listed,
    read_number,
    read_round,
    read_seat,
    read_seen_tiles,
    read_tiles,
)
from referee.table.events import SEAT_NAMES, Seat
from referee.table.state import EAST
from referee.text import BadInput
from referee.tiles.notation import parse_tile, parse_tiles, write_tiles

_SOUTH = 1
_indicators = Memo(parse_tiles)


def score(
    hand: str | None = None,
    tile: str | None = None,
    *,
    melds: Iterable[str] = (),
    tsumo: bool | None = None,
    declared: Iterable[str] = (),
    flags: Iterable[str] = (),
    seat: str | None = None,
    round: str | None = None,
    source: str | None = None,
    dora: str | None = None,
    ura: str | None = None,
    wall: str | None = None,
    extracted: str = "",
    honba: int | None = None,
    deposits: int | None = None,
    rules: Rules = DEFAULT,
    options: Iterable[str] = (),
    as_of: date | str | None = None,
    without: Iterable[str] = (),
    **facts: Any,
) -> Ruling:
    """What a win is worth. Indicators left out count as none.

    Without `tile`, `hand` is a whole typed line: tiles with the winning one last, or a summary. `seat` and
    `source` are winds or letters, A being the dealer. With tiles, the default is a ron by south off the
    player to his left. `facts` are the rulebook's own, about the win, the winner or the table.
    """
    book = vary(rules, options, as_of, without)
    if tile is None:
        given = {"melds": melds, "tsumo": tsumo, "declared": declared, "flags": flags, "seat": seat}
        given |= {"round": round, "source": source, "dora": dora, "ura": ura, "wall": wall}
        return _from_line(
            book, hand or "", given | {"extracted": extracted, "honba": honba, "deposits": deposits}, facts
        )
    by, table, win = _places(book, seat, source, tsumo, round)
    table, win = table.copy(), win.copy()
    player: Part = {}
    win["tile"] = parse_tile(tile)
    if hand is not None:
        player["hand"] = parse_tiles(hand)
    if melds:
        player["melds"] = tuple(map(book.terms.meld, listed(melds) if isinstance(melds, str) else melds))
    if extracted:
        player["extracted"] = read_seen_tiles(extracted)
    if declared:
        player["declared"] = _terms(
            book, "Declaration", declared if isinstance(declared, str) else (*declared,)
        )
    if flags:
        win["flags"] = _terms(book, "Flag", flags if isinstance(flags, str) else (*flags,))
    if dora is not None:
        table["dora"] = _indicators[dora]
    if ura is not None:
        table["ura"] = _indicators[ura]
    if wall is not None:
        table["wall"] = read_tiles(wall)
    if honba is not None:
        table["honba"] = read_number(honba, 0)
    if deposits is not None:
        table["deposits"] = read_number(deposits, 0)
    try:
        if facts:
            _tell(book, facts, table, player, win)
        return rule_on(Facts(book, "win", table, {by: player}, [win], True))
    except BadField as error:
        # A hand is typed with no keys to point to.
        raise error.cause from None


def _from_line(book: Rulebook, text: str, given: dict[str, Any], facts: dict[str, Any]) -> Ruling:
    line = read_line(book, text)
    if not (line.arguments or line.facts or facts):
        raise refusal("facts.no_win")
    dealer = line.arguments.pop("dealer", None)
    for key, value in line.arguments.items():
        several = isinstance(value, list) and given[key]
        given[key] = (
            [*(listed(several) if isinstance(several, str) else several), *value] if several else value
        )
    given |= {key: value for key, value in (line.facts | facts).items() if key not in ("rules", "options")}
    if dealer is not None:
        given["seat"] = given["seat"] or "ES"[not dealer]
        if (_seat(book, given["seat"]) == 0) != dealer:
            raise refusal("facts.seat_or_dealer")
    if "hand" not in given:
        return _from_summary(book, {"tile": "?"} | given)
    if given["ura"] and not given["declared"]:
        raise refusal("facts.ura_needs_riichi")
    if "tile" not in given:
        *held, last = parse_tiles(given["hand"])
        given |= {"hand": write_tiles(held), "tile": write_tiles([last])}
    return score(rules=book, **given)


def _from_summary(book: Rulebook, given: dict[str, Any]) -> Ruling:
    """A summary that does not say who won, or how, is ruled on each way."""
    unsaid = [
        [
            (Gap("fact", name, "Claim", None, "Bool"), answer, {key: choices[answer]})
            for answer in (False, True)
        ]
        for name, key, choices in (("dealer", "seat", "SE"), ("tsumo", "tsumo", (False, True)))
        if given[key] is None and not (key == "tsumo" and given["source"])
    ]
    if not unsaid:
        return score(rules=book, **given)
    branches, rulings, refused = [], [], []
    for guesses in product(*unsaid):
        filled: dict[str, Any] = {key: value for _, _, guess in guesses for key, value in guess.items()}
        assumed = {gap: answer for gap, answer, _ in guesses}
        try:
            rulings.append(score(rules=book, **given | filled))
        except BadInput as error:
            refused.append(error)
            continue
        branches += [Branch({**assumed, **branch.assumed}, branch.run) for branch in rulings[-1].branches]
    if not rulings:
        raise refused[-1]
    return rulings[-1].given(branches)


@lru_cache(maxsize=1024)
def _places(
    book: Rulebook, seat: str | None, source: str | None, tsumo: bool | None, round: str | None
) -> tuple[Seat, Part, Part]:
    """The winner, and what these say of the table and of the win."""
    by = _SOUTH if seat is None else _seat(book, seat)
    table: Part = {} if seat is None else {"dealer": 0}
    win: Part = {"by": by} if tsumo is None else {"by": by, "tsumo": tsumo}
    if round is not None:
        table["round"] = read_round(round)
    if source is not None:
        win["from"] = _seat(book, source)
    return by, table, win


def _seat(book: Rulebook, written: str) -> Seat:
    if key_of(written).upper() in list(SEAT_NAMES):
        return read_seat(written, book.playing)
    try:
        return book.playing[read_round(key_of(written).removesuffix("家"))[0].number - EAST.number]
    except (BadInput, IndexError):
        raise refusal("facts.no_seat", who=written, winds=", ".join("ESWN"[: len(book.playing)])) from None


@lru_cache(maxsize=256)
def _terms(book: Rulebook, enum: str, written: str | tuple[str, ...]) -> tuple[str, ...]:
    return book.terms.terms(enum, written)


def _tell(book: Rulebook, written: dict[str, Any], table: Part, player: Part, win: Part) -> None:
    """Put each further fact with whatever the rulebook says that it is about."""
    if "kans" in written:
        table["kans"] = read_number(written.pop("kans"), 0)
    for holder, told in (("", table), ("Seat", player)):
        own = [key for key in written if key_of(key) in book.terms.facts_of(holder)]
        told |= book.terms.facts((holder,), {key: written.pop(key) for key in own}, book.seats)
    win |= book.terms.facts(("Claim", "Win"), written, book.seats)
