import re

from tests.browser.phone import NAMES, ROOT

MARKUP = "<img/src=x>"
DISPUTED = (ROOT / "casebook" / "anmika" / "logs" / "disputed-hand.log").read_bytes()
HOUSE = 'rulebook ours "金曜セット" extends anmika\nsection "1" "変更"\nsetting spill_price = 2\n'


def test_markup_in_names_and_questions_stays_text(phone):
    phone.begin(names=(MARKUP, "=1+1", "<b>x"))
    phone.tap("トラブル", "ぽっちこぼし", MARKUP, "緑ぽっち", "記録する", "精算")
    assert MARKUP in phone.text(".transfers")
    phone.tab("裁定")
    phone.type("質問する", MARKUP)
    phone.tap("聞く")
    assert phone.text("blockquote") == MARKUP
    assert phone.page.locator("img").count() == 0


def test_a_question_is_settled_by_buttons(either_phone):
    phone = either_phone
    phone.tab("裁定")
    phone.type("質問する", "誤ロンしたらどうなる？")
    phone.tap("聞く", "いいえ")
    assert "千点供託" in phone.text(".ruling h2")
    phone.unfold("根拠の条項")
    assert "第4章" in phone.text(".clause")


def test_a_hand_with_a_meld_is_scored_from_its_tiles(phone):
    phone.tab("計算")
    phone.tap("B 南家", "Aから", "牌で入力", "手牌を入力", "ポン", "發", "發", "發")
    phone.tap("2p", "3p", "4p", "6p", "7p", "8p", "9s", "9s", "3s", "4s", "5gs", "決定")
    phone.tap("牌を選ぶ", "1m", "東", "決定")
    assert "2翻" in phone.text(".ruling h2")
    assert "+4枚" in phone.text(".account summary")
    phone.unfold("保存・その他")
    assert b"han: 2" in phone.download("判例として保存")


def test_a_replay_opens_on_its_violation_and_travels_as_one_file(either_phone, tmp_path):
    phone = either_phone
    phone.tab("牌譜")
    phone.upload("ファイルを開く", "disputed.log", DISPUTED)
    phone.page.locator(".felt").wait_for()
    fault = phone.text(".notice.bad")
    assert fault
    phone.tap("局の始めへ")
    assert phone.text(".now b") == "配牌"
    phone.tap(re.compile("違反へ"))
    assert phone.text(".notice.bad") == fault

    (tmp_path / "replay.html").write_bytes(phone.download("1つのファイルに保存"))
    phone.page.goto((tmp_path / "replay.html").as_uri())
    phone.page.locator(".felt").wait_for()
    assert phone.text(".notice.bad") == fault
    phone.tap("局の始めへ")
    assert phone.text(".now b") == "配牌"


def test_a_house_rulebook_is_loaded_searched_and_played_by(either_phone):
    phone = either_phone
    phone.tap(re.compile("変更"))
    phone.upload("自分たちのルール", "ours.rules", HOUSE.encode("cp932"))
    phone.page.get_by_role("button", name="金曜セット").wait_for()
    phone.begin(names=NAMES[:3])
    phone.open()
    phone.tap("トラブル", "ぽっちこぼし", "次郎", "緑ぽっち", "記録する")
    assert "−4枚" in phone.text(".player")
    phone.tab("ルール")
    phone.page.get_by_role("searchbox").fill("spill_price")
    phone.page.get_by_text("spill_price = 2").first.wait_for()


def test_english_is_remembered(phone):
    phone.tap("English")
    phone.open()
    assert phone.text("h1") == "Start an evening"
