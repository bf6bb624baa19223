"""An evening at the table: entering, correcting and taking back."""

import re

import pytest

from tests.browser import evening
from tests.browser.thumb import NAMES
from tests.cli.conftest import cli

__all__ = ["cli"]
SPILL = ("トラブル", "ぽっちこぼし", "次郎", "緑ぽっち", "記録する")
WIN = ("花子 和了", "太郎から", "満貫", "リーチ", "記録する")


def entry(number):
    return re.compile(rf"^{number}\D")


def test_a_whole_evening_gives_the_command_lines_totals(either_phone, cli, tmp_path):
    phone = either_phone
    evening.tap_through(phone)
    cli("ledger", "new", "typed.log", *NAMES, "--with", ",".join(evening.OPTIONS.values()))
    for lines in evening.TYPED:
        done = cli("ledger", "add", "typed.log", *lines, "--json")
        assert done.status == 0, (lines, done.err)
    typed = done.lines[0]
    assert typed["games"][0]["finished"]
    assert (phone.chips(), phone.points()) == (typed["totals"]["chips"], typed["games"][0]["points"])
    assert sum(phone.chips()) == 0

    phone.reload()
    assert phone.chips() == typed["totals"]["chips"]
    phone.tap("精算")
    (tmp_path / "tapped.log").write_bytes(phone.download("台帳を保存"))
    assert cli("ledger", "show", "tapped.log", "--json").lines[0]["transfers"] == typed["transfers"]
    assert cli("replay", "tapped.log").status == 0

    phone.tap("履歴")
    for number in range(1, len(evening.TYPED) + 1):
        phone.tap(entry(number), "書き直す", "変わる合計を見る")
        assert "合計は変わりません" in phone.text("dialog"), number
        assert phone.identifiers() == []
        phone.tap("やめる", "戻る")


@pytest.mark.parametrize("options", [(), ("4人回し",)])
def test_a_common_win_and_a_spill_take_few_taps(phone, options):
    phone.begin(*options, names=NAMES[: 3 + len(options)])
    phone.taps = 0
    phone.tap("花子 和了", "ツモ", "満貫", "リーチ", "赤 +", "裏 +", *["いいえ"] * len(options), "記録する")
    assert phone.text("h1") == "東2局"
    assert phone.taps <= 8
    before, phone.taps = phone.chips(), 0
    phone.tap(*SPILL)
    assert phone.chips()[2] == before[2] - 5 * (2 + len(options))
    assert phone.taps <= 5


def test_an_entry_reopens_in_its_own_form_and_shows_what_would_change(phone):
    phone.begin()
    phone.tap(*WIN, *SPILL, "履歴", entry(1), "書き直す")
    assert phone.text("main [aria-pressed=true]").split() == [
        "花子",
        "太郎から",
        "打点で入力",
        "満貫",
        "リーチ",
    ]
    phone.tap("次郎", "変わる合計を見る")
    assert "花子 43,000 → 35,000 次郎 35,000 → 43,000" in phone.text(".differences")
    phone.tap("確定する", "対局")
    assert (phone.points(), phone.chips()) == ([27000, 35000, 43000], [5, 5, -10])


def test_a_forgotten_extraction_goes_into_an_earlier_hand(phone):
    phone.begin()
    phone.tap(*WIN, "履歴", entry(1), "この前に記録を足す", "抜き", "次郎", "春", "変わる合計を見る")
    assert "次郎 ±0 → +2" in phone.text(".differences")
    phone.tap("確定する", "対局")
    assert (phone.text("h1"), phone.chips()) == ("東2局", [-1, -1, 2])


def test_a_shuba_is_added_just_after_its_riichi(phone):
    phone.begin("シュバリーチ")
    phone.tap("花子 リーチ", "記録する", "花子 追加の宣言", "記録する")
    assert phone.text(".tag.hot") == "リーチ シュバ"


def test_erasing_the_evening_asks_first_and_is_taken_back_later(phone):
    phone.begin()
    phone.tap(*SPILL, *WIN, "履歴", entry(1), "ここから後を消す")
    assert "2 件から 0 件" in phone.text("dialog")
    phone.tap("確定する")
    phone.reload()
    phone.tap("対局", "太郎 抜き", "春", "履歴")
    phone.unfold("消した・直した記録")
    phone.tap(re.compile("以降を削除"), "確定する", "対局")
    assert (phone.points(), phone.chips()) == ([27000, 43000, 35000], [7, 4, -11])


def test_an_undo_can_itself_be_undone(phone):
    phone.begin()
    phone.tap(*SPILL, "取り消す")
    assert phone.chips() == [0, 0, 0]
    phone.tap(re.compile("元に戻す"))
    assert phone.chips() == [5, 5, -10]


def test_a_game_is_settled_in_the_middle_of_a_hand(phone):
    phone.begin()
    phone.tap(*WIN, "太郎 リーチ", "記録する", "履歴", "ここで打ち切って精算", re.compile("記録する"))
    assert (phone.text("h1"), sum(phone.points())) == ("終局", 105000)
    assert "消されることがあります" in phone.text(".notice")
    phone.download("台帳を保存")
    assert phone.text(".notice") == ""


def test_dice_are_recorded_only_when_all_are_thrown_and_a_waiver_lasts(phone):
    phone.begin()
    phone.tap("花子 和了", "太郎から", "役満")
    evening.answer(phone, {"翻数": ["13"]})
    phone.tap(re.compile("サイコロを振る"), *"14", *"23")
    assert "あと 3 回" in phone.text("main")
    assert "記録する" not in phone.text()
    phone.tap("戻る")
    while phone.has("button", "振らない"):
        phone.tap("振らない")
    phone.reload()
    assert "サイコロを振る" not in phone.text()


def test_two_players_of_one_name_are_told_so(phone):
    phone.begin(names=("太郎", "太郎", "次郎"))
    assert "太郎" in phone.text(".toast")
    assert not re.search(r"\d:\d|players", phone.text(".toast"))


def test_an_evening_is_exported_closed_and_imported(phone):
    phone.begin()
    phone.tap(*SPILL, "精算")
    assert "次郎" in phone.download("CSV を保存").decode("utf-8-sig")
    assert "次郎" in phone.copied("チャット用にコピー")
    phone.tap("この卓を閉じる")
    saved = phone.download("台帳を保存")
    phone.tap("閉じる（履歴は残ります）")
    phone.upload("保存した台帳を読み込む", ("friday.log", saved.decode().encode("cp932")))
    assert phone.chips() == [5, 5, -10]
