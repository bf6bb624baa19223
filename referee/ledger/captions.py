"""Says in a few words what an entry was, and what a table has to remember."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from referee.explain import Voice
from referee.language.catalog import Item
from referee.rulings.fields import WinValue
from referee.rulings.ruling import Ruling
from referee.table import events as said
from referee.table.state import Table

_SHOWN_OTHERWISE = ("declared", "ippatsu_live")


def short_name(item: Item, voice: Voice) -> str:
    """What people call a fact, which fits on a button better than its description does."""
    aliases = item.wording.aliases if item.wording else ()
    own = (alias for alias in aliases if alias.isascii() == (voice.lang == "en"))
    plain = item.name.replace("_", " ") if voice.lang == "en" else voice.wording(item.name)
    return voice.sentence(next(own, plain))


def remembered(facts: dict[str, Any], voice: Voice) -> Iterator[str]:
    """The states that hold, and that the rulebook has words for."""
    for name, value in facts.items():
        item = voice.catalog.items[name]
        said = value if item.per != "evening" or item.params else value is not None
        if said and item.wording and item.kind == "state" and name not in _SHOWN_OTHERWISE:
            label = short_name(item, voice)
            yield label if value is True else voice.labelled(label, voice.value(item.result, value))


def hand_name(table: Table, voice: Voice) -> str:
    honba = voice("value.honba", n=table.honba) if table.honba else ""
    return f"{voice.round(table.wind, table.number)} {honba}".rstrip()


def caption(events: Iterable[said.Event], rulings: Iterable[Ruling], voice: Voice) -> str:
    """Empty if the events are only routine play."""
    values = {win.by: win for ruling in rulings for win in ruling.wins}
    return voice.join(dict.fromkeys(part for event in events for part in _parts(event, values, voice)))


def _parts(event: said.Event, values: dict[str, WinValue], voice: Voice) -> Iterator[str]:
    match event:
        case said.Deal(names=tuple(order)):
            yield voice("ledger.reseated", names=" ".join(order))
        case said.Action("extract", by, tile):
            yield voice("ledger.extracts", who=voice.seat(by), tile=voice.tiles([tile]))
        case said.Action(by=by, declares=words) if words:
            yield " ".join([voice.seat(by), *(_named("Declaration", word, voice) for word in words)])
        case said.Told(int(by), {"declares": words}):
            enum = "Mishap" if voice.book.terms.find("Mishap", words[0]) else "Declaration"
            yield " ".join([voice.seat(by), *(_named(enum, word, voice) for word in words)])
        case said.Showdown(claims):
            for claim in claims:
                how = "tsumo" if claim.tsumo else "ron" if claim.source in (None, claim.by) else "ron_from"
                won = voice(f"ledger.{how}", who=voice.seat(claim.by), source=voice.seat(claim.source))
                value = values.get(said.SEAT_NAMES[claim.by])
                yield f"{won} {_worth(value, voice)}" if value else won
        case said.NoWinner() if values:
            yield from (voice.labelled(voice.seat(by), _yaku(value, voice)) for by, value in values.items())
        case said.NoWinner(kind):
            yield voice.sentence(_named("End", kind or "exhaustive", voice))
        case said.Incident(kind, by):
            yield f"{voice.seat(by)} {_named('Mishap', kind, voice)}"
        case said.Throw(by, rolls):
            yield voice("ledger.dice" if rolls else "ledger.waived", who=voice.seat(by))
        case said.GameEnd():
            yield voice("ledger.end")
        case said.Paid():
            yield voice("ledger.paid")


def _named(enum: str, written: str, voice: Voice) -> str:
    return voice.term(enum, voice.book.terms.find(enum, written) or written)


def _yaku(value: WinValue, voice: Voice) -> str:
    return voice.join((voice.term("Yaku", each) for each in value.yaku), "and") or _worth(value, voice)


def _worth(value: WinValue, voice: Voice) -> str:
    if value.rank != "ordinary":
        return voice.term("Rank", value.rank)
    return " ".join(voice(f"value.{unit}", n=value[unit]) for unit in ("han", "fu") if value[unit])
