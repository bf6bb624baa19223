import pytest

from referee.logs.mjlog import read_mjlog
from referee.table.events import Action, Announced, Deal, GameEnd, Indicator, NoWinner, Paid, Standing
from referee.text import BadInput
from referee.tiles.notation import parse_tiles
from referee.tiles.tile import TILES as T

THREE_PLAYERS = 0x19


def xml(play, table=0x09):
    points, fourth = ("350,350,350,0", "") if table & 0x10 else ("250,250,250,250", "135")
    return (
        f'<mjloggm ver="2.3"><GO type="{table}"/><UN n0="%E6%9D%B1" n1="B" n2="C" n3="D"/>\n'
        f'<INIT seed="5,2,1,0,0,108" ten="{points}" oya="1"'
        f' hai0="0,16" hai1="52" hai2="88" hai3="{fourth}"/>\n'
        f"{play}</mjloggm>"
    )


def play(text, table=0x09):
    return read_mjlog(xml(text, table), "game").hands[0].events[1:]


def same(found, expected):
    assert repr(found) == repr(expected)


def test_the_deal_and_the_table():
    game = read_mjlog(xml('<BYE who="1"/><UN n1="B"/>'), "game")
    hands = tuple(map(parse_tiles, ("1m5rm", "5rp", "5rs", "7z")))
    same(game.hands[0].events, [Deal(T["2z"], 2, 1, 2, 1000, (25000,) * 4, hands, (T["1z"],))])
    assert (game.rules, game.options, game.names) == ("tenhou", (), ("東", "B", "C", "D"))


def test_options_and_plain_fives():
    game = read_mjlog(xml("<T16/>", table=0x17), "game")
    assert (game.rules, game.options) == ("tenhou-3p", ("east-only", "no-red", "no-open-tanyao"))
    assert game.hands[0].events[0].points == (35000,) * 3
    assert game.hands[0].events[1].tile is T["5m"]


def test_riichi_belongs_to_its_discard():
    same(
        play('<REACH who="1" step="1"/><E4/><REACH who="1" step="2" ten="250,240,250,250"/><E4/>'),
        [
            Action("discard", 1, T["2m"], declares=("riichi",)),
            Standing((25000, 24000, 25000, 25000)),
            Action("discard", 1, T["2m"]),
        ],
    )


@pytest.mark.parametrize(
    ("bits", "action"),
    [
        (7 << 10 | 0x04 | 3, Action("chi", 1, T["4m"], parse_tiles("35rm"), 0)),
        (12 << 9 | 3 << 5 | 0x08 | 2, Action("pon", 1, T["5rm"], parse_tiles("55m"), 3)),
        (12 << 9 | 0x10 | 2, Action("added-kan", 1, T["5rm"])),
        (17 << 8 | 1, Action("kan", 1, T["5m"], parse_tiles("555rm"), 2)),
        (16 << 8, Action("closed-kan", 1, T["5m"], parse_tiles("5555rm"))),
        (120 << 8 | 0x20, Action("extract", 1, T["4z"])),
    ],
)
def test_calls(bits, action):
    same(play(f'<N who="1" m="{bits}"/><DORA hai="0"/>'), [action, Indicator(T["1m"])])


def test_a_double_ron_is_one_showdown():
    before, showdown, paid, end = play(
        '<AGARI who="1" fromWho="0" machi="0" hai="0,1" ten="30,2000,0" yaku="8,1,99,1" ba="2,1"'
        ' doraHai="108" sc="250,-26,250,36,240,0,250,0"/><BYE who="0"/>'
        '<AGARI who="2" fromWho="0" machi="0" ten="40,64000,5" yakuman="41,42" doraHaiUra="4" ba="2,0"'
        ' sc="224,-640,286,0,240,640,250,0" owari="-416,-91.6,286,8.6,880,98,250,-15.0"/>'
    )
    same(before, Standing((25000, 25000, 24000, 25000), 1000, 2))
    assert [(claim.by, claim.source) for claim in showdown.claims] == [(1, 0), (2, 0)]
    assert showdown.ura == (T["2m"],)
    same(
        showdown.announced,
        (
            Announced(2, 30, None, 2000, None, parse_tiles("11m"), (T["1z"],)),
            Announced(yakuman=2, worth=64000, yaku={"suuankou": 1, "tsuuiisou": 1}),
        ),
    )
    same(paid, Paid("points", (-66600, 3600, 64000, 0)))
    same(end, GameEnd((-41600, 28600, 88000, 25000), (-91600, 8600, 98000, -15000)))


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("", NoWinner("exhaustive", (2,))),
        ('type="nm"', NoWinner("exhaustive", (2,))),
        ('type="yao9"', NoWinner("nine-terminals")),
    ],
)
def test_draws(kind, expected):
    same(play(f'<RYUUKYOKU {kind} ba="0,0" sc="250,0,250,0,250,0,250,0" hai2="0"/>')[1], expected)


def test_a_tile_outside_the_set_is_left_to_the_replay():
    same(play("<T4/>", THREE_PLAYERS), [Action("draw", 0, T["2m"])])


def test_a_log_cut_inside_an_element():
    game = read_mjlog(xml('<T0/><N who="1" m="7175"/>')[:-16], "game")
    assert game.cut_short
    assert len(game.hands[0].events) == 2


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("<W0/>", "found 'W0'"),
        ("<T136/>", "found 'T136'"),
        ('<N who="3" m="0"/>', "N.who: expected a seat from 0 to 2"),
        ('<N who="0" m="7175"/>', "N.m: expected a value that points to one of the three players"),
        ('<N who="1" m="65280"/>', "N.m: expected a call"),
        ('<N who="1"/>', "N.m is missing"),
        ('<DORA hai="x"/>', "DORA.hai: expected a whole number"),
        ('<REACH who="1" step="2" ten="1,2,3,4"/>', "REACH.ten[3]: expected 0 for the empty seat"),
        ("<T0<D0/>", "not valid XML"),
    ],
)
def test_damage_is_placed(damage, cause):
    with pytest.raises(BadInput) as raised:
        read_mjlog("\n" + xml(damage, THREE_PLAYERS), "game")
    assert str(raised.value).startswith("game:4: ")
    assert cause in str(raised.value)


def test_entities_are_refused():
    with pytest.raises(BadInput, match="DOCTYPE"):
        read_mjlog('<!DOCTYPE mjloggm [<!ENTITY a "b">]>' + xml(""), "game")
