"""Says in a few words what an entry was."""

from __future__ import annotations

from collections.abc import Iterator

from referee.ledger.evening import Entry, Evening
from referee.ledger.words import say
from referee.rulings.book import Rulebook
from referee.rulings.fields import WinValue
from referee.table import events as said
from referee.table.state import Table
from referee.text import Lang
from referee.tiles.notation import write_tiles


def hand_name(table: Table, lang: Lang) -> str:
    wind = write_tiles([table.wind], "ja") if lang == "ja" else "ESWN"[table.wind.number - 1]
    return say("hand", lang, wind, table.number, "?" if table.honba is None else table.honba)


def term_name(book: Rulebook, enum: str, written: str, lang: Lang) -> str:
    term = book.terms.find(enum, written)
    return written if term is None else book.catalog.terms[enum][term].text.say(lang)


def caption(evening: Evening, entry: Entry, lang: Lang) -> str:
    parts = [part for event in entry.events for part in _parts(evening, entry, event, lang)]
    return say("and", lang).join(dict.fromkeys(parts)) or say("note", lang)


def _parts(evening: Evening, entry: Entry, event: said.Event, lang: Lang) -> Iterator[str]:
    book, names = evening.book, evening.names_in(entry.hand)
    match event:
        case said.Deal(names=tuple(order)):
            yield say("reseated", lang, " ".join(order))
        case said.Action("extract", by, tile):
            yield say("extracts", lang, names[by], write_tiles([tile], "ja"))
        case said.Action(by=by, declares=words) if words:
            yield " ".join([names[by], *(term_name(book, "Declaration", word, lang) for word in words)])
        case said.Showdown(claims):
            values = {win["by"]: win for ruling in entry.rulings for win in ruling.wins}
            for claim in claims:
                how = "tsumo" if claim.tsumo else "ron" if claim.source is None else "ron_from"
                value = values.get(said.SEAT_NAMES[claim.by])
                won = say(how, lang, names[claim.by], names[claim.source or 0])
                yield f"{won} {_worth(book, value, lang)}" if value else won
        case said.NoWinner(kind):
            yield term_name(book, "End", kind or "exhaustive", lang)
        case said.Incident(kind, by):
            yield f"{names[by]} {term_name(book, 'Mishap', kind, lang)}"
        case said.Throw(by):
            yield say("dice", lang, names[by])
        case said.GameEnd():
            yield say("end", lang)
        case said.Paid():
            yield say("paid", lang)


def _worth(book: Rulebook, value: WinValue, lang: Lang) -> str:
    if value["rank"] != "ordinary":
        return term_name(book, "Rank", value["rank"], lang)
    figures = (("han", value["han"]), ("fu", value["fu"]))
    return ("" if lang == "ja" else " ").join(say(unit, lang, figure) for unit, figure in figures if figure)
