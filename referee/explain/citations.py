"""The clauses behind a ruling, each with its book, chapter and heading."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import Any

from referee.engine.trace import Step, walk
from referee.explain.parts import Citation
from referee.explain.voice import Voice
from referee.language.catalog import Item, Section
from referee.language.sources import BASE
from referee.rulings.grounds import Role, relevant, role
from referee.rulings.ruling import Ruling

QUOTED = 5
"""How many of the book's own clauses a short account quotes, besides those that its lines refer to."""


def citations(ruling: Ruling, voice: Voice, referred_to: Container[str | None]) -> list[Citation]:
    exceptions, quoted = _exceptions(ruling), _worth_quoting(ruling)
    return [
        citation(item, voice, item in quoted or item.name in referred_to, exceptions.get(item.name))
        for item in ruling.grounds.cited
    ]


def _worth_quoting(ruling: Ruling) -> set[Item]:
    """The deciding clause, the readings, and the book's own clauses under the headings that had an effect."""
    cited, catalog = ruling.grounds.cited, ruling.book.catalog
    at_work = {
        catalog.items[catalog.sites[finding.site].clause].section
        for branch in ruling.branches
        for finding in relevant(branch.run)
        if role(branch.run, finding) <= Role.SETTLES
    }
    own = [item for item in cited if item.section.rulebook != BASE and item.standing != "background"]
    near = [item for item in own if item.section in at_work and item.kind != "define"]
    if ruling.topic == "action" and not near:
        near = [item for item in own if item.kind == "clause" and item.name not in _fixed_answers(ruling)]
    readings = [item for item in own if item.standing == "reading" or item.kind == "principle"]
    return {*(cited[:1] if ruling.topic != "win" or ruling.legal is False else ()), *near[:QUOTED], *readings}


def _steps(ruling: Ruling) -> Iterator[Step]:
    roots = (step for branch in ruling.branches for found in relevant(branch.run) for step in found.because)
    return walk(roots, set())


def _fixed_answers(ruling: Ruling) -> set[str]:
    """Clauses that only give one of the book's constants, such as the number of players."""
    items = ruling.book.catalog.items
    return {
        reason.item
        for step in _steps(ruling)
        if not step.spoke and not items[step.item].params
        for reason in step.because
    }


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
    heading = section.heading.say(voice.lang)
    if section.number.isdigit():
        key = "cite.chapter"
    else:
        key = "cite.heading" if section.number.isascii() or section.number == heading else "cite.under"
    return voice(key, book=title(section.rulebook, voice), number=section.number, heading=heading)


def _exceptions(ruling: Ruling) -> dict[str, str]:
    """For each clause that set aside a stated general rule, that rule."""
    items = ruling.book.catalog.items
    return {
        reason.item: step.item
        for step in _steps(ruling)
        if not step.spoke and items[step.item].kind == "define" and items[step.item].wording
        for reason in step.because
        if items[reason.item].kind == "clause"
    }
