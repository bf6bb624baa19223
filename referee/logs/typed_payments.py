"""Payments in a typed log: as each player's change, or by who pays whom, as in `A→B 8000` and `5枚オール`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from referee.logs.typed_phrases import Phrase, amount
from referee.logs.typed_statements import People, Transfer
from referee.phrases import refusal
from referee.table.events import SEAT_NAMES, STICK, Amounts, Currency, Paid, Seat, Standing

_MOST_STICKS = 10 * STICK
_HEADINGS: dict[str, Currency] = {"POINTS": "points", "CHIPS": "chips", "SCORE": "score"}


def people(clause: Phrase | None) -> People:
    groups = [kind for kind in ("DEALER", "NON_DEALER", "EVERYONE") if clause and clause.tokens(kind)]
    return (*map(int, clause.values("SEAT")), *groups) if clause else ()


def read_payment(clause: Phrase) -> Iterator[Paid | Standing | Transfer]:
    if clause.kind == "standing":
        shares = _shares(clause, "points")["points"]
        # Standings add up to tens of thousands, and changes to no more than the sticks.
        moved = min(shares.values()) < 0 <= sum(shares.values()) < _MOST_STICKS
        yield Paid("points", _by_seat(shares)) if moved else Standing(read_points(clause))
    elif clause.kind == "paid":
        yield from _changes(clause)
    else:
        yield from _transfers(clause)


def read_points(clause: Phrase) -> Amounts:
    shares = _shares(clause, "points")["points"]
    for seat in range(max(shares)):
        if seat not in shares:
            raise clause.parts("share")[0].refused("points_missing", seat=SEAT_NAMES[seat])
    return _by_seat(shares)


def _by_seat(shares: dict[Seat, int]) -> Amounts:
    return tuple([shares.get(seat, 0) for seat in range(max(shares) + 1)])


def _shares(clause: Phrase, stated: Currency | None) -> dict[Currency, dict[Seat, int]]:
    shares: dict[Currency, dict[Seat, int]] = {}
    for share in clause.parts("share"):
        seat, (first,) = int(share.values("SEAT")[0]), share.tokens("AMOUNT")
        currency = stated or ("chips" if "IN_CHIPS" in first.senses else None)
        if not (
            currency or "IN_POINTS" in first.senses or clause.tokens("PAID") or not amount(first, "points")
        ):
            raise refusal("typed.which_unit", first.place, word=first.text)
        currency = currency or next(iter(shares), "points")
        figures: list[tuple[Currency, int]] = [(currency, amount(first, currency))]
        figures += [("chips", amount(token, "chips")) for token in share.tokens("IN_CHIPS")]
        for unit, figure in figures:
            if seat in shares.setdefault(unit, {}):
                raise share.refused("twice")
            shares[unit][seat] = figure
    return shares


def _changes(clause: Phrase) -> Iterator[Paid | Transfer]:
    stated = next((currency for kind, currency in _HEADINGS.items() if clause.tokens(kind)), None)
    # `paid` lists gains and losses, but 「支払い A 8000」 with no sign at all may as well be what A pays.
    signed = any(token.text.isascii() for token in clause.tokens("PAID"))
    signed = signed or any("SIGNED" in token.senses for token in clause.words())
    for currency, shares in _shares(clause, stated).items():
        if signed or currency == "score" or not any(shares.values()):
            yield Paid(currency, _by_seat(shares))
        else:
            yield from (Transfer(currency, (figure,), party=(seat,)) for seat, figure in shares.items())


def _transfers(clause: Phrase) -> Iterator[Paid | Transfer]:
    named = clause.part("arrow") or clause
    payers, payees, party = (
        people(each) for each in (named.part("payer"), named.part("payee"), clause.part("subject"))
    )
    receives = bool(clause.tokens("RECEIVES"))
    if party and (receives or (payers and not payees)):
        payees, party = party, ()
    elif party and (payees or clause.tokens("PAID")):
        payers, party = party, ()
    if clause.kind == "unpaid":
        stated = [_HEADINGS[kind] for kind in _HEADINGS if clause.tokens(kind)] or ["points", "chips"]
        yield from (Transfer(currency, (), party=payers + payees + party) for currency in stated)
    elif table := clause.part("to-table"):
        figure = next((int(float(each)) for each in table.values("NUMBER")), None)
        in_points = any("IN_POINTS" in each.senses for each in table.tokens("NUMBER"))
        figures = (STICK if figure is None else figure if in_points else figure * STICK,)
        who = payers or payees or party
        if not (payees or table.tokens("RECEIVES")):
            yield Transfer("points", figures, who, ("TABLE",))
        elif figure is not None:
            yield Transfer("points", figures, ("TABLE",), who)
    apiece = any(each.tokens("EACH") for each in clause.parts("points", "chips")[-1:])
    for each in clause.parts("points", "chips"):
        currency: Currency = "points" if each.kind == "points" else "chips"
        tokens = each.tokens("IN_POINTS", "IN_CHIPS", "AMOUNT")
        sums = tuple(abs(amount(token, currency)) for token in tokens)
        everyone: People = ("EVERYONE",) if each.tokens("ALL") else ()
        if len(party) == len(tokens) == 1 and "SIGNED" in tokens[0].senses and not everyone:
            loses = amount(tokens[0], currency) < 0
            yield Transfer(currency, sums, party if loses else ("TABLE",), ("TABLE",) if loses else party)
        else:
            yield Transfer(
                currency, sums, payers, payees, party, bool(everyone or apiece or each.tokens("EACH"))
            )


class Scene(NamedTuple):
    """What a payment is for."""

    playing: tuple[Seat, ...]
    """Empty if it is not known who sits out."""
    dealer: Seat | None
    winner: Seat | None = None
    losers: People = ()
    """The discarder, everyone after a self-draw, or the offender."""

    def seats(self, group: People, besides: tuple[Seat, ...] = ()) -> tuple[Seat, ...]:
        found: list[Seat] = []
        for each in group:
            if isinstance(each, int):
                found.append(each)
            elif each != "TABLE" and (not self.playing or (each != "EVERYONE" and self.dealer is None)):
                raise refusal("typed.which_dealer")
            elif each != "TABLE":
                among = (
                    seat
                    for seat in self.playing
                    if each == "EVERYONE" or (seat == self.dealer) == (each == "DEALER")
                )
                found += [seat for seat in among if seat not in besides]
        return tuple(dict.fromkeys(found))


def settled(said: Transfer, scene: Scene) -> dict[Seat, int]:
    """Each player's change."""
    payers, payees = said.payers, said.payees
    if said.party and scene.winner is None and not scene.losers:
        raise refusal("typed.which_way")
    gains = said.party == (scene.winner,) or (
        scene.winner is None and not set(said.party) <= set(scene.losers)
    )
    if said.party:
        payers, payees = ((), said.party) if gains else (said.party, ())
    if not payees and scene.winner is not None and payers != (scene.winner,):
        payees = (scene.winner,)
    others: People = ("EVERYONE",) if said.each or len(said.figures) > 1 else ()
    if not payers:
        payers = (others if scene.winner is not None else ()) or scene.losers or others
    payees = payees or others
    if not payers or not payees:
        raise refusal("typed.to_whom")
    named = tuple(seat for seat in (*payers, *payees) if isinstance(seat, int))
    giving, taking = scene.seats(payers, named), scene.seats(payees, named)
    if set(giving) & set(taking) or (len(giving) > 1 and len(taking) > 1):
        raise refusal("typed.to_whom")
    if len(giving + taking) > 2 and not others and "NON_DEALER" not in payers:
        raise refusal("typed.each")
    if said.each and len(giving + taking) == 2:
        raise refusal("typed.to_whom")
    many = giving if len(giving) > 1 else taking
    by_ron = scene.winner is not None and scene.losers not in ((), ("EVERYONE",))
    if len(said.figures) > 1 and (by_ron or scene.dealer not in many or len(many) < 2):
        raise refusal("typed.which_dealer" if scene.dealer is None else "typed.two_figures")
    changes = dict.fromkeys(giving + taking, 0)
    for payer in giving or (None,):
        for payee in taking or (None,):
            figure = max(said.figures) if scene.dealer in (payer, payee) else min(said.figures)
            for seat, change in ((payer, -figure), (payee, figure)):
                if seat is not None:
                    changes[seat] += change
    return changes
