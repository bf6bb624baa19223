"""The one way from facts to a ruling."""

from __future__ import annotations

from referee.engine.trace import SETBACKS
from referee.rulings.book import Rulebook
from referee.rulings.evaluation import Effects, Matter, plainly
from referee.rulings.facts import Facts
from referee.rulings.outcome import Figures
from referee.rulings.ruling import Ruling
from referee.rulings.setup import set_up
from referee.table.state import Table


def rule_on(facts: Facts) -> Ruling:
    table, matters = set_up(facts)
    return judge(facts.book, table, matters, facts)


def judge(book: Rulebook, table: Table, matters: tuple[Matter, ...], facts: Facts | None = None) -> Ruling:
    """The ruling on `matters`, which leaves `table` as it is. `facts` are those that it was set from.

    The plain form gives the figures if it can. The clauses are traced when it cannot, or for the reasons.
    """
    (event, payload), program = matters[0], book.program
    effects: Effects = []
    try:
        program.plain[event](table, {}, effects, payload)
    except SETBACKS:
        return Ruling.at(book, table, matters, facts, None)
    # Unless more is paid once it is settled, a win's own effects are all its figures.
    if facts and event == "Showdown" and not book.pays_after_settling:
        figures = Figures(book, effects)
        for effect in effects:
            if effect[0] in program.stopping:
                figures.fouls += (effect[0],)
        if not figures.fouls or program.requiring.issuperset(figures.fouls):
            ruling = Ruling(book, "win", facts)
            ruling.figures = (figures,)
            return ruling
    return Ruling.at(book, table, matters, facts, plainly(book, table, matters, effects))
