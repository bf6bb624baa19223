"""Reads a win typed on one line: its tiles, or a summary such as `子ツモ 跳満 赤1 裏1`."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from referee.rulings.book import Rulebook
from referee.rulings.terms import common_words, key_of
from referee.text import BadInput, Place, fold
from referee.tiles.notation import parse_tiles, spellings, write_tiles
from referee.tiles.tile import TILES

MAX_LENGTH = 1000
STICK = 1000
_TRAILING = ("han", "fu", "honba")
"""These follow their number."""
_GROUP = r"(?:[0-9][0-9rgyb]*[mpszf](?![a-z]))"
_FORMS = (
    ("fact", r"[^\s,=、]+=[^\s、]+"),
    ("round", r"(?:[東南西北][1-4一二三四]局|[東南西北]場|\b[eswn][1-4]\b)"),
    ("seat", r"[東南西北]家"),
    (
        "tiles",
        rf"[東南西北白發発中]*{_GROUP}(?:{_GROUP}|[東南西北白發発中?](?![家場]))*|[東南西北白發発中]{{5,}}",
    ),
)


class _Word(NamedTuple):
    kind: str
    value: str
    column: int
    text: str


@dataclass
class Line:
    """What the line gives: `arguments` by the names that `score` takes, and the rulebook's own `facts`."""

    arguments: dict[str, Any] = field(default_factory=dict)
    facts: dict[str, Any] = field(default_factory=dict)


def read_line(book: Rulebook, text: str) -> Line:
    if len(text) > MAX_LENGTH:
        raise BadInput(f"{MAX_LENGTH} 文字までです", f"the line runs past {MAX_LENGTH} characters")
    return _Reader(book, fold(text)).read()


@lru_cache(maxsize=32)
def _lexicon(book: Rulebook) -> tuple[re.Pattern[str], dict[str, tuple[str, str]]]:
    """Each word with its meaning. Where a word has two, the later here wins."""
    terms = book.terms
    words = {key_of(word): ("tile", name) for name, spelt in spellings().items() for word in spelt}
    for enum in ("Yaku", "Flag", "Declaration"):
        words |= {word: (enum, term) for word, term in terms.spellings(enum).items()}
    words |= {
        word: ("Yaku", term)
        for word, term in terms.spellings("Yaku").items()
        if words[word][1] == "first-turn"
    }
    for word, item in terms.facts_of("Win").items():
        if item.result in ("Int", "Bool"):
            words[word] = (item.result, item.name)
    words |= {word: ("Rank", term) for word, term in terms.spellings("Rank").items()}
    melds = ("chi", "pon", "kan", "added-kan", "closed-kan")
    words |= {word: ("meld", term) for word, term in terms.spellings("MoveKind").items() if term in melds}
    for meaning, spelt in common_words()["line"].items():
        # `dora` heads a list of indicators, and is also the name of a count.
        counts = {word: name for word, (kind, name) in words.items() if kind == "Int"}
        words |= {word: (meaning, counts.get(word, "")) for word in map(key_of, spelt)}
    spelt_out = (
        rf"(?<![a-z]){re.escape(word)}(?![a-z])" if word.isascii() else re.escape(word)
        for word in sorted(words, key=len, reverse=True)
    )
    known = "|".join(spelt_out).replace(r"\-", r"[-_\s]+")
    forms = "|".join(f"(?P<{name}>{form})" for name, form in _FORMS)
    rest = r"(?P<number>[0-9]{1,9})|(?P<pause>[,、。;/+・])|[\s:×()]|(?P<stray>[a-z]+|.)"
    return re.compile(f"{forms}|(?P<word>{known})|{rest}"), words


