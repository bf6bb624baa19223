"""Whether an answer in words agrees with the one that `ask` gives.

It is decided only where it states something that can be compared: a verdict or its remedy, a yes or no, or a
figure. Each comparison yields True, False, or None for what it met but cannot judge.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from referee.cases.sheet import Row
from referee.text import fold
from referee.words.tokens import tokenize
from referee.words.vocabulary import Vocabulary

_DENIED = (
    r"(?!\w{0,3}(?:では|じゃ|には|とは|に|は|も)?(?:ありません|ない|なく|なら[なず]|なりません|なし|不要))"
)
_PENALTY, _FREE = "(?:罰則?|罰符|ペナルティー?|お咎め|おとがめ)", {"no-penalty", "correct-and-continue"}
_VERDICTS = {
    rf"流局(?:時|したら|すれば|の場合は?)チョンボ{_DENIED}|chombo (?:at|if)": {"chombo-at-draw"},
    rf"(?:ちょんぼ|チョンボ){_DENIED}|(?<!not )(?<!not a )(?<!no )chombo": {"chombo"},
    rf"(?:アガリ|あがり|上がり|和了)放棄{_DENIED}|(?<!not a )dead hand": {"dead-hand"},
    rf"供託{_DENIED}|deposit|into the pot": {"deposit"},
    rf"{_PENALTY}[はも]?(?:特に)?(?:ありません|ない|なし|無し)|ノーペナ|セーフ|no penalty": _FREE,
}
"""The severest that an answer names is its verdict."""
_REMEDIES = {
    r"(?:その|この)局は?\w{0,3}(?:アガ|あが|上が|和了)(?:れ|でき)(?:ません|な)": ({"dead-hand"}, _FREE),
    r"宣言\w{0,5}でき(?:ません|な)": ({"restricted"}, {"dead-hand", "chombo"}),
    r"(?:アガリ|あがり|和了)は(?:有効です|成立します|認められます)": (_FREE, {"dead-hand", "chombo"}),
    r"(?:戻し|切り直し|補充し|捨て|続行し|続け)(?:て|ます)|(?:続行|切り直し)です": (_FREE, {"chombo"}),
}
"""What an answer describes in place of a verdict, severest first, with the verdicts it means and denies."""
_BARRED = re.compile(r"[ァ-ー]{3,}(?=[^。]{0,12}宣言\w{0,5}でき(?:ません|な))")
_CONDITION = re.compile("なら(?![なず])|れば|場合|ただし")
_HEDGE = re.compile(rf"{_CONDITION.pattern}|払|オール|やり直|無効|不可|(?:でき|いけ|られ)(?:ません|な)")
_MAY = re.compile(
    r"(?:いい|よい|良い|ええ|よろしい|でき|出来|可能|あり|アリ|[えけせてねめれ](?:ます|る))"
    r"[^、。]{0,6}[。?]?$|^(?:can|may|is|are) "
)
_YES = re.compile(
    r"^(?:はい|yes|ok|あり(?:です|ます|$)|アリ)|(?:でき|出来|[えけせてねめれ])ます$|可能です$|構いません$"
)
_NO = re.compile(
    r"^(?:いいえ|no\b|ダメ|だめ|なし|ありません)|(?:でき|出来|[えけせてねめれ])ません$|不可|禁止です$"
)
_UNITS = {"点": "points", "枚": "chips", "符": "fu", "倍": "times", "回": "rolls"}
_UNITS |= dict.fromkeys(("翻", "飜", "ハン", "役", "han"), "han")
_UNITS |= {"point": "points", "chip": "chips", "fu": "fu"}
_NO_AMOUNT = re.compile("倍満|役満|[枚回](?:目|につき|当た|あた|ごと|を?(?:捨|切|補|戻))")
_ASIDE = re.compile(r"(?<=。)(?![^。]*(?:計|合わせて|全部|ので))[^。]*?(?:なら|と|ば|は|加えて)[^。]*")
_TERM = re.compile(r"[一-龠0-9]+|[ァ-ー]+")
_IN_ALL, _A_TOTAL = re.compile(r"\(計[^)]*\)|\([^()]* in all\)"), re.compile("計|合わせて|全部|total|in all")
_SEQUELS = re.compile(r"効果|強制|親(?:は|が)?(?:流れ|続|そのまま)|連荘|effect|deal")
_EFFECTS = {
    "kept": r"消えません|消えない|残ります|残る|消滅しません",
    "lost": r"消えます|消える|なくなり|消滅します",
}


def agrees(row: Row, ours: Any) -> bool | None:
    """Whether the row's answer is `ours`, which is what `referee.ask` gives. None if a person must look."""
    theirs, question, headline = fold(row.answer), fold(row.question), fold(ours.headline)
    is_to_the_point = "about" in ours.understood and _covers(headline, question)
    if not ours.sure or ours.basis == "none" or (ours.candidates and not is_to_the_point):
        return None
    verdict = [*_verdict(theirs, ours)] or [*_remedy(question, theirs, ours)]
    found = [*verdict, *_yes_or_no(question, theirs, ours), *_figures(question, theirs, ours)]
    found = found or [*_same_verb(question, theirs, headline)]
    if False in (found := found and [*found, *_sequel(theirs, ours)]):
        return False
    return True if found and all(found) else None


