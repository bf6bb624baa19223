"""A rulebook as it stands in one edition, in words: plain JSON for a page to show or a search to find."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable
from datetime import date
from functools import cached_property
from itertools import groupby
from typing import Any, TypedDict

from jaconv import kata2hira

from referee.explain import Voice, reach
from referee.explain.citations import source
from referee.explain.house import HouseChanges, constant
from referee.explain.precedents import case_law
from referee.language.catalog import Item, Limits, Section, Type, Wording, term_name
from referee.language.sources import BASE
from referee.language.types import item_of
from referee.phrases import in_both
from referee.rulings.book import Rulebook
from referee.rulings.quotes import quote
from referee.text import BadInput, Lang, fold
from referee.tiles.notation import in_order, spellings, write_tiles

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
    lines: list[int]
    quote: str | None
    alternatives: dict[str, str]
    """By name, the other ways of reading it that a table may adopt."""
    house: bool
    """It is the table's own rule, or has the table's figure in it."""
    change: bool
    """It is a house rule that stands in the place of an inherited one."""
    altered_by: list[str]
    """The words of the house rules that its own words do not reflect."""


class Chapter(TypedDict):
    rulebook: str
    section: str
    part: str
    """The title of the whole chapter, in which this is one heading."""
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
    sources: list[str]
    """Its own, and those of the books that it extends."""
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
        items = [item for item in items if everything or not (item.step or reader.house.is_repeated(item))]
    items = [item for item in items if item.standing != "text" or not readings]
    catalog, top = book.catalog, book.catalog.lineage[0]
    return Contents(
        rulebook=book.id,
        title=top.title.say(lang),
        source=top.source.say(lang) if top.source else None,
        sources=[
            each.source.say(lang)
            for each in catalog.lineage
            if each.source and (each.original or each is top)
        ],
        lang=lang,
        as_of=book.as_of.isoformat() if book.as_of else None,
        options=[
            Option(id=name, text=each.text.say(lang), on=name in book.options)
            for name, each in catalog.options.items()
        ],
        editions=[day.isoformat() for day in catalog.changes],
        chapters=[
            reader.chapter(section, list(group))
            for section, group in groupby(items, lambda item: reader.house.place_of(item).section)
        ]
        + ([reader.precedents()] if book.precedents and not (about or readings) else []),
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

    @cached_property
    def house(self) -> HouseChanges:
        return HouseChanges(self.book, self.standing)

    def in_order(self, items: Iterable[Item]) -> list[Item]:
        """The book's own chapters and then those that it inherits, each in its source's order."""
        books, everything = [each.id for each in self.catalog.lineage], self.catalog.items.values()
        written = [item.section for item in everything if item.layer == item.section.rulebook]
        places = {section: at for at, section in enumerate(dict.fromkeys(written))}
        # A rule with no passage comes last under its heading.
        ends = {item.section: item.lines for item in sorted(everything, key=lambda each: each.lines)}

        def rank(item: Item) -> tuple[Any, ...]:
            place = self.house.place_of(item)
            rulebook, number, _ = section = place.section
            chapter = int(number[:9]) if number.isdecimal() else 0
            listed = place.original.order.index(place.name) if place.original else sys.maxsize
            lines = (*(place.lines or ends.get(section, ()))[:1], listed)
            return books.index(rulebook), chapter, lines, places.get(section, len(places)), place is not item

        return sorted(items, key=rank)

    def chapter(self, section: Section, items: list[Item]) -> Chapter:
        voice, lineage = self.voice, self.catalog.lineage
        if section.rulebook in self.house.layers and self.house.inherits_text:
            # Its chapters are shown among those of the book that it extends, whose numbers they would repeat.
            section = section._replace(number="")
        headings = [each for book in lineage if book.original for each in book.original.headings]
        title = next((each for each in headings[::-1] if each[:2] == section[:2]), section).heading
        return Chapter(
            rulebook=section.rulebook,
            section=section.number,
            part=voice("show.part", number=section.number, heading=title)
            if section.number.isdigit()
            else title.say(voice.lang),
            heading=section.heading.say(voice.lang),
            source=source(section, voice),
            entries=[self.entry(item) for item in items],
        )

    def precedents(self) -> Chapter:
        decided = case_law(self.voice)
        section = Section(self.book.id, "", in_both("show.precedents"))
        chapter = self.chapter(section, [self.catalog.items[each["clause"] or ""] for each in decided])
        for entry, precedent in zip(chapter["entries"], decided, strict=True):
            entry["text"] = precedent["text"]
        return chapter

    def about(self, words: str) -> list[Item]:
        key = fold(words).strip()
        if words in self.catalog.terms:
            return []
        if item := self.catalog.items.get(key.replace("-", "_")):
            answering = [each for each in self.standing if each.name in self.exceptions(item)]
            return [item, *answering]
        found = self.under(words) or self.search(words)
        if not (found or self.names(words)):
            raise BadInput(
                f"{self.book.id} に「{words}」という章や条項はなく、その語を含む条項もありません",
                f"{self.book.id} has no chapter or clause '{words}', and none in force mentions it",
            ).suggesting(words, self.catalog.items)
        return found

    def under(self, heading: str) -> list[Item]:
        key = match[1] if (match := _CHAPTER.fullmatch(fold(heading).strip())) else fold(heading).strip()
        places = ((item, self.house.place_of(item).section) for item in self.standing if not item.step)
        return self.in_order(item for item, at in places if key in map(fold, (at.number, *at.heading)))

    def search(self, words: str) -> list[Item]:
        if _CHAPTER.fullmatch(fold(words).strip()) and (chapter := self.under(words)):
            return chapter
        terms = [
            set(map(_plain, (term, term.replace("-", ""), *wording.text, *wording.aliases)))
            for enum in self.catalog.terms.values()
            for term, wording in enum.items()
        ]
        terms += [set(map(_plain, names)) for names in spellings().values()]
        whole = _plain(words).strip()
        parts = [whole] if any(whole in term for term in terms) else whole.split()
        for attempt in (parts, pieces := re.split(r"[\sの]+", whole), pieces[:1] * ("の" in whole)):
            wanted = [
                (part, set[str]().union(*(term for term in terms if part in term)))
                for part in attempt
                if part
            ]
            scores = {item: [_score(item, *each) for each in wanted] for item in self.in_order(self.standing)}
            if found := [item for item, marks in scores.items() if marks and all(marks)]:
                break
        return sorted(found, key=lambda item: (item.section.rulebook == BASE, item.step, -sum(scores[item])))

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
        house, written = self.house, item.wording.text.say(voice.lang) if item.wording else ""
        words = house.words(item, voice) if in_force else None
        altering = house.altering(item) if in_force else []
        return Entry(
            name=item.name,
            kind=item.kind,
            rulebook=item.section.rulebook,
            section=item.section.number,
            text=words or written,
            standing=item.standing,
            value=", ".join(figures) or None,
            in_force=in_force,
            limits=self._limits(item.limits),
            exceptions=self.exceptions(item) if links else [],
            instead_of=[*links.replaces, *links.overrides] if links else [],
            contradiction=" ".join(contradictions) or None,
            written=item.source,
            lines=[*item.lines],
            quote=quote(item),
            alternatives={
                name: voice.wording(name)
                for name, reading in self.catalog.alternatives.items()
                if reading == item.name and self.catalog.items[name].kind == "alternative"
            },
            house=bool(words) or (item.layer in house.layers and house.inherits_text),
            change=house.place_of(item) is not item or bool(words and any(map(house.is_repeated, altering))),
            altered_by=[] if words else [self.entry(each)["text"] for each in altering],
        )

    def figure(self, question: str, written: bool = False) -> str | None:
        """The answer to a question that is in use and has only one, whatever the table."""
        item = self.catalog.items[question]
        if question not in self.asked or (value := constant(self.book, question)) is None:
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
        return write_tiles([value]) if type_ == "Tile" else Voice(self.book, "en").value(type_, value)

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


def _plain(words: str) -> str:
    """Whether a word is written in hiragana or katakana is a matter of taste."""
    return str(kata2hira(fold(words)))


def _score(item: Item, word: str, synonyms: set[str]) -> int:
    wording = item.wording or Wording(item.section.heading)
    names = [_plain(each) for each in (item.name, item.name.replace("_", " "), *wording.aliases)]
    text, heading = (_plain(" ".join(each)) for each in (wording.text, item.section.heading))
    others = [each for each in synonyms if len(each) > 1]
    return (
        8 * any(each in names for each in (word, *others))
        + 4 * (word in text)
        + 4 * (item.section.rulebook != BASE and _plain(item.section.heading.ja) in (word, *others))
        + 2 * any(word in each for each in (*names, heading))
        + any(each in text or each in re.findall(r"\w+", fold(item.source)) for each in others)
    )
