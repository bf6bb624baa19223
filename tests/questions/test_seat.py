"""Whether the player in question deals. In konchan a chombo is a mangan, so both turn on it alike."""

import pytest

import referee

DEALER, NON_DEALER = 12000, 8000


@pytest.mark.parametrize(
    ("question", "points"),
    [
        ("親で誤ロンして倒した", DEALER),
        ("親が子に誤ロンして倒した", DEALER),
        ("下家が親で誤ツモして倒した", DEALER),
        ("俺の親で多牌した", DEALER),
        ("親が多牌してた、俺は子", DEALER),
        ("俺が親の多牌を見つけた", DEALER),
        ("俺が切った牌で親が誤ロンして倒した", DEALER),
        ("親に誤ロンされた 倒してる", DEALER),
        ("i revealed my hand on a wrong ron as the dealer", DEALER),
        ("he called a false ron as the dealer and laid his hand down", DEALER),
        ("my friend is the dealer and he has too many tiles", DEALER),
        ("親に誤ロンして倒した", NON_DEALER),
        ("親の捨て牌でフリテンロンして倒した", NON_DEALER),
        ("俺が親で下家が誤ロンして倒した", NON_DEALER),
        ("下家が親で俺が誤ツモして倒した", NON_DEALER),
        ("対面が誤ツモして倒した。俺は親", NON_DEALER),
        ("俺が誤ツモして倒した。親は対面", NON_DEALER),
        ("俺の親番で対面が多牌", NON_DEALER),
        ("親じゃない俺が多牌した", NON_DEALER),
        ("親で誤ロンされた 相手は倒してる", NON_DEALER),
        ("i ronned the dealer by mistake and showed my hand", NON_DEALER),
        ("i was dealer and he called a false ron and laid his hand down", NON_DEALER),
        ("he was dealer and i called a false ron and laid my hand down", NON_DEALER),
    ],
)
def test_the_offender_pays_by_his_own_seat(question, points):
    assert referee.ask(question, "konchan").points["A"] == -points


@pytest.mark.parametrize(
    ("question", "points"),
    [
        ("子が親に満貫振った いくら？", DEALER),
        ("子の俺が親に満貫振った いくら", DEALER),
        ("俺が親の満貫に振った いくら", DEALER),
        ("親満振った いくら", DEALER),
        ("親に満貫ツモられた いくら", DEALER),
        ("i dealt into a dealer mangan, how much", DEALER),
        ("i was ronned by the dealer for a mangan how much", DEALER),
        ("親で満貫振った いくら", NON_DEALER),
        ("親に満貫ロンした いくら", NON_DEALER),
        ("親に満貫直撃した いくら", NON_DEALER),
        ("the dealer got ronned for a mangan how much", NON_DEALER),
        ("i hit the dealer with a mangan, how much", NON_DEALER),
        ("親で満貫ツモられた いくら", NON_DEALER),
        ("俺が親で対面が満貫ツモった いくら払う？", NON_DEALER),
        ("対面が親で俺が満貫ツモった いくら？", NON_DEALER),
        ("i dealt into a mangan as dealer, how much", NON_DEALER),
        ("i ron the dealer for a mangan, how much", NON_DEALER),
        ("my friend is the dealer and i ron him for a mangan, how much", NON_DEALER),
    ],
)
def test_a_win_is_paid_by_the_winners_seat(question, points):
    assert referee.ask(question, "konchan").points["A"] == points


@pytest.mark.parametrize(
    "question",
    [
        "親リーチ中に俺が誤ツモで倒した",
        "親の下家が多牌",
        "下家が親のときに誤ツモして倒した",
        "俺は子、対面が多牌してた",
        "子で満貫振ったらいくら",
        "対面が親で俺が満貫振った いくら？",
    ],
)
def test_who_deals_is_asked_if_the_story_leaves_it_open(question):
    assert referee.ask(question, "konchan").needs == ["players.A.dealer"]
