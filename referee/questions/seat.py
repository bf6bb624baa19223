"""Works out whether the player in question is the dealer: the offender in an incident, the winner in a sum.

To cues, 俺が親で下家が誤ロン and 下家が親で俺が誤ロン are the same,
as are 親で満貫振った and 親の満貫に振った.
"""

from __future__ import annotations

from collections.abc import Container
from itertools import pairwise

from referee.questions.actors import deeds_among, holds, offender_in
from referee.questions.cues import Sentence
from referee.questions.ideas import DEALER, NON_DEALER
from referee.questions.pages import Scene
from referee.questions.parties import Word, words_of

_SEATS = (DEALER, NON_DEALER)
_WINNING = ("ron", "tsumo", "drew", "win")
_SUFFERING = ("deal-in", "by-another")
"""With one of these, the subject of the sentence is the player to whom it was done."""


def with_seat(sentence: Sentence, scene: Scene, declarations: Container[str]) -> Sentence:
    """The same, with an idea for the seat of whoever did what the scene tells of."""
    if not any(token.idea.lstrip("-") in _SEATS for token in sentence.tokens):
        return sentence
    words = words_of(sentence, declarations)
    cued = deeds_among(words, scene.words_in(sentence))
    if not cued:
        return sentence
    phrase = [word for word in words if word.phrase == cued[0].phrase]
    deed = next((word for word in phrase if word.idea in _WINNING), cued[0])
    subject, seats = offender_in(words, words.index(deed)), [word for word in words if word.idea in _SEATS]
    if any(word.idea in _SUFFERING for word in phrase):
        actor = _agent(phrase) or _owner(phrase, cued[:1])
        said = {False if _is_victims(seat, subject, actor) else _deals(actor, seat) for seat in seats}
    elif any(word.party and word not in seats for word in words):
        said = {_deals(_owner(phrase, [cued[0], deed]) or subject, seat) for seat in seats}
    else:
        return sentence
    said.discard(None)
    idea = "me-dealing" if said == {True} else "me-not-dealing" if said == {False} else "seat-unclear"
    return sentence.implying({idea}, ())


def _owner(phrase: list[Word], deeds: list[Word]) -> str | None:
    """The dealer of 親の多牌 or 親満."""
    owners = (word for word, then in pairwise(phrase) if then in deeds and word.is_attributive)
    return next((word.party for word in owners if word.idea in _SEATS), None)


def _agent(phrase: list[Word]) -> str | None:
    """The dealer of 親に振った or, failing such a one, of 親のリーチに振った."""
    aimed_at = [then for word, then in pairwise(phrase) if word.idea == "to"]
    named = [word for word in phrase if word.is_agent or word in aimed_at]
    named += [word for word in phrase if word.particle == "の" and not word.is_predicate]
    return next((word.party for word in named if word.party), None)


def _is_victims(seat: Word, victim: str | None, actor: str | None) -> bool:
    """Whether it makes a dealer of the player to whom the thing was done."""
    is_his = (seat.holder or seat.party) != actor and (
        holds(victim, seat) or (seat.party and seat.is_predicate)
    )
    return bool(is_his) and seat.token.idea == DEALER


def _deals(actor: str | None, seat: Word) -> bool | None:
    """For all that this word shows. That another player does not deal shows nothing."""
    deals = (seat.idea == DEALER) != seat.is_negated
    if actor is None or seat.is_landmark:
        return None
    if holds(actor, seat):
        return deals
    is_anothers = seat.holder or not seat.is_predicate
    return False if deals and is_anothers else None
