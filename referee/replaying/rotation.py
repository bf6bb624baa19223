"""Between hands: checks who deals next and whether the game goes on, and sets the next table."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from referee.phrases import in_both
from referee.replaying.payments import Payments
from referee.replaying.state import ReplayState
from referee.rulings.book import Rulebook
from referee.rulings.setup import seat_players
from referee.table.events import Deal, GameLog
from referee.table.records import NextHand
from referee.table.state import EAST, Player, Table
from referee.text import BadInput, Text

_FIRST = NextHand(0, 0, EAST, 1)


class Rotation:
    def __init__(self, state: ReplayState, payments: Payments, log: GameLog) -> None:
        self.state, self.payments, self.log = state, payments, log
        self.new_game = True
        self.overrun = False
        """The game has gone on past its end, which need be said only once."""
        self.disputed = False
        """The log named another dealer or round than was due, so who really deals is in doubt."""
        self._outlast_hand = _lasting(state.book, "game", "evening")
        self._outlast_game = _lasting(state.book, "evening")

    def foretold(self, record: str) -> tuple[object, ...] | None:
        """What the ruling that ended the hand says comes next, if that is certain."""
        ending = None if self.disputed else self.state.ending
        said = {outcome.only(record) for outcome in ending.outcomes if not outcome.fouls} if ending else set()
        return said.pop() if len(said) == 1 and not (record == "GameOver" and self.payments.astray) else None

    def deal(self, deal: Deal) -> None:
        state, book = self.state, self.state.book
        if deal.hands is not None and len(deal.hands) != len(book.seats):
            raise BadInput(
                f"{len(deal.hands)} 人の対局ですが、{book.id} は {len(book.seats)} 人です",
                f"this is a game of {len(deal.hands)} players, but {book.id} seats {len(book.seats)}",
            )
        foretold = self.foretold("NextHand")
        expected = _FIRST if self.new_game else NextHand(*foretold) if foretold else None  # type: ignore[arg-type]
        over = not (self.new_game or self.overrun) and self.foretold("GameOver") == (True,)
        self.overrun = over or (self.overrun and not self.new_game)
        actual = self._dealt(deal, expected)
        table = self._carried_over(deal)
        self._set(table, actual, deal)
        checked = not self.new_game or self.log.from_start
        self.disputed = False
        if checked and self._objects(actual, expected, over) and expected:
            table.honba = table.honba if actual.honba == expected.honba else None
            self.disputed = actual._replace(honba=0) != expected._replace(honba=0)
        state.table, state.ending, state.excess = table, None, state.supply.excess
        state.untold = _untold(deal) if self.new_game and not checked else ()
        self.payments.stand(deal.points, deal.deposits, checked)
        self.payments.drift = () if self.new_game else self.payments.drift
        self.payments.start, self.new_game = len(state.report.settlements), False

    def _carried_over(self, deal: Deal) -> Table:
        """A table with the points, sticks and states that outlast the hand before, in any new seats."""
        state, book, old = self.state, self.state.book, self.state.table
        lasting = self._outlast_game if self.new_game else self._outlast_hand
        opening = self.new_game and (self.log.typed or self.log.from_start)
        carried = not self.new_game and state.ending is not None
        start = book.ask(None, "starting_points") if opening else None
        table = Table(
            [], book.seats, book.seats, {name: old.facts[name] for name in lasting & old.facts.keys()}
        )
        table.deposits = old.deposits if carried else 0 if opening else None
        came_from = [state.report.names_in(state.hand).index(name) for name in deal.names or ()]
        came_from += book.seats[len(came_from) :]
        for player in (old.players[seat] for seat in came_from):
            facts = {name: player.facts[name] for name in lasting & player.facts.keys()}
            table.players.append(Player(facts, player.points if carried else start))
        if deal.names:
            state.report.seatings[state.hand] = deal.names
            for kept in (table.facts, *(player.facts for player in table.players)):
                kept.update({name: self._moved(name, value, came_from) for name, value in kept.items()})
        return table

    def _set(self, table: Table, hand: NextHand, deal: Deal) -> None:
        book = self.state.book
        table.dealer, table.honba, table.wind, table.number = hand
        table.replaying, table.unbroken, table.recorded = True, True, not self.log.typed
        seat_players(book, table, None)
        table.turn, table.wall_left, table.dora = (
            table.dealer,
            book.ask(table, "live_wall"),
            deal.dora or None,
        )
        for player, tiles in zip(table.players, deal.hands or (), strict=False):
            player.hold(tiles)

    def _moved(self, name: str, value: Any, came_from: list[int]) -> Any:
        """A state that names players follows them to their new seats."""
        kind = self.state.book.catalog.items[name].result
        if value is None or kind not in ("Seat", "[Seat]"):
            return value
        return came_from.index(value) if kind == "Seat" else tuple(map(came_from.index, value))

    def _dealt(self, deal: Deal, expected: NextHand | None) -> NextHand:
        """The hand that the log names, and for the rest the one that was due."""
        old, seats = self.state.table, len(self.state.book.seats)
        due = expected or NextHand(old.dealer, None, old.wind, old.number)  # type: ignore[arg-type]
        number = deal.number or (due.number if deal.dealer in (None, due.dealer) else (deal.dealer or 0) + 1)
        dealer = due.dealer if number == due.number else (number - 1) % seats
        return NextHand(
            dealer if deal.dealer is None else deal.dealer,
            due.honba if deal.honba is None else deal.honba,
            deal.wind or due.wind,
            number,
        )

    def _objects(self, actual: NextHand, expected: NextHand | None, over: bool) -> bool:
        state, ending = self.state, self.state.ending
        if ending and over:
            text = in_both("replay.should_have_ended")
            state.differs(ending, actual.dealer, text, "GameOver")
        elif expected and actual != expected:
            text = in_both("replay.other_hand", said=_named(actual, state), due=_named(expected, state))
            if ending and not self.new_game:
                state.differs(ending, actual.dealer, text, "NextHand")
            else:
                state.discrepancy("first-hand", actual.dealer, text)
        else:
            return False
        return True

    def check_end(self) -> None:
        if self.state.ending and not self.overrun and self.foretold("GameOver") == (False,):
            text = in_both("replay.ended_early")
            self.state.differs(self.state.ending, None, text, "GameOver")


def _untold(deal: Deal) -> tuple[str, ...]:
    """What the first hand of a log leaves to the defaults."""
    given = {
        "round": deal.number,
        "dealer": deal.number if deal.dealer is None else deal.dealer,
        "honba": deal.honba,
    }
    return tuple(name for name, value in given.items() if value is None)


@lru_cache(maxsize=256)
def _lasting(book: Rulebook, *lifetimes: str) -> set[str]:
    return {name for name, item in book.catalog.items.items() if item.per in lifetimes}


def _named(hand: NextHand, state: ReplayState) -> Text:
    wind = in_both(f"value.wind{hand.wind.number}")
    return in_both(
        "replay.hand", wind=wind, number=hand.number, who=state.name(hand.dealer), honba=hand.honba
    )
