"""Turns what someone typed into phrases of ideas, whatever the language or the spelling."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import NamedTuple

import snowballstemmer

from referee.questions.cues import Mention, Phrase, Token
from referee.questions.ideas import (
    ANY_NUMBER,
    ANY_TILE,
    BREAK,
    BUT,
    FILLER,
    NONE_THERE,
    NOT_LAST,
    NOT_NEXT,
    PLAYERS,
)
from referee.questions.spelling import expand, from_romaji, in_hiragana, long_vowel_forms, tidy, unvoiced

_WORD, _ENDING, _UNREAD = 10, 7, 15
"""What a word, an unread kana and any other unread character cost. Kana are mostly endings."""
_NEGATION_REACH = 7
"""How many characters may stand between a Japanese word and its negation."""
_CLIPPED = ("かん", "さん", "らん", "わん", "わらん", "せん", "れん")
_PARTICLES = "のはがをにもで"
_OPEN_ENDINGS = ("何", "は", "って")
"""Text that stops at one of these is a question, with or without its mark."""
_LISTING, _EITHER = ("も", "でも"), "or"
_NEGATION_WORDS = 3
"""How many words may stand between an English negation and what it negates."""
_UNLISTED = re.compile(
    r"(?P<tiles>(?:[0-9][0-9rgyb]*[mpsz])+(?![a-z]))|(?P<number>[0-9]+)|(?P<word>[a-z]+)"
    r"|(?P<stop>[、。,.!?;\n…「()]|」(?![っとて言])|(?<![a-z0-9]) (?![a-z0-9])|(?<=[ぁ-ん]) )|."
)
_INFLECTED = re.compile(r"(?<![一-龠])[一-龠](?=[ぁ-ん])")
_KANJI_PAIR = re.compile(r"(?<![一-龠])[一-龠]{2}(?![一-龠])")
_STRADDLING = re.compile(r"[ぁ-ん][ァ-ヶ]")
"""A change of script mostly starts a word: 変わらないカン has no いかん in it."""
_MID_WORD = re.compile(r"[a-z]{2}|[0-9]{2}")
_NAME = re.compile(r"([一-龠]{2,3}|[ァ-ヶー]{2,}|[a-z])(?:さん|くん|君|ちゃん)?[がは]|^ *([a-z]{2,}) +$")
_CONTENT = re.compile(r"[一-龠々]+|[ァ-ヶー]{3,}|[a-z]{3,}")
_stem = lru_cache(maxsize=8192)(snowballstemmer.stemmer("english").stemWord)


class Reading(NamedTuple):
    phrases: list[Phrase]
    leftovers: list[str]
    """Scraps of the words that are not in the lexicon: English stems, loanwords and pairs of kanji."""
    afterthought: str
    """The words after the last "but"."""


class _Span(NamedTuple):
    start: int
    end: int
    ideas: tuple[str, ...]
    literal: str
    """The text, if it is not a listed word."""
    guessed: bool = False


class Lexicon:
    def __init__(self, spellings: Mapping[str, str], classes: Mapping[str, str]) -> None:
        """`spellings` gives the ideas that each word stands for; `classes` a wider idea for some."""
        listed = {
            in_hiragana(tidy(word)): tuple(ideas.split())
            for written, ideas in spellings.items()
            for word in expand(written)
        }
        self._classes, self._roots = classes, _roots(listed)
        self._ideas = {form: ideas for word, ideas in listed.items() for form in long_vowel_forms(word)}
        self._ideas |= _clipped_negatives(self._roots) | listed
        self._longest: dict[str, int] = {}
        for word in filter(None, self._ideas):
            self._longest[word[0]] = max(len(word), self._longest.get(word[0], 0))
        self._english = {word for listed in self._ideas for word in re.findall(r"[a-z]+", listed)}
        single = sorted((word for word in self._english if word in self._ideas), key=len, reverse=True)
        self._by_stem = {_stem(word): word for word in single if self._ideas[word] != (FILLER,)}
        self._names = [word for word in self._ideas if len(word) > 4 and self._ideas[word] != (FILLER,)]

    @cached_property
    def _by_shape(self) -> dict[str, str]:
        return {unvoiced(word): word for word in self._ideas if len(word) > 3}

    def read(self, text: str, forgiving: bool = False) -> Reading:
        """`forgiving` also takes romaji and slips of the finger, which a rulebook's own text is free of."""
        text = tidy(text)
        if forgiving:
            text = self._mended(text)
        text = re.sub(r"[a-z]{3,}", lambda match: self._uninflected(match[0]), text)
        builder, unread, afterthought = _Phrases(), list(text), ""
        for start, end, ideas, value, _ in _without_fragments(text, [*self._scan(text)]):
            if ideas:
                unread[start:end] = " " * (end - start)
            if BUT in ideas:
                afterthought = text[end:] if re.search(r"\w", text[end:]) else afterthought
            for idea in ideas:
                gap = text[builder.end : start]
                mention = Mention(text[start:end], gap, text[end : end + 2]) if idea in PLAYERS else None
                name = _NAME.search("".join(unread[builder.end : start])) if forgiving else None
                stranger = name and name[name.lastindex or 0]
                wider = (
                    ANY_NUMBER if idea.isdigit() else ANY_TILE if idea == value else self._classes.get(idea)
                )
                builder.add(Token(idea, wider, mention, stranger), gap)
                builder.end = builder.end if idea == FILLER else end
        return Reading(builder.phrases(), list(_scraps("".join(unread))), afterthought)

    def ideas_of(self, word: str) -> tuple[str, ...]:
        return self._ideas.get(word, ())

    def _uninflected(self, word: str) -> str:
        return word if word in self._english else self._by_stem.get(_stem(word), word)

    def _mended(self, text: str) -> str:
        text += "?" * text.endswith(_OPEN_ENDINGS)
        words = re.findall(r"[a-z]+", text)
        strange = [word for word in words if self._uninflected(word) not in self._english]
        if len(strange) * 2 >= len(words) > 1 and all(map(from_romaji, strange)):
            text = re.sub(r" ?([a-z]+)", lambda match: self._in_kana(match[1]) or match[0], text)
        return re.sub(r"[a-z]{4,}|[ァ-ヶー]{4,}", lambda match: self._nearest(match[0]), text)

    def _in_kana(self, word: str) -> str | None:
        kana = from_romaji(word)
        known = self._ideas.get(word, (FILLER,)) != (FILLER,)
        return None if known and kana not in self._ideas else kana

    def _nearest(self, word: str) -> str:
        folded = in_hiragana(word)
        if self._uninflected(word) in self._english or all(span.ideas for span in self._scan(word)):
            return word
        if word.isascii() and (kana := from_romaji(word)) and self._opens_with_a_word(kana):
            return kana
        if voiced := self._by_shape.get(unvoiced(folded)):
            return voiced
        alike = [name for name in self._names if name[0] == folded[0]] if len(word) > 4 else []
        near = get_close_matches(folded, alike, n=1, cutoff=0.85 if word.isascii() else 0.8)
        # Kana round a known word are another word, and not a slip.
        return near[0] if near and (word.isascii() or not (near[0] in folded or folded in near[0])) else word

    def _opens_with_a_word(self, kana: str) -> bool:
        return any(kana[:end] in self._ideas for end in (len(kana), *range(3, len(kana))))

    def _scan(self, text: str) -> Iterator[_Span]:
        """Japanese has no spaces, so take the split with fewest words and least left unread."""
        best: dict[int, tuple[int, _Span | None]] = {len(text): (0, None)}
        folded = in_hiragana(text)
        for start in reversed(range(len(text))):
            for span in self._spans(folded, start):
                cost = best[span.end][0] + _cost(text, span)
                if start not in best or cost < best[start][0]:
                    best[start] = cost, span
        end = 0
        while chosen := best[end][1]:
            yield chosen
            end = chosen.end

    def _spans(self, text: str, start: int) -> Iterator[_Span]:
        """The listed words that start here, longest first, and then a number, tiles, a stop or anything."""
        for end in range(min(len(text), start + self._longest.get(text[start], 0)), start, -1):
            if text[start:end] in self._ideas and not _MID_WORD.fullmatch(text[end - 1 : end + 1]):
                yield _Span(start, end, self._ideas[text[start:end]], "")
        if _INFLECTED.match(text, start) and text[start] in self._roots:
            yield _Span(start, start + 1, self._roots[text[start]], "", guessed=True)
        match = _UNLISTED.match(text, start)
        assert match
        if match.lastgroup == "word" and (plain := self._by_stem.get(_stem(match[0]))):
            yield _Span(start, match.end(), self._ideas[plain], "", guessed=True)
        ideas = {"tiles": (match[0],), "number": (match[0],), "stop": (BREAK,)}
        yield _Span(start, match.end(), ideas.get(match.lastgroup or "", ()), match[0])


