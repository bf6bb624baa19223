"""Rule on a question in your own words."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from referee.cli import common
from referee.files import decode
from referee.phrases import phrase, refusal
from referee.questions.answer import Answer
from referee.questions.ask import ask, language_of
from referee.text import BadInput, Lang, fold


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = common.adder(parser)
    add("question", nargs="+", metavar="QUESTION", help="question")
    add("--pick", type=int, metavar="N", help="pick")
    add("--fact", dest="facts", action="append", default=[], metavar="KEY=VALUE", help="fact")
    add("--save-case", type=Path, metavar="FILE", help="save_answer")
    common.add_rulebook_arguments(parser)
    common.add_examples(parser, '"ロンって言ったけど倒してない"', '--lang en "how much is a honba"')


def run(args: argparse.Namespace) -> int:
    book = common.chosen_rulebook(args)
    # Under an ASCII locale, Python leaves the bytes of a Japanese argument undecoded.
    typed = common.read_stdin() if args.question == ["-"] else os.fsencode(" ".join(args.question))
    question = decode(typed, "QUESTION").strip()
    lang = args.lang if args.lang_given else language_of(question)
    again = partial(ask, question, book, lang=lang, pick=args.pick, facts=dict(map(_fact, args.facts)))
    answer = again()
    if args.json:
        common.print_json(answer.to_json())
    else:
        print(answer.answer)
        answer = confirmed(answer, again, lang) if at_terminal() else answer
    if args.save_case:
        common.tell(phrase("ask.saved", lang, id=save(args.save_case, question, answer), file=args.save_case))
    return common.FINE


def at_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def typed_after(prompt: str) -> str:
    try:
        return fold(input(f"{prompt} ")).strip()
    except EOFError:
        return ""


def confirmed(answer: Answer, again: partial[Answer], lang: Lang) -> Answer:
    """Puts the candidates to the player, and then the missing facts, until he stops."""
    prompt = phrase("ask.prompt", lang)
    if answer.candidates and (typed := typed_after(prompt)).isdecimal():
        again = partial(again, pick=int(typed[:9]))
        answer = _retried(again, lang) or answer
    asked: set[str] = set()
    while need := next(
        (each for each in answer.follow_ups if each["choices"] and each["key"] not in asked), None
    ):
        numbered = {str(number): choice for number, choice in enumerate(need["choices"], 1)}
        print(f"\n{need['text']}", *(f"  {n}) {choice['text']}" for n, choice in numbered.items()), sep="\n")
        if not (typed := typed_after(prompt)):
            break
        facts = again.keywords.get("facts", {}) | {
            need["key"]: numbered[typed]["value"] if typed in numbered else typed
        }
        if better := _retried(partial(again, facts=facts), lang):
            answer, again = better, partial(again, facts=facts)
            asked.add(need["key"])
    return answer


def _retried(again: Callable[[], Answer], lang: Lang) -> Answer | None:
    try:
        answer = again()
    except BadInput as error:
        common.tell(error.say(lang))
        return None
    print(f"\n{answer.answer}")
    return answer


def save(path: Path, question: str, answer: Answer) -> str:
    """The case holds the facts themselves, so it never depends on how the question is read."""
    from referee.cases.saving import add_to_file, with_case
    from referee.rulings.rule import rule

    if not answer.sure:
        raise refusal("ask.not_sure_to_save")
    if not (answer.situation and answer.ruling):
        raise refusal("ask.nothing_to_save")
    told, ruling = {"question": question, **answer.situation}, rule(answer.situation, answer.ruling.book)
    return add_to_file(path, lambda text: with_case(text, told, ruling, path.parent))


def _fact(written: str) -> tuple[str, Any]:
    key, equals, value = written.replace("＝", "=").partition("=")
    if not equals:
        raise refusal("ask.not_key_value", text=written)
    return key.strip(), value
