"""Priority, layers, editions, unknowns and principles."""

import pytest

from referee import BadInput, load_rulebook, rule

PEEK = {"incident": {"kind": "peek", "by": "B"}}


def answer(path, **edition):
    book = load_rulebook(path, **edition)
    return book.ask(book.table(), "q")


def says(name, value, more="", when="honba == 0"):
    return f'clause {name} "x" {more} when {when} then q = {value}\n'


@pytest.mark.parametrize(
    ("clauses", "expected"),
    [
        ([], 0),
        ([says("a", 1)], 1),
        ([says("a", 1, when="no")], 0),
        ([says("a", 1), says("b", 1)], 1),
        ([says("a", 1), says("b", 2, "overrides a")], 2),
        ([says("a", 1), says("b", 2, "overrides a", "no")], 1),
        ([says("a", 1), says("b", 2, "replaces a", "no")], 0),
        ([says("a", 1), says("b", 2, "overrides a", "no"), says("c", 3, "overrides b")], 3),
        ([says("a", 1), says("b", 2, "overrides a"), says("c", 3, "replaces b")], 3),
        ([says("a", 1), says("b", 2, "replaces a"), 'repeal b "x"\n'], 1),
    ],
)
def test_priority_never_depends_on_order(write, clauses, expected):
    for order in (clauses, clauses[::-1]):
        assert answer(write("define q: Int = 0\n" + "".join(order))) == expected


def test_clauses_that_disagree_are_both_named(write):
    with pytest.raises(BadInput, match=r"clauses 'a' .* and 'b' both apply, and disagree about 'q'"):
        answer(write("define q: Int = 0\n" + says("a", 1) + says("b", 2)))


def test_editions_change_on_their_own_day(write):
    path = write(
        'option x "x" define q: Int = 0\nsetting q = 1 since 2020-01-01 until 2021-01-01\n'
        "setting q = 2 since 2020-06-01 until 2020-07-01\n"
        "setting q = 3 since 2020-06-01 until 2020-07-01 with x"
    )
    days = ["2019-12-31", "2020-01-01", "2020-06-01", "2020-07-01", "2021-01-01"]
    assert [answer(path, as_of=day) for day in days] == [0, 1, 2, 1, 0]
    assert answer(path, as_of="2020-06-30", options=["x"]) == 3


def test_a_layer_overrides_its_parent_and_leaves_it_alone(write, tmp_path):
    parent = write('option x "x" define q: Int = 0\n' + says("a", 1, "with x"))
    child = tmp_path / "child.rules"
    child.write_text('rulebook child "x" extends house with x\nsetting q = 2 since 2020-01-01')
    assert [answer(parent), answer(child), answer(child, as_of="2019-01-01")] == [0, 2, 1]
    assert answer(child, without=["child_q"]) == 1


def test_an_unknown_fact_gives_each_branch_and_keeps_what_is_certain(write):
    path = write(
        'clause a "x" on i: Incident rule Fine pay 1 chips from i.by to dealer\n'
        'clause b "x" on i: Incident when i.deliberate pay 1000 points from i.by to table'
    )
    ruling = rule(PEEK, path)
    assert (ruling.basis, ruling.needs) == ("undetermined", ["incident.deliberate"])
    assert (ruling.chips, ruling.points) == ({"A": 1, "B": -1}, {})
    assert [each.points for _, each in ruling.versions] == [{"B": -1000}, {}]


@pytest.mark.parametrize("condition", ["i.deliberate or not i.deliberate", "points(i.by) > 0 or yes"])
def test_a_fact_that_cannot_matter_is_not_asked_for(write, condition):
    ruling = rule(PEEK, write(f'clause a "x" on i: Incident when {condition} rule Fine'))
    assert (ruling.basis, ruling.verdict, ruling.needs) == ("text", "fine", [])


@pytest.mark.parametrize(
    ("demand", "cost", "basis", "verdict"),
    [
        ("v != NoPenalty", "if v == Fine then 1 else 2", "principle", "fine"),
        ("v != NoPenalty", "1", "principle", None),
        ("no", "1", "none", None),
    ],
)
def test_a_principle_chooses_ties_or_finds_nothing(write, demand, cost, basis, verdict):
    path = write(
        f'principle fair(v: Verdict) "x" require {demand} prefer least {cost}\n'
        'clause a "x" on i: Incident rule decide v in [NoPenalty, DeadHand, Fine] by fair(v)'
    )
    ruling = rule(PEEK, path)
    assert (ruling.basis, ruling.verdict) == (basis, verdict)


def chain(step, first):
    return f"define f0{first}\n" + "".join(
        f"define f{n + 1}{step.replace('F', f'f{n}')}\n" for n in range(45)
    )


DOUBLING_RECORDS = "record R0(n: Int)\ndefine r0: R0 = R0(1)\n" + "".join(
    f"record R{n + 1}(a: R{n}, b: R{n})\ndefine r{n + 1}: R{n + 1} = R{n + 1}(r{n}, r{n})\n"
    for n in range(45)
)


@pytest.mark.parametrize(
    ("body", "amount", "message"),
    [
        ("", "sum a in 1..9000, b in 1..9000, c in 1..9000: a", "steps"),
        ("", "size(each a in 1..9000, b in 1..9000: a)", "steps"),
        (chain("(n: Int): Int = F(2 * n) + F(2 * n + 1)", "(n: Int): Int = 1"), "f45(1)", "steps"),
        (chain(": [Int] = F + F", ": [Int] = [1]"), "size(f45)", "a list or record of more than"),
        ("", "size(distinct([[1..9000] * 9000] * 9000))", "a list or record of more than"),
        (DOUBLING_RECORDS, "size(distinct([r45]))", "a list or record of more than"),
        (chain(": Int = F * F", ": Int = 3"), "f45", "a number above"),
    ],
    ids=range(7),
)
def test_work_without_end_is_refused(write, body, amount, message):
    with pytest.raises(BadInput, match=message):
        rule(PEEK, write(f'{body}clause a "x" on i: Incident pay ({amount}) chips from i.by to table'))
