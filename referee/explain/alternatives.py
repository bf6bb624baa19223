"""What a ruling would be under the other defensible way of reading the text that it rests on."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from functools import lru_cache

from referee.rulings.book import Rulebook
from referee.rulings.judge import judge
from referee.rulings.ruling import FIGURES, Ruling
from referee.text import BadInput


def rivals(ruling: Ruling) -> Iterator[tuple[str, Ruling, list[str]]]:
    """Each alternative to a cited reading that changes the result, with its ruling and what differs."""
    book = ruling.book
    cited = set() if ruling.needs or ruling.branches[1:] else {item.name for item in ruling.grounds.cited}
    for name, reading in book.catalog.alternatives.items():
        if reading in cited and book.catalog.items[name].kind == "alternative":
            # A house book's own clause may be at odds with an alternative that it never adopted.
            with suppress(BadInput):
                other = judge(supposing(book, name), ruling.before, ruling.matters, ruling.facts)
                changed = [key for key in FIGURES if getattr(other, key) != getattr(ruling, key)]
                if changed or _sequel(other) != _sequel(ruling):
                    yield name, other, changed


def _sequel(ruling: Ruling) -> object:
    """Read off the outcome, since `next_hand` would trace the clauses."""
    return ruling.outcomes[0].only("NextHand"), ruling.outcomes[0].only("GameOver")


@lru_cache(maxsize=64)
def supposing(book: Rulebook, alternative: str) -> Rulebook:
    other = copy(book)
    other.program = book.program.supposing(alternative)
    return other
