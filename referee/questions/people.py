"""Who is who in a question: the names, who did it, and who is in riichi."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.table.events import SEAT_NAMES
from referee.words.thesaurus import NUMBER, Sentence

ME = "me"
_ROLES = (ME, "someone", "next-player", "dealer", "non-dealer", "sitter")
_TITLE = "(?:さん|くん|君|ちゃん|氏)"
_KANA_START = "(?:(?<![ぁ-んァ-ヶ一-龠])|(?<=[一-龠ァ-ヶ][のにでと])|(?<=あと|てる|ない))"
_NAME = re.compile(
    rf"(?<![A-Za-z0-9])[A-D](?![A-Za-z0-9]| [a-z]+ (?:is|was|of)\b){_TITLE}?|\b[A-Z][a-z]{{1,11}}\b"
    rf"|(?:{_KANA_START}[ぁ-ん]{{2}}|[ァ-ヶ]{{2}})[子江恵枝美代乃男夫雄郎吉]{_TITLE}"
    rf"|(?:[一-龠][々ノツヶケ][一-龠]{{1,2}}|[一-龠]{{1,3}}々?|[ァ-ヶー]{{2,6}}|{_KANA_START}[ぁ-ん]{{2,4}}?){_TITLE}"
    rf"|(?:(?<![一-龠])(?:[一-龠]{{2,3}}|[父母兄姉弟妹夫妻嫁孫])|[ァ-ヶー]{{2,6}}"
    rf"|{_KANA_START}[ぁ-ん]{{2,4}}?)(?=(?:だけ)?が)"
    r"|[父母兄姉弟妹夫妻嫁孫](?=[はも])|(?<=、)[ぁ-ん]{2,3}(?=は[一-龠ァ-ヶ])"
)
_SUBJECT = re.compile(r"(?!(?<=[家人])が(?:切|捨て|つも|打).{,3}前)[がはも、 ]|$|だけ|ひとり|1人|自身|本人")
_OBJECT = re.compile(r"\b(?:to|on|at|from|off|with|by|of|for|into) (?:the |a )?$")
_HIMSELF = ("本人", "ご本人", "自身", "ご自身", "当人")
_NO_SUBJECT = re.compile("my|his|her|their|mine|him|them|me|(?:s?he|they)[sd]?")


class Part(NamedTuple):
    """A stretch of a question that is said of the same people."""

    start: int
    sentence: Sentence
    subjects: list[str]
    """As the asker put them, or `ME`."""
    owners: list[str]


def _mentions(sentence: Sentence, names: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    typed = sentence.typed
    given = (f"{re.escape(name)}{_TITLE}?" for name in names if name)
    found = [match.span() for pattern in given for match in re.finditer(pattern, typed)]
    found += [match.span() for match in _NAME.finditer(typed) if _is_name(match, sentence)]
    roles = {(word.start, word.end): word.idea for word in sentence.words if word.idea in _ROLES}
    taken: set[int] = set()
    for start, end in (*found, *roles):
        if taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            role = roles.get((start, end))
            # A listed spelling may take in its particle.
            end -= bool(role and end - start > 1 and typed[end - 1] in "がはのもに")
            earlier = [typed[slice(*span)] for span in sorted(found) if span[1] <= start]
            if earlier and typed[start:end] in _HIMSELF:
                yield start, end, earlier[-1]
            elif not _NO_SUBJECT.fullmatch(typed[start:end].lower()):
                yield start, end, ME if role == ME else typed[start:end]


def _is_name(match: re.Match[str], sentence: Sentence) -> bool:
    """No name is a word of the game, or lies inside one. Two kana are too short to tell by."""
    inside = [word for word in sentence.words if word.start < match.end() and match.start() < word.end]
    is_kana = "ぁ" <= match[0][0] <= "ん"
    known = [each.idea for each in inside if each.idea and not (is_kana and each.end - each.start < 3)]
    if re.fullmatch(rf"[A-D]|.+{_TITLE}", match[0]):
        return "everyone" not in known
    return bool(inside) and not known


def parts_of(sentence: Sentence, names: Sequence[str] = ()) -> list[Part]:
    """Each subject starts a part. So does the phrase that it is in, if it is the first subject there."""
    mentions, plain = sorted(_mentions(sentence, names)), sentence.plain
    starts: dict[int, list[str]] = {0: []}
    joined: list[tuple[int, str]] = []
    earliest = 0
    for (start, end, name), following in zip(mentions, [*mentions[1:], (0, 0, "")], strict=False):
        joined.append((start, name))
        if plain[end : following[0]].strip() in ("と", "and"):
            continue
        if _SUBJECT.match(plain, end) and not _OBJECT.search(plain, 0, start):
            opening = max((at for at in sentence.openings() if at <= joined[0][0]), default=0)
            starts[opening if opening >= earliest else joined[0][0]] = [name for _, name in joined]
            earliest = end
        joined = []
    owners = {start: name for start, end, name in mentions if plain.startswith("の", end)}
    spans = list(zip(starts, [*list(starts)[1:], len(plain)], strict=True))
    owning = {start: [owners[at] for at in owners if start <= at < end] for start, end in spans}
    return [Part(start, sentence.cut(start, end), starts[start], owning[start]) for start, end in spans]


def doer(parts: list[Part], likeness: list[float], owns: bool) -> str | None:
    """The subject of the part that tells the deed, if one part plainly does and it has just one."""
    telling = [part for part, like in zip(parts, likeness, strict=True) if like >= 0.6 * max(likeness)]
    named = {(*part.subjects, *(part.owners if owns else ())) for part in telling}
    return name[0] if len(named) == 1 and len(name := named.pop()) == 1 else None


def said_of(parts: list[Part], name: str | None) -> list[str]:
    """The ideas that are said of him. What has no subject is said of the asker."""
    his = [part.sentence for part in parts if (name or ME) in (part.subjects or [ME])]
    words = [word for sentence in his for word in sentence.words]
    objects = {word.start for word in words if word.idea in ("to", "from")}
    return [word.idea for word in words if word.start not in objects]


def in_riichi(parts: list[Part], name: str | None, playing: int) -> tuple[set[str], list[tuple[bool, int]]]:
    """The others who are named as in riichi, and each way that is left open: whether he is, and how many."""
    said: dict[bool, set[str]] = {True: set(), False: set()}
    totals, name = set[int](), name or ME
    for part in parts:
        words, subjects = [word for word in part.sentence.words if word.idea], part.subjects or [ME]
        for at, word in (each for each in enumerate(words) if each[1].idea.lstrip("-") == "riichi"):
            near = [each for each in words[max(at - 4, 0) : at + 3] if each.phrase == word.phrase]
            ideas, is_in = {each.idea.lstrip("-") for each in near}, word.idea == "riichi"
            counts = [int(each.value) for each in near if each.idea == NUMBER and each.value in tuple("1234")]
            if ideas & {"nobody", "everyone"}:
                totals.add(playing * (is_in and "nobody" not in ideas))
            elif is_in and ((counts and ideas & {"riichi-count", "person"}) or "only" in ideas):
                totals.add((counts or [len(subjects)])[0])
            if "except" not in ideas and (part.subjects or not (counts or ideas & {"nobody", *_ROLES[1:]})):
                said[is_in].update(subjects)
    others, out = said[True] - {name}, said[False] - {name}
    ways = [(own, count) for own in (False, True) for count in range(playing)]
    fitting = [each for each in ways if name not in said[not each[0]] and totals <= {sum(each)}]
    fitting = [each for each in fitting if len(others) <= each[1] < playing - len(out)]
    listed = [(name in said[True], len(others))] if others and not totals else []
    return others, listed or fitting or ways


def seat_of(name: str, names: Sequence[str], seats: int) -> int | None:
    """The seat that his letter or the table gives him."""
    bare = re.sub(f"{_TITLE}$", "", name)
    known = (at for each in (names, SEAT_NAMES) for at, its in enumerate(each[:seats]) if its in (name, bare))
    return next(known, None) if name else None
