"""Work outlasts a reload, a tab, the language, a double tap, a closed database and a lost connection."""

import os
import re
import signal
from contextlib import suppress

import pytest

from tests.browser.evening import HAND
from tests.browser.phone import LAUNCH, SCREEN, Phone

SPILL = ("トラブル", "ぽっちこぼし", "次郎", "緑ぽっち", "記録する")


def test_a_half_entered_hand_outlasts_a_reload_a_tab_and_the_language(phone):
    phone.begin()
    phone.tap("花子 和了", "ツモ", "リーチ", "牌で入力", "手牌を入力", *HAND[:7])
    phone.reload()
    phone.tab("ルール")
    phone.tap("English", "日本語")
    phone.tab("卓")
    phone.tap(re.compile("入力の続きへ"))
    phone.press(".well:has(.hand)")
    phone.tap(*HAND[7:], "9索", "決定")
    assert phone.text(".question .label") == "ドラ表示牌"


def test_a_correction_keeps_the_winning_tile_and_a_new_winner_keeps_the_rest(phone):
    phone.tab("計算")
    phone.tap(
        "B 南家", "ツモ", "リーチ", "牌で入力", "手牌を入力", *HAND, "9索", "赤5索 を外す", "金5索", "決定"
    )
    phone.tap("＋", under="抜いた牌")
    phone.tap("北", "決定", "打点で入力", "満貫", "青ぽっち", "C 西家")
    assert phone.text("main [aria-pressed=true]").split()[:3] == ["C", "西家", "ツモ"]
    for name in ("リーチ", "青ぽっち"):
        assert phone.has("[aria-pressed=true]", name)
    assert phone.has("button", re.compile("北"), under="抜いた牌")
    phone.tap("牌で入力")
    assert phone.page.locator(".hand .tiles").nth(1).locator("svg").get_attribute("aria-label") == "9索"


def test_typed_text_outlasts_a_refusal_and_a_reload(phone):
    phone.begin()
    phone.tap("履歴")
    phone.unfold("文字で記録する")
    phone.type("牌譜の行", "花子 ろん？？")
    phone.tap("記録する")
    assert phone.text(".toast")
    phone.tab("牌譜")
    phone.tap("文字で入力")
    phone.type("牌譜を入力", "東1局")
    phone.reload()
    assert phone.page.locator("textarea").input_value() == "東1局"
    phone.tab("卓")
    phone.tap("履歴")
    assert phone.page.locator("textarea").input_value() == "花子 ろん？？"


@pytest.mark.parametrize(
    ("before", "twice", "chips"),
    [(SPILL[:-1], "記録する", [5, 5, -10]), (SPILL * 2, "取り消す", [5, 5, -10])],
    ids=["record", "undo"],
)
def test_a_double_tap_acts_once(phone, before, twice, chips):
    phone.begin()
    phone.tap(*before)
    phone.run("thumb.coverFor", 10**6)
    assert phone.has("button", twice)
    phone.press_found(times=2)
    assert (phone.text("h1"), phone.chips()) == ("東1局", chips)


def test_a_closed_database_reopens(phone):
    phone.page.add_init_script(
        """const open = indexedDB.open.bind(indexedDB);
        window.opened = [];
        indexedDB.open = (...named) => { opened.push(open(...named)); return opened.at(-1); };"""
    )
    phone.reload()
    phone.begin()
    phone.page.evaluate("opened.forEach(({ result }) => result.close())")
    phone.tap(*SPILL)
    phone.reload()
    assert phone.chips() == [5, 5, -10]


def test_with_the_server_gone_the_evening_stays_and_a_request_can_be_tried_again(phone):
    phone.begin()
    phone.tap(*SPILL[:-2])
    phone.context.set_offline(True)
    phone.tap("緑ぽっち", "English")
    assert (phone.text("h1"), phone.page.get_by_text("もう一度").count()) == ("ぽっちこぼし", 2)
    phone.context.set_offline(False)
    phone.press(".toast button", "もう一度")
    phone.tap("Record")
    phone.reload()
    assert (phone.text("h1"), phone.chips()) == ("East 1", [5, 5, -10])


def test_a_second_tab_cannot_write_over_the_first(phone):
    phone.begin()
    other = Phone(phone.context, phone.url)
    phone.page.bring_to_front()
    phone.tap(*SPILL)
    other.page.bring_to_front()
    other.tap("花子 抜き", "春")
    assert "別のタブ" in other.text(".toast")
    assert other.chips() == [5, 5, -10]


def test_an_entry_outlives_a_killed_browser(playwright, server, tmp_path):
    first = playwright.chromium.launch_persistent_context(tmp_path, **LAUNCH, **SCREEN)
    phone = Phone(first, server)
    phone.begin()
    phone.tap(*SPILL)
    processes = first.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)
    first.close()
    with playwright.chromium.launch_persistent_context(tmp_path, **LAUNCH, **SCREEN) as second:
        assert Phone(second, server).chips() == [5, 5, -10]
