import pickle

import pytest

import referee
from referee.cases.case import placed
from referee.documents import read_document

WIN = """\
rules: tenhou
table: {dora: 4z, honba: 1}
players:
  B: {hand: 23m45699p234789s}
win: {by: B, tile: 1m, from: C}
"""


def ruled(text):
    document = read_document(text, "s.yaml")
    try:
        return referee.rule(document.items[0])
    except referee.BadInput as error:
        raise placed(error, document, 0) from None


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n\r\n"),
        ("  B:", "\tB:\u00a0"),
        ("rules: tenhou", "```yaml\nrules: ｔｅｎｈｏｕ"),
        ("honba: 1", "Honba: １"),
        ("by: B", "BY: ｂ"),
        ("rules: tenhou", "rules：　Tenhou"),
        ("23m45699p234789s", "２３Ｍ ４５６９９ｐ 234789s"),
        ("23m45699p234789s", "[23m, 45699p, 234789s]"),
        ("dora: 4z", "dora: 北, round: 東1局, ura: "),
        ("rules: tenhou", "rules: tenhou\nas_of: 2024年6月1日"),
        ("win: {by: B, tile: 1m, from: C}", "win:\n- {by: B, tile: 1m, from: C}"),
    ],
)
def test_other_spellings_give_the_same_ruling(old, new):
    assert ruled(WIN.replace(old, new)).points == {"B": 1300, "C": -1300}


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("table:", "tabel:", 2, "did you mean 'table'"),
        ("honba", "homba", 2, "did you mean 'honba'"),
        ("hand:", "hnad:", 4, "did you mean 'hand'"),
        ("from: C", "form: C", 5, "did you mean 'from'"),
        ("honba: 1", "honba: -1", 2, "from 0 up"),
        ("honba: 1", "honba: 1, honba: 2", 2, "given twice"),
        ("23m456", "23m45", 4, "12 tiles"),
        ("23m45699p", "23m99999p", 1, "too many 9p"),
        ("tile: 1m", "tile: 春", 1, "no 1f among the tiles"),
        ("234789s}", "234s, melds: [pon 789s]}", 4, "not a set"),
        ("234789s}", "234789s, declared: [fever]}", 4, "not played in tenhou"),
        ("234789s}", "234789s, extracted: 北}", 4, "not extracted"),
        ("from: C", "from: B", 5, "self-draw"),
        ("from: C", "from: E", 5, "no seat 'E'"),
        ("from: C", "from: C, flags: [ipatsu]", 5, "did you mean 'ippatsu'"),
        ("from: C", "from: C, han: 3", 5, "not both"),
        ("win:", "draw: {}\nwin:", 1, "exactly one of"),
        ("rules: tenhou", "rules: tenho", 1, "did you mean 'tenhou'"),
        ("rules: tenhou", "rules: tenhou\nas_of: 01/02/2024", 2, "year first"),
        ("{dora", "[dora", 2, "not valid YAML"),
    ],
)
def test_an_impossible_situation_is_refused_at_its_line(old, new, line, said):
    with pytest.raises(referee.BadInput, match=said) as refusal:
        ruled(WIN.replace(old, new))
    assert refusal.value.place[:2] == ("s.yaml", line)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[" * 500, "nested more than"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)),
            "aliases",
        ),
        ("a: &a [*a]", "not defined"),
        ("a: \x01", "control character"),
    ],
    ids=["depth", "aliases", "loop", "control"],
)
def test_documents_past_the_limits_are_refused(text, said):
    with pytest.raises(referee.BadInput, match=said):
        read_document(text, "s.yaml")


def test_a_missing_fact_gives_its_branches_and_no_default():
    ready = {seat: {"tenpai": seat == "A"} for seat in "ABC"}
    ruling = referee.rule({"rules": "tenhou", "players": ready, "draw": {}})
    assert (ruling.basis, ruling.needs) == ("undetermined", ["players.D.tenpai"])
    assert [(assumed, each.points["A"]) for assumed, each in ruling.versions] == [
        ({"players.D.tenpai": True}, 1500),
        ({"players.D.tenpai": False}, 3000),
    ]


def test_a_ruling_survives_pickling():
    ruling = ruled(WIN)
    assert pickle.loads(pickle.dumps(ruling)).to_json() == ruling.to_json()


def test_a_red_tile_with_no_mark_is_refused(tmp_path):
    book = tmp_path / "ours.rules"
    book.write_text('rulebook ours "卓" "Ours" extends tenhou\nsetting red_tiles = [5m]\n', "utf-8")
    with pytest.raises(referee.BadInput, match=r"ours\.rules:2:.*write it like 5rm"):
        referee.score("ron mangan", rules=book)
