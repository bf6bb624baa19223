import csv
import io
import random
from itertools import combinations

import pytest

from referee.ledger.exports import chat_text, csv_text
from referee.ledger.sheet import sheet_of
from referee.ledger.transfers import handovers


def fewest(balances):
    """One fewer than the players, for each group that can square up among itself."""
    owed = [amount for amount in balances.values() if amount]
    splits = len(owed) == 4 and any(sum(pair) == 0 for pair in combinations(owed, 2))
    return max(len(owed) - 1 - splits, 0)


def test_handovers_square_everyone_in_the_fewest_moves():
    dice = random.Random(7)
    for _ in range(500):
        three = [dice.randint(-6, 6) for _ in range(3)]
        balances = dict(zip("ABCD", [*three, -sum(three)], strict=True))
        made, left = handovers(balances), dict(balances)
        for payer, payee, amount in made:
            left[payer] += amount
            left[payee] -= amount
        assert (set(left.values()), len(made)) == ({0}, fewest(balances))


def test_the_chart_runs_from_zero_to_the_totals(play):
    sheet = sheet_of(play("Bo extracts 春", "Bo riichi", "Bo tsumo mangan red=1"), "en")
    assert sheet.chart["chips"] == [[0, 0, 0], [-1, 2, -1], sheet.totals["chips"]]


def test_a_book_without_chips_is_counted_in_score(play):
    sheet = sheet_of(play("Ann tsumo yakuman", "Ann ron from Bo yakuman", "end", rules="tenhou-3p"), "en")
    assert list(sheet.totals) == ["score"]
    assert sum(sheet.totals["score"]) == pytest.approx(0)
    assert {each["payee"] for each in sheet.transfers["score"]} == {"Ann"}


def test_the_chat_text_ranks_and_settles(play):
    text = chat_text(sheet_of(play("Cy incident spilled-pocchi tile=5gz"), "ja"), "ja")
    assert "■ チップ\nAnn +5\nBo +5\nCy -10\n\n■ 受け渡し\nCy → Ann 5\nCy → Bo 5\n" in text


@pytest.mark.parametrize("name", ["=1+1", "＝1+1", "+cmd", "-x", "@x"])
def test_a_name_is_never_a_formula(play, name):
    evening = play("A incident spilled-pocchi tile=5gz", names=(name, "Bo", "Cy"))
    text = csv_text(sheet_of(evening, "en"), "en")
    head, row, total = csv.reader(io.StringIO(text.removeprefix("\ufeff")))
    assert head[5] == f"'{name}"
    assert row[3].startswith(f"'{name}")
    assert total[5:] == ["-10", "5", "5"]
