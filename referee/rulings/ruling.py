"""A ruling: what is certain across every way that the missing facts could fall."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property, reduce
from operator import and_
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar

from referee.engine.branches import Branch
from referee.engine.trace import Gap
from referee.rulings.book import Rulebook
from referee.rulings.evaluation import Matter, weigh
from referee.rulings.facts import NOBODY, Facts, Topic
from referee.rulings.fields import Assumed, Cite, DiceChance, NextDeal, Transfer, Verdict, WinValue, cite
from referee.rulings.grounds import Grounds, gaps, grounds, key_of_gap, source_of
from referee.rulings.outcome import Figures, Outcome, Payment, net
from referee.rulings.setup import set_up
from referee.table.events import SCORE_UNIT, SEAT_NAMES, Seat
from referee.table.records import Value
from referee.table.state import Table
from referee.table.wins import WinClaim
from referee.text import Lang
from referee.tiles.notation import write_tiles
from referee.tiles.tile import members

if TYPE_CHECKING:
    from referee.rulings.assumptions import Assumption

Basis = Literal["text", "reading", "principle", "precedent", "undetermined", "none"]
Names = Sequence[str] | Mapping[str, str]
"""Players' names, in seat order or by letter."""
T = TypeVar("T")
H = TypeVar("H", bound=Hashable)

FIGURES = ("legal", "verdict", "han", "fu", "yakuman", "points", "chips", "score", "dice", "pocchi_effect")
"""What a ruling decides."""
SEQUEL = ("next_hand", "game_over")
_HAN, _FU, _YAKUMAN = map(Value._fields.index, ("han", "fu", "yakuman"))


_TOPICS: dict[str, Topic] = {
    "Showdown": "win",
    "Incident": "incident",
    "Accident": "incident",
    "NoWinner": "draw",
    "Throw": "dice",
    "GameEnd": "game_end",
}


