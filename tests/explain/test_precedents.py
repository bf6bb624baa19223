"""What a table has decided rules the same facts again, on every face, and never outranks the text."""

import json
from pathlib import Path

import pytest

import referee
from referee.cli.main import main
from referee.explain import Voice, explain, render
from referee.explain.precedents import case_law
from referee.text import BadInput

KICK = {"kind": "other", "seen": "none", "moved": "wall", "restorable": True, "deliberate": True}
KICKED = """\
- id: kicked-table
  question: B kicked the table on purpose, and the wall shifted.
  decided: 2026-11-01
  incident: {kind: other, by: B, seen: none, moved: wall, restorable: true, deliberate: true}
  expect: {verdict: fine, chips: {A: 3, B: -6, C: 3}}
"""
KICK_LINE = "incident other seen=none moved=wall restorable=yes deliberate=yes"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """One for all the tests, so that the book is compiled once."""
    return tmp_path_factory.mktemp("house")


@pytest.fixture
def house(folder):
    def make(precedents=KICKED, parent="anmika"):
        (folder / "house.rules").write_text(
            f'rulebook house "うちの卓" "Our table" extends {parent}\n', "utf-8"
        )
        (folder / "precedents.yaml").write_text(precedents, "utf-8")
        return folder

    return make


def entry(matter, expect, name="ours", day="2026-01-01"):
    return f"- {{id: {name}, decided: {day}, {matter}, expect: {expect}}}\n"


def kick(book, by="B", as_of=None, **facts):
    return referee.rule({"incident": KICK | {"by": by} | facts}, book, as_of=as_of)


def run(capsys, *words):
    status = main([*map(str, words), "--lang", "en"])
    return status, "".join(capsys.readouterr())


@pytest.mark.parametrize("by", "ABC")
def test_the_same_facts_get_the_same_ruling_whoever_sits_where(house, by):
    ruling = kick(house(), by)
    assert (ruling.basis, ruling.verdict, ruling.points) == ("precedent", "fine", {})
    assert ruling.chips == {seat: -6 if seat == by else 3 for seat in "ABC"}
    assert (ruling.cites[0].clause, ruling.cites[0].rulebook, ruling.related) == ("kicked-table", "house", [])


def test_a_book_of_one_file_has_its_precedents_beside_it(house):
    assert kick(house() / "house.rules").basis == "precedent"


def test_it_is_cited_in_words_with_its_date(house):
    text = render(explain(kick(house(), "C"), "en", ["Ann", "Bo", "Cy"]))
    assert text.startswith("A mishap (Cy): a fine, and Cy pays 6 chips")
    assert "precedent of 2026-11-01\n    [1] B kicked the table on purpose" in text
    assert "principle" not in text


def test_it_holds_from_the_day_that_it_was_decided(house):
    assert [kick(house(), as_of=day).basis for day in ("2026-10-31", "2026-11-01")] == [
        "principle",
        "precedent",
    ]


def test_other_facts_only_list_it_as_related(house):
    ruling = kick(house(), deliberate=False)
    assert (ruling.basis, ruling.chips, ruling.to_json()["related"]) == ("principle", {}, ["kicked-table"])
    assert "Related precedents\n  B kicked the table on purpose" in render(explain(ruling))
    assert referee.rule({"incident": {"kind": "false-call", "by": "B", "call": "pon"}}, house()).related == []


def test_a_fact_that_it_turns_on_is_asked_for(house):
    book = house(KICKED.replace("A: 3, B: -6, C: 3", "A: 2, B: -6, C: 2, D: 2"), "kenko")
    ruling = kick(book, deliberate=None)
    assert (ruling.basis, ruling.needs) == ("undetermined", ["incident.deliberate"])
    assert {when["incident.deliberate"]: each.basis for when, each in ruling.versions} == {
        True: "precedent",
        False: "none",
    }


def test_the_victim_is_whoever_it_now_was(house):
    facts = "kind: other, by: A, of: B, seen: hand, seen_by: everyone, moved: none, deliberate: false"
    book = house(entry(f"incident: {{{facts}}}", "{verdict: fine, chips: {A: -4, B: 4}}"))
    told = {"kind": "other", "seen": "hand", "seen_by": "everyone", "moved": "none", "deliberate": False}
    assert referee.rule({"incident": told | {"by": "C", "of": "B"}}, book).chips == {"B": 4, "C": -4}


