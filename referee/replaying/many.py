"""Replays many logs, in order, here or on any `concurrent.futures` executor."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping
from datetime import date
from functools import partial
from itertools import islice
from os import fspath
from typing import TYPE_CHECKING, Any

from referee.replaying.replay import Log, Watch, replay
from referee.replaying.report import Report
from referee.rulings.book import Rules
from referee.rulings.fields import Fields
from referee.rulings.quotes import AT_HAND, Copies, quoting
from referee.text import BadInput, Lang

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

NamedLog = Log | tuple[str, bytes]
Digest = Callable[[Report], Mapping[str, Any]]

BATCH = 8
"""Logs to a task: enough that sending them costs little beside replaying them."""


class _Everything:
    def __contains__(self, _: object) -> bool:
        return True


EVERY_EVENT = _Everything()
"""For `at`: keep a moment, with its ruling, of even a plain move."""


def replay_all(
    logs: Iterable[NamedLog],
    rules: Rules | None = None,
    options: Iterable[str] = (),
    as_of: date | str | None = None,
    without: Iterable[str] = (),
    *,
    executor: Executor | None = None,
    ahead: int = 64,
    lang: Lang = "en",
    digest: Digest | None = None,
    at: Watch = None,
) -> Generator[Fields, None, None]:
    """Each log's report as JSON, or for one that cannot be read its `file` and `error`.

    A log is what `replay` takes, or a name and its bytes. A whole `Report` is too heavy to send between
    processes, so `digest` says what to keep of it. At most `ahead` tasks are out at once, which keeps memory
    flat however many logs there are.
    """
    options, without = ([words] if isinstance(words, str) else list(words) for words in (options, without))
    read = partial(replay, rules=rules, options=options, as_of=as_of, without=without, at=at)
    one = partial(_line, read, digest or partial(Report.to_json, lang=lang), lang)
    if executor is None:
        yield from map(one, logs)
        return
    remaining = iter(logs)
    pending: deque[Future[list[Fields]]] = deque()
    try:
        while batch := list(islice(remaining, BATCH)):
            pending.append(executor.submit(_lines, one, batch, AT_HAND.get() or Copies()))
            if len(pending) >= ahead:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def _lines(one: Callable[[NamedLog], Fields], batch: list[NamedLog], copies: Copies) -> list[Fields]:
    with quoting(*copies.given, kept=copies.kept):
        return [one(log) for log in batch]


def _line(read: Callable[..., Report], digest: Digest, lang: Lang, log: NamedLog) -> Fields:
    if isinstance(log, tuple):
        name, log = log
    else:
        name = "<log>" if isinstance(log, bytes) or (isinstance(log, str) and "\n" in log) else fspath(log)
    try:
        return Fields(digest(read(log, name=name)))
    except BadInput as error:
        return Fields(error.to_json(lang), file=name)
