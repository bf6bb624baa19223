"""A generated game: its log, and what the generator knows to be true of it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple


class Slip(NamedTuple):
    """An illegal line that could stand at `line`, in place of the one there or just before it."""

    line: int
    text: str
    replaces: bool = False


@dataclass
class Game:
    lines: list = field(default_factory=list)
    rulings: dict = field(default_factory=dict)
    """What `referee.rule` made of each win, draw, throw and ending, by its line."""
    payments: list = field(default_factory=list)
    """The `paid` lines whose figures the book decides."""
    slips: list = field(default_factory=list)
    reached: Counter = field(default_factory=Counter)
    points: list = field(default_factory=list)
    deposits: int = 0
    stake: int = 0
    """The points that there were at the start."""

    @property
    def text(self):
        return "\n".join(self.lines) + "\n"

    def write(self, *words):
        """Add a line, and give its number."""
        self.lines.append(" ".join(word for word in words if word))
        return len(self.lines)

    def paid(self, currency, amounts, decided=True):
        line = self.write("paid", currency, *(f"{name} {amount}" for name, amount in amounts.items()))
        if decided:
            self.payments.append(line)

    def tempt(self, text, replaces=False):
        self.slips.append(Slip(len(self.lines) + 1, text, replaces))
