"""What a question file may hold. `docs/asking.md` describes each table."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict

from referee.files import read_text
from referee.phrases import refusal
from referee.questions.old_format import converted
from referee.rulings.situation import Words, validated
from referee.text import BadInput, Place, Text

MAX_SPELLINGS = 20_000
_Table = dict[str, Any]


def _split(marks: str) -> BeforeValidator:
    def split(written: object) -> object:
        parts = re.split(f"[{marks}]", written) if isinstance(written, str) else None
        return written if parts is None else [part.strip() for part in parts if part.strip()]

    return BeforeValidator(split)


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")


class ReadingEntry(_Entry):
    """Something that people ask, with the ways in which they ask it."""

    asked: Annotated[list[str], _split("\n")] = []
    says: Text | None = None
    clauses: Words = []
    legal: bool | None = None
    yes: _Table | None = None
    no: _Table | None = None
    answer: Literal["nothing", "silent"] | None = None
    sum: str | None = None
    forks: Words = []
    takes: list[Literal["points", "hand", "riichi", "owner", "stand-ins"]] = []
    # The situation
    options: Words = []
    table: _Table | None = None
    players: dict[str, _Table] | None = None
    incident: _Table | None = None
    action: _Table | None = None
    win: _Table | list[_Table] | None = None
    draw: _Table | None = None
    dice: _Table | None = None


class ChoiceEntry(_Entry):
    says: Text
    heard: Words = []
    gives: _Table = {}


class ForkEntry(_Entry):
    """A fact with a few values, which a question may or may not give."""

    key: str
    asks: Text
    optional: bool = False
    choices: dict[str, ChoiceEntry]


class QuestionFile(_Entry):
    words: dict[str, Annotated[list[str], _split(",、\n")]] = {}
    readings: dict[str, ReadingEntry] = {}
    forks: dict[str, ForkEntry] = {}
    win: dict[str, str] = {}

    def spellings(self, path: Path) -> Iterator[tuple[str, str]]:
        """Every spelling that `間違(い|え)` stands for, with its key."""
        every = (
            ("".join(parts), key)
            for key, words in self.words.items()
            for word in words
            for parts in product(*(part.split("|") for part in re.split("[()]", word)))
        )
        yield from islice(every, MAX_SPELLINGS)
        if next(every, None):
            raise refusal("ask.too_many_spellings", Place(str(path)), n=MAX_SPELLINGS)


def read_question_file(path: Path) -> QuestionFile:
    try:
        return validated(QuestionFile, converted(tomllib.loads(read_text(path).lstrip("\ufeff"))))
    except tomllib.TOMLDecodeError as error:
        raise refusal("ask.not_toml", Place(str(path)), cause=error) from None
    except BadInput as error:
        raise BadInput(*error.message, Place(str(path))) from None
