"""What a call to the API may carry."""

from __future__ import annotations

from base64 import b64decode
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from referee.files import decode
from referee.phrases import refusal
from referee.rulings.situation import Day

T = TypeVar("T")
MAX_FILES = 50

Short = Annotated[str, Field(max_length=200)]
Words = Annotated[list[Short], Field(max_length=50)]


class File(BaseModel):
    """A file's bytes, in base64. Its name is never opened."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    name: Short
    data: Annotated[bytes, BeforeValidator(lambda written: b64decode(str(written), validate=True))]

    @classmethod
    def of(cls, name: str, data: bytes) -> File:
        return cls.model_construct(name=name, data=data)

    @property
    def text(self) -> str:
        return decode(self.data, self.name)


class Request(BaseModel):
    """`docs/page.md` says which keys each call reads."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    lang: Literal["ja", "en"] = "ja"
    rules: Short | None = None
    house: Annotated[list[File], Field(max_length=MAX_FILES)] | None = None
    options: Words = Field(default=[], alias="with")
    as_of: Day | None = None
    ledger: str | None = None
    source: File | None = None

    situation: dict[str, Any] | None = None
    apart: bool = False
    paid: dict[Literal["points", "chips", "score"], dict[Literal["A", "B", "C", "D"], int]] | None = None
    question: str | None = None
    pick: int | None = None
    verdict: Short | None = None
    title: Short | None = None
    facts: dict[str, Any] = {}
    query: Short = ""
    log: str | None = None
    file: File | None = None

    names: Words | None = None
    seats: Words | None = None
    lines: str | None = None
    entry: int | None = None
    before: int | None = None
    versions: tuple[str, str] | None = None
    despite: bool = False


def required(value: T | None, key: str) -> T:
    if value is None:
        raise refusal("api.required", name=key)
    return value
