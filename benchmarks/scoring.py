"""Checks `referee.score` against the `mahjong` package on random wins, and times the two.

Usage: python -m benchmarks.scoring [COUNT] [SEED] [--han]

referee is read for legal, han, fu, yakuman and points or, with --han, for the han alone.
"""

import sys
from operator import attrgetter
from time import process_time

import referee
from benchmarks.wins import own_value, peer_value, random_wins

BATCH = 500


def main(count=50_000, seed=2027, han_only=False):
    score, book = referee.score, referee.load_rulebook("tenhou")
    read = attrgetter("han") if han_only else own_value
    own_time = peer_time = differing = 0
    for batch in range(0, count, BATCH):
        # The two take turns on fresh hands, so that both see the same load on the machine.
        wins = random_wins(f"{seed}-{batch}", min(BATCH, count - batch))
        start = process_time()
        ours = [read(score(**own, rules=book)) for own, _ in wins]
        middle = process_time()
        theirs = [peer_value(peer) for _, peer in wins]
        own_time, peer_time = own_time + middle - start, peer_time + process_time() - middle
        for (own, _), mine, other in zip(wins, ours, theirs, strict=True):
            if mine != (other and other[0] if han_only else other):
                differing += 1
                print(f"differs: {own}: referee {mine}, mahjong {other}")
    print(f"{count} wins, {differing} differ")
    print(f"referee {own_time / count * 1e6:.1f} µs, mahjong {peer_time / count * 1e6:.1f} µs", end=" ")
    print(f"({peer_time / own_time:.2f}x)")
    return bool(differing)


if __name__ == "__main__":
    sys.exit(main(*map(int, filter(str.isdigit, sys.argv[1:])), han_only="--han" in sys.argv))
