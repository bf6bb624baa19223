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
