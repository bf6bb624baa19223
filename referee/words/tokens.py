"""Cuts typed text into words, numbers and tiles, whatever its language, width or spacing."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from referee.text import BadInput, Place, fold
from referee.tiles.notation import SUITED, in_notation, parse_tiles
from referee.words.vocabulary import JOINER, KATAKANA, Senses, Vocabulary

UNKNOWN: Senses = {"UNKNOWN": ""}
_UNKNOWN_COST = 3
_UNITS = {"点": "points", "枚": "chips", "本": "sticks"}
_KANJI = "一二三四五六七八九十百千万"
_compiled = cache(re.compile)
"""Patterns with kanji are slow to compile, and a line seldom needs them all."""
_NUMBER = (
    r"(?:([-−‐–—ー△▲]|マイナス)|([+±]|プラス))? ?"
    rf"(?:([0-9]{{1,4}}(?:[万千][0-9]{{0,4}})+|[{_KANJI}]{{1,9}})"
    r"|((?:[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})(?:\.[0-9]{1,3})?)(?![0-9]))"
)
_FIGURES = frozenset(f"0123456789-−‐–—ー△▲+±マプ赤金イリサスウロチパキいりさすうろちぱき{_KANJI}")
_FACT = r"([a-z][a-z0-9_-]{0,40}|[^\W0-9a-z_]{1,12}) ?= ?([^ ,、;。=]+(?:[,、](?![^ ,、]*=)[^ ,、;。=]+)*)"
_CHARACTER = r"\s+|.[ﾞﾟ\u3099\u309a]?"
_STRAY = re.compile(r"[a-z]+(?:[-_][a-z]+)*|.")
_LEADING = frozenset("=-−‐–—ー△▲+±")
_RUN = re.compile(r"(?![^?]*\?$)(?:[0-9][0-9rgyb]{0,30}[mpszf]|\?){1,30}")
"""One `?` at the end may only be asking."""
_SILENT = frozenset(" :=×「」『』【】[]\"“”'\ufeff\u200b")


class Token(NamedTuple):
    """`text` is as it was typed, at `start:end` of the line. `vocabulary.toml` describes the kinds."""

    text: str
    start: int
    end: int
    senses: Senses

    def touches(self, following: Token) -> bool:
        return self.end == following.start

    @property
    def place(self) -> Place:
        return Place(column=self.start + 1)


_Span = tuple[int, int, Senses]


def tokenize(text: str, vocabulary: Vocabulary) -> list[Token]:
    """Nothing is refused. Filler is of the kind `FILLER`, and what is not known of the kind `UNKNOWN`."""
    folded, places = _folded(text)
    tokens: list[Token] = []
    unknown = False
    for offset, stretch in _stretches(folded, vocabulary):
        for start, end, senses in _cheapest(stretch, vocabulary):
            start, end = places[offset + start], places[offset + end]
            token = Token(text[start:end], start, end, senses)
            tokens += _spelt_out(token, vocabulary) if "SHORT" in senses else (token,)
            unknown = unknown or senses is UNKNOWN
    return _strays_joined(tokens) if unknown else tokens


def _stretches(text: str, vocabulary: Vocabulary) -> Iterator[tuple[int, str]]:
    """The text is cut at each space that no token can span, so that what recurs is read once."""
    start = end = 0
    for left, right in pairwise([*text.split(" "), ""]):
        end += len(left) + 1
        joined = left[-1:] in _LEADING or right[:1] == "=" or right[:1] in vocabulary.after.get(left[-2:], "")
        if not (joined and right):
            yield start, text[start : end - 1]
            start = end


def _folded(text: str) -> tuple[str, Sequence[int]]:
    """The text in one width and case with single spaces, and where each of its characters came from."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text.lower(), range(len(text) + 1)
    parts = [
        (" " if each[0].isspace() else fold(each[0]), each.start())
        for each in _compiled(_CHARACTER).finditer(text)
    ]
    return "".join(part for part, _ in parts), [*(at for part, at in parts for _ in part), len(text)]


