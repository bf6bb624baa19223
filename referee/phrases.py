"""What the referee says in its own words, from `rulebooks/phrases*.toml`."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping
from functools import cache

from referee.files import bundled
from referee.text import NOWHERE, BadInput, Lang, Place, Text

_SLOT = re.compile(r"\{(\w+)\}")


@cache
def _phrases(files: str) -> dict[str, list[str]]:
    return {
        f"{group}.{key}": forms
        for file in sorted(bundled("rulebooks").glob(files))
        for group, entries in tomllib.loads(file.read_text("utf-8")).items()
        for key, forms in entries.items()
    }


def _forms(key: str) -> list[str]:
    """A ruling needs only the main file, so the others are read when first wanted."""
    return _phrases("phrases.toml").get(key) or _phrases("phrases-*.toml")[key]


def has_phrase(key: str) -> bool:
    """A group of optional phrases is all in one file, so one that is in the main file costs no other read."""
    main, group = _phrases("phrases.toml"), key.partition(".")[0] + "."
    return key in main or (
        not any(each.startswith(group) for each in main) and key in _phrases("phrases-*.toml")
    )


def phrase(key: str, lang: Lang, /, **slots: object) -> str:
    """A slot that holds a `Text` is filled in the same language."""
    forms = _forms(key)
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
