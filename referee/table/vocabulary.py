"""Everything that a clause may know of the table. `docs/language.md` describes it for keepers."""

from __future__ import annotations

from dataclasses import replace

from referee.language.catalog import Type
from referee.language.vocabulary import Holder, Vocabulary, declare, fields
from referee.table import wins
from referee.table.events import Action, Meld, Tiles
from referee.table.records import RECORDS
from referee.table.state import Table, extends, is_set, seen
from referee.table.trial import Trial, after
from referee.text import BadInput
from referee.tiles.notation import parse_tiles
from referee.tiles.shapes import set_waits, unpaired
from referee.tiles.tile import Tile, copies, kinds_of, members, row

MOVE_EVENTS = {
    "draw": "Draw",
    "discard": "Discard",
    "chi": "Chi",
    "pon": "Pon",
    "kan": "OpenKan",
    "added-kan": "AddedKan",
    "closed-kan": "ClosedKan",
    "extract": "Extract",
    "declare": "Declare",
}
_EVENTS = {
    **dict.fromkeys([*MOVE_EVENTS.values(), "Passed"], "Move"),
    "Deal": "Seat",
    "Gap": "Seat",
    "Indicator": "Int",
    "Claim": "Claim",
    "Showdown": "[Claim]",
    "NoWinner": "End",
    "Settled": "Ending",
    "Incident": "Incident",
    "Accident": "Incident",
    "Throw": "Throw",
    "GameEnd": "Finish",
    "Discrepancy": "Entry",
    "StatedWin": "Claim",
    "StatedHand": "Seat",
    "StatedResult": "Finish",
}

_PLAIN = declare("plain(Tile): Tile", "{0}.kind")
_TILES = (
    *fields("Tile", number="Int", suit="Suit", mark="Mark", alike="Kinds"),
    _PLAIN,
    declare("kinds(Kinds): Kinds", "{0}"),
    declare("no_kinds(): Kinds", "0"),
    declare("in(Tile, Kinds): Bool", "({0}.bit & {1} != 0)"),
    declare("within(Kinds, Kinds): Bool", "({0} | {1} == {1})"),
    declare("meets(Kinds, Kinds): Bool", "({0} & {1} != 0)"),
    declare("+(Kinds, Kinds): Kinds", "({0} | {1})"),
    declare("-(Kinds, Kinds): Kinds", "({0} & ~{1})"),
    declare("&(Kinds, Kinds): Kinds", "({0} & {1})"),
    declare("size(Kinds): Int", "({0}).bit_count()"),
    declare("copies([Tile], Kinds): Int", "copies({0}, {1})"),
    declare("row(Tile, Int): Kinds", "row({0}, {1})"),
    declare("next_in(Kinds, Tile): Kinds", "next_in({0}, {1})"),
    declare("set_waits([Tile]): Kinds", "set_waits({0})"),
    declare("unpaired([Tile]): Kinds", "unpaired({0})"),
    *fields("Meld", kind="MoveKind", tiles="[Tile]"),
    declare("fed_by(Meld): [Seat]", "(() if {0}.source is None else ({0}.source,))"),
    declare("closed_kan(Tile): Meld", "Meld('closed-kan', ({0}.kind,) * 4)"),
)

_ALL_SEEN = "({0} if not {0} or all({0}) else None)"
_TABLE = (
    *fields(
        "",
        "T",
        seats="[Seat]",
        playing="[Seat]",
        dealer="Seat",
        honba="Int?",
        deposits="Int?",
        wall_left="Int?",
        turn="Seat",
        phase="Phase",
        drawn="Tile?",
        via="MoveKind",
        gone_by="[Move]",
        kans="Int",
        calculator="Bool",
        replaying="Bool",
        unbroken="Bool",
        recorded="Bool",
    ),
    *(declare(f"{name}(): [Tile]?", _ALL_SEEN.format(f"T.{name}")) for name in ("dora", "ura")),
    declare("wall(): [Tile]?", "seen_so_far(T.wall)"),
    declare("turned(): Int", "len(T.dora or ())"),
    declare("round_wind(): Tile", "T.wind"),
    declare("hand_number(): Int", "T.number"),
    declare("wall_empty(): Bool", "(T.wall_left == 0)"),
    declare("this_trial(): Trial", "(T.trial or Trial())"),
    declare("last_move(): Move?", "T.last"),
    declare("seat_number(Seat): Int", "({0} + 1)"),
    declare("seat_after(Seat, Int): Seat", "(({0} + {1}) % len(T.seats))"),
    declare("next_player(Seat): Seat", "T.next_seat({0})"),
    declare("order_from(Seat): [Seat]", "T.order_from({0})"),
)

