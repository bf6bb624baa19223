"""A "how much" question, where there is something to work out."""

from __future__ import annotations

from dataclasses import replace

from referee.questions.answer import Answer
from referee.questions.ideas import TYPED_WIN
from referee.questions.inquiry import Inquiry
from referee.questions.lookup import WHOLLY
from referee.questions.story import Story
from referee.questions.tally import Tally
from referee.questions.typed_win import scored, typed_line
from referee.rulings.ruling import Ruling
from referee.text import BadInput


def typed_win(inquiry: Inquiry) -> Answer | None:
    book, reply = inquiry.book, inquiry.reply
    line = TYPED_WIN in inquiry.sentence.ideas and typed_line(book, inquiry.phrasebook, inquiry.question.text)
    if not line:
        return None
    try:
        ruling = scored(book, line, inquiry.facts)
    except BadInput as error:
        return reply.refusal("bad_hand", cause=error.message.say(reply.voice.lang))
    return reply.ruled(ruling, line, {"win": line}, inquiry.lookup.related)


def tally(inquiry: Inquiry) -> Answer | None:
    if inquiry.question.scraps:  # An unknown word could be one more yaku.
        return None
    pages = inquiry.phrasebook.pages
    cued = (scene for scene in pages.tallies.values() if scene.is_cued(inquiry.gist))
    story = next(filter(None, (Tally.of(inquiry.book, scene, pages, inquiry.gist) for scene in cued)), None)
    ruling = story and inquiry.ruling(story)
    if not story or not ruling or ruling.fouled:
        return None
    if story.counts_han:
        return inquiry.reply.counted(story, ruling, inquiry.lookup.related)
    return _worth(inquiry, story, ruling)


def plain_sum(inquiry: Inquiry) -> Answer | None:
    pages = inquiry.phrasebook.pages
    story = inquiry.story(pages.sums, {*pages.minor, *pages.asking}.issuperset)
    ruling = inquiry.ruling(story) if story and not story.misses_a_denial(inquiry.gist) else None
    if not story or not ruling or not any(each.payments and not each.fouls for each in ruling.outcomes):
        return None
    return _worth(inquiry, story, ruling)


def unvalued(inquiry: Inquiry) -> Answer | None:
    """A win that could not be added up. A clause on one of its parts would not say what it is worth."""
    lookup, cued = inquiry.lookup, inquiry.gist.find(inquiry.phrasebook.pages.valuations)
    if not cued or any(hit.cued or hit.share >= WHOLLY for hit in lookup.hits[:1]):
        return None
    return inquiry.reply.refusal("not_valued", lookup.nearest)


def _worth(inquiry: Inquiry, story: Story, ruling: Ruling) -> Answer:
    """The win only stands in for the player's, so it says nothing of whether his is allowed."""
    return replace(inquiry.reply.told(story, ruling, inquiry.lookup.related), legal=None)
