"""Answers a question in a player's own words, or offers readings of it to choose from."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from referee.explain.text import indented
from referee.phrases import refusal
from referee.questions.answer import Answer
from referee.questions.choosing import FIRM_LEAD, SOFT_LEAD, candidates, lead
from referee.questions.knowledge import MAX_LENGTH, knowledge_of
from referee.questions.replies import reply
from referee.questions.situations import Question
from referee.rulings.book import DEFAULT, Rulebook, Rules, vary
from referee.rulings.fields import Fields
from referee.text import BadInput, Lang, fold, parse_date

OFFERED = 3
_JAPANESE = re.compile(r"[ぁ-ヶ一-龠]")
_DATE = re.compile(r"(?<!\d)([2２][0０]\d{2}) ?[-/.／年] ?(\d\d?)(?!\d)(?: ?[-/.／月] ?(?:(\d\d?)日?)?)?")


def ask(
    question: str,
    rules: Rules = DEFAULT,
    options: Iterable[str] = (),
    as_of: date | str | None = None,
    lang: Lang | None = None,
    facts: Mapping[str, Any] | None = None,
    without: Iterable[str] = (),
    pick: int | None = None,
    names: Sequence[str] = (),
) -> Answer:
    """The answer to a question in Japanese or English, in that language unless `lang` says otherwise.

    `pick` confirms one of an earlier answer's candidates, from 1, and `facts` gives what it `needs`. `names`
    are the players at the table, by seat.
    """
    book, lang = vary(rules, options, as_of, without), lang or language_of(question)
    try:
        asked = read(question, book, lang, names)
    except BadInput as error:
        if error.place.file:
            raise
        return Answer(book.id, error.message.say(lang), Fields(text=""), sure=False)
    found, voice = candidates(asked), asked.voice
    offered = [each for at, each in enumerate(found) if not any(other.serves(each) for other in found[:at])]
    offered = offered[:OFFERED]
    if pick is not None and not 1 <= pick <= len(offered):
        raise refusal("ask.no_pick", pick=pick, n=len(offered))
    listed = [_listed(number, each.answer) for number, each in enumerate(offered, 1)]
    lines = indented(f"{each.pick}) {each.line}" for each in listed)
    if pick is None and not (found and lead(found) >= (FIRM_LEAD if found[0].is_firm else SOFT_LEAD)):
        headline = voice("ask.which" if listed else "ask.not_understood")
        return Answer(book.id, headline, Fields(text=""), "\n".join(lines), sure=False, candidates=listed)
    reading, answer, *_ = offered[(pick or 1) - 1]
    if reading.name in asked.knowledge.readings:
        answer = reply(reading, replace(asked, facts=facts or {})) or answer
    # A clause that was asked about comes before the rest of what a ruling cites.
    asked_about = [each.answer.cites[0] for each in found[:2] if each.is_quoted and answer.legal is None]
    answer.cites.sort(key=lambda cite: not (reading.sum and cite in asked_about))
    if pick is not None or found[0].is_firm or lead(found) >= 2 * FIRM_LEAD or not listed[1:]:
        return replace(answer, alternatives=listed)
    body = "\n".join([answer.body, "", voice("ask.or_else"), *lines[1:]])
    return replace(answer, candidates=listed, body=body.strip("\n"))


def read(question: str, book: Rulebook, lang: Lang, names: Sequence[str] = ()) -> Question:
    """A date in the question picks that edition, and a word that names an option switches it on."""
    if len(question) > MAX_LENGTH:
        raise refusal("ask.too_long", n=MAX_LENGTH)
    if day := _DATE.search(question):
        question = question.replace(day[0], " ")
        book = vary(book, as_of=parse_date(f"{day[1]}-{day[2]}-{day[3] or 1}"))
    knowledge = knowledge_of(book)
    sentence = knowledge.thesaurus.read(question)
    book = vary(book, book.catalog.options.keys() & set(sentence.ideas) - book.options - {"principle"})
    return Question(sentence, book, knowledge, lang, list(names))


def _listed(number: int, answer: Answer) -> Fields:
    text, headline = answer.understood.text, answer.headline
    line = headline if text in headline else f"{text} → {headline}"
    return Fields(pick=number, text=text, headline=headline, line=line, situation=answer.situation)


def language_of(question: str) -> Lang:
    return "ja" if _JAPANESE.search(fold(question[:MAX_LENGTH])) else "en"
