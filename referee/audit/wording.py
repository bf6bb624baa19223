"""Compares the figures in a clause's words with those that it computes, and with those of its passage."""

from __future__ import annotations

import re
from collections.abc import Iterator

from referee.audit.findings import Finding, finding
from referee.language import tree
from referee.language.catalog import Item
from referee.language.fingerprints import figures, recorded
from referee.language.sources import BASE
from referee.text import fold

_UNIT = r" ?(?:[枚点翻飜符役]|倍(?!満)|ハン|chip|han|fu\b|point)"
_AMOUNT = re.compile(
    rf"(?<![\d.,])(?:\d{{1,3}}(?:,\d\d\d)+|\d\d?[千万]|\d{{1,9}}(?={_UNIT})|\d{{1,9}}00(?!\d))"
)
_ASIDE = re.compile(r"\([^()]*\)")


def amounts(words: str) -> set[int]:
    """Points, chips, han and the like. What is in brackets is a gloss, such as what a mangan comes to."""
    return {n for each in _AMOUNT.findall(_ASIDE.sub("", fold(words))) for n in figures(each)}


def wrong_figures(book: tree.CheckedBook) -> Iterator[Finding]:
    own = book.catalog.lineage[0].id
    for item in book.catalog.items.values():
        if item.wording and item.layer == own and item.kind != "alternative":
            yield from _not_computed(book, item, item.wording.text)
        if item.wording and item.section.rulebook == own and item.layer != BASE and item.standing == "text":
            yield from _not_in_passage(item, item.wording.text)


def _not_computed(book: tree.CheckedBook, item: Item, texts: tuple[str, str]) -> Iterator[Finding]:
    """Words may add examples, and code may have workings, so each must have a figure that the other lacks."""
    computed = set(_figures_of(book, item.name))
    for words in texts:
        unsaid = computed - figures(re.sub("倍|(?i:doubl)", " 2 ", words))
        # To be above a figure is to have reached the next.
        stray = {n for n in amounts(words) if n not in computed and not (n > 99 and n + 1 in computed)}
        if unsaid and stray:
            said, value = (", ".join(map(str, sorted(each))) for each in (stray, unsaid))
            yield finding("warning", "stale_words", item.name, item.place, said=said, value=value)
            break


def _figures_of(book: tree.CheckedBook, name: str) -> Iterator[int]:
    """What it answers, adds or pays, where that is a figure or is chosen from figures."""
    pending: list[tree.Expr | None] = [book.questions[name].default] if name in book.questions else []
    for block in book.clauses[name].blocks if name in book.clauses else ():
        pending += [step.value for step in block.steps if isinstance(step, tree.Answer)]
        pending += [arg for step in block.steps if isinstance(step, tree.Effect) for arg in step.args]
    for expr in pending:
        if isinstance(expr, tree.Constant):
            values = expr.value if isinstance(expr.value, tuple | list) else [expr.value]
            yield from (abs(each) for each in values if isinstance(each, int) and "Int" in expr.type and each)
        elif isinstance(expr, tree.If):
            pending += [expr.then, expr.otherwise]
        elif isinstance(expr, tree.Let):
            pending.append(expr.body)
        elif isinstance(expr, tree.Apply) and expr.type in book.catalog.records:
            pending += [
                each for arg in expr.args for each in (arg.args if isinstance(arg, tree.Ask) else [arg])
            ]


def _not_in_passage(item: Item, texts: tuple[str, str]) -> Iterator[Finding]:
    """One is let pass, since it mostly stands for each."""
    if item.original:
        there = {
            n for line in recorded(item.original.records) if line.number in item.lines for n in line.figures
        }
        if stray := {n for words in texts for n in amounts(words)} - {1, *there}:
            said = ", ".join(map(str, sorted(stray)))
            yield finding("warning", "not_in_passage", item.name, item.place, said=said)
