"""Places where a guess once reached the player as a fact."""

import pytest

import referee

HAND = "234m234p23488s56p"
READY = "777p234s567s1122z"


def assumed(ruling):
    return {each.key: each.value for each in ruling.assumed}


def log(*lines):
    return referee.replay("\n".join(lines) + "\n")


@pytest.mark.parametrize(
    ("situation", "key", "value"),
    [
        ({"incident": {"kind": "too-many-tiles", "by": "B"}}, "incident.found", "during-hand"),
        (
            {"incident": {"kind": "false-riichi", "by": "B", "found": "at-draw"}},
            "incident.fault",
            "not-tenpai",
        ),
        (
            {"rules": "tenhou", "table": {"round": "E2"}, "win": {"by": "B", "rank": "mangan"}},
            "table.dealer",
            "A",
        ),
        ({"rules": "tenhou", "win": {"by": "B", "rank": "mangan"}}, "table.honba", 0),
    ],
)
def test_a_default_that_decides_is_named(situation, key, value):
    assert assumed(referee.rule(situation))[key] == value


def test_what_was_told_is_not_assumed():
    told = {"table": {"dealer": "A", "honba": 0}, "win": {"by": "B", "rank": "mangan", "tsumo": True}}
    assert not {"table.dealer", "table.honba", "win.from"} & assumed(referee.rule(told, "tenhou")).keys()
    assert "table.honba" not in assumed(referee.score(HAND, "7p", honba=0, rules="tenhou"))
    assert assumed(referee.score(HAND, "7p", rules="tenhou"))["table.honba"] == 0


def test_a_log_with_no_hand_line_assumes_the_dealer():
    assert assumed(log("rules tenhou", "B tsumo mangan").rulings[0])["table.dealer"] == "A"
    assert "table.dealer" not in assumed(log("rules tenhou", "hand E1", "...", "B tsumo mangan").rulings[0])


def test_the_player_before_the_dealer_sits_out():
    told = {"with": ["four-players"], "table": {"dealer": "B"}, "win": {"by": "B", "rank": "mangan"}}
    ruling = referee.rule(told)
    assert (ruling.points, assumed(ruling)["table.sitting_out"]) == (
        {"B": 10000, "C": -5000, "D": -5000},
        "A",
    )
    assert referee.rule(told | {"win": {"by": "B", "from": "A", "rank": "mangan"}}).points["A"] == -12000


@pytest.mark.parametrize(
    ("rules", "players", "action", "need"),
    [
        ("tenhou", {"B": {"hand": HAND, "declared": ["riichi"]}}, {"tile": "2m"}, "action.drawn"),
        ("anmika", {"B": {"declared": ["riichi"]}}, {"tile": "9s", "drawn": "9s"}, "players.B.hand"),
        ("anmika", {"C": {"hand": READY, "declared": ["riichi", "fever"]}}, {"tile": "1p"}, "action.drawn"),
    ],
)
def test_a_discard_depends_on_the_draw_or_the_hand(rules, players, action, need):
    ruling = referee.rule({"players": players, "action": {"kind": "discard", "by": "B", **action}}, rules)
    assert (ruling.legal, ruling.needs) == (None, [need])


def test_a_tile_that_he_did_not_hold_is_the_one_that_he_drew():
    told = {"players": {"B": {"hand": HAND, "declared": ["riichi"]}}}
    assert referee.rule(told | {"action": {"kind": "discard", "by": "B", "tile": "1z"}}, "tenhou").legal


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("子ロン 0翻30符", "at least 1 han"),
        ("子ロン 2翻33符", "multiple of ten"),
        ("子ロン 満貫 赤9", "as many as are in the set"),
        ("子ロン 倍満 3翻", "decide the rank"),
        ("子ロン 2翻20符", "20 on a self-draw"),
        ("子ロン 満貫 リーチ 金2 赤2 北4", "cannot be less"),
        ("子ロン 満貫 裏2 ダマ", "no ura dora without"),
        ("子ロン 満貫 リーチ 鳴き", "in riichi is closed"),
        ("234p567s11z99s 9s ポン666z ロン リーチ", "in riichi is closed"),
        ("子ロン 満貫 一発", "no ippatsu without"),
        ("子ロン 3翻30符 裏1", "no ura dora without"),
        ("234p567s11z99s 9s ポン666z ロン 裏表示 1m1m", "no riichi"),
        ("子ロン 1翻40符 リーチ 北2", "cannot be less"),
        ("234567p23488s11z 8s リーチ ロン ドラ表示 1m9m1p", "only 秋 adds an indicator"),
    ],
)
def test_a_win_that_cannot_be_is_refused(line, cause):
    with pytest.raises(referee.BadInput, match=cause):
        referee.score(line)


