"""No ruling makes points or chips, whoever sits where."""

import re
from copy import deepcopy
from random import Random

import pytest

import referee
from tests.properties.tables import BOOKS, a_win, as_log, figures, named, situations, some_incidents

SEATED = ("by", "from", "liable", "dealer", "sitting_out", "of", "seen_by", "yakitori")


@pytest.mark.parametrize("book", BOOKS, ids=named)
def test_points_and_chips_are_conserved(book):
    rng = Random(named(book))
    for situation in [*situations(book, 40), *(some_incidents(book, rng) for _ in range(30))]:
        ruling = referee.rule(situation)
        for version in [each for _, each in ruling.versions] or [ruling]:
            [outcome] = version.outcomes
            on_table = int(situation.get("table", {}).get("deposits", 0))
            taken = sum(
                each.amount for each in outcome.payments if each.payer is None and each.currency == "points"
            )
            put = sum(
                each.amount for each in outcome.payments if each.payee is None and each.currency == "points"
            )
            assert sum(version.chips.values()) == 0, situation
            assert version.fouled or sum(version.points.values()) == taken - put <= on_table, situation


@pytest.mark.parametrize("book", BOOKS, ids=named)
def test_a_log_with_incidents_ends_with_the_points_that_it_began_with(book):
    rng = Random(named(book))
    for situation in (some_incidents(book, rng) for _ in range(15)):
        report = referee.replay("\n".join(as_log(situation)))
        held = [report.table.deposits, *(player.points for player in report.table.players)]
        if None not in held:
            issued = report.book.ask(None, "starting_points") * len(report.book.seats)
            assert (sum(held), report.table.deposits >= 0) == (issued, True), situation


def turned(value, seats, key=""):
    """Everyone one seat further round."""
    moved = dict(zip(seats, seats[1:] + seats[0], strict=True))
    if isinstance(value, dict):
        return {moved.get(name, name): turned(each, seats, name) for name, each in value.items()}
    if isinstance(value, list):
        return [turned(each, seats, key) for each in value]
    return moved.get(value, value) if key in (*SEATED, "paid_by") else value


def _in_any_order(said):
    return {**said, "dice": sorted(map(str, said["dice"]))}


@pytest.mark.parametrize("book", BOOKS, ids=named)
def test_turning_the_seats_turns_the_ruling(book):
    for situation in map(deepcopy, situations(book, 40)):
        ruling = referee.rule(situation)
        seats, table = "ABCD"[: len(ruling.book.seats)], situation.setdefault("table", {})
        points = [told.get("points") for told in situation.get("players", {}).values() if told]
        # Equal points rank by seat from the first dealer, who is always A.
        if "game_end" in situation or (ruling.topic == "draw" and len(set(points)) < len(points)):
            continue
        table.setdefault("dealer", "A")
        if len(ruling.book.playing) < len(seats):
            table["sitting_out"] = ruling.situation["table"].get("sitting_out") or next(
                seats[seat] for seat in ruling.book.seats if seat not in ruling.before.playing
            )
        other = referee.rule(turned(situation, seats))
        assert _in_any_order(figures(other)) == _in_any_order(turned(figures(ruling), seats)), situation
        assert (other.basis, len(other.needs)) == (ruling.basis, len(ruling.needs)), situation


@pytest.mark.parametrize("book", BOOKS, ids=named)
def test_names_change_nothing_but_the_words(book):
    rng, names = Random(named(book)), dict(zip("ABCD", ["太郎", "Hana", "次郎", "さくら"], strict=True))
    for situation in (make(book, rng) for make in (a_win, some_incidents) * 4):
        rules, *lines = as_log(situation)
        players = "players " + " ".join(names[seat] for seat in situation["players"])
        renamed = [re.sub(r"\b[A-D]\b", lambda seat: names[seat[0]], line) for line in lines]
        plain, by_name = (
            referee.replay("\n".join(log)) for log in ([rules, *lines], [rules, players, *renamed])
        )
        assert list(map(figures, by_name.rulings)) == list(map(figures, plain.rulings)) != []
        assert figures(referee.rule(situation, names=names)) == figures(referee.rule(situation))
