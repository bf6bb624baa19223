import json

import pytest

from referee.logs.mjai import read_mjai
from referee.table.events import Action, Announced, GameEnd, NoWinner, Paid, Standing
from referee.text import BadInput
from referee.tiles.notation import parse_tiles
from referee.tiles.tile import TILES as T

START = {"type": "start_game", "names": ["A", "B", "C", "D"]}
DEAL = {
    "type": "start_kyoku",
    "bakaze": "E",
    "kyoku": 1,
    "honba": 0,
    "kyotaku": 0,
    "oya": 0,
    "dora_marker": "C",
    "scores": [25000] * 4,
    "tehais": [["1m"], ["?"], ["?"], ["?"]],
}
DRAW = {"type": "tsumo", "actor": 0, "pai": "?"}
END = {"type": "end_game"}


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def read(*records):
    return read_mjai(lines(*records), "game")


def play(*records):
    return read(DEAL, *records).hands[0].events[1:]


def ron(actor, deltas, **more):
    return {"type": "hora", "actor": actor, "target": 0, "deltas": deltas, **more}


def same(found, expected):
    assert repr(found) == repr(expected)


def test_moves():
    same(
        play(
            DRAW,
            {"type": "reach", "actor": 0},
            {"type": "dahai", "actor": 0, "pai": "5pr"},
            {"type": "reach_accepted", "actor": 0, "scores": [24000, 25000, 25000, 25000]},
            {"type": "pon", "actor": 2, "target": 0, "pai": "5pr", "consumed": ["5p", "5p"]},
            {"type": "kakan", "actor": 2, "pai": "5p", "consumed": ["5pr", "5p", "5p"]},
            {"type": "ankan", "actor": 2, "consumed": ["P"] * 4},
            {"type": "kita", "actor": 2},
        ),
        [
            Action("draw", 0, None),
            Action("discard", 0, T["5rp"], declares=("riichi",)),
            Standing((24000, 25000, 25000, 25000)),
            Action("pon", 2, T["5rp"], parse_tiles("55p"), 0),
            Action("added-kan", 2, T["5p"]),
            Action("closed-kan", 2, T["5z"], parse_tiles("5555z")),
            Action("extract", 2, T["4z"]),
        ],
    )


@pytest.mark.parametrize(
    ("first", "second"), [([-1000, 1000, 0, 0], [-2000, 0, 2000, 0]), ([-3000, 1000, 2000, 0],) * 2]
)
def test_a_double_ron_in_either_dialect(first, second):
    showdown, paid = play(ron(1, first, ura_markers=[]), ron(2, second, ura_markers=["E"]))
    assert ([claim.by for claim in showdown.claims], showdown.ura) == ([1, 2], (T["1z"],))
    same(paid, Paid("points", (-3000, 1000, 2000, 0)))


def test_the_original_server_says_more():
    scores = [24000, 26000, 25000, 25000]
    detail = {"pai": "E", "hora_tehais": ["E"], "fan": 1, "fu": 30, "hora_points": 1000, "scores": scores}
    showdown, _, *rest = play(ron(1, [-1000, 1000, 0, 0], **detail), END | {"scores": scores})
    same(showdown.announced, (Announced(1, 30, worth=1000, tiles=parse_tiles("11z")),))
    same(rest, [Standing(tuple(scores)), GameEnd(tuple(scores))])


def test_draws():
    bare = {"type": "ryukyoku", "deltas": [0] * 4}
    same(play(bare), [NoWinner(), Paid("points", (0,) * 4)])
    same(play(bare | {"reason": "fanpai", "tenpais": [False, True] * 2})[0], NoWinner("exhaustive", (1, 3)))
    same(play(bare | {"reason": "sufonrenta", "tenpais": [False] * 4})[0], NoWinner("four-winds"))


@pytest.mark.parametrize("table", [{"scores": [1, 2, 3, 0]}, {"scores": [1, 2, 3], "tehais": [["1m"]] * 3}])
def test_three_players(table):
    game = read(START, DEAL | table)
    assert (game.rules, game.names) == ("tenhou-3p", ("A", "B", "C"))
    assert game.hands[0].events[0].points == (1, 2, 3)


def test_options_stated_seen_or_unknown():
    assert read(START, DEAL).unstated_options == ("east-only", "no-red", "no-open-tanyao")
    assert "no-red" not in read(START, DEAL, DRAW | {"pai": "5sr"}).unstated_options
    assert read(START | {"kyoku_first": 4, "aka_flag": False}, DEAL).options == ("east-only", "no-red")


def test_layout_does_not_matter():
    records = [START, DEAL, DRAW | {"note": "}"}, END]
    pretty = "\n\n".join(json.dumps(record, indent=2) for record in records)
    for text in (json.dumps(records), lines(records[:2], records[2:]), pretty):
        same(read_mjai(text, "game"), read(*records))


def test_where_a_log_stops():
    result = ron(1, [0] * 4)
    assert not read(START, DEAL, result, END).cut_short
    assert read(START, DEAL, result).cut_short
    assert not read(DEAL, result).cut_short
    assert not read(DEAL, result).from_start
    assert read(DEAL, DRAW).cut_short
    assert read_mjai(lines(DEAL, result, DEAL)[:-20], "game").cut_short


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (json.dumps(DRAW)[:-9], "not valid JSON"),
        (json.dumps(DRAW | {"actor": 4}), "actor: expected a seat"),
        (json.dumps(DRAW | {"actor": True}), "actor: expected a seat"),
        (json.dumps(DRAW | {"pai": ["1m"]}), "pai: expected a tile"),
        (json.dumps(ron(1, [float("nan")] * 4)), "deltas[0]: expected a number of points"),
        (json.dumps(START), "a second game"),
        ('{"type": "tsumo"}', "actor is missing"),
        ('{"type": "dance"}', "expected an MJAI event"),
        ("7", "expected an object"),
    ],
)
def test_damage_is_placed(damage, cause):
    with pytest.raises(BadInput) as raised:
        read_mjai(f"{lines(DEAL)}{damage}\n{lines(DRAW, END)}", "game")
    assert raised.value.place[:2] == ("game", 2)
    assert cause in str(raised.value)
