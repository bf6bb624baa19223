"""Finds the clauses that a question is about, and says whether they really cover it."""

from __future__ import annotations

import re
from collections import Counter
from functools import cache, lru_cache
from math import log
from typing import NamedTuple

from lunr.builder import Builder

from referee.language.catalog import Item
from referee.questions.cues import Sentence
from referee.questions.ideas import ENQUIRY, HOW_MUCH
from referee.questions.phrasebook import Entry, Phrasebook, Question
from referee.questions.shelf import Shelf
from referee.questions.spelling import in_hiragana, tidy

MINOR, NUMBER, SCRAP = 0.25, 0.5, 0.6
"""What a word counts for, beside an idea of the game."""
FIELDS = {"text": 1.0, "names": 0.8, "subject": 0.5, "context": 0.4, "cues": 0.3}
COVERED = 0.33
"""The share of a question's weight that a clause must speak of to be its answer."""
SURE = 0.7
"""The share at which it is one even if it has another setting, or is a mere working step."""
FAMILIAR = 0.55
"""The share that the book as a whole must speak of."""
TELLING = 3.6
"""A remark that asks nothing must match this much weight, or most of it: one common word will not do."""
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
_SUBJECT = re.compile(r".*?(?:は|[、。：]|$)")


class Hit(NamedTuple):
    item: Item
    score: float
    answers: bool
    cued: bool
    share: float
    """How much of the question it speaks of."""
    astray: bool
    """It is set in a fever, a chombo or the like, and the question is not."""


