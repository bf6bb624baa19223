import re
import tomllib
from pathlib import Path
from textwrap import dedent

import pytest

import referee
from referee.engine.branches import Branch
from referee.engine.trace import Gap
from referee.explain import Voice, explain, render
from referee.files import bundled
from referee.phrases import filled
from referee.rulings.fact_words import Fact, statement
from referee.tiles.notation import parse_tiles

CLUB = Path(__file__).with_name("club.rules")


def mishap(kind, **facts):
    return referee.rule({"incident": {"kind": kind, "by": "B", **facts}}, CLUB)


def said(ruling, lang="en", names=()):
    return render(explain(ruling, lang, names)) + "\n"


def test_the_clause_that_sets_a_chip_price_is_quoted():
    assert "A red five is 2 chips" in render(explain(referee.score("子ロン 満貫 赤1"), "en"))


def test_the_ruling_comes_first_then_payments_then_clauses():
    assert said(mishap("spilled-pocchi")) == dedent("""\
        Spilled pocchi (B): a fine, and B pays 6 chips

        Payments
          B: -6 chips
            penalty: 2 chips each to A, C and D [1]
          A: +2 chips
          C: +2 chips
          D: +2 chips

        The spilled pocchi
          A, C and D: it still acts as a pocchi
          B: it has lost its effect

        What happens now
          B puts the tile back. [1]

        Grounds (by the text)
          Club, ch. 2, Penalties
            [1] A spill costs two chips each.
        """)


def test_in_japanese_with_names():
    assert said(mishap("spilled-pocchi"), "ja", ["太郎", "花子", "次郎"]) == dedent("""\
        花子のぽっちこぼし：罰金で、花子が6枚の支払い

        支払い
          花子：-6枚
            罰符：太郎・次郎・Dへ各2枚 [1]
          太郎：+2枚
          次郎：+2枚
          D：+2枚

        こぼれたぽっちの効果
          太郎・次郎・D：ぽっちとして有効
          花子：ぽっちの効果なし

        このあと
          花子は牌を戻す。 [1]

        根拠（条文どおり）
          クラブ 第2章「罰則」
            [1] こぼしたら全員に2枚。
        """)


def test_every_players_items_add_up_to_his_totals():
    ruling = referee.score("19m19p19s1234567z 1m tsumo honba 2", rules=CLUB)
    accounts = explain(ruling)["payments"]
    assert [account["seat"] for account in accounts] == ["B", "A", "C", "D"]
    for account in accounts:
        for currency in ("points", "chips"):
            items = [item for item in account["items"] if item["currency"] == currency]
            total = sum(item["amount"] * len(item["others"]) for item in items)
            assert total == account["totals"][currency] == getattr(ruling, currency)[account["seat"]]


def test_a_missing_fact_has_its_key_its_choices_and_a_ruling_for_each():
    ruling = mishap("too-many-tiles")
    (need,) = explain(ruling)["needs"]
    assert need["key"] == "incident.found"
    for choice in need["choices"]:
        assert mishap("too-many-tiles", found=choice["value"]).basis == "reading"
    assert said(ruling) == dedent("""\
        Too many tiles (B): it depends on when it came to light

        The ruling in each case
          If it came to light before his own discard, then correct and continue.
          Otherwise, dead hand.

        Grounds (facts are missing)
          Club, ch. 2, Penalties
            [1] (our reading) It is mended before the discard, and a dead hand after.
        """)


def test_a_summary_that_does_not_say_how_it_was_won_claims_neither_way():
    explanation = explain(referee.score("haneman", rules="tenhou"))
    assert explanation["headline"] == "The win: haneman (part of it is still open)"
    assert [need["key"] for need in explanation["needs"]] == ["win.dealer", "win.tsumo"]
    assert len(explanation["versions"]) == 4
    assert explanation["payments"] == []


@pytest.mark.parametrize(
    ("kind", "silence"),
    [
        ("misdeal", "Misdeals are not provided for."),
        ("table-talk", "No clause covers this. The table must decide."),
    ],
)
def test_silence_is_said(kind, silence):
    explanation = explain(mishap(kind))
    assert explanation["headline"].endswith("the rulebook does not say")
    assert [line["text"] for line in explanation["silences"]] == [silence]


