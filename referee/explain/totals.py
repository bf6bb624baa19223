"""What a ruling comes to for one player, with the others' shares: 5,000 from each, 10,000 in all."""

from __future__ import annotations

from collections.abc import Iterable

from referee.rulings.fields import Transfer
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Voice
from referee.table.events import SCORE_UNIT


def net(transfers: Iterable[Transfer], currency: str) -> dict[str, int]:
    """Each seat's change, as clauses count it."""
    changes: dict[str, int] = {}
    for each in (each for each in transfers if each.currency == currency):
        amount = round(each.amount * (SCORE_UNIT if currency == "score" else 1))
        for seat, sign in ((each.payer, -1), (each.payee, 1)):
            changes |= {seat: changes.get(seat, 0) + sign * amount} if seat else {}
    return changes


def total(transfers: Iterable[Transfer], currency: str, who: str, voice: Voice) -> str:
    changes = net(transfers, currency)
    own = changes.get(who, 0)
    shares = sorted(abs(each) for each in changes.values() if each * own < 0)
    said = voice.amount(currency, abs(own))
    if shares and shares != [abs(own)]:
        listed = voice.all_of(voice.amount(currency, each) for each in dict.fromkeys(shares))
        is_even = len(shares) > len(set(shares)) == 1
        said = voice("total.each" if is_even else "total.shares", shares=listed, total=said)
    return voice("total.gets" if own > 0 else "total.pays", amount=said) if own else ""


def takings(transfers: list[Transfer], currency: str, who: str, voice: Voice) -> str:
    """Only what goes his way or, if he loses by it, only what he pays."""
    gains = net(transfers, currency).get(who, 0) >= 0
    return total(
        [each for each in transfers if who == (each.payee if gains else each.payer)], currency, who, voice
    )


def by_sides(transfers: list[Transfer], voice: Voice) -> str:
    """What each ready player gets at a draw, and what each of the others pays."""
    changes = sorted(set(net(transfers, "points").values()), reverse=True)
    sides = zip(("total.ready", "total.not_ready"), changes, strict=False)
    return voice.join(voice(side, amount=voice.amount("points", abs(each))) for side, each in sides)


def by_places(transfers: list[Transfer], seats: Iterable[str], voice: Voice) -> str:
    """A game's result: its scores where the book has them, and otherwise its chips."""
    currency = "score" if net(transfers, "score") else "chips"
    amounts = (voice.amount(currency, net(transfers, currency).get(seat, 0), True) for seat in seats)
    return voice.join(voice("total.place", n=place, amount=each) for place, each in enumerate(amounts, 1))


def penalty(ruling: Ruling, by: str, voice: Voice) -> str:
    """The verdict on an incident, and what it costs the offender."""
    verdicts = dict.fromkeys(
        voice.term("Verdict", each.verdict) for _, each in ruling.versions if each.verdict
    )
    if not ruling.verdict:
        return (
            voice.aside(voice("total.depends"), voice.join(verdicts, "or"))
            if ruling.needs
            else voice("headline.silent")
        )
    paid = [total(ruling.transfers, currency, by, voice) for currency in ("points", "chips", "score")]
    dice = [voice("total.dice") for each in ruling.dice[:1] if each.by == by]
    return voice.join([voice.term("Verdict", ruling.verdict), voice.join([*paid, *dice])], "clause")


def is_settled(ruling: Ruling, figure: str) -> bool:
    """Whether a win has this figure, however the missing facts fall."""
    ways = [each for _, each in ruling.versions] or [ruling]
    is_paid = figure == "points" and any(each.item == "hand-value" for each in ruling.transfers)
    is_valued = all(each.wins and (is_paid or not each.needs) for each in ways)
    return is_valued and len({str(getattr(each, figure)) for each in ways}) == 1
