"""Adds, corrects and takes back an evening's entries, refusing any change that would spoil the sheet."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from referee import phrases
from referee.engine.trace import Gap
from referee.explain import Voice
from referee.explain.doubts import label
from referee.ledger.captions import caption
from referee.ledger.evening import Entry, Evening, players_line
from referee.logs.typed import BadLines
from referee.rulings.grounds import key_of_gap
from referee.table.events import SEAT_NAMES, Paid
from referee.text import BadInput, Lang, Text

_LANGS: tuple[Lang, ...] = ("ja", "en")


def drafted(evening: Evening, written: Iterable[str]) -> Evening:
    """The evening with one more entry, whether or not that may be kept."""
    draft = _spliced(evening, len(evening.entries) + 1, 0, _lines(written))
    if error := draft.entries[-1].error:
        raise BadInput(*error.message)
    return draft


def recorded(evening: Evening, written: Iterable[str], despite: bool = False) -> Evening:
    """The evening with one more entry. With `despite`, it is kept even if it departs from the book."""
    return inserted(evening, len(evening.entries) + 1, written, despite)


def inserted(
    evening: Evening, number: int, written: Iterable[str], despite: bool = False, spelt: bool = False
) -> Evening:
    """The evening with a new entry of that number, before the one that had it."""
    if number != len(evening.entries) + 1:
        entry_numbered(evening, number)
    new = _spliced(evening, number, 0, _lines(written))
    return _checked(new, number, evening.entries[number - 1 :], despite, spelt)


def amended(
    evening: Evening, number: int, written: Iterable[str] = (), despite: bool = False, spelt: bool = False
) -> Evening:
    """The evening with an entry's lines replaced, or with none to replace them, without that entry."""
    entry_numbered(evening, number)
    new = _spliced(evening, number, 1, _lines(written))
    return _checked(new, number, evening.entries[number:], despite, spelt)


def rewound(evening: Evening, number: int) -> Evening:
    """The evening as it stood before that entry."""
    entry_numbered(evening, number)
    return _spliced(evening, number, len(evening.entries), [])


def accepted(evening: Evening) -> Evening:
    """The evening with what its entries come to now as their figures."""
    return evening.of([entry.paragraph(None) for entry in evening.entries])


def reseating(names: Iterable[str]) -> list[str]:
    """The entry that starts a game with the players in this order, the first dealer first."""
    return [players_line(names)]


def entry_numbered(evening: Evening, number: int) -> Entry:
    if not 1 <= number <= len(evening.entries):
        raise phrases.refusal("ledger.no_entry", n=len(evening.entries))
    return evening.entries[number - 1]


def _lines(written: Iterable[str]) -> list[str]:
    return [line.strip() for text in written for line in text.splitlines() if line.strip()]


def _spliced(evening: Evening, number: int, removed: int, lines: list[str]) -> Evening:
    """Later entries may rightly come to other figures. One already in doubt keeps the note that shows it."""
    earlier = [entry.paragraph(entry.noted) for entry in evening.entries[: number - 1]]
    later = evening.entries[number - 1 + removed :]
    rest = [entry.paragraph(None if entry.was is None else entry.noted) for entry in later]
    try:
        new = evening.of([*earlier, *(["\n".join(lines)] if lines else []), *rest])
    except BadInput as error:
        above = "\n\n".join([evening.head, *earlier, ""]).count("\n")
        if isinstance(error, BadLines) and lines and not lines[0].startswith("dealer "):
            # `3000-5000` and 「親が…」 go by who deals, which the entry then has to say.
            with suppress(BadInput):
                dealer = _spliced(evening, number, len(evening.entries), []).coming.dealer
                return _spliced(evening, number, removed, [f"dealer {SEAT_NAMES[dealer or 0]}", *lines])
        if isinstance(error, BadLines):
            raise error.moved("", -above) from None
        line = error.place.line and error.place.line - above
        raise BadInput(*error.message, error.place._replace(file="", line=line)) from None
    if not removed and not any(entry.events for entry in new.entries[number - 1 : number] if lines):
        raise phrases.refusal("ledger.nothing")
    return new


def _checked(new: Evening, number: int, later: list[Entry], despite: bool, spelt: bool) -> Evening:
    """An entry may keep a fault that it already had, so that a ledger with one can still be corrected."""
    changed = new.entries[number - 1 :]
    for entry, old in zip(changed, [*[None] * (len(changed) - len(later)), *later], strict=False):
        excused = old is not None and bool(old.error or old.objections or old.unsettled or old.loose_ends)
        if not excused and (error := refusal(new, entry, despite, spelt)):
            raise _unfit(new, old, error) if old else error
    return new


def _unfit(evening: Evening, entry: Entry, error: BadInput) -> BadInput:
    """It goes by the number that it has before the change, which is the one on the sheet."""
    what = Text(*(caption(entry.events, (), voice) for voice in _voices(evening, entry)))
    return phrases.refusal("ledger.unfit", entry=entry.number, what=what, why=error.message)


def _voices(evening: Evening, entry: Entry) -> list[Voice]:
    return [Voice(evening.book, lang, evening.names_in(entry.hand)) for lang in _LANGS]


def refusal(evening: Evening, entry: Entry, despite: bool = False, spelt: bool = False) -> BadInput | None:
    """Why this entry cannot be kept, if it cannot. With `spelt`, it also says what to type."""

    def named(gaps: list[Gap]) -> Text:
        def one(gap: Gap, voice: Voice) -> str:
            return voice.aside(label(gap, voice), _as_typed(*key_of_gap(gap).split(".")) if spelt else "")

        distinct = {key_of_gap(gap): gap for gap in gaps}.values()
        return Text(*(voice.join(one(gap, voice) for gap in distinct) for voice in _voices(evening, entry)))

    if entry.error:
        return BadInput(*entry.error.message)
    if not _balances(entry):
        return phrases.refusal("ledger.unbalanced")
    for objection in entry.objections:
        impossible = objection.ruling.matters[0][0].startswith("Stated")
        if impossible or entry.unlawful or not despite:
            return BadInput(*objection.text)
    if entry.unsettled:
        gaps = [gap for each in entry.rulings for gap in each.gaps if gap.why == "fact"]
        currency = phrases.in_both(f"ledger.{entry.unsettled[0]}")
        why = phrases.in_both(f"ledger.{'needs' if gaps else 'silent'}", currency=currency, needs=named(gaps))
        return phrases.refusal("ledger.or_paid", why=why) if spelt else BadInput(*why)
    return phrases.refusal("ledger.loose", needs=named(entry.loose_ends)) if entry.loose_ends else None


def _balances(entry: Entry) -> bool:
    """Points balance too, but for the sticks that a ruling takes off the table or puts on it."""
    sticks = {
        amount for each in entry.rulings for amount in (sum(each.points.values()), each.before.deposits)
    }
    paid = (event for event in entry.events if isinstance(event, Paid))
    return all(sum(each.amounts) in (0, *(sticks if each.currency == "points" else ())) for each in paid)


def _as_typed(*path: str) -> str:
    match path:
        case ("players", seat, "hand"):
            return f"{seat} holds …"
        case ("players", seat, name):
            return f"{seat} has {name}=…"
    return f"table {path[-1]}=…" if path[0] == "table" else f"{path[-1]}=…"
