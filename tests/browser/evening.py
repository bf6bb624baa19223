"""One four-player evening, as it is tapped on the page and as it is typed on the command line."""

import re

from tests.browser.thumb import NAMES

OPTIONS = {"4人回し": "four-players", "シュバリーチ": "shuba"}

TYPED = [
    ["花子 抜き 春"],
    ["花子 リーチ"],
    ["花子 ツモ 満貫 赤=1"],
    ["次郎 リーチ シュバ"],
    ["四郎 ぽっちこぼし 緑ぽっち"],
    [
        "次郎 手牌 99m123678p345r78s",
        "次郎 状態 ippatsu_live=no",
        "table dora=1m1z ura=6z6z",
        "次郎 ツモ和了 9s",
    ],
    ["四郎 リーチ"],
    [
        "四郎 手牌 99m123678p345r78s",
        "四郎 状態 ippatsu_live=no",
        "次郎 ノーテン",
        "table dora=1m1z ura=6z6z",
        "太郎 incident false-call call=ron hand_revealed=yes",
    ],
    ["太郎 サイコロ 宣言 1-4 出目 2-3 3-3 5-1 1-4 2-6"],
    ["table spring_indicated=yes noten_agreed=2000", "流局 テンパイ 次郎"],
    ["太郎 リーチ フィーバー"],
    ["太郎 抜き 春"],
    ["太郎 状態 waits_remain=yes", "太郎 ツモ和了 青ぽっち 満貫 赤=1"],
    ["太郎 状態 waits_remain=no", "太郎 ロン 次郎から han=3 fu=40 赤=1"],
    ["花子 リーチ", "...", "table spring_indicated=no", "花子 ロン 太郎から 満貫"],
    ["終局"],
]
HAND = ("9萬", "9萬", "1筒", "2筒", "3筒", "6筒", "7筒", "8筒", "3索", "4索", "赤5索", "7索", "8索")


INDICATORS = {
    "^ドラ表示牌$": ("牌を選ぶ", "1萬", "東", "決定"),
    "^裏ドラ表示牌$": ("牌を選ぶ", "發", "發", "決定"),
}


def answer(phone, answers):
    """Answers whatever the referee asks, and records the entry. Each of `answers` must be called for."""
    unasked = dict(answers)
    while question := phone.text(".question .label"):
        known = next((pattern for pattern in unasked if re.search(pattern, question)), None)
        assert known, question
        first, *rest = unasked.pop(known)
        phone.tap(first, under=question)
        phone.tap(*rest)
    assert unasked == {}, (unasked, phone.text())
    phone.tap("記録する")


def tap_through(phone):
    phone.begin(*OPTIONS, names=NAMES)

    phone.tap("花子 抜き", "春", "花子 リーチ", "記録する")
    phone.tap("花子 和了", "ツモ", "満貫", "赤 +", "記録する")

    phone.tap("次郎 リーチ", "シュバ", "記録する")
    # The wrong player, taken back.
    phone.tap("トラブル", "ぽっちこぼし", "花子", "緑ぽっち", "記録する", "取り消す")
    phone.tap("トラブル", "ぽっちこぼし", "四郎", "緑ぽっち", "記録する")
    phone.tap("次郎 和了", "ツモ", "牌で入力", "手牌を入力", *HAND, "9索", "決定")
    answer(phone, INDICATORS)

    phone.tap("四郎 リーチ", "記録する", "トラブル", "誤発声", "太郎", "はい")
    assert phone.text("main").startswith("全員、手牌を崩さないで")
    hands = {"次郎.*聴牌": ["いいえ"], "四郎.*手牌": ["手牌を入力", *HAND, "決定"], "一発": ["いいえ"]}
    answer(phone, hands | INDICATORS)
    phone.tap(re.compile("サイコロを振る"), *"14", *"2333511426", "記録する")

    phone.tap("流局", "次郎")
    answer(phone, {"春": ["はい"], "ノーテン罰符": ["2000"]})

    phone.tap("太郎 リーチ", "フィーバー", "記録する", "太郎 抜き", "春")
    phone.tap("太郎 和了", "ツモ", "満貫", "赤 +", "青ぽっち")
    answer(phone, {"フィーバーの待ち": ["はい"]})
    phone.tap("太郎 和了", "次郎から", "3翻", "赤 +")
    answer(phone, {"符": ["40"], "フィーバーの待ち": ["いいえ"]})

    phone.tap("花子 和了", "太郎から", "満貫", "リーチ")
    answer(phone, {"春": ["いいえ"]})
    phone.tap("終局して精算", "記録する")
