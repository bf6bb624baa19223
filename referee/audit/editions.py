"""Every distinct edition of a rulebook, over its dates and options."""

from __future__ import annotations

from datetime import date, timedelta
from itertools import combinations

from referee.language import tree
from referee.language.catalog import Catalog, Limits
from referee.language.edition import Edition, edition, is_sound
from referee.text import BadInput

MAX_COMBINED = 5
"""With more options than this, only the combinations that some clause names are tried."""


def editions(book: tree.CheckedBook) -> list[Edition]:
    catalog = book.catalog
    limits = _limits(catalog)
    eve = [catalog.changes[0] - timedelta(days=1)] if catalog.changes[:1] > (date.min,) else []
    found: dict[object, Edition] = {}
    sound = is_sound(book)
    for options in _choices(catalog):
        for day in [*eve, *catalog.changes] or [date.max]:
            key = frozenset(each for each in limits if each.hold(options, day))
            if key not in found:
                found[key] = _edition(book, options, day, sound)
    return list(found.values())


def _limits(catalog: Catalog) -> set[Limits]:
    return {item.limits for item in catalog.items.values()} | {each.limits for each in catalog.repeals}


def _choices(catalog: Catalog) -> list[frozenset[str]]:
    free = [option for option in catalog.options if option not in catalog.preset]
    if len(free) <= MAX_COMBINED:
        chosen = [each for size in range(len(free) + 1) for each in combinations(free, size)]
    else:
        chosen = [(), *sorted({each.with_options for each in _limits(catalog)}), tuple(free)]
    return list(dict.fromkeys(catalog.preset.union(each) for each in chosen))


def _edition(book: tree.CheckedBook, options: frozenset[str], day: date, sound: bool) -> Edition:
    try:
        return edition(book, options, day, sound=sound)
    except BadInput as error:
        flags = [f"--with {option}" for option in sorted(options)]
        flags += [f"--as-of {day}"] if book.catalog.changes else []
        where = f" [{' '.join(flags)}]" if flags else ""
        raise BadInput(error.message.ja + where, error.message.en + where, error.place) from None
