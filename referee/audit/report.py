"""An audit in words, and as JSON."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from referee.audit.changes import Change
from referee.audit.check import Audit
from referee.explain import Voice
from referee.explain.citations import source, title
from referee.explain.text import indented
from referee.text import Lang, Place

MAX_CHANGES = 10


def audit_json(audit: Audit, lang: Lang) -> dict[str, Any]:
    def listed(changes: list[Change] | None, left: str = "before", right: str = "after") -> Any:
        return changes and [
            {
                "case": case.id,
                "question": case.told.question,
                "differences": [
                    {"key": each.key, left: each.left.say(lang), right: each.right.say(lang)}
                    for each in shifts
                ],
            }
            for case, shifts in changes
        ]

    voice, passed = Voice(audit.book, lang), sum(trial.passed for trial in audit.trials)
    return {
        "rulebook": audit.book.id,
        "passed": audit.passed,
        "clauses": len(audit.clauses),
        "cases": {"passed": passed, "failed": len(audit.trials) - passed},
        "findings": [
            {
                "level": level,
                "kind": kind,
                "subject": subject,
                "file": place.file,
                "line": place.line,
                "message": text.say(lang),
            }
            for level, kind, subject, place, text in audit.findings
        ],
        "readings": [
            {
                "clause": item.name,
                "section": item.section.number,
                "standing": item.standing,
                "text": voice.wording(item.name),
            }
            for item in audit.readings
        ],
        "contradictions": [
            {"clauses": each.items, "section": each.section.number, "text": each.text.say(lang)}
            for each in audit.contradictions
        ],
        "departures": [
            {
                "clause": each.clause.name,
                "principle": each.principle.name,
                "compared": each.compared,
                "cases": listed(each.cases, "clause", "principle"),
            }
            for each in audit.departures
        ],
        "against_parent": listed(audit.against_parent),
        "since_last_check": listed(audit.since_last_check),
        **({"changed": audit.drift.changed, "uncovered": audit.drift.uncovered} if audit.drift else {}),
    }


def render_audit(audit: Audit, lang: Lang, verbose: bool = False) -> str:
    """What needs mending comes last, where it stays on the screen."""
    voice = Voice(audit.book, lang)
    lines = [voice.aside(title(audit.book.id, voice), audit.book.id)]
    recent = [(case.id, shifts) for case, shifts in audit.since_last_check or ()]
    earlier = [each for each in audit.against_parent or () if (each.case.id, each.shifts) not in recent]
    parts = {
        voice("check.readings", n=len(audit.readings)): _readings(audit, voice, verbose),
        voice("check.contradictions"): _contradictions(audit, voice),
        voice("check.departures"): _departures(audit, voice),
        voice("check.against_parent", parent=audit.book.catalog.lineage[:2][-1].id): _changes(
            earlier, voice, verbose
        ),
        voice("check.since_last_check"): _changes(audit.since_last_check, voice, verbose),
    }
    for heading, part in parts.items():
        if body := indented(part):
            lines += ["", heading, *body]
    lines += [""] if audit.findings else []
    for level, _, _, place, text in sorted(audit.findings, key=lambda each: each.level == "error"):
        where = Place(_shortened(place.file), place.line)
        lines.append(f"{where}: {voice.labelled(voice(f'check.{level}'), text.say(lang))}")
    return "\n".join([*lines, "", *_totals(audit, voice)])


def _shortened(file: str) -> str:
    path, here = Path(file), Path.cwd()
    return str(path.relative_to(here)) if path.is_relative_to(here) else file


def _readings(audit: Audit, voice: Voice, verbose: bool) -> list[str]:
    if verbose:
        return [voice.labelled(item.name, voice.wording(item.name)) for item in audit.readings]
    return textwrap.wrap(", ".join(item.name for item in audit.readings), 100)


def _contradictions(audit: Audit, voice: Voice) -> Iterator[str]:
    for each in audit.contradictions:
        yield voice.aside(source(each.section, voice), ", ".join(each.items))
        yield from indented([each.text.say(voice.lang)])


def _departures(audit: Audit, voice: Voice) -> Iterator[str]:
    for each in audit.departures:
        yield voice(
            "check.departure", clause=each.clause.name, principle=each.principle.name, n=each.compared
        )
        for change in each.cases:
            yield from indented(change_lines(change, voice, "check.instead"))


def _changes(changes: list[Change] | None, voice: Voice, verbose: bool) -> Iterator[str]:
    shown = (changes or [])[: None if verbose else MAX_CHANGES]
    for change in shown:
        yield from change_lines(change, voice, "check.became")
    if changes and len(changes) > len(shown):
        yield voice("check.more", n=len(changes) - len(shown))


def change_lines(change: Change, voice: Voice, form: str) -> Iterator[str]:
    case, lang = change.case, voice.lang
    yield voice.labelled(case.id, " ".join((case.told.question or "").split()))
    for _, label, left, right in change.shifts:
        yield from indented(
            [voice.labelled(label.say(lang), voice(form, left=left.say(lang), right=right.say(lang)))]
        )


def _totals(audit: Audit, voice: Voice) -> Iterator[str]:
    levels = [each.level for each in audit.findings]
    if audit.since_last_check == []:
        yield voice("check.unchanged")
    if audit.drift and not audit.drift.findings:
        yield voice("source.unchanged")
    if audit.deletions:
        missed = sum(each.kind in ("survives", "no_case") for each in audit.findings)
        yield voice("check.deleted", caught=len(audit.clauses) - missed, n=len(audit.clauses))
    yield voice(
        "check.total",
        book=audit.book.id,
        clauses=len(audit.clauses),
        passed=sum(trial.passed for trial in audit.trials),
        cases=len(audit.trials),
        errors=levels.count("error"),
        warnings=levels.count("warning"),
    )
