"""`referee.ask` and its command."""

import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import referee
from referee.cli.main import main
from referee.questions.ask import MAX_LENGTH
from referee.questions.phrasebook import phrasebook_of
from referee.questions.story import Story

BOOKS = ("anmika", "kansai-goto", "konchan", "kenko")
SPILL = "２軒リーチ中、リーチしてない俺が赤ぽこぼした"
HOUSE = """
rulebook friday "金曜セット" "Friday" extends konchan
section "1" "ハウスルール" "House rules"
extend Mishap Ringing "着信音" "a phone ringing" also "着メロ"
clause ringing "対局中に着信音を鳴らしたら500点を供託する。" "A phone that rings costs 500 points."
  on i: Incident when i.kind == Ringing rule Deposit pay 500 points from i.by to table as Penalty
note cleaning "ラスの人が片付けをする。" "Last place tidies up." also "おかたづけ"
setting honba_ron = 1500
"""


@pytest.fixture
def house(tmp_path):
    path = tmp_path / "friday.rules"
    path.write_text(HOUSE, "utf-8")
    return path


def test_the_engine_rules_on_the_facts_that_were_understood():
    answer = referee.ask(SPILL)
    situation = {key: value for key, value in answer.understood.items() if key != "text"}
    assert answer.answer.startswith("理解した内容: ぽっちこぼし")
    assert (answer.verdict, answer.chips) == ("fine", {"A": -10, "B": 5, "C": 5})
    assert (
        answer.pocchi_effect
        == referee.rule(situation).pocchi_effect
        == {"A": "kept", "B": "lost", "C": "lost"}
    )


def test_json_has_every_key_of_a_ruling():
    keys = referee.rule({"incident": {"kind": "table-talk", "by": "A"}}).to_json().keys()
    for question in (SPILL, "トビ賞いくら", ""):
        said = json.loads(json.dumps(referee.ask(question).to_json()))
        assert said.keys() >= keys | {"understood", "answer"}


def test_a_missing_fact_gives_the_certain_part_and_can_be_supplied():
    answer = referee.ask("ぽっちポロリした")
    assert (answer.basis, answer.verdict, answer.chips["A"], answer.pocchi_effect) == (
        "undetermined",
        "fine",
        -10,
        {},
    )
    facts = {"incident.tile": "5rz", "players.A.in_riichi": "no", "table.others_in_riichi": 2}
    assert set(answer.needs) == set(facts)
    assert referee.ask("ぽっちポロリした", facts=facts).pocchi_effect == referee.ask(SPILL).pocchi_effect


def test_who_deals_is_asked_only_where_it_changes_the_payment():
    question = "誤ロンで倒した"
    assert referee.ask(question, "konchan").needs == ["players.A.dealer"]
    assert referee.ask(question, "konchan", facts={"players.A.dealer": False}).points["A"] == -8000
    assert referee.ask(question, "kenko").needs == []


def test_a_bad_fact_is_refused():
    with pytest.raises(referee.BadInput, match="hand_revealed"):
        referee.ask("誤ロンした", facts={"incident.hand_revealed": "perhaps"})


def test_figures_are_those_in_force():
    assert "4" in referee.ask("how many han is double riichi").answer.splitlines()[2]
    assert "2" in referee.ask("how many han is double riichi", as_of="2024-01-01").answer.splitlines()[2]
    assert referee.ask("2024/1/1時点でダブリーは何ハン").understood["as_of"] == "2024-01-01"
    assert referee.ask("3連勝は何枚").chips["A"] == 8
    assert referee.ask("3連勝は何枚", options=["four-players"]).chips["A"] == 24


def test_a_typed_win_goes_to_the_calculator():
    assert referee.ask("子の満貫ツモは何点？").points == referee.score("子の満貫ツモ").points
    assert referee.ask("how much is 123456789p1123s 4s ron riichi", "konchan").han == 4


@pytest.mark.parametrize(
    ("book", "question", "currency", "gain"),
    [
        ("kansai-goto", "サイコロで2と6が出た", "chips", 16),
        ("anmika", "シュバで22→33→11", "chips", 288),
        ("anmika", "門前ツモでアリス3枚乗った 何枚？", "chips", 12),
        ("anmika", "青ぽで役満ツモったらチップ何枚？", "chips", 20),
        ("konchan", "2人テンパイのノーテン罰符は", "points", 1500),
    ],
)
def test_sums_are_worked_out(book, question, currency, gain):
    answer = referee.ask(question, book)
    assert (getattr(answer, currency)["A"], answer.legal) == (gain, None)


