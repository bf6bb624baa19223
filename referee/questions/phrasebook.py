"""The question files beside a rulebook and beside each book that it extends, read as one."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from referee.files import decode, read_bytes
from referee.language.catalog import Catalog
from referee.language.sources import BASE, locate
from referee.phrases import filled
from referee.questions.cast import with_cast
from referee.questions.cues import Cue, Sentence, Token
from referee.questions.ideas import MISSPOKE
from referee.questions.lexicon import Lexicon
from referee.questions.pages import Entry, Pages, Scene
from referee.rulings.book import Rulebook
from referee.rulings.situation import validated
from referee.text import BadInput, Lang, Place
from referee.tiles.tile import TILES

_FILES = ("questions/*.toml", "questions.toml")
_STAGES = ("incidents", "acts", "sums", "tallies", "plays")
"""The tables of scenes."""
_SCENE_CUES = ("when", "hints", "unless", "impossible")
_kept: dict[Path, Phrasebook] = {}
_ENUMS = {"Declaration": None, "Rank": "rank", "Yaku": "named-yaku"}
"""The enums whose terms are ideas too, each with the wider idea that covers them all."""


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
