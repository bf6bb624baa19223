"""Parses rule files. The tree is Lark's own; each token remembers the file that it came from."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple, Protocol

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from referee.files import bundled
from referee.text import BadInput, Place, Text


class Syntax(Protocol):
    """A node of Lark's tree. What its children are depends on its rule."""

    data: str
    children: list[Any]

    @property
    def meta(self) -> Any: ...


MAX_DEPTH = 60
_QUOTES = str.maketrans("“”＂", '"""')
_STRING_OR_WIDE = re.compile(r'"[^"\n]*"|([！-～])')
_PHRASES = {
    "NAME": Text("小文字で始まる名前", "a name in lower case"),
    "UPPER": Text("大文字で始まる名前", "a capitalised name"),
    "ID": Text("小文字のID", "an id in lower case"),
    "INT": Text("値", "a value"),
    "TILES": Text("牌", "tiles"),
    "DATE": Text("日付（2024-04-19）", "a date such as 2024-04-19"),
    "STRING": Text('"…" で囲んだ文', 'text in "double quotes"'),
    "$END": Text("ファイルの終わり", "the end of the file"),
}


class RuleFile(NamedTuple):
    name: str
    lines: list[str]
    items: list[Syntax]

    def place(self, node: Syntax | Token) -> Place:
        spot: Any = node if isinstance(node, Token) else node.meta
        return _place(self.name, self.lines, spot.line, spot.column)


@cache
def parser() -> Lark:
    grammar = (bundled("grammar") / "rules.lark").read_text("utf-8")
    return Lark(grammar, parser="lalr", propagate_positions=True, maybe_placeholders=True)


@lru_cache(maxsize=256)
def parse(text: str, name: str) -> RuleFile:
    lines = re.split(r"\r\n?|\n", text)
    narrow = _STRING_OR_WIDE.sub(
        lambda match: unicodedata.normalize("NFKC", match[1]) if match[1] else match[0],
        "\n".join(lines).translate(_QUOTES),
    )
    try:
        file = RuleFile(name, lines, parser().parse(narrow).children)  # type: ignore[arg-type]
    except UnexpectedInput as error:
        raise _explain(error, _place(name, lines, error.line, error.column)) from None
    _check_depth(file)
    return file


def _place(name: str, lines: list[str], line: int, column: int) -> Place:
    return Place(name, line, column, lines[line - 1].replace("\t", " "))


def _check_depth(file: RuleFile) -> None:
    level = file.items
    for _ in range(MAX_DEPTH):
        level = [child for node in level for child in node.children if isinstance(child, Tree)]
    for node in level:
        if not node.meta.empty:
            raise BadInput(
                f"入れ子は {MAX_DEPTH} 段までです。一部を define に分けてください",
                f"nested more than {MAX_DEPTH} deep; move a part into a define",
                file.place(node),
            )


def _explain(error: UnexpectedInput, place: Place) -> BadInput:
    if isinstance(error, UnexpectedCharacters):
        if error.char == '"':
            return BadInput('この " が同じ行で閉じていません', 'this " is not closed on its line', place)
        return BadInput(
            f'「{error.char}」はここでは使えません。文は "…" で囲み、名前は英字で書きます',
            f"'{error.char}' cannot be used here; put words in \"double quotes\"",
            place,
        )
    assert isinstance(error, UnexpectedToken)
    expected = sorted(error.accepts or error.expected)
    words = [parser().get_terminal(name).pattern.value for name in expected if name not in _PHRASES]
    found = Text(f"「{error.token}」", f"'{error.token}'") if error.token else _PHRASES["$END"]
    if error.token == "=" and "==" in words:
        return BadInput("比較には「==」を使います", "write '==' to compare", place)
    if "INT" in expected:
        wanted = [_PHRASES["INT"]]
    else:
        wanted = [_PHRASES[name] for name in expected if name in _PHRASES]
        wanted += [Text(f"「{word}」", f"'{word}'") for word in words]
    if len(wanted) > 8:
        mistake = BadInput(f"{found.ja}はここには書けません", f"{found.en} cannot come here", place)
    else:
        ja, en = "か".join(text.ja for text in wanted), " or ".join(text.en for text in wanted)
        mistake = BadInput(f"{found.ja}の位置には{ja}が必要です", f"expected {en}, not {found.en}", place)
    return mistake.suggesting(error.token, words)
