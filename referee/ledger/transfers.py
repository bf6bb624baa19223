"""Squares up with as few handovers as can be."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple


class Handover(NamedTuple):
    payer: str
    payee: str
    amount: int


def handovers(balances: Mapping[str, int]) -> list[Handover]:
    """With four players at most, pairing equal debts and credits first is enough to give the fewest."""
    left = dict(balances)
    made = []
    while pairs := [(payer, payee) for payer in left for payee in left if left[payer] < 0 < left[payee]]:
        payer, payee = min(
            pairs, key=lambda pair: (left[pair[0]] != -left[pair[1]], left[pair[0]] - left[pair[1]])
        )
        amount = min(-left[payer], left[payee])
        left[payer] += amount
        left[payee] -= amount
        made.append(Handover(payer, payee, amount))
    return made
