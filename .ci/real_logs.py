"""Replays folders of real games.

Those under standard rules must be clean, and the rest must be read. A league's games, each fitted alone and
then all together, may show no fault but the stick that their exporter makes up.
"""

import sys
from pathlib import Path

import referee
from referee.audit.from_logs import FittedBook
from referee.logs.formats import read_log
from referee.table.events import Paid

OTHER_RULES = ("special-", "majsoul-", "bot-")


def ranked(folder):
    paths = sorted(folder.glob("*/*"))
    wins = faults = 0
    for path in paths:
        report = referee.replay(path)
        if not path.name.startswith(OTHER_RULES):
            wins += sum(len(ruling.wins) for ruling in report.rulings)
            unsure = [ruling for ruling in report.rulings if ruling.topic == "win" and not ruling.wins]
            faults += len(report.violations) + len(unsure)
            for violation in report.violations:
                print(f"{path}:{violation.hand}:{violation.event}: {violation.message}")
            for ruling in unsure:
                print(f"{path}:{ruling.hand}:{ruling.event}: not scored; needs {ruling.needs}")
    print(f"{len(paths)} logs, {wins} wins rescored under standard rules, {faults} faults")
    return faults or not paths


def made_up_sticks(name, game):
    """The hands whose winner is given more than the table held: a riichi discard was won on."""
    for number, hand in enumerate(game.hands, 1):
        moves = [event for event in hand.events if hasattr(event, "declares")]
        held = hand.events[0].deposits + 1000 * sum(bool(move.declares) for move in moves[:-1])
        if any(isinstance(event, Paid) and sum(event.amounts) > held for event in hand.events):
            yield name, number


def league(folder):
    games = [(str(path), read_log(path.read_bytes(), str(path))) for path in sorted(folder.iterdir())]
    expected = {hand for game in games for hand in made_up_sticks(*game)}
    alone = {(name, each.hand) for name, _ in games for each in referee.replay(name).violations}
    together = {(hand.name, hand.number) for hand in FittedBook(games, None, ()).fit.hands if hand.faults}
    wrong = (alone ^ expected) | (together ^ expected)
    print(f"{folder.name}: {len(games)} games, {len(expected)} made-up sticks, misjudged: {sorted(wrong)}")
    return wrong


logs = Path(sys.argv[1])
leagues = sorted(each for each in logs.with_name("league-logs").glob("*") if each.is_dir())
sys.exit(any([ranked(logs), *map(league, leagues)]))
