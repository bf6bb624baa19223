"""A book as its players read it: `show`, and the members' edition."""

import html
import re

import pytest

from referee import load_rulebook
from referee.audit.members import members_edition
from referee.cli.main import main
from referee.explain.contents import contents, search

HOUSE = """\
setting red_chip = 3 "赤5の祝儀は3枚。"
setting honba_ron = 3000
setting hit_chips = 50 "出目当ては50枚。"
setting dice_after_chombo = no
setting false_call_price = 2000
setting starting_points = 25000 "25000点持ち。"
note drinks "<script>飲み物</script>は{body}敗者が買う。"
"""


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    path = tmp_path_factory.mktemp("members") / "ours.rules"
    path.write_text(f'rulebook ours "うちの卓" extends anmika\nsection "1" "決め"\n{HOUSE}', "utf-8")
    return load_rulebook(path)


def entries(book):
    return {each["name"]: each for chapter in contents(book, "ja")["chapters"] for each in chapter["entries"]}


def visible(page):
    return html.unescape(re.sub(r"(?s)<style>.*</style>|<[^>]*>", " ", page))


def test_inherited_rules_have_the_tables_own_figures(house):
    shown = entries(house)
    assert shown["five_values"]["text"] == "赤5は3枚、金5は4枚。"
    assert shown["big_honba"]["text"].startswith("1本場は3000点。")
    assert "ours_honba_ron" not in shown
    assert "hit_chips" not in shown
    assert shown["ours_dice_after_chombo"]["text"].startswith("次の決まりは使わない")
    assert "出目当ては50枚。" in shown["dice_call"]["altered_by"] or "50枚" in shown["dice_call"]["text"]


def test_a_price_is_given_in_the_rule_that_leads_to_it(house):
    assert "2000点の供託" in entries(house)["false_call"]["text"]


def test_a_change_is_noted_only_under_rules_that_it_bears_on(house):
    shown = entries(house)
    assert "25000点持ち" in shown["east_game"]["text"]
    assert [name for name, each in shown.items() if "25000点持ち。" in each["altered_by"]] == []


def test_a_change_stands_where_the_rule_stood(house):
    chapters = contents(house, "ja")["chapters"]
    assert {each["rulebook"] for each in chapters if each["section"] == "1"} == {"anmika"}
    [red] = [each for each in chapters if each["heading"] == "赤、金牌"]
    assert [each["name"] for each in red["entries"] if each["house"]] == ["five_values", "ours_red_chip"]


@pytest.mark.parametrize("name", ["anmika", "kansai-goto", "konchan", "kenko"])
def test_rules_come_in_the_sources_order_without_working_steps(name):
    book = load_rulebook(name)
    starts = [each["lines"][0] for each in entries(book).values() if each["lines"]]
    assert starts == sorted(starts)
    assert not any(item.step for key in entries(book) if (item := book.catalog.items.get(key)))


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize("name", ["anmika", "kansai-goto", "konchan", "kenko", "tenhou"])
def test_the_page_has_no_code_and_no_dead_link(name, lang):
    book = load_rulebook(name, load_rulebook(name).catalog.options.keys() - {"principle"})
    page = members_edition(book, lang)
    assert re.findall(r"[a-z]+_[a-z]+|\b\d[rgyb][pmsz]\b", visible(page)) == []
    assert {*re.findall(r'href="#(\w+)"', page)} <= {*re.findall(r'id="(\w+)"', page)}


def test_the_page_marks_changes_and_keeps_readings_for_the_appendix(house):
    body, appendix = members_edition(house, "ja").split('class="appendix"')
    assert "<b>この卓</b> 赤5の祝儀は3枚。" in body
    assert "赤5は2枚" not in body + appendix
    assert "チーはできない" in appendix
    assert "チーはできない" not in body
    assert "トントンブー" in body, "a reading that alone states its passage"
    assert "2024年12月3日より前" not in body + appendix
    assert "&lt;script&gt;飲み物&lt;/script&gt;は{body}敗者が買う。" in body


def test_show_writes_the_page(tmp_path, capsys):
    assert main(["show", "kenko", "--html", str(tmp_path / "rules.html"), "--lang", "ja"]) == 0
    assert "<h1>健康麻雀ルール</h1>" in (tmp_path / "rules.html").read_text("utf-8")
    assert main(["show", "kenko", "チョンボ", "--html", str(tmp_path / "part.html")]) == 2


@pytest.mark.parametrize(
    ("words", "clause"),
    [
        ("ポッチ", "pocchi_is_wild"),
        ("金ペー", "gold_north_boost"),
        ("金北の効果", "gold_north_boost"),
        ("ちょんぼ", "chombo_fine"),
        ("飛び", "bust_bonus"),
        ("ウマ", "placement"),
        ("第2章", "five_values"),
    ],
)
def test_search_takes_words_as_players_write_them(words, clause):
    assert clause in [each["name"] for each in search(load_rulebook(), words, "ja", 5)]


def test_the_tables_precedents_have_a_chapter(tmp_path):
    (tmp_path / "ours.rules").write_text('rulebook ours "うちの卓" extends kenko', "utf-8")
    (tmp_path / "precedents.yaml").write_text(
        """\
- id: extra-tile
  question: Bが多牌した。
  decided: 2024-11-01
  incident: {kind: too-many-tiles, by: B}
  expect: {verdict: dead-hand}
""",
        "utf-8",
    )
    page = visible(members_edition(load_rulebook(tmp_path), "ja"))
    assert re.search(r"これまでの裁定\s+.*Bが多牌した。.*アガリ放棄", page)
