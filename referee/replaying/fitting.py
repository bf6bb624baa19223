"""Works out a table's settings from its games.

Each hand is replayed by itself, while every rival value of every setting is put the same events. Where a
rival's clauses would do something else, the hand is replayed under it, and counts for or against it. The
rival with the largest majority is adopted, and so on until none has one.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, islice
from math import gcd
from typing import Any, NamedTuple, cast

from referee.engine.trace import SETBACKS
from referee.logs.server_game import MAX_EVENTS
from referee.logs.tenhou import RESULT_UNIT
from referee.replaying.replayer import Replayer
from referee.replaying.report import Recorded, Report, Violation
from referee.replaying.state import ReplayState
from referee.rulings.book import Rulebook
from referee.rulings.outcome import net_of
from referee.rulings.settings import Choices, current, parsed, parsed_json, settings, with_settings, written
from referee.table.events import Deal, GameEnd, GameLog, HandLog, Paid
from referee.table.vocabulary import VOCABULARY
from referee.text import BadInput, Place

Rival = frozenset[tuple[str, str]]
"""Other values for one setting, or for several that only make sense together."""
Game = tuple[str, GameLog, Rulebook]

_MOST_READ_OFF = 8
_MOST_PAIRS = 300
_FAULT, _FOUL = 10**5, 10**7


class Evidence(NamedTuple):
    """What the games show of one setting."""

    name: str
    value: str
    hands: int
    """How many would be at fault under some other value."""
    rivals: list[str]
    """The other usual values that no hand rules out."""
    against: list[tuple[str, int]]
    """The hands, by file and number, that another value would explain."""

    def to_json(self) -> dict[str, Any]:
        return {"key": self.name, "value": parsed_json(self.value), "hands": self.hands}


class _Foul(Exception):
    pass


class _Counting(ReplayState):
    """Notes that there is a fault, and spares the tracing that would explain it. An illegal move ends it."""

    def rule(self, event: str, payload: Any, by: Any, foreseen: Any = None, stuck: bool = False) -> Recorded:
        if any(site in self.book.program.requiring for site, *_ in foreseen or ()):
            raise _Foul
        return super().rule(event, payload, by, foreseen, stuck)

    def object(self, *_: Any) -> None:
        raise _Foul

    def differs(self, *_: Any, **__: Any) -> None:
        self.report.violations.append(Violation(self.hand, self.number, *cast(Any, [None] * 4)))

    discrepancy = differs


class _Hand:
    def __init__(self, name: str, game: GameLog, book: Rulebook, index: int) -> None:
        self.name, self.number, self.book = name, index + 1, book
        own, events = game.hands[index], game.hands[index - 1].events
        self.deal, self.last = cast(Deal, own.events[0]), own.events[-1]
        # What the hand leads to is checked against the next deal, whose tiles are another hand's business.
        following = [] if isinstance(self.last, GameEnd) else game.hands[index + 1 : index + 2]
        deals = [HandLog([replace(cast(Deal, each.events[0]), hands=None, dora=())]) for each in following]
        opening = game.from_start and (index == 0 or isinstance(events[-1], GameEnd))
        self.log = replace(game, hands=[own, *deals], from_start=opening)
        self.stated = {} if game.reds is None else {"red_tiles": written(game.reds)}
        self.is_whole = bool(following or getattr(self.last, "score", None)) and any(
            isinstance(each, Paid) for each in own.events[-3:]
        )
        """The log says what was paid and what came next."""
        self.faults = 0
        self.surveyed: Choices = {}
        self.rivals: dict[Rival, int | None] = {}
        """Those that would make a difference here, each with its vote once that has been taken."""

    def under(self, chosen: Choices) -> Rulebook:
        return with_settings(self.book, {**chosen, **self.stated})

    def weigh_faults(self, book: Rulebook) -> int:
        """A fault may hide those that would follow it, so it weighs more the earlier it comes."""
        state = _Counting(Report(self.name, book, False, (), 0, 0, False))
        replayer, foul = Replayer(self.log, state, None), 0
        try:
            for hand in self.log.hands:
                replayer.follow(hand)
        except _Foul:
            state.differs()
            foul = _FOUL
        except BadInput as error:
            raise BadInput(*error.message, Place(self.name)) from None
        return foul + sum(_FAULT - each.hand * MAX_EVENTS - each.event for each in state.report.violations)

    def vote(self, rival: Rival, chosen: Choices) -> int:
        """1 if the hand has fewer faults under `rival`, and -1 if it has more."""
        if (vote := self.rivals.get(rival)) is None:
            faults = self.weigh_faults(self.under({**chosen, **dict(rival)}))
            vote = self.rivals[rival] = (faults < self.faults) - (faults > self.faults)
        return vote


class Fit:
    """`chosen` holds the settings in which the games depart from their books."""

    def __init__(self, games: Sequence[Game]) -> None:
        self.book = games[0][2]
        self.hands = [_Hand(*game, index) for game in games for index in range(len(game[1].hands))]
        self.chosen: dict[str, str] = {}
        offered = settings(self.book).items()
        self.settings = {name: each for name, each in offered if each.fitted and current(self.book, name)}
        usual = (frozenset([(name, value)]) for name, each in self.settings.items() for value in each.values)
        self._rivals = tuple(dict.fromkeys([*self._starts(), *self._results(), *usual]))
        self._survey(self.hands)
        adopted: set[Rival] = set()
        while rival := self._best(self._rivals, adopted) or self._best_of_the_rest(adopted):
            adopted.add(rival)
            affected = self._affected(rival)
            self.chosen |= rival
            self._survey(affected)
        self._books = [hand.under(self.chosen) for hand in self.hands]

    def _survey(self, hands: Iterable[_Hand]) -> None:
        for hand in hands:
            book = hand.under(self.chosen)
            watched, differing = _watched(book, self._rivals)
            differing.clear()
            hand.faults, hand.surveyed = hand.weigh_faults(watched), {**self.chosen}
            # These two are read by the replayer itself, and not by an event.
            asked = {"starting_points": hand.log.from_start, "red_tiles": hand.faults and not hand.stated}
            direct = (each for each in self._rivals if any(asked.get(name) for name, _ in each))
            rivals = (*differing, *(each for each in direct if _changes(book, each)))
            sure = hand.is_whole and not hand.faults
            hand.rivals = {
                each: -1 if sure and differing.get(each) else None
                for each in rivals
                if hand.stated.keys().isdisjoint(dict(each))
            }

    def _affected(self, rival: Rival) -> list[_Hand]:
        parts = [rival] if rival in self._rivals else [frozenset([each]) for each in rival]
        return [hand for hand in self.hands if parts[0] in hand.rivals or parts[-1] in hand.rivals]

    def _best(self, rivals: Iterable[Rival], adopted: set[Rival]) -> Rival | None:
        """The first of those with the largest majority. Only a faulty hand can be for one."""
        best, most = None, 0
        for rival in (each for each in rivals if each not in adopted):
            hands = self._affected(rival)
            majority = sum(hand.vote(rival, self.chosen) for hand in hands if hand.faults)
            for hand in (hand for hand in hands if not hand.faults):
                if majority <= most:
                    break
                majority += hand.vote(rival, self.chosen)
            if majority > most:
                best, most = rival, majority
        return best

    def _best_of_the_rest(self, adopted: set[Rival]) -> Rival | None:
        """A fault may have had two causes, and no rival made a difference while the other stood."""
        self._survey([hand for hand in self.hands if hand.faults and hand.surveyed != self.chosen])
        return self._best(self._rivals, adopted) or self._best(self._pairs(), adopted)

    def _pairs(self) -> Iterator[Rival]:
        """A few games may show two settings only in one and the same hand."""
        suspects = [
            [each for each in hand.rivals if self._is_free(each)] for hand in self.hands if hand.faults
        ]
        pairs = (one | other for each in suspects for one, other in combinations(each, 2))
        return islice((each for each in pairs if len(dict(each)) == len(each) == 2), _MOST_PAIRS)

    def _is_free(self, rival: Rival) -> bool:
        return all(hand.vote(rival, self.chosen) == 0 for hand in self._affected(rival) if not hand.faults)

    def _starts(self) -> list[Rival]:
        points = (set(hand.deal.points or ()) for hand in self.hands if hand.log.from_start)
        equal = Counter(each.pop() for each in points if len(each) == 1).most_common(_MOST_READ_OFF)
        return [frozenset([("starting_points", str(each))]) for each, _ in equal]

    def _results(self) -> list[Rival]:
        """The returns and bonuses that the final scores imply. An odd set from one game may be a slip."""
        if not self.settings.keys() >= {"uma", "ties_share_uma", "return_points", "result_rounds_up_from"}:
            return []
        ends = (hand.last for hand in self.hands if isinstance(hand.last, GameEnd))
        found = Counter(
            rival
            for end in ends
            for rounding in self.settings["result_rounds_up_from"].values
            if (rival := self._result(end, rounding))
        )
        scores = (hand.last.score or () for hand in self.hands if isinstance(hand.last, GameEnd))
        tied = self.settings["uma"].values if any(len(set(each)) < len(each) for each in scores) else ()
        return [frozenset([("uma", each), ("ties_share_uma", "yes")]) for each in tied] + [
            rival
            for rival, games in found.most_common(_MOST_READ_OFF)
            if games > 1 or gcd(*parsed(dict(rival)["uma"])) not in (1, 2)
        ]

    def _result(self, end: GameEnd, rounding: str) -> Rival | None:
        book = with_settings(self.book, {"result_rounds_up_from": rounding})
        table = book.table()
        if not (end.points and end.score and len(end.points) == len(table.seats)):
            return None
        for player, points in zip(table.players, end.points, strict=True):
            player.points = points
        lower = sorted(table.seats, key=lambda seat: book.ask(table, "place", seat))[1:]
        offsets = [end.score[seat] - book.ask(table, "counted_points", seat) for seat in lower]
        if any(each % RESULT_UNIT for each in offsets) or offsets != sorted(offsets, reverse=True):
            return None
        # Only their difference shows, so the return is taken to be the one that evens the middle places.
        start, middle = sum(end.points) / len(end.points), -(offsets[0] + offsets[-2]) // 2
        base = (
            middle
            if middle >= start and not middle % RESULT_UNIT
            else round(start / RESULT_UNIT) * RESULT_UNIT
        )
        uma = [(each + base) // RESULT_UNIT for each in offsets]
        values = {
            "return_points": base,
            "uma": (-sum(uma), *uma),
            "goal_points": self.book.ask(None, "goal_points"),
        }
        return frozenset({name: written(value) for name, value in values.items()}.items()) | {
            ("result_rounds_up_from", rounding)
        }

    def evidence(self, name: str) -> Evidence:
        value = Counter(_value(book, name) or "" for book in self._books).most_common(1)[0][0]
        shown = {hand for hand in self.hands if hand.stated.get(name) == value}
        against = {hand for hand in self.hands if hand.stated.get(name, value) != value}
        others = [
            other for (key, other), *more in self._rivals if key == name and other != value and not more
        ]
        fitting = []
        for other in () if shown else others:
            votes = self._votes(frozenset([(name, other)]))
            shown.update(hand for hand, vote in votes.items() if vote < 0)
            against.update(hand for hand, vote in votes.items() if vote > 0)
            fitting += [other] * (-1 not in votes.values())
        return Evidence(
            name, value, len(shown), fitting, sorted((hand.name, hand.number) for hand in against)
        )

    def _votes(self, rival: Rival) -> dict[_Hand, int]:
        """A setting adopted since they were taken may have made them idle, so one is taken again to see."""
        hands = self._affected(rival)
        for hand in [hand for hand in hands if hand.rivals[rival] == -1]:
            hand.rivals[rival] = None
            if hand.vote(rival, self.chosen) < 0:
                break
        return {hand: hand.vote(rival, self.chosen) for hand in hands}

    def departures(self, parent: Rulebook) -> list[Evidence]:
        """The settings that a book on `parent` must have, to rule as these games were played."""
        candidates = {*self.chosen, *(name for hand in self.hands for name in hand.stated)}
        found: list[Evidence] = []
        for each in (self.evidence(name) for name in self.settings if name in candidates):
            # A default may follow from a setting that is listed before it.
            so_far = with_settings(parent, {earlier.name: earlier.value for earlier in found})
            found += [each] * bool(each.hands and each.value != current(so_far, each.name))
        return found


def _changes(book: Rulebook, rival: Rival) -> bool:
    return any(_value(book, name) != value for name, value in rival)


_value = lru_cache(maxsize=1 << 12)(current)


@lru_cache(maxsize=32)
def _watched(book: Rulebook, rivals: tuple[Rival, ...]) -> tuple[Rulebook, dict[Rival, bool]]:
    """A twin of `book`, and where it notes the rivals under which an event would have had other effects.

    Each comes with whether any log would show that, which spares a replay.
    """
    differing: dict[Rival, bool] = {}
    others = {rival: with_settings(book, dict(rival)) for rival in rivals if _changes(book, rival)}

    def watching(event: str) -> Callable[..., None]:
        own, asked = book.program.plain[event], _asked_by(book, event)
        tried = [
            (rival, other.program.plain[event])
            for rival, other in others.items()
            if asked & dict(rival).keys()
        ]

        def judge(table: Any, answers: dict[Any, Any], effects: list[Any], payload: Any) -> None:
            own(table, answers, effects, payload)
            for rival, judge_otherwise in tried:
                theirs: list[Any] = []
                try:
                    judge_otherwise(table, {}, theirs, payload)
                except SETBACKS:
                    differing.setdefault(rival, False)
                    continue
                if theirs != effects and not differing.get(rival):
                    differing[rival] = _visible(book, theirs) != _visible(book, effects)

        return judge if tried else own

    twin = copy(book)
    twin.program.plain = book.program.plain | {event: watching(event) for event in VOCABULARY.events}
    return twin, differing


def _visible(book: Rulebook, effects: list[Any]) -> object:
    program, seats = book.program, len(book.seats)
    return (
        any(site in program.requiring for site, *_ in effects),
        [net_of(effects, program.paying[currency], seats) for currency in ("points", "score")],
        [values for site, *values in effects if program.effects[site] == ("rule", "GameOver")],
    )


def _asked_by(book: Rulebook, event: str) -> set[str]:
    uses: dict[str, set[str]] = {}
    for name, links in book.catalog.links.items():
        for user, used in ((name, links.asks), *links.targets):
            uses.setdefault(user, set()).update(used)
    found, pending = {event}, [event]
    while pending:
        fresh = uses.get(pending.pop(), set()) - found
        found |= fresh
        pending += fresh
    return found
