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
