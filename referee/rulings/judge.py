"""The one way from facts to a ruling."""

from __future__ import annotations

from referee.engine.trace import SETBACKS
from referee.rulings.book import Rulebook
from referee.rulings.evaluation import Effects, Matter, foresee, plainly
from referee.rulings.facts import Facts
from referee.rulings.outcome import SITE, Outcome
from referee.rulings.ruling import Ruling
from referee.rulings.setup import set_up
from referee.table.state import Table


def rule_on(facts: Facts) -> Ruling:
    return judge(facts.book, *set_up(facts), facts)


def judge(book: Rulebook, table: Table, matters: tuple[Matter, ...], facts: Facts | None = None) -> Ruling:
    """The ruling on `matters`, which leaves `table` as it is. `facts` are those that it was set from.

    The plain form gives the figures if it can. The clauses are traced when it cannot, or for the reasons.
    """
    return Ruling(book, table, matters, facts, quick_outcome(book, table, matters))


def quick_outcome(
    book: Rulebook, table: Table, matters: tuple[Matter, ...], foreseen: Effects | None = None
) -> Outcome | None:
    """`foreseen` are the first event's effects, if the caller already has them."""
    event, payload = matter = matters[0]
    try:
        effects = foresee(book, table, event, payload) if foreseen is None else foreseen
    except SETBACKS:
        return None
    # Unless play goes on from it or more is paid once it is settled, a win's own effects are all its figures.
    alone = event == "Showdown" and not table.replaying and not book.pays_after_settling
    if alone and book.program.stopping.isdisjoint(map(SITE, effects)):
        return Outcome(book, table, matter, effects)
    return plainly(book, table, matters, effects)
