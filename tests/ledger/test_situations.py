import pytest

import referee
from referee.ledger.editing import amended, recorded, rewound
from referee.ledger.lines import entry_lines, paid_lines
from referee.ledger.sheet import sheet_of
from referee.ledger.situations import situation_of
from referee.rulings.situation import Situation, validated
from referee.text import BadInput

CALLS = [{"kind": "false-call", "by": by, "call": "pon"} for by in "BBC"]
BY_TILES = {
    "players": {"B": {"hand": "99m123678p23478s", "declared": ["riichi"], "extracted": "春北"}},
    "table": {"dora": "1m1z", "ura": "6z6z"},
    "win": {"by": "B", "tile": "9s", "flags": ["ippatsu"]},
}


def lines_of(evening, situation, paid=None):
    return [
        *entry_lines(evening.book, evening.coming, validated(Situation, situation)),
        *paid_lines(paid or {}),
    ]


@pytest.mark.parametrize(
    "entry",
    [
        "Cy riichi shuba",
        "Bo shuba",
        "Cy extracts 春",
        "Bo ロン Annから 跳満 赤1",
        "Bo ron from Ann mangan;Cy ron from Ann haneman",
        "Bo extracts 春;...;Bo holds 99m123678p23478s;table dora=1m1z;Bo tsumo 9s;ura 6z6z",
        "Cy ぽっちこぼし 緑ぽっち",
        "Cy incident false-call call=pon;Ann incident false-call call=pon",
        "Bo holds 99m123678p23478s;draw tenpai Bo;paid Ann -1000 Bo 2000 Cy -1000",
        "Cy dice called 1-4 rolls 1-4 2-3 2-5 3-6 source=yakuman",
    ],
)
def test_an_entry_read_back_and_entered_again_comes_to_the_same(play, entry):
    evening = play("Bo extracts 北", "Bo riichi", entry, options=["shuba"])
    situation, paid = situation_of(evening, 3)
    again = amended(evening, 3, lines_of(rewound(evening, 3), situation, paid))
    assert again.entries[2].figures == evening.entries[2].figures
    assert sheet_of(again, "en").rows[2].what == sheet_of(evening, "en").rows[2].what
    assert situation_of(again, 3) == (situation, paid)


def test_a_situation_comes_back_as_it_was_entered(play):
    evening = recorded(play(), lines_of(play(), BY_TILES))
    situation, _ = situation_of(evening, 1)
    assert situation["win"] == BY_TILES["win"]
    assert situation["players"]["B"] | {"extracted": "春北"} == BY_TILES["players"]["B"]
    assert referee.rule(situation).han == referee.rule(BY_TILES).han == evening.entries[0].ruling.han


@pytest.mark.parametrize(
    "entry", ["table noten_agreed=2000", "Cy incident false-call call=pon;Bo tsumo mangan"]
)
def test_what_is_not_one_matter_has_no_situation(play, entry):
    assert situation_of(play(entry), 1) is None


def test_several_incidents_are_one_entry_with_one_settlement(play):
    entry = recorded(play(), lines_of(play(), {"incident": CALLS})).entries[0]
    ruled = referee.rule({"incident": CALLS})
    assert (entry.ruling.verdicts, entry.ruling.points) == (ruled.verdicts, ruled.points)
    assert entry.figures == {"points": (0, -2000, -1000)}


def test_a_payment_is_checked_though_the_hand_is_unknown(play):
    empty = play(rules="tenhou-3p")
    with pytest.raises(BadInput, match="paid"):
        recorded(empty, ["Bo ron from Ann", "paid points Cy -30000 Bo 30000"])
    possible = recorded(empty, ["Bo ron from Ann", "paid points Ann -8000 Bo 8000"])
    assert sheet_of(possible, "en").rows[0].unchecked


@pytest.mark.parametrize(
    "win",
    ["0 han 30 fu", "2 han 33 fu", "mangan red=9", "baiman 3 han", "mangan ippatsu", "3 han 40 fu ura=1"],
)
def test_a_win_that_cannot_be_is_refused_even_on_request(play, win):
    with pytest.raises(BadInput):
        recorded(play(), [f"Bo ron from Ann {win}"], despite=True)


def test_dice_that_were_declined_stay_declined(play):
    owing = play("Ann noten;Bo noten;Cy incident revealed-hand call=none")
    declined = {"dice": {"by": "C", "source": "chombo", "rolls": []}}
    evening = recorded(owing, lines_of(owing, declined))
    assert (len(owing.dice_owed), evening.dice_owed, evening.entries[1].figures) == (1, [], {})
    assert situation_of(evening, 2)[0]["dice"] == declined["dice"]


def test_an_accident_is_nobodys(play):
    accident = {"kind": "other", "by": "nobody", "seen": "none", "moved": "wall", "restorable": True}
    evening = recorded(play(), lines_of(play(), {"incident": accident}))
    assert situation_of(evening, 1)[0]["incident"] == accident
    assert sheet_of(evening, "en").rows[0].changes == {}
