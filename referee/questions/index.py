"""Finds what a question means by the examples that are like it.

The question is written as a weighted sum of its nearest examples (a ridge regression, solved when it is
asked), and each meaning scores the weights of its own. Nothing is trained, so an example counts as soon as
it is written.
"""

from __future__ import annotations

import re
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise
from math import log, sqrt
from operator import mul
from zlib import crc32

from referee.words.thesaurus import BREAKS, Sentence

_NEIGHBOURS, _RIDGE, _SWEEPS = 120, 0.35, 5
_IDEA, _PAIR, _DENIED, _WORD = 1.4, 0.75, 0.5, 1.0
_RUNS = {1: 1.0, 2: 0.7, 3: 0.35}
"""The weights of the features, and of runs of characters by their length."""
_JAPANESE = re.compile(r"[^\x00-\x2f\x3a-\x7f、。「」]+|\?")
_CONTENT = re.compile(r"[一-龠]+|[ァ-ヶ][ァ-ヶー]+|[a-z]{4,}")

Vector = dict[int, float]


def _features(sentence: Sentence) -> Iterator[tuple[str, float]]:
    """Its ideas, alone and in pairs, and its spelling: runs of Japanese characters, and English words."""
    ideas = [word for word in sentence.words if word.idea and word.idea not in BREAKS]
    for word in ideas:
        yield f"={word.idea}", _IDEA
        if word.idea[0] == "-":
            yield f"={word.idea[1:]}", _DENIED
        if word.value:
            yield f"={word.value}", _WORD
    for first, second in pairwise(ideas):
        if first.phrase == second.phrase:
            yield f"={min(first.idea, second.idea)} {max(first.idea, second.idea)}", _PAIR
    for run in _JAPANESE.findall(sentence.plain):
        for size, weight in _RUNS.items():
            for at in range(len(run) - size + 1):
                yield run[at : at + size], weight
    english = [word[:5] for word in re.findall(r"[a-z]+", sentence.plain)]
    for stem in chain(english, map(" ".join, pairwise(english))):
        yield stem, _WORD


def _key(feature: str) -> int:
    return crc32(feature.encode(errors="replace"))


def _hashed(sentence: Sentence) -> Vector:
    return {_key(feature): weight for feature, weight in _features(sentence)}


def _unit(vector: Vector) -> Vector:
    length = sqrt(sum(weight * weight for weight in vector.values())) or 1
    return {key: weight / length for key, weight in vector.items()}


class Index:
    """The examples' features by row and by column, in flat arrays, which load at once."""

    def __init__(self, examples: Sequence[tuple[Sentence, str]], house: int = 0) -> None:
        """The first `house` examples are a house book's own."""
        self.meanings = [meaning for _, meaning in examples]
        self.house = list(dict.fromkeys(self.meanings[:house]))
        raw = [_hashed(sentence) for sentence, _ in examples]
        holders: defaultdict[int, list[int]] = defaultdict(list)
        for number, vector in enumerate(raw):
            for key in vector:
                holders[key].append(number)
        self._keys = array("I", sorted(holders))
        self._worth = array("f", (self._telling(holders[key]) for key in self._keys))
        self._unseen = self._telling([0])
        columns = {key: column for column, key in enumerate(self._keys)}
        rows = [
            _unit({columns[key]: weight * self._worth[columns[key]] for key, weight in vector.items()})
            for vector in raw
        ]
        self._row_ends = array("I", accumulate(map(len, rows), initial=0))
        self._columns = array("I", chain.from_iterable(rows))
        self._weights = array("f", chain.from_iterable(row.values() for row in rows))
        self._column_ends = array("I", accumulate((len(holders[key]) for key in self._keys), initial=0))
        self._rows = array("H", chain.from_iterable(holders[key] for key in self._keys))
        self._shares = array("f", (rows[row][columns[key]] for key in self._keys for row in holders[key]))

    def _telling(self, holders: list[int]) -> float:
        """A feature tells more the fewer the examples that have it, and the fewer their meanings."""
        count, meanings = len(holders), len({self.meanings[number] for number in holders})
        return float(log((len(self.meanings) + 1) / count) ** 0.7 * ((count + 1) / (meanings + 1)) ** 0.75)

    def _column(self, key: int) -> int | None:
        column = bisect_left(self._keys, key)
        return column if column < len(self._keys) and self._keys[column] == key else None

    def _holders(self, column: int) -> slice:
        return slice(*self._column_ends[column : column + 2])

    def _vector(self, sentence: Sentence) -> Vector:
        """A feature that no example has is kept, under a negative key, since it makes the rest count less."""
        vector = {}
        for key, weight in _hashed(sentence).items():
            if (column := self._column(key)) is None:
                vector[-1 - key] = weight * self._unseen
            else:
                vector[column] = weight * self._worth[column]
        return _unit(vector)

    def _cosines(self, vector: Vector) -> list[float]:
        cosines = [0.0] * len(self.meanings)
        for column, weight in vector.items():
            if column >= 0:
                span = self._holders(column)
                for row, share in zip(self._rows[span], self._shares[span], strict=True):
                    cosines[row] += weight * share
        return cosines

    def likeness(self, one: Sentence, other: Sentence) -> float:
        theirs = self._vector(other)
        return sum(weight * theirs.get(key, 0) for key, weight in self._vector(one).items())

    def scores(self, sentence: Sentence) -> dict[str, float]:
        """About 1 for a meaning that is plain, and about 0 for one that is not meant."""
        vector = self._vector(sentence)
        cosines = self._cosines(vector)
        nearest = sorted(range(len(cosines)), key=cosines.__getitem__, reverse=True)[:_NEIGHBOURS]
        spans = {row: slice(*self._row_ends[row : row + 2]) for row in nearest if cosines[row]}
        rows = {row: (self._columns[at].tolist(), self._weights[at].tolist()) for row, at in spans.items()}
        left: defaultdict[int, float] = defaultdict(float, vector)
        shares = dict.fromkeys(rows, 0.0)
        for _ in range(_SWEEPS):
            for row, (columns, weights) in rows.items():
                pull = sum(map(mul, map(left.__getitem__, columns), weights))
                step = (pull - _RIDGE * shares[row]) / (1 + _RIDGE)
                shares[row] += step
                for column, weight in zip(columns, weights, strict=True):
                    left[column] -= step * weight
        scores: defaultdict[str, float] = defaultdict(float)
        for row, share in shares.items():
            scores[self.meanings[row]] += share
        return dict(scores)

    def explained(self, sentence: Sentence) -> defaultdict[str, float]:
        """For each meaning, the share of the question's content words, by weight, that its examples have."""
        words = {f"={word.idea}" for word in sentence.words if word.idea and word.idea not in BREAKS}
        for word in (word for word in sentence.words if not word.idea):
            for match in _CONTENT.finditer(sentence.typed[word.start : word.end].lower()):
                text = sentence.plain[word.start + match.start() : word.start + match.end()]
                words.add(text[:5] if text.isascii() else text[:2])
        shares: defaultdict[str, float] = defaultdict(float)
        total = 0.0
        for column in map(self._column, map(_key, words)):
            total += self._unseen if column is None else self._worth[column]
            if column is not None:
                for meaning in {self.meanings[row] for row in self._rows[self._holders(column)]}:
                    shares[meaning] += self._worth[column]
        return defaultdict(float, {meaning: share / total for meaning, share in shares.items()})
