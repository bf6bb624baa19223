"""Checks `referee.score` against the `mahjong` package on random wins, and times the two.

Usage: python -m benchmarks.scoring [COUNT] [SEED]

Each program scores all the hands and keeps its results in a list. They take turns, and the median counts.
"""

import sys
from statistics import median
from time import process_time

from mahjong.hand_calculating.hand import HandCalculator

import referee
from benchmarks.wins import own_value, peer_value, random_wins

TURNS = 3


def timed(work, wins):
    start = process_time()
    kept = [work(win) for win in wins]
    return (process_time() - start) / len(wins) * 1e6, kept


def main(count=20_000, seed=2028):
    book = referee.load_rulebook("tenhou")
    own_times, peer_times, differing = [], [], 0
    for turn in range(TURNS):
        wins = random_wins(f"{seed}-{turn}", count)
        peer_times.append(timed(lambda win: HandCalculator.estimate_hand_value(**win[1]), wins)[0])
        taken, rulings = timed(lambda win: referee.score(**win[0], rules=book), wins)
        own_times.append(taken)
        for (own, peer), ruling in zip(wins, rulings, strict=True):
            if own_value(ruling) != peer_value(peer):
                differing += 1
                print(f"differs: {own}: referee {own_value(ruling)}, mahjong {peer_value(peer)}")
        del rulings
    ours, theirs = median(own_times), median(peer_times)
    print(f"{count * TURNS} wins, {differing} differ")
    print(f"referee {ours:.1f} µs, mahjong {theirs:.1f} µs ({theirs / ours:.2f}x)")
    return bool(differing)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
