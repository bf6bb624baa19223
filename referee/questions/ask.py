"""Rules on a question in a player's own words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from referee.questions.answer import Answer
from referee.questions.inquiry import Inquiry
from referee.questions.phrasebook import phrasebook_of
from referee.questions.reply import HAPPENED, Reply
from referee.questions.ways import answer
from referee.rulings.book import DEFAULT, Rules, vary
from referee.rulings.voice import Voice
from referee.text import BadInput, Lang, fold, parse_date

MAX_LENGTH = 500
_JAPANESE = re.compile(r"[ぁ-ヶ一-龠]")
_DATE = re.compile(
    r"(?<![0-9])(20[0-9]{2}) ?[-/.年] ?(1[0-2]|0?[1-9])(?![0-9])(?: ?[-/.月] ?(?:([0-9]{1,2})日?)?)?"
)


def ask(
    question: str,
    rules: Rules = DEFAULT,
    options: Iterable[str] = (),
    as_of: date | str | None = None,
    lang: Lang | None = None,
    facts: Mapping[str, Any] | None = None,
    without: Iterable[str] = (),
) -> Answer:
    """The ruling on a question in Japanese or English, in that language unless `lang` says otherwise.

    `facts` answers what an earlier call said that it needs, by the keys in its `needs`.
    """
    book, text = vary(rules, options, as_of, without), fold(question[: MAX_LENGTH + 1])
    lang = lang or language_of(text)
    phrasebook = phrasebook_of(book)
    if len(question) > MAX_LENGTH:
        return Reply(phrasebook, Voice(book, lang)).refusal("too_long", limit=MAX_LENGTH)
    if day := _DATE.search(text):
        text = text.replace(day[0], " ")
        try:
            book = vary(book, as_of=parse_date(f"{day[1]}-{day[2]}-{day[3] or 1}"))
        except BadInput as error:
            return Reply(phrasebook, Voice(book, lang)).refusal("bad_date", cause=error.message.say(lang))
    asked = phrasebook.read(text, forgiving=True)
    sentence = asked.sentence
    implied = [
        option
        for option in book.catalog.options.keys() - book.options
        if sentence.find(phrasebook.pages.options.get(option, ())) or option in sentence.ideas
    ]
    book = vary(book, implied)
    known = dict(facts or {})
    happened = known.pop(HAPPENED, None)
    return answer(Inquiry(book, phrasebook, Reply(phrasebook, Voice(book, lang)), asked, known, happened))


def language_of(question: str) -> Lang:
    return "ja" if _JAPANESE.search(fold(question[:MAX_LENGTH])) else "en"
