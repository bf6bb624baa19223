"""Questions and rulings, and what can be done with one."""

import re

from tests.browser.evening import HAND, INDICATORS, answer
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


def ask(phone, question):
    phone.tab("裁定")
    phone.type("質問する", question)
    phone.tap("聞く")


def test_a_question_opens_the_form_and_is_settled_by_buttons(either_phone):
    phone = either_phone
    ask(phone, "誤ロンしたらどうなる？")
    phone.tap("いいえ")
    assert "供託" in phone.text(".ruling h2")
    phone.unfold("根拠の条項")
    assert "第4章" in phone.text(".clause")
    phone.tap(re.compile("^手牌を倒したか"), "はい")
    assert "チョンボ" in phone.text(".ruling h2")


def test_a_typed_chombo_comes_to_the_same_as_a_tapped_one(phone):
    def finish():
        hands = {"太郎.*聴牌": ["いいえ"], "花子.*手牌": ["手牌を入力", *HAND, "決定"], "一発": ["いいえ"]}
        answer(phone, hands | INDICATORS)
        return phone.chips(), phone.points()

    phone.begin()
    ask(phone, "花子がリーチしてて北と春を抜いてる。次郎が誤ロンして手を倒した")
    typed = finish()
    phone.tap("取り消す", "花子 抜き", "春", "花子 抜き", "北", "花子 リーチ", "記録する")
    phone.tap("トラブル", "誤発声", "次郎", "はい")
    assert finish() == typed


def test_a_doubtful_question_offers_its_readings_as_buttons(phone):
    ask(phone, "多牌を疑われた")
    phone.tap(re.compile("手牌が多い"))
    assert phone.text("h1") == "多牌"


def test_the_tables_decision_becomes_a_precedent(phone):
    def wreck_the_wall(by):
        phone.tap("トラブル")
        phone.unfold("そのほか")
        phone.tap("その他", by)
        while phone.has(".question button"):
            phone.press(".question button")

    phone.begin()
    wreck_the_wall("花子")
    phone.tap("先例として残す", "罰金", "花子 −1", "太郎 +1", "この内容で残す", "記録する")
    assert phone.chips() == [1, -1, 0]
    phone.reload()
    wreck_the_wall("花子")
    assert "先例" in phone.text(".basis")


def test_the_other_reading_is_shown_with_what_it_would_change(phone):
    phone.begin()
    phone.tap("流局", "太郎")
    phone.unfold("別の読み方")
    assert "こう読むなら" in phone.text(".version")
    assert "1行を足します" in phone.text(".version")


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
    phone.unfold("そのほかの仮定")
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
