"""The common house variations of `rulebooks/settings.toml`: which a book offers, and books that choose them.

A value is always the text that a rulebook would give it: `yes`, `30000`, `[5rm, 5rp]`.
"""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from functools import cache, lru_cache
from typing import Any, NamedTuple

from referee.engine.program import Program
from referee.files import bundled
from referee.language.catalog import Wording
from referee.language.sources import BASE
from referee.phrases import filled, phrase, refusal
from referee.rulings.book import Rulebook, adjustable, vary
from referee.table.vocabulary import VOCABULARY
from referee.text import Lang, Text, fold
from referee.tiles.tile import TILES, Tile

Choices = Mapping[str, str]
_WORDS: dict[str, object] = {"yes": True, "no": False, **TILES}
_ITEM = re.compile(r"[+-]?\d{1,9}")


class Setting(NamedTuple):
    name: str
    label: Text
    wordings: dict[str, Text]
    values: tuple[str, ...]
    """The usual ones."""
    through: tuple[str, ...]
    fitted: bool

    @property
    def is_open(self) -> bool:
        """Whether it takes other values than the usual ones."""
        return "*" in self.wordings

    def says(self, value: str) -> Text:
        wording = self.wordings.get(value) or self.wordings["*"]
        return Text(*(filled(each, {"value": value.strip("[]")}) for each in wording))

    def line(self, value: str, lang: Lang) -> str:
        return f'setting {self.name} = {value} "{self.says(value).say(lang)}"'


@cache
def _listed() -> dict[str, Setting]:
    return {
        name: Setting(
            name,
            Text(*entry["label"]),
            {value: Text(*words) for value, words in entry["says"].items()},
            tuple(entry.get("values") or (value for value in entry["says"] if value != "*")),
            tuple(entry.get("through", ())),
            entry.get("fitted", True),
        )
        for name, entry in tomllib.loads((bundled("rulebooks") / "settings.toml").read_text("utf-8")).items()
    }


def settings(book: Rulebook) -> dict[str, Setting]:
    """Those that a book extending this one can set, each with the values that suit its table."""
    catalog = book.catalog
    own = {name: frozenset[str]() for each in catalog.repeals for name in each.clauses}
    for name in sorted(book.program.compiled.in_force):
        if catalog.items[name].layer != BASE:
            links = catalog.links[name]
            own |= dict.fromkeys([name, *links.replaces, *links.overrides], frozenset())
            own |= {target: own.get(target, uses) & uses for target, uses in links.targets}
    return {
        name: setting._replace(values=tuple(each for each in setting.values if _suits(book, name, each)))
        for name, setting in _listed().items()
        if name in catalog.items
        and catalog.items[name].kind == "define"
        and all(name in own[each] for each in setting.through if each in own)
    }


def _suits(book: Rulebook, name: str, value: str) -> bool:
    if name == "uma":
        return len(parsed(value)) == len(book.seats)
    if name == "honba_ron":
        return not parsed(value) % (100 * (len(book.playing) - 1))
    return name != "red_tiles" or all(tile.bit & book.ask(None, "kinds_played") for tile in parsed(value))


def current(book: Rulebook, name: str) -> str | None:
    """The book's own value, if it has just one whatever the table."""
    value = book.ask(book.table(), name)
    return None if value is None else written(value)


def written(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(written, value))}]"
    return (
        value.name if isinstance(value, Tile) else ("no", "yes")[value] if type(value) is bool else str(value)
    )


def parsed(value: str) -> Any:
    """Raises `KeyError` on anything but a plain value or a list of them."""
    if value.startswith("[") and value.endswith("]"):
        return tuple(_plain(each) for each in re.findall(r"[^\s,]+", value[1:-1]))
    return _plain(value)


def parsed_json(value: str) -> Any:
    plain = parsed(value)
    return [getattr(each, "name", each) for each in plain] if isinstance(plain, tuple) else plain


def _plain(word: str) -> object:
    return int(word) if _ITEM.fullmatch(word) else _WORDS[word]


def house_text(title: str, parent: Rulebook, chosen: Choices, lang: Lang, name: str = "house") -> str:
    """A rulebook that extends a bundled `parent`, with a line for each choice that differs from it."""
    offered, lines = (
        settings(parent),
        [header(name, title, parent, parent.id), phrase("new.section", lang), ""],
    )
    for key, typed in chosen.items():
        try:
            value = written(parsed(fold(typed).strip()))
            if type(parsed(value)) is not type(parsed(offered[key].values[0])) or not _suits(
                parent, key, value
            ):
                raise KeyError
            lines += [offered[key].line(value, lang)] * (value != current(parent, key))
        except (KeyError, TypeError, AttributeError):
            raise refusal("new.no_such_value", name=key, value=typed) from None
    return "\n".join([*lines, ""])


def header(name: str, title: str, parent: Rulebook, extends: str) -> str:
    options = f" with {', '.join(sorted(parent.options))}" if parent.options else ""
    return f"rulebook {name} {quoted(title)} extends {extends}{options}"


def quoted(text: str) -> str:
    return '"' + re.sub('["“”＂]', "'", " ".join(text.split())) + '"'


def with_settings(book: Rulebook, chosen: Choices) -> Rulebook:
    """`book` as if it had these settings, at a small part of the cost of compiling it with them."""
    if isinstance(book, _Adjusted):
        return with_settings(book.original, {**dict(book.chosen), **chosen})
    return _adjusted(book, tuple(sorted(chosen.items())))


class _Adjusted(Rulebook):
    def __init__(self, book: Rulebook, chosen: tuple[tuple[str, str], ...]) -> None:
        compiled, self.original, self.chosen = adjustable(book), book, chosen
        items = compiled.catalog.items
        reworded = {
            name: items[name]._replace(wording=Wording(_listed()[name].says(value))) for name, value in chosen
        }
        self.catalog = replace(compiled.catalog, items=items | reworded)
        self.path, self.as_of, self.without = book.path, book.as_of, book.without
        self.id, self.options, self.terms = book.id, book.options, book.terms
        answers = {name: parsed(value) for name, value in chosen}
        self.program = Program(
            replace(compiled, catalog=self.catalog), {**VOCABULARY.namespace, "CHOSEN": answers}
        )

    def __copy__(self) -> _Adjusted:
        return _Adjusted(self.original, self.chosen)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return _adjusted, (self.original, self.chosen)

    def varied(self, options: Iterable[str], as_of: date | str | None, without: Iterable[str]) -> Rulebook:
        return _adjusted(vary(self.original, options, as_of, without), self.chosen)


_adjusted = lru_cache(maxsize=512)(_Adjusted)
