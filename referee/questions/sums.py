"""Reads the figures of a "how much" question. Every number in it must find a use, or there is no sum."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise, product

from referee.phrases import refusal
from referee.questions.knowledge import Reading, Table
from referee.questions.replies import is_settled
from referee.questions.situations import (
    Choice,
    Fork,
    Question,
    Scene,
    Version,
    dealer_fork,
    listed_fork,
    merged,
    settled,
)
from referee.questions.thesaurus import NUMBER, TILES, Sentence, Word
from referee.rulings.line import read_line
from referee.rulings.score import score
from referee.table.events import SEAT_NAMES
from referee.text import BadInput

COUNT = "#"
"""In `[win]`, marks a word that is counted."""
_MEASURES = ("han", "fu", "honba", "yaku")
"""Their numbers come first."""
_UNITS = ("piece", "points", "times", "person", "extract", "hit")
_LEAST_POINTS = 300
_UNVALUED = ("mangan", "haneman", "baiman")
"""No chips turn on these ranks, so a question about chips may leave the value out."""
_USUAL_FU = (30, 40, 20, 25, 50, 60, 70)
_CALL, _MISS = [1, 2], [3, 4]
_THROWS = 4

Sum = tuple[Scene, list[Version]]


def _unreadable() -> BadInput:
    return refusal("ask.no_sum")


def _counted(question: Question, sentence: Sentence) -> tuple[dict[str, int], list[int]]:
    """How many there are of each thing that a win may have, and the numbers that count nothing."""
    known, counts, spare = question.knowledge.win_words, dict[str, int](), []
    words = [word for word in sentence.words if word.idea and word.idea not in _UNITS]
    # In 青ぽっち the colour is the pocchi's, and in 金北 the north is the gold one.
    for first, second in pairwise(words):
        if (
            (pair := f"{first.idea} {second.idea}") in known
            and first.phrase == second.phrase
            and first in words
        ):
            words[words.index(first) : words.index(second) + 1] = [first._replace(idea=pair, end=second.end)]
    given: dict[Word, int] = {}

    def takers(at: int) -> list[Word]:
        beside = [word for word in words[max(at - 1, 0) : at + 2] if COUNT in known.get(word.idea, "")]
        free = [word for word in beside if word not in given and word.phrase == words[at].phrase]
        after = [word for word in free if word.end >= words[at].end and word.start <= words[at].end + 1]
        leading = [
            word
            for word in after
            if word.idea in _MEASURES or sentence.plain.isascii() or word.start == words[at].start
        ]
        return leading or [word for word in free if word.idea not in _MEASURES or word.idea == "honba"]

    for at, word in enumerate(words):
        if word.idea == NUMBER:
            number = int(float(word.value))
            if number >= _LEAST_POINTS or not (free := takers(at)):
                spare.append(number)
            elif not (number == 5 and free[0].idea in ("red", "gold") and free[0].end >= word.start - 1):
                given[free[0]] = number
    for word in words:
        if word in given or word.idea not in (*_MEASURES, NUMBER, TILES):
            counts[word.idea] = counts.get(word.idea, 0) + given.get(word, 1)
    return counts, spare


def _line(question: Question, counts: dict[str, int]) -> list[str]:
    """Those things as words for the calculator."""
    catalog, known = question.book.catalog, question.knowledge.win_words
    terms = {term for enum in ("Yaku", "Declaration", "Rank") for term in catalog.terms[enum]}
    line = []
    for idea, count in counts.items():
        word = known.get(idea, idea if idea in terms else "")
        line += word.replace(COUNT, f"{count} ").split(", ") if word else []
    return line


def holding(question: Question, sentence: Sentence) -> Table:
    """A player's declarations, extracted tiles, hand and melds, as a situation gives them."""
    held: Table = {}
    for text in (", ".join(_line(question, _counted(question, sentence)[0])), sentence.typed):
        with suppress(BadInput):
            told = read_line(question.book, text, skipping=True).arguments
            keys = ("hand", "melds") if text is sentence.typed else ("declared", "extracted")
            held |= {key: told[key] for key in keys if key in told}
            held |= {"hand": told["hand"] + told["tile"]} if {"hand", "tile"} <= told.keys() else {}
    return held


def _winner_deals(sentence: Sentence) -> tuple[bool | None, bool]:
    """Whether the winner deals, and whether the dealer pays. 親に振った names the winner, 親で振った the payer."""
    ideas, winner, payer = set(sentence.ideas), set[str](), set[str]()
    for word in (word for word in sentence.words if word.idea in ("dealer", "non-dealer")):
        marks = {each.idea for each in sentence.words if each.start == word.start}
        is_subject = sentence.plain[word.end : word.end + 1] in ("が", "は", "で") or "me" in marks
        pays = "from" in marks or (
            is_subject and "to" not in marks and not ideas.isdisjoint(("deal-in", "by-another"))
        )
        (payer if pays else winner).add(word.idea)
    winner |= {"non-dealer"} if "dealer" in payer or "-dealer" in ideas else set()
    return (winner == {"dealer"} if len(winner) == 1 else None), "dealer" in payer


