import pytest

from referee.cases.case import case_files, read_cases
from referee.cases.runner import run_case

CASES = [case for path in case_files() for case in read_cases(path)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_case(case):
    assert run_case(case).differences == []


def test_case_ids_are_unique():
    assert len({case.id for case in CASES}) == len(CASES)