def _clipped_negatives(roots: Mapping[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    """Western Japan says 変わらん for 変わらない, and ん is too short to be listed by itself."""
    return {root + ending: (*ideas, NOT_LAST) for root, ideas in roots.items() for ending in _CLIPPED}


def _roots(listed: Mapping[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    """What the kanji of each verb mostly means, for the endings that are not listed: 切ろう, 止まった."""
    meanings: defaultdict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for word, ideas in listed.items():
        if len(word) == 2 and _INFLECTED.match(word) and word[1] not in _PARTICLES:
            meanings[word[0]][ideas] += 1
    return {root: counts.most_common(1)[0][0] for root, counts in meanings.items()}


def _without_fragments(text: str, spans: list[_Span]) -> Iterator[_Span]:
    """A kanji that is half of an unknown word is not a word itself: the 白 of 面白い, the 親 of 親友."""
    unread = {span.start for span in spans if not span.ideas}
    pairs = [range(*match.span()) for match in _KANJI_PAIR.finditer(text)]
    halves = {at for pair in pairs if not unread.isdisjoint(pair) for at in pair}
    for span in spans:
        fragment = span.start in halves and span.end == span.start + 1 and span.ideas != (FILLER,)
        yield span._replace(ideas=()) if fragment else span


def _cost(text: str, span: _Span) -> int:
    if span.guessed:
        return _UNREAD - 1
    if _STRADDLING.match(text, span.start, span.end):
        return _WORD + _ENDING
    kana = "ぁ" <= text[span.start] <= "ー"
    if not span.ideas:
        return _ENDING if kana else _UNREAD
    if span.literal and span.ideas == (BREAK,):
        return 0
    return _ENDING - 1 if kana and len(text[span.start : span.end].rstrip("?")) == 1 else _WORD


class _Phrases:
    """Gathers tokens into phrases, and gives each negation to its word."""

    def __init__(self) -> None:
        self.end = 0
        """Where the last word that meant something ended."""
        self._tokens: list[list[Token]] = [[]]
        self._negating = False
        self._negated = False
        """An English negation took the last token, and goes on to an alternative: no pon or chi."""
        self._listed = 1
        """How many of the last tokens are a list, which one negation covers: ポンもチーもしてない."""

    def add(self, token: Token, gap: str) -> None:
        tokens, idea = self._tokens[-1], token.idea
        if idea in (BREAK, BUT):
            if self._negating:
                tokens.append(Token(NONE_THERE))
            self._tokens.append([])
            self._negating = self._negated = False
        elif idea == NOT_NEXT:
            self._negating = True
        elif idea == NOT_LAST:
            if tokens and len(gap) <= _NEGATION_REACH:
                tokens[-self._listed :] = [each.negated() for each in tokens[-self._listed :]]
            elif not tokens:
                tokens.append(Token(NONE_THERE))
        elif idea != FILLER:
            self._listed = self._listed + 1 if tokens and gap in _LISTING else 1
            between = gap.split()
            governed = self._negating or (self._negated and _EITHER in between)
            self._negated, self._negating = governed and len(between) <= _NEGATION_WORDS, False
            tokens.append(token.negated() if self._negated else token)

    def phrases(self) -> list[Phrase]:
        self.add(Token(BREAK), "")
        return [Phrase(tokens) for tokens in self._tokens if tokens]


def _scraps(unread: str) -> Iterator[str]:
    for word in _CONTENT.findall(unread):
        if word.isascii():
            yield _stem(word)
        elif word[0] < "一":
            yield in_hiragana(word)
        else:
            yield from (word[at : at + 2] for at in range(max(1, len(word) - 1)))
