"""Fits settings to generated leagues: `python -m benchmarks.fitting [LEAGUES] [GAMES]`.

Prints, for each league, the settings recovered and misjudged, the planted faults found, and the CPU time of
`new --from-logs` with nothing compiled yet, against that of replaying the games by their true rulebook.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import referee
from benchmarks.league import book_by_lot, play
from referee.rulings.settings import current, parsed_json


def league(seed, games, folder):
    """Writes the games, with a fault in every fifth. Gives the true book and the faulty hands."""
    rng, planted = Random(seed), set()
    book = book_by_lot(rng, folder)
    (folder / "logs").mkdir()
    for number in range(games):
        log, path = play(rng, book), folder / "logs" / f"{number:03}.json"
        if number % 5 == 4:
            hand = rng.randrange(len(log["log"]))
            _plant(rng, log["log"][hand])
            planted.add((str(path), hand + 1))
        path.write_text(json.dumps(log), "utf-8")
    return book, planted


def _plant(rng, parts):
    """A payment that is a little out, or a discard of a tile that he never had."""
    dealt, takes, gives = parts[4:7]
    if gives and rng.random() < 0.5:
        gives[0] = next(code for code in (*range(11, 20), *range(21, 30)) if code not in (*dealt, takes[0]))
    else:
        parts[-1][1][0] += 100
        parts[-1][1][1] -= 100


def misjudged(fitted, book):
    """The settings said to be shown whose true value is neither the one given nor one said to fit too."""
    truth = {each["key"]: parsed_json(current(book, each["key"])) for each in fitted["settings"]}
    return [
        each["key"]
        for each in fitted["settings"]
        if truth[each["key"]] not in (each["value"], *each["also_fit"])
    ]


def at_odds(fitted):
    hands = [*fitted["unexplained"], *(hand for each in fitted["settings"] for hand in each["disagree"])]
    return {(each["file"], each["hand"]) for each in hands}


def _timed(*words, cache):
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    command = [sys.executable, "-m", "referee", *map(str, words), "--json"]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"REFEREE_CACHE": str(cache)})
    return done.stdout, resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before


def main(leagues=3, games=100):
    for seed in range(leagues):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            book, planted = league(seed, games, folder)
            output, fitting = _timed(
                "new", folder / "fit", "--from-logs", folder / "logs", cache=folder / "a"
            )
            _timed("replay", folder / "logs", "--rules", book.path, cache=folder / "b")
            _, replaying = _timed("replay", folder / "logs", "--rules", book.path, "-j1", cache=folder / "b")
            fitted, own = json.loads(output), referee.load_rulebook(folder / "fit")
            flagged = sum(bool(referee.replay(path, own).violations) for path in (folder / "logs").iterdir())
            changed, odd = sum(each["changed"] for each in fitted["settings"]), at_odds(fitted)
            print(
                f"seed {seed}: {len(fitted['settings'])} settings shown,"
                f" {changed} changed, misjudged {misjudged(fitted, book)};"
                f" {len(planted & odd)}/{len(planted)} faults found, {len(odd - planted)} false,"
                f" {flagged} games flagged; {fitting:.1f} s to fit, {replaying:.1f} s to replay"
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
