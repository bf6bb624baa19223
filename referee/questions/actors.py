"""Which of a story's players did the deed, and which of them asks for leave."""

from __future__ import annotations

from collections.abc import Sequence

from referee.questions.cues import Token
from referee.questions.ideas import MAY, ME, PERSON, PLAYERS
from referee.questions.parties import OFFENDER, STRANGER, Word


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
    leave = next((word for word in reversed(words) if word.idea == MAY), None)
    if leave is None:
        return None
    phrase = [word for word in words if word.phrase == leave.phrase]
    at = phrase.index(leave)
    inverted = [word for word in phrase[at + 1 : at + 2] if word.party and word.mention.lead == " "]  # Can I
    topics = [word for word in reversed(phrase[:at]) if word.particle == "は" and word.idea != PERSON]
    return next((word.party for word in inverted + topics), None)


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
        if not word.party or (word.particle and not word.is_subject):
            continue
        if word.idea == STRANGER:
            return None  # It could as well be his sleeve.
        if word.party != ME and any(each.holder and each.sets_the_scene for each in words[at:deed]):
            return None  # In 下家が親のとき, he may only set the scene.
        if word.party == ME or not any(each.is_riichi for each in words[at:deed]):
            return word.party
        # He is the subject of a riichi, and may be of the deed too.
        if word.mention.spelling.isascii():
            return word.party if word in phrase else None
        if word.is_subject:
            return None
    return ME


def holds(party: str | None, role: Word) -> bool:
    """Whether this mention of a role is one of that player."""
    return party is not None and (role.holder or role.party) in (party, OFFENDER)
