"""Walks every screen and each panel that it opens, and fails on a control that does nothing."""

from pathlib import Path

from tests.browser.screens import tour
from tests.browser.thumb import NAMES

DEEPEST = 2
_HELPERS = Path(__file__).with_name("walk.js").read_text("utf-8")


class Walk:
    def __init__(self, phone, patience=300):
        self.patience = patience
        """Tenths of a second to wait for an effect. Only a dead control uses them up."""
        self.phone, self.page, self.seen, self.dead, self.leaks = phone, phone.page, [], [], set()
        self.outside = []
        """Downloads and file pickers, which change nothing on the page."""
        for event in ("download", "filechooser"):
            self.page.on(event, self.outside.append)

    def prepare(self):
        self.phone.run(f"() => {{ {_HELPERS} }}")
        self.phone.run("walk.remember")

    def screen(self, name):
        self.prepare()
        self.walk(name, [])
        self.reach([])

    def reach(self, openers):
        self.phone.run("walk.putBack")
        self.phone.settle()
        for place in openers:
            self.pick(place)
            self.phone.press_found()

    def pick(self, place):
        self.phone.run("walk.pick", place)

    def walk(self, name, openers):
        self.leaks.update(self.phone.identifiers())
        untried = self.phone.run("walk.untried", self.seen)
        self.seen += [key for key, _ in untried]
        for key, place in untried:
            self.reach(openers)
            if not self.acts(place):
                self.dead.append((name, key))
            elif self.page.locator("dialog").count() and len(openers) < DEEPEST:
                self.walk(f"{name} > {key}", [*openers, place])

    def acts(self, place):
        self.pick(place)
        self.phone.run("thumb.aim")
        before, outside = self.phone.run("walk.look"), len(self.outside)
        self.phone.press_found()
        for _ in range(self.patience):
            if self.phone.run("walk.look") != before or len(self.outside) > outside:
                return True
            self.page.wait_for_timeout(100)
        return False


def test_the_walk_notices_a_dead_control(phone):
    deafen = """() => addEventListener("click", (tap) => {
        if (tap.target.textContent === "はじめる") tap.stopPropagation();
    }, true)"""
    phone.run(deafen)
    walk = Walk(phone, patience=1)
    walk.prepare()
    assert not walk.acts(dict(phone.run("walk.untried", []))["はじめる"])


def test_every_control_does_something(either_phone):
    walk = Walk(either_phone)
    for name in tour(either_phone, NAMES[:3]):
        walk.screen(name)
    assert (walk.dead, walk.leaks) == ([], set())
    assert len(walk.seen) > 150
