"""Times typed Anmika logs beside Tenhou's own, an event at a time, reading included.

Usage: python -m benchmarks.typed [FOLDER_OF_MJLOGS]
"""

import gc
import sys
from concurrent.futures import ProcessPoolExecutor
from operator import truediv
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

import referee
from benchmarks.games import damage
from benchmarks.games.game import play

GAMES = 600
SERVER_GAMES = 120
"""About as many events as the typed games have."""
HIDDEN_GAMES = 120
TURNS = 6


def timed(log):
    start = process_time()
    report = referee.replay(log)
    return process_time() - start, report.events


def compare(**corpora):
    """The median turn, after one to warm up. The kinds alternate, and no log is read twice."""
    taken = {name: [] for name in corpora}
    for turn in range(TURNS):
        for name, logs in corpora.items():
            # Or a full collection, which is as slow as the heap is large, would fall on one kind by chance.
            gc.collect()
            taken[name].append(tuple(map(sum, zip(*map(timed, logs[turn::TURNS]), strict=True))))
    first = None
    for name, figures in taken.items():
        seconds, events = zip(*figures[1:], strict=True)
        each = median(map(truediv, seconds, events)) * 1e6
        first = first or each
        print(f"{name:12}{sum(events):9,} events{each:7.1f} µs each{each / first:6.2f}x")


def lines_of(seed):
    return play(seed).lines


def evenings(games):
    """One rulebook's finished games as one log, and as a log ten times as long."""
    rules = games[0][0]
    lines = [line for game in games if game[0] == rules and "end" in game for line in game[1:]]
    return {times: "\n".join([rules, *lines * times]) for times in (1, 10)}


def main(folder=None):
    with ProcessPoolExecutor() as elsewhere:
        # Playing a game here would leave its hands already solved in the engine's tables.
        games = list(elsewhere.map(lines_of, range(GAMES + HIDDEN_GAMES)))
    for rules in {game[0] for game in games}:
        # Compiling an edition is paid once for all its logs.
        referee.replay(f"{rules}\nA draws ?\nA tsumo ippatsu\n")
    paths = sorted(Path(folder).glob("20*")) if folder else []
    corpora = {
        "mjlog": [path.read_bytes() for path in paths[:SERVER_GAMES]],
        "typed": ["\n".join(game).encode() for game in games[:GAMES]],
        "hidden": [damage.hidden(Random(0), game, 0.8).encode() for game in games[GAMES:]],
    }
    compare(**{name: logs for name, logs in corpora.items() if logs})
    for times, log in evenings(games[:HIDDEN_GAMES]).items():
        gc.collect()
        seconds, events = timed(log)
        print(f"{times:2} x evening{events:9,} events{seconds * 1000:7.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
