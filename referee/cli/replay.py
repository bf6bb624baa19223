"""`referee replay`: checks every action and payment of each log."""

from __future__ import annotations

import argparse
import os
import re
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from referee.cli import common
from referee.explain import explain, phrase
from referee.explain.report import render_report
from referee.explain.table import render_table
from referee.files import read_bytes, write_whole
from referee.logs.archives import ZIP_MAGIC, may_be_log, unzipped
from referee.replaying.many import BATCH, EVERY_EVENT, NamedLog, replay_all
from referee.replaying.replay import replay
from referee.replaying.report import Moment, Report
from referee.text import BadInput, Lang, Place, fold

if TYPE_CHECKING:
    from concurrent.futures import Executor

MANY = 3 * BATCH
"""Below this, starting processes takes longer than it saves."""
_MOST_JOBS = 61 if os.name == "nt" else 1024
"""Windows can wait on no more processes than this."""


@dataclass(frozen=True)
class _At:
    """The event to show. With no hand it is a line of a typed log, in whichever hand has it."""

    hand: int | None
    event: int

    def __contains__(self, spot: object) -> bool:
        return isinstance(spot, tuple) and spot[1] == self.event and self.hand in (None, spot[0])

    def __str__(self) -> str:
        return f"{self.hand}:{self.event}" if self.hand is not None else str(self.event)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = common.adder(parser)
    add("logs", nargs="+", metavar="LOG", help="logs")
    common.add_rulebook_arguments(parser)
    add("--at", metavar="HAND:EVENT", help="at")
    add("--rulings", action="store_true", help="rulings")
    add("--understood", action="store_true", help="understood")
    add("--why", action="store_true", help="why")
    add("--trace", action="store_true", help="trace")
    add("--html", type=Path, metavar="FILE", help="html")
    add("-j", "--jobs", type=int, metavar="N", help="jobs")
    common.add_examples(parser, "last-night.log", "game.mjlog --at 3:41", "archive/ --json")


