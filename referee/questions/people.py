"""Who is who in a question: the names, who did it, who deals and who is in riichi."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from referee.questions.thesaurus import NUMBER, Sentence, Word
from referee.table.events import SEAT_NAMES

ME = "me"
_ROLES = (ME, "someone", "next-player", "dealer", "non-dealer", "sitter")
_TITLE = "(?:さん|くん|君|ちゃん|氏)"
_NAME = re.compile(
    rf"(?<![A-Za-z0-9])[A-D](?![A-Za-z0-9]| [a-z]+ (?:is|was|of)\b){_TITLE}?|\b[A-Z][a-z]{{1,11}}\b"
    rf"|(?:[一-龠]{{1,3}}|[ァ-ヶー]{{2,6}}|(?<![ぁ-ん一-龠])[ぁ-ん]{{2,4}}){_TITLE}"
    r"|(?:(?<![一-龠])[一-龠]{2,3}|(?<![ァ-ヶー])[ァ-ヶー]{2,6}|(?:(?<![ぁ-んァ-ヶ一-龠])|(?<=[一-龠ァ-ヶ][のにでと])|(?<=あと))[ぁ-ん]{2,4}?)"
    r"(?=(?:だけ)?が)"
)
_SUBJECT = re.compile(r"(?:だけ|ひとり|1人|自身|本人)?(?:[がはも]|(?=[ 、]|$))|(?:だけ|ひとり|1人)| ")
_ENGLISH_OBJECT = re.compile(r"\b(?:to|on|at|from|off|with|by|of|for|into) (?:the |a )?$")
_POSSESSIVE = ("my", "his", "her", "their", "mine", "him", "them", "me")


class Person(NamedTuple):
    name: str
    """As the asker put it, or `ME`."""
    start: int
    end: int
    is_subject: bool
    is_owner: bool

    @property
    def letter(self) -> str | None:
        match = re.fullmatch(rf"([A-D]){_TITLE}?", self.name)
        return match[1] if match else None


class Part(NamedTuple):
    """A stretch of a question that is said of the same people."""

    people: tuple[Person, ...]
    sentence: Sentence
    start: int


def people_in(sentence: Sentence, names: Sequence[str] = ()) -> list[Person]:
    typed = sentence.typed
    spans = {(word.start, word.end): word.idea for word in sentence.words if word.idea in _ROLES}
    found = [
        (at.start(), at.end(), "")
        for name in filter(None, names)
        for at in re.finditer(re.escape(name), typed)
    ]
    found += [(*match.span(), "") for match in _NAME.finditer(typed) if _is_name(match, sentence)]
    found += [(start, end, idea) for (start, end), idea in spans.items()]
    people: list[Person] = []
    for start, end, role in found:
        if not any(start < other.end and other.start < end for other in people):
            # A listed spelling may take in its particle.
            end -= bool(role and end - start > 1 and typed[end - 1] in "がはのもに")
            text, english = typed[start:end], typed[start:end].isascii() and typed[end : end + 1].isascii()
            is_owner = typed.startswith("の", end) or text.lower() in _POSSESSIVE
            is_object = english and bool(_ENGLISH_OBJECT.search(sentence.plain, 0, start))
            is_subject = bool(_SUBJECT.match(typed, end)) and not (is_owner or is_object)
            people.append(Person(ME if role == ME else text, start, end, is_subject, is_owner))
    return sorted(people, key=lambda person: person.start)


def _is_name(match: re.Match[str], sentence: Sentence) -> bool:
    """No name is a word of the game, or lies inside one."""
    if re.fullmatch(rf"[A-D]|.+{_TITLE}", match[0]):
        return not any(word.idea == "everyone" and word.start == match.start() for word in sentence.words)
    start, end = match.span()
    inside = [word for word in sentence.words if word.start < end and start < word.end]
    if "ぁ" <= match[0][0] <= "ん":
        return bool(inside) and not any(
            word.idea not in ("", "but") and word.end - word.start > 2 for word in inside
        )
    return bool(inside) and not any(word.idea for word in inside)


def parts_of(sentence: Sentence, people: list[Person]) -> list[Part]:
    """Each subject starts a part. So does the phrase that it is in, if it is the first subject there."""
    groups: list[list[Person]] = []
    joined: list[Person] = []
    for person, following in zip(people, [*people[1:], None], strict=False):
        joined.append(person)
        if not (following and sentence.plain[person.end : following.start].strip() in ("と", "and", "も")):
            groups += [joined] if person.is_subject else []
            joined = []
    starts = []
    for number, group in enumerate(groups):
        earliest = groups[number - 1][-1].end if number else 0
        phrase = next((word.phrase for word in sentence.words if word.end > group[0].start), 0)
        opening = min((word.start for word in sentence.words if word.phrase == phrase), default=0)
        starts.append(min(opening, group[0].start) if opening >= earliest else group[0].start)
    if not starts or starts[0]:
        groups, starts = [[], *groups], [0, *starts]
    ends = [*starts[1:], len(sentence.plain)]
    return [
        Part(tuple(group), sentence.cut(start, end), start)
        for group, start, end in zip(groups, starts, ends, strict=True)
    ]


def doer(
    parts: list[Part], people: list[Person], likeness: Callable[[Sentence], float], owns: bool
) -> Person | None:
    """The subject of the part that tells the deed, if one part plainly does and it has just one."""
    best, *rest = sorted(((likeness(part.sentence), -at) for at, part in enumerate(parts)), reverse=True)
    part = parts[-best[1]]
    if rest and rest[0][0] > 0.8 * best[0] and _names(parts[-rest[0][1]]) != _names(part):
        return None
    within = [each for each in people if part.start <= each.start < part.start + len(part.sentence.plain)]
    owners = [each for each in within if each.is_owner and each.name.lower() not in _POSSESSIVE]
    if owns and owners:
        return owners[0] if len(owners) == 1 and not part.people else None
    return part.people[0] if len(part.people) == 1 else None


def _names(part: Part) -> set[str]:
    return {person.name for person in part.people}


def said_of(parts: list[Part], person: Person | None) -> list[Word]:
    """What has no subject is said of the asker."""
    name = person.name if person else ME
    return [word for part in parts if name in (_names(part) or {ME}) for word in part.sentence.words]


def deals(parts: list[Part], person: Person | None) -> bool | None:
    """Whether he is the dealer, if the question says so of him, and says nothing against it."""
    seats = {word.idea for word in said_of(parts, person)} & {"dealer", "non-dealer", "-dealer"}
    every = [word for part in parts for word in part.sentence.words if word.idea in ("to", "from")]
    return seats == {"dealer"} if len(seats) == 1 and not every else None


def riichi_counts(parts: list[Part], person: Person | None, playing: int) -> list[tuple[bool, int]]:
    """Each way, as whether he is in riichi and how many others are, that the question leaves open."""
    name = person.name if person else ME
    mine, totals, others, out = set[bool](), set[int](), set[str](), set[str]()
    for part in parts:
        words, said = [word for word in part.sentence.words if word.idea], _names(part) or {ME}
        for at, word in enumerate(words):
            if word.idea.lstrip("-") != "riichi":
                continue
            near = [each for each in words[max(at - 4, 0) : at + 3] if each.phrase == word.phrase]
            ideas, is_in = {each.idea.lstrip("-") for each in near}, word.idea == "riichi"
            counts = [int(each.value) for each in near if each.idea == NUMBER and each.value in tuple("1234")]
            if "nobody" in ideas or "everyone" in ideas:
                totals.add(playing * (is_in and "nobody" not in ideas))
            elif counts and is_in and ideas & {"riichi-count", "person"}:
                totals.add(counts[0])
            if is_in and "only" in ideas:
                totals.add(len(said))
            if "except" in ideas or not (
                part.people or (name == ME and not counts and ideas.isdisjoint(_ROLES[1:]))
            ):
                continue
            mine |= {is_in} if name in said else set()
            (others if is_in else out).update(said - {name})
    ways = [(own, count) for own in (False, True) for count in range(playing)]
    fitting = [
        (own, count)
        for own, count in ways
        if mine <= {own} and totals <= {own + count} and len(others) <= count < playing - len(out)
    ]
    if others and not totals:
        fitting = [(own, count) for own, count in fitting if count == len(others) and (mine or not own)]
    return fitting or ways


def seat_of(person: Person | None, names: Sequence[str], seats: int) -> int | None:
    """The seat that the question or the table has given him."""
    if person is None:
        return None
    if person.letter:
        seat = SEAT_NAMES.index(person.letter)
        return seat if seat < seats else None
    return next(
        (seat for seat, name in enumerate(names[:seats]) if name and person.name.startswith(name)), None
    )
