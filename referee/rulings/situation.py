"""The shape of a situation. Its words, and any further facts, are the rulebook's to accept."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from datetime import date
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails, PydanticCustomError

from referee.rulings.facts import Topic
from referee.rulings.terms import MAX_ITEMS, BadField, key_of, listed, read_answer, read_number
from referee.text import BadInput, Text, parse_date

M = TypeVar("M", bound=BaseModel)
MAX_LISTED = 50
MAX_INCIDENTS = 8
TOPICS: tuple[Topic, ...] = get_args(Topic)

_COMPLAINTS = {
    "missing": Text("この項目が必要です", "this is required"),
    "model_type": Text("「項目: 値」の形で書いてください", "expected keys and values, as in {{by: B}}"),
    "dict_type": Text("「項目: 値」の形で書いてください", "expected keys and values, as in {{by: B}}"),
    "list_type": Text("[…] のリストで書いてください", "expected a list in [brackets]"),
    "string_type": Text("ここには1つの語を書きます", "expected one word or text"),
    "too_long": Text("項目が多すぎます（{max_length} 個まで）", "too many items (at most {max_length})"),
    "too_short": Text("項目が足りません", "too few items"),
}


def _reading(read: Callable[[Any], Any]) -> BeforeValidator:
    def validate(value: Any) -> Any:
        try:
            return read(value)
        except BadInput as error:
            raise _refusal(error) from None

    return BeforeValidator(validate)


def _refusal(error: BadInput) -> PydanticCustomError:
    return PydanticCustomError("refused", "{en}", error.message._asdict())


def _several(value: Any) -> Any:
    return [value] if isinstance(value, Mapping) else value


def _joined(value: Any) -> Any:
    return " ".join(map(str, value)) if isinstance(value, list | tuple) else value


Number = Annotated[int, _reading(read_number)]
Count = Annotated[int, _reading(lambda value: read_number(value, 0))]
Answer = Annotated[bool, _reading(read_answer)]
Day = Annotated[date, _reading(lambda value: parse_date(str(value)))]
Words = Annotated[list[str], _reading(listed), Field(max_length=MAX_LISTED)]
TileText = Annotated[str, BeforeValidator(_joined), Field(description="tiles, as in 345r55p11z; ? is unseen")]
SeatName = Annotated[str, Field(description="A to D, in turn order")]
Roll = Annotated[list[Count], _reading(listed), Field(min_length=2, max_length=2)]


class Part(BaseModel):
    """Keys may be written in any case or width. One with no value counts as left out."""

    model_config = ConfigDict(
        extra="allow", coerce_numbers_to_str=True, populate_by_name=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return {} if data is None else data
        tidied: dict[str, Any] = {}
        for key, value in data.items():
            name = key_of(key).replace("-", "_")
            if name in tidied:
                raise _refusal(BadInput(f"「{key}」が2回書かれています", f"'{key}' is given twice"))
            if value is not None or name in TOPICS:
                tidied[name] = {} if value is None else value
        if cls.model_config["extra"] == "forbid":
            for name in sorted(tidied.keys() - {*cls.keys(), *cls.model_fields}):
                stray = BadInput(f"「{name}」という項目はありません", f"there is no key '{name}'")
                said = stray.suggesting(name, cls.keys()).message._asdict()
                raise PydanticCustomError("refused", "{en}", {**said, "key": name})
        return tidied

    @classmethod
    def keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @property
    def facts(self) -> dict[str, Any]:
        return self.model_extra or {}

    def written(self) -> dict[str, Any]:
        """What was given, under the keys that people write."""
        return self.model_dump(by_alias=True, exclude_unset=True)


class TableFacts(Part):
    round: str | None = None
    dealer: SeatName | None = None
    honba: Count | None = None
    deposits: Count | None = None
    dora: TileText | None = None
    ura: TileText | None = None
    wall: TileText | None = None
    wall_left: Count | None = None
    kans: Count | None = None
    sitting_out: SeatName | None = None


class Earlier(Part):
    kind: str


class PlayerFacts(Part):
    hand: TileText | None = None
    melds: Words | None = None
    extracted: TileText | None = None
    discards: TileText | None = None
    points: Number | None = None
    earlier: Annotated[list[Earlier], BeforeValidator(_several), Field(max_length=MAX_LISTED)] = []


class WinFacts(Part):
    by: SeatName
    tile: TileText | None = None
    source: SeatName | None = Field(None, alias="from")
    tsumo: Answer | None = None
    flags: Words = []


class ActionFacts(WinFacts):
    kind: str
    drawn: TileText | None = None
    called: TileText | None = None


class IncidentFacts(Earlier):
    by: Annotated[str, Field(description="A to D, or nobody for an accident")]


Incidents = Annotated[
    list[IncidentFacts], BeforeValidator(_several), Field(min_length=1, max_length=MAX_INCIDENTS)
]


class DrawFacts(Part):
    model_config = ConfigDict(extra="forbid")

    kind: str = "exhaustive"


class DiceFacts(Part):
    by: SeatName
    called: Roll | None = None
    rolls: Annotated[list[Roll], Field(max_length=MAX_ITEMS)]


class Situation(Part):
    """A table, and exactly one thing to judge at it."""

    model_config = ConfigDict(extra="forbid")

    rules: str | None = None
    options: Words = Field([], alias="with")
    as_of: Day | None = None
    without: Words = []
    table: TableFacts = Field(default_factory=lambda: TableFacts())
    players: dict[str, PlayerFacts] = {}
    win: Annotated[list[WinFacts], BeforeValidator(_several), Field(min_length=1, max_length=3)] | None = None
    action: ActionFacts | None = None
    incident: Incidents | None = None
    draw: DrawFacts | None = None
    dice: DiceFacts | None = None
    game_end: Part | None = None
    # A case is a situation too, and can be ruled on as it stands.
    id: str | None = None
    question: str | None = None
    decided: Day | None = None
    expect: Any = None
    working: str | None = None
    reading: Any = None

    @model_validator(mode="after")
    def _one_topic(self) -> Situation:
        if sum(getattr(self, topic) is not None for topic in TOPICS) != 1:
            known = ", ".join(TOPICS)
            raise _refusal(
                BadInput(f"{known} のうち、ちょうど1つが必要です", f"give exactly one of: {known}")
            )
        return self

    @property
    def topic(self) -> Topic:
        return next(topic for topic in TOPICS if getattr(self, topic) is not None)

    @property
    def matters(self) -> list[Part]:
        told = getattr(self, self.topic)
        return told if isinstance(told, list) else [told]


def validated(model: type[M], data: object) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise _explained(error.errors()[0], data) from None


def _explained(detail: ErrorDetails, data: object) -> BadField:
    context, path = detail.get("ctx", {}), tuple(detail["loc"])
    if path[1:2] == (0,) and isinstance(data, Mapping) and isinstance(data.get(path[0]), Mapping):
        path = path[:1] + path[2:]
    if detail["type"] == "refused":
        key = (context["key"],) if "key" in context else ()
        return BadField(BadInput(context["ja"], context["en"]), path + key)
    known = [text.format_map(context) for text in _COMPLAINTS.get(detail["type"], ())]
    ja, en = known or ("この値は使えません", detail["msg"])
    complaint = BadInput(ja, en)
    if detail["type"] == "missing" and isinstance(detail["input"], Mapping):
        from difflib import get_close_matches

        for near in get_close_matches(str(path[-1]), map(str, detail["input"]), n=1, cutoff=0.5):
            complaint = BadInput(f"{ja}（「{near}」の書き間違い？）", f"{en} (is '{near}' a slip for it?)")
    return BadField(complaint, path)
