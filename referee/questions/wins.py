"""Reads a win that is told in prose as a line for the calculator."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import pairwise, product

from referee.explain.totals import is_settled
from referee.phrases import refusal
from referee.questions.knowledge import Reading, Table
from referee.questions.people import Part
from referee.questions.situations import Question, Scene, Version, flat, listed_fork
from referee.rulings.line import read_line
from referee.rulings.score import score
from referee.table.state import HAND_SIZE
from referee.text import BadInput
from referee.tiles.notation import parse_tiles
from referee.words.thesaurus import NUMBER, TILES, Sentence, Word

COUNT = "#"
"""In `[win]`, marks a word that is counted."""
_MEASURES = ("han", "yaku", "fu", "honba")
"""Their numbers come first."""
_UNITS = ("piece", "points", "times", "extract", "hit", "only", "use", "tiles")
_FIVES = ("red", "gold")
_LEAST_POINTS = 300
_UNVALUED = ("mangan", "haneman", "baiman")
"""No chips or honba turn on these ranks, so a question about those may leave the value out."""
_USUAL_FU = (30, 40, 50, 60, 70, 20, 25)
_LISTED, _APART = re.compile(r"(?:や|とか?|も|or)? ?[、,・]? ?"), ("other", "except")
_SEATS = ("dealer", "non-dealer", "-dealer")
_LOSING = ("deal-in", "by-another")
_VERBS = (*_LOSING, "ron", "tsumo", "win", "drew")
_SUBJECT, _SOMEONE_WHO = re.compile("(?:の[私僕俺]|の自分)?[がはで]"), re.compile("[しん]?[ただ]?[人方者側]")
_OWES = re.compile(r"\D{,3}[がは](?:お?いくら|なんぼ|何点)(?:お?支?払|出)")
_HONOURS = ("white", "during", "other-wind", "double-wind")
"""Each may be a yaku (`during` is 中), so a list of yaku that has one cannot be added up."""
_HAND = re.compile(r"[0-9][0-9rg]{2,}[mpsz]")


def counted(question: Question, sentence: Sentence) -> tuple[dict[str, int], list[int]]:
    """How many there are of each thing that a win may have, and the numbers that count nothing."""
    known, words, is_english = question.knowledge.win_words, list[Word](), sentence.plain.isascii()
    for word in (word for word in sentence.words if word.idea and word.idea not in _UNITS):
        follows = words and words[-1].phrase == word.phrase
        if word.idea[1:] in _UNITS and word.idea[0] == "-":
            if follows and words[-1].idea in known:  # As in 裏は乗らず.
                words[-1] = words[-1]._replace(idea=f"-{words[-1].idea}")
            continue
        pair = f"{words[-1].idea} {word.idea.lstrip('-')}" if follows else ""
        if pair in known or (word.idea == "person" and pair.startswith(NUMBER)):
            word = words.pop()._replace(idea="-" * word.idea.startswith("-") + pair, end=word.end)
        words.append(word._replace(idea=NUMBER, value="2") if word.idea == "both" and is_english else word)
    given, spare = {word: 1 for word in words if word.value and word.idea in known}, []
    for at, word in (each for each in enumerate(words) if each[1].idea in (NUMBER, TILES)):
        near = words[max(at - 1, 0) : at + 2]
        free = [each for each in near if COUNT in known.get(each.idea, "") and each.phrase == word.phrase]
        number = int(word.value) if word.value.isdecimal() else 0
        if number == 5 and free and free[0].idea in _FIVES and word.start - 1 <= free[0].end <= word.end:
            words[at], given[free[0]] = free[0], given.get(free[0], 1)
            continue
        after = [each for each in free if each.end >= word.end and each.start <= word.end + 1]
        leading = [each for each in after if each.idea in _MEASURES or is_english]
        free = leading or [
            each for each in free if each.idea not in _MEASURES[:3] and given.get(each, 1) == 1
        ]
        if not (free and word.value.isdecimal() and number < _LEAST_POINTS):
            spare.append(number)
        elif not (free[0].value and number == sum(bool(each.value) for each in given)):
            given[free[0]] = number
    # One denial covers a bare list, as in 一発裏なし or 赤とか北は別.
    for at in reversed(range(len(words) - 1)):
        word, gap = words[at], sentence.plain[words[at].end : words[at + 1].start]
        is_listed = words[at + 1].idea[0] == "-" and _LISTED.fullmatch(gap)
        if word.idea in known and word not in given and (is_listed or words[at + 1].idea in _APART):
            words[at] = word._replace(idea=f"-{word.idea}")
    counts: dict[str, int] = {}
    for word, number in given.items():
        if word.idea.startswith(_FIVES):
            number += counts.get(word.idea, 0)
        elif counts.get(word.idea, number) != number:
            # Of two figures for one thing the lesser is left over, as the threshold in 17翻で13翻を超えた分.
            spare.append(min(number, counts[word.idea]))
            number = max(number, counts[word.idea])
        counts[word.idea] = number
    for last, word in pairwise([Word("", 0, 0, 0), *words]):
        if word not in given and word.idea not in _MEASURES:
            counts[word.idea] = counts.get(word.idea, 1) + (last.idea == word.idea and last.end == word.start)
    return counts, spare


def line_of(question: Question, counts: dict[str, int]) -> list[str]:
    terms, known = question.book.catalog.terms, question.knowledge.win_words
    named = {term for enum in ("Yaku", "Declaration", "Rank") for term in terms[enum]}
    words = ((known.get(idea, idea if idea in named else ""), count) for idea, count in counts.items())
    return [each for word, count in words if word for each in word.replace(COUNT, f"{count} ").split(", ")]


def holding(question: Question, sentence: Sentence) -> Table:
    """A player's declarations, extracted tiles, hand and melds, as a situation gives them."""
    held: Table = {}
    line = ", ".join(line_of(question, counted(question, sentence)[0]))
    for text, keys in ((line, ("declared", "extracted")), (sentence.typed, ("hand", "melds"))):
        with suppress(BadInput):
            told = read_line(question.book, text, skipping=True).arguments
            hand = told.pop("hand", "") + told.get("tile", "")
            is_whole = len(parse_tiles(hand)) + 3 * len(told.get("melds", ())) == HAND_SIZE
            told |= {"hand": hand} if is_whole else {"melds": None}
            held |= {key: told[key] for key in keys if told.get(key)}
    return held


