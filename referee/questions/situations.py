"""Turns a reading and a question into situations: one for each way that the untold facts could fall."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from referee.questions import people
from referee.questions.knowledge import Knowledge, Reading, Table
from referee.questions.people import ME, Part, Person
from referee.questions.thesaurus import NUMBER, TILES, Sentence
from referee.rulings.book import Rulebook
from referee.rulings.rule import rule
from referee.rulings.ruling import Ruling
from referee.rulings.terms import key_of, read_answer
from referee.rulings.voice import Voice
from referee.table.events import SEAT_NAMES
from referee.text import BadInput, Lang, Text

_SEAT_KEYS = ("by", "from", "dealer", "liable", "of")
_SHAPE = re.compile(r"(?:[0-9][0-9rg]{2,}[mpsz])(?:[0-9rg]+[mpsz])*|(?<![0-9])[1-9]{4,14}(?![0-9点])")
_HAND_SIZE = 13


@dataclass
class Question:
    sentence: Sentence
    book: Rulebook
    knowledge: Knowledge
    lang: Lang
    facts: Mapping[str, Any] = field(default_factory=dict)
    names: Sequence[str] = ()
    """The players at the table, by seat."""

    @cached_property
    def voice(self) -> Voice:
        return Voice(self.book, self.lang)

    @cached_property
    def people(self) -> list[Person]:
        return people.people_in(self.sentence, self.names)

    @cached_property
    def parts(self) -> list[Part]:
        return people.parts_of(self.sentence, self.people)

    @cached_property
    def numbers(self) -> list[int]:
        return [int(float(word.value)) for word in self.sentence.words if word.idea.lstrip("-") == NUMBER]

    @property
    def shape(self) -> str | None:
        """Tiles of a hand, in notation or as bare digits."""
        shapes = (
            each
            for each in _SHAPE.findall(self.sentence.plain)
            if not each.isdigit() or sorted(each) == [*each]
        )
        return next(shapes, None)


class Choice(NamedTuple):
    value: Any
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


class Scene(NamedTuple):
    """`told` is what the reading and the question give, and each fork has more than one choice."""

    told: Table
    forks: list[Fork]
    names: dict[str, str]
    by: str = "A"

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


def settled(told: Table, forks: list[Fork], facts: Mapping[str, Any]) -> tuple[Table, list[Fork]]:
    """A fork that the question or a later answer decides is no fork. Other answers go where their keys say."""
    left = []
    for fork in forks:
        choices = [_answered(fork, facts[fork.key])] if fork.key in facts else fork.choices
        if len(choices) > 1:
            left.append(fork)
        else:
            told = merged(told, *(choice.gives for choice in choices))
    for key in facts.keys() - {fork.key for fork in forks}:
        told = merged(told, nested(key, facts[key]))
    return told, left


def nested(key: str, value: Any) -> Table:
    first, dot, rest = key.partition(".")
    return {first: nested(rest, value) if dot else value}


def _answered(fork: Fork, answer: Any) -> Choice:
    words = {key_of(answer)}
    with suppress(BadInput):
        words.add("yes" if read_answer(answer) else "no")
    for choice in fork.choices:
        if not words.isdisjoint(map(key_of, (choice.value, choice.says))):
            return choice
    known = ", ".join(str(choice.value) for choice in fork.choices)
    raise BadInput(f"{fork.key}: {known} のどれかです", f"{fork.key}: give one of {known}")


def listed_fork(name: str, question: Question) -> Fork:
    """One from the question files, with only the choices that the question names, if it names any."""
    fork, ideas, lang = question.knowledge.forks[name], set(question.sentence.ideas), question.lang
    heard = [value for value, choice in fork["choices"].items() if not ideas.isdisjoint(choice["heard"])]
    kept = heard or ([] if fork["optional"] else fork["choices"])
    choices = [
        Choice(value, Text(*choice["says"]).say(lang), choice["gives"])
        for value, choice in fork["choices"].items()
        if value in kept or fork["key"] in question.facts
    ]
    return Fork(fork["key"], Text(*fork["asks"]).say(lang), choices)


def dealer_fork(question: Question, deals: bool | None, gives: Sequence[Table]) -> Fork:
    voice = question.voice
    both = [Choice("no", voice("ask.non_dealer"), gives[0]), Choice("yes", voice("ask.dealer"), gives[1])]
    return Fork(
        "dealer", voice("ask.deals"), both if deals is None or "dealer" in question.facts else [both[deals]]
    )


def example_scene(reading: Reading, question: Question) -> Scene:
    """A "may I" is put to the engine on the reading's example hand, or on the question's own figures."""
    told = merged(reading.situation)
    if "points" in reading.takes and (points := question.numbers[:1]):
        short = not {"under", "-points", "-#", "-have"}.isdisjoint(question.sentence.ideas)
        told = merged(told, {"players": {"A": {"points": max(points[0] - 100 * short, 0)}}})
    if "hand" in reading.takes and question.shape:
        told = merged(told, _own_tiles(question, question.shape, "tile" in told["action"]))
    return Scene(*settled(told, [listed_fork(name, question) for name in reading.forks], question.facts), {})


def _own_tiles(question: Question, shape: str, takes_tile: bool) -> Table:
    """A shape is filled out to a ready hand with tiles that have nothing to do with it."""
    from referee.tiles.notation import parse_tiles, write_tiles

    suit = "p" if shape.isdigit() else shape[-1]
    tiles = list(parse_tiles(shape + suit * shape.isdigit()))
    singles = [word.value for word in question.sentence.words if word.idea in (NUMBER, TILES)]
    named = [
        parse_tiles(each + suit * each.isdigit())[0] for each in singles if re.fullmatch("[1-9][mps]?", each)
    ]
    sets = [tile for tile in dict.fromkeys(tiles) if tiles.count(tile) >= 3]
    kanned = [tile for tile in reversed(named) if tile in sets] or sets
    if takes_tile and kanned and tiles.count(kanned[0]) > 3:
        tiles.remove(kanned[0])
    wait = "78s" if suit != "s" else "78p"
    filling = [wait + "11z", "", wait][len(tiles) % 3]
    triplets = (_HAND_SIZE - len(tiles) - len(parse_tiles(filling))) // 3
    hand = write_tiles(tiles) + filling + "".join(["222z", "333z", "666z"][: max(triplets, 0)])
    tile = write_tiles(kanned[:1])
    return {"players": {"A": {"hand": hand}}, "action": {"tile": tile, "drawn": tile} if takes_tile else {}}


def doer_of(reading: Reading, question: Question) -> Person | None:
    index = question.knowledge.examples
    return people.doer(
        question.parts,
        question.people,
        lambda part: index.likeness(part, reading.name),
        "owner" in reading.takes,
    )


def name_of(person: Person | None, question: Question) -> str:
    return (
        question.voice("ask.offender" if person is None else "ask.me")
        if not person or person.name == ME
        else person.name
    )


def incident_scene(reading: Reading, question: Question, seat: int | None = None) -> Scene:
    """The offender takes the seat that the question gives him, or else `seat` or the first that is free."""
    person, playing = doer_of(reading, question), len(question.book.playing)
    seats = {
        each.name: people.seat_of(each, question.names, len(question.book.seats)) for each in question.people
    }
    fixed = seats.get(person.name) if person else None
    free = [each for each in range(playing) if each not in seats.values()] or [0]
    own = fixed if fixed is not None else free[0] if seat is None else seat
    by, turn = SEAT_NAMES[own], own - SEAT_NAMES.index(str(reading.incident["by"]).upper())
    names = dict(zip(SEAT_NAMES, question.names, strict=False)) if fixed is not None else {}
    names |= {by: name_of(person, question)} if fixed is None else {}
    others = _seated(question, person, seats, own, names)
    count = max(playing, own + 1)
    told = _turned(reading.situation, turn, count)
    forks = [listed_fork(name, question) for name in reading.forks]
    forks = [
        fork._replace(
            choices=[each._replace(gives=_turned(each.gives, turn, count)) for each in fork.choices]
        )
        for fork in forks
    ]
    if "riichi" in reading.takes:
        forks += _riichi_forks(question, person, by, others)
    if "dealer" not in told.get("table", ()):
        dealing = [{"table": {"dealer": SEAT_NAMES[(own + step) % playing]}} for step in (1, 0)]
        forks.append(dealer_fork(question, people.deals(question.parts, person), dealing))
    told = merged(
        told, {"players": held} if (held := _holdings(question, others, "riichi" in reading.takes)) else {}
    )
    return Scene(*settled(told, forks, question.facts), names, by)


def _seated(
    question: Question,
    offender: Person | None,
    seats: Mapping[str, int | None],
    own: int,
    names: dict[str, str],
) -> dict[str, str]:
    """The letter of each other subject. Those who had no seat are added to `names`."""
    free = [seat for seat in question.book.playing if seat != own and seat not in seats.values()]
    letters: dict[str, str] = {}
    for person in (each for part in question.parts for each in part.people):
        seat = seats[person.name]
        if (
            offender
            and person.name != offender.name
            and person.name not in letters
            and (seat is not None or free)
        ):
            letters[person.name] = letter = SEAT_NAMES[free.pop(0) if seat is None else seat]
            names |= {letter: name_of(person, question)} if seat is None else {}
    return letters


def _holdings(question: Question, others: dict[str, str], riichi_is_forked: bool) -> Table:
    """What the others are said to have declared, extracted and hold, for which a chombo pays."""
    from referee.questions.sums import holding

    held: Table = {}
    for part in question.parts:
        for letter in (others[person.name] for person in part.people if person.name in others):
            if not riichi_is_forked and (has := holding(question, part.sentence)):
                held[letter] = merged(held.get(letter, {}), has)
    return held


def _riichi_forks(question: Question, person: Person | None, by: str, others: dict[str, str]) -> list[Fork]:
    voice, playing = question.voice, question.book.playing
    declared = {
        others[each.name]
        for part in question.parts
        for each in part.people
        if each.name in others and "riichi" in part.sentence.ideas
    }
    rest = sorted(
        (SEAT_NAMES[seat] for seat in playing if SEAT_NAMES[seat] != by),
        key=lambda seat: seat not in declared,
    )
    choices = [
        Choice(
            ",".join(seats := sorted([by] * own + rest[:count])) or "none",
            voice("ask.riichi_own" if own else "ask.riichi_not_own", n=count),
            {"players": {seat: {"declared": ["riichi"]} for seat in seats}} if seats else {},
        )
        for own, count in people.riichi_counts(question.parts, person, len(playing))
    ]
    return [Fork("riichi", voice("ask.who_riichi"), choices)]


def _turned(value: Any, turn: int, seats: int, key: str = "") -> Any:
    """Part of a situation, with everyone moved round the table."""

    def moved(letter: str) -> str:
        return (
            SEAT_NAMES[(SEAT_NAMES.index(letter) + turn) % seats]
            if turn and letter in tuple(SEAT_NAMES)
            else letter
        )

    if isinstance(value, Mapping):
        return {
            moved(name) if key == "players" else name: _turned(each, turn, seats, name)
            for name, each in value.items()
        }
    if isinstance(value, list):
        return [_turned(each, turn, seats, key) for each in value]
    return moved(value) if key in _SEAT_KEYS else value
