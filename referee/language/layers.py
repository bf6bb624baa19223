"""Reads a rulebook as layers: the base first, then each book that extends the one before."""

from __future__ import annotations

from pathlib import Path

from referee.files import decode
from referee.language.sources import BASE, PASSAGES, SOURCE, contents, is_bundled, locate
from referee.language.syntax import RuleFile, parse
from referee.text import BadInput, Place

MAX_LAYERS = 16


class Layer:
    """One book's own files. A bundled book's are parsed only if it has to be checked afresh."""

    def __init__(self, path: Path) -> None:
        self.path, self.contents = path, contents(path)
        self.beside = {
            key: each for each in self.contents if (key := Path(each[0]).name) in (PASSAGES, SOURCE)
        }
        """Its passages and its own text, by file name."""
        self._rules = [each for each in self.contents if each not in self.beside.values()]
        searched = self._rules[:1] if is_bundled(path) else self._rules
        files = [parse(decode(data, name), name) for name, data in searched]
        headers = [(file, item) for file in files for item in file.items if item.data == "header"]
        if len(headers) != 1:
            example = 'rulebook mytable "…" extends base'
            raise BadInput(
                f"ルールブックには「{example}」の行がちょうど1つ必要です",
                f"a rulebook needs exactly one line like: {example}",
                headers[1][0].place(headers[1][1]) if headers else Place(str(path)),
            )
        self.header_file, self.header = headers[0]

    @property
    def files(self) -> list[RuleFile]:
        files = (parse(decode(data, name), name) for name, data in self._rules)
        return sorted(files, key=lambda file: file.name != self.header_file.name)


def read_layers(path: Path) -> list[Layer]:
    layers = [Layer(path)]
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
        layers.insert(0, Layer(path))
    return layers
