"""One question before one book, with what every way of answering it needs."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from referee.questions.conditions import Conditions
from referee.questions.cues import Sentence
from referee.questions.lookup import Lookup
from referee.questions.pages import Scene
from referee.questions.phrasebook import Phrasebook, Question
from referee.questions.reply import Reply
from referee.questions.story import Story
from referee.rulings.book import Rulebook
from referee.rulings.outcome import Outcome
from referee.rulings.ruling import Ruling
from referee.text import BadInput

_CHOMBO = "chombo"


@dataclass
class Inquiry:
    book: Rulebook
    phrasebook: Phrasebook
    reply: Reply
    question: Question
    facts: Mapping[str, Any]
    happened: object
    """What the player says happened, if he has been asked."""

    @property
    def sentence(self) -> Sentence:
        return self.question.sentence

    @property
    def is_incident(self) -> bool:
        """He has answered for one, so it is too late to take his words another way."""
        return any(key.startswith("incident.") for key in self.facts)

    @cached_property
    def gist(self) -> Sentence:
        return self.phrasebook.gist(self.sentence)

    @cached_property
    def conditions(self) -> Conditions:
        return Conditions(self.phrasebook, self.gist)

    @cached_property
    def lookup(self) -> Lookup:
        return Lookup(self.book, self.phrasebook, self.question, self.conditions)

    def story(
        self, scenes: Mapping[str, Scene], fits: Callable[[set[str]], bool], loosely: bool = False
    ) -> Story | None:
        """The first that is cued, provided that it `fits` whatever else the question speaks of."""
        cued = (scene for scene in scenes.values() if scene.is_cued(self.gist, loosely))
        stories = (Story.heard(self.book, scene, self.phrasebook.pages, self.gist) for scene in cued)
        return next((each for each in stories if fits(each.unexplained(self.gist, loosely))), None)

    def ruling(self, story: Story) -> Ruling | None:
        """None if the story has tiles or declarations that this book does not play with."""
        try:
            ruling = story.ruling()
        except BadInput:
            return None
        if self.facts:
            story.learn(self.facts)
            return story.ruling()
        return ruling

    def penalty(self, story: Story) -> tuple[Story, Ruling | None]:
        """Some details, such as who deals, are looked for only once it is known that they could matter."""
        pages, ruling = self.phrasebook.pages, replace(self, facts={}).ruling(story)
        outcomes = ruling.outcomes if ruling else []
        more = Scene(
            reads=pages.when_chombo if any(each.verdict == _CHOMBO for each in outcomes) else [],
            varies=pages.when_points_move if any(map(_points_change_hands, outcomes)) else [],
        )
        wider = story.widened(more, pages)
        is_same = not (self.facts or more.varies) and wider.told == story.told
        return (story, ruling) if is_same else (wider, self.ruling(wider))


def _points_change_hands(outcome: Outcome) -> bool:
    return any(
        each.currency == "points" and None not in (each.payer, each.payee) for each in outcome.payments
    )
