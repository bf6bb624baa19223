"""Answers from the clauses' own words, for a question that no situation can express."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from referee.language.catalog import Item
from referee.questions.answer import Answer
from referee.questions.conditions import Conditions
from referee.questions.ideas import ANY_NUMBER, PLAIN_LEAVE, UNSAID
from referee.questions.index import index_of
from referee.questions.pages import Fork
from referee.questions.phrasebook import Phrasebook, Question
from referee.questions.reply import Reply
from referee.questions.search import Hit, Search
from referee.questions.shelf import shelf_of
from referee.rulings.book import Rulebook
from referee.rulings.ruling import Ruling

RELATED, WHOLLY = 0.5, 0.7
"""The share of a question that a clause must speak of to be added to a ruling, and to decide it alone."""


@dataclass
class Lookup:
    book: Rulebook
    phrasebook: Phrasebook
    question: Question
    conditions: Conditions

    @cached_property
    def search(self) -> Search:
        return Search(index_of(self.phrasebook), shelf_of(self.book), self.question)

    @cached_property
    def nearest(self) -> list[Hit]:
        return self.search.nearest()

    @property
    def hits(self) -> list[Hit]:
        return [hit for hit in self.nearest if hit.answers]

    @property
    def related(self) -> list[Item]:
        """Those worth adding to a ruling that has its own grounds."""
        return [hit.item for hit in self.hits if hit.cued or (hit.share >= RELATED and not hit.astray)][:2]

    def answer(self, reply: Reply, known: Collection[str]) -> Answer:
        """`known` has the keys of the facts that need not be asked for."""
        if not self.hits:
            return reply.refusal("not_covered" if self.nearest else "not_understood", self.nearest)
        if self.is_silence(self.hits[0].item):
            return reply.refusal("silent", self.hits)
        forks = [fork for fork in self._forks() if fork.key not in known]
        if (stance := self.stance()) is None:
            return reply.quoted(self.hits, self._plain_stance(), forks)
        return reply.quoted(sorted(self.hits, key=lambda hit: self._stance_of(hit) is None), stance, forks)

    def bears_out(self, ruling: Ruling) -> bool:
        """Whether the search, left to itself, arrives at a clause that decides the ruling."""
        return any(hit.item in ruling.grounds.cited[:2] for hit in self.hits[:1])

    def is_silence(self, item: Item) -> bool:
        """Whether the clause is there only to say that the book does not say."""
        opening = item.wording.text.ja.partition("。")[0] if item.wording else ""
        return "silent" in item.source.split() and UNSAID in self.phrasebook.read(opening).sentence.ideas

    def stance(self) -> bool | None:
        """What a clause in force says of an act that no situation can express."""
        stances = set(map(self._stance_of, self.hits)) - {None}
        return stances.pop() if len(stances) == 1 else None

    def _stance_of(self, hit: Hit) -> bool | None:
        entry = self.phrasebook.pages.clauses.get(hit.item.name)
        stance = entry.stance(self.question.sentence) if entry else None
        return stance if stance is not None and self.conditions.fit_cues(hit.item) else None

    def _plain_stance(self) -> bool | None:
        """A clause that only forbids, or only permits, answers a plain "may I" that is wholly about it."""
        best, pages, sentence = self.hits[0], self.phrasebook.pages, self.question.sentence
        qualified = any(token.idea[0] == "-" or token.wider == ANY_NUMBER for token in sentence.tokens[:-1])
        if PLAIN_LEAVE not in sentence.ideas or qualified or best.share < WHOLLY:
            return None
        if not self.search.has_subject(best.item):
            return None
        stance = (
            False if best.item.name in pages.prohibitions else best.item.name in pages.permissions or None
        )
        return stance if stance is not None and self.conditions.fit_wording(best.item, stance) else None

    def _forks(self) -> list[Fork]:
        """The facts on which the best clauses' figures turn, if the question leaves them out."""
        wordings = [index_of(self.phrasebook).wording(hit.item) for hit in self.hits[:2]]
        return [
            fork
            for fork in self.phrasebook.pages.forks.values()
            if self.question.sentence.find(fork.when) and any(each.find(fork.drawn) for each in wordings)
        ]
