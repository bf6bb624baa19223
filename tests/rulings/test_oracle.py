import referee
from benchmarks.wins import own_value, peer_value, random_wins


def test_scoring_agrees_with_the_mahjong_package():
    book = referee.load_rulebook("tenhou")
    wins = random_wins("tests", 3000)
    values = [(own, own_value(referee.score(**own, rules=book)), peer_value(peer)) for own, peer in wins]
    assert [entry for entry in values if entry[1] != entry[2]] == []
    assert {value[2] for _, value, _ in values if value} >= {0, 1, 2}
    assert any(value is None for _, value, _ in values)


def test_the_quick_figures_are_those_of_the_explained_ruling():
    for own, _ in random_wins("traced", 200):
        quick = referee.score(**own, rules="tenhou")
        traced = quick.given(quick.branches)
        assert own_value(quick) == own_value(traced)
