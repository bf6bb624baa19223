"""What must hold of any legal game. Each check yields its faults, each with the log that shows it."""

from random import Random
from typing import NamedTuple

import referee
from benchmarks.games import damage

FIGURES = ("han", "fu", "yakuman", "points", "chips", "dice", "wins")


class Fault(NamedTuple):
    kind: str
    line: int
    detail: str
    log: str


def replays_clean(game, rng):
    report = referee.replay(game.text)
    yield from _violations("violation in a legal game", report, game.text)
    if [ruling.event for ruling in report.rulings] != list(game.rulings):
        yield Fault("rulings differ in number", 0, "", game.text)
        return
    for ours in report.rulings:
        theirs = game.rulings[ours.event]
        if ours.needs:
            yield Fault("undetermined", ours.event, str(ours.needs), game.text)
        for key in FIGURES:
            if getattr(ours, key) != getattr(theirs, key):
                detail = f"{key}: {getattr(ours, key)} by replay, {getattr(theirs, key)} by rule"
                yield Fault("replay and rule differ", ours.event, detail, game.text)
    points = [player.points for player in report.table.players]
    if points != game.points or sum(points) + report.table.deposits != game.stake:
        yield Fault("points not conserved", 0, f"{points}, {game.points}", game.text)
    for ruling in report.settlements:
        if sum(ruling.chips.values()):
            yield Fault("chips not conserved", ruling.event, str(ruling.chips), game.text)


def hiding_is_harmless(game, rng):
    for share in (0.1, 0.7):
        log = damage.hidden(rng, game.lines, share)
        log = damage.without_indicators(log, rng.random() < 0.5) if rng.random() < 0.3 else log
        yield from _violations("violation once tiles are hidden", referee.replay(log), log)


def wrong_payment_is_found(game, rng):
    if game.payments:
        log, line = damage.mispaid(rng, game)
        yield from _found_once("wrong payment", log, line, None)


def illegal_move_is_found(game, rng):
    if game.slips:
        yield from _found_once("illegal move", *damage.misplayed(rng, game))


def _violations(kind, report, log):
    for violation in report.violations[:1]:
        yield Fault(kind, violation.event, f"{violation.clause}: {violation.message}", log)


def _found_once(what, log, line, by):
    found = referee.replay(log).violations
    if not found or found[0].event != line or by not in (None, found[0].by):
        yield Fault(f"{what} missed", line, str([(each.event, each.by) for each in found]), log)
    for extra in found[1:2]:
        yield Fault(f"{what} has a sequel", extra.event, f"{extra.clause}: planted at {line}", log)


CHECKS = (replays_clean, hiding_is_harmless, wrong_payment_is_found, illegal_move_is_found)


def faults(game, seed, checks=CHECKS):
    return [fault for check in checks for fault in check(game, Random(seed))]