def _pays(seat: Word, part: Part) -> bool:
    """親で振った names the payer, and 親に振った the winner. A subject goes by its own verb."""
    (typed, plain, words), rest = part.sentence, part.sentence.plain[seat.end :]
    marks = {each.idea for each in words if each.start == seat.start}
    is_subject = _SUBJECT.match(rest) or (rest.isascii() and typed[seat.start : seat.end] in part.subjects)
    if "from" in marks or "to" in marks or not (is_subject or "me" in marks):
        return "from" in marks
    verbs = [each for each in words if each.idea in _VERBS and not _SOMEONE_WHO.match(plain, each.end)]
    own = [each for each in verbs if each.start >= seat.start][:1] or verbs[-1:] * ("me" in marks)
    lost = [each for each in verbs if each.idea in _LOSING and own and each.phrase == own[0].phrase]
    return bool(_OWES.match(rest)) or any(own[0].start <= each.start <= own[0].end + 1 for each in lost)


def _winners_seat(question: Question) -> list[str]:
    winner = []
    for part in question.parts:
        for word in (each for each in part.sentence.words if each.idea in _SEATS):
            pays = _pays(word, part)
            winner += ["non-dealer"] * (word.idea == "dealer") if pays else [word.idea]
            if not pays and re.match(r"の(?:[満跳倍三役]|はね|まん|\d)", part.sentence.plain[word.end :]):
                return [word.idea]
    return winner


