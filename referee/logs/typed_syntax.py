"""One line of a typed log, parsed by `grammar/log.lark`.

Lark's own lexers cannot split unspaced Japanese or learn the players' names, so the parser is fed by hand
with the longest match among the terminals that it can take next.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple, Protocol

from lark import Lark, Token, Tree, UnexpectedToken

from referee.files import bundled
from referee.table.events import SEAT_NAMES, Seat
from referee.text import BadInput, Place, Text, fold
from referee.tiles import notation

Phrase = Tree[Token]

_INDENT = re.compile(r"[\s\ufeff\u200b]*")
_SEPARATORS = re.compile(r"[\s\u200b,、:;。・]*")
_CHUNK = re.compile(r"\S{1,40}")
_MOST_EXPECTED = 8
_SLIP = 0.75
"""How like a verb a word must be to count as a slip. `wrong-discard` scores 0.7 against `discard`."""
_VALUES = {
    "SEAT": Text("対局者（A〜D か名前）", "a player (A to D, or a name)"),
    "TILES": Text("牌（例: 3p）", "a tile (like 3p)"),
    "ROUND": Text("局（例: 東1局）", "a round (like E1)"),
    "AMOUNT": Text("数（例: -8000）", "an amount (like -8000)"),
    "COUNT": Text("本場の数", "a number of honba"),
    "PAIR": Text("サイコロ2個の目（例: 1-4）", "a pair of dice (like 1-4)"),
    "DATE": Text("日付（例: 2024年6月1日）", "a date (like 2024-06-01)"),
    "RULEBOOK": Text("ルールブックの名前かパス", "a rulebook's name or path"),
    "NAME": Text("名前", "a name"),
    "WORD": Text("ルールブックの用語", "a word of the rulebook"),
    "WORTH": Text("打点（例: 3翻、赤1）", "its worth (like 3 han)"),
    "KEY": Text("項目=値", "key=value"),
    "VALUE": Text("値", "a value"),
    "$END": Text("行の終わり", "the end of the line"),
}


class Line(NamedTuple):
    """A line as it was typed, and the players' names that it may use."""

    typed: str
    names: tuple[str, ...]

    def parse(self) -> Phrase | None:
        """The line's tree, or `None` if it is blank. Tokens hold folded text."""
        text = fold(self.typed).partition("#")[0].rstrip()
        position = _skip(_INDENT, text, 0)
        if position == len(text):
            return None
        parser = _start()
        try:
            while position < len(text):
                token = _next_token(text, position, parser.choices(), self.names)
                parser.feed_token(token)
                position = _skip(_SEPARATORS, text, position + len(token))
            return parser.feed_eof()
        except UnexpectedToken:
            raise self._unexpected(text, position, parser.accepts()) from None

    def seat(self, token: Token) -> Seat:
        return _seats(self.names)[token]

    def original(self, token: Token) -> str:
        """What was typed for `token`, before folding."""
        start = token.start_pos or 0
        return self.typed[self._index(start) : self._index(start + len(token))]

    def place(self, token: Token) -> Place:
        return Place(column=self._index(token.start_pos or 0) + 1)

    def _index(self, position: int) -> int:
        """Folding can change a text's length, so positions in it have to be mapped back."""
        ends = range(1, len(self.typed) + 1)
        return bisect_right(ends, position, key=lambda end: len(fold(self.typed[:end])))

    def _unexpected(self, text: str, position: int, expected: Collection[str]) -> BadInput:
        place = Place(column=self._index(position) + 1)
        ja, en = _describe(expected)
        chunk = _CHUNK.match(text, position)
        if chunk is None:
            return BadInput(
                f"行が途中で終わっています。続くのは{ja}です", f"the line stops before {en}", place
            )
        found = chunk[0]
        if position == _skip(_INDENT, text, 0):
            ja, en = f"手入力の牌譜の行は{ja}で始まります", f"a line of a typed log starts with {en}"
        else:
            ja, en = f"ここに書けるのは{ja}です", f"expected {en}"
        choices = [*_spellings(expected), *(self.names if "SEAT" in expected else ())]
        error = BadInput(f"「{found}」が読めません。{ja}", f"'{found}' is not understood: {en}", place)
        return error.suggesting(found, choices)


def opens_a_line(name: str) -> bool:
    """Whether a line that starts with `name` would be read as something other than that player's."""
    return _next_token(fold(name), 0, _start().choices(), (name,)).type != "SEAT"


