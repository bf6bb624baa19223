"""A case: a situation or a log, and what its ruling is expected to be."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field

from referee.documents import Document, read_document
from referee.files import bundled, read_text
from referee.phrases import refusal
from referee.rulings.situation import Answer, Count, Day, Number, Part, Situation, Words, validated
from referee.rulings.terms import BadField
from referee.text import BadInput, Place, fold

SUFFIXES = (".yaml", ".yml", ".json")
_NOTES = {"working", "reading"}


def _sections(value: Any) -> Any:
    return [str(each) for each in value] if isinstance(value, list) else [str(value)]


Sections = Annotated[list[str], BeforeValidator(_sections)]
Decimal = Annotated[float, BeforeValidator(lambda value: fold(str(value)).replace("−", "-"))]


class Strict(Part):
    model_config = ConfigDict(extra="forbid")


class ExpectedDice(Strict):
    by: str | None = None
    source: str | None = None
    per_hit: Number | None = None
    reversed: Answer | None = None
    shuba: Answer | None = None
    paid_by: str | None = None


class ExpectedDeal(Strict):
    dealer: str | None = None
    honba: Count | None = None


class Cited(Strict):
    section: Sections | None = Field(None, description="any one of these must be cited")
    clause: Words | None = Field(None, description="each of these must be cited")
    working: str | None = None
    reading: Any = None


class Expectation(Cited):
    """Only the keys that are given are checked."""

    basis: str | None = None
    legal: Answer | None = None
    verdict: str | None = None
    verdict_not: Words | None = None
    han: Count | None = None
    fu: Count | None = None
    yakuman: Count | None = None
    rank: str | None = None
    yaku: dict[str, Count] | None = None
    points: dict[str, Number] | None = None
    chips: dict[str, Number] | None = None
    score: dict[str, Decimal] | None = None
    dice: list[ExpectedDice] | None = None
    pocchi_effect: dict[str, str] | None = None
    next_hand: ExpectedDeal | None = None
    game_over: Answer | None = None
    needs: Words | None = None


class ExpectedViolation(Cited):
    hand: Count | None = None
    event: Count | None = None
    by: str | None = None


class ExpectedRuling(Expectation):
    event: Count = Field(description="the line of the log")


class SituationCase(Situation):
    id: str
    expect: Expectation


class LogCase(Strict):
    """`violation` is the first that the log must give; left out, it must give none."""

    id: str
    question: str | None = None
    log: str = Field(description="a typed log, or the path of a log of any format")
    rules: str | None = None
    options: Words = Field([], alias="with")
    as_of: Day | None = None
    without: Words = []
    violation: ExpectedViolation | None = None
    violations: Count | None = Field(None, description="how many there are in all")
    rulings: list[ExpectedRuling] = []
    working: str | None = None
    reading: Any = None


@dataclass(frozen=True)
class Case:
    told: SituationCase | LogCase
    document: Document
    position: int

    @property
    def id(self) -> str:
        return self.told.id

    @property
    def folder(self) -> Path:
        return Path(self.document.name).parent

    @property
    def place(self) -> Place:
        return self.document.place((self.position,))

    def placed(self, error: BadInput) -> BadInput:
        return placed(error, self.document, self.position)


def placed(error: BadInput, document: Document, position: int) -> BadInput:
    """An error in one item of a document, at its line."""
    return error.at(document.place((position, *(error.path if isinstance(error, BadField) else ()))))


def case_files(paths: Iterable[Path] = ()) -> list[Path]:
    """The files named, and those in the folders named. With no paths, the bundled casebook."""
    files: list[Path] = []
    for path in list(paths) or [bundled("casebook")]:
        found = sorted(each for each in path.rglob("[!.]*") if each.suffix.casefold() in SUFFIXES)
        if path.is_dir() and not found:
            raise BadInput(
                "ケースのファイル（.yaml）がありません",
                "there are no case files (.yaml) here",
                Place(str(path)),
            )
        files += found if path.is_dir() else [path]
    return files


def house_case_files(book: Path) -> list[Path]:
    """A house book keeps its cases in its own folder or, if it is one file, under that file's name."""
    if book.is_dir():
        return sorted(file for file in book.rglob("[!.]*") if file.suffix.casefold() in SUFFIXES)
    named = [*(book.with_suffix(suffix) for suffix in SUFFIXES), book.with_name("precedents.yaml")]
    return [file for file in named if file.is_file()]


def read_cases(path: Path) -> Iterator[Case]:
    document = read_document(read_text(path), str(path))
    if not document.items:
        raise BadInput("ケースがありません", "there is no case in this file", Place(str(path)))
    return (read_case(document, position) for position in range(len(document.items)))


def read_case(document: Document, position: int) -> Case:
    item = document.items[position]
    try:
        is_log = isinstance(item, dict) and "log" in map(fold, item)
        told = validated(LogCase, item) if is_log else validated(SituationCase, item)
        if isinstance(told, SituationCase) and not told.expect.model_dump(exclude_none=True, exclude=_NOTES):
            raise BadField(refusal("cases.expects_nothing"), ("expect",))
        first = next(
            (
                at
                for at, each in enumerate(document.items)
                if isinstance(each, dict) and each.get("id") == told.id
            ),
            position,
        )
        if first != position:
            raise BadField(refusal("cases.same_id", id=told.id, line=document.place((first,)).line), ("id",))
        return Case(told, document, position)
    except BadInput as error:
        raise placed(error, document, position) from None
