"""The answer to a question: a ruling's keys, with what was understood and the answer in words."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from referee.explain.parts import Citation, Explanation, Need
from referee.rulings.fields import Cite, Fields
from referee.rulings.ruling import FIGURES, SEQUEL, Basis, Ruling

_BLANK: dict[str, Any] = {"points": dict, "chips": dict, "score": dict, "pocchi_effect": dict, "dice": list}
_RULED = (*(key for key in (*FIGURES, *SEQUEL) if key not in ("legal", "verdict")), "wins", "transfers")


@dataclass
class Answer:
    """`docs/asking.md` describes the attributes."""

    rulebook: str
    understood: Fields
    answer: str
    basis: Basis = "none"
    legal: bool | None = None
    verdict: str | None = None
    cites: list[Cite] = field(default_factory=list)
    follow_ups: list[Need] = field(default_factory=list)
    nearest: list[Citation] = field(default_factory=list)
    """Reading matter, where there is no answer."""
    ruling: Ruling | None = None
    """The engine's ruling, where its figures are the answer."""
    explanation: Explanation | None = None

    @property
    def body(self) -> str:
        """The text after the line that says what was understood."""
        return self.answer.partition("\n\n")[2]

    @property
    def needs(self) -> list[str]:
        return [need["key"] for need in self.follow_ups]

    def __getattr__(self, key: str) -> Any:
        if key not in _RULED:
            raise AttributeError(key)
        if self.ruling:
            return getattr(self.ruling, key)
        return [] if key in ("wins", "transfers") else _BLANK.get(key, type(None))()

    def to_json(self) -> dict[str, Any]:
        own = ("rulebook", "understood", "answer", "basis", "cites", "needs", "legal", "verdict")
        ruled = self.ruling.to_json() if self.ruling else {"readings": [], "branches": []}
        return ruled | {key: getattr(self, key) for key in (*own, *_RULED, "follow_ups", "nearest")}
