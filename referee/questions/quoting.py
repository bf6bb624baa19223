"""Answers that rest on a reading's clauses: a look-up, a "may I", or the book's silence."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from referee.explain.citations import source, wording
from referee.explain.contents import Reader
from referee.explain.text import indented
from referee.language.catalog import Item
from referee.language.sources import BASE
from referee.questions.answer import Answer
from referee.questions.knowledge import Reading, Table, is_house
from referee.questions.situations import Question, flat, nested, plain_scene
from referee.rulings.book import Rulebook
from referee.rulings.fields import Fields, cite
from referee.rulings.quotes import quote
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Voice

_QUOTED = 3
_SHAPE = re.compile(r"(?<![0-9])([1-9]{4,13})([mps]?)(?![0-9点])")
_SHORT_OF = {"under", "-points", "-#", "-have"}


@lru_cache(maxsize=32)
def _reader(book: Rulebook) -> Reader:
    return Reader(book, "en")


def clauses_of(reading: Reading, book: Rulebook) -> list[Item]:
    """The reading's clauses that are in force, after any of a house book's that alter them."""
    named = [book.catalog.items[name] for name in reading.clauses if name in book.catalog.items]
    house = [each for item in named for each in _reader(book).house.altering(item)]
    return [item for item in dict.fromkeys((*house, *named)) if _reader(book).stands(item)]


def grounds(items: Iterable[Item], voice: Voice) -> str:
    lines = []
    for item in list(dict.fromkeys(items))[:_QUOTED]:
        lines.append(voice.aside(source(item.section, voice), voice("ask.ours") * (item.standing != "text")))
        passage = (f"> {each}" for each in (quote(item) or "").splitlines())
        lines += indented([wording(item.name, voice), *passage])
    return "\n".join([voice("title.clauses"), *indented(lines)]) if lines else ""


def understood(question: Question, text: str, told: Mapping[str, Any] = {}) -> Fields:
    book = question.book
    edition = {"with": sorted(book.options - book.catalog.preset), "as_of": str(book.as_of or "")}
    return Fields(text=text, **{key: each for key, each in edition.items() if each}, **told)


def no_ruling(reading: Reading, question: Question) -> Answer:
    says = reading.said(question.lang) or question.voice("ask.unlisted")
    headline = question.voice(f"ask.{reading.answer or 'silent'}")
    return Answer(question.book.id, headline, understood(question, says))


def look_up(reading: Reading, question: Question, items: list[Item] | None = None) -> Answer | None:
    """None for a clause that is not in force."""
    book, voice = question.book, question.voice
    if not (items := items or clauses_of(reading, book)):
        return None if reading.name.startswith("clause ") else no_ruling(reading, question)
    first, about = items[0], voice("ask.about", heading=items[0].section.heading.say(voice.lang))
    is_silence = {site.kind for site in book.catalog.sites if site.clause == first.name} == {"silent"}
    basis = "none" if is_silence else "text" if first.standing == "text" else "reading"
    told = understood(question, about, {"about": first.name})
    headline = wording(first.name, voice)
    return Answer(book.id, headline, told, grounds(items, voice), basis, [*map(cite, items)])


def yes_or_no(reading: Reading, ruling: Ruling | None, items: list[Item]) -> bool | None:
    """A recorded answer holds only while the clause that it was recorded for stands unaltered."""
    if reading.legal is not None:
        return reading.legal if items and items[0].name == reading.clauses[0] else None
    if ruling is None or ruling.legal is False or (reading.yes is None and reading.no is None):
        return None if ruling is None or reading.incident else ruling.legal
    from referee.cases.case import Expectation
    from referee.cases.runner import differences

    tests = (each and Expectation(**each) for each in (reading.yes, reading.no))
    yes, no = (test and not any(differences(test, ruling)) for test in tests)
    if ruling.basis == "none" or (reading.incident and not ruling.verdict):
        return None
    return True if yes else False if no or reading.no is None else None


def _own_tiles(shape: re.Match[str], is_kan: bool, has_reds: bool) -> Table:
    """A shape is filled out to a ready hand with unrelated tiles. The kan is of the triplet named last."""
    digits, suit = shape[1], shape[2] or "p"
    named = re.findall(r"(?<![0-9])[1-9](?![0-9枚巡回])", shape.string)
    kan = next((each for each in [*named[::-1], *digits] if digits.count(each) > 2), "?")
    digits = digits.replace(kan * 4, kan * 3)
    hand = digits.replace("555", "55r5") if has_reds else digits
    wait = ["78{}11z", "", "78{}"][len(digits) % 3].format("p" if suit == "s" else "s")
    rest = "".join(["222z", "333z", "666z"][: (13 - len(digits) - sum(map(str.isdigit, wait))) // 3])
    drawn = {"tile": kan + suit, "drawn": kan + suit} if is_kan else {}
    return {"players": {"A": {"hand": hand + suit + wait + rest}}, "action": drawn}


def may(reading: Reading, question: Question) -> Answer | None:
    """It is put to the engine on the reading's example hand, with the question's own points."""
    voice, items, says = question.voice, clauses_of(reading, question.book), reading.said(question.lang)
    version, told = None, dict[str, Any]()
    if "points" in reading.takes:
        is_short = not _SHORT_OF.isdisjoint(question.sentence.ideas)
        points = max([0, *(each - 100 * is_short for each in question.sentence.numbers() if each >= 100)][:2])
        told, says = nested("players.A.points", points), voice.aside(says, voice.amount("points", points))
    shape = _SHAPE.search(question.sentence.plain) if "hand" in reading.takes else None
    if shape:
        has_reds = bool(question.book.ask(question.book.table(), "red_tiles"))
        told = _own_tiles(shape, "tile" in reading.situation["action"], has_reds)
        says = voice.aside(says, shape[0])
    if reading.situation:
        version = plain_scene(reading, question, told).versions(question.book)[0]
        cited = version.ruling.grounds.cited
        is_own = reading.name.startswith("case ") or not any(each.original for each in voice.catalog.lineage)
        is_barred = version.ruling.legal is False
        deciding = [each for each in cited[:1] if is_barred and each.section.rulebook != BASE]
        house = [each for each in cited if is_house(each.place.file)]
        items = list(dict.fromkeys([*house, *items, *(cited if is_own else deciding)]))
    answer, legal = look_up(reading, question, items), yes_or_no(reading, version and version.ruling, items)
    if answer and legal is not None:
        said = voice("ask.yes" if legal else "ask.no", what=says or answer.headline)
        if not items:
            return replace(answer, body=voice("ask.ordinarily", text=said))
        answer.headline, answer.legal, answer.understood["text"] = said, legal, says or answer.understood.text
        answer.basis = answer.basis.replace("none", "text")
    if answer and version and items and (legal is not None or reading.name.startswith("case ")):
        answer.ruling, answer.situation = version.ruling.spoken(voice.lang), version.situation
        answer.headline = answer.ruling.headline if legal is None else answer.headline
        answer.assumed = [Fields(key=key, value=value) for key, value in flat(version.situation)]
        answer.body += f"\n\n{voice('ask.on_example')}"
    return answer
