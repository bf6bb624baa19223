"""Cues: the small patterns of ideas by which a question is recognised. `docs/asking.md` has their syntax."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from copy import copy
from functools import cached_property
from typing import NamedTuple

from referee.questions.ideas import FILLER

_REACH = {"+": 1, ">": 3}
_WORD = re.compile(r"[-~]?(?:#|[^\s,|+>!~#-][^\s,|+>!~]*)")


class Mention(NamedTuple):
    """How a player is spoken of, and the particles on either side."""

    spelling: str
    lead: str
    tail: str


class Token(NamedTuple):
    idea: str
    """With a minus sign in front if it is negated."""
    wider: str | None = None
    mention: Mention | None = None
    stranger: str | None = None
    """An unknown word that stands before it as a subject, and may be a player's name."""

    def negated(self) -> Token:
        return self._replace(idea=self.idea[1:] if self.idea[0] == "-" else f"-{self.idea}")

    @property
    def forms(self) -> tuple[str, ...]:
        sign = "-" if self.idea[0] == "-" else ""
        return (self.idea, sign + self.wider) if self.wider else (self.idea,)


class Phrase:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.ideas = {form for token in tokens for form in token.forms}

    def without(self, cues: Iterable[Cue], ideas: Set[str]) -> Phrase:
        """The same, less the one of these ideas that each cue finds."""
        phrase = Phrase(self.tokens)
        for cue in cues:
            if match := cue.find(Sentence([phrase], {})):
                idle = next((token for token in match.tokens if token.idea in ideas), None)
                phrase = phrase.replacing(idle)
        return phrase

    def replacing(self, old: Token | None, new: Iterable[Token] = ()) -> Phrase:
        """The same, with these in place of that very token if it has it."""
        return Phrase([each for token in self.tokens for each in (new if token is old else (token,))])


class _Chain(NamedTuple):
    """Words in order, each within its reach of the one before."""

    words: tuple[frozenset[str], ...]
    reaches: tuple[int, ...]

    def find(self, phrase: Phrase) -> list[Token] | None:
        if any(word.isdisjoint(phrase.ideas) for word in self.words):
            return None
        if len(self.words) == 1:
            return [token for token in phrase.tokens if not self.words[0].isdisjoint(token.forms)]
        return next(self._from(phrase.tokens, 0, len(phrase.tokens)), None)

    def _from(self, tokens: list[Token], step: int, reach: int) -> Iterator[list[Token]]:
        for at, token in enumerate(tokens[:reach]):
            if self.words[step].isdisjoint(token.forms):
                continue
            if step == len(self.reaches):
                yield [token]
            else:
                yield from (
                    [token, *rest] for rest in self._from(tokens[at + 1 :], step + 1, self.reaches[step])
                )


class _Part(NamedTuple):
    """What one phrase must and must not hold."""

    present: list[_Chain]
    absent: list[_Chain]

    def find(self, phrase: Phrase) -> list[Token] | None:
        found: list[Token] = []
        for chain in self.present:
            if (tokens := chain.find(phrase)) is None:
                return None
            found += tokens
        return found if all(chain.find(phrase) is None for chain in self.absent) else None


class Match(NamedTuple):
    phrase: Phrase
    """Where the cue's first part was found."""
    tokens: list[Token]


class Cue:
    def __init__(self, written: str) -> None:
        self._parts = [_part(part) for part in written.split(",")]
        if not self._parts[0].present or not all(part.present or part.absent for part in self._parts):
            raise ValueError(written)
        self._needed = [word for part in self._parts for chain in part.present for word in chain.words]

    @property
    def ideas(self) -> set[str]:
        """Those that it looks for, as against those that it rules out."""
        return {form.removeprefix("-") for word in self._needed for form in word}

    def find(self, sentence: Sentence) -> Match | None:
        for word in self._needed:
            if word.isdisjoint(sentence.ideas):
                return None
        matches = []
        for part in self._parts:
            found = [
                Match(each, tokens) for each in sentence.phrases if (tokens := part.find(each)) is not None
            ]
            if len(found) < (1 if part.present else len(sentence.phrases)):
                return None
            matches.append(found[0])
        return Match(matches[0].phrase, [token for match in matches for token in match.tokens])


