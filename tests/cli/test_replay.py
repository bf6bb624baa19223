import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

import referee
from referee.replaying.many import BATCH

CLEAN = """\
rules tenhou
hand E1 dealer A
dora 9m
...
B holds 234m234p23488s56p
A discards 7p
B ron
paid points A -7700 B 7700
"""
UNDERPAID = CLEAN.replace("7700", "3900")
OUT_OF_TURN = "rules tenhou\nhand E1 dealer A\nA draws 1m\nA discards 1m\nC draws 2m\n"
DEAL = {"bakaze": "E", "kyoku": 1, "honba": 0, "kyotaku": 0, "oya": 0, "dora_marker": "1m"}
EVENTS = [
    {"type": "start_game"},
    {"type": "start_kyoku", **DEAL, "scores": [25000] * 4, "tehais": [["?"] * 13] * 4},
    {"type": "tsumo", "actor": 0, "pai": "2m"},
]
SERVER = "\n".join(map(json.dumps, EVENTS))


def test_a_typed_log_gives_its_rulings(cli):
    run = cli("replay", "-", stdin=CLEAN)
    assert run.status == 0
    assert run.out.startswith(
        "<stdin>: no violation (Tenhou, four players; 1 hand)\n\n== Line 7 ==\nB's ron (7 pin): 4 han 30 fu, "
    )


def test_a_wrong_payment_exits_1_and_cites_the_clause(cli):
    run = cli("replay", "-", stdin=UNDERPAID)
    assert run.status == 1
    assert "\n== Line 8: VIOLATION ==\n" in run.out
    assert "A ron costs the discarder" in run.out


def test_a_log_that_stops_early_says_so(cli):
    run = cli("replay", "-", stdin=gzip.compress(SERVER.encode()))
    assert run.status == 0
    assert "; edition from 20" in run.out
    assert "The log stops early." in run.out


def test_at_shows_the_table_and_why(cli):
    run = cli("replay", "-", "--at", "1:5", stdin=OUT_OF_TURN)
    assert "Line 5: the table just before ==\nEast 1, dealer A" in run.out
    assert "  discards: 1 man\nB (South, to play): 25,000 points\n" in run.out
    assert "\nC's draw (2 man) is not allowed\n" in run.out
    assert "\nA's discard (1 man) is allowed\n" in cli("replay", "-", "--at", "4", stdin=OUT_OF_TURN).out


@pytest.mark.parametrize("at", ["2:4", "1:99", "soon"])
def test_at_nothing_exits_2(cli, at):
    run = cli("replay", "-", "--at", at, stdin=OUT_OF_TURN)
    assert (run.status, run.out) == (2, "")
    assert at in run.err


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_folder_gives_a_line_a_log_in_order_and_a_bad_one_stops_nothing(cli, jobs):
    folder = Path("logs")
    (folder / "late").mkdir(parents=True)
    names = [folder / f"{number:02}.log" for number in range(2 * BATCH)] + [folder / "late" / "z.txt"]
    for name in names:
        name.write_text(CLEAN)
    names[3].write_text(UNDERPAID)
    names[5].write_text("<mjloggm")
    for ignored in ("README.md", ".DS_Store"):
        (folder / ignored).write_text("not a log")
    run = cli("replay", folder, "missing.log", "--json", "--jobs", jobs)
    assert run.status == 2
    assert [line["file"] for line in run.lines] == [*map(str, names), "missing.log"]
    assert [at for at, line in enumerate(run.lines) if "error" in line] == [5, len(names)]
    assert [at for at, line in enumerate(run.lines) if line.get("violations")] == [3]
    assert cli("replay", folder, "-j", jobs).out.endswith(
        "17 logs: 15 clean, 1 with violations, 1 unreadable\n"
    )


def test_html_writes_one_page_and_never_over_a_log(cli):
    Path("a.log").write_text(UNDERPAID)
    assert cli("replay", "a.log", "--html", "a.html") == cli("replay", "a.log")
    assert "Points were paid" in Path("a.html").read_text("utf-8")
    assert cli("replay", "--html", "a.log", "-", stdin=CLEAN).status == 2
    assert Path("a.log").read_text() == UNDERPAID


def test_a_wrong_rulebook_is_said_once(cli):
    run = cli("replay", "a.log", "b.log", "--rules", "tenhuo")
    assert (run.status, run.err.count("did you mean 'tenhou'?")) == (2, 1)


def test_replay_all_reads_only_a_little_ahead_of_its_caller():
    taken = count()
    endless = ((f"log {number}", CLEAN.encode()) for number in taken)
    with ThreadPoolExecutor(1) as executor:
        lines = referee.replay_all(endless, executor=executor, ahead=2)
        assert [next(lines).file for _ in range(3)] == ["log 0", "log 1", "log 2"]
        lines.close()
    assert next(taken) == 2 * BATCH
