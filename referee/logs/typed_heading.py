"""The lines of a typed log that hold free text: its rulebook, its date and its players."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache

from referee.logs.typed_statements import DealPart, Setting
from referee.phrases import refusal
from referee.rulings.book import Rulebook
from referee.rulings.terms import common_words
from referee.table.events import SEAT_NAMES, Deal
from referee.text import Place, fold, parse_date
from referee.words.vocabulary import Vocabulary, common, spelling

_GAPS = r"[\s\ufeff\u200b,、，:：;；=＝。]*"
_DATE = r"\d+\s*[-/.年－／．]\s*\d+\s*[-/.月－／．]\s*\d+日?"
_QUOTED = r"[\"“「]([^\"“”「」]+)[\"”」]"
_NAMED = r"家[\s:は]*([^\s,、:]{1,12})[\s,、]+"
_BY_WINDS = re.compile(f"東{_NAMED}南{_NAMED}西{_NAMED[:-1]}*(?:北{_NAMED[:-1]}*)?")
_IN_TURN = re.compile(
    r"((?:[^\s,、・→]{1,12}[\s,、・→]+){2,3}[^\s,、・→]{1,12})の(順番?|[34三四]人)(です)?。?"
)
_SEPARATORS = (r"\s,、，;；", ",、，;；", r"\s,、，;；・/／→")


def _any(*kinds: str) -> str:
    words = sorted((word for word, senses in common().items() if senses.keys() & kinds), key=len)[::-1]
    spelt = "|".join(word.replace(" ", r"[-_\s]*") for word in words)
    return f"(?:{spelt})(?!(?<=[a-z])[a-z])"


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    dated = rf"(?:{_any('AS_OF')}{_GAPS}(?P<day>{_DATE})|(?P<then>{_DATE}){_GAPS}{_any('AS_OF')})"
    options = rf"(?P<options>(?:(?!{_DATE}|{_any('AS_OF')}).)*)"
    rules = rf"{_any('RULES')}は?{_GAPS}(?P<book>{_QUOTED}|[^\s,、]+?(?=[\s,、]|\([^ -~]|$)){options}"
    return (
        re.compile(rf"{_GAPS}(?:{rules})?{dated}?{_GAPS}$", re.IGNORECASE),
        re.compile(
            rf"{_GAPS}{_any('PLAYERS')}(?:は(?![ぁ-ん])|[=＝])?[\s,、:：]*(?P<names>.+)", re.IGNORECASE
        ),
        re.compile(rf"{_any('OPTIONS')}|[\s,、・+()]+|あり"),
        re.compile(rf"(?<=.){_any('HONORIFIC')}$"),
        re.compile(rf"{_GAPS}(?:{_any('RULES', 'PLAYERS', 'AS_OF')}|{_DATE}|東家)", re.IGNORECASE),
    )


def read_heading(line: str, seats: int) -> tuple[Setting | DealPart, ...]:
    """Nothing, if the line is of another kind."""
    settings, players, between_options, _, opening = _patterns()
    text = unicodedata.normalize("NFKC", line).partition("#")[0].rstrip()
    if "の" in text and (match := _IN_TURN.fullmatch(players.sub(r"\g<names>", text))):
        return (Setting("names", _names(match[1], seats, 0)),)
    if not opening.match(text):
        return ()
    if match := _BY_WINDS.fullmatch(players.sub(r"\g<names>", text).strip()):
        names = _names(" ".join(filter(None, match.groups())), seats, 0)
        return Setting("names", names), DealPart(Deal(dealer=0))
    if match := players.match(re.split("[#＃]", line)[0].rstrip()) or players.match(text):
        return (Setting("names", _names(match["names"], seats, match.start("names"))),)
    if not (match := settings.match(text)):
        return ()
    found = []
    if match["book"]:
        options = tuple(filter(None, between_options.split(fold(match["options"]))))
        name = match["book"].removesuffix("です").strip('"“”「」')
        name = next((book for book, spelt in common_words()["books"].items() if name in spelt), name)
        found += [Setting("rules", name), Setting("options", options)]
    for day in filter(match.group, ("day", "then")):
        found.append(
            Setting("as_of", parse_date(match[day].replace(" ", ""), Place(column=match.start(day) + 1)))
        )
    return tuple(found)


def _names(text: str, seats: int, column: int) -> tuple[str, ...]:
    """A name may hold a space if it is quoted, or if commas part the names."""
    text = re.sub(r"([(（]\w+順[)）])?(です|でした)?。?$", "", text)
    cuts = [
        [quoted or bare.strip() for quoted, bare in re.findall(rf"{_QUOTED}|([^{each}]+)", text)]
        for each in _SEPARATORS
    ]
    cuts = [[name for name in cut if name] for cut in (*cuts, text.split("と"))]
    names = next((cut for cut in cuts if len(cut) == seats), cuts[0])
    letters, keys = list(fold(SEAT_NAMES)), [spelling(name).replace(" ", "") for name in names]
    for seat, name in enumerate(names):
        place = Place(column=column + text.rfind(name) + 1)
        if seat == len(letters):
            raise refusal("typed.four_players", place)
        if keys[seat] in keys[:seat]:
            raise refusal("typed.same_name", place, word=name)
        if keys[seat] in letters and keys[seat] != letters[seat]:
            raise refusal("typed.letter_name", place, word=name)
    return tuple(names)


@lru_cache(maxsize=16)
def with_players(book: Rulebook, names: tuple[str, ...]) -> Vocabulary:
    """A player is also known without his さん, and by either half of a name that has a space."""
    short = [
        (part, str(seat))
        for seat, name in enumerate(names)
        for part in {_patterns()[3].sub("", name), *re.split(r"[\s_]", name)}
    ]
    words = book.terms.vocabulary.words
    own = {
        part: seat
        for part, seat in short
        if sum(part == other for other, _ in short) == 1 and spelling(part) not in words
    }
    whole = {spelt: str(seat) for seat, name in enumerate(names) for spelt in (name, name.replace("_", " "))}
    return book.terms.vocabulary.plus("SEAT", own | whole)
