"""The sheet as text for a group chat, and as CSV."""

from __future__ import annotations

import csv
import io

from referee.explain import phrase
from referee.ledger.sheet import Game, Sheet, in_words, signed
from referee.text import Lang, fold


def chat_text(sheet: Sheet, lang: Lang) -> str:
    """Short lines with no columns, since a chat's type is proportional."""
    finished = sum(game.finished for game in sheet.games)
    lines = [" ".join(filter(None, [sheet.date, phrase("ledger.title", lang, book=sheet.title, n=finished)]))]
    for currency, totals in sheet.totals.items():
        ranked = sorted(zip(sheet.names, totals, strict=True), key=lambda pair: -pair[1])
        lines += [
            "",
            "■ " + phrase(f"ledger.{currency}", lang),
            *(f"{name} {signed(total)}" for name, total in ranked),
        ]
        owed = [
            f"{each['payer']} → {each['payee']} {each['amount']:,.10g}" for each in sheet.transfers[currency]
        ]
        lines += ["", f"■ {phrase('ledger.settle', lang)}", *(owed or [phrase("ledger.square", lang)])]
    lines += ["", *(_game_line(sheet, game, lang) for game in sheet.games)]
    doubts = [row for row in sheet.rows if row.objections or row.unsettled]
    lines += [
        f"{phrase('ledger.objection', lang)} #{row.entry}: "
        + (" ".join(row.objections) or phrase("ledger.unsettled", lang))
        for row in doubts
    ]
    return "\n".join([*lines, *(["", sheet.changed] if sheet.changed else [])]) + "\n"


def _game_line(sheet: Sheet, game: Game, lang: Lang) -> str:
    ranked = sorted(zip(sheet.names, game.points, strict=True), key=lambda pair: -(pair[1] or 0))
    standing = " / ".join(f"{name} {'?' if points is None else f'{points:,}'}" for name, points in ranked)
    state = "" if game.finished else f" ({phrase('ledger.unfinished', lang)})"
    return f"{phrase('ledger.game', lang, n=game.number)}{state}: {standing}"


def history_text(sheet: Sheet, lang: Lang) -> str:
    lines = []
    for row in sheet.rows:
        lines.append(f"{row.entry:>3}  {phrase('ledger.game', lang, n=row.game)} {row.hand}  {row.what}")
        lines += [f"       {each}" for each in in_words(row.changes, sheet.names, lang)]
        lines += [f"       {phrase('ledger.unchecked', lang)}"] * bool(row.unchecked)
    return "".join(f"{line}\n" for line in lines) + "\n" * bool(lines)


def csv_text(sheet: Sheet, lang: Lang) -> str:
    """It opens with a byte-order mark, without which Excel takes Japanese for Shift_JIS."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow([*phrase("ledger.columns", lang).split(","), *map(_inert, sheet.names)])
    for row in sheet.rows:
        for currency, figures in row.changes.items():
            writer.writerow(
                [
                    row.entry,
                    row.game,
                    row.hand,
                    _inert(row.what),
                    phrase(f"ledger.{currency}", lang),
                    *figures,
                ]
            )
    for currency, figures in sheet.totals.items():
        writer.writerow(
            ["", "", "", phrase("ledger.total", lang), phrase(f"ledger.{currency}", lang), *figures]
        )
    return "\ufeff" + out.getvalue()


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if fold(text).startswith(("=", "+", "-", "@")) else text
