"""Typed logs in everyday Japanese."""

import tracemalloc
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import referee
from referee.logs.typed import BadLines, TypedLog, read_typed
from referee.logs.typed_writing import understood
from referee.text import BadInput
from referee.words.tokens import tokenize
from referee.words.vocabulary import common

HANDS = yaml.safe_load((Path(__file__).parent / "everyday_hands.yaml").read_text("utf-8"))
OPENING = "対局者 太郎 花子 次郎\n東1局 親太郎\n省略\n太郎 打 9s\n"


def typed(text):
    return TypedLog(text, "log", lambda log: referee.load_rulebook(log.rules or "anmika", log.options))


def plainly(text, lang="ja"):
    lines = understood(typed(text), lang)
    assert [line.error for line in lines if line.error] == []
    return "".join(f"{line.understood}\n" for line in lines if line.understood)


def found(text):
    report = referee.replay(text)
    return {
        "violation": bool(report.violations),
        "wins": sum(each.topic == "win" for each in report.settlements),
        "verdicts": [each.verdict for each in report.settlements if each.topic == "incident"],
    }


@pytest.mark.parametrize("hand", HANDS, ids=lambda hand: hand["id"])
def test_a_hand_is_read_as_it_was_meant_or_asked_about(hand):
    if "asked" in hand:
        assert sorted(typed(hand["log"]).errors) == hand["asked"]
        return
    assert hand.get("means") == plainly(hand["log"]) or hand["expect"] == found(hand["log"])
    assert found(plainly(hand["log"])) == found(plainly(hand["log"], "en")) == found(hand["log"])


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        ("花子、太郎の9sをロン", "B ron 9s from A"),
        ("太郎が花子にロンされた", "B ron from A"),
        ("花子と次郎がダブロン", "B ron / C ron"),
        ("花子 ロン / 太郎 放銃 / 満貫", "B ron from A rank=mangan"),
        ("花子 栄和", "B ron"),
        ("花子 ロン 跳満 夏 金1 北2", "B extracted 2f44z / B ron rank=haneman gold_count=1"),
        ("花子 9sでロン 満貫 北2枚 金北", "B extracted 4g44z / B ron 9s rank=mangan"),
        ("花子 pung 6z", "B pon 6z"),
        ("花子チー3m晒し24m", "B chi 3m with 24m"),
        ("花子 青ぽっちツモ / 裏 1m", "B tsumo 5bz / ura 1m"),
        ("花子 青ぽっちツモ / 2000-4000", "B tsumo 5bz / paid A -4000 B 6000 C -2000"),
        ("花子 ツモ / 花子 打 1m", "B draws / B discards 1m"),
        ("花子 ツモ和了 太郎が5000、次郎が3000払った", "B tsumo / paid A -5000 B 8000 C -3000"),
        ("花子 ツモ和了 / 花子が太郎に5000、次郎に3000", "B tsumo / paid A 5000 B -8000 C 3000"),
        ("花子 ロン 8000 / 太郎→花子 9000", "B ron / paid A -9000 B 9000"),
        ("花子が春を抜いて1枚ずつもらった", "B extracts 1f / paid chips A -1 B 2 C -1"),
        ("花子 誤ロン 倒牌あり", "B incident false-call call=ron hand_revealed=true"),
        ("花子 誤発声 ポン / 供託1000", "B incident false-call call=pon / paid B -1000"),
        ("花子 多牌 / 次郎 少牌", "B incident too-many-tiles / C incident too-few-tiles"),
        ("地震で山が崩れた", "nobody incident wall-collapse"),
        ("花子 9mのカンを忘れてツモ切り", "B tsumogiri 9m / B incident missed-kan 9m"),
        ("花子はロンしなかった", ""),
        ("花子が親の9sでロン リーチのみ", "B ron 9s from A riichi"),
        ("親が3pを曲げた", "A discards 3p riichi"),
        ("花子が太郎の手牌を見てしまった", "B incident peek seen=hand of=A"),
        ("花子が太郎の手牌を倒した", "B incident other of=A moved=hand"),
        ("花子が裏ドラをめくってしまった", "B incident peek seen=wall"),
        ("花子がリーチを取り消した", "B incident false-riichi"),
        ("花子のロン 満貫", "B ron rank=mangan"),
        ("花子がツモ、跳満で3000・6000", "B tsumo rank=haneman / paid A -6000 B 9000 C -3000"),
        ("花子が北抜き、補充で3pをツモ", "B extracts 4z / B draws 3p"),
        ("花子が9mをカン（暗槓） / ドラ表示は東の1枚", "B closed-kan 9m / dora 1z"),
        ("花子がロンしたが役なし", "B incident false-call call=ron"),
        ("花子が誤ロンして手牌を開けた", "B incident false-call call=ron hand_revealed=true"),
        ("花子がツモり忘れて少牌", "B incident too-few-tiles missed=draw"),
    ],
)
def test_kinds_of_phrase(lines, meant):
    assert plainly(OPENING + lines.replace(" / ", "\n")) == plainly(OPENING + meant.replace(" / ", "\n"))