@pytest.mark.parametrize(
    ("told", "cause"),
    [
        ({"players": {seat: {"points": 250} for seat in "ABCD"}, "game_end": {}}, "written in full"),
        ({"players": {"A": {"hand": "147m147p147s1234z", "tenpai": True}}, "draw": {}}, "players.A.tenpai"),
    ],
)
def test_a_table_that_cannot_be_is_refused(told, cause):
    with pytest.raises(referee.BadInput, match=cause):
        referee.rule(told, "tenhou")


def test_several_incidents_have_one_settlement():
    calls = [{"kind": "false-call", "by": by, "call": "pon"} for by in "BBC"]
    ruling = referee.rule({"incident": [*calls, {"kind": "table-talk", "by": "A"}]})
    assert ruling.points == {"B": -2000, "C": -1000}
    assert [(each.by, each.verdict) for each in ruling.verdicts][2:] == [
        ("C", "deposit"),
        ("A", "no-penalty"),
    ]
    assert ruling.verdict == "deposit"
    unsure = referee.rule({"incident": [calls[0], {"kind": "false-call", "by": "C", "call": "ron"}]})
    assert (unsure.needs[0], unsure.verdicts[0].verdict) == ("incident.2.hand_revealed", "deposit")


RIICHI_RON = ("rules tenhou", "hand E1", "dora 9m", "...", f"B holds {HAND}3z", "B discards 3z riichi", "...")


@pytest.mark.parametrize(
    ("paid", "violations", "unchecked"),
    [
        ("A -8000 B 9000", 0, 1),
        ("A -8000 B 8000", 0, 1),
        ("A -12000 B 13000", 0, 1),
        ("A -2000 B 3000", 1, 0),
        ("A -16000 B 17000", 1, 0),
        ("A -7800 B 8800", 1, 0),
        ("C -8000 B 9000", 1, 0),
        ("A 8000 B -7000", 1, 0),
        ("A -8000 B 10000", 1, 0),
    ],
)
def test_a_payment_with_the_ura_unrecorded(paid, violations, unchecked):
    report = log(
        *RIICHI_RON, "B has ippatsu_live=no", "A discards 7p", "B ron", f"paid points {paid}"
    ).to_json()
    assert len(report["violations"]) == violations
    assert report["unchecked"] == [{"hand": 1, "event": 11, "needs": ["table.ura"]}] * unchecked


def test_sticks_that_a_log_leaves_out_still_reach_the_winner():
    report = log(
        *RIICHI_RON, "B has ippatsu_live=no", "A discards 7p", "B ron", "ura 1z", "paid points A -8000 B 8000"
    )
    assert (report.violations, report.table.players[1].points, report.table.deposits) == ([], 33000, 0)


def test_a_hidden_hand_may_be_paid_for_by_whoever_fed_it():
    calls = [
        line for tile in ("5z", "6z", "7z") for line in (f"C discards {tile}", "B pon", "B discards ?", "...")
    ]
    report = log("rules tenhou", "hand E1", "...", *calls, "B tsumo", "paid points C -32000 B 32000")
    assert (report.violations, len(report.unchecked)) == ([], 1)


def test_nobody_who_pays_nothing_is_asked_whether_he_goes_bust():
    hidden = ("hand E1", "...", "B tsumo", "hand E2", "...", "C ron from A mangan")
    assert log(*hidden).rulings[-1].needs == ["players.A.goes_bust", "table.deposits"]
    counted = log(
        "hand E1", "...", f"B holds {READY}", "B discards ? riichi", "...", "A discards 1z", "B ron"
    )
    assert not [need for need in counted.rulings[-1].needs if "bust" in need]


def test_a_closed_hand_said_to_have_no_riichi_does_not_win_in_anmika():
    assert referee.score("子ロン 満貫 ダマ 門前").legal is False
    assert referee.score("子ロン 満貫 リーチなし 鳴き").legal
    assert assumed(referee.score("子ロン 満貫 裏1"))["players.B.declared"] == ["riichi"]


@pytest.mark.parametrize(
    ("win", "paid", "violations", "unchecked"),
    [("mangan", "A -2 B 2", 0, 1), ("mangan", "C -2 B 2", 1, 0), ("mangan red=1", "A -4 B 4", 1, 0)],
)
def test_chips_for_a_win_given_by_its_worth(win, paid, violations, unchecked):
    report = log("hand E1", "...", f"B ron from A {win}", f"paid chips {paid}")
    assert (len(report.violations), len(report.unchecked)) == (violations, unchecked)
