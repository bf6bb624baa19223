"""What a check has to say about one spot in a rulebook or its cases."""

from __future__ import annotations

from typing import Literal, NamedTuple

from referee.explain import phrase
from referee.text import Place, Text

Level = Literal["error", "warning"]
"""An error is sure to make a rule miss its purpose. A warning may be only untidiness."""


class Finding(NamedTuple):
    level: Level
    kind: str
    subject: str
    """An item's name, or a case's id."""
    place: Place
    text: Text


def finding(level: Level, kind: str, subject: str, place: Place, **slots: object) -> Finding:
    return Finding(level, kind, subject, place, both(f"finding.{kind}", name=subject, **slots))


def both(key: str, /, **slots: object) -> Text:
    """A phrase in both languages. A slot that is itself in both gives the matching one."""
    ja, en = (
        phrase(
            key,
            lang,
            **{name: each.say(lang) if isinstance(each, Text) else each for name, each in slots.items()},
        )
        for lang in ("ja", "en")
    )
    return Text(ja, en)
