"""A question that is no more than a win for the calculator, as in 子の満貫ツモは？"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from referee.rulings.book import Rulebook
from referee.rulings.ruling import Ruling
from referee.rulings.score import score
from referee.text import BadInput

_WORTH = ("hand", "rank", "han")


def scored(book: Rulebook, text: str, facts: Mapping[str, Any]) -> Ruling | None:
    return None
