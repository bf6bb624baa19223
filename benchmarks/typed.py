"""Times typed Anmika logs beside Tenhou's own, an event at a time, reading included.

Usage: python -m benchmarks.typed [FOLDER_OF_MJLOGS]
"""

import sys
from pathlib import Path
from random import Random
from time import process_time

import referee
from benchmarks.games import damage
from benchmarks.games.game import play

GAMES = 120
WARM_UP = 20


def timed(log):
    start = process_time()
    report = referee.replay(log)
    return process_time() - start, report.events


def compare(**corpora):
    """Each kind takes its turn, so that all see the same load on the machine. No log is timed twice."""
    taken = {name: [] for name in corpora}
    for logs in zip(*corpora.values(), strict=False):
        for name, log in zip(corpora, logs, strict=True):
            taken[name].append(timed(log))
    first = None
    for name, figures in taken.items():
        seconds, events = map(sum, zip(*figures[WARM_UP:], strict=True))
        each = seconds / events * 1e6
        first = first or each
        print(f"{name:12}{events:9,} events{each:7.1f} µs each{each / first:6.2f}x")


def scaling(games):
    """Evenings of one rulebook's finished games."""
    rules = games[0].lines[0]
    bodies = [game.lines[1:] for game in games if game.lines[0] == rules and "end" in game.lines]
    for times in (1, 10):
        seconds, events = timed("\n".join([rules, *(line for body in bodies * times for line in body)]))
        print(f"{times:2} x evening{events:9,} events{seconds * 1000:7.0f} ms")


def main(folder=None):
    games = [play(seed) for seed in range(2 * GAMES)]
    for game in games:
        # Compiling an edition is paid once for all its logs.
        referee.replay(f"{game.lines[0]}\nA draws ?\nA tsumo\n")
    servers = {"mjlog": [path.read_bytes() for path in sorted(Path(folder).glob("20*"))]} if folder else {}
    compare(
        **servers,
        typed=[game.text for game in games[:GAMES]],
        hidden=[damage.hidden(Random(0), game.lines, 0.8) for game in games[GAMES:]],
    )
    scaling(games)


if __name__ == "__main__":
    main(*sys.argv[1:])