def test_it_never_outranks_the_text(house, capsys):
    book = house(entry("incident: {kind: false-call, by: B, call: pon}", "{verdict: no-penalty}"))
    ruling = referee.rule({"incident": {"kind": "false-call", "by": "B", "call": "pon"}}, book)
    assert (ruling.basis, ruling.points) == ("text", {"B": -1000})
    status, said = run(capsys, "check", book)
    assert status == 1 and "the precedent 'ours' is contradicted by the text (false_call)" in said


def test_the_later_of_two_prevails_and_check_reports_the_other(house, capsys):
    later = (
        KICKED.replace("kicked-table", "again")
        .replace("11-01", "12-01")
        .replace("3", "1")
        .replace("-6", "-2")
    )
    book = house(later + KICKED)
    assert (kick(book).chips["B"], kick(book, as_of="2026-11-15").chips["B"]) == (-2, -6)
    status, said = run(capsys, "check", book)
    assert status == 1 and "'kicked-table' is contradicted by 'again'" in said


def test_a_sound_precedent_passes_check_and_runs_as_a_case(house, capsys):
    assert [run(capsys, command, house())[0] for command in ("check", "casebook")] == [0, 0]
    assert "B kicked the table on purpose" in run(capsys, "show", house())[1]
    assert run(capsys, "check", house("# None yet.\n"))[0] == 0


def test_a_verdict_with_no_amounts_costs_what_the_book_says(house):
    book = house(KICKED.replace("verdict: fine, chips: {A: 3, B: -6, C: 3}", "verdict: chombo"))
    players = {"A": {"tenpai": False}, "C": {"tenpai": False}}
    ruling = referee.rule({"players": players, "incident": KICK | {"by": "B"}}, book)
    assert (ruling.verdict, ruling.chips["B"], len(ruling.dice)) == ("chombo", -10, 1)
    assert ruling.next_hand == {"dealer": "A", "honba": 0}


def test_a_priced_chombo_still_ends_the_hand_and_costs_nothing_more(house):
    ruling = kick(house(KICKED.replace("fine", "chombo")))
    assert (ruling.basis, ruling.chips["B"], ruling.dice, ruling.next_hand["honba"]) == (
        "precedent",
        -6,
        [],
        0,
    )


def test_it_settles_only_the_part_that_the_text_leaves_open(house):
    spill = "incident: {kind: spilled-pocchi, by: A, tile: 5gz}"
    book = house(entry(spill, "{chips: {A: -2, B: 1, C: 1}, pocchi_effect: {A: lost, B: kept, C: kept}}"))
    ruling = referee.rule({"incident": {"kind": "spilled-pocchi", "by": "C", "tile": "5gz"}}, book)
    assert (ruling.basis, ruling.chips["C"]) == ("precedent", -10)
    assert ruling.pocchi_effect == {"A": "kept", "B": "kept", "C": "lost"}


def test_it_fills_a_silence_about_a_draw_or_an_action(house):
    draw = "players: {A: {tenpai: true}, B: {tenpai: false}, C: {tenpai: false}}, draw: {}"
    book = house(
        entry(draw, "{points: {A: 2000, B: -1000, C: -1000}}")
        + entry("table: {wall_left: 1}, action: {kind: riichi, by: A}", "{legal: false}", "late")
    )
    players = {seat: {"tenpai": seat == "C"} for seat in "ABC"}
    drawn = referee.rule({"players": players, "draw": {}}, book)
    assert (drawn.basis, drawn.points) == ("precedent", {"A": -1000, "B": -1000, "C": 2000})
    late = referee.rule({"table": {"wall_left": 1}, "action": {"kind": "riichi", "by": "B"}}, book)
    assert (late.legal, late.basis, late.cites[0].clause) == (False, "precedent", "late")


def test_what_three_players_paid_does_not_bind_four(house):
    assert (
        referee.rule({"with": ["four-players"], "incident": KICK | {"by": "B"}}, house()).basis == "principle"
    )


