from base64 import b64decode
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

import referee
from referee.rulings.book import playable_ids

SPILL = {"incident": {"kind": "spilled-pocchi", "by": "C", "tile": "5gz"}}
HAND = {"declared": ["riichi"], "hand": "99m123678p23478s"}
FAULTY = (
    "hand E1 dealer A\n...\nB holds 99m123678p23478s\nB discards ? riichi\n...\nB draws 6p\nB discards 9m\n"
)


def asked(reply):
    return [need["key"] for need in reply["needs"]]


@pytest.mark.parametrize("rules", playable_ids())
def test_every_book_gives_a_menu_and_keeps_a_ledger(api, rules):
    menu = api("book", rules=rules)
    assert sum(tile["count"] for tile in menu["tiles"]) == len(referee.load_rulebook(rules).supply.tile_set)
    assert ("chi" in [meld["value"] for meld in menu["melds"]]) == (menu["playing"] == 4)
    text = api("ledger/new", rules=rules, names=list("PQRS")[: menu["seats"]])["ledger"]
    win = {"players": {"B": {"declared": ["riichi"]}}, "win": {"by": "B", "from": "A", "rank": "mangan"}}
    view = api("ledger/add", ledger=text, situation=win)
    assert view["players"][1]["points"] - view["players"][2]["points"] == 8000
    assert view["hand"] == "East 2"


def test_a_ruling_apart_from_the_table_is_the_librarys(api):
    assert api("rule", situation=SPILL)["changes"] == {"chips": referee.rule(SPILL).chips}


def test_a_ruling_at_the_table_knows_who_is_in_riichi(api, ledger):
    text = api("ledger/add", ledger=ledger, situation={"action": {"kind": "riichi", "by": "B"}})["ledger"]
    assert api("rule", ledger=text, situation=SPILL)["ruling"]["pocchi_effect"]["B"] == "kept"
    assert api("rule", ledger=text, situation=SPILL, apart=True)["ruling"]["pocchi_effect"]["B"] == "lost"


def test_a_win_is_guided_from_the_indicators_to_the_wall(api, ledger):
    situation = {
        "table": {},
        "players": {"B": {**HAND, "extracted": "秋冬金北"}},
        "win": {"by": "B", "tile": "9s"},
    }
    answers = [
        ("table", "dora", "1m1z2z"),
        ("table", "ura", "6z6z6z"),
        ("win", "gold_north", "none"),
        ("table", "wall", "2p7z"),
    ]
    for part, key, value in answers:
        assert asked(api("rule", ledger=ledger, situation=situation))[0] == f"{part}.{key}"
        situation[part][key] = value
    reply = api("rule", ledger=ledger, situation=situation)
    assert (reply["needs"], reply["entry"]["refusal"]) == ([], None)


def test_a_chombo_stops_hands_being_broken_and_then_asks_for_them(api, ledger):
    situation = {
        "players": {"B": {"declared": ["riichi"]}},
        "incident": {"kind": "revealed-hand", "by": "C", "call": "none"},
    }
    reply = api("rule", ledger=ledger, situation=situation)
    assert reply["hands_off"]
    assert reply["ruling"]["verdict"] == "chombo"
    assert [need["private"] for need in reply["needs"] if need["key"] == "players.B.hand"] == [False]
    api("ledger/add", 400, ledger=ledger, situation=situation)


def test_no_hand_is_asked_for_while_play_goes_on(api):
    kan = {"kind": "riichi-kan", "by": "B", "tile": "3p", "drawn": "3p", "found": "during-hand"}
    reply = api("rule", situation={"players": {"B": {"declared": ["riichi"]}}, "incident": kan})
    assert [need["private"] for need in reply["needs"] if need["key"] == "players.B.hand"] == [True]


def test_each_win_of_a_fever_asks_afresh_whether_it_goes_on(api, ledger):
    win = {"by": "B", "rank": "mangan", "tile": "3p"}
    first = {"players": {"B": {"declared": ["riichi", "fever"], "waits_remain": True}}, "win": win}
    text = api("ledger/add", ledger=ledger, situation=first)["ledger"]
    assert asked(api("rule", ledger=text, situation={"win": win})) == ["players.B.waits_remain"]


def test_a_table_setting_is_asked_for_once(api, ledger):
    draw = {"players": {seat: {"tenpai": seat == "A"} for seat in "ABC"}, "draw": {}}
    assert asked(api("rule", ledger=ledger, situation=draw)) == ["table.noten_agreed"]
    text = api("ledger/add", ledger=ledger, situation=draw | {"table": {"noten_agreed": 2000}})["ledger"]
    view = api("ledger/add", ledger=text, situation=draw)
    assert [player["points"] for player in view["players"]] == [39000, 33000, 33000]


def test_extractions_told_with_a_win_are_paid_for_once(api, ledger):
    text = api(
        "ledger/add", ledger=ledger, situation={"action": {"kind": "extract", "by": "B", "tile": "1f"}}
    )["ledger"]
    win = {
        "players": {"B": {"declared": ["riichi"], "extracted": "1f3f"}},
        "win": {"by": "B", "rank": "mangan"},
    }
    assert api("ledger/add", ledger=text, situation=win)["sheet"]["totals"] == {"chips": [-2, 4, -2]}


