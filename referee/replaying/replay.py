"""Replays one log, under the edition and options that fit it."""

from __future__ import annotations

from collections.abc import Container, Iterable
from datetime import date, timedelta
from os import PathLike, fspath
from pathlib import Path

from referee.files import read_bytes, within_limit
from referee.logs.formats import read_log
from referee.phrases import in_both
from referee.replaying.differences import cite_differences
from referee.replaying.marks import without_foreign_marks
from referee.replaying.replayer import follow
from referee.replaying.report import Report
from referee.replaying.state import ReplayState
from referee.rulings.book import DEFAULT, Rulebook, Rules, beside, bundled_ids, load_rulebook, vary
from referee.rulings.evaluation import plainly
from referee.rulings.fields import Fields
from referee.table.events import GameEnd, GameLog
from referee.table.records import Finish
from referee.text import BadInput, Place

Log = str | bytes | PathLike[str]
Watch = Container[tuple[int, int]] | None


def replay(
    log: Log,
    rules: Rules | None = None,
    options: Iterable[str] = (),
    as_of: date | str | None = None,
    without: Iterable[str] = (),
    *,
    at: Watch = None,
    name: str = "<log>",
) -> Report:
    """Check every action and payment of a log: a path, its bytes, or its text if that has a line break.

    The arguments take precedence over what the log says. `at` holds (hand, event) pairs to keep as the
    report's `moments`. A log given as bytes or text may name only a bundled rulebook. Without `rules`, a
    game from a custom room is judged by the settings that fit it best.
    """
    path = None
    if isinstance(log, bytes):
        data = within_limit(log, name)
    elif isinstance(log, str) and "\n" in log:
        data = within_limit(log.encode("utf-8", "replace"), name)
    else:
        path, name = Path(log), fspath(log)
        data = read_bytes(path)

    def shelf(game: GameLog) -> Rulebook:
        try:
            book = vary(rules or _own_rules(game, path), options, as_of or game.as_of, without)
            foreign = rules is not None and (not game.typed or book.id != game.rules)
            return vary(book, [each for each in game.options if not foreign or each in book.catalog.options])
        except BadInput as error:
            # A typed log's reader blames its `rules` line, unless the arguments may be at fault.
            given = rules or options or as_of or without or not game.typed
            raise error.at(Place(name)) if given and not error.place.file else error from None

    game = read_log(data, name, shelf)
    judge = _follow if game.typed else _fitted if game.custom and rules is None else _best_edition
    return judge(game, name, shelf(game), at)


def _own_rules(game: GameLog, path: Path | None) -> str | Path:
    named = game.rules or DEFAULT
    if path is None and named.casefold() not in bundled_ids():
        known = ", ".join(bundled_ids())
        raise BadInput(
            f"ルールブック「{named}」がありません（{known}）",
            f"there is no rulebook '{named}' (only {known})",
        ).suggesting(named, bundled_ids())
    return beside(named, path.parent if path else Path())


def _follow(game: GameLog, name: str, book: Rulebook, at: Watch) -> Report:
    plain, marked = without_foreign_marks(game, book)
    report = follow(plain, name, book, at)
    if marked:
        state = ReplayState(report)
        state.hand, state.number, tile = marked
        text = in_both("replay.read_as_plain", tile=state.tiles([tile]))
        state.discrepancy("supply", None, text, "tile_set")
        report.violations.sort(key=lambda violation: (violation.hand, violation.event))
    cite_differences(report, game)
    return report


def _fitted(game: GameLog, name: str, book: Rulebook, at: Watch) -> Report:
    from referee.replaying.fitting import Fit
    from referee.rulings.settings import with_settings

    departures = Fit([(name, game, book)]).departures(book)
    chosen = {each.name: each.value for each in departures}
    report = _follow(game, name, with_settings(book, chosen) if chosen else book, at)
    report.fitted = [Fields(each.to_json()) for each in departures]
    return report


def _best_edition(game: GameLog, name: str, book: Rulebook, at: Watch) -> Report:
    """A server's log has no date, and may not state its options, so try each change that could help."""
    changes = [] if book.as_of else [day for day in book.catalog.changes if day <= date.today()]
    days = [None, *(day - timedelta(days=1) for day in reversed(changes))]
    first = next((day for day in days if len(days) == 1 or _result_fits(game, vary(book, (), day))), None)
    best = _follow(game, name, vary(book, (), first), at)
    if game.custom and game.rules:
        # The history of the ranked rules is no reason to think that a custom room's have changed.
        ranked = load_rulebook(game.rules).catalog.changes
        days = [day for day in days if day and day + timedelta(days=1) not in ranked]
    unstated = [option for option in game.unstated_options if option in book.catalog.options]
    for option, day in [
        *((each, None) for each in unstated),
        *((None, each) for each in days if each != first),
    ]:
        if not best.violations:
            break
        rival = vary(best.book, [option]) if option else vary(book, best.book.options, day)
        if rival.program.compiled.in_force != best.book.program.compiled.in_force:
            best = min(best, _follow(game, name, rival, at), key=lambda report: len(report.violations))
    return best


def _result_fits(game: GameLog, book: Rulebook) -> bool:
    """Editions mostly differ in the final result, which can be checked without the play."""
    end = game.hands[-1].events[-1] if game.hands else None
    if not isinstance(end, GameEnd) or end.score is None or len(end.score) != len(book.seats):
        return True
    table = book.table()
    for player, points in zip(table.players, end.points or (), strict=False):
        player.points = points
    outcome = plainly(book, table, [("GameEnd", Finish({}))])
    return outcome is None or outcome.totals("score") == end.score
