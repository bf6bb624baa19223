"""A story of something going wrong."""

from __future__ import annotations

from referee.questions.actors import is_bystander
from referee.questions.answer import Answer
from referee.questions.ideas import NO_STORY
from referee.questions.inquiry import Inquiry
from referee.questions.misgivings import Misgivings
from referee.questions.parties import words_of
from referee.questions.reply import Leave, broken
from referee.questions.story import Story
from referee.questions.ways.acts import act
from referee.rulings.ruling import Ruling


def incident(inquiry: Inquiry) -> Answer | None:
    pages = inquiry.phrasebook.pages
    story = inquiry.story(pages.incidents, set(pages.events).isdisjoint)
    return _hedged(inquiry, story, _judged(inquiry, story)) if story else None


def hinted(inquiry: Inquiry) -> Answer | None:
    """A story that only hints at an incident, if it holds nothing else or the search agrees."""
    pages = inquiry.phrasebook.pages
    if NO_STORY in inquiry.sentence.ideas:
        return None
    is_bare = {*pages.minor, *pages.narration}.issuperset
    if not inquiry.question.scraps and (story := inquiry.story(pages.incidents, is_bare, loosely=True)):
        return _hedged(inquiry, story, _judged(inquiry, story))
    story = inquiry.story(pages.incidents, set(pages.events).isdisjoint, loosely=True)
    answer = story and _judged(inquiry, story)
    if story and answer and answer.ruling and inquiry.lookup.bears_out(answer.ruling):
        return _hedged(inquiry, story, answer)
    return None


def _hedged(inquiry: Inquiry, story: Story, answer: Answer | None) -> Answer | None:
    """The answer, unless the player has yet to say whether this is what happened."""
    if answer is None:
        return None
    misgivings = Misgivings(inquiry.phrasebook, inquiry.question, inquiry.gist)
    others = {each.kind: _judged(inquiry, each) for each in misgivings.others(story)}
    answers = {story.kind: answer} | {kind: other for kind, other in others.items() if other}
    if inquiry.happened is not None:
        return inquiry.reply.chosen(answers, inquiry.happened)
    is_unsure = len(answers) > 1 or (answer.ruling and misgivings.about(story))
    return inquiry.reply.supposing(answers) if is_unsure else answer


def _judged(inquiry: Inquiry, story: Story) -> Answer | None:
    if inquiry.sentence.find(inquiry.phrasebook.pages.false_alarms):
        return None
    (story, ruling), lookup = inquiry.penalty(story), inquiry.lookup
    if not ruling:
        return None
    if not any(outcome.verdict for outcome in ruling.outcomes):
        if not inquiry.is_incident and (ruling.pocchi_effect or lookup.stance() is not None or act(inquiry)):
            return None
        return inquiry.reply.silent(story, ruling, lookup.nearest)
    return inquiry.reply.told(story, ruling, lookup.related, _afterwards(inquiry, story, ruling))


def _afterwards(inquiry: Inquiry, story: Story, ruling: Ruling) -> Leave | None:
    """Whether what the player now wants to do is open to him, if he asks."""
    pages = inquiry.phrasebook.pages
    if is_bystander(words_of(inquiry.gist, pages.declarations), story.scene.words_in(inquiry.gist)):
        return None
    if (stance := inquiry.lookup.stance()) is not None:
        return Leave(stance)
    for hope in pages.hopes.values():
        if not inquiry.gist.find(hope.when) or story.scene.kind not in hope.after:
            continue
        if hope.then is None:
            left_open = {each.verdict and each.verdict in hope.verdicts for each in ruling.outcomes}
            return Leave(True in left_open, hope.says) if left_open in ({True}, {False}) else None
        wish = pages.acts.get(hope.then)
        if wish and (later := inquiry.ruling(story.followed_by(wish))):
            return None if later.legal is None else Leave(later.legal, wish.says, tuple(broken(later)[:1]))
    return None
