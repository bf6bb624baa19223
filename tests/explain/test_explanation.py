import json
import re
import tomllib
from pathlib import Path
from textwrap import dedent

import pytest

import referee
from referee.cases.case import LogCase, case_files, read_cases
from referee.cases.runner import run_case
from referee.explain import Voice, explain, render
from referee.explain.report import render_report
from referee.files import bundled
from referee.phrases import filled
from referee.tiles.notation import parse_tiles

CLUB = Path(__file__).with_name("club.rules")


def mishap(kind, **facts):
    return referee.rule({"incident": {"kind": kind, "by": "B", **facts}}, CLUB)


def said(ruling, lang="en", names=()):
    return render(explain(ruling, lang, names)) + "\n"


def test_the_clause_that_sets_a_chip_price_is_quoted():
    assert "(five_values)" in render(explain(referee.score("子ロン 満貫 赤1"), "en"))


def test_the_ruling_comes_first_then_payments_then_clauses():
    assert said(mishap("spilled-pocchi")) == dedent("""\
        Spilled pocchi (B): a fine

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
            [1] A spill costs two chips each. (spill)
        """)


def test_in_japanese_with_names():
    assert said(mishap("spilled-pocchi"), "ja", ["太郎", "花子", "次郎"]) == dedent("""\
        花子のぽっちこぼし：罰金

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
            [1] こぼしたら全員に2枚。 (spill)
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
        Too many tiles (B): it depends on facts not yet given

        To find out
          when it came to light (incident.found)

        The ruling in each case
          when it came to light = before his own discard
            → correct and continue
          when it came to light = anything but before his own discard
            → dead hand

        Grounds (facts are missing)
          Club, ch. 2, Penalties
            [1] (our reading) It is mended before the discard, and a dead hand after. (extra_tile)
        """)


def test_a_summary_that_does_not_say_how_it_was_won_claims_neither_way():
    explanation = explain(referee.score("haneman", rules="tenhou"))
    assert explanation["headline"] == "The win: haneman; part of it is still open"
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
    assert [version["text"] for version in explanation["versions"]] == ["a fine", "1000 points on the table"]
    assert [each["status"] for each in explanation["principles"][0]["candidates"]] == ["tied", "tied"]


def test_a_win_has_its_yaku_its_dice_and_the_exception_that_applied():
    text = said(referee.score("19m19p19s1234567z 1m tsumo", rules=CLUB, options=["strict"]))
    assert text.startswith("B's tsumo (1m): yakuman\n  thirteen orphans\n")
    assert "B throws (a yakuman): 70 chips a hit from each [3]" in text
    assert "From haneman up it is three. (big_bonus)\n        an exception to: The bonus is one chip." in text
    assert text.endswith("\nIndicators left out count as none.\n")


def test_a_refused_win_says_why_and_pays_nothing():
    explanation = explain(referee.score("123m456p789s1199s", "9s", rules="tenhou"))
    assert explanation["headline"] == "B's ron (9s) is not allowed"
    assert [line["clause"] for line in explanation["reasons"]] == ["one_yaku"]
    assert explanation["payments"] == explanation["wins"] == []


@pytest.mark.parametrize(
    ("type_", "value", "ja", "en"),
    [
        ("Bool", False, "いいえ", "no"),
        ("[Seat]", (0, 2), "A、C", "A, C"),
        ("[Seat]", (), "なし", "none"),
        ("[Tile]", parse_tiles("12m1z"), "12m東", "12m1z"),
        ("Kinds", parse_tiles("7z")[0].bit, "中", "7z"),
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


@pytest.mark.parametrize("path", case_files(), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_the_casebook_can_be_put_into_words(path):
    for case in list(read_cases(path))[::5]:
        result = run_case(case)
        for lang in ("ja", "en"):
            if isinstance(case.told, LogCase):
                text = render_report(result.report, lang)
            else:
                explanation = explain(result.rulings[0], lang)
                assert json.loads(json.dumps(explanation)) == explanation
                text = render(explanation)
            assert not re.search(r"\{\w+\}|\bNone\b", text), case.id


def test_one_fact_about_several_players_is_named_once():
    ruling = referee.rule({"players": {"A": {"tenpai": True}, "B": {"tenpai": False}}, "draw": {}}, "tenhou")
    first = explain(ruling, "ja")["versions"][0]
    assert first["when"] == [{"players.C.tenpai": True, "players.D.tenpai": True}]
    assert first["condition"].endswith("＝C はい・D はい")
    assert first["details"][0] == "A：+1,000点／B：-3,000点／C：+1,000点／D：+1,000点"


def test_a_payment_is_not_called_certain_while_the_action_is_in_doubt():
    ruling = referee.rule({"table": {"wall_left": 30}, "action": {"kind": "riichi", "by": "B"}}, "tenhou")
    assert "\nPayments, if it is allowed\n  B: -1,000 points\n" in said(ruling)
