"""Says in a few words what an entry or an event was."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from referee.explain import Voice
from referee.rulings.fields import WinValue
from referee.rulings.ruling import Ruling
from referee.table import events as said
from referee.table.state import Table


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
        case said.NoWinner(kind):
            yield voice.sentence(_named("End", kind or "exhaustive", voice))
        case said.Incident(kind, by):
            yield f"{voice.seat(by)} {_named('Mishap', kind, voice)}"
        case said.Throw(by):
            yield voice("ledger.dice", who=voice.seat(by))
        case said.GameEnd():
            yield voice("ledger.end")
        case said.Paid():
            yield voice("ledger.paid")


def _named(enum: str, written: str, voice: Voice) -> str:
    return voice.term(enum, voice.book.terms.find(enum, written) or written)


def _worth(value: WinValue, voice: Voice) -> str:
    if value.rank != "ordinary":
        return voice.term("Rank", value.rank)
    return " ".join(voice(f"value.{unit}", n=value[unit]) for unit in ("han", "fu") if value[unit])
