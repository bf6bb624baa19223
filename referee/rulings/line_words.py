"""Cuts a typed win into the phrases of `grammar/win.lark`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from referee.phrases import refusal
from referee.rulings.book import Rulebook
from referee.text import BadInput
from referee.tiles.notation import parse_tiles
from referee.words.parser import Node, parse
from referee.words.tokens import Token, tokenize

MELDS = ("chi", "pon", "kan", "added-kan", "closed-kan")
_MEASURES = ("han", "fu")
"""These mean nothing without a number."""
_KINDS = """
    DEALER NON_DEALER WIND_SEAT TSUMO DRAWS_OR_WINS RON DEALS_IN OPEN MELDED HONBA DEPOSITS DORA URA WALL
    RANK COUNTED TILES DECLARATION FLAG YAKU QUALITY FACT ONLY
""".split()  # noqa: SIM905
"""What a word is by itself. Of its senses, the first here is taken."""


@dataclass
class Word:
    """A phrase. Its kind is a rule of the grammar, or the kind of its one word."""

    kind: str
    value: str
    token: Token
    count: int | None = None
    """The number said of it; 0 if it is denied."""

    def refused(self, key: str, /, **slots: object) -> BadInput:
        return refusal(f"win.{key}", self.token.place, word=self.token.text, **slots)


def readings(book: Rulebook, line: str) -> list[list[Word]]:
    """The phrases of each of the line's best readings."""
    tokens = _grouped(tokenize(line, book.terms.vocabulary))
    marked = [
        token._replace(senses={**token.senses, **dict(_marks(book, tokens[at - 1], token, tokens[at + 1 :]))})
        for at, token in enumerate(tokens)
    ]
    trees = parse("win", marked).readings
    return [[word for node in tree.children for word in _words(node, marked)] for tree in trees] or [[]]


def _grouped(tokens: list[Token]) -> list[Token]:
    """Tiles with no space between them are one word, but for the last in 6s北2. Any other `?` only asks."""
    grouped: list[Token] = []
    for at, token in enumerate(tokens):
        last, touched = (
            grouped[-1] if grouped else token,
            list(filter(token.touches, tokens[at + 1 : at + 2])),
        )
        counted = any("NUMBER" in each.senses for each in touched)
        if "TILES" in token.senses and "TILES" in last.senses and last.touches(token) and not counted:
            tiles = {"TILES": last.senses["TILES"] + token.senses["TILES"]}
            grouped[-1] = Token(last.text + token.text, last.start, token.end, tiles)
        elif token.senses.get("TILE") != "?" or any("TILES" in each.senses for each in touched):
            grouped.append(token)
    return grouped


def _marks(book: Rulebook, last: Token, token: Token, rest: list[Token]) -> Iterator[tuple[str, str]]:
    senses, word = token.senses, _word(token)
    tiles = parse_tiles(senses.get("TILES", ""))
    spare = bool(tiles) and all(tile and tile.bit & book.extractable for tile in tiles)
    meld = senses.get("MOVEKIND") in MELDS
    heading = word.kind in ("DORA", "URA") and any(
        "TILES" in each.senses and each.text[:1].isdigit() for each in rest[:1]
    )
    marks = {
        "ANY": True,
        "WORD": word.kind and not meld and word.kind != "HONBA" and word.value not in _MEASURES,
        "COUNTABLE": word.kind in ("HONBA", "DEPOSITS")
        or ("COUNTED" in senses and word.kind != "RANK" and not heading)
        or (spare and len(tiles) == 1),
        "SPARE": spare,
        "SET": 0 < len(tiles) <= 4,
        "MELD": meld,
    }
    for kind in ["MELD"] * meld + ["NUMBER"] * ("NUMBER" in senses):
        marks |= {f"{kind}_AFTER": last.touches(token), f"{kind}_BEFORE": any(map(token.touches, rest[:1]))}
    return ((kind, "") for kind, holds in marks.items() if holds)


def _word(token: Token) -> Word:
    senses = token.senses
    kind = next((kind for kind in _KINDS if kind in senses), "")
    # The one flag stands for several yaku, and the name says which.
    kind = "YAKU" if senses.get("FLAG") == "first-turn" and "YAKU" in senses else kind
    # `dora` heads a list of indicators, and is also the name of a count.
    return Word(kind, senses.get("COUNTED" if kind in ("DORA", "URA") else kind, ""), token)


def _words(node: Node, tokens: list[Token]) -> Iterator[Word]:
    if node.name == "dealt_in":
        yield from (word for child in node.children for word in _words(child, tokens))
        return
    said = {leaf.name.split("_AFTER")[0].split("_BEFORE")[0]: tokens[leaf.position] for leaf in node.children}
    first = tokens[node.children[0].position]
    match node.name:
        case "word":
            yield _word(first)
        case "count" | "denied":
            word, number = _word(said.get("COUNTABLE", first)), said.get("NUMBER")
            figure = number.senses["NUMBER"] if number else "0"
            if not figure.isdigit():
                raise Word("", "", number or first).refused("of_what")
            if figure == "5" and first is word.token and number and _names_a_five(word, number):
                raise word.refused("five")
            yield Word(word.kind, word.value, word.token, int(figure))
        case "meld":
            tiles, kind = (said.get("SET") or said["TILES"]).senses["TILES"], said["MELD"].senses["MOVEKIND"]
            copies = 1 if len(parse_tiles(tiles)) > 1 or kind == "chi" else 3 if kind == "pon" else 4
            yield Word("meld", f"{kind} {tiles * copies}", first)
        case "seat" | "round":
            senses = first.senses
            wind = senses.get("WIND_SEAT") or senses.get("ROUND") or senses.get("WIND") or first.text
            yield Word(node.name, wind + (said["NUMBER"].senses["NUMBER"] if "NUMBER" in said else ""), first)
        case _:
            yield Word(node.name, first.senses.get("TILES") or first.senses.get("WIND_SEAT", ""), first)


def _names_a_five(word: Word, number: Token) -> bool:
    return "COLOUR" in word.token.senses and "UNIT" not in number.senses
