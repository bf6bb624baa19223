"""The cache may change how long a ruling takes, and nothing else."""

import os

import pytest

from referee import load_rulebook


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
