"""The cache may change how long a ruling takes, and nothing else."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from referee import cache, load_rulebook
from referee.files import bundled


def pool(path):
    return load_rulebook(path).ask(None, "noten_pool")


def test_an_edit_is_seen_even_with_the_same_size_and_time(write, tmp_path):
    parent, child = write("setting noten_pool = 1"), tmp_path / "child.rules"
    child.write_text('rulebook child "x" extends house')
    assert (pool(parent), pool(child)) == (1, 1)
    before = parent.stat()
    write("setting noten_pool = 2")
    os.utime(parent, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (pool(parent), pool(child)) == (2, 2)


def test_a_new_file_in_a_folder_is_seen(write, tmp_path):
    write("")
    assert pool(tmp_path) == 3000
    (tmp_path / "more.rules").write_text("setting noten_pool = 2")
    assert pool(tmp_path) == 2


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[:999] + data[:998:-1]]
)
def test_a_corrupt_entry_is_a_miss(write, tmp_path, damage):
    path = write("setting noten_pool = 1")
    pool(path)
    entries = list((tmp_path / "cache").glob("*.compiled"))
    for entry in entries:
        entry.write_bytes(damage(entry.read_bytes()))
    assert entries
    assert pool(path) == 1


def test_a_cache_that_cannot_be_written_is_done_without(write, tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    assert pool(write("setting noten_pool = 1")) == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
@pytest.mark.parametrize("exposure", ["folder", "file", "owner"])
def test_what_another_user_could_have_written_is_not_read(write, tmp_path, monkeypatch, exposure):
    cache.store("key", "value")
    assert cache.load("key") == "value"
    if exposure == "owner":
        monkeypatch.setattr(os, "geteuid", lambda: tmp_path.stat().st_uid + 1)
    else:
        (cache.folder() if exposure == "folder" else next(cache.folder().iterdir())).chmod(0o777)
    assert cache.load("key") is None
    assert pool(write("setting noten_pool = 1")) == 1


def test_a_bundled_book_compiled_in_one_place_is_used_in_another(tmp_path):
    for name in ("built/referee", "installed/referee"):
        shutil.copytree(Path(cache.__file__).parent, tmp_path / name, ignore=shutil.ignore_patterns("web"))
        for data in ("rulebooks", "grammar"):
            shutil.copytree(bundled(data), tmp_path / name / data, dirs_exist_ok=True)
    code = "import sys, referee; items = referee.load_rulebook('tenhou').catalog.items\n"
    code += "print('lark' in sys.modules, items['uma'].place.file)"

    def run(where, folder):
        env = os.environ | {"REFEREE_CACHE": str(tmp_path / folder), "PYTHONPATH": ""}
        return subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path / where, env=env, text=True)

    assert run("built", "installed/referee/compiled").startswith("True")
    assert run("installed", "empty").startswith(f"False {(tmp_path / 'installed').resolve()}")
