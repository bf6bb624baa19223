"""Reads what people write as the rulebook's own terms and facts."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable, Mapping
from contextlib import nullcontext, suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from referee.files import bundled
from referee.language.catalog import Catalog, Item, Type, Wording
from referee.table.events import SEAT_NAMES, Meld, Seat, Tiles
from referee.table.state import EAST, is_set
from referee.text import BadInput, fold
from referee.tiles.notation import parse_tile, parse_tiles
from referee.tiles.tile import TILES, Tile, kinds_of

if TYPE_CHECKING:
    from referee.words.vocabulary import Vocabulary

MAX_FIGURE = 10**9
MAX_ITEMS = 200
_LONGEST = 100
_SEPARATOR = re.compile(r"[,、・]")
_NUMBER = re.compile(r"([-+−△▲]?)([0-9]{1,12})(?:\.0*)?[点枚]?")
_ROUND = re.compile(r"([eswn東南西北])(?:[-\s]*([1-4一二三四])局?|場)?")
_MELD = re.compile(r"([^0-9?]+?)[\s:]+(.+)|([^0-9?]+?)([0-9].*|[東南西北白發発中]+)")


@cache
def common_words() -> dict[str, Any]:
    return tomllib.loads((bundled("rulebooks") / "words.toml").read_text("utf-8"))


@cache
def _answers() -> dict[str, bool]:
    return {word: answer == "yes" for answer in ("yes", "no") for word in common_words()[answer]}


def key_of(word: object) -> str:
    """A word without the differences that typing introduces."""
    return _key(str(word))


@lru_cache(maxsize=256)
def _key(word: str) -> str:
    return re.sub(r"[\s_]+", "-", fold(word).strip())


def read_number(written: object, least: int = -MAX_FIGURE) -> int:
    match = _NUMBER.fullmatch(fold(str(written)).strip().replace(",", ""))
    if match:
        number = int(match[2]) * (1 if match[1] in "+" else -1)
        if least <= number <= MAX_FIGURE:
            return number
    ja, en = ("0以上の整数", "a whole number from 0 up") if least == 0 else ("整数", "a whole number")
    if sum(map(str.isdigit, str(written))) >= len(str(MAX_FIGURE)):
        ja, en = f"{ja}（{MAX_FIGURE:,} まで）", f"{en} (at most {MAX_FIGURE:,})"
    raise BadInput(f"「{written}」は{ja}として読めません", f"'{written}' is not {en}")


def read_answer(written: object) -> bool:
    answer = _answers().get(key_of(written))
    if answer is None:
        raise BadInput(
            f"「{written}」: true か false で答えてください", f"'{written}' should be true or false"
        )
    return answer


def read_seat(written: object, seats: tuple[Seat, ...]) -> Seat:
    letters = list(SEAT_NAMES[: len(seats)])
    letter = key_of(written).upper()
    if letter not in letters:
        known = ", ".join(letters)
        raise BadInput(
            f"「{written}」という席はありません（{known}）", f"there is no seat '{written}' (only {known})"
        )
    return letters.index(letter)


def read_round(written: object) -> tuple[Tile, int]:
    """The wind and the hand's number in it, from `E1`, `南3局` or just `S`."""
    match = _ROUND.fullmatch(fold(str(written)).strip())
    if not match:
        raise BadInput(
            f"「{written}」は局として読めません（例: E1、南3局）",
            f"'{written}' is not a round; write it like E1 or S3",
        )
    wind = TILES[f"{'eswn東南西北'.index(match[1]) % 4 + EAST.number}z"]
    return wind, "1234一二三四".index(match[2] or "1") % 4 + 1


def read_tiles(written: object) -> Tiles:
    if isinstance(written, list | tuple):
        return tuple(tile for part in listed(written) for tile in parse_tiles(str(part)))
    return parse_tiles(str(written))


