"""Turns a reading and a question into situations: one for each way that the untold facts could fall."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from referee.phrases import refusal
from referee.questions import people
from referee.questions.knowledge import Knowledge, Reading, Table
from referee.rulings.book import Rulebook
from referee.rulings.rule import rule
from referee.rulings.ruling import Ruling
from referee.rulings.terms import key_of, read_answer
from referee.rulings.voice import Voice
from referee.table.events import SEAT_NAMES
from referee.text import BadInput, Lang, Text
from referee.words.thesaurus import Sentence


@dataclass
class Question:
    sentence: Sentence
    book: Rulebook
    knowledge: Knowledge
    lang: Lang
    names: Sequence[str] = ()
    """The players at the table, by seat."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    brief: bool = False
    """Only the headline and the figures are wanted."""

    @cached_property
    def voice(self) -> Voice:
        return Voice(self.book, self.lang)

    @cached_property
    def parts(self) -> list[people.Part]:
        return people.parts_of(self.sentence, self.names)

    def doer(self, reading: Reading) -> str | None:
        deed = self.knowledge.thesaurus.read(" ".join(reading.says or ()))
        likeness = [self.knowledge.examples.likeness(part.sentence, deed) for part in self.parts]
        return people.doer(self.parts, likeness, "owner" in reading.takes)


class Choice(NamedTuple):
    value: str
    says: str
    gives: Table


class Fork(NamedTuple):
    key: str
    asks: str
    choices: list[Choice]


class Version(NamedTuple):
    chosen: tuple[Choice, ...]
    situation: Table
    ruling: Ruling


class Scene:
    """What the reading and the question give, and the forks that neither they nor `facts` decide."""

    def __init__(self, told: Mapping[str, Any], forks: list[Fork], facts: Mapping[str, Any]) -> None:
        self.names: dict[str, str] = {}
        forks = [_answered(fork, facts[fork.key]) if fork.key in facts else fork for fork in forks]
        decided = [fork.choices[0].gives for fork in forks if len(fork.choices) == 1]
        others = [nested(key, facts[key]) for key in facts.keys() - {fork.key for fork in forks}]
        self.told = merged(told, *decided, *others)
        self.forks = [fork for fork in forks if len(fork.choices) > 1]

    def situations(self) -> Iterator[tuple[tuple[Choice, ...], Table]]:
        for chosen in product(*(fork.choices for fork in self.forks)):
            yield chosen, merged(self.told, *(choice.gives for choice in chosen))

    def versions(self, book: Rulebook) -> list[Version]:
        """Those that can be true under this book. If none can, the first one's fault is raised."""
        versions, errors = [], []
        for chosen, situation in self.situations():
            try:
                versions.append(Version(chosen, situation, rule(situation, book)))
            except BadInput as error:
                errors.append(error)
        if not versions:
            raise errors[0]
        return versions


def merged(*tables: Mapping[str, Any]) -> Table:
    whole: Table = {}
    for key, value in (each for table in tables for each in table.items()):
        both = isinstance(value, Mapping) and isinstance(whole.get(key), Mapping)
        whole[key] = merged(whole[key], value) if both else value
    return whole


def nested(key: str, value: Any) -> Table:
    first, dot, rest = key.partition(".")
    return {first: nested(rest, value) if dot else value}