def test_the_principle_shows_what_was_rejected_and_whom_it_would_harm():
    ruling = mishap("peek")
    (comparison,) = explain(ruling)["principles"]
    assert [(each["status"], each["harmed"]) for each in comparison["candidates"]] == [
        ("rejected", ["A", "C", "D"]),
        ("chosen", []),
        ("harsher", []),
    ]
    assert said(ruling, "ja").startswith(
        dedent("""\
        Bの覗き見：アガリ放棄

        原則による比較
          罰則なし：却下。A・C・Dが損をする
            A・C・D：山を見たまま
          アガリ放棄：採用
            B：罰を受ける
          チョンボ：見送り。もっと負担の軽い処置がある
        """)
    )


def test_a_tie_is_left_to_the_table():
    explanation = explain(mishap("wrong-draw"))
    assert "the table's to make" in explanation["headline"]
    assert [version["text"] for version in explanation["versions"]] == ["a fine", "a deposit"]
    assert [each["status"] for each in explanation["principles"][0]["candidates"]] == ["tied", "tied"]


def test_a_win_has_its_yaku_its_dice_and_the_exception_that_applied():
    text = said(referee.score("19m19p19s1234567z 1m tsumo", rules=CLUB, options=["strict"]))
    assert text.startswith(
        "B's tsumo (1 man): yakuman, and B receives 32,000 points and 9 chips\n  thirteen orphans\n"
    )
    assert "B throws (a yakuman): 70 chips a hit from each [" in text
    assert "From haneman up it is three.\n        an exception to: The bonus is one chip." in text
    assert text.endswith("\nIndicators left out count as none.\n")


def test_a_refused_win_says_why_and_pays_nothing():
    explanation = explain(referee.score("123m456p789s1199s", "9s", rules="tenhou"))
    assert explanation["headline"] == "B's ron (9 sou) is not allowed"
    assert [line["clause"] for line in explanation["reasons"]] == ["one_yaku"]
    assert explanation["payments"] == explanation["wins"] == []


@pytest.mark.parametrize(
    ("type_", "value", "ja", "en"),
    [
        ("Bool", False, "いいえ", "no"),
        ("[Seat]", (0, 2), "A、C", "A, C"),
        ("[Seat]", (), "なし", "none"),
        ("[Tile]", parse_tiles("12m1z"), "12萬東", "12 man east"),
        ("Kinds", parse_tiles("7z")[0].bit, "中", "red dragon"),
        (
            "[Tile]",
            parse_tiles("45r6p4gz5yz"),
            "4筒赤5筒6筒金北黄ぽっち",
            "4 pin red 5 pin 6 pin gold north yellow pocchi",
        ),
        ("Int", None, "不明", "unknown"),
        ("Yaku|Declaration", "open", "オープン", "open"),
        ("HandOver", ("won",), "{kind: 和了}", "{kind: a win}"),
    ],
)
def test_values_in_words(type_, value, ja, en):
    book = referee.load_rulebook(CLUB)
    assert [Voice(book, lang).value(type_, value) for lang in ("ja", "en")] == [ja, en]


def test_a_rulebooks_text_cannot_reach_into_values():
    assert filled("{0} {0.__class__} {9} {", {"0": "{9}"}) == "{9} {0.__class__} {9} {"


def test_each_phrase_has_the_same_slots_in_both_languages_and_fits_a_japanese_console():
    groups = tomllib.loads((bundled("rulebooks") / "phrases.toml").read_text("utf-8"))
    for group in groups.values():
        for ja, en, *_ in group.values():
            assert set(re.findall(r"\{\w+\}", ja)) == set(re.findall(r"\{\w+\}", en)), en
            assert (ja + en).encode("cp932")


def test_an_open_question_reads_as_if_and_then():
    ruling = referee.rule({"players": {"A": {"tenpai": True}, "B": {"tenpai": False}}, "draw": {}}, "tenhou")
    first = explain(ruling, "ja")["versions"][0]
    assert first["when"] == [{"players.C.tenpai": True, "players.D.tenpai": True}]
    assert first["sentence"].startswith("Cが聴牌している、かつDが聴牌しているなら、")
    assert "If C is not tenpai and D is tenpai, then" in said(ruling)
    assert first["details"][0] == "A：+1,000点／B：-3,000点／C：+1,000点／D：+1,000点"


def test_a_payment_is_not_called_certain_while_the_action_is_in_doubt():
    ruling = referee.rule({"table": {"wall_left": 30}, "action": {"kind": "riichi", "by": "B"}}, "tenhou")
    assert "\nPayments, if it is allowed\n  B: -1,000 points\n" in said(ruling)