def test_it_is_one_of_several_incidents(house):
    incidents = [{"kind": "false-call", "by": "A", "call": "pon"}, KICK | {"by": "C"}]
    ruling = referee.rule({"incident": incidents}, house())
    assert (ruling.points, ruling.chips) == ({"A": -1000}, {"A": 3, "B": 3, "C": -6})


def test_a_log_is_held_to_it(house):
    def replayed(paid):
        return referee.replay(f"hand E1\n...\nC {KICK_LINE}\npaid chips {paid}\n", house())

    report = replayed("A 3 B 3 C -6")
    assert (report.violations, report.rulings[0].basis) == ([], "precedent")
    assert [each.clause for each in replayed("A 5 B 5 C -10").violations] == ["kicked-table"]


def test_a_dead_hand_by_precedent_lasts_in_a_log(house):
    book = house(KICKED.replace("verdict: fine, chips: {A: 3, B: -6, C: 3}", "verdict: dead-hand"))
    report = referee.replay(f"hand E1\n...\nC {KICK_LINE}\n...\nA discards 9s\nC ron\n", book)
    assert "dead_hand_cannot_win" in [each.clause for each in report.violations]


def test_the_ledger_follows_it(house, capsys):
    book, evening = house(), house() / "evening.log"
    assert run(capsys, "ledger", "new", evening, "Ann", "Bo", "Cy", "--rules", book)[0] == 0
    status, said = run(capsys, "ledger", "add", evening, f"Cy {KICK_LINE}")
    assert status == 0 and "Cy pays 6 chips" in said


def test_one_command_records_it(house, capsys):
    book = house("")
    (situation := book / "kick.txt").write_text(json.dumps({"incident": KICK | {"by": "A"}}))
    words = ("precedent", situation, "--rules", book, "--names", "Ann,Bo,Cy", "--name", "卓を蹴った")
    status, said = run(
        capsys, *words, "--verdict", "罰金", "--chips", "Ann −４ Bo=2, C+2", "--date", "2026/11/1"
    )
    assert status == 0 and "precedent-1" in said
    ruling = kick(book, "C")
    assert (ruling.basis, ruling.chips) == ("precedent", {"A": 2, "B": 2, "C": -4})
    assert [(each["question"], each["answer"]) for each in case_law(Voice(ruling.book, "ja"))] == [
        ("卓を蹴った", "罰金、A -4枚、B +2枚、C +2枚")
    ]


@pytest.mark.parametrize(
    ("incident", "words", "why"),
    [
        ({"kind": "false-call", "call": "pon"}, ["--verdict", "no-penalty"], "the text decides this"),
        (KICK, ["--verdict", "fine", "--chips", "A 3 B -4"], "add up to -1"),
        (KICK, ["--verdict", "flogging"], "flogging"),
        (KICK, ["--chips", "lots"], "each player's change"),
        (KICK, [], "decides one or more of"),
    ],
)
def test_what_cannot_be_a_precedent_is_refused_and_nothing_is_written(house, capsys, incident, words, why):
    book = house()
    (situation := book / "s.txt").write_text(json.dumps({"incident": incident | {"by": "B"}}))
    status, said = run(capsys, "precedent", situation, "--rules", book, *words)
    assert status == 2 and why in said
    assert (book / "precedents.yaml").read_text("utf-8") == KICKED


def test_a_bundled_book_takes_no_precedent(tmp_path, capsys):
    (tmp_path / "s.yaml").write_text(json.dumps({"incident": KICK | {"by": "B"}}))
    status, said = run(capsys, "precedent", tmp_path / "s.yaml", "--verdict", "fine")
    assert status == 2 and "referee new" in said


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        (KICKED.replace("  decided: 2026-11-01\n", ""), 1, "needs an id"),
        (KICKED + KICKED, 6, "already taken"),
        (KICKED.replace("A: 3", "A: 4"), 5, "add up to 1"),
        (KICKED.replace("verdict: fine", "han: 3"), 5, "decides one or more of"),
        (KICKED.replace("moved: wall", "moved: roof"), 4, "roof"),
    ],
)
def test_a_faulty_file_is_refused_at_its_line(house, text, line, why):
    with pytest.raises(BadInput, match=why) as error:
        referee.load_rulebook(house(text))
    assert (Path(error.value.place.file).name, error.value.place.line) == ("precedents.yaml", line)
