"""Marks `referee.ask` on model-labelled questions: python benchmarks/questions/mark.py [-v] FILE...

An answer is right if it has the expected verdict and `legal`, states every number, cites a fair section
among its first three, asks for facts where some are missing, and has no basis where there is no answer.
If the question lists `leads`, a quoted answer must open with one of those clauses.
"""

from __future__ import annotations

import argparse
import json
import re
import statistics
import time
import timeit
from functools import partial
from pathlib import Path
from typing import Any

import referee

CONFIDENTLY_WRONG = "CONFIDENTLY WRONG"


def faults(expected: dict[str, Any], answer: referee.Answer) -> list[str]:
    given = {key: value for key in ("verdict", "legal") if (value := getattr(answer, key)) is not None}
    if expected["kind"] == "unanswerable":
        return [CONFIDENTLY_WRONG] if given else ["answered"] if answer.basis != "none" else []
    found = [key for key in ("verdict", "legal") if key in expected and given.get(key) != expected[key]]
    unasked = expected["needs_facts"] and not answer.needs
    if given.keys() & found or (unasked and given and not given.keys() & expected.keys()):
        found.append(CONFIDENTLY_WRONG)
    # The first line repeats the question's own figures, and a citation's numbers are not figures.
    body = re.sub(r"\[\d+\]|— .*", "", answer.body).replace(",", "")
    quoted = answer.understood.get("about")
    checks = {
        "unanswered": answer.basis == "none",
        "needs": unasked,
        "section": not {cite.section for cite in answer.cites[:3]} & set(expected["section"]),
        "lead": quoted and quoted not in expected.get("leads", [quoted]),
        "numbers": not set(expected.get("numbers", ())) <= set(map(int, re.findall(r"\d+", body))),
    }
    return found + [name for name, failed in checks.items() if failed]


def read(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(Path(__file__).parent.glob("*.jsonl")))
    parser.add_argument("-v", "--verbose", action="store_true", help="list the questions that were missed")
    parser.add_argument("--time", action="store_true", help="ask each again, and time the warm answers")
    args = parser.parse_args()
    for path in args.files:
        questions, right, confident, times = read(path), 0, 0, []
        for line, each in enumerate(questions, 1):
            answer = referee.ask(each["question"], each["rules"])
            found = faults(each, answer)
            right, confident = right + (not found), confident + (CONFIDENTLY_WRONG in found)
            if found and args.verbose:
                print(f"{path.name}:{line} {each['rules']} {each['question']}")
                print(f"    {', '.join(found)}; {answer.understood.text}")
            if args.time:
                again = partial(referee.ask, each["question"], each["rules"])
                times.append(1000 * timeit.timeit(again, timer=time.process_time, number=1))
        share = right / len(questions)
        print(f"{path.name}: {right}/{len(questions)} right ({share:.1%}), {confident} confidently wrong")
        if times:
            print(f"    warm: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")


if __name__ == "__main__":
    main()
