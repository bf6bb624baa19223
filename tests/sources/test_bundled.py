"""The bundled books against their sources. Tests that need the texts run where those are at hand."""

import re
import subprocess
from pathlib import Path

import pytest

from referee import load_rulebook, quoting, score
from referee.audit.source import drift, unaccounted, without_passage
from referee.audit.wording import wrong_figures
from referee.engine.compiler import checked_book
from referee.explain.contents import Reader
from referee.files import read_text
from referee.language.fingerprints import numbered, record
from referee.language.sources import bundled_books, locate
from referee.rulings.quotes import quote
from referee.table.vocabulary import VOCABULARY

ROOT = Path(__file__).parents[2]
SOURCES = ROOT.parent / "shared" / "sources"
BOOKS = ["anmika", "kansai-goto", "konchan", "kenko"]
each_book = pytest.mark.parametrize("name", BOOKS)


def text_of(name):
    if not SOURCES.is_dir():
        pytest.skip("the sources are not here")
    return read_text(SOURCES / f"{name}.txt")


@each_book
def test_every_clause_has_a_passage_or_is_a_reading(name):
    book = load_rulebook(name)
    missing = [f"{each.place}: {each.text.en}" for each in without_passage(book.catalog)]
    missing += [
        f"{item.name} is inherited from {item.layer}: in rulebooks/{name}/passages.toml give it lines under"
        " [clauses], or list it under 'readings' or 'ordinary'"
        for item in Reader(book, "en").standing
        if item.section.rulebook not in (name, "base") and item.standing == "text"
    ]
    assert not missing, "\n".join(missing)


@each_book
def test_every_line_is_in_a_passage_or_states_no_rule(name):
    book = load_rulebook(name)
    original = book.catalog.lineage[0].original
    lost = unaccounted(book, original)
    assert not lost, f"add lines {lost} to a clause or a note in rulebooks/{name}/passages.toml"
    assert original.no_rule.isdisjoint(n for item in book.catalog.items.values() for n in item.lines)


@pytest.mark.parametrize("name", bundled_books())
def test_figures_agree_with_the_code_and_the_passage(name):
    found = wrong_figures(checked_book(locate(name), VOCABULARY)[0])
    assert [f"{each.place}: {each.text.en}" for each in found] == []


@each_book
def test_headings_and_passages_are_the_sources_own(name):
    text, book = text_of(name), load_rulebook(name)
    lines = numbered(text)
    assert book.catalog.lineage[0].original.records == record(text)
    assert drift(book, SOURCES / f"{name}.txt") == ([], [], [])
    with quoting(text):
        for item in book.catalog.items.values():
            if item.wording and item.section.rulebook == name:
                above = [words for n, words in lines.items() if not item.lines or n <= item.lines[0]]
                assert any(item.section.heading.ja in words for words in above), item.name
                assert (quote(item) or "") == "\n".join(lines[n].strip() for n in sorted(item.lines))


PASTINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: text.replace("\n", "\n\n　\n"),
    "a page's header": lambda text: f"ログイン\n会員登録\n{text}\nスキ 12",
    "wrapped": lambda text: re.sub(r"(.{23})(?=.)", r"\1\n", text),
    "run together": lambda text: text.replace("\n", " "),
    "markdown": lambda text: re.sub(r"(?m)^ *[・•](.*)", r"- **\1**", text),
    "shift_jis": lambda text: text.encode("cp932", "replace").decode("cp932"),
}


@each_book
@pytest.mark.parametrize("pasting", PASTINGS)
def test_every_passage_is_found_however_it_was_pasted(name, pasting):
    with quoting(PASTINGS[pasting](text_of(name))):
        items = load_rulebook(name).catalog.items.values()
        assert [item.name for item in items if item.lines and not quote(item)] == []


def test_an_amendment_names_its_clauses_and_its_lines(tmp_path):
    lines = text_of("anmika").split("\n")
    lines[223] += "（2回目からは二千点）"
    lines[231], lines[234] = lines[234], lines[231]
    (copy := tmp_path / "copy.txt").write_text("\n".join(["見出し", *lines]), "utf-8")
    changed, uncovered, _ = drift(load_rulebook(), copy)
    assert {"false_call", "spill_table"} <= {*changed}
    assert all({224, 232, 235} & {*load_rulebook().catalog.items[name].lines} for name in changed)
    assert uncovered == [1, 225]


@each_book
def test_no_sentence_of_a_source_is_in_the_books_or_the_docs(name):
    listed = subprocess.run(
        ["git", "ls-files", "rulebooks", "docs", "*.md"], cwd=ROOT, capture_output=True, text=True
    )
    ours = "".join((ROOT / file).read_text("utf-8", "ignore") for file in listed.stdout.splitlines())
    sentences = [each.strip(" ・•") for each in re.split("[。\n]", text_of(name))]
    catalog = load_rulebook(name).catalog
    titles = [each.heading.ja for each in catalog.lineage[0].original.headings]
    assert [each for each in sentences if len(each) > 24 and each in ours and each not in titles] == []


def test_a_reading_in_one_book_is_the_text_of_another():
    anmika, kansai = (load_rulebook(name).catalog.items["riichi_chips"] for name in BOOKS[:2])
    assert (anmika.standing, anmika.lines) == ("background", ())
    assert (kansai.standing, kansai.lines) == ("text", (34,))


def test_a_cite_gives_the_heading_and_the_lines():
    cites = {cite.clause: cite for cite in score("子ツモ 満貫").cites}
    assert cites["thousands"] == {
        "rulebook": "anmika",
        "section": "1",
        "heading": "基本ルール",
        "clause": "thousands",
        "lines": [40, 41, 42],
    }
    assert (cites["hand_payment"].rulebook, cites["hand_payment"].lines) == ("base", [])
