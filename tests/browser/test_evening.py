import os
import signal
from contextlib import suppress

import pytest

from tests.browser import evening
from tests.browser.phone import LAUNCH, NAMES, SCREEN, Phone
from tests.cli.conftest import cli

__all__ = ["cli"]
SPILL = ("トラブル", "ぽっちこぼし", "次郎", "緑ぽっち", "記録する")


def chips(phone):
    return [
        int(each.replace("−", "-").lstrip("±"))
        for each in phone.page.locator(".player .figure").all_inner_texts()
    ]


def test_a_whole_evening_gives_the_command_lines_totals(either_phone, cli, tmp_path):
    phone = either_phone
    evening.tap_through(phone)
    cli("ledger", "new", "typed.log", *NAMES, "--with", ",".join(evening.OPTIONS.values()))
    for lines in evening.TYPED:
        done = cli("ledger", "add", "typed.log", *lines, "--json")
        assert done.status == 0, (lines, done.err)
    typed = done.lines[0]
    assert typed["games"][0]["finished"]
    assert chips(phone) == typed["totals"]["chips"]
    assert sum(chips(phone)) == 0
    assert phone.text(".player .points").split() == [f"{each:,}" for each in typed["games"][0]["points"]]

    phone.open()
    assert chips(phone) == typed["totals"]["chips"]
    phone.tap("精算")
    (tmp_path / "tapped.log").write_bytes(phone.download("台帳を保存"))
    assert cli("ledger", "show", "tapped.log", "--json").lines[0]["transfers"] == typed["transfers"]
    assert cli("replay", "tapped.log").status == 0


@pytest.mark.parametrize("options", [(), ("4人回し",)])
def test_a_common_win_and_a_spill_take_few_taps(phone, options):
    phone.begin(*options, names=NAMES[: 3 + len(options)])
    phone.taps = 0
    phone.tap(
        "花子 和了", "ツモ", "満貫", "リーチ", "赤 +", "裏 +", *(["いいえ"] if options else []), "記録する"
    )
    assert phone.text("h1") == "東2局"
    assert phone.taps <= 8
    before, phone.taps = chips(phone), 0
    phone.tap(*SPILL)
    assert chips(phone)[2] == before[2] - 5 * (2 + len(options))
    assert phone.taps <= 5


def test_a_double_tap_records_once(phone):
    phone.begin(names=NAMES[:3])
    phone.tap(*SPILL[:-1])
    phone.page.get_by_role("button", name="記録する").evaluate(
        "button => { button.click(); button.click(); }"
    )
    phone.settle()
    assert chips(phone) == [5, 5, -10]


def test_a_second_tab_cannot_write_over_the_first(phone):
    phone.begin(names=NAMES[:3])
    other = Phone(phone.context, phone.url)
    phone.page.bring_to_front()
    phone.tap(*SPILL)
    other.page.bring_to_front()
    other.tap("花子 抜き", "春")
    assert "別のタブ" in other.text(".toast")
    assert chips(other) == [5, 5, -10]


def test_an_entry_outlives_a_killed_browser(playwright, server, tmp_path):
    first = playwright.chromium.launch_persistent_context(tmp_path, **LAUNCH, **SCREEN)
    phone = Phone(first, server)
    phone.begin(names=NAMES[:3])
    phone.tap(*SPILL)
    processes = first.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)
    first.close()
    with playwright.chromium.launch_persistent_context(tmp_path, **LAUNCH, **SCREEN) as second:
        assert chips(Phone(second, server)) == [5, 5, -10]


def test_an_evening_is_exported_closed_and_imported(phone):
    phone.begin(names=NAMES[:3])
    phone.tap(*SPILL, "精算")
    saved = phone.download("台帳を保存")
    assert "次郎" in phone.download("CSV を保存").decode("utf-8-sig")
    phone.tap("この卓を閉じる（履歴は残ります）")
    phone.upload("保存した台帳を読み込む", "friday.log", saved.decode().encode("cp932"))
    phone.page.locator(".player").first.wait_for()
    assert chips(phone) == [5, 5, -10]


def test_an_undo_can_itself_be_undone(phone):
    phone.begin(names=NAMES[:3])
    phone.tap(*SPILL, "取り消す")
    assert chips(phone) == [0, 0, 0]
    phone.tap("いまの取り消し・修正をやめる")
    assert chips(phone) == [5, 5, -10]
