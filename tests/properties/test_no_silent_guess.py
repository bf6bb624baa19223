"""Leaving out any one fact gives the same ruling, or names that fact."""

from copy import deepcopy

import pytest

import referee
from tests.properties.tables import BOOKS, figures, named, situations

REQUIRED = {"by", "kind", "rolls"}
SHOWN_BY = {
    "hand": {"tenpai", "han", "rank", "fu", "waits_remain", "pushed_out"},
    "rank": {"han", "hand"},
    "melds": {"kans"},
    "dora_count": {"dora"},
    "ura_count": {"ura"},
}
"""A fact may be asked for by what it would show."""


def each_left_out(situation):
    """The keys by which the fact could be named, and the situation without it."""
    parts = [("table",), *(("players", seat) for seat in situation.get("players", ()))]
    for topic in {"win", "action", "incident", "dice", "game_end"} & situation.keys():
        several = isinstance(situation[topic], list)
        parts += [(topic, at) for at in range(len(situation[topic]))] if several else [(topic,)]
    for path in parts:
        for name in _at(situation, path).keys() - REQUIRED:
            less = deepcopy(situation)
            del _at(less, path)[name]
            yield path, name, less


def _at(situation, path):
    for step in path:
        situation = (situation[step] if isinstance(situation, list) else situation.get(step)) or {}
    return situation


def unnamed(situation):
    whole = referee.rule(situation)
    for path, name, less in each_left_out(situation):
        try:
            ruling = referee.rule(less)
        except referee.BadInput:
            continue
        if figures(ruling) == figures(whole) and ruling.next_hand in (whole.next_hand, None):
            continue
        if ruling.basis == "none" and not (ruling.points or ruling.chips):
            continue  # What only the table can agree, such as noten payments, is called the book's silence.
        names = {name, *SHOWN_BY.get(name, ())}
        keys = [key.split(".") for key in (*ruling.needs, *(each.key for each in ruling.assumed))]
        own = (key for key in keys if path[0] != "players" or key[0] != "players" or key[1] == path[1])
        if not any(key[-1] in names for key in own):
            yield path, name, situation


@pytest.mark.parametrize("book", BOOKS, ids=named)
def test_a_fact_that_matters_is_needed_or_assumed(book):
    assert [fault for situation in situations(book, 16) for fault in unnamed(situation)] == []


@pytest.mark.parametrize("book", BOOKS, ids=named)
def test_telling_what_was_assumed_changes_nothing(book):
    for situation in situations(book, 8):
        ruling, told = referee.rule(situation), deepcopy(situation)
        for each in ruling.assumed:
            *path, name = each.key.split(".")
            part = told
            for step in path:
                part = part[int(step) - 1] if step.isdigit() else part.setdefault(step, {})
            for matter in part if isinstance(part, list) else [part]:
                matter.setdefault(name, each.value)
        assert figures(referee.rule(told)) == figures(ruling), situation


@pytest.mark.parametrize("incident", [{"kind": "table-talk"}, {"kind": "false-call", "call": "pon"}])
def test_only_what_could_matter_is_assumed(incident):
    assumed = referee.rule({"incident": {"by": "B", **incident}}).assumed
    assert {each.key for each in assumed} <= {"incident.hand_revealed"}
