"""Reads a win typed on one line: its tiles, or a summary such as `子ツモ 跳満 赤1 裏1`."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

from referee.rulings.book import Rulebook
from referee.rulings.line_words import Word, is_measure, read_words
from referee.rulings.terms import common_words, key_of, read_answer
from referee.text import BadInput, fold
from referee.tiles.notation import parse_tiles, write_tiles
from referee.tiles.tile import TILES, Tile

MAX_LENGTH = 1000
STICK = 1000
_LEAST_POINTS = 100
"""A smaller deposit is a number of sticks."""
_LEAST_HONOURS = 5
"""Fewer tiles than this, given only by their names, are no hand."""
_MOST_COPIES = 9
_TILES = ("tile", "tiles")
_PEOPLE = ("dealer", "non-dealer", "seat")
_SUBJECT = ("が", "は", "で")
_LISTS = {"Declaration": "declared", "Flag": "flags"}


@dataclass
class Line:
    """What the line gives: `arguments` by the names that `score` takes, and the rulebook's own `facts`."""

    arguments: dict[str, Any] = field(default_factory=dict)
    facts: dict[str, Any] = field(default_factory=dict)


def read_line(book: Rulebook, text: str) -> Line:
    if len(text) > MAX_LENGTH:
        raise BadInput(f"{MAX_LENGTH} 文字までです", f"the line runs past {MAX_LENGTH} characters")
    return _Reader(book, _grouped(read_words(book, fold(text)))).read()


def _grouped(words: list[Word]) -> list[Word]:
    """Tiles with no space between them are one word."""
    grouped: list[Word] = []
    for word in words:
        if grouped and _is_tiles(word) and _is_tiles(last := grouped[-1]) and last.touches(word):
            kind = "tile" if last.kind == word.kind == "tile" else "tiles"
            grouped[-1] = replace(last, kind=kind, value=last.value + word.value, end=word.end)
        else:
            grouped.append(word)
    return grouped


def _is_tiles(word: Word) -> bool:
    return word.kind in _TILES and word.count is None


def _size(*words: Word) -> int:
    return sum(len(parse_tiles(word.value)) for word in words)


