from pathlib import Path

import pytest

SHEET = """タイムスタンプ,質問,回答
2026/3/1 20:15,ポンと言ったけど対子がなかった,千点供託です。
2026/3/1 20:16,ツモと言って手牌を倒したらアガっていませんでした,罰則はありません。
2026/3/1 20:17,子の満貫をロンしたら何点ですか,"8,000点です。"
2026/3/1 20:18,トビ賞は何枚ですか,三枚です。
2026/3/1 20:19,華牌を捨ててもいいですか,捨てられません。
2026/3/1 20:20,チーしてもいいですか,はい、できます。
2026/3/1 20:21,多牌したらどうなりますか,その場で相談してください。
2026/3/1 20:22,多牌したらどうなりますか,チョンボにはなりません。
2026/3/1 20:23,親の満貫ツモは何点オールですか,10000点オールです。
"""
PASSED = [True, False, True, False, True, False, None, None, False]


@pytest.mark.parametrize(
    "data",
    [
        SHEET.encode(),
        f"sep=,\n金曜セット Q&A\n\n{SHEET}".encode(),
        SHEET.replace("\n", "\r\n").encode("cp932"),
        SHEET.replace("\n", "\n\n").encode("utf-8-sig"),
        SHEET.replace('"8,000点です。"', "８０００点です。").replace(",", "\t").encode("utf-16"),
    ],
)
def test_a_sheet_is_checked_row_by_row_however_it_is_saved(cli, data):
    Path("qa.csv").write_bytes(data)
    run = cli("casebook", "qa.csv", "--json")
    assert ([line["passed"] for line in run.lines], run.status) == (PASSED, 1)


@pytest.mark.parametrize(
    ("text", "cause"), [("a,b,c\n1,2,3\n", "columns"), ("質問,回答\n", "no row"), ("", "columns")]
)
def test_a_sheet_without_questions_is_refused(cli, text, cause):
    Path("qa.csv").write_text(text, "utf-8")
    run = cli("casebook", "qa.csv")
    assert run.status == 2 and cause in run.err


def test_rows_that_agree_are_frozen_once(cli):
    Path("qa.csv").write_text(SHEET, "utf-8")
    for _ in range(2):
        cli("casebook", "qa.csv", "--save-case", "cases.yaml")
    totals = cli("casebook", "cases.yaml", "--json").lines[-1]
    assert (totals["cases"], totals["passed"]) == (3, 3)


def test_a_terminal_walks_through_the_rows_that_need_a_look(cli, monkeypatch):
    Path("qa.csv").write_text(SHEET, "utf-8")
    typed = iter(["y", "n"])
    monkeypatch.setattr("referee.cli.sheet.at_terminal", lambda: True)
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    assert "4 agree, 5 differ, 0 need" in cli("casebook", "qa.csv", "--lang", "en").out


def test_a_key_on_a_terminal_picks_a_reading(cli, monkeypatch):
    second = cli("ask", "リーチ カン", "--json").lines[0]["candidates"][1]["headline"]
    typed = iter(["2"])
    monkeypatch.setattr("referee.cli.ask.at_terminal", lambda: True)
    monkeypatch.setattr("builtins.input", lambda _: next(typed, ""))
    assert f"\n{second}\n" in cli("ask", "リーチ カン").out


def test_cases_saved_under_a_house_book_have_their_own_ids_and_run_beside_it(cli, club):
    cases = club.with_name("cases.yaml")
    for question in ("誤ポンした", "多牌してた"):
        assert cli("ask", question, "--rules", club, "--save-case", cases).status == 0
    *each, totals = cli("casebook", cases, "--json").lines
    assert len({line["id"] for line in each}) == totals["passed"] == 2


def test_an_unconfirmed_question_is_not_saved(cli):
    assert cli("ask", "リーチ カン", "--save-case", "cases.yaml").status == 2
    assert not Path("cases.yaml").exists()


@pytest.mark.parametrize(
    ("cases", "cause"),
    [
        ("- {id: a, draw: {}, expect: {points: }}", "checks nothing"),
        ("- {id: a, draw: {}, expect: {basis: none}}\n" * 2, "is taken by the case on line 1"),
        ("- {id: a, log: ../secret.log}", "inside this case's own folder"),
        ("- {id: a, log: /dev/stdin}", "inside this case's own folder"),
    ],
)
def test_a_case_that_proves_nothing_or_reaches_outside_is_refused(cli, cases, cause):
    Path("secret.log").write_text("hunter2", "utf-8")
    Path("cases").mkdir()
    Path("cases/a.yaml").write_text(cases, "utf-8")
    run = cli("casebook", "cases/a.yaml")
    assert run.status == 2 and cause in run.err and "hunter2" not in run.err
