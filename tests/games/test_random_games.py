"""Whole random legal games, held to the checks in `benchmarks/games`."""

from collections import Counter
from functools import cache

import pytest

import referee
from benchmarks.games.checks import CHECKS, faults
from benchmarks.games.game import play

SEEDS = range(30)
JAPANESE = {
    **{" draws ": "ツモ", " discards ": "打", " holds ": " 手牌 ", " extracts ": " 抜き ", " pon ": "ポン"},
    **{
        " with 5": " 晒し 5",
        " closed-kan ": "暗槓",
        " ron": "ロン",
        " tsumo": "ツモ和了",
        " riichi": "リーチ",
    },
    **{"paid points": "支払い 点数", "paid chips": "支払い チップ", "\nura": "\n裏", "\ndora": "\nドラ表示"},
    **{"\ndraw\n": "\n流局\n", "\nend\n": "\n終局\n", " dealer ": " 親", " -": " ▲"},
}

game_of = cache(play)


@pytest.mark.parametrize("check", CHECKS)
def test_every_game(check):
    found = [(seed, *fault[:3]) for seed in SEEDS for fault in faults(game_of(seed), seed, [check])]
    assert found == []


def test_the_games_reach_the_rare_rules():
    reached = sum((game_of(seed).reached for seed in SEEDS), Counter())
    rare = ["repeated fever win", "dice throw", "closed kan", "open", "shuba", "draw", "bust", "冬 turned"]
    assert [name for name in rare if not reached[name]] == []
    assert sum(reached[f"pocchi win 5{colour}z"] for colour in "rygb") > 4


def test_japanese_gives_the_same_report():
    for seed in SEEDS[:5]:
        english = japanese = game_of(seed).text
        for word, translation in JAPANESE.items():
            japanese = japanese.replace(word, translation)
        ours, theirs = referee.replay(japanese), referee.replay(english)
        assert list(map(repr, ours.settlements)) == list(map(repr, theirs.settlements))
        assert not ours.violations
