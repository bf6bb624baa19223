"""The question files beside a rulebook and beside each book that it extends, read as one."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainValidator
from pydantic_core import PydanticCustomError

from referee.explain.voice import filled
from referee.files import decode, read_bytes
from referee.language.catalog import Catalog
from referee.language.sources import BASE, locate
from referee.questions.cast import with_cast
from referee.questions.cues import Cue, Sentence, Token, ideas_in
from referee.questions.ideas import ASKS_LEAVE, MISSPOKE
from referee.questions.lexicon import Lexicon
from referee.rulings.book import Rulebook
from referee.rulings.situation import validated
from referee.text import BadInput, Lang, Place, Text
from referee.tiles.tile import TILES

_FILES = ("questions/*.toml", "questions.toml")
_STAGES = ("incidents", "acts", "sums", "tallies", "plays")
"""The tables of scenes."""
_SCENE_CUES = ("when", "hints", "unless", "impossible")
_kept: dict[Path, Phrasebook] = {}
_ENUMS = {"Declaration": None, "Rank": "rank", "Yaku": "named-yaku"}
"""The enums whose terms are ideas too, each with the wider idea that covers them all."""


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
    among: Words = ["no", "yes"]
    """The choices to try when the question does not tell."""
    unless: str | None = None
    """Another detail which, if it is so, leaves no room for this one."""
    says: dict[str, Text] = {}
    gives: dict[str, Facts] | None = None
    """What each choice adds to the situation. Without this, the choice is itself the value at `key`."""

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


class Question(NamedTuple):
    text: str
    sentence: Sentence
    scraps: list[str]
    """Of any words that are not known."""
    afterthought: str


class Phrasebook:
    def __init__(self, catalog: Catalog, files: tuple[tuple[str, bytes], ...]) -> None:
        self.catalog, self.files = catalog, files
        self.layers = [_load(name, data) for name, data in files]
        self.pages = Pages()
        for layer in self.layers:
            self._lay(layer)
        for (name, _), layer in zip(files, self.layers, strict=True):
            self._check(layer, name)
        staged = {scene.kind for scene in self.pages.incidents.values()}
        self._own_mishaps = {
            term: each for term, each in catalog.terms["Mishap"].items() if term not in {*staged, "other"}
        }
        """A keeper's own incidents need no cues: they are known by their names."""
        for term in catalog.terms["Mishap"]:
            self._name_incident(term)

    def _name_incident(self, term: str) -> None:
        """An incident's term is a cue for its plainest scene, so that a keeper can give it words."""
        scenes = self.pages.incidents
        plain = [name for name, scene in scenes.items() if scene.kind == term and not scene.says]
        if plain:
            scene = scenes[plain[-1]]
            scenes[plain[-1]] = scene.model_copy(update={"when": [*scene.when, Cue(term)]})
        elif term != "other":
            self.pages.incidents = {term: Scene.model_construct(when=[Cue(term)], kind=term)} | scenes

    def _lay(self, layer: Pages) -> None:
        """Cues add to those of the same name. Anything else takes its place, or is tried first if new."""
        pages = self.pages
        for name, listed in layer:
            if isinstance(listed, list):
                getattr(pages, name).extend(listed)
        for name in ("details", "forks", "hopes", "parts", "replies"):
            getattr(pages, name).update(getattr(layer, name))
        for name, hands in layer.examples:
            getattr(pages.examples, name).update(hands)
        for name, entry in layer.clauses.items():
            known = pages.clauses.get(name, Entry())
            pages.clauses[name] = Entry.model_construct(
                **{key: cues + getattr(entry, key) for key, cues in known}
            )
        for old, new in ((pages.ideas, layer.ideas), (pages.options, layer.options)):
            old |= {name: old.get(name, []) + cues for name, cues in new.items()}
        for name in _STAGES:
            setattr(pages, name, _scenes(getattr(pages, name), getattr(layer, name)))

    def _check(self, layer: Pages, file: str) -> None:
        scenes = [scene for name in _STAGES for scene in getattr(layer, name).values()]
        used = {name for scene in scenes for name in scene.reads + scene.varies}
        used.update(layer.when_points_move, layer.when_chombo)
        offences = {play.otherwise for play in layer.plays.values() if play.otherwise is not None}
        for table, names in (("details", used), ("incidents", offences)):
            known = getattr(self.pages, table)
            for name in sorted(names - known.keys()):
                ja, en = f"{table} に「{name}」がありません", f"there is no {table[:-1]} '{name}'"
                raise BadInput(ja, en, Place(file)).suggesting(name, known)

    @cached_property
    def lexicon(self) -> Lexicon:
        named = [(enum, *entry) for enum in _ENUMS for entry in self.catalog.terms[enum].items()]
        named += [("", *entry) for entry in (self.catalog.options | self._own_mishaps).items()]
        spellings = {
            word: term
            for _, term, wording in named
            for word in (term, *wording.text, *wording.aliases)
            if word not in TILES
        }
        for layer in self.layers:
            for ideas, words in layer.words.items():
                for word in words:
                    spellings.pop(word, None)
                    spellings[word] = ideas
        classes = {term: wider for enum, term, _ in named if (wider := _ENUMS.get(enum))}
        lexicon = Lexicon(spellings, classes)
        meant = {word: self._ideas_for(key, lexicon) for word, key in spellings.items() if not key.isascii()}
        return Lexicon(spellings | meant, classes) if meant else lexicon

    def _ideas_for(self, word: str, lexicon: Lexicon) -> str:
        """A key may be a Japanese word that is already known, and then stands for what that word does."""
        for term, wording in self.catalog.terms["Mishap"].items():
            if word in (*wording.text, *wording.aliases):
                return term
        return (
            " ".join(token.idea for phrase in lexicon.read(word).phrases for token in phrase.tokens) or word
        )

    def reply(self, key: str, lang: Lang, **slots: object) -> str:
        return filled(self.pages.replies[key].say(lang), slots)

    def read(self, text: str, forgiving: bool = False) -> Question:
        phrases, scraps, afterthought = self.lexicon.read(text, forgiving)
        return Question(text, Sentence(phrases, self.pages.ideas), scraps, afterthought)

    def gist(self, sentence: Sentence) -> Sentence:
        """Without what befell things outside the game or was only meant, and with who is who."""
        pages = self.pages
        phrases = [phrase.without(pages.harmless, set(pages.events)) for phrase in sentence.phrases]
        if match := sentence.find(pages.misspoken):
            calls = [token for token in match.tokens if token.idea not in pages.minor]
            if len({token.idea for token in calls}) > 1:
                phrases = [phrase.replacing(calls[0], map(Token, MISSPOKE)) for phrase in phrases]
        is_same = [phrase.tokens for phrase in phrases] == [phrase.tokens for phrase in sentence.phrases]
        gist = sentence if is_same else Sentence(phrases, pages.ideas)
        return with_cast(gist, pages.deeds, pages.declarations)


