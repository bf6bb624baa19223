"""What a rule file means, however it was typed, and what it can never do."""

import random
import re
from pathlib import Path

import pytest

from referee import BadInput, load_rulebook, rule
from referee.files import bundled
from referee.language.builtins import FUNCTIONS
from referee.table.vocabulary import VOCABULARY


@pytest.mark.parametrize(
    ("body", "encoding"),
    [
        ('setting noten_pool = 2 * 2000 "罰符"', "utf-8-sig"),
        ('setting noten_pool = 4000 "ノーテン罰符は場に4000点。"\r\n', "cp932"),
        ('setting noten_pool = 4000 "罰符"', "utf-16"),
        ("setting　noten_pool　＝　４０００　“罰符”　＃ メモ", "utf-8"),
        ('setting noten_pool = max（2 × 2500 − 1000、0） "He says “ron”."', "utf-8"),
        ('\u200bsetting\u00a0noten_pool = 4000 "罰符” since 2020年4月1日', "utf-8"),
    ],
)
def test_files_as_people_type_and_save_them(write, body, encoding):
    assert load_rulebook(write(body, encoding=encoding)).ask(None, "noten_pool") == 4000


def test_expressions(write):
    expected = {
        "t == 白": True,
        "白 != t": False,
        "t in 白發中": True,
        "t in [白, 發]": True,
        "白 in [t]": True,
        "occurrences([t, t], 白) == 2": True,
        "match t | 白 -> yes else no": True,
        "t == 5rz": True,
        "t == 5gz": False,
        "t in 5gz5z": False,
        "7 / 2 == 3 and -7 / 2 == -4": True,
        "[1, 2, 1, 3] - [1, 3, 4] == [2, 1]": True,
        "[1, 2, 1] - [1] == [2, 1] and [1] - [2] == [1]": True,
        "(best n in [1, 5, 3]: -n) == 1": True,
        "(sum n in [1, 2, 0, 4] while n > 0: n) == 3": True,
        "(each a in 1 .. 2, b in 1 .. a: a * b) == [1, 2, 4]": True,
        "all n in []: no": True,
    }
    body = "\n".join(f"define q{n}: Bool = let t = 5rz: {text}" for n, text in enumerate(expected))
    book = load_rulebook(write(body))
    assert {text: book.ask(None, f"q{n}") for n, text in enumerate(expected)} == expected


def test_a_term_of_several_enums_is_ruled_as_a_verdict(write):
    path = write('clause c "x" on i: Incident rule Chombo')
    assert rule({"incident": {"kind": "peek", "by": "B"}}, path).verdict == "chombo"


@pytest.mark.parametrize(
    "text",
    [
        "open(1)",
        "eval(1)",
        "__import__(1)",
        "dealer.__class__",
        "dealer.bit_length",
        "T",
        "span(1, 2)",
        '"x"',
    ],
)
def test_only_the_vocabulary_can_be_named(refusal, text):
    assert refusal(f"define a: Int = {text}").place.line == 2


def test_names_and_words_never_become_code(write, tmp_path):
    text = f"'); open('{tmp_path}/made', 'w'); ('\\"
    body = f'define exec(import: Int): Int "{text}" = import\n'
    body += f'clause c "{text}" on i: Incident rule Fine say "{text}"'
    book = load_rulebook(write(body))
    assert book.ask(None, "exec", 3) == 3
    assert rule({"incident": {"kind": "peek", "by": "B"}}, book).verdict == "fine"
    assert not (tmp_path / "made").exists()


def test_only_rule_files_can_be_extended(refusal, tmp_path):
    (tmp_path / "private.txt").write_text("some words")
    said = refusal("", 'rulebook house "x" extends "private.txt"').say("en")
    assert "there is no rulebook 'private.txt'" in said
    assert "some words" not in said


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("define a: Int = " + "-" * 5000 + "1", "nested more than 100 deep"),
        ("define a: Int = 1" + " + 1" * 5000, "nested more than 100 deep"),
        ("define a: Int = match 1" + " | 1 -> 1" * 2000 + " else 0", "nested more than 100 deep"),
        ('clause c "x" on m: Discard' + " when yes" * 2000 + " foul", "nested more than 100 deep"),
        ("define a: Int = sum n in [1]" + ", n in [1]" * 40 + ": n", "nested too deeply"),
        (
            "define f0: Int = 1 " + "".join(f"define f{n + 1}: Int = f{n} " for n in range(200)),
            "at most 100 deep",
        ),
        (
            "".join(f"setting noten_pool = 1 since {1900 + n}-01-01 " for n in range(101)),
            "at most 100 settings",
        ),
        ("#" * 100_001, "at most 100,000 characters"),
    ],
    ids=range(8),
)
def test_limits(refusal, body, message):
    assert message in refusal(body).message.en


@pytest.mark.parametrize(
    "body", ["-" * 95 + "1", "min(1, " * 31 + "1" + ")" * 31, "match 1" + " | 2 -> 1" * 90 + " else 0"]
)
def test_nesting_within_the_limit_loads(write, body):
    assert load_rulebook(write(f"define a: Int = {body}")).ask(None, "a") in (-1, 0, 1)


def test_mangled_rulebooks_load_or_are_refused(write):
    source = (bundled("rulebooks") / "tenhou-3p" / "tenhou-3p.rules").read_text("utf-8")
    words = re.findall(r'"[^"\n]*"|\w+|[^\w\s]', re.sub("#.*", "", source))
    strays = [*words, *'[](),:=|_"{}-.', "silent", "[]", "0", "best", "known", "any", "table", "牌", "\0"]
    generator, refused = random.Random(5), 0
    for _ in range(120):
        mangled = list(words)
        at = generator.randrange(len(mangled))
        mangled[at : at + generator.randint(0, 2)] = generator.choices(strays, k=generator.randint(0, 2))
        text = re.sub(
            r"(?<=[-=<>!.]) (?=[=>.])|(?<=\w) (?=- [a-z3])|(?<=-) (?=[a-z3])", "", " ".join(mangled)
        )
        try:
            load_rulebook(write(text, ""))
        except BadInput as error:
            refused += bool(error.say("ja") and error.place.file)
    assert 60 < refused < 120


def test_the_reference_names_the_whole_vocabulary():
    words = set(re.findall(r"\w+", (Path(__file__).parents[2] / "docs" / "language.md").read_text("utf-8")))
    names = {each.name for each in (*FUNCTIONS, *VOCABULARY.functions) if each.name.isidentifier()}
    assert {*names, *VOCABULARY.events, *VOCABULARY.records} - words == set()
