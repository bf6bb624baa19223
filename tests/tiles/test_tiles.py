from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.table.supply import Supply
from referee.text import BadInput
from referee.tiles.notation import parse_tiles, write_tiles
from referee.tiles.shapes import pack, set_waits, splits
from referee.tiles.tile import TILES, members

PLAIN = [tile for tile in TILES.values() if tile is tile.kind and tile.suit != "flower"]
quickly = settings(max_examples=200, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("３４５ｒ５５Ｐ", "345r55p"),
        ("05m", "5r5m"),
        ("東 東 白、發発中", "115667z"),
        ("金北赤ぽっち春冬", "4g5rz14f"),
        ("gold north 1m?", "4gz1m?"),
    ],
)
def test_spellings(written, meant):
    assert write_tiles(parse_tiles(written)) == meant


@pytest.mark.parametrize("written", ["123", "8z", "0z", "5rrp", "1x", "5f", "1m" * 400])
def test_what_is_not_tiles_is_refused(written):
    with pytest.raises(BadInput):
        parse_tiles(written)


@quickly
@given(st.lists(st.sampled_from([*TILES.values(), None]), max_size=20), st.sampled_from(["ja", "en"]))
def test_tiles_read_back_as_written(tiles, lang):
    assert list(parse_tiles(write_tiles(tiles, lang))) == tiles


@quickly
@given(st.text("0123456789mpszfrgyb?東白 赤", max_size=20))
def test_any_text_is_tiles_or_a_clear_error(text):
    try:
        tiles = parse_tiles(text)
    except BadInput as error:
        assert error.message.ja and error.message.en
    else:
        assert parse_tiles(write_tiles(tiles)) == tiles


@quickly
@given(st.lists(st.sampled_from(PLAIN[:9] + PLAIN[27:29]), min_size=1, max_size=13))
def test_the_waits_are_the_tiles_that_complete_a_hand(tiles):
    completing = [tile for tile in PLAIN if splits(pack([*tiles, tile]))]
    assert list(members(set_waits(tuple(tiles)))) == completing or max(Counter(tiles).values()) > 4


def test_nine_gates_waits_on_nine():
    assert write_tiles(members(set_waits(parse_tiles("1112345678999p")))) == "123456789p"


@pytest.mark.parametrize(
    ("tiles", "loose", "surplus"),
    [
        ("5555p", False, "5p"),
        ("5555p", True, ""),
        ("55555p", True, "5p"),
        ("5r5rp", True, "5rp"),
        ("1m", True, "1m"),
    ],
)
def test_supply(tiles, loose, surplus):
    supply = Supply(parse_tiles("5r555p"), TILES["5p"].bit * loose)
    found = supply.surplus(parse_tiles(tiles))
    assert (found.name if found else "") == surplus
