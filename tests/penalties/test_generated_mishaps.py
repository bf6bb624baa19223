"""Properties of the rulings on random mishaps, with some of their facts left out."""

import random
from copy import deepcopy
from itertools import product

import pytest
import yaml

from referee import load_rulebook, rule
from referee.files import bundled

YES_NO = [True, False]
FACTS = {
    "call": ["pon", "ron", "none", "open-riichi"],
    "hand_revealed": YES_NO,
    "found": ["before-own-discard", "before-next-discard", "during-hand", "at-win", "at-draw"],
    "tile": ["5gz", "5bz", "5yz", "5rz"],
    "seen": ["none", "wall", "hand"],
    "seen_by": ["offender", "everyone", *"ABC"],
    "moved": ["none", "wall", "hand", "river", "points", "turn"],
    "restorable": YES_NO,
    "deliberate": YES_NO,
    "claimed": YES_NO,
    "all_agree": YES_NO,
    "missed": ["draw", "replacement"],
    "reported": ["higher", "lower"],
}
KINDS = {
    "false-call": ["call", "hand_revealed"],
    "wrong-meld": ["found"],
    "revealed-hand": ["call"],
    "false-riichi": ["found"],
    "undisclosed-wait": ["found"],
    "missed-kan": ["found"],
    "too-many-tiles": ["found"],
    "too-few-tiles": ["missed", "found"],
    "wrong-extraction": ["found"],
    "wrong-discard": [],
    "peek": ["seen"],
    "exposed-tile": [],
    "spilled-pocchi": ["tile"],
    "wall-collapse": ["restorable"],
    "wrong-draw": [],
    "misdeal": ["restorable"],
    "skipped-turn": ["claimed"],
    "payment-error": ["found", "all_agree"],
    "score-misreport": ["reported"],
    "table-talk": [],
    "late-call": [],
    "other": ["moved", "seen", "seen_by", "restorable", "deliberate"],
}
# For each seat, two ready hands that are worth different numbers of chips.
HANDS = {
    "A": ["12367p123678s11z", "1235r6p123678s11z"],
    "B": ["234678p12334s22z", "234678p12345rs22z"],
    "C": ["99m34789p789s333z", "99m34789p45r6s333z"],
}
MELDS = {"A": "pon 111m", "B": "pon 666z", "C": "pon 777z"}


def generate(rng):
    kind = rng.choice([*KINDS, *["other", "spilled-pocchi"] * 8])
    sitter = kind in ("other", "spilled-pocchi", "peek", "wall-collapse") and rng.random() < 0.2
    players = {}
    for seat in "ABC":
        state = rng.choice([{}, {"declared": ["riichi"]}, {"melds": [MELDS[seat]]}])
        players[seat] = state if "melds" not in state and rng.random() < 0.2 else {**state, "tenpai": False}
    told = {fact: rng.choice(FACTS[fact]) for fact in KINDS[kind] if rng.random() < 0.7}
    if kind == "other":
        told |= {
            "moved": rng.choice(FACTS["moved"]),
            "seen_by": rng.choice(FACTS["seen_by"]),
            "of": rng.choice("ABC"),
        }
    return {
        "with": ["four-players"] if sitter else [],
        "table": {"deposits": 3000, "dora": "9s9s", "ura": "9p9p"},
        "players": players,
        "incident": {"kind": kind, "by": "D" if sitter else rng.choice("ABC"), **told},
    }


@pytest.fixture(scope="module")
def ruled():
    rng = random.Random(4)
    return [(situation, rule(situation)) for situation in (generate(rng) for _ in range(250))]


def test_every_kind_is_generated_but_the_one_that_needs_a_hand():
    assert set(load_rulebook().catalog.terms["Mishap"]) - set(KINDS) == {"riichi-kan"}


def test_every_mishap_gets_a_verdict_in_every_version(ruled):
    for situation, ruling in ruled:
        assert all(outcome.verdict for outcome in ruling.outcomes), situation


def may(situation, seat, action):
    """Whether `seat` may do this once the mishap has been dealt with."""
    incident, players = situation["incident"], deepcopy(situation["players"])
    players.setdefault(incident["by"], {})["earlier"] = [{k: v for k, v in incident.items() if k != "by"}]
    asked = {"with": situation["with"], "table": situation["table"], "action": {"by": seat, **action}}
    before, after = (rule({**asked, "players": each}) for each in (situation["players"], players))
    return [each.legal is not False and not each.verdict for each in (before, after)]


