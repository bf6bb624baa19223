"""Which player each word of a story stands for, and which of them did the deed."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from referee.questions.cues import Mention, Sentence, Token
from referee.questions.ideas import ANY_NUMBER, DEALER, MAY, ME, PERSON, PLAYERS, ROLES, SITTER

OFFENDER = "the offender"
"""The party of a word such as 本人, which means him whoever he is."""
SUFFERING = ("deal-in", "by-another")
"""With one of these, the subject of the sentence is the player to whom it was done."""
_STRANGER = "stranger"
_ONE_OF_A_KIND = (ME, SITTER, DEALER, "next-player")
_REFLEXIVE = re.compile(r"本人|当人|自[分身]で")
_PRONOUN = re.compile(r"s?hes?|him|his|her|the[ym]|their")
_PARTICLE = re.compile(r"から|[のにへをがは]")
_OBLIQUE, _SUBJECT = ("の", "に", "へ", "を", "から"), ("が", "は")
_POSSESSIVE = ("my", "his", "her", "their")
_SIDE_BY_SIDE = ("", "の", " ")
_COPULA = re.compile(r"[がはも]|.*\b(?:am|is|was|being) (?:the |an? )?")
_WITH_COPULA = ("im", "hes", "shes")
_WHEN = ("のと", "の時", "の場", "の局")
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
    def is_agent(self) -> bool:
        """Of a passive."""
        return self.particle == "に" or "by" in self.mention.lead.split()

    @property
    def is_attributive(self) -> bool:
        """It says whose the next word is."""
        return not self.mention.tail.startswith(_WHEN) and (
            self.particle == "の" or not (self.particle or _KANA.match(self.mention.tail))
        )

    @property
    def is_predicate(self) -> bool:
        """It says who somebody is, and has no part of its own in what is done."""
        tail = self.mention.tail
        return tail in _WHEN or not (self.particle or tail.startswith(("と", "も")))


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
    is_close = lead in _SIDE_BY_SIDE and earlier.particle not in _SUBJECT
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


def deeds_among(words: list[Word], cue: Sequence[Token]) -> list[Word]:
    """The words that a cue found, less those for players."""
    return [word for token in cue for word in words if word.token is token and word.idea not in PLAYERS]


def is_bystander(words: list[Word], cue: Sequence[Token]) -> bool:
    """Whether leave is asked for some other player than the one who did what `cue` tells of."""
    deeds = [words.index(word) for word in deeds_among(words, cue)]
    if not deeds:
        return False
    following = words[deeds[0] + 1 : deeds[0] + 4]
    is_off_him = any(word.idea == PERSON and word.particle == "から" for word in following)  # 少牌の人から
    if is_off_him or any(_is_passive(words, deed) for deed in deeds):
        return True
    asker, offender = _asker(words), offender_in(words, deeds[0])
    return ME in (asker, offender) and None not in (asker, offender) and asker != offender


def _asker(words: list[Word]) -> str | None:
    """The subject of the last "may", if it has one of its own."""
    for leave, then in reversed([*zip_longest(words, words[1:])]):
        if leave.idea == MAY:
            if then and then.party and then.mention.lead == " " and then.phrase == leave.phrase:
                return then.party  # As in "can I".
            before = [word for word in words[: words.index(leave)] if word.phrase == leave.phrase]
            topics = (word for word in reversed(before) if word.particle == "は" and word.idea != PERSON)
            return next((word.party for word in topics), None)
    return None


def _is_passive(words: list[Word], deed: int) -> bool:
    before = [word.idea for word in words[max(0, deed - 2) : deed] if word.idea != "peek"]
    return before[-1:] == ["by-another"]


def offender_in(words: list[Word], deed: int) -> str | None:
    """The last subject before the deed, or else the teller. None if it could be either."""
    phrase = [word for word in words if word.phrase == words[deed].phrase]
    if _is_passive(words, deed):
        agents = (word for word in words if word.is_agent or word.mention.spelling.startswith("相手"))
        return next((word.party for word in agents if word.party not in (None, ME)), OFFENDER)
    if [word for word in phrase if word.party] == phrase[-1:] and phrase[-1].is_bare:
        return phrase[-1].party  # As in こぼしたのは対面.
    for at in reversed(range(deed)):
        word = words[at]
        if not word.party or word.particle in _OBLIQUE:
            continue
        if word.idea == _STRANGER:
            return None  # It could as well be his sleeve.
        if word.party != ME and any(each.holder and each.mention.tail in _WHEN for each in words[at:deed]):
            return None  # In 下家が親のとき, he may only set the scene.
        if word.party == ME or not any(each.is_riichi for each in words[at:deed]):
            return word.party
        # He is the subject of a riichi, and may be of the deed too.
        if word.mention.spelling.isascii():
            return word.party if word in phrase else None
        if word.particle in _SUBJECT:
            return None
    return ME


def holds(party: str | None, role: Word) -> bool:
    """Whether this mention of a role is one of that player."""
    return party is not None and (role.holder or role.party) in (party, OFFENDER)
