"""Choosing, making, reading and carrying a rulebook."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.browser.phone import ROOT

ORIGINAL = ROOT.parent / "shared" / "sources" / "anmika.txt"
HOUSE = 'rulebook ours "金曜セット" extends anmika\nsection "1" "変更"\nsetting spill_price = 2\n'
CASES = "- id: one\n  incident: {kind: spilled-pocchi, by: C, tile: 5gz}\n  expect: {verdict: fine}\n"
CHANGE = re.compile("変更")


def test_a_house_rulebook_is_loaded_played_by_searched_and_exported_whole(either_phone):
    phone = either_phone
    phone.tap(CHANGE)
    phone.upload("自分たちのルール", ("ours.rules", HOUSE.encode("cp932")), ("cases.yaml", CASES.encode()))
    phone.tap(CHANGE, "こんちゃんルール", CHANGE, re.compile("金曜セット"))
    phone.begin()
    phone.reload()
    phone.tap("トラブル", "ぽっちこぼし", "次郎", "緑ぽっち", "記録する")
    assert phone.chips() == [2, 2, -4]
    phone.tab("ルール")
    phone.type("条項を検索", "spill_price")
    assert "spill_price = 2" in phone.text(".clause")
    packed = phone.download("ハウスルールを保存（zip）")
    assert ZipFile(BytesIO(packed)).namelist() == ["ours/cases.yaml", "ours/ours.rules"]


def test_a_mistake_in_a_house_rulebook_stays_on_the_screen(phone):
    phone.tap(CHANGE)
    phone.upload("自分たちのルール", ("ours.rules", HOUSE.replace("price", "prise").encode()))
    assert phone.text(".toast.bad").startswith("ours.rules:3:")


def test_the_settings_form_makes_a_house_rulebook(phone):
    phone.tap(CHANGE, "設定を選んでハウスルールを作る")
    phone.type("ルールの名前", "土曜会")
    phone.unfold("配給原点")
    phone.tap("30000点持ちで始める。", "このルールを使う")
    phone.tab("卓")
    phone.begin()
    assert (phone.points(), "土曜会" in phone.text(".titles")) == ([30000] * 3, True)


def test_a_ruling_quotes_the_tables_own_copy_of_the_original(phone):
    if not ORIGINAL.exists():
        pytest.skip("the original text is not at hand")
    phone.tab("ルール")
    phone.tap("原文を取り込む")
    phone.upload("ファイルを開く", ("anmika.txt", ORIGINAL.read_bytes()))
    phone.tab("裁定")
    phone.tap("ぽっちこぼし", "C", "緑ぽっち")
    phone.unfold("根拠の条項")
    assert phone.texts(".passage")[0].splitlines()[0][:8] in ORIGINAL.read_text("utf-8")


def test_the_members_edition_is_saved(phone):
    phone.tab("ルール")
    assert "ぽっち" in phone.download("配布版を保存").decode()


def test_a_long_search_says_how_much_is_left(phone):
    phone.tab("ルール")
    assert "4人回し" in phone.text("main > .hint")
    phone.type("条項を検索", "牌")
    phone.tap(re.compile("続きを見る"))
    assert phone.page.locator(".clause").count() > 40
