"""A question that spells out a hand."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace

from referee.language.catalog import Item
from referee.questions.answer import Answer
from referee.questions.holding import holding_in
from referee.questions.ideas import NOT_A_RULING
from referee.questions.inquiry import Inquiry
from referee.questions.plays import Staging
from referee.questions.reply import broken
from referee.questions.story import Story
from referee.questions.ways.sums import typed_win
from referee.rulings.ruling import Ruling
from referee.table.state import HAND_SIZE
from referee.text import BadInput


def own_tiles(inquiry: Inquiry) -> Answer | None:
    holding = holding_in(inquiry.phrasebook, inquiry.question.text)
    if holding is None or NOT_A_RULING in inquiry.sentence.ideas:
        return None
    rest = replace(inquiry, question=holding.rest)
    for play in inquiry.phrasebook.pages.plays.values():
        if play.is_cued(rest.gist):
            if "win" in play.gives and (typed := typed_win(inquiry)):
                return typed
            if (staging := Staging(inquiry.book, inquiry.phrasebook, play, holding)).fits():
                return _played(rest, staging)
    return None


def _played(inquiry: Inquiry, staging: Staging) -> Answer | None:
    """There is an answer only if every way of filling out the hand gives the same one."""
    stories, reply = staging.stories(), inquiry.reply
    try:
        if stories and staging.play.takes == "waits":
            return reply.waits(stories[0], *staging.readiness())
        rulings = [story.ruling() for story in stories]
    except BadInput as error:
        return reply.refusal("bad_tiles", cause=error.message.say(reply.voice.lang))
    if len(set(map(_decided, rulings))) != 1:
        return reply.refusal("more_tiles", inquiry.lookup.nearest, size=HAND_SIZE)
    return _judged(inquiry, stories[0], rulings[0], staging.offence())


def _judged(inquiry: Inquiry, story: Story, ruling: Ruling, offence: Story | None) -> Answer | None:
    """`offence` is what the act amounts to if it is not allowed, and takes the facts that the act cannot."""
    cued = [hit.item for hit in inquiry.lookup.hits if hit.cued]
    if story.kind:
        return _penalised(inquiry, story, cued)
    keys = {detail.key for detail in story.details.values()}
    others = {key: value for key, value in inquiry.facts.items() if offence and key not in keys}
    if own := {key: value for key, value in inquiry.facts.items() if key not in others}:
        story.learn(own)
        ruling = story.ruling()
    if offence and ruling.legal is False:
        return _penalised(replace(inquiry, facts=others), offence, broken(ruling)[:1])
    if ruling.topic == "win":
        return inquiry.reply.told(story, ruling, cued)
    return inquiry.reply.permitted(
        story, ruling, cued if ruling.fouled else [*cued, *ruling.grounds.cited[:2]]
    )


def _penalised(inquiry: Inquiry, story: Story, related: list[Item]) -> Answer | None:
    story, ruling = inquiry.penalty(story)
    if ruling is None:
        return None
    if any(outcome.verdict for outcome in ruling.outcomes):
        return inquiry.reply.told(story, ruling, related)
    return inquiry.reply.silent(story, ruling, inquiry.lookup.nearest)


def _decided(ruling: Ruling) -> Hashable:
    return tuple((each.legal, each.verdict) for each in (ruling, *(each for _, each in ruling.versions)))
