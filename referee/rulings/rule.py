"""Rules on a situation."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from referee.phrases import refusal
from referee.rulings.book import DEFAULT, Rulebook, Rules, vary
from referee.rulings.facts import Facts, Part, read_part
from referee.rulings.judge import rule_on
from referee.rulings.ruling import Names, Ruling
from referee.rulings.situation import Situation, validated
from referee.rulings.terms import read_seat, within
from referee.table.events import Seat
from referee.text import Lang


def rule(
    situation: Situation | Mapping[str, Any],
    rules: Rules | None = None,
    options: Iterable[str] = (),
    as_of: date | str | None = None,
    without: Iterable[str] = (),
    *,
    lang: Lang = "en",
    names: Names = (),
) -> Ruling:
    """The ruling on a situation. The other arguments take precedence over what it says itself."""
    told = situation if isinstance(situation, Situation) else validated(Situation, situation)
    book = vary(
        rules or told.rules or DEFAULT,
        [*told.options, *options],
        as_of or told.as_of,
        [*told.without, *without],
    )
    return rule_on(facts_of(book, told)).spoken(lang, names)


def facts_of(book: Rulebook, told: Situation) -> Facts:
    with within("table"):
        table = read_part(book, "table", told.table.written())
    players: dict[Seat, Part] = {}
    for letter, player in told.players.items():
        with within("players", letter):
            if (seat := read_seat(letter, book.seats)) in players:
                raise refusal("facts.seat_twice", who=letter)
            players[seat] = read_part(book, "players", player.written(), seat)
    matters, topic = [], told.topic
    for position, matter in enumerate(told.matters):
        with within(topic, *[position] * (len(told.matters) > 1)):
            matters.append(read_part(book, topic, matter.written()))
    return Facts(book, topic, table, players, matters)
