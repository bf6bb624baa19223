"""A payment by the wrong player, or one that does not balance, is caught whatever tiles are hidden."""

from random import Random

import pytest

import referee
from benchmarks.games import damage
from benchmarks.games.checks import faults
from benchmarks.games.game import play
from tests.properties.tables import BOOKS, a_win, as_log, named, written

HIDDEN = [
    (),
    ("ura",),
    ("dora", "ura"),
    ("hand",),
    ("ura", "ippatsu"),
    ("hand", "tile", "dora", "ura", "ippatsu"),
]


def mispaid(amounts, seats, unit):
    """Out of balance, and then with the largest debt moved to someone who owed less."""
    payer = min(amounts, key=amounts.get)
    yield {**amounts, payer: amounts[payer] + unit}
    for other in (seat for seat in seats if amounts[payer] < amounts.get(seat, 0) <= 0):
        yield {**amounts, payer: amounts.get(other, 0), other: amounts[payer]}


@pytest.mark.parametrize("hidden", HIDDEN, ids="-".join)
@pytest.mark.parametrize("book", BOOKS, ids=named)
def test_a_random_win(book, hidden):
    rng = Random(f"{named(book)} {hidden}")
    for situation in (a_win(book, rng) for _ in range(3)):
        ruling, lines = referee.rule(situation), as_log(situation, hidden)
        for currency, unit in (("points", 1100), ("chips", 1)):
            if amounts := getattr(ruling, currency):
                report = referee.replay("\n".join([*lines, f"paid {currency} {written(amounts)}"]))
                assert report.violations == [], lines
                assert hidden or all(each.needs == ["table.sit_out_count"] for each in report.unchecked)
                if currency == "points" and ("hand" in hidden or "dora" in hidden):
                    assert [each.event for each in report.unchecked] == [len(lines) + 1], lines
                for wrong in mispaid(amounts, situation["players"], unit):
                    # Another hand could bust another player, or earn chips that the sitter shares.
                    if currency == "points" or "from" in situation["win"] or sum(wrong.values()):
                        log = [*lines, f"paid {currency} {written(wrong)}"]
                        found = referee.replay("\n".join(log)).violations
                        assert [each.event for each in found] == [len(log)], log


@pytest.mark.parametrize("seed", range(12))
def test_an_unbalanced_payment_in_a_whole_game(seed):
    game, rng = play(seed), Random(seed)
    for line in rng.sample(game.payments, min(2, len(game.payments))):
        lines = damage.hidden(rng, game.lines, 0.7).split("\n")
        words = game.lines[line - 1].split()
        words[3] = str(int(words[3]) + (50_100 if words[1] == "points" else 1))
        lines[line - 1] = " ".join(words)
        assert line in [each.event for each in referee.replay("\n".join(lines)).violations]


@pytest.mark.parametrize("seed", [51, 101, 110])
def test_a_fever_may_be_paid_in_reverse_for_a_pocchi_that_nobody_recorded(seed):
    assert [fault.kind for fault in faults(play(seed), seed)] == []