@pytest.mark.parametrize(
    "lines",
    [
        "花子 ロン\n太郎は8000点払っていない",
        "花子 3pツモ\n2枚オール",
        "花子 ツモ和了\nチップは3枚",
        "花子 ロン\n8000は8300",
        "花子 ロン 混一色 發",
        "流局\n2人テンパイ",
        "花子 ポン 9s\n花子 打 1m\n花子 チョンボ",
        "東2局\n親が1mを切った",
    ],
)
def test_what_could_mean_two_things_is_asked_about(lines):
    with pytest.raises(BadLines):
        read_typed(OPENING + lines, "log")


def test_every_bad_line_is_reported_in_order_with_its_mend():
    with pytest.raises(BadLines) as caught:
        referee.replay(OPENING + "花子 チョンボ\n花子 打 1m\n西を切ってリーチ\nC discrads 3z")
    said = [(line.error.place.line, line.mend) for line in caught.value.lines]
    assert said == [(5, None), (7, "花子 西を切ってリーチ"), (8, "C discards 3z")]


@pytest.mark.parametrize(
    "players", ["対局者 田中 太郎、田中 花子、鈴木", 'players "田中 太郎" "田中 花子" 鈴木']
)
def test_a_name_may_hold_a_space(players):
    log = typed(f"{players}\n田中 花子が北を抜いた\n田中太郎 ロン\n花子→太郎 8000\n田中 ロン")
    assert (log.log.names, list(log.errors)) == (("田中 太郎", "田中 花子", "鈴木"), [5])


def test_an_accident_and_a_mishap_are_both_ruled_on():
    report = referee.replay("ルール アンミカ\n省略\nB 誤ポン\nnobody incident other seen=none moved=none\n")
    assert [(each.by, each.verdict) for each in report.settlements] == [
        ("B", "deposit"),
        (None, "no-penalty"),
    ]


def test_a_win_line_takes_only_and_a_count_of_kans():
    for said, meant in (("リーチのみ", "リーチ all_named=true"), ("満貫 槓1", "満貫 kans=1")):
        assert referee.score(f"子ロン {said}").to_json() == referee.score(f"子ロン {meant}").to_json()


def test_a_house_book_teaches_its_words_to_logs_and_win_lines(tmp_path):
    (tmp_path / "ours.rules").write_text('rulebook ours "うち" "Ours" extends anmika\n', "utf-8")
    (tmp_path / "questions.toml").write_text(
        '[words]\ntoo-many-tiles = "メタボ"\n"満貫" = "まんまる"', "utf-8"
    )
    report = referee.replay("省略\nBがメタボになった\n", rules=tmp_path)
    assert [each.topic for each in report.settlements] == ["incident"]
    assert referee.score("子ロン まんまる", rules=tmp_path).points["B"] == 8000


def test_a_log_of_the_largest_size_is_refused_in_little_memory():
    tracemalloc.start()
    with pytest.raises(BadInput, match="too long"):
        read_typed("...\n" * 2**21, "log")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100 * 2**20


WORDS = st.sampled_from(sorted(common())) | st.sampled_from(
    ["B", "花子", "3p", "8000", "2枚", "-5", "1.5", "x=y"]
)
SEEDED = settings(derandomize=True, max_examples=300, deadline=None, database=None)


@SEEDED
@given(st.lists(WORDS | st.text(max_size=3), max_size=8), st.sampled_from(["", " "]))
def test_tokens_keep_their_places(words, space):
    text = space.join(words)
    tokens = tokenize(text, referee.load_rulebook().terms.vocabulary)
    assert all(token.text == text[token.start : token.end] for token in tokens)
    assert [token.start for token in tokens] == sorted(token.start for token in tokens)


@SEEDED
@given(st.data())
def test_a_hand_with_words_moved_about_is_given_back_and_replayed_or_refused(data):
    lines = data.draw(st.sampled_from(HANDS))["log"].splitlines()
    for _ in range(data.draw(st.integers(1, 3))):
        at, other = data.draw(st.integers(1, len(lines) - 1)), data.draw(st.sampled_from(lines) | WORDS)
        cut = data.draw(st.integers(0, len(lines[at])))
        lines[at] = data.draw(st.sampled_from([other, lines[at][:cut] + other, f"{lines[at]} {other}"]))
    text = "\n".join(lines) + "\n"
    with suppress(BadInput):
        log = typed(text)
        assert {line.number for line in understood(log, "en") if line.error} == log.errors.keys()
        assert referee.replay(text).to_json("ja")["hands"] and not log.errors
