"""Times the whole ruling, with its reasons, on a chombo with two tenpai opponents.

Usage: python -m benchmarks.chombo [REPEATS]
"""

import sys
from statistics import median
from time import process_time

import referee

CHOMBO = {"kind": "false-call", "by": "A", "call": "ron", "hand_revealed": True}
SITUATIONS = {
    "two-sided waits": {
        "table": {"dora": "1m1m", "ura": "8s1z", "deposits": 1000},
        "players": {
            "B": {"hand": "345r67899p23478s", "declared": ["riichi"], "extracted": "北北"},
            "C": {"hand": "345g789p1145rs", "melds": ["pon 666z"]},
        },
        "incident": CHOMBO,
    },
    # The widest search: many waits, and every choice for the gold north.
    "many waits, all flowers": {
        "table": {"dora": "1m1m1z1z", "ura": "9m9m2z2z", "wall": "2p3s6z6z7z7z", "deposits": 2000},
        "players": {
            "B": {"hand": "1112345678999p", "declared": ["riichi"], "extracted": "春春夏夏秋冬冬金北"},
            "C": {"hand": "2223456777s333z", "declared": ["riichi"], "extracted": "北北"},
        },
        "incident": CHOMBO,
    },
}


def main(repeats=20):
    book = referee.load_rulebook("anmika")
    for name, situation in SITUATIONS.items():
        times = []
        for _ in range(repeats):
            start = process_time()
            ruling = referee.rule(situation, book).to_json()
            times.append((process_time() - start) * 1000)
        print(f"{name}: median {median(times):.0f} ms, slowest {max(times):.0f} ms; chips {ruling['chips']}")
        if ruling["needs"]:
            return f"{name} is not fully ruled on: it needs {ruling['needs']}"
    return None


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
