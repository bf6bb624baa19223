"""The clauses that may be quoted for one edition of a book, and the figures that go with each."""

from __future__ import annotations

from functools import lru_cache

from referee.explain.contents import Reader
from referee.language.catalog import Item
from referee.language.sources import BASE
from referee.rulings.book import Rulebook


class Shelf:
    def __init__(self, book: Rulebook) -> None:
        self._catalog, self._reader = book.catalog, Reader(book, "en")
        self.names = {item.name for item in self._reader.standing} & book.catalog.items.keys()
        self.own = {name for name in self.names if book.catalog.items[name].section.rulebook != BASE}

    def figures(self, item: Item) -> list[Item]:
        """The items that now fix the amounts which this one uses."""
        links = self._catalog.links.get(item.name)
        used = links.asks.union(*(uses for _, uses in links.targets)) if links else frozenset[str]()
        amounts = [self._catalog.items[name] for name in sorted(used & self._catalog.items.keys())]
        fixing = [
            name
            for each in amounts
            if each.result == "Int" and self._reader.figure(each.name)
            for name in (each.name, *self._reader.exceptions(each))
        ]
        return [self._catalog.items[name] for name in fixing if name in self.own]


shelf_of = lru_cache(maxsize=32)(Shelf)
