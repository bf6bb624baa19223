"""Files from strangers, full disks, signals and other platforms, through the commands."""

import errno
import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from referee.cli.main import main
from referee.files import path_from, write_whole
from referee.text import BadInput

ROOT = Path(__file__).parents[2]
LOG = "rules tenhou\nhand E1 dealer A\nA draws 1m\nA discards 1m\n"
CALL = "incident: {kind: false-call, by: B, call: pon}"
ESCAPES = "\x1b]0;x\x07\x9b2J\u202e"


def files():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize(
    "command",
    [
        ("rule", "call.yaml", "--save-case", "cases.yaml"),
        ("replay", "a.log", "--html", "old.html"),
        ("ledger", "add", "night.log", "A riichi"),
        ("ledger", "new", "other.log", "A", "B", "C"),
        ("new", "ours"),
    ],
)
def test_a_full_disk_leaves_every_file_as_it_was(cli, monkeypatch, command):
    for name, text in {"call.yaml": CALL, "a.log": LOG, "old.html": "old"}.items():
        Path(name).write_text(text)
    cli("rule", "call.yaml", "--save-case", "cases.yaml")
    cli("ledger", "new", "night.log", "A", "B", "C")
    before = files()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(os, "fsync", full)
    run = cli(*command)
    assert (run.status, "No space left" in run.err, files()) == (2, True, before)


@pytest.mark.skipif(os.name == "nt", reason="links and modes")
def test_a_write_keeps_the_link_and_the_mode_and_replaces_only_a_file(tmp_path):
    real, link, pipe = tmp_path / "real", tmp_path / "link", tmp_path / "pipe"
    real.write_bytes(b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_whole(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o640)
    os.mkfifo(pipe)
    with pytest.raises(BadInput, match="cannot be written"):
        write_whole(pipe, b"new")


def test_a_path_on_another_drive_is_kept_whole(tmp_path, monkeypatch):
    def other_drive(*_):
        raise ValueError

    monkeypatch.setattr(os.path, "relpath", other_drive)
    assert path_from(Path(), tmp_path) == tmp_path.as_posix()


def test_a_folder_that_cannot_be_read_is_reported(cli, monkeypatch):
    Path("logs/locked").mkdir(parents=True)
    Path("logs/a.log").write_text(LOG)
    scandir = os.scandir

    def locked(path):
        if Path(path).name == "locked":
            raise PermissionError(errno.EACCES, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", locked)
    run = cli("replay", "logs", "--json")
    assert (run.status, ["error" in line for line in run.lines]) == (2, [False, True])
    assert "locked: cannot be read" in run.err


def test_a_star_is_matched_where_no_shell_did_it(cli):
    for name in ("[1] b.log", "[1] a.log", "1 c.log"):
        Path(name).write_text(LOG)
    assert [line["file"] for line in cli("replay", "[1]*.log", "--json").lines] == ["[1] a.log", "[1] b.log"]
    assert "*.none" in cli("replay", "*.none").err


@pytest.mark.parametrize(
    "command",
    [
        ("show", "odd.rules"),
        ("casebook", "odd.yaml"),
        ("rule", "call.yaml", "--names", f"A,B{ESCAPES},C"),
        ("rule", "call.yaml", "--names", f"A,B{ESCAPES},C", "--json"),
        ("replay", "odd.log"),
    ],
)
def test_no_text_drives_the_terminal(cli, command):
    Path("odd.rules").write_text(f'rulebook odd "T{ESCAPES}" extends kenko', "utf-8")
    case = {"id": ESCAPES, "rules": "tenhou", "draw": {}, "expect": {"verdict": "chombo"}}
    Path("odd.yaml").write_text(json.dumps([case]))
    Path("call.yaml").write_text(CALL)
    Path("odd.log").write_text(f"A {ESCAPES}\n", "utf-8")
    run = cli(*command)
    assert "\\u001b" in run.out + run.err
    assert set(run.out + run.err).isdisjoint("\x1b\x07\x9b\u202e")
    assert "--json" not in command or ESCAPES in run.lines[0]["headline"]


def test_redirected_output_is_utf8_whatever_the_code_page(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(file := io.BytesIO(), "cp932"))
    assert main(["score", "子ロン 満貫", "--names", "Zoë,𠮷田,C"]) == 0
    assert "𠮷田" in file.getvalue().decode()


def started(*argv, **streams):
    return subprocess.Popen([sys.executable, "-m", "referee", *map(str, argv)], cwd=ROOT, **streams)


def test_an_entry_that_was_kept_exits_0_though_nothing_could_be_printed(cli, tmp_path):
    cli("ledger", "new", "night.log", "A", "B", "C")
    with started("ledger", "add", tmp_path / "night.log", "A riichi", stdout=subprocess.PIPE) as child:
        child.stdout.close()
    assert (child.returncode, "A riichi" in Path("night.log").read_text()) == (0, True)


@pytest.mark.skipif(os.name == "nt", reason="signals")
def test_workers_end_with_a_replay_that_is_terminated(tmp_path):
    (log := tmp_path / "a.log").write_text(LOG)
    with started("replay", *[log] * 2000, "--jobs", 2, "--json", stdout=subprocess.PIPE) as child:
        child.stdout.read(1)
        child.terminate()
        # The pipe stays open for as long as any worker lives.
        child.communicate(timeout=60)
    assert child.returncode == -signal.SIGTERM
