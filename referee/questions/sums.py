"""Reads the figures of a "how much" question as part of a situation."""

from __future__ import annotations

import re
from collections.abc import Callable

from referee.phrases import refusal
from referee.questions.knowledge import Reading, Table
from referee.questions.situations import Question
from referee.questions.wins import holding
from referee.table.events import SEAT_NAMES
from referee.words.thesaurus import NUMBER

OF_A_WIN = ("points", "chips", "han")
_CALL, _MISS, _THROWS = [1, 2], [3, 4], 4
_MISSED = re.compile(r"(\d)[回投つ]?(?:とも|[はも]|だけ)? ?(?:外|はず|miss)|missed (\d)")


def _only(numbers: list[int]) -> int:
    if len(set(numbers)) != 1:
        raise refusal("ask.no_sum")
    return numbers[0]


def _figures(question: Question, *but: str) -> list[int]:
    """The numbers, but for those that count one of these."""
    numbers = question.sentence.numbers()
    for count in question.sentence.numbers(*but):
        numbers.remove(count)
    return numbers


def _game_end(question: Question, known: dict[int, int], streak: int = 1) -> Table:
    """The players whose points are not given share the rest, the later seats a little less."""
    book = question.book
    unknown = [seat for seat in book.seats if seat not in known]
    rest = book.ask(book.table(), "starting_points") * len(book.seats) - sum(known.values())
    shares = [(rest // len(unknown) - 100 * at) // 100 * 100 for at in range(1, len(unknown))]
    points = known | dict(zip(unknown, [rest - sum(shares), *shares], strict=False))
    players = {SEAT_NAMES[seat]: {"points": points[seat]} for seat in book.seats}
    return {"players": players, "game_end": {"streak": streak, "yakitori": []}}


def _points(question: Question) -> list[int]:
    """The highest first. There is at least one."""
    points = [each for each in question.sentence.numbers() if abs(each) >= 1000]
    return sorted(points, reverse=True) or [_only(points)]


def _placing(_: Reading, question: Question) -> Table:
    points, seats = _points(question), len(question.book.seats)
    if len(points) == seats:
        return _game_end(question, dict(enumerate(points)))
    if seats != 3 or 2 not in question.sentence.numbers("rank-place"):
        raise refusal("ask.no_sum")
    return _game_end(question, {0: max(points[0], points[-1] + 1000), 1: points[-1]})


def _hits(_: Reading, question: Question) -> Table:
    """Every figure must be the hits, the misses or the throws, and they must agree."""
    times = _figures(question, "person", "nth", "piece")
    for missed in (int(each[1] or each[2]) for each in _MISSED.finditer(question.sentence.plain)):
        times = [each for each in times if each != missed] + [abs(_THROWS - missed)]
    hits = _only([each for each in times if each < _THROWS] or times)
    return {"dice": {"called": _CALL, "rolls": [_CALL] * min(hits, 9) + [_MISS] * (_THROWS - hits)}}


def _rolls(reading: Reading, question: Question) -> Table:
    """Where a pair is called first, only doubles are read, and the throws that count for it all miss."""
    runs = (
        [] if max(question.sentence.numbers("streak", "continue"), default=0) > 9 else ["streak", "continue"]
    )
    numbers = _figures(question, "times", "piece", "nth", "person", *runs)
    faces = [int(face) for number in numbers for face in str(abs(number))]
    rolls = [faces[at : at + 2] for at in range(0, len(faces), 2)]
    is_called = "called" in reading.situation["dice"]
    if not faces or (is_called and any(len(set(roll)) > 1 for roll in rolls)):
        raise refusal("ask.no_sum")
    return {"dice": {"rolls": rolls + [_MISS] * _THROWS * is_called}}


def _extraction(_: Reading, question: Question) -> Table:
    """The tile that is named last is the one just drawn."""
    sentence = question.sentence
    alone = {word: holding(question, sentence._replace(words=[word])) for word in sentence.words}
    named = {word.idea: word for word, held in alone.items() if "extracted" in held}
    last = list(named.values())[-1:]
    if not last or max(sentence.numbers("piece", "nth"), default=0) > 2:
        raise refusal("ask.no_sum")
    drawn = alone[last[0]]["extracted"]
    earlier = [word for word in sentence.words if word.idea != last[0].idea]
    held = holding(question, sentence._replace(words=earlier))
    return {"action": {"kind": "extract", "by": "A", "tile": drawn, "drawn": drawn}, "players": {"A": held}}


def _noten(_: Reading, question: Question) -> Table:
    playing, counts, number = question.book.playing, [], 0
    for word in question.sentence.words:
        if word.idea == NUMBER or (word.idea == "only" and not number):
            number = int(float(word.value or 1))
        elif word.idea in ("tenpai", "-tenpai") and number:
            counts.append(number if word.idea == "tenpai" else len(playing) - number)
            number = 0
    return {"draw": {}, "players": {SEAT_NAMES[seat]: {"tenpai": seat < _only(counts)} for seat in playing}}


SUMS: dict[str, Callable[[Reading, Question], Table]] = {
    "top": lambda _, asked: _game_end(asked, {0: _points(asked)[0]}),
    "below": lambda _, asked: _game_end(asked, {asked.book.seats[-1]: -abs(_only(_points(asked)))}),
    "streak": lambda _, asked: _game_end(asked, {}, _only(asked.sentence.numbers("streak", "times", "game"))),
    "placing": _placing,
    "hits": _hits,
    "rolls": _rolls,
    "extraction": _extraction,
    "noten": _noten,
}
