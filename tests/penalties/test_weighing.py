"""The principle's ruling follows from the book's prices and remedies, and from who is where."""

import pytest

from referee import rule
from referee.explain import explain
from tests.penalties.conftest import NOTEN, other

EXPOSED = other(seen="hand", of="C", seen_by="everyone")
GLIMPSED = other(seen="hand", of="C", seen_by="offender")
JOLTED = other(moved="wall", restorable=True, deliberate=True)
WRECKED = other(moved="wall", restorable=False)
RIICHI = {"declared": ["riichi"]}
FIVE_EACH = {"A": 5, "B": -10, "C": 5}
DRINKS = """
extend Remedy Drinks "a round of drinks"
setting penalties_weighed = [Deposit, Fine, Drinks, Restricted, DeadHand, Chombo]
clause drinks "x" on s: Sentenced when s.remedy == Drinks
  rule Fine for p in others(s.by) pay 2 chips from s.by to p as Penalty
"""


@pytest.mark.parametrize(
    ("change", "incident", "verdict", "chips"),
    [
        # An exposed hand is worth 2 chips. Chombo costs the offender 10 chips, and dice reckoned at 80.
        ("setting spill_price = 2", EXPOSED, "fine", {"A": 2, "B": -4, "C": 2}),
        ("setting spill_price = 1", EXPOSED, "chombo", FIVE_EACH),
        ("setting spill_price = 0", EXPOSED, "chombo", FIVE_EACH),
        ("setting spill_price = 44", EXPOSED, "fine", {"A": 44, "B": -88, "C": 44}),
        ("setting spill_price = 46", EXPOSED, "chombo", FIVE_EACH),
        ("setting spill_price = 46\nsetting chombo_price = 7", EXPOSED, "fine", {"A": 46, "B": -92, "C": 46}),
        (
            "setting unpriced_chips = 6\nsetting chombo_price = 6",
            EXPOSED,
            "chombo",
            {"A": 6, "B": -12, "C": 6},
        ),
        ('repeal fine_paid "x"', EXPOSED, "chombo", FIVE_EACH),
        (DRINKS, EXPOSED, "fine", {"A": 2, "B": -4, "C": 2}),
        # A restriction that no longer bars fever leaves him his gain.
        ('repeal no_fever_after_peek "x"', GLIMPSED, "dead-hand", {}),
        ('repeal no_fever_after_peek, dead_hand_cannot_win "x"', GLIMPSED, "chombo", FIVE_EACH),
        # A wilful act must cost something, and the cheaper of the two is plain once they are far apart.
        ("setting false_call_price = 0", JOLTED, "fine", FIVE_EACH),
        ("setting false_call_price = 60000", JOLTED, "fine", FIVE_EACH),
        ("setting spill_price = 20", JOLTED, "deposit", {}),
        # Nothing makes the others whole, and a chombo still comes nearest.
        ("setting chombo_price = 1", WRECKED, "chombo", {"A": 1, "B": -2, "C": 1}),
    ],
)
def test_a_price_or_a_remedy_changes_the_ruling(house, change, incident, verdict, chips):
    ruling = rule({"players": NOTEN, "incident": incident}, house(change))
    assert (ruling.basis, ruling.verdict, ruling.chips) == ("principle", verdict, chips)


@pytest.mark.parametrize(
    ("of", "seen_by", "players", "verdict"),
    [
        ("C", "offender", {}, "restricted"),
        ("C", ["B"], {}, "restricted"),
        ("C", "offender", {"B": RIICHI}, "no-penalty"),
        ("C", "offender", {"B": {"melds": ["pon 666z"]}}, "dead-hand"),
        ("C", "offender", {"B": {"earlier": [{"kind": "peek", "seen": "hand"}]}}, "no-penalty"),
        ("C", ["A"], {}, "fine"),
        ("C", ["A"], {"A": RIICHI}, "no-penalty"),
        ("C", ["C"], {}, "no-penalty"),
        ("C", ["A", "B"], {"A": RIICHI}, "restricted"),
        ("C", "everyone", {"B": RIICHI}, "fine"),
        ("C", "everyone", {"A": RIICHI, "B": RIICHI}, "no-penalty"),
        ("C", "everyone", {"C": {"declared": ["riichi", "open"]}}, "no-penalty"),
        ("B", "offender", {}, "no-penalty"),
        ("B", "everyone", {}, "no-penalty"),
        ("B", ["A"], {}, "correct-and-continue"),
    ],
)
def test_whose_hand_was_seen_by_whom(of, seen_by, players, verdict):
    ruling = rule({"players": players, "incident": other(seen="hand", of=of, seen_by=seen_by)})
    assert (ruling.basis, ruling.verdict) == ("principle", verdict)


