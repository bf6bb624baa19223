"""A sheet of questions and answers in words, such as a form's export, checked against a rulebook.

A row is decided only where the sheet's answer states something that can be compared: a verdict, a yes or no,
or a figure. Anything else is left for a person to look at.
"""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from referee.files import read_text
from referee.phrases import refusal
from referee.text import Place, fold
from referee.words.tokens import tokenize
from referee.words.vocabulary import Vocabulary

SUFFIXES = (".csv", ".tsv")
MAX_ROWS = 2000
_TITLE_ROWS = 10
_HEADINGS = {
    "question": re.compile(r"質問|問い|設問|問合|question|^q\b"),
    "answer": re.compile(r"回答|解答|答え|裁定|返答|answer|reply|ruling|^a\b"),
    "id": re.compile(r"^(?:id|no\.?|番号|#)$"),
}
_ABOUT_THE_ROW = re.compile(r"者|日|名前|name|date|time")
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
_UNITS = {
    "点": "points",
    "枚": "chips",
    "翻": "han",
    "飜": "han",
    "ハン": "han",
    "役": "han",
    "符": "fu",
    "倍": "times",
}
_UNITS |= {"point": "points", "chip": "chips", "han": "han", "fu": "fu"}
_IN_ALL, _A_TOTAL = re.compile(r"\(計[^)]*\)|\([^()]* in all\)"), re.compile("計|合わせて|全部|total|in all")
_SEQUELS = re.compile(r"効果|親(?:は|が)?(?:流れ|続|そのまま)|連荘|effect|deal")
_EFFECTS = {
    "kept": r"消えません|消えない|残ります|残る|消滅しません",
    "lost": r"消えます|消える|なくなり|消滅します",
}


class Row(NamedTuple):
    id: str
    line: int
    question: str
    answer: str


def read_sheet(path: Path) -> list[Row]:
    """The columns are found by their headings, under any title. Two columns need none."""
    text = re.sub(r"(?m)^(?:```.*|sep=.\r?)$", "", read_text(path).lstrip("\ufeff"))
    top = text.lstrip().splitlines()[:_TITLE_ROWS]
    delimiter = max(",\t;", key=lambda mark: sum(mark in line for line in top))
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
    try:
        records = [(reader.line_num, [*map(str.strip, cells)]) for cells in reader if "".join(cells).strip()]
    except csv.Error as error:
        raise refusal("sheet.not_csv", Place(str(path), reader.line_num), cause=error) from None
    if len(records) > MAX_ROWS + 1:
        raise refusal("sheet.too_many", Place(str(path)), n=MAX_ROWS)
    headed = [_columns(cells) for _, cells in records[:_TITLE_ROWS]]
    if columns := next((each for each in headed if {"question", "answer"} <= each.keys()), None):
        records = records[headed.index(columns) + 1 :]
    elif records and len(records[0][1]) == 2 and not headed[0]:
        columns = {"question": 0, "answer": 1}
    else:
        raise refusal("sheet.no_columns", Place(str(path), records[0][0] if records else 0))
    if not records:
        raise refusal("sheet.empty", Place(str(path)))

    def cell(cells: list[str], name: str) -> str:
        return "".join(cells[columns[name] :][:1]) if name in columns else ""

    return [
        Row(
            cell(cells, "id") or f"{path.stem}-{number}", line, cell(cells, "question"), cell(cells, "answer")
        )
        for number, (line, cells) in enumerate(records, 1)
    ]


def _columns(cells: list[str]) -> dict[str, int]:
    """The first of each. 質問への回答 heads the answers, and 回答者 neither."""
    columns: dict[str, int] = {}
    for at, cell in enumerate(map(fold, cells)):
        names = [name for name, pattern in _HEADINGS.items() if pattern.search(cell)]
        if names and not _ABOUT_THE_ROW.search(cell):
            columns.setdefault(names[-1], at)
    return columns


def agrees(row: Row, ours: Any) -> bool | None:
    """Whether the row's answer is `ours`, which is what `referee.ask` gives. None if a person must look."""
    if not ours.sure or ours.candidates or ours.basis == "none":
        return None
    theirs, question = fold(row.answer), fold(row.question)
    found = [*_verdict(theirs, ours), *_yes_or_no(question, theirs, ours), *_figures(question, theirs, ours)]
    found = found or list(_same_verb(theirs, fold(ours.headline)))
    if False in found:
        return False
    return True if found and all(found) and _sequel_agrees(theirs, ours) else None


def _verdict(theirs: str, ours: Any) -> Iterator[bool | None]:
    named = [verdicts for pattern, verdicts in _VERDICTS.items() if re.search(pattern, theirs)]
    if named and ours.verdict:
        # An answer that names several, or the deposit that comes with a worse one, may be giving cases.
        is_plain = len(named) == 1 and not (
            named == [{"deposit"}] and ours.points and ours.verdict != "chombo"
        )
        yield True if ours.verdict in named[0] else False if is_plain else None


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
            if unit and not rest.startswith(("倍満", "枚目", "枚につき", "役満")):
                yield unit, number


def _figures(question: str, theirs: str, ours: Any) -> Iterator[bool | None]:
    """An answer's last figure is its result, and those before it may be its working."""
    given = set(_amounts(question))
    stated = [each for each in _amounts(theirs) if each not in given]
    if not stated:
        return
    unit, number = stated[-1]
    is_quoted, is_share = "about" in ours.understood, re.search("オール|ずつ|each", theirs)
    # A share is never compared with what the shares add up to.
    headline = _IN_ALL.sub("", fold(ours.headline)) if not _A_TOTAL.search(theirs) else fold(ours.headline)
    leading = {figure for each, figure in set(_amounts(headline)) - given if each == unit}
    whole = headline if is_share and not is_quoted else fold(ours.answer)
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


def _same_verb(theirs: str, headline: str) -> Iterator[bool]:
    """「消えません」 against a clause that says 「消えない」."""
    said = re.match(r"(?:はい、|いいえ、)?([一-龠][ぁ-ん])(ます|ません)。", theirs)
    if said and len(endings := re.findall(rf"{said[1]}(ない|ず|る)", headline)) == 1:
        yield (said[2] == "ます") == (endings[0] == "る")


def _sequel_agrees(theirs: str, ours: Any) -> bool:
    """What an answer adds to a verdict must be right too, and only a spill's effect on all can be checked."""
    if not (ours.verdict and _SEQUELS.search(theirs)):
        return True
    return (
        {effect for effect, pattern in _EFFECTS.items() if re.search(pattern, theirs)}
        == set(ours.pocchi_effect.values())
        != set()
    )