def _as_value(points: list[int], deals: bool | None) -> list[str]:
    """A win may be named by what it pays in ordinary mahjong: 5200, or 1300 and 2600."""
    for fu, han in product(_USUAL_FU, range(1, 5)):
        basic = fu * 2 ** (han + 2)
        shares = [[1, 2]] if len(points) == 2 else [[6], [2]] if deals else [[4]]
        if any(
            sorted(points) == [-(-min(basic, 2000) * each // 100) * 100 for each in way] for way in shares
        ):
            if basic >= 2000 or fu > 25 or (len(points) == 2 and han > 1):
                return [f"{han} han", f"{fu} fu"]
    raise _unreadable()


def _win(reading: Reading, question: Question) -> Sum:
    sentence, voice, book = question.sentence, question.voice, question.book
    if question.shape:
        return _whole_hand(question)
    counts, spare = _counted(question, sentence)
    deals, _ = _winner_deals(sentence)
    ranks = counts.keys() & book.catalog.terms["Rank"].keys()
    if "han" in counts or "yaku" in counts:
        # Beside a number of han, a rank is what the asker expects.
        counts = {idea: count for idea, count in counts.items() if idea not in ranks}
    line, valued = _line(question, counts), bool(ranks or counts.keys() & {"han", "yaku"})
    points = [number for number in spare if number >= _LEAST_POINTS]
    if points and not valued:
        line, deals = line + _as_value(points, deals), False if len(points) == 2 else deals
    if set(spare) - {*points, 13}:
        raise _unreadable()
    tsumo = not counts.keys().isdisjoint(("tsumo", "drew")) or (len(points) == 2 and not valued)
    ways = [
        Choice("no", voice("ask.ron"), {"way": "ron"}),
        Choice("yes", voice("ask.tsumo"), {"way": "tsumo"}),
    ]
    forks = [
        dealer_fork(question, deals, [{"seat": "non-dealer"}, {"seat": "dealer"}]),
        Fork("win.tsumo", voice("ask.way"), ways if tsumo == ("ron" in counts) else [ways[tsumo]]),
    ]
    if reading.sum == "han":
        hands = [
            Choice("yes", voice("ask.closed"), {"hand": "closed"}),
            Choice("no", voice("ask.melded"), {"hand": "melded"}),
        ]
        told_hand = [each for each in hands if each.gives["hand"] in line]
        forks = [Fork("win.concealed", voice("ask.is_closed"), told_hand or hands)]
        forks += [
            Fork("win.tsumo", "", [ways[tsumo]]),
            Fork("dealer", "", [Choice("no", "", {"seat": "non-dealer"})]),
        ]
    more = [
        f"{key.rpartition('.')[2]}={value}"
        for key, value in question.facts.items()
        if key not in {fork.key for fork in forks}
    ]
    facts = {fork.key: question.facts[fork.key] for fork in forks if fork.key in question.facts}
    scene = Scene(*settled({"line": line + more}, forks, facts), {})
    versions = [
        each for chosen, told in scene.situations() if (each := _scored(reading, question, chosen, told))
    ]
    if not versions or not line:
        raise _unreadable()
    return scene._replace(told={"line": _written(scene.told)}), versions


def _written(told: Table) -> str:
    return ", ".join(dict.fromkeys([*(word for key, word in told.items() if key != "line"), *told["line"]]))


def _scored(reading: Reading, question: Question, chosen: tuple[Choice, ...], told: Table) -> Version | None:
    """What the sum does not turn on may be left out of the question, and is then assumed."""
    line, found = _written(told), None
    fillings = _UNVALUED if reading.sum == "chips" or all("honba" in each for each in told["line"]) else ()
    for closed, filling in product(("", "closed"), ("", *fillings, *(["30 fu"] * (reading.sum != "points")))):
        with suppress(BadInput):
            ruling = score(", ".join(filter(None, (line, closed, filling))), rules=question.book)
            assumed = {"assumed": [each for each in (closed, filling) if each]}
            if is_settled(ruling, str(reading.sum)):
                return Version(chosen, {"line": line} | assumed, ruling)
            found = found or (Version(chosen, {"line": line}, ruling) if ruling.legal is not False else None)
    return found


def _whole_hand(question: Question) -> Sum:
    read = read_line(question.book, question.sentence.typed, skipping=True)
    if "hand" not in read.arguments or any(
        "NUMBER" in token.senses or "TILES" in token.senses for token in read.skipped
    ):
        raise _unreadable()
    kept = list(question.sentence.typed)
    for token in read.skipped:
        kept[token.start : token.end] = " " * (token.end - token.start)
    told = {"line": " ".join("".join(kept).replace("?", " ").split())}
    return Scene(told, [], {}), [Version((), told, score(told["line"], rules=question.book))]


def _ruled(reading: Reading, question: Question, told: Table) -> Sum:
    forks = [listed_fork(name, question) for name in reading.forks]
    scene = Scene(*settled(merged(reading.situation, told), forks, question.facts), {})
    return scene, scene.versions(question.book)


def _only(numbers: list[int]) -> int:
    if len(set(numbers)) != 1:
        raise _unreadable()
    return numbers[0]


def _game_end(reading: Reading, question: Question, known: dict[int, int], streak: int = 1) -> Sum:
    """The players whose points are not given share the rest, the later seats a little less."""
    book = question.book
    unknown = [seat for seat in book.seats if seat not in known]
    rest = book.ask(book.table(), "starting_points") * len(book.seats) - sum(known.values())
    shares = [(rest // len(unknown) - 100 * at) // 100 * 100 for at in range(1, len(unknown))]
    points = known | dict(zip(unknown, [rest - sum(shares), *shares], strict=False))
    players = {SEAT_NAMES[seat]: {"points": points[seat]} for seat in book.seats}
    return _ruled(reading, question, {"players": players, "game_end": {"streak": streak, "yakitori": []}})


def _counting(question: Question, *units: str) -> list[int]:
    words = [word for word in question.sentence.words if word.idea]
    return [
        int(float(word.value)) for word, unit in pairwise(words) if word.idea == NUMBER and unit.idea in units
    ]


def _points_in(question: Question) -> list[int]:
    return [number for number in question.numbers if abs(number) >= 1000]


def _top(reading: Reading, question: Question) -> Sum:
    return _game_end(reading, question, {0: max(_points_in(question) or [_only([])])})


def _below(reading: Reading, question: Question) -> Sum:
    return _game_end(reading, question, {question.book.seats[-1]: -abs(_only(_points_in(question)))})


def _streak(reading: Reading, question: Question) -> Sum:
    return _game_end(reading, question, {}, _only(_counting(question, "streak", "times", "game", "win")))


def _placing(reading: Reading, question: Question) -> Sum:
    points, book = sorted(_points_in(question), reverse=True), question.book
    if len(points) == len(book.seats):
        return _game_end(reading, question, dict(enumerate(points)))
    if len(book.seats) != 3 or 2 not in _counting(question, "rank-place") or not 0 < len(points) < 3:
        raise _unreadable()
    return _game_end(reading, question, {0: max(points[0], points[-1] + 1000), 1: points[-1]})


def _hits(reading: Reading, question: Question) -> Sum:
    hits = _only(_counting(question, "times", "hit") or [1])
    return _ruled(
        reading, question, {"dice": {"called": _CALL, "rolls": [_CALL] * hits + [_MISS] * (_THROWS - hits)}}
    )


def _rolls(reading: Reading, question: Question) -> Sum:
    """Where a pair is called first, the throws that count for it are taken to have missed."""
    words = [word for word in question.sentence.words if word.idea]
    counts = {word for word, unit in pairwise(words) if unit.idea in ("times", "piece", "nth")}
    faces = [
        int(face)
        for word in words
        if word.idea == NUMBER and word not in counts
        for face in word.value
        if face.isdigit()
    ]
    rolls = [faces[at : at + 2] for at in range(0, len(faces), 2)]
    misses = (
        _THROWS - sum(len(set(roll)) > 1 for roll in rolls) if "called" in reading.situation["dice"] else 0
    )
    if not faces or len(faces) % 2 or ("called" in reading.situation["dice"] and misses != _THROWS):
        raise _unreadable()
    return _ruled(reading, question, {"dice": {"rolls": rolls + [_MISS] * misses}})


def _extraction(reading: Reading, question: Question) -> Sum:
    """The tile that is named last is the one just drawn."""
    counts, spare = _counted(question, question.sentence)
    named = [idea for idea in question.sentence.ideas if idea in question.knowledge.win_words]
    tiles = (
        [
            read_line(question.book, ", ".join(_line(question, each)), skipping=True).arguments
            for each in ({named[-1]: 1}, counts | {named[-1]: counts[named[-1]] - 1})
        ]
        if named and not spare and named[-1] in counts
        else [{}]
    )
    if "extracted" not in tiles[0]:
        raise _unreadable()
    held = {key: value for key, value in tiles[1].items() if key in ("extracted", "declared")}
    drawn = tiles[0]["extracted"]
    return _ruled(
        reading,
        question,
        {"action": {"kind": "extract", "by": "A", "tile": drawn, "drawn": drawn}, "players": {"A": held}},
    )


def _noten(reading: Reading, question: Question) -> Sum:
    playing, counts, number = question.book.playing, [], None
    for word in question.sentence.words:
        if word.idea == NUMBER or (word.idea == "only" and number is None):
            number = int(float(word.value or 1))
        elif word.idea in ("tenpai", "-tenpai") and number:
            counts.append(number if word.idea == "tenpai" else len(playing) - number)
            number = None
    ready = _only(counts)
    return _ruled(
        reading,
        question,
        {"draw": {}, "players": {SEAT_NAMES[seat]: {"tenpai": seat < ready} for seat in playing}},
    )


SUMS: dict[str, Callable[[Reading, Question], Sum]] = {
    **dict.fromkeys(("points", "chips", "han"), _win),
    "top": _top,
    "below": _below,
    "streak": _streak,
    "placing": _placing,
    "hits": _hits,
    "rolls": _rolls,
    "extraction": _extraction,
    "noten": _noten,
}
