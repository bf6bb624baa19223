"""`referee replay --understood`: a typed log, given back as it was read."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from referee.cli import common
from referee.files import decode, read_bytes
from referee.logs.typed import TypedLog
from referee.logs.typed_writing import understood
from referee.replaying.many import NamedLog
from referee.rulings.book import DEFAULT, beside, vary


def print_understood(log: NamedLog, args: argparse.Namespace) -> int:
    """What is printed is itself a log, in which each line that could not be read is a comment."""
    name, data = log if isinstance(log, tuple) else (str(log), read_bytes(Path(str(log))))
    typed = TypedLog(
        decode(data, name),
        name,
        lambda heading: vary(
            args.rules or beside(heading.rules or DEFAULT, Path(name).parent),
            args.options or (() if args.rules else heading.options),
        ),
    )
    if not typed.errors:
        typed.whole()  # Refuses a log with no play in it.
    lines = understood(typed, args.lang)
    if args.json:
        print(json.dumps({"file": name, "lines": [line._asdict() for line in lines]}, ensure_ascii=False))
    for line in () if args.json else lines:
        if line.error:
            print(
                f"# {line.number}: {line.text}\n#   {line.error}",
                *[f"#   → {line.mend}"] * bool(line.mend),
                sep="\n",
            )
        elif line.understood:
            print(line.understood)
    return common.BAD_INPUT if typed.errors else common.FINE
