"""Keeps a house book's own names apart from those that the bundled books gained after it was written."""

from __future__ import annotations

import tomllib
from collections import Counter
from collections.abc import Container, Iterable
from typing import Any

from lark import Token, Tree

from referee.files import bundled
from referee.language.syntax import RuleFile

_NAMED = ("enum", "record", "event", "principle", "clause", "note")
_SIGNED = ("define", "collect", "fact", "state")


def bundled_names() -> dict[str, Any]:
    return tomllib.loads((bundled("rulebooks") / "names.toml").read_text("utf-8"))


def clashing(files: list[RuleFile], taken: Container[str]) -> set[str]:
    """What these files declare, though it is `taken` and was not reserved.

    A definition that its book never uses was meant to change the inherited one, and is still refused.
    """
    declared = {
        _name_of(item): item.data for file in files for item in file.items if item.data in _NAMED + _SIGNED
    }
    clashes = {name for name in declared if name in taken}
    if not clashes:
        return clashes
    reserved = bundled_names()["reserved"].split()
    uses = Counter(token for file in files for item in file.items for token in _tokens(item))
    return {name for name in clashes.difference(reserved) if declared[name] != "define" or uses[name] > 1}


def set_apart(file: RuleFile, names: Container[str]) -> RuleFile:
    """The file with an underscore after each of those names."""

    def renamed(node: Any) -> Any:
        if isinstance(node, Tree):
            return Tree(node.data, list(map(renamed, node.children)), node.meta)
        return node.update(value=f"{node}_") if isinstance(node, Token) and node in names else node

    return file._replace(items=list(map(renamed, file.items)))


def _name_of(item: Any) -> str:
    holder = (
        next(each for each in item.children if each and each.data == "signature")
        if item.data in _SIGNED
        else item
    )
    return str(next(each for each in holder.children if isinstance(each, Token)))


def _tokens(item: Any) -> Iterable[str]:
    return map(str, item.scan_values(lambda value: isinstance(value, Token)))
