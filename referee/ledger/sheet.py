"""The evening's sheet: every entry, each game, and who hands what to whom."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any

from referee.explain import Voice, phrase
from referee.ledger.captions import caption, hand_name
from referee.ledger.evening import CURRENCIES, Entry, Evening
from referee.ledger.transfers import handovers
from referee.table.events import SCORE_UNIT, Amounts, Currency
from referee.text import Lang

Figures = list[float]
"""One for each person, in the order of the sheet's names, wherever they were sitting."""

KEPT: tuple[Currency, ...] = ("chips", "score")
"""What lasts from one game to the next."""


@dataclass
class Row:
    entry: int
    game: int
    hand: str
    what: str
    changes: dict[str, Figures]
    """Only the currencies that moved."""
    lines: list[str]
    objections: list[str]
    unsettled: list[Currency]
    unchecked: list[str]
    was: dict[str, Figures] | None
    """Its changes when it was entered, if the rulebook now gives others."""


@dataclass
class Game:
    number: int
    finished: bool = False
    points: list[int | None] = field(default_factory=list)
    totals: dict[str, Figures] = field(default_factory=dict)


@dataclass
class Sheet:
    title: str
    date: str | None
    names: tuple[str, ...]
    rows: list[Row]
    games: list[Game]
    totals: dict[str, Figures]
    """The currencies that the evening is counted in."""
    transfers: dict[str, list[dict[str, Any]]]
    chart: dict[str, list[Figures]]
    """The running totals, from before the first entry and after each that moved them."""
    changed: str | None
    """Says that the rulebook has changed under some entries, and how each differs."""

    def to_json(self) -> dict[str, Any]:
        return {
            **vars(self),
            "rows": [vars(row) for row in self.rows],
            "games": list(map(asdict, self.games)),
        }


def sheet_of(evening: Evening, lang: Lang) -> Sheet:
    people = evening.names_in(0)
    games, rows = [Game(1)], []
    moved: dict[Currency, list[tuple[int, Amounts]]] = {currency: [] for currency in CURRENCIES}
    for entry in evening.entries:
        if games[-1].finished and entry.hand != evening.entries[entry.number - 2].hand:
            games.append(Game(len(games) + 1))
        game, seats = games[-1], _seats_of(people, evening, entry.hand)
        for currency, amounts in entry.figures.items():
            moved[currency].append((game.number, tuple(amounts[seat] for seat in seats)))
        for ruling in entry.rulings:
            if ruling.topic == "game_end":
                final = ruling.outcomes[0].table.players
                game.finished, game.points = True, [final[seat].points for seat in seats]
        rows.append(_row(evening, entry, game.number, seats, lang))
    if not games[-1].finished:
        seats = _seats_of(people, evening, evening.hand)
        games[-1].points = [evening.table.players[seat].points for seat in seats]

    sites = evening.book.catalog.sites
    counted = [each for each in KEPT if moved[each]] or [
        "chips" if any(site[1:3] == ("pay", "chips") for site in sites) else "score"
    ]
    running = {each: _running([amounts for _, amounts in moved[each]], len(people)) for each in counted}
    for game in games:
        for each in counted:
            own = [amounts for number, amounts in moved[each] if number == game.number]
            game.totals[each] = _shown(each, _running(own, len(people))[-1])
    return Sheet(
        title=evening.book.catalog.lineage[0].title.say(lang),
        date=evening.log.as_of.isoformat() if evening.log.as_of else None,
        names=people,
        rows=rows,
        games=games,
        totals={each: _shown(each, running[each][-1]) for each in counted},
        transfers={
            each: _transfers(each, dict(zip(people, running[each][-1], strict=True))) for each in counted
        },
        chart={each: [_shown(each, totals) for totals in running[each]] for each in counted},
        changed=_changed(rows, people, lang),
    )


def signed(figure: float) -> str:
    return f"{figure:+,.10g}" if figure else "±0"


def in_words(changes: dict[str, Figures], names: tuple[str, ...], lang: Lang) -> list[str]:
    return [
        f"{phrase(f'ledger.{currency}', lang)}: "
        + ", ".join(f"{name} {signed(each)}" for name, each in zip(names, figures, strict=True) if each)
        for currency, figures in changes.items()
    ]


def _changed(rows: list[Row], names: tuple[str, ...], lang: Lang) -> str | None:
    def said(changes: dict[str, Figures]) -> str:
        return " / ".join(in_words(changes, names, lang)) or signed(0)

    lines = [
        phrase(
            "ledger.differs", lang, entry=row.entry, what=row.what, was=said(row.was), now=said(row.changes)
        )
        for row in rows
        if row.was is not None
    ]
    return "\n".join([phrase("ledger.changed", lang), *lines]) if lines else None


def _seats_of(people: tuple[str, ...], evening: Evening, hand: int) -> list[int]:
    return list(map(evening.names_in(hand).index, people))


def _row(evening: Evening, entry: Entry, game: int, seats: list[int], lang: Lang) -> Row:
    def by_person(figures: dict[Currency, Amounts]) -> dict[str, Figures]:
        return {each: _shown(each, tuple(amounts[at] for at in seats)) for each, amounts in figures.items()}

    objections = [each.text for each in entry.objections] + ([entry.error.message] if entry.error else [])
    voice = Voice(evening.book, lang, evening.names_in(entry.hand))
    return Row(
        entry=entry.number,
        game=game,
        hand=hand_name(entry.table, voice),
        what=caption(entry.events, entry.rulings, voice) or voice("ledger.note"),
        changes=by_person(entry.figures),
        lines=entry.lines,
        objections=[each.say(lang) for each in objections],
        unsettled=entry.unsettled,
        unchecked=entry.unchecked,
        was=None if entry.was is None else by_person(entry.was),
    )


def _running(changes: list[Amounts], people: int) -> list[Amounts]:
    totals = [(0,) * people]
    for change in changes:
        totals.append(tuple(map(sum, zip(totals[-1], change, strict=True))))
    return totals


def _shown(currency: str, amounts: Amounts) -> Figures:
    return [amount / SCORE_UNIT if currency == "score" else amount for amount in amounts]


def _transfers(currency: str, balances: dict[str, int]) -> list[dict[str, Any]]:
    return [
        {"payer": payer, "payee": payee, "amount": _shown(currency, (amount,))[0]}
        for payer, payee, amount in handovers(balances)
    ]
