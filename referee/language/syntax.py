"""Parses rule files. The tree is Lark's own; each token remembers the file that it came from."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache
from io import BytesIO
from typing import Any, NamedTuple, Protocol

import lark
from lark import Lark, Token, Tree, UnexpectedInput

from referee.cache import kept
from referee.files import bundled
from referee.language.syntax_errors import explain
from referee.text import BadInput, Place


class Syntax(Protocol):
    """A node of Lark's tree. What its children are depends on its rule."""

    data: str
    children: list[Any]

    @property
    def meta(self) -> Any: ...


MAX_CHARACTERS = 100_000
MAX_DEPTH = 100
_NESTING = frozenset({"arm", "binder", "when", "loop"})
"""Each of these holds all that follows it, though it is written alongside."""
_STRING_OR_LOOKALIKE = re.compile(
    r'"(?:[^"“”\n]|“[^"“”\n]*”)*"|["“”＂]([^"“”＂\n]*)["“”＂]|([！-～、×−“”\u200b\ufeff])'
)
_LOOKALIKES = str.maketrans("、×−“”\u200b\ufeff", ',*-""  ')


class RuleFile(NamedTuple):
    name: str
    lines: list[str]
    items: list[Syntax]

    def place(self, node: Syntax | Token) -> Place:
        spot: Any = node if isinstance(node, Token) else node.meta
        return _place(self.name, self.lines, spot.line, spot.column)

    def source(self, node: Syntax) -> str:
        """An item as it is written."""
        lines = self.lines[node.meta.line - 1 : node.meta.end_line]
        lines[-1] = lines[-1][: node.meta.end_column - 1]
        lines[0] = lines[0][node.meta.column - 1 :]
        return "\n".join(lines)


@cache
def parser() -> Lark:
    grammar = (bundled("grammar") / "rules.lark").read_text("utf-8")

    def tables() -> bytes:
        Lark(grammar, parser="lalr", propagate_positions=True, maybe_placeholders=True).save(
            saved := BytesIO()
        )
        return saved.getvalue()

    return Lark.load(BytesIO(kept([], tables, "parser", lark.__version__)))


@lru_cache(maxsize=256)
def parse(text: str, name: str) -> RuleFile:
    if len(text) > MAX_CHARACTERS:
        raise BadInput(
            f"1つのルールファイルは {MAX_CHARACTERS:,} 文字までです",
            f"a rule file may have at most {MAX_CHARACTERS:,} characters",
            Place(name),
        )
    lines = re.split(r"\r\n?|\n", text)
    narrow = _STRING_OR_LOOKALIKE.sub(_narrowed, "\n".join(lines))
    try:
        file = RuleFile(name, lines, parser().parse(narrow).children)  # type: ignore[arg-type]
    except UnexpectedInput as error:
        place = _place(name, lines, error.line, error.column)
        raise explain(error, parser(), narrow, place) from None
    _check_depth(file)
    return file


def _narrowed(match: re.Match[str]) -> str:
    """What was meant by the quotes and signs that a Japanese keyboard or a word processor gives."""
    if match[2]:
        return unicodedata.normalize("NFKC", match[2]).translate(_LOOKALIKES)
    return match[0] if match[1] is None else f'"{match[1]}"'


def _place(name: str, lines: list[str], line: int, column: int) -> Place:
    return Place(name, line, column, lines[line - 1].replace("\t", " "))


def _check_depth(file: RuleFile) -> None:
    pending = [(item, 0) for item in file.items]
    while pending:
        node, depth = pending.pop()
        if depth > MAX_DEPTH and not node.meta.empty:
            raise BadInput(
                f"入れ子は {MAX_DEPTH} 段までです。一部を define に分けてください",
                f"nested more than {MAX_DEPTH} deep; move a part into a define",
                file.place(node),
            )
        for child in node.children:
            if isinstance(child, Tree):
                depth += child.data in _NESTING
                pending.append((child, depth + 1))
