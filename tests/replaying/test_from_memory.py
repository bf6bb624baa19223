"""Typed logs in which something went wrong: each fault is found once, and what follows is still ruled on."""

import pytest

import referee

OPENING = ["rules anmika", "dora 1m1z", "..."]
RIICHI = "B holds 99m123678p23478s; B draws 3z; B discards 3z riichi"
NOTEN = RIICHI.replace("99m", "19m")
ROUND = "C tsumogiri 2z; A tsumogiri 2z"
WIN = f"{ROUND}; B draws 9s; B tsumo; ura 6z6z"


def replayed(play):
    lines = [*OPENING, *play.split("; ")]
    report = referee.replay("\n".join(lines))
    return report, [lines[violation.event - 1] for violation in report.violations]


def test_a_noten_riichi_that_stands_is_a_chombo_at_the_draw():
    report, faulted = replayed(f"{NOTEN}; {ROUND}; ...; draw tenpai none; paid chips A 1 B -2 C 1")
    assert faulted == ["B discards 3z riichi", "paid chips A 1 B -2 C 1"]
    assert (report.rulings[0].verdict, report.rulings[0].chips) == ("chombo", {"A": 5, "B": -10, "C": 5})


def test_a_riichi_that_the_table_plainly_voided_does_not_lock_the_hand():
    report, faulted = replayed(
        f"{NOTEN}; {ROUND}; B draws 9m; B discards 1m riichi; C tsumogiri 9s; B ron; ura 6z6z"
    )
    assert faulted == ["B discards 3z riichi"]
    assert report.rulings[0].points == {"B": 9000, "C": -8000}


def test_a_discard_that_is_taken_back_leaves_the_hand_known():
    report, faulted = replayed(f"{RIICHI}; {ROUND}; B draws 7z; B discards 2s; B discards 7z; {WIN}")
    assert faulted == ["B discards 2s"]
    assert report.rulings[0].points == {"A": -5000, "B": 9000, "C": -3000}


def test_what_a_table_charges_for_an_illegal_move_is_not_another_violation():
    assert replayed("B draws 4z; B discards 4z; paid chips A 1 B -2 C 1")[1] == ["B discards 4z"]


@pytest.mark.parametrize("turn", ["B draws ?; B discards 3z riichi", "B draws 9s; B discards ? riichi"])
def test_a_riichi_discard_need_not_be_the_tile_drawn(turn):
    assert replayed(f"B holds 99m123678p2347s3z; {turn}; {ROUND}; B draws 5s; B tsumo")[1] == []


def test_an_unmarked_tile_need_not_be_the_marked_one_in_his_hand():
    play = "B holds 99m123678p2347s4gz; B draws ?; B extracts 4z; B draws 1z; B extracts 4gz"
    assert replayed(play)[1] == []


def test_of_two_rons_the_false_one_is_blamed():
    report, faulted = replayed(
        f"{RIICHI}; C holds 11m234678p23478s; C tsumogiri 2z; A tsumogiri 9s; B ron; C ron"
    )
    assert (faulted, report.violations[0].by) == (["C ron"], "C")


def test_a_settlement_that_is_wrong_over_two_lines_is_one_fault():
    assert len(replayed(f"{RIICHI}; {WIN}; paid points A -4000 B 5000; paid points C -2000 B 2000")[1]) == 1


@pytest.mark.parametrize("remedy", ["", "A incident false-call call=ron hand_revealed=false; "])
def test_the_deposit_for_a_false_ron_goes_to_the_winner(remedy):
    false_ron = f"A holds 19m19p15s1223667z; {RIICHI}; C tsumogiri 4p; A ron; {remedy}paid points A -1000"
    win = "A tsumogiri 9s; B ron; ura 7z7z; paid points A -8000"
    assert replayed(f"{false_ron}; {win} B 10000")[1] == ([] if remedy else ["A ron"])
    assert len(replayed(f"{false_ron}; {win} B 11000")[1]) == (1 if remedy else 2)


