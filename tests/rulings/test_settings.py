"""Each common setting does what it says, in every book that offers it."""

# ruff: noqa: E501

import pytest
import yaml

import referee
from referee.explain.contents import Reader
from referee.rulings.book import playable_ids
from referee.rulings.settings import current, house_text, settings, with_settings
from referee.text import BadInput

NONE = "dora: 6z6z, ura: 6z6z"
PINFU, ORPHANS = "23678p234678s33z", "19m19p19s1234567z"


def win(hand, tile, how="from: C", table=NONE, holds=""):
    return f"{{table: {{{table}}}, players: {{B: {{hand: {hand}, {holds}}}}}, win: {{by: B, tile: {tile}, {how}}}}}"


def seated(*points, each=""):
    return ", ".join(f"{seat}: {{points: {n}, {each}}}" for seat, n in zip("ABCD", points, strict=True))


def end(*points, table=""):
    return f"{{table: {{{table}}}, players: {{{seated(*points)}}}, game_end: {{streak: 1}}}}"


def last(result, *points, each=""):
    return f"{{table: {{last_hand: true}}, players: {{{seated(*points, each=each)}}}, {result}}}"


def riichi(table, points):
    player = f"hand: {PINFU}9s, points: {points}"
    return f"{{table: {{{table}}}, players: {{B: {{{player}}}}}, action: {{kind: riichi, by: B, tile: 9s}}}}"


SMALL = "han: 1, fu: 30"
RIICHI = "declared: [riichi]"
KAN = "melds: [closed-kan 1111s]"
DOUBLE_RON = (
    f"{{table: {{{NONE}, honba: 1}}, players: {{B: {{hand: {PINFU}, {RIICHI}}},"
    f" C: {{hand: 23678p234678s99s, {RIICHI}}}}},"
    " win: [{by: C, tile: 1p, from: A}, {by: B, tile: 1p, from: A}]}"
)
DRAW = "{players: {A: {tenpai: true}, B: {tenpai: false}, C: {tenpai: false}, D: {tenpai: false}}, draw: {}}"
FALSE_RON = "{incident: {kind: false-call, by: B, call: ron, hand_revealed: true}}"
SWAP = "hand E1 dealer A\nB holds 2223p1199s11223z\nA discards 2p\nB pon 2p\nB discards 2p\n"
B_WINS = f"win: {{by: B, tile: 1p, from: C, {SMALL}}}"