class Ruling:
    """Made by `judge`. `docs/rulings.md` describes the attributes.

    It may hold no more than its facts and figures. The table is then set again, and the clauses traced, only
    if the reasons are wanted, so that thousands of rulings are cheap to keep.
    """

    lang: Lang = "en"
    names: Names = ()
    """How `headline` speaks, and of whom."""
    untold: tuple[str, ...] = ()
    """Where there are no `facts`, as in a log, those of the table that took their defaults."""

    def __init__(self, book: Rulebook, topic: Topic, facts: Facts | None) -> None:
        self.book, self.topic, self.facts = book, topic, facts
        self.figures: Sequence[Figures] = ()
        """One for each way that the missing facts could fall."""

    @classmethod
    def at(
        cls,
        book: Rulebook,
        table: Table,
        matters: tuple[Matter, ...],
        facts: Facts | None,
        quick: Outcome | None,
    ) -> Self:
        """Without a `quick` outcome, the clauses are traced at once."""
        ruling = cls(book, _TOPICS.get(matters[0][0], "action"), facts)
        ruling._set = table, matters
        ruling.figures = ruling.outcomes = [quick] if quick else [branch.run for branch in ruling.branches]
        return ruling

    def __repr__(self) -> str:
        said = ", ".join(
            f"{key}={value!r}" for key in FIGURES if (value := getattr(self, key)) not in (None, {}, [])
        )
        return f"Ruling({said})"

    def given(self, branches: list[Branch[Outcome]]) -> Ruling:
        """The ruling if things fall in one of these ways."""
        ruling = Ruling(self.book, self.topic, self.facts).spoken(self.lang, self.names)
        ruling._set, ruling.branches = self._set, branches
        ruling.figures = ruling.outcomes = [branch.run for branch in branches]
        return ruling

    # What it is about

    @cached_property
    def _set(self) -> tuple[Table, tuple[Matter, ...]]:
        assert self.facts
        return set_up(self.facts)

    @property
    def before(self) -> Table:
        return self._set[0]

    @property
    def matters(self) -> tuple[Matter, ...]:
        return self._set[1]

    @property
    def claims(self) -> tuple[WinClaim, ...]:
        event, payload = self.matters[0]
        return payload if event == "Showdown" else (payload,) if event == "Claim" else ()

    @property
    def situation(self) -> dict[str, Any]:
        """The facts that were known, as `rule` would take them."""
        from referee.rulings.describe import facts_at

        return (self.facts or facts_at(self.book, self.before, self.topic, self.matters)).written()

    # Words

    def spoken(self, lang: Lang, names: Names = ()) -> Self:
        """This ruling, set to speak that language and, if any are given, to use those names."""
        self.lang, self.names = lang, names or self.names
        return self

    @property
    def headline(self) -> str:
        from referee.rulings.headline import headline
        from referee.rulings.voice import Voice

        return headline(self, Voice(self.book, self.lang, self.names))

    # Reasons

    @cached_property
    def branches(self) -> list[Branch[Outcome]]:
        return weigh(self.book, self.before, self.matters)

    @cached_property
    def outcomes(self) -> list[Outcome]:
        return [branch.run for branch in self.branches]

    @cached_property
    def grounds(self) -> Grounds:
        return grounds((branch.run for branch in self.branches), checks=self.topic == "action")

    @cached_property
    def gaps(self) -> list[Gap]:
        return gaps(self.branches)

    @property
    def needs(self) -> list[str]:
        return list(dict.fromkeys(key_of_gap(gap) for gap in self.gaps if gap.why == "fact"))

    @cached_property
    def assumptions(self) -> list[Assumption]:
        from referee.rulings.assumptions import assumptions

        return assumptions(self)

    @property
    def assumed(self) -> list[Assumed]:
        return [Assumed(key=each.name, value=each.written) for each in self.assumptions]

    @property
    def cites(self) -> list[Cite]:
        return [cite(item) for item in self.grounds.cited]

    @property
    def readings(self) -> list[str]:
        return [item.name for item in self.grounds.readings]

    @property
    def related(self) -> list[str]:
        """The ids of precedents on similar facts."""
        if not self.book.precedents:
            return []
        from referee.rulings.following import related

        return [each.item.name for each in related(self)]

    @property
    def basis(self) -> Basis:
        why = {gap.why for gap in self.gaps}
        if "fact" in why:
            return "undetermined"
        unanswered = self.topic == "incident" and not any(outcome.verdict for outcome in self.outcomes)
        if "silent" in why or unanswered or not self.grounds.cited:
            return "none"
        if "tie" in why or self.grounds.on_principle:
            return "principle"
        if any(item.kind == "precedent" for item in self.grounds.cited):
            return "precedent"
        return "reading" if self.grounds.on_reading else "text"

    @property
    def versions(self) -> list[tuple[dict[str, Any], Ruling]]:
        """If the ruling depends on something, each set of assumptions with the ruling that it gives."""
        return [
            (
                {_assumption(gap): as_written(gap, value) for gap, value in branch.assumed.items()},
                self.given([Branch({}, branch.run)]),
            )
            for branch in self.branches
            if branch.assumed
        ]

    # Figures

    @property
    def fouled(self) -> bool:
        """A requirement failed, so that nothing was settled."""
        return all(outcome.fouls for outcome in self.figures)

    @property
    def legal(self) -> bool | None:
        figures = self.figures
        return self._is_legal(figures[0]) if len(figures) == 1 else _agreed(map(self._is_legal, figures))

    def _is_legal(self, outcome: Figures) -> bool | None:
        topic = self.topic
        penalised = topic == "win" and not outcome.first("Value") and outcome.first("Verdict")
        if outcome.fouls or (penalised and "Value" not in outcome.open):
            return False
        return True if topic in ("win", "action") and "legal" not in outcome.open else None

    @property
    def verdict(self) -> str | None:
        return _agreed(
            None if each.fouls or "Verdict" in each.open else each.verdict for each in self.figures
        )

    @property
    def verdicts(self) -> list[Verdict]:
        """Of each incident in turn."""
        return [
            Verdict(
                by=_letter(incident.by) or NOBODY,
                kind=incident.kind,
                verdict=_agreed(None if each.fouls else each.verdicts[position] for each in self.figures),
            )
            for position, (_, incident) in enumerate(self.matters if self.topic == "incident" else ())
        ]

    @property
    def han(self) -> int | None:
        return self._figure(_HAN) or None

    @property
    def fu(self) -> int | None:
        return self._figure(_FU) or None

    @property
    def yakuman(self) -> int | None:
        return self._figure(_YAKUMAN)

    def _figure(self, field: int) -> int | None:
        """Of the first winner."""
        figure = None
        for outcome in self.figures:
            value = outcome.first("Value")
            if not value or outcome.fouls or (figure is not None and figure != value[field]):
                return None
            figure = value[field]
        return figure

    @property
    def wins(self) -> list[WinValue]:
        return [_win(Value(*value)) for value in self._ruled("Value")]

    @property
    def payments(self) -> list[Payment]:
        """Those that are owed however the missing facts fall."""
        if len(self.figures) == 1:
            return [] if self.figures[0].fouls else self.figures[0].payments
        owed = [[] if outcome.fouls else outcome.payments for outcome in self.figures]
        certain = []
        for currency in ("points", "chips", "score"):
            each = [[payment for payment in payments if payment.currency == currency] for payments in owed]
            same = len({net(payments, currency, len(self.book.seats)) for payments in each}) == 1
            certain += each[0] if same else _shared(each)
        return certain

    @property
    def transfers(self) -> list[Transfer]:
        catalog = self.book.catalog
        sources = {
            (finding.site, finding.values[-1]): source_of(catalog, finding)
            for branch in self.branches
            for finding in branch.run.findings
            if catalog.sites[finding.site].kind == "pay" and finding.values and finding.values[0]
        }
        return [
            Transfer(
                currency=currency,
                amount=as_shown(currency, amount),
                payer=_letter(payer),
                payee=_letter(payee),
                item=label,
                clause=sources[site, label],
            )
            for currency, amount, payer, payee, label, site in self.payments
        ]

    @property
    def points(self) -> dict[str, int]:
        return self._totals("points")

    @property
    def chips(self) -> dict[str, int]:
        return self._totals("chips")

    @property
    def score(self) -> dict[str, float]:
        return {seat: as_shown("score", amount) for seat, amount in self._totals("score").items()}

    def _totals(self, currency: str) -> dict[str, int]:
        if len(self.figures) == 1 and not self.figures[0].fouls:
            return by_letter(self.figures[0].totals(currency))
        return by_letter(net(self.payments, currency, len(self.book.seats)))

    @property
    def dice(self) -> list[DiceChance]:
        return [
            DiceChance(
                by=SEAT_NAMES[by],
                source=source,
                per_hit=per_hit,
                reversed=backwards,
                shuba=shuba,
                paid_by=SEAT_NAMES[payers[0]] if payers else None,
            )
            for by, source, per_hit, backwards, shuba, payers in self._ruled("Dice")
        ]

    @property
    def pocchi_effect(self) -> dict[str, str]:
        return {SEAT_NAMES[seat]: "kept" if kept else "lost" for seat, kept in self._ruled("PocchiEffect")}

    def _ruled(self, record: str) -> list[Any]:
        return _shared([[] if each.fouls else each.ruled.get(record, []) for each in self.figures])

    @property
    def next_hand(self) -> NextDeal | None:
        deal = _agreed(branch.run.only("NextHand") for branch in self.branches)
        return None if deal is None or self.game_over else NextDeal(dealer=SEAT_NAMES[deal[0]], honba=deal[1])

    @property
    def game_over(self) -> bool | None:
        ruled = _agreed(branch.run.only("GameOver") for branch in self.branches)
        return None if ruled is None else bool(ruled[0])

    def to_json(self) -> dict[str, Any]:
        keys: tuple[str, ...] = (
            "headline",
            "basis",
            "cites",
            "needs",
            "assumed",
            *FIGURES,
            "verdicts",
            *SEQUEL,
        )
        keys += ("wins", "transfers", "readings", "related")
        branches = [
            {"if": assumed, **{key: getattr(ruling, key) for key in ("basis", "needs", *FIGURES, *SEQUEL)}}
            for assumed, ruling in self.versions
        ]
        return {"rulebook": self.book.id, **{key: getattr(self, key) for key in keys}, "branches": branches}


