"""Working a table's settings out from its games."""

import json
import re
from pathlib import Path

import pytest

import referee
from benchmarks.fitting import at_odds, league, misjudged
from referee.cli.main import main
from referee.rulings.settings import current

DEALT = [
    [11, 19, 21, 29, 31, 33, 37, 39, 41, 42, 43, 44, 45],
    [12, 13, 14, 22, 23, 24, 32, 33, 34, 26, 27, 18, 18],
    [11, 11, 16, 16, 19, 21, 29, 31, 34, 39, 42, 46, 47],
    [12, 15, 17, 19, 21, 25, 32, 35, 39, 43, 44, 46, 47],
]
LEAGUE = Path(__file__).parents[3] / "shared" / "league-logs" / "league-a"


def game(worth=7700, received=None, start=25000, label="Friendly", **more):
    """B wins 4 han 30 fu on the dealer's first discard."""
    parts = [[0, 0, 0], [start] * 4, [41], []]
    for seat, tiles in enumerate(DEALT):
        parts += [tiles, [28] * (seat == 0), [60] * (seat == 0)]
    parts.append(["和了", [-worth, received or worth, 0, 0], [1, 0, 1, f"30符4飜{worth}点"]])
    return json.dumps({"rule": {"disp": label, "aka": 1}, "log": [parts], **more}).encode()


def fitted(report):
    return {each["key"]: each["value"] for each in report.fitted}


def test_a_custom_room_is_judged_by_its_own_settings_and_says_which(tmp_path, capsys):
    report = referee.replay(game(8000))
    assert (report.violations, report.to_json()["fitted"]) == (
        [],
        [{"key": "rounds_up_to_mangan", "value": True, "hands": 1}],
    )
    (tmp_path / "a.json").write_bytes(game(8000))
    assert main(["replay", str(tmp_path / "a.json"), "--lang", "en"]) == 0
    assert "Worked out from 1 hand of this log: 4 han 30 fu" in capsys.readouterr().out


def test_a_ranked_game_and_one_with_a_named_book_are_never_fitted():
    for report in (referee.replay(game(8000, label="鳳南喰赤")), referee.replay(game(8000), "tenhou")):
        assert (len(report.violations), report.fitted) == (1, [])
    assert fitted(referee.replay(game(8000, label="般南喰赤", lobby=12345)))


def test_an_error_that_no_setting_explains_stays():
    report = referee.replay(game(7900))
    assert (len(report.violations), report.fitted) == (1, [])


def test_a_setting_is_found_in_a_hand_that_has_an_error_too():
    report = referee.replay(game(8000, received=9000))
    assert fitted(report) == {"rounds_up_to_mangan": True}
    assert ["+1000" in each.message for each in report.violations] == [True]


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ((-22.7, 22.7, 5, -5), {"return_points": 5000, "uma": [15, 5, -5, -15]}),
        ((-47.7, 97.7, -25, -25), {"uma": [15, 5, -5, -15], "ties_share_uma": True}),
        ((-23.7, 23.7, 5, -5), None),
    ],
)
def test_the_final_scores_give_the_bonus_unless_it_looks_like_a_slip(scores, expected):
    final = [n for pair in zip((-2700, 12700, 5000, 5000), scores, strict=True) for n in pair]
    report = referee.replay(game(start=5000, sc=final))
    assert bool(report.violations) == (expected is None)
    assert expected is None or fitted(report) == {"starting_points": 5000, **expected}


def new(capsys, folder, *logs, status=0):
    assert main(["new", str(folder), "--from-logs", *map(str, logs), "--json", "--lang", "en"]) == status
    return json.loads(capsys.readouterr().out or "null")


def test_the_book_gives_counts_and_names_the_hands_that_disagree(tmp_path, capsys):
    for name, worth in {"a": 8000, "b": 8000, "odd\nsetting x": 7700, "wrong": 7900}.items():
        (tmp_path / f"{name}.json").write_bytes(game(worth))
    assert "plays_head_bump" in new(capsys, tmp_path / "ours", tmp_path)["unobserved"]
    text = (tmp_path / "ours" / "ours.rules").read_text("utf-8")
    assert (
        "# shown by 2 hands; these disagree: odd setting x.json hand 1\nsetting rounds_up_to_mangan" in text
    )
    assert re.search("No setting explains.*: wrong.json hand 1\n", text)
    assert main(["check", str(tmp_path / "ours")]) == 0


def test_a_log_that_cannot_be_used_is_reported(tmp_path, capsys):
    (tmp_path / "a.json").write_bytes(game())
    (tmp_path / "typed.log").write_text("hand E1 dealer A\n")
    new(capsys, tmp_path / "none", tmp_path / "typed.log", tmp_path / "absent", status=2)
    assert not (tmp_path / "none").exists()
    assert new(capsys, tmp_path / "some", tmp_path, status=2)["unread"] == [str(tmp_path / "typed.log")]


@pytest.mark.parametrize("seed", [1, 7])
def test_settings_drawn_by_lot_are_recovered_and_planted_faults_found(seed, tmp_path, capsys):
    truth, planted = league(seed, 5, tmp_path)
    found = new(capsys, tmp_path / "fit", tmp_path / "logs")
    book = referee.load_rulebook(tmp_path / "fit")
    assert (misjudged(found, truth), at_odds(found)) == ([], planted)
    assert any(each["changed"] for each in found["settings"])
    flagged = {str(path) for path in (tmp_path / "logs").iterdir() if referee.replay(path, book).violations}
    assert flagged == {file for file, _ in planted}


@pytest.mark.skipif(not LEAGUE.is_dir(), reason="real logs are not in the repository")
def test_a_real_league(tmp_path, capsys):
    new(capsys, tmp_path / "fit", *sorted(LEAGUE.iterdir())[:10])
    book = referee.load_rulebook(tmp_path / "fit")
    wanted = {
        "uma": "[30, 10, -10, -30]",
        "plays_bust": "no",
        "stops_on_last_win": "no",
        "overtime_winds": "0",
    }
    assert {name: current(book, name) for name in wanted} == wanted
