"""Properties of the rulings on random mishaps, with some of their facts left out."""

import random
from collections import Counter
from copy import deepcopy
from itertools import product

import pytest

from referee import load_rulebook, rule
from referee.engine.trace import best_options, walk

YES_NO = [True, False]
FACTS = {
    "call": ["pon", "ron", "none", "open-riichi"],
    "hand_revealed": YES_NO,
    "found": ["before-own-discard", "before-next-discard", "during-hand", "at-win", "at-draw"],
    "tile": ["5gz", "5bz", "5yz", "5rz"],
    "seen": ["none", "wall", "hand"],
    "seen_by": ["offender", "everyone"],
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
    "other": ["seen", "seen_by", "restorable", "deliberate"],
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
    return {
        "with": ["four-players"] if sitter else [],
        "table": {"deposits": 3000, "dora": "9s9s", "ura": "9p9p"},
        "players": players,
        "incident": {"kind": kind, "by": "D" if sitter else rng.choice("ABC"), **told},
    }


@pytest.fixture(scope="module")
def ruled():
    rng = random.Random(4)
    return [(situation, rule(situation)) for situation in (generate(rng) for _ in range(400))]


def comparisons(ruling):
    visited = set()
    findings = (finding for branch in ruling.branches for finding in branch.run.findings)
    return [step for finding in findings for step in walk(finding.because, visited) if step.options]


def standing(option):
    totals = Counter()
    for seat, amount, _ in option.args[1]:
        totals[seat] += amount
    return totals


def is_fair(option, offender):
    return all(total <= 0 if seat == offender else total >= 0 for seat, total in standing(option).items())


def test_every_kind_is_generated_but_the_one_that_needs_a_hand():
    assert set(load_rulebook().catalog.terms["Mishap"]) - set(KINDS) == {"riichi-kan"}


def test_every_mishap_gets_a_verdict_in_every_version(ruled):
    for situation, ruling in ruled:
        assert all(outcome.verdict for outcome in ruling.outcomes), situation


def test_the_principle_harms_nobody_else_and_takes_the_mildest(ruled):
    weighed = [(situation, step) for situation, ruling in ruled for step in comparisons(ruling)]
    assert len(weighed) > 300
    for situation, step in weighed:
        offender = "ABCD".index(situation["incident"]["by"])
        fair = {each.candidate: standing(each)[offender] for each in step.options if is_fair(each, offender)}
        chosen = best_options(step.options) if step.value is None else [step.value]
        assert {fair.get(each) for each in chosen} == {max(fair.values())}, situation


def test_a_ruling_by_principle_costs_only_the_offender(ruled):
    by_principle = [(situation, ruling) for situation, ruling in ruled if ruling.basis == "principle"]
    assert len(by_principle) > 100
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
    assert len(undetermined) > 50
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
