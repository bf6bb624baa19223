"""Situations from the casebook, with parts dropped or swapped for others', are ruled on or refused."""

import random
from copy import deepcopy

import pytest

import referee
from referee.cases.case import SituationCase, case_files, read_cases
from referee.explain import explain

ODD_VALUES = [None, "", "?", "0", "-1", "D", "1" * 30, [], {}, [[]], ["?"], {"by": "A"}, "5z", "春", "true"]
SETTINGS = ("rules", "with", "as_of", "without", "expect", "id", "question", "working", "reading")


def spots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        if key not in SETTINGS:
            yield value, key
            if isinstance(value[key], dict | list):
                yield from spots(value[key])


def mutants(seed, count):
    rng = random.Random(seed)
    cases = [
        case for path in case_files() for case in read_cases(path) if isinstance(case.told, SituationCase)
    ]
    items = [case.document.items[case.position] for case in cases]
    for _ in range(count):
        mutant, other = deepcopy(rng.choice(items)), deepcopy(rng.choice(items))
        for _ in range(rng.randint(1, 2)):
            holder, key = rng.choice(list(spots(mutant)) or [({"x": 0}, "x")])
            alike = [theirs[name] for theirs, name in spots(other) if name == key]
            if rng.random() < 0.4:
                del holder[key]
            else:
                holder[key] = deepcopy(rng.choice(alike if alike and rng.random() < 0.8 else ODD_VALUES))
        yield mutant


def fault_in(situation):
    """A refusal that points into a bundled rulebook is a fault of ours, not the user's."""
    try:
        ruling = referee.rule(situation)
    except referee.BadInput as error:
        return str(error) if error.place.file.endswith(".rules") else None
    assert ruling.to_json()["basis"] and explain(ruling, "ja")
    return None if sum(ruling.chips.values()) == 0 else "chips are not conserved"


@pytest.mark.parametrize("seed", range(2))
def test_no_situation_breaks_the_referee(seed):
    assert [(fault, each) for each in mutants(seed, 200) if (fault := fault_in(each))] == []
