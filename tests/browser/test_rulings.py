"""Questions and rulings, and what can be done with one."""

import re

from tests.browser.phone import Phone

MARKUP = "<img/src=x>"


def test_markup_in_names_and_questions_stays_text(phone):
    phone.begin(names=(MARKUP, "=1+1", "<b>x"))
    phone.tap("トラブル", "ぽっちこぼし", MARKUP, "緑ぽっち", "記録する", "精算")
    assert MARKUP in phone.text(".transfers")
    phone.tab("裁定")
    phone.type("質問する", MARKUP)
    phone.tap("聞く")
    assert phone.text("blockquote") == MARKUP
    assert phone.page.locator("img").count() == 0


def test_a_hand_with_a_meld_is_scored_from_its_tiles(phone):
    phone.tab("計算")
    phone.tap("B 南家", "Aから", "牌で入力", "手牌を入力", "ポン", "發", "發", "發")
    phone.tap("2筒", "3筒", "4筒", "6筒", "7筒", "8筒", "9索", "9索", "3索", "4索", "金5索", "決定")
    phone.tap("牌を選ぶ", "1萬", "東", "決定")
    assert "2翻" in phone.text(".ruling h2")
    assert "+4枚" in phone.text(".account summary")
    assert re.search(rb"han: '?2", phone.download("テストケースとして保存"))


def test_an_assumed_fact_is_marked_and_can_be_changed(phone):
    phone.tab("計算")
    phone.tap("B 南家", "Aから", "満貫", "リーチ")
    before = phone.text(".totals")
    phone.tap(re.compile("^本場 仮定"), "2")
    assert phone.text(".totals") != before
    phone.tap(re.compile("^本場 2"), "この答えを消す")
    assert phone.text(".totals") == before


def test_two_mishaps_are_ruled_on_together(phone):
    phone.tab("裁定")
    phone.tap("ぽっちこぼし", "C", "緑ぽっち", re.compile("もう1つ"), "ぽっちこぼし")
    phone.press("button", "B", nth=1)
    phone.tap("青ぽっち")
    assert phone.text(".totals") == "A +10枚 B −5枚 C −5枚"
    assert phone.identifiers() == []


def test_the_principle_shows_its_remedies_player_by_player(phone):
    phone.tab("裁定")
    phone.unfold("そのほか")
    phone.tap("その他", "B")
    while phone.text(".question"):
        phone.press(".question button")
    phone.unfold("罰則の比較")
    assert phone.text(".remedies thead").split()[:3] == ["A", "B", "C"]
    assert phone.page.locator(".remedies .chosen").count()


def test_a_ruling_goes_to_the_group_as_text_and_as_a_link(phone, browser):
    phone.begin("4人回し", names=("太郎", "花子", "次郎", "四郎"))
    phone.tap("花子 リーチ", "記録する", "トラブル", "ぽっちこぼし", "次郎", "緑ぽっち")
    ruling = phone.text(".ruling h2, .ruling .facts, .totals")
    phone.tap("グループに送る")
    assert phone.text(".ruling h2") in phone.copied("文章をコピー")
    link = phone.copied("リンクをコピー")
    with browser.new_context(has_touch=True) as elsewhere:
        other = Phone(elsewhere, link)
        assert other.text(".ruling h2, .ruling .facts, .totals") == ruling
        other.open(link[:-40])
        assert "リンク" in other.text(".toast")
        assert other.errors == []
