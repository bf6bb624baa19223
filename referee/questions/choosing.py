"""Ranks the readings of a question, and decides whether the best is sure enough to answer at once."""

from __future__ import annotations

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from referee.questions.answer import Answer
from referee.questions.knowledge import Reading
from referee.questions.replies import both, reply
from referee.questions.situations import Question
from referee.text import BadInput

FIRM_LEAD, SOFT_LEAD = 0.21, 0.05
"""How far ahead a reading must be to give a verdict, a yes or no or a total; and to quote a clause."""
_WEIGHED, _FAINT = 6, 0.04
_HOUSE = 0.5
"""A house book's reading has few examples, so it leads if it explains this much of the question."""
_NOTHING, _BENEFIT_OF_DOUBT = "nothing-happened", 1.3
"""It is worse to punish what did not happen than to ask whether it did."""
_TWO, _PLAIN_HALF, _MOST_CUTS = Reading("two incidents"), 0.2, 8
_AND_THEN = re.compile(
    r"その(?:あと|後|直後)|さらに|その[う上]え?|続いて|今度は|一緒に|"
    r"しかも|それから|同じ(?:局|巡)|同時|一方|両方|それぞれ|どっちも|then|later|also"
)
_TWICE = re.compile(r"2[回度](?:も|やっ|し[てた]|連続|目の?誤)|twice")


class Candidate(NamedTuple):
    reading: Reading
    answer: Answer
    score: float
    explained: float

    @property
    def is_quoted(self) -> bool:
        return "about" in self.answer.understood and self.answer.legal is None

    @property
    def is_firm(self) -> bool:
        is_total = self.reading.sum and self.answer.cites and not self.is_quoted
        return bool(self.answer.verdict or self.answer.legal is not None or is_total)

    def serves(self, other: Candidate) -> bool:
        """Whether, had the asker meant `other`, this answer would still do."""
        mine, theirs, kind = self.answer, other.answer, other.reading.incident.get("kind")
        cited = mine.cites[: None if self.is_firm else 3]
        if mine.headline == theirs.headline or (other.is_quoted and theirs.cites[0] in cited):
            return True
        if self.reading is _TWO:
            return kind in [each["kind"] for each in mine.understood.incident]
        if kind and self.reading.incident:
            return bool(kind == self.reading.incident["kind"] and mine.verdict == theirs.verdict)
        return mine.legal is not None and mine.legal == theirs.legal and theirs.cites[0] in cited[:2]


def candidates(question: Question) -> list[Candidate]:
    """The best first."""
    index, readings = question.knowledge.examples, question.knowledge.readings
    scores, explained = index.scores(question.sentence), index.explained(question.sentence)
    own = max(index.house, key=lambda name: (explained[name], bool(readings[name].situation)), default="")
    if explained[own] >= _HOUSE:
        scores[own] = max(scores.values(), default=0) + explained[own] - _HOUSE / 2
    scores[_NOTHING] = scores.get(_NOTHING, 0) * _BENEFIT_OF_DOUBT
    ranked = sorted(scores, key=lambda name: -scores[name])
    best = [name for name in ranked[:_WEIGHED] if scores[name] >= _FAINT]
    is_story = any(readings[name].incident for name in best[:2])
    wants_figure = {"how-much", "may"}.intersection(question.sentence.ideas) == {"how-much"}
    found = [
        Candidate(readings[name], answer, max(scores[name], 0), explained[name])
        for name in dict.fromkeys([*best, *[_NOTHING] * is_story])
        if (answer := reply(readings[name], replace(question, brief=True)))
        and not (wants_figure and answer.legal and not readings[name].incident)
    ]
    with suppress(BadInput):
        found += _two_incidents(question, scores) if is_story else []
    return sorted(found, key=lambda each: -_support(each, found) - each.score / 100)


def _support(candidate: Candidate, found: list[Candidate]) -> float:
    """Its score and those of the readings that it serves, unless it is faint beside them."""
    scores = [each.score for each in found if candidate.serves(each)]
    is_alone = candidate.reading is _TWO or candidate.score < 0.3 * max(scores)
    return candidate.score if is_alone else sum(scores)


def lead(found: list[Candidate]) -> float:
    """How far the best is ahead of any that answers otherwise, less for what it leaves unexplained."""
    best = found[0]
    rivals = [each for each in found if not (best.serves(each) or (best.is_quoted and each.serves(best)))]
    ahead = _support(best, found) - max((_support(each, rivals) for each in rivals), default=0)
    return ahead * (0.4 + 0.6 * best.explained)


def _kinds(question: Question, scores: dict[str, float]) -> defaultdict[str, float]:
    """The scores by kind of incident. A reading that only stands in for its clauses is of no kind."""
    kinds: defaultdict[str, float] = defaultdict(float)
    for reading in map(question.knowledge.readings.__getitem__, scores):
        if reading.incident and not (reading.clauses and "stand-ins" in reading.takes):
            kinds[reading.incident["kind"]] += scores[reading.name]
    return kinds


def _told(question: Question, start: int, end: int) -> tuple[float, Reading, Question]:
    half = replace(question, sentence=question.sentence.cut(start, end))
    scores = question.knowledge.examples.scores(half.sentence)
    reading = question.knowledge.readings.get(max(scores, key=scores.__getitem__, default=""), _TWO)
    is_told = sum(idea != "but" for idea in half.sentence.ideas) > 1
    return _kinds(question, scores)[reading.incident.get("kind", "")] * is_told, reading, half


def _two_incidents(question: Question, scores: dict[str, float]) -> list[Candidate]:
    """Each half must plainly be an incident. It leads only if two players or an "and then" set them apart."""
    sentence, whole, pairs = question.sentence, _kinds(question, scores), []
    cuts = {*sentence.openings(), *(part.start for part in question.parts)}
    cuts |= {each.start() for each in _AND_THEN.finditer(sentence.plain)}
    is_sequel, is_mixed = _AND_THEN.search(sentence.plain), sum(each > 0.1 for each in whole.values()) > 1
    cuts = cuts - {0, len(sentence.plain)} if is_sequel or is_mixed or question.parts[1:] else set()
    for cut in sorted(cuts)[:_MOST_CUTS]:
        first, second = _told(question, 0, cut), _told(question, cut, len(sentence.plain))
        if (score := min(first[0], second[0])) >= _PLAIN_HALF:
            doers = {half.doer(reading) for _, reading, half in (first, second)}
            kinds = {reading.incident["kind"] for _, reading, _ in (first, second)}
            is_two = len(doers - {None}) == 2
            has_subject = any(part.subjects for part in second[2].parts)
            is_same = not has_subject or len(doers) == len(doers - {None}) == 1
            is_apart = (is_two or bool(is_sequel)) and score >= 1.5 * _PLAIN_HALF
            if len(kinds) == 2 or is_two or (is_sequel and first[1] is second[1]):
                pairs.append((is_apart, score, first[1:], second[1:], is_same))
    best = question.knowledge.readings[max(scores, key=scores.__getitem__)]
    if not pairs and best.incident and _TWICE.search(sentence.plain):
        pairs.append((True, 1, (best, question), (best, question), True))
    if not pairs:
        return []
    is_apart, score, one, other, is_same = max(pairs, key=lambda pair: pair[:2])
    top = max(whole.values())
    score = top + score / 2 if is_apart else min(score, 0.7 * top)
    return [Candidate(_TWO, both(one, other, is_same), score, 1)]