_PLAYERS = (
    *fields(
        "Seat",
        "T.players[{0}]",
        points="Int?",
        melds="[Meld]",
        extracted="[Tile]",
        was_called="Bool",
        heard="Int",
        earlier="[Incident]",
    ),
    declare("hand(Seat): [Tile]?", "(None if T.players[{0}].hidden else T.players[{0}].tiles)"),
    declare("seen_tiles(Seat): [Tile]", "T.concealed({0})[0]"),
    declare("hidden_count(Seat): Int", "T.concealed({0})[1]"),
    declare(
        "discards(Seat): [Tile]?",
        f"({_ALL_SEEN.format('T.players[{0}].discards')} if T.players[{{0}}].whole_river else None)",
    ),
    declare("seen_discards(Seat): [Tile]", "seen(T.players[{0}].discards)"),
    declare("discard_count(Seat): Int", "len(T.players[{0}].discards)"),
)

_MOVES = (
    *fields(
        "Move",
        by="Seat",
        kind="MoveKind",
        tile="Tile?",
        tiles="[Tile]",
        source="Seat?",
        declares="[Declaration]",
        flags="[Flag]",
    ),
    declare("seen_kind(Move): Kinds", "({0}.tile.bit if {0}.tile else 0)"),
    declare("held(Move): Bool", "T.could_give({0})"),
    declare("left_by(Move): [Tile]?", "T.kept({0})"),
    declare("drawn(Move): Tile?", "(T.drawn or ({0}.tile if T.replaying else None))"),
    declare("takes_offer(Move): Bool", "takes_offer(T, {0})"),
    declare("forms_meld(Move): Bool", "forms_meld(T, {0})"),
    declare("any_move(Seat, MoveKind, [Declaration]): Move", "Action({1}, {0}, None, declares={2})"),
    *fields("Incident", by="Seat", kind="Mishap"),
    declare("offenders(Incident): [Seat]", "(() if {0}.by is None else ({0}.by,))"),
    *fields("Throw", by="Seat", rolls="[[Int]]", called="[Int]?"),
)

_WINS = (
    *fields(
        "Claim",
        by="Seat",
        tsumo="Bool",
        source="Seat?",
        tile="Tile?",
        taken_as="Tile?",
        hand="[Tile]?",
        melds="[Meld]",
        closed="Bool",
        tiles="[Tile]?",
        flags="[Flag]",
        via="MoveKind",
        summary="Bool",
        timely="Bool",
    ),
    *fields(
        "Win",
        claim="Claim",
        shape="Shape",
        wait="Wait",
        kinds="Kinds",
        runs="[Tile]",
        run_starts="Kinds",
        triplets="Kinds",
        concealed_triplets="Kinds",
        quads="Kinds",
        pair="Kinds",
    ),
    declare("claim(Seat, Tile, Seat): Claim", "claim_by(T, {0}, {1}, {2})"),
    declare("claim(Seat, [Tile], [Meld], Tile, Seat): Claim", "claim_with({0}, {1}, {2}, {3}, {4})"),
    declare("claim(Seat): Claim", "claim_with({0}, (), T.players[{0}].melds, None, {0})"),
    declare("any_claim(Seat): Claim", "claim_with({0}, None, T.players[{0}].melds, None, {0})"),
    declare("given_rank(Claim): [Rank]", "(({0}.facts['rank'],) if 'rank' in {0}.facts else ())"),
    declare("taking(Claim, Tile): Claim", "taking({0}, {1})"),
    declare("by_value(Claim): Claim", "by_value({0})"),
    declare("on_tile(Claim, Tile): Claim", "replace({0}, tile={1}, taken_as={1})"),
    declare("flagged(Claim, [Flag]): Claim", "replace({0}, flags={1})"),
    declare("arrangements(Claim, [Tile], Tile): [Win]", "arrangements({0}, {1}, {2})"),
    declare("whole(Claim, Shape): Win?", "whole({0}, {1})"),
    declare("bare(Claim, Shape): Win", "bare({0}, {1})"),
)


