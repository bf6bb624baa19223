"""The advice that goes with a type error."""

from __future__ import annotations

from pathlib import PurePath

from referee.language import types
from referee.language.catalog import Item, Type
from referee.text import Place, Text

OTHER_SPELLINGS = {"true": "yes", "yes": "yes", "on": "yes", "false": "no", "no": "no", "off": "no"}
_MAX_EXAMPLE = 100
_PLAINLY = {"Int": Text("数", "a number"), "Bool": Text("yes か no", "yes or no")}


def plainly(type_: Type) -> Text:
    """A term of several enums goes by the first."""
    name = type_.partition("|")[0] + "]" * type_.count("[") if "|" in type_ else type_
    words = _PLAINLY.get(type_)
    return Text(f"{words.ja}（{name}）", f"{words.en} ({name})") if words else Text(name, name)


def short_place(place: Place) -> str:
    return f"{'/'.join(PurePath(place.file).parts[-2:])}:{place.line}"


def as_it_stands(item: Item) -> Text | None:
    """A question's default, if it is short enough to serve as a pattern for another answer."""
    written = " ".join(item.source.rpartition('"')[2].partition("= ")[2].split())
    if item.params or not types.item_of(item.result) or not written.startswith("["):
        return None
    example = f"setting {item.name} = {written}"
    if written == "[]" or len(example) > _MAX_EXAMPLE:
        return Text("リストは [a, b] と書き、なしなら [] です", "a list is written [a, b], or [] for none")
    return Text(f"例：{example}（なしなら []）", f"for example: {example} (or [] for none)")


def how_to_change(item: Item) -> Text | None:
    name = item.name
    if item.kind == "clause":
        return Text(
            f'差し替えるなら新しい条項に「replaces {name}」、廃止するなら「repeal {name} "…"」と書きます',
            f"to change it, give a new clause 'replaces {name}'; to drop it, write: repeal {name} \"…\"",
        )
    head = f"{name}({', '.join(param for param, _ in item.params)})" if item.params else name
    if item.kind in ("define", "fact"):
        return Text(
            f"値を変えるなら「setting {head} = …」と書きます", f"to change it, write: setting {head} = …"
        )
    if item.kind == "collect":
        return Text(f"足すなら「add … to {head}」と書きます", f"to add to it, write: add … to {head}")
    if item.kind == "state":
        return Text(f"変えるなら「set {head} = …」と書きます", f"to change it, write: set {head} = …")
    return None
