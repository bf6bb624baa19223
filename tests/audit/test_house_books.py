"""Two tables' books, as a player would write them, and the slips that he makes on the way."""

import json
import shutil
from pathlib import Path

import pytest

import referee
from referee.audit.check import check
from referee.audit.pitfalls import pitfalls
from referee.audit.slang import idle_words
from referee.cli.main import main
from referee.engine.compiler import checked_book
from referee.table.vocabulary import VOCABULARY

BOOKS = Path(__file__).parent / "books"
ON_ANMIKA = 'rulebook house "x" extends anmika'
MISHAP = 'clause c "x" on i: Incident when i.kind == TooManyTiles '


@pytest.fixture
def club(tmp_path, monkeypatch):
    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path / "cache"))
    return shutil.copytree(BOOKS / "club", tmp_path / "club")


def edit(file, old, new):
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def test_the_cases_of_the_book_on_anmika_pass():
    assert main(["casebook", str(BOOKS / "friday")]) == 0


def test_the_book_on_the_base_is_checked_from_inside_its_folder(club, monkeypatch, capsys):
    monkeypatch.chdir(club)
    assert main(["check", "--lang", "en"]) == 0
    assert "cases passed 6/6, errors 0, warnings 0" in capsys.readouterr().out


def test_a_house_yaku_earns_its_chips_when_named_but_not_under_a_yakuman():
    assert referee.score("子ロン 満貫 五門斉", rules=BOOKS / "friday").chips["B"] == 2
    orphans = {"hand": "19m19p199s123467z", "tile": "5z"}
    assert referee.score(**orphans, rules=BOOKS / "friday").chips == referee.score(**orphans).chips


def test_slang_is_understood_and_a_key_that_means_nothing_is_reported(write):
    assert referee.ask("メタボになった", rules=BOOKS / "friday", as_of="2026-10-01").verdict == "dead-hand"
    path = write("")
    path.with_name("questions.toml").write_text('[words]\ntoo-many-tiles = "デブ"\nzzz = "ほげ"', "utf-8")
    assert [(each.subject, each.place.line) for each in idle_words(referee.load_rulebook(path))] == [
        ("zzz", 3)
    ]


@pytest.mark.parametrize(
    ("body", "header", "advice"),
    [
        (MISHAP + "rule DeadHand", ON_ANMIKA, "write 'raise Forfeited(…)'"),
        (MISHAP + "raise Forfeited(i.by)", ON_ANMIKA, None),
        (MISHAP + "raise Chombo(i.by)", None, "gets no verdict"),
        (MISHAP + "raise Chombo(i.by) on p: Chombo rule Chombo", None, None),
    ],
)
def test_pitfalls(write, body, header, advice):
    book, _ = checked_book(write(body, *filter(None, [header])), VOCABULARY)
    own = [item for item in book.catalog.items.values() if item.layer == "house"]
    assert [advice in each.text.en for each in pitfalls(book, own)] == ([True] if advice else [])


def test_a_setting_that_breaks_an_inherited_clause_is_blamed(write):
    [error] = [each for each in check(write("setting uma = [10, 0, -10]")).findings if each.level == "error"]
    assert (error.kind, error.subject, error.place.line) == ("breaks", "house_uma", 2)


def test_a_case_with_no_rules_line_is_told_where_it_went(club, capsys):
    edit(club / "cases.yaml", "  rules: .\n", "")
    assert main(["casebook", str(club), "--only", "abortive", "--lang", "en"]) == 1
    assert "add the line 'rules: .'" in capsys.readouterr().out


def test_diff_gives_chips_and_is_not_stopped_by_a_bad_case(club, capsys):
    edit(club / "cases.yaml", "expect:", "expct:")
    assert main(["diff", str(club), "--lang", "en"]) == 0
    shown = capsys.readouterr().out
    assert "A ron with ippatsu\n    base: none\n    club: B +1, C -1" in shown
    assert "false call, too many tiles, too few tiles" in shown


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("多牌", "TooManyTiles"),
        ("Verdict", "DeadHand"),
        ("uma", "uma = [10, 5, -5, -10]]"),
        ("red_tiles", "red_tiles = [5rm, 5rp, 5rs]]"),
        ("declarations", "| define declarations"),
        ("rounds_up_to_mangan", "rounds_up_to_mangan = yes]"),
    ],
)
def test_show_spells_things_as_a_rulebook_must(capsys, words, shown):
    assert main(["show", str(BOOKS / "club"), words, "--lang", "ja"]) == 0
    assert shown in capsys.readouterr().out


def test_graph_may_come_before_the_file(tmp_path, capsys):
    (tmp_path / "s.yaml").write_text("incident: {kind: false-call, by: B, call: pon}")
    assert main(["rule", "--graph", str(tmp_path / "s.yaml")]) == 0
    assert capsys.readouterr().out.startswith("digraph")


def test_the_first_and_the_last_house_rule_are_changes_since_the_last_check(write, capsys):
    def changed(body):
        main(["check", str(write(body, 'rulebook house "House" extends tenhou-3p')), "--json"])
        return json.loads(capsys.readouterr().out)["since_last_check"]

    assert changed("") is None
    assert changed("setting noten_pool = 6000")
    assert changed("")
    assert changed("") == []
