from pathlib import Path

import pytest

CASES = """\
- id: spill
  rules: house/club.rules
  incident: {kind: spilled-pocchi, by: B}
  expect: {verdict: fine, section: 2}
- id: peek
  question: What does a peek cost?
  rules: house/club.rules
  incident: {kind: peek, by: B}
  expect: {verdict: chombo}
"""


@pytest.fixture
def cases(cli, club):
    Path("cases.yaml").write_text(CASES)
    return Path("cases.yaml")


def test_a_failure_shows_expected_against_actual(cli, cases):
    run = cli("casebook", cases)
    assert run.status == 1
    assert run.out.startswith(
        "FAILED peek (cases.yaml:5)\n  What does a peek cost?\n"
        "  verdict\n    expected chombo\n    actual   dead-hand\n  > Peek (B): dead hand\n"
    )
    assert "2 cases: 1 passed, 1 failed, 0 unreadable\n" in run.out
    assert "  club: 2 of 7 clauses (28%)\n" in run.out


def test_json_has_a_line_a_case_and_then_the_totals(cli, cases):
    spill, peek, totals = cli("casebook", cases, "--json").lines
    assert spill == {"id": "spill", "file": "cases.yaml", "line": 1, "passed": True, "differences": []}
    assert peek["differences"] == [{"key": "verdict", "expected": "chombo", "actual": "dead-hand"}]
    assert (totals["cases"], totals["failed"]) == (2, 1)
    assert "misdeal" in totals["coverage"]["club"]["unused"]


def test_only_picks_cases_by_id(cli, cases):
    assert cli("casebook", cases, "--only", "SPI")[:2] == (0, "1 case: 1 passed, 0 failed, 0 unreadable\n")
    assert cli("casebook", cases, "--only", "nothing").status == 2


def test_leaving_a_clause_out_fails_its_case(cli, cases):
    assert cli("casebook", cases, "--only", "spill", "--without", "spill").status == 1


def test_a_bad_case_does_not_stop_the_rest(cli, cases):
    cases.write_text(CASES.replace("verdict: fine", "verdikt: fine"))
    run = cli("casebook", cases)
    assert run.status == 2
    assert run.err.startswith("cases.yaml:4:")
    assert "2 cases: 0 passed, 1 failed, 1 unreadable" in run.out


def test_a_bundled_book_runs_its_own_cases(cli):
    *cases, totals = cli("casebook", "--rules", "tenhou-3p", "--json").lines
    assert {Path(case["file"]).parent.name for case in cases} == {"tenhou-3p"}
    assert totals["passed"] == len(cases)
