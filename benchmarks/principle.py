"""Times rulings by the principle, each with its reasons and assumptions, and no trial remembered.

Usage: python -m benchmarks.principle [REPEATS]
"""

import sys
from statistics import median
from time import process_time

import referee
from referee.table import trial

NOTEN = {seat: {"tenpai": False} for seat in "ABC"}
TENPAI = {
    "A": {"hand": "345r67899p23478s", "declared": ["riichi"], "extracted": "北北"},
    "C": {"hand": "345g789p1145rs", "melds": ["pon 666z"]},
}
TABLE = {"dora": "1m1m", "ura": "8s1z", "deposits": 1000}


def other(by="B", **effects):
    return {"kind": "other", "by": by, "moved": "none", "seen": "none", "deliberate": False, **effects}


SITUATIONS = {
    "tiles put back": {"incident": other(moved="river", restorable=True)},
    "a hand glimpsed": {"incident": other(seen="hand", seen_by="offender")},
    "a hand exposed": {"incident": other(seen="hand", seen_by="everyone", of="C")},
    "a choice for the table": {"incident": other(moved="wall", restorable=True, deliberate=True)},
    "an accident": {"incident": other("nobody", moved="wall", restorable=False)},
    "a spill": {"incident": {"kind": "spilled-pocchi", "by": "B", "tile": "5gz"}},
    "a wreck": {"players": NOTEN, "incident": other(moved="wall", restorable=False)},
    "a wreck, two tenpai": {
        "table": TABLE,
        "players": TENPAI,
        "incident": other(moved="wall", restorable=False),
    },
}


def main(repeats=10):
    book = referee.load_rulebook("anmika")
    for name, situation in SITUATIONS.items():
        decided, whole = [], []
        for _ in range(repeats):
            trial.REMEMBERED.clear()
            start = process_time()
            ruling = referee.rule(situation, book)
            if ruling.basis != "principle":
                return f"{name} is not ruled by the principle"
            decided.append((process_time() - start) * 1000)
            ruling.to_json()
            whole.append((process_time() - start) * 1000)
        print(f"{name}: {median(decided):.0f} ms; {median(whole):.0f} ms with every assumption tried")
    return None


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
