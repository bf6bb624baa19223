"""Faults planted in a server's log. Those that a typed log can hold are in the casebook."""

import json

import pytest

import referee

HANDS = [
    "1m 9m 1p 1s 9s E S W N P F C C",
    "2m 3m 4p 5p 6p 9p 9p 2s 3s 4s 7s 8s 9s",
    "5m 5m 6m 6m 7m 7m 2p 2p 3p 7p 7p 7p 7p",
    "8m 8m 1p 1p 8p 8p 5s 5s 6s 6s E S W",
]


def deal(number, scores):
    return {
        "type": "start_kyoku",
        **{"bakaze": "E", "kyoku": number, "honba": 0, "kyotaku": 0, "oya": number - 1},
        **{"dora_marker": "N", "scores": scores, "tehais": [hand.split() for hand in HANDS]},
    }


def move(kind, actor, tile):
    return {"type": kind, "actor": actor, "pai": tile}


def game():
    """B declares riichi after a kan by C, and wins on D's discard. The next hand is dealt."""
    return [
        {"type": "start_game"},
        deal(1, [25000] * 4),
        *(move("tsumo", 0, "F"), move("dahai", 0, "F"), move("tsumo", 1, "P"), move("dahai", 1, "P")),
        move("tsumo", 2, "3p"),
        {"type": "ankan", "actor": 2, "consumed": ["7p"] * 4},
        {"type": "dora", "dora_marker": "P"},
        *(move("tsumo", 2, "W"), move("dahai", 2, "W"), move("tsumo", 3, "9m"), move("dahai", 3, "9m")),
        *(move("tsumo", 0, "9m"), move("dahai", 0, "9m"), move("tsumo", 1, "S")),
        *({"type": "reach", "actor": 1}, move("dahai", 1, "S"), {"type": "reach_accepted", "actor": 1}),
        *(move("tsumo", 2, "E"), move("dahai", 2, "E"), move("tsumo", 3, "1m"), move("dahai", 3, "1m")),
        {"type": "hora", "actor": 1, "target": 3, "ura_markers": ["N", "C"], "deltas": [0, 4900, 0, -3900]},
        deal(2, [25000, 28900, 25000, 21100]),
    ]


def replayed(events, **how):
    return referee.replay("\n".join(map(json.dumps, events)), **how)


def test_the_game_as_played_is_clean():
    report = replayed(game())
    assert (report.book.id, report.hands, report.violations, report.cut_short) == ("tenhou", 2, [], True)
    assert report.rulings[0].wins[0].yaku == {"riichi": 1, "ippatsu": 1, "pinfu": 1}


@pytest.mark.parametrize(
    ("position", "change", "found"),
    [
        (2, {"pai": "7p"}, (1, 2, "A", "tile_supply")),
        (3, {"pai": "5p"}, (1, 3, "A", "tiles_held")),
        (3, None, (1, 3, "B", "draw_in_turn")),
        (4, None, (1, 4, "B", "discard_in_turn")),
        (4, {"actor": 2}, (1, 4, "C", "draw_in_turn")),
        (8, None, (1, 10, None, "indicator_turned")),
        (17, {"pai": "2m"}, (1, 16, "B", "riichi_tenpai")),
        (23, {"actor": 2}, (1, 21, "C", "winning_shape")),
        (23, {"fan": 4, "fu": 30}, (1, 21, "B", "hand_value")),
        (23, {"fan": 3, "fu": 40}, (1, 21, "B", "hand_value")),
        (23, {"deltas": [0, 3000, 0, -2000]}, (1, 22, "B", "win_payment")),
        (23, {"deltas": [0, 3900, 0, -3900]}, (1, 22, "B", "sticks_to_winner")),
        (24, {"honba": 1}, (2, 1, "B", "hand_end")),
        (24, {"kyotaku": 1}, (2, 1, None, "points_carry")),
        (24, {"scores": [25000, 29900, 25000, 20100]}, (2, 1, "B", "points_carry")),
    ],
)
def test_a_planted_fault_is_the_only_finding(position, change, found):
    events = game()
    events[position : position + 1] = [events[position] | change] if change else []
    assert [(each.hand, each.event, each.by, each.clause) for each in replayed(events).violations] == [found]


def test_hidden_tiles_are_no_fault():
    events = game()
    events[1]["tehais"] = [hand if seat == 1 else ["?"] * 13 for seat, hand in enumerate(events[1]["tehais"])]
    hidden = [
        each | {"pai": "?"} if each["type"] == "tsumo" and each["actor"] != 1 else each for each in events
    ]
    report = replayed(hidden)
    assert report.violations == []
    assert report.rulings[0].han == 3


def test_a_log_for_another_number_of_players_is_refused():
    with pytest.raises(referee.BadInput, match="4 players, but tenhou-3p seats 3"):
        replayed(game(), rules="tenhou-3p")


def test_a_moment_keeps_the_table_and_the_reasons():
    (moment,) = replayed(game(), at={(1, 16)}).moments
    assert (moment.before.drawn.name, moment.after.players[1].facts["declared"]) == ("2z", ("riichi",))
    assert moment.ruling.legal and "riichi_tenpai" in [cite.clause for cite in moment.ruling.cites]


def findings(events, rules):
    return [(each.hand, each.clause) for each in replayed(events, rules=rules).violations]


def test_a_red_five_that_the_book_lacks_is_cited_only_for_a_win_that_held_one():
    events = game()
    events[1]["tehais"][3][6] = "5sr"
    events[23]["deltas"] = [0, 8700, 0, -7700]
    assert findings(events, "konchan") == [(1, "no_red_fives"), (1, "win_payment")]
    events[1]["tehais"][1][3] = "5pr"
    assert findings(events, "konchan") == [(1, "no_red_fives"), (1, "no_red_fives")]


def test_another_book_s_finding_cites_the_difference_first():
    events = game()
    events[23] |= {"ura_markers": ["N", "1m"], "deltas": [0, 8700, 0, -7700]}
    events[24]["scores"] = [25000, 32700, 25000, 17300]
    assert findings(events, "tenhou") == []
    assert findings(events, "kenko") == [(1, "round_up_to_mangan")]


def test_a_log_of_nothing_but_faults_is_refused():
    events = [{"type": "start_game"}, *[deal(1, [25000] * 4), *[move("dahai", 0, "E")] * 600] * 5]
    with pytest.raises(referee.BadInput, match="more than 1000 violations"):
        replayed(events)