def test_a_double_ron_pays_both(api, ledger):
    wins = [{"by": by, "from": "A", "rank": "mangan", "concealed": False} for by in "BC"]
    view = api("ledger/add", ledger=ledger, situation={"win": wins})
    assert [player["points"] for player in view["players"]] == [19000, 43000, 43000]


def test_entries_can_be_read_corrected_and_undone(api, ledger):
    text = api("ledger/add", ledger=ledger, situation=SPILL)["ledger"]
    assert "Cy" in api("ledger/entry", ledger=text, entry=1)["explanations"][0]["headline"]
    corrected = api("ledger/amend", ledger=text, entry=1, lines="A incident spilled-pocchi tile=5gz")
    assert corrected["sheet"]["totals"] == {"chips": [-10, 5, 5]}
    assert api("ledger/undo", ledger=text)["ledger"] == ledger


def test_a_question_is_followed_up_by_its_facts(api):
    first = api("ask", question="誤ロンしたらどうなる？")
    assert asked(first)[0] == "incident.hand_revealed"
    second = api("ask", question="誤ロンしたらどうなる？", facts={"incident.hand_revealed": False})
    assert (second["ruling"]["verdict"], second["needs"]) == ("deposit", [])


def test_a_doubtful_story_is_confirmed_by_a_button(api):
    first = api("ask", question="多牌を疑われた", lang="ja")
    assert (first["ruling"]["verdict"], first["situation"]) == (None, None)
    [reading] = [each for each in first["readings"] if "多牌" in each["text"]]
    second = api("ask", question="多牌を疑われた", pick=reading["pick"])
    assert second["situation"] == {"incident": [{"kind": "too-many-tiles", "by": "A"}]}
    assert second["ruling"]["verdict"] == "correct-and-continue"


@pytest.mark.parametrize("at_table", [False, True])
@pytest.mark.parametrize(
    "situation",
    [SPILL, {"players": {"B": {"declared": ["riichi"]}}, "win": {"by": "B", "rank": "yakuman"}}],
    ids=["spill", "win"],
)
def test_a_saved_ruling_passes_as_a_case(api, ledger, cli, situation, at_table):
    case = api("case", ledger=ledger, situation=situation, apart=not at_table)
    Path(case["name"]).write_text(case["text"], "utf-8")
    assert "chips:" in case["text"]
    assert cli("casebook", case["name"]).status == 0


def test_clauses_are_listed_and_searched(api):
    listed = {each["name"] for chapter in api("clauses")["chapters"] for each in chapter["clauses"]}
    assert "spill_table" in listed
    assert "spill_fine" in [each["name"] for each in api("clauses", query="こぼし")["found"]]


def test_a_replay_shows_the_hand_at_its_violation(api, file):
    replay = api("replay", file=file("x.log", FAULTY, "utf-16"))
    (step,) = (each for each in replay["steps"] if "violations" in each)
    assert (step["event"], step["text"]) == (7, "B discards 9 man")
    assert replay["players"][step["players"][1]]["drawn"] == ["6p"]
    assert step["explanation"]["clauses"]


def test_a_house_rulebook_drives_the_menu_and_the_ledger(api, file):
    text = """rulebook ours "うち" extends anmika
section "1" "追加"
fact star_count(w: Win): Int "星の数" "the stars" also "星", "stars" = 0
clause stars "星は1枚オール。" on w: Won for p in others(w.by) pay star_count(w) chips from p to w.by
"""
    house = [file("ours.rules", text, "cp932")]
    assert api("book", house=house)["facts"]["win"]["star_count"]["short"] == "Stars"
    ledger = api("ledger/new", house=house, names=["Ann", "Bo", "Cy"])["ledger"]
    win = {"players": {"B": {"declared": ["riichi"]}}, "win": {"by": "B", "rank": "mangan", "star_count": 3}}
    view = api("ledger/add", house=house, ledger=ledger, situation=win)
    assert view["sheet"]["totals"] == {"chips": [-3, 6, -3]}
    assert api("replay", house=house, log=view["ledger"])["violations"] == []


def test_a_mistake_in_a_house_rulebook_is_placed_in_its_own_file(api, file):
    house = [
        file("ours.rules", 'rulebook ours "o" extends anmika\nsection "1" "x"\nsetting spill_prise = 2\n')
    ]
    assert api("book", 400, house=house)["error"].startswith("ours.rules:3:")


def test_rules_named_inside_a_situation_apply_or_are_refused(api, ledger):
    told = {"rules": "konchan", "incident": {"kind": "table-talk", "by": "A"}}
    assert api("rule", situation=told)["explanation"]["rulebook"] == "konchan"
    assert "konchan" in api("rule", 400, situation=told, rules="kenko")["error"]
    assert "konchan" in api("rule", 400, situation=told, ledger=ledger)["error"]


