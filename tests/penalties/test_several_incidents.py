"""Several incidents in a hand, and accidents, in every book."""

import random

import pytest

from referee import load_rulebook, replay, rule
from tests.penalties.conftest import NOTEN

BOOKS = ["anmika", "kansai-goto", "konchan", "kenko"]
FALSE_PON = {"kind": "false-call", "by": "B", "call": "pon"}
FACTS = {
    "call": ["pon", "ron"],
    "hand_revealed": [True, False],
    "found": ["before-own-discard", "before-next-discard", "during-hand", "at-win", "at-draw"],
    "fault": ["not-tenpai", "no-draw-left"],
    "missed": ["draw"],
    "moved": ["none", "wall", "hand", "river", "points", "turn"],
    "seen": ["none", "wall", "hand"],
    "seen_by": ["offender", "everyone"],
    "restorable": [True, False],
    "deliberate": [True, False],
    "claimed": [True],
}


def false_win(by):
    return {"kind": "revealed-hand", "by": by, "call": "ron"}


def incident(rng, kind, by):
    return {"kind": kind, "by": by, **{fact: rng.choice(values) for fact, values in FACTS.items()}}


def test_two_false_calls_cost_twice():
    assert rule({"incident": [FALSE_PON, FALSE_PON]}).points == {"B": -2000}


def test_a_collapse_that_spills_a_pocchi_is_put_back_and_fined():
    collapse = {"kind": "wall-collapse", "by": "B", "restorable": True}
    ruling = rule({"incident": [collapse, {"kind": "spilled-pocchi", "by": "B", "tile": "5gz"}]})
    assert [each["verdict"] for each in ruling.verdicts] == ["correct-and-continue", "fine"]
    assert ruling.chips == {"A": 5, "B": -10, "C": 5}


@pytest.mark.parametrize(
    ("book", "points", "dealer"),
    [
        ("anmika", {"C": 1000}, "B"),
        ("konchan", {"A": -8000, "B": -4000, "C": 7000, "D": 6000}, "A"),
        ("kenko", {"A": -10000, "B": -10000, "C": 10000, "D": 10000}, "B"),
    ],
)
@pytest.mark.parametrize("order", ["AB", "BA"])
def test_two_chombos_are_both_paid_and_return_a_stick_once(book, points, dealer, order):
    players = {**NOTEN, "C": {"declared": ["riichi"], "tenpai": False}}
    situation = {"table": {"deposits": 3000}, "players": players, "incident": [*map(false_win, order)]}
    ruling = rule(situation, book)
    assert (ruling.points, ruling.next_hand["dealer"]) == (points, dealer)


def test_two_false_riichi_at_a_draw_take_back_one_stick_each():
    log = "hand E1 dealer A\n...\nA riichi\n...\nB riichi\n...\ndraw tenpai none\n"
    assert [each.points for each in replay(f"rules anmika\n{log}").rulings] == [{"A": 1000, "B": 1000}]


def test_a_clause_written_for_one_chombo_returns_no_stick_twice(house):
    book = house(
        """clause chombo "x" on p: Chombo rule Chombo rule Ending(Chombo, [p])
           for q in playing where in_riichi(q) and stick_due(q) == 0 pay 1000 points from table to q
           on i: Incident raise Chombo(i.by)""",
        "base",
    )
    situation = {"players": {"C": {"declared": ["riichi"]}}, "incident": [*map(false_win, "AB")]}
    assert rule(situation, book).points == {"C": 1000}


@pytest.mark.parametrize("options", [[], ["principle"]])
@pytest.mark.parametrize("book", BOOKS)
def test_no_run_of_incidents_creates_points_or_chips(book, options):
    rng, book, voided = random.Random(1), load_rulebook(book, options), 0
    kinds = ["false-call", "revealed-hand", "false-riichi", "too-many-tiles", "wall-collapse", "other"]
    for _ in range(60):
        in_riichi = rng.sample("ABC", rng.randint(0, 3))
        players = {seat: {"tenpai": False, "declared": ["riichi"] * (seat in in_riichi)} for seat in "ABC"}
        run = [incident(rng, rng.choice(kinds), rng.choice([*"ABC", "nobody"])) for _ in range(3)]
        situation = {"table": {"deposits": 1000 * len(in_riichi)}, "players": players, "incident": run}
        for outcome in rule(situation, book).outcomes:
            taken = [each.payee for each in outcome.payments if each.payer is None]
            assert len(taken) == len(set(taken)), situation
            assert sum(outcome.totals("points")) <= 1000 * len(in_riichi), situation
            assert sum(outcome.totals("chips")) == 0, situation
            voided += "Ending" in outcome.ruled
    assert voided > 5


@pytest.mark.parametrize("options", [[], ["principle"]])
@pytest.mark.parametrize("book", [*BOOKS, "tenhou"])
def test_an_accident_punishes_nobody(book, options):
    rng, book = random.Random(2), load_rulebook(book, options)
    for kind in [*book.catalog.terms["Mishap"]] * 3:
        situation = {"players": {"A": {"declared": ["riichi"]}}, "incident": incident(rng, kind, "nobody")}
        ruling = rule(situation, book)
        assert ruling.verdict in ("no-penalty", "correct-and-continue"), situation
        assert (ruling.chips, ruling.dice) == ({}, []) and ruling.points in ({}, {"A": 1000}), situation


def test_a_win_after_a_kan_left_unmade_in_a_log_is_a_chombo():
    log = """rules anmika
        hand E1 dealer A
        dora 4p6z
        ...
        C holds 111m234p678p45s22z
        C draws 3z
        C discards 3z riichi
        A draws 9p
        A discards 9p
        B draws 9s
        B discards 9s
        C draws 1m
        C discards 1m
        A draws 9p
        A discards 9p
        B draws 6s
        B discards 6s
        C ron
    """
    win = replay(log).rulings[-1]
    assert (win.verdict, win.chips) == ("chombo", {"A": 5, "B": 5, "C": -10})
    assert not any(need.startswith("players.C") for need in win.needs)
