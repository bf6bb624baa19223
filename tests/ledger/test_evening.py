import pytest

import referee
from referee.ledger import progress
from referee.ledger.editing import amended, inserted, recorded, reseating, rewound
from referee.ledger.evening import Evening
from referee.ledger.sheet import sheet_of
from referee.text import BadInput

SPILL = "Cy incident spilled-pocchi tile=5gz"
FOUR = {"options": ["four-players", "shuba"], "names": ("Ann", "Bo", "Cy", "Di")}


def reopened(text, like):
    return Evening(text, lambda _: like.book)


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
    assert sheet_of(reopened(evening.text, evening), "en") == resumed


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
    with pytest.raises(BadInput, match="whether the hand goes on"):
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
    with pytest.raises(BadInput, match="what the table agreed"):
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
    assert [game.totals["chips"] for game in sheet_of(evening, "en").games] == [[-1, 2, -1], [-2, 4, -2]]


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
    with pytest.raises(BadInput, match=r"entry 2 \(Bo tsumo\) would no longer fit"):
        amended(
            play("Bo riichi", "Bo holds 234678p23478s99m;table dora=1z2z ura=3z3z;Bo tsumo 9s"),
            1,
            ["Bo riichi fever"],
        )


def test_a_change_of_winner_moves_the_deal(play):
    evening = play("Bo tsumo mangan", SPILL, "Cy tsumo mangan")
    hands = [row.hand for row in sheet_of(amended(evening, 1, ["Ann tsumo mangan"]), "en").rows]
    assert hands == ["East 1", "East 1 1 honba", "East 1 1 honba"]


@pytest.mark.parametrize("first", ["Bo extracts 北", "Ann extracts 春", "Cy riichi"])
@pytest.mark.parametrize("win", ["Ann tsumo mangan", "Bo ron from Ann mangan"])
def test_removing_the_first_entry_makes_no_win_a_first_turn_one(play, first, win):
    assert sheet_of(amended(play(first, win), 1), "en") == sheet_of(play(win), "en")
    assert max(points(play(win))) < 50000


def test_the_file_holds_only_what_was_entered(play):
    assert play("Bo riichi", "Bo tsumo mangan", "Cy extracts 北").text.split("\n\n")[1:] == [
        "Bo riichi  # = points 0 -1000 0",
        "Bo tsumo mangan  # = points -5000 9000 -3000",
        "Cy extracts 北  # = 0\n",
    ]


def test_what_was_forgotten_goes_into_its_own_hand(play):
    wins = ("Ann tsumo mangan", "Bo tsumo mangan red=1", "Cy tsumo mangan")
    evening = play(*wins, options=["shuba"])
    for number, line in enumerate(["Bo extracts 春", "Bo riichi", "Bo shuba"], 2):
        evening = inserted(evening, number, [line])
    afresh = play(wins[0], "Bo extracts 春", "Bo riichi shuba", *wins[1:], options=["shuba"])
    assert (chips(evening), points(evening)) == (chips(afresh), points(afresh))


def test_a_win_has_no_ippatsu_unless_it_says_so(play):
    win = "Bo holds 234678p23478s99m;table dora=1z2z ura=3z3z;Bo tsumo 9s"
    plain, at_once = (play("Bo riichi", win + flag).entries[-1].ruling for flag in ("", " ippatsu"))
    assert at_once.han == plain.han + 1


def test_a_game_can_be_settled_in_mid_hand(play):
    evening = recorded(play("Ann tsumo mangan", "Bo riichi"), ["end"], despite=True)
    assert evening.stage == "between-games"
    assert sum(chips(evening)) == 0


def test_a_ledger_that_lost_its_blank_lines_still_follows_people_between_seats(play):
    first = recorded(play(*BUST), reseating(["Cy", "Bo", "Ann"]))
    evening = recorded(first, [SPILL])
    packed = reopened(evening.text.replace("\n\n", "\n") + "\n# a note of its own", evening)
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


def test_an_entry_that_the_rules_no_longer_accept_leaves_the_rest_open_and_can_be_mended(play):
    evening = play("Ann incident false-call call=pon", SPILL)
    broken = reopened(evening.text.replace("false-call", "repealed-mishap"), evening)
    first, second = sheet_of(broken, "en").rows
    assert ("repealed-mishap" in first.objections[0], second.changes) == (True, {"chips": [5, 5, -10]})
    assert len(recorded(broken, ["Bo riichi"]).entries) == 3
    assert amended(broken, 1, ["Ann incident false-call call=pon"]).text == evening.text


def test_a_game_is_settled_only_once(play):
    with pytest.raises(BadInput, match="already been settled"):
        recorded(play(*BUST), ["end"], despite=True)


def test_a_chombo_asks_whether_ippatsu_was_live(play):
    chombo = (
        "Bo holds 99m123678p23478s;table dora=1z2z ura=3z3z;Ann noten;Cy incident revealed-hand call=none"
    )
    with pytest.raises(BadInput, match="ippatsu"):
        play("Bo riichi", chombo)