def _terms(text: str) -> set[str]:
    """Its words in kanji or katakana, but for those that ask."""
    return set(_TERM.findall(re.sub("何(?:ハン|.)", " ", text)))


def _covers(text: str, question: str) -> bool:
    """The question names nothing that the text does not, so it is not about an exception to it."""
    terms = _terms(question)
    return bool(terms) and all(term in text for term in terms) and not re.search("ない|なく|ず", question)


def _verdict(theirs: str, ours: Any) -> Iterator[bool | None]:
    named = [verdicts for pattern, verdicts in _VERDICTS.items() if re.search(pattern, theirs)]
    if named and ours.verdict:
        # An answer that names several, or the deposit that comes with a worse one, may be giving cases.
        is_plain = len(named) == 1 and not (
            named == [{"deposit"}] and ours.points and ours.verdict != "chombo"
        )
        yield True if ours.verdict in named[0] else False if is_plain else None


def _remedy(question: str, theirs: str, ours: Any) -> Iterator[bool | None]:
    if ours.verdict and re.search(r"(?:放銃|ロン)(?:に|と)なります", theirs):
        yield False if "ロンにはなりません" in ours.answer and not _CONDITION.search(theirs) else None
    elif ours.verdict and (said := next((each for each in _REMEDIES if re.search(each, theirs)), None)):
        means, denies = _REMEDIES[said]
        if _HEDGE.search(re.sub(said, "", theirs)):
            yield None
        elif ours.verdict in denies:
            yield False
        else:
            yield (ours.verdict in means and _same_steps(question, theirs, ours)) or None


def _same_steps(question: str, theirs: str, ours: Any) -> bool:
    """It adds nothing to the ruling's remedy, and has the same when, how and where."""
    whole = fold(ours.answer)
    is_known = set(re.findall("[一-龠]", theirs)) <= set(f"{question}{whole}一自分続行局通常")
    is_whole = all(
        re.search(step, theirs) for step in ("混ぜ|ランダム", "[手モの]番|け番に") if re.search(step, whole)
    )
    barred = [{word[:3] for word in _BARRED.findall(text)} for text in (theirs, whole)]
    places = re.findall(r"([^、。]{0,4})なら([一-龠]+から)", whole)
    is_misplaced = any(place in theirs and set(when) - set(ours.understood["text"]) for when, place in places)
    return is_known and is_whole and barred[0] == barred[1] and not is_misplaced


def _yes_or_no(question: str, theirs: str, ours: Any) -> Iterator[bool | None]:
    opening = re.split(r"[。.!\n]", theirs)[0].strip()
    yes, no = bool(_YES.search(opening)), bool(_NO.search(opening))
    if ours.legal is not None and _MAY.search(question) and not ours.verdict:
        is_negative = re.search(
            r"(?:ません|ない(?:ん|の|です)*|ダメ|だめ|禁止|強制|必須)(?:です)?か?[。?]?$", question
        )
        yield None if yes == no or is_negative else yes == ours.legal


def _amounts(text: str) -> Iterator[tuple[str, float]]:
    """Each figure that has a unit. 5000オール is in points, and 5オール in chips."""
    for token in tokenize(text, Vocabulary({})):
        if "NUMBER" in token.senses:
            number, rest = (
                float(token.senses["NUMBER"]),
                text[token.end - ("UNIT" in token.senses) :].lstrip(),
            )
            unit = next((unit for word, unit in _UNITS.items() if rest.startswith(word)), None)
            unit = unit or (
                ("points" if number >= 300 else "chips")
                if rest.startswith(("オール", "each", "all"))
                else None
            )
            if unit and not _NO_AMOUNT.match(rest):
                yield unit, number