@pytest.mark.parametrize(
    ("effects", "verdict"),
    [
        ({"moved": "wall"}, "chombo"),
        ({"moved": "wall", "play_can_go_on": True}, "correct-and-continue"),
        ({"moved": "river"}, "fine"),
        ({"moved": "river", "play_can_go_on": False}, "chombo"),
        ({"moved": "hand", "of": "B"}, "dead-hand"),
        ({"moved": "hand", "of": "C"}, "chombo"),
    ],
)
def test_what_cannot_be_put_back_does_not_always_stop_play(effects, verdict):
    assert rule({"players": NOTEN, "incident": other(restorable=False, **effects)}).verdict == verdict


def test_the_table_of_players_by_remedies_is_the_one_that_decided():
    (comparison,) = explain(rule({"incident": other(seen="hand", of="C", seen_by=["A"])}))["principles"]
    rows = {each["name"]: each for each in comparison["candidates"]}
    assert [cell["text"] for cell in rows["a fine"]["cells"]] == [
        "+5 chips",
        "-10 chips",
        "+5 chips, his hand is known",
    ]
    assert [(cell["text"], cell["unfair"]) for cell in rows["a restriction"]["cells"]] == [
        ("as before", False),
        ("no calls, no fever", False),
        ("his hand is known", True),
    ]
    assert [each["status"] for each in rows.values()] == [
        *["rejected"] * 3,
        "chosen",
        *["rejected"] * 2,
        "harsher",
    ]


def test_a_stored_case_has_its_wall_and_its_victim_listed_as_assumed():
    def assumed(**facts):
        ruling = rule({"players": NOTEN, "incident": {"kind": "other", "by": "B", **facts}})
        return {each["key"]: each["value"] for each in ruling.assumed}

    assert assumed(restorable=False)["incident.moved"] == "wall"
    assert assumed(seen="hand", seen_by="offender", restorable=True, deliberate=False)["incident.of"] == "C"


def test_a_new_kind_is_asked_about_until_its_effects_or_its_penalty_are_declared(house):
    kind = 'extend Mishap Sneeze "sneeze"\n'
    sneeze = {"incident": {"kind": "sneeze", "by": "B"}}
    assert rule(sneeze, house(kind)).needs[:2] == ["incident.moved", "incident.seen"]
    effects = """clause a "x" on i: Incident when i.kind == Sneeze
        then moved(i) = River then restorable(i) = yes then seen(i) = None then deliberate(i) = no"""
    assert rule(sneeze, house(kind + effects)).verdict == "correct-and-continue"
    penalty = 'clause a "x" on i: Incident when i.kind == Sneeze rule Fine pay 1 chips from i.by to dealer'
    ruling = rule(sneeze, house(kind + penalty))
    assert (ruling.basis, ruling.needs, ruling.chips) == ("text", [], {"A": 1, "B": -1})
    assert explain(ruling)["principles"] == []


def test_a_house_clause_whose_condition_is_unknown_is_asked_about_before_the_principle_speaks(house):
    book = house('clause a "x" on i: Incident when i.kind == SkippedTurn and i.claimed raise Miscalled(i.by)')
    ruling = rule({"incident": {"kind": "skipped-turn", "by": "B"}}, book)
    assert ruling.needs == ["incident.claimed"]
    assert [each.verdict for _, each in ruling.versions] == ["deposit", "correct-and-continue"]


@pytest.mark.parametrize(
    ("book", "incident", "verdict", "points"),
    [
        ("konchan", GLIMPSED, "dead-hand", {}),
        ("konchan", JOLTED, "deposit", {"B": -1000}),
        ("konchan", WRECKED, "chombo", {"A": 4000, "B": -8000, "C": 2000, "D": 2000}),
        ("konchan", other(moved="river", restorable=False), "correct-and-continue", {}),
        ("kenko", GLIMPSED, "no-penalty", {}),
        ("kenko", WRECKED, "chombo", {"A": 5000, "B": -15000, "C": 5000, "D": 5000}),
        (
            "kenko",
            {"kind": "too-many-tiles", "by": "B"} | {"found": "during-hand"},
            "correct-and-continue",
            {},
        ),
        ("kansai-goto", GLIMPSED, "dead-hand", {}),
        ("kansai-goto", JOLTED, "deposit", {"B": -1000}),
        ("tenhou", WRECKED, "correct-and-continue", {}),
    ],
)
def test_a_silent_book_is_advised_from_its_own_remedies(book, incident, verdict, points):
    assert rule({"incident": incident}, book).basis == "none"
    advice = rule({"incident": incident}, book, ["principle"])
    assert (advice.basis, advice.verdict, advice.points) == ("principle", verdict, points)
    assert advice.cites[0]["clause"] == "principle_advises" and "advises" in advice.headline


@pytest.mark.parametrize("book", ["anmika", "kansai-goto", "konchan", "kenko"])
def test_advice_never_displaces_the_text(book):
    situation = {"incident": {"kind": "false-call", "by": "B", "call": "pon"}}
    assert rule(situation, book, ["principle"]).to_json() == rule(situation, book).to_json()
