"""However a ledger came to hold its entries, its sheet is that of entering them one by one."""

import random
from contextlib import suppress

import pytest

import referee
from referee.ledger import progress
from referee.ledger.editing import amended, inserted, recorded, reseating, rewound
from referee.ledger.evening import Evening
from referee.ledger.sheet import sheet_of
from referee.rulings.book import playable_ids
from referee.text import BadInput
from tests.ledger.random_entries import random_entry

BOOKS = [*((book, ()) for book in playable_ids()), ("anmika", ("four-players", "shuba"))]


def next_entry(dice, evening):
    if evening.stage == "between-games":
        return reseating(dice.sample(evening.names, len(evening.names)))
    return random_entry(dice, evening)


def entered(empty, entries):
    progress._followed.clear()
    for lines in entries:
        empty = recorded(empty, lines)
    return empty


def unless_refused(edit, *arguments):
    with suppress(BadInput):
        return edit(*arguments)


@pytest.mark.parametrize(("name", "options"), BOOKS)
def test_an_edit_gives_the_sheet_of_entering_the_result_afresh(name, options):
    book, dice = referee.load_rulebook(name, options), random.Random(name)
    evening = empty = Evening.begin(book, ["Ann", "Bo", "Cy", "Di"][: len(book.seats)])
    while len(evening.entries) < 14:
        evening = unless_refused(recorded, evening, next_entry(dice, evening)) or evening
    kept = set()
    for edit in ["remove", "add", "change"] * 6:
        entries = [entry.lines for entry in evening.entries]
        at = dice.choice([0, *range(len(entries))])
        lines = [] if edit == "remove" else next_entry(dice, rewound(evening, at + 1))
        entries[at : at + (edit != "add")] = [lines] if lines else []
        edited = unless_refused(inserted if edit == "add" else amended, evening, at + 1, lines)
        afresh = unless_refused(entered, empty, entries)
        assert (edited and edited.text) == (afresh and afresh.text)
        if edited:
            assert sheet_of(edited, "en") == sheet_of(afresh, "en")
            evening = edited
            kept.add(edit)
    assert len(kept) == 3
    report = referee.replay(evening.text)
    assert (report.violations, report.table.players[0].points) == ([], evening.table.players[0].points)


def test_an_entry_goes_by_whoever_deals_at_that_point():
    evening = Evening.begin(referee.load_rulebook(), ["Ann", "Bo", "Cy"])
    evening = recorded(evening, ["Bo ron from Ann mangan"])
    evening = recorded(evening, ["Cy ツモ和了 満貫", "3000-5000"])
    assert evening.entries[-1].change("points", 3) == (-3000, -5000, 8000)
