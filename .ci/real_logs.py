"""Replays a folder of real games. Those under standard rules must be clean, and the rest must be read."""

import sys
from pathlib import Path

import referee

OTHER_RULES = ("special-", "majsoul-", "bot-")

paths = sorted(Path(sys.argv[1]).glob("*/*"))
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
sys.exit(bool(faults) or not paths)
