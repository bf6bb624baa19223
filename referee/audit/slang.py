"""Checks the words that a house book teaches to `referee ask`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from referee.audit.findings import Finding, finding
from referee.files import decode
from referee.questions.phrasebook import phrasebook_of
from referee.questions.spelling import expand
from referee.rulings.book import Rulebook
from referee.text import Place, fold


def _ideas(key: str) -> list[str]:
    return [idea.lstrip("-") for idea in key.split()]


def idle_words(book: Rulebook) -> Iterator[Finding]:
    """An idea is of use if other words or the book's own cues name it, or a rule has one of its words."""
    phrasebook, catalog = phrasebook_of(book), book.catalog
    texts = [decode(data, name) for name, data in phrasebook.files]
    keys = Counter(idea for layer in phrasebook.layers for key in layer.words for idea in _ideas(key))
    given = {*catalog.options, *phrasebook.pages.ideas}
    given |= {term for enum in ("Declaration", "Rank", "Yaku") for term in catalog.terms[enum]}
    prose = fold(" ".join(item.source for item in catalog.items.values()))
    folder = book.path if book.path.is_dir() else book.path.parent
    for (file, _), text, layer in zip(phrasebook.files, texts, phrasebook.layers, strict=True):
        for key, words in layer.words.items() if Path(file).is_relative_to(folder) else ():
            named = re.findall(r"[a-z][a-z0-9-]*", text)
            known = all(idea in given or keys[idea] > 1 or named.count(idea) > 1 for idea in _ideas(key))
            meant = [token.idea for each in phrasebook.read(key).sentence.phrases for token in each.tokens]
            known = known or (bool(meant) and not key.isascii())
            told = (phrasebook.read(spelt).sentence for word in words for spelt in expand(word))
            cued = any(scene.is_cued(each) for each in told for scene in phrasebook.pages.incidents.values())
            if not (known or cued or any(fold(word) in prose for word in words)):
                line = text[: max(0, text.find(key))].count("\n") + 1
                example = " ".join(meant) or "too-many-tiles"
                yield finding("warning", "idle_word", key, Place(file, line), example=example)