@pytest.mark.parametrize(
    ("book", "question", "legal"),
    [
        ("anmika", "リーチ後のカンって拒否できる？", False),
        ("kenko", "リーチ後のカンって拒否できる？", True),
        ("anmika", "can i refuse to win on a red pocchi", False),
        ("anmika", "間八萬、青ぽでロンOK？", True),
        ("anmika", "フィーバー中って他の人ポンできる？", False),
        ("konchan", "1000点ちょうどでリーチできる？", True),
        ("konchan", "1000点未満でリーチできる？", False),
    ],
)
def test_the_engine_judges_an_act_that_a_situation_can_express(book, question, legal):
    answer = referee.ask(question, book)
    assert (answer.legal, "action" in answer.understood) == (legal, True)


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("チップ落として拾う時に下家の手が全部見えた。鳴いてる", "peek"),
        ("落ちた牌を拾う時に上家の手牌が全部見えた 鳴いてる", "peek"),
        ("dropped my phone and saw the whole hand of the next player, i have a meld", "peek"),
        ("チップを手から全部落とした", None),
        ("I dropped all the chips out of my hand", None),
        ("飲み物こぼして手牌が全部濡れた", None),
        ("チップ落とした。ぽっちでツモったら何枚？", None),
        ("点棒落としてぽっちもこぼした", "spilled-pocchi"),
        ("ぽっちこぼしたらチップ何枚", "spilled-pocchi"),
        ("how many chips for a spilled pocchi", "spilled-pocchi"),
        ("サイコロが当たって手牌が全部倒れた", "revealed-hand"),
    ],
)
def test_a_fall_belongs_to_the_thing_that_fell(question, kind):
    assert referee.ask(question).understood.get("incident", {}).get("kind") == kind


def test_a_story_that_only_hints_is_ruled_on_unless_it_has_unknown_words():
    assert referee.ask("カンて言うてから、あ、これポンやったわ").verdict == "deposit"
    assert referee.ask("ポンの声が裏声").verdict is None


@pytest.mark.parametrize("book", ["anmika", "kansai-goto"])
@pytest.mark.parametrize("question", ["ノーテン罰符ってある？", "1人テンパイは何点もらえる？"])
def test_the_five_grade_books_are_silent_on_the_noten_payment(book, question):
    assert referee.ask(question, book).basis == "none"


def test_silence_lists_reading_matter_and_cites_nothing():
    answer = referee.ask("喰い替えしていい？")
    assert (answer.basis, answer.legal, answer.cites) == ("none", None, [])
    assert "no_swap_call" in [each["clause"] for each in answer.nearest]


@pytest.mark.parametrize("question", ["", "  \n", "zxqv", "🀄🀄", "ロン" * MAX_LENGTH, "何切る？"])
def test_what_is_no_question_is_politely_refused(question):
    answer = referee.ask(question, lang="en")
    assert (answer.basis, answer.verdict, answer.legal) == ("none", None, None)
    assert "Sorry" in answer.answer


WORDS = """ロン ツモ 倒した ない リーチ 0 99999999999 点 翻 符 本場 北 赤ぽ 夏 連勝
2024/13/45 2024/2/31 できる 何 123m 0z 万 千 親 fever not ? 、"""


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=8), st.sampled_from(BOOKS))
def test_any_text_gets_an_answer(words, book):
    assert referee.ask("".join(words), book).answer


def test_every_scene_can_be_ruled_on_by_some_book():
    failed, ruled = {}, set()
    for name, options in [*((name, []) for name in BOOKS), ("anmika", ["shuba", "gt"])]:
        book = referee.load_rulebook(name, options)
        pages = phrasebook_of(book).pages
        for label, scene in [
            *pages.incidents.items(),
            *((f"act {key}", act) for key, act in pages.acts.items()),
        ]:
            try:
                Story.heard(book, scene, pages, phrasebook_of(book).read("").sentence).ruling()
                ruled.add(label)
            except referee.BadInput as error:
                failed[label] = str(error)
    assert {label: error for label, error in failed.items() if label not in ruled} == {}


