"""A "may I" question, where a situation can express the act."""

from __future__ import annotations

from referee.language.sources import BASE
from referee.questions.answer import Answer
from referee.questions.ideas import WANTS_PENALTY
from referee.questions.inquiry import Inquiry
from referee.questions.lookup import Lookup
from referee.questions.reply import broken
from referee.questions.shelf import shelf_of
from referee.rulings.ruling import Ruling


def act(inquiry: Inquiry, loosely: bool = False) -> Answer | None:
    pages, lookup = inquiry.phrasebook.pages, inquiry.lookup
    story = inquiry.story(pages.acts, set(pages.complications).isdisjoint, loosely)
    ruling = story and inquiry.ruling(story)
    if not story or not ruling or (loosely and not lookup.bears_out(ruling)) or lookup.stance() is not None:
        return None
    if not inquiry.conditions.fit_act(story, ruling.legal, loosely):
        return None
    if ruling.basis == "none" or not _is_dealt_with(ruling, lookup):
        return inquiry.reply.silent(story, ruling, lookup.nearest)
    if ruling.legal is None and len({each.legal for _, each in ruling.versions} - {None}) < 2:
        return None
    answer = inquiry.reply.permitted(story, ruling, [hit.item for hit in lookup.hits or lookup.nearest[:1]])
    if answer.legal and WANTS_PENALTY in inquiry.sentence.ideas:
        answer.verdict = next(iter(inquiry.book.catalog.terms["Verdict"]))
    return answer


def _is_dealt_with(ruling: Ruling, lookup: Lookup) -> bool:
    """Whether the book itself deals with the act, and not only ordinary mahjong."""
    if ruling.legal is False and any(item.section.rulebook != BASE for item in broken(ruling)):
        return True
    if lookup.hits:
        return not lookup.is_silence(lookup.hits[0].item)
    cited = {item.name for item in ruling.grounds.cited} & shelf_of(ruling.book).own
    return any(hit.item.name in cited for hit in lookup.nearest[:1])
