"""Reads the facts that a question adds to a scene."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from referee.questions.cues import Cue, Sentence, Token
from referee.questions.ideas import ANY_NUMBER
from referee.questions.pages import Detail, Pages, Scene

THROW = re.compile(r"([1-6])-?([1-6])")


def read_details(
    scene: Scene, pages: Pages, sentence: Sentence
) -> tuple[dict[str, Detail], dict[str, list[str]]]:
    """The scene's details, and the choices that the question leaves for those that it speaks of."""
    own = {name: pages.details[name] for name in scene.reads + scene.varies}
    return own, {name: choices for name, detail in own.items() if (choices := _heard(detail, sentence))}


def _heard(detail: Detail, sentence: Sentence) -> list[str]:
    for cue in detail.ignores:
        if match := cue.find(sentence):
            sentence = sentence.blanking(match.tokens[-1])
    if match := sentence.find(detail.claim):
        claimed, figures = _figures(match.tokens), _figures(sentence.tokens)
        if len(claimed) == 1 and len(figures) == 2:
            return detail.choices[:1] if claimed == {max(figures)} else detail.choices[1:2]
    if sentence.find(detail.throws):
        faces = "".join(token.idea for token in sentence.tokens if token.wider == ANY_NUMBER)
        throws = THROW.findall(faces)
        return [" → ".join(map("-".join, throws))] if len(faces) == 2 * len(throws) > 0 else []
    if detail.each and (total := sum(_copies(phrase.tokens, detail.each) for phrase in sentence.phrases)):
        return [str(total)]
    numbers = ([f"-{each}" if detail.negative else each] for each in _numbers(detail.number, sentence))
    found = chain(numbers, (choices.split() for choices, cues in detail.when.items() if sentence.find(cues)))
    return list(dict.fromkeys(chain.from_iterable(found))) if detail.several else next(found, [])


def _numbers(cues: list[Cue], sentence: Sentence) -> Iterator[str]:
    """Each that the cues find, once those before it are blanked out."""
    while match := sentence.find(cues):
        number = next((token for token in match.tokens if token.wider == ANY_NUMBER), None)
        if number is None:
            return
        yield number.idea.lstrip("-")
        sentence = sentence.blanking(number)


def _figures(tokens: Iterable[Token]) -> set[int]:
    return {int(token.idea) for token in tokens if token.idea.isdecimal() and len(token.idea) > 2}


def _copies(tokens: list[Token], ideas: list[str]) -> int:
    """The count comes first in 夏夏 and "two summers", and last in 夏2枚."""
    total, said = 0, " ".join(token.idea for token in tokens)
    for match in re.finditer(r"(?:\b([0-9]) )?(?<!\S)([a-z-]+)(?: ([0-9]) piece)?", said):
        total += int(match[3] or match[1] or 1) if match[2] in ideas else 0
    return total
