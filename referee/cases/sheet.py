"""Reads a sheet of questions and answers in words, such as a form's export."""

from __future__ import annotations

import csv
import io
import re
from pathlib import Path
from typing import NamedTuple

from referee.files import read_text
from referee.phrases import refusal
from referee.text import Place, fold

SUFFIXES = (".csv", ".tsv")
MAX_ROWS = 2000
_TITLE_ROWS = 10
_HEADINGS = {
    "question": re.compile(r"質問|問い|設問|問合|question|^q\b"),
    "answer": re.compile(r"回答|解答|答え|裁定|返答|answer|reply|ruling|^a\b"),
    "id": re.compile(r"^(?:id|no\.?|番号|#)$"),
}
_ABOUT_THE_ROW = re.compile(r"者|日|名前|name|date|time")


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
