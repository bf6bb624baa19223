"""Reads YAML, and so JSON, as plain text values that remember their lines.

Nothing is guessed at: `no`, `1e3` and `0123` stay as typed, for whoever knows the field to read.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import yaml

from referee.text import BadInput, Place, fold

MAX_DEPTH = 20
MAX_VALUES = 500_000
_VALUE_LENGTH = 100
"""A text counts as one more value for each so many characters."""
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOTHING = ("", "~", "null", "Null", "NULL")
_INDENT = str.maketrans({"\t": "  ", "\u3000": "  ", "\u00a0": " "})
_PUNCTUATION = str.maketrans(
    {"\u3000": "  ", "：": ": ", "｛": "{", "｝": "}", "［": "[", "］": "]", "，": ", "}
)

Path = tuple[str | int, ...]


@dataclass
class Document:
    name: str
    lines: list[str]
    items: list[Any] = field(default_factory=list)
    """The one value in the file, or each value of its list."""
    spots: dict[int, dict[str | int, tuple[int, int]]] = field(default_factory=dict)
    """For each list and mapping, by identity, the line and column of each of its entries."""

    def place(self, path: Path) -> Place:
        """Where an item's position, and then the keys within it, lead; or as near as they get."""
        value: Any = self.items
        line = column = 0
        for key in path:
            spots = self.spots.get(id(value), {})
            alike = (each for each in spots if _plain(each) == _plain(key))
            if (actual := key if key in spots else next(alike, None)) is not None:
                line, column = spots[actual]
                value = value[actual]
        return self.at(line, column)

    def at(self, line: int, column: int) -> Place:
        return Place(self.name, line + 1, column + 1, self.lines[line] if line < len(self.lines) else "")


def _plain(key: str | int) -> str:
    return fold(str(key)).replace("-", "_")


def read_document(text: str, name: str) -> Document:
    text = "\n".join(_as_meant(line) for line in text.replace("\r\n", "\n").replace("\r", "\n").split("\n"))
    document = Document(name, text.split("\n"))
    try:
        _Builder(document).read(text)
    except yaml.MarkedYAMLError as error:
        mark, problem = error.problem_mark, error.problem
        place = document.at(mark.line, mark.column) if mark else Place(name)
        raise BadInput(f"YAML として読めません（{problem}）", f"not valid YAML ({problem})", place) from None
    except (yaml.YAMLError, UnicodeError):
        raise BadInput(
            "テキストに使えない文字があります", "contains a control character", Place(name)
        ) from None
    if len(document.items) == 1 and isinstance(document.items[0], list):
        document.items = document.items[0]
    return document


def _as_meant(line: str) -> str:
    """A line without what a phone's keyboard or a chat window does to its structure."""
    if line.startswith("```"):
        return ""
    indent = len(line) - len(line.lstrip(" \t\u00a0\u3000"))
    line = line[:indent].translate(_INDENT) + line[indent:].replace("\u00a0", " ").replace(":\u3000", ": ")
    key = line.lstrip(" -").partition("：")[0]
    return line.translate(_PUNCTUATION) if "：" in line and fold(key).isascii() and ":" not in key else line


class _Builder:
    """Builds values from the parser's events, with no recursion, counting what each alias stands for."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.open: list[tuple[Any, str | None, int]] = [(document.items, None, 0)]
        """Each unfinished list or mapping, its anchor, and how many values came before it."""
        self.keys: list[str | None] = [None]
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.count = 0

    def read(self, text: str) -> None:
        for event in yaml.parse(text, _LOADER):
            if isinstance(event, yaml.ScalarEvent):
                value = None if event.implicit[0] and event.value in _NOTHING else event.value
                size = 1 + len(event.value) // _VALUE_LENGTH
                self._add(value, size, event)
                if event.anchor:
                    self.anchors[event.anchor] = value, size
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in self.anchors:
                    raise self._refuse(
                        event, "この別名は定義されていません", "this alias is not defined before it"
                    )
                self._add(*self.anchors[event.anchor], event)
            elif isinstance(event, yaml.CollectionStartEvent):
                self._start([] if isinstance(event, yaml.SequenceStartEvent) else {}, event)
            elif isinstance(event, yaml.CollectionEndEvent):
                self._end()
        self.document.items[:] = [item for item in self.document.items if item is not None]

    def _start(self, value: Any, event: yaml.CollectionStartEvent) -> None:
        if len(self.open) > MAX_DEPTH:
            raise self._refuse(
                event, f"入れ子は {MAX_DEPTH} 段までです", f"nested more than {MAX_DEPTH} deep"
            )
        self._add(value, 1, event)
        self.document.spots[id(value)] = {}
        self.open.append((value, event.anchor, self.count))
        self.keys.append(None)

    def _end(self) -> None:
        value, anchor, start = self.open.pop()
        self.keys.pop()
        if isinstance(value, dict) and isinstance(value.get("<<"), dict):
            merged = value.pop("<<")
            value.update(merged | value)
            del self.document.spots[id(value)]["<<"]
        if anchor:
            self.anchors[anchor] = value, self.count - start + 1

    def _add(self, value: Any, size: int, event: Any) -> None:
        self.count += size
        if self.count > MAX_VALUES:
            raise self._refuse(
                event, f"値は {MAX_VALUES} 個までです", f"more than {MAX_VALUES} values, aliases included"
            )
        parent, key = self.open[-1][0], self.keys[-1]
        spots = self.document.spots.setdefault(id(parent), {})
        spot = event.start_mark.line, event.start_mark.column
        if isinstance(parent, list):
            spots[len(parent)] = spot
            parent.append(value)
        elif key is not None:
            parent[key], self.keys[-1] = value, None
        elif not isinstance(value, str):
            raise self._refuse(event, "ここには項目の名前が必要です", "expected the name of a key here")
        elif value in parent:
            raise self._refuse(event, f"「{value}」が2回書かれています", f"'{value}' is given twice")
        else:
            self.keys[-1], spots[value] = value, spot

    def _refuse(self, event: Any, ja: str, en: str) -> BadInput:
        return BadInput(ja, en, self.document.at(event.start_mark.line, event.start_mark.column))
