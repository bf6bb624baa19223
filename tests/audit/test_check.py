import json

import pytest

from referee import BadInput
from referee.audit.check import check
from referee.audit.report import render_audit
from referee.audit.trials import Bench, attempt
from referee.cases.case import case_files
from referee.cli.main import main
from referee.files import bundled
from referee.language.sources import locate
from referee.rulings.book import load_rulebook

FINE = 'clause fine "x" on i: Incident rule Fine pay price chips from i.by to dealer\ndefine price: Int = 1\n'
CASE = "- {id: peek, rules: house.rules, incident: {kind: peek, by: B}, expect: {verdict: fine}}"


def messages(path, **how):
    return [(each.level, each.text.en) for each in check(path, **how).findings if each.kind != "no_case"]


def fu(name, value, when, more=""):
    return f'clause {name} "x" {more} on w: Win when {when} then wait_fu(w) = {value}\n'


@pytest.mark.parametrize(
    ("body", "level", "message"),
    [
        (
            "setting noten_pool = 1 since 2021-01-01 until 2020-01-01",
            "error",
            "'house_noten_pool' is in force in no edition",
        ),
        (
            'repeal noten_payment "x" setting noten_pool = 1',
            "error",
            "changes nothing, since this book never uses noten_pool",
        ),
        (
            'clause a "x" then honba_ron = 1 clause b "x" overrides a then honba_ron = 2',
            "error",
            "since b always overrides it",
        ),
        (
            'setting wait_fu(w) = 1 clause a "x" on w: Win then wait_fu(w) = 2',
            "error",
            "always disagree about wait_fu",
        ),
        (
            fu("a", 1, "yes", "overrides tanyao"),
            "error",
            "'overrides tanyao' does nothing, since that clause is about yaku",
        ),
        (
            fu("a", 1, "w.tsumo") + fu("b", 2, "w.closed"),
            "warning",
            "'b' and 'a' may both apply and disagree about wait_fu",
        ),
        (fu("a", 1, "honba > 1") + fu("b", 2, "honba < 3"), "warning", "may both apply"),
        (
            fu("a", 1, "yes", "until 2020-01-01") + fu("b", 2, "yes", "since 2020-01-01 overrides a"),
            "warning",
            "never in force together",
        ),
        (
            fu("a", 1, "yes") + fu("b", 2, "yes", "overrides a") + fu("c", 3, "yes", "overrides a, b"),
            "warning",
            "it follows from overriding b",
        ),
        (
            'clause a "x" on w: Win when w.closed add Han(Tanyao, 2) to yaku(w)',
            "warning",
            "write 'replaces tanyao'",
        ),
        ("define spare: Int = 1", "warning", "nothing uses 'spare'"),
    ],
)
def test_each_finding(write, body, level, message):
    [(found, text)] = messages(write(body))
    assert found == level
    assert message in text


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("w.tsumo", "not w.tsumo and w.closed"),
        ("honba > 1", "honba < 2"),
        ("w.wait == Edge", "w.wait in [Middle, Single]"),
        ("w.by == dealer", "dealer != w.by"),
        ("on_replacement(w)", "not w.tsumo"),
    ],
)
def test_conditions_that_exclude_each_other_do_not_conflict(write, one, other):
    assert messages(write(fu("a", 1, one) + fu("b", 2, other))) == []


def test_a_cycle_in_another_edition_is_found(write):
    with pytest.raises(BadInput, match=r"noten_pool → \(c\) → noten_pool \[--with x\]"):
        check(write('option x "x" clause c "x" with x then noten_pool = noten_pool'))


def test_deletions_list_the_clauses_that_no_case_misses(write, capsys):
    path = write(FINE + 'setting price = 2\nclause idle "x" on m: Chi foul')
    path.with_suffix(".yaml").write_text(CASE)
    assert main(["check", str(path)]) == 0
    capsys.readouterr()
    assert main(["check", str(path), "--deletions", "--json"]) == 1
    found = json.loads(capsys.readouterr().out)["findings"]
    assert {each["subject"]: each["kind"] for each in found} == {"house_price": "survives", "idle": "no_case"}


def test_switching_a_clause_off_is_the_same_as_compiling_without_it():
    bench, path = Bench(), locate("konchan")
    puts = bench.cases(case_files([bundled("casebook") / "konchan"]))
    links = load_rulebook(path).catalog.links
    for clause in [name for name, each in links.items() if each.replaces][:3]:
        bench.board.switch_off(clause)
        switched, compiled = (
            [getattr(attempt(put.case, book), "differences", "refused") for put in puts]
            for book in (bench.board.book(path), load_rulebook("konchan", without=[clause]))
        )
        assert switched == compiled
        assert any(compiled)


def test_an_edit_lists_the_rulings_that_changed(write, tmp_path):
    path = write(FINE)
    path.with_suffix(".yaml").write_text(CASE)
    assert check(path).since_last_check is None
    write(FINE + "setting price = 2")
    assert "  peek\n    chips: A +1, B -1 → A +2, B -2" in render_audit(check(path), "en")
    assert check(path).since_last_check == []
    next((tmp_path / "cache" / "checks").iterdir()).write_text('{"a": 1}')
    assert check(path).since_last_check is None


def test_a_failing_case_and_one_for_another_book(write):
    path = write(FINE)
    path.with_suffix(".yaml").write_text(
        CASE.replace("fine", "chombo")
        + "\n"
        + CASE.replace("house.rules", "tenhou").replace("id: peek", "id: glance")
    )
    assert messages(path) == [
        ("error", 'case peek fails: verdict should be "chombo", but is "fine"'),
        ("warning", "case glance is put to another rulebook than house; check its 'rules' line"),
    ]


def test_a_house_book_is_compared_with_its_parent(write):
    audit = check(write("setting noten_pool = 6000", 'rulebook house "x" extends tenhou'))
    assert audit.passed
    assert any(shift.key == "points" for change in audit.against_parent for shift in change.shifts)


def test_the_spill_table_departs_from_its_principle():
    files = [file for file in case_files([bundled("casebook") / "anmika"]) if "spill" in file.name]
    audit = check("anmika", files)
    [table] = [each for each in audit.departures if each.clause.name == "spill_table"]
    assert {shift.key for case in table.cases for shift in case.shifts} <= {
        f"pocchi_effect.{seat}" for seat in "ABC"
    }
    assert table.cases
    assert audit.contradictions
    assert audit.readings
