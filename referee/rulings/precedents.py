"""Reads a house book's `precedents.yaml`: what its table has decided where the text did not.

Each precedent joins the book's catalog as an item with effects of its own, so it is cited as a clause is.
"""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from referee.documents import Document, read_document
from referee.files import read_text
from referee.language.catalog import Item, Section, Site, Wording
from referee.language.sources import precedents_file
from referee.phrases import in_both, refusal
from referee.rulings.book import Rulebook, load_rulebook
from referee.rulings.following import EFFECTS, Decision, Precedent
from referee.rulings.judge import rule_on
from referee.rulings.rule import facts_of
from referee.rulings.situation import Situation, validated
from referee.rulings.terms import BadField, key_of, read_answer, read_number, read_seat, within
from referee.table.events import SCORE_UNIT
from referee.table.vocabulary import VOCABULARY
from referee.text import BadInput, Place, Text

MAX_PRECEDENTS = 200
_DECIDED = ("verdict", "legal", "points", "chips", "score", "pocchi_effect")
_REMARKS = ("basis", "section", "clause", "working", "reading")


def with_precedents(book: Rulebook, text: str | None = None) -> Rulebook:
    """`book`, with those that were decided by its date. `text` stands in for its file."""
    file = precedents_file(book.path)
    document = read_document(read_text(file) if text is None else text, str(file))
    if len(document.items) > MAX_PRECEDENTS:
        raise refusal("precedent.too_many", Place(str(file)), n=MAX_PRECEDENTS)
    taken, precedents = set(book.catalog.items), list[Precedent]()
    for position, written in enumerate(document.items):
        try:
            told = validated(Situation, written)
            if not (told.id and told.decided and isinstance(told.expect, dict)):
                raise refusal("precedent.incomplete")
            if told.id in taken:
                raise BadField(refusal("precedent.taken", id=told.id), ("id",))
            taken.add(told.id)
            if told.decided <= (book.as_of or date.today()) and _is_for(book, told, file):
                site = len(book.catalog.sites) + len(EFFECTS) * len(precedents)
                precedents.append(_read(book, told, document, position, site))
        except BadInput as error:
            raise error.at(document.place((position, *getattr(error, "path", ())))) from None
    items = {each.item.name: each.item for each in precedents}
    sites = tuple(Site(name, *effect) for name in items for effect in EFFECTS.values())
    other = copy(book)
    other.alone = book
    other.catalog = replace(book.catalog, items=book.catalog.items | items, sites=book.catalog.sites + sites)
    other.program = book.program.citing(other.catalog)
    other.precedents = tuple(sorted(precedents, key=lambda each: each.decided)[::-1])
    for derived in ("spread", "decisive"):
        vars(other).pop(derived, None)
    return other


def _is_for(book: Rulebook, told: Situation, file: Path) -> bool:
    """Books in one folder share the file, and what three players paid says nothing of a fourth."""
    if told.rules and (named := file.parent / told.rules).is_file() and named.resolve() != book.path:
        return False
    options = book.options_named(told.options) | book.catalog.preset
    if book.seats != book.playing and options < book.options and {"points", "chips"} & {*told.expect}:
        return load_rulebook(book.path, options, book.as_of).seats == book.seats
    return options <= book.options


def _read(book: Rulebook, told: Situation, document: Document, position: int, site: int) -> Precedent:
    assert told.id and told.decided
    facts = facts_of(book, told)
    if facts.matters[1:]:
        raise BadField(refusal("precedent.several"), (told.topic,))
    with within("expect"):
        decision = _decision(book, {key_of(key).replace("-", "_"): each for key, each in told.expect.items()})
    section = Section(book.id, "precedents", in_both("precedent.heading", date=told.decided))
    wording = Wording(Text(*[told.question or told.id] * 2))
    item = Item(told.id, "precedent", section, wording, "text", document.place((position,)), layer=book.id)
    return Precedent(item, told.decided, decision, site, rule_on(facts))


def _decision(book: Rulebook, expect: dict[str, Any]) -> Decision:
    said = {key: value for key, value in expect.items() if key not in _REMARKS and value is not None}
    if not said or not said.keys() <= set(_DECIDED):
        raise refusal("precedent.keys", keys=", ".join(_DECIDED))
    read: dict[str, Any] = {}
    for key, value in said.items():
        with within(key):
            if key in ("verdict", "legal"):
                read[key] = book.terms.term("Verdict", value) if key == "verdict" else read_answer(value)
            elif not isinstance(value, dict):
                raise refusal("precedent.by_player")
            else:
                read[key] = {read_seat(who, book.seats): _share(key, each) for who, each in value.items()}
                total = sum(read[key].values()) if key != "pocchi_effect" else 0
                if total > 0 or (total and key != "points"):
                    raise refusal("precedent.unbalanced", n=total)
    amounts = {key: read[key] for key in VOCABULARY.currencies if key in read}
    return Decision(read.get("verdict"), read.get("legal"), amounts, read.get("pocchi_effect", {}))


def _share(key: str, written: object) -> int:
    if key == "pocchi_effect":
        return key_of(written) == "kept" if key_of(written) in ("kept", "lost") else read_answer(written)
    return read_number(written) * (SCORE_UNIT if key == "score" else 1)
