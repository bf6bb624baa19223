import json

import pytest

import referee
from referee.documents import read_document

DEAL = '<INIT seed="0,0,0,0,0,108" ten="250,250,250,250" oya="0" hai0="0" hai1="1" hai2="2" hai3="3"/>'
MJLOG = '<mjloggm><GO type="9"/>\n'


@pytest.mark.parametrize(
    ("log", "said"),
    [
        (MJLOG + DEAL + "<D0/>" * 2000, "<log>:2: a hand holds at most 1000 events"),
        (MJLOG + DEAL * 10_001, "at most 10000 hands"),
        (MJLOG + DEAL.replace('hai0="', 'hai0="' + "1," * 200), "INIT.hai0: expected a list of length 0-200"),
        (json.dumps({"log": [[]] * 10_001}) + "\n", "log: expected a list of length 0-10000"),
        ("hand E1 dealer A\n" + "A draws ?\n" * 2000, "<log>:1001: a hand holds at most 1000 events"),
    ],
    ids=["events", "hands", "tiles", "json-hands", "typed-events"],
)
def test_a_log_past_a_limit_is_refused(log, said):
    with pytest.raises(referee.BadInput, match=said):
        referee.replay(log)


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        ({"win": {"by": "A", "named": ["riichi"] * 201}}, "win.named: a list holds at most 200"),
        ({"win": {"by": "A", "named": "立直" * 201}}, "win.named: a list holds at most 200"),
        ({"win": {"by": "A", "flags": ["ippatsu"] * 201}}, "flags: a list holds at most 200"),
        ({"players": {"A": {"earlier": [{"kind": "x"}] * 51}}, "draw": {}}, "at most 50"),
        ({"players": {"A": {"melds": ["a " * 50_000]}}, "draw": {}}, "is not a meld"),
    ],
)
def test_a_situation_past_a_limit_is_refused_briefly(parts, said):
    with pytest.raises(referee.BadInput, match=said) as refusal:
        referee.rule(parts)
    assert len(str(refusal.value)) < 1000


def test_an_alias_of_a_long_text_counts_by_its_length():
    with pytest.raises(referee.BadInput, match="aliases included"):
        read_document(f"a: &a {'x' * 100_000}\nb: [{'*a,' * 1000}]", "file")


def test_the_work_of_a_whole_log_is_bounded(write, monkeypatch):
    monkeypatch.setattr("referee.engine.meter.RUN_WORK", 100_000)
    heavy = "(sum a in 1 .. 200: sum b in 1 .. 200: a + b + seat_number(m.by)) < 0"
    book = write(f'clause c "x" on m: Discard when {heavy} foul', 'rulebook slow "s" extends kenko')
    turns = [f"{seat} tsumogiri ?\n" for seat in "ABCD"]
    assert referee.replay("hand E1\n" + turns[0], book).violations == []
    with pytest.raises(referee.BadInput, match=r"<log>:\d+: this takes more work than the limit"):
        referee.replay("hand E1\n" + "".join(turns), book)
    for opening in ("hand E1\n...\n", "ledger\n"):
        with pytest.raises(referee.BadInput, match="more work than the limit"):
            referee.replay(opening + "A incident revealed-hand\n\n" * 100)
