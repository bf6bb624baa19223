import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from referee.cli.main import COMMANDS

WIN = ("23m456p23488s", "1m", "--meld", "pon 666z", "--rules", "tenhou")


def process(*argv, flags=(), **environment):
    return subprocess.Popen(
        [sys.executable, *flags, "-m", "referee", *argv],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"REFEREE_LANG": "en"} | environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


def test_help_lists_every_command(cli):
    run = cli("--help")
    assert run.status == 0
    assert all(f"\n  {command} " in run.out for command in COMMANDS)
    assert cli().status == 2


@pytest.mark.parametrize("command", ["replay", "rule", "score", "casebook"])
def test_each_command_has_help_in_both_languages(cli, command):
    assert f"examples:\n  referee {command}" in cli("help", command).out
    assert "この説明を表示する" in cli(command, "-h", "--lang", "ja").out


def test_version(cli):
    assert cli("--version").out.startswith("referee ")


def test_a_misspelt_command_gets_a_suggestion(cli):
    run = cli("repaly", "game.log")
    assert run.status == 2
    assert run.err.endswith("did you mean 'replay'?\n")


def test_flags_go_anywhere(cli):
    expected = cli("score", *WIN, "--json", "--tsumo")
    assert expected.lines[0]["points"] == {"A": -500, "B": 1100, "C": -300, "D": -300}
    assert cli("--json", "--rules", "tenhou", "score", WIN[0], "--tsumo", *WIN[1:4]) == expected


@pytest.mark.parametrize(
    ("environment", "start"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "南家のロン"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, "South's ron"),
        ({"LANG": "de_DE"}, "South's ron"),
    ],
)
def test_the_language_follows_the_locale(cli, monkeypatch, environment, start):
    for name in ("REFEREE_LANG", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert cli("score", *WIN).out.startswith(start)
    assert cli("score", *WIN, "--lang", "en").out.startswith("South's ron")


def test_a_fault_of_our_own_has_no_traceback(cli, monkeypatch):
    monkeypatch.delenv("REFEREE_DEBUG")
    monkeypatch.setattr("referee.cli.score.run", lambda args: 1 // 0)
    run = cli("score", "1m")
    assert run.status == 2
    assert run.err.startswith("a fault in referee itself (ZeroDivisionError")


def test_output_survives_a_cp932_console():
    command = ("score", *WIN, "--lang", "ja", "--names", "é,𠮷田")
    out, err = process(*command, PYTHONIOENCODING="cp932").communicate()
    assert (err, "のロン（1萬）：1翻 30符" in out.decode("cp932")) == (b"", True)
    out, _ = process(*command, "--json", "--why", PYTHONIOENCODING="cp932").communicate()
    assert json.loads(out)["explanation"]["headline"].startswith("𠮷田のロン")


def test_a_closed_pipe_ends_the_run_quietly():
    with process("rule", "-", "--rules", "tenhou") as child:
        child.stdout.close()
        child.stdin.write(b"draw: {}")
        child.stdin.close()
        assert (child.stderr.read(), child.wait()) == (b"", 141)


def test_a_warm_ruling_imports_no_more_than_it_needs():
    situation = b"rules: tenhou\ndraw: {}"
    process("rule", "-").communicate(situation)
    _, err = process("rule", "-", flags=("-X", "importtime")).communicate(situation)
    imported = {line.split("|")[-1].strip() for line in err.decode().splitlines()}
    assert "pydantic" in imported
    assert imported.isdisjoint({"lark", "networkx", "tqdm", "referee.replaying.replay"})
