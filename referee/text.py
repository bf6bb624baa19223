"""Words in two languages, and errors that say where the input went wrong."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple

Lang = Literal["ja", "en"]

_LONG_LINE = re.compile(r"^(.{400}).{100,}(.{300})$", re.MULTILINE)


class Text(NamedTuple):
    """One thing said in Japanese and in English."""

    ja: str
    en: str

    def say(self, lang: Lang) -> str:
        return self.ja if lang == "ja" else self.en


class Place(NamedTuple):
    """A spot in someone's input. Lines and columns count from 1; 0 means not known."""

    file: str = ""
    line: int = 0
    column: int = 0
    excerpt: str = ""

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


NOWHERE = Place()


class BadInput(Exception):
    """A log, rulebook or situation that cannot be used, with the place and the cause."""

    def __init__(self, ja: str, en: str, place: Place = NOWHERE) -> None:
        # A message quotes its input, which may be of any length.
        ja, en = (_LONG_LINE.sub(r"\1 … \2", text) for text in (ja, en))
        super().__init__(ja, en, place)
        self.message = Text(ja, en)
        self.place = place

    def at(self, place: Place) -> BadInput:
        """This error, placed by a caller that knows where the input came from."""
        return self if self.place.line else BadInput(*self.message, place)

    def suggesting(self, word: str, choices: Iterable[str]) -> BadInput:
        """This error, with the choice that `word` was most likely meant to be."""
        from difflib import get_close_matches

        by_folded = {choice.casefold(): choice for choice in choices}
        for match in get_close_matches(word.casefold()[:80], by_folded, n=1):
            ja, en = self.message
            near = by_folded[match]
            return BadInput(f"{ja}。もしかして「{near}」？", f"{en}; did you mean '{near}'?", self.place)
        return self

    def say(self, lang: Lang) -> str:
        where, excerpt = str(self.place), self.place.excerpt
        lines = [f"{where}: {self.message.say(lang)}" if where else self.message.say(lang)]
        if excerpt:
            start = max(0, self.place.column - 80)
            lines.append(f"    {excerpt[start : start + 160]}")
            if self.place.column:
                lines.append(f"    {' ' * width(excerpt[start : self.place.column - 1])}^")
        return "\n".join(lines)

    def to_json(self, lang: Lang) -> dict[str, object]:
        spot = zip(("file", "line", "column"), self.place[:3], strict=True)
        return {"error": self.say(lang).split("\n")[0], **{key: part for key, part in spot if part}}

    def __str__(self) -> str:
        return self.say("en")


def width(text: str) -> int:
    """The columns that `text` takes in a terminal."""
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def fold(text: str) -> str:
    """`text` without the differences of width and case that keyboards introduce."""
    return unicodedata.normalize("NFKC", text).casefold()


def parse_date(text: str, place: Place = NOWHERE) -> date:
    """A date written year first. Any other order could be read two ways, and is refused."""
    match = re.fullmatch(
        r"(\d{4})[-/.年]?\s*(\d\d?)[-/.月]\s*(\d\d?)日?|(\d{4})(\d\d)(\d\d)", fold(text).strip()
    )
    try:
        return date(*(int(part) for part in (match.groups() if match else ()) if part))
    except (TypeError, ValueError):
        raise BadInput(
            f"「{text}」は日付として読めません（例: 2024-04-19）",
            f"'{text}' is not a date; write it year first, as in 2024-04-19",
            place,
        ) from None
