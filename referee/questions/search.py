"""Finds the rules in force that some words are about, in any spelling that `ask` knows."""

from __future__ import annotations

from contextlib import suppress

from referee.explain.contents import Entry, Reader
from referee.questions.knowledge import MAX_LENGTH, knowledge_of
from referee.rulings.book import Rulebook
from referee.text import BadInput, Lang

_NEAR = 0.15
"""A reading that scores this much has its clauses listed first."""


def search(book: Rulebook, words: str, lang: Lang, limit: int | None = None) -> list[Entry]:
    """A chapter, or the rules that answer these words and then the rest that mention them."""
    reader, knowledge, words = Reader(book, lang), knowledge_of(book), words[:MAX_LENGTH]
    standing = {item.name: item for item in reader.standing if not item.step}
    mentioning = []
    with suppress(BadInput):
        mentioning = reader.about(words) if words.strip() else []
    if len({item.section.number for item in mentioning}) == 1 and not reader.search(words):
        return [reader.entry(item) for item in mentioning[:limit]]
    sentence = knowledge.thesaurus.read(words)
    scores, explained = knowledge.examples.scores(sentence), knowledge.examples.explained(sentence)
    best = sorted((name for name in scores if scores[name] >= _NEAR), key=scores.__getitem__, reverse=True)
    alike = [
        name for name, share in explained.items() if share > 0.99 and knowledge.readings[name].is_look_up
    ]
    answering, rest = (
        [
            standing[clause]
            for name in names
            for clause in knowledge.readings[name].clauses
            if clause in standing
        ]
        for names in ([name for name in best if explained[name] > 0.5], sorted(alike))
    )
    found = dict.fromkeys([*answering, *mentioning, *reader.in_order(rest)])
    return [reader.entry(item) for item in list(found)[:limit]]