def _agreed(answers: Iterable[T]) -> T | None:
    distinct = set(answers)
    return distinct.pop() if len(distinct) == 1 else None


def _shared(lists: list[list[H]]) -> list[H]:
    return lists[0] if len(lists) == 1 else list(reduce(and_, map(Counter, lists)).elements())


def by_letter(amounts: Iterable[int]) -> dict[str, int]:
    """Each seat's amount, if it has one."""
    lettered = {}
    for seat, amount in enumerate(amounts):
        if amount:
            lettered[SEAT_NAMES[seat]] = amount
    return lettered


def _letter(seat: Seat | None) -> str | None:
    return None if seat is None else SEAT_NAMES[seat]


def as_shown(currency: str, amount: int) -> float:
    if currency != "score":
        return amount
    return amount / SCORE_UNIT if amount % SCORE_UNIT else amount // SCORE_UNIT


def _win(value: Value) -> WinValue:
    yaku: Counter[str] = Counter()
    for name, han in value.items:
        yaku[name] += han
    return WinValue(
        by=SEAT_NAMES[value.by],
        han=value.han or None,
        fu=value.fu or None,
        yakuman=value.yakuman,
        rank=value.rank,
        yaku=dict(+yaku),
    )


def _assumption(gap: Gap) -> str:
    return key_of_gap(gap) if gap.why == "fact" else gap.name


def as_written(gap: Gap, value: Any) -> Any:
    """An assumed value as a situation would give it."""
    if gap.type == "Seat":
        return SEAT_NAMES[value]
    if gap.type in ("Tile", "[Tile]", "Kinds"):
        return write_tiles(
            members(value) if gap.type == "Kinds" else value if gap.type == "[Tile]" else [value]
        )
    return value