def read_seen_tiles(written: object) -> tuple[Tile, ...]:
    tiles = read_tiles(written)
    if None in tiles:
        raise BadInput(f"「{written}」: ここに「?」は使えません", f"'{written}': '?' cannot be used here")
    return tiles  # type: ignore[return-value]


def listed(written: object) -> list[Any]:
    """A list, or one text with commas in it."""
    if isinstance(written, list | tuple):
        return _few(list(written))
    return _few([part for part in map(str.strip, _SEPARATOR.split(fold(str(written)))) if part])


def _few(items: list[Any]) -> list[Any]:
    if len(items) > MAX_ITEMS:
        raise BadInput(f"リストは {MAX_ITEMS} 項目までです", f"a list holds at most {MAX_ITEMS} items")
    return items


class Terms:
    def __init__(self, catalog: Catalog, path: Path | None = None) -> None:
        self.catalog, self._path = catalog, path
        self._spellings: dict[Type, dict[str, str]] = {}
        self._facts: dict[tuple[Type, ...], dict[str, Item]] = {}
        self._melds: dict[str, Meld] = {}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """What typed text is cut into words with."""
        from referee.words.vocabulary import vocabulary_of

        return vocabulary_of(self.catalog, self._path)

    def spellings(self, enum: Type) -> dict[str, str]:
        if enum not in self._spellings:
            terms = self.catalog.terms[enum]
            spelt = {key: term for term, wording in terms.items() for key in _keys(wording)}
            self._spellings[enum] = spelt | {term: term for term in terms}
        return self._spellings[enum]

    def find(self, enum: Type, written: object) -> str | None:
        found = self._named(enum, written)
        return found[0] if len(found) == 1 else None

    def _named(self, enum: Type, written: object) -> list[str]:
        """Japanese needs no spaces, so one word may be several terms."""
        spellings = self.spellings(enum)
        if term := spellings.get(str(written)) or spellings.get(key_of(written)):
            return [term]
        from referee.words.tokens import tokenize

        tokens = tokenize(str(written), self.vocabulary) if len(str(written)) <= 10 * MAX_ITEMS else []
        named = [token.senses.get(enum.upper(), "") for token in tokens]
        return named if all(named) else []

    def term(self, enum: Type, written: object) -> str:
        term = self.find(enum, written)
        if term is None:
            terms = self.catalog.terms[enum]
            known = (
                ", ".join(terms)
                if len(terms) <= 12
                else ", ".join([*[*terms][:4], "…", *{"other"} & {*terms}])
            )
            raise BadInput(
                f"「{written}」はここで使える語ではありません（{known}）",
                f"'{written}' is not one of: {known}",
            ).suggesting(str(written), self.spellings(enum))
        return term

    def terms(self, enum: Type, written: object) -> tuple[str, ...]:
        named = (self._named(enum, word) or [self.term(enum, word)] for word in listed(written))
        return tuple(_few([term for terms in named for term in terms]))

    def meld(self, written: str) -> Meld:
        if meld := self._melds.get(written):
            return meld
        match = _MELD.fullmatch(fold(written).strip()) if len(written) <= _LONGEST else None
        kind = self.find("MoveKind", match[1] or match[3]) if match else None
        kind = "kan" if kind == "added-kan" else kind
        if not match or kind not in ("chi", "pon", "kan", "closed-kan"):
            raise BadInput(
                f"「{written}」は副露として読めません（例: pon 666z、chi 234m、kan 1111m、closed-kan 1111m）",
                f"'{written}' is not a meld; write it like pon 666z, chi 234m, kan 1111m or closed-kan 1111m",
            )
        tiles = read_seen_tiles(match[2] or match[4])
        if not is_set(kind, tiles):
            raise BadInput(f"「{written}」は面子になっていません", f"'{written}' is not a set of that kind")
        return self._melds.setdefault(written, Meld(kind, tiles))  # type: ignore[arg-type]

    def value(self, type_: Type, written: object, seats: tuple[Seat, ...]) -> Any:
        """`written` as a value of one of the rulebook's types. `None` is a tile that nobody saw."""
        match type_:
            case "Bool":
                return read_answer(written)
            case "Int":
                return read_number(written)
            case "Seat":
                return read_seat(written, seats)
            case "Tile":
                return parse_tile(str(written))
            case "[Tile]":
                return read_seen_tiles(written)
            case "Kinds":
                return kinds_of(read_seen_tiles(written))
        if type_ in self.catalog.terms:
            return self.term(type_, written)
        if type_[1:-1] in self.catalog.terms:
            return self.terms(type_[1:-1], written)
        if type_.startswith("["):
            return tuple(self.value(type_[1:-1], part, seats) for part in listed(written))
        raise BadInput("この項目は直接指定できません", "this cannot be given directly")

    def facts_of(self, *holders: Type) -> dict[str, Item]:
        """The facts and states that these holders carry, by every spelling."""
        if holders not in self._facts:
            items = [
                item
                for item in self.catalog.items.values()
                if item.kind in ("fact", "state") and "".join(type_ for _, type_ in item.params) in holders
            ]
            spelt = {key_of(alias): item for item in items if item.wording for alias in item.wording.aliases}
            self._facts[holders] = spelt | {key_of(item.name): item for item in items}
        return self._facts[holders]

    def facts(
        self,
        holders: tuple[Type, ...],
        written: Mapping[str, Any],
        seats: tuple[Seat, ...],
        others: Iterable[str] = (),
    ) -> dict[str, Any]:
        """`others` are the keys that the caller reads itself, offered when one is misspelt."""
        known = self.facts_of(*holders)
        facts: dict[str, Any] = {}
        for key, value in written.items():
            with within(key):
                item = known.get(key_of(key))
                if item is None:
                    book = self.catalog.lineage[0].id
                    raise BadInput(
                        f"{book} では、ここに「{key}」という項目はありません",
                        f"{book} has no key '{key}' here",
                    ).suggesting(str(key), [*(each.name for each in known.values()), *others])
                if value is not None:
                    facts |= self._told(item, key_of(key), value, seats)
        return facts

    def _told(self, item: Item, key: str, written: object, seats: tuple[Seat, ...]) -> dict[str, Any]:
        """Two facts may answer to one name, and then the value says which is meant."""
        try:
            read = self.value(item.result, written, seats)
        except BadInput:
            for other in self.facts_of("".join(type_ for _, type_ in item.params)).values():
                if other != item and other.wording and key in map(key_of, other.wording.aliases):
                    # A list can only be meant for the fact that takes one, so its fault is the one to report.
                    with nullcontext() if isinstance(written, list) else suppress(BadInput):
                        return {other.name: self.value(other.result, written, seats)}
            raise
        return {} if read is None else {item.name: read}


def _keys(wording: Wording) -> Iterable[str]:
    return map(key_of, (*wording.text, *wording.aliases))


class BadField(BadInput):
    """Bad input at a path of keys, which whoever read the file can turn into a line."""

    def __init__(self, cause: BadInput, path: tuple[str | int, ...]) -> None:
        name = ".".join(str(part + 1 if isinstance(part, int) else part) for part in path)
        super().__init__(*(f"{name}: {text}" if name else text for text in cause.message), cause.place)  # type: ignore[call-arg, arg-type]
        self.cause, self.path = cause, path

    def __reduce__(self) -> tuple[Any, ...]:
        return BadField, (self.cause, self.path)


class within:
    """Names the key that bad input was found under."""

    def __init__(self, *path: str | int) -> None:
        self.path = path

    def __enter__(self) -> None:
        pass

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, BadField):
            raise BadField(error.cause, self.path + error.path) from None
        if isinstance(error, BadInput) and not error.place.line:
            raise BadField(error, self.path) from None