def flat(facts: Mapping[str, Any], path: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in facts.items():
        yield from flat(value, f"{path}{key}.") if isinstance(value, Mapping) else [(path + key, value)]


def _answered(fork: Fork, answer: Any) -> Fork:
    words = {key_of(answer)}
    with suppress(BadInput):
        words.add("yes" if read_answer(answer) else "no")
    if chosen := [each for each in fork.choices if words & {key_of(each.value), key_of(each.says)}]:
        return fork._replace(choices=chosen[:1])
    raise refusal("ask.one_of", key=fork.key, choices=", ".join(each.value for each in fork.choices))


def listed_fork(name: str, question: Question, heard: Sequence[str] | None = None) -> Fork:
    """One from the question files, with only the choices whose ideas are heard, if any are."""
    fork, ideas = question.knowledge.forks[name], set(question.sentence.ideas if heard is None else heard)
    named = [value for value, choice in fork["choices"].items() if not ideas.isdisjoint(choice["heard"])]
    is_open = fork["key"] in question.facts or not (named or fork["optional"])
    choices = [
        Choice(value, Text(*choice["says"]).say(question.lang), choice["gives"])
        for value, choice in fork["choices"].items()
        if is_open or value in named
    ]
    return Fork(fork["key"], Text(*fork["asks"]).say(question.lang), choices)


def plain_scene(reading: Reading, question: Question, told: Table) -> Scene:
    forks = [listed_fork(name, question) for name in reading.forks]
    return Scene(merged(reading.situation, told), forks, question.facts)


def incident_scene(reading: Reading, question: Question, seat: int | None = None) -> Scene:
    """The offender takes the seat that the question gives him, or else `seat` or the first that is free."""
    from referee.questions.wins import holding

    doer, voice, count = question.doer(reading), question.voice, len(question.book.playing)
    named = [doer or "", *(name for part in question.parts for name in part.subjects if doer)]
    given = {name: people.seat_of(name, question.names, len(question.book.seats)) for name in named}
    free = [each for each in (seat, *range(count)) if each is not None and each not in given.values()]
    free = list(dict.fromkeys(free))
    seats = {name: free.pop(0) if at is None else at for name, at in given.items() if free or at is not None}
    letters, own = {name: SEAT_NAMES[at] for name, at in seats.items()}, seats.get(doer or "", 0)
    forks = [listed_fork(name, question) for name in reading.forks]
    if "dealer" not in reading.situation.get("table", ()):
        forks.append(listed_fork("dealer", question, people.said_of(question.parts, doer)))
    start = reading.incident["by"].upper()
    told, forks = _turned((reading.situation, forks), start, own, max(count, own + 1))
    forks = [Fork(key, asks, [Choice(*each) for each in choices]) for key, asks, choices in forks]
    for part in question.parts if "riichi" not in reading.takes else ():
        for letter in (letters[name] for name in part.subjects if name in letters and name != doer):
            if held := holding(question, part.sentence):
                told = merged(told, {"players": {letter: held}})
    if "riichi" in reading.takes:
        forks.append(_riichi_fork(question, doer, letters, SEAT_NAMES[own]))
    if own < count < len(question.book.seats):
        told = merged(nested("table.sitting_out", SEAT_NAMES[count]), told)
    scene = Scene(told, forks, question.facts)
    unnamed = {"": voice("ask.offender"), people.ME: voice("ask.me")}
    scene.names = dict(zip(SEAT_NAMES, question.names, strict=False)) if given[named[0]] is not None else {}
    scene.names |= {letters[name]: unnamed.get(name, name) for name in letters if given[name] is None}
    return scene


def _riichi_fork(question: Question, doer: str | None, letters: dict[str, str], by: str) -> Fork:
    voice, playing = question.voice, [SEAT_NAMES[seat] for seat in question.book.playing]
    named, ways = people.in_riichi(question.parts, doer, len(playing))
    rest = sorted(set(playing) - {by}, key=lambda seat: (seat not in map(letters.get, named), seat))
    choices = []
    for own, count in ways:
        seats = sorted([by] * own + rest[:count])
        gives = merged(*(nested(f"players.{seat}.declared", ["riichi"]) for seat in seats))
        says = voice("ask.riichi_own" if own else "ask.riichi_not_own", n=count)
        choices.append(Choice(",".join(seats) or "none", says, gives))
    return Fork("riichi", voice("ask.who_riichi"), choices)


def _turned(facts: Any, start: str, seat: int, count: int) -> Any:
    """With everyone moved round the table, so that the player at `start` has that seat."""
    order = "".join(SEAT_NAMES[:count])
    turn = seat - order.find(start) if start in order else 0
    moved = {f'"{each}"': f'"{order[(at + turn) % count]}"' for at, each in enumerate(order)}
    return json.loads(re.sub('"[A-D]"', lambda match: moved.get(match[0], match[0]), json.dumps(facts)))
