"""Times one whole `referee rule` process beside Python importing pydantic with one model.

Usage: python -m benchmarks.start [REPEATS]
To time an installed wheel, with its compiled books, run this file by its path from another folder.
"""

import os
import resource
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

SITUATION = """\
table: {dora: 1m1m, ura: 8s1z}
players:
  B: {hand: 345r67899p23478s, declared: [riichi]}
win: {by: B, tile: 9s, from: C}
"""
PYDANTIC = "from pydantic import BaseModel\nclass Point(BaseModel):\n    x: int\nPoint(x=1)"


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
        situation, cache = Path(name, "win.yaml"), Path(name, "cache")
        situation.write_text(SITUATION, "utf-8")
        rule = ["-m", "referee", "rule", str(situation), "--rules", "anmika"]
        for arguments in (rule, ["-c", PYDANTIC]):
            milliseconds(arguments, cache.with_name("rehearsal"))
        print(f"referee rule, cache empty {milliseconds(rule, cache):.0f} ms")
        pairs = [(milliseconds(rule, cache), milliseconds(["-c", PYDANTIC], cache)) for _ in range(repeats)]
        house = str(Path(name, "house"))
        for command in ("new", "check"):
            milliseconds(["-m", "referee", command, house], cache.with_name("rehearsal"))
        print(f"referee check of a new book {milliseconds(['-m', 'referee', 'check', house], cache):.0f} ms")
    ours, theirs = map(median, zip(*pairs, strict=True))
    print(f"referee rule, cache warm {ours:.0f} ms, pydantic {theirs:.0f} ms ({ours / theirs:.2f}x the cost)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
