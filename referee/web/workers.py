"""Answers the API's calls in other processes, so that a slow call can be stopped and holds up nobody."""

from __future__ import annotations

import json
import signal
import tempfile
from contextlib import suppress
from http import HTTPStatus
from multiprocessing import get_context
from multiprocessing.connection import Connection
from queue import Empty, LifoQueue
from threading import BoundedSemaphore

from referee.phrases import phrase
from referee.rulings.quotes import AT_HAND, Copies, quoting
from referee.web.api import answer

MAX_SECONDS = 30.0
MAX_WORKERS = 4
_PATIENCE = 0.5
"""Seconds to wait for a worker that has its rulebooks loaded, before starting one that has not."""


class _Worker:
    def __init__(self, copies: Copies, folder: str) -> None:
        context = get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs, copies, folder), daemon=True)
        self.process.start()
        theirs.close()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Workers:
    """One is enough for a table. More start only while it is busy."""

    def __init__(self) -> None:
        self._copies, self._folder = AT_HAND.get() or Copies(), tempfile.TemporaryDirectory(prefix="referee-")
        self._turns, self._idle = BoundedSemaphore(MAX_WORKERS), LifoQueue[_Worker]()
        self._idle.put(_Worker(self._copies, self._folder.name))

    def answer(self, call: str, body: bytes) -> tuple[HTTPStatus, str]:
        with self._turns:
            try:
                worker = self._idle.get(timeout=_PATIENCE)
            except Empty:
                worker = _Worker(self._copies, self._folder.name)
            with suppress(OSError, EOFError):
                worker.pipe.send((call, body))
                if worker.pipe.poll(MAX_SECONDS):
                    reply: tuple[HTTPStatus, str] = worker.pipe.recv()
                    self._idle.put(worker)
                    return reply
            worker.stop()
        said = (phrase("serving.too_slow", lang, n=f"{MAX_SECONDS:g}") for lang in ("ja", "en"))
        return HTTPStatus.SERVICE_UNAVAILABLE, json.dumps({"error": " / ".join(said)})

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get().stop()
        self._folder.cleanup()


def _work(pipe: Connection, copies: Copies, folder: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A worker that is stopped cannot clear up after itself.
    tempfile.tempdir = folder
    with suppress(EOFError, OSError):
        while True:
            call, body = pipe.recv()
            with quoting(*copies.given, kept=copies.kept):
                pipe.send(answer(call, body))
