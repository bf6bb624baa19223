import gzip
import json
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.files import MAX_BYTES
from referee.logs.formats import read_log
from referee.text import BadInput

MJLOG = """<?xml version="1.0" encoding="Shift_JIS"?>
<mjloggm><GO type="9"/><UN n0="東家"/>
<INIT seed="0,0,0,0,0,0" ten="250,250,250,250" oya="0" hai0="0" hai1="1" hai2="2" hai3="3"/>
<T4/><D4/><N who="1" m="1031"/><E9/>
<AGARI who="2" fromWho="1" machi="9" ten="30,1000,0" yaku="8,1" ba="0,0" sc="250,0,250,-10,250,10,250,0"/>
</mjloggm>"""
TENHOU6 = """{"name": ["東家", "B", "C", "D"], "log": [[[0, 0, 0], [25000, 25000, 25000, 25000], [11], [],
[11], [12], [60], [11], ["c121113"], [13], [11], [], [], [11], [], [],
["和了", [0, -1000, 1000, 0], [2, 1, 2, "30符1飜1000点", "断幺九(1飜)"]]]]}"""
MJAI = """{"type": "start_game", "names": ["東家", "B", "C", "D"]}
{"type": "start_kyoku", "bakaze": "E", "kyoku": 1, "honba": 0, "oya": 0, "dora_marker": "1m",
 "tehais": [["1m"], ["1m"], ["1m"], ["1m"]]}
{"type": "tsumo", "actor": 0, "pai": "2m"}
{"type": "dahai", "actor": 0, "pai": "2m"}
{"type": "chi", "actor": 1, "target": 0, "pai": "2m", "consumed": ["1m", "3m"]}
{"type": "dahai", "actor": 1, "pai": "3m"}
{"type": "hora", "actor": 2, "target": 1, "deltas": [0, -1000, 1000, 0]}"""
each_format = pytest.mark.parametrize("text", [MJLOG, TENHOU6, MJAI], ids=["mjlog", "tenhou6", "mjai"])


def test_every_format_gives_the_same_play():
    plays = {repr(read_log(text.encode(), "game").hands[0].events[1:5]) for text in (MJLOG, TENHOU6, MJAI)}
    assert len(plays) == 1


@each_format
def test_how_a_file_was_saved_does_not_matter(text):
    saved = [text.encode(encoding) for encoding in ("utf-8-sig", "cp932", "utf-16")]
    saved += [f"\n{text}\n".replace("\n", "\r\n\r\n").encode(), gzip.compress(text.encode())]
    assert {repr(read_log(data, "game")) for data in saved} == {repr(read_log(text.encode(), "game"))}


def test_anything_else_is_a_typed_log():
    assert read_log("東1局 親A".encode(), "game").typed


ONE_HAND = json.dumps({"log": [[[0, 0, 0], [25000] * 4, [41], [], *[[11], [], []] * 4, ["全員不聴"]]]})


@pytest.mark.parametrize(
    "pasted",
    [
        f"```json\n{ONE_HAND}\n```\n",
        f"https://tenhou.net/6/#json={ONE_HAND}\n",
        f"https://tenhou.net/5/#json={quote(ONE_HAND)}&ts=0",
    ],
    ids=["fenced", "link", "escaped-link"],
)
def test_a_pasted_log_reads_the_same(pasted):
    assert repr(read_log(pasted.encode(), "game")) == repr(read_log(ONE_HAND.encode(), "game"))


def test_a_gzip_file_that_breaks_off():
    assert read_log(gzip.compress(MJLOG.encode())[:-20], "game").cut_short


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(gzip.compress(bytes(MAX_BYTES + 1)), "larger than the limit", id="too large"),
        pytest.param(b"\x1f\x8bnot really gzip", "gzip data is damaged", id="bad gzip"),
        pytest.param(b'{"log":' + b"[" * 100_000, "nested too deeply", id="deep"),
        pytest.param(b'{"log":' + b"9" * 5000 + b"}", "too many digits", id="long number"),
        pytest.param(json.dumps({"hello": 1}).encode(), "log is missing", id="other JSON"),
        pytest.param(b"<html></html>", "found 'html'", id="other XML"),
        pytest.param(b'{"type": "start_game"}', "holds no hand", id="no hand"),
    ],
)
def test_refusals(data, cause):
    with pytest.raises(BadInput, match=f"^game.*{cause}"):
        read_log(data, "game")


@each_format
@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    start=st.integers(1, 450),
    length=st.integers(0, 4) | st.just(1000),
    patch=st.sampled_from(["", "-1", "9" * 30, "1e999", "NaN", "null", "[]", "{}", '""', '"', ",", "3"]),
)
def test_damage_never_crashes(text, start, length, patch):
    with suppress(BadInput):
        read_log((text[:start] + patch + text[start + length :]).encode(), "game")
