"""Checks the words that a house book teaches to `referee ask`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from referee.audit.findings import Finding, finding
from referee.files import read_text
from referee.questions.knowledge import is_house, knowledge_of, question_files
from referee.questions.question_files import read_question_file
from referee.rulings.book import Rulebook
from referee.text import Place, fold


def idle_words(book: Rulebook) -> Iterator[Finding]:
    """A key is of use if it is a term, an idea or a word that is known, or a rule has one of its words."""
    paths, catalog = question_files(book), book.catalog
    if not any(map(is_house, paths)):
        return
    files, thesaurus = {path: read_question_file(path) for path in paths}, knowledge_of(book).thesaurus
    keys = Counter(idea.lstrip("-") for file in files.values() for key in file.words for idea in key.split())
    terms = {term for enum in ("Declaration", "Mishap", "Rank", "Yaku") for term in catalog.terms[enum]}
    prose = fold(" ".join(item.source for item in catalog.items.values()))
    for path in filter(is_house, paths):
        text, file = read_text(path), files[path]
        taught = fold(" ".join(each for reading in file.readings.values() for each in reading.asked))
        for key, words in file.words.items():
            ideas, meant = [idea.lstrip("-") for idea in key.split()], thesaurus.read(key).ideas
            known = all(
                idea in (*terms, *catalog.options, *taught.split()) or keys[idea] > 1 for idea in ideas
            )
            if not (
                known or (meant and not key.isascii()) or any(fold(word) in prose + taught for word in words)
            ):
                line = text[: max(0, text.find(key))].count("\n") + 1
                example = " ".join(meant) or "too-many-tiles"
                yield finding("warning", "idle_word", key, Place(str(path), line), example=example)