@lru_cache(maxsize=1 << 12)
def _cheapest(text: str, vocabulary: Vocabulary) -> list[_Span]:
    """Japanese has no spaces, so take the cut that has fewest words and leaves least unread."""
    if _RUN.fullmatch(text):
        return [(0, len(text), _tiles(text))]
    spaced = JOINER.sub(" ", text)
    best: dict[int, tuple[int, int, Senses | None]] = {0: (0, 0, None)}
    for start, char in enumerate(text):
        if start not in best:
            continue
        so_far = best[start][0]
        found: dict[int, Senses | None] = {start + 1: None}
        if char not in _SILENT and spaced[start] != " ":
            found = {}
            for end, senses in _starting(text, spaced, start, vocabulary):
                found[end] = {**senses, **known} if (known := found.get(end)) else senses
        for end, meant in found.items():
            cost = so_far + (_UNKNOWN_COST if meant is UNKNOWN else meant is not None)
            if end not in best or cost < best[end][0]:
                best[end] = cost, start, meant
        if char in _SILENT or spaced[start] == " " or start + 1 in found:
            continue
        end = _STRAY.match(text, start).end()  # type: ignore[union-attr]
        if end not in best or so_far + _UNKNOWN_COST < best[end][0]:
            best[end] = so_far + _UNKNOWN_COST, start, UNKNOWN
    spans, end = [], len(text)
    while end:
        _, start, meant = best[end]
        spans += [(start, end, meant)] if meant else []
        end = start
    return spans[::-1]


def _starting(text: str, spaced: str, start: int, vocabulary: Vocabulary) -> Iterator[tuple[int, Senses]]:
    """Each word, number, fact or run of tiles that could start here, by where it would end."""
    words = vocabulary.words
    senses: Senses | None
    for size in vocabulary.lengths.get(text[start], ()):
        end = start + size
        senses = words.get(spaced[start:end]) if end <= len(text) else None
        if senses and not ("a" <= text[end - 1] <= "z" and "a" <= text[end : end + 1] <= "z"):
            yield end, senses
    if text[start] in _FIGURES:
        suited = _compiled(SUITED)
        if (match := suited.match(text, start) or suited.match(text.translate(KATAKANA), start)) and (
            senses := _tiles(in_notation(*match.groups()))
        ):
            yield match.end(), senses
        if (match := _compiled(_NUMBER).match(text, start)) and (senses := _number(*match.groups())):
            yield match.end(), senses
            if unit := _UNITS.get(text[match.end() : match.end() + 1]):
                yield match.end() + 1, {**senses, "UNIT": unit}
    # In 親=太郎 the sign is only punctuation.
    match = _compiled(_FACT).match(text, start) if "=" in text else None
    if match and (match[1].isascii() or "KEY" in words.get(match[1], ())):
        yield match.end(), {"FACT": f"{match[1]}={match[2]}"}


@lru_cache(maxsize=1 << 12)
def _tiles(written: str) -> Senses:
    try:
        return {"TILES": written, "TILE": written} if len(parse_tiles(written)) == 1 else {"TILES": written}
    except BadInput:
        return {"NO_TILE": written}


def _number(minus: str | None, plus: str | None, kanji: str | None, figure: str) -> Senses | None:
    if kanji:
        from kanjize import kanji2number

        try:
            figure = str(kanji2number(kanji))
        except ValueError:
            return None
    figure = figure.replace(",", "")
    return (
        {"SIGNED": f"-{figure}"} if minus else dict.fromkeys(["NUMBER", "SIGNED"][: 1 + bool(plus)], figure)
    )


def _spelt_out(short: Token, vocabulary: Vocabulary) -> list[Token]:
    """Shorthand is the words that it stands for, unless the rulebook has a better use for it."""
    meant = short.senses["SHORT"]
    if short.senses.keys() - {"SHORT", "YAKU", "MOVEKIND", "KEY"}:
        return [short]
    parts = [senses for _, _, senses in _cheapest(fold(meant), vocabulary)]
    if any(senses is UNKNOWN for senses in parts):
        return [short]
    return [short._replace(senses=senses) for senses in parts]


def _strays_joined(tokens: list[Token]) -> list[Token]:
    """A kanji beside an unknown one is half of a word: the 西 of 西村, the 親 of 親友."""
    joined: list[Token] = []
    for token in tokens:
        joined.append(token)
        while len(joined) > 1 and _are_one_word(first := joined[-2], second := joined[-1]):
            joined[-2:] = [Token(first.text + second.text, first.start, second.end, UNKNOWN)]
    return joined


def _are_one_word(first: Token, second: Token) -> bool:
    known = [token for token in (first, second) if token.senses is not UNKNOWN]
    if len(known) == 2 or not first.touches(second):
        return False
    return not known or (len(known[0].text) == 1 and min(first.text[-1:], second.text[:1]) >= "一")
