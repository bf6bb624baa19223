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

from tests.browser.thumb import Thumb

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


class Phone(Thumb):
    def __init__(self, context, url):
        self.context, self.url, self.errors = context, url, []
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
        self.arrive()

    def reload(self):
        self.page.reload()
        self.arrive()

    def run(self, script, *values):
        return self.page.evaluate(f"(values) => ({script})(...values)", values)

    def touch(self, x, y):
        self.page.touchscreen.tap(x, y)

    def type(self, label, text):
        self.page.get_by_label(label).and_(self.page.locator("input, textarea")).last.fill(text)
        self.settle()

    def upload(self, label, *files):
        """Each file is a name and its bytes."""
        with self.page.expect_file_chooser() as asked:
            self.press("label.button", re.compile(label))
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
