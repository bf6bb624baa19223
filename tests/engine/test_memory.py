"""Answers that are kept for speed never change a ruling."""

import pickle

import pytest

import referee
from benchmarks.wins import random_wins
from referee.rulings.book import playable_ids
from referee.rulings.ruling import FIGURES
from referee.table.wins import claim_with
from referee.text import BadInput
from referee.tiles.notation import parse_tiles


def figures(ruling):
    return {key: getattr(ruling, key) for key in (*FIGURES, "wins")}


@pytest.mark.parametrize("rules", playable_ids())
def test_the_calculator_agrees_with_its_derivation(rules):
    compared = 0
    for own, _ in random_wins(rules, 250):
        try:
            ruling = referee.score(**own, honba=1, deposits=1000, rules=rules)
        except BadInput:
            continue
        compared += 1
        assert figures(ruling) == figures(ruling.given(ruling.branches)), own
    assert compared >= 10


def test_a_score_survives_pickling():
    ruling = referee.score("123m456p789s1122z", "1z", tsumo=True, rules="tenhou")
    assert pickle.loads(pickle.dumps(ruling)).to_json() == ruling.to_json()


def test_a_win_is_judged_afresh_at_another_table():
    book = referee.load_rulebook("tenhou")
    table, (*hand, tile) = book.table(), parse_tiles("123m456p789s55z222z")
    table.dora = ()
    win = book.ask(table, "win", claim_with(2, tuple(hand), (), tile, 2))
    assert book.ask(table, "han", win) == 1
    table.wind = tile
    assert book.ask(table, "han", win) == 2
