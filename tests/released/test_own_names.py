"""A house book keeps a name of its own that a later release has come to use."""

import pytest

import referee

FALSE_CALL = {"incident": {"kind": "false-call", "by": "B", "call": "pon"}}


def test_its_own_meanings_hold(write):
    path = write(
        """
        enum Remedy Mild "軽い" "mild"
        define top_bonus(r: Remedy): Int = 700
        fact witnesses(i: Incident): Int = 2
        clause han_minimum "罰。" on i: Incident when i.kind == FalseCall
          rule Deposit pay top_bonus(Mild) * witnesses(i) points from i.by to table
        """
    )
    assert referee.rule(FALSE_CALL, path).points == {"B": -1400}
    assert referee.score("dealer ron mangan", rules=path).points["A"] == 12000


@pytest.mark.parametrize("line", ["define plays_head_bump: Bool = yes", 'note riichi_stick "供託。"'])
def test_a_name_that_was_always_taken_or_is_never_used_is_refused(refusal, line):
    assert "already taken" in str(refusal(line))


@pytest.mark.parametrize("flush", ["scores(w, Chinitsu)", "is_flush(w)"])
def test_a_yakuman_may_rest_on_scores_and_still_be_seen_by_it(write, flush):
    book = f"""
        extend Yaku Wheel "大車輪"
        define is_flush(w: Win): Bool = scores(w, Chinitsu)
        clause wheel "役満。" on w: Win when {flush} and w.kinds within 2345678p
          add Han(Wheel, 1) to yakuman(w)
        clause wheel_chips "20枚。" on w: Win when scores(w, Wheel) add 20 to house_chips(w)
        """
    path = write(book, 'rulebook house "House" extends anmika')
    books = referee.load_rulebook(path), referee.load_rulebook(path, without="wheel_chips")
    won, plain = (referee.score("2233445566778p", "8p", declared=["riichi"], rules=each) for each in books)
    assert (won.yakuman, won.chips["B"]) == (1, plain.chips["B"] + 20)
