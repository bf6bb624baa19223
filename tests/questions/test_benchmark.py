"""The model-labelled questions in benchmarks/questions, as a guard against going backwards."""

import runpy
from pathlib import Path

import pytest

import referee

FOLDER = Path(__file__).parents[2] / "benchmarks" / "questions"
MARK = runpy.run_path(str(FOLDER / "mark.py"))
FLOOR = 0.95


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.jsonl")), ids=lambda path: path.stem)
def test_most_are_right_and_none_is_confidently_wrong(path):
    questions = MARK["read"](path)
    marks = {
        each["question"]: MARK["faults"](each, referee.ask(each["question"], each["rules"]))
        for each in questions
    }
    assert [question for question, faults in marks.items() if MARK["CONFIDENTLY_WRONG"] in faults] == []
    missed = {question: faults for question, faults in marks.items() if faults}
    assert 1 - len(missed) / len(questions) >= FLOOR, missed


def test_the_marking_catches_each_kind_of_fault():
    answer = referee.ask("ポンって言ったけどやめた", "konchan")
    right = {
        "kind": "incident",
        "needs_facts": False,
        "section": ["4"],
        "verdict": "deposit",
        "numbers": [1000],
    }
    faults = MARK["faults"]
    assert faults(right, answer) == []
    assert faults(right | {"verdict": "chombo"}, answer) == ["verdict", MARK["CONFIDENTLY_WRONG"]]
    assert faults(right | {"section": ["7"], "numbers": [8000]}, answer) == ["section", "numbers"]
    assert faults(right | {"needs_facts": True}, answer) == ["needs"]
    assert faults(right | {"kind": "unanswerable"}, answer) == [MARK["CONFIDENTLY_WRONG"]]
    misled = {"kind": "rule", "needs_facts": False, "section": ["2"], "leads": ["summer"]}
    assert faults(misled, referee.ask("秋の効果は")) == ["lead"]
