"""Values a win that is told by the names of its yaku, with an example hand that has just those."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from referee.questions.cues import Sentence
from referee.questions.pages import Facts, Pages, Scene
from referee.questions.story import SUBJECT, Story
from referee.rulings.book import Rulebook
from referee.rulings.fields import WinValue
from referee.rulings.line import read_line
from referee.rulings.rule import rule
from referee.rulings.terms import within
from referee.text import BadInput, Text

CLOSED, FU = "closed", "fu"
"""The details that choose between the examples, and that give the fu."""
_FU_MOOT = 5
"""From this many han, no fu change the value."""
_MOST_OPEN = 2
"""With more details open than this, the fu are asked for and not tried, or nobody could read the cases."""


@dataclass
class Tally(Story):
    named: tuple[str, ...] = ()

    @classmethod
    def of(cls, book: Rulebook, scene: Scene, pages: Pages, sentence: Sentence) -> Self | None:
        """None unless there is an example of the yaku, and the question says nothing else about the win."""
        tables = {"yes": pages.examples.closed, "no": pages.examples.open}
        known = {yaku for table in tables.values() for key in table for yaku in key.split()}
        ideas = (pages.examples.alike.get(token.idea, token.idea) for token in sentence.tokens)
        named = tuple(idea for idea in ideas if idea in known)
        tally = cls.heard(book, scene, pages, sentence)
        if CLOSED not in tally.details or not tally.takes_in(
            sentence, [*known, *pages.examples.alike, *pages.asking]
        ):
            return None
        hands = {
            choice: _staged(book, line)
            for choice in tally.told.get(CLOSED, tables)
            for key, line in tables[choice].items()
            if sorted(key.split()) == sorted(named)
        }
        if not hands:
            return None
        tally.details[CLOSED] = tally.details[CLOSED].model_copy(update={"gives": hands})
        tally.told |= {CLOSED: list(hands)} if len(hands) == 1 else {}
        if not set(named).isdisjoint(pages.fixed_fu):
            tally.details.pop(FU, None)
            tally.told.pop(FU, None)
        elif len(set(scene.varies) - tally.told.keys()) > _MOST_OPEN:
            tally.scene = scene.model_copy(update={"varies": [name for name in scene.varies if name != FU]})
        names = {yaku: each.text for yaku, each in book.catalog.terms["Yaku"].items()} | pages.examples.says
        tally.named, tally.remarks = named, [names.get(yaku, Text(yaku, yaku)) for yaku in named]
        return tally

    def situation(self, assumed: Mapping[str, str] | None = None) -> Facts:
        """The example's fu may not be the player's, so where they matter only its han are kept."""
        told = super().situation(assumed)
        if FU not in self.details or "hand" not in told.get("players", {}).get(SUBJECT, {}):
            return told
        example = told | {"win": _without(told["win"], FU)}
        value = _first_win(self.book, json.dumps(example))
        if not value or not _turns_on_fu(value):
            return example
        winner = told["players"][SUBJECT]
        named = [yaku for yaku in self.named if self.book.terms.find("Yaku", yaku)]
        summary = {"han": value["han"], "concealed": not winner["melds"], "named": named}
        players = told["players"] | {SUBJECT: _without(winner, "hand", "melds")}
        return told | {"win": _without(told["win"], "tile") | summary, "players": players}


@lru_cache(maxsize=32)
def _first_win(book: Rulebook, situation: str) -> WinValue | None:
    """The same example is valued once for each number of fu."""
    return next(iter(rule(json.loads(situation), book).wins), None)


def _turns_on_fu(value: WinValue) -> bool:
    return not value["yakuman"] and (value["han"] or 0) < _FU_MOOT


def _without(facts: Facts, *keys: str) -> Facts:
    return {key: value for key, value in facts.items() if key not in keys}


def _staged(book: Rulebook, line: str) -> Facts:
    with within("examples", line):
        read = read_line(book, line).arguments
        if not read.keys() >= {"hand", "tile"}:
            raise BadInput(
                "手牌と、その後に和了牌を離して書いてください", "give a hand, and then its winning tile apart"
            )
    winner = {"hand": read["hand"], "melds": read.get("melds", [])}
    return {"players": {SUBJECT: winner}, "win": {"tile": read["tile"]}}
