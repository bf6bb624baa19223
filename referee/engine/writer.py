"""Lines of Python, written with made-up names so that no rulebook text is ever source."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

RESULT = "\0"
"""Stands in a statement for a name that is not yet chosen."""
_NAME = re.compile(r"\bv[0-9]+")


class Writer:
    def __init__(self, traced: bool) -> None:
        self.traced = traced
        self.lines: list[str] = []
        self.constants: dict[str, tuple[str, object]] = {}
        self.worked_out: dict[str, str] = {}
        """Code that is sure to have run by this point, with the name of its value."""
        self._depth = 0
        self._names: set[str] = set()

    def fresh(self) -> str:
        name = next(name for number in count() if (name := f"v{number}") not in self._names)
        self._names.add(name)
        return name

    @contextmanager
    def scratch(self) -> Iterator[None]:
        """Names that nothing later can mention are used again, since a call pays for each of its locals."""
        outer = set(self._names)
        yield
        self._names = outer.union(_NAME.findall(repr(self.worked_out)))

    def constant(self, value: object) -> str:
        if value is None or isinstance(value, int | str):
            return repr(value)
        if value == ():
            return "()"
        # Keyed by spelling, since Python takes `(1,)` and `(True,)` for equal.
        return self.constants.setdefault(repr(value), (f"k{len(self.constants)}", value))[0]

    def write(self, line: str) -> None:
        self.lines.append(" " * self._depth + line)

    def trace(self, line: str) -> None:
        """A line that only the traced form has."""
        if self.traced:
            self.write(line)

    def assign(self, code: str) -> str:
        self.write(f"{(name := self.fresh())} = {code}")
        return name

    def once(self, code: str, missing: str = "") -> str:
        """A name for the value of `code`. The plain form does not work it out a second time."""
        name = self.worked_out.get(code) or self.assign(code)
        check = f"if {name} is None: {missing.replace(RESULT, name)}"
        if missing and check not in self.worked_out:
            self.write(check)
        if not self.traced:
            self.worked_out[code] = self.worked_out[check] = name
        return name

    @contextmanager
    def maybe_run(self) -> Iterator[None]:
        outer, self.worked_out = self.worked_out, dict(self.worked_out)
        yield
        self.worked_out = outer

    def mark(self) -> str:
        """Note how far the derivation has got, so that what follows can be kept or dropped."""
        self.trace(f"{(name := self.fresh())} = len(S)")
        return name

    def drop(self, mark: str) -> None:
        self.trace(f"del S[{mark}:]")

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        self.write(f"{header}:")
        self._depth += 1
        start = len(self.lines)
        with self.maybe_run():
            yield
        if len(self.lines) == start:
            self.write("pass")
        self._depth -= 1

    @contextmanager
    def aside(self) -> Iterator[list[str]]:
        """Collect lines apart, for `paste` to put under a header that is not yet chosen."""
        outer, depth = self.lines, self._depth
        self.lines, self._depth = [], 0
        yield self.lines
        self.lines, self._depth = outer, depth

    def paste(self, lines: list[str]) -> None:
        for line in lines:
            self.write(line)

    @contextmanager
    def catching(self, handler: str) -> Iterator[None]:
        """In the traced form, run `handler` on a setback `e`. The plain form lets it through."""
        if not self.traced:
            yield
            return
        with self.block("try"):
            yield
        self.write(f"except SETBACKS as e: {handler}")


def tuple_code(parts: list[str]) -> str:
    return "(" + "".join(f"{part}, " for part in parts) + ")"