def _figures(question: str, theirs: str, ours: Any) -> Iterator[bool | None]:
    """The last figure but for asides and dice is an answer's result; those before it may be its working."""
    given = set(_amounts(question))
    if not (stated := [each for each in _amounts(theirs) if each not in given]):
        return
    main = [each for each in _amounts(_ASIDE.sub("", theirs)) if each not in given]
    unit, number = max(reversed(main or stated), key=lambda each: each[0] != "rolls")
    yield from (None for each in main if each[0] == "rolls" and each not in _amounts(fold(ours.answer)))
    for aside in _ASIDE.findall(theirs) if main else ():
        yield from [None] * (not _is_stated(aside, given, fold(ours.answer)))
    is_quoted, is_share = "about" in ours.understood, re.search("オール|ずつ|each", theirs)
    # A share is never compared with what the shares add up to.
    headline = _IN_ALL.sub("", fold(ours.headline)) if not _A_TOTAL.search(theirs) else fold(ours.headline)
    part = _part_asked(question, headline) if is_quoted else None
    leading = {figure for each, figure in set(_amounts(part or headline)) - given if each == unit}
    whole = part or (headline if is_share and not is_quoted else fold(ours.answer))
    anywhere = {figure for each, figure in _amounts(whole) if each == unit}
    if ours.legal is not None and not ours.verdict:
        yield from [None] * (number not in anywhere)
    elif is_quoted and len(leading) != 1:
        yield None
    elif number in leading:
        earlier = {figure for each, figure in stated if each == unit}
        yield True if len(leading) == 1 or earlier <= leading else None
    else:
        is_other = leading and not ours.needs and leading.isdisjoint(figure for _, figure in stated)
        yield False if is_other and number not in anywhere else None


def _part_asked(question: str, clause: str) -> str | None:
    """Of 「赤5は2枚、金5は4枚」, the part whose subject is all that the question names."""
    parts = [part for part in re.split("[、。]", clause) if any(_amounts(part))]
    subjects = [part.rpartition("は")[0] for part in parts]
    asked = _terms(re.sub("祝儀|ボーナス|チップ|和了|アガ|時|場合", " ", question))
    named = [part for part, subject in zip(parts, subjects, strict=True) if asked <= _terms(subject)]
    return named[0] if len(named) == 1 and all(subjects) and asked else None


def _is_stated(aside: str, given: set[tuple[str, float]], ours: str) -> bool:
    """「鳴くと二ハン」 is, by 「鳴いて2翻」: the same figure, in a part that starts with the same word."""
    parts = (part for part in re.split(r"[、。\s]", ours) if part[:1] == aside.strip()[:1])
    return set(_amounts(aside)) - given <= {each for part in parts for each in _amounts(part)}


def _same_verb(question: str, theirs: str, clause: str) -> Iterator[bool]:
    """「消えません」, or 「いいえ」 to 「消えますか」, against a clause that says 「消えない」."""
    said = re.match(r"(?:はい、|いいえ、)?([一-龠][ぁ-ん])(ます|ません)。", theirs)
    if said and len(endings := re.findall(rf"{said[1]}(ない|ず|る)", clause)) == 1:
        yield (said[2] == "ます") == (endings[0] == "る")
    elif (asked := re.search(r"([一-龠])[ぁ-ん]{1,3}ますか", question)) and not _CONDITION.search(theirs):
        parts = re.findall(rf"[^。]*?{asked[1]}[ぁ-ん]{{0,4}}(?:ない|[ずるうくす])(?=[。(])", clause)
        reply = re.match(rf"はい|いいえ|{asked[1]}[ぁ-ん]{{1,4}}ま(?:す|せん)。", theirs)
        if reply and len(parts) == 1 and _covers(parts[0], question) and not _CONDITION.search(parts[0]):
            yield reply[0].endswith(("いいえ", "せん。")) == parts[0].endswith(("ない", "ず"))


def _sequel(theirs: str, ours: Any) -> Iterator[bool | None]:
    """What an answer adds to a verdict must be right too, and only a spill's effect on all can be checked."""
    if ours.verdict and _SEQUELS.search(theirs):
        said = {effect for effect, pattern in _EFFECTS.items() if re.search(pattern, theirs)}
        ruled = set(ours.pocchi_effect.values())
        yield said == ruled if len(said) == len(ruled) == 1 and not _CONDITION.search(theirs) else None