@pytest.mark.parametrize(
    ("name", "seat", "yes", "no"),
    [
        (
            "hand_revealed",
            None,
            ("手牌を倒した", "the hand was laid down"),
            ("手牌を倒していない", "the hand was not laid down"),
        ),
        (
            "deliberate",
            None,
            ("わざとである", "it was deliberate"),
            ("わざとでない", "it was not deliberate"),
        ),
        (
            "peeked",
            1,
            ("花子が他家の手牌を覗いた", "花子 has seen another's hand"),
            ("花子が他家の手牌を覗いていない", "花子 has not seen another's hand"),
        ),
    ],
)
def test_a_label_becomes_a_statement_or_its_denial(name, seat, yes, no):
    voices = [Voice(referee.load_rulebook(), lang, ["太郎", "花子"]) for lang in ("ja", "en")]
    for value, wanted in ((True, yes), (False, no)):
        assert tuple(statement(Fact(name, "Bool", seat), [value], voice) for voice in voices) == wanted


def test_why_on_a_mangan_is_a_short_chain_from_the_facts_to_the_payment():
    ruling = referee.score("234567p23456s88s 7s riichi tsumo", dora="1p9m", ura="2z3z")
    chain = [line["text"] for line in explain(ruling)["why"]]
    assert len(render(explain(ruling), why=True).splitlines()) <= 18
    assert chain[0] == "B's tsumo (7 sou): B has declared riichi"
    assert chain.index("Riichi is 1 han.") < next(at for at, text in enumerate(chain) if "So: mangan" in text)
    assert chain[-1] == "So: A pays B 5,000 points; C pays B 3,000 points (the hand)."


def test_at_most_three_clauses_are_read_out_and_a_refusal_gives_its_own():
    win = explain(referee.score("子ツモ 跳満 リーチ 赤1 金1 裏1 北2"))
    assert len([each for each in win["clauses"] if each["brief"]]) == 3 < len(win["clauses"])
    refused = said(referee.score("123m456p789s1199s", "9s", rules="tenhou"))
    assert "[1] A win needs a yaku, and dora are not one.\n" in refused


def test_an_amount_that_rests_on_a_reading_says_so():
    text = said(referee.score("子ロン 満貫 リーチ 赤1 裏1"))
    assert "ura dora: 1 chip from A (on our reading)" in text and "2 chips from A (on" not in text
    assert "Grounds (by the text, and in part on readings of it)" in text


def test_a_cited_definition_can_be_left_out():
    assert referee.score("子ロン 4翻30符 夏").points["B"] == 12000
    assert referee.score("子ロン 4翻30符 夏", without=["summer_from_rounded_mangan"]).basis == "none"


def test_each_assumption_has_its_key_value_label_and_choices():
    explanation = explain(referee.score("子ロン 満貫 赤1"), "ja", ["東家", "南家", "西家"])
    by_key = {each["key"]: each for each in explanation["assumed"]}
    assert [by_key["table.honba"][key] for key in ("value", "label", "text")] == [0, "本場", "0本場"]
    assert {"value": "C", "text": "西家"} in by_key["win.from"]["choices"]
    assert explanation["assumed_briefly"][:2] == ["0本場", "供託が0点"]


def test_a_win_by_tiles_says_what_the_pocchi_became():
    ruling = referee.score("234567p23488s56s 5gz riichi tsumo", dora="3s1m", ura="1m1m")
    assert "The green pocchi is taken as 4 sou." in explain(ruling)["notes"]


def test_a_certain_payment_is_the_least_that_he_can_owe():
    incident = {"kind": "false-call", "by": "B", "call": "ron", "hand_revealed": True}
    each = {
        dealer: referee.rule({"table": {"dealer": dealer}, "incident": incident}, "konchan")
        for dealer in "AB"
    }
    dealing = Gap("fact", "dealer", "Claim", None, "Bool")
    ruling = each["A"].given(
        [Branch({dealing: seat == "B"}, one.branches[0].run) for seat, one in each.items()]
    )
    assert "  B: at least -8,000 points\n" in said(ruling)


def test_a_matter_with_too_many_outcomes_asks_its_questions_instead():
    explanation = explain(referee.rule({"incident": {"kind": "other", "by": "B"}}))
    assert explanation["versions"] == []
    assert "\nTo find out\n  what was moved: " in render(explanation)