class Index:
    """Every edition of one book. A search is told which items are in force."""

    def __init__(self, phrasebook: Phrasebook) -> None:
        self._pages, self._catalog = phrasebook.pages, phrasebook.catalog
        self._minor, self._topics = set(self._pages.minor), set(self._pages.topics)
        lineage = self._catalog.lineage
        self._sourced = {book.id for book in lineage if book.source or book is lineage[0]}
        self._read = cache(phrasebook.read)
        self._terms: dict[str, set[str]] = {}
        self._settings: dict[str, set[str]] = {}
        self._coined: dict[str, list[str]] = {}
        """Aliases that the lexicon does not know, which name a clause outright."""
        builder = Builder()
        builder.ref("name")
        builder.b(0.5)
        for field in FIELDS:
            builder.field(field)
        for name, item in self._catalog.items.items():
            if item.wording and item.kind not in ("fact", "state"):
                fields = {
                    field: sorted(_terms(self._read(text))) for field, text in self._texts(item).items()
                }
                cues = self._pages.clauses.get(name, Entry()).cues
                cued_by = sorted({idea for cue in cues for idea in cue.ideas})
                builder.add({"name": name, "cues": cued_by, **fields})
                self._terms[name] = set().union(*fields.values())
                self._settings[name] = {*fields["subject"], *fields["context"]} & {*self._pages.settings}
                self._coined[name] = [
                    in_hiragana(tidy(alias))
                    for alias in item.wording.aliases
                    if len(alias) > 1 and not self._read(alias).sentence.tokens
                ]
        self._index = builder.build()
        self._holders = Counter(term for terms in self._terms.values() for term in terms)

    def _texts(self, item: Item) -> dict[str, str]:
        """A setting may have few words of its own, and is found by those of the question that it settles."""
        assert item.wording
        links = self._catalog.links.get(item.name)
        settled = (self._catalog.items[name].wording for name in (links.settles if links else ()))
        names = [*item.wording.aliases, item.name, *(text for each in settled if each for text in each.text)]
        yaku = self._catalog.terms["Yaku"]
        named = (
            re.sub(r"(?<=.)(?=[A-Z])", "-", term).lower() for term in re.findall(r"Han\((\w+)", item.source)
        )
        names += [yaku[term].text.ja for term in named if term in yaku]
        subject = _SUBJECT.findall(item.wording.text.ja)[:1]
        parts = {
            "text": item.wording.text,
            "names": names,
            "subject": subject,
            "context": item.section.heading,
        }
        return {field: "\n".join(part) for field, part in parts.items()}

    def search(self, question: Question, shelf: Shelf) -> list[Hit]:
        """The nearest clauses: either those that answer the question, or else some reading matter."""
        weights = {term: self._weight(term) for term in _terms(question)}
        scores, present = self._scores(weights), shelf.names & self._terms.keys()
        cued, topics = self._cued(question), self._topics_of(question.sentence)
        spoken_of = set[str]().union(*(self._terms[name] for name in present & shelf.own))
        telling = self._telling(weights)
        whole = sum(telling.values()) or 1
        familiar = (
            topics <= spoken_of
            and sum(telling[term] for term in telling.keys() & spoken_of) >= FAMILIAR * whole
        )
        rare = any(self._holders[topic] <= RARE for topic in topics)
        enquires = ENQUIRY in question.sentence.ideas
        floor = FLOOR * max(scores.values(), default=1)
        hits = []
        for name in present & (scores.keys() | cued.keys()):
            item, terms = self._catalog.items[name], self._terms[name]
            matched = sum(telling[term] for term in telling.keys() & terms)
            covers = matched >= COVERED * whole and (enquires or matched >= min(TELLING, 0.75 * whole))
            covers = covers and any(weights[term] >= SCRAP for term in telling.keys() & terms)
            on_topic = not topics or not topics.isdisjoint(terms)
            singled_out = rare and topics <= terms
            astray = 0 if name in cued else len(self._settings[name] - weights.keys())
            apt = (not astray and name not in self._pages.asides) or matched >= SURE * whole
            answers = name in shelf.own and (
                name in cued or singled_out or (familiar and on_topic and covers and apt)
            )
            score = (
                max(scores.get(name, 0), floor if name in cued else 0)
                * (0.5 + matched / whole)
                * STANDING[item.standing]
            )
            if name in cued:
                score *= CUED + PRECISE * sum(telling[term] for term in telling.keys() & cued[name]) / whole
            score *= ASTRAY**astray * (ASIDE if name in self._pages.asides else 1)
            score *= 1 if item.section.rulebook in self._sourced else UNSOURCED
            score *= FIGURED if HOW_MUCH in weights and any(term.isdigit() for term in terms) else 1
            hits.append(Hit(item, score, answers, name in cued, matched / whole, astray > 0))
        hits.sort(key=lambda hit: (not hit.answers, -hit.score, hit.item.name))
        best = hits[:MOST]
        # A cue picks the first clause, and does not make the others any less to the point.
        bar = COMPANION * max((hit.score / (CUED if hit.cued else 1) for hit in best), default=0)
        return [hit for hit in best if hit.answers == best[0].answers and (hit.cued or hit.score >= bar)]

    def has_subject(self, question: Question, item: Item) -> bool:
        """Whether the question names most of what the clause is about, and not just one word of it."""
        subject = {
            term for term in _terms(self._read(self._texts(item)["subject"])) if self._weight(term) >= NUMBER
        }
        return 2 * len(subject & _terms(question)) >= len(subject)

    def wording(self, item: Item) -> Sentence:
        return self._read(self._texts(item)["text"]).sentence

    def _cued(self, question: Question) -> dict[str, set[str]]:
        """The clauses that are named or cued, each with the ideas by which it was."""
        text, sentence = in_hiragana(tidy(question.text)), question.sentence
        cued = {
            name: set[str]() for name, names in self._coined.items() if any(each in text for each in names)
        }
        # "No karasu, then?" is as much about karasu as "karasu?" is.
        affirmed = sentence.affirming(self._topics)
        for name, entry in self._pages.clauses.items():
            cues = entry.when if entry.stance(sentence) is None else entry.cues
            if found := [cue.ideas for cue in cues if cue.find(affirmed)]:
                cued[name] = set().union(*found)
        return cued

    def _topics_of(self, sentence: Sentence) -> set[str]:
        """A topic that is only one of a class, such as a yaku, gives way to any other."""
        named = {token.idea.lstrip("-") for token in sentence.tokens if token.wider in self._topics}
        plain = {idea.lstrip("-") for idea in sentence.ideas} & self._topics
        return plain - {token.wider for token in sentence.tokens} or named

    def _scores(self, weights: dict[str, float]) -> dict[str, float]:
        scores: dict[str, float] = {}
        for field, boost in FIELDS.items():
            query = self._index.create_query([field])
            for term in sorted(weights.keys() & self._holders.keys()):
                query.term(term, boost=weights[term], use_pipeline=False)
            for result in self._index.query(query) if query.clauses else ():
                scores[result["ref"]] = scores.get(result["ref"], 0) + boost * result["score"]
        return scores

    def _weight(self, term: str) -> float:
        if term in self._minor or term[0] == "-":
            return MINOR
        if term[0] == "~":
            return SCRAP if len(term) > 2 else SCRAP / 2
        return NUMBER if term[0].isdigit() else 1.0

    def _telling(self, weights: dict[str, float]) -> dict[str, float]:
        """Rare words count for most, and so a word that the book never uses counts against every clause."""
        return {
            term: weight * log(1 + len(self._terms) / (2 + self._holders[term]))
            for term, weight in weights.items()
            if weight > MINOR and (term in self._holders or not term[0].isdigit())
        }


def _terms(question: Question) -> set[str]:
    wider = {token.wider for token in question.sentence.tokens}
    ideas = {idea for idea in question.sentence.ideas if idea.lstrip("-") not in wider}
    return ideas | {idea.lstrip("-") for idea in ideas} | {f"~{scrap}" for scrap in question.scraps}


index_of = lru_cache(maxsize=16)(Index)
