"""Quotes a clause's passage from the user's own copy of the source."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from referee.language.catalog import Catalog, Item, Original
from referee.language.sources import MAX_SOURCE
from referee.phrases import refusal
from referee.text import NOWHERE, Place

if TYPE_CHECKING:
    from referee.language.fingerprints import Comparison


@dataclass
class Copies:
    """The texts at hand. Each book picks out its own, so they need no labels."""

    given: tuple[str, ...] = ()
    kept: Callable[[str], str] | None = None
    """Gives the text that was attached to a book earlier, if any."""
    read: dict[str, str] = field(default_factory=dict)
    """By book, for each that has been looked for."""
    used: bool = False


AT_HAND: ContextVar[Copies | None] = ContextVar("copies", default=None)


@contextmanager
def quoting(*texts: str | None, kept: Callable[[str], str] | None = None) -> Iterator[Copies]:
    """Citations that are read inside this block quote these copies of their books' sources."""
    outer = AT_HAND.get() or Copies()
    copies = Copies((*map(_short_enough, filter(None, texts)), *outer.given), kept or outer.kept)
    token = AT_HAND.set(copies)
    try:
        yield copies
    finally:
        AT_HAND.reset(token)


def quote(item: Item) -> str | None:
    """The passage, a line to a line. `None` if there is no copy, and empty if the copy's has changed."""
    comparison = item.original and copy_at_hand(item.original)
    if not comparison:
        return None
    if not comparison.has(item.lines):
        return ""
    return "\n".join(comparison.found[number].words for number in sorted(item.lines))


def copy_at_hand(original: Original) -> Comparison | None:
    copies = AT_HAND.get() or Copies()
    if original.book not in copies.read:
        copies.read[original.book] = copies.kept(original.book) if copies.kept else ""
    for text in (*copies.given, copies.read[original.book], original.text):
        if text and (comparison := original.compare(text)).is_copy:
            copies.used |= text in copies.given
            return comparison
    return None


def recognise(catalog: Catalog, text: str, place: Place = NOWHERE) -> Original:
    """Whose source `text` is: this book's, or that of one that it extends."""
    originals = [book.original for book in catalog.lineage if book.original]
    for original in (each for each in originals if each.compare(_short_enough(text, place)).is_copy):
        return original
    raise refusal("source.foreign" if originals else "source.unlinked", place, book=catalog.lineage[0].title)


def _short_enough(text: str, place: Place = NOWHERE) -> str:
    if len(text) > MAX_SOURCE:
        raise refusal("source.too_long", place, n=MAX_SOURCE)
    return text
