"""Finds the clauses that a question is about, and says whether they really cover it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from math import log
from typing import NamedTuple

from lunr.builder import Builder

from referee.engine.trace import Unknown
from referee.language.catalog import Item
from referee.language.sources import BASE
from referee.questions.cues import Sentence
from referee.questions.phrasebook import Phrasebook
from referee.rulings.book import Rulebook

MINOR, NUMBER, SCRAP = 0.25, 0.5, 0.6
"""What a word counts for, beside an idea of the game."""
FIELDS = {"text": 1.0, "names": 0.8, "heading": 0.4}
COVERED = 0.42
"""The share of a question's weight that a clause must speak of to be its answer."""
COMPANION = 0.6
"""How near the best clause's score another must come to be given with it."""
CUED, UNSOURCED = 3, 0.5
"""The factors for a clause whose cue matches, and for one from a book that only others build on."""
MOST = 3


class Hit(NamedTuple):
    item: Item
    sentence: Sentence
    """The clause's own wording."""
    score: float
    answers: bool


class Index:
    def __init__(self, phrasebook: Phrasebook) -> None:
        self._pages, self._items = phrasebook.pages, phrasebook.catalog.items
        self._minor, self._topics = set(self._pages.minor), set(self._pages.topics)
        lineage = phrasebook.catalog.lineage
        self._sourced = {book.id for book in lineage if book.source or book is lineage[0]}
        self._sentences: dict[str, Sentence] = {}
        self._terms: dict[str, set[str]] = {}
        read = lru_cache(maxsize=None)(phrasebook.read)
        builder = Builder()
        builder.ref("name")
        builder.b(0.5)
        for name in FIELDS:
            builder.field(name)
        for item in self._items.values():
            if item.wording and item.kind not in ("fact", "state"):
                texts = (
                    "\n".join(item.wording.text),
                    "\n".join([*item.wording.aliases, item.name]),
                    "\n".join(item.section.heading),
                )
                fields = {name: sorted(_terms(*read(text))) for name, text in zip(FIELDS, texts, strict=True)}
                builder.add({"name": item.name, **fields})
                self._sentences[item.name] = read(texts[0])[0]
                self._terms[item.name] = set().union(*fields.values())
        self._index = builder.build()
        self._holders = Counter(term for terms in self._terms.values() for term in terms)

    def search(self, sentence: Sentence, scraps: list[str], in_force: Iterable[str]) -> list[Hit]:
        """The nearest clauses, those that answer the question first."""
        weights = {term: self._weight(term, term in sentence.ideas) for term in _terms(sentence, scraps)}
        scores, present = self._scores(weights), set(in_force)
        cued = {
            name
            for name, entry in self._pages.clauses.items()
            if sentence.find(entry.when + entry.allows + entry.bars)
        }
        topics = self._topics_of(sentence)
        hits = []
        for name in present & self._terms.keys() & (scores.keys() | cued):
            item, terms = self._items[name], self._terms[name]
            share = self._share(weights, terms)
            on_topic = not topics or not topics.isdisjoint(terms)
            answers = item.section.rulebook != BASE and (name in cued or (on_topic and share >= COVERED))
            score = (scores.get(name, 0) + 0.01) * (0.5 + share) * (CUED if name in cued else 1)
            score *= 1 if item.section.rulebook in self._sourced else UNSOURCED
            hits.append(Hit(item, self._sentences[name], score, answers))
        own = [
            self._terms[name]
            for name in present & self._terms.keys()
            if self._items[name].section.rulebook != BASE
        ]
        if not cued & present and any(all(topic not in terms for terms in own) for topic in topics):
            hits = [hit._replace(answers=False) for hit in hits]
        hits.sort(key=lambda hit: (not hit.answers, -hit.score, hit.item.name))
        return [
            hit
            for hit in hits[:MOST]
            if hit.answers == hits[0].answers and hit.score >= COMPANION * hits[0].score
        ]

    def _topics_of(self, sentence: Sentence) -> set[str]:
        tokens = (token for phrase in sentence.phrases for token in phrase.tokens)
        named = {token.idea.lstrip("-") for token in tokens if token.wider in self._topics}
        plain = {idea.lstrip("-") for idea in sentence.ideas} & self._topics
        return named | (plain - {token.wider for phrase in sentence.phrases for token in phrase.tokens})

    def _scores(self, weights: dict[str, float]) -> dict[str, float]:
        scores: Counter[str] = Counter()
        for name, boost in FIELDS.items():
            query = self._index.create_query([name])
            for term in weights.keys() & self._holders.keys():
                query.term(term, boost=weights[term], use_pipeline=False)
            for result in self._index.query(query) if query.clauses else ():
                scores[result["ref"]] += boost * result["score"]
        return dict(scores)

    def _weight(self, term: str, is_idea: bool) -> float:
        if term.lstrip("-") in self._minor or term[0] == "-":
            return MINOR
        return NUMBER if term[0].isdigit() else 1.0 if is_idea or term[0] != "~" else SCRAP

    def _share(self, weights: dict[str, float], terms: set[str]) -> float:
        """Rare words count for most, and so a word that the book never uses counts against every clause."""
        telling = {
            term: weight * log(1 + len(self._terms) / (2 + self._holders[term]))
            for term, weight in weights.items()
            if weight > MINOR
        }
        return sum(telling[term] for term in telling.keys() & terms) / (sum(telling.values()) or 1)


def _terms(sentence: Sentence, scraps: list[str]) -> set[str]:
    wider = {token.wider for phrase in sentence.phrases for token in phrase.tokens}
    ideas = {idea for idea in sentence.ideas if idea.lstrip("-") not in wider}
    return ideas | {idea.lstrip("-") for idea in ideas} | {f"~{scrap}" for scrap in scraps}


index_of = lru_cache(maxsize=16)(Index)


@lru_cache(maxsize=32)
def in_force(book: Rulebook) -> frozenset[str]:
    """The items whose wording holds for this book's options and date."""
    day, clauses = book.as_of or date.today(), book.program.compiled.in_force
    return frozenset(
        name
        for name, item in book.catalog.items.items()
        if item.wording and (name in clauses if item.kind == "clause" else _stands(book, item, day))
    )


def _stands(book: Rulebook, item: Item, day: date) -> bool:
    """A default that a clause always sets aside would mislead."""
    if not item.limits.hold(book.options, day):
        return False
    try:
        return item.kind != "define" or bool(item.params) or item in book.behind(item.name)
    except Unknown:
        return True


def is_silence(item: Item) -> bool:
    """Whether all that the item says is that the book does not say."""
    code = re.sub(r'"[^"]*"|#.*', "", item.source)
    steps = re.findall(r"\b(?:then|pay|rule|require|foul|allow|add|raise|set)\b", re.sub(r"\b(?:then|require)\b.*\bsilent\b", "", code))
    return "silent" in code.split() and not steps and item.kind == "clause"
