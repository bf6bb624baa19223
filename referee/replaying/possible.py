"""Whether a payment is one that some value of the unrecorded facts would call for.

The points of a win are looked for among the worths that the rulebook says it could have. Anything else
in doubt may be of any amount, but can only go between the parties that its clauses name.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from operator import add, sub
from typing import Any

from referee.engine.trace import SETBACKS
from referee.language.types import NOTHING
from referee.rulings.book import Rulebook
from referee.rulings.evaluation import Evaluation, Matter
from referee.rulings.judge import judge
from referee.rulings.outcome import Outcome, Payment, net
from referee.rulings.ruling import Ruling
from referee.table.events import STICK, Amounts, Seat
from referee.table.state import Table
from referee.table.wins import WinClaim, by_value

_WORTH = {"han", "fu", "rank", "yakuman_count", "concealed"}
_HINTS_KEPT = 4096
_hints: dict[tuple[Any, ...], tuple[int, ...]] = {}
"""The worth that explained such a payment before. Trying it first only saves time."""


def lawful(ruling: Ruling) -> list[Outcome]:
    return [outcome for outcome in ruling.outcomes if not outcome.fouls]


def is_open(outcome: Outcome, currency: str) -> bool:
    return currency in outcome.open or _left_to_the_table(outcome)


def _left_to_the_table(outcome: Outcome) -> bool:
    """Where the book has nothing to say, whatever the table paid may be right."""
    sites = outcome.book.catalog.sites
    unruled = None in outcome.verdicts and "Verdict" not in outcome.open
    doubts = ((each.doubt.gap[:2], sites[each.site].clause) for each in outcome.unsettled if each.doubt)
    return unruled or any(gap == ("silent", clause) for gap, clause in doubts)


def is_unitemised(ruling: Ruling) -> bool:
    """A win given by its worth alone says nothing of the tiles that earn chips."""
    return any(claim.summary and claim.facts.keys() <= _WORTH for claim in ruling.claims)


def with_sticks(outcome: Outcome, currency: str, amounts: Amounts, loosely: bool) -> Amounts | None:
    """What the outcome calls for, if that is `amounts` or, `loosely`, those and sticks off the table."""
    owed = outcome.totals(currency)
    if owed == amounts or currency != "points" or not loosely:
        return owed if owed == amounts else None
    return owed if all(_took(outcome, seat, due - amounts[seat]) for seat, due in enumerate(owed)) else None


def _took(outcome: Outcome, seat: Seat, unrecorded: int) -> bool:
    if not unrecorded:
        return True
    taken = sum(each.amount for each in outcome.payments if (each.payer, each.payee) == (None, seat))
    return unrecorded == taken or (0 < unrecorded < taken and unrecorded % STICK == 0)


def could_be_owed(ruling: Ruling, currency: str, amounts: Amounts, loosely: bool) -> Amounts | None:
    """`amounts`, with any sticks that they leave out, if the ruling is in doubt and could call for them."""
    unitemised = currency == "chips" and is_unitemised(ruling)
    doubtful = [outcome for outcome in lawful(ruling) if unitemised or is_open(outcome, currency)]
    if not doubtful or not _could_balance(ruling, currency, sum(amounts)):
        return None
    if ruling.topic != "win":
        fits = (_fits(outcome, currency, amounts, _routes(outcome, currency)) for outcome in doubtful)
        return amounts if any(fits) else None
    if currency == "points":
        return _points_of_win(ruling, amounts, loosely)
    return amounts if _chips_of_win(ruling, doubtful, currency, amounts) else None


def _could_balance(ruling: Ruling, currency: str, spare: int) -> bool:
    """Whatever the players gain between them has to come off the table."""
    book, there = ruling.book, ruling.before.deposits
    if currency == "points":
        return (
            spare <= there if there is not None else spare <= 0 or spare % STICK == 0 or ruling.topic != "win"
        )
    return not spare or any(
        NOTHING in book.catalog.sites[at].types[1:3] for at in book.program.paying[currency]
    )


def could_be_shared(rulings: Sequence[Ruling], currency: str, amounts: Amounts) -> bool:
    """Whether several rulings that are in doubt could come to `amounts` between them."""
    if len(rulings) < 2:
        return False
    outcomes = [outcome for ruling in rulings for outcome in lawful(ruling)]
    routes = {route for each in outcomes for route in (each.totals(currency), *_routes(each, currency))}
    return _within(amounts, routes)


# Wins


def _points_of_win(ruling: Ruling, amounts: Amounts, loosely: bool) -> Amounts | None:
    table, spare = ruling.before, sum(amounts)
    if table.deposits is None:
        table = replace(table, deposits=spare if spare > 0 and spare % STICK == 0 else 0)
    # What one winner gains does not depend on another's hand, so each is looked for in turn.
    book, forms = ruling.book, [_forms(ruling, claim) for claim in ruling.claims]
    claims = [_valued(each[0], *book.ask(None, "any_worth")[0]) for each in forms]
    whole = not book.program.paying["points"].isdisjoint(book.program.compiled.reach["Settled"])
    trials = _Trials(book, table, "points")
    for at, claim in enumerate(ruling.claims):
        kind = book, claim.tsumo, claim.by == table.dealer, table.honba, min(amounts)
        hint = _hints.get(kind)
        for form, worth in product(forms[at], sorted(_worths(ruling, claim), key=lambda each: each != hint)):
            claims[at] = _valued(form, *worth)
            outcomes = trials.won(claims, whole)
            if at < len(claims) - 1:
                found = amounts if any(_gains(each, claim.by, amounts) for each in outcomes) else None
            else:
                found = next(filter(None, (_settles(each, amounts, loosely) for each in outcomes)), None)
            if found:
                _hints[kind] = worth
                break
        else:
            return None
    if len(_hints) > _HINTS_KEPT:
        _hints.clear()
    return found


class _Trials:
    """How wins of one worth after another would come out at a table, in one currency."""

    def __init__(self, book: Rulebook, table: Table, currency: str) -> None:
        self.book, self.table, self.currency = book, table, currency
        self._settled: dict[Hashable, list[Outcome]] = {}

    def won(self, claims: Iterable[WinClaim], whole: bool) -> list[Outcome]:
        """Unless the `whole` is wanted, what follows once the win is paid for may be left out."""
        matter = "Showdown", tuple(claims)
        heard = self._heard(matter)
        if heard.fouls:
            return []
        needed = "legal", "points" if whole else self.currency
        if not heard.open.isdisjoint(needed) and any(doubt.choices for doubt in heard.doubts()):
            return lawful(judge(self.book, self.table, (matter,)))
        if not whole:
            return [heard]
        # Many worths leave the same table, and then the same follows.
        sites = self.book.program.effects
        left = (
            heard.totals("points"),
            *(each for each in heard.effects if sites[each[0]][0] in ("set", "add")),
        )
        if left not in self._settled:
            self._settled[left] = lawful(judge(self.book, self.table, (matter,)))
        return self._settled[left]

    def _heard(self, matter: Matter) -> Outcome:
        try:
            (evaluation := Evaluation(self.book, self.table.copy())).hear(*matter)
        except SETBACKS:
            (evaluation := Evaluation(self.book, self.table.copy(), {})).hear(*matter)
        evaluation.outcome.asked = matter
        return evaluation.outcome


def _gains(outcome: Outcome, seat: Seat, amounts: Amounts) -> bool:
    return "points" in outcome.open or _took(outcome, seat, outcome.totals("points")[seat] - amounts[seat])


def _settles(outcome: Outcome, amounts: Amounts, loosely: bool) -> Amounts | None:
    if "points" not in outcome.open:
        return with_sticks(outcome, "points", amounts, loosely)
    return amounts if _fits(outcome, "points", amounts, _routes(outcome, "points")) else None


def _chips_of_win(ruling: Ruling, doubtful: list[Outcome], currency: str, amounts: Amounts) -> bool:
    """A hand's own bonuses may be of any size. What follows from its points, such as a bust's, is exact."""
    book, seats, table = ruling.book, len(amounts), ruling.before
    later = book.program.compiled.reach["Settled"]

    def split(outcome: Outcome) -> tuple[list[Payment], Amounts]:
        own = [each for each in outcome.payments if each.site not in later]
        return own, net((each for each in outcome.payments if each.site in later), currency, seats)

    # The limit hands between them earn every kind of bonus, and any worth may bring on a bust.
    worths = book.ask(None, "any_worth")
    limits = [worth for worth in worths if worth[0] >= 11 and worth[2] < 2]
    counted = any(player.points is not None for player in table.players)
    tries = [*product(limits, [False]), *product(worths if counted else limits, [True])]
    certain = {net(split(each)[0], currency, seats) for each in doubtful}
    trials = _Trials(book, table, currency)
    for forms in product(*(_forms(ruling, claim) for claim in ruling.claims)):
        routes, sequels = set[Amounts](), {split(each)[1] for each in doubtful}
        for worth, whole in tries:
            for outcome in trials.won((_valued(form, *worth) for form in forms), whole):
                own, sequel = split(outcome)
                routes |= _routes(outcome, currency) | _itemised(own, currency, seats, len(forms) > 1)
                sequels |= {sequel} if whole else set()
            rests = (tuple(map(sub, amounts, map(add, *each))) for each in product(certain, sequels))
            if any(_within(rest, routes) for rest in rests):
                return True
    return False


def _itemised(payments: list[Payment], currency: str, seats: int, by_winner: bool) -> set[Amounts]:
    items: dict[object, list[Payment]] = {}
    for each in payments:
        items.setdefault((each.site, each.label, by_winner and each.payee), []).append(each)
    return {net(item, currency, seats) for item in items.values()}


def _forms(ruling: Ruling, claim: WinClaim) -> tuple[WinClaim, ...]:
    forms: tuple[WinClaim, ...] | None = ruling.book.ask(ruling.before, "possible_forms", claim)
    return forms or (by_value(claim),)


def _worths(ruling: Ruling, claim: WinClaim) -> Iterable[tuple[int, ...]]:
    book = ruling.book
    known = [book.ask(table, "worths_by_hand", claim) for table in _either_way(ruling)] if claim.tiles else []
    by_hand = dict.fromkeys(worth for worths in known for worth in worths or ())
    return by_hand if by_hand and None not in known else book.ask(None, "any_worth")


def _either_way(ruling: Ruling) -> Iterator[Table]:
    """The table with each yes or no that has been lost track of, such as ippatsu, as no and then as yes."""
    items = ruling.book.catalog.items
    for answer in (False, True):
        table, lost = ruling.before.copy(), False
        for facts in (player.facts for player in table.players):
            for name in [
                name for name, value in facts.items() if value is None and items[name].result == "Bool"
            ]:
                facts[name], lost = answer, True
        yield table
        if not lost:
            return


def _valued(form: WinClaim, han: int, fu: int, yakuman: int) -> WinClaim:
    """What the log says of its worth stands."""
    told = form.facts.keys() & {"han", "rank"}
    worth = {"han": han, "fu": fu} if told else {"han": han, "fu": fu, "yakuman_count": yakuman}
    return replace(form, facts=worth | form.facts)


# Amounts that cannot be told


def _routes(outcome: Outcome, currency: str) -> set[Amounts]:
    """One unit of each payment that is in doubt. A win or a throw may be paid in either direction."""
    book, seats = outcome.book, outcome.table.seats
    pairs: set[tuple[Seat | None, Seat | None]] = set()
    if _left_to_the_table(outcome):
        anyone = seats if currency == "chips" else (*seats, None)
        pairs.update(product(anyone, anyone))
    for found in (each for each in outcome.findings if each.doubt):
        for number in book.spread[found.site]:
            site = book.catalog.sites[number]
            if (site.kind, site.detail) == ("pay", currency):
                named = found.values[1:3] if number == found.site else (..., ...)
                parties = [
                    (None,) if type_ == NOTHING else seats if party is ... else (party,)
                    for party, type_ in zip(named, site.types[1:3], strict=True)
                ]
                pairs.update(product(parties[0], parties[1]))
    if outcome.asked and outcome.asked[0] in ("Showdown", "Throw"):
        pairs |= {(payee, payer) for payer, payee in pairs if None not in (payer, payee)}
    return {tuple((seat == payee) - (seat == payer) for seat in seats) for payer, payee in pairs}


def _fits(outcome: Outcome, currency: str, amounts: Amounts, routes: set[Amounts]) -> bool:
    """Whether what was paid beyond the certain could be made of those routes."""
    return _within(tuple(map(sub, amounts, outcome.totals(currency))), routes)


def _within(amounts: Amounts, routes: set[Amounts]) -> bool:
    """If by no route one party does better than another, or than nothing, he cannot by their sum."""
    paid, *ways = ((*each, -sum(each), 0) for each in (amounts, *routes))
    return all(
        paid[one] <= paid[other] or any(way[one] > way[other] for way in ways)
        for one, other in product(range(len(paid)), repeat=2)
    )
