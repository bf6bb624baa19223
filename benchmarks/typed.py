"""Times typed Anmika logs beside Tenhou's own, an event at a time, reading included.

Usage: python -m benchmarks.typed [FOLDER_OF_MJLOGS]
"""

import gc
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from operator import truediv
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

import referee
from benchmarks.games import damage
from benchmarks.games.game import OPTIONS, play

GAMES = 600
SERVER_GAMES = 120
"""About as many events as the typed games have."""
EVENING_GAMES = 25
FIRST_SEED = 20_000
KINDS = {"anmika": ((), GAMES), "options": (OPTIONS, GAMES), "editions": (None, GAMES), "hidden": ((), 120)}
"""The options and number of each kind of game. `None` draws the options and the date by lot."""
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


def lines_of(options, seed):
    return play(seed, options).lines


def evenings(games):
    """One rulebook's finished games as one log, and as a log ten times as long."""
    lines = [line for game in games if "end" in game for line in game[1:]]
    return {times: "\n".join([games[0][0], *lines * times]) for times in (1, 10)}


def main(folder=None):
    games = {}
    with ProcessPoolExecutor() as elsewhere:
        # Playing a game here would leave its hands already solved in the engine's tables.
        for at, (name, (options, count)) in enumerate(KINDS.items()):
            seeds = range(FIRST_SEED + at * GAMES, FIRST_SEED + at * GAMES + count)
            games[name] = list(elsewhere.map(partial(lines_of, options), seeds))
    for rules in {game[0] for each in games.values() for game in each}:
        # Compiling an edition is paid once for all its logs.
        referee.replay(f"{rules}\nA draws ?\nA tsumo ippatsu\n")
    paths = sorted(Path(folder).glob("20*")) if folder else []
    corpora = {
        "mjlog": [path.read_bytes() for path in paths[:SERVER_GAMES]],
        **{name: ["\n".join(game).encode() for game in each] for name, each in games.items()},
        "hidden": [damage.hidden(Random(0), game, 0.8).encode() for game in games["hidden"]],
    }
    compare(**{name: logs for name, logs in corpora.items() if logs})
    for times, log in evenings(games["hidden"][:EVENING_GAMES]).items():
        gc.collect()
        seconds, events = timed(log)
        print(f"{times:2} x evening{events:9,} events{seconds * 1000:7.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
