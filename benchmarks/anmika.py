"""Times Anmika's costliest win, then replays random games whole and with tiles hidden.

Usage: python -m benchmarks.anmika [GAMES] [SEED]
"""

import re
import sys
from collections import Counter
from random import Random
from time import process_time

import referee
from benchmarks.anmika_games import Game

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
_HIDDEN = re.compile(r"(?<=draws )\S+|(?<=discards )\S+")
_UNTOLD = re.compile(r"(. holds|dora|ura|wall|points) .*")


def hidden(log, seed):
    """The same log as someone who saw only part of it would write it."""
    random = Random(seed)
    share = random.choice((0.02, 0.2, 0.9))
    lines = [
        line if random.random() > share else "" if _UNTOLD.fullmatch(line) else _HIDDEN.sub("?", line)
        for line in log.split("\n")
    ]
    return "\n".join(lines)


def faults(game, seed):
    report = referee.replay(game.log)
    for each in report.violations:
        yield f"line {each.event}: {each.message}"
    replayed = {each.event: each for each in report.settlements if each.event in game.rulings}
    for line, ruling in game.rulings.items():
        for figure in ("points", "chips", "dice", "wins"):
            if getattr(ruling, figure) != getattr(replayed.get(line), figure, None):
                yield f"line {line}: replay and rule differ on {figure}"
        if sum(ruling.chips.values()):
            yield f"line {line}: chips are not conserved"
    if sum(game.points.values()) != 35000 * len(game.points):
        yield "points are not conserved"
    for each in referee.replay(hidden(game.log, seed)).violations:
        yield f"line {each.event}, with tiles hidden: {each.message}"


def costliest_ms():
    times = []
    for _ in range(5):
        start = process_time()
        referee.rule(COSTLIEST).to_json()
        times.append(process_time() - start)
    return sorted(times)[2] * 1000


def main(games=2000, seed=2027):
    print(f"costliest win: {costliest_ms():.0f} ms")
    reached, faulty = Counter(), 0
    for number in range(games):
        name = f"{seed}-{number}"
        game = Game(name)
        reached += game.reached
        if fault := next(faults(game, name), None):
            faulty += 1
            print(f"game {name}: {fault}", flush=True)
    print(f"{games} games, {faulty} with a fault; " + ", ".join(f"{n} {key}" for key, n in reached.items()))
    return bool(faulty)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
