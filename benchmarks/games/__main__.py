"""Plays random legal games, checks each, and counts what they reached.

Usage: python -m benchmarks.games COUNT [FIRST_SEED [FOLDER]]

The log behind each fault is saved in FOLDER, if one is given.
"""

import sys
from collections import Counter
from pathlib import Path

from benchmarks.games.checks import faults
from benchmarks.games.game import play


def main(count, first="0", folder=None):
    reached, found = Counter(), Counter()
    if folder:
        Path(folder).mkdir(parents=True, exist_ok=True)
    for seed in range(int(first), int(first) + int(count)):
        game = play(seed)
        reached += game.reached + Counter(line=len(game.lines))
        for number, fault in enumerate(faults(game, seed)):
            found[fault.kind] += 1
            print(f"{seed}-{number}:{fault.line}: {fault.kind}: {fault.detail}", flush=True)
            if folder:
                Path(folder, f"{seed}-{number}.log").write_text(fault.log, "utf-8")
    for name, times in sorted(reached.items()):
        print(f"{times:9,} {name}")
    print(f"faults: {dict(found) or 'none'}")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
