"""A house book tied to a text of its own: quoting it, following it, and checking its figures."""

import json
import re
from pathlib import Path

import pytest

from referee import load_rulebook, quoting, rule
from referee.cli.main import main

TEXT = """\
うちの卓の決まり

■ 罰則
・言い間違いは場に千点を置く。局はそのまま続ける。
・ノーテン罰符は場に４，０００点とする。
■ その他
・負けた人が次の回の飲み物を買ってくること。
"""
RULES = """\
rulebook club "クラブ"
section "1" "反則など"
clause slip "誤発声は1000点の供託。" on i: Incident when i.kind == FalseCall
  rule Deposit pay 1000 points from i.by to table as Penalty
setting noten_pool = 4000 "ノーテン罰符は4000点。"
note drinks "飲み物は敗者が買う。"
"""
PASSAGES = """\
no_rule = "1-3, 6"
[headings]
"3-5" = ["1", "罰則"]
"6-7" = ["2", "その他"]
[clauses]
slip = 4
club_noten_pool = "5"
drinks = "７"
"""
SLIP = {"incident": {"kind": "false-call", "by": "B"}}
QUOTE = "・言い間違いは場に千点を置く。局はそのまま続ける。"


def put(name, text, encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("REFEREE_SOURCES", str(tmp_path / "attached"))
    Path("club").mkdir()
    files = {"club/club.rules": RULES, "club/passages.toml": PASSAGES, "club/source.txt": TEXT}
    for name, text in (files | {"slip.json": json.dumps(SLIP), "copy.txt": TEXT}).items():
        put(name, text)

    def run(*words, status=0):
        assert main(["--lang", "en", *words]) == status, capsys.readouterr()
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in words and status < 2 else out + err

    return run


@pytest.fixture
def recorded(run):
    """The book knows its text only by fingerprints."""
    run("check", "club", "--record")
    Path("club/source.txt").unlink()


def first_cite(run, *flags):
    return run("rule", "slip.json", "--rules", "club", "--json", *flags)["cites"][0]


def findings(run, *flags, status=0):
    found = run("check", "club", "--json", *flags, status=status)["findings"]
    return [(each["kind"], each["subject"]) for each in found if each["kind"] != "no_case"]


def test_the_text_in_the_folder_is_quoted_under_its_own_heading(run):
    cite = first_cite(run)
    assert (cite["heading"], cite["lines"], cite["quote"]) == ("罰則", [4], QUOTE)
    assert findings(run) == []


def test_fingerprints_hold_none_of_the_words(run, recorded):
    assert "言い間違い" not in Path("club/passages.toml").read_text("utf-8")
    assert "quote" not in first_cite(run)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "utf-16"])
def test_a_pasted_copy_is_quoted(run, recorded, encoding):
    put("copy.txt", "ホーム\r\n" + TEXT.replace("\n", "\r\n\r\n").replace("局は", "\r\n局は"), encoding)
    cite = first_cite(run, "--source", "copy.txt")
    assert (cite["lines"], cite["quote"]) == ([4], QUOTE)


def test_the_library_quotes_only_inside_the_block(run, recorded):
    with quoting(TEXT):
        assert rule(SLIP, "club").cites[0].quote == QUOTE
    assert "quote" not in rule(SLIP, "club").cites[0]


def test_an_attached_copy_is_remembered_until_it_is_removed(run, recorded):
    assert run("attach", "copy.txt", "--rules", "club", "--json")["quoted"] == 3
    Path("copy.txt").unlink()
    assert first_cite(run)["quote"] == QUOTE
    assert "No text is attached" in run("attach", "--remove", "--rules", "club")
    assert "quote" not in first_cite(run)


@pytest.mark.parametrize("command", [["attach"], ["check", "--source"], ["rule", "slip.json", "--source"]])
@pytest.mark.parametrize(
    ("text", "said"),
    [("別の話。", "not the text of"), ("", "not the text of"), ("あ" * 100_001, "at most")],
    ids=["other", "empty", "long"],
)
def test_another_text_is_refused(run, command, text, said):
    put("other.txt", text)
    assert said in run(*command, "other.txt", "--rules", "club", status=2)


def test_an_amended_passage_is_reported_and_not_quoted(run, recorded):
    put("copy.txt", TEXT.replace("続ける。", "続ける。二度目は倍。").replace("■ そ", "・遅刻は一枚。\n■ そ"))
    audit = run("check", "club", "--source", "copy.txt", "--json", status=1)
    assert (audit["changed"], audit["uncovered"]) == (["slip"], [4, 6])
    cite = first_cite(run, "--source", "copy.txt")
    assert cite["changed"]
    assert "quote" not in cite


def test_recording_an_amendment_renumbers_the_passages(run, recorded):
    put(
        "copy.txt",
        "改定版\n" + TEXT.replace("そのまま", "そのままで").replace("■ そ", "・遅刻は一枚。\n■ そ"),
    )
    audit = run("check", "club", "--source", "copy.txt", "--record", "--json")
    assert (audit["changed"], audit["uncovered"]) == ([], [1, 7])
    items = load_rulebook("club").catalog.items
    assert [(items[name].lines, items[name].section.number) for name in ("slip", "drinks")] == [
        ((5,), "1"),
        ((9,), "2"),
    ]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("pay 1000", "pay 2000", [("stale_words", "slip")]),
        ("= 4000", "= 3000", [("stale_words", "club_noten_pool")]),
        (
            "は4000点",
            "は２，０００点",
            [("stale_words", "club_noten_pool"), ("not_in_passage", "club_noten_pool")],
        ),
        ("1000", "3000", [("not_in_passage", "slip")]),
        ("は4000点", "は4千点（1人なら2000点ずつ）", []),
        ("note drinks", 'note late "遅刻は罰。"\nnote drinks', [("no_passage", "late")]),
        ("note drinks", 'reading note late "遅刻は罰。"\nnote drinks', []),
    ],
)
def test_words_are_checked_against_the_code_and_the_passage(run, old, new, expected):
    put("club/club.rules", RULES.replace(old, new))
    assert findings(run) == expected


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("slip = 4", "slipp = 4", r"passages.toml:6: there is no clause 'slipp'; did you mean 'slip'"),
        ("slip = 4", 'slip = "5-4"', r"passages.toml:6: write the lines of 'slip' like"),
        ("slip = 4", "slip = 99", r"passages.toml:6: .* past its end"),
        ("slip = 4", "slip = 4-5", r"passages.toml: cannot be read as TOML .*line 6"),
        ("[clauses]", "[clause]", r"passages.toml:5: .*did you mean 'clauses'"),
        ('["1", "罰則"]', '"罰則"', r"passages.toml:3: write a heading like"),
        ("[clauses]", '[fingerprints]\nlines = "x"\n[clauses]', "damaged"),
    ],
)
def test_a_slip_in_the_passages_is_placed(run, old, new, said):
    put("club/passages.toml", PASSAGES.replace(old, new))
    assert re.search(said, run("show", "club", status=2))


def test_what_macos_leaves_beside_a_book_is_passed_over(run):
    Path("club/._club.rules").write_bytes(b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X\xff")
    Path("club/._cases.yaml").write_bytes(b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X\xff")
    assert findings(run) == []
