"""Disputed readings: what the other one gives, and the line that adopts it."""

from functools import cache

import pytest

import referee
from referee.cases.case import case_files, read_cases
from referee.cases.runner import run_case
from referee.explain import explain, render
from referee.explain.alternatives import rivals, supposing
from referee.files import bundled
from referee.rulings.grounds import items_behind, relevant
from referee.rulings.judge import judge
from referee.rulings.ruling import FIGURES, SEQUEL
from referee.text import BadInput

ANMIKA = referee.load_rulebook()
STREAK = {
    "players": {"A": {"points": 50000}, "B": {"points": 40000}, "C": {"points": 15000}},
    "game_end": {"streak": 3},
}
UNRIVALLED = {
    "only says which tiles there are, or that the wall is long enough": {"goto_tiles", "dead_wall"},
    "the source's own examples leave no other way": {"sitter_income", "chip_payment", "riichi_chips"},
    "is a default, which a ruling lists as assumed": {"usual_circumstances", "indicators_not_given"},
    "repeats what the source says elsewhere, or ordinary mahjong": {
        *("extraction_in_riichi", "plain_draw", "chips_break_ties", "peek_restricts", "hand_forfeited"),
        *("burden_on", "sitter_has_no_hand", "remedy_applied", "special_riichi_barred", "nothing_amiss"),
    },
    "is the unit of `weight_of`, which has the alternative": {"unpriced_in_chips"},
    "only chooses among remedies when the principle rejects them all": {"least_harm"},
}
RIICHI = {"declared": ["riichi"]}
BARE = {"hand": "234567p23488s11z", **RIICHI}
INDICATORS = {"dora": "1m9m", "ura": "1m9m"}
PROBES = {
    "chi_allowed": {"action": {"kind": "chi", "by": "B", "tile": "9s", "from": "A"}},
    "karasu_with_dora": {
        "table": INDICATORS,
        "players": {"B": BARE | {"extracted": "北"}},
        "win": {"by": "B", "tile": "8s", "from": "A"},
    },
    "dora_may_be_missed": {
        "table": INDICATORS | {"dora": "1m5gz"},
        "players": {"B": BARE},
        "win": {"by": "B", "tile": "8s", "from": "A"},
    },
    "bare_tanki_on_four_kans": {
        "table": {"dora": "999m11m2z", "ura": "1m"},
        "players": {"B": {"hand": "6z", "melds": [f"kan {tile * 4}p" for tile in "1379"]}},
        "win": {"by": "B", "tile": "6z", "from": "A"},
    },
    "three_winds_stack": {
        "table": INDICATORS,
        "players": {"B": {"hand": "23p44z", "melds": ["pon 111z", "pon 222z", "pon 333z"]}},
        "win": {"by": "B", "tile": "4p", "from": "A"},
    },
    "honba_multiplied": {
        "table": INDICATORS | {"honba": 1},
        "players": {"B": {"hand": "777p777s23p234s11z", "declared": ["riichi", "double-fever"]}},
        "win": {"by": "B", "tile": "1p"},
    },
    "nagashi_takes_no_honba": {
        "table": INDICATORS | {"honba": 1},
        "players": {"B": {"nagashi": True}},
        "draw": {},
    },
    "best_case_by_chips": {
        "table": INDICATORS | {"dora": "3s3s", "ura": "3s3s"},
        "players": {"B": {"hand": "111222p33p44s789s", **RIICHI}, "C": {"tenpai": False}},
        "incident": {"kind": "revealed-hand", "by": "A", "call": "none"},
    },
    "each_chombo_is_paid": {
        "players": {"B": {"tenpai": False}, "C": {"tenpai": False}},
        "incident": [{"kind": "revealed-hand", "by": "A", "call": "none"}] * 2,
    },
    "lost_turn_is_no_harm": {
        "incident": {"kind": "other", "by": "B", "moved": "turn", "restorable": False}
        | {"seen": "none", "deliberate": False}
    },
    "two_chances_for_the_sitter": {
        "with": ["four-players"],
        "players": {seat: {"tenpai": False} for seat in "ABC"},
        "draw": {},
    },
    "springless_unless_extracted": {
        "with": ["four-players"],
        "table": {"dora": "1m春"},
        "players": {seat: {"tenpai": True} for seat in "ABC"},
        "draw": {},
    },
}
"""Situations for the alternatives that no case happens to turn on."""


def figures(ruling):
    return {key: getattr(ruling, key) for key in (*FIGURES, *SEQUEL)}


