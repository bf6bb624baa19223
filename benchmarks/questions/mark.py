"""Marks `referee.ask` on model-labelled questions: python benchmarks/questions/mark.py [-v] FILE...

An answer is wrong if it gives another verdict, yes or no, total or payer than the label. It is right if it
gives the label's: a sum with its figures in the headline, a look-up with the passage among its first three
citations, and a question that lacks facts with a request for them. A question that wants no ruling must be
told so. A request to pick a reading is neither, and nor is the wrong passage.
"""

from __future__ import annotations

import argparse
import json
import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import referee

MARKS = RIGHT, PICKED, MISSED, WRONG = "at once", "after a pick", "missed", "wrong"
Label = dict[str, Any]


def is_wrong(label: Label, answer: referee.Answer) -> bool:
    verdicts, kind = [each.verdict for each in answer.verdicts], label["kind"]
    if kind == "silent":
        return answer.legal is not None or answer.verdict is not None
    if "verdicts" in label and (answer.verdict or any(verdicts)):
        expected = Counter(label["verdicts"])
        return not Counter(filter(None, verdicts or [answer.verdict])) <= expected
    fair = label.get("verdict_in") or [label.get("verdict", answer.verdict)]
    if answer.verdict and (answer.verdict not in fair or answer.verdict in label.get("verdict_not", ())):
        return True
    if answer.verdict and label.get("needs_facts") and not (answer.needs or "verdict" in label):
        return True
    is_total = kind == "sum" and answer.sure and "about" not in answer.understood and answer.basis != "none"
    return (
        answer.legal not in (None, label.get("legal", answer.legal))
        or (is_total and not answer.needs and not has_numbers(label, answer.headline))
        or blames_another(label, answer)
    )


def blames_another(label: Label, answer: referee.Answer) -> bool:
    """An offender who is not named at all is not the wrong one."""
    incident, payer = answer.understood.get("incident"), label.get("payer")
    if not (payer and isinstance(incident, dict)):
        return False
    named = answer.names.get(incident["by"], incident["by"])
    return named in label["question"] and named not in payer and payer not in named


def has_numbers(label: Label, text: str) -> bool:
    return set(label.get("numbers", ())) <= set(map(int, re.findall(r"\d+", text.replace(",", ""))))


def is_right(label: Label, answer: referee.Answer) -> bool:
    if not answer.sure or is_wrong(label, answer):
        return False
    if label["kind"] == "silent":
        return answer.basis == "none"
    if label["kind"] == "no-incident":
        return not answer.needs and (answer.basis == "none" or answer.verdict is not None)
    if label["kind"] == "sum":
        return has_numbers(label, answer.headline) and answer.basis != "none"
    if label["kind"] == "lookup":
        cited = {line for cite in answer.cites[:3] for line in cite.lines}
        return not cited.isdisjoint(label["passage"]) and has_numbers(label, answer.answer)
    if "verdicts" in label:
        return [each.verdict for each in answer.verdicts] == label["verdicts"]
    if label.get("needs_facts"):
        return bool(answer.needs)
    wants_verdict = "verdict" in label or "verdict_in" in label
    return bool(answer.verdict) if wants_verdict else answer.legal is not None


def mark(label: Label) -> tuple[str, referee.Answer]:
    asked = label["question"], label["rules"]
    answer = referee.ask(*asked)
    if is_wrong(label, answer) or is_right(label, answer):
        return WRONG if is_wrong(label, answer) else RIGHT, answer
    picks = (referee.ask(*asked, pick=each.pick) for each in answer.candidates or answer.alternatives)
    return PICKED if any(is_right(label, each) for each in picks) else MISSED, answer


def read(path: Path) -> list[Label]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(Path(__file__).parent.glob("*.jsonl")))
    parser.add_argument("-v", "--verbose", action="store_true", help="list those not right at once")
    args = parser.parse_args()
    for path in args.files:
        marks: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for line, label in enumerate(read(path), 1):
            given, answer = mark(label)
            marks["all"][given] += 1
            marks[label["kind"]][given] += 1
            if given != RIGHT and args.verbose:
                print(f"{path.name}:{line} {given}: {label['question']}\n    {answer.headline}")
        for kind, counts in marks.items():
            shares = (f"{counts[each]} {each} ({counts[each] / counts.total():.1%})" for each in MARKS)
            print(f"{path.name} {kind}: {', '.join(shares)}")


if __name__ == "__main__":
    main()
