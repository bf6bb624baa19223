"""MJAI: a JSON object for each thing that happens, in any of its dialects."""

from __future__ import annotations

from functools import lru_cache

from referee.logs.fields import CHAIRS, TILE, Field
from referee.logs.json_text import BrokenOff, place_of, records
from referee.logs.server_game import Options, ServerGame, Win, call, claim, closed_kan, move
from referee.table.events import (
    STICK,
    Action,
    ActionKind,
    Amounts,
    Announced,
    Deal,
    GameEnd,
    GameLog,
    Indicator,
    NoWinner,
    Paid,
    Showdown,
    Standing,
)
from referee.text import BadInput, Place, Text
from referee.tiles.tile import TILES, Tile

_HONOURS = {letter: TILES[f"{number}z"] for number, letter in enumerate("ESWNPFC", 1)}
_WINDS = {letter: _HONOURS[letter] for letter in "ESWN"}
_SHOWN = {
    **{f"{number}{suit}": TILES[f"{number}{suit}"] for suit in "mps" for number in range(1, 10)},
    **{f"5{suit}r": TILES[f"5r{suit}"] for suit in "mps"},
    **_HONOURS,
}
_TILES: dict[str, Tile | None] = {**_SHOWN, "?": None}
_ACTIONS: dict[str, ActionKind] = {
    "tsumo": "draw",
    "dahai": "discard",
    "chi": "chi",
    "pon": "pon",
    "daiminkan": "kan",
    "kakan": "added-kan",
    "ankan": "closed-kan",
    "nukidora": "extract",
    "kita": "extract",
}
_CONSUMED = {"chi": 2, "pon": 2, "kan": 3, "closed-kan": 4}
_DRAWS = {
    "fanpai": "exhaustive",
    "nagashimangan": "exhaustive",
    "kyushukyuhai": "nine-terminals",
    "sufonrenta": "four-winds",
    "suchareach": "four-riichi",
    "sukaikan": "four-kans",
    "sanchaho": "triple-ron",
}
_EAST_ONLY_BY_FIRST_KYOKU = {0: False, 4: True}
_YAKUMAN_FAN = 100
"""What the original server counts for each yakuman."""


def read_mjai(text: str, name: str) -> GameLog:
    reader = _Reader()
    broken_off = False
    try:
        for position, record in records(text, name):
            try:
                if action := _action(record, reader.players):
                    reader.act(action)
                else:
                    reader.read(record)
            except BadInput as error:
                raise error.at(place_of(position, text, name)) from None
    except BrokenOff:
        broken_off = True
    try:
        return reader.finish(broken_off)
    except BadInput as error:
        raise error.at(Place(name)) from None


@lru_cache(maxsize=1 << 11)
def _action(record: Field, players: int) -> Action | None:
    """The move in play that a record stands for, if it is one."""
    kind = _ACTIONS.get(record["type"].text())
    if kind is None:
        return None
    by = record["actor"].seat(players)
    if kind == "extract" and not record.get("pai"):
        return move(kind, by, _HONOURS["N"])
    if kind not in _CONSUMED:
        return move(kind, by, record["pai"].among(_TILES, TILE))
    size = _CONSUMED[kind]
    consumed = [item.among(_SHOWN, TILE) for item in record["consumed"].items(size, size)]
    if kind == "closed-kan":
        return closed_kan(by, consumed)
    return call(kind, by, record["pai"].among(_SHOWN, TILE), consumed, record["target"].seat(players))


def _count_players(deal: Field) -> int:
    """Three players may be written as four, the last with no points and no tile to be seen."""
    hands, points = deal["tehais"].items(3, CHAIRS), deal.get("scores")
    if len(hands) == CHAIRS and points and not any(hands[-1].tiles(_TILES)):
        return CHAIRS if points.amounts(CHAIRS)[-1] else 3
    return len(hands)


def _integer(field: Field | None) -> int | None:
    return field.integer() if field else None


