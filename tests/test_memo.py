from referee import memo


def test_an_answer_is_worked_out_once():
    asked = []
    squares = memo.Memo(lambda n: asked.append(n) or n * n)
    assert [squares[3], squares[3], squares[4]] == [9, 9, 16]
    assert asked == [3, 4]


def test_a_full_table_starts_afresh_even_within_a_recursion(monkeypatch):
    monkeypatch.setattr(memo, "_MOST", 8)
    total = memo.Memo(lambda n: n and n + total[n - 1])
    assert [total[n] for n in range(0, 100, 5)] == [sum(range(n + 1)) for n in range(0, 100, 5)]
    assert len(total) <= 8
