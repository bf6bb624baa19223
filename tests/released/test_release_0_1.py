"""Files written with release 0.1.0 still open whole and give the figures that it gave.

`files` and `figures.jsonl` are that release's own output, and are never edited to fit a later one. They
leave out what it got wrong: two chombos in a hand, a false win under konchan or kenko, and facts that
cannot be true.
"""

import json
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import referee
from tests.cli.conftest import cli
from tests.released.figures import figures

__all__ = ["cli"]

HERE = Path(__file__).parent
RUNS = [json.loads(line) for line in (HERE / "figures.jsonl").read_text("utf-8").splitlines()]
LOG = "rules tenhou\nhand E1 dealer A\nA draws 1m\nA discards 1m\nC draws 2m\n"


@pytest.mark.parametrize("then", RUNS, ids=lambda run: run["command"])
def test_a_stored_file_gives_the_same_figures(then, cli, tmp_path):
    shutil.copytree(HERE / "files", tmp_path, dirs_exist_ok=True)
    now = cli(*shlex.split(then["command"]), "--json")
    assert (figures(now.lines), now.status) == (then["figures"], then["status"]), now.err


def test_the_library_scores_and_rules():
    book = referee.load_rulebook("tenhou", options=(), as_of=None, without=())
    win = referee.score(hand="23m456p23488s", tile="1m", melds=["pon 666z"], seat="S", dora="3p", rules=book)
    assert (win.han, win.fu, win.points) == (2, 30, {"A": -2000, "B": 2000})
    assert referee.score("dealer tsumo mangan", rules=book).points["A"] == 12000
    told = {"tsumo": True, "declared": ["riichi"], "flags": ["ippatsu"], "round": "S", "ura": "1z"}
    assert referee.score("123m456p23488s78m", "9m", honba=1, deposits=1000, rules="tenhou", **told).han == 4
    ruling = referee.rule({"incident": {"kind": "false-call", "by": "B", "call": "pon"}})
    assert (ruling.verdict, ruling.points, ruling.cites[0].section) == ("deposit", {"B": -1000}, "4")
    assert ruling.to_json()["verdict"] == "deposit"
    assert referee.ask("北切ってもうた", rules="kansai-goto").verdict == "chombo"
    with pytest.raises(referee.BadInput) as caught:
        referee.rule({"incident": {"kind": "peek", "by": "E"}})
    assert caught.value.say("en").startswith("incident.by: ")
    assert (len(caught.value.message), caught.value.place.line) == (2, 0)


def test_the_library_explains():
    from referee.explain import explain, render
    from referee.explain.derivation import derivation, render_derivation
    from referee.explain.graph import derivation_graph, to_dot, to_mermaid

    ruling = referee.rule({"incident": {"kind": "false-call", "by": "B", "call": "pon"}})
    said = explain(ruling, "ja", names=["太郎", "花子", "次郎"])
    assert json.loads(json.dumps(said)).keys() >= {
        *("headline", "basis_text", "reasons", "wins", "payments", "dice", "pocchi", "next", "needs"),
        *("versions", "silences", "principles", "clauses", "readings", "notes"),
    }
    assert "花子" in said["headline"] and "花子：-1,000点" in render(said)
    assert derivation(ruling, "en") and render_derivation(ruling, "en")
    graph = derivation_graph(ruling, "en")
    assert graph.number_of_edges() and "digraph" in to_dot(graph) and "-->" in to_mermaid(graph)


def test_the_library_replays():
    from referee.explain.report import render_report
    from referee.explain.table import render_table

    report = referee.replay(LOG, at={(1, 4)})
    assert [(each.hand, each.event, each.by) for each in report.violations] == [(1, 5, "C")]
    assert "1 violation" in render_report(report, "en")
    assert "East 1" in render_table(report.book, report.moments[0].before, "en")
    with ThreadPoolExecutor() as pool:
        lines = list(referee.replay_all([("first", LOG.encode()), "missing.log"], executor=pool, ahead=2))
    assert (len(lines[0].violations), "error" in lines[1]) == (1, True)
    kept = referee.replay_all([LOG], digest=lambda report: {"hands": report.hands}, lang="ja")
    assert list(kept) == [{"hands": 1}]


@pytest.mark.parametrize("ledger", sorted(path.name for path in (HERE / "files" / "ledgers").iterdir()))
def test_a_stored_ledger_keeps_its_figures_once_it_is_saved_again(ledger, cli, tmp_path):
    shutil.copytree(HERE / "files", tmp_path, dirs_exist_ok=True)
    then = next(run for run in RUNS if run["command"] == f"ledger show ledgers/{ledger}")
    assert cli("ledger", "accept", f"ledgers/{ledger}").status == 0
    assert figures(cli("ledger", "show", f"ledgers/{ledger}", "--json").lines) == then["figures"]
    assert cli("replay", f"ledgers/{ledger}").status == then["status"]


def test_a_stored_ledger_can_have_its_first_entry_removed_and_a_winner_changed(cli, tmp_path):
    ledger = shutil.copy(HERE / "files" / "ledgers" / "by-taps.log", tmp_path)
    assert cli("ledger", "undo", ledger, 1).status == 0
    rows = cli("ledger", "change", ledger, 2, "Ann tsumo mangan", "--json").lines[0]["rows"]
    assert (rows[1]["changes"]["points"], rows[2]["hand"]) == ([11000, -5000, -5000], "East 1 1 honba")
