"""Tells a story that plainly reports one incident from one that only has an incident's words, or has two.

There is no end to the ways in which nothing goes wrong, so it is the report that has to be plain.
"""

from __future__ import annotations

from dataclasses import dataclass

from referee.questions.cues import Sentence
from referee.questions.ideas import ASKS_LEAVE, ENQUIRY
from referee.questions.phrasebook import Phrasebook, Question
from referee.questions.story import Story


@dataclass
class Misgivings:
    phrasebook: Phrasebook
    question: Question
    gist: Sentence

    def about(self, story: Story) -> bool:
        """Whether it may not have happened at all."""
        pages = self.phrasebook.pages
        if story.scene.ordinary and (not self._is_troubled(self.gist) or self.gist.find(pages.other_trouble)):
            return True
        return bool(self.gist.find(pages.doubts)) or self._may_be_taken_back(story)

    def _may_be_taken_back(self, story: Story) -> bool:
        """What follows "but" is meant to make a difference, so the story must have found one in it."""
        words, hearsay = self.question.afterthought, self.phrasebook.pages.hearsay
        if not words:
            return False
        later = self.phrasebook.read(words).sentence
        if ENQUIRY in later.ideas:
            return False
        if self.gist.find(hearsay) and not later.find(hearsay):
            return story.scene.ordinary or not story.scene.is_cued(later)
        bears_on_it = "?" in words or not later.ideas.isdisjoint({ASKS_LEAVE, *story.evidence(self.gist)})
        return not (bears_on_it or self._is_troubled(later))

    def _is_troubled(self, sentence: Sentence) -> bool:
        """Whether it says that something went wrong, or that something is lacking."""
        negated = any(idea[0] == "-" for idea in sentence.ideas)
        return negated or bool(sentence.find(self.phrasebook.pages.trouble))

    def others(self, story: Story) -> list[Story]:
        """The further incidents that it tells of, as against the same words heard another way."""
        pages, stories = self.phrasebook.pages, [story]
        for scene in pages.incidents.values():
            if scene.is_cued(self.gist) and all(scene.kind != each.scene.kind for each in stories):
                own = self.gist.heard_by(scene.when).difference(pages.minor, pages.narration)
                own -= {idea for each in stories for idea in each.scene.besides}
                if own and all(own.isdisjoint(each.evidence(self.gist)) for each in stories):
                    stories.append(Story.heard(story.book, scene, pages, self.gist))
        return stories[1:]