# The value to try, a situation, and what Tenhou's rules then give. D is left out where only three play.
PROBES = {
    "return_points": ("25000", end(40000, 30000, 20000, 10000), "score: {A: 35, B: 15, C: -15, D: -35}"),
    "uma": (None, end(40000, 30000, 20000, 10000), "score: {A: 60, B: 10, C: -20, D: -50}"),
    "result_rounds_up_from": ("600", end(39900, 30500, 19600, 10000), "score: {A: 50, B: 10, C: -20, D: -40}"),
    "ties_share_uma": ("yes", end(34000, 34000, 20000, 10000, table="deposits: 2000"), "score: {A: 30, B: 30, C: -20, D: -40}"),
    "leftover_sticks_to_top": ("no", end(39000, 30000, 20000, 10000, table="deposits: 1000"), "score: {A: 49, B: 10, C: -20, D: -40}"),
    "plays_bust": ("no", f"{{players: {{{seated(40000, 30000, 500, 29500)}}}, {B_WINS}}}", "game_over: false"),
    "bust_at_zero": ("yes", f"{{players: {{{seated(40000, 30000, 1000, 29000)}}}, {B_WINS}}}", "game_over: true"),
    "overtime_winds": ("0", last(B_WINS, 24000, 23000, 24000, 24000), "game_over: true"),
    "stops_on_last_win": ("no", last(f"win: {{by: A, tile: 1p, from: C, {SMALL}}}", 50000, 20000, 20000, 10000), "game_over: false"),
    "stops_on_last_tenpai": ("no", last("draw: {}", 50000, 20000, 20000, 10000, each="tenpai: true"), "game_over: false"),
    "dealer_stays_on_tenpai": ("no", DRAW, "next_hand: {dealer: B, honba: 1}"),
    "plays_head_bump": ("yes", DOUBLE_RON, "points: {A: -2300, B: 2300}"),
    "honba_to_every_winner": ("yes", DOUBLE_RON, "points: {A: -4600, B: 2300, C: 2300}"),
    "honba_ron": ("1500", win(PINFU, "1p", "", f"{NONE}, honba: 1"), "points: {A: -1200, B: 3000, C: -900, D: -900}"),
    "noten_pool": ("6000", DRAW, "points: {A: 6000, B: -2000, C: -2000, D: -2000}"),
    "rounds_up_to_mangan": ("yes", "{win: {by: B, from: C, han: 4, fu: 30}}", "points: {B: 8000, C: -8000}"),
    "plays_counted_yakuman": ("no", win("1122334567899p", "9p", table="dora: 8p1p, ura: 8p1p", holds=RIICHI), "points: {B: 24000, C: -24000}"),
    "plays_double_yakuman": ("yes", win(ORPHANS, "1m", table="dora: 2p2p"), "yakuman: 2"),
    "plays_multiple_yakuman": ("no", win("1122555666777z", "1z", table="dora: 2p2p, ura: 2p2p", holds=RIICHI), "yakuman: 1"),
    "plays_pao": ("no", win("23p99s", "1p", "from: C, liable: A", "dora: 2s2s", "melds: [pon 555z, pon 666z, pon 777z]"), "points: {B: 32000, C: -32000}"),
    "double_wind_fu": ("2", win("111234p23478s11z", "6s", "from: C", holds=RIICHI).replace("B", "A"), "fu: 40"),
    "plays_ippatsu": ("no", win(PINFU, "1p", "from: C, flags: [ippatsu]", holds=RIICHI), "han: 2"),
    "plays_ura_dora": ("no", win(PINFU, "1p", table="dora: 6z6z, ura: 2z6z", holds=RIICHI), "han: 2"),
    "plays_kan_dora": ("no", win("23678p678s33z", "1p", table="dora: 6z2z2z, ura: 6z6z6z", holds=f"{RIICHI}, {KAN}"), "han: 1"),
    "plays_kan_ura": ("no", win("23678p678s33z", "1p", table="dora: 6z6z6z, ura: 6z2z2z", holds=f"{RIICHI}, {KAN}"), "han: 1"),
    "plays_open_tanyao": ("no", win("34678p23488s", "2p", holds="melds: [pon 666s]"), "legal: false"),
    "plays_pinfu_tsumo": ("no", win(PINFU, "1p", "", holds=RIICHI), "han: 2"),
    "least_han": ("4", win(PINFU, "1p", holds=RIICHI), "legal: false"),
    "renhou_worth": ("13", win(PINFU, "1p", "from: A, flags: [first-turn]"), "points: {A: -32000, B: 32000}"),
    "all_green_needs_dragon": ("yes", win("2223334466s", "4s", holds="melds: [pon 888s]"), "yakuman: 0"),
    "orphans_rob_closed_kan": ("yes", win("119m19p19s123457z", "6z", "from: C, flags: [closed-kan]", "dora: 2p2p"), "legal: true"),
    "plays_swap_calls": ("yes", SWAP, "legal: true"),
    "riichi_needs_points": ("no", riichi("wall_left: 30", 500), "legal: true"),
    "riichi_needs_draw": ("no", riichi("wall_left: 1", 25000), "legal: true"),
    "plays_kan_in_riichi": ("no", f"{{players: {{B: {{hand: 23678p111678s33z, {RIICHI}}}}}, action: {{kind: closed-kan, by: B, tile: 1s}}}}", "legal: false"),
    "plays_nagashi": ("no", DRAW.replace("B: {", "B: {nagashi: true, "), "points: {A: 3000, B: -1000, C: -1000, D: -1000}"),
    **{
        f"draws_on_{kind.replace('-', '_')}": ("no", f"{{draw: {{kind: {kind}}}}}", "legal: false")
        for kind in ("nine-terminals", "four-winds", "four-riichi", "four-kans", "triple-ron")
    },
    "chombo_payments": ("[3000, 3000]", FALSE_RON, "points: {A: 3000, B: -9000, C: 3000, D: 3000}"),
    "chombo_deduction": ("20", FALSE_RON, "score: {B: -20}"),
}  # fmt: skip
KEYS = ("legal", "verdict", "han", "fu", "yakuman", "points", "score", "next_hand", "game_over")


