"""Follows the moves of one hand, filling in what a typed log leaves unsaid."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from referee.replaying.report import Recorded
from referee.replaying.state import ReplayState
from referee.rulings.setup import tell_claim
from referee.table.events import Action, Claim, Seat
from referee.table.moves import completions
from referee.table.state import HAND_SIZE, Table
from referee.table.vocabulary import MOVE_EVENTS
from referee.table.wins import WinClaim, claim_by
from referee.text import BadInput
from referee.tiles.notation import write_tiles

_CALLS = ("chi", "pon", "kan")


class Foul(NamedTuple):
    """An illegal move, and how things stood before it."""

    move: Action
    ruling: Recorded
    playable: bool
    """It was made in turn, with tiles that he could have held."""
    shaken: bool
    excess: int


class Play:
    def __init__(self, state: ReplayState) -> None:
        self.state = state
        self.typed = state.report.typed
        self.pending: Action | None = None
        """An offer that has not yet gone by."""
        self.adrift = False
        """The order of play has been lost, so whoever acts next has the turn."""
        self.excused: set[Seat] = set()
        """Those who may make one move out of order, to put a mishap right."""
        self.shaken = False
        """A move out of order has left the worth of any win in doubt."""
        self.tainted: Seat | None = None
        """Whose call, or draw as the sitter, was a foul, so that the discard after it is not another."""
        self.spent: Action | None = None
        """The discard that would get rid of a tile just won on, in a hand that goes on."""
        self.foul: Foul | None = None
        """The latest move, if it was illegal."""
        self.unsure_payers: tuple[Seat, ...] = ()
        """Those whose illegal declaration stands, though the table may never have charged for it."""

    def move(self, move: Action) -> None:
        state = self.state
        # A draw has nothing to fill in, unless a mishap or a win has disturbed the order of play.
        disturbed = self.adrift or self.spent or self.excused
        if disturbed or (self.typed and move.kind != "draw" and not self._is_complete(move)):
            if self._is_spent(move):
                return
            move = self._prepared(move)
        kind = move.kind
        if self.pending and kind != "declare":
            self.pass_offer()
        if move.by == self.tainted and kind == "discard" and state.table.turn == move.by:
            self.tainted = None
            self._discard(move)
        elif state.check(MOVE_EVENTS[kind], move, move.by):
            self.foul = None
            _MAKERS[kind](self, move)
        else:
            self._despite_foul(move)

    def make(self, move: Action) -> None:
        _MAKERS[move.kind](self, move)

    def _set_aside(self, move: Action) -> None:
        table = self.state.table
        revealing = table.concealed(move.by)[1] or (table.offer and table.offer.tile is None)
        table.set_aside(move)
        self.pending = table.offer
        if revealing:
            self.state.recount(move.by)

    def pass_offer(self) -> None:
        if offer := self.pending:
            self.pending = None
            self.state.check("Passed", offer, offer.by)
            self.state.table.gone_by += (offer,)

    def _draw(self, move: Action) -> None:
        state, table = self.state, self.state.table
        if table.kans and table.recorded and table.phase == "to-draw" and len(table.dora or ()) <= table.kans:
            self._check_turned()
        if table.wall_left:
            cost = 1 if table.phase == "to-draw" else state.book.ask(table, "replacement_cost", table.last)
            table.wall_left = (
                None if cost is None else table.wall_left - cost if cost < table.wall_left else 0
            )
        told_wall = table.wall
        table.draw(move.by, move.tile)
        if move.tile:
            state.tally += state.supply.weights[move.tile]
        if told_wall or state.tally & state.excess:
            counted = state.excess
            state.recount(move.by)
            if counted and not state.excess:
                table.drawn = None

    def _check_turned(self) -> None:
        """A kan has gone by without its indicator, which is no fault of whoever draws next."""
        state, earlier = self.state, len(self.state.report.violations)
        state.check_stated("Discrepancy", "unturned", None)
        state.table.recorded = len(state.report.violations) == earlier

    def _discard(self, move: Action) -> None:
        state, table = self.state, self.state.table
        self.pending = move
        if move.tile and table.drawn and not table.players[move.by].hidden:
            table.discard(move)
            return
        could_be_drawn = table.holding and (not move.tile or table.drawn in (None, move.tile))
        locked = could_be_drawn and not move.declares and self.is_locked(move.by)
        if locked and not move.tile:
            self.pending = move = replace(move, tile=table.drawn)
        fresh = table.drawn is None if locked else move.tile not in table.concealed(move.by)[0]
        table.discard(move, locked)
        if move.tile and fresh:
            state.tally += state.supply.weights[move.tile]
        if state.tally & state.excess:
            state.recount(move.by)

    def is_locked(self, seat: Seat) -> bool:
        return bool(self.state.book.ask(self.state.table, "hand_locked", seat))

    def _despite_foul(self, move: Action) -> None:
        """Carry on from a move that was not allowed, trusting nothing that it touched."""
        state, table = self.state, self.state.table
        assert state.fouled
        playable = _in_order(table, move) and table.could_give(move)
        self.foul = Foul(move, state.fouled, playable, self.shaken, state.excess)
        if not _in_order(table, move):
            self.shaken, table.wall_left, table.unbroken = True, None, False
            table.holding, table.drawn, table.phase = False, None, "to-draw"
            table.forget_hand(table.turn)
        table.make(replace(move, tile=None) if move.kind in ("draw", "discard") else move)
        table.forget_hand(move.by)
        unseated = table.phase == "drawn" and move.by not in table.playing
        table.recorded, self.tainted = False, move.by if table.phase == "called" or unseated else None
        self.pending, self.adrift, self.state.excess = table.offer, True, 0

    def rewind(self, foul: Foul) -> None:
        self.state.table, self.state.excess = foul.ruling.before.copy(), foul.excess
        self.pending, self.tainted, self.adrift, self.shaken = None, None, False, foul.shaken

    def skip(self) -> None:
        """Play that nobody recorded."""
        self.pass_offer()
        table = self.state.table
        table.holding, table.drawn, table.phase, table.via, table.offer = False, None, "to-draw", "draw", None
        table.unbroken, table.wall_left, table.wall, self.adrift = False, None, None, True
        for seat in table.playing:
            player = self.state.table.players[seat]
            player.whole_river, player.heard = False, len(table.gone_by)
            if not self.is_locked(seat) or player.size != HAND_SIZE:
                player.forget_hand()
                player.facts.pop("tenpai", None)
            self.state.check("Gap", seat, seat)
        self.state.recount(None)

    def lose_sight_of(self, seat: Seat) -> None:
        table = self.state.table
        table.forget_hand(seat)
        table.wall_left, table.unbroken, self.adrift = None, False, True
        self.excused.add(seat)

    # What a log leaves unsaid

    def _is_complete(self, move: Action) -> bool:
        """Most moves need nothing filled in."""
        table = self.state.table
        if (
            move.by != table.turn
            or table.phase != "drawn"
            or move.declares
            or move.kind not in ("discard", "extract")
        ):
            return False
        tile = move.tile
        return tile is table.drawn or tile is None or tile in table.players[move.by].tiles

    def _is_spent(self, move: Action) -> bool:
        spent, self.spent = self.spent, None
        return (
            spent is not None
            and (move.kind, move.by) == ("discard", spent.by)
            and move.tile in (None, spent.tile)
        )

    def _prepared(self, move: Action) -> Action:
        state = self.state
        if (
            move.declares
            and (declares := state.book.terms.terms("Declaration", move.declares)) != move.declares
        ):
            move = replace(move, declares=declares)
        own_turn = move.kind not in _CALLS or (
            move.kind == "kan" and move.source is None and not self._could_call(move)
        )
        if move.kind == "draw":
            self._resume(move.by, _in_order(state.table, move))
            return move
        if move.kind == "declare":
            return move
        if own_turn:
            self._reach_turn(move.by, Action("draw", move.by, None))
        else:
            self._reach_call(move)
        if not self.typed or (move.tile is state.table.drawn and move.kind == "discard"):
            return move
        meant = completions(state.table, state.supply, move)
        if len(meant) > 1 or (not meant[0].tile and move.kind not in ("discard", "extract")):
            example = write_tiles([each for each in (meant[0].tile, *meant[0].tiles) if each]) or "234m"
            raise BadInput(
                f"どの牌で鳴いたのか決まりません。面子を全部書いてください（例: {example}）",
                f"the tiles of this meld could be several; write them all, as in {example}",
            )
        return self._unless_unseen(move, meant[0])

    def _unless_unseen(self, said: Action, meant: Action) -> Action:
        """A tile written without its mark may be the marked one in his hand, or one that nobody saw."""
        table = self.state.table
        player, respelt = table.players[said.by], meant.tile is not said.tile is not None
        if not respelt or said.kind not in ("discard", "extract") or meant.tile is table.drawn:
            return meant
        if not table.concealed(said.by)[1]:
            return meant
        if not self.is_locked(said.by):
            player.give_up(meant.tile)
            player.hidden += 1
        return said

    def _could_call(self, move: Action) -> bool:
        """Whether a bare "kan" takes the discard on offer."""
        table = self.state.table
        offer, tile = table.offer, move.tile or next(iter(move.tiles), None)
        if not offer or offer.kind != "discard" or offer.by == move.by:
            return False
        return not (tile and offer.tile) or tile.kind is offer.tile.kind

    def _resume(self, by: Seat, in_order: bool) -> None:
        table = self.state.table
        if not in_order and by in table.playing and (self.adrift or by in self.excused):
            self.excused.discard(by)
            self.pass_offer()
            table = self.state.table
            if table.holding:
                table.holding, table.drawn = False, None
                table.players[table.turn].forget_hand()
            table.turn, table.phase, table.wall_left, table.unbroken = by, "to-draw", None, False
        self.adrift = False

    def _reach_turn(self, by: Seat, draw: Action) -> None:
        """Get to where `by` may discard, supplying a draw that went unrecorded."""
        table, lost = self.state.table, self.adrift
        self._resume(by, table.turn == by and table.phase != "over")
        table = self.state.table
        if table.turn != by or table.phase not in ("to-draw", "to-replace") or not (self.typed or lost):
            return
        if table.players[by].size > HAND_SIZE:
            self.pass_offer()
            self.state.table.phase, self.state.table.offer = "drawn", None
        else:
            self.move(draw)

    def _reach_call(self, move: Action) -> None:
        table = self.state.table
        offer = table.offer
        if self.adrift and (offer is None or offer.by == move.by or move.source not in (None, offer.by)):
            self._resume(move.by, in_order=False)
            table = self.state.table
            table.offer, table.via = Action("discard", move.source, move.tile), "discard"  # type: ignore[arg-type]
        self.adrift = False

    def claim(self, said: Claim) -> WinClaim:
        """A ron or tsumo, with what the table knows of it."""
        state, by = self.state, said.by
        lost, turned = self.adrift and state.table.offer is None, state.table.wall
        if said.tsumo:
            self._reach_turn(by, Action("draw", by, said.tile))
        elif self.typed and said.source is not None and said.source != by:
            table = state.table
            unrecorded = table.offer is None or table.offer.by != said.source
            if unrecorded and (self.adrift or table.turn == said.source):
                self.move(Action("discard", said.source, said.tile))
        table = state.table
        # The wall was told for this win, and so comes after any draw that the claim implies.
        offer, table.wall = table.offer, turned
        if said.tsumo:
            there, source, timely = table.drawn, by, table.phase == "drawn" and table.turn == by
        elif offer and table.phase != "over":
            there, source, timely = offer.tile, offer.by, offer.by != by and said.source in (None, offer.by)
        else:
            there, source, timely = None, said.source, lost  # type: ignore[assignment]
        tile = there or said.tile
        player = table.players[by]
        if player.size > HAND_SIZE:
            player.give_up(tile)
        claim = claim_by(table, by, tile, source)
        claim.via = table.via if timely and (said.tsumo or offer) else claim.via
        claim.timely = timely and said.tile in (None, tile, tile and tile.kind if self.typed else None)
        if said.flags or said.facts:
            book, claim.flags = state.book, said.flags
            tell_claim(book, claim, book.terms.facts(("Claim", "Win"), said.facts, book.seats))
        return claim

    def go_on_after(self, claim: WinClaim) -> None:
        """A win that did not end the hand uses up its tile."""
        table = self.state.table
        self.pending = table.offer = None
        if claim.tsumo and table.phase == "drawn":
            table.holding, table.drawn = False, None
            table.turn, table.phase = table.next_seat(claim.by), "to-draw"
            self.spent = Action("discard", claim.by, claim.tile)


_MAKERS: dict[str, Callable[[Play, Action], None]] = dict.fromkeys(MOVE_EVENTS, Play._set_aside)
_MAKERS |= {"draw": Play._draw, "discard": Play._discard, "declare": lambda play, move: None}


def _in_order(table: Table, move: Action) -> bool:
    if move.kind in _CALLS:
        return table.offer is not None
    phases = ("to-draw", "to-replace") if move.kind == "draw" else ("drawn", "called")
    return move.kind == "declare" or (move.by == table.turn and table.phase in phases)
