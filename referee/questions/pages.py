"""What a question file may hold. `docs/asking.md` describes each table."""

from __future__ import annotations

import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainValidator
from pydantic_core import PydanticCustomError

from referee.questions.cues import Cue, Sentence, Token, ideas_in
from referee.questions.ideas import ASKS_LEAVE
from referee.text import Text


def _cue(written: object) -> Cue:
    try:
        return Cue(str(written))
    except ValueError:
        said = {
            "ja": f"「{written}」は手がかりとして読めません",
            "en": f"'{written}' cannot be read as a cue",
        }
        raise PydanticCustomError("refused", "{en}", said) from None


def _split(written: object) -> object:
    return (
        [word for word in map(str.strip, re.split(r"[,、\n]", written)) if word]
        if isinstance(written, str)
        else written
    )


Cues = Annotated[
    list[Annotated[Cue, PlainValidator(_cue)]],
    BeforeValidator(lambda written: [written] if isinstance(written, str) else written),
]
Words = Annotated[list[str], BeforeValidator(_split)]
Facts = dict[str, Any]
"""Part of a situation."""
Part = Literal["tile", "drawn", "discard"]
"""What a single tile in a question is: the one kanned or won on, the one drawn, or one discarded."""


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Scene(_Entry):
    """Something that people ask about, as the situation that it stands for."""

    when: Cues = []
    hints: Cues = []
    """Looser cues, for a story that has nothing else in it and that nothing else answers."""
    unless: Cues = []
    kind: str | None = None
    """Of an incident."""
    ordinary: bool = False
    """Its cues also fit a proper call or win, so the story must say that something was wrong."""
    says: Text | None = None
    gives: Facts = {}
    reads: Words = []
    """Details that are taken from the question if it has them."""
    varies: Words = []
    """Details that are read too, and tried every way if the question lacks them."""
    besides: Words = []
    """Ideas that a question may add without changing the scene."""
    shows: Words = []
    """If only some of the payments are asked about, what they are for."""
    impossible: Cues = []
    """Choices that are not to be tried together, each as the idea `detail=choice`."""

    def is_cued(self, sentence: Sentence, loosely: bool = False) -> bool:
        found = sentence.run_together.find(self.when + self.hints) if loosely else sentence.find(self.when)
        return bool(found) and not sentence.find(self.unless)

    def words_in(self, sentence: Sentence) -> list[Token]:
        """Those by which it is cued."""
        match = sentence.find(self.when) or sentence.run_together.find(self.when + self.hints)
        return match.tokens if match else []


class Play(Scene):
    """A scene that is staged with the tiles which the question spells out."""

    takes: Literal["kan", "declaration", "win", "waits"]
    """What is done with them."""
    otherwise: str | None = None
    """The incident that it amounts to, if it has been done and was not allowed."""


class Detail(_Entry):
    """A fact that a question may add to a scene: one of several choices, or a number."""

    key: str
    type: str = "Bool"
    asks: Text | None = None
    when: dict[str, Cues] = {}
    """By choice, or by several choices that the cue cannot tell apart. The first that matches is taken."""
    ignores: Cues = []
    """The last word that each finds says nothing of this detail."""
    several: bool = False
    """Every choice or number that matches is taken, for a question that compares them."""
    number: Cues = []
    throws: Cues = []
    """Where one of these matches, the question's numbers are the faces of dice, two to a throw."""
    claim: Cues = []
    """Finds a figure that was announced. The first of `among` is taken if the true one is less."""
    each: Words = []
    """Ideas that add one apiece to the number, or as many as a count beside them says."""
    negative: bool = False
    """The number is said without its minus sign."""
    among: Words = []
    """The choices to try when the question does not tell, if not just no and yes."""
    unless: str | None = None
    """Another detail which, if it is so, leaves no room for this one."""
    says: dict[str, Text] = {}
    gives: dict[str, Facts] | None = None
    """What each choice adds to the situation. Without this, the choice is itself the value at `key`."""

    @property
    def choices(self) -> list[str]:
        return self.among or (["no", "yes"] if self.type == "Bool" else [])

    @property
    def cues(self) -> list[Cue]:
        return [
            *self.number,
            *self.throws,
            *self.claim,
            *(cue for cues in self.when.values() for cue in cues),
        ]


class Hope(_Entry):
    """Something that people ask whether they may still do after an incident."""

    when: Cues
    after: Words
    """The kinds of incident."""
    says: Text | None = None
    verdicts: Words = []
    """Those that leave it open to them."""
    then: str | None = None
    """Or else the act to rule on, with the incident behind it."""


class Entry(_Entry):
    """How a clause is asked about."""

    when: Cues = []
    allows: Cues = []
    bars: Cues = []

    @property
    def cues(self) -> list[Cue]:
        return self.when + self.allows + self.bars

    def stance(self, sentence: Sentence) -> bool | None:
        """What the clause says of the act, if the question asks leave for one that it names."""
        if ASKS_LEAVE not in sentence.ideas:
            return None
        allowed, barred = bool(sentence.find(self.allows)), bool(sentence.find(self.bars))
        return None if allowed == barred else allowed


class Fork(_Entry):
    """A fact on which figures often turn."""

    key: str
    asks: Text
    when: Cues
    """A question that wants a figure and does not give the fact."""
    drawn: Cues
    """A clause whose figures differ by it."""


class Examples(_Entry):
    """A winning hand, as a line for the calculator, by the yaku that it has."""

    closed: dict[str, str] = {}
    open: dict[str, str] = {}
    says: dict[str, Text] = {}
    """For an idea in their keys that is not the name of a yaku."""
    alike: dict[str, str] = {}
    """For an idea that has no examples of its own, the one whose examples will do."""


class Pages(_Entry):
    words: dict[str, Words] = {}
    ideas: dict[str, Cues] = {}
    minor: Words = []
    topics: Words = []
    settings: Words = []
    asides: Words = []
    asking: Words = []
    complications: Words = []
    qualifiers: Words = []
    company: Words = []
    events: Words = []
    deeds: Words = []
    declarations: Words = []
    valuations: Cues = []
    harmless: Cues = []
    misspoken: Cues = []
    false_alarms: Cues = []
    doubts: Cues = []
    hearsay: Cues = []
    trouble: Cues = []
    other_trouble: Cues = []
    narration: Words = []
    when_points_move: Words = []
    when_chombo: Words = []
    prohibitions: Words = []
    permissions: Words = []
    options: dict[str, Cues] = {}
    details: dict[str, Detail] = {}
    incidents: dict[str, Scene] = {}
    acts: dict[str, Scene] = {}
    sums: dict[str, Scene] = {}
    tallies: dict[str, Scene] = {}
    examples: Examples = Examples()
    fixed_fu: Words = []
    plays: dict[str, Play] = {}
    parts: dict[Part, Cues] = {}
    hopes: dict[str, Hope] = {}
    clauses: dict[str, Entry] = {}
    forks: dict[str, Fork] = {}
    replies: dict[str, Text] = {}

    def cued_by(self, clause: str) -> set[str]:
        """The ideas in a clause's cues."""
        return ideas_in(self.clauses[clause].cues if clause in self.clauses else ())
