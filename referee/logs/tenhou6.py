"""The JSON of tenhou.net/6: for each hand, what each player took and gave, and the result."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from referee.logs import tenhou
from referee.logs.fields import CHAIRS, Field
from referee.logs.json_text import BrokenOff, place_of, value_at
from referee.logs.play_order import order_of_play, with_indicators
from referee.logs.server_game import MAX_HANDS, Options, Win, check_hands, claim, game_log, settlement
from referee.logs.tenhou6_turns import CODED_TILES, read_turns
from referee.phrases import refusal
from referee.table.events import Announced, Event, GameEnd, GameLog, Gap, HandLog, NoWinner, Paid, Tiles
from referee.text import BadInput, Place, fold

HAND_LIST = re.compile(r'"log"\s*:\s*\[')
_NEXT_HAND = re.compile(r"[\s,]*+(?=\[)")
_BETWEEN = re.compile(r"[\s,\[\]]*+")
_TENHOU_LABEL = re.compile("[三四]?[般上特鳳][東南]喰?赤?速?")
_RED_KEYS = {"aka51": 51, "aka52": 52, "aka53": 53}
_FIRST_SEAT, _RESULT = 4, 16
_WON, _UNFINISHED, _ALL_TENPAI, _NONE_TENPAI = "和了", "不明", "全員聴牌", "全員不聴"
_YAKUMAN_HAN = 13
_HAN = r"(?P<han>\d{1,3}) ?(?:[飜翻番]|han)"
_VALUE = re.compile(
    rf"(?:(?P<fu>\d{{1,3}}) ?(?:符|fu) ?)?(?:{_HAN})?\D*+"
    r"(?:(?P<each>\d{1,9})(?:-(?P<dealer>\d{1,9}))? ?(?:点|points)(?P<all>∀)?)?"
)
_YAKU = re.compile(rf"(?P<name>.+)\((?:{_HAN}|[^()]*(?:役満|役满|yakuman))[^()]*\)")


def read_tenhou6(text: str, name: str) -> GameLog:
    """One game, or one after another, whole or a hand to a document."""
    return _read(_documents(text, name), name)


def read_linked(texts: Iterable[str], name: str) -> GameLog:
    """The same from texts that each begin with a document, and may go on with anything."""
    return _read((_document_at(0, text, name)[0] for text in texts), name)


def _read(documents: Iterable[Field], name: str) -> GameLog:
    try:
        return _game(list(documents))
    except BadInput as error:
        raise error.at(Place(name)) from None


def _documents(text: str, name: str) -> Iterator[Field]:
    position = 0
    while (gap := _BETWEEN.match(text, position)) and (position := gap.end()) < len(text):
        if text[position] != "{":
            raise refusal("log.more_after_end", place_of(position, text, name))
        document, position = _document_at(position, text, name)
        yield document


def _document_at(position: int, text: str, name: str) -> tuple[Field, int]:
    """Of one that breaks off, the hands that were written out."""
    with suppress(BrokenOff):
        value, end = value_at(position, text, name)
        return Field(value), end
    hands = []
    if opening := HAND_LIST.search(text, position):
        position = opening.end()
        with suppress(BrokenOff):
            while start := _NEXT_HAND.match(text, position):
                hand, position = value_at(start.end(), text, name)
                hands.append(hand)
                check_hands(len(hands))
    return Field({"log": hands, "broken_off": True}), len(text)


def _game(documents: list[Field]) -> GameLog:
    logs = [document["log"].items(most=MAX_HANDS) for document in documents]
    check_hands(sum(map(len, logs)))
    written = [[hand.items(_RESULT, _RESULT + 1) for hand in log] for log in logs]
    players = CHAIRS if any(parts[_RESULT - 3].value for log in written for parts in log) else 3
    rule, names, lobby = (documents[0].get(key) for key in ("rule", "name", "lobby"))
    label = field.text() if rule and (field := rule.get("disp")) else ""
    exported = bool(label) and not _TENHOU_LABEL.fullmatch(label)
    hands: list[HandLog] = []
    counters = [parts[0] for log in written for parts in log]
    for document, log in zip(documents, written, strict=True):
        if (other := document.get("rule")) and rule and other.value != rule.value:
            raise refusal("log.other_rules")
        if hands and log and not _follows(counters[len(hands) - 1], counters[len(hands)], players):
            hands[-1].events += [Gap()] * (not isinstance(hands[-1].events[-1], GameEnd))
        hands += (_hand(parts, players, exported) for parts in log)
        # A tool that splits a game into hands may copy the final scores to each.
        whole = len(log) > 1 or (len(counters) == len(log) == 1 and _is_first(counters[0]))
        if whole and (final := document.get("sc")) and final.value:
            hands[-1].events.append(GameEnd(*final.paired_amounts(players, 1, tenhou.RESULT_UNIT)))
    last, broken_off = hands[-1].events[-1] if hands else None, bool(documents[-1].get("broken_off"))
    # Without final scores this is an export of chosen hands, unless it reads as a game's beginning.
    from_start = (isinstance(last, GameEnd) and len(documents) == 1) or (
        len(hands) + broken_off > 1 and _is_first(counters[0])
    )
    game = game_log(
        hands,
        players,
        _options(rule or Field({}), label, exported),
        [name.text() for name in names.items()] if names else [],
        from_start=from_start,
        cut_short=not isinstance(last, GameEnd) and (broken_off or from_start or not isinstance(last, Paid)),
    )
    number = lobby.value if lobby and isinstance(lobby.value, int) else 0
    return replace(
        game,
        custom=exported or number >= tenhou.FIRST_TOURNAMENT_LOBBY,
        reds=_reds(rule or Field({}), players),
    )


def _is_first(counters: Field) -> bool:
    return all(each.value == 0 for each in counters.items())


def _follows(earlier: Field, later: Field, players: int) -> bool:
    """Whether a hand could come straight after another, by their rounds and honba."""
    (before, honba), (now, more) = ([each.integer() for each in c.items(3, 3)[:2]] for c in (earlier, later))
    step = 1 if before % CHAIRS + 1 < players else CHAIRS - players + 1
    return (now - before, more) in ((0, honba + 1), (step, 0), (step, honba + 1))


def _reds(rule: Field, players: int) -> Tiles | None:
    counts = {code: count.integer(most=4) for key, code in _RED_KEYS.items() if (count := rule.get(key))}
    played = [code for code in counts if players == CHAIRS or code != _RED_KEYS["aka51"]]
    return tuple(CODED_TILES[code] for code in played for _ in range(counts[code])) if counts else None


def _options(rule: Field, label: str, exported: bool) -> Options:
    # Other programs write free text, from which a missing letter proves nothing.
    if_absent = True if label and not exported else None
    reds = [count.integer() for key in ("aka", *_RED_KEYS) if (count := rule.get(key))]
    south, east = (re.search(words, label, re.IGNORECASE) for words in ("南|south", r"東|东|\beast"))
    return Options(
        east_only=False if south else True if east else None,
        no_red=not any(reds) if reds else False if "赤" in label else if_absent,
        no_open_tanyao=False if "喰" in label else if_absent,
    )


def _hand(parts: list[Field], players: int, exported: bool) -> HandLog:
    counters = parts[0].items(3, 3)
    dealer = tenhou.seat_from(counters[0], 0, counters[0].integer(), players)
    dora, ura = parts[2].tiles(CODED_TILES), parts[3].tiles(CODED_TILES)
    absent = _FIRST_SEAT + 3 * players
    tenhou.check_vacant(parts[absent:_RESULT])
    dealt, takes, gives = (parts[_FIRST_SEAT + column : absent : 3] for column in range(3))
    hands = [tiles.tiles(CODED_TILES) for tiles in dealt]
    deal = tenhou.deal(counters, dealer, parts[1].amounts(players), hands, dora[:1])
    turns = [read_turns(takes[seat], gives[seat], seat, players) for seat in range(players)]
    result = _result(parts[_RESULT], ura, players, exported) if parts[_RESULT:] else []
    return HandLog([deal, *with_indicators(order_of_play(turns, dealer), dora[1:]), *result])


def _result(field: Field, ura: Tiles, players: int, exported: bool) -> list[Event]:
    if field.value in ([], [_UNFINISHED]):
        return []
    title, *rest = field.items(1, 1 + 2 * CHAIRS)
    kind = tenhou.term("draws", title.text())
    if title.value == _WON or (kind is None and len(rest) > 1):
        if not rest or len(rest) % 2:
            raise field.is_not("点数移動と和了内容の組", "payments and details for each winner")
        pairs = zip(rest[::2], rest[1::2], strict=True)
        return list(settlement([_win(paid, detail, ura, players, exported) for paid, detail in pairs]))
    tenpai = {_ALL_TENPAI: tuple(range(players)), _NONE_TENPAI: ()}.get(title.text())
    paid = rest[0].amounts(players) if rest else (0,) * players
    # Some exporters have only the one word for every draw.
    vague = exported and kind == "exhaustive" and tenpai is None and not any(paid)
    return [NoWinner(None if vague else kind, tenpai), Paid("points", paid)]


def _win(payments: Field, detail: Field, ura: Tiles, players: int, exported: bool) -> Win:
    winner, source, *rest = detail.items(3)
    claimed = claim(winner.seat(players), source.seat(players))
    stated = _VALUE.match(fold(rest[1].text()) if rest[1:] else "")
    assert stated
    fu, han, each, dealer = (int(stated[key] or 0) for key in ("fu", "han", "each", "dealer"))
    worth = each * (players - 2) + dealer if dealer else each * (players - 1) if stated["all"] else each
    if exported and claimed.tsumo and (players < CHAIRS or not (dealer or stated["all"])):
        worth = 0  # Exporters differ on whose share this is.
    announced = tenhou.announce(map(_yaku, rest[2:]), fu or None, worth or None)
    if announced.yakuman and exported:
        # They mark a double yakuman as they do a single one.
        announced = Announced(worth=announced.worth)
    elif han and not announced.yakuman:
        # The total is a statement of its own, which a sum of the yaku would hide if it were wrong.
        announced = replace(announced, han=han)
    return Win(claimed, announced, ura, payments.amounts(players))


def _yaku(field: Field) -> tuple[str, int | None]:
    stated = _YAKU.fullmatch(fold(field.text()[:100]))
    if not stated:
        raise field.is_not("役名と飜数", "a yaku with its han in brackets")
    han = int(stated["han"]) if stated["han"] else None
    whole_hand = (
        han and han % _YAKUMAN_HAN == 0 and tenhou.term("yaku", stated["name"]) not in ("dora", "ura")
    )
    return stated["name"], None if whole_hand else han
