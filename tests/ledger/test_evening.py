import pytest

import referee
from referee.ledger import progress
from referee.ledger.editing import amended, recorded, reseating, rewound
from referee.ledger.evening import Evening
from referee.ledger.sheet import sheet_of
from referee.text import BadInput

SPILL = "Cy incident spilled-pocchi tile=5gz"
FOUR = {"options": ["four-players", "shuba"], "names": ("Ann", "Bo", "Cy", "Di")}


def points(evening):
    return [player.points for player in evening.coming.players]


def chips(evening):
    return sheet_of(evening, "en").totals["chips"]


def test_a_win_is_paid_and_the_deal_moves_on(play):
    evening = play("Bo riichi", "Bo tsumo mangan red=1")
    assert points(evening) == [30000, 43000, 32000]
    assert chips(evening) == [-2, 4, -2]
    assert (evening.coming.dealer, evening.coming.number, evening.stage) == (1, 2, "playing")


def test_a_stick_goes_down_when_the_riichi_is_entered(play):
    evening = play("Bo riichi")
    assert (points(evening), evening.coming.deposits) == ([35000, 34000, 35000], 1000)


def test_the_ledger_is_a_log_that_replays_clean(play):
    evening = play(
        "Bo riichi", SPILL, "Bo ron from Ann mangan", "Cy extracts 春", "Cy riichi", "Cy tsumo haneman"
    )
    report = referee.replay(evening.text)
    assert report.violations == []
    assert [sum(ruling.chips.get(seat, 0) for ruling in report.settlements) for seat in "ABC"] == chips(
        evening
    )


def test_resuming_gives_what_a_fresh_replay_does(play):
    evening = play("Bo riichi", "Bo ron from Ann mangan", SPILL, "Cy riichi", "Cy tsumo haneman", SPILL)
    resumed = sheet_of(evening, "en")
    progress._followed.clear()
    assert sheet_of(evening.rewritten(evening.lines), "en") == resumed


def test_a_shuba_is_remembered_for_the_game(play):
    evening = play("Bo riichi shuba", "Bo ron from Ann mangan", options=["shuba"])
    with pytest.raises(BadInput, match=r"(?i)shuba"):
        recorded(evening, ["Bo riichi shuba"])


def test_a_spilled_pocchi_stays_lost_for_the_hand(play):
    win = ("Bo riichi", "Bo tsumo 5bz mangan red=1")
    assert chips(play(*win)) == [-4, 8, -4]
    # The blue one no longer doubles the red five's chips, which come on top of the fine.
    assert chips(play("Cy incident spilled-pocchi tile=5bz", *win)) == [5 - 2, 5 + 4, -10 - 2]


def test_the_sitter_rotates_and_his_count_doubles(play):
    draw = "table dora=1p2p;draw tenpai Ann;paid points Ann 2000 Bo -1000 Cy -1000"
    evening = play("Ann extracts 春", draw, "Ann extracts 春", draw, **FOUR)
    assert [row.changes["chips"][3] for row in sheet_of(evening, "en").rows[1::2]] == [12, 24]
    later = recorded(recorded(evening, ["Bo extracts 春"]), ["Bo riichi", "...", "Bo ron from Cy mangan"])
    assert later.coming.playing == (1, 2, 3)


def test_a_fever_must_say_whether_it_goes_on(play):
    evening = play("Bo riichi fever")
    with pytest.raises(BadInput, match="B has waits_remain="):
        recorded(evening, ["Bo tsumo 3p mangan"])
    running = recorded(evening, ["Bo has waits_remain=yes", "Bo tsumo 3p mangan"])
    assert not running.hand_over
    assert recorded(running, ["Bo has waits_remain=no", "Bo ron 6p from Ann mangan"]).hand_over


def test_dice_are_owed_until_thrown(play):
    evening = play("Ann noten;Bo noten;Cy incident revealed-hand call=none")
    assert [(chance.by, chance.source) for chance in evening.dice_owed] == [("C", "chombo")]
    thrown = recorded(evening, ["Cy dice called 1-4 rolls 1-4 2-3 2-5 3-6"])
    assert (thrown.dice_owed, chips(thrown)) == ([], [75, 75, -150])


def test_what_the_book_leaves_open_needs_the_tables_word(play):
    with pytest.raises(BadInput, match="'paid' line"):
        play("draw tenpai Bo")
    assert points(play("draw tenpai Bo;paid Ann -1000 Bo 2000 Cy -1000")) == [34000, 37000, 34000]


