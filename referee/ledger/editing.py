"""Adds, corrects and takes back an evening's entries, refusing any change that would spoil the sheet."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from referee.explain import phrase
from referee.ledger.evening import FIRST_HAND, Entry, Evening, players_line
from referee.logs.typed_lines import Setting, Statement, Tsumogiri
from referee.logs.typed_plain import reader
from referee.rulings.grounds import key_of_gap
from referee.table.events import (
    SEAT_NAMES,
    Action,
    Deal,
    GameEnd,
    Gap,
    Incident,
    Paid,
    Standing,
    Throw,
    Told,
)
from referee.table.state import Table
from referee.text import BadInput, Place

GAP = "..."
_BETWEEN_HANDS = (Setting, Deal, Throw, Paid, Standing, GameEnd)
"""An entry that opens with one of these is not part of play."""


def drafted(evening: Evening, written: Iterable[str]) -> Evening:
    """The evening with one more entry, whether or not that may be kept.

    The lines that a table would not think to write are supplied: the next `hand`, and `...` for the play
    between entries.
    """
    lines = [line.strip() for text in written for line in text.splitlines() if line.strip()]
    said = _statements(evening, lines)
    if not said:
        raise BadInput("記録する内容がありません", "there is nothing to record")
    if not isinstance(said[0], _BETWEEN_HANDS):
        resumed = not evening.hand_over and evening.lines[-1] == GAP
        lines = lines if resumed or isinstance(said[0], Gap | Incident) else [GAP, *lines]
        lines = [hand_line(evening.coming), *lines] if evening.hand_over else lines
    if isinstance(said[-1], Action | Tsumogiri) or _declares(evening, said[-1]):
        lines.append(GAP)
    draft = evening.rewritten([*evening.lines, "", *lines])
    if isinstance(said[0], GameEnd) and "game_end.streak" in draft.report.settlements[-1].needs:
        return evening.rewritten([*evening.lines, "", _with_streak(evening, lines[0]), *lines[1:]])
    return draft


def recorded(evening: Evening, written: Iterable[str], despite: bool = False) -> Evening:
    """The evening with one more entry. With `despite`, it is kept even if it departs from the book."""
    draft = drafted(evening, written)
    for entry in draft.entries[len(evening.entries) :]:
        if error := refusal(entry, despite):
            raise error
    return draft


def reseating(names: Iterable[str]) -> list[str]:
    """The entry that starts a game with the players in this order, the first dealer first."""
    return [players_line(names), FIRST_HAND]


def amended(evening: Evening, number: int, written: Iterable[str] = (), despite: bool = False) -> Evening:
    """The evening with an entry's lines replaced, or with none to replace them, without that entry."""
    entry = entry_numbered(evening, number)
    lines = [line.strip() for text in written for line in text.splitlines() if line.strip()]
    before, after = evening.lines[: entry.lines.start - 1], evening.lines[entry.lines.stop - 1 :]
    if not lines and after:
        # The entries that follow still need the hand that this one opened.
        opens = any(isinstance(event, Deal) for event in entry.events)
        followed = evening.entries[number].hand == entry.hand
        lines = [line for line in evening.written(entry) if opens and followed and _is_deal(evening, line)]
        after = after if after[0].strip() else after[1:]
    changed = evening.rewritten([*before, *lines, *after])
    return _checked(evening, changed, number, despite)


def rewound(evening: Evening, number: int) -> Evening:
    """The evening as it stood before that entry."""
    return evening.rewritten(evening.lines[: entry_numbered(evening, number).lines.start - 1])


def entry_numbered(evening: Evening, number: int) -> Entry:
    if not 1 <= number <= len(evening.entries):
        count = len(evening.entries)
        raise BadInput(
            f"その記録はありません（全 {count} 件）", f"there is no such entry (the ledger has {count})"
        )
    return evening.entries[number - 1]


