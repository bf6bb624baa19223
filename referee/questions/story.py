"""What a question says happened, as a situation, and the engine's ruling on it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial, reduce
from itertools import chain
from typing import Any, Self

from referee.engine.branches import Branch, explore
from referee.engine.trace import Assumptions, Gap, Unknown
from referee.phrases import filled
from referee.questions.cues import Cue, Sentence, Token, ideas_in
from referee.questions.details import THROW, read_details
from referee.questions.ideas import ANY_NUMBER
from referee.questions.pages import Detail, Facts, Pages, Scene
from referee.questions.seat import with_seat
from referee.rulings.book import Rulebook
from referee.rulings.outcome import Outcome
from referee.rulings.rule import rule
from referee.rulings.ruling import Ruling
from referee.rulings.terms import within
from referee.rulings.voice import Voice
from referee.table.events import SEAT_NAMES
from referee.table.records import FOLLOW_UPS
from referee.text import Text

SUBJECT = SEAT_NAMES[0]
"""Whoever the question is about sits here."""


@dataclass
class Story:
    book: Rulebook
    scene: Scene
    sentence: Sentence
    details: dict[str, Detail]
    told: dict[str, list[str]] = field(default_factory=dict)
    """For each detail that the question speaks of, the choices that it leaves."""
    extra: Facts = field(default_factory=dict)
    sequel: Scene | None = None
    remarks: list[Text] = field(default_factory=list)
    """What else was understood, besides the details."""

    @classmethod
    def heard(cls, book: Rulebook, scene: Scene, pages: Pages, sentence: Sentence) -> Self:
        sentence = with_seat(sentence, scene, pages.declarations)
        return cls(book, scene, sentence, *read_details(scene, pages, sentence))

    @property
    def kind(self) -> str:
        return self.scene.kind or ""

    @property
    def counts_han(self) -> bool:
        """Whether the han are all that is asked for."""
        return self.scene.shows == ["han"]

    def vocabulary(self, loosely: bool = False) -> set[str]:
        """The ideas that this story has a place for."""
        cues = [
            *self.scene.when,
            *(self.scene.hints if loosely else ()),
            *(cue for each in self.details.values() for cue in each.cues),
        ]
        return ideas_in(cues).union(self.scene.besides, *(detail.each for detail in self.details.values()))

    def unexplained(self, sentence: Sentence, loosely: bool = False) -> set[str]:
        return sentence.beyond(sentence.with_grounds(self.vocabulary(loosely)))

    def takes_in(self, sentence: Sentence, idle: Iterable[str]) -> bool:
        """Whether every word but the `idle` ones went into a detail, and each count into exactly one."""
        used = _matched(sentence, (self.details[name].cues for name in self.told))
        spare = {*idle, *self.scene.besides}
        words = (token for token in sentence.tokens if token.wider != ANY_NUMBER)
        heard = all(token in used or not spare.isdisjoint(token.forms) for token in words)
        return heard and _counts(used) == _counts(sentence.tokens)

    def misses_a_denial(self, sentence: Sentence) -> bool:
        """Whether something is denied that was not taken as denied, as in 夏抜いてない."""
        used = _matched(sentence, [self.scene.when, *(self.details[name].cues for name in self.told)])
        optional = ideas_in(cue for detail in self.details.values() for cue in detail.cues)
        left_out = optional.difference(sentence.ideas, self.scene.besides)
        denied = (token for token in sentence.tokens if token.idea[0] == "-" and token not in used)
        return any(token.idea[1:] not in left_out for token in denied)

    def evidence(self, sentence: Sentence) -> set[str]:
        """The ideas from which the scene and its details were heard."""
        details = (self.details[name].cues for name in self.told)
        return sentence.heard_by(chain(self.scene.when, self.scene.hints, *details))

    def widened(self, by: Scene, pages: Pages) -> Story:
        """The same, with the details that `by` reads and varies too."""
        details, told = read_details(by, pages, self.sentence)
        scene = self.scene.model_copy(update={"varies": self.scene.varies + by.varies})
        return replace(self, scene=scene, details=self.details | details, told=self.told | told)

    def followed_by(self, act: Scene) -> Story:
        """The same table, with this incident in the past and `act` to be judged."""
        return Story(self.book, self.scene, self.sentence, self.details, dict(self.told), self.extra, act)

    def learn(self, facts: Mapping[str, Any]) -> None:
        """Take answers to what a ruling needed, by the keys in its `needs`."""
        for key, written in facts.items():
            name = next((name for name, detail in self.details.items() if detail.key == key), None)
            if name is None or self.details[name].gives is None:
                self.extra = merged(self.extra, _at(key, written))
            if name is not None:
                with within(key):
                    value, choices = self._value(name, written), self.details[name].choices
                    alike = (choice for choice in choices if self._value(name, choice) == value)
                    self.told[name] = [next(alike, str(written))]

    def _value(self, name: str, choice: object) -> Any:
        return self.book.terms.value(self.details[name].type, choice, self.book.seats)

    @property
    def settled(self) -> dict[str, str]:
        return {name: choices[0] for name, choices in self.told.items() if len(choices) == 1}

    def admits(self, chosen: Mapping[str, str]) -> bool:
        if not self.scene.impossible:
            return True
        ideas = {f"{name}={choice}" for name, choice in {**self.settled, **chosen}.items()}
        return not self.sentence.implying(ideas, ()).find(self.scene.impossible)

    def situation(self, assumed: Mapping[str, str] | None = None) -> Facts:
        parts = [
            {"incident": {"kind": self.scene.kind, "by": SUBJECT}} if self.scene.kind else {},
            self.scene.gives,
        ]
        chosen = {**self.settled, **(assumed or {})}
        for name, choice in chosen.items():
            detail = self.details[name]
            if detail.unless and chosen.get(detail.unless) == "yes":
                continue
            if detail.throws:
                parts.append(_at(detail.key, [list(map(int, throw)) for throw in THROW.findall(choice)]))
            elif detail.gives is None:
                parts.append(
                    _at(detail.key, choice if detail.type.endswith("Tile") else self._value(name, choice))
                )
            else:
                parts.append(detail.gives.get(choice, {}))
        situation = reduce(merged, [*parts, self.extra])
        if len(self.book.seats) < len(SEAT_NAMES) and "players" in situation:
            situation["players"] = {
                seat: each for seat, each in situation["players"].items() if seat != SEAT_NAMES[-1]
            }
        if self.sequel is None:
            return situation
        earlier = {key: value for key, value in situation.pop("incident").items() if key != "by"}
        return reduce(merged, [situation, _at(f"players.{SUBJECT}.earlier", [earlier]), self.sequel.gives])

    def in_words(self, voice: Voice) -> str:
        said = [remark.say(voice.lang) for remark in self.remarks]
        said += [voice.join(self._in_words(name, voice), "or") for name in self.told]
        scene = self.scene
        return voice.aside(
            scene.says.say(voice.lang) if scene.says else voice.term("Mishap", self.kind),
            voice.join(said),
        )

    def _in_words(self, name: str, voice: Voice) -> Iterable[str]:
        """The choices that are left for one detail."""
        detail, choices = self.details[name], self.told[name]
        if words := detail.says.get(" ".join(choices)) or detail.says.get(ANY_NUMBER):
            return dict.fromkeys(filled(words.say(voice.lang), {"n": choice}) for choice in choices)
        return (voice.value(detail.type, self._value(name, choice)) for choice in choices)

    def labels(self, voice: Voice) -> dict[str, str]:
        return {_gap(each).name: each.asks.say(voice.lang) for each in self.details.values() if each.asks}

    def ruling(self) -> Ruling:
        """Each detail that the question leaves open is tried every way, and kept only if it matters."""
        unsettled = {
            name: self.told.get(name) or detail.choices
            for name, detail in self.details.items()
            if name not in self.settled and (name in self.told or name in self.scene.varies)
        }
        choices = {
            _gap(self.details[name]): {self._value(name, choice): (name, choice) for choice in among}
            for name, among in unsettled.items()
        }
        found = explore(partial(_Attempt, self, choices))
        branches = [
            Branch({**kept.assumed, **branch.assumed}, branch.run)
            for kept in found
            for branch in kept.run.ruling.branches
        ]
        return found[0].run.ruling.given(branches)


@dataclass
class _Attempt:
    """The story with some of its open details assumed."""

    story: Story
    choices: dict[Gap, dict[Any, tuple[str, str]]]
    assumed: Assumptions

    @cached_property
    def chosen(self) -> dict[str, str]:
        return dict(self.choices[gap][value] for gap, value in self.assumed.items())

    @cached_property
    def ruling(self) -> Ruling:
        ruling = rule(self.story.situation(self.chosen), self.story.book)
        for outcome in ruling.outcomes:
            # A question does not give the round or the honba, so nothing can be said of the next hand.
            outcome.open |= FOLLOW_UPS
            if self.story.scene.shows and not self.story.counts_han:
                _narrow(outcome, self.story.scene.shows)
        return ruling

    def doubts(self) -> Iterator[Unknown]:
        return (Unknown(gap, self._possible(gap)) for gap in self.choices if gap not in self.assumed)

    def _possible(self, gap: Gap) -> tuple[Any, ...]:
        """Where the player's own answers leave no choice possible, they are taken over his first words."""
        values, admits = self.choices[gap], self.story.admits
        left = [value for value, (name, choice) in values.items() if admits(self.chosen | {name: choice})]
        return tuple(left or values)

    def summary(self) -> Hashable:
        if self.story.counts_han:
            return self.ruling.han
        return frozenset(
            (frozenset(each.assumed.items()), each.run.summary()) for each in self.ruling.branches
        )


