import os
from pathlib import Path

import pytest

from referee.ledger.editing import recorded
from referee.ledger.store import LedgerFile
from referee.text import BadInput

FILE = Path("night.log")
SPILL = "次郎 ぽっちこぼし 緑ぽっち"


@pytest.fixture
def ledger(cli):
    assert cli("ledger", "new", FILE, "太郎", "花子", "次郎").status == 0
    return lambda verb, *words: cli("ledger", verb, FILE, *words)


def totals(ledger):
    return ledger("show", "--json").lines[0]["totals"]


def test_entries_are_ruled_on_and_kept(ledger, cli):
    assert "-10 chips" in ledger("add", SPILL).out
    assert totals(ledger) == {"chips": [5, 5, -10]}
    assert "次郎 → 太郎 5" in ledger("chat").out
    assert ledger("csv").out.startswith("\ufeffentry,game,hand,what,currency,太郎")
    assert cli("replay", FILE).status == 0


def test_undo_shows_what_it_took_back(ledger):
    empty = FILE.read_bytes()
    ledger("add", SPILL)
    assert SPILL in ledger("undo").out
    assert FILE.read_bytes() == empty
    assert ledger("undo").status == 2


@pytest.mark.parametrize(
    "words",
    [
        ("new", "A", "B", "C"),
        ("add", "花子 飛ぶ 3p"),
        ("add",),
        ("undo", "9"),
        ("show", "x"),
        ("seats", "太郎", "次郎", "花子"),
    ],
)
def test_a_refusal_leaves_the_file_as_it_was(ledger, words):
    ledger("add", SPILL)
    kept = FILE.read_bytes()
    assert ledger(*words).status == 2
    assert FILE.read_bytes() == kept
    assert os.listdir() == [FILE.name]  # noqa: PTH208


def test_a_departure_from_the_book_shows_in_the_exit_status(ledger):
    assert ledger("add", SPILL, "paid chips A 1 B 1 C -2", "--despite").status == 0
    assert ledger("show").status == 1


@pytest.mark.parametrize("encoding", ["cp932", "utf-16", "utf-8-sig"])
def test_a_file_saved_by_an_editor_still_opens(ledger, encoding):
    ledger("add", SPILL)
    FILE.write_bytes(FILE.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    ledger("add", "太郎 ぽっちこぼし 青ぽっち")
    assert totals(ledger) == {"chips": [-5, 10, -5]}


def test_a_write_that_is_cut_off_loses_nothing(ledger, monkeypatch):
    ledger("add", SPILL)

    def die(_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", die)
        assert ledger("add", "花子 リーチ").status == 130
    assert len(ledger("show", "--json").lines[0]["rows"]) == 1


def test_an_entry_made_meanwhile_is_not_written_over(ledger):
    slow = LedgerFile(FILE)
    evening = recorded(slow.load(), ["花子 リーチ"])
    ledger("add", SPILL)
    with pytest.raises(BadInput, match="changed meanwhile"):
        slow.save(evening)
    assert totals(ledger) == {"chips": [5, 5, -10]}


def test_a_house_rulebook_is_found_from_the_ledgers_folder(cli, tmp_path, monkeypatch):
    Path("our rules.rules").write_text(
        'rulebook ours "Ours" extends anmika\nsection "1" "x"\nsetting spill_price = 2\n'
    )
    Path("nights").mkdir()
    cli("ledger", "new", "nights/a.log", "太郎", "花子", "次郎", "--rules", "our rules.rules")
    monkeypatch.chdir(tmp_path / "nights")
    assert cli("ledger", "add", "a.log", SPILL, "--json").lines[0]["totals"] == {"chips": [2, 2, -4]}


def test_the_sheet_says_which_entries_a_changed_book_has_changed(cli):
    book = 'rulebook ours "Ours" extends anmika\nsection "1" "x"\nsetting spill_price = {}\n'
    Path("ours.rules").write_text(book.format(2))
    cli("ledger", "new", FILE, "太郎", "花子", "次郎", "--rules", "ours.rules")
    for line in ("花子 抜き 春", SPILL):
        cli("ledger", "add", FILE, line)
    Path("ours.rules").write_text(book.format(3))
    assert "has changed" in cli("ledger", "insert", FILE, 1, "太郎 抜き 北").out
    shown = cli("ledger", "show", FILE)
    assert (shown.status, "The rulebook has changed" in shown.out) == (1, True)
    assert "#3 次郎 spilled pocchi: was Chips: 太郎 +2, 花子 +2, 次郎 -4; is now Chips: 太郎 +3" in shown.out
    rows = cli("ledger", "show", FILE, "--json").lines[0]["rows"]
    assert [row["was"] for row in rows] == [None, None, {"chips": [2, 2, -4]}]
    cli("ledger", "accept", FILE)
    assert cli("ledger", "show", FILE).status == 0


def test_an_entry_can_be_changed_and_a_refusal_says_what_to_type(ledger):
    ledger("add", SPILL)
    assert ledger("change", 1, "太郎 ぽっちこぼし 緑ぽっち").status == 0
    assert totals(ledger) == {"chips": [-10, 5, 5]}
    assert "B has waits_remain=…" in ledger("add", "花子 riichi fever", "...", "花子 tsumo 3p mangan").err
    assert [ledger(*words).status for words in (("change", 1), ("insert", 3, SPILL), ("insert",))] == [2] * 3


@pytest.mark.parametrize("typed", ["田中 太郎", "田中　太郎", "田中_太郎"])
def test_a_name_may_have_a_space(cli, typed):
    cli("ledger", "new", FILE, "田中 太郎", "田中 花子", "次郎")
    said = cli("ledger", "add", FILE, f"{typed} ぽっちこぼし 緑ぽっち", "--json")
    assert said.lines[0]["totals"] == {"chips": [-10, 5, 5]}


def test_an_empty_file_is_not_an_evening_with_nothing_owed(cli):
    FILE.write_text("\n")
    assert cli("ledger", "chat", FILE).status == 2
