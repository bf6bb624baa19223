"""Takes away the differences that typing makes: width, case, script, numerals and long vowels."""

from __future__ import annotations

import re
import unicodedata
from itertools import product

import jaconv
from kanjize import kanji2number

from referee.text import fold

_KANJI = "一二三四五六七八九十百千"
_NUMERAL = re.compile(rf"(?:[0-9]{{1,4}}(?=[万千]))?[{_KANJI}万]+(?:[0-9]千)?")
_THOUSANDS = re.compile(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))")
_KILO = re.compile(r"(?<![0-9.])([0-9]{1,3})k(?![a-z])")
_SUITS = {
    "m": "萬子?|マン[ズ]|ワン|まんず|man|万(?=子)",
    "p": "筒子?|ピン(?!フ)|ぴん(?!ふ)|pin",
    "s": "索子?|ソ[ーウ]|そー|sou",
}
_SUITED = {suit: re.compile(rf"(?<=[0-9]) ?(?:{words})(?:ズ|zu)?(?![a-z])") for suit, words in _SUITS.items()}
_CHOICES = re.compile(r"\(([^()]*)\)")
_ROMAJI = re.compile(r"(?:(?:[kgsztdnhbpmrj]?y?|[sc]h|ts|[fw])[aiueo]|n|([kstpcdg])(?=\1|ch))+")
_LONG = {"a": "あ", "i": "い", "u": "う", "e": "えい", "o": "おう"}


def tidy(text: str) -> str:
    """`text` in one width and case, with its numbers in digits and its tiles in notation."""
    text = re.sub(r"['’`]", "", fold(text))
    text = re.sub(r"(?<=[a-z])[-_](?=[a-z])|(?<=[0-9])-(?=[a-z])", " ", text)
    text = re.sub(r"(?<=[ぁ-んァ-ン])[-~〜−]+(?=[ぁ-んァ-ン])|ー+", "ー", text)
    text = _NUMERAL.sub(_in_digits, _KILO.sub(r"\g<1>000", _THOUSANDS.sub("", text)))
    for suit, pattern in _SUITED.items():
        text = pattern.sub(suit, text)
    return re.sub(r"[^\S\n]+", " ", text).strip()


def _in_digits(match: re.Match[str]) -> str:
    """Digits just before belong to another number, as in 赤1三本場."""
    apart = "・" if match.string[: match.start()][-1:].isdigit() else ""
    try:
        return f"{apart}{kanji2number(match[0])}"
    except ValueError:
        return match[0].translate(str.maketrans(_KANJI[:9], "123456789"))


def in_hiragana(text: str) -> str:
    """The same length as `text`, so that places in one are places in the other."""
    return str(jaconv.kata2hira(text))


def unvoiced(word: str) -> str:
    """A phone's keyboard makes ボ and ポ from ホ with the same key."""
    return re.sub("[\u3099\u309a]", "", unicodedata.normalize("NFD", word))


def from_romaji(word: str) -> str | None:
    """jaconv makes kana of any letters at all, so the word must first be made of Japanese syllables."""
    return str(jaconv.alphabet2kana(word)) if _ROMAJI.fullmatch(word) else None


def expand(word: str) -> list[str]:
    """Every spelling that `間違(い|え)` stands for."""
    match = _CHOICES.search(word)
    if match is None:
        return [word]
    before, after = word[: match.start()], word[match.end() :]
    return list(
        dict.fromkeys(each for choice in match[1].split("|") for each in expand(before + choice + after))
    )


def long_vowel_forms(word: str) -> list[str]:
    """ちー is also typed ちい, and ちょう also ちょー."""
    choices = [[char] for char in word]
    for position, char in enumerate(word[1:], 1):
        before = word[position - 1]
        if "ぁ" <= before <= "ん" and char in "ーうい":
            vowels = _LONG.get(jaconv.kana2alphabet(jaconv.enlarge_smallkana(before))[-1], "")
            if char == "ー" or char in vowels:
                choices[position] = list(dict.fromkeys(f"{char}ー{vowels}"))
    return ["".join(chosen) for chosen in product(*choices)]