def _scenes(old: Mapping[str, Scene], new: Mapping[str, Scene]) -> dict[str, Scene]:
    scenes = {name: scene for name, scene in new.items() if name not in old} | dict(old)
    for name in old.keys() & new.keys():
        changes = {key: getattr(new[name], key) for key in new[name].model_fields_set}
        cues = {key: getattr(old[name], key) + getattr(new[name], key) for key in _SCENE_CUES}
        scenes[name] = old[name].model_copy(update=changes | cues)
    return scenes


@lru_cache(maxsize=64)
def _load(name: str, data: bytes) -> Pages:
    try:
        return validated(Pages, tomllib.loads(decode(data, name).lstrip("\ufeff")))
    except tomllib.TOMLDecodeError as error:
        raise BadInput(
            f"TOML として読めません（{error}）", f"not valid TOML ({error})", Place(name)
        ) from None
    except BadInput as error:
        raise BadInput(*error.message, Place(name)) from None


def phrasebook_of(book: Rulebook) -> Phrasebook:
    """A keeper's files may change while we run, so they are read each time and only their meaning is kept."""
    rule_files = dict.fromkeys(item.place.file for item in book.catalog.items.values())
    own = book.path if book.path.is_dir() else book.path.parent
    folders = dict.fromkeys([locate(BASE), *(Path(file).parent for file in rule_files), own])
    files = [file for folder in folders for pattern in _FILES for file in sorted(folder.glob(pattern))]
    stored = tuple((str(file), read_bytes(file)) for file in files)
    known = _kept.get(book.path)
    if known is None or known.files != stored or known.catalog != book.catalog:
        known = _kept[book.path] = Phrasebook(book.catalog, stored)
    return known
