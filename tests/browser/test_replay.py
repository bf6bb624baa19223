"""A disputed hand: by taps, typed, or from a file."""

import re

import referee
from tests.browser.phone import ROOT

DISPUTED = (ROOT / "casebook" / "anmika" / "logs" / "disputed-hand.log").read_bytes()
WAITING = ("9萬", "9萬", "1筒", "2筒", "3筒", "6筒", "7筒", "8筒", "2索", "3索", "4索", "7索", "8索")


def test_a_hand_by_taps_is_an_ordinary_typed_log(either_phone):
    phone = either_phone
    phone.tab("牌譜")
    phone.unfold("^B$")
    phone.tap(re.compile("^手牌"), *WAITING, "決定")
    phone.tap("B", "ツモる", "西", "切る", "リーチ", "西", "C", "切る", "?", "A", "切る", "2筒")
    phone.tap("B", "ツモる", "6筒", "切る", "9萬", "検証して再生")
    fault = phone.text(".notice.bad")
    assert "行目" in fault
    phone.tap("戻る", "文字の牌譜にする")
    log = phone.page.locator("textarea").input_value()
    [violation] = referee.replay(log).violations
    assert log.splitlines()[violation.event - 1] == "B discards 9m"
    assert fault.startswith(f"{violation.event}行目")


def test_every_bad_line_is_marked_and_the_rest_are_read_back(phone):
    phone.tab("牌譜")
    phone.tap("文字で入力")
    phone.type("牌譜を入力", "東1局\nB 打 10p\n省略\nC ほにゃらら\nCツモ切り1p")
    assert phone.texts(".log-box li.bad") == ["B 打 10p", "C ほにゃらら"]
    assert phone.texts(".understood .bad .number") == ["2", "4"]
    assert "1p" in phone.texts(".understood li")[-1]


def test_a_typed_log_is_judged_by_the_rules_in_use(phone):
    phone.tap("シュバリーチ")
    phone.tab("牌譜")
    phone.tap("文字で入力")
    assert phone.has(":disabled", "検証して再生")
    phone.type("牌譜を入力", "東1局\n省略\nB打西 リーチ シュバ\n")
    phone.tap("検証して再生")
    assert "違反なし" in phone.text(".notice.good")


def test_a_replay_opens_on_its_violation_and_travels_as_one_file(either_phone, tmp_path):
    phone = either_phone
    phone.tab("牌譜")
    phone.upload("ファイルを開く", ("disputed.log", DISPUTED))
    fault = phone.text(".notice.bad")
    assert fault
    phone.tap("局の始めへ")
    assert phone.text(".now b") == "配牌"
    phone.tap(re.compile("違反へ"))
    assert phone.text(".notice.bad") == fault

    (tmp_path / "replay.html").write_bytes(phone.download("1つのファイルに保存"))
    phone.open((tmp_path / "replay.html").as_uri())
    assert phone.text(".notice.bad") == fault
    phone.tap("局の始めへ")
    assert phone.text(".now b") == "配牌"


def test_the_end_of_a_hand_is_its_result_whose_facts_open_in_the_form(phone):
    phone.tab("牌譜")
    phone.tap("文字で入力")
    phone.type(
        "牌譜を入力",
        "hand E1\n...\nB discards ? riichi\n...\nB ron from A mangan\npaid points A -8000 B 9000\n",
    )
    phone.tap("検証して再生", "局の結果へ")
    assert "ロン" in phone.text(".now b")
    phone.tap("事実を変えてみる", "跳満")
    assert "−12,000" in phone.text(".totals")
