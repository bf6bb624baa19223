def test_a_hand_with_flags(cli):
    run = cli(
        *("score", "234m234p23488s56p", "7p", "--tsumo", "--riichi", "--flag", "ippatsu", "--seat", "E"),
        *("--dora", "1m", "--dora", "1p", "--ura", "9m9p", "--honba", "1", "--deposits", "1000"),
        *("--rules", "tenhou", "--json"),
    )
    (ruling,) = run.lines
    assert (run.status, ruling["han"]) == (0, 9)
    assert ruling["points"] == {"A": 25300, "B": -8100, "C": -8100, "D": -8100}


def test_the_winning_tile_may_be_a_flag_or_the_last_of_the_hand(cli):
    flags = ("--meld", "pon 666z", "--rules", "tenhou", "--json")
    expected = cli("score", "23m456p23488s", "1m", *flags)
    assert expected.lines[0]["points"] == {"A": -1000, "B": 1000}
    assert cli("score", "23m456p23488s", "--tile", "1m", *flags) == expected
    assert cli("score", "23m456p23488s1m", *flags) == expected


def test_a_summary_with_or_without_quotes(cli):
    quoted = cli("score", "子ツモ 跳満", "--rules", "tenhou", "--lang", "ja")
    assert quoted.out.startswith("南家のツモ：跳満で、南家が12,000点の受け取り\n  前提：0本場、供託が0点、")
    assert cli("score", "子ツモ", "跳満", "--rules", "tenhou", "--lang", "ja") == quoted


def test_it_says_that_indicators_left_out_count_as_none(cli):
    assert (
        "Indicators left out count as none." in cli("score", "234m234p23488s56p 7p", "--rules", "tenhou").out
    )


def test_a_hand_that_cannot_win_exits_1(cli):
    run = cli("score", "123m456p789s1199s", "9s", "--rules", "tenhou")
    assert (run.status, run.out.split("\n")[0]) == (1, "South's ron (9 sou) is not allowed")


def test_an_impossible_hand_exits_2(cli):
    run = cli("score", "11111m23p234567s", "1p", "--rules", "tenhou", "--json")
    assert run.status == 2
    assert "1m" in run.lines[0]["error"]