def ruled(book, probe):
    if "\n" in probe:
        return {"legal": not referee.replay(probe, book).violations}
    situation = yaml.safe_load(probe)
    if len(book.seats) == 3:
        situation.get("players", {}).pop("D", None)
    ruling = referee.rule(situation, book)
    return {key: getattr(ruling, key) for key in KEYS}


@pytest.mark.parametrize("name", PROBES)
def test_a_setting_gives_the_ruling_that_it_describes(name):
    value, probe, expected = PROBES[name]
    book, expected = referee.load_rulebook("tenhou"), yaml.safe_load(expected)
    changed = with_settings(book, {name: value or settings(book)[name].values[0]})
    assert expected.items() <= ruled(changed, probe).items()
    assert not expected.items() <= ruled(book, probe).items()


@pytest.mark.parametrize("parent", ["base", *playable_ids()])
def test_every_setting_that_a_book_offers_changes_its_rulings(parent, tmp_path):
    book = referee.load_rulebook(parent)

    def choosing(name, value):
        if current(book, name):
            return with_settings(book, {name: value})
        (tmp_path / "house.rules").write_text(house_text("x", book, {name: value}, "en"), "utf-8")
        return referee.load_rulebook(tmp_path / "house.rules")

    def matters(name, values):
        first, *others = values
        ruling = ruled(choosing(name, first), PROBES[name][1])
        return any(ruled(choosing(name, each), PROBES[name][1]) != ruling for each in others)

    offered = settings(book)
    assert [name for name in PROBES if name in offered and not matters(name, offered[name].values)] == []


def test_a_written_book_rules_as_one_that_is_only_adjusted(tmp_path):
    parent = referee.load_rulebook("tenhou")
    for part, names in enumerate([list(PROBES)[::2], list(PROBES)[1::2]]):
        chosen = {name: PROBES[name][0] or "[30, 10, -10, -30]" for name in names}
        path = tmp_path / f"{part}.rules"
        path.write_text(house_text('Our "table"', parent, chosen, "ja"), "utf-8")
        book = referee.load_rulebook(path)
        assert {name: current(book, name) for name in chosen} == chosen
        for name in names:
            assert ruled(book, PROBES[name][1]) == ruled(with_settings(parent, chosen), PROBES[name][1])


def test_a_clause_that_a_setting_switches_off_is_not_shown_as_the_rule(tmp_path):
    path = tmp_path / "house.rules"
    path.write_text(
        house_text("x", referee.load_rulebook("base"), {"plays_swap_calls": "yes"}, "en"), "utf-8"
    )
    standing = {item.name for item in Reader(referee.load_rulebook(path), "en").standing}
    assert standing & {"no_swap_call", "house_plays_swap_calls", "han_minimum"} == {"house_plays_swap_calls"}


@pytest.mark.parametrize(
    "chosen",
    [
        {"nothing": "yes"},
        {"plays_bust": "3"},
        {"uma": "[1, 2]"},
        {"uma": "7"},
        {"noten_pool": '1 "x"\nrepeal pao'},
    ],
)
def test_a_value_that_does_not_fit_is_refused(chosen):
    with pytest.raises(BadInput, match="cannot be"):
        house_text("x", referee.load_rulebook("tenhou"), chosen, "en")


def test_a_foul_on_the_second_claim_stops_a_double_ron(tmp_path):
    path = tmp_path / "a.rules"
    path.write_text('rulebook a "a"\nclause one "x" on c: Claim when not c.first_winner foul', "utf-8")
    assert ruled(referee.load_rulebook(path), DOUBLE_RON)["legal"] is False


def test_scores_sees_a_yakuman(tmp_path):
    path = tmp_path / "a.rules"
    path.write_text(
        'rulebook a "a" extends anmika\nclause c "x" on w: Win when scores(w, Kokushi) add 20 to house_chips(w)',
        "utf-8",
    )
    orphans = {"hand": "19m19p199s123467z", "tile": "5z"}
    assert referee.score(**orphans, rules=path).chips["B"] == referee.score(**orphans).chips["B"] + 20
