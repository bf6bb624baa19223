import re

import pytest

WIN = 'clause c "x" on w: Win '
MOVE = 'clause c "x" on m: Discard '

# The text from the caret on, and the message.
KEEPERS_MISTAKES = [
    ("setting noten_pol = 4000", "noten_pol", "there is no setting 'noten_pol'; did you mean 'noten_pool'?"),
    (WIN + "when w.tile = 5p add Han(Dora, 1) to yaku(w)", "= 5p", "write '==' to compare"),
    (
        WIN + "add Han(Gopin, 2) to yaku(w)",
        "Gopin",
        "there is no Yaku 'Gopin'; if it is new, add the line: extend Yaku Gopin \"…\"",
    ),
    (
        "define noten_pool: Int = 4000",
        "noten_pool",
        "'noten_pool' is already taken (…); choose another name; to change it, write: setting noten_pool = …",
    ),
    (
        'repeal uma "x"',
        "uma",
        "'uma' is a define, which cannot come here; to change it, write: setting uma = …",
    ),
    (
        "setting tanyao = no",
        "tanyao",
        "'tanyao' is a clause, which cannot come here; "
        "to change it, give a new clause 'replaces tanyao'; to drop it, write: repeal tanyao \"…\"",
    ),
    (
        WIN + "pay 3 chips from dealer to w.by",
        "Win",
        "'pay', 'rule', 'require' and the like need an event before them, such as 'on w: Won'",
    ),
    (
        WIN + "add Han(Dora, 1) to yaku(w) pay 3 chips from dealer to w.by",
        "pay",
        "'pay', 'rule', 'require' and the like need an event before them, such as 'on w: Won'",
    ),
    (
        'clause c "x" on w: Won add Han(Dora, 1) to yaku(w)',
        "Won",
        "Won is an event; before 'then' or 'add … to', write 'on w: Win'",
    ),
    ("setting noten_pool = 4,000", ",000", "write numbers without commas: 4000"),
    ("setting uma = [20,000]", "000", "write numbers without commas or leading zeros: 4000"),
    (
        "setting noten_pool = 4000点",
        "点",
        "leave the unit out; in a payment write 'pay 4000 points' or 'pay 5 chips'",
    ),
    ("setting noten_pool = 2.5", "5", "only whole numbers can be used"),
    ("setting noten_pool = 0 since 04/01/2025", "04", "write the date year first, as in 2024-04-19"),
    ("setting rounds_up_to_mangan = true", "true", "write 'yes', not 'true'"),
    ("setting noten_pool = yes", "yes", "expected a number (Int), not yes or no (Bool)"),
    (
        "setting uma = 20",
        "20",
        "'uma' is a list; for example: setting uma = [20, 10, -10, -20] (or [] for none)",
    ),
    ("setting red_tiles = none", "none", "'red_tiles' is a list; a list is written [a, b], or [] for none"),
    (
        "define d: [Int] = 20",
        "20",
        "expected [Int], not a number (Int); put it in [brackets], even if there is only one",
    ),
    (MOVE + "when [[[[1]]]] == [] foul", "[[[[", "lists nest at most 3 deep"),
    ("setting uma = +10, +5", ", +5", "write a list in brackets, with commas: [10, 5]"),
    ("setting red_tiles = 5rm 5rp", "5rp", "write a list in brackets, with commas: [10, 5]"),
    (
        "setting abortive_draws = [four winds]",
        "winds",
        "write a term as one word with capitals, like DeadHand",
    ),
    ("setting rounds_up_to_mangan = あり", "あり", "write 'yes'"),
    ("setting noten_pool = なし", "なし", "write 'no', or 0 for a number, or [] for a list"),
    ("uma = [0]", "uma", "a line that changes a figure starts with 'setting'"),
    ("noten_pool = 0", "= 0", "a line that changes a figure starts with 'setting'"),
    ("setting noten_pool = 0 from 2026-04-01", "from", "write 'since' before the first day"),
    (
        'setting noten_pool = 0 since 2026-04-01 "x"',
        '"x"',
        'put the words in "double quotes" before the date',
    ),
    (
        "setting wareme = yes",
        "wareme",
        "there is no setting 'wareme'; 'referee show' with the parent book",
    ),
    (MOVE + "rule dead-hand", "dead", "write 'DeadHand', not 'dead-hand'"),
    (
        'clause c "x" on i: Incident when i.kind == false-call foul',
        "false",
        "write 'FalseCall', not 'false-call'",
    ),
    (
        MOVE + "rule 和了放棄",
        "和了",
        "write a term in Latin letters, like DeadHand; 'referee show' with the word spells it",
    ),
    ("clause c 「多牌」 foul", "「", 'put words in "double quotes"'),
    ('clause c "x foul', '"x', 'this " is not closed on its line'),
    ("clause c on m: Discard foul", "on m", 'after the name, say in "double quotes" what this is'),
    (
        'clause 多牌 "x" foul',
        "多牌",
        'first comes a name in lower-case letters, and then the words in "double quotes"',
    ),
    ('clause my-rule "x" foul', "-rule", "join the words of a name with '_'"),
    (MOVE + "if honba > 0 foul", "if", "a condition starts with 'when'"),
    (MOVE + "when yes && no foul", "& no", "write 'and', not '&&'"),
    (MOVE + "when yes || no foul", "||", "write 'or', not '||'"),
    (MOVE + "when !yes foul", "!yes", "write 'not', not '!'"),
    (MOVE + "when honba ≧ 1 foul", "≧", "write >=, <= or != to compare"),
    (
        MOVE + "when honba foul",
        "honba",
        "expected yes or no (Bool), not a number (Int); compare the number, as in '>= 1'",
    ),
    (WIN + "then add Han(Dora, 1) to yaku(w)", "Han", "leave out 'then' before 'add', 'pay' and the like"),
    (MOVE + "pay 1 chip from m.by to table", "chip", "there is no currency 'chip'; did you mean 'chips'?"),
    (
        MOVE + "when yes",
        "on m",
        "this clause has no effect; end it with 'then', 'add', 'pay', 'require' or the like",
    ),
]
OTHERS = [
    ("claus c", "claus", "'claus' cannot come here; did you mean 'clause'?"),
    ("define a: Int =", "=", "expected a value, not the end of the file"),
    ("define a: Int = $", "$", "'$' cannot be used here; put words in \"double quotes\""),
    ("define a: int = 1", "int", "expected a capitalised name"),
    ("define a: Boool = 1", "Boool", "there is no type 'Boool'; did you mean 'Bool'?"),
    (
        "setting honba_ron = 1 setting honba_ron = 2",
        "honba_ron = 2",
        "'honba_ron' is already set on line 2; remove one, or date this one with 'since'",
    ),
    ("define a: Int = 10000000000000000", "1000", "this number is too large"),
    ("define a: Tile = 8z", "8z", "there is no tile '8z'"),
    ("define a: Int = min(1)", "min", "'min' takes (Int, Int), not (Int)"),
    ("define a: Int = sum n in 3: n", "3", "expected a list, not Int"),
    ("define a: Int = match 1 | 1, 2 -> 3 else 4", "| 1", "this row needs 1 columns"),
    ("define a: Int = unknown(3)", "3", "'unknown' takes a fact"),
    ("define a: Seat = suppose(dealer, tenpai = yes)", "tenpai", "'tenpai' cannot be supposed"),
    ("collect a: Int", "a:", "a collect gives a list"),
    ("state a(t: Tile): Int = 0 per hand", "a(", "a state takes nothing, or one of: Seat"),
    ("state a: Int = 0 per hands", "hands", "there is no lifetime 'hands'; did you mean 'hand'?"),
    ('clause c "x" with gt on m: Discard foul', "gt", "there is no option 'gt'"),
    ('clause c "x" replaces c on m: Discard foul', 'c "x"', "a clause cannot replace itself"),
    ('clause c "x" on m: Discrad foul', "Discrad", "there is no event 'Discrad'; did you mean 'Discard'?"),
    ('clause c "x" on m: Discard or Won foul', "m:", "these events differ in type"),
    ('clause c "x" on m: Discard, n: Draw foul', "n: Draw", "an event takes one name"),
    ('clause c "x" on w: Win or Claim then fu(w) = 1', "Claim", "'or' is only for events"),
    (WIN + "for n in [1] then fu(w) = n", "for", "'for' cannot go with 'then'"),
    (WIN + "then noten_pool = 1", "then", "'noten_pool' must be given exactly the names after 'on' (on )"),
    (WIN + "then is_bust(w) = no", "is_bust", "'is_bust' takes (Seat), named after 'on'"),
    (MOVE + "add 1 to interrupted", "interrupted", "'add' needs a number or a list"),
    (MOVE + "rule Mangan", "Mangan", "'rule' takes a Verdict or a record, not Rank"),
    (
        MOVE + 'say "{0.__class__}" (m)',
        '"{0',
        "nothing fills '{0.__class__}' (there is: {0}); list the values in (…) after the text",
    ),
    ("define a: Int = b define b: Int = a", "b: Int", "this depends on itself: a → b → a"),
    (
        'clause c "x" then noten_pool = noten_pool',
        'c "x"',
        "this depends on itself: noten_pool → (c) → noten_pool",
    ),
    (
        'clause a "x" overrides b then honba_ron = 1 clause b "x" overrides a then honba_ron = 2',
        'b "x"',
        "'overrides' goes round in a circle: a → b → a",
    ),
    (
        'rulebook again "x"',
        "rulebook",
        'a rulebook needs exactly one line like: rulebook mytable "…" extends base',
    ),
    ("define a: Int = 1 / 0", "a:", "'a' cannot be worked out (integer division or modulo by zero)"),
]


@pytest.mark.parametrize(("line", "spot", "message"), KEEPERS_MISTAKES + OTHERS)
def test_a_mistake_is_told_at_its_place(refusal, line, spot, message):
    error = refusal(line)
    assert re.sub(r"\(base/\S+\)", "(…)", error.message.en).startswith(message)
    assert error.place.line == 2
    assert line[error.place.column - 1 :].startswith(spot)
    assert not error.message.ja.isascii()


def test_the_caret_allows_for_wide_characters(refusal):
    error = refusal('clause c "多牌" on m: Discrad foul')
    assert error.say("en").splitlines()[1:] == ['    clause c "多牌" on m: Discrad foul', " " * 26 + "^"]


def test_every_mistake_of_a_pass_is_told_at_once(refusal):
    error = refusal("setting noten_pol = 1\nsetting umma = []")
    assert [each.place.line for each in error.mistakes] == [2, 3]


@pytest.mark.parametrize(
    ("parent", "message"),
    [("anmica", "did you mean 'anmika'?"), ("house", "'extends' goes round in a circle")],
)
def test_a_bad_parent(refusal, parent, message):
    assert message in refusal("", f'rulebook house "x" extends {parent}').message.en
