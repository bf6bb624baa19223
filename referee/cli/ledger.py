"""`referee ledger`: keeps an evening's points and chips in a file."""

from __future__ import annotations

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from referee.cli import common, terminal
from referee.explain import Voice, explain, phrase, render
from referee.explain.accounts import dice_chance
from referee.files import path_from
from referee.ledger import editing
from referee.ledger.captions import hand_name, remembered
from referee.ledger.evening import Evening
from referee.ledger.exports import chat_text, csv_text, history_text
from referee.ledger.sheet import Sheet, sheet_of
from referee.ledger.store import LedgerFile
from referee.phrases import refusal
from referee.rulings.book import bundled_ids
from referee.rulings.terms import read_number
from referee.table.events import Seat
from referee.table.state import Table
from referee.text import Lang, fold

_READING = ("show", "chat", "csv")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = common.adder(parser)
    add(
        "verb",
        type=fold,
        choices=("new", "add", "undo", "change", "insert", "seats", "accept", *_READING),
        help="ledger_verb",
    )
    add("file", type=Path, metavar="FILE", help="ledger_file")
    add("words", nargs="*", metavar="WORD", help="ledger_words")
    common.add_rulebook_arguments(parser)
    add("--despite", action="store_true", help="ledger_despite")
    common.add_examples(
        parser,
        "new friday.log Ann Bo Cy",
        'add friday.log "Bo tsumo mangan red=1"',
        'insert friday.log 1 "Bo riichi"',
        "undo friday.log",
        "chat friday.log",
    )


def run(args: argparse.Namespace) -> int:
    _check_arguments(args)
    file = LedgerFile(args.file)
    if args.verb in _READING:
        return _print_sheet(file.load(), args)
    evening, said = (_begun(args), []) if args.verb == "new" else _edited(file.load(), args)
    sheet = sheet_of(evening, args.lang)
    said.append(_standing(evening, sheet, args.lang))
    file.save(evening)
    # The change is made. A status that said otherwise would invite making it twice.
    with suppress(OSError):
        if args.json:
            common.print_json(sheet.to_json())
        else:
            print(*said, sep="\n\n")
    terminal.drop_unwritten()
    return common.FINE


def _edited(old: Evening, args: argparse.Namespace) -> tuple[Evening, list[str]]:
    """The evening after the change, and what there is to say of it."""
    verb, lines, number = args.verb, args.words, len(old.entries) + (args.verb != "undo")
    if verb == "accept":
        return editing.accepted(old), []
    if verb in ("undo", "change", "insert") and lines:
        number, lines = read_number(lines[0]), lines[1:]
    if verb == "undo":
        new = editing.amended(old, number, (), args.despite, spelt=True)
        return new, ["\n".join([phrase("ledger.undone", args.lang), *old.entries[number - 1].lines])]
    if not any(map(str.strip, lines)):
        raise refusal("ledger.nothing")
    edit = editing.amended if verb == "change" else editing.inserted
    new = edit(old, number, editing.reseating(lines) if verb == "seats" else lines, args.despite, spelt=True)
    entry = new.entries[number - 1]
    ruling, names = entry.ruling, new.names_in(entry.hand)
    said = [render(explain(ruling, args.lang, names), grounds=False)] if ruling else []
    return new, said + [phrase("ledger.unchecked", args.lang)] * bool(entry.unchecked)


def _check_arguments(args: argparse.Namespace) -> None:
    if args.without or (args.verb != "new" and (args.rules or args.options or args.as_of)):
        raise refusal("ledger.rules_stay")
    if args.words[{"undo": 1, "accept": 0, **dict.fromkeys(_READING, 0)}.get(args.verb, len(args.words)) :]:
        raise refusal("ledger.stray", verb=args.verb, word=args.words[-1])


def _begun(args: argparse.Namespace) -> Evening:
    """The log finds a house rulebook from its own folder, so that the two can be moved together."""
    book = common.chosen_rulebook(args)
    if not args.rules or args.rules.casefold() in bundled_ids():
        return Evening.begin(book, args.words, name=str(args.file))
    beside = path_from(args.file.parent, book.path)
    return Evening.begin(book, args.words, f'"{beside}"', str(args.file))


def _standing(evening: Evening, sheet: Sheet, lang: Lang) -> str:
    if evening.stage == "between-games":
        return chat_text(sheet, lang).rstrip()
    voice = Voice(evening.book, lang, evening.names)
    owed = [*filter(None, [sheet.changed]), *(dice_chance(chance, voice) for chance in evening.dice_owed)]
    if evening.stage == "game-over":
        return "\n".join([*owed, voice("ledger.game_over")])
    choice = [voice("ledger.may_end")] if evening.stage == "may-end" else []
    table = evening.coming
    sticks = voice("table.deposits", amount=voice.amount("points", table.deposits)) if table.deposits else ""
    heading = voice.join([hand_name(table, voice), sticks, *remembered(table.facts, voice)])
    return "\n".join([*owed, *choice, heading, *(_seat(table, seat, voice) for seat in table.seats)])


def _seat(table: Table, seat: Seat, voice: Voice) -> str:
    player = table.players[seat]
    notes = [
        voice("ledger.dealer")
        if seat == table.dealer
        else ""
        if seat in table.playing
        else voice("table.resting"),
        *(voice.term("Declaration", word) for word in player.facts.get("declared") or ()),
        voice.tiles(player.extracted) if player.extracted else "",
        *remembered(player.facts, voice),
    ]
    points = voice("value.unknown") if player.points is None else voice.amount("points", player.points)
    return "  " + voice.aside(voice.labelled(voice.seat(seat), points), voice.join(notes))


def _print_sheet(evening: Evening, args: argparse.Namespace) -> int:
    sheet = sheet_of(evening, args.lang)
    if args.json:
        common.print_json(sheet.to_json())
    elif args.verb == "csv":
        if sheet.changed:
            common.tell(sheet.changed)
        sys.stdout.buffer.write(
            "\r\n".join(map(terminal.inert, csv_text(sheet, args.lang).split("\r\n"))).encode()
        )
    else:
        print(
            history_text(sheet, args.lang) if args.verb == "show" else "",
            chat_text(sheet, args.lang),
            sep="",
            end="",
        )
    doubted = sheet.changed or any(row.objections or row.unsettled for row in sheet.rows)
    return common.FOUND if doubted else common.FINE
