"""The ways of putting a question to the engine. Each gives None for a question that is not of its kind."""

from __future__ import annotations

from functools import partial

from referee.questions.answer import Answer
from referee.questions.ideas import NOT_A_RULING
from referee.questions.inquiry import Inquiry
from referee.questions.ways.acts import act, regretted
from referee.questions.ways.incidents import hinted, incident
from referee.questions.ways.own_tiles import own_tiles
from referee.questions.ways.sums import plain_sum, tally, typed_win, unvalued


def answer(inquiry: Inquiry) -> Answer:
    """The most exact way that fits, and failing them all the clauses' own words."""
    ways = (
        own_tiles,
        incident,
        _advice,
        act,
        typed_win,
        tally,
        plain_sum,
        hinted,
        partial(act, loosely=True),
        regretted,
        unvalued,
    )
    found = next(filter(None, (way(inquiry) for way in ways)), None)
    return found or inquiry.lookup.answer(inquiry.reply, inquiry.facts)


def _advice(inquiry: Inquiry) -> Answer | None:
    return inquiry.reply.refusal("not_a_ruling") if NOT_A_RULING in inquiry.sentence.ideas else None