def _announced(record: Field, winning_tile: Tile | None) -> Announced:
    laid_down = record.get("hora_tehais")
    tiles = laid_down.tiles(_SHOWN) if laid_down else None
    if tiles and len(tiles) % 3 == 1:
        tiles = (*tiles, winning_tile) if winning_tile else None
    han, worth = _integer(record.get("fan")), _integer(record.get("hora_points"))
    if han and han >= _YAKUMAN_FAN:
        return Announced(yakuman=han // _YAKUMAN_FAN, worth=worth, tiles=tiles)
    return Announced(han=han, fu=_integer(record.get("fu")), worth=worth, tiles=tiles)


class _Reader(ServerGame):
    def __init__(self) -> None:
        super().__init__()
        self.from_start = False

    def finish(self, broken_off: bool) -> GameLog:
        ending = GameEnd if self.from_start else (GameEnd, Showdown, NoWinner)
        ended = any(isinstance(event, ending) for hand in self.hands[-1:] for event in hand.events)
        return self.game(from_start=self.from_start, cut_short=broken_off or not ended)

    def read(self, record: Field) -> None:
        """A record that is not a move."""
        match record["type"].value:
            case "start_game":
                self._start(record)
            case "start_kyoku":
                self._read_deal(record)
            case "reach":
                self.declare_riichi(record["actor"].seat(self.players))
            case "reach_accepted":
                self._standing(record)
            case "dora":
                self.events.append(Indicator(record["dora_marker"].among(_TILES, TILE)))
            case "hora":
                self._read_win(record)
            case "ryukyoku":
                self._no_winner(record)
            case "end_game":
                self.events.append(GameEnd(self._amounts(record, "scores")))
            case "end_kyoku" | "none":
                pass
            case _:
                raise record["type"].is_not(" MJAI のイベント", "an MJAI event")

    def _amounts(self, record: Field, key: str) -> Amounts | None:
        field = record.get(key)
        return field.amounts(self.players) if field else None

    def _standing(self, record: Field) -> None:
        if points := self._amounts(record, "scores"):
            self.events.append(Standing(points))

    def _start(self, record: Field) -> None:
        if self.hands:
            raise BadInput(
                "2つ目の対局が始まっています。1ファイルに1対局としてください",
                "a second game starts here; keep one game to a file",
            )
        first, red, names = record.get("kyoku_first"), record.get("aka_flag"), record.get("names")
        self.from_start = True
        self.names = [name.text() for name in names.items()] if names else []
        self.options = Options(
            east_only=first.among(_EAST_ONLY_BY_FIRST_KYOKU, Text(" 0 か 4 ", "0 or 4")) if first else None,
            no_red=not red.flag() if red else None,
        )

    def _read_deal(self, record: Field) -> None:
        if not self.hands:
            self.players = _count_players(record)
        sticks = record.get("kyotaku")
        hands = record["tehais"].items(self.players, CHAIRS)[: self.players]
        deal = Deal(
            wind=record["bakaze"].among(_WINDS, Text("場風", "a wind")),
            number=record["kyoku"].integer(1, CHAIRS),
            dealer=record["oya"].seat(self.players),
            honba=record["honba"].integer(),
            deposits=sticks.integer() * STICK if sticks else None,
            points=self._amounts(record, "scores"),
            hands=tuple(hand.tiles(_TILES) for hand in hands),
            dora=(record["dora_marker"].among(_TILES, TILE),),
        )
        self.deal(deal)

    def _read_win(self, record: Field) -> None:
        named, ura = record.get("pai"), record.get("ura_markers") or record.get("uradora_markers")
        tile = named.among(_TILES, TILE) if named else None
        claimed = claim(record["actor"].seat(self.players), record["target"].seat(self.players), tile)
        payments = self._amounts(record, "deltas")
        # One dialect repeats the sum of a double ron's payments for each winner.
        if payments and any(win.payments == payments for win in self.wins):
            payments = (0,) * self.players
        win = Win(claimed, _announced(record, tile), ura.tiles(_TILES) if ura else (), payments)
        self.win(win, after=self._amounts(record, "scores"))

    def _no_winner(self, record: Field) -> None:
        reason, flags = record.get("reason"), record.get("tenpais")
        kind = _DRAWS.get(reason.text()) if reason else None
        tenpai = None
        if flags and (kind == "exhaustive" or not reason):
            stated = flags.items(self.players, CHAIRS)
            tenpai = tuple(seat for seat in range(self.players) if stated[seat].flag())
        self.events.append(NoWinner(kind, tenpai))
        if payments := self._amounts(record, "deltas"):
            self.events.append(Paid("points", payments))
        self._standing(record)
