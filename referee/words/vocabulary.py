"""Every word that means something: `vocabulary.toml`, the tiles, and a rulebook's terms and slang."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import islice, pairwise, product
from pathlib import Path

from referee.cache import kept
from referee.files import bundled, read_text
from referee.language.catalog import Catalog
from referee.text import BadInput, Place, fold
from referee.tiles.notation import spellings

Senses = Mapping[str, str]
"""Each kind of word that a spelling can be, with its value as that kind: `{"TILE": "1z", "WIND": ""}`."""
Words = dict[str, dict[str, str]]

ENUMS = ("Yaku", "Flag", "Declaration", "Rank", "Mishap", "End", "MoveKind")
"""Their terms are words, of a kind with the enum's name in capitals."""
MAX_SPELLINGS = 5000
JOINER = re.compile(r"(?<=[a-z])[-_](?=[a-z])")
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
KATAKANA = {hiragana: katakana for katakana, hiragana in _HIRAGANA.items()}
_FACT_KINDS = {("Win", "Int"): "COUNTED", ("Win", "Bool"): "QUALITY", ("Claim", "Bool"): "QUALITY"}


class Vocabulary:
    def __init__(self, words: Words) -> None:
        self.words = words
        lengths: dict[str, set[int]] = {}
        for word in words:
            lengths.setdefault(word[0], set()).add(len(word))
        self.lengths = {initial: sorted(sizes, reverse=True) for initial, sizes in lengths.items()}
        self.after: dict[str, str] = {}
        """The characters that follow a space within a word, by the two before it."""
        for left, right in (pair for word in words if " " in word for pair in pairwise(word.split())):
            self.after[left[-2:]] = self.after.get(left[-2:], "") + right[0]

    def plus(self, kind: str, values: Mapping[str, str]) -> Vocabulary:
        """This vocabulary, in which each of these spellings is also a word of that kind."""
        added = {key: value for word, value in values.items() for key in _forms(word, kana=False)}
        return Vocabulary(self.words | {key: self.words.get(key, {}) | {kind: added[key]} for key in added})


def spelling(word: str) -> str:
    """A word as the vocabulary lists it."""
    return " ".join(JOINER.sub(" ", fold(word)).split())


@cache
def common() -> Words:
    """The words that need no rulebook."""
    files = [bundled("rulebooks") / "vocabulary.toml", bundled("rulebooks") / "tiles.toml", Path(__file__)]
    return kept(files, lambda: _common(tomllib.loads(files[0].read_text("utf-8"))))


def _common(listed: dict[str, dict[str, str]]) -> Words:
    # The lists cannot hold their own punctuation.
    words: Words = {mark: {"PAUSE": "", "FILLER": ""} for mark in ",、()"}
    for name, spelt in spellings().items():
        _add(words, spelt, TILE=name, TILES=name)
    for kind, written in listed.pop("kinds").items():
        _add(words, _expanded(written), **dict.fromkeys(kind.split(), ""))
    for kind, values in listed.items():
        for value, written in values.items():
            _add(words, _expanded(written), **{kind: value})
    return words


def vocabulary_of(catalog: Catalog, path: Path | None) -> Vocabulary:
    """A house book at `path`, and any that it extends, may add slang in a `questions.toml`."""
    terms = {enum.upper(): catalog.terms[enum] for enum in ENUMS}
    words = {
        word: {kind: value for kind, value in senses.items() if kind not in terms or value in terms[kind]}
        for word, senses in common().items()
    }
    for kind, wordings in terms.items():
        for term, wording in wordings.items():
            _add(words, (term, *wording.text, *wording.aliases), **{kind: term})
    for item in catalog.items.values():
        if item.kind in ("fact", "state"):
            counted = _FACT_KINDS.get(("".join(holder for _, holder in item.params), item.result))
            aliases = item.wording.aliases if item.wording else ()
            _add(words, aliases, KEY=item.name)
            if counted:
                _add(words, (item.name, *aliases), **{counted: item.name})
    places = dict.fromkeys(item.place.file for item in catalog.items.values()) | (
        {str(path): None} if path else {}
    )
    for folder in dict.fromkeys(each if each.is_dir() else each.parent for each in map(Path, places)):
        if folder.parent != bundled("rulebooks") and (folder / "questions.toml").is_file():
            for meant, spelt in _slang(folder / "questions.toml"):
                _add(words, spelt, SHORT=meant)
    return Vocabulary({word: senses for word, senses in words.items() if senses})


def _slang(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Its `[words]` table lists spellings under what they stand for."""
    room = MAX_SPELLINGS
    try:
        for meant, written in tomllib.loads(read_text(path)).get("words", {}).items():
            spelt = list(islice(_expanded(written if isinstance(written, str) else ",".join(written)), room))
            room -= len(spelt)
            yield re.sub(r"(?<!\S)-(?=[a-z])", "no ", meant), spelt
    except (tomllib.TOMLDecodeError, TypeError, AttributeError) as error:
        raise BadInput(f"読み込めません（{error}）", f"cannot be read ({error})", Place(str(path))) from None


def _expanded(written: str) -> Iterator[str]:
    """The spellings in a list such as `誤ロン, 間違(い|え)`."""
    for word in re.split(r"[,、\n]", written):
        yield from map("".join, product(*(part.split("|") for part in re.split("[()]", word))))


def _add(words: Words, spelt: Iterable[str], **senses: str) -> None:
    for word in spelt:
        for key in _forms(word):
            words.setdefault(key, {}).update(senses)


def _forms(word: str, kana: bool = True) -> set[str]:
    """Two hiragana are too easily particles, so shorter words are known only as they are listed."""
    key = spelling(word)
    return {key, key.replace(" ", ""), key.translate(_HIRAGANA) if kana and len(key) > 2 else key} - {""}