@cache
def casebook_rulings():
    cases = (case for path in case_files([bundled("casebook") / "anmika"]) for case in read_cases(path))
    return [ruling for case in cases for ruling in run_case(case).rulings]


def decisive_readings(ruling):
    """Those behind chips, dice, a verdict, or whether something may be done."""
    catalog = ruling.book.catalog
    for found in (each for branch in ruling.branches for each in relevant(branch.run) if not each.doubt):
        site = catalog.sites[found.site]
        refused = site.kind == "require" and not found.values[0]
        if refused or site.kind == "allow" or site.detail in ("chips", "Dice", "Verdict"):
            yield from (item.name for item in items_behind(catalog, found) if item.standing != "text")


def test_every_reading_that_moves_chips_or_decides_a_verdict_has_an_alternative():
    decisive = {name for ruling in casebook_rulings() for name in decisive_readings(ruling)}
    unrivalled = set().union(*UNRIVALLED.values())
    assert len(decisive) > 60
    assert decisive - set(ANMIKA.catalog.alternatives.values()) - unrivalled == set()
    assert all(ANMIKA.catalog.items[name].standing == "background" for name in unrivalled)


def test_every_alternative_changes_some_ruling_and_clashes_with_no_clause():
    telling = set()
    for ruling in [*casebook_rulings(), *map(referee.rule, PROBES.values())]:
        cited, ours = {item.name for item in ruling.grounds.cited}, None
        for name, reading in ANMIKA.catalog.alternatives.items():
            if reading in cited or (name in PROBES and ruling not in casebook_rulings()):
                ours = ours or figures(judge(ruling.book, ruling.before, ruling.matters))
                theirs = figures(judge(supposing(ruling.book, name), ruling.before, ruling.matters))
                telling |= {name} if theirs != ours else set()
    assert ANMIKA.catalog.alternatives.keys() - telling == set()


def house(tmp_path, *lines):
    (tmp_path / "house.rules").write_text(
        "\n".join(['rulebook house "House" extends anmika', *lines]), "utf-8"
    )
    return referee.load_rulebook(tmp_path)


def test_the_line_that_is_shown_gives_the_result_that_is_shown(tmp_path):
    ruling = referee.rule(STREAK)
    shown = explain(ruling)["alternatives"][0]
    assert ruling.chips == {"A": 38, "B": -4, "C": -34}
    assert (shown["reading"], shown["adopt"]) == ("streak_chips", 'adopt "streak by formula"')
    assert "A: +44 chips / B: -7 chips / C: -37 chips" in shown["details"]
    assert shown["adopt"] in render(explain(ruling, "ja"))
    adopted = referee.rule(STREAK, house(tmp_path, shown["adopt"]))
    assert adopted.chips == {"A": 44, "B": -7, "C": -37}
    assert (adopted.basis, "streak_chips" in adopted.readings) == ("text", False)
    assert "streak_by_formula" not in [name for name, *_ in rivals(adopted)]


def test_a_reading_that_makes_no_difference_here_is_not_disputed():
    ruling = referee.score("子ロン 満貫 赤1")
    assert "rons_round_up" in ruling.readings
    assert explain(ruling)["alternatives"] == []


def test_trying_an_alternative_leaves_the_book_as_it_was():
    before = figures(referee.rule(STREAK))
    assert explain(referee.rule(STREAK))["alternatives"]
    assert figures(referee.rule(STREAK)) == before


def test_a_house_rule_may_have_the_name_of_an_alternative(tmp_path):
    book = house(tmp_path, 'clause streak_by_formula "Ten." on n: Int then streak_chips(n) = 10')
    assert referee.rule(STREAK, book).chips["B"] == -10


def test_an_alternative_that_nobody_adopted_closes_no_circle(tmp_path):
    parent = """rulebook parent "Parent" extends anmika
        reading define one: Int "One." = 1
        define two: Int = 2
        alternative follows to one "As two." then one = two"""
    (tmp_path / "parent.rules").write_text(parent)
    (tmp_path / "child.rules").write_text('rulebook child "Child" extends "parent.rules" setting two = one')
    assert referee.load_rulebook(tmp_path / "child.rules").ask(None, "two") == 1


def test_an_alternative_is_to_a_reading(tmp_path):
    with pytest.raises(BadInput, match="is to a reading"):
        house(tmp_path, 'alternative more to bust_chips "Six." then bust_chips = 6')