def _as_value(points: list[int], deals: bool) -> list[str]:
    """A win may be named by what it pays in ordinary mahjong: 5200, or 1300 and 2600."""
    for fu, han, shares in product(_USUAL_FU, range(1, 6), [[1, 2], *([[6], [2]] if deals else [[4]])]):
        if sorted(points) == [-(-min(fu * 2 ** (han + 2), 2000) * each // 100) * 100 for each in shares]:
            return [f"{han} han", f"{fu} fu", *["non-dealer"] * len(points[1:]), *["tsumo"] * (2 in shares)]
    raise refusal("ask.no_sum")


def _prose_scene(reading: Reading, question: Question) -> Scene:
    (counts, spare), seat = counted(question, question.sentence), _winners_seat(question)
    ranks = counts.keys() & question.book.catalog.terms["Rank"].keys()
    has_han = not counts.keys().isdisjoint(_MEASURES[:2])
    # Beside a number of han, a rank or a number of points is what the asker expects.
    line = line_of(question, {idea: n for idea, n in counts.items() if not (has_han and idea in ranks)})
    points = [number for number in spare if number >= _LEAST_POINTS]
    if points and not (ranks or has_han):
        line += _as_value(points, seat == ["dealer"])
    is_listed = reading.sum != "chips" and not (ranks or has_han or points or "pocchi" in " ".join(counts))
    is_unread = set(spare) - {*points, 13} or (is_listed and not counts.keys().isdisjoint(_HONOURS))
    if not line or is_unread or (reading.sum == "han" and "chips" in counts):
        raise refusal("ask.no_sum")
    heard = {"winner": [*seat, *line], "way": [*counts, *line], "hand": line}
    names = ["hand"] if reading.sum == "han" else ["winner", "way"]
    forks = [listed_fork(name, question, heard[name]) for name in names]
    forks += [
        listed_fork(name, question, list(counts)) for name in reading.forks if "gold-north north" in counts
    ]
    usual = ["non-dealer", "tsumo" if "tsumo" in counts else "ron"] if reading.sum == "han" else []
    return Scene({"line": dict.fromkeys([*usual, *line], True)}, forks, question.facts)


def _hand_scene(question: Question) -> Scene:
    text = question.sentence.typed.replace("?", " ")
    for token in read_line(question.book, text, skipping=True).skipped:
        if "NUMBER" in token.senses or "TILES" in token.senses:
            raise refusal("ask.no_sum")
        text = text[: token.start] + " " * (token.end - token.start) + text[token.end :]
    return Scene({"line": {" ".join(text.split()): True}}, [], question.facts)


def written(told: Table) -> str:
    facts = (f"{key.rpartition('.')[2]}={each}" for key, each in flat(told) if not key.startswith("line."))
    return ", ".join([*told["line"], *facts])


def win(reading: Reading, question: Question) -> tuple[Scene, list[Version]]:
    """What the sum does not turn on may be left out of the question, and is then assumed."""
    has_hand = _HAND.search(question.sentence.plain)
    scene = _hand_scene(question) if has_hand else _prose_scene(reading, question)
    is_bare = all(re.fullmatch(r"[1-9]\d* honba|.*dealer|ron|tsumo", word) for word in scene.told["line"])
    values = [*_UNVALUED * (reading.sum == "chips" or is_bare), *["30 fu"] * (reading.sum != "points")]
    values += ["13 han"] * (reading.sum == "chips")
    versions = []
    for chosen, told in scene.situations():
        found = None
        for guesses in product(("", "closed"), ("", *values)):
            with suppress(BadInput):
                ruling = score(", ".join(filter(None, (written(told), *guesses))), rules=question.book)
                if is_settled(ruling, str(reading.sum)):
                    found = Version(chosen, {"assumed": list(filter(None, guesses)), "bare": is_bare}, ruling)
                    break
                found = found or (None if any(guesses) else Version(chosen, {}, ruling))
        versions += [found] if found and (found.situation or reading.sum != "han") else []
    if not versions:
        raise refusal("ask.no_sum")
    return scene, versions