def ideas_in(cues: Iterable[Cue]) -> set[str]:
    return {idea for cue in cues for idea in cue.ideas}


def _part(written: str) -> _Part:
    chains = written.split()
    return _Part(
        [_chain(chain) for chain in chains if chain[0] != "!"],
        [_chain(chain[1:]) for chain in chains if chain[0] == "!"],
    )


def _chain(written: str) -> _Chain:
    pieces = re.split(r"([+>])", written)
    return _Chain(tuple(map(_word, pieces[::2])), tuple(_REACH[sign] for sign in pieces[1::2]))


def _word(written: str) -> frozenset[str]:
    forms = written.split("|")
    if not all(map(_WORD.fullmatch, forms)):
        raise ValueError(written)
    return frozenset(
        each for form in forms for each in ((form[1:], f"-{form[1:]}") if form[0] == "~" else (form,))
    )


class Sentence:
    """Phrases, with the further ideas that their words add up to."""

    def __init__(self, phrases: list[Phrase], implied: Mapping[str, Sequence[Cue]]) -> None:
        self.phrases = phrases
        self.ideas = {idea for phrase in phrases for idea in phrase.ideas}
        self.grounds: dict[str, set[str]] = {}
        """For each further idea, those of the words that add up to it."""
        for idea, cues in implied.items():
            if match := self.find(cues):
                match.phrase.ideas.add(idea)
                self.ideas.add(idea)
                self.grounds[idea] = {token.idea.lstrip("-") for token in match.tokens}

    @property
    def tokens(self) -> list[Token]:
        return [token for phrase in self.phrases for token in phrase.tokens]

    @cached_property
    def run_together(self) -> Sentence:
        """The same as one phrase, since people break a sentence where they like."""
        whole = Phrase(self.tokens)
        whole.ideas |= self.ideas
        return Sentence([whole], {})

    def affirming(self, ideas: Set[str]) -> Sentence:
        """The same, with these ideas present even where they were negated."""
        phrases = [copy(phrase) for phrase in self.phrases]
        for phrase in phrases:
            phrase.tokens = phrase.tokens + [
                token.negated() for token in phrase.tokens if token.idea[0] == "-" and token.idea[1:] in ideas
            ]
            phrase.ideas = phrase.ideas.union(*(token.forms for token in phrase.tokens))
        return Sentence(phrases, {})

    def blanking(self, word: Token) -> Sentence:
        """The same, with its further ideas, and a meaningless word in place of this one."""
        phrases = [phrase.replacing(word, [Token(FILLER)]) for phrase in self.phrases]
        for phrase, old in zip(phrases, self.phrases, strict=True):
            phrase.ideas |= old.ideas.difference(word.forms)
        return Sentence(phrases, {})

    def implying(self, ideas: Set[str], grounds: Iterable[Token]) -> Sentence:
        """The same, with further ideas that were not found by cues."""
        further = Phrase([])
        further.ideas |= ideas
        sentence = Sentence([*self.phrases, further], {})
        words = {token.idea.lstrip("-") for token in grounds}
        sentence.grounds = self.grounds | dict.fromkeys(ideas, words)
        return sentence

    def with_grounds(self, ideas: set[str]) -> set[str]:
        return ideas.union(*(self.grounds[idea] for idea in ideas & self.grounds.keys()))

    def beyond(self, known: Set[str]) -> set[str]:
        """What it speaks of besides these ideas, whether negated or not."""
        words = ([form.lstrip("-") for form in token.forms] for token in self.tokens)
        return {form for forms in words if known.isdisjoint(forms) for form in forms}

    def heard_by(self, cues: Iterable[Cue]) -> set[str]:
        """The ideas in it that make any of these cues match."""
        wanted = ideas_in(cue for cue in cues if cue.find(self) or cue.find(self.run_together))
        return self.with_grounds(wanted & {idea.lstrip("-") for idea in self.ideas})

    def find(self, cues: Iterable[Cue]) -> Match | None:
        for cue in cues:
            if match := cue.find(self):
                return match
        return None
