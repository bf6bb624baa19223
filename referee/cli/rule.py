"""`referee rule`: the ruling on a situation, or on each of a list."""

from __future__ import annotations

import argparse
from pathlib import Path

from referee.cli import common
from referee.documents import Document, read_document
from referee.explain import phrase
from referee.explain.text import banner
from referee.files import decode, read_text
from referee.phrases import refusal
from referee.rulings.book import Rulebook, beside, load_rulebook, playable_ids
from referee.rulings.rule import rule
from referee.rulings.ruling import Ruling
from referee.rulings.situation import Situation, validated
from referee.rulings.terms import within
from referee.text import BadInput, Place, fold

EVERY_BOOK = "all"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = common.adder(parser)
    add("file", metavar="FILE", help="situation")
    common.add_rulebook_arguments(parser)
    common.add_ruling_arguments(parser)
    add("--save-case", type=Path, metavar="CASES", help="save_case")
    add("--id", help="id")
    common.add_examples(
        parser,
        "dispute.yaml",
        "dispute.yaml --fact honba=2",
        "dispute.yaml --rules all",
        "dispute.yaml --graph mermaid",
        "dispute.yaml --save-case ours.yaml --id late-call",
    )


def run(args: argparse.Namespace) -> int:
    every = fold(args.rules or "") == EVERY_BOOK
    if args.save_case and every:
        raise refusal("rule.one_book")
    chosen = common.chosen_rulebook(args) if args.rules and not every else None
    document = read_situations(args.file)
    if args.id and not (args.save_case and len(document.items) == 1):
        raise refusal("rule.one_id")
    session = _Session(args, document)
    status = common.FINE
    for position in range(len(document.items)):
        status = max(status, session.compare(position) if every else session.judge(position, chosen))
    return status


def read_situations(name: str) -> Document:
    if name == "-":
        document = read_document(decode(common.read_stdin(), common.STDIN), common.STDIN)
    else:
        document = read_document(read_text(Path(name)), name)
    if not document.items:
        raise refusal("rule.empty", Place(document.name))
    return document


class _Session:
    def __init__(self, args: argparse.Namespace, document: Document) -> None:
        self.args, self.document = args, document
        self.started = False

    def judge(self, position: int, book: Rulebook | None) -> int:
        args = self.args
        try:
            told = validated(Situation, self.document.items[position])
            with within("rules"):
                rules = book or (told.rules and beside(told.rules, Path(self.document.name).parent))
            ruling = common.with_facts(rule(told, rules, args.options, args.as_of, args.without), args)
            self._head(position, told)
            status = common.print_ruling(ruling, args, **self._id(position))
            if args.save_case:
                self._save(position, ruling)
        except BadInput as error:
            return common.complain(self._placed(error, position), args, **self._id(position))
        return status

    def compare(self, position: int) -> int:
        """Each book takes the options and clauses that it has. One that cannot seat the situation says so."""
        args = self.args
        try:
            told = validated(Situation, self.document.items[position])
        except BadInput as error:
            return common.complain(self._placed(error, position), args, **self._id(position))
        books, statuses = [load_rulebook(name) for name in playable_ids()], []
        options, without = [*told.options, *args.options], [*told.without, *args.without]
        bare = told.model_copy(update={"options": [], "without": []})
        for book in books:
            self._head(position, told, book)
            try:
                own_options = _own(options, book, books, "options")
                ruling = rule(bare, book, own_options, args.as_of, _own(without, book, books, "without"))
                statuses.append(
                    common.print_ruling(common.with_facts(ruling, args), args, **self._id(position))
                )
            except BadInput as error:
                said = self._id(position) | {"rulebook": book.id}
                if args.json:
                    common.print_json(said | self._placed(error, position).to_json(args.lang))
                elif not args.graph:
                    print(phrase("headline.inapplicable", args.lang, why=error.message.say(args.lang)))
        return max(statuses, default=common.BAD_INPUT)

    def _head(self, position: int, told: Situation, book: Rulebook | None = None) -> None:
        parts = [told.id or f"#{position + 1}"] if len(self.document.items) > 1 else []
        if book:
            parts.append(f"{book.catalog.lineage[0].title.say(self.args.lang)} ({book.id})")
        if parts and not (self.args.json or self.args.graph):
            print("\n" * self.started + banner(", ".join(parts)))
            self.started = True

    def _id(self, position: int) -> dict[str, str]:
        item = self.document.items[position]
        return {"id": item["id"]} if isinstance(item, dict) and isinstance(item.get("id"), str) else {}

    def _placed(self, error: BadInput, position: int) -> BadInput:
        from referee.cases.case import placed

        return error if error.place.file else placed(error, self.document, position)

    def _save(self, position: int, ruling: Ruling) -> None:
        from referee.cases.saving import add_to_file, with_case

        path = self.args.save_case
        told = self.document.items[position]
        told = told | ruling.situation if self.args.facts else told
        saved = add_to_file(path, lambda text: with_case(text, told, ruling, path.parent, self.args.id))
        common.tell(phrase("casebook.saved", self.args.lang, id=saved, file=path))


def _own(words: list[str], book: Rulebook, books: list[Rulebook], key: str) -> list[str]:
    """The options, or clauses, that `book` has. A word that no book has stays in, to be refused."""

    def has(each: Rulebook, word: str) -> bool:
        try:
            each.varied([word] * (key == "options"), None, [word] * (key == "without"))
        except BadInput:
            return False
        return True

    return [word for word in words if has(book, word) or not any(has(each, word) for each in books)]
