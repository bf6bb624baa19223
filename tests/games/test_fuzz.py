"""A damaged log of any format is reported on or refused, and never ends in a traceback."""

import json
import re
from random import Random

import pytest

import referee
from benchmarks.games.game import play

BOOKS = ["anmika", "anmika with four-players gt shuba", "kansai-goto", "kenko", "konchan", "tenhou"]
STRAY_LINES = """
    ...; draw; draw four-kans; draw tenpai A; end; hand; hand E4 dealer D; points A 0 B 0 C 0;
    dora ?; ura 1z; wall ?; table wall_left=1; paid score A 3; paid chips A 5 B -5; players x y z;
    A ron; A ron from A; A tsumo; A ron 5gz from B; A tsumo han=3 fu=30; A tsumo 跳満; A kan;
    A pon 5p from D; A chi 234s; A added-kan 5p; A closed-kan; A extracts ?; A tsumogiri; A riichi;
    A shuba; A discards 4z riichi fever; A holds ?; A melds pon 666z; A discarded 1m9p;
    A declared riichi; A tenpai; A dice rolls 1-1; A 多牌 発覚=局の途中; A incident spilled-pocchi tile=5gz;
    A incident false-riichi; A incident wrong-discard tile=4z; A 倒牌
"""
MJLOG = (
    '<mjloggm ver="2.3"><GO type="9"/><UN n0="A" n1="B" n2="C" n3="D"/><TAIKYOKU oya="0"/>'
    '<INIT seed="0,0,0,1,1,124" ten="250,250,250,250" oya="0" hai0="0,4,8,12,17,20,24,28,32,36,40,44,108" '
    'hai1="1,5,9,13,18,21,25,29,33,37,41,45,109" hai2="2,6,10,14,19,22,26,30,34,38,42,46,112" '
    'hai3="3,7,11,15,48,49,53,54,56,57,60,61,113"/><T130/><D130/><U131/><REACH who="1" step="1"/><E131/>'
    '<REACH who="1" ten="250,240,250,250" step="2"/><V110/><F110/>'
    '<AGARI ba="0,1" hai="1,5,9,13,18,21,25,29,33,37,41,45,109,110" machi="110" ten="40,8000,1" '
    'yaku="21,2,2,1,24,2,53,0" doraHai="124" doraHaiUra="125" who="1" fromWho="2" '
    'sc="250,0,240,90,250,-80,250,0"/></mjloggm>'
)
MJAI = [
    {"type": "start_game"},
    {
        **{"type": "start_kyoku", "bakaze": "E", "kyoku": 1, "honba": 0, "kyotaku": 0, "oya": 0},
        **{"dora_marker": "N", "scores": [25000] * 4, "tehais": [["?"] * 13] * 4},
    },
    *({"type": kind, "actor": 0, "pai": "3p"} for kind in ("tsumo", "dahai")),
    {"type": "pon", "actor": 2, "target": 0, "pai": "3p", "consumed": ["3p", "3p"]},
    {"type": "dahai", "actor": 2, "pai": "1m"},
    {"type": "hora", "actor": 1, "target": 2, "deltas": [0, 1000, -1000, 0]},
    {"type": "end_kyoku"},
]


def outcome(log):
    try:
        json.dumps(referee.replay(log).to_json())
    except referee.BadInput as error:
        assert error.place.file == "<log>", log
        return "refused"
    return "reported"


def mutated(rng, parts, strays):
    parts = list(parts)
    for _ in range(rng.randint(1, 4)):
        at, how = rng.randrange(1, len(parts)), rng.random()
        if how < 0.2:
            parts[at] = ""
        elif how < 0.4:
            parts[at] = re.sub(r"\d+", lambda n: rng.choice([n[0], n[0], str(rng.randrange(5))]), parts[at])
        else:
            parts.insert(at, rng.choice(strays if how < 0.8 else parts))
    return parts


def test_typed_logs():
    rng, outcomes = Random(0), set()
    games = [play(seed).lines[:60] for seed in range(6)]
    strays = [line.strip().replace("A", seat, 1) for line in STRAY_LINES.split(";") for seat in "ABC"]
    for _ in range(200):
        first, *rest = mutated(rng, rng.choice(games), strays)
        outcomes.add(outcome("\n".join([rng.choice([first, f"rules {rng.choice(BOOKS)}"]), *rest])))
    assert outcomes == {"refused", "reported"}


@pytest.mark.parametrize("parts", [re.split("(?<=>)", MJLOG), [json.dumps(each) for each in MJAI]])
def test_server_logs(parts):
    assert referee.replay("\n".join(parts)).violations == []
    rng = Random(0)
    outcomes = {outcome("\n".join(mutated(rng, parts, parts))) for _ in range(200)}
    assert outcomes == {"refused", "reported"}