def like_a_verb(word: str) -> bool:
    """A Japanese word built on a verb, such as 誤ポン, is another word and no slip."""
    near = get_close_matches(word, verbs(), n=1, cutoff=_SLIP)
    return bool(near) and (word.isascii() or not word.endswith(near[0]))


@cache
def verbs() -> list[str]:
    """Every keyword that can follow a player."""
    parser = _start()
    parser.feed_token(Token("SEAT", ""))
    return _spellings(parser.choices())


class _Parse(Protocol):
    """Lark's interactive parser, which comes without types."""

    def choices(self) -> Collection[str]: ...
    def accepts(self) -> Collection[str]: ...
    def feed_token(self, token: Token) -> object: ...
    def feed_eof(self) -> Phrase: ...


def _start() -> _Parse:
    return _parser().parse_interactive("")


@cache
def _parser() -> Lark:
    return Lark((bundled("grammar") / "log.lark").read_text("utf-8"), parser="lalr", lexer="basic")


@cache
def _keywords() -> dict[str, list[str]]:
    """The spellings of each keyword, in the grammar's order, which Lark does not keep."""
    definitions = re.findall(r'^(_[A-Z_]+):((?:[\s|]*"[^"]+")+)', _parser().source_grammar, re.MULTILINE)
    return {name: re.findall(r'"([^"]+)"', spelt) for name, spelt in definitions}


def _spellings(terminals: Collection[str]) -> list[str]:
    return [word for name, spelt in _keywords().items() if name in terminals for word in spelt]


@lru_cache(maxsize=64)
def _seats(names: tuple[str, ...]) -> dict[str, Seat]:
    return {fold(name): seat for group in (SEAT_NAMES, names) for seat, name in enumerate(group)}


@lru_cache(maxsize=64)
def _patterns(names: tuple[str, ...]) -> dict[str, re.Pattern[str]]:
    """A pattern for each terminal. Of two matches of one length, the earlier here is taken."""
    return _fixed_patterns() | {"SEAT": re.compile(_any_of(_seats(names)))}


@cache
def _fixed_patterns() -> dict[str, re.Pattern[str]]:
    named = notation.spellings()
    tile_names = _any_of(fold(word) for spelt in named.values() for word in spelt if not word.isascii())
    patterns = {name: _any_of(spelt).replace(r"\-", r"[-_\s]*") for name, spelt in _keywords().items()}
    patterns |= {each.name: each.pattern.to_regexp() for each in _parser().terminals if each.name in _VALUES}
    # Anything that starts with a digit is let through, for the tile notation to say what is wrong with it.
    patterns["TILES"] = rf"(?:{tile_names}|[0-9][0-9a-z]*|\?)+"
    return {name: re.compile(pattern) for name, pattern in patterns.items()}


def _any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of `words`, which must not stop in the middle of an English word."""
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return rf"(?:{longest_first})(?!(?<=[a-z])[-_]?[a-z])"


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position


@lru_cache(maxsize=1 << 12)
def _starting(initial: str, names: tuple[str, ...]) -> list[tuple[str, re.Pattern[str]]]:
    """The patterns that are worth trying at this character."""
    ruled_out = {name for name, spelt in _keywords().items() if all(word[0] != initial for word in spelt)}
    return [(name, pattern) for name, pattern in _patterns(names).items() if name not in ruled_out]


def _next_token(text: str, position: int, choices: Collection[str], names: tuple[str, ...]) -> Token:
    """The best match among `choices`. If there is none, a token that the parser will refuse."""
    best, found, merit = "UNKNOWN", "", -1
    for name, pattern in _starting(text[position : position + 1], names):
        if name in choices and (match := pattern.match(text, position)):
            length = 0 if name == "WORD" else len(match[0])
            if length > merit:
                best, found, merit = name, match[0], length
    return Token(best, found, position)


def _describe(terminals: Collection[str]) -> Text:
    texts = [text for name, text in _VALUES.items() if name in terminals]
    for name, spelt in _keywords().items():
        if name in terminals and spelt[0].isascii():
            japanese = next(word for word in spelt if not word.isascii())
            texts.append(Text(f"「{japanese}」", f"'{spelt[0]}'"))
    ja = "、".join(text.ja for text in texts[:_MOST_EXPECTED])
    en = [text.en for text in texts[:_MOST_EXPECTED]]
    if len(texts) > _MOST_EXPECTED:
        return Text(f"{ja}など", f"{', '.join(en)} or the like")
    return Text(ja, " or ".join(filter(None, [", ".join(en[:-1]), en[-1]])))
