"""What `ask` knows of one rulebook, kept in the cache until anything that taught it changes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from referee.cache import kept
from referee.files import bundled, read_bytes
from referee.language.sources import BASE, files_of
from referee.questions.index import Index
from referee.rulings.book import Rulebook
from referee.text import Lang, Text
from referee.words.thesaurus import Thesaurus

MAX_LENGTH = 500
Table = dict[str, Any]
_FILES = ("questions/[!.]*.toml", "questions.toml")


class Reading(NamedTuple):
    """One thing that a question may mean. `docs/asking.md` describes the fields."""

    name: str
    says: Text | None = None
    situation: Mapping[str, Any] = {}
    clauses: Sequence[str] = ()
    legal: bool | None = None
    yes: Table | None = None
    no: Table | None = None
    answer: str | None = None
    sum: str | None = None
    forks: Sequence[str] = ()
    takes: Sequence[str] = ()

    def said(self, lang: Lang) -> str:
        return self.says.say(lang) if self.says else ""

    @property
    def incident(self) -> Table:
        told = self.situation.get("incident")
        return told if isinstance(told, dict) else {}

    @property
    def is_look_up(self) -> bool:
        return not (self.answer or self.sum or self.legal is not None or self.situation)


class Knowledge(NamedTuple):
    thesaurus: Thesaurus
    examples: Index
    readings: dict[str, Reading]
    forks: dict[str, Table]
    win_words: dict[str, str]
    """What each idea is on a line for the calculator."""


@lru_cache(maxsize=512)
def is_house(file: Path | str) -> bool:
    return not Path(file).is_relative_to(bundled("rulebooks"))


def question_files(book: Rulebook) -> list[Path]:
    """Those beside the book and beside each book that it extends, the base's first."""
    folders = dict.fromkeys([bundled("rulebooks") / BASE, *(file.parent for file in _rule_files(book))])
    return [file for folder in folders for pattern in _FILES for file in sorted(folder.glob(pattern))]


def _rule_files(book: Rulebook) -> list[Path]:
    files = dict.fromkeys(item.place.file for item in book.catalog.items.values())
    return list(dict.fromkeys([*map(Path, files), *files_of(book.path)]))


_known: dict[Path, tuple[object, Knowledge]] = {}


def knowledge_of(book: Rulebook) -> Knowledge:
    """Bundled books cannot change while we run. A keeper's own may, and is checked against the disk."""
    if book.path in _known and not is_house(book.path):
        return _known[book.path][1]
    questions, rules = question_files(book), _rule_files(book)
    cases = []
    if is_house(book.path):
        from referee.cases.case import house_case_files

        cases = house_case_files(book.path)
    own = [(file, read_bytes(file)) for file in (*rules, *questions, *cases) if is_house(file)]
    if book.path not in _known or _known[book.path][0] != own:
        code = sorted([*Path(__file__).parent.glob("*.py"), *Path(__file__).parents[1].glob("words/*.py")])
        made = kept([*code, *rules, *questions, *cases], partial(_learnt, book, questions, cases))
        _known[book.path] = own, made
    return _known[book.path][1]


def _learnt(book: Rulebook, questions: list[Path], cases: list[Path]) -> Knowledge:
    from referee.questions.examples import learn

    return learn(book.catalog, questions, cases, is_house(book.path))