def test_a_river_is_paid_for_only_if_it_is_entered(play):
    assert chips(play("Ann riichi", "Bo riichi", "Bo ron from Ann mangan", rules="kansai-goto")) == [0, 0, 0]
    river = "Ann discarded 1p9s9s;Ann discards 9s"
    assert chips(play("Ann riichi", river, rules="kansai-goto"))[0] > 0


def test_a_payment_against_the_book_is_kept_only_on_request(play):
    lines = [SPILL, "paid chips Ann 1 Bo 1 Cy -2"]
    with pytest.raises(BadInput, match="should be"):
        recorded(play(), lines)
    sheet = sheet_of(recorded(play(), lines, despite=True), "en")
    assert sheet.totals["chips"] == [1, 1, -2]
    assert sheet.rows[0].objections


@pytest.mark.parametrize(
    "lines",
    [
        ["Ann chi 3p"],
        [SPILL, "paid chips Ann 5"],
        ["draw tenpai Bo", "paid Ann -1000 Bo 20000"],
        [""],
        ["Ann flies 3p"],
        ["rules kenko"],
    ],
)
def test_nothing_forces_in_an_entry_that_would_spoil_the_sheet(play, lines):
    with pytest.raises(BadInput):
        recorded(play(), lines, despite=True)


BUST = ("Bo riichi", "Bo ron from Ann baiman", "Bo riichi", "Bo ron from Ann baiman", "end")


def test_totals_and_streaks_follow_people_to_their_new_seats(play):
    first = play(*BUST)
    assert first.stage == "between-games"
    second = recorded(first, reseating(["Cy", "Bo", "Ann"]))
    for entry in BUST:
        second = recorded(second, [entry])
    games = sheet_of(second, "en").games
    assert [game.points for game in games] == [[-5000, 75000, 35000]] * 2
    # The second first in a row earns two chips from each.
    assert [b - a for a, b in zip(*(game.totals["chips"] for game in games), strict=True)] == [-2, 4, -2]


def test_a_streak_is_supplied_to_a_book_that_does_not_count_it(play, tmp_path):
    path = tmp_path / "runs.rules"
    path.write_text(
        'rulebook runs "r" extends tenhou-3p\nsection "1" "s"\n'
        'clause run "Runs." on g: GameEnd for p in others(top) pay streak(g) chips from p to top\n'
    )
    evening = play(*BUST, *BUST, rules=path)
    assert [line for line in evening.lines if line.startswith("end")] == ["end streak=1", "end streak=2"]


def test_undo_restores_the_very_text(play):
    before = play("Bo riichi")
    assert rewound(recorded(before, ["Bo tsumo mangan"]), 2).text == before.text
    assert rewound(before, 1).text == play().text


def test_an_earlier_entry_can_go_and_leave_its_hand(play):
    evening = play("Bo riichi", "Bo tsumo mangan", SPILL, "Cy riichi", "Cy tsumo mangan")
    assert amended(evening, 3).coming.number == 3
    assert chips(amended(evening, 3)) == [0, 0, 0]


def test_an_earlier_entry_can_be_corrected(play):
    evening = play("Bo riichi", "Bo tsumo mangan", SPILL)
    assert chips(amended(evening, 2, ["Bo tsumo mangan red=1"])) == [3, 9, -12]


def test_an_entry_that_later_ones_rest_on_stays(play):
    evening = play("Bo riichi", "Bo tsumo mangan", SPILL)
    with pytest.raises(BadInput, match="would no longer fit"):
        amended(evening, 2, ["Ann tsumo mangan"])


def test_a_log_with_no_blank_lines_still_follows_people_between_seats(play):
    first = recorded(play(*BUST), reseating(["Cy", "Bo", "Ann"]))
    evening = recorded(first, [SPILL])
    packed = evening.rewritten([*filter(None, evening.lines), "", "# a note of its own"])
    assert chips(packed) == chips(evening)
    assert len(sheet_of(packed, "en").games) == 2


def test_a_log_typed_by_hand_opens_as_a_ledger():
    text = "対局者 太郎 花子 次郎\r\n東1局\r\n次郎 ぽっちこぼし 緑ぽっち\r\n"
    evening = Evening(text, lambda _: referee.load_rulebook())
    assert chips(recorded(evening, ["太郎 ぽっちこぼし 青ぽっち"])) == [-5, 10, -5]


@pytest.mark.parametrize(
    "names", [("Ann", "Bo"), ("Ann", "Ann", "Cy"), ("Ann", "B#o", "Cy"), ("Ann", "", "Cy")]
)
def test_names_that_the_log_cannot_hold_are_refused(play, names):
    with pytest.raises(BadInput):
        play(names=names)
