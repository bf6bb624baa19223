"""Rule on a question in your own words."""

from __future__ import annotations

import argparse
import os
import sys
from typing import Any

from referee.cli.common import (
    FINE,
    add_examples,
    add_rulebook_arguments,
    adder,
    chosen_rulebook,
    print_json,
    read_stdin,
    tell,
)
from referee.explain.parts import Need
from referee.files import decode
from referee.questions.ask import ask, language_of
from referee.questions.phrasebook import phrasebook_of
from referee.text import BadInput, fold


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = adder(parser)
    add("question", nargs="+", metavar="QUESTION", help="question")
    add("--fact", dest="facts", action="append", default=[], metavar="KEY=VALUE", help="fact")
    add_rulebook_arguments(parser)
    add_examples(parser, '"ロンって言ったけど倒してない"', '--lang en "how much is a honba"')


def run(args: argparse.Namespace) -> int:
    book = chosen_rulebook(args)
    # Under an ASCII locale, Python leaves the bytes of a Japanese argument undecoded.
    typed = read_stdin() if args.question == ["-"] else os.fsencode(" ".join(args.question))
    question = decode(typed, "QUESTION")
    lang = args.lang if args.lang_given else language_of(question)
    facts = dict(map(_fact, args.facts))
    answer = ask(question, book, lang=lang, facts=facts)
    if args.json:
        print_json(answer.to_json())
        return FINE
    print(answer.answer)
    while sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        need = next(
            (each for each in answer.follow_ups if each["choices"] and each["key"] not in facts), None
        )
        if need is None or (value := _asked(need, phrasebook_of(book).reply("follow_up", lang))) is None:
            break
        try:
            answer = ask(question, book, lang=lang, facts=facts | {need["key"]: value})
        except BadInput as error:
            tell(error.say(lang))
        else:
            facts[need["key"]] = value
            print(f"\n{answer.answer}")
    return FINE


def _fact(written: str) -> tuple[str, Any]:
    key, equals, value = written.replace("＝", "=").partition("=")
    if not equals:
        raise BadInput(f"「{written}」: KEY=VALUE の形で書いてください", f"'{written}' should be KEY=VALUE")
    return key.strip(), value


def _asked(need: Need, prompt: str) -> Any:
    """The player's answer, or None if he would rather stop."""
    numbered = {str(number): choice for number, choice in enumerate(need["choices"], 1)}
    print(
        f"\n{need['text']}",
        *(f"  {number}) {choice['text']}" for number, choice in numbered.items()),
        sep="\n",
    )
    try:
        typed = fold(input(f"{prompt} ")).strip()
    except EOFError:
        return None
    return numbered[typed]["value"] if typed in numbered else typed or None
