"""Turns everyday words into the ideas that they stand for, so that unlike wordings can be compared."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from referee.words.tokens import tokenize
from referee.words.vocabulary import Vocabulary

FILLER, BREAKS = "filler", ("break", "but")
NOT_LAST, NOT_NEXT = "not-last", "not-next"
NUMBER, TILES = "#", "%"
"""The ideas of a number and of tiles in notation, whose text is the word's `value`."""

_SAME_LENGTH = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_SAME_LENGTH |= {code: code + 0x20 for code in range(ord("A"), ord("Z") + 1)}
_DIGITS = str.maketrans("〇一二三四五六七八九", "0123456789")
_SUITS = {"p": "ピン(?!フ|ゾ)|ぴん(?!ふ|ぞ)|筒子?| ?pin\\b", "s": "ソ[ーウ]|そー|索子?| ?sou\\b"}
_STOPS = re.compile(r"[、。,.!?;\n…()]|(?<![a-z0-9]) (?![a-z0-9])|(?<=[ぁ-ん]) ")
_REACH = {NOT_LAST: 7, NOT_NEXT: 22}
"""How many characters may stand between a negation and its word."""
_FIVES = {"5r": "red", "5g": "gold"}
_LISTING = ("も", "でも", "or")


class Word(NamedTuple):
    idea: str
    """With a minus sign if it is negated. Empty for a word that is not known."""
    start: int
    end: int
    phrase: int
    value: str = ""


class Sentence(NamedTuple):
    typed: str
    """In one width, with its capitals and katakana."""
    plain: str
    """The same length, without them."""
    words: list[Word]

    @property
    def ideas(self) -> list[str]:
        return [word.idea for word in self.words if word.idea]

    def numbers(self, *units: str) -> list[int]:
        """All of them, or those that come just before one of these ideas."""
        words = [word for word in self.words if word.idea]
        pairs = zip(words, [*(word.idea.lstrip("-") for word in words[1:]), ""], strict=False)
        wanted = (word for word, unit in pairs if not units or unit in units)
        return [int(float(word.value)) for word in wanted if word.idea.lstrip("-") == NUMBER]

    def openings(self) -> list[int]:
        """Where each phrase after the first starts."""
        after_words = (word.end for word in self.words if word.idea in BREAKS)
        return sorted({*(stop.end() for stop in _STOPS.finditer(self.plain)), *after_words})

    def cut(self, start: int, end: int) -> Sentence:
        inside = [word for word in self.words if start <= word.start < end]
        moved = [word._replace(start=word.start - start, end=word.end - start) for word in inside]
        return Sentence(self.typed[start:end], self.plain[start:end], moved)


def _tidy(text: str) -> tuple[str, str]:
    typed = re.sub(r"['’`]", "", unicodedata.normalize("NFKC", text))
    typed = re.sub(r"(?<=[A-Za-z0-9])[-_](?=[A-Za-z])|[^\S\n]+", " ", typed).strip()
    # A numeral beside a digit is another number, as in 赤1三本場.
    typed = re.sub(r"(?<=[0-9])(?=[一二三四五六七八九])", "・", typed)
    typed = re.sub(r"([一二三四五六七八九]?)十([一二三四五六七八九]?)", _tens, typed)
    for suit, spelt in _SUITS.items():
        typed = re.sub(f"(?<=[0-9一二三四五六七八九])(?:{spelt})ズ?", suit, typed)
    return typed, typed.translate(_SAME_LENGTH).translate(_DIGITS)


def _tens(match: re.Match[str]) -> str:
    return f"{match[1] or 1}{match[2] or 0}".translate(_DIGITS)


class Thesaurus:
    def __init__(self, spellings: Iterable[tuple[str, str]] = ()) -> None:
        """Each spelling comes with its ideas, separated by spaces. A later one wins."""
        senses: dict[str, dict[str, str]] = {}
        listed = {_tidy(word)[1]: senses.setdefault(ideas, {"IDEA": ideas}) for word, ideas in spellings}
        inflected = {
            word + ending: meant
            for word, meant in listed.items()
            if len(word) > 2 and word.isascii() and word.isalpha()
            for ending in ("s", "d", "ed", "ing")
        }
        self._vocabulary = Vocabulary({word: meant for word, meant in (inflected | listed).items() if word})

    def read(self, text: str) -> Sentence:
        typed, plain = _tidy(text)
        stops = [match.start() for match in _STOPS.finditer(plain)]
        words: list[Word] = []
        breaks, denial = 0, None
        for idea, start, end, value in self._ideas(plain):
            breaks += idea in BREAKS
            word = Word(idea, start, end, breaks + sum(stop < start for stop in stops), value)
            if idea == NOT_NEXT:
                denial = word
            elif idea == NOT_LAST:
                _deny_last(words, word, plain)
            elif idea == FILLER:
                continue
            elif idea and denial and denial.phrase == word.phrase and start - denial.end <= _REACH[NOT_NEXT]:
                words.append(_denied(word))
                denial = word if plain.startswith(" or ", end) else None
            else:
                words.append(word)
        return Sentence(typed, plain, words)

    def _ideas(self, plain: str) -> Iterator[tuple[str, int, int, str]]:
        for text, start, end, senses in tokenize(plain, self._vocabulary):
            if "IDEA" in senses:
                for idea in senses["IDEA"].split():
                    yield (NUMBER, start, end, idea) if idea.isdigit() else (idea, start, end, "")
            elif figure := senses.get("NUMBER") or senses.get("SIGNED"):
                yield NUMBER, start, end, figure
                if unit := senses.get("UNIT"):
                    yield "points" if unit == "points" else "piece", end - 1, end, ""
            elif "TILES" in senses:
                yield _FIVES.get(senses["TILES"][:-1], TILES), start, end, senses["TILES"]
            else:
                yield "", start, end, text


def _denied(word: Word) -> Word:
    return word._replace(idea=word.idea[1:] if word.idea.startswith("-") else f"-{word.idea}")


def _deny_last(words: list[Word], denial: Word, plain: str) -> None:
    """One negation covers a list: ポンもチーもしてない."""
    edge, reach = denial.start, True
    for at in reversed(range(len(words))):
        word = words[at]
        if not word.idea:
            continue
        near = edge - word.end <= _REACH[NOT_LAST] if reach else plain[word.end : edge] in _LISTING
        if word.phrase != denial.phrase or not near:
            return
        words[at], edge, reach = _denied(word), word.start, False