def test_a_turn_taken_by_the_sitter_is_one_fault():
    report = referee.replay("rules anmika with four-players\nD draws 1p\nD discards 1p\n")
    assert [violation.event for violation in report.violations] == [2]


@pytest.mark.parametrize("worth", ["跳満 赤1 裏1", "跳満赤1裏1", "6翻 赤1 裏1", "6 han red1 ura1"])
def test_a_win_may_be_given_by_its_worth(worth):
    ruling = replayed(f"B riichi; ...; B ツモ {worth}")[0].rulings[0]
    assert (ruling.points, ruling.chips) == ({"A": -7000, "B": 12000, "C": -4000}, {"A": -3, "B": 6, "C": -3})


def test_the_wall_told_for_a_win_outlasts_the_draw_that_it_implies():
    report, _ = replayed(f"B extracts 冬; {RIICHI}; {ROUND}; B tsumo 9s; ura 6z6z; wall 2p7z")
    assert (report.rulings[0].needs, report.rulings[0].chips["B"]) == ([], 6)


def test_the_last_discard_owes_no_kan():
    hand = "B holds 999m123678p2344s; B draws 3z; B discards 3z riichi; ...; B tsumogiri 9m"
    assert replayed(f"{hand}; draw")[1] == []
    assert replayed(f"{hand}; ...; draw")[1] == ["B tsumogiri 9m"]


def test_a_later_win_of_a_fever_may_list_only_the_new_ura():
    fever = "B holds 99m123777p23478s; B draws 3z; B discards 3z fever; C tsumogiri 9s; B ron; ura 6z6z"
    kan = "A tsumogiri 2z; B draws 7p; B closed-kan 7p; dora 3z; B draws 6s; B tsumo"
    brief, full = (replayed(f"{fever}; {kan}; ura {ura}")[0].rulings[1] for ura in ("6p", "6z6z6p"))
    assert brief.wins == full.wins
    assert brief.wins[0]["yaku"]["ura"] == 4


def test_a_missed_multiplier_is_cited_early():
    report, _ = replayed(f"{RIICHI}; {ROUND}; B draws 5bz; B tsumo; ura 6z6z; paid chips A -1 B 2 C -1")
    assert "pocchi_colours" in [cite["clause"] for cite in report.violations[0].cites[:3]]


def test_a_payment_for_nothing_cites_what_that_move_can_earn():
    report, _ = replayed("B draws 夏; B extracts 夏; paid chips A -1 B 2 C -1")
    assert "spring_extracted" in [cite["clause"] for cite in report.violations[0].cites]


def test_an_unknown_option_is_placed_at_its_line():
    with pytest.raises(referee.BadInput) as raised:
        referee.replay("# ours\nrules anmika with nonesuch\nA draws 1p\n")
    assert raised.value.place.line == 2


def test_an_unseen_fever_that_is_drawn_at_once_may_have_had_no_wait():
    play = "table noten_agreed=2000; A discards 1z riichi; B discards ? fever; {}draw"
    play += "; paid points A -1000 B 2000 C -1000"
    assert replayed(play.format(""))[1] == []
    assert len(replayed(play.format("C tsumogiri 1p; ...; "))[1]) == 1


@pytest.mark.parametrize("stick", [0, 1000])
def test_a_false_fever_that_may_not_have_been_paid_for_is_no_fault_of_the_next_hand(stick):
    drawn = f"table noten_agreed=0; {RIICHI.replace('riichi', 'fever')}; ...; draw"
    won = f"hand E1 dealer A honba 1; dora 1m1z; ...; {RIICHI}; {WIN}"
    _, faulted = replayed(f"{drawn}; {won}; paid points A -8000 B {14000 + stick} C -5000")
    assert faulted == ["B discards 3z fever"]


@pytest.mark.parametrize(("call", "violations"), [("ron", 0), ("pon", 1)])
def test_a_false_call_accounts_only_for_the_call_that_it_names(call, violations):
    play = ["B holds 234678p23478s99m", "C discards 9s", "B ron", f"B incident false-call call={call}"]
    assert len(referee.replay("\n".join([*OPENING, *play])).violations) == violations
