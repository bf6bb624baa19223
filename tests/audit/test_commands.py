"""`show`, `diff` and `new`."""

import json
import re
from pathlib import Path

import pytest

from referee import load_rulebook
from referee.audit.lint import lint
from referee.audit.pitfalls import pitfalls
from referee.cli.main import main
from referee.engine.compiler import checked_book
from referee.explain.contents import search
from referee.table.vocabulary import VOCABULARY


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        assert main(["--lang", "en", *map(str, words)]) == status
        return "".join(capsys.readouterr())

    return run


def test_show_gives_the_figure_in_force_and_no_stale_one(run, write):
    path = write('setting noten_pool = 4000 "Four thousand." since 2020-01-01\nnote quiet "Be quiet."')
    now, before = run("show", path, "--all"), run("show", path, "--all", "--as-of", "2019-01-01")
    assert "- Four thousand. [house_noten_pool; noten_pool = 4000; from 2020-01-01]" in now
    assert "- Be quiet. [quiet]" in now
    assert "come to 3000" not in now
    assert "come to 3000. [noten_pool = 3000]" in before
    assert "(not in force here) The noten payments come to 3000." in run("show", path, "noten_pool")


@pytest.mark.parametrize("chapter", ["4", "第４章", "ch4"])
def test_show_a_chapter(run, chapter):
    assert {each["section"] for each in json.loads(run("show", "anmika", chapter, "--json"))["chapters"]} == {
        "4"
    }


def test_show_a_clause_in_japanese(run):
    shown = run("show", "spill_table", "--lang", "ja")
    assert "第4章" in shown
    assert "| clause spill_table" in shown


@pytest.mark.parametrize(
    ("words", "meant"), [(["anmica"], "anmika"), (["anmika", "spil_table"], "spill_table")]
)
def test_show_suggests_what_was_meant(run, words, meant):
    assert f"did you mean '{meant}'" in run("show", *words, status=2)


@pytest.mark.parametrize("words", ["多牌", "ターハイ", "too many tiles"])
def test_search_knows_the_other_names_of_a_term(words):
    assert "too_many_tiles" in [entry["name"] for entry in search(load_rulebook("anmika"), words, "en", 5)]


def test_diff_of_two_books(run):
    found = json.loads(run("diff", "anmika", "kansai-goto", "--json"))["differences"]
    extra = next(each for each in found if each["key"] == "too-many-tiles")
    assert extra["left"].startswith("correct and continue")
    assert extra["right"].startswith("chombo")
    assert {each["topic"] for each in found} == {"settings", "play", "chips", "yaku", "incidents"}


def test_diff_of_two_dates(run):
    assert "spill_table (from 2024-04-19)" in run("diff", "anmika", "2024-04-18", "2024-04-19")


def test_diff_of_a_book_with_itself_and_with_nothing(run):
    assert "They differ in nothing that was compared." in run("diff", "kenko", "kenko")
    assert "give two rulebooks" in run("diff", status=2)


@pytest.mark.parametrize(
    ("parent", "lang"),
    [
        ("anmika", "ja"),
        ("anmika", "en"),
        ("kansai-goto", "en"),
        ("base", "ja"),
        ("tenhou-3p", "en"),
        ("konchan", "en"),
    ],
)
def test_a_starter_passes_with_every_line_switched_on(run, parent, lang):
    run("new", "金曜会", "--extends", parent, "--lang", lang)
    path, cases = Path("金曜会/house.rules"), Path("金曜会/cases.yaml")
    assert "expect: {han: 2, points: {B: 2000, C: -2000}}" in cases.read_text("utf-8")
    path.write_text(re.sub(r"^#(?! \S)", "", path.read_text("utf-8"), flags=re.MULTILINE), "utf-8")
    assert "1 passed" in run("casebook", cases)
    book, _ = checked_book(path.parent.resolve(), VOCABULARY)
    clauses = [item for item in book.catalog.items.values() if item.layer == "house"]
    assert [*lint(book), *pitfalls(book, clauses)] == []
    assert len(clauses) >= (8 if parent in ("anmika", "base") else 2)


def test_new_can_extend_a_house_book(run):
    run("new", "first", "--extends", "tenhou")
    run("new", "deeper/second", "--extends", "first")
    assert [each.id for each in load_rulebook("deeper/second").catalog.lineage] == [
        "second",
        "first",
        "tenhou",
        "base",
    ]


@pytest.mark.parametrize("name", ["ours", "ours.rules", "anmika", "."])
def test_new_never_overwrites(run, tmp_path, name):
    (tmp_path / "ours.rules").write_text("mine")
    run("new", name, status=2)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("ours.rules", "mine")]
