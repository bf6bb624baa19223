"""Drives the page in Chromium, as a thumb would on a phone."""

import json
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
_SETTLED = """async () => {
    do await new Promise(requestAnimationFrame);
    while (document.querySelector("[aria-busy=true]"));
}"""
NAMES = ("太郎", "花子", "次郎", "四郎")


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
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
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

    def open(self):
        self.page.goto("about:blank")
        self.page.goto(self.url)
        self.page.locator("nav.tabs").wait_for()

    def settle(self):
        self.page.evaluate(_SETTLED)

    def press(self, target):
        target.tap()
        self.taps += 1
        self.settle()

    def tap(self, *names, under=None):
        """Buttons by their names, in the panel if one is open, and in the group labelled `under`."""
        for name in names:
            panel = self.page.locator("dialog")
            within = panel if panel.count() else self.page
            if under:
                within = within.get_by_role("group", name=under)
            self.press(within.get_by_role("button", name=name, exact=isinstance(name, str)).first)

    def tab(self, name):
        self.press(self.page.get_by_role("link", name=name, exact=True))

    def unfold(self, text):
        self.press(self.page.locator("summary", has_text=text))

    def type(self, label, text):
        self.page.get_by_role("textbox", name=label).fill(text)

    def upload(self, label, name, data):
        chooser = self.page.locator("label", has_text=label).locator("input")
        chooser.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})

    def download(self, name):
        with self.page.expect_download() as started:
            self.tap(name)
        return Path(started.value.path()).read_bytes()

    def text(self, selector="#page"):
        return " ".join(" ".join(self.page.locator(selector).all_inner_texts()).split())

    def begin(self, *options, names=NAMES):
        self.tap(*options)
        for seat, name in enumerate(names, 1):
            self.type(f"{seat}人目", name)
        self.tap("はじめる")
