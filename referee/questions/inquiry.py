"""Decides what kind of question has been asked, and puts it to the engine or to the clauses' own words."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from referee.language.sources import BASE
from referee.questions.answer import Answer
from referee.questions.conditions import Conditions
from referee.questions.cues import Sentence
from referee.questions.ideas import (
    BYSTANDER,
    NO_STORY,
    NOT_A_RULING,
    TYPED_WIN,
    WANTS_PENALTY,
)
from referee.questions.lookup import Lookup
from referee.questions.misgivings import Misgivings
from referee.questions.phrasebook import Phrasebook, Question, Scene
from referee.questions.reply import Leave, Reply, broken
from referee.questions.shelf import shelf_of
from referee.questions.story import Story
from referee.questions.typed_win import scored, typed_line
from referee.rulings.book import Rulebook
from referee.rulings.outcome import Outcome
from referee.rulings.ruling import Ruling
from referee.text import BadInput


@dataclass
class Inquiry:
    book: Rulebook
    phrasebook: Phrasebook
    question: Question
    facts: Mapping[str, Any]
    happened: object
    """What the player says happened, if he has been asked."""

    def answer(self, reply: Reply) -> Answer:
        ways = (
            self._incident,
            self._advice,
            self._act,
            self._typed_win,
            self._sum,
            self._hinted,
            partial(self._act, loosely=True),
        )
        return next(filter(None, (way(reply) for way in ways)), None) or self.lookup.answer(reply, self.facts)

    @property
    def sentence(self) -> Sentence:
        return self.question.sentence

    @cached_property
    def gist(self) -> Sentence:
        return self.phrasebook.gist(self.sentence)

    @cached_property
    def conditions(self) -> Conditions:
        return Conditions(self.phrasebook, self.gist)

    @cached_property
    def lookup(self) -> Lookup:
        return Lookup(self.book, self.phrasebook, self.question, self.conditions)

    def _story(
        self, scenes: Mapping[str, Scene], fits: Callable[[set[str]], bool], loosely: bool = False
    ) -> Story | None:
        """The first that is cued, provided that it `fits` whatever else the question speaks of."""
        details = self.phrasebook.pages.details
        cued = (scene for scene in scenes.values() if scene.is_cued(self.gist, loosely))
        stories = (Story.heard(self.book, scene, details, self.gist) for scene in cued)
        return next((each for each in stories if fits(each.unexplained(self.gist, loosely))), None)

    def _ruling(self, story: Story) -> Ruling | None:
        """None if the story has tiles or declarations that this book does not play with."""
        try:
            ruling = story.ruling()
        except BadInput:
            return None
        if self.facts:
            story.learn(self.facts)
            return story.ruling()
        return ruling

    def _incident(self, reply: Reply) -> Answer | None:
        pages = self.phrasebook.pages
        story = self._story(pages.incidents, set(pages.events).isdisjoint)
        return self._hedged(story, self._judged(story, reply), reply) if story else None

    def _hinted(self, reply: Reply) -> Answer | None:
        """A story that only hints at an incident, if it holds nothing else or the search agrees."""
        pages = self.phrasebook.pages
        if NO_STORY in self.sentence.ideas:
            return None
        is_bare = {*pages.minor, *pages.narration}.issuperset
        if not self.question.scraps and (story := self._story(pages.incidents, is_bare, loosely=True)):
            return self._hedged(story, self._judged(story, reply), reply)
        story = self._story(pages.incidents, set(pages.events).isdisjoint, loosely=True)
        answer = story and self._judged(story, reply)
        if story and answer and answer.ruling and self._is_borne_out(answer.ruling):
            return self._hedged(story, answer, reply)
        return None

    def _hedged(self, story: Story, answer: Answer | None, reply: Reply) -> Answer | None:
        """The answer, unless the player has yet to say whether this is what happened."""
        if answer is None:
            return None
        misgivings = Misgivings(self.phrasebook, self.question, self.gist)
        others = {each.kind: self._judged(each, reply) for each in misgivings.others(story)}
        answers = {story.kind: answer} | {kind: other for kind, other in others.items() if other}
        if self.happened is not None:
            return reply.chosen(answers, self.happened)
        is_unsure = len(answers) > 1 or (answer.ruling and misgivings.about(story))
        return reply.supposing(answers) if is_unsure else answer

    def _is_borne_out(self, ruling: Ruling) -> bool:
        """Whether the search, left to itself, arrives at a clause that decides the ruling."""
        return any(hit.item in ruling.grounds.cited[:2] for hit in self.lookup.hits[:1])

    def _judged(self, story: Story, reply: Reply) -> Answer | None:
        pages = self.phrasebook.pages
        if self.sentence.find(pages.false_alarms):
            return None
        ruling = self._ruling(story)
        if ruling and any(map(_points_change_hands, ruling.outcomes)):
            wider = story.scene.model_copy(update={"varies": story.scene.varies + pages.when_points_move})
            story = Story.heard(self.book, wider, pages.details, self.gist)
            ruling = self._ruling(story)
        if not ruling:
            return None
        if not any(outcome.verdict for outcome in ruling.outcomes):
            if ruling.pocchi_effect or self.lookup.stance() is not None or self._act(reply):
                return None
            return reply.silent(story, ruling, self.lookup.nearest)
        return reply.told(story, ruling, self.lookup.related, self._afterwards(story, ruling))

    def _afterwards(self, story: Story, ruling: Ruling) -> Leave | None:
        """Whether what the player now wants to do is open to him, if he asks."""
        if BYSTANDER in self.sentence.ideas:
            return None
        if (stance := self.lookup.stance()) is not None:
            return Leave(stance)
        pages = self.phrasebook.pages
        for hope in pages.hopes.values():
            if not self.sentence.find(hope.when) or story.scene.kind not in hope.after:
                continue
            if hope.then is None:
                left_open = {each.verdict and each.verdict in hope.verdicts for each in ruling.outcomes}
                return Leave(True in left_open, hope.says) if left_open in ({True}, {False}) else None
            act = pages.acts.get(hope.then)
            if act and (later := self._ruling(story.followed_by(act))):
                return None if later.legal is None else Leave(later.legal, act.says, tuple(broken(later)[:1]))
        return None

    def _advice(self, reply: Reply) -> Answer | None:
        return reply.refusal("not_a_ruling") if NOT_A_RULING in self.sentence.ideas else None

    def _act(self, reply: Reply, loosely: bool = False) -> Answer | None:
        pages = self.phrasebook.pages
        story = self._story(pages.acts, set(pages.complications).isdisjoint, loosely)
        ruling = story and self._ruling(story)
        if loosely and not (ruling and self._is_borne_out(ruling)):
            return None
        if not story or not ruling or self.lookup.stance() is not None:
            return None
        if not self.conditions.fit_act(story, ruling.legal, loosely):
            return None
        if ruling.basis == "none" or not self._speaks_of(ruling):
            return reply.silent(story, ruling, self.lookup.nearest)
        if ruling.legal is None and len({each.legal for _, each in ruling.versions} - {None}) < 2:
            return None
        answer = reply.permitted(story, ruling, self.lookup.hits or self.lookup.nearest[:1])
        if answer.legal and WANTS_PENALTY in self.sentence.ideas:
            answer.verdict = next(iter(self.book.catalog.terms["Verdict"]))
        return answer

    def _speaks_of(self, ruling: Ruling) -> bool:
        """Whether the book itself deals with the act, and not only ordinary mahjong."""
        if ruling.legal is False and any(item.section.rulebook != BASE for item in broken(ruling)):
            return True
        if self.lookup.hits:
            return not self.lookup.is_silence(self.lookup.hits[0].item)
        cited = {item.name for item in ruling.grounds.cited} & shelf_of(self.book).own
        return any(hit.item.name in cited for hit in self.lookup.nearest[:1])

    def _typed_win(self, reply: Reply) -> Answer | None:
        if TYPED_WIN not in self.sentence.ideas:
            return None
        line = typed_line(self.book, self.phrasebook, self.question.text)
        if line is None:
            return None
        try:
            ruling = scored(self.book, line, self.facts)
        except BadInput as error:
            return reply.refusal("bad_hand", cause=error.message.say(reply.voice.lang))
        return reply.ruled(ruling, line, {"win": line}, [hit.item for hit in self.lookup.related])

    def _sum(self, reply: Reply) -> Answer | None:
        pages = self.phrasebook.pages
        story = self._story(pages.sums, {*pages.minor, *pages.asking}.issuperset)
        ruling = story and self._ruling(story)
        if not story or not ruling or not any(each.payments and not each.fouls for each in ruling.outcomes):
            return None
        # The win only stands in for the player's, so it says nothing of whether his is allowed.
        return replace(reply.told(story, ruling, self.lookup.related), legal=None)


def _points_change_hands(outcome: Outcome) -> bool:
    return any(
        each.currency == "points" and None not in (each.payer, each.payee) for each in outcome.payments
    )
