"""What the referee says in its own words, from `rulebooks/phrases*.toml`."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping
from functools import cache

from referee.cache import kept
from referee.files import bundled
from referee.text import NOWHERE, BadInput, Lang, Place, Text

_SLOT = re.compile(r"\{(\w+)\}")


@cache
def phrases() -> dict[str, list[str]]:
    """Each `group.key` with its forms: Japanese, English and perhaps an English singular."""
    files = sorted(bundled("rulebooks").glob("phrases*.toml"))
    groups = (group for file in files for group in tomllib.loads(file.read_text("utf-8")).items())
    return kept(files, lambda: {f"{name}.{key}": group[key] for name, group in groups for key in group})


def has_phrase(key: str) -> bool:
    return key in phrases()


def phrase(key: str, lang: Lang, /, **slots: object) -> str:
    """A slot that holds a `Text` is filled in the same language."""
    forms = phrases()[key]
    one = str(slots.get("n")).lstrip("+-") == "1"
    said = {name: slot.say(lang) if isinstance(slot, Text) else slot for name, slot in slots.items()}
    return filled(forms[0] if lang == "ja" else forms[-1] if one else forms[1], said)


def in_both(key: str, /, **slots: object) -> Text:
    return Text(phrase(key, "ja", **slots), phrase(key, "en", **slots))


def refusal(key: str, place: Place = NOWHERE, /, **slots: object) -> BadInput:
    return BadInput(*in_both(key, **slots), place)


def filled(template: str, slots: Mapping[str, object]) -> str:
    """Not `str.format`, which would let a rulebook's text reach into the values."""
    return _SLOT.sub(lambda slot: str(slots.get(slot[1], slot[0])), template)
