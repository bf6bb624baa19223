"""Finds the rules in force that some words are about, in any spelling that `ask` knows."""

from __future__ import annotations

from contextlib import suppress

from referee.explain.contents import Entry, Reader
from referee.questions.knowledge import MAX_LENGTH, knowledge_of
from referee.rulings.book import Rulebook
from referee.text import BadInput, Lang


def search(book: Rulebook, words: str, lang: Lang, limit: int | None = None) -> list[Entry]:
    """A chapter, or else the rules that answer these words and then the rest that mention them."""
    reader, knowledge, found = Reader(book, lang), knowledge_of(book), []
    with suppress(BadInput):
        found = reader.about(words[:MAX_LENGTH]) if words.strip() else []
    if not found or reader.search(words[:MAX_LENGTH]):
        sentence = knowledge.thesaurus.read(words[:MAX_LENGTH])
        scores, explained = knowledge.examples.scores(sentence), knowledge.examples.explained(sentence)
        best = sorted((name for name in scores if explained[name] > 0.6), key=lambda name: -scores[name])
        names = [each for name in best if scores[name] > 0.05 for each in knowledge.readings[name].clauses]
        standing = {item.name: item for item in reader.standing}
        found = [*(standing[name] for name in names if name in standing), *found]
    return [reader.entry(item) for item in list(dict.fromkeys(found))[:limit]]
