"""Times whole `referee` processes beside Python importing pydantic with one model.

Usage: python -m benchmarks.start [REPEATS]
To time an installed wheel, with its compiled books, run this file by its path from another folder.
"""

import os
import resource
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

SITUATION = """\
table: {dora: 1m1m, ura: 8s1z}
players:
  B: {hand: 345r67899p23478s, declared: [riichi]}
win: {by: B, tile: 9s, from: C}
"""
FLOOR = ["-c", "from pydantic import BaseModel\nclass Point(BaseModel):\n    x: int\nPoint(x=1)"]


def milliseconds(arguments, cache):
    """The processor time of one process, which other load on the machine disturbs least."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    # Both sides run from bytecode, as installed programs do.
    environment = os.environ | {
        "REFEREE_CACHE": str(cache),
        "PYTHONPYCACHEPREFIX": str(cache.with_name("bytecode")),
        "PYTHONDONTWRITEBYTECODE": "",
    }
    subprocess.run([sys.executable, *arguments], env=environment, stdout=subprocess.DEVNULL, check=True)
    return (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before) * 1000


def main(repeats=9):
    with TemporaryDirectory() as name:
        situation, house, warm = Path(name, "win.yaml"), str(Path(name, "house")), Path(name, "cache")
        situation.write_text(SITUATION, "utf-8")
        milliseconds(["-m", "referee", "new", house], warm)
        rule = ["rule", str(situation), "--rules", "anmika"]
        for title, words, empty in (
            ("rule", rule, False),
            ("rule --json", [*rule, "--json"], False),
            ("score", ["score", "345r67899p23478s 9s リーチ ロン"], False),
            ("ask", ["ask", "リーチ後に誤ロンしたら何点払う？"], False),
            ("rule, cache empty", rule, True),
            ("check of a new book, cache empty", ["check", house], True),
        ):
            command = ["-m", "referee", *words]
            caches = [warm, *(Path(mkdtemp(dir=name)) if empty else warm for _ in range(repeats))]
            _, *pairs = [(milliseconds(command, cache), milliseconds(FLOOR, cache)) for cache in caches]
            ours, floor = map(median, zip(*pairs, strict=True))
            print(f"{title}: {ours:.0f} ms, pydantic {floor:.0f} ms ({ours / floor:.2f}x)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
