"""Who pays whom, and the dice that are still owed."""

from __future__ import annotations

from collections import Counter

from referee.explain.citations import ruled_by
from referee.explain.parts import Account, AccountItem, Line
from referee.explain.relevance import priced_by_readings
from referee.rulings.fields import DiceChance
from referee.rulings.outcome import Payment
from referee.rulings.ruling import Ruling, as_shown
from referee.rulings.voice import Voice
from referee.table.events import SEAT_NAMES, Seat
from referee.table.vocabulary import VOCABULARY

Priced = list[tuple[Payment, str]]
"""Payments, each with the clause that set its price."""


def accounts(ruling: Ruling, voice: Voice) -> list[Account]:
    """The player who deals with the most others comes first, since his items say nearly everything."""
    payments = ruling.payments
    pairs = {frozenset((each.payer, each.payee)) for each in payments}
    dealings = Counter(seat for pair in pairs if None not in pair for seat in pair)
    paid_to = Counter(each.payee for each in payments)
    parties = {party for each in payments for party in (each.payer, each.payee)}
    seats = sorted(
        (seat for seat in ruling.book.seats if seat in parties),
        key=lambda seat: (-dealings[seat], -paid_to[seat]),
    )
    priced = list(zip(payments, (transfer.clause for transfer in ruling.transfers), strict=True))
    found = [_account(seat, ruling, priced, seats[:at], voice) for at, seat in enumerate(seats)]
    read = priced_by_readings(ruling)
    for item in (item for account in found for item in account["items"] if item["clause"] in read):
        item["on_reading"] = True
    return found


def _account(seat: Seat, ruling: Ruling, priced: Priced, listed: list[Seat], voice: Voice) -> Account:
    """Where the facts could fall several ways, a total is the least that any of them comes to."""
    totals, parts = {}, []
    for currency in VOCABULARY.currencies:
        each = {0 if outcome.fouls else outcome.totals(currency)[seat] for outcome in ruling.outcomes}
        if min(each) > 0 or max(each) < 0:
            totals[currency] = min(each, key=abs)
            amount = voice.amount(currency, totals[currency], signed=True)
            parts.append(voice("payment.at_least", amount=amount) if len(each) > 1 else amount)
    said = voice.join(parts) or ("" if ruling.needs else voice("payment.even"))
    return Account(
        seat=SEAT_NAMES[seat],
        name=voice.seat(seat),
        totals={currency: as_shown(currency, total) for currency, total in totals.items()},
        text=voice.labelled(voice.seat(seat), said),
        items=_items(seat, priced, listed, voice),
    )


def _items(seat: Seat, priced: Priced, listed: list[Seat], voice: Voice) -> list[AccountItem]:
    owed: Counter[tuple[str, str | None, str, Seat | None]] = Counter()
    for (currency, amount, payer, payee, label, site), clause in priced:
        if seat in (payer, payee):
            other, change = (payer, amount) if seat == payee else (payee, -amount)
            # A score is reckoned for each player, and only written as payments so that it sums to nothing.
            other = None if currency == "score" else other
            said = label and voice.term(voice.catalog.sites[site].types[-1], label)
            owed[currency, said, clause, other] += change
    alike: dict[tuple[str, str | None, str, int, bool], list[Seat | None]] = {}
    for (currency, label, clause, other), change in owed.items():
        if change:
            repeated = bool(listed) if currency == "score" else other in listed
            alike.setdefault((currency, label, clause, change, repeated), []).append(other)
    items = [
        AccountItem(
            text=voice.labelled(label or "", _movement(currency, change, others, voice)),
            clause=clause,
            currency=currency,
            amount=as_shown(currency, change),
            others=[None if other is None else SEAT_NAMES[other] for other in others],
            on_reading=False,
            repeated=repeated,
        )
        for (currency, label, clause, change, repeated), others in alike.items()
    ]
    return sorted(items, key=lambda item: VOCABULARY.currencies.index(item["currency"]))


def _movement(currency: str, change: int, others: list[Seat | None], voice: Voice) -> str:
    if currency == "score":
        return voice.amount(currency, change, signed=True)
    key = f"payment.{'receives' if change > 0 else 'pays'}{'_each' if len(others) > 1 else ''}"
    return voice(
        key, amount=voice.amount(currency, abs(change)), others=voice.all_of(map(voice.seat, others))
    )


def dice(ruling: Ruling, voice: Voice) -> list[Line]:
    clauses = {value[1]: clause for value, clause in ruled_by(ruling, "Dice")}
    chances = Counter((dice_chance(chance, voice), clauses[chance.source]) for chance in ruling.dice)
    return [
        Line(text=text if count == 1 else voice("dice.times", text=text, n=count), clause=clause)
        for (text, clause), count in chances.items()
    ]


def dice_chance(chance: DiceChance, voice: Voice) -> str:
    if chance.paid_by:
        key = "dice.pays_to" if chance.reversed else "dice.receives_from"
    else:
        key = "dice.pays" if chance.reversed else "dice.receives"
    stake = voice(key, amount=voice.amount("chips", chance.per_hit), payer=voice.seat(chance.paid_by))
    throw = voice("dice.chance", who=voice.seat(chance.by), source=voice.term("DiceSource", chance.source))
    terms = [stake if chance.per_hit else "", voice("dice.shuba") if chance.shuba else ""]
    return voice.labelled(throw, voice.join(terms, "clause"))
