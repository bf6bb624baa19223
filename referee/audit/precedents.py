"""Finds precedents that the text, or a later precedent, contradicts."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from referee.audit.findings import Finding, finding
from referee.cases.case import SituationCase, read_cases
from referee.cases.runner import differences
from referee.documents import read_document
from referee.files import read_text
from referee.language.sources import precedents_file
from referee.rulings.rule import rule


def contradicted(book: Path) -> Iterator[Finding]:
    file = precedents_file(book)
    for case in (
        read_cases(file) if file.is_file() and read_document(read_text(file), str(file)).items else ()
    ):
        told = case.told
        assert isinstance(told, SituationCase) and told.decided
        ruling = rule(told, book, as_of=max(told.decided, date.today()))
        if case.id not in ruling.book.catalog.items:
            continue
        cited = ruling.grounds.cited
        others = [item.name for item in cited if item.kind == "precedent" and item.name != case.id]
        place = case.place._replace(column=0, excerpt="")
        if ruling.needs and not any(item.kind == "precedent" for item in cited):
            yield finding("warning", "precedent_idle", case.id, place, needs=", ".join(ruling.needs))
        elif any(
            each.key in told.expect.model_fields_set - {"basis"} for each in differences(told.expect, ruling)
        ):
            kind = "precedent_overruled" if others else "precedent_against_text"
            yield finding("error", kind, case.id, place, by=(others or [item.name for item in cited])[0])
