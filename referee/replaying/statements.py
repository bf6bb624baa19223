"""Takes in what a typed log says of how things stand, and checks it against what was seen."""

from __future__ import annotations

from referee.language.builtins import minus
from referee.phrases import in_both
from referee.replaying.state import ReplayState
from referee.rulings import setup
from referee.rulings.facts import read_part
from referee.rulings.terms import read_tiles, within
from referee.table.events import Facts, Seat
from referee.table.state import HAND_SIZE
from referee.tiles.notation import in_order
from referee.tiles.tile import Tile


def tell_table(state: ReplayState, facts: Facts) -> None:
    if facts.keys() == {"wall"}:
        with within("wall"):
            state.table.wall = read_tiles(facts["wall"])
        state.count_in(state.table.wall, None)
        return
    from referee.rulings.situation import TableFacts, validated

    book, told = state.book, read_part(state.book, "table", validated(TableFacts, facts).written())
    setup.tell_table(book, state.table, told)
    if told.keys() & {"dealer", "sitting_out"}:
        setup.seat_players(book, state.table, told.get("sitting_out"))
    state.recount(None)


def tell_player(state: ReplayState, seat: Seat, facts: Facts) -> None:
    table = state.table
    player, known = table.players[seat], table.concealed(seat)[0]
    declared = player.facts.get("declared")
    if facts.keys() == {"hand"}:
        with within("hand"):
            player.hold(read_tiles(facts["hand"]))
    else:
        from referee.rulings.situation import PlayerFacts, validated

        told = read_part(state.book, "players", validated(PlayerFacts, facts).written(), seat)
        setup.tell_player(state.book, table, seat, told)
    if "tenpai" in player.facts and not player.hidden and facts.keys() & {"hand", "tenpai"}:
        state.check_stated("StatedHand", seat, seat)
    if player.facts.get("declared") and not declared and table.deposits == 0:
        table.deposits = None
    if "hand" not in facts:
        return
    if table.holding and table.turn == seat and player.size > HAND_SIZE:
        if table.drawn:
            player.give_up(table.drawn)
        else:
            table.holding = False
    if known:
        now, hidden = table.concealed(seat)
        if len(minus(_spelt(state, known), _spelt(state, now))) > hidden:
            shown_differs(state, seat, known)


def _spelt(state: ReplayState, tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
    return tuple(tile.kind if tile.bit & state.supply.loose else tile for tile in tiles)


def shown_differs(state: ReplayState, seat: Seat, known: tuple[Tile, ...]) -> None:
    text = in_both("replay.was_holding", who=state.name(seat), tiles=state.tiles(in_order(known)))
    state.excess = 0
    state.discrepancy("hand-shown", seat, text)


def check_size(state: ReplayState, seat: Seat, may_have_drawn: bool) -> None:
    table = state.table
    size = table.players[seat].size
    spare = may_have_drawn or (
        table.turn == seat and table.phase in ("drawn", "called") and not table.holding
    )
    if size != HAND_SIZE and not (spare and size == HAND_SIZE + 1):
        state.discrepancy("hand-size", seat, in_both("replay.hand_size", who=state.name(seat), n=size))
        table.forget_hand(seat)
