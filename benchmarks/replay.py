"""Times `referee.replay` beside `jansou` and `riichienv` on one core, reading included.

Usage: python -m benchmarks.replay FOLDER
"""

import sys
from pathlib import Path
from time import process_time

from jansou.io.replay import replay_paifu
from jansou.validation.check import check_paifu
from jansou.validation.cli import iter_games
from riichienv import MjaiReplay

import referee

WARM_UP = 10


def jansou(path):
    """Checks each action, as referee does, and rescores the wins."""
    for game in iter_games(path):
        check_paifu(game)
        for _ in replay_paifu(game):
            pass


def jansou_wins(path):
    """Only rescores the wins."""
    for game in iter_games(path):
        check_paifu(game)


def riichienv(path):
    for hand in MjaiReplay.from_jsonl(path).take_kyokus():
        list(hand.steps())
        list(hand.take_win_result_contexts())


def compare(title, paths, **peers):
    """Each program takes each game in turn, so that all see the same load on the machine."""
    programs = {"referee": referee.replay, **peers}
    spent = dict.fromkeys(programs, 0.0)
    events = games = failed = count = 0
    for position, path in enumerate(paths):
        taken = {}
        for name, program in programs.items():
            start = process_time()
            try:
                result = program(path)
            except Exception:
                if name == "referee":
                    raise
                failed += 1
                break
            taken[name] = process_time() - start
            count = result.events if name == "referee" else count
        if position >= WARM_UP and len(taken) == len(programs):
            spent = {name: spent[name] + taken[name] for name in spent}
            events, games = events + count, games + 1
    print(f"{title}: {games} games ({failed} refused by a peer), {events / spent['referee']:,.0f} events/s")
    for name, seconds in spent.items():
        print(f"  {name:12}{seconds / games * 1000:7.1f} ms a game{seconds / spent['referee']:7.2f}x")


def main(folder):
    """`folder` has Tenhou games in `mjlog-4p`, `mjlog-3p`, `tenhou6` and `mjai`, each named by its year."""
    for name in ("mjlog-4p", "mjlog-3p", "tenhou6", "mjai"):
        paths = sorted(map(str, Path(folder, name).glob("20*")))
        compare(
            name,
            paths,
            jansou=jansou,
            jansou_wins=jansou_wins,
            **({"riichienv": riichienv} if name == "mjai" else {}),
        )


if __name__ == "__main__":
    main(sys.argv[1])
