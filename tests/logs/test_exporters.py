"""Games as other programs export them, and as people pass them round."""

import io
import json
import zipfile
from urllib.parse import quote, quote_plus

import pytest

import referee
from referee.cli.main import main
from referee.logs import archives
from referee.text import BadInput

DEALT = [
    [11, 19, 21, 29, 31, 33, 37, 39, 41, 42, 43, 44, 45],
    [12, 13, 14, 22, 23, 24, 36, 37, 38, 26, 27, 18, 18],
    [11, 11, 16, 16, 19, 21, 29, 31, 34, 39, 42, 46, 47],
    [12, 15, 17, 19, 21, 25, 32, 35, 39, 43, 44, 46, 47],
]
PINFU = ["30符2飜2000点", "平和(1飜)", "断幺九(1飜)"]


def hand(number=0, points=(25000,) * 4, said=PINFU, paid=2000, result=None):
    """The dealer's first tile is an 8p, on which the next player wins unless there is another `result`."""
    dealer, winner = number % 4, (number + 1) % 4
    parts = [[number, 0, 0], list(points), [41], []]
    for seat in range(4):
        own = seat == dealer
        parts += [DEALT[(seat - dealer) % 4], [28] * own, [60] * (own and not result)]
    change = [paid * ((seat == winner) - (seat == dealer)) for seat in range(4)]
    return [*parts, result or ["和了", change, [winner, dealer, winner, *said]]]


def game(*hands, label="般南喰赤", **more):
    return json.dumps({"rule": {"disp": label, "aka": 1}, "log": hands, **more}, ensure_ascii=False)


def found(text):
    return [each.message for each in referee.replay(text.encode(), "tenhou").violations]


@pytest.mark.parametrize(
    "said",
    [
        ["30符2飜2000点", "Pinfu(1飜)", "All Simples(1飜)", "Ura Dora(0飜)"],
        ["30Fu2Han2000点", "pinfu(1飜)", "all simples(1飜)"],
        ["30符2飜2000点", "핑후(1飜)", "탕야오(1飜)"],
        ["30符2飜2000点1枚", "平和(1飜)", "断幺九(1飜1枚)"],
        ["３０符２飜２０００点", "平和（１飜）", "断么九（１飜）"],
        ["2000点"],
        [],
    ],
)
def test_any_spelling_of_a_win_is_read_and_its_payment_still_checked(said):
    assert found(game(hand(said=said))) == []
    assert len(found(game(hand(said=said, paid=3900)))) == 1


def test_a_known_name_and_a_total_are_both_evidence():
    assert found(game(hand(said=["30符2飜2000点", "Pinfu(1飜)", "役牌：中(1飜)"])))
    assert found(game(hand(said=["30符3飜2000点", "핑후(2飜)", "탕야오(1飜)"])))


@pytest.mark.parametrize("title", ["Kyuushu Kyuuhai", "Nine Terminal Abortion", "구종구패", "流局"])
def test_a_draw_by_any_name(title):
    report = referee.replay(game(hand(result=[title]), label="4-Player South").encode(), "tenhou")
    assert (report.violations, report.rulings[0].next_hand) == ([], {"dealer": "A", "honba": 1})


def test_a_draw_by_the_wrong_name_is_a_violation():
    assert found(game(hand(result=["Suukaikan"]), label="Friendly"))


SECOND = hand(1, (23000, 27000, 25000, 25000))
LINK = "https://tenhou.net/6/#json="


@pytest.mark.parametrize(
    "joined",
    [
        "{}\n{}".format,
        "[{}, {}]".format,
        f"{LINK}{{}}\r\n\r\n{LINK}{{}}&ts=0".format,
        lambda *texts: "Look: " + " and hand #2 (".join(LINK + quote(each) for each in texts) + ") 100%!",
        lambda *texts: "\n".join(f"# 東場 {LINK}{quote_plus(each)}" for each in texts),
        "これ見て\n{}\n次の局\n{}\nどう？".format,
    ],
)
def test_a_hand_to_a_line_or_link_is_one_game(joined):
    report = referee.replay(joined(game(hand()), game(SECOND)).encode())
    assert (report.hands, report.violations) == (2, [])
    assert found(joined(game(hand()), game(hand(1))))


def test_hands_picked_from_a_game_are_not_faulted_for_those_left_out():
    final = [20000, -20, 40000, 50, 30000, 10, 10000, -40]
    picked = [game(each, sc=final) for each in (hand(), hand(5, (10000, 40000, 30000, 20000)))]
    assert found("\n".join(picked)) == []


def test_a_typed_log_may_mention_a_link_in_a_remark():
    assert referee.replay(f"rules tenhou\nhand E1 dealer A  # {LINK}{game()}\n").typed


@pytest.mark.parametrize(
    "link",
    [
        "https://tenhou.net/0/?log=2024010100gm-00a9-0000-0123abcd&tw=1",
        "見て https://ron2.jp/3/?log=12345",
        "https://game.mahjongsoul.com/?paipu=240101-0123",
    ],
)
def test_a_link_that_holds_no_game_says_so(link):
    with pytest.raises(BadInput, match=r"holds no game.*download"):
        referee.replay(link.encode())


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def test_each_log_in_a_zip_gets_its_line(tmp_path, capsys):
    files = {"四月/a.json": game(hand()), "b.json": game(hand(paid=1000)), "c.json": "{]"}
    (tmp_path / "logs.zip").write_bytes(zipped({**files, "README.md": "x", "__MACOSX/._b.json": "x"}))
    (tmp_path / "worn.zip").write_bytes(zipped(files)[:200])
    assert main(["replay", str(tmp_path), "--json"]) == 2
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    assert {
        line["file"].removeprefix(f"{tmp_path}/"): "error" in line or len(line["violations"])
        for line in lines
    } == {"logs.zip/四月/a.json": 0, "logs.zip/b.json": 1, "logs.zip/c.json": True, "worn.zip": True}
    assert referee.replay(zipped({"a.json": game(hand())})).hands == 1


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"a": "x", "b": "y"}), "several logs"),
        (zipped({"a.zip": zipped({"a": "x"})}), "another zip"),
        (zipped({"a": "x" * 2000}), "at most"),
        (zipped({"a.md": "x"}), "must hold 1"),
        (zipped({"a": "x"}, zipfile.ZIP_BZIP2), "only deflate"),
    ],
    ids=range(5),
)
def test_a_zip_past_the_limits_is_refused(data, cause, monkeypatch):
    monkeypatch.setattr(archives, "MAX_UNPACKED", 1000)
    with pytest.raises(BadInput, match=cause):
        referee.replay(data)
