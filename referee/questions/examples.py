"""Gathers what teaches `ask` about one rulebook: its question files, clauses, cases and precedents."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from referee.cases.case import SituationCase, read_cases
from referee.language.catalog import Catalog, Item, Wording, term_name
from referee.language.sources import BASE
from referee.phrases import refusal
from referee.questions.index import Index
from referee.questions.knowledge import MAX_LENGTH, Knowledge, Reading, is_house
from referee.questions.old_format import IDEAS
from referee.questions.question_files import QuestionFile, ReadingEntry, read_question_file
from referee.questions.sums import OF_A_WIN, SUMS
from referee.rulings.situation import TOPICS
from referee.text import BadInput, Place, Text
from referee.tiles.tile import TILES
from referee.words.thesaurus import Sentence, Thesaurus, Word

MAX_HOUSE_EXAMPLES = 5000
_IDEA_ENUMS = ("Yaku", "Declaration", "Rank")
"""Their terms are ideas too."""
_SITUATION = ("options", "table", "players", *TOPICS)

_Lesson = tuple[Reading, list[str]]


def learn(catalog: Catalog, question_files: list[Path], case_files: list[Path], is_own: bool) -> Knowledge:
    files = {path: read_question_file(path) for path in question_files}
    forks = {name: fork.model_dump() for file in files.values() for name, fork in file.forks.items()}
    readings: dict[str, Reading] = {}
    asked: defaultdict[str, list[str]] = defaultdict(list)
    house: defaultdict[str, list[str]] = defaultdict(list)
    for path, file in files.items():
        for name, entry in file.readings.items():
            known = [*forks, *SUMS, *OF_A_WIN]
            for word in sorted({*entry.forks} - {*forks} | {entry.sum or "han"} - {*SUMS, *OF_A_WIN}):
                raise refusal("ask.no_such", Place(str(path)), name=word).suggesting(word, known)
            readings[name] = _amended(readings.get(name, Reading(name)), entry)
            (house if is_house(path) else asked)[name] += [*entry.asked, *(entry.says or ())]
    plainest_last = sorted(readings.values(), key=lambda reading: -len(str(reading.situation)))
    ruled = {reading.incident.get("kind", ""): reading.name for reading in plainest_last}
    thesaurus = _thesaurus(catalog, files, set(ruled))
    lessons = [*_clauses(catalog), *(_mishaps(catalog, set(ruled)) if is_own else ()), *_cases(case_files)]
    leading = {each.clauses[0]: each for each in readings.values() if each.is_look_up and each.clauses}
    for taught, wordings in lessons:
        reading = leading.get(taught.clauses[0], taught) if taught.clauses else taught
        readings[reading.name] = reading
        ruled.setdefault(reading.incident.get("kind", ""), reading.name)
        items = [catalog.items[name] for name in taught.clauses]
        (house if all(is_house(item.place.file) for item in items) else asked)[reading.name] += wordings
    for path in filter(is_house, files):
        for word, key in files[path].spellings(path):
            house[ruled.get(_mishap(catalog, key) or key, "")].append(word)
    house.pop("", None)
    theirs = list(islice(_read(house, thesaurus), MAX_HOUSE_EXAMPLES))
    words = {idea: word for file in files.values() for idea, word in file.win.items()}
    index = Index([*theirs, *_read(asked, thesaurus)], len(theirs))
    return Knowledge(thesaurus, index, readings, forks, words)


def _read(wordings: dict[str, list[str]], thesaurus: Thesaurus) -> Iterator[tuple[Sentence, str]]:
    for name, texts in wordings.items():
        for text in dict.fromkeys(texts):
            if text.startswith(f"{IDEAS} "):
                yield Sentence("", "", [Word(idea, 0, 0, 0) for idea in text.split()[1:]]), name
            else:
                yield thesaurus.read(text[:MAX_LENGTH]), name


def _amended(reading: Reading, entry: ReadingEntry) -> Reading:
    """A book may add to a reading that it inherits. Its own clauses come first."""
    given = {key: getattr(entry, key) for key in entry.model_fields_set - {"asked"}}
    situation = {key: given.pop(key) for key in _SITUATION if key in given}
    if entry.clauses:
        given |= {"clauses": [*entry.clauses, *reading.clauses], "legal": entry.legal}
    return reading._replace(**given, situation={**reading.situation, **situation})


def _mishap(catalog: Catalog, word: str) -> str | None:
    return next((term for term, each in catalog.terms["Mishap"].items() if word in _names(term, each)), None)


def _names(term: str, wording: Wording) -> list[str]:
    return [term, *wording.text, *wording.aliases]


def _thesaurus(catalog: Catalog, files: dict[Path, QuestionFile], ruled: set[str]) -> Thesaurus:
    terms = {term: wording for term, wording in catalog.terms["Mishap"].items() if term not in ruled}
    for enum in _IDEA_ENUMS:
        terms |= catalog.terms[enum]
    terms |= catalog.options
    spellings = [(word, term) for term, each in terms.items() for word in _names(term, each)]
    spellings = [(word, term) for word, term in spellings if word not in TILES]
    listed = [spelling for path, file in files.items() for spelling in file.spellings(path)]
    plain = Thesaurus(spellings + listed)

    def meant(key: str) -> str:
        """A key may be a word that is already known, and then stands for what that word does."""
        mishap = _mishap(catalog, key)
        word = catalog.terms["Mishap"][mishap].text.ja if mishap else key
        return key if word.isascii() else " ".join(plain.read(word).ideas) or key

    slang = [(word, meant(key)) for at in filter(is_house, files) for word, key in files[at].spellings(at)]
    return Thesaurus(spellings + listed + slang) if slang else plain


def _wordings(item: Item) -> list[str]:
    return [*item.wording.text, *item.wording.aliases] if item.wording else []


def _clauses(catalog: Catalog) -> Iterator[_Lesson]:
    for name, item in catalog.items.items():
        own = item.section.rulebook != BASE and item.kind not in ("fact", "state", "alternative")
        if own and item.wording and not item.step:
            yield Reading(f"clause {name}", clauses=[name]), _wordings(item)


def _mishaps(catalog: Catalog, ruled: set[str]) -> Iterator[_Lesson]:
    """A house book's own mishap is known by its names, and by the words of the clauses that rule on it."""
    for term, wording in catalog.terms["Mishap"].items():
        if term not in ruled:
            clauses = [item for item in catalog.items.values() if f"== {term_name(term)}" in item.source]
            situation = {"incident": {"kind": term, "by": "A"}}
            told = [text for item in clauses for text in _wordings(item)]
            yield Reading(f"mishap {term}", wording.text, situation), [*_names(term, wording)[1:], *told]


def _cases(paths: list[Path]) -> Iterator[_Lesson]:
    """A file that cannot be read teaches nothing, and `referee casebook` says what is wrong with it."""
    for path in paths:
        with suppress(BadInput):
            for told in (case.told for case in read_cases(path)):
                if isinstance(told, SituationCase) and (question := (told.question or "").strip()):
                    facts: dict[str, Any] = told.model_dump(
                        include=set(_SITUATION), exclude_unset=True, exclude_none=True, by_alias=True
                    )
                    facts |= {"incident": each[0]} if len(each := facts.get("incident", ())) == 1 else {}
                    says, situation = Text(question, question), {"options": facts.pop("with", []), **facts}
                    yield Reading(f"case {told.id}", says, situation, takes=["stand-ins"]), [question]
