"""Drives the page in WebKitGTK, the nearest to an iPhone's Safari that runs on Linux."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.browser.thumb import Thumb

DRIVER = shutil.which("WebKitWebDriver")
BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4*/MiniBrowser"), None)
IS_INSTALLED = bool(DRIVER and BROWSER and shutil.which("Xvfb"))
_CALL = """const [values, done] = arguments;
Promise.resolve()
    .then(() => ({script})(...values))
    .then((value) => done({{ value }}), (error) => done({{ error: `${{error}}` }}));"""
_WATCH = """() => {
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}`));
}"""


@contextmanager
def _display():
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def webkit(home):
    from selenium import webdriver

    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(BROWSER)
    options.add_argument("--automation")
    with _display() as display:
        own = {
            "DISPLAY": display,
            "HOME": str(home),
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(DRIVER, env=os.environ | own)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.command_executor.client_config.timeout = 300
            driver.set_script_timeout(240)
            driver.set_window_size(450, 900)
            yield Safari(driver)


class Safari(Thumb):
    def __init__(self, driver):
        self.driver = driver

    @property
    def errors(self):
        return self.run("() => errors")

    def open(self, url):
        self.driver.get(url)
        self.run(_WATCH)
        self.arrive()

    def reload(self):
        self.driver.refresh()
        self.run(_WATCH)
        self.arrive()

    def run(self, script, *values):
        outcome = self.driver.execute_async_script(_CALL.format(script=script), values)
        assert "error" not in outcome, outcome
        return outcome.get("value")

    def touch(self, x, y):
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, label, text):
        self.press("input, textarea", re.compile(label))
        self.run(
            "(text) => document.execCommand('selectAll') && document.execCommand('insertText', false, text)",
            text,
        )
        self.settle()