def test_a_log_that_names_no_rules_is_judged_by_those_in_use(api, file):
    shuba = "hand E1 dealer A\n...\nB discards 3z riichi shuba\n"
    assert api("replay", log=shuba)["violations"]
    assert api("replay", log=shuba, **{"with": ["shuba"]})["violations"] == []
    evening = api("ledger/new", names=list("PQR"), **{"with": ["shuba"]})["ledger"]
    assert api("replay", log=shuba, ledger=evening)["violations"] == []
    house = [file("mine.rules", 'rulebook ours "Ours" extends anmika with shuba\n')]
    for line in ("", "rules ours\n", "rules mine.rules\n"):
        assert api("replay", log=line + shuba, house=house)["title"] == "Ours"
    assert "theirs" in api("replay", 400, log="rules theirs\n" + shuba, house=house)["error"]


def test_a_game_is_settled_in_the_middle_of_a_hand(api, ledger):
    text = api("ledger/add", ledger=ledger, situation={"action": {"kind": "riichi", "by": "B"}})["ledger"]
    assert asked(api("rule", ledger=text, situation={"game_end": {}})) == []
    [game] = api("ledger/add", ledger=text, situation={"game_end": {}})["sheet"]["games"]
    assert game["finished"]
    assert sum(game["points"]) == 3 * 35000


def test_a_revealed_hand_offers_every_call(api):
    [need, *_] = api("rule", situation={"incident": {"kind": "revealed-hand", "by": "A"}})["needs"]
    assert {"ron", "tsumo", "none"} <= {choice["value"] for choice in need["choices"]}


def test_what_a_short_form_leaves_out_is_assumed_in_plain_sight(api):
    peek = {"incident": {"kind": "peek", "by": "B", "seen": "hand"}}
    assert ["players", "B", "melds"] in [each["path"] for each in api("rule", situation=peek)["assumed"]]
    chombo = {
        "players": {"A": {"tenpai": False}, "B": {"tenpai": False}},
        "incident": {"kind": "revealed-hand", "by": "C", "call": "none"},
    }
    assert "players.A.extracted" in [each["key"] for each in api("rule", situation=chombo)["assumed"]]


def test_a_mishap_at_the_table_says_that_it_assumes_no_meld(api, ledger):
    peek = {"incident": {"kind": "peek", "by": "B", "seen": "hand"}}
    assert "players.B.melds" in [
        each["key"] for each in api("rule", ledger=ledger, situation=peek)["assumed"]
    ]


def test_a_removal_is_taken_back_from_under_later_entries(api, ledger):
    def spill(text, by):
        return api("ledger/add", ledger=text, situation={"incident": SPILL["incident"] | {"by": by}})[
            "ledger"
        ]

    before = spill(spill(ledger, "A"), "B")
    after = api("ledger/amend", ledger=before, entry=1)["ledger"]
    restored = api("ledger/restore", ledger=spill(after, "C"), versions=[before, after])
    assert (restored["kept"], restored["view"]["ledger"]) == (True, spill(before, "C"))


def test_a_house_rulebook_goes_out_and_in_as_a_zip_and_its_saved_cases_run(api, file, cli):
    house = [
        file("ours.rules", 'rulebook ours "o" extends anmika\nsection "1" "x"\nsetting spill_price = 2\n')
    ]
    for by in "AB":
        case = api("case", house=house, situation={"incident": SPILL["incident"] | {"by": by}})
        house = case["files"]
    packed = api("house/zip", house=house)
    assert api("house/open", house=[packed])["files"] == api("house/open", house=house)["files"]
    ZipFile(BytesIO(b64decode(packed["data"]))).extractall()
    assert cli("casebook", "ours/cases.yaml", "--json").lines[-1]["passed"] == 2
    assert "zip" in api("house/open", 400, house=[file("x.zip", "PK\x03\x04 cut short")])["error"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932"])
def test_a_house_rulebook_changes_its_forms(api, file, encoding):
    rules = file("ours.rules", 'rulebook ours "o" extends anmika\n')
    hints = file("form.toml", '# よく使う順\r\ncommon_incidents = ["peek"]\r\n', encoding)
    form = api("book", house=[rules, hints])["form"]
    assert (form["common_incidents"], form["dice_throws"]) == (["peek"], 4)
    for bad in ("comon = 1", "jokers = ["):
        assert api("book", 400, house=[rules, file("form.toml", bad)])["error"].startswith("form.toml")


def test_a_closed_kan_and_a_nagashi_are_captioned_as_what_they_are(api):
    log = "hand E1\n...\nA draws 1m\nA closed-kan 1111m\n...\nB has nagashi=true\ndraw tenpai none\n"
    said = [step["text"] for step in api("replay", log=log, lang="ja")["steps"]]
    assert [text.count("1") for text in said if "暗槓" in text] == [4]
    assert "流し" in said[-1]


def test_an_evening_knows_its_first_hand_and_dealer(api, ledger):
    win = {"players": {"B": {"declared": ["riichi"]}}, "win": {"by": "B", "rank": "mangan"}}
    assumed = api("rule", ledger=ledger, situation=win)["assumed"]
    assert [each["key"] for each in assumed if each["key"].startswith("table.")] == []
