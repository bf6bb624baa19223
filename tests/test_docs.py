"""Runs the examples in the README and the docs, each page in a folder of its own."""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
BLOCK = re.compile(r"^```(.*)\n((?s:.*?))^```$", re.MULTILINE)
EXAMPLE = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
RUNNABLE = [
    page for page in PAGES if re.search(r"^```(console|pycon)", page.read_text("utf-8"), re.MULTILINE)
]


def matches(expected, actual):
    lines = ("\n".join(line.rstrip() for line in text.strip().splitlines()) for text in (expected, actual))
    return doctest.OutputChecker().check_output(*lines, doctest.ELLIPSIS)


def run(command, lang):
    name, *arguments = shlex.split(command, comments=True)
    assert name == "referee", f"only referee commands can be run: {command}"
    env = os.environ | {
        "PYTHONPATH": str(ROOT),
        "PYTHONUTF8": "1",
        "LANGUAGE": lang,
        "LC_ALL": f"{lang}.UTF-8",
    }
    done = subprocess.run(
        [sys.executable, "-m", "referee", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env=env,
    )
    return done.stdout, done.returncode


@pytest.mark.parametrize("page", RUNNABLE, ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("casebook", "rulebooks"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    names = {}
    for info, body in BLOCK.findall(page.read_text("utf-8")):
        if file := re.search(r"file=(\S+)$", info):
            Path(file[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(file[1]).write_text(body, "utf-8")
        elif info == "console":
            for command, expected in EXAMPLE.findall(body):
                output, status = run(command, "ja_JP" if ".ja." in page.name else "en_US")
                assert matches(expected, output) if expected.strip() else status == 0, f"{command}\n{output}"
        elif info == "pycon":
            test = doctest.DocTestParser().get_doctest(body, names, page.name, str(page), 0)
            assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test, clear_globs=False).failed
            names = test.globs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    text = BLOCK.sub("", page.read_text("utf-8"))
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", text)
    assert [target for target in targets if not (page.parent / target).exists()] == []
