import os

import pytest

from tests.browser.phone import CHROMIUM, LAUNCH, SCREEN, Phone, served


@pytest.fixture(scope="module")
def playwright():
    """It holds the thread's event loop, so it must stop before other tests need one."""
    api = pytest.importorskip("playwright.sync_api")
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with api.sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    with playwright.chromium.launch(**LAUNCH) as launched:
        yield launched


@pytest.fixture(scope="session")
def server():
    with served() as url:
        yield url


@pytest.fixture
def context(browser):
    with browser.new_context(**SCREEN) as fresh:
        fresh.grant_permissions(["clipboard-read", "clipboard-write"])
        yield fresh


@pytest.fixture
def phone(context, server):
    yield (held := Phone(context, server))
    assert held.errors == []


@pytest.fixture(params=["server", "static site offline"])
def either_phone(request, context):
    if request.param == "server":
        held = Phone(context, request.getfixturevalue("server"))
    elif site := os.environ.get("REFEREE_SITE"):
        held = Phone.offline(context, os.path.realpath(site))
    else:
        pytest.skip("REFEREE_SITE does not name a folder written by `referee site`")
    yield held
    assert held.errors == []
