"""Parsing JSON that may break off, or be damaged, anywhere."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from referee.logs.fields import Field
from referee.memo import Memo
from referee.text import BadInput, Place

_DECODER = json.JSONDecoder()
_LAST_TOKEN = re.compile(r"[\w.+\\-]{0,12}\s*")
_BETWEEN = " \t\r\n,[]"
_SHORT_RECORDS = re.compile(r"(?:[ \t\r\n,\[\]]{0,20}+\{[^}]{0,90}+\})*+")
_NEXT_RECORD = re.compile(r"[\s,\[\]]*+(?=.)")


class BrokenOff(Exception):
    """The text ends in the middle of a value."""


def place_of(position: int, text: str, name: str) -> Place:
    return Place(name, text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position))


def value_at(position: int, text: str, name: str) -> tuple[object, int]:
    """The value that starts at `position`, and where it ends."""
    try:
        return _DECODER.raw_decode(text, position)
    except json.JSONDecodeError as error:
        at_the_end = error.msg.startswith("Unterminated") or _LAST_TOKEN.fullmatch(text, error.pos)
        if at_the_end and text.startswith(("{", "["), position):
            raise BrokenOff from None
        cause, position = error.msg.removesuffix(" at"), error.pos
        ja, en = f"JSON として読めません（{cause}）", f"not valid JSON ({cause})"
    except RecursionError:
        ja, en = "JSON の入れ子が深すぎます", "the JSON is nested too deeply"
    except ValueError:
        ja, en = "JSON の数値の桁が多すぎます", "a number in the JSON has too many digits"
    raise BadInput(ja, en, place_of(position, text, name))


@Memo
def _short_record(unclosed: str) -> tuple[int, Field | None]:
    """How far into the text it starts, and its value."""
    text = unclosed.lstrip(_BETWEEN)
    try:
        return len(unclosed) - len(text), Field(json.loads(text + "}"))
    except ValueError:
        return 0, None


def records(text: str, name: str) -> Iterator[tuple[int, Field]]:
    """Each value with its position, whether they stand on lines of their own or in arrays.

    A game repeats a few hundred short records, so those are parsed once and shared.
    """
    position = 0
    while run := _SHORT_RECORDS.match(text, position):
        for unclosed in run[0].split("}")[:-1]:
            offset, record = _short_record[unclosed]
            if record is None:
                break
            yield position + offset, record
            position += len(unclosed) + 1
        if not (gap := _NEXT_RECORD.match(text, position)):
            return
        value, position = value_at(gap.end(), text, name)
        yield gap.end(), Field(value)
