"""A rulebook, loaded: one edition with one choice of options."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import cached_property, lru_cache
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any

from referee import cache
from referee.engine.program import Compiled, Program
from referee.engine.trace import SETBACKS, Tracer, Unknown, walk
from referee.files import bundled
from referee.language.catalog import Catalog, Item
from referee.language.sources import bundled_books, contents, locate, name_of, precedents_file, stable_name
from referee.rulings.terms import Terms, common_words, key_of
from referee.table.records import FOLLOW_UPS
from referee.table.state import Player, Table
from referee.table.supply import Supply
from referee.table.vocabulary import VOCABULARY
from referee.text import BadInput, fold, parse_date

if TYPE_CHECKING:
    from referee.rulings.following import Precedent

DEFAULT = "anmika"
_BUNDLED = bundled("rulebooks")
_NONE: frozenset[str] = frozenset()


class Rulebook:
    """Made by `load_rulebook`."""

    precedents: tuple[Precedent, ...] = ()
    """Those in force, the latest first."""

    def __init__(
        self,
        path: Path,
        options: frozenset[str],
        as_of: date | None,
        without: frozenset[str],
        compiled: Compiled,
    ) -> None:
        self.path, self.as_of, self.without = path, as_of, without
        self.catalog = compiled.catalog
        self.id = self.catalog.lineage[0].id
        self._name = self.id if path == _BUNDLED / self.id else path
        self.options = options | self.catalog.preset
        self.program = Program(compiled, VOCABULARY.namespace)
        self.terms = Terms(self.catalog, path)

    def __repr__(self) -> str:
        return f"<Rulebook {' with '.join([self.id, *sorted(self.options)])}>"

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return load_rulebook, (self.path, self.options, self.as_of, self.without)

    def varied(self, options: Iterable[str], as_of: date | str | None, without: Iterable[str]) -> Rulebook:
        """This book with more options, another date or fewer clauses."""
        return load_rulebook(
            self._name, [*self.options, *options], as_of or self.as_of, [*self.without, *without]
        )

    def __copy__(self) -> Rulebook:
        other = object.__new__(type(self))
        vars(other).update(vars(self))
        return other

    @cached_property
    def alone(self) -> Rulebook:
        """This book without its precedents."""
        return self

    def options_named(self, words: Iterable[str]) -> frozenset[str]:
        return _options(self.catalog, frozenset(fold(word).strip() for word in words))

    def with_precedents(self) -> Rulebook:
        if not precedents_file(self.path).is_file():
            return self
        from referee.rulings.precedents import with_precedents

        return with_precedents(self)

    def ask(self, table: Table | None, question: str, *args: Any) -> Any:
        """The answer to one of the rulebook's questions, or `None` if a fact is missing."""
        try:
            return self.program.plain[question](table, {}, *args)
        except SETBACKS:
            try:
                return self.program.traced[question](table, Tracer(self.catalog, {}), *args)
            except Unknown:
                return None

    def behind(self, question: str, *args: Any) -> list[Item]:
        """The items that answer a question which does not depend on the table."""
        tracer = Tracer(self.catalog, {})
        self.program.traced[question](self.table(), tracer, *args)
        items = (self.catalog.items[step.item] for step in walk(tracer.steps, set()) if step.spoke)
        return [item for item in items if item.wording]

    def _fixed(self, question: str) -> Any:
        try:
            answer = self.ask(Table([], (), ()), question)
        except BadInput:
            answer = None
        if answer is None:
            raise BadInput(
                f"「{question}」は卓の状態によらず決まる必要があります",
                f"'{question}' must have an answer before any table is set",
                self.catalog.items[question].place,
            )
        return answer

    @cached_property
    def seats(self) -> tuple[int, ...]:
        count, playing = self._fixed("seat_count"), self._fixed("player_count")
        if not 2 <= playing <= count <= 4:
            raise BadInput(
                "seat_count と player_count は 2〜4 で、player_count は seat_count 以下です",
                "seat_count and player_count run from 2 to 4, with no more players than seats",
                self.catalog.items["seat_count"].place,
            )
        return tuple(range(count))

    @cached_property
    def playing(self) -> tuple[int, ...]:
        return self.seats[: self._fixed("player_count")]

    @cached_property
    def supply(self) -> Supply:
        """The tile set as people write it, who may leave out a mark."""
        self._check_reds()
        return Supply(self._fixed("tile_set"), self._fixed("loosely_written"))

    def _check_reds(self) -> None:
        """A red tile with no mark would make every plain tile of its kind count as red."""
        for tile in self._fixed("red_tiles") if "red_tiles" in self.catalog.items else ():
            if tile is tile.kind:
                raise BadInput(
                    f"red_tiles の {tile.name} に印がありません。5rm のように書いてください",
                    f"{tile.name} in red_tiles has no mark; write it like 5rm",
                    (self.behind("red_tiles") or [self.catalog.items["red_tiles"]])[0].place,
                )

    @cached_property
    def exact_supply(self) -> Supply:
        return Supply(self._fixed("tile_set"), 0)

    @cached_property
    def declarations(self) -> frozenset[str]:
        return frozenset(self._fixed("declarations"))

    @cached_property
    def extractable(self) -> int:
        return int(self._fixed("extractable"))

    @cached_property
    def first_indicators(self) -> int:
        return int(self._fixed("starting_indicators"))

    @cached_property
    def pays_after_settling(self) -> bool:
        return not self.decisive.isdisjoint(self.program.compiled.reach["Settled"])

    def table(self) -> Table:
        return Table([Player() for _ in self.seats], self.seats, self.playing)

    @cached_property
    def spread(self) -> list[frozenset[int]]:
        """For each site, itself and every effect that it could lead to."""
        reach = self.program.compiled.reach
        leads_to = {("raise", event): sites for event, sites in reach.items()}
        leads_to["rule", "Ending"] = reach["Settled"]
        direct = [leads_to.get((site.kind, site.detail), frozenset()) for site in self.catalog.sites]
        return [sites.union([own], *(direct[site] for site in sites)) for own, sites in enumerate(direct)]

    @cached_property
    def decisive(self) -> frozenset[int]:
        """The sites that bear on a ruling, as against how play goes on after it."""
        own = {
            number
            for number, site in enumerate(self.catalog.sites)
            if site.kind in ("pay", "require", "silent")
            or (site.kind == "rule" and site.detail not in FOLLOW_UPS)
        }
        return frozenset(site for site, sites in enumerate(self.spread) if not own.isdisjoint(sites))


