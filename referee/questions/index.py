"""What each clause of a book speaks of, in the ideas that questions are read as."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from lunr.builder import Builder

from referee.language.catalog import Item
from referee.questions.cues import Sentence
from referee.questions.phrasebook import Phrasebook, Question
from referee.questions.spelling import in_hiragana, tidy

FIELDS = {"text": 1.0, "names": 0.8, "subject": 0.5, "context": 0.4, "cues": 0.3}
_SUBJECT = re.compile(r".*?(?:は|[、。：]|$)")


class Profile(NamedTuple):
    terms: set[str]
    subject: set[str]
    """Those with which its wording opens."""
    settings: set[str]
    """Such as a fever or a chombo, if it is set in one."""
    coined: list[str]
    """Aliases that the lexicon does not know, which name it outright."""


class Index:
    """Every edition of one book. A search is told which items are in force."""

    def __init__(self, phrasebook: Phrasebook) -> None:
        self.pages, self.catalog = phrasebook.pages, phrasebook.catalog
        lineage = self.catalog.lineage
        self.sourced = {book.id for book in lineage if book.source or book is lineage[0]}
        self._read = cache(phrasebook.read)
        builder = Builder()
        builder.ref("name")
        builder.b(0.5)
        for field in FIELDS:
            builder.field(field)
        self.profiles = {
            name: self._entered(item, builder)
            for name, item in self.catalog.items.items()
            if item.wording and item.kind not in ("fact", "state", "alternative")
        }
        self._index = builder.build()
        self.holders = Counter(term for profile in self.profiles.values() for term in profile.terms)

    def _entered(self, item: Item, builder: Builder) -> Profile:
        assert item.wording
        fields = {field: terms_of(self._read(text)) for field, text in self._texts(item).items()}
        cued_by = self.pages.cued_by(item.name)
        listed = {field: sorted(terms) for field, terms in (fields | {"cues": cued_by}).items()}
        builder.add({"name": item.name, **listed})
        coined = [
            in_hiragana(tidy(alias))
            for alias in item.wording.aliases
            if len(alias) > 1 and not self._read(alias).sentence.tokens
        ]
        settings = (fields["subject"] | fields["context"]).intersection(self.pages.settings)
        return Profile(set().union(*fields.values()), fields["subject"], settings, coined)

    def _texts(self, item: Item) -> dict[str, str]:
        """A setting may have few words of its own, and is found by those of the question that it settles."""
        assert item.wording
        links = self.catalog.links.get(item.name)
        settled = (self.catalog.items[name].wording for name in (links.settles if links else ()))
        names = [*item.wording.aliases, item.name, *(text for each in settled if each for text in each.text)]
        yaku = self.catalog.terms["Yaku"]
        named = (
            re.sub(r"(?<=.)(?=[A-Z])", "-", term).lower() for term in re.findall(r"Han\((\w+)", item.source)
        )
        parts = {
            "text": item.wording.text,
            "names": names + [yaku[term].text.ja for term in named if term in yaku],
            "subject": _SUBJECT.findall(item.wording.text.ja)[:1],
            "context": item.section.heading,
        }
        return {field: "\n".join(part) for field, part in parts.items()}

    def wording(self, item: Item) -> Sentence:
        return self._read(self._texts(item)["text"]).sentence

    def scores(self, weights: Mapping[str, float]) -> dict[str, float]:
        """By clause, how well its words match these terms."""
        scores: dict[str, float] = {}
        for field, boost in FIELDS.items():
            query = self._index.create_query([field])
            for term in sorted(weights.keys() & self.holders.keys()):
                query.term(term, boost=weights[term], use_pipeline=False)
            for result in self._index.query(query) if query.clauses else ():
                scores[result["ref"]] = scores.get(result["ref"], 0) + boost * result["score"]
        return scores


def terms_of(question: Question) -> set[str]:
    """Its ideas, negated and plain, and its unknown scraps with a tilde in front."""
    wider = {token.wider for token in question.sentence.tokens}
    ideas = {idea for idea in question.sentence.ideas if idea.lstrip("-") not in wider}
    return ideas | {idea.lstrip("-") for idea in ideas} | {f"~{scrap}" for scrap in question.scraps}


index_of = lru_cache(maxsize=16)(Index)
