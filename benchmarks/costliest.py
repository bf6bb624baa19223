"""Times the whole ruling, with its reasons, on Anmika's costliest win.

Usage: python -m benchmarks.costliest
"""

from statistics import median
from time import process_time

import referee

# A pocchi on nine waits, with good pocchi among the indicators, a tulip and every use of the gold north open.
COSTLIEST = {
    "with": ["four-players", "shuba"],
    "table": {"dora": "5gz1s2s3s4s", "ura": "5bz6s7s8s9s", "wall": "2p4p6p8p3p7p1z2z3z6z", "wall_left": 30},
    "players": {
        "B": {
            "hand": "1112345r678999p",
            "extracted": "春春夏夏秋秋冬冬北金北",
            "declared": ["riichi", "shuba"],
        }
    },
    "win": {"by": "B", "tile": "5rz"},
}


def timed():
    start = process_time()
    referee.rule(COSTLIEST).to_json()
    return process_time() - start


if __name__ == "__main__":
    print(f"costliest win: {median(timed() for _ in range(9)) * 1000:.0f} ms")
