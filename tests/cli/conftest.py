import io
import json
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

from referee.cli.main import main


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs the command in English, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("REFEREE_LANG", "en")
    monkeypatch.setenv("REFEREE_DEBUG", "1")

    def run(*argv, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        return Run(main([str(word) for word in argv]), *capsys.readouterr())

    return run


@pytest.fixture
def club(tmp_path):
    """A small house rulebook, in a folder of its own."""
    (tmp_path / "house").mkdir()
    return Path(shutil.copy(Path(__file__).parents[1] / "explain" / "club.rules", tmp_path / "house"))