def _narrow(outcome: Outcome, charges: list[str]) -> None:
    """The rest of the settlement rests on stand-in figures, and is not to be shown."""
    outcome.payments[:] = [payment for payment in outcome.payments if payment.label in charges]
    sites = {payment.site for payment in outcome.payments}
    outcome.findings = tuple(each for each in outcome.findings if each.site in sites and not each.doubt)
    outcome.effects, outcome.unsettled = [each for each in outcome.effects if each[0] in sites], ()
    outcome.ruled.clear()


def _matched(sentence: Sentence, lists: Iterable[list[Cue]]) -> list[Token]:
    """The words found by the first cue of each list that finds any."""
    return [token for match in filter(None, map(sentence.find, lists)) for token in match.tokens]


def _counts(tokens: Iterable[Token]) -> Counter[Token]:
    """A longer number is the player's own guess at the points."""
    return Counter(token for token in tokens if token.wider == ANY_NUMBER and len(token.idea) < 3)


def _gap(detail: Detail) -> Gap:
    owner, *_, name = detail.key.split(".")
    if owner == "players":
        return Gap("fact", name, "Seat", SEAT_NAMES.index(detail.key.split(".")[1]), detail.type)
    return Gap("fact", name, owner, None, detail.type)


def _at(key: str, value: Any) -> Facts:
    *path, name = key.split(".")
    return reduce(lambda inner, part: {part: inner}, reversed(path), {name: value})


def merged(old: Facts, new: Facts) -> Facts:
    """Lists join, and anything else in `new` takes the place of what was there."""
    both = dict(old)
    for key, value in new.items():
        before = both.get(key)
        if isinstance(before, dict) and isinstance(value, dict):
            both[key] = merged(before, value)
        elif isinstance(before, list) and isinstance(value, list):
            both[key] = before + [each for each in value if each not in before]
        else:
            both[key] = value
    return both
