"""Tenhou's mjlog: XML with an element for each thing that happens."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from urllib.parse import unquote
from xml.parsers import expat

from referee.logs import tenhou
from referee.logs.fields import CHAIRS, TILE, Field
from referee.logs.mjlog_tiles import numbered_tiles, unpack_call
from referee.logs.server_game import Options, ServerGame, Win, claim, move
from referee.table.events import (
    STICK,
    Action,
    ActionKind,
    Amounts,
    GameEnd,
    GameLog,
    Indicator,
    NoWinner,
    Paid,
    Standing,
)
from referee.text import BadInput, Place, Text
from referee.tiles.tile import Tile

_UNIT = 100
_NO_RED, _NO_OPEN_TANYAO, _EAST_SOUTH, _THREE_PLAYERS = 0x02, 0x04, 0x08, 0x10
_RANKED_BITS = 0xFF
_MOVE_LETTERS: dict[ActionKind, str] = {"draw": "TUVW", "discard": "DEFG"}
_DRAWS = {
    "nm": "exhaustive",
    "yao9": "nine-terminals",
    "kaze4": "four-winds",
    "reach4": "four-riichi",
    "kan4": "four-kans",
    "ron3": "triple-ron",
}
_WITHOUT_PLAY = {"mjloggm", "SHUFFLE", "TAIKYOKU", "BYE"}
_ENDS_EARLY = {expat.errors.XML_ERROR_NO_ELEMENTS, expat.errors.XML_ERROR_UNCLOSED_TOKEN}


def read_mjlog(text: str, name: str) -> GameLog:
    reader = _Reader()
    parser = expat.ParserCreate()
    parser.StartElementHandler = reader.read
    parser.StartDoctypeDeclHandler = _refuse_doctype
    # XML allows nothing before its declaration, not even a blank line.
    body = text.lstrip()
    skipped = text.count("\n", 0, len(text) - len(body))
    try:
        try:
            parser.Parse(body, True)
        except expat.ExpatError as error:
            if (cause := expat.ErrorString(error.code)) not in _ENDS_EARLY:
                raise BadInput(f"XML として読めません（{cause}）", f"not valid XML ({cause})") from None
        return reader.finish()
    except BadInput as error:
        raise error.at(Place(name, skipped + parser.CurrentLineNumber)) from None


def _refuse_doctype(*_: object) -> None:
    raise BadInput("牌譜に DOCTYPE や実体の宣言は書けません", "a log may not declare a DOCTYPE or entities")


@cache
def _moves(players: int, no_red: bool) -> dict[str, Action]:
    """Draws and discards by element name."""
    return {
        f"{letters[seat]}{number}": move(kind, seat, tile)
        for kind, letters in _MOVE_LETTERS.items()
        for seat in range(players)
        for number, tile in numbered_tiles(no_red).items()
    }


def _numbers(attribute: Field, parse: Callable[[str], float] = int) -> Field:
    """An attribute as the list that it spells with commas."""
    text = str(attribute.value)
    try:
        return Field(list(map(parse, text.split(","))) if text else [], attribute.path)
    except ValueError:
        raise attribute.is_not("コンマで区切った数", "numbers separated by commas") from None


def _number(attribute: Field) -> Field:
    try:
        return Field(int(str(attribute.value)), attribute.path)
    except ValueError:
        raise attribute.is_not("整数", "a whole number") from None


class _Reader(ServerGame):
    def __init__(self) -> None:
        super().__init__()
        self.tiles = numbered_tiles(False)
        self.moves: dict[str, Action] = {}
        self.custom = False

    def finish(self) -> GameLog:
        cut_short = not (self.hands and isinstance(self.events[-1], GameEnd))
        return replace(self.game(from_start=True, cut_short=cut_short), custom=self.custom)

    def read(self, tag: str, attributes: dict[str, str]) -> None:
        if action := self.moves.get(tag):
            self.act(action)
            return
        element = Field(attributes, tag)
        match tag:
            case "N":
                by = self._seat(element["who"])
                self.act(unpack_call(_number(element["m"]), by, self.players, self.tiles))
            case "REACH":
                self._riichi(element)
            case "DORA":
                self.events.append(Indicator(_number(element["hai"]).among(self.tiles, TILE)))
            case "INIT":
                self._read_deal(element)
            case "AGARI":
                self._read_win(element)
            case "RYUUKYOKU":
                self._no_winner(element)
            case "GO" if not self.moves:
                self._set_table(element)
            case "UN":
                # Any but the first is a player reconnecting.
                self.names = self.names or [unquote(attributes.get(f"n{n}", "")) for n in range(CHAIRS)]
            case _ if tag not in _WITHOUT_PLAY:
                raise Field(tag).is_not("この対局の mjlog の要素", "an mjlog element that this game can have")
        if "owari" in attributes:
            points, score = _numbers(element["owari"], float).paired_amounts(
                self.players, _UNIT, tenhou.RESULT_UNIT
            )
            self.events.append(GameEnd(points, score))

    def _seat(self, attribute: Field) -> int:
        return _number(attribute).seat(self.players)

    def _tiles(self, attribute: Field | None) -> tuple[Tile, ...]:
        return _numbers(attribute).tiles(self.tiles) if attribute else ()

    def _set_table(self, element: Field) -> None:
        bits, lobby = _number(element["type"]).integer(), _number(element.get("lobby") or Field(0)).integer()
        self.custom = bits > _RANKED_BITS or lobby >= tenhou.FIRST_TOURNAMENT_LOBBY
        no_red = bool(bits & _NO_RED)
        self.players = 3 if bits & _THREE_PLAYERS else 4
        self.options = Options(not bits & _EAST_SOUTH, no_red, bool(bits & _NO_OPEN_TANYAO))
        self.tiles = numbered_tiles(no_red)
        self.moves = _moves(self.players, no_red)

    def _read_deal(self, element: Field) -> None:
        if not self.moves:
            raise BadInput("INIT の前にルールを示す GO がありません", "no GO gives the rules before INIT")
        if self.players < CHAIRS and (absent := element.get("hai3")):
            tenhou.check_vacant([absent])
        seed = _numbers(element["seed"]).items(6, 6)
        points = _numbers(element["ten"]).amounts(self.players, _UNIT)
        hands = [self._tiles(element[f"hai{seat}"]) for seat in range(self.players)]
        dora = (seed[-1].among(self.tiles, TILE),)
        self.deal(tenhou.deal(seed, self._seat(element["oya"]), points, hands, dora))

    def _riichi(self, element: Field) -> None:
        seat = self._seat(element["who"])
        if _number(element["step"]).integer(1, 2) == 1:
            self.declare_riichi(seat)
        elif points := element.get("ten"):
            self.events.append(Standing(_numbers(points).amounts(self.players, _UNIT)))

    def _scores(self, element: Field) -> tuple[Standing, Amounts]:
        """How things stood before a result, and what it paid."""
        honba, sticks = _numbers(element["ba"]).items(2, 2)
        before, payments = _numbers(element["sc"]).paired_amounts(self.players, _UNIT, _UNIT)
        return Standing(before, sticks.integer() * STICK, honba.integer()), payments

    def _read_win(self, element: Field) -> None:
        before, payments = self._scores(element)
        if not self.wins:
            self.events.append(before)
        fu, worth, _limit = _numbers(element["ten"]).items(3, 3)
        announced = replace(
            tenhou.announce(_yaku(element), fu.integer(), worth.integer()),
            tiles=self._tiles(element.get("hai")) or None,
            dora=self._tiles(element.get("doraHai")) or None,
        )
        tile = _number(element["machi"]).among(self.tiles, TILE)
        claimed = claim(self._seat(element["who"]), self._seat(element["fromWho"]), tile)
        self.win(Win(claimed, announced, self._tiles(element.get("doraHaiUra")), payments))

    def _no_winner(self, element: Field) -> None:
        before, payments = self._scores(element)
        reason = element.get("type")
        kind = reason.among(_DRAWS, Text("流局の種類", "a kind of draw")) if reason else "exhaustive"
        shown = tuple(seat for seat in range(self.players) if element.get(f"hai{seat}"))
        no_winner = NoWinner(kind, shown if kind == "exhaustive" else None)
        self.events.extend((before, no_winner, Paid("points", payments)))


def _yaku(element: Field) -> list[tuple[int, int | None]]:
    if yakuman := element.get("yakuman"):
        return [(item.integer(), None) for item in _numbers(yakuman).items()]
    figures = [item.integer() for item in _numbers(element["yaku"]).items()]
    if len(figures) % 2:
        raise element["yaku"].is_not("役と飜数の組", "pairs of yaku and han")
    return list(zip(figures[::2], figures[1::2], strict=True))
