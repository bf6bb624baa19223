"""The clauses behind a ruling, each with its book, chapter and heading."""

from __future__ import annotations

from collections.abc import Container

from referee.engine.trace import walk
from referee.explain.parts import Citation
from referee.explain.voice import Voice
from referee.language.catalog import Item, Section
from referee.language.sources import BASE
from referee.rulings.grounds import relevant
from referee.rulings.ruling import Ruling

QUOTED = 5
"""How many of the book's own clauses a short account quotes, besides those that its lines refer to."""


def citations(ruling: Ruling, voice: Voice, referred_to: Container[str | None]) -> list[Citation]:
    cited, exceptions = ruling.grounds.cited, _exceptions(ruling)
    own = [item for item in cited if item.section.rulebook != BASE and item.standing != "background"]
    leading = cited[:1] if ruling.topic != "win" else []
    quoted = {*leading, *own[:QUOTED], *(item for item in own if item.standing == "reading")}
    return [
        citation(item, voice, item in quoted or item.name in referred_to, exceptions.get(item.name))
        for item in cited
    ]


def citation(item: Item, voice: Voice, brief: bool = True, instead_of: str | None = None) -> Citation:
    return Citation(
        clause=item.name,
        rulebook=item.section.rulebook,
        book=title(item.section.rulebook, voice),
        section=item.section.number,
        heading=item.section.heading.say(voice.lang),
        source=source(item.section, voice),
        text=voice.wording(item.name),
        standing=item.standing,
        exception_to=instead_of and voice.wording(instead_of),
        brief=brief,
    )


def title(rulebook: str, voice: Voice) -> str:
    return next(book.title.say(voice.lang) for book in voice.catalog.lineage if book.id == rulebook)


def source(section: Section, voice: Voice) -> str:
    """A section's number is a chapter, the source's own heading, or only a label of ours."""
    heading = section.heading.say(voice.lang)
    if section.number.isdigit():
        key = "cite.chapter"
    else:
        key = "cite.heading" if section.number.isascii() or section.number == heading else "cite.under"
    return voice(key, book=title(section.rulebook, voice), number=section.number, heading=heading)


def _exceptions(ruling: Ruling) -> dict[str, str]:
    """For each clause that set aside a stated general rule, that rule."""
    items = ruling.book.catalog.items
    roots = (step for branch in ruling.branches for found in relevant(branch.run) for step in found.because)
    return {
        reason.item: step.item
        for step in walk(roots, set())
        if not step.spoke and items[step.item].kind == "define" and items[step.item].wording
        for reason in step.because
        if items[reason.item].kind == "clause"
    }
