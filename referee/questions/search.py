"""Finds the clauses that a question is about, and says whether they really cover it."""

from __future__ import annotations

from collections.abc import Set
from functools import cached_property
from math import log
from typing import NamedTuple

from referee.language.catalog import Item
from referee.questions.cues import ideas_in
from referee.questions.ideas import ENQUIRY, HOW_MUCH
from referee.questions.index import Index, terms_of
from referee.questions.phrasebook import Question
from referee.questions.shelf import Shelf
from referee.questions.spelling import in_hiragana, tidy

MINOR, NUMBER, SCRAP = 0.25, 0.5, 0.6
"""What a word counts for, beside an idea of the game."""
COVERED = 0.33
"""The share of a question's weight that a clause must speak of to be its answer."""
SURE = 0.7
"""The share at which it is one even if it has another setting, or is a mere working step."""
FAMILIAR = 0.55
"""The share that the book as a whole must speak of."""
TELLING = 3.6
"""A remark that asks nothing must match this much weight, or most of it: one common word will not do."""
COMMON = 2.2
"""A word of less weight is in so many clauses that it cannot pick one by itself."""
RARE = 6
"""A topic that no more clauses speak of is enough by itself."""
CUED, UNSOURCED = 3, 0.5
"""The factors for a clause whose cue matches, and for one from a book that only others build on."""
FLOOR = 0.6
"""A cued clause may share no word with the question, so it starts from this share of the best score."""
PRECISE = 2
"""What is added to the factor for a cue that accounts for the whole question."""
ASTRAY, ASIDE = 0.5, 0.4
"""The factors for each setting of a clause that the question is not in, and for a mere working step."""
STANDING = {"text": 1.0, "reading": 0.85, "background": 0.7}
FIGURED = 1.3
"""The factor for a clause with a figure in it, when a figure is wanted."""
COMPANION = 0.5
"""How near the best clause's score another must come to be given with it."""
MOST = 4


class Hit(NamedTuple):
    item: Item
    score: float
    answers: bool
    cued: bool
    share: float
    """How much of the question it speaks of."""
    astray: bool
    """It is set in a fever, a chombo or the like, and the question is not."""


class Search:
    """One question, against the clauses in force."""

    def __init__(self, index: Index, shelf: Shelf, question: Question) -> None:
        self._index, self._shelf, self._question, self._pages = index, shelf, question, index.pages
        self._weights = {term: self._weight(term) for term in terms_of(question)}
        self._scores = index.scores(self._weights)
        self._floor = FLOOR * max(self._scores.values(), default=1)
        # Rare words count for most, and so a word that the book never uses counts against every clause.
        self._telling = {
            term: weight * log(1 + len(index.profiles) / (2 + index.holders[term]))
            for term, weight in self._weights.items()
            if weight > MINOR and (term in index.holders or not term[0].isdigit())
        }
        self._whole = sum(self._telling.values()) or 1

    def nearest(self) -> list[Hit]:
        """Either the clauses that answer the question, or else some reading matter."""
        names = self._shelf.names & self._index.profiles.keys() & (self._scores.keys() | self._cued.keys())
        hits = sorted(map(self._hit, names), key=lambda hit: (not hit.answers, -hit.score, hit.item.name))
        best = hits[:MOST]
        # A cue picks the first clause, and does not make the others any less to the point.
        bar = COMPANION * max((hit.score / (CUED if hit.cued else 1) for hit in best), default=0)
        return [hit for hit in best if hit.answers == best[0].answers and (hit.cued or hit.score >= bar)]

    def has_subject(self, item: Item) -> bool:
        """Whether the question names most of what the clause is about, and not just one word of it."""
        subject = {term for term in self._index.profiles[item.name].subject if self._weight(term) >= NUMBER}
        return 2 * len(subject & self._weights.keys()) >= len(subject)

    def _hit(self, name: str) -> Hit:
        item, profile, cued = self._index.catalog.items[name], self._index.profiles[name], name in self._cued
        share, aside = self._share(profile.terms), name in self._pages.asides
        astray = 0 if cued else len(profile.settings - self._weights.keys())
        score = self._scores.get(name, 0)
        if cued:
            score = max(score, self._floor) * (CUED + PRECISE * self._share(self._cued[name]))
        score *= (0.5 + share) * STANDING[item.standing] * ASTRAY**astray * (ASIDE if aside else 1)
        score *= 1 if item.section.rulebook in self._index.sourced else UNSOURCED
        score *= FIGURED if HOW_MUCH in self._weights and any(map(str.isdigit, profile.terms)) else 1
        covers = share >= (SURE if astray or aside else COVERED) and self._is_to_the_point(
            profile.terms, share
        )
        answers = name in self._shelf.own and (cued or covers or self._singles_out(profile.terms))
        return Hit(item, score, answers, cued, share, astray > 0)

    def _share(self, terms: Set[str]) -> float:
        return sum(self._telling[term] for term in self._telling.keys() & terms) / self._whole

    def _is_to_the_point(self, terms: Set[str], share: float) -> bool:
        enough = ENQUIRY in self._question.sentence.ideas or share >= min(TELLING / self._whole, 0.75)
        weighty = any(self._weights[term] >= SCRAP for term in self._telling.keys() & terms)
        on_topic = not self._topics or not self._topics.isdisjoint(terms)
        return self._familiar and share * self._whole >= COMMON and enough and weighty and on_topic

    def _singles_out(self, terms: Set[str]) -> bool:
        return self._topics <= terms and any(self._index.holders[topic] <= RARE for topic in self._topics)

    @cached_property
    def _familiar(self) -> bool:
        own = self._shelf.own & self._index.profiles.keys()
        spoken_of = set[str]().union(*(self._index.profiles[name].terms for name in own))
        return self._topics <= spoken_of and self._share(spoken_of) >= FAMILIAR

    @cached_property
    def _cued(self) -> dict[str, set[str]]:
        """The clauses that are named or cued, each with the ideas by which it was."""
        text, sentence = in_hiragana(tidy(self._question.text)), self._question.sentence
        profiles = self._index.profiles.items()
        cued = {name: set[str]() for name, each in profiles if any(alias in text for alias in each.coined)}
        # "No karasu, then?" is as much about karasu as "karasu?" is.
        affirmed = sentence.affirming(set(self._pages.topics))
        for name, entry in self._pages.clauses.items():
            cues = entry.when if entry.stance(sentence) is None else entry.cues
            if found := ideas_in(cue for cue in cues if cue.find(affirmed)):
                cued[name] = found
        return cued

    @cached_property
    def _topics(self) -> set[str]:
        """A topic that is only one of a class, such as a yaku, gives way to any other."""
        sentence, topics = self._question.sentence, set(self._pages.topics)
        named = {token.idea.lstrip("-") for token in sentence.tokens if token.wider in topics}
        plain = {idea.lstrip("-") for idea in sentence.ideas} & topics
        return plain - {token.wider for token in sentence.tokens} or named

    def _weight(self, term: str) -> float:
        if term in self._pages.minor or term[0] == "-":
            return MINOR
        if term[0] == "~":
            return SCRAP if len(term) > 2 else SCRAP / 2
        return NUMBER if term[0].isdigit() else 1.0
