"""Cuts a typed win into words, and gives each number to the word that it counts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from referee.rulings.book import Rulebook
from referee.rulings.terms import common_words, key_of
from referee.text import BadInput, Place
from referee.tiles.notation import parse_tiles, spellings
from referee.tiles.tile import TILES

MELDS = ("chi", "pon", "kan", "added-kan", "closed-kan")
_MEASURES = ("han", "fu", "honba")
"""These mean nothing without a number, and it usually comes first."""
_NUMERALS = "一二三四五六七八九"
_SUITS = str.maketrans("萬筒索", "mps")
_GROUP = "(?:[0-9][0-9rgyb]*[mpszf萬筒索](?![a-z]))"
_HONOUR = "(?:[東南西北白發発中](?![家場]|[1-4一二三四]局))"
_WIND = r"\b(?:east|south|west|north)"
_PATTERN = "|".join(
    (
        r"(?P<fact>[^\s,=、]+=[^\s、]+)",
        rf"(?P<round>[東南西北](?:[1-4一二三四]局|場)|\b[eswn][1-4]\b|{_WIND} round\b(?! {_WIND}))",
        rf"(?P<seat>[東南西北]家|{_WIND} seat\b(?! {_WIND}))",
        rf"(?P<tiles>{_HONOUR}*{_GROUP}(?:{_GROUP}|{_HONOUR}|\?)*|{_HONOUR}{{5,}})",
        "(?P<word>KNOWN)",
        rf"(?P<number>(?P<figure>[0-9]{{1,9}}(?:,000)?|[{_NUMERALS}]?十[{_NUMERALS}]?|[{_NUMERALS}])"
        r"(?:[枚点個つ]|本(?!場|役))?)",
        r"(?P<pause>[,、。;/+・!?]|\.(?![0-9]))",
        r"[\s:×()]",
        r"(?P<stray>[a-z]+|.)",
    )
)

Lexicon = dict[str, tuple[str, str]]


@dataclass
class Word:
    kind: str
    value: str
    line: str
    start: int
    end: int
    count: int | None = None
    """The number said of it; 0 if it is denied."""

    @property
    def text(self) -> str:
        return self.line[self.start : self.end]

    def touches(self, following: Word) -> bool:
        return self.end == following.start

    def refused(self, ja: str, en: str) -> BadInput:
        return BadInput(ja, en, Place("", 1, self.start + 1, self.line))


def read_words(book: Rulebook, line: str) -> list[Word]:
    """The words of a folded line, without its numbers and denials."""
    words = list(_scan(book, line))
    _deny(words)
    _count(book, words)
    return [word for word in words if word.kind not in ("number", "no", "none")]


@lru_cache(maxsize=32)
def _lexicon(book: Rulebook) -> tuple[re.Pattern[str], Lexicon]:
    """Each word with its kind and value. Where a word has two meanings, the later here wins."""
    terms, common = book.terms, common_words()

    def of(enum: str) -> Lexicon:
        return {word: (enum, term) for word, term in terms.spellings(enum).items()}

    facts = {
        word: (item.result, item.name)
        for word, item in terms.facts_of("Win").items()
        if item.result in ("Int", "Bool")
    }
    words = of("Yaku") | of("Flag") | of("Declaration")
    # The one flag stands for several yaku, and the name says which.
    words |= {word: yaku for word, yaku in of("Yaku").items() if words[word][1] == "first-turn"}
    words |= {key_of(word): ("tile", name) for name, spelt in spellings().items() for word in spelt}
    words |= {
        key_of(word): ("shorthand", meant) for meant, spelt in common["short"].items() for word in spelt
    }
    words |= facts | of("Rank")
    words |= {word: ("meld", term) for word, (_, term) in of("MoveKind").items() if term in MELDS}
    words |= {word: ("number", str(number)) for number, word in enumerate(common["numbers"])}
    for kind, spelt in common["line"].items():
        # `dora` heads a list of indicators, and is also the name of a count.
        words |= {word: (kind, facts.get(word, ("", ""))[1]) for word in map(key_of, spelt)}
    known = "|".join(
        rf"(?<![a-z]){re.escape(word)}(?![a-z])" if word.isascii() else re.escape(word)
        for word in sorted(words, key=len, reverse=True)
    )
    return re.compile(_PATTERN.replace("KNOWN", known.replace(r"\-", r"[-_\s]+"))), words


def _scan(book: Rulebook, line: str) -> Iterator[Word]:
    pattern, lexicon = _lexicon(book)
    last = Word("", "", line, 0, 0)
    for match in pattern.finditer(line):
        kind, value = lexicon[key_of(match[0])] if match["word"] else (match.lastgroup, match[0])
        if kind in (None, "filler"):
            continue
        word = Word(kind, _figure(match["figure"]) if match["figure"] else value, line, *match.span())
        if kind == "stray" and (last.value or last.kind not in ("seat", "round")):
            stray = line[word.start :].split()[0]
            raise word.refused(f"「{stray}」が読めません", f"cannot read '{stray}'").suggesting(
                stray, lexicon
            )
        if kind == "tiles":
            word.value = value.translate(_SUITS)
            _check_tiles(word)
        if kind == "Rank" and word.text[0].isnumeric() and last.touches(word) and _is_counted(book, last):
            raise _whose(word.text[0], last, word)
        yield from _spelt_out(book, word) if kind == "shorthand" else [word]
        last = word


def _spelt_out(book: Rulebook, short: Word) -> list[Word]:
    try:
        return [replace(short, kind=word.kind, value=word.value) for word in _scan(book, short.value)]
    except BadInput:
        raise short.refused(
            f"{book.id} に「{short.text}」はありません", f"there is no '{short.text}' in {book.id}"
        ) from None


def _check_tiles(word: Word) -> None:
    try:
        parse_tiles(word.value)
    except BadInput as error:
        raise word.refused(*error.message) from None


def _figure(written: str) -> str:
    if written.isascii():
        return written.replace(",", "")
    tens, ten, units = written.rpartition("十")
    return str(10 * bool(ten) * (_NUMERALS.index(tens) + 1) + bool(units) * (_NUMERALS.index(units) + 1))


def _deny(words: list[Word]) -> None:
    for at, word in enumerate(words):
        if word.kind in ("no", "none"):
            denied = at + 1 if word.kind == "no" else at - 1
            if not 0 <= denied < len(words) or words[denied].kind in ("no", "none", "number", "pause"):
                raise word.refused(f"何が「{word.text}」なのか分かりません", f"'{word.text}' what?")
            words[denied].count = 0


def _is_counted(book: Rulebook, word: Word) -> bool:
    if word.kind == "tile":
        return bool(TILES[word.value].bit & book.extractable)
    return word.kind in ("Int", "honba", "sticks") or (word.kind in ("dora", "ura") and bool(word.value))


def is_measure(word: Word) -> bool:
    return word.value in _MEASURES or word.kind in _MEASURES


def _count(book: Rulebook, words: list[Word]) -> None:
    """`red 2` and `2 red` are both said, so the numbers that leave least doubt are given out first."""

    def takers(at: int) -> list[Word]:
        beside = words[max(at - 1, 0) : at] + words[at + 1 : at + 2]
        free = [word for word in beside if word.count is None and _is_counted(book, word)]
        return [word for word in free if word.touches(words[at]) or words[at].touches(word)] or free

    waiting = [at for at, word in enumerate(words) if word.kind == "number"]
    while waiting:
        at = min(waiting, key=lambda at: len(takers(at)))
        waiting.remove(at)
        number, choices = words[at], takers(at)
        if not choices:
            raise number.refused(f"{number.text} が何の数か分かりません", f"{number.text} of what?")
        taker = choices[-1] if is_measure(choices[-1]) else choices[0]
        if len(choices) > 1 and not is_measure(taker) and number.value != "1":
            raise _whose(number.text, *choices)
        if number.text == "5" and taker.start < number.start and _names_a_five(book, taker):
            raise taker.refused(
                f"「{taker.text}5」が牌か枚数か分かりません。「{taker.text}1枚」のように枚数を書いてください",
                f"is '{taker.text} 5' one tile or five? Put the count first, as in '1 {taker.text}'",
            )
        taker.count = int(number.value)


def _names_a_five(book: Rulebook, word: Word) -> bool:
    return not _lexicon(book)[1].keys().isdisjoint((f"{word.text}5p", f"{word.text}-5p"))


def _whose(number: str, before: Word, after: Word) -> BadInput:
    return before.refused(
        f"{number} が「{before.text}」と「{after.text}」のどちらの数か分かりません。読点で区切ってください",
        f"does {number} go with '{before.text}' or with '{after.text}'? Put a comma between them",
    )
