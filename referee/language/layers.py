"""Reads a rulebook as layers: the base first, then each book that extends the one before."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from referee.files import decode
from referee.language.sources import BASE, PASSAGES, SOURCE, contents, locate
from referee.language.syntax import RuleFile, Syntax, parse
from referee.text import BadInput, Place

MAX_LAYERS = 16


class Layer(NamedTuple):
    path: Path
    contents: tuple[tuple[str, bytes], ...]
    files: list[RuleFile]
    header_file: RuleFile
    header: Syntax
    beside: dict[str, tuple[str, bytes]]
    """Its passages and its own text, by file name."""


def read_layers(path: Path) -> list[Layer]:
    layers = [_read(path)]
    while layers[0].path != locate(BASE):
        child = layers[0]
        parent = child.header.children[2]
        place = child.header_file.place(parent or child.header)
        path = locate(str(parent or BASE).strip('"'), child.path.parent, place)
        if len(layers) == MAX_LAYERS or any(layer.path == path for layer in layers):
            raise BadInput(
                f"extends が循環しているか、{MAX_LAYERS} 段を超えています",
                f"'extends' goes round in a circle, or more than {MAX_LAYERS} books deep",
                place,
            )
        layers.insert(0, _read(path))
    return layers


def _read(path: Path) -> Layer:
    stored = contents(path)
    beside = {key: each for each in stored if (key := Path(each[0]).name) in (PASSAGES, SOURCE)}
    files = [parse(decode(data, name), name) for name, data in stored if Path(name).name not in beside]
    headers = [(file, item) for file in files for item in file.items if item.data == "header"]
    if len(headers) != 1:
        example = 'rulebook mytable "…" extends base'
        raise BadInput(
            f"ルールブックには「{example}」の行がちょうど1つ必要です",
            f"a rulebook needs exactly one line like: {example}",
            headers[1][0].place(headers[1][1]) if headers else Place(str(path)),
        )
    files.sort(key=lambda file: file is not headers[0][0])
    return Layer(path, stored, files, *headers[0], beside)
