"""What a house book has changed, so that inherited rules can be shown with the table's own figures."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Any

from referee.engine.trace import SETBACKS
from referee.language.catalog import Item
from referee.language.sources import BASE
from referee.phrases import phrase
from referee.rulings.book import Rulebook, bundled_ids, load_rulebook
from referee.rulings.voice import Voice

_NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+|\d{1,20}")
_AMOUNT = re.compile(r"\d{1,20}(?=[枚点翻符倍役])")
_CHIPS = re.compile(r"\d{1,20}(?=枚)")
_LARGE = 20


def constant(book: Rulebook, question: str) -> Any:
    """The answer to a question that has only one, whatever the table."""
    item = book.catalog.items[question]
    try:
        return book.program.plain[question](None, {}) if item.kind == "define" and not item.params else None
    except (AttributeError, *SETBACKS):
        return None


class HouseChanges:
    def __init__(self, book: Rulebook, in_force: list[Item]) -> None:
        self.catalog = catalog = book.catalog
        self.layers = {each.id for each in catalog.lineage if each.id not in bundled_ids()}
        self.inherits_text = any(each.original for each in catalog.lineage if each.id not in self.layers)
        self.values: dict[str, tuple[Any, Any]] = {}
        """For each fixed answer that the house has changed, the inherited one and its own."""
        self.touched: dict[Item, list[Item]] = {}
        """For each house clause, the inherited rules that it sets aside or alters, the nearest first."""
        self._shown = {item for item in in_force if not item.step}
        if changes := [item for item in in_force if item.layer in self.layers and item.kind == "clause"]:
            nearest = next(each.id for each in catalog.lineage if each.id not in self.layers)
            options = book.options & load_rulebook(nearest).catalog.options.keys()
            parent = load_rulebook(nearest, options, book.as_of)
            for name in {
                name for item in changes for name in self._settles(item)
            } & parent.catalog.items.keys():
                old, new = constant(parent, name), constant(book, name)
                self.values |= {name: (old, new)} if old != new and None not in (old, new) else {}
            self.touched = {item: self._find(item, parent) for item in changes}

    @cached_property
    def _priced(self) -> dict[str, set[str]]:
        """For each event that clauses raise, the changed figures that are used in answering it."""
        figures = {name for name, (old, _) in self.values.items() if type(old) is int}
        found = {site.detail: set[str]() for site in self.catalog.sites if site.kind == "raise"}
        for links in self.catalog.links.values():
            for name, uses in links.targets:
                if name in found:
                    found[name] |= uses & figures
        return found

    def _settles(self, item: Item) -> frozenset[str]:
        return self.catalog.links[item.name].settles

    def _find(self, change: Item, parent: Rulebook) -> list[Item]:
        links, items = self.catalog.links[change.name], self.catalog.items
        names = [
            *links.replaces,
            *links.overrides[::-1],
            *(name for name, _ in links.targets if name in items),
        ]
        names += [name for name, item in items.items() if links.settles & self._stated(item)]
        names += [name for name, item in items.items() if self._echoes(item, change)]
        before = parent.program.compiled.in_force
        inherited = (items[name] for name in names if name in before or items[name].kind == "define")
        return [item for item in inherited if item.wording and item.layer not in self.layers]

    def _stated(self, item: Item) -> frozenset[str]:
        """The changed answers that an inherited rule fixes or uses. If one is a number, its words give it."""
        links = self.catalog.links.get(item.name)
        if not (links and item.wording and self.values):
            return frozenset()
        used = {name for _, uses in links.targets for name in uses}
        priced = (self._priced[name] for name in used & self._priced.keys())
        named = {item.name, *links.settles, *links.asks, *used}.union(*priced)
        said = _numbers(" ".join(_AMOUNT.findall(item.wording.text.ja)))
        olds = ((name, self.values[name][0]) for name in named & self.values.keys())
        return frozenset(name for name, old in olds if old in said or isinstance(old, bool))

    def _echoes(self, item: Item, change: Item) -> bool:
        """A large number of chips is no coincidence, even in a rule that gets it at second hand."""
        chips = _numbers(" ".join(_CHIPS.findall(item.wording.text.ja))) if item.wording else []
        olds = [self.values[name][0] for name in self._settles(change) & self.values.keys()]
        large = (old for old in olds if type(old) is int and old >= _LARGE)
        return any(n and 2 * n % old == 0 for old in large for n in chips)

    def place_of(self, item: Item) -> Item:
        """A change stands where the rule that it changes stood."""
        cited = (each for each in self.touched.get(item, ()) if each.section.rulebook != BASE)
        return item if item.lines else next(cited, item)

    def altering(self, item: Item) -> list[Item]:
        return [change for change, touched in self.touched.items() if item in touched]

    def reflects(self, item: Item) -> bool:
        """Whether an inherited rule, with the table's figures put in, says all that the house has changed."""
        stated, changes = self._stated(item), self.altering(item)
        covered = all(self._settles(each) and self._settles(each) <= stated for each in changes)
        return bool(changes) and covered and self._refigured(item) is not None

    def is_repeated(self, setting: Item) -> bool:
        """It has no words of its own, and a rule that is shown gives its figure."""
        nearest = self.touched.get(setting, [])[:1]
        return _is_wordless(setting) and any(each in self._shown and self.reflects(each) for each in nearest)

    def words(self, item: Item, voice: Voice) -> str | None:
        """New words, if it needs any. A setting with none borrows those of the rule that it changes."""
        at = voice.lang == "en"
        if self.reflects(item):
            return (self._refigured(item) or ())[at]
        for rule in self.touched.get(item, [])[:1] if _is_wordless(item) else ():
            question, text = self.catalog.links[item.name].targets[0][0], voice.wording(rule.name)
            if question not in self.values:
                return None
            if refigured := self._refigured(rule):
                return refigured[at]
            type_ = self.catalog.items[question].result
            key = "show.dropped" if type_ == "Bool" else "show.changed_to"
            return phrase(key, voice.lang, text=text, value=voice.value(type_, self.values[question][1]))
        return None

    def _refigured(self, item: Item) -> list[str] | None:
        """Only if each figure appears once, and no other could be an example that was worked out from it."""
        stated, texts = self._stated(item), item.wording.text if item.wording else ()
        new = dict(self.values[name] for name in stated if type(self.values[name][0]) is int)
        used = [self.values[name][0] for name in stated - self._settles(item)]
        if not new or len(new) < len(stated):
            return None
        for said in map(_numbers, texts):
            worked = (n for n in said for old in used if old > 1 and n not in (0, old) and 2 * n % old == 0)
            if any(said.count(old) != 1 for old in new) or any(worked):
                return None
        return [_NUMBER.sub(lambda each: str(new.get(_numbers(each[0])[0], each[0])), text) for text in texts]


def _is_wordless(item: Item) -> bool:
    """A setting that was given no words has its own code for them."""
    return item.wording is not None and item.source.split() == ["setting", *item.wording.text.ja.split()]


def _numbers(words: str) -> list[int]:
    return [int(each.replace(",", "")) for each in _NUMBER.findall(words)]
