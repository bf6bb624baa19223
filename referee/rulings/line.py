"""Reads a win typed on one line: its tiles, or a summary such as `子ツモ 跳満 赤1 裏1`."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from referee.phrases import refusal
from referee.rulings.book import Rulebook
from referee.rulings.line_words import Word, readings
from referee.rulings.terms import key_of, read_answer
from referee.table.events import STICK
from referee.text import BadInput, Place
from referee.tiles.notation import parse_tiles, write_tiles
from referee.tiles.tile import Tile
from referee.words.tokens import UNKNOWN, Token

MAX_LENGTH = 1000
_LEAST_POINTS = 100
"""A smaller deposit is a number of sticks."""
_LEAST_HONOURS = 5
"""Fewer tiles than this, given only by their names, are no hand."""
_MOST_COPIES = 9
_LISTS = {"DECLARATION": "declared", "FLAG": "flags"}
_WORTH = frozenset({"han", "rank", "yakuman_count", "counted"})
_NOTHING = Word("", "", Token("", -1, -1, UNKNOWN))


@dataclass
class Line:
    """What the line gives: `arguments` by the names that `score` takes, and the rulebook's own `facts`."""

    arguments: dict[str, Any] = field(default_factory=dict)
    facts: dict[str, Any] = field(default_factory=dict)
    skipped: list[Token] = field(default_factory=list)


def read_line(book: Rulebook, text: str, skipping: bool = False) -> Line:
    """With `skipping`, words that are no part of a win are listed as `skipped`, and not refused."""
    if len(text) > MAX_LENGTH:
        raise refusal("win.too_long", n=MAX_LENGTH)
    try:
        first, *others = readings(book, text)
        line = _Reader(book, [*first], skipping).read()
        for words in others:
            if _Reader(book, [*words], skipping).read() != line:
                raise next(word for word in first if word not in words).refused("whose")
    except BadInput as error:
        raise error.at(Place("", 1, error.place.column, text)) from None
    return line


def _is_tiles(word: Word) -> bool:
    return word.kind == "TILES" and word.count is None


def _in_figures(word: Word) -> bool:
    return any(map(str.isnumeric, word.token.text))


def _size(*words: Word) -> int:
    return sum(len(parse_tiles(word.value)) for word in words)


