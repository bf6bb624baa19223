"""A rulebook as it stands in one edition, in words: plain JSON for a page to show or a search to find."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date
from typing import Any, TypedDict

from referee.engine.trace import SETBACKS
from referee.explain import Voice, reach
from referee.explain.citations import source
from referee.language.catalog import Item, Limits, Section, Type, Wording, term_name
from referee.language.sources import BASE
from referee.language.types import item_of
from referee.rulings.book import Rulebook
from referee.text import BadInput, Lang, fold
from referee.tiles.notation import in_order, write_tiles

_RULES = ("define", "principle", "clause", "note")
_MAX_TILES = 20
_FIGURES = ("Int", "Bool", "[Int]")
_CHAPTER = re.compile(r"(?:第|ch(?:apter|\.)?)?\s*(\d+)章?")


class Entry(TypedDict):
    name: str
    kind: str
    rulebook: str
    section: str
    text: str
    standing: str
    value: str | None
    """The figures that it fixes, as `name = value` in the form that a setting takes."""
    in_force: bool
    limits: str
    exceptions: list[str]
    """The clauses in force that take precedence over it."""
    instead_of: list[str]
    contradiction: str | None
    written: str


class Chapter(TypedDict):
    rulebook: str
    section: str
    heading: str
    source: str
    entries: list[Entry]


class Option(TypedDict):
    id: str
    text: str
    on: bool


class Name(TypedDict):
    """A term, as a clause must spell it."""

    type: str
    written: str
    text: str


class Contents(TypedDict):
    rulebook: str
    title: str
    source: str | None
    lang: Lang
    as_of: str | None
    options: list[Option]
    editions: list[str]
    chapters: list[Chapter]
    terms: list[Name]


def contents(
    book: Rulebook, lang: Lang, about: str | None = None, *, everything: bool = False, readings: bool = False
) -> Contents:
    """The whole book or, with `about`, an item, a chapter or whatever those words find.

    `everything` takes in ordinary mahjong, and `readings` keeps only our own interpretations.
    """
    reader = Reader(book, lang)
    if about:
        items = reader.about(about)
    else:
        own = {each.id for each in book.catalog.lineage if everything or each.id != BASE} | {book.id}
        items = reader.in_order(item for item in reader.standing if item.section.rulebook in own)
    chapters: dict[Section, list[Entry]] = {}
    for item in items:
        if item.standing != "text" or not readings:
            chapters.setdefault(item.section, []).append(reader.entry(item))
    catalog, top = book.catalog, book.catalog.lineage[0]
    return Contents(
        rulebook=book.id,
        title=top.title.say(lang),
        source=top.source.say(lang) if top.source else None,
        lang=lang,
        as_of=book.as_of.isoformat() if book.as_of else None,
        options=[
            Option(id=name, text=each.text.say(lang), on=name in book.options)
            for name, each in catalog.options.items()
        ],
        editions=[day.isoformat() for day in catalog.changes],
        chapters=[
            Chapter(
                rulebook=section.rulebook,
                section=section.number,
                heading=section.heading.say(lang),
                source=source(section, reader.voice),
                entries=entries,
            )
            for section, entries in chapters.items()
        ],
        terms=reader.names(about) if about else [],
    )


def search(book: Rulebook, words: str, lang: Lang, limit: int | None = None) -> list[Entry]:
    """The rules in force that mention all the words, in either language, best first."""
    reader = Reader(book, lang)
    return [reader.entry(item) for item in reader.search(words)[:limit]]


class Reader:
    def __init__(self, book: Rulebook, lang: Lang) -> None:
        self.book, self.catalog, self.voice = book, book.catalog, Voice(book, lang)
        catalog, present = book.catalog, book.program.compiled.in_force
        self.asked = reach.reachable(catalog, present, reach.entrances(catalog))
        self._effective = reach.effective(catalog, present, self.asked, book.program.compiled.switched_off)
        self._settled = reach.settled_by(catalog, present)
        self._mentioned = {used for _, used in reach.edges(catalog)}
        repeals = [
            Item(
                ", ".join(names),
                "note",
                section,
                Wording(text),
                "text",
                place,
                limits,
                layer=section.rulebook,
            )
            for names, text, section, place, limits in catalog.repeals
        ]
        stated = [item for item in catalog.items.values() if item.kind in _RULES or item.standing != "text"]
        self.standing = [item for item in (*stated, *repeals) if item.wording and self.stands(item)]
        """The rules in force. One that an exception has displaced would give a stale figure, and is not."""

    def stands(self, item: Item) -> bool:
        if item.kind == "clause":
            return item.name in self._effective
        if not item.limits.hold(self.book.options, self.book.as_of or date.today()):
            return False
        used = item.name in self.asked or item.name not in self._mentioned
        return used and item.name not in self._settled

    def in_order(self, items: Iterable[Item]) -> list[Item]:
        """The book's own chapters in their order, and then those that it inherits."""
        books = [each.id for each in self.catalog.lineage]
        written = [
            item.section for item in self.catalog.items.values() if item.layer == item.section.rulebook
        ]
        places = {section: at for at, section in enumerate(dict.fromkeys(written))}

        def rank(item: Item) -> tuple[int, int, int]:
            rulebook, number, _ = item.section
            chapter = int(number[:9]) if number.isdecimal() else 0
            return books.index(rulebook), chapter, places.get(item.section, len(places))

        return sorted(items, key=rank)

    def about(self, words: str) -> list[Item]:
        key = fold(words).strip()
        if words in self.catalog.terms:
            return []
        if item := self.catalog.items.get(key.replace("-", "_")):
            answering = [each for each in self.standing if each.name in self.exceptions(item)]
            return [item, *answering]
        key = match[1] if (match := _CHAPTER.fullmatch(key)) else key
        chapter = [
            item for item in self.standing if key in map(fold, (item.section.number, *item.section.heading))
        ]
        found = self.in_order(chapter) or ([] if match else self.search(words))
        if not (found or self.names(words)):
            raise BadInput(
                f"{self.book.id} に「{words}」という章や条項はなく、その語を含む条項もありません",
                f"{self.book.id} has no chapter or clause '{words}', and none in force mentions it",
            ).suggesting(words, self.catalog.items)
        return found

    def search(self, words: str) -> list[Item]:
        terms = [
            {fold(each) for each in (term, term.replace("-", ""), *wording.text, *wording.aliases)}
            for enum in self.catalog.terms.values()
            for term, wording in enum.items()
        ]
        whole = fold(words).strip()
        parts = [whole] if any(whole in term for term in terms) else whole.split()
        wanted = [(part, set[str]().union(*(term for term in terms if part in term))) for part in parts]
        scores = {item: [_score(item, *each) for each in wanted] for item in self.in_order(self.standing)}
        found = [item for item, marks in scores.items() if marks and all(marks)]
        return sorted(found, key=lambda item: (item.section.rulebook == BASE, -sum(scores[item])))

    def exceptions(self, item: Item) -> list[str]:
        return [
            name
            for name, links in self.catalog.links.items()
            if name in self._effective
            and (
                item.name in (*links.overrides, *links.replaces)
                or any(item.name == target for target, _ in links.targets)
            )
        ]

    def entry(self, item: Item) -> Entry:
        voice, links = self.voice, self.catalog.links.get(item.name) if item.source else None
        questions = sorted(links.settles) if links and item.kind == "clause" else [item.name] if links else []
        if item.kind == "clause" and not item.source.startswith("setting"):
            questions = [name for name in questions if self.catalog.items[name].result in _FIGURES]
        in_force = self.stands(item)
        figures = [
            f"{name} = {value}"
            for name in questions
            if in_force and (value := self.figure(name, written=True))
        ]
        contradictions = [
            each.text.say(voice.lang) for each in self.catalog.contradictions if item.name in each.items
        ]
        return Entry(
            name=item.name,
            kind=item.kind,
            rulebook=item.section.rulebook,
            section=item.section.number,
            text=item.wording.text.say(voice.lang) if item.wording else "",
            standing=item.standing,
            value=", ".join(figures) or None,
            in_force=in_force,
            limits=self._limits(item.limits),
            exceptions=self.exceptions(item) if links else [],
            instead_of=[*links.replaces, *links.overrides] if links else [],
            contradiction=" ".join(contradictions) or None,
            written=item.source,
        )

    def figure(self, question: str, written: bool = False) -> str | None:
        """The answer to a question that is in use and has only one, whatever the table."""
        item = self.catalog.items[question]
        if item.kind != "define" or item.params or question not in self.asked:
            return None
        try:
            value = self.book.program.plain[question](None, {})
        except (AttributeError, *SETBACKS):
            return None
        if item.result != "[Tile]" or len(value) <= _MAX_TILES:
            return (self._written if written else self.voice.value)(item.result, value)
        marked = in_order(tile for tile in value if tile is not tile.kind)
        return self.voice.aside(self.voice("show.tiles", n=len(value)), write_tiles(marked, self.voice.lang))

    def _written(self, type_: Type, value: Any) -> str:
        if inner := item_of(type_):
            return f"[{', '.join(self._written(inner, each) for each in value)}]"
        if type_ == "Bool":
            return "yes" if value else "no"
        if type_ in self.catalog.terms:
            return term_name(value)
        return Voice(self.book, "en").value(type_, value)

    def names(self, words: str) -> list[Name]:
        """The terms that go by these words, or that a type of this name has."""
        key = fold(words).strip()
        return [
            Name(type=enum, written=term_name(term), text=wording.text.say(self.voice.lang))
            for enum, terms in self.catalog.terms.items()
            for term, wording in terms.items()
            if words == enum or key in map(fold, (term, term_name(term), *wording.text, *wording.aliases))
        ]

    def _limits(self, limits: Limits) -> str:
        voice, options = self.voice, self.catalog.options
        days = {"since": limits.since, "until": limits.until}
        choices = {"with": limits.with_options, "without": limits.without_options}
        said = [voice(f"show.{word}", date=day) for word, day in days.items() if day]
        said += [
            voice(f"show.{word}", option=options[name].text.say(voice.lang))
            for word, names in choices.items()
            for name in dict.fromkeys(names)
        ]
        return voice.join(said)


def _score(item: Item, word: str, synonyms: set[str]) -> int:
    wording = item.wording or Wording(item.section.heading)
    names = [fold(each) for each in (item.name, item.name.replace("_", " "), *wording.aliases)]
    text, heading = (fold(" ".join(each)) for each in (wording.text, item.section.heading))
    others = [each for each in synonyms if len(each) > 1]
    return (
        8 * any(each in names for each in (word, *others))
        + 4 * (word in text)
        + 2 * any(word in each for each in (*names, heading))
        + any(each in text or each in re.findall(r"\w+", fold(item.source)) for each in others)
    )
