"""Whether a yes or no, which was found for a plain case, holds under the conditions that a question adds.

Almost anything can turn a yes into a no, and only a few things a no into a yes. So a yes needs every idea
accounted for, and a no only the `qualifiers`.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from referee.language.catalog import Item
from referee.questions.cues import Sentence
from referee.questions.index import index_of
from referee.questions.phrasebook import Phrasebook
from referee.questions.story import Story


@dataclass
class Conditions:
    phrasebook: Phrasebook
    sentence: Sentence

    def fit_act(self, story: Story, legal: bool | None, loosely: bool) -> bool:
        cued = story.vocabulary(loosely)
        described = (self.phrasebook.read(text).sentence for text in story.scene.says or ())
        return self._has_no_qualifier(cued) and not (legal and self._adds_to(cued | _ideas(described)))

    def fit_cues(self, item: Item) -> bool:
        """For a clause whose own cues have allowed or barred the act, and so have seen to the rest."""
        return self._has_no_qualifier(self._spoken_of(item))

    def fit_wording(self, item: Item, legal: bool) -> bool:
        known = self._spoken_of(item)
        return self._has_no_qualifier(known) and not (legal and self._adds_to(known))

    def _spoken_of(self, item: Item) -> set[str]:
        return _ideas([index_of(self.phrasebook).wording(item)]) | self.phrasebook.pages.cued_by(item.name)

    def _has_no_qualifier(self, known: set[str]) -> bool:
        said = self.sentence.ideas.intersection(self.phrasebook.pages.qualifiers)
        return self.sentence.with_grounds(known).issuperset(idea.lstrip("-") for idea in said)

    def _adds_to(self, known: set[str]) -> bool:
        pages = self.phrasebook.pages
        return bool(self.sentence.beyond(self.sentence.with_grounds(known).union(pages.minor, pages.company)))


def _ideas(sentences: Iterable[Sentence]) -> set[str]:
    """Without the wider ones: to speak of one yaku is not to speak of them all."""
    return {
        idea.lstrip("-")
        for sentence in sentences
        for idea in (*sentence.grounds, *(token.idea for token in sentence.tokens))
    }
