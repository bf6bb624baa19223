"""A replay as the viewer takes it: the table after each event, with any ruling on it."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any

from referee.explain import Voice, explain
from referee.explain.citations import title
from referee.explain.report import summary
from referee.ledger.captions import caption, hand_name
from referee.phrases import refusal
from referee.replaying.report import Moment, Report, Violation
from referee.table import events as said
from referee.table.events import Seat
from referee.table.state import Table
from referee.text import Lang, Place
from referee.tiles.notation import in_order
from referee.tiles.tile import Tile
from referee.web.menu import tile_keys
from referee.web.needs import for_form

MAX_STEPS = 6000
_KAN = 4
_ROUTINE = {said.Deal: "deal", said.Indicator: "indicator", said.Gap: "gap", said.Paid: "paid"}


def names_of(tiles: Iterable[Tile | None]) -> list[str | None]:
    return [tile.name if tile else None for tile in tiles]


def wind_of(table: Table, seat: Seat, voice: Voice) -> str | None:
    if seat not in table.playing:
        return None
    return voice(f"value.wind{table.order_from(table.dealer).index(seat) + 1}")[0]


def check_length(events: int, name: str) -> None:
    if events > MAX_STEPS:
        raise refusal("api.too_many_steps", Place(name), n=MAX_STEPS)


def steps_of(report: Report, lang: Lang, with_facts: bool = False) -> dict[str, Any]:
    """A player seldom changes between steps, so a step gives his place in the list of `players`."""
    check_length(report.events, report.file)
    players: dict[str, int] = {}
    hands, steps = [], []
    sideways: dict[Seat, int] = {}
    faults: dict[tuple[int, int], list[Violation]] = {}
    for violation in report.violations:
        faults.setdefault((violation.hand, violation.event), []).append(violation)
    unchecked = {(each.hand, each.event) for each in report.unchecked}
    last_on_line = {(moment.hand, moment.event): moment for moment in report.moments}
    for moment in report.moments:
        event, spot = moment.what, (moment.hand, moment.event)
        # A move that is not allowed leaves the hand unknown, and it is the hand that people want to see.
        table = moment.before if moment.violations and isinstance(event, said.Action) else moment.after
        voice = Voice(report.book, lang, report.names_in(moment.hand))
        if isinstance(event, said.Deal):
            hands.append({"name": hand_name(table, voice), "names": list(map(voice.seat, table.seats))})
            sideways = {}
        elif isinstance(event, said.Action) and event.declares and event.kind == "discard":
            sideways[event.by] = len(table.players[event.by].discards) - 1
        shown = (json.dumps(_player(table, seat, sideways.get(seat), voice)) for seat in table.seats)
        step = {
            "hand": moment.hand,
            "event": moment.event,
            "text": _text(moment, voice),
            "by": getattr(event.claims[0] if isinstance(event, said.Showdown) else event, "by", None),
            "dora": names_of(table.dora or ()),
            "deposits": table.deposits,
            "players": [players.setdefault(each, len(players)) for each in shown],
        }
        ruling = moment.ruling if moment.ruling and moment.ruling.topic != "action" else None
        if report.typed and moment.event:
            step["line"] = voice("api.line", n=moment.event)
        if isinstance(event, said.Showdown | said.NoWinner) or (ruling and ruling.verdict == "chombo"):
            step["ends"] = True
        if last_on_line[spot] is moment and spot in unchecked:
            step["unchecked"] = [voice("api.unchecked")]
        if last_on_line[spot] is moment and (here := faults.get(spot)):
            step["violations"] = [violation.text.say(lang) for violation in here]
            ruling = here[0].ruling
        if ruling:
            step["explanation"] = explain(ruling, lang, voice.names)
            step |= {"situation": for_form(ruling.situation)} if with_facts else {}
        steps.append(step)
    voice = Voice(report.book, lang)
    return {
        "lang": lang,
        "title": title(report.book.id, voice),
        "summary": "\n".join(summary(report, lang)),
        "violations": [violation.to_json(lang) for violation in report.violations],
        "tiles": tile_keys(voice),
        "hands": hands,
        "players": list(map(json.loads, players)),
        "steps": steps,
    }


def _player(table: Table, seat: Seat, sideways: int | None, voice: Voice) -> dict[str, Any]:
    player = table.players[seat]
    return {
        "wind": wind_of(table, seat, voice),
        "dealer": seat == table.dealer,
        "points": player.points,
        "hand": names_of([*in_order(player.tiles), *[None] * player.hidden]),
        "drawn": names_of([table.drawn] if table.holding and table.turn == seat else []),
        "melds": [names_of(meld.tiles) for meld in player.melds],
        "extracted": names_of(player.extracted),
        "river": names_of(player.discards),
        "riichi_at": sideways,
        "declared": [voice.term("Declaration", word) for word in player.facts.get("declared") or ()],
    }


def _text(moment: Moment, voice: Voice) -> str:
    event = moment.what
    if isinstance(event, said.Action) and event.kind not in ("extract", "declare"):
        whole = event.tiles if len(event.tiles) == _KAN else (event.tile, *event.tiles)
        tiles = voice.tiles(filter(None, whole)) if any(whole) else ""
        if event.kind not in ("draw", "discard"):
            return f"{voice.seat(event.by)} {voice.term('MoveKind', event.kind)} {tiles}".rstrip()
        declared = (
            voice.term("Declaration", each) for each in voice.book.terms.terms("Declaration", event.declares)
        )
        return " ".join(
            [voice(f"step.{event.kind}", who=voice.seat(event.by), tile=tiles), *declared]
        ).rstrip()
    if routine := _ROUTINE.get(type(event)):
        return voice(f"step.{routine}")
    return caption([event], [moment.ruling] if moment.ruling else [], voice) or voice("step.told")
