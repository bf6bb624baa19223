"""Which player each word of a story stands for, and which of them did the deed."""

from __future__ import annotations

import re
from collections.abc import Container
from dataclasses import dataclass

from referee.questions.cues import Mention, Sentence, Token
from referee.questions.ideas import ANY_NUMBER, ME, PERSON, SITTER

OFFENDER = "the offender"
"""The party of a word such as 本人, which means him whoever he is."""
_STRANGER = "stranger"
_ONE_OF_A_KIND = (ME, SITTER, "dealer", "next-player")
_REFLEXIVE = re.compile(r"本人|当人|自[分身]で")
_PRONOUN = re.compile(r"s?hes?|him|his|her|the[ym]|their")
_PARTICLE = re.compile(r"から|[のにへをがは]")
_OBLIQUE, _SUBJECT = ("の", "に", "へ", "を", "から"), ("が", "は")
_POSSESSIVE = ("my", "his", "her", "their")
_SIDE_BY_SIDE = ("", "の", " ")


@dataclass(eq=False)
class Word:
    token: Token
    phrase: int
    is_riichi: bool = False
    """Of whatever kind."""
    party: str | None = None
    """Who is meant, if it names a player."""

    @property
    def idea(self) -> str:
        return self.token.idea.lstrip("-")

    @property
    def is_negated(self) -> bool:
        return self.token.idea[0] == "-"

    @property
    def mention(self) -> Mention:
        return self.token.mention or Mention("", "", "")

    @property
    def particle(self) -> str:
        """Some words are listed with theirs. An English possessive does the work of の."""
        spelling, _, tail = self.mention
        match = _PARTICLE.match(spelling[-1:]) or _PARTICLE.match(tail)
        return match[0] if match else "の" * (spelling in _POSSESSIVE)

    @property
    def is_bare(self) -> bool:
        """Japanese with no particle after it. English has none in any case."""
        return not self.particle and not self.mention.spelling.isascii()


def words_of(sentence: Sentence, declarations: Container[str]) -> list[Word]:
    words = []
    for at, phrase in enumerate(sentence.phrases):
        for token in phrase.tokens:
            name = "" if token.mention else token.stranger or ""
            # An English word is taken for a name only where it opens the phrase.
            if name and (token is phrase.tokens[0] or not (name.isascii() and len(name) > 1)):
                words.append(Word(Token(_STRANGER, mention=Mention(name, " ", "が")), at))
            words.append(Word(token, at, token.idea.lstrip("-") in declarations))
    last: str | None = None
    for at, word in enumerate(words):
        earlier = words[at - 1] if at and words[at - 1].phrase == word.phrase else None
        is_a_count = word.idea == PERSON and earlier and earlier.token.wider == ANY_NUMBER
        if not word.token.mention or is_a_count:
            continue
        if _REFLEXIVE.match(word.mention.spelling + word.mention.tail):
            word.party = (earlier and earlier.party) or OFFENDER
        elif word.idea in _ONE_OF_A_KIND:
            word.party = word.idea
        elif last and _PRONOUN.fullmatch(word.mention.spelling):
            word.party = last
        else:
            word.party = f"{PERSON} {at}" if word.idea == PERSON else word.mention.spelling
        if earlier and word.mention.lead in _SIDE_BY_SIDE and earlier.particle not in _SUBJECT:
            # "My friend" is one player and not two, and so is 親の俺.
            earlier.party = None
        last = last if word.party == ME else word.party
    return words


def offender_in(words: list[Word], deed: int) -> str | None:
    """The last subject before the deed, or else the teller. None if it could be either."""
    phrase = [word for word in words if word.phrase == words[deed].phrase]
    before = [word.idea for word in words[max(0, deed - 2) : deed] if word.idea != "peek"]
    if before[-1:] == ["by-another"]:
        agents = (word for word in words if word.particle == "に" or word.mention.spelling.startswith("相手"))
        return next((word.party for word in agents if word.party not in (None, ME)), OFFENDER)
    if [word for word in phrase if word.party] == phrase[-1:] and phrase[-1].is_bare:
        return phrase[-1].party  # As in こぼしたのは対面.
    for at in reversed(range(deed)):
        word = words[at]
        if not word.party or word.particle in _OBLIQUE:
            continue
        if word.idea == _STRANGER:
            return None  # It could as well be his sleeve.
        if word.party == ME or not any(each.is_riichi for each in words[at:deed]):
            return word.party
        # He is the subject of a riichi, and may be of the deed too.
        if word.mention.spelling.isascii():
            return word.party if word in phrase else None
        if word.particle in _SUBJECT:
            return None
    return ME
