"""Works out whether the offender was in riichi or had an open hand, and how many others were in riichi.

Cues cannot do this, since "I was in riichi and he spilled it" has the same ideas as "he was in riichi and I
spilled it". Each thing that is said of a riichi rules out some of the tables that the story could be about.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, product, takewhile, zip_longest
from typing import NamedTuple

from referee.questions.actors import holds, offender_in
from referee.questions.cues import Sentence, Token
from referee.questions.ideas import ANY_NUMBER, ME, NONE_THERE, PERSON, ROLES, SITTER
from referee.questions.parties import OFFENDER, Word, words_of

_AT_TABLE = 3
"""Only a book for three has an incident that turns on the others' riichi."""
_COUNTED = (PERSON, "someone", "riichi-count")
_PLAIN = "riichi"
_HANDS = ("meld", "pon", "chi", "closed")
_UNMADE = ("may", "before", "undo")
_HEADS = {"both": 2, "everyone": _AT_TABLE}
_NEW_CLAUSE = re.compile(r"[にでてらしば時 ]$")


def with_cast(sentence: Sentence, deeds: Sequence[str], declarations: Sequence[str]) -> Sentence:
    """The same, with ideas for what is known of the table. The most telling of `deeds` comes first."""
    words = words_of(sentence, declarations)
    deed = next((at for idea in deeds for at, word in enumerate(words) if word.token.idea == idea), None)
    if deed is None:
        return sentence
    cast = _Cast(words, deed)
    own, others = {table.own for table in cast.tables}, {table.others for table in cast.tables}
    totals, melded = {table.total for table in cast.tables}, cast.is_melded()
    known = {
        "me-in-riichi": own == {True},
        "me-out-of-riichi": own == {False},
        "me-melded": melded == {True},
        "me-closed": melded == {False},
        "me-sitting-out": cast.sits_out,
        **{f"riichi-in-all-{total}": len(totals) == 1 for total in totals},
        **{f"riichi-by-{count}": len(others) < _AT_TABLE for count in others},
    }
    grounds = [
        word.token for word in words if word.party or word.is_riichi or word.idea in (*_COUNTED, *_HANDS)
    ]
    return sentence.implying({idea for idea, holds in known.items() if holds}, grounds)


class _Table(NamedTuple):
    own: bool
    others: int

    @property
    def total(self) -> int:
        return self.own + self.others


class _Claim(NamedTuple):
    """That some players are in riichi, or are not."""

    is_so: bool
    subjects: list[Word]
    heads: int | None = None
    ideas: frozenset[str] = frozenset()
    is_among: bool = False
    """The subjects are some of those counted, as in 二軒リーチの片方."""


