"""The plain and the traced form come from one generator, and must agree."""

import pytest

from referee.cases.case import case_files, read_cases
from referee.cases.runner import run_case
from referee.engine.trace import SETBACKS, Tracer
from referee.rulings.evaluation import Evaluation, foresee


def traced_effects(book, table, event, payload):
    """The effects as the plain form lists them, or `None` if any is in doubt."""
    tracer, sites = Tracer(book.catalog, {}), book.catalog.sites
    book.program.traced[event](table, tracer, [], payload)
    if any(finding.doubt for finding in tracer.findings):
        return None
    return [
        (finding.site, *finding.values)
        for finding in tracer.findings
        if sites[finding.site].kind not in ("raise", "allow")
        and not (sites[finding.site].kind == "require" and finding.values[0])
    ]


def comparable(book, effects):
    """What a clause says aloud may hold a win, which each form makes afresh."""
    return [effect for effect in effects if book.catalog.sites[effect[0]].kind != "say"]


@pytest.mark.parametrize("file", case_files(), ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_both_forms_have_the_same_effects(file, monkeypatch):
    hear, pairs = Evaluation.hear, []

    def both(self, event, payload):
        try:
            plain = foresee(self.book, self.table, event, payload)
        except SETBACKS:
            return hear(self, event, payload)
        traced = traced_effects(self.book, self.table, event, payload)
        pairs.append((event, comparable(self.book, plain), traced and comparable(self.book, traced)))
        return hear(self, event, payload)

    monkeypatch.setattr(Evaluation, "hear", both)
    for case in read_cases(file):
        run_case(case)
    assert pairs
    assert [pair for pair in pairs if pair[1] != pair[2]] == []