def run(args: argparse.Namespace) -> int:
    # A mistake in the arguments is said once, not once a log.
    if args.rules:
        common.chosen_rulebook(args)
    at = _read_at(args.at) if args.at else None
    logs = logs_named(args.logs)
    if args.understood:
        from referee.cli.understood import print_understood

        return max(print_understood(log, args) for log in logs)
    if args.html:
        _write_page(logs, args)
    jobs = min(args.jobs or (_cores() if len(logs) >= MANY else 1), -(-len(logs) // BATCH))
    digest = partial(_digest, args.lang, args.json, args.rulings, args.why, args.trace, at)
    statuses, unchecked = Counter[int](), 0
    with ExitStack() as stack:
        lines = replay_all(
            logs,
            *(args.rules, args.options, args.as_of, args.without),
            executor=stack.enter_context(_pool(jobs)),
            ahead=4 * jobs,
            lang=args.lang,
            digest=digest,
            at=at,
        )
        step = _progress(stack, len(logs))
        for line in stack.enter_context(closing(lines)):
            with step():
                statuses[_print(line, args, spaced=len(logs) > 1)] += 1
            unchecked += len(line.get("unchecked", ()))
    if len(logs) > 1 and not args.json:
        clean, faulty, unread = (statuses[each] for each in (common.FINE, common.FOUND, common.BAD_INPUT))
        totals = [phrase("report.total", args.lang, n=len(logs), clean=clean, faulty=faulty, unread=unread)]
        totals += [phrase("report.unchecked", args.lang, n=unchecked)] * bool(unchecked)
        print(phrase("join.clause", args.lang).join(totals))
    return max(statuses)


def _write_page(logs: list[NamedLog], args: argparse.Namespace) -> None:
    from referee.web.standalone import replay_page

    # The suffix keeps `--html a.log b.log` from writing over a log.
    if len(logs) > 1 or args.html.suffix.casefold() not in (".html", ".htm"):
        raise BadInput(
            "--html には、牌譜1つと .html で終わるファイル名を指定してください",
            "--html takes one log, and a file name that ends in .html",
        )
    name, log = logs[0] if isinstance(logs[0], tuple) else ("", logs[0])
    report = replay(log, args.rules, args.options, args.as_of, args.without, at=EVERY_EVENT, name=name)
    write_whole(args.html, replay_page(report, args.lang).encode())


def _read_at(written: str) -> _At:
    match = re.fullmatch(r"(?:([0-9]{1,9}):)?([0-9]{1,9})", fold(written).strip())
    if not match:
        raise BadInput(
            f"--at「{written}」: 3:41 のように、局とイベントの番号を書いてください",
            f"--at '{written}': give the hand and the event, as in 3:41",
        )
    return _At(int(match[1]) if match[1] else None, int(match[2]))


def logs_named(names: list[str]) -> list[NamedLog]:
    """The logs in the files, folders and zip archives of a command line."""
    return [each for name in common.expanded(names) for log in _logs(name) for each in _opened(log)]


def _opened(log: NamedLog) -> Sequence[NamedLog]:
    """An archive that will not open stays as it is, to be reported as a log that cannot be read."""
    with suppress(BadInput, OSError):
        if isinstance(log, tuple):
            return unzipped(log[1], log[0]) if log[1].startswith(ZIP_MAGIC) else [log]
        if not isinstance(log, bytes) and Path(log).is_file():
            with Path(log).open("rb") as file:
                if file.read(len(ZIP_MAGIC)) == ZIP_MAGIC:
                    return unzipped(read_bytes(Path(log)), str(log))
    return [log]


def _logs(name: str) -> list[NamedLog]:
    if name == "-":
        return [(common.STDIN, common.read_stdin())]
    if not os.path.isdir(name):  # noqa: PTH112  Path.is_dir raises on a name that is too long.
        return [Path(name) if "\n" in name else name]
    found: list[NamedLog] = [*_logs_in(Path(name))]
    if not found:
        raise BadInput("このフォルダに牌譜がありません", "there is no log in this folder", Place(name))
    return found


def _logs_in(folder: Path) -> Iterator[Path]:
    """What cannot be looked into counts as a log, so that it is reported as one that cannot be read."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        yield folder
        return
    for entry in (each for each in entries if not each.name.startswith(".")):
        path = Path(entry)
        if entry.is_dir(follow_symlinks=False):
            yield from _logs_in(path)
        elif may_be_log(path) and (os.path.isfile(path) or not os.path.exists(path)):  # noqa: PTH110, PTH113
            yield path


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _pool(jobs: int) -> AbstractContextManager[Executor | None]:
    if jobs <= 1:
        return nullcontext()
    from concurrent.futures import ProcessPoolExecutor

    return ProcessPoolExecutor(min(jobs, _MOST_JOBS), initializer=_serve_parent)


def _serve_parent() -> None:
    """A worker leaves Ctrl-C to the process that started it, and ends when that one does, however it does."""
    from multiprocessing import parent_process
    from threading import Thread

    def outlive_nobody() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=outlive_nobody, daemon=True).start()


def _progress(stack: ExitStack, total: int) -> Callable[[], AbstractContextManager[object]]:
    """What to enter while printing each log's result: it counts the log, and keeps the bar out of the way."""
    if total < MANY or not sys.stderr.isatty():
        return nullcontext
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # Its thread would be running when the workers are forked.
    bar = stack.enter_context(tqdm(total=total, unit="log", leave=False, file=sys.__stderr__))

    def step() -> AbstractContextManager[object]:
        bar.update()
        return tqdm.external_write_mode(sys.__stderr__) if sys.stdout.isatty() else nullcontext()

    return step


def _digest(
    lang: Lang, json: bool, rulings: bool, why: bool, trace: bool, at: _At | None, report: Report
) -> dict[str, Any]:
    if at and at.hand is None and not report.typed:
        raise BadInput(
            f"--at には 1:{at} のように局も必要です",
            f"--at needs the hand too, as in 1:{at}",
            Place(report.file),
        )
    if at and not report.moments:
        raise BadInput(
            f"{at} にイベントはありません（全{report.hands}局）",
            f"there is no event at {at} (hands in the log: {report.hands})",
            Place(report.file),
        )
    if not json:
        return {
            "text": render_report(report, lang, rulings, why, trace),
            "violations": len(report.violations),
            "unchecked": report.unchecked,
        }
    line = report.to_json(lang)
    if rulings and not report.typed:
        line["rulings"] = [ruling.spoken(lang).to_json() for ruling in report.rulings]
    if at:
        line["moments"] = [_moment(report, moment, lang) for moment in report.moments]
    return line


def _moment(report: Report, moment: Moment, lang: Lang) -> dict[str, Any]:
    return {
        "hand": moment.hand,
        "event": moment.event,
        "table": render_table(report.book, moment.before if moment.ruling else moment.after, lang),
        "ruling": moment.ruling and moment.ruling.spoken(lang).to_json(),
        "explanation": moment.ruling and explain(moment.ruling, lang),
        "violations": [violation.to_json(lang) for violation in moment.violations],
    }


def _print(line: dict[str, Any], args: argparse.Namespace, spaced: bool) -> int:
    if args.json:
        common.print_json(line)
    if "error" in line:
        common.tell(line["error"])
        return common.BAD_INPUT
    if not args.json:
        print(line["text"], end="\n\n" if spaced and "\n\n" in line["text"] else "\n")
    return common.FOUND if line["violations"] else common.FINE