Rules = Rulebook | str | PathLike[str]


def load_rulebook(
    name: str | PathLike[str] = DEFAULT,
    options: Iterable[str] = (),
    as_of: date | str | None = None,
    without: Iterable[str] = (),
) -> Rulebook:
    """A bundled rulebook by its id, or your own by its path.

    `as_of` picks the edition in force that day, and `without` leaves clauses out.
    """
    day = (
        parse_date(as_of)
        if isinstance(as_of, str)
        else as_of.date()
        if isinstance(as_of, datetime)
        else as_of
    )
    chosen, dropped = (
        frozenset(fold(word).strip() for word in ([words] if isinstance(words, str) else words))
        for words in (options, without)
    )
    # Bundled books cannot change while we run. A keeper's own may, and is checked against the disk.
    if isinstance(name, str) and (key := name if name in bundled_ids() else key_of(name)) in bundled_ids():
        return _load_bundled(key, chosen, day, dropped)
    return _load(locate(fspath(name).strip(), offered=playable_ids()), chosen, day, dropped).with_precedents()


def vary(
    rules: Rules, options: Iterable[str] = (), as_of: date | str | None = None, without: Iterable[str] = ()
) -> Rulebook:
    """`rules` with more options, another date or fewer clauses."""
    changed = options or as_of or without
    if isinstance(rules, Rulebook):
        return rules.varied(options, as_of, without) if changed else rules
    if not changed and rules in bundled_ids():
        return _load_bundled(rules, _NONE, None, _NONE)
    return load_rulebook(rules, options, as_of, without)