def next_in(kinds: int, tile: Tile) -> int:
    """The member of `kinds` after `tile`, going round from the last to the first."""
    later = kinds & -(tile.bit << 1) or kinds
    return later & -later


def seen_so_far(tiles: Tiles | None) -> Tiles | None:
    return tiles[: tiles.index(None)] if tiles and None in tiles else tiles


def takes_offer(table: Table, move: Action) -> bool:
    offer = table.offer
    if offer is None or offer.by == move.by:
        return False
    return move.source in (None, offer.by) and (not move.tile or offer.tile in (None, move.tile))


def forms_meld(table: Table, move: Action) -> bool:
    if move.tile is None:
        return True
    if move.kind == "added-kan":
        return any(extends(meld, move.tile) for meld in table.players[move.by].melds)
    return is_set(move.kind, move.tiles if move.kind == "closed-kan" else (move.tile, *move.tiles))


def _literal(text: str) -> tuple[Type, object]:
    tiles = parse_tiles(text)
    if not tiles:
        raise BadInput("牌がありません", "no tile is written")
    return ("Tile", tiles[0]) if len(tiles) == 1 else ("[Tile]", tiles)


_CALLED = (
    *(forms_meld, next_in, seen, seen_so_far, takes_offer, wins.by_value),
    *(copies, kinds_of, row, set_waits, unpaired, replace, after, Action, Meld, Trial, wins.Win),
    *(wins.arrangements, wins.bare, wins.claim_by, wins.claim_with, wins.supposing, wins.taking, wins.whole),
)

VOCABULARY = Vocabulary(
    types=("Tile", "Kinds", "Meld", "Seat", "Move", "Claim", "Win", "Incident", "Throw", "Finish"),
    functions=(*_TILES, *_TABLE, *_PLAYERS, *_MOVES, *_WINS),
    records=RECORDS,
    events=_EVENTS,
    holders={
        "": Holder("T.facts", "None"),
        "Seat": Holder("T.players[{0}].facts", "{0}"),
        "Claim": Holder("{0}.facts", "{0}.by", "supposing({0}, {1}, {2})"),
        "Win": Holder("{0}.claim.facts", "{0}.claim.by"),
        "Incident": Holder("{0}.facts", "{0}.position", "replace({0}, facts={{**{0}.facts, {1}: {2}}})"),
        "Throw": Holder("{0}.facts", "None"),
        "Finish": Holder("{0}.facts", "None"),
    },
    coercions={
        ("Tile", "Kinds"): "{0}.bit",
        ("[Tile]", "Kinds"): "kinds_of({0})",
        ("Kinds", "[Tile]"): "members({0})",
        ("Meld", "Kinds"): "kinds_of({0}.tiles)",
        ("Win", "Claim"): "{0}.claim",
    },
    domains={"Seat": "T.playing"},
    currencies=("points", "chips", "score"),
    party="Seat",
    lifetimes=("hand", "game", "evening"),
    literal=_literal,
    defaulted=dict(
        {name: name for name in ("dealer", "honba", "deposits", "kans", "dora", "ura")},
        **{name: name for name in ("melds", "extracted", "discards", "earlier", "flags")},
        round_wind="round",
        hand_number="round",
        playing="sitting_out",
        seen_discards="discards",
        discard_count="discards",
        closed="melds",
        seen_kind="tile",
        tsumo="from",
        source="from",
    ),
    likeness=lambda value: _PLAIN if isinstance(value, Tile) and value is value.kind else None,
    namespace={function.__name__: function for function in _CALLED} | {"members": members},
)
