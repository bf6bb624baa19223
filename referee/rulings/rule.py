"""Rules on a situation: sets its table, and puts its one matter to the clauses."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, cast

from referee.rulings import staging
from referee.rulings.book import DEFAULT, Rulebook, Rules, vary
from referee.rulings.evaluation import Evaluation, Matter, putting, weigh
from referee.rulings.ruling import Ruling
from referee.rulings.situation import ActionFacts, Situation, WinFacts, validated
from referee.rulings.terms import key_of, read_seat, within
from referee.table.events import SEAT_NAMES, Action, ActionKind, Seat
from referee.table.moves import completions
from referee.table.records import Finish
from referee.table.state import HAND_SIZE, Mishap, Table
from referee.table.vocabulary import MOVE_EVENTS
from referee.table.wins import WinClaim, claim_by
from referee.text import BadInput
from referee.tiles.notation import parse_tile
from referee.tiles.tile import Tile

_DECLARING = {"open-riichi": "open"}
_CLAIMS = ("ron", "tsumo")
_OFFERS: dict[str, ActionKind] = {"extraction": "extract", "closed-kan": "closed-kan", "chankan": "added-kan"}


def rule(
    situation: Situation | Mapping[str, Any],
    rules: Rules | None = None,
    options: Iterable[str] = (),
    as_of: date | str | None = None,
    without: Iterable[str] = (),
) -> Ruling:
    """The ruling on a situation. The other arguments take precedence over what it says itself."""
    told = situation if isinstance(situation, Situation) else validated(Situation, situation)
    book = vary(
        rules or told.rules or DEFAULT,
        [*told.options, *options],
        as_of or told.as_of,
        [*told.without, *without],
    )
    scene = _Scene(book, book.table(), told, [], [])
    matter = scene.matter()
    return Ruling.of(book, told.topic, weigh(book, scene.table, matter))


@dataclass
class _Scene:
    book: Rulebook
    table: Table
    told: Situation
    earlier: list[Mishap]
    in_play: list[Tile]
    """The tile being won on or called, which is in nobody's hand."""

    def matter(self) -> Matter:
        with within("table"):
            staging.set_table(self.book, self.table, self.told.table)
        self._seat_players()
        with within(self.told.topic):
            main: Matter = getattr(self, f"_{self.told.topic}")()
        self._check()

        def matter(evaluation: Evaluation) -> None:
            for mishap in self.earlier:
                evaluation.recall(mishap)
            main(evaluation)

        return matter

    def _seat_players(self) -> None:
        seated = set()
        for letter, told in self.told.players.items():
            with within("players", letter):
                seat = read_seat(letter, self.book.seats)
                if seat in seated:
                    raise BadInput(f"「{letter}」が2回書かれています", f"'{letter}' is given twice")
                seated.add(seat)
                staging.set_player(self.book, self.table, seat, told)
                if told.hand or told.melds or told.extracted or told.facts.get("declared"):
                    staging.in_the_hand(self.table, seat)
                for position, each in enumerate(told.earlier):
                    with within("earlier", position):
                        self.earlier.append(staging.mishap(self.book, each.kind, seat, each.facts))

    def _check(self) -> None:
        table, incident = self.table, self.told.incident
        excused = {mishap.by for mishap in self.earlier} | (
            {self._seat("by", incident.by)} if incident else set()
        )
        for seat in set(table.playing) - excused:
            player, acting = table.players[seat], self.told.action is not None and seat == table.turn
            with within("players", SEAT_NAMES[seat], "hand"):
                drawn_too = acting and table.phase != "to-draw" and not table.holding
                staging.check_size(len(player.tiles) + player.hidden, len(player.melds), drawn_too)
        staging.check_supply(self.book, table.known_tiles() + self.in_play)

    def _seat(self, key: str, written: str) -> Seat:
        with within(key):
            return read_seat(written, self.book.seats)

    def _player(self, key: str, written: str) -> Seat:
        seat = self._seat(key, written)
        with within(key):
            return staging.in_the_hand(self.table, seat)

    def _tile(self, key: str, written: str | None) -> Tile | None:
        with within(key):
            return None if written is None else parse_tile(written)

    def _source(self, told: WinFacts, by: Seat) -> Seat | None:
        source = None if told.source is None else self._player("from", told.source)
        if source == by:
            with within("from"):
                raise BadInput(
                    "自分自身は指定できません。ツモなら省略します", "leave this out for a self-draw"
                )
        return source

    def _flags(self, told: WinFacts) -> tuple[str, ...]:
        with within("flags"):
            return self.book.terms.terms("Flag", told.flags)

    def _offered(self, tile: Tile | None, source: Seat | None) -> None:
        """The tile may be listed already, as the last of its discarder's river."""
        rivers = [player.discards for seat, player in enumerate(self.table.players) if source in (None, seat)]
        self.in_play = [tile] if tile and all(river[-1:] != (tile,) for river in rivers) else []

    def _claim(self, told: WinFacts, tsumo: bool) -> WinClaim:
        by = self._player("by", told.by)
        tile, source = self._tile("tile", told.tile), self._source(told, by)
        claim = claim_by(self.table, by, tile, by if tsumo else source)
        claim.flags = self._flags(told)
        staging.tell_claim(self.book, claim, told.facts)
        if tsumo:
            self.in_play = [tile] if tile else []
        else:
            self._offered(tile, source)
        return claim

    # One method for each topic

    def _win(self) -> Matter:
        told = self.told.win or []
        claims = []
        for position, each in enumerate(told):
            with within(*([position] if len(told) > 1 else [])):
                claims.append(self._claim(each, tsumo=each.source is None))
        distinct = len({claim.by for claim in claims}) == len(claims)
        one_tile = (
            len({claim.source for claim in claims}) == 1 >= len({claim.tile for claim in claims} - {None})
        )
        if not (distinct and one_tile) or (len(claims) > 1 and claims[0].tsumo):
            raise BadInput(
                "複数の和了は、別々の人による同じ牌へのロンに限ります",
                "several wins must be rons by different players on one tile",
            )
        return putting("Showdown", tuple(claims))

    def _incident(self) -> Matter:
        told = self.told.incident
        assert told
        mishap = staging.mishap(self.book, told.kind, self._seat("by", told.by), told.facts)
        return putting("Incident", mishap)

    def _draw(self) -> Matter:
        assert self.told.draw
        with within("kind"):
            kind = self.book.terms.term("End", self.told.draw.kind)
        return putting("NoWinner", kind)

    def _dice(self) -> Matter:
        told = self.told.dice
        assert told
        throw = staging.thrown(self.book, self._seat("by", told.by), told.rolls, told.called, told.facts)
        return putting("Throw", throw)

    def _game_end(self) -> Matter:
        assert self.told.game_end
        finish = Finish(self.book.terms.facts(("Finish",), self.told.game_end.facts, self.book.seats))
        return putting("GameEnd", finish)

    def _action(self) -> Matter:
        told, terms = self.told.action, self.book.terms
        assert told
        with within("kind"):
            kind = terms.find("MoveKind", told.kind)
            declaration = terms.find("Declaration", _DECLARING.get(key_of(told.kind), told.kind))
            if kind in _CLAIMS:
                claim = self._claim(told, tsumo=kind == "tsumo")
                return putting("Claim", claim)
            if not declaration and kind in (None, "draw", "declare"):
                known = ["riichi", *_DECLARING, *terms.catalog.terms["Declaration"], *_CLAIMS, *MOVE_EVENTS]
                choices = [word for word in dict.fromkeys(known) if word not in ("draw", "declare")]
                raise BadInput(
                    f"「{told.kind}」という動作はありません", f"'{told.kind}' is not an action"
                ).suggesting(told.kind, choices)
        terms.facts((), told.facts, self.book.seats, told.keys())
        move = self._move(told, "discard" if declaration else cast(ActionKind, kind), declaration)

        def matter(evaluation: Evaluation) -> None:
            if evaluation.put(MOVE_EVENTS[move.kind], move) and move.kind not in ("chi", "pon", "kan"):
                evaluation.table.make(move)
                evaluation.put("Passed", move)

        return matter

    def _move(self, told: ActionFacts, kind: ActionKind, declaration: str | None) -> Action:
        table, by = self.table, self._player("by", told.by)
        tile, source, flags = self._tile("tile", told.tile), self._source(told, by), self._flags(told)
        drawn, called = self._tile("drawn", told.drawn), self._tile("called", told.called)
        declares = [declaration] if declaration else []
        declares += [flag for flag in flags if flag in self.book.catalog.terms["Declaration"]]
        if kind in ("chi", "pon") or (kind == "kan" and (source is not None or told.drawn is None)):
            self._offer(by, tile, source, flags)
        elif called:
            self._just_called(by, called)
        elif declaration and tile is None:
            kind, table.turn = "declare", by
        else:
            table.turn, table.phase = by, "drawn"
            table.holding = table.players[by].size <= HAND_SIZE
            table.drawn = tile if declaration and table.holding else drawn
        move = completions(
            table, self.book.supply, Action(kind, by, tile, (), source, tuple(declares), flags)
        )[0]
        if move.kind == "added-kan" and table.offer:
            table.offer, table.turn, table.phase, table.holding, self.in_play = None, by, "drawn", True, []
        if tile:
            staging.check_supply(self.book, [tile])
        return move

    def _offer(self, by: Seat, tile: Tile | None, source: Seat | None, flags: tuple[str, ...]) -> None:
        table = self.table
        table.via = next((_OFFERS[flag] for flag in flags if flag in _OFFERS), "discard")
        table.last = table.offer = Action(table.via, cast(Seat, source), tile)
        table.turn = by if source is None else table.next_seat(source)
        self._offered(tile, source)

    def _just_called(self, by: Seat, called: Tile) -> None:
        table = self.table
        meld = next((each for each in table.players[by].melds[-1:] if each.kind in ("chi", "pon")), None)
        alike = [tile for tile in meld.tiles if tile.kind is called.kind] if meld else []
        if not meld or not alike:
            with within("called"):
                raise BadInput(
                    "鳴いた牌を含むチーかポンを melds の最後に書いてください",
                    "the chi or pon with this tile must be last in 'melds'",
                )
        own = list(meld.tiles)
        own.remove(called if called in own else alike[0])
        table.turn, table.phase, table.via = by, "called", meld.kind
        table.last = Action(meld.kind, by, called, tuple(own))
        if not table.players[by].tiles:
            table.players[by].hidden += 1
