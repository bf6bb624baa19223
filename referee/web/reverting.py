"""Takes back an earlier change to a ledger, from under the entries that were made after it."""

from __future__ import annotations

from difflib import SequenceMatcher

from referee.ledger.editing import refusal
from referee.ledger.evening import Evening
from referee.text import BadInput


def reverted(now: Evening, before: Evening, after: Evening) -> Evening | None:
    """`now` without the change from `before` to `after`. `None` if later entries depend on it."""
    old, new, present = (["\n".join(entry.lines) for entry in each.entries] for each in (before, after, now))
    place = {
        start + step: moved + step
        for start, moved, size in SequenceMatcher(None, new, present, autojunk=False).get_matching_blocks()
        for step in range(size)
    }
    edits = SequenceMatcher(None, new, old, autojunk=False).get_opcodes()
    for kind, start, end, old_start, old_end in reversed(edits):
        if kind == "equal":
            continue
        if any(at not in place for at in range(start, end)):
            return None
        first = max((place[at] + 1 for at in range(start) if at in place), default=0)
        for at in reversed(range(start, end)):
            del present[(first := place[at])]
        present[first:first] = old[old_start:old_end]
    try:
        merged = now.of(present)
    except BadInput:
        return None
    return merged if _refused(merged) <= _refused(now) + _refused(before) else None


def _refused(evening: Evening) -> int:
    return sum(refusal(evening, entry, despite=True) is not None for entry in evening.entries)
