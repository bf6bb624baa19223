"""Stages a kan, a declaration or a win with the player's own tiles."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple, get_args

from referee.language.builtins import minus
from referee.language.catalog import Item
from referee.questions.holding import Holding, Tiles
from referee.questions.pages import Detail, Facts, Play, Scene
from referee.questions.phrasebook import Phrasebook
from referee.questions.story import SUBJECT, Story, merged
from referee.rulings.book import Rulebook
from referee.rulings.checks import check_supply
from referee.rulings.voice import Voice
from referee.table.state import HAND_SIZE
from referee.text import Lang, Text
from referee.tiles.notation import in_order, write_tiles
from referee.tiles.tile import Tile, copies, members

_LAYOUT = "own-tiles"
_MOST_VALUED = 3
"""A hand with more waits is valued only on a tile that is named."""


class _Layout(NamedTuple):
    hand: Tiles
    """As spelt out, less any tile just drawn."""
    tile: Tile | None = None
    drawn: Tile | None = None


@dataclass
class Staging:
    book: Rulebook
    phrasebook: Phrasebook
    play: Play
    holding: Holding

    def stories(self) -> list[Story]:
        """One for each way of filling out the hand. Where the tile in question is not said, each is tried."""
        staged = ([self._facts(each, hand) for hand in self._hands(each)] for each in self._layouts)
        tiles = [each.tile.name if each.tile else "" for each in self._layouts]
        return [self._story(dict(zip(tiles, way, strict=True))) for way in zip_longest(*staged) if all(way)]

    @cached_property
    def _layouts(self) -> list[_Layout]:
        return list(self._ways())

    def fits(self) -> bool:
        """Whether the question adds nothing that the scene has no place for."""
        sentence, pages = self.holding.rest.sentence, self.phrasebook.pages
        story = Story.heard(self.book, self.play, pages, sentence)
        if self._topic == "win":
            return story.takes_in(sentence, pages.asking) and not self.holding.rest.scraps
        unexplained = story.unexplained(sentence)
        if scene := pages.incidents.get(self.play.otherwise or ""):
            unexplained &= Story.heard(self.book, scene, pages, sentence).unexplained(sentence)
        return unexplained <= {*pages.minor, *pages.company}

    def offence(self) -> Story | None:
        scene = self.phrasebook.pages.incidents.get(self.play.otherwise or "")
        return self._heard(scene) if scene else None

    def readiness(self) -> tuple[Tiles, list[Item]]:
        """The waits, if they make the hand ready, and the clauses that say so."""
        hand = self._hands(self._layouts[0])[0]
        check_supply(self.book, self._from_the_set(hand))
        is_ready = self.book.ask(None, "is_ready", hand, ())
        return self.waits(hand) if is_ready else (), self.book.behind("is_ready", hand, ())

    def waits(self, hand: Tiles) -> Tiles:
        return members(self.book.ask(None, "waits", hand) or 0)

    def _ways(self) -> Iterator[_Layout]:
        tiles, parts = self.holding.tiles, self.holding.parts
        match self.play.takes:
            case "kan":
                yield from self._kans(tiles, parts.get("tile") or parts.get("discard"), parts.get("drawn"))
            case "win" if len(tiles) > HAND_SIZE:
                tile = parts.get("tile") or parts.get("drawn") or tiles[-1]
                yield _Layout(_less(tiles, tile), tile)
            case "win":
                told = parts.get("tile") or parts.get("drawn")
                winning = [told] if told else self.waits(tiles) or tiles[:1]
                if self._topic != "win" or len(winning) <= _MOST_VALUED:
                    yield from (_Layout(tiles, tile) for tile in winning)
            case "declaration" if "drawn" in parts or len(tiles) > HAND_SIZE:
                held = (*tiles, parts["drawn"]) if len(tiles) <= HAND_SIZE else tiles
                kinds = [parts["discard"]] if "discard" in parts else dict.fromkeys(held)
                every = [_Layout(_less(held, tile), tile) for tile in kinds]
                yield from [each for each in every if self._ready(each.hand)] or every[:1]
            case _:
                yield _Layout(tiles)

    def _kans(self, tiles: Tiles, tile: Tile | None, drawn: Tile | None) -> Iterator[_Layout]:
        """The tiles may be written with the one just drawn or without it."""
        triplets = [each for each in dict.fromkeys(t.kind for t in tiles) if copies(tiles, each.bit) >= 3]
        if tile is None and drawn and drawn.kind in triplets:
            tile = drawn
        for kind in [tile] if tile else triplets:
            new = drawn or kind
            has_it = len(tiles) > HAND_SIZE or copies(tiles, new.bit) == 4
            hand = _less(tiles, new) if has_it else tiles
            if copies((*hand, new), kind.bit) == 4:
                yield _Layout(hand, kind, new)

    def _ready(self, tiles: Tiles) -> list[Tiles]:
        return [hand for hand in self.holding.completions(tiles) if self.waits(hand)]

    def _hands(self, layout: _Layout) -> list[Tiles]:
        """A part of a hand is taken to be part of a ready one. A win turns on every tile."""
        if len(layout.hand) == HAND_SIZE and self.play.takes != "kan":
            return [layout.hand]
        is_enough = self.play.takes != "waits" or len(layout.hand) % 3 == HAND_SIZE % 3
        return self._ready(layout.hand) if is_enough and self.play.takes != "win" else []

    def _facts(self, layout: _Layout, hand: Tiles) -> Facts:
        """Nobody writes the marks on his fives or whites unless he asks what they are worth."""
        move = {"tile": layout.tile, "drawn": layout.drawn}
        if self._topic != "win":
            new = layout.drawn or layout.tile
            marked = self._from_the_set((*hand, new) if new else hand)
            hand = marked[: len(hand)]
            move = {key: marked[-1] if new and tile is new else tile for key, tile in move.items()}
        player = {"hand": write_tiles(in_order(hand))}
        if self.play.takes == "win" and "discard" in self.holding.parts:
            player["discards"] = write_tiles([self.holding.parts["discard"]])
        written = {key: tile.name for key, tile in move.items() if tile}
        return {"players": {SUBJECT: player}, self._topic: written}

    def _from_the_set(self, tiles: Tiles) -> Tiles:
        """Where the set has too few of a plain tile, a marked one takes its place."""
        left, taken = self.book.supply.tile_set, []
        for tile in tiles:
            alike = (each for each in left if each.kind is tile and each not in tiles)
            taken.append(tile if tile in left else next(alike, tile))
            left = _less(left, taken[-1])
        return tuple(taken)

    @property
    def _topic(self) -> str:
        return "incident" if self.play.kind else "win" if "win" in self.play.gives else "action"

    def _story(self, layouts: dict[str, Facts]) -> Story:
        story = self._heard(self.play)
        scene = self.play.model_copy(update={"gives": merged(self.play.gives, next(iter(layouts.values())))})
        if len(layouts) == 1:
            return replace(story, scene=scene)
        asks = self.phrasebook.pages.replies[f"which_{self.play.takes}"]
        choice = Detail(key=f"{self._topic}.tile", type="Tile", asks=asks, among=[*layouts], gives=layouts)
        scene.varies = [*scene.varies, _LAYOUT]
        return replace(story, scene=scene, details=story.details | {_LAYOUT: choice})

    def _heard(self, scene: Scene) -> Story:
        """With what was read from the tiles put into words."""
        story = Story.heard(self.book, scene, self.phrasebook.pages, self.holding.rest.sentence)
        story.remarks = self._remarks
        return story

    def _readings(self) -> Iterator[tuple[str, Tiles]]:
        first, *others = self._layouts
        is_settled = all(each.hand == first.hand for each in others)
        hand = first.hand if is_settled else self.holding.tiles
        yield "own_hand" if len(hand) >= HAND_SIZE else "own_shape", hand
        if len(hand) == HAND_SIZE and self.play.takes != "waits":
            yield "own_waits", self.waits(hand)
        if first.tile and not others:
            yield f"own_{self.play.takes}", (first.tile,)
        if first.drawn and first.drawn is not first.tile:
            yield "own_drawn", (first.drawn,)
        if self.play.takes == "win" and "discard" in self.holding.parts:
            yield "own_discard", (self.holding.parts["discard"],)

    @cached_property
    def _remarks(self) -> list[Text]:
        return [self._remark(key, tiles) for key, tiles in self._readings()]

    def _remark(self, key: str, tiles: Tiles) -> Text:
        said = (
            self.phrasebook.reply(key, lang, tiles=Voice(self.book, lang).tiles(tiles))
            for lang in get_args(Lang)
        )
        return Text(*said)


def _less(tiles: Tiles, tile: Tile) -> Tiles:
    """Without one copy of it, or else of its kind."""
    alike = [each for each in tiles if each.kind is tile.kind]
    return minus(tiles, (tile,) if tile in tiles else tuple(alike[-1:]))