def hand_line(table: Table) -> str:
    honba = "" if table.honba is None else f" honba {table.honba}"
    return f"hand {'ESWN'[table.wind.number - 1]}{table.number} dealer {SEAT_NAMES[table.dealer]}{honba}"


def refusal(entry: Entry, despite: bool = False) -> BadInput | None:
    """Why this entry cannot be kept, if it cannot."""
    # Points balance too, but for the sticks that a ruling takes off the table or puts on it.
    sticks = {
        amount for each in entry.rulings for amount in (sum(each.points.values()), each.before.deposits)
    }
    for event in entry.events:
        if isinstance(event, Paid) and sum(event.amounts) not in (
            0,
            *(sticks if event.currency == "points" else ()),
        ):
            return BadInput("支払いの合計が 0 になりません", "these payments do not add up to zero")
    if entry.objections and (entry.unlawful or not despite):
        return BadInput(*entry.objections[0].text)
    if entry.unsettled:
        needs = _as_written(entry.rulings[-1].needs)
        ja, en = phrase(f"ledger.{entry.unsettled[0]}", "ja"), entry.unsettled[0]
        return BadInput(
            f"{ja}が決まりません。"
            + (f"{needs} を書くか、" if needs else "")
            + "卓で決めた支払いを paid の行で書いてください",
            f"the {en} owed are not settled; "
            + (f"give {needs}, or " if needs else "")
            + "add a 'paid' line with what the table agreed",
        )
    if entry.loose_ends:
        needs = _as_written(map(key_of_gap, entry.loose_ends))
        return BadInput(
            f"局が続くかどうか決まりません。{needs} を書いてください",
            f"whether the hand goes on is not settled; give {needs}",
        )
    return None


def _as_written(needs: Iterable[str]) -> str:
    """Missing facts, each as an entry would give it."""

    def written(*path: str) -> str:
        match path:
            case ("players", seat, "hand"):
                return f"{seat} holds …"
            case ("players", seat, name):
                return f"{seat} has {name}=…"
        return f"table {path[-1]}=…" if path[0] == "table" else f"{path[-1]}=…"

    return ", ".join(f"'{written(*need.split('.'))}'" for need in needs)


def _checked(old: Evening, new: Evening, since: int, despite: bool) -> Evening:
    """An entry may keep a fault that it already had, so that a ledger with one can still be corrected."""
    faulty = {tuple(old.written(entry)) for entry in old.entries[since:] if refusal(entry)}
    for entry in new.entries[since - 1 :]:
        if (error := refusal(entry, despite)) and tuple(new.written(entry)) not in faulty:
            ja, en = error.message
            raise BadInput(
                f"{entry.number} 番の記録が合わなくなります。{ja}",
                f"entry {entry.number} would no longer fit: {en}",
            )
    return new


def _statements(evening: Evening, lines: Sequence[str]) -> list[Statement | Setting]:
    said: list[Statement | Setting] = []
    for number, line in enumerate(lines, 1):
        try:
            said += reader(evening.names if evening.log.names else ())(line)
        except BadInput as error:
            raise error.at(Place("", number, error.place.column or 1, line)) from None
    return said


def _declares(evening: Evening, said: Statement | Setting) -> bool:
    """A bare word after a name is a declaration, unless the rulebook has a mishap by that name."""
    words = said.facts.get("declares") if isinstance(said, Told) else None
    return bool(words and not evening.book.terms.find("Mishap", words[0]))


def _is_deal(evening: Evening, line: str) -> bool:
    return any(isinstance(said, Deal | Setting) for said in _statements(evening, [line]))


def _with_streak(evening: Evening, line: str) -> str:
    """An `end` line, with the run of firsts that only the whole evening can tell."""
    top = evening.top(evening.table, len(evening.log.hands))
    text, mark, comment = line.partition("#")
    return f"{text.rstrip()} streak={evening.streak(top) + 1} {mark}{comment}".rstrip() if top else line
