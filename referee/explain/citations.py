"""The clauses behind a ruling, each with its book, chapter and heading."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from referee.explain.parts import Citation
from referee.explain.relevance import deciding, is_ordinary, steps_of
from referee.language.catalog import Item, Section
from referee.language.sources import BASE
from referee.rulings.book import Rulebook, bundled_ids
from referee.rulings.grounds import relevant
from referee.rulings.quotes import quote
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Voice

if TYPE_CHECKING:
    from referee.explain.house import HouseChanges


def citations(ruling: Ruling, voice: Voice) -> list[Citation]:
    """Those that decide it come first."""
    exceptions, main = _exceptions(ruling), deciding(ruling)
    cited = [*main, *(item for item in ruling.grounds.cited if item not in main)]
    return [citation(item, voice, item in main, exceptions.get(item.name)) for item in cited]


def citation(item: Item, voice: Voice, brief: bool = True, instead_of: str | None = None) -> Citation:
    book = next(each for each in voice.catalog.lineage if each.id == item.section.rulebook)
    # A heading would send the reader looking for words that are not there.
    unwritten = book.original and item.standing != "text" and not item.lines
    return Citation(
        clause=item.name,
        rulebook=item.section.rulebook,
        book=title(item.section.rulebook, voice),
        section=item.section.number,
        heading=voice.said(item.section.heading),
        source=voice("source.nowhere_in", book=book.title) if unwritten else source(item.section, voice),
        place=voice("source.nowhere") if unwritten else _place(item.section, voice),
        text=wording(item.name, voice),
        quote=quote(item),
        lines=[*item.lines],
        standing=item.standing,
        exception_to=instead_of and voice.wording(instead_of),
        brief=brief,
    )


def wording(name: str, voice: Voice) -> str:
    """In a house book, an inherited clause is given with the table's own figures."""
    if voice.book.id in bundled_ids():
        return voice.wording(name)
    return _house(voice.book).words(voice.catalog.items[name], voice) or voice.wording(name)


@lru_cache(maxsize=8)
def _house(book: Rulebook) -> HouseChanges:
    from referee.explain.contents import Reader

    return Reader(book, "en").house


def ruled_by(ruling: Ruling, record: str) -> Iterator[tuple[Any, str]]:
    """Each record of that type that was ruled, with its clause."""
    for branch in ruling.branches:
        for finding in branch.run.findings:
            site = ruling.book.catalog.sites[finding.site]
            if (site.kind, site.detail) == ("rule", record) and not finding.doubt:
                yield finding.values[0], site.clause


def title(rulebook: str, voice: Voice) -> str:
    return next(book.title.say(voice.lang) for book in voice.catalog.lineage if book.id == rulebook)


def source(section: Section, voice: Voice) -> str:
    """A section's number is a chapter, the source's own heading, or only a label of ours."""
    heading = voice.said(section.heading)
    if section.number.isdigit():
        key = "cite.chapter"
    else:
        key = (
            "cite.heading" if section.number.isascii() or heading.startswith(section.number) else "cite.under"
        )
    return voice(key, book=title(section.rulebook, voice), number=section.number, heading=heading)


def _place(section: Section, voice: Voice) -> str:
    book = title(section.rulebook, voice)
    if section.rulebook == BASE:
        return book
    return source(section, voice).removeprefix(book if section.rulebook == voice.book.id else "").lstrip(", ")


def _exceptions(ruling: Ruling) -> dict[str, str]:
    """For each clause that set aside one of the book's own general rules, that rule."""
    items = ruling.book.catalog.items
    return {
        reason.item: step.item
        for step in steps_of(found for branch in ruling.branches for found in relevant(branch.run))
        if not step.spoke
        and (rule := items[step.item]).kind == "define"
        and rule.wording
        and not is_ordinary(rule)
        for reason in step.because
        if items[reason.item].kind == "clause"
    }
