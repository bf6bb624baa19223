"""Which player each word of a story stands for."""

from __future__ import annotations

import re
from collections.abc import Container
from dataclasses import dataclass

from referee.questions.cues import Mention, Sentence, Token
from referee.questions.ideas import ANY_NUMBER, DEALER, ME, PERSON, ROLES, SITTER

OFFENDER = "the offender"
"""The party of a word such as 本人, which means him whoever he is."""
STRANGER = "stranger"
_ONE_OF_A_KIND = (ME, SITTER, DEALER, "next-player")
_REFLEXIVE = re.compile(r"本人|当人|自[分身]で")
_PRONOUN = re.compile(r"s?hes?|him|his|her|the[ym]|their")
_PARTICLE = re.compile(r"から|[のにへをがは]")
_SUBJECT = ("が", "は")
_POSSESSIVE = ("my", "his", "her", "their")
_SIDE_BY_SIDE = ("", "の", " ")
_COPULA = re.compile(r"[がはも]|.*\b(?:am|is|was|being) (?:the |an? )?")
_WITH_COPULA = ("im", "hes", "shes")
_WHEN = ("のと", "の時", "の場", "の局")
"""How のとき and its like begin."""
_KANA = re.compile(r"[ぁ-ん]")
_OBJECTS = ("me", "him", "them")
_NEIGHBOUR = re.compile(r"[上下]家|対面|かみちゃ|しもちゃ|といめん")


@dataclass(eq=False)
class Word:
    token: Token
    phrase: int
    is_riichi: bool = False
    """Of whatever kind."""
    party: str | None = None
    """Who is meant, if it names a player."""
    holder: str | None = None
    """Of whom it is said, if it is a role: the teller in 親の俺 or "I was the dealer"."""
    is_object: bool = False
    """English shows this by the word or its place, and not by a particle."""
    is_landmark: bool = False
    """It may only show where another player sits, as the 俺 of 俺の下家 does."""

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
        return match[0] if match else "を" if self.is_object else "の" * (spelling in _POSSESSIVE)

    @property
    def is_bare(self) -> bool:
        """Japanese with no particle after it. English has none in any case."""
        return not self.particle and not self.mention.spelling.isascii()

    @property
    def is_subject(self) -> bool:
        return self.particle in _SUBJECT

    @property
    def sets_the_scene(self) -> bool:
        """As the 親 of 親のとき does."""
        return self.mention.tail in _WHEN

    @property
    def is_agent(self) -> bool:
        """Of a passive."""
        return self.particle == "に" or "by" in self.mention.lead.split()

    @property
    def is_attributive(self) -> bool:
        """It says whose the next word is."""
        return not self.sets_the_scene and (
            self.particle == "の" or not (self.particle or _KANA.match(self.mention.tail))
        )

    @property
    def is_predicate(self) -> bool:
        """It says who somebody is, and has no part of its own in what is done."""
        return self.sets_the_scene or not (self.particle or self.mention.tail.startswith(("と", "も")))


def words_of(sentence: Sentence, declarations: Container[str]) -> list[Word]:
    words = []
    for at, phrase in enumerate(sentence.phrases):
        for token in phrase.tokens:
            name = "" if token.mention else token.stranger or ""
            # An English word is taken for a name only where it opens the phrase.
            if name and (token is phrase.tokens[0] or not (name.isascii() and len(name) > 1)):
                words.append(Word(Token(STRANGER, mention=Mention(name, " ", "が")), at))
            words.append(Word(token, at, token.idea.lstrip("-") in declarations))
    last: str | None = None
    for at, word in enumerate(words):
        earlier = words[at - 1] if at and words[at - 1].phrase == word.phrase else None
        is_a_count = word.idea == PERSON and earlier and earlier.token.wider == ANY_NUMBER
        if not word.token.mention or is_a_count:
            continue
        word.is_object = _is_object(earlier, word.mention)
        if _REFLEXIVE.match(word.mention.spelling + word.mention.tail):
            word.party = (earlier and earlier.party) or OFFENDER
        elif word.idea in _ONE_OF_A_KIND:
            word.party = word.idea
        elif last and _PRONOUN.fullmatch(word.mention.spelling):
            word.party = last
        else:
            word.party = f"{PERSON} {at}" if word.idea == PERSON else word.mention.spelling
        if earlier and earlier.party:
            _join(earlier, word)
        last = last if word.party in (ME, None) else word.party
    for role in (DEALER, SITTER):
        holder = next((word.holder for word in words if word.token.idea == role and word.holder), role)
        for word in words:
            word.party = holder if word.party == role else word.party
    return words


def _is_object(earlier: Word | None, mention: Mention) -> bool:
    if mention.spelling in _OBJECTS:
        return not _COPULA.fullmatch(mention.lead)
    return earlier is not None and (
        earlier.idea == "from" or (earlier.idea, mention.lead) == ("ron", " the ")
    )


def _join(earlier: Word, word: Word) -> None:
    """Two words in a row may be one player: "my friend", 親の俺, 俺が親で, 親は対面."""
    lead, spelling = word.mention.lead, word.mention.spelling
    is_close = lead in _SIDE_BY_SIDE and not earlier.is_subject
    is_linked = _COPULA.fullmatch(lead or earlier.particle) or earlier.mention.spelling in _WITH_COPULA
    if word.idea in ROLES and spelling == earlier.mention.spelling:  # "As the dealer" is said of anyone.
        earlier.party, word.party, word.holder = None, None, OFFENDER
    elif word.idea in ROLES and earlier.idea not in ROLES and (is_close or is_linked) and word.is_predicate:
        word.party, word.holder = None, earlier.party
    elif is_close:
        earlier.party, earlier.is_landmark = None, lead == "の" and bool(_NEIGHBOUR.match(spelling))
        earlier.holder = word.party if earlier.idea in ROLES else None
    elif earlier.idea in ROLES and is_linked and word.is_predicate:
        earlier.party, earlier.holder = None, word.party