class _Reader:
    def __init__(self, book: Rulebook, text: str) -> None:
        self.book, self.text, self.line = book, text, Line()
        self.words = self._scan()

    def _scan(self) -> list[_Word]:
        pattern, lexicon = _lexicon(self.book)
        words: list[_Word] = []
        for match in pattern.finditer(self.text):
            kind, value = lexicon[key_of(match[0])] if match["word"] else (match.lastgroup or "", match[0])
            word = _Word(kind, value, match.start() + 1, match[0])
            if kind == "stray" and not (
                words and words[-1].kind in ("seat", "round") and not words[-1].value
            ):
                stray = self.text[match.start() :].split()[0]
                raise self._refuse(word, f"「{stray}」が読めません", f"cannot read '{stray}'").suggesting(
                    stray, lexicon
                )
            if kind and kind != "filler":
                words.append(word)
        return words

    def read(self) -> Line:
        while self.words:
            word = self.words.pop(0)
            if word.kind == "number":
                if not self._counts(0):
                    raise self._refuse(word, f"{word.text} が何の数か分かりません", f"{word.text} of what?")
                self._count(self.words.pop(0), int(word.value))
            elif word.kind in ("dora", "ura", "wall", "extracted", "meld") and (
                tiles := self._tiles_after(word)
            ):
                self._place(word, tiles)
            elif self._is_countable(word):
                self._count(word, self._number_after(word))
            else:
                self._plain(word)
        return self.line

    def _next(self, ahead: int = 0) -> _Word:
        return self.words[ahead] if ahead < len(self.words) else _Word("", "", len(self.text), "")

    def _is_countable(self, word: _Word) -> bool:
        return word.kind in ("Int", "tile", "honba", "sticks") or (
            word.kind in ("dora", "ura") and bool(word.value)
        )

    def _counts(self, ahead: int) -> bool:
        return self._is_countable(self._next(ahead))

    def _number_after(self, word: _Word) -> int:
        """`red 2` and `2 red` are both said, so a number between words goes with the one that lacks it."""
        number, after = self._next(), self._next(1)
        if number.kind != "number":
            if _trails(word):
                raise self._refuse(word, f"「{word.text}」の数がありません", f"'{word.text}' needs a number")
            return 1
        touching = number.column == word.column + len(word.text)
        if (self._counts(1) and self._next(2).kind != "number") or _trails(after):
            if _trails(after) or (not touching and after.column == number.column + len(number.text)):
                return 1
            if not touching and number.value != "1" and (word.kind == "tile") >= (after.kind == "tile"):
                raise self._refuse(
                    number,
                    f"{number.text} が「{word.text}」と「{after.text}」のどちらの数か分かりません。"
                    "読点で区切ってください",
                    f"is it {number.text} '{word.text}' or {number.text} '{after.text}'? "
                    "Put a comma between them",
                )
        return int(self.words.pop(0).value)

    def _tiles_after(self, word: _Word) -> str:
        tiles = ""
        if self._next().kind == "tiles" and len(parse_tiles(self._next().text)) <= (
            4 if word.kind == "meld" else 99
        ):
            tiles, end = self._next().text, self._next().column + len(self.words.pop(0).text)
        else:
            end = self._next().column if self._next(1).kind != "number" and self._lists(word) else 0
        while self._next().kind == "tile" and self._next().column == end:
            end += len(self._next().text)
            tiles += self.words.pop(0).value
        return tiles

    def _lists(self, word: _Word) -> bool:
        """In a summary, a count with no number may come just before an extracted tile."""
        return not word.value or "hand" in self.line.arguments

    def _place(self, word: _Word, tiles: str) -> None:
        if word.kind == "meld":
            self._add("melds", f"{word.value} {tiles}")
        else:
            self.line.arguments[word.kind] = self.line.arguments.get(word.kind, "") + tiles

    def _count(self, word: _Word, number: int) -> None:
        arguments = self.line.arguments
        if word.kind == "honba":
            self._set(arguments, "honba", number, word)
        elif word.kind == "sticks":
            self._set(arguments, "deposits", number * STICK if number < STICK else number, word)
        elif word.kind != "tile":
            self._set(self.line.facts, word.value, number, word)
        elif TILES[word.value].bit & self.book.extractable and not self._awaits_tile():
            arguments["extracted"] = arguments.get("extracted", "") + word.value * min(number, 9)
        else:
            self._set(arguments, "tile", word.value, word)

    def _awaits_tile(self) -> bool:
        hand = self.line.arguments.get("hand")
        return bool(hand) and "tile" not in self.line.arguments and len(parse_tiles(hand or "")) % 3 == 1

    def _plain(self, word: _Word) -> None:
        arguments, facts = self.line.arguments, self.line.facts
        match word.kind:
            case "dealer" | "non-dealer":
                self._set(arguments, "dealer", word.kind == "dealer", word)
            case "tsumo" | "ron":
                self._set(arguments, "tsumo", word.kind == "tsumo", word)
            case "seat" | "round":
                self._set(arguments, word.kind, word.value or self._wind(word), word)
            case "open" if "declared" in arguments:
                self._add("declared", "open")
            case "open":
                self._set(facts, "concealed", False, word)
            case "Bool":
                self._set(facts, word.value, True, word)
            case "Rank":
                self._set(facts, "rank", word.value, word)
            case "Declaration":
                self._add("declared", word.value)
            case "Flag":
                self._add("flags", word.value)
            case "Yaku":
                facts["named"] = [*facts.get("named", ()), word.value]
            case "fact":
                key, _, value = word.value.partition("=")
                self._set(facts, key_of(key).replace("-", "_"), value.rstrip(","), word)
            case "tiles":
                self._tiles(word)
            case "pause":
                pass
            case _:
                raise self._refuse(
                    word, f"「{word.text}」の後に牌が必要です", f"'{word.text}' needs tiles after it"
                )

    def _wind(self, word: _Word) -> str:
        wind = self.words.pop(0) if self.words else word
        return write_tiles([TILES[wind.value]], "ja") if wind.kind == "tile" else wind.text

    def _tiles(self, word: _Word) -> None:
        arguments = self.line.arguments
        try:
            count = len(parse_tiles(word.text))
        except BadInput as error:
            raise self._refuse(word, *error.message) from None
        if count == 1 and (self._awaits_tile() or "hand" not in arguments) and self._next().kind != "tiles":
            self._set(arguments, "tile", word.text, word)
        else:
            arguments["hand"] = arguments.get("hand", "") + word.text

    def _add(self, key: str, value: str) -> None:
        self.line.arguments[key] = [*self.line.arguments.get(key, ()), value]

    def _set(self, kept: dict[str, Any], key: str, value: Any, word: _Word) -> None:
        if kept.setdefault(key, value) != value:
            raise self._refuse(
                word, f"「{word.text}」が前の語と食い違います", f"'{word.text}' contradicts an earlier word"
            )

    def _refuse(self, word: _Word, ja: str, en: str) -> BadInput:
        return BadInput(ja, en, Place("", 1, word.column, self.text))


def _trails(word: _Word) -> bool:
    return word.value in _TRAILING or word.kind in _TRAILING
