"""The JSON of tenhou.net/6: for each hand, what each player took and gave, and the result."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace

from referee.logs import tenhou
from referee.logs.fields import CHAIRS, Field
from referee.logs.json_text import BrokenOff, place_of, value_at
from referee.logs.play_order import order_of_play, with_indicators
from referee.logs.server_game import MAX_HANDS, Options, Win, check_hands, claim, game_log, settlement
from referee.logs.tenhou6_turns import CODED_TILES, read_turns
from referee.table.events import (
    Announced,
    Event,
    GameEnd,
    GameLog,
    HandLog,
    NoWinner,
    Paid,
    Tiles,
)
from referee.text import BadInput, Place, Text

HAND_LIST = re.compile(r'"log"\s*:\s*\[')
_NEXT_HAND = re.compile(r"[\s,]*+(?=\[)")
_TENHOU_LABEL = re.compile("[三四]?[般上特鳳][東南]喰?赤?速?")
_RED_KEYS = ("aka", "aka51", "aka52", "aka53")
_FIRST_SEAT, _RESULT = 4, 16
_WON, _UNFINISHED, _ALL_TENPAI, _NONE_TENPAI = "和了", "不明", "全員聴牌", "全員不聴"
_DRAWS = {
    "流局": "exhaustive",
    "流し満貫": "exhaustive",
    _ALL_TENPAI: "exhaustive",
    _NONE_TENPAI: "exhaustive",
    "九種九牌": "nine-terminals",
    "四風連打": "four-winds",
    "四家立直": "four-riichi",
    "四槓散了": "four-kans",
    "三家和了": "triple-ron",
}
_VALUE = re.compile(
    r"(?:(?P<fu>\d{1,3})符)?(?:(?P<han>\d{1,3})飜)?\D*"
    r"(?P<each>\d{1,9})(?:-(?P<dealer>\d{1,9}))?点(?P<all>∀)?"
)
_YAKU = re.compile(r"([^(]+)\((?:(\d{1,3})飜|[^)]*役満)\)")


def read_tenhou6(text: str, name: str) -> GameLog:
    try:
        try:
            return _game(_document(text, name), broken_off=False)
        except BrokenOff:
            return _game(Field({"log": _whole_hands(text, name)}), broken_off=True)
    except BadInput as error:
        raise error.at(Place(name)) from None


def _document(text: str, name: str) -> Field:
    value, end = value_at(len(text) - len(text.lstrip()), text, name)
    if rest := text[end:].lstrip():
        place = place_of(len(text) - len(rest), text, name)
        raise BadInput("牌譜の後に余分な内容があります", "there is more after the end of the log", place)
    return Field(value)


def _whole_hands(text: str, name: str) -> list[object]:
    """The hands that were written out before the file broke off."""
    hands = []
    if opening := HAND_LIST.search(text):
        position = opening.end()
        with suppress(BrokenOff):
            while start := _NEXT_HAND.match(text, position):
                hand, position = value_at(start.end(), text, name)
                hands.append(hand)
                check_hands(len(hands))
    return hands


def _game(document: Field, broken_off: bool) -> GameLog:
    written = [hand.items(_RESULT, _RESULT + 1) for hand in document["log"].items(most=MAX_HANDS)]
    players = CHAIRS if any(parts[_RESULT - 3].value for parts in written) else 3
    hands = [_hand(parts, players) for parts in written]
    final, names = document.get("sc"), document.get("name")
    if final and final.value and hands:
        hands[-1].events.append(GameEnd(*final.paired_amounts(players, 1, tenhou.RESULT_UNIT)))
        from_start, cut_short = True, False
    else:
        # Without final scores this is an export of chosen hands, unless it reads as a game's beginning.
        from_start = len(hands) + broken_off > 1 and all(c.value == 0 for c in written[0][0].items())
        unfinished = any(not isinstance(hand.events[-1], Paid) for hand in hands[-1:])
        cut_short = broken_off or from_start or unfinished
    return game_log(
        hands,
        players,
        _options(document.get("rule") or Field({})),
        [name.text() for name in names.items()] if names else [],
        from_start=from_start,
        cut_short=cut_short,
    )


def _options(rule: Field) -> Options:
    label = field.text() if (field := rule.get("disp")) else ""
    # Other programs write free text, from which a missing letter proves nothing.
    if_absent = True if _TENHOU_LABEL.fullmatch(label) else None
    reds = [count.integer() for key in _RED_KEYS if (count := rule.get(key))]
    return Options(
        east_only=False if "南" in label else True if "東" in label else None,
        no_red=not any(reds) if reds else False if "赤" in label else if_absent,
        no_open_tanyao=False if "喰" in label else if_absent,
    )


def _hand(parts: list[Field], players: int) -> HandLog:
    counters = parts[0].items(3, 3)
    dealer = tenhou.seat_from(counters[0], 0, counters[0].integer(), players)
    dora, ura = parts[2].tiles(CODED_TILES), parts[3].tiles(CODED_TILES)
    absent = _FIRST_SEAT + 3 * players
    tenhou.check_vacant(parts[absent:_RESULT])
    dealt, takes, gives = (parts[_FIRST_SEAT + column : absent : 3] for column in range(3))
    hands = [tiles.tiles(CODED_TILES) for tiles in dealt]
    deal = tenhou.deal(counters, dealer, parts[1].amounts(players), hands, dora[:1])
    turns = [read_turns(takes[seat], gives[seat], seat, players) for seat in range(players)]
    result = _result(parts[_RESULT], ura, players) if parts[_RESULT:] else []
    return HandLog([deal, *with_indicators(order_of_play(turns, dealer), dora[1:]), *result])


def _result(field: Field, ura: Tiles, players: int) -> list[Event]:
    if field.value in ([], [_UNFINISHED]):
        return []
    title, *rest = field.items(1, 1 + 2 * CHAIRS)
    if title.value == _WON:
        if not rest or len(rest) % 2:
            raise field.is_not("点数移動と和了内容の組", "payments and details for each winner")
        pairs = zip(rest[::2], rest[1::2], strict=True)
        return list(settlement([_win(payments, detail, ura, players) for payments, detail in pairs]))
    kind = title.among(_DRAWS, Text("局の結果", "the result of a hand"))
    tenpai = {_ALL_TENPAI: tuple(range(players)), _NONE_TENPAI: ()}.get(title.text())
    return [NoWinner(kind, tenpai), Paid("points", rest[0].amounts(players) if rest else (0,) * players)]


def _win(payments: Field, detail: Field, ura: Tiles, players: int) -> Win:
    winner, source, _liable, value, *yaku = detail.items(4)
    claimed = claim(winner.seat(players), source.seat(players))
    return Win(claimed, _announced(value, yaku, players), ura, payments.amounts(players))


def _announced(value: Field, yaku: list[Field], players: int) -> Announced:
    stated = _VALUE.match(value.text())
    if not stated:
        raise value.is_not("和了点（例: 30符3飜3900点）", "a hand's value, like 30符3飜3900点")
    worth = int(stated["each"])
    if stated["dealer"]:
        worth = worth * (players - 2) + int(stated["dealer"])
    elif stated["all"]:
        worth *= players - 1
    announced = tenhou.announce(map(_yaku, yaku), int(stated["fu"]) if stated["fu"] else None, worth)
    # The total is a statement of its own, which a sum of the yaku would hide if it were wrong.
    return replace(announced, han=int(stated["han"])) if stated["han"] else announced


def _yaku(field: Field) -> tuple[str, int | None]:
    stated = _YAKU.fullmatch(field.text())
    if not stated:
        raise field.is_not("役名と飜数", "a yaku with its han in brackets")
    return stated[1], int(stated[2]) if stated[2] else None
