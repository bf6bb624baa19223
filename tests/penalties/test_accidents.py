"""Any kind of mishap may be put down to nobody, and then nobody pays."""

import pytest

import referee
from referee.rulings.book import playable_ids

DETAILS = ["", "5p", "call=ron hand_revealed=yes", "seen=hand"]


@pytest.mark.parametrize("book", playable_ids())
def test_an_accident_of_any_kind_costs_nobody_anything(book):
    for kind in referee.load_rulebook(book).catalog.terms["Mishap"]:
        for detail in DETAILS:
            log = f"rules {book}\n...\nB discards ? riichi\nC discards 9p\nnobody incident {kind} {detail}"
            ruling = referee.replay(log).settlements[-1]
            assert min([0, *ruling.points.values(), *ruling.chips.values()]) == 0, log
