"""Drives the page in Chromium, as a thumb would on a phone."""

import json
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).parents[2]
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
LAUNCH = {
    "executable_path": CHROMIUM,
    "args": [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
    ],
}
SCREEN = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
NAMES = ("太郎", "花子", "次郎", "四郎")
SETTLED = """async () => {
    while (document.querySelector("[aria-busy=true]") || !document.querySelector(".frame"))
        await new Promise((resolve) => setTimeout(resolve, 5));
}"""
DOUBLE_TAP = 'document.documentElement.style.setProperty("--double-tap", "{}")'
"""Sets how long a tapped spot stays covered. Tests take no time over it, or for ever."""
IDENTIFIER = re.compile(
    r"\b[a-z]+_[a-z_]+\b|\b(?:players|table|win|incident|action|dice)\.[A-Za-z]|\b\d[rgyb][mpsz]\b"
    r"|\b(?:undefined|null|NaN)\b|\[object|\{\w*\}"
)
_PROSE = """() => {
    const copy = document.getElementById("page").cloneNode(true);
    for (const own of copy.querySelectorAll("code, textarea, .log-box")) own.remove();
    const texts = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) found.push(texts.currentNode.data);
    return found.join("\\n");
}"""


@contextmanager
def served():
    """The address of `referee serve`, on a free port of this machine."""
    command = [sys.executable, "-m", "referee", "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as server:
        try:
            yield json.loads(server.stdout.readline())["url"]
        finally:
            server.terminate()


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosted(site):
    """The address of a static site, in a folder of its host as it often is."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=Path(site).parent)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/{Path(site).name}/"
        finally:
            host.shutdown()


class Phone:
    def __init__(self, context, url):
        self.context, self.url, self.taps, self.errors = context, url, 0, []
        self.page = context.new_page()
        self.page.set_default_timeout(120_000)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        self.page.on(
            "response", lambda reply: reply.status == 500 and self.errors.append(reply.request.post_data)
        )
        self.open()

    @classmethod
    def offline(cls, context, site):
        """Visits the site once, and opens it again with its host gone and the network off."""
        with hosted(site) as url:
            first = cls(context, url)
            first.page.get_by_text("電波がなくても使えます").wait_for()
            first.page.close()
        context.set_offline(True)
        return cls(context, url)

    @property
    def is_static(self):
        return self.page.locator("meta[name=engine][content=worker]").count() > 0

    def open(self, url=None):
        self.page.goto("about:blank")
        self.page.goto(url or self.url)
        self._arrive()

    def reload(self):
        self.page.reload()
        self._arrive()

    def _arrive(self):
        self.page.locator(".frame, .splash .notice").wait_for()
        assert self.text(".splash .notice") == ""
        self.page.evaluate(DOUBLE_TAP.format("0s"))
        self.settle()

    def settle(self):
        self.page.evaluate(SETTLED)

    def press(self, target):
        target.tap()
        self.taps += 1
        self.settle()

    @property
    def top(self):
        """The panel if one is open, or else the page."""
        panel = self.page.locator("dialog")
        return panel if panel.count() else self.page.locator("#page")

    def button(self, name, under=None):
        """By its whole name or a pattern, in the group labelled `under`. It must be there already."""
        within = self.top.get_by_role("group", name=under) if under else self.top
        found = within.get_by_role("button", name=name, exact=isinstance(name, str))
        assert found.count(), (name, self.text(), self.errors)
        return found.first

    def tap(self, *names, under=None):
        for name in names:
            self.press(self.button(name, under))

    def tab(self, name):
        self.press(self.page.get_by_role("link", name=name, exact=True))

    def unfold(self, text):
        self.press(self.top.locator("summary", has_text=text).first)

    def type(self, label, text):
        self.top.get_by_label(label).and_(self.page.locator("input, textarea")).first.fill(text)
        self.settle()

    def upload(self, label, *files):
        """Each file is a name and its bytes."""
        with self.page.expect_file_chooser() as asked:
            self.top.locator("label.button", has_text=label).tap()
        sent = [
            {"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files
        ]
        asked.value.set_files(sent)
        self.settle()

    def download(self, name):
        with self.page.expect_download() as started:
            self.tap(name)
        return Path(started.value.path()).read_bytes()

    def copied(self, name):
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.tap(name)
        while not (text := self.page.evaluate("navigator.clipboard.readText()")):
            assert not self.page.locator("textarea[readonly]").count()
        return text

    def text(self, selector="#page"):
        return " ".join(" ".join(self.page.locator(selector).all_inner_texts()).split())

    def identifiers(self):
        """Lines on the screen, folded or not, that show a name meant for programs."""
        return [line for line in self.page.evaluate(_PROSE).splitlines() if IDENTIFIER.search(line)]

    def begin(self, *options, names=NAMES[:3]):
        self.tap(*options)
        for seat, name in enumerate(names, 1):
            self.type(f"{seat}人目", name)
        self.tap("はじめる")

    def chips(self):
        figures = self.page.locator(".player .figure").all_inner_texts()
        return [int(each.replace("−", "-").replace(",", "").lstrip("±")) for each in figures]

    def points(self):
        figures = self.page.locator(".player .points").all_inner_texts()
        return [int(each.replace("−", "-").replace(",", "")) for each in figures]
