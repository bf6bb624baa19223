from pathlib import Path

import pytest

from referee.rulings.book import playable_ids

SPILL = "rules: club.rules\nincident: {kind: spilled-pocchi, by: B}\n"
NO_YAKU = "rules: tenhou\nplayers: {B: {hand: 123m456p789s1199s}}\nwin: {by: B, tile: 9s, from: C}\n"


@pytest.fixture
def spill(club):
    path = club.with_name("spill.yaml")
    path.write_text(SPILL)
    return path


def test_a_rulebook_is_looked_for_beside_the_file_that_names_it(cli, spill):
    run = cli("rule", spill, "--json")
    assert (run.status, run.lines[0]["chips"]) == (0, {"A": 2, "B": -6, "C": 2, "D": 2})


def test_the_command_line_outranks_the_file(cli, spill):
    assert cli("rule", spill, "--json", "--rules", "tenhou").lines[0]["basis"] == "none"
    assert cli("rule", spill, "--json", "--without", "spill").lines[0]["chips"] == {}


def test_an_illegal_win_exits_1(cli):
    run = cli("rule", "-", stdin=NO_YAKU)
    assert (run.status, run.out.split("\n")[0]) == (1, "B's ron (9 sou) is not allowed")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "utf-16"])
def test_standard_input_in_any_usual_encoding(cli, club, encoding):
    situation = "incident: {kind: ぽっちこぼし, by: B}\r\n".encode(encoding)
    assert cli("rule", "-", "--rules", club, "--json", stdin=situation).lines[0]["verdict"] == "fine"


def test_a_bad_item_is_placed_at_its_line_and_the_rest_go_on(cli, club):
    Path("list.yaml").write_text(
        "- incident: {kind: peek, by: B}\n"
        "- id: slip\n  incident:\n    kind: peek\n    by: Z\n"
        "- incident: {kind: misdeal, by: B}\n"
    )
    run = cli("rule", "list.yaml", "--rules", club, "--json")
    first, bad, last = run.lines
    assert (run.status, first["verdict"], last["basis"]) == (2, "dead-hand", "none")
    assert (bad["id"], bad["line"]) == ("slip", 5)
    assert (
        run.err
        == "list.yaml:5:5: incident.by: there is no seat 'Z' (only A, B, C, D)\n        by: Z\n        ^\n"
    )


@pytest.mark.parametrize(
    "text", ["", "# nothing\n", "[]", "just words", "a: [", "- 3", "rules: nowhere\ndraw: {}"]
)
def test_what_is_no_situation_exits_2(cli, text):
    run = cli("rule", "-", stdin=text)
    assert (run.status, run.out) == (2, "")
    assert run.err.startswith("<stdin>")


def test_why_and_graph(cli, spill):
    assert "\nDerivation\n  spill: Verdict a fine\n" in cli("rule", spill, "--trace").out
    assert "\n  So: a fine.\n" in cli("rule", spill, "--why").out
    assert cli("rule", spill, "--graph").out.startswith("digraph ruling {")
    assert cli("rule", spill, "--graph", "mermaid").out.startswith("flowchart LR\n")


def test_every_book_is_asked_with_the_options_that_it_has(cli):
    situation = "with: [four-players]\nplayers: {D: {}}\nincident: {kind: false-call, by: B, call: pon}"
    lines = cli("rule", "-", "--rules", "all", "--json", stdin=situation).lines
    assert [line["rulebook"] for line in lines] == playable_ids()
    by_book = {line["rulebook"]: line for line in lines}
    assert (by_book["anmika"]["verdict"], by_book["tenhou"]["basis"]) == ("deposit", "none")
    assert "no seat 'D'" in by_book["tenhou-3p"]["error"]


def test_an_option_that_no_book_has_is_refused(cli):
    assert cli("rule", "-", "--rules", "all", "--with", "nonesuch", stdin="draw: {}").status == 2


def test_a_saved_case_passes_and_leaves_the_file_as_it_was(cli, spill):
    cases = Path("cases.yaml")
    before = (
        "# 判例\r\n- id: old\r\n  rules: tenhou\r\n  draw: {}\r\n  expect: {basis: undetermined}".encode()
    )
    cases.write_bytes(before)
    assert cli("rule", spill, "--save-case", cases).err == "Added the case club-incident-1 to cases.yaml.\n"
    assert cli("rule", "-", "--save-case", cases, "--id", "null", stdin=NO_YAKU).status == 1
    after = cases.read_bytes()
    assert after.startswith(before + b"\r\n\r\n- id: club-incident-1\r\n  rules: house/club.rules\r\n")
    assert b"    chips: {A: 2, B: -6, C: 2, D: 2}\r\n" in after
    assert cli("casebook", cases).out.startswith("3 cases: 3 passed")


@pytest.mark.parametrize(
    "content", [b"- id: taken\n", b"[{id: a}]", b"id: a\n", b"a: [", "- id: 古い\n".encode("cp932")]
)
def test_a_file_that_cannot_take_the_case_is_left_alone(cli, spill, content):
    cases = Path("cases.yaml")
    cases.write_bytes(content)
    run = cli("rule", spill, "--save-case", cases, "--id", "taken")
    assert (run.status, cases.read_bytes()) == (2, content)
    assert run.err.startswith("cases.yaml")


def test_a_slip_in_a_flag_is_not_blamed_on_the_file(cli, spill):
    assert cli("rule", spill, "--as-of", "2024-13-01").err.startswith("'2024-13-01' is not a date")


def test_an_assumed_fact_is_named_and_can_be_changed_in_its_own_words(cli, tmp_path):
    path = tmp_path / "extra.yaml"
    path.write_text("incident: {kind: too-many-tiles, by: C}")
    run = cli("rule", path, "--lang", "en")
    assert "\n  Assumed: it came to light later in the hand" in run.out
    assert run.out.endswith('--fact "when it came to light=before his own discard"\n')
    for fact in (
        "came to light=after the next hand began",
        "発覚＝次局の開始後",
        "incident.found=after-next-hand-began",
    ):
        assert "the rulebook does not say" in cli("rule", path, "--lang", "en", "--fact", fact).out
    refused = cli("rule", path, "--lang", "en", "--fact", "weather=fine")
    assert refused.status == 2 and "when it came to light" in refused.err


def test_a_fact_is_given_to_one_of_several_incidents(cli, tmp_path):
    path = tmp_path / "two.yaml"
    path.write_text("incident: [{kind: false-call, by: B, call: ron}, {kind: false-call, by: C, call: ron}]")
    facts = ("--fact", "laid down (incident 1)=no", "--fact", "laid down (incident 2)=yes")
    run = cli("rule", path, "--lang", "en", "--names", "Ann,Bo,Cy", *facts)
    assert "\n  False call (Bo): a deposit\n  False call (Cy): chombo\n" in run.out
