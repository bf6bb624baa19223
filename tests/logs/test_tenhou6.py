import json

import pytest

from referee.logs.tenhou6 import read_tenhou6
from referee.table.events import Action, Announced, GameEnd, Indicator, NoWinner, Paid
from referee.text import BadInput

IDLE = ([], [])


def hand(*seats, result=("全員不聴",), dora=(41,), players=4):
    """Each of `seats` is a player's takes and gives."""
    parts = [[0, 0, 0], [25000] * players + [0] * (4 - players), list(dora), []]
    for seat, (takes, gives) in enumerate([*seats, *[IDLE] * 4][:4]):
        parts += [[11] if seat < players else [], takes, gives]
    return [*parts, list(result)]


def read(*hands, **more):
    return read_tenhou6(json.dumps({"log": hands, **more}), "game")


def story(events):
    return ", ".join(
        f"{event.by} {event.kind} {event.tile}" if isinstance(event, Action) else f"dora {event.tile}"
        for event in events
        if isinstance(event, Action | Indicator)
    )


def order(*seats, **more):
    return story(read(hand(*seats, **more)).hands[0].events)


def same(found, expected):
    assert repr(found) == repr(expected)


def test_a_pon_skips_players():
    events = read(hand(([51], ["r60"]), IDLE, (["15p5115"], [47]), ([21], []))).hands[0].events
    assert story(events) == "0 draw 5rm, 0 discard 5rm, 2 pon 5rm, 2 discard 7z, 3 draw 1p"
    assert (events[2].declares, events[3].source) == (("riichi",), 0)


def test_a_pon_goes_before_a_chi():
    seats = ([11, "21p2121"], [13, 13]), (["c131112"], [47]), (["13p1313"], [21])
    assert order(*seats) == (
        "0 draw 1m, 0 discard 3m, 2 pon 3m, 2 discard 1p, 0 pon 1p, 0 discard 3m, 1 chi 3m, 1 discard 7z"
    )


def test_a_tile_may_pass_once_and_be_called_the_second_time():
    seats = ([11, "2222p22"], [13, 13]), ([12], [22]), (["13p1313"], [47])
    assert order(*seats) == (
        "0 draw 1m, 0 discard 3m, 1 draw 2m, 1 discard 2p, 0 pon 2p, 0 discard 3m, 2 pon 3m, 2 discard 7z"
    )


def test_indicators_are_turned_as_tenhou_turns_them():
    seats = ([11], [60]), (["m11111111", 21, 22, 23, 24], [0, "k31313131", "f44", "323232a32", 60])
    assert order(*seats, dora=(41, 42, 43, 44, 45)) == (
        "0 draw 1m, 0 discard 1m, 1 kan 1m, 1 draw 1p, 1 added-kan 1s, dora 2z, 1 draw 2p, 1 extract 4z, "
        "dora 3z, 1 draw 3p, 1 closed-kan 2s, dora 4z, 1 draw 4p, 1 discard 4p, dora 5z"
    )


def test_a_call_of_a_tile_never_discarded_stays_in_its_place():
    seats = ([11, 12], [60, 60]), (["c121314"], [47]), (["19p1919"], [46]), ([21], [60])
    assert order(*seats).startswith("0 draw 1m, 0 discard 1m, 2 pon 9m, 2 discard 6z, 3 draw 1p")


def test_play_goes_on_past_a_missing_discard():
    assert order(([11], []), ([12], [60])) == "0 draw 1m, 1 draw 2m, 1 discard 2m"


@pytest.mark.parametrize(
    ("players", "detail", "expected"),
    [
        (
            4,
            ["30符1飜300-500点", "自風 南(1飜)", "裏ドラ(0飜)"],
            Announced(1, 30, None, 1100, {"seat-wind": 1}),
        ),
        (3, ["満貫2000-4000点", "ドラ(2飜)", "抜きドラ(3飜)"], Announced(5, None, None, 6000, {"dora": 5})),
        (3, ["役満16000点∀", "四暗刻単騎(役満)"], Announced(None, None, 1, 32000, {"suuankou": 1})),
        (4, ["30符1飜1000点", "燕返し(1飜)"], Announced(1, 30, None, 1000, None)),
    ],
)
def test_what_a_win_is_said_to_be_worth(players, detail, expected):
    game = read(hand(([11], []), result=["和了", [0] * 4, [0, 0, 0, *detail]], players=players))
    *_, showdown, paid = game.hands[0].events
    assert showdown.claims[0].tsumo
    assert len(paid.amounts) == players
    same(showdown.announced, (expected,))


def test_a_whole_game_and_a_single_hand():
    game = read(hand(), sc=[25000, 35.2, 25000, 5, 25000, -15, 25000, -25.2])
    ending = GameEnd((25000,) * 4, (35200, 5000, -15000, -25200))
    same(game.hands[0].events[1:], [NoWinner("exhaustive", ()), Paid("points", (0,) * 4), ending])
    assert (game.from_start, game.cut_short) == (True, False)
    assert (read(hand()).from_start, read(hand()).cut_short) == (False, False)
    assert read(hand(result=["不明"])).cut_short


def test_a_file_that_breaks_off_keeps_its_whole_hands():
    game = read_tenhou6(json.dumps({"log": [hand()] * 3})[:-40], "game")
    assert (len(game.hands), game.from_start, game.cut_short) == (2, True, True)


@pytest.mark.parametrize(
    ("rule", "options", "unstated"),
    [
        ({"disp": "般東"}, ("east-only", "no-red", "no-open-tanyao"), ()),
        ({"disp": "金の間南喰", "aka51": 1}, (), ()),
        ({"disp": "練習", "aka": 0}, ("no-red",), ("east-only", "no-open-tanyao")),
    ],
)
def test_options(rule, options, unstated):
    game = read(hand(), rule=rule)
    assert (game.options, game.unstated_options) == (options, unstated)


@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        (hand(([11, 12, 48], [])), r"log\[1\]\[5\]\[2\]: expected a drawn tile or a call, found 48"),
        (hand(([11], [[60]])), r"log\[1\]\[6\]\[0\]: expected a discard"),
        (hand(result=["和了"]), r"log\[1\]\[16\]: expected payments"),
        (hand(result=[7]), "expected text"),
        (hand(([11] * 1000, [])), "a list of length 0-200"),
        ([], r"log\[1\]: expected a list"),
    ],
)
def test_damage_is_placed(damaged, cause):
    with pytest.raises(BadInput, match=f"^game: .*{cause}"):
        read(hand(), damaged)


def test_names_with_decomposed_kana():
    result = ["和了", [0] * 4, [0, 0, 0, "30符1飜1000点", "ト\u3099ラ(1飜)"]]
    assert read(hand(result=result)).hands[0].events[1].announced[0].yaku == {"dora": 1}
