"""Sets a table as people describe it, and refuses one that could not exist."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from referee.rulings.book import Rulebook
from referee.rulings.terms import read_round, read_seat, read_seen_tiles, read_tiles, within
from referee.table.events import SEAT_NAMES, Seat
from referee.table.records import Thrown
from referee.table.state import HAND_SIZE, Mishap, Table
from referee.table.wins import WinClaim
from referee.text import BadInput
from referee.tiles.notation import write_tiles
from referee.tiles.tile import Tile

if TYPE_CHECKING:
    from referee.rulings.situation import PlayerFacts, TableFacts

MAX_MELDS = 4
_WORTH = frozenset({"han", "fu", "rank", "yakuman_count"})


def set_table(book: Rulebook, table: Table, told: TableFacts) -> None:
    if told.round is not None:
        with within("round"):
            table.wind, table.number = read_round(told.round)
    if told.sitting_out is not None:
        with within("sitting_out"):
            resting = read_seat(told.sitting_out, book.seats)
            if book.playing == book.seats:
                raise BadInput("このルールに抜け番はありません", "nobody sits out under these rules")
            table.playing = tuple(seat for seat in book.seats if seat != resting)
    if told.dealer is not None:
        with within("dealer"):
            table.dealer = in_the_hand(table, read_seat(told.dealer, book.seats))
    for name in ("honba", "deposits", "wall_left", "kans"):
        if (number := getattr(told, name)) is not None:
            setattr(table, name, number)
    for name in ("dora", "ura", "wall"):
        if (tiles := getattr(told, name)) is not None:
            with within(name):
                setattr(table, name, read_tiles(tiles))
    table.facts |= book.terms.facts(("",), told.facts, book.seats, told.keys())


def set_player(book: Rulebook, table: Table, seat: Seat, told: PlayerFacts) -> None:
    player = table.players[seat]
    if told.melds is not None:
        with within("melds"):
            if len(told.melds) > MAX_MELDS:
                raise BadInput("副露は4つまでです", "a hand has at most four melds")
            player.melds = tuple(map(book.terms.meld, told.melds))
            shown = sum(len(meld.tiles) == 4 for each in table.players for meld in each.melds)
            table.kans = max(table.kans, shown)
            if not player.tiles:
                player.forget_hand()
    if told.hand is not None:
        with within("hand"):
            player.hold(read_tiles(told.hand))
    if told.extracted is not None:
        with within("extracted"):
            player.extracted = extractable(book, read_seen_tiles(told.extracted))
    if told.discards is not None:
        with within("discards"):
            player.discards, player.whole_river = read_tiles(told.discards), True
    if told.points is not None:
        player.points = told.points
    player.facts |= book.terms.facts(("Seat",), told.facts, book.seats, told.keys())
    with within("declared"):
        check_declared(book, player.facts.get("declared") or ())


def extractable(book: Rulebook, tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
    for tile in tiles:
        if not tile.bit & book.extractable:
            ja, en = write_tiles([tile], "ja"), write_tiles([tile])
            raise BadInput(
                f"{book.id} では {ja} は抜き牌ではありません", f"{en} is not extracted in {book.id}"
            )
    return tiles


def check_declared(book: Rulebook, declared: Iterable[str]) -> None:
    for word in declared:
        if word not in book.declarations:
            ja = book.catalog.terms["Declaration"][word].text.ja
            raise BadInput(
                f"{book.id} に「{ja}」はありません（追加ルールなら with で指定します）",
                f"'{word}' is not played in {book.id} (if it is an option, switch it on by 'with')",
            )


def in_the_hand(table: Table, seat: Seat) -> Seat:
    if seat not in table.playing:
        raise BadInput(f"{SEAT_NAMES[seat]} は抜け番です", f"{SEAT_NAMES[seat]} is sitting out")
    return seat


def check_size(concealed: int, melds: int, drawn_too: bool = False) -> None:
    due = HAND_SIZE - 3 * melds
    if concealed != due and not (drawn_too and concealed == due + 1):
        raise BadInput(
            f"手牌が {concealed} 枚あります。和了牌やツモ牌を除いて {due} 枚のはずです",
            f"the hand has {concealed} tiles; without the winning or drawn tile it should have {due}",
        )


def check_supply(book: Rulebook, tiles: Sequence[Tile]) -> None:
    supply = book.supply
    if supply.tally(tiles) & supply.excess and (tile := supply.surplus(tiles)):
        raise surplus(book, tile)


def surplus(book: Rulebook, tile: Tile) -> BadInput:
    ja, en = write_tiles([tile], "ja"), write_tiles([tile])
    copies = [each for each in book.supply.tile_set if each.kind is tile.kind]
    if not copies or (tile not in copies and tile is not tile.kind):
        return BadInput(
            f"{book.id} の牌に {ja} はありません", f"there is no {en} among the tiles of {book.id}"
        )
    return BadInput(
        f"{ja} が多すぎます（{book.id} にあるのは {write_tiles(copies, 'ja')}）",
        f"too many {en}: {book.id} has only {write_tiles(copies)}",
    )


def mishap(book: Rulebook, kind: str, by: Seat, written: Mapping[str, Any]) -> Mishap:
    with within("kind"):
        kind = book.terms.term("Mishap", kind)
    facts = book.terms.facts(("Incident",), written, book.seats, ("kind", "by"))
    for name, value in facts.items():
        if isinstance(value, Tile):
            with within(name):
                check_supply(book, [value])
    return Mishap(kind, by, facts)


def tell_claim(book: Rulebook, claim: WinClaim, written: Mapping[str, Any]) -> None:
    """A claim with no hand, and with facts that are usually read off one, is a summary."""
    claim.facts = book.terms.facts(("Claim", "Win"), written, book.seats, ("by", "tile", "from", "flags"))
    if claim.hand is None:
        claim.summary = any(book.catalog.items[name].params[0][1] == "Win" for name in claim.facts)
    elif not _WORTH.isdisjoint(claim.facts):
        raise BadInput(
            "手牌があれば翻・符・打点はそこから数えます。どちらか一方だけを書いてください",
            "the hand decides its own han, fu and rank; give the hand or those, not both",
        )


def thrown(
    book: Rulebook,
    by: Seat,
    rolls: Iterable[Iterable[int]],
    called: Iterable[int] | None,
    written: Mapping[str, Any],
) -> Thrown:
    facts = book.terms.facts(("Throw",), written, book.seats, ("by", "called", "rolls"))
    throw = Thrown(by, tuple(map(tuple, rolls)), None if called is None else tuple(called), facts)
    for roll in (*throw.rolls, throw.called or ()):
        if not all(1 <= die <= 6 for die in roll):
            raise BadInput("サイコロの目は 1〜6 です", "a die shows 1 to 6")
    return throw
