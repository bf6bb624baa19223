"""Finds controls by their names and taps them, in whichever browser can run a script and touch a spot."""

import re
from pathlib import Path

NAMES = ("太郎", "花子", "次郎", "四郎")
IDENTIFIER = re.compile(
    r"\b[a-z]+_[a-z_]+\b|\b(?:players|table|win|incident|action|dice)\.[A-Za-z]|\b\d[rgyb][mpsz]\b"
    r"|\b(?:undefined|null|NaN)\b|\[object|\{\w*\}"
)
_HELPERS = Path(__file__).with_name("thumb.js").read_text("utf-8")


class Thumb:
    taps = 0

    def arrive(self):
        self.run(f"() => {{ {_HELPERS} }}")
        assert self.run("thumb.arrive") == ""

    def settle(self):
        self.run("thumb.settle")

    def press(self, selector, name=None, under=None, nth=0):
        """Taps the control whose whole name is `name`, or matches it, in the group labelled `under`."""
        found = self.run("thumb.find", selector, *self._named(name), under, nth)
        assert found, (name, self.text(), self.errors)
        self.press_found()

    def press_found(self, times=1):
        """Taps `thumb.target` where it is on the screen, with nothing in the way."""
        spot = self.run("thumb.aim")
        assert spot, ("covered", self.text())
        for again in range(times):
            if not (
                again and self.run("(x, y) => !!document.elementFromPoint(x, y).closest(':disabled')", *spot)
            ):
                self.touch(*spot)
                self.run("thumb.settle", True)
        self.taps += 1

    @staticmethod
    def _named(name):
        return (None, name.pattern) if isinstance(name, re.Pattern) else (name, None)

    def has(self, selector, name=None, under=None):
        return self.run("thumb.find", selector, *self._named(name), under, 0)

    def tap(self, *names, under=None):
        for name in names:
            self.press("button", name, under)

    def tab(self, name):
        self.press(".tabs a", name)

    def unfold(self, pattern):
        self.press("summary", re.compile(pattern))

    def texts(self, selector):
        return self.run("thumb.texts", selector)

    def text(self, selector="#page"):
        return " ".join(" ".join(self.texts(selector)).split())

    def identifiers(self):
        """Lines on the screen, folded or not, that show a name meant for programs."""
        return [line for line in self.run("thumb.prose") if IDENTIFIER.search(line)]

    def begin(self, *options, names=NAMES[:3]):
        self.tap(*options)
        for seat, name in enumerate(names, 1):
            self.type(f"{seat}人目", name)
        self.tap("はじめる")

    def chips(self):
        figures = self.texts(".player .figure")
        return [int(each.replace("−", "-").replace(",", "").lstrip("±")) for each in figures]

    def points(self):
        figures = self.texts(".player .points")
        return [int(each.replace("−", "-").replace(",", "")) for each in figures]
