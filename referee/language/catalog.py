"""What a rulebook says about itself: everything but the logic, as plain data."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Literal, NamedTuple

from referee.text import Place, Text

if TYPE_CHECKING:
    from referee.language.fingerprints import Comparison

Type = str
"""A type as it is written: `Int`, `[Tile]`. A term of several enums is `Yaku|Declaration`."""

Standing = Literal["text", "reading", "background"]
"""Whose words an item is: the source's, our reading of them, or a reading that only sets the scene."""

ItemKind = Literal[
    "define", "collect", "fact", "state", "principle", "clause", "note", "alternative", "precedent"
]
EffectKind = Literal["pay", "require", "allow", "set", "add", "raise", "rule", "say", "silent"]


def term_name(value: str) -> str:
    """How a term is spelt in rulebooks: `dead-hand` is `DeadHand`."""
    return "".join(word.capitalize() for word in value.split("-"))


class Limits(NamedTuple):
    """When something is in force. `until` is the first day on which it is not."""

    since: date | None = None
    until: date | None = None
    with_options: tuple[str, ...] = ()
    without_options: tuple[str, ...] = ()

    def hold(self, options: frozenset[str], day: date) -> bool:
        return (
            (self.since is None or self.since <= day)
            and (self.until is None or day < self.until)
            and options.issuperset(self.with_options)
            and options.isdisjoint(self.without_options)
        )

    def amend(self, earlier: Limits) -> bool:
        """Whether these limits start later than `earlier` or, starting together, are narrower."""
        if self.since != earlier.since and self.since:
            return self.since > (earlier.since or date.min)
        return (
            self != earlier
            and (self.until or date.max) <= (earlier.until or date.max)
            and self.since == earlier.since
            and {*self.with_options} >= {*earlier.with_options}
            and {*self.without_options} >= {*earlier.without_options}
        )

    def within(self, outer: Limits) -> Limits:
        return Limits(
            max(filter(None, (self.since, outer.since)), default=None),
            min(filter(None, (self.until, outer.until)), default=None),
            outer.with_options + self.with_options,
            outer.without_options + self.without_options,
        )


class Section(NamedTuple):
    rulebook: str
    number: str
    heading: Text


class Wording(NamedTuple):
    """A paraphrase or a name, and other things that people call it."""

    text: Text
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Original:
    """What is kept of the text that a book was written from."""

    book: str
    records: str = field(compare=False, repr=False)
    """A fingerprint of each line."""
    no_rule: frozenset[int] = field(compare=False, repr=False)
    headings: tuple[Section, ...] = field(compare=False, repr=False)
    """The narrowest first."""
    order: tuple[str, ...] = field(compare=False, repr=False)
    """The items that have a passage, as the keeper listed them."""
    text: str = field(compare=False, repr=False)
    """The text itself, if it is in the book's folder."""

    def compare(self, copy: str) -> Comparison:
        from referee.language.fingerprints import compare

        return compare(self.records, copy)


class Item(NamedTuple):
    """A question, principle, clause or note. One with a wording can be cited."""

    name: str
    kind: ItemKind
    section: Section
    wording: Wording | None
    standing: Standing
    place: Place
    limits: Limits = Limits()
    params: tuple[tuple[str, Type], ...] = ()
    result: Type = ""
    per: str = ""
    """For a state, how long it lasts."""
    source: str = ""
    """The item as it is written."""
    layer: str = ""
    """The book whose files hold it. One that adopts it takes over only the `section`."""
    lines: tuple[int, ...] = ()
    """Its passage in the `original`, the main part first."""
    original: Original | None = None
    step: bool = False
    """A working step, which tells a reader nothing that the other clauses do not."""


class Links(NamedTuple):
    """How an item stands to others."""

    asks: frozenset[str] = frozenset()
    """The questions, principles and events that a question or principle uses."""
    targets: tuple[tuple[str, frozenset[str]], ...] = ()
    """Each question that a clause answers and event that it hears, with all that it uses there."""
    settles: frozenset[str] = frozenset()
    """The questions that a clause answers whatever the table."""
    overrides: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()


class Repeal(NamedTuple):
    clauses: tuple[str, ...]
    text: Text
    section: Section
    place: Place
    limits: Limits


class Site(NamedTuple):
    """One effect written in a clause."""

    clause: str
    kind: EffectKind
    detail: str
    """The currency paid, the state set, the event raised or the type ruled."""
    types: tuple[Type, ...]
    text: Text | None = None


class Contradiction(NamedTuple):
    """A place where the source is at odds with itself, and the items that settle it."""

    items: tuple[str, ...]
    text: Text
    section: Section
    place: Place


class Book(NamedTuple):
    id: str
    title: Text
    source: Text | None
    original: Original | None = None


@dataclass(frozen=True)
class Catalog:
    """A rulebook and all that it extends, over every edition."""

    lineage: tuple[Book, ...]
    """The book itself, then its parent, and so on up to the base."""
    options: dict[str, Wording]
    preset: frozenset[str]
    """The options that the book switches on for good."""
    changes: tuple[date, ...]
    """The days on which a new edition began, in order."""
    terms: dict[Type, dict[str, Wording]]
    records: dict[Type, tuple[tuple[str, Type], ...]]
    items: dict[str, Item]
    sites: tuple[Site, ...]
    links: dict[str, Links]
    repeals: tuple[Repeal, ...]
    contradictions: tuple[Contradiction, ...]
    alternatives: dict[str, str]
    """For each other way of reading unclear text, the reading that it is an alternative to."""
