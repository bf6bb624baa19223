"""Every ruling carries its answer in one sentence."""

import json

import referee
from referee.cli.main import main
from referee.explain.report import summary

CALL = {"incident": {"kind": "false-call", "by": "B", "call": "pon"}}
LOG = "rules anmika\nplayers 田中 鈴木 佐藤\nhand E1\n...\n鈴木 incident false-call call=pon\n"


def test_a_ruling_speaks_the_language_asked_for_with_the_names_given():
    ruling = referee.rule(CALL)
    assert "B" in ruling.headline and ruling.headline.isascii()
    said = ruling.spoken("ja", ["田中", "鈴木", "佐藤"]).to_json()["headline"]
    assert said.startswith("鈴木の") and "B" not in said


def test_the_command_line_passes_on_its_language_and_names(tmp_path, capsys):
    (tmp_path / "s.json").write_text(json.dumps(CALL))
    main(["rule", str(tmp_path / "s.json"), "--json", "--lang", "ja", "--names", "田中,鈴木,佐藤"])
    assert json.loads(capsys.readouterr().out)["headline"].startswith("鈴木の")


def test_rulings_in_a_report_use_the_names_of_the_log(tmp_path):
    (tmp_path / "a.log").write_text(LOG, "utf-8")
    report = referee.replay(tmp_path / "a.log")
    assert "鈴木" in report.rulings[0].headline
    assert report.to_json("ja")["rulings"][0]["headline"].startswith("鈴木の")


def test_a_violation_names_the_players_and_a_report_counts_what_went_unchecked():
    paid = referee.replay(LOG + "paid points 鈴木 -2000\n")
    assert "paid as 鈴木 -2000, but should be 鈴木 -1000" in paid.violations[0].message
    unsure = referee.replay(LOG + "...\n田中 discards 9s\n鈴木 ron\npaid points 田中 -8000 鈴木 9000\n")
    assert summary(unsure)[0].startswith("no violation, 1 payment unchecked")
    assert "鈴木's hand" in summary(unsure)[1]


def violation_of(*lines):
    [found] = referee.replay("\n".join([*lines, ""])).violations
    return found


def test_a_wrong_payment_leaves_sticks_out_of_both_figures_and_says_what_it_assumed():
    lines = (
        "hand E2 dealer B",
        "...",
        "C riichi",
        "...",
        "C ron from A mangan",
        "paid points A -10000 C 10000",
    )
    message = violation_of(*lines).message
    assert "should be A -8000, C +8000 (off by A -2000, C +2000)" in message
    assert "assumed that there are 0 honba" in message


def test_an_impossible_payment_cites_what_prices_every_win():
    assert (
        violation_of(
            "hand E1", "...", "B riichi", "...", "B tsumo", "paid points A -4000 B 6000 C -2000"
        ).clause
        == "thousands"
    )


def test_a_tile_that_the_book_lacks_is_spelt_out():
    found = violation_of("rules konchan", "hand E1", "...", "B discards 5rp")
    assert "red 5 pin" in found.message