class _Cast:
    def __init__(self, words: list[Word], deed: int) -> None:
        self._words, self._deed, self.offender = words, deed, offender_in(words, deed)
        self._is_english = any(word.party and word.mention.spelling.isascii() for word in words)
        self.sits_out = any(word.token.idea == SITTER and holds(self.offender, word) for word in words)
        self._others = _AT_TABLE if self.sits_out else _AT_TABLE - 1
        owns = [False] if self.sits_out else [False, True]
        self.tables = [_Table(*each) for each in product(owns, range(self._others + 1))]
        """None are left if the story contradicts itself."""
        self._named: set[str] = set()
        """The others who are said to be in riichi."""
        self._is_counted = False
        if any(word.is_riichi for word in words):
            for claim in filter(None, map(self._claim_at, range(len(words)))):
                self._take(claim)
        # Nobody names one of two players in riichi and leaves the other out, unless he gives the number.
        if named := len(self._named):
            self._keep(lambda table: table.others >= named if self._is_counted else table.others == named)

    # What is said

    def is_melded(self) -> set[bool]:
        """Whatever is said of the offender's hand being open."""
        return {
            (word.idea != "closed") == claim.is_so
            for at, word in enumerate(self._words)
            if word.idea in _HANDS and self._is_at_the_time(at)
            if any(map(self._is_offender, (claim := self._said_at(at)).subjects))
        }

    def _is_at_the_time(self, at: int) -> bool:
        """Of the deed, and not still to come, taken back, or in another hand."""
        before = {word.idea for word in self._before(at)}
        # 見た後にポンした and "I saw it before my pon" have their words in one order.
        is_later = at > self._deed and ("before" if self._is_english else "after") in before
        is_unmade = any(
            word.idea in _UNMADE for word in self._beside(at, range(at + 1, len(self._words)))[:1]
        )
        return not (is_later or is_unmade or "last-settled" in before)

    def _claim_at(self, at: int) -> _Claim | None:
        word, near = self._words[at], self._words[max(0, at - 1) : at + 2]
        if word.is_riichi:
            return self._said_at(at) if self._is_at_the_time(at) else None
        if word.party and (word.idea == "one-of-them" or any(each.idea == "including" for each in near)):
            self._is_counted = True
            return _Claim(True, [word])
        # The riichi goes without saying in "he is in riichi but I am not".
        if word.party and word.idea != PERSON and (word.is_negated or near[-1].token.idea == NONE_THERE):
            return _Claim(False, [word])
        return None

    def _said_at(self, at: int) -> _Claim:
        """Its subjects come before it, or else straight after it, as in リーチしてない俺."""
        said, before = self._words[at], self._before(at)
        subjects = [word for word, then in pairwise([*before, said]) if word.party and then.idea != "hand"]
        heads, following = _heads([*before, said]), self._beside(at, range(at + 1, len(self._words)))
        after = [] if subjects else _in_one_clause(said, following, heads)
        ideas = frozenset(word.idea for word in (*before, *after))
        if "nobody" in ideas or any(word.is_negated and word.idea == PERSON for word in after):
            return _Claim(False, [], _AT_TABLE, ideas)
        if any(word.is_landmark and word.idea not in ROLES for word in after):
            return _Claim(not said.is_negated, [])  # Either one, in リーチ中の俺の下家.
        subjects = subjects or [word for word in after if word.party]
        heads = heads or _heads(list(takewhile(lambda word: not word.party or word.idea == PERSON, after)))
        if not (subjects or ideas & {"other", "by-another"} or (heads and said.is_riichi)):
            subjects = self._understood_subject(at)
        is_denied = any(word.is_negated for word in (said, *subjects)) or any(
            word.is_negated and word.idea == "other" for word in before
        )
        return _Claim(not is_denied, subjects, heads, ideas, is_among=bool(after))

    def _before(self, at: int) -> list[Word]:
        return self._beside(at, range(at - 1, -1, -1))[::-1]

    def _beside(self, at: int, places: range) -> list[Word]:
        """As far as the end of the phrase, the deed, or the next thing that is said of somebody."""
        said = self._words[at]
        bounds = () if said.is_riichi else _HANDS

        def is_near(place: int) -> bool:
            word = self._words[place]
            is_bound = word.is_riichi or word.idea in bounds or place == self._deed
            return word.phrase == said.phrase and not is_bound

        return [self._words[place] for place in takewhile(is_near, places)]

    def _understood_subject(self, at: int) -> list[Word]:
        """The teller, or the last player spoken of. A riichi of a special kind is as often another's."""
        said, last = self._words[at], [word for word in self._words[:at] if word.party][-1:]
        is_plain = said.idea == _PLAIN or not said.is_riichi
        is_own = is_plain and (self.offender == ME or any(map(self._is_offender, last)))
        return [Word(Token(ME), said.phrase, party=OFFENDER)] if is_own else []

    def _is_offender(self, word: Word) -> bool:
        return word.party in (self.offender, OFFENDER)

    # What follows from it

    def _take(self, claim: _Claim) -> None:
        is_so, subjects, heads, ideas, is_among = claim
        is_own = any(map(self._is_offender, subjects))
        others = {word.party for word in subjects if word.party and not self._is_offender(word)}
        named = is_own + len(others)
        if self.offender is None and (subjects or "other" in ideas):
            self._keep(lambda table: table.total > 0 or not is_so)
        elif "except" in ideas and named == 1:
            self._count(_AT_TABLE - 1, is_so)
            self._keep(lambda table: table.own == (is_so != is_own))
        elif not is_own and ("other" in ideas or (heads and heads > named > 0 and "both" in ideas)):
            self._count_others(heads, is_so)
        elif heads and heads > max(named, 1) and not is_among:
            self._count(heads, is_so)
        elif subjects or heads:
            self._keep(lambda table: table.own == is_so or not is_own)
            self._named |= others if is_so else set()
            if heads or "only" in ideas:
                self._count(heads or named, is_so)
        elif "by-another" in ideas:
            self._keep(lambda table: table.others > 0 if is_so else table.total == 0)

    def _count(self, heads: int, is_so: bool) -> None:
        self._is_counted = True
        self._keep(lambda table: table.total == (heads if is_so else _AT_TABLE - heads))

    def _count_others(self, heads: int | None, is_so: bool) -> None:
        self._is_counted = True
        if heads is None:
            self._keep(lambda table: (table.others > 0) == is_so)
        else:
            count = min(heads, self._others)
            self._keep(lambda table: table.others == (count if is_so else self._others - count))

    def _keep(self, fits: Callable[[_Table], bool]) -> None:
        self.tables = list(filter(fits, self.tables))


def _in_one_clause(said: Word, after: list[Word], heads: int | None) -> list[Word]:
    """The 対面 of リーチ中に対面が is not in riichi, as that of リーチ中の対面が is."""
    for at, (earlier, word) in enumerate(pairwise([said, *after])):
        lead = word.mention.lead
        if not word.party or lead.endswith("の") or (word.idea, lead) == (PERSON, " "):
            continue
        if heads or _NEW_CLAUSE.search(lead) or (not lead and earlier.idea in ("during", "after")):
            return after[:at]
    return after


def _heads(words: list[Word]) -> int | None:
    """How many players these words count."""
    for word, following in zip_longest(words, words[1:]):
        if word.idea in _HEADS:
            return _HEADS[word.idea]
        if (
            word.token.wider == ANY_NUMBER
            and following
            and (following.is_riichi or following.idea in _COUNTED)
        ):
            return int(word.idea) if word.idea in ("1", "2", "3") else None
    return None
