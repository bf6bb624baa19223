"""What the page may offer under a rulebook: its tiles, terms and facts, in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

from referee.explain import Voice
from referee.explain.parts import Choice
from referee.language.catalog import Item
from referee.ledger.captions import short_name
from referee.rulings.book import Rulebook
from referee.rulings.rule import rule
from referee.text import BadInput, Lang

_MELDS = {"pon": 3, "chi": 3, "kan": 4, "closed-kan": 4}
_OF_ACTIONS = ("extraction", "closed-kan", "touched-draw", "shuba")
"""Flags that say nothing of a win's worth."""


def menu(book: Rulebook, lang: Lang) -> dict[str, Any]:
    voice, terms, own = Voice(book, lang), book.catalog.terms, book.catalog.lineage[0]
    supply = Counter(book.supply.tile_set)
    tiles = sorted(supply, key=lambda tile: (tile.index, tile is not tile.kind, tile.name))

    def offered(enum: str, values: Iterable[str]) -> list[Choice]:
        return [Choice(value=value, text=voice.sentence(voice.term(enum, value))) for value in values]

    unplayed = set() if any(tile.kind.name == "5z" != tile.name for tile in tiles) else {"spilled-pocchi"}
    return {
        "id": book.id,
        "title": own.title.say(lang),
        "source": own.source and own.source.say(lang),
        "seats": len(book.seats),
        "playing": len(book.playing),
        "options": [
            {"value": name, "text": voice.sentence(wording.text.say(lang)), "on": name in book.options}
            for name, wording in book.catalog.options.items()
        ],
        "tiles": [{"name": tile.name, "text": voice.tiles([tile]), "count": supply[tile]} for tile in tiles],
        "extractable": [tile.name for tile in tiles if tile.bit & book.extractable],
        "melds": [
            {**each, "size": _MELDS[each["value"]]} for each in offered("MoveKind", _melds_played(book))
        ],
        "declarations": offered("Declaration", filter(book.declarations.__contains__, terms["Declaration"])),
        "flags": offered("Flag", (flag for flag in terms["Flag"] if flag not in _OF_ACTIONS)),
        "ranks": offered("Rank", (rank for rank in terms["Rank"] if rank != "ordinary")),
        "yaku": offered("Yaku", terms["Yaku"]),
        "incidents": offered("Mishap", (kind for kind in terms["Mishap"] if kind not in unplayed)),
        "draws": offered("End", ("exhaustive", *(book.ask(book.table(), "abortive_draws") or ()))),
        "facts": [
            {
                "name": item.name,
                "type": item.result,
                "text": short_name(item, voice),
                "description": voice.sentence(voice.wording(item.name)),
                "of": item.params[0][1],
            }
            for item in _worded(book, "Win", "Claim")
        ],
    }


def _melds_played(book: Rulebook) -> list[str]:
    chi = {
        "players": {"B": {"hand": "24567p123456s77z"}},
        "action": {"kind": "chi", "by": "B", "tile": "3p", "from": "A"},
    }
    try:
        barred = rule(chi, book).legal is False
    except BadInput:
        barred = False
    return [kind for kind in _MELDS if not (barred and kind == "chi")]


def _worded(book: Rulebook, *holders: str) -> list[Item]:
    return [item for item in dict.fromkeys(book.terms.facts_of(*holders).values()) if item.wording]


def settings(book: Rulebook) -> list[Item]:
    """What a table agrees once for the evening."""
    return [item for item in _worded(book, "") if item.per == "evening"]
