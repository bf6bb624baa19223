"""The calculator: one win, with no more of the table than its value needs."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from itertools import product
from typing import Any

from referee.engine.branches import Branch
from referee.engine.trace import Gap
from referee.rulings import staging
from referee.rulings.book import DEFAULT, Rulebook, Rules, vary
from referee.rulings.calculation import calculate
from referee.rulings.line import read_line
from referee.rulings.ruling import Ruling
from referee.rulings.terms import (
    key_of,
    listed,
    read_number,
    read_round,
    read_seat,
    read_seen_tiles,
    read_tiles,
)
from referee.table.events import SEAT_NAMES, Seat, Tiles
from referee.table.state import EAST, Player, Table, seen
from referee.table.wins import WinClaim, claim_by
from referee.text import BadInput
from referee.tiles.notation import parse_tile, parse_tiles, write_tiles
from referee.tiles.tile import Tile

_ONLOOKER = Player()
"""Sits in every seat but the winner's. Only copies of the calculator's table are ever changed."""


def score(
    hand: str | None = None,
    tile: str | None = None,
    *,
    melds: Iterable[str] = (),
    tsumo: bool | None = None,
    declared: Iterable[str] = (),
    flags: Iterable[str] = (),
    seat: str | None = None,
    round: str = "E",
    source: str | None = None,
    dora: str | None = None,
    ura: str | None = None,
    wall: str | None = None,
    extracted: str = "",
    honba: int = 0,
    deposits: int = 0,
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
    by, loser, wind, number = _places(book, seat or "S", source, bool(tsumo), round)
    player, players = Player({}), [_ONLOOKER] * len(book.seats)
    players[by] = player
    table = Table(players, book.seats, book.playing, {}, 0, wind, number)
    table.calculator = True
    if honba or deposits:
        table.honba, table.deposits = read_number(honba, 0), read_number(deposits, 0)
    table.dora = parse_tiles(dora) if dora else ()
    table.ura = parse_tiles(ura) if ura else ()
    shown: Tiles = table.dora + table.ura
    if wall is not None:
        table.wall = read_tiles(wall)
        shown += table.wall
    if melds:
        for written in listed(melds) if isinstance(melds, str) else melds:
            player.melds += (meld := book.terms.meld(written),)
            shown += meld.tiles
    if extracted:
        player.extracted = staging.extractable(book, read_seen_tiles(extracted))
        shown += player.extracted
    if declared:
        player.facts["declared"] = _declarations(
            book, declared if isinstance(declared, str) else tuple(declared)
        )
    winning = parse_tile(tile)
    if hand is not None:
        held = parse_tiles(hand)
        staging.check_size(len(held), len(player.melds))
        player.hold(held)
    claim = claim_by(table, by, winning, loser)
    if flags:
        claim.flags = _flags(book, flags if isinstance(flags, str) else tuple(flags))
    if facts:
        _tell(book, table, claim, facts)
    claim.summary = hand is None
    shown, supply = player.tiles + (winning,) + shown, book.supply  # noqa: RUF005
    if supply.tally(shown) & supply.excess:
        staging.check_supply(book, seen(shown))
    return calculate(book, table, claim)


def _from_line(book: Rulebook, text: str, given: dict[str, Any], facts: dict[str, Any]) -> Ruling:
    line = read_line(book, text)
    if not (line.arguments or line.facts or facts):
        raise BadInput(
            "手牌か、「子ツモ 跳満」のような打点を書いてください",
            "give a hand, or a summary such as 'non-dealer tsumo haneman'",
        )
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
            raise BadInput("親かどうかと自風が食い違います", "the seat contradicts who is said to deal")
    if "hand" not in given:
        return _from_summary(book, {"tile": "?"} | given)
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
    branches = []
    for guesses in product(*unsaid):
        filled: dict[str, Any] = {key: value for _, _, guess in guesses for key, value in guess.items()}
        assumed = {gap: answer for gap, answer, _ in guesses}
        for branch in score(rules=book, **given | filled).branches:
            branches.append(Branch({**assumed, **branch.assumed}, branch.run))
    return Ruling.of(book, "win", branches)


@lru_cache(maxsize=1024)
def _places(
    book: Rulebook, seat: str, source: str | None, tsumo: bool, round: str
) -> tuple[Seat, Seat, Tile, int]:
    by = _seat(book, seat)
    loser = by if tsumo else book.playing[by - 1] if source is None else _seat(book, source)
    if source is not None and (tsumo or loser == by):
        raise BadInput(
            "放銃者は、ロンのときの他家だけです", "only a ron has a source, and it is another player"
        )
    return by, loser, *read_round(round)


def _seat(book: Rulebook, written: str) -> Seat:
    if key_of(written).upper() in list(SEAT_NAMES):
        return read_seat(written, book.playing)
    try:
        return book.playing[read_round(key_of(written).removesuffix("家"))[0].number - EAST.number]
    except (BadInput, IndexError):
        winds = ", ".join("ESWN"[: len(book.playing)])
        raise BadInput(
            f"「{written}」という席はありません（{winds}）", f"there is no seat '{written}' ({winds})"
        ) from None


@lru_cache(maxsize=256)
def _declarations(book: Rulebook, written: str | tuple[str, ...]) -> tuple[str, ...]:
    declared = book.terms.terms("Declaration", written)
    staging.check_declared(book, declared)
    return declared


@lru_cache(maxsize=256)
def _flags(book: Rulebook, written: str | tuple[str, ...]) -> tuple[str, ...]:
    return book.terms.terms("Flag", written)


def _tell(book: Rulebook, table: Table, claim: WinClaim, facts: dict[str, Any]) -> None:
    for holder, kept in (("", table.facts), ("Seat", table.players[claim.by].facts)):
        own = [key for key in facts if key_of(key) in book.terms.facts_of(holder)]
        kept |= book.terms.facts((holder,), {key: facts.pop(key) for key in own}, book.seats)
    staging.tell_claim(book, claim, facts)
