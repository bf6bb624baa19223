"""Answers a question in a player's own words, or offers readings of it to choose from."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from referee.explain.citations import citation
from referee.explain.text import indented
from referee.phrases import refusal
from referee.questions.answer import Answer
from referee.questions.choosing import Candidate, candidates, is_clear, is_sure
from referee.questions.knowledge import MAX_LENGTH, knowledge_of
from referee.questions.replies import reply
from referee.questions.situations import Question
from referee.rulings.book import DEFAULT, Rulebook, Rules, vary
from referee.rulings.fields import Fields
from referee.rulings.voice import Voice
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
    found = candidates(asked)
    offered = _offered(found)
    if pick is not None and not 1 <= pick <= len(offered):
        raise refusal("ask.no_pick", pick=pick, n=len(offered))
    listed = [
        Fields(
            pick=number,
            text=each.answer.understood.text,
            headline=each.answer.headline,
            situation=each.answer.situation,
        )
        for number, each in enumerate(offered, 1)
    ]
    if pick is None and not (found and is_sure(found)):
        return _unsure(asked, offered, listed)
    chosen = offered[(pick or 1) - 1]
    answer = (
        facts
        and chosen.reading.name in asked.knowledge.readings
        and reply(chosen.reading, replace(asked, facts=facts))
    ) or chosen.answer
    if pick is not None or is_clear(found) or len(listed) == 1:
        return replace(answer, alternatives=listed)
    others = [asked.voice("ask.or_else"), *_numbered(listed[1:], asked.voice)]
    return replace(
        answer, candidates=listed, body="\n\n".join(filter(None, (answer.body, "\n".join(others))))
    )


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
    return Question(sentence, book, knowledge, lang, names=list(names))


def _offered(found: list[Candidate]) -> list[Candidate]:
    """Each must add an answer that the earlier ones do not give."""
    offered: list[Candidate] = []
    for candidate in found:
        if not any(each.agrees_with(candidate) for each in offered):
            offered.append(candidate)
    return offered[:OFFERED]


def _numbered(listed: list[Fields], voice: Voice) -> list[str]:
    def line(each: Fields) -> str:
        return str(each.headline if each.text in each.headline else voice.labelled(each.text, each.headline))

    return indented(voice("ask.candidate", n=each.pick, text=line(each)) for each in listed)


def _unsure(asked: Question, offered: list[Candidate], listed: list[Fields]) -> Answer:
    voice, items = asked.voice, asked.book.catalog.items
    nearest = dict.fromkeys(
        cite.clause for each in offered for cite in each.answer.cites[:1] if cite.clause in items
    )
    return Answer(
        asked.book.id,
        voice("ask.which" if listed else "ask.not_understood"),
        Fields(text=""),
        "\n".join(_numbered(listed, voice)),
        sure=False,
        candidates=listed,
        nearest=[citation(items[name], voice) for name in nearest],
    )


def language_of(question: str) -> Lang:
    return "ja" if _JAPANESE.search(fold(question[:MAX_LENGTH])) else "en"
