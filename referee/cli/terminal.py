"""Standard output and error, made safe for text that came from anybody's file."""

from __future__ import annotations

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""All that can move the cursor, start an escape sequence or reorder a line."""


def inert(text: str) -> str:
    """Control characters are spelt out as JSON spells them, so a line of JSON stays valid."""
    return _CONTROL.sub(lambda control: f"\\u{ord(control[0]):04x}", text.replace("\r\n", "\n"))


class _Guarded:
    def __init__(self, stream: TextIO | None) -> None:
        # A stream that was closed before we started is None.
        self._stream = stream or io.StringIO()
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a file or a pipe its code page, which lacks many characters of names.
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="backslashreplace")

    def write(self, text: str) -> int:
        return self._stream.write(inert(text))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def guarded() -> Iterator[None]:
    """What draws on the terminal on purpose writes to `sys.__stdout__` or `sys.__stderr__`."""
    streams = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = map(_Guarded, streams)
    # From Python 3.14 argparse would colour its help.
    os.environ["PYTHON_COLORS"] = "0"
    try:
        yield
    finally:
        sys.stdout, sys.stderr = streams


def drop_unwritten() -> None:
    """Python flushes again as it exits, and would report the same fault."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
