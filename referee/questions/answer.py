"""The answer to a question: a ruling's keys, with what was understood and the answer in words."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from referee.rulings.fields import Cite, Fields
from referee.rulings.ruling import FIGURES, SEQUEL, Ruling

if TYPE_CHECKING:
    from referee.explain.parts import Explanation, Need

_BLANK: dict[str, Any] = dict.fromkeys(("points", "chips", "score", "pocchi_effect"), dict)
_BLANK |= dict.fromkeys(("dice", "wins", "transfers", "verdicts"), list)
RULED = (*(key for key in (*FIGURES, *SEQUEL) if key != "legal"), "wins", "transfers", "verdicts")


@dataclass
class Answer:
    """`docs/asking.md` describes the attributes."""

    rulebook: str
    headline: str
    understood: Fields
    body: str = ""
    basis: str = "none"
    cites: list[Cite] = field(default_factory=list)
    legal: bool | None = None
    follow_ups: list[Need] = field(default_factory=list)
    assumed: list[Fields] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)
    sure: bool = True
    candidates: list[Fields] = field(default_factory=list)
    alternatives: list[Fields] = field(default_factory=list)
    figures: dict[str, Any] = field(default_factory=dict)
    """Those of a ruling's keys that hold however the untold facts fall."""
    ruling: Ruling | None = None
    """The engine's ruling, where just one was needed."""
    situation: dict[str, Any] | None = None
    """What that ruling is on, with all that was assumed."""
    explanation: Explanation | None = None

    @property
    def answer(self) -> str:
        return "\n\n".join(filter(None, (self.headline, self.body)))

    @property
    def needs(self) -> list[str]:
        return [need["key"] for need in self.follow_ups]

    def __getattr__(self, key: str) -> Any:
        if key not in RULED:
            raise AttributeError(key)
        return self.figures.get(key, _BLANK.get(key, type(None))())

    def to_json(self) -> dict[str, Any]:
        said = ("headline", "sure", "understood", "candidates", "alternatives", "answer", "rulebook")
        keys = (*said, "basis", "cites", "needs", "assumed", "legal", *RULED, "follow_ups")
        ruled = self.ruling.to_json() if self.ruling and self.explanation else {}
        reasons = {key: ruled.get(key, []) for key in ("readings", "branches")}
        return {key: getattr(self, key) for key in keys} | reasons | {"seat_names": self.names}