def test_on_the_table_that_results_the_others_may_do_all_that_they_could(ruled):
    barred = 0
    for situation, ruling in ruled:
        if (
            ruling.basis == "principle"
            and ruling.verdict in ("fine", "restricted", "dead-hand")
            and not ruling.pocchi_effect
        ):
            for seat, source in ("AB", "BC", "CA"):
                for action in ({"kind": "tsumo"}, {"kind": "fever"}, {"kind": "pon", "from": source}):
                    before, after = may(situation, seat, action)
                    assert before == after or seat == situation["incident"]["by"], situation
                    barred += before != after
    assert barred > 5


def test_whoever_saw_a_hand_that_he_can_use_is_barred_or_its_owner_is_paid(ruled):
    exposures = 0
    for situation, ruling in ruled:
        incident, players = situation["incident"], situation["players"]
        by, owner = incident["by"], incident.get("of")
        if incident.get("seen") == "hand" and owner not in (None, by) and ruling.verdict:
            viewers = {"offender": by, "everyone": "ABC"}.get(incident["seen_by"], incident["seen_by"])
            for viewer in set(viewers) & set(players) - {owner}:
                if "declared" not in players[viewer]:
                    exposures += 1
                    use = {"kind": "tsumo" if "melds" in players[viewer] else "fever"}
                    assert ruling.chips.get(owner, 0) > 0 or not may(situation, viewer, use)[1], situation
    assert exposures > 3


def test_the_unnamed_mishaps_of_the_casebook_cost_only_their_offenders():
    cases = yaml.safe_load((bundled("casebook") / "anmika/04-unnamed.yaml").read_text("utf-8"))
    assert len(cases) == 60
    for case in cases:
        told = case["incident"] if isinstance(case["incident"], list) else [case["incident"]]
        ruling = rule({key: case[key] for key in ("with", "table", "players", "incident") if key in case})
        for outcome in ruling.outcomes:
            assert outcome.verdict not in (None, *case["expect"]["verdict_not"]), case["id"]
            losers = {
                seat
                for unit in ("points", "chips")
                for seat, n in zip("ABCD", outcome.totals(unit), strict=False)
                if n < 0
            }
            assert losers <= {each["by"] for each in told}, case["id"]


def test_a_ruling_by_principle_costs_only_the_offender(ruled):
    by_principle = [(situation, ruling) for situation, ruling in ruled if ruling.basis == "principle"]
    assert len(by_principle) > 60
    for situation, ruling in by_principle:
        incident, players = situation["incident"], situation["players"]
        for seat in set("ABC") - {incident["by"]}:
            assert ruling.chips.get(seat, 0) >= 0 and ruling.points.get(seat, 0) >= 0, situation
            if incident.get("tile") in ("5gz", "5bz") and "declared" in players[seat]:
                assert ruling.pocchi_effect[seat] == "kept", situation


def possible(need):
    match need.split("."):
        case ["incident", fact]:
            return FACTS[fact]
        case ["players", _, "tenpai"]:
            return YES_NO
        case ["players", seat, "hand"]:
            return HANDS[seat]
    pytest.fail(f"{need} should never be asked for")


def outcome(situation, answers):
    told = deepcopy(situation)
    for need, answer in answers.items():
        *path, key = need.split(".")
        (told["incident"] if path == ["incident"] else told["players"][path[1]])[key] = answer
    for player in told["players"].values():
        if player.get("tenpai") is False:
            player.pop("hand", None)
    ruling = rule(told)
    return ruling.verdict, ruling.points, ruling.chips, ruling.dice, ruling.pocchi_effect


def matters(situation, need, untold):
    """Whether `need` alone changes the outcome, for some answers to the other untold facts."""
    others = [each for each in untold if each != need]
    for values in product(*map(possible, others)):
        rest = dict(zip(others, values, strict=True))
        first, *more = (outcome(situation, {**rest, need: answer}) for answer in possible(need))
        if any(each != first for each in more):
            return True
    return False


def test_every_fact_asked_for_can_change_the_outcome(ruled):
    undetermined = [(situation, ruling) for situation, ruling in ruled if ruling.basis == "undetermined"]
    assert len(undetermined) > 30
    for situation, ruling in undetermined:
        assert ruling.needs
        for need in ruling.needs:
            assert matters(situation, need, ruling.needs), (need, situation)


def test_effects_not_asked_for_cannot_change_the_outcome(ruled):
    for situation, ruling in ruled:
        incident = situation["incident"]
        if incident["kind"] in ("other", "spilled-pocchi") and not ruling.needs:
            untold = [f"incident.{fact}" for fact in KINDS[incident["kind"]] if fact not in incident]
            assert not any(matters(situation, need, untold) for need in untold), situation
