"""`referee casebook FILE.csv`: says which of a sheet's answers agree with the rulebook."""

from __future__ import annotations

import argparse
from collections import Counter
from functools import partial
from pathlib import Path

from referee.cases.agreement import agrees
from referee.cases.sheet import Row, read_sheet
from referee.cli import common
from referee.cli.ask import at_terminal, confirmed, save, typed_after
from referee.explain.text import indented
from referee.phrases import phrase
from referee.questions.answer import Answer
from referee.questions.ask import ask, language_of
from referee.rulings.book import Rulebook
from referee.rulings.terms import read_answer
from referee.text import BadInput, Lang, fold


def run_sheet(path: Path, args: argparse.Namespace) -> int:
    book = common.chosen_rulebook(args)
    rows = [row for row in read_sheet(path) if fold(args.only) in fold(row.id)]
    lang = args.lang if args.lang_given else language_of("".join(row.question for row in rows[:5]))
    results = []
    for row in rows:
        answer = ask(row.question, book)
        results.append((row, answer, passed := agrees(row, answer)))
        if args.json:
            told = {"id": row.id, "file": str(path), "line": row.line, "question": row.question}
            common.print_json(told | {"passed": passed, "headline": answer.headline, "cites": answer.cites})
        elif not passed or args.verbose:
            _print_row(row, answer, passed, lang)
    if not args.json:
        if at_terminal():
            results = [
                each if each[2] is not None else _looked_at(each[0], each[1], book, lang) for each in results
            ]
        counts = Counter(passed for *_, passed in results)
        print(
            phrase(
                "sheet.total", lang, n=len(rows), agree=counts[True], differ=counts[False], look=counts[None]
            )
        )
    if args.save_case:
        _save([(row, answer) for row, answer, passed in results if passed], args.save_case, lang)
    return common.FOUND if any(passed is False for *_, passed in results) else common.FINE


def _print_row(row: Row, answer: Answer, passed: bool | None, lang: Lang) -> None:
    print(f"{phrase(f'sheet.{str(passed).lower()}', lang)} {row.id}: {row.question}")
    sides = [phrase("sheet.theirs", lang, text=row.answer), phrase("sheet.ours", lang, text=answer.headline)]
    print(*indented(sides), "", sep="\n")


def _looked_at(row: Row, answer: Answer, book: Rulebook, lang: Lang) -> tuple[Row, Answer, bool | None]:
    print(f"{row.id}: {row.question}\n{phrase('sheet.theirs', lang, text=row.answer)}\n\n{answer.answer}")
    answer = confirmed(answer, partial(ask, row.question, book), lang)
    try:
        passed = read_answer(typed_after(phrase("sheet.same", lang))) if answer.sure else None
    except BadInput:
        passed = None
    print()
    return row, answer, passed


def _save(agreed: list[tuple[Row, Answer]], path: Path, lang: Lang) -> None:
    """A quoted clause has no facts to freeze, and a question that the file has already is not added again."""
    from referee.cases.case import read_cases

    known = (
        {case.told.question for case in read_cases(path)} if path.exists() and path.stat().st_size else set()
    )
    new = {row.question: answer for row, answer in agreed if answer.situation and row.question not in known}
    for question, answer in new.items():
        save(path, question, answer)
    common.tell(phrase("sheet.saved", lang, n=len(new), file=path))
