"""A player is shown no identifier, key or tile code, whatever the case."""

import json
import re
from functools import cache

import pytest

from referee.cases.case import case_files, read_cases
from referee.cases.runner import run_case
from referee.explain import explain, render
from referee.explain.report import render_report

CODE = re.compile(
    r"""[A-Za-z]+_[A-Za-z0-9_]+            # a name in a rulebook
      | \b[a-z]+\.[A-Za-z]+\b              # a key of a situation
      | \b[A-Z][a-z]+[A-Z]\w* | \bNone\b   # a type or a term
      | (?<![0-9A-Za-z])[0-9][0-9rgyb]*[mpszf](?![A-Za-z])
      | [{}=]""",
    re.VERBOSE | re.ASCII,
)
PROSE = re.compile(r"[0-9] ?= ?[0-9]|==|\b10+s\b")


@cache
def hyphenated_terms(book):
    """Those such as `end-fever`, but not `self-draw`, which is also how the book says it."""
    wordings = [(term, each) for terms in book.catalog.terms.values() for term, each in terms.items()]
    spoken = " ".join(each.text.en for _, each in wordings if each.text.ja != each.text.en)
    return {term for term, _ in wordings if "-" in term and term not in spoken}


def codes_in(text, book):
    for asked_for in book.without:
        text = text.replace(asked_for, "")
    words = set(re.findall(r"[a-z]+(?:-[a-z]+)+", text))
    return {*CODE.findall(PROSE.sub("", text)), *(words & hyphenated_terms(book))}


def renderings(result, lang):
    if result.report:
        result.report.file = "log"
        yield render_report(result.report, lang), result.report.book
    for ruling in result.rulings:
        explanation = explain(ruling, lang)
        assert json.loads(json.dumps(explanation)) == explanation
        yield render(explanation), ruling.book
        yield render(explanation, why=True), ruling.book


@pytest.mark.parametrize("path", case_files(), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_case_is_explained_in_plain_words(path):
    results = [run_case(case) for case in read_cases(path)]
    found = {
        code: result.case.id
        for result in results
        for lang in ("ja", "en")
        for text, book in renderings(result, lang)
        for code in codes_in(text, book)
    }
    assert found == {}


@pytest.mark.parametrize(
    "text",
    ["(automatic_shuba)", "incident.hand_revealed", "金5gp", "5rz", "PocchiEffect", "{seat: A}", "end-fever"],
)
def test_each_kind_of_code_would_be_caught(text):
    book = run_case(next(read_cases(case_files()[0]))).rulings[0].book
    assert codes_in(text, book)
