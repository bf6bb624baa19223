"""A "may I" question, where a situation can express the act."""

from __future__ import annotations

from dataclasses import replace

from referee.language.sources import BASE
from referee.questions.answer import Answer
from referee.questions.cues import Phrase, Sentence, Token
from referee.questions.ideas import ASKS_LEAVE, MAY, OOPS, PENALTIES, WANTS_PENALTY
from referee.questions.inquiry import Inquiry
from referee.questions.lookup import Lookup
from referee.questions.reply import broken
from referee.questions.shelf import shelf_of
from referee.rulings.ruling import Ruling


def act(inquiry: Inquiry, loosely: bool = False) -> Answer | None:
    pages, lookup = inquiry.phrasebook.pages, inquiry.lookup
    story = inquiry.story(pages.acts, set(pages.complications).isdisjoint, loosely)
    ruling = inquiry.ruling(story) if story and not inquiry.is_incident else None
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


def regretted(inquiry: Inquiry) -> Answer | None:
    """An act that has been done and is no incident, taken as though he had asked first.

    "I went and did it" can get a no, and "is that a chombo?" a yes. The reverse would not say what follows.
    """
    sentence = inquiry.sentence
    fears_penalty = any(token.idea in PENALTIES for token in sentence.tokens[-1:])
    is_regretted = OOPS in sentence.ideas and sentence.ideas.isdisjoint(PENALTIES)
    if ASKS_LEAVE in sentence.ideas or not (fears_penalty or is_regretted):
        return None
    phrases = [
        Phrase([Token(MAY) if token.idea in (OOPS, *PENALTIES) else token for token in phrase.tokens])
        for phrase in sentence.phrases
    ]
    asked = inquiry.question._replace(sentence=Sentence(phrases, inquiry.phrasebook.pages.ideas))
    answer = act(replace(inquiry, question=asked))
    return answer if answer and answer.legal is fears_penalty else None


def _is_dealt_with(ruling: Ruling, lookup: Lookup) -> bool:
    """Whether the book itself deals with the act, and not only ordinary mahjong."""
    if ruling.legal is False and any(item.section.rulebook != BASE for item in broken(ruling)):
        return True
    if lookup.hits:
        return not lookup.is_silence(lookup.hits[0].item)
    cited = {item.name for item in ruling.grounds.cited} & shelf_of(ruling.book).own
    return any(hit.item.name in cited for hit in lookup.nearest[:1])
