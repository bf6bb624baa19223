"""Finds the best readings of a run of tokens under a grammar in `grammar/`.

Lark reads the grammar. Its own parsers give each token one kind and are slow to import, so the rules that it
makes are cached and searched here. A reading costs 1 for each token that it skips, and a rule `name.-N` costs
N. Readings that tie are all returned, for the caller to ask about if they differ in meaning.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from referee.cache import kept
from referee.files import bundled
from referee.phrases import refusal
from referee.words.tokens import Token

MAX_TOKENS = 100
MAX_READINGS = 8
_SKIPPED = "FILLER"


class Node(NamedTuple):
    """A rule as it matched, or a terminal and the position of its token."""

    name: str
    children: tuple[Node, ...] = ()
    position: int = -1


class Parse(NamedTuple):
    readings: tuple[Node, ...]
    reached: int
    """With no reading, the position of the token at which every attempt had failed."""
    expected: frozenset[str]


class _Branch(NamedTuple):
    """The alternatives of one rule that start alike."""

    onward: dict[str, _Branch]
    ends: list[tuple[str, int]]
    """The name and cost of each that ends here."""
    first: set[str]
    """The kinds of token that the symbol leading here can start with."""


_Found = dict[int, tuple[int, list[tuple[Node, ...]]]]
"""By where they end, the cost and the nodes of the cheapest matches."""


def parse(grammar: str, tokens: Sequence[Token]) -> Parse:
    if len(tokens) > MAX_TOKENS:
        raise refusal("words.too_many", tokens[MAX_TOKENS].place, n=MAX_TOKENS)
    return _parse(grammar, tuple([tuple(token.senses) for token in tokens]))


def searches() -> int:
    """How many wordings have had to be searched, which is what takes time."""
    return _parse.cache_info().misses


@cache
def _rules(grammar: str) -> dict[str, _Branch]:
    file = bundled("grammar") / f"{grammar}.lark"
    return kept([file, Path(__file__)], lambda: _compiled(file.read_text("utf-8")))


def _compiled(source: str) -> dict[str, _Branch]:
    from lark import Lark

    terminals = sorted(set(re.findall(r"\b_?[A-Z][A-Z_]+\b", re.sub("//.*", "", source))))
    lark = Lark(f"{source}\n%declare {' '.join(terminals)}\n", lexer="basic", maybe_placeholders=False)
    rules: dict[str, _Branch] = {}
    first = defaultdict(set, {name: {name.lstrip("_")} for name in terminals})
    for rule in lark.rules:
        name, symbols = str(rule.origin.name), [str(symbol.name) for symbol in rule.expansion]
        branch = rules.setdefault(name, _Branch({}, [], set()))
        # Lark writes `x+` with the recursion on the left, where a search from the top would never end.
        for symbol in [*symbols[1:], name] if symbols[:1] == [name] else symbols:
            branch = branch.onward.setdefault(symbol, _Branch({}, [], first[symbol]))
        branch.ends.append((str(rule.alias or name), -(rule.options.priority or 0)))
    for name in [*rules] * len(rules):
        first[name].update(*(branch.first for branch in rules[name].onward.values()))
    return rules


@lru_cache(maxsize=1 << 11)
def _parse(grammar: str, kinds: tuple[tuple[str, ...], ...]) -> Parse:
    """Lines that differ only in their tiles, figures and players are searched once."""
    search = _Search(_rules(grammar), kinds)
    whole: _Found = {}
    for end, (cost, trees) in search.symbol("start", 0).items():
        if all(_SKIPPED in each for each in kinds[end:]):
            _offer(whole, 0, cost + len(kinds) - end, trees)
    trees = whole[0][1] if whole else []
    return Parse(tuple(tree for (tree,) in trees), search.reached, frozenset(search.expected))


def _offer(found: _Found, end: int, cost: int, matches: list[tuple[Node, ...]]) -> None:
    if end not in found or cost < found[end][0]:
        found[end] = cost, matches[:MAX_READINGS]
    elif cost == found[end][0]:
        found[end] = cost, list(dict.fromkeys(found[end][1] + matches))[:MAX_READINGS]


class _Search:
    def __init__(self, rules: dict[str, _Branch], kinds: tuple[tuple[str, ...], ...]) -> None:
        self.rules, self.kinds = rules, kinds
        self.known: dict[tuple[str, int], _Found] = {}
        self.reached = 0
        self.expected: set[str] = set()
        self.ahead: list[tuple[int, set[str]]] = [(len(kinds), set())]
        """From each position, the first token that cannot be skipped, and every kind up to it."""
        for at, each in reversed([*enumerate(kinds)]):
            stop, later = self.ahead[0] if _SKIPPED in each else (at, set())
            self.ahead.insert(0, (stop, later.union(each)))

    def symbol(self, name: str, start: int) -> _Found:
        if (name, start) not in self.known:
            found = self.known[name, start] = {}
            if name in self.rules:
                self._follow(self.rules[name], {start: (0, [()])}, found)
            else:
                for at, kinds in enumerate(self.kinds[start : self.ahead[start][0] + 1], start):
                    if name.lstrip("_") in kinds:
                        found[at + 1] = at - start, [() if name[0] == "_" else (Node(name, (), at),)]
        return self.known[name, start]

    def _follow(self, branch: _Branch, so_far: _Found, found: _Found) -> None:
        for name, price in branch.ends:
            for end, (cost, matches) in so_far.items():
                nodes = [each if name[0] == "_" else (Node(name, each),) for each in matches]
                _offer(found, end, cost + price, nodes)
        for name, onward in branch.onward.items():
            further: _Found = {}
            for middle, (cost, matches) in so_far.items():
                stop, kinds = self.ahead[middle]
                if stop > self.reached:
                    self.reached, self.expected = stop, set()
                if stop == self.reached:
                    self.expected |= onward.first
                if kinds.isdisjoint(onward.first):
                    continue
                for end, (more, rest) in self.symbol(name, middle).items():
                    _offer(further, end, cost + more, [left + right for left in matches for right in rest])
            if further:
                self._follow(onward, further, found)
