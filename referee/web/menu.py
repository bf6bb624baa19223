"""What the page may offer under a rulebook: its tiles, terms and facts, in words."""

from __future__ import annotations

from collections import Counter
from typing import Any

from referee.explain import Voice
from referee.explain.parts import Choice
from referee.ledger.captions import short_name
from referee.phrases import has_phrase
from referee.rulings.book import Rulebook
from referee.rulings.facts import FIELDS, HOLDERS
from referee.table.events import SEAT_NAMES
from referee.text import Lang
from referee.tiles.tile import TILES
from referee.web.forms import hints_of

_MELDS = {"pon": 3, "chi": 3, "kan": 4, "closed-kan": 4}
_INPUTS = {"hand": "Hand", "extracted": "Extracted", "discards": "River", "earlier": "[Earlier]"}
_SHOWN_AS = {"Tiles": "[Tile]", "Doer": "Seat", "Word": "Action"}
_KEPT_BY_LEDGER = ("round", "dealer", "sitting_out", "honba", "deposits", "points", "earlier")


def tile_keys(voice: Voice) -> list[dict[str, Any]]:
    supply = Counter(voice.book.supply.tile_set)
    tiles = sorted(supply, key=lambda tile: (tile.index, tile is not tile.kind, tile.name))
    return [{"name": tile.name, "text": voice.tiles([tile]), "count": supply[tile]} for tile in tiles]


def menu(book: Rulebook, lang: Lang) -> dict[str, Any]:
    voice, own, table = Voice(book, lang), book.catalog.lineage[0], book.table()
    tiles = tile_keys(voice)
    return {
        "id": book.id,
        "title": own.title.say(lang),
        "source": own.source and own.source.say(lang),
        "originals": [each.id for each in book.catalog.lineage if each.original],
        "seats": len(book.seats),
        "playing": len(book.playing),
        "resting": {
            SEAT_NAMES[dealer]: [SEAT_NAMES[seat] for seat in book.ask(table, "resting", dealer)]
            for dealer in book.seats
        },
        "options": [
            {"value": name, "text": voice.sentence(wording.text.say(lang)), "on": name in book.options}
            for name, wording in book.catalog.options.items()
            if name not in book.catalog.preset
        ],
        "tiles": tiles,
        "extractable": [each for each in tiles if TILES[each["name"]].bit & book.extractable],
        "melds": [
            {"value": kind, "text": voice.sentence(voice.term("MoveKind", kind)), "size": size}
            for kind, size in _MELDS.items()
            if kind != "chi" or book.ask(None, "plays_chi")
        ],
        "terms": _terms(voice),
        "facts": {part: _facts(part, voice) for part in FIELDS},
        "form": hints_of(book).model_dump(),
    }


def _terms(voice: Voice) -> dict[str, list[Choice]]:
    book, hints, terms = voice.book, hints_of(voice.book), voice.catalog.terms
    hidden = {
        "Mishap": hints.hidden_incidents,
        "Flag": hints.hidden_flags,
        "Rank": ["ordinary"],
        "Declaration": terms["Declaration"].keys() - book.declarations,
        "End": terms["End"].keys() - {"exhaustive", *(book.ask(book.table(), "abortive_draws") or ())},
        "MoveKind": ["draw", "declare"],
    }
    offered = {
        enum: [
            Choice(value=term, text=voice.sentence(voice.term(enum, term)))
            for term in own
            if term not in hidden.get(enum, ())
        ]
        for enum, own in terms.items()
    }
    rounds = [
        Choice(value=f"{letter}{seat + 1}", text=voice.round(TILES[f"{wind}z"], seat + 1))
        for wind, letter in enumerate("ESW", 1)
        for seat in book.seats
    ]
    return offered | {"Round": rounds, "Action": offered["Declaration"] + offered["MoveKind"]}


def _facts(part: str, voice: Voice) -> dict[str, dict[str, Any]]:
    facts: dict[str, dict[str, Any]] = {
        name: {
            "type": _INPUTS.get(name) or _SHOWN_AS.get(type_, type_),
            "text": voice.sentence(voice(f"label.{name}")),
            "help": voice(f"guide.{name}") if has_phrase(f"guide.{name}") else None,
            "kept": name in _KEPT_BY_LEDGER,
        }
        for name, type_ in FIELDS[part].items()
    }
    for item in dict.fromkeys(voice.book.terms.facts_of(*HOLDERS[part]).values()):
        if item.wording:
            facts[item.name] = {
                "type": item.result,
                "text": voice.sentence(voice.wording(item.name)),
                "short": short_name(item, voice),
                "summary": any(holder == "Win" for _, holder in item.params),
            }
    for name, fact in facts.items():
        if fact["type"] == "Int":
            fact["usual"] = hints_of(voice.book).usual.get(name, list(range(6)))
    return facts