def test_a_house_book_needs_only_its_clauses_and_aliases(house):
    assert referee.ask("着メロ鳴っちゃった", house).points == {"A": -500}
    assert referee.ask("おかたづけは誰？", house).cites[0].clause == "cleaning"
    assert "1500" in referee.ask("積み棒はいくら", house).answer
    assert referee.ask("2本場のロンは何点増える", house).points["A"] == 3000


def test_a_house_book_may_bring_its_own_words(house):
    assert referee.ask("ブーブーいってる", house).basis == "none"
    house.with_name("questions.toml").write_text('[words]\nringing = "ブーブー"', "cp932")
    assert referee.ask("ブーブーいってる", house).verdict == "deposit"


@pytest.mark.parametrize("line", ["満貫", "234p 謎"])
def test_a_faulty_example_is_named(house, line):
    house.with_name("questions.toml").write_text(f'[examples.closed]\npinfu = "{line}"', "utf-8")
    with pytest.raises(referee.BadInput, match=line):
        referee.ask("リーチ平和 子のロン 何点", house)


def test_a_house_scene_may_read_the_bundled_details(house):
    scene = """[sums.club]
    says = ["平和", "pinfu"]
    when = "pinfu, how-much"
    reads = "with-riichi, dora, two-dora"
    varies = "with-tanyao, dealer, tsumo"
    gives.win = { by = "A", tile = "6s", dora_count = 0, ura_count = 0 }"""
    house.with_name("questions.toml").write_text(scene, "utf-8")
    assert referee.ask("平和 子 ロン いくら", house).points["A"] == 1000


@pytest.mark.parametrize(
    ("key", "question", "verdict"),
    [
        ("exposed-tile", "どんがら", "no-penalty"),
        ('"多牌"', "どんがら", "chombo"),
        ('"誤ポン"', "どんがらした", "deposit"),
    ],
)
def test_slang_may_be_listed_under_an_incident_or_a_known_word(house, key, question, verdict):
    house.with_name("questions.toml").write_text(f'[words]\n{key} = "どんがら"', "utf-8")
    assert referee.ask(question, house).verdict == verdict


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ("[words", "TOML"),
        ('[ideas]\nx = "a++b"', "cue"),
        ("[wrods]", "wrods"),
        ('[acts.x]\nreads = "nope"', "nope"),
        ('[plays.x]\ntakes = "win"\notherwise = "nope"', "nope"),
        ('[plays.x]\ntakes = "pon"', "takes"),
    ],
)
def test_a_faulty_question_file_is_named(house, written, complaint):
    house.with_name("questions.toml").write_text(written)
    with pytest.raises(referee.BadInput, match=rf"questions\.toml.*{complaint}"):
        referee.ask("ron", house)


def test_the_command_answers_in_the_language_of_the_question(capsys):
    assert main(["ask", "--rules", "kenko", "ウマは？"]) == 0
    assert capsys.readouterr().out.startswith("理解した内容")
    assert main(["ask", "誤ロンした", "--lang", "en", "--json", "--fact", "incident.hand_revealed=no"]) == 0
    said = json.loads(capsys.readouterr().out)
    assert (said["verdict"], said["answer"][:10]) == ("deposit", "Understood")


def test_a_terminal_is_asked_for_what_is_missing(monkeypatch, capsys):
    typed = io.StringIO("maybe\n１\n")
    monkeypatch.setattr(typed, "isatty", lambda: True)
    monkeypatch.setattr("sys.stdin", typed)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert main(["ask", "--rules", "kansai-goto", "i called ron by mistake"]) == 0
    out, err = capsys.readouterr()
    assert "true or false" in err
    assert "hand not laid down" in out.rpartition("Understood")[2]


@pytest.mark.parametrize(
    "question", ["リーチ後に送りカンした", "満貫と跳満は何点 子ロン", "2翻か3翻の30符 子ロンいくら"]
)
def test_every_choice_that_is_offered_can_be_given(question):
    need = referee.ask(question, "konchan").follow_ups[0]
    assert len(need["choices"]) > 1
    for choice in need["choices"]:
        assert need["key"] not in referee.ask(question, "konchan", facts={need["key"]: choice["value"]}).needs
