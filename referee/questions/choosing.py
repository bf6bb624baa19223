"""Ranks the readings of a question, and decides whether the best is sure enough to answer at once."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from referee.questions.answer import Answer
from referee.questions.knowledge import Reading
from referee.questions.replies import both, reply
from referee.questions.situations import Question, doer_of
from referee.questions.thesaurus import Sentence

_WEIGHED = 6
_FAINT = 0.04
"""A reading that scores less is not worth offering."""
_HOUSE = 0.5
"""A house book's reading has few examples, so it scores by the share of the question that it explains."""
_PLAIN_HALF, _SPOKEN_OF = 0.3, 0.15
"""What each half of a question must score as an incident, and its kind in the whole, for there to be two."""
_TWO = "two incidents"
_TWICE = re.compile(r"2[回度](?:も|やっ|し[てた]|連続|目の?誤)|twice in")
_NOTHING = "nothing-happened"
_BENEFIT_OF_DOUBT = 1.3
"""It is worse to punish what did not happen than to ask whether it did."""
_MOST_CUTS = 8
_SURE = {True: 0.17, False: 0.05}
"""The lead that the best reading needs, by whether its answer is a verdict, a yes or no, or a total."""


@dataclass
class Candidate:
    reading: Reading
    answer: Answer
    score: float
    explained: float

    @property
    def is_firm(self) -> bool:
        return bool(
            self.answer.verdict or self.answer.legal is not None or (self.reading.sum and not self.is_quoted)
        )

    @property
    def is_quoted(self) -> bool:
        return "about" in self.answer.understood and self.answer.legal is None

    def agrees_with(self, other: Candidate) -> bool:
        """Whether, had the asker meant `other`, this answer would still serve."""
        mine, theirs = self.answer, other.answer
        cited = [cite.clause for cite in mine.cites[: None if self.is_firm else 3]]
        if mine.headline == theirs.headline or (other.is_quoted and theirs.cites[0].clause in cited):
            return True
        if self.reading.name == _TWO:
            return other.reading.incident.get("kind") in [each["kind"] for each in mine.understood.incident]
        if self.reading.incident and other.reading.incident:
            same_kind = self.reading.incident["kind"] == other.reading.incident["kind"]
            return same_kind and (mine.verdict, mine.verdicts) == (theirs.verdict, theirs.verdicts)
        return mine.legal is not None and mine.legal == theirs.legal and theirs.cites[:1] == mine.cites[:1]


def candidates(question: Question) -> list[Candidate]:
    """The best first."""
    index, readings = question.knowledge.examples, question.knowledge.readings
    scores, explained = index.scores(question.sentence), index.explained(question.sentence)
    if (
        index.house
        and explained[
            own := max(index.house, key=lambda name: (explained[name], bool(readings[name].situation)))
        ]
        >= _HOUSE
    ):
        scores[own] = max(scores.values(), default=0) + explained[own] - _HOUSE / 2
    if _NOTHING in scores:
        scores[_NOTHING] *= _BENEFIT_OF_DOUBT
    found = []
    for name in sorted(scores, key=scores.__getitem__, reverse=True)[:_WEIGHED]:
        if scores[name] >= _FAINT and (answer := reply(readings[name], question)):
            found.append(Candidate(readings[name], answer, scores[name], explained[name]))
    if any(each.reading.incident for each in found) and (double := _two_incidents(question, scores)):
        found.append(double)
    if (
        found
        and found[0].reading.incident
        and all(each.reading.name != _NOTHING for each in found)
        and (nothing := reply(readings[_NOTHING], question))
    ):
        found.append(Candidate(readings[_NOTHING], nothing, 0, 0))
    # A clause that a ruling rests on adds nothing to that ruling.
    return sorted(found, key=lambda each: -_support(each, found) - each.score / 100)


def _support(candidate: Candidate, found: list[Candidate]) -> float:
    if candidate.reading.name == _TWO or candidate.score < 0.3 * max(
        each.score for each in found if candidate.agrees_with(each)
    ):
        return candidate.score
    return sum(each.score for each in found if candidate.agrees_with(each))


def lead(found: list[Candidate]) -> float:
    """How far the best is ahead of any that would be answered otherwise, less for what it leaves unexplained."""
    best = found[0]
    rivals = [
        each
        for each in found
        if not best.agrees_with(each) and not (best.is_quoted and each.agrees_with(best))
    ]
    return (_support(best, found) - max((_support(each, rivals) for each in rivals), default=0)) * (
        0.4 + 0.6 * best.explained
    )


def is_sure(found: list[Candidate]) -> bool:
    return lead(found) >= _SURE[found[0].is_firm]


def is_clear(found: list[Candidate]) -> bool:
    return lead(found) >= 2 * _SURE[True] or found[0].is_firm


def _halves(question: Question) -> Iterator[tuple[Sentence, Sentence]]:
    sentence = question.sentence
    words = sentence.words
    cuts = {
        word.start for before, word in zip(words, words[1:], strict=False) if word.phrase != before.phrase
    }
    cuts |= {person.start for person in question.people if person.is_subject}
    for cut in sorted(cuts - {0})[:_MOST_CUTS]:
        yield sentence.cut(0, cut), sentence.cut(cut, len(sentence.plain))


def _kinds(question: Question, scores: dict[str, float]) -> Counter[str]:
    """The scores by kind of incident. A reading that only stands in for its clauses is of no kind."""
    kinds: Counter[str] = Counter()
    for name, score in scores.items():
        reading = question.knowledge.readings[name]
        if reading.incident and not (reading.clauses and "stand-ins" in reading.takes):
            kinds[reading.incident["kind"]] += score  # type: ignore[assignment]
    return kinds


def _two_incidents(question: Question, scores: dict[str, float]) -> Candidate | None:
    """A question that can be cut in two, each half plainly an incident that the whole also speaks of."""
    index, readings, whole = (
        question.knowledge.examples,
        question.knowledge.readings,
        _kinds(question, scores),
    )

    def told(half: Sentence) -> tuple[float, Reading, Question]:
        own = index.scores(half)
        reading = readings.get(max(own, key=own.__getitem__, default=""), Reading(""))
        kind = reading.incident.get("kind", "")
        score = _kinds(question, own)[kind] if whole[kind] >= _SPOKEN_OF else 0
        return score * index.explained(half)[reading.name], reading, replace(question, sentence=half)

    pairs = []
    is_mixed = sum(score >= _SPOKEN_OF for score in whole.values()) > 1 or len(question.parts) > 1
    for left, right in _halves(question) if is_mixed else ():
        if (first := told(left))[0] >= _PLAIN_HALF and (second := told(right))[0] >= _PLAIN_HALF:
            doers = {each and each.name for each in (doer_of(*first[1:]), doer_of(*second[1:]))}
            same = (
                not any(person.is_subject for person in second[2].people)
                or len(doers - {None}) == len(doers) == 1
            )
            if first[1].incident["kind"] != second[1].incident["kind"] or (len(doers - {None}) == 2):
                pairs.append((min(first[0], second[0]), first[1:], second[1:], same))
    best = readings[max(scores, key=scores.__getitem__)]
    if not pairs and best.incident and _TWICE.search(question.sentence.plain):
        pairs.append((1, (best, question), (best, question), True))
    if not pairs:
        return None
    _, one, other, same = max(pairs, key=lambda pair: pair[0])
    kinds = {half[0].incident["kind"] for half in (one, other)}
    answer = both(one, other, same)
    return answer and Candidate(Reading(_TWO), answer, sum(whole[kind] for kind in kinds) + _FAINT, 1)
