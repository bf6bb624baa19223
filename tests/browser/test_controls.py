"""Walks every screen and each panel that it opens, and fails on a control that does nothing."""

from tests.browser.screens import tour
from tests.browser.thumb import NAMES

DEEPEST = 2
# The page's state is put back through its own modules, since a reload of the static site takes seconds.
REMEMBER = """async () => {
    const [{ drafts }, { session }] = await Promise.all(["drafts", "session"].map((name) => import(`./state/${name}.js`)));
    const { write } = await import("./state/storage.js");
    const { go } = await import("./ui/frame.js");
    const { dismiss } = await import("./ui/overlay.js");
    const { language, setLanguage } = await import("./ui/words.js");
    const kept = { drafts: JSON.stringify(drafts), session: { ...session }, lang: language(), route: location.hash.slice(1) };
    window.putBack = async () => {
        if (session.evening !== kept.session.evening) await write({ evening: kept.session.evening });
        for (const name of Object.keys(drafts)) delete drafts[name];
        Object.assign(drafts, JSON.parse(kept.drafts));
        Object.assign(session, kept.session);
        setLanguage(kept.lang);
        dismiss();
        go(kept.route);
    };
}"""
# Controls that share a parent and a class share their handler, and the first and last stand for them all.
CONTROLS = """(seen) => {
    const top = document.querySelector("dialog") ?? document.querySelector(".frame");
    for (const fold of top.querySelectorAll("details")) fold.open = true;
    const all = [...top.querySelectorAll("button, a, summary, label.button")];
    const live = all.filter((each) => !each.matches(":disabled, [aria-pressed=true], [aria-current=page]"));
    const listOf = (each) => each.closest(".keys, .tray, .dice, .answers, .list, .choices:not(.pairs), .setting, .chapter, .share");
    const kindOf = (each) => listOf(each) ? `${listOf(each).className} ${each.className}` : each.getAttribute("aria-label") ?? each.textContent;
    const placeOf = (each) => each.closest("[role=group]:not(details *)")?.getAttribute("aria-label") ?? "";
    const keyOf = (each) => `${each.tagName} ${placeOf(each)} ${each.matches("summary") ? each.parentElement.id.split("-")[0] : kindOf(each)}`;
    window.controls = all;
    const last = new Map(live.map((each) => [keyOf(each), each]));
    return [...last].filter(([key]) => !seen.includes(key)).map(([key, each]) => [key, all.indexOf(each)]);
}"""
LOOK = """() => {
    const typed = [...document.querySelectorAll("input, textarea")].map(({ value }) => value);
    return [location.hash, document.getElementById("page").innerHTML, ...typed, scrollY].join();
}"""


class Walk:
    def __init__(self, phone):
        self.phone, self.page, self.seen, self.dead, self.leaks = phone, phone.page, [], [], set()
        self.outside = []
        """Downloads and file pickers, which change nothing on the page."""
        for event in ("download", "filechooser"):
            self.page.on(event, self.outside.append)

    def screen(self, name):
        self.page.evaluate(REMEMBER)
        self.walk(name, [])
        self.reach([])

    def reach(self, openers):
        self.page.evaluate("putBack()")
        self.phone.settle()
        for place in openers:
            self.pick(place)
            self.phone.press_found()

    def pick(self, place):
        self.page.evaluate(f"() => {{ ({CONTROLS})([]); thumb.target = controls[{place}]; }}")

    def walk(self, name, openers):
        self.leaks.update(self.phone.identifiers())
        untried = self.page.evaluate(CONTROLS, self.seen)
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
        before, outside = self.page.evaluate(LOOK), len(self.outside)
        self.phone.press_found()
        for _ in range(200):
            if self.page.evaluate(LOOK) != before or len(self.outside) > outside:
                return True
            self.page.wait_for_timeout(100)
        return False


def test_every_control_does_something(either_phone):
    walk = Walk(either_phone)
    for name in tour(either_phone, NAMES[:3]):
        walk.screen(name)
    assert (walk.dead, walk.leaks) == ([], set())
    assert len(walk.seen) > 150
