import pytest

import referee

RINGING = """extend Mishap Ringing "着信音" "a phone ringing"
clause ringing "着信音を鳴らしたら500点を供託する。" on i: Incident when i.kind == Ringing rule Deposit
  pay 500 points from i.by to table as Penalty"""
DICE_OFF = """extend Mishap DiceOff "サイコロ落とし" also "ションベン"
clause dice_off "サイコロを卓の外に落としたら2枚オール。" on i: Incident when i.kind == DiceOff rule Fine
  for p in others(i.by) pay 2 chips from i.by to p as Penalty"""
OLD_FILE = """minor = "buzz"
[words]
buzz = "ブルブル"
kitty = "積立金"
[ideas]
noisy = "buzz"
[incidents.buzzing]
kind = "ringing"
when = ["noisy, !nearly"]
says = ["バイブ音", "a buzz"]
[clauses.kitty]
when = "kitty"
"""


@pytest.fixture
def house(tmp_path):
    def write(body, parent="anmika", **files):
        files["house_rules"] = f'rulebook h "卓" extends {parent}\nsection "1" "決め"\n{body}\n'
        for name, text in files.items():
            (tmp_path / name.replace("_", ".")).write_text(text, "utf-8")
        return tmp_path

    return write


@pytest.mark.parametrize("parent", ["base", "konchan"])
def test_a_note_is_quoted_and_gives_no_yes(house, parent):
    answer = referee.ask("ダブロンってあり？", house('note atamahane "ダブロンなし。頭ハネ。"', parent))
    assert (answer.headline, answer.legal) == ("ダブロンなし。頭ハネ。", None)


def test_an_overridden_figure_is_not_quoted(house):
    answer = referee.ask("赤は何枚？", house('setting red_chip = 3 "赤5の祝儀は3枚。"'))
    assert "3枚" in answer.headline and "赤5は2枚" not in answer.answer


@pytest.mark.parametrize("question", ["サイコロを卓の外に落としちゃった", "ションベンした"])
def test_a_house_mishap_beats_a_bundled_one_with_similar_words(house, question):
    assert referee.ask(question, house(DICE_OFF)).chips == {"A": -4, "B": 2, "C": 2}


def test_a_case_teaches_its_wording_as_soon_as_it_is_saved(house):
    assert referee.ask("ドンガラガッシャンした", house("")).verdict is None
    case = """- id: a
  question: 例のドンガラガッシャンやってもうた
  incident: {kind: wall-collapse, by: B, restorable: no}
  expect: {verdict: chombo}"""
    assert referee.ask("ドンガラガッシャンした", house("", cases_yaml=case)).verdict == "chombo"


@pytest.mark.parametrize("key", ["too-many-tiles", '"多牌"'])
def test_slang_may_be_listed_under_an_incident_or_a_known_word(house, key):
    book = house("", "konchan", questions_toml=f'[words]\n{key} = "メタボ"')
    assert referee.ask("メタボになった", book).verdict == "chombo"


def test_the_tables_of_release_0_1_become_examples(house):
    book = house(f'{RINGING}\nnote kitty "供託は旅行の費用にする。"', "konchan", questions_toml=OLD_FILE)
    assert referee.ask("ブルブルした", book).points == {"A": -500}
    assert referee.ask("積立金は？", book).cites[0].clause == "kitty"


@pytest.mark.parametrize("alias", ["(a|b)" * 30, "こう" * 26], ids=len)
def test_an_alias_is_never_multiplied_out(house, alias):
    book = house(f'extend Mishap Ringing "着信音" "ring" also "{alias}"')
    assert referee.ask("誤ポンした", book).verdict == "deposit"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f'[words]\nron = "{"(a|b)" * 30}"', "at most 20000 spellings"),
        ("[words", "not valid TOML"),
        ('[readings.x]\nforks = "delaer"', "did you mean 'dealer'"),
        ("incidents = 3", "not in the form"),
    ],
    ids=len,
)
def test_a_bad_question_file_is_refused_by_name(house, text, cause):
    with pytest.raises(referee.BadInput, match=cause) as caught:
        referee.ask("誤ポンした", house("", questions_toml=text))
    assert caught.value.place.file.endswith("questions.toml")
