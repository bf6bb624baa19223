"""Who did it, and what is true of him rather than of somebody else in the story."""

import pytest

import referee

UNSAID = None


def table_in(question):
    """Whether the offender is in riichi and how many others are, as far as these are taken as known."""
    answer = referee.ask(question)
    players = answer.understood.get("players", {})
    own = UNSAID if "players.A.in_riichi" in answer.needs else "A" in players
    return own, UNSAID if "table.others_in_riichi" in answer.needs else len(players.keys() - {"A"})


@pytest.mark.parametrize(
    ("question", "own", "others"),
    [
        ("俺だけリーチしてて、下家が赤ぽこぼした", False, 1),
        ("下家だけリーチしてて、俺が赤ぽこぼした", False, 1),
        ("俺だけリーチしてて、赤ぽこぼした", True, 0),
        ("赤ぽこぼしたのは対面。リーチは俺だけ", False, 1),
        ("俺のリーチ中に、リーチしてない上家が赤ぽを山から落とした", False, 1),
        ("友達が赤ぽこぼした。本人はリーチしてない。俺はリーチ中", False, 1),
        ("俺はリーチしてるけど対面はしてない。対面が赤ぽ落とした", False, 1),
        ("下家と上家がリーチ、俺はダマ。赤ぽをこぼした", False, 2),
        ("親と俺がリーチしてて、俺が赤ぽ落とした", True, 1),
        ("二軒リーチの片方が赤ぽをこぼした", True, 1),
        ("自分含めて二軒リーチで赤ぽこぼした", True, 1),
        ("ノーリーチの自分が二軒リーチ中に赤ぽこぼした", False, 2),
        ("二軒リーチの立直者以外が赤ぽこぼした", False, 2),
        ("俺以外リーチの状況で俺が赤ぽこぼした", False, 2),
        ("俺以外リーチの状況で対面が赤ぽこぼした", True, 1),
        ("リーチ者が自分で赤ぽこぼした 他はリーチなし", True, 0),
        ("リーチ者1名、こぼしたのは非リーチ者、色は赤ぽ", False, 1),
        ("リーチ入ってない場面で赤ぽポロリ", False, 0),
        ("リーチ中の対面が赤ぽこぼした", True, UNSAID),
        ("リーチ中に対面が赤ぽこぼした", UNSAID, UNSAID),
        ("対面がリーチ中に赤ぽこぼした", UNSAID, UNSAID),
        ("俺がリーチしてて、山田が赤ぽこぼした", UNSAID, UNSAID),
        ("田中さんがリーチしてて、ダマの俺が赤ぽこぼした", False, 1),
        ("i was in riichi and bob spilled the red pocchi", UNSAID, UNSAID),
        ("bob is in riichi and i spilled the red pocchi", UNSAID, 1),
        ("俺が抜け番のときに対面が赤ぽこぼした", UNSAID, UNSAID),
        ("俺のリーチ中に赤ぽこぼされた", UNSAID, 1),
        ("対面リーチ中に赤ぽこぼした", UNSAID, 1),
        ("誰もリーチしてない。二軒リーチで赤ぽこぼした", UNSAID, UNSAID),
        ("my friend spilled the red pocchi while i was in riichi", UNSAID, 1),
        ("knocked the red pocchi off the wall, only my opponent is in riichi", False, 1),
        ("i spilled the red pocchi and both my opponents are in riichi, im not", False, 2),
        ("two players in riichi, one of them spilled the red pocchi", True, 1),
        ("everyone but me is in riichi and i spilled the red pocchi", False, 2),
    ],
)
def test_a_riichi_belongs_to_the_player_of_whom_it_is_said(question, own, others):
    assert table_in(question) == (own, others)


def test_the_sitter_spills_as_the_sitter():
    answer = referee.ask("抜け番が赤ぽこぼした 二軒リーチ中")
    assert answer.understood["table"]["sitting_out"] == "A"
    assert answer.pocchi_effect.keys() == {"B", "C", "D"}


def test_a_colour_that_is_denied_or_not_the_only_one_is_not_taken():
    assert referee.ask("赤ぽじゃなくて青ぽをこぼした").understood["incident"]["tile"] == "5bz"
    assert "incident.tile" in referee.ask("赤ぽと青ぽ両方こぼした").needs


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("鳴いてて対面の手を見ちゃった", "dead-hand"),
        ("鳴いてる対面の手を見ちゃった", None),
        ("鳴いてる対面の手を見ちゃった。俺は門前", "restricted"),
        ("俺は鳴いてて、門前の下家が俺の手を覗いた", "restricted"),
        ("俺は門前。鳴いてる下家に手牌を覗かれた", "dead-hand"),
        ("my friend peeked at my hand, i have a pon but he is closed", "restricted"),
    ],
)
def test_a_meld_counts_only_if_it_is_the_peekers(question, verdict):
    assert referee.ask(question).verdict == verdict


def test_a_riichi_said_of_one_players_neighbour_could_be_either_players():
    assert table_in("リーチしてる俺の下家が赤ぽこぼした") == (UNSAID, UNSAID)


@pytest.mark.parametrize(
    "question", ["抜け番の人が赤ぽこぼした", "抜け番の俺が赤ぽこぼした", "俺抜け番で赤ぽこぼした"]
)
def test_the_sitter_may_have_three_others_in_riichi(question):
    (need,) = referee.ask(question).follow_ups
    assert [choice["value"] for choice in need["choices"]] == [0, 1, 2, 3]


def test_only_tables_with_the_stated_number_in_riichi_are_tried():
    assert referee.ask("2軒リーチ中に田中が青ぽこぼした").needs == ["players.A.in_riichi"]
    answer = referee.ask("2軒リーチ中に田中が青ぽこぼした", facts={"players.A.in_riichi": True})
    assert (answer.needs, answer.pocchi_effect) == ([], {"A": "lost", "B": "kept", "C": "lost"})


def test_a_fact_that_changes_nothing_at_any_such_table_is_not_asked_for():
    answer = referee.ask("2軒リーチ中に田中が赤ぽこぼした")
    assert (answer.needs, answer.pocchi_effect) == ([], {"A": "kept", "B": "lost", "C": "lost"})


@pytest.mark.parametrize(
    ("book", "question", "legal"),
    [
        ("anmika", "対面の手牌を覗いちゃった 俺はフィーバーできる？", False),
        ("anmika", "対面が俺の手を覗いた 対面はフィーバーできる？", False),
        ("anmika", "手牌を覗かれた 俺はフィーバーできる？", None),
        ("anmika", "対面に手牌見られたんやけどシュバかけていい？", None),
        ("anmika", "対面が鳴いてても俺はフィーバーできる？", None),
        ("anmika", "7pをポンされたけど7sの暗刻でフィーバーできる？", None),
        ("konchan", "he has too few tiles, can he still win", False),
        ("konchan", "he has too few tiles, can i still win", None),
        ("konchan", "少牌の人はあがれる？", False),
        ("konchan", "少牌の人からロンできる？", None),
    ],
)
def test_nobody_is_barred_for_what_another_player_did(book, question, legal):
    assert referee.ask(question, book).legal is legal