class _Reader:
    """Works out what each run of tiles is, which no grammar can: that goes by how many there are."""

    def __init__(self, book: Rulebook, words: list[Word], skipping: bool) -> None:
        self.book, self.words, self.skipping = book, words, skipping
        self.line = Line()
        self.arguments, self.facts = self.line.arguments, self.line.facts
        self.loose: list[Word] = []
        """Tiles under no heading: the hand, the winning tile and extracted tiles."""
        self.winning: Word | None = None
        self.tallied: set[str] = set()
        """Counts given by repeating a word."""
        self.only = False
        held = [word for word in words if _is_tiles(word) and not self._is_spare(word)]
        self.has_hand = _size(*held) >= _LEAST_HONOURS or any(
            _in_figures(word) and _size(word) > 1 for word in held
        )

    def read(self) -> Line:
        while self.words:
            word = self.words.pop(0)
            if word.count is None:
                self._plain(word)
            else:
                self._counted(word, word.count)
            self._check_rank(word, self._next())
        if self.has_hand:
            self._settle_hand()
        else:
            self._settle_summary()
        # A lone honour may be the winning tile or a yaku, and a lone riichi says nothing of the rest.
        listed = "named" in self.facts or (
            self.arguments.get("declared")
            and (self.only or "flags" in self.arguments or "dora_count" in self.facts)
        )
        if (
            listed
            and _WORTH.isdisjoint(self.facts)
            and not self.arguments.keys() & {"hand", "tile", "melds", "dora"}
        ):
            self.facts["all_named"] = True
            self.facts |= {"with_calls": not self.facts["concealed"]} if "concealed" in self.facts else {}
        if "extracted" in self.arguments:
            self.arguments["extracted"] = write_tiles(
                sorted(parse_tiles(self.arguments["extracted"]), key=str)
            )
        return self.line

    def _next(self, ahead: int = 0) -> Word:
        return self.words[ahead] if ahead < len(self.words) else _NOTHING

    def _check_rank(self, word: Word, rank: Word) -> None:
        """北3倍満 is three norths and a baiman, or one and a sanbaiman."""
        touching = "COUNTABLE" in word.token.senses and word.token.touches(rank.token)
        if touching and word.count is None and rank.kind == "RANK" and rank.token.text[:1].isnumeric():
            raise word.refused("whose")

    def _plain(self, word: Word) -> None:
        match word.kind:
            case "TILES":
                self.loose.append(word)
            case "meld":
                self._add("melds", word.value)
            case "extracted":
                self._extend("extracted", word.value)
            case "DORA" | "URA" | "WALL" if self._heads_tiles(word):
                self._list(word)
            case "COUNTED" | "DEPOSITS" | "DORA" | "URA" if word.value or word.kind == "DEPOSITS":
                self._tally(word)
            case "DEALER" | "NON_DEALER":
                self._set("dealer", word.kind == "DEALER", word)
            case "TSUMO" | "DRAWS_OR_WINS" | "RON" | "DEALS_IN":
                self._set("tsumo", word.kind in ("TSUMO", "DRAWS_OR_WINS"), word)
                if _is_tiles(tile := self._next()) and _size(tile) == 1 and self._marks(word, tile):
                    self.winning = tile
            case "source":
                self._source(word)
            case "seat" | "round":
                self._set(word.kind, word.value, word)
            case "OPEN" if "declared" in self.arguments:
                self._add("declared", "open")
            case "OPEN" | "MELDED":
                self._tell("concealed", False, word)
            case "QUALITY":
                self._tell(word.value, True, word)
            case "RANK":
                self._tell("rank", word.value, word)
            case "DECLARATION" | "FLAG":
                self._add(_LISTS[word.kind], word.value)
            case "YAKU":
                self.facts["named"] = [*self.facts.get("named", ()), word.value]
            case "FACT":
                self._fact(word)
            case "ONLY":
                self.only = True
            case "pause":
                pass
            case _:
                self._stray(word)

    def _stray(self, word: Word) -> None:
        senses = word.token.senses
        if self.skipping:
            self.line.skipped.append(word.token)
        elif "NUMBER" in senses:
            raise word.refused("of_what")
        elif "COUNTABLE" in senses:
            raise word.refused("no_number")
        elif senses.keys() & {"MELD", "DORA", "URA", "WALL", "EXTRACTS", "EXTRACTED"}:
            raise word.refused("no_tiles")
        else:
            parse_tiles(senses.get("NO_TILE", ""))
            known = self.book.terms.vocabulary.words if "UNKNOWN" in senses else ()
            raise word.refused("unread").suggesting(word.token.text, known)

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
            case "TILES":
                self._extend("extracted", word.value * min(count, _MOST_COPIES))
            case "HONBA":
                self._set("honba", count, word)
            case "DEPOSITS":
                self._set("deposits", count * STICK if count < _LEAST_POINTS else count, word)
            case "COUNTED" | "DORA" | "URA" if word.value:
                if word.value in self.facts:
                    raise word.refused("twice")
                self.facts[word.value] = count
            case "QUALITY":
                self._tell(word.value, False, word)
            case "OPEN" | "MELDED":
                self._tell("concealed", True, word)
            case "DEALER":
                self._set("dealer", False, word)
            case "DECLARATION" if word.value == "riichi":
                self._tell("no_riichi", True, word)
            case "DECLARATION" | "FLAG" | "YAKU":
                pass
            case _ if word.token.senses.keys() & {"EXTRACTS", "EXTRACTED"}:
                pass
            case _ if self.skipping:
                self._stray(word)
            case _:
                raise word.refused("undeniable")

    def _tally(self, word: Word) -> None:
        """A word with no number counts once each time that it is said."""
        if word.value in self.tallied:
            self.facts[word.value] += 1
        else:
            self._counted(word, 1)
            self.tallied |= {word.value} & self.facts.keys()

    def _source(self, who: Word) -> None:
        self._set("tsumo", False, who)
        if "DEALER" in who.token.senses:
            self._set("dealer", False, who)
        other = "S" if self.arguments.get("seat", "")[:1] in ("w", "西") else "W"
        self._set("source", who.value or ("E" if "DEALER" in who.token.senses else other), who)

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
        return how.token.touches(tile.token) or is_last

    def _heads_tiles(self, word: Word) -> bool:
        """In a summary, a count with no number may come just before an extracted tile."""
        tiles = self._next()
        return _is_tiles(tiles) and (self.has_hand or not word.value or _in_figures(tiles))

    def _list(self, heading: Word) -> None:
        tiles = self.words.pop(0)
        key = heading.kind.lower()
        if "MAYBE_DORA" in heading.token.senses and "dora" not in self.arguments:
            raise heading.refused("indicator", tiles=tiles.token.text, key=key)
        self._extend(key, tiles.value)
        while self.loose and not self._lacking():
            ahead = int(self._next().kind == "pause")
            more = self._next(ahead)
            if not _is_tiles(more) or self._is_spare(more):
                return
            self._extend(key, more.value)
            del self.words[: ahead + 1]

    def _settle_summary(self) -> None:
        for word in self.loose:
            for tile in parse_tiles(word.value):
                if self._is_extractable(tile):
                    self._extend("extracted", write_tiles([tile]))
                elif tile and tile.suit != "honour" and tile is not tile.kind:
                    raise word.refused("marked")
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
            raise alone[-1].refused("which_won")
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
        raise word.refused("contradicts")