class _Reader:
    def __init__(self, book: Rulebook, words: list[Word]) -> None:
        self.book, self.words = book, words
        self.arguments: dict[str, Any] = {}
        self.facts: dict[str, Any] = {}
        self.loose: list[Word] = []
        """Tiles under no heading: the hand, the winning tile and extracted tiles."""
        self.winning: Word | None = None
        self.tallied: set[str] = set()
        """Counts given by repeating a word."""
        held = [word for word in words if _is_tiles(word) and not self._is_spare(word)]
        self.has_hand = _size(*held) >= _LEAST_HONOURS or any(
            word.kind == "tiles" and _size(word) > 1 for word in held
        )

    def read(self) -> Line:
        while self.words:
            word = self.words.pop(0)
            if word.count is not None:
                self._counted(word, word.count)
            elif word.kind in _PEOPLE and self._next().kind in ("dealt-in", "fed-by"):
                self.words.pop(0)
                self._source(word)
            elif word.kind in _PEOPLE and self._deals_in_later(word):
                self._source(word)
            else:
                self._plain(word)
        if self.has_hand:
            self._settle_hand()
        else:
            self._settle_summary()
        return Line(self.arguments, self.facts)

    def _next(self, ahead: int = 0) -> Word:
        return self.words[ahead] if ahead < len(self.words) else Word("", "", "", -1, -1)

    def _deals_in_later(self, person: Word) -> bool:
        """As in 親が満貫放銃, where 親の満貫放銃 would be the dealer's win."""
        own = takewhile(lambda word: word.kind not in (*_PEOPLE, "pause"), self.words)
        return person.line.startswith(_SUBJECT, person.end) and any(word.kind == "dealt-in" for word in own)

    def _plain(self, word: Word) -> None:
        match word.kind:
            case "tile" | "tiles":
                self.loose.append(word)
            case "meld":
                self._meld(word)
            case "dora" | "ura" | "wall" | "extracted" if self._heads_tiles(word):
                self._list(word)
            case "Int" | "honba" | "sticks":
                self._tally(word)
            case "dora" | "ura" if word.value:
                self._tally(word)
            case "dealer" | "non-dealer":
                self._set("dealer", word.kind == "dealer", word)
            case "tsumo" | "ron" | "dealt-in":
                self._set("tsumo", word.kind == "tsumo", word)
                if _is_tiles(tile := self._next()) and _size(tile) == 1 and self._marks(word, tile):
                    self.winning = tile
            case "from" if self._next().kind in _PEOPLE:
                self._source(self.words.pop(0))
            case "seat" | "round":
                self._set(word.kind, self._wind(word), word)
            case "open" if "declared" in self.arguments:
                self._add("declared", "open")
            case "open" | "melded":
                self._tell("concealed", False, word)
            case "Bool":
                self._tell(word.value, True, word)
            case "Rank":
                self._tell("rank", word.value, word)
            case "Declaration" | "Flag":
                self._add(_LISTS[word.kind], word.value)
            case "Yaku":
                self.facts["named"] = [*self.facts.get("named", ()), word.value]
            case "fact":
                self._fact(word)
            case "pause":
                pass
            case "from" | "fed-by":
                raise word.refused(f"誰「{word.text}」なのか分かりません", f"'{word.text}' whom?")
            case _:
                raise word.refused(
                    f"「{word.text}」の後に牌が必要です", f"'{word.text}' needs tiles after it"
                )

    def _fact(self, word: Word) -> None:
        key, _, value = word.value.rstrip(",").partition("=")
        key = key_of(key)
        if key in ("dealer", "tsumo"):
            self._set(key, read_answer(value), word)
        elif value.isdigit() and (count := self.book.terms.facts_of("Win").get(key)):
            # By its own name, since `dora` and `ura` are also the indicators.
            self._tell(count.name, value, word)
        else:
            self._tell(key.replace("-", "_"), value, word)

    # Numbers

    def _counted(self, word: Word, count: int) -> None:
        """Only a denial, which is a count of 0, can be said of a word that is not counted."""
        match word.kind:
            case "tile":
                self._extend("extracted", word.value * min(count, _MOST_COPIES))
            case "honba":
                self._set("honba", count, word)
            case "sticks":
                self._set("deposits", count * STICK if count < _LEAST_POINTS else count, word)
            case "Int" | "dora" | "ura" if word.value:
                if word.value in self.facts:
                    raise word.refused(f"「{word.text}」が2回書かれています", f"'{word.text}' is given twice")
                self.facts[word.value] = count
            case "Bool":
                self._tell(word.value, False, word)
            case "open" | "melded":
                self._tell("concealed", True, word)
            case "dealer":
                self._set("dealer", False, word)
            case "Declaration" | "Flag" | "Yaku" | "extracted":
                pass
            case _:
                raise word.refused(f"「{word.text}」は打ち消せません", f"'{word.text}' cannot be denied")

    def _tally(self, word: Word) -> None:
        """A word with no number counts once each time that it is said."""
        if is_measure(word):
            raise word.refused(f"「{word.text}」の数がありません", f"'{word.text}' needs a number")
        if word.value in self.tallied:
            self.facts[word.value] += 1
        else:
            self._counted(word, 1)
            self.tallied |= {word.value} & self.facts.keys()

    # People

    def _wind(self, word: Word) -> str:
        if word.value:
            return word.value[0] if word.value.endswith((" round", " seat")) else word.value
        wind = self.words.pop(0) if self.words else word
        return write_tiles([TILES[wind.value]], "ja") if wind.value in TILES else wind.text

    def _source(self, who: Word) -> None:
        self._set("tsumo", False, who)
        if who.kind == "dealer":
            self._set("dealer", False, who)
        if who.kind == "seat":
            self._set("source", self._wind(who), who)
        else:
            other = "S" if self.arguments.get("seat", "")[:1] in ("w", "西") else "W"
            self._set("source", "E" if who.kind == "dealer" else other, who)

    # Tiles

    def _is_extractable(self, tile: Tile | None) -> bool:
        return bool(tile and tile.bit & self.book.extractable)

    def _is_spare(self, word: Word) -> bool:
        """Whether these tiles could be lying beside the hand."""
        return all(map(self._is_extractable, parse_tiles(word.value)))

    def _lacking(self) -> int:
        """How many tiles the hand is short of sets and a pair. Its melds may be given outside the line."""
        held = (word for word in self.loose if word is self.winning or not self._is_spare(word))
        return (2 - _size(*held)) % 3

    def _marks(self, how: Word, tile: Word) -> bool:
        """Whether the tile just after `ron` or `tsumo` is the one that won."""
        is_last = all(self._is_spare(word) for word in self.words[1:] if _is_tiles(word))
        if self._is_spare(tile):
            return self.has_hand and bool(self.loose) and self._lacking() == 1 and is_last
        return how.touches(tile) or is_last

    def _heads_tiles(self, word: Word) -> bool:
        """In a summary, a count with no number may come just before an extracted tile."""
        tiles = self._next()
        return _is_tiles(tiles) and (self.has_hand or not word.value or tiles.kind == "tiles")

    def _list(self, heading: Word) -> None:
        tiles = self.words.pop(0)
        if heading.text in common_words()["not_indicators"] and "dora" not in self.arguments:
            raise heading.refused(
                f"{tiles.text} が表示牌か分かりません。表示牌を「{heading.text}表示 …」と書いてください",
                f"is {tiles.text} the dora or its indicator? Put the indicator after '{heading.kind}'",
            )
        self._extend(heading.kind, tiles.value)
        while self.loose and not self._lacking():
            ahead = int(self._next().kind == "pause")
            more = self._next(ahead)
            if not _is_tiles(more) or self._is_spare(more) or self._next(ahead + 1).kind == "meld":
                return
            self._extend(heading.kind, more.value)
            del self.words[: ahead + 1]

    def _meld(self, word: Word) -> None:
        """Its tiles come after it, or just before as in `發ポン`. One tile stands for a pon or kan of it."""
        touching = [tiles for tiles in self.loose if tiles.touches(word) and _size(tiles) <= 4]
        before = bool(touching) and not word.touches(self._next())
        if not (before or _is_tiles(self._next())):
            raise word.refused(f"「{word.text}」の後に牌が必要です", f"'{word.text}' needs tiles after it")
        tiles = self.loose.pop() if before else self.words.pop(0)
        copies = 1 if _size(tiles) > 1 or word.value == "chi" else 3 if word.value == "pon" else 4
        self._add("melds", f"{word.value} {tiles.value * copies}")

    def _settle_summary(self) -> None:
        for word in self.loose:
            for tile in parse_tiles(word.value):
                if self._is_extractable(tile):
                    self._extend("extracted", write_tiles([tile]))
                elif tile and tile.suit != "honour" and tile is not tile.kind:
                    raise word.refused(
                        f"手牌を書かないときは、「{word.text}」ではなく「赤1」のように枚数を書いてください",
                        f"with no hand, give a count such as 'red 1' in place of '{word.text}'",
                    )
                else:
                    self._set("tile", write_tiles([tile]), word)

    def _settle_hand(self) -> None:
        held: list[Word] = []
        lacking = self._lacking()
        for word in self.loose:
            if word is self.winning or not self._is_spare(word):
                held.append(word)
            elif _size(word) <= lacking and all(t and t.suit == "honour" for t in parse_tiles(word.value)):
                held.append(word)
                lacking -= _size(word)
            else:
                self._extend("extracted", word.value)
        if winning := self._winning(held):
            self.arguments["tile"] = winning.value
        if hand := "".join(word.value for word in held if word is not winning):
            self.arguments["hand"] = hand

    def _winning(self, held: list[Word]) -> Word | None:
        """The tile that is marked as winning, or stands apart. Otherwise it is the last of the hand."""
        alone = [word for word in held if _size(word) == 1]
        if marked := next((word for word in alone if word is self.winning), None):
            return marked
        if alone and alone[-1] is not held[-1] and len(held) > 2:
            raise alone[-1].refused(
                "和了牌がどれか分かりません。和了牌は手牌の最後に、副露は「ポン 666z」のように書いてください",
                "which tile won? Put it at the end of the hand, and write melds like 'pon 666z'",
            )
        return alone[-1] if alone else None

    # Keeping what is said

    def _add(self, key: str, value: str) -> None:
        self.arguments[key] = [*self.arguments.get(key, ()), value]

    def _extend(self, key: str, tiles: str) -> None:
        self.arguments[key] = self.arguments.get(key, "") + tiles

    def _set(self, key: str, value: Any, word: Word) -> None:
        _keep(self.arguments, key, value, word)

    def _tell(self, fact: str, value: Any, word: Word) -> None:
        _keep(self.facts, fact, value, word)


def _keep(kept: dict[str, Any], key: str, value: Any, word: Word) -> None:
    if kept.setdefault(key, value) != value:
        raise word.refused(
            f"「{word.text}」が前の語と食い違います", f"'{word.text}' contradicts an earlier word"
        )
