"""A question that is no more than a line for the calculator, with some asking words round it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any

from referee.questions.phrasebook import Phrasebook
from referee.rulings.book import Rulebook
from referee.rulings.line import read_line
from referee.rulings.ruling import Ruling
from referee.rulings.score import score
from referee.rulings.terms import read_answer
from referee.text import BadInput


def typed_line(book: Rulebook, phrasebook: Phrasebook, text: str) -> str | None:
    """The line, if it gives a hand or a hand's worth and nothing else has been said."""
    words = text.split()
    while len(words) > 1 and _only_asks(phrasebook, words[0]):
        del words[0]
    line = " ".join(words)
    try:
        try:
            read = read_line(book, line)
        except BadInput as error:
            line, rest = line[: error.place.column - 1], line[error.place.column - 1 :]
            if not _only_asks(phrasebook, line + rest, besides=line):
                return None
            read = read_line(book, line)
    except BadInput:
        return None
    # With both, the rank is what the player expects, as in 30符3翻は満貫？
    is_valued = ("rank" in read.facts) != ("han" in read.facts)
    return line.strip() if "hand" in read.arguments or is_valued else None


def _only_asks(phrasebook: Phrasebook, text: str, besides: str = "") -> bool:
    """The words are read together, since an ending can turn one round: ツモ, but ツモられた."""
    whole, part = phrasebook.read(text), phrasebook.read(besides)
    said, read = (Counter(token.idea for token in each.sentence.tokens) for each in (whole, part))
    is_known = Counter(whole.scraps) <= Counter(part.scraps)
    return is_known and (said - read).keys() <= set(phrasebook.pages.asking)


def scored(book: Rulebook, line: str, facts: Mapping[str, Any]) -> Ruling:
    given = {key.rpartition(".")[2]: value for key, value in facts.items()}
    if "dealer" in given:
        given["seat"] = "E" if read_answer(given.pop("dealer")) else "S"
    if "tsumo" in given:
        given["tsumo"] = read_answer(given["tsumo"])
    given["rules"] = book
    return score(line, **given)
