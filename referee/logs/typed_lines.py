"""What one line of a typed log says, whatever lines are around it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import cast

from referee.logs.typed_heading import read_heading, with_players
from referee.logs.typed_payments import people, read_payment, read_points
from referee.logs.typed_phrases import Phrase, amount, readings
from referee.logs.typed_statements import (
    DealPart,
    Detail,
    Dora,
    Readiness,
    Setting,
    Statement,
    Tsumogiri,
    Turn,
    Ura,
    Verdict,
    Win,
)
from referee.phrases import refusal
from referee.rulings.book import Rulebook
from referee.rulings.line import read_line
from referee.rulings.terms import read_round
from referee.table.events import (
    SEAT_NAMES,
    STICK,
    Action,
    ActionKind,
    Claim,
    Deal,
    GameEnd,
    Gap,
    Incident,
    NoWinner,
    Seat,
    Standing,
    Throw,
    Told,
)
from referee.text import BadInput, Place
from referee.tiles.notation import parse_tiles
from referee.words.tokens import Token, tokenize
from referee.words.vocabulary import Vocabulary

MAX_LINE = 500
UNNAMED = -1
_FEWEST_HELD = 4
_WINNING = ("RON", "TSUMO", "DRAWS_OR_WINS")
"""Tiles with no word to say what they are can only be a hand if there are this many."""


@lru_cache(maxsize=16)
def reader(book: Rulebook, names: tuple[str, ...]) -> Callable[..., tuple[Statement | Setting, ...]]:
    """Reads lines for these players, and remembers them, since most are seen again. Errors have a column."""
    return lru_cache(maxsize=1 << 13)(partial(_read, book, with_players(book, names)))


def _read(
    book: Rulebook, vocabulary: Vocabulary, line: str, dealer: Seat | None = None
) -> tuple[Statement | Setting, ...]:
    if len(line) > MAX_LINE:
        raise refusal("typed.long_line", n=MAX_LINE)
    if heading := read_heading(line, len(book.seats)):
        return heading
    tokens = tokenize(line.replace("＃", "#").partition("#")[0], vocabulary)
    if all("PAUSE" in token.senses for token in tokens):
        return ()
    if dealer is not None:
        tokens = [
            each._replace(senses={"SEAT": str(dealer)}) if "DEALER" in each.senses else each
            for each in tokens
        ]
    meanings, errors = [], []
    for reading in readings(book, tokens):
        try:
            meanings.append(tuple(said for each in reading.parts() for said in _of_sentence(book, each)))
        except BadInput as error:
            errors.append(error)
    if not meanings:
        raise errors[0]
    if len(meanings) > 1:
        meanings = [each for each in meanings if all(map(_is_whole, each))] or meanings
    if len(meanings) > 1 and len(set(map(repr, meanings))) > 1:
        raise refusal("typed.two_ways", Place(column=1))
    return meanings[0]


def _is_whole(said: Statement) -> bool:
    """Where a hand runs into the tiles after it, it ends at its thirteenth."""
    return not isinstance(said, Told) or len(parse_tiles(said.facts.get("hand", "?"))) % 3 == 1


def _of_sentence(book: Rulebook, sentence: Phrase) -> Iterator[Statement]:
    by, fronted, nobody = sentence.seat(), None, bool(sentence.tokens("NOBODY"))
    parts = sentence.parts()
    # In 「流局時にBの多牌が発覚」 the details come before what they are of.
    for clause in parts[::-1] if len(parts) == 2 and parts[0].kind == "details" else parts:
        if clause.kind == "dealer-is":
            yield DealPart(Deal(dealer=(by := clause.seat())))
        elif clause.kind == "level":
            yield Standing((amount(clause.tokens("IN_POINTS")[0], "points"),) * len(book.seats))
        elif clause.kind == "game-kind":
            if (players := int(clause.values("GAME_KIND")[0])) not in (len(book.seats), len(book.playing)):
                raise clause.refused(f"rules_for_{players}")
        elif clause.kind == "resting":
            dealers = [
                seat for seat in book.seats if clause.seat() in book.ask(book.table(), "resting", seat)
            ]
            if not dealers:
                raise clause.refused("rules_for_4")
            yield DealPart(Deal(dealer=dealers[0]))
        elif clause.kind == "fronted":
            fronted = clause
        elif clause.kind == "mishap" and (by is not None or nobody):
            yield _mishap(by, clause)
        elif clause.kind == "mishap" or (nobody and clause.kind not in ("details", "remark")):
            raise clause.refused("whose_mishap")
        elif clause.kind in ("win", "worth", "deals-in"):
            yield _win(book, by, clause, fronted)
        elif by is None or clause.kind in ("details", "verdict", "remark", "readiness", "gap", "turn"):
            yield from _of_table(by, clause)
        else:
            yield from _of_player(book, by, clause, fronted)


def _of_table(by: Seat | None, clause: Phrase) -> Iterator[Statement]:
    match clause.kind:
        case "deal":
            yield _deal(clause, clause.parts("dealer", "honba", "deposits"))
        case "dealer" | "honba" | "deposits":
            yield DealPart(_deal(clause, [clause]))
        case "dora":
            if clause.tokens("SUBJECT") and "MAYBE_DORA" in clause.tokens("DORA")[0].senses:
                raise clause.refused("indicator")
            yield Dora(clause.tiles())
        case "ura":
            yield Ura(clause.tiles(), clause.tile_text())
        case "wall":
            yield Told(None, {"wall": clause.tile_text()})
        case "table":
            yield Told(None, clause.facts())
        case "gap":
            yield Gap()
        case "turn":
            yield Turn(amount(clause.tokens("NUMBER")[0], "points"))
        case "no-winner":
            ready = clause.part("ready")
            tenpai = tuple(sorted(set(map(int, ready.values("SEAT"))))) if ready else None
            yield NoWinner(next(iter(clause.values("END", "ABORT")), "exhaustive"), tenpai)
        case "readiness":
            ready_ = bool(clause.tokens("TENPAI")) and not clause.tokens("NOT")
            two = any("TWO" in each.senses for each in clause.tokens("EVERYONE"))
            yield Readiness(people(clause) if by is None else (by,), ready_, bool(clause.tokens("ONLY")), two)
        case "end":
            yield GameEnd(read_points(clause) if clause.parts("share") else None, facts=clause.facts())
        case "details":
            yield Detail(by, _details(by, clause))
        case "together":
            for seat in map(int, clause.values("SEAT")):
                won = Win(Claim(seat, False, clause.tile()), "outright", {})
                yield won if clause.tokens("RON", "DOUBLE_RON") else Tsumogiri(Action("discard", seat, None))
        case "verdict":
            yield Verdict(by, any("SWAP" in each.senses for each in clause.words()))
        case "standing" | "paid" | "transfer" | "unpaid":
            yield from read_payment(clause)


def _of_player(book: Rulebook, by: Seat, clause: Phrase, fronted: Phrase | None) -> Iterator[Statement]:
    declares = tuple(clause.values("DECLARATION", "PRETENCE"))
    match clause.kind:
        case "drawn" if clause.tile():
            yield Win(Claim(by, True, clause.tile()), "as ツモ", {})
        case "draw" | "drawn":
            yield Action("draw", by, clause.tile())
        case "replacement":
            yield Detail(by, {"missed": "replacement"}, Action("draw", by, None))
        case "discard":
            yield Action("discard", by, clause.tile(), declares=declares)
        case "unseen-turn":
            yield Action("draw", by, None)
            clause.kind = "discard"
            yield from _of_player(book, by, clause.part("discard") or clause, None)
        case "tsumogiri":
            yield Tsumogiri(Action("discard", by, clause.tile(), declares=declares))
        case "call":
            yield _meld(by, clause, fronted)
        case "extract":
            times = min(amount(clause.tokens("NUMBER")[0], "chips"), 9) if clause.tokens("NUMBER") else 1
            for index, tile in enumerate(clause.tiles() * times):
                if index:
                    yield Action("draw", by, None)
                yield Action("extract", by, tile)
        case "kan-forgotten":
            yield Tsumogiri(Action("discard", by, clause.tile()))
            yield Incident("missed-kan", by, {"tile": clause.tile_text()})
        case "used-at-once":
            yield Action("draw", by, clause.tile())
            yield Action(cast(ActionKind, next(iter(clause.values("KAN")), "extract")), by, clause.tile())
        case "passes":
            yield from [Told(by, {"passed": clause.tile_text()})] * bool(clause.tile_text())
        case "dice":
            called = clause.part("called")
            yield Throw(by, _pairs(clause), _pairs(called)[0] if called else None, clause.facts())
        case "in-force":
            yield Told(by, {"in_force": list(declares)})
        case "declared" | "declares":
            yield Told(by, {clause.kind: list(declares)})
        case "points-left":
            yield Told(by, {"points": str(amount(clause.tokens("AMOUNT")[0], "points"))})
        case "has":
            yield Told(by, clause.facts())
        case _:
            yield from _tiles_shown(book, by, clause)


def _tiles_shown(book: Rulebook, by: Seat, clause: Phrase) -> Iterator[Told]:
    if clause.kind == "bare-hand" and len(clause.tiles()) < _FEWEST_HELD:
        raise clause.refused("bare_tiles")
    melds = []
    for meld in clause.parts("meld"):
        kind = meld.values("MELD")[0].removeprefix("added-")
        melds.append(f"{kind} {meld.tile_text() * (1 if len(meld.tiles()) > 1 else _size(kind))}")
        book.terms.meld(melds[-1])
    if melds:
        yield Told(by, {"melds": melds})
    if clause.tiles():
        yield Told(by, {clause.kind.removeprefix("bare-"): clause.tile_text()})


def _size(meld: str) -> int:
    return 3 if meld in ("chi", "pon") else 4


def _meld(by: Seat, clause: Phrase, fronted: Phrase | None) -> Action:
    source = (fronted or clause).seat_of("source")
    written = fronted if fronted and fronted.tile_text() else clause
    if not clause.values("MELD") and not ((tile := written.tile()) and tile.suit == "honour"):
        raise clause.refused("which_call")
    kind = cast(ActionKind, next(iter(clause.values("MELD")), "pon"))
    size = _size(kind)
    if own := clause.part("own"):
        return Action(kind, by, written.tile(), own.seen_tiles(size - 1), source)
    if len(clause.tiles()) <= 1:
        return Action(kind, by, written.tile(), source=source)
    if kind == "added-kan":
        return Action(kind, by, clause.seen_tiles(size)[-1])
    if kind == "closed-kan":
        tiles = clause.seen_tiles(size)
        return Action(kind, by, tiles[0], tiles)
    return Action(kind, by, None, clause.seen_tiles(size - 1, size), source)


def _win(book: Rulebook, by: Seat | None, clause: Phrase, fronted: Phrase | None) -> Win:
    listed = [value.words() for value in clause.parts("value")]
    # A tile that could be extracted was, if it stands in the list of what the win was worth.
    opened = max(each.start for each in (*listed[0], *clause.tokens(*_WINNING))) if listed else None
    spares = [
        each for each in clause.tokens("TILE") if opened and "SPARE" in each.senses and each.start > opened
    ]
    values = {words[0].start: _as_written(words) for words in (*listed, *zip(spares))}
    try:
        worth = read_line(book, ", ".join(values.values()))
    except BadInput as error:
        raise BadInput(*error.message, Place(column=min(values) + 1)) from None
    source = (fronted or clause).seat_of("source")
    tile = clause.tile(but=spares) or (fronted.tile() if fronted else None)
    extracted = parse_tiles(worth.arguments.get("extracted", ""))
    tsumo, flags = bool(clause.tokens("TSUMO", "DRAWS_OR_WINS")), tuple(worth.arguments.get("flags", ()))
    declared = (*clause.values("DECLARATION"),)
    if clause.kind == "deals-in":
        winner = next(map(int, clause.values("SEAT")), UNNAMED)
        return Win(Claim(winner, False, tile, by, flags), "in passing", worth.facts, declared, extracted)
    if tsumo and source is not None:
        raise clause.refused("tsumo_source")
    if tile and tile.suit == "flower":
        raise clause.refused("won_on_flower")
    last = clause.tokens("TILE", *_WINNING)[-1:]
    if "named" in worth.facts and tile and tile.suit == "honour" and last == clause.tokens("TILE"):
        raise refusal("typed.tile_or_yaku", last[0].place, word=last[0].text)
    if by is None and not values:
        raise clause.refused("who")
    claim = Claim(UNNAMED if by is None else by, tsumo, tile, source, flags, clause.facts())
    if by is None or not (tsumo or clause.tokens("RON") or source is not None):
        return Win(claim, "worth only", worth.facts, declared, extracted)
    bare = clause.tokens("DRAWS_OR_WINS") and len(clause.words()) == 1
    return Win(claim, "as ツモ" if bare else "outright", worth.facts, declared, extracted)


def _as_written(words: Sequence[Token]) -> str:
    gaps = (" " * (one.end < other.start) for one, other in pairwise(words))
    return "".join(gap + word.text for gap, word in zip(("", *gaps), words, strict=True))


def _mishap(by: Seat | None, clause: Phrase) -> Incident | Detail:
    facts = _details(by, clause)
    slip = next((part for part in clause.parts() if part.kind not in _DETAILS), None)
    named = [token.senses for token in (*clause.tokens("MISHAP", "MISCALL"), *(slip.words() if slip else ()))]
    facts = dict(senses["IMPLIED"].split("=") for senses in named if "IMPLIED" in senses) | facts
    for tile in [*(senses["TILE"] for senses in named if "TILE" in senses), *clause.values("TILE", "HUE")]:
        if facts.setdefault("tile", tile) != tile:
            raise clause.refused("twice", word="tile")
    for call in (slip or clause).values("CALL", "CLAIM"):
        facts["call"] = call
    if slip and slip.kind == "peek":
        facts["seen"] = "hand" if slip.tokens("HOLDS") else "wall"
    if slip and (owner := slip.seat()) is not None:
        facts |= {"of": SEAT_NAMES[owner]} | ({"moved": "hand"} if slip.kind == "other" else {})
    kind = slip.kind if slip else named[0]["MISHAP"] if named else clause.values("IDENTIFIER")[0]
    incident = Incident(kind, by, facts)
    laid_down = slip and slip.kind == "revealed-hand" and not clause.tokens("FACT")
    return Detail(by, facts | {"hand_revealed": "true"}, incident) if laid_down else incident


_DETAILS = ("said", "laid-open", "kept-standing", "in-time")


def _details(by: Seat | None, clause: Phrase) -> dict[str, str]:
    facts = dict(detail.split("=") for detail in clause.values("DETAIL"))
    for part in clause.parts(*_DETAILS):
        if part.kind == "said":
            facts["call"] = part.values("CALL")[0]
        elif part.kind in ("laid-open", "kept-standing"):
            facts["hand_revealed"] = "true" if part.kind == "laid-open" else "false"
        elif part.tokens("DRAWING"):
            facts["found"] = "before-next-draw"
        else:
            facts["found"] = "before-own-discard" if part.seat() in (by, None) else "before-next-discard"
    return facts | clause.facts()


def _deal(clause: Phrase, parts: list[Phrase]) -> Deal:
    deal = Deal()
    for name in clause.parts("round"):
        try:
            deal.wind, deal.number = read_round(name.values("WIND", "ROUND")[0] + name.values("AMOUNT")[0])
        except BadInput as error:
            raise error.at(name.words()[0].place) from None
    for part in parts:
        if getattr(deal, part.kind) is not None:
            raise part.refused("twice")
        written = next(iter(part.values("SEAT", "NUMBER")), "0")
        if not written.isdigit() or (part.kind == "honba" and len(written) > 2):
            raise part.refused("count")
        sticks = part.kind == "deposits" and not any("IN_POINTS" in each.senses for each in part.words())
        setattr(deal, part.kind, int(written) * (STICK if sticks else 1))
    return deal


def _pairs(clause: Phrase) -> tuple[tuple[int, ...], ...]:
    """Two dice are written `1-4`, `1.4`, `1,4` or `14`."""
    dice = [int(digit) for figure in clause.values("AMOUNT") for digit in figure if digit.isdigit()]
    if len(dice) % 2 or not all(1 <= die <= 6 for die in dice) or (clause.kind == "called" and len(dice) > 2):
        raise refusal("typed.dice", clause.tokens("AMOUNT")[0].place)
    return tuple(zip(dice[::2], dice[1::2], strict=True))