def beside(name: str, folder: Path) -> str | Path:
    """The rulebook that a file in `folder` means by `name`."""
    return (
        key_of(name)
        if key_of(name) in bundled_ids()
        else locate(name.strip(), folder, offered=playable_ids())
    )


def playable_ids() -> list[str]:
    """The bundled books that a table can play by, the default first. The rest are only for extending."""
    playable = [name for name in bundled_ids() if name not in common_words()["parents"]]
    return sorted(playable, key=lambda name: name != DEFAULT)


bundled_ids = lru_cache(maxsize=1)(bundled_books)


@lru_cache(maxsize=128)
def _load_bundled(
    name: str, options: frozenset[str], as_of: date | None, without: frozenset[str]
) -> Rulebook:
    return _load(locate(name), options, as_of, without)


def _load(path: Path, options: frozenset[str], as_of: date | None, without: frozenset[str]) -> Rulebook:
    """Editions are cached by their last day, so that any date finds its own."""
    compiled = _edition(path, frozenset() if as_of else options, frozenset() if as_of else without, date.max)
    if (day := _last_day(compiled.catalog, as_of)) != date.max or as_of:
        compiled = _edition(path, options, without, day)
    return Rulebook(path, _options(compiled.catalog, options), as_of, without, compiled)


def _last_day(catalog: Catalog, as_of: date | None) -> date:
    later = (change for change in catalog.changes if change > (as_of or date.today()))
    return next((change - timedelta(days=1) for change in later), date.max)


@lru_cache(maxsize=16)
def adjustable(book: Rulebook) -> Compiled:
    """The book's edition with the clauses that its settings switch off, so that others can switch them on."""
    return _edition(book.path, book.options, book.without, _last_day(book.catalog, book.as_of), True)


def _edition(
    path: Path, options: frozenset[str], without: frozenset[str], day: date, adjustable: bool = False
) -> Compiled:
    key = (stable_name(path), sorted(options), day, sorted(without), adjustable)
    compiled: Compiled | None
    digests, compiled = cache.load(key) or ((), None)
    if compiled is None or not all(_is_unchanged(Path(folder), digest) for folder, digest in digests):
        from referee.engine.compiler import checked_book, compile_edition

        book, layers = checked_book(path, VOCABULARY)
        chosen = _options(book.catalog, options) | book.catalog.preset
        compiled = compile_edition(book, VOCABULARY, chosen, day, _clauses(book.catalog, without), adjustable)
        cache.store(key, ([(name_of(each.path), cache.digest(each.contents)) for each in layers], compiled))
    return compiled


def _is_unchanged(book: Path, digest: str) -> bool:
    try:
        return cache.digest(contents(book)) == digest
    except (OSError, BadInput):
        return False


def _options(catalog: Catalog, words: frozenset[str]) -> frozenset[str]:
    spelt = {
        fold(spelling): option
        for option, wording in catalog.options.items()
        for spelling in (option, option.replace("-", "_"), *wording.text, *wording.aliases)
    }
    for word in sorted(words - spelt.keys()):
        book, known = catalog.lineage[0].id, ", ".join(catalog.options) or "-"
        raise BadInput(
            f"{book} に「{word}」というオプションはありません（{known}）",
            f"{book} has no option '{word}' (it has: {known})",
        ).suggesting(word, catalog.options)
    return frozenset(spelt[word] for word in words)


def _clauses(catalog: Catalog, words: frozenset[str]) -> frozenset[str]:
    clauses = {
        fold(name): name
        for name, item in catalog.items.items()
        if item.kind == "clause" or (item.kind in ("define", "principle", "note") and item.wording)
    }
    for word in sorted(words - clauses.keys()):
        raise BadInput(f"「{word}」という条項はありません", f"there is no clause '{word}'").suggesting(
            word, clauses
        )
    return frozenset(clauses[word] for word in words)
