"""The way to each screen of the page, for the tests that visit them all."""

import re

from tests.browser.evening import HAND, INDICATORS

LOG = "東1局 親A\n省略\nB 手牌 99m123678p23478s\nBツモ西\nB打西リーチ\nCツモ切り1p\nAツモ切り2p\n"
LOG += "Bツモ6p\nB打9m\n"


def tour(phone, names):
    """Goes from screen to screen, naming each on arrival."""
    dealer, south, west = names
    yield "set-up"
    phone.tap(re.compile("変更"), "設定を選んでハウスルールを作る")
    yield "settings"
    phone.tab("ルール")
    yield "rules"
    phone.tab("卓")
    phone.begin("シュバリーチ", names=names)
    phone.tap(f"{south} 抜き", "春", f"{south} リーチ")
    yield "riichi"
    phone.tap("記録する")
    yield "table"
    phone.tap("トラブル", "ぽっちこぼし", west, "緑ぽっち")
    yield "mishap"
    phone.tap("記録する", f"{south} 和了", "ツモ", "満貫", "赤 +")
    yield "win by value"
    phone.tap("牌で入力", "手牌を入力", *HAND, "9索", "決定")
    yield "win by tiles"
    for taps in INDICATORS.values():
        phone.tap(*taps)
    phone.tap("記録する", "流局", dealer)
    yield "draw"
    phone.tap(
        "戻る",
        f"{west} 和了",
        f"{south}から",
        "役満",
        "13",
        "記録する",
        re.compile("サイコロを振る"),
        *"1423",
    )
    yield "dice"
    phone.tap("戻る", "振らない", "取り消す", "履歴")
    yield "history"
    phone.tap("ここで打ち切って精算", re.compile("記録する"))
    yield "between games"
    phone.tap("精算")
    yield "sheet"
    phone.tab("裁定")
    phone.type("質問する", "ダブロンはあり？")
    yield "ruling"
    phone.tap("聞く")
    yield "answer"
    phone.tab("計算")
    phone.tap("卓と関係なく", "B 南家", "Aから", "満貫", "リーチ")
    yield "score"
    phone.tab("牌譜")
    phone.tap(south, "切る", "西", west, "ロン")
    yield "hand by taps"
    phone.tap("文字で入力")
    phone.type("牌譜を入力", LOG)
    yield "typed log"
    phone.tap("検証して再生")
    yield "viewer"
