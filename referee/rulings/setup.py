"""Turns facts into a table and the events to judge at it, and refuses facts that cannot all be true.

What was not told keeps the default that `Table` and `Player` give it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from referee.phrases import refusal
from referee.rulings import checks
from referee.rulings.actions import action_events
from referee.rulings.book import Rulebook
from referee.rulings.evaluation import Matter, recall
from referee.rulings.facts import FIELDS, Facts, Part, incident_of, own_facts
from referee.rulings.terms import BadField, within
from referee.table.events import SEAT_NAMES, Seat
from referee.table.records import Finish, Thrown
from referee.table.state import Mishap, Player, Table
from referee.table.wins import WinClaim, claim_with
from referee.text import BadInput

_TABLE, _CLAIM = frozenset(FIELDS["table"]), frozenset(FIELDS["action"])
_WORTH = frozenset({"han", "fu", "rank", "yakuman_count"})
_STRANGER = Player()
"""Sits wherever nothing is told of the player. Only copies of a table that has been set are ever changed."""


def set_up(facts: Facts) -> tuple[Table, tuple[Matter, ...]]:
    book = facts.book
    table = Table([_STRANGER] * len(book.seats), book.seats, book.playing, {})
    if facts.calculator:
        table.calculator, table.dora, table.ura = True, (), ()
    tell_table(book, table, facts.table)
    earlier: tuple[Mishap, ...] = ()
    for seat, told in facts.players.items():
        table.players[seat] = Player({})
        tell_player(book, table, seat, told)
        earlier += told.get("earlier", ())
    if book.playing != book.seats:
        seat_players(book, table, facts.table.get("sitting_out"), _taking_part(facts))
    if facts.topic != "win":
        table = table.copy()
    matters = _MATTERS[facts.topic](facts, table)
    checks.check_table(facts, table, matters)
    for incident in earlier:
        table = recall(book, table, incident)
    return table, matters


def tell_table(book: Rulebook, table: Table, told: Part) -> None:
    for name, value in told.items():
        if name == "round":
            table.wind, table.number = value
        elif name not in _TABLE:
            table.facts[name] = value
        elif name != "sitting_out":
            setattr(table, name, value)
        elif book.playing == book.seats:
            raise BadField(refusal("facts.no_sitter"), ("table", name))


def tell_player(book: Rulebook, table: Table, seat: Seat, told: Part) -> None:
    player = table.players[seat]
    for name, value in told.items():
        if name == "hand":
            player.hold(value)
        elif name == "declared":
            player.facts[name] = checks.playable(book, seat, value)
        elif name == "melds":
            player.melds = value
            if "hand" not in told and not player.tiles:
                player.forget_hand()
            for meld in value:
                if len(meld.tiles) == 4:
                    kans = [each for other in table.players for each in other.melds if len(each.tiles) == 4]
                    table.kans = max(table.kans, len(kans))
        elif name == "extracted":
            player.extracted = checks.extractable(book, seat, value)
        elif name == "discards":
            player.discards, player.whole_river = value, True
        elif name == "points":
            player.points = value
        elif name != "earlier":
            player.facts[name] = value


def seat_players(book: Rulebook, table: Table, sitter: Seat | None, taking_part: Iterable[Seat] = ()) -> None:
    """Who sits out is the book's to say by the dealer, unless that player is plainly in the hand."""
    active = {table.dealer, *taking_part}
    resting = book.ask(table, "resting", table.dealer) if sitter is None else (sitter,)
    if sitter is None and table.dealer != 0 and active.intersection(resting):
        resting = [seat for seat in book.seats if seat not in active][-1:] or resting
    for seat in sorted(active.intersection(resting)):
        raise BadField(refusal("facts.sits_out", who=SEAT_NAMES[seat]), ("players", SEAT_NAMES[seat]))
    table.playing = tuple(seat for seat in book.seats if seat not in resting)


def _taking_part(facts: Facts) -> Iterable[Seat]:
    for seat, told in facts.players.items():
        if any(told.get(name) for name in ("hand", "melds", "extracted", "declared")):
            yield seat
    for matter in facts.matters if facts.topic in ("win", "action") else ():
        yield from (matter[name] for name in ("by", "from") if name in matter)


def claim_of(book: Rulebook, table: Table, told: Part, tsumo: bool) -> WinClaim:
    by, source = told["by"], told.get("from")
    if source is not None and (tsumo or source == by):
        raise BadField(refusal("facts.own_source"), ("from",))
    if source is None and table.calculator:
        source = table.playing[table.playing.index(by) - 1]
    player = table.players[by]
    hand = None if player.hidden else player.tiles
    claim = claim_with(
        by, hand, player.melds, told.get("tile"), by if tsumo else source, told.get("flags", ())
    )
    claim.summary = hand is None and table.calculator
    if not _CLAIM.issuperset(told):
        tell_claim(book, claim, own_facts("action", told))
    return claim


def tell_claim(book: Rulebook, claim: WinClaim, facts: Part) -> None:
    """A claim with no hand, and with facts that are usually read off one, is a summary."""
    claim.facts = facts
    if claim.hand is None:
        claim.summary |= any(book.catalog.items[name].params[0][1] == "Win" for name in facts)
    elif not _WORTH.isdisjoint(facts):
        raise refusal("facts.hand_or_worth")


def throw_of(told: Part) -> Thrown:
    throw = Thrown(told["by"], told["rolls"], told.get("called"), own_facts("dice", told))
    if not all(1 <= die <= 6 for roll in (*throw.rolls, throw.called or ()) for die in roll):
        raise refusal("facts.die")
    return throw


# The events of each topic


def _win(facts: Facts, table: Table) -> tuple[Matter, ...]:
    claims: tuple[WinClaim, ...] = ()
    for told in facts.matters:
        tsumo = told.get("tsumo", "from" not in told and not facts.calculator)
        try:
            claims += (claim_of(facts.book, table, told, tsumo),)
        except BadInput:
            with within("win", *[len(claims)] * (len(facts.matters) > 1)):
                raise
    if len(claims) > 1:
        checks.check_one_tile(claims)
    return (("Showdown", claims),)


def _action(facts: Facts, table: Table) -> tuple[Matter, ...]:
    book, [told] = facts.book, facts.matters
    with within("action"):
        if (kind := book.terms.find("MoveKind", told["kind"])) in ("ron", "tsumo"):
            return (("Claim", claim_of(book, table, told, tsumo=kind == "tsumo")),)
        return action_events(book, table, told)


def _incidents(facts: Facts, _: Table) -> tuple[Matter, ...]:
    incidents = list(map(incident_of, facts.matters))
    for position, incident in enumerate(incidents if len(incidents) > 1 else ()):
        incident.position = position
    return tuple((incident.event, incident) for incident in incidents)


def _dice(facts: Facts, _: Table) -> tuple[Matter, ...]:
    with within("dice"):
        return (("Throw", throw_of(facts.matters[0])),)


_MATTERS: dict[str, Callable[[Facts, Table], tuple[Matter, ...]]] = {
    "win": _win,
    "action": _action,
    "incident": _incidents,
    "draw": lambda facts, _: (("NoWinner", facts.matters[0].get("kind", "exhaustive")),),
    "dice": _dice,
    "game_end": lambda facts, _: (("GameEnd", Finish(facts.matters[0])),),
}
