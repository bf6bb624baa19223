"""The main flows and the one-file view under WebKit."""

import os

import pytest

from tests.browser import evening
from tests.browser.phone import ROOT, hosted
from tests.browser.screens import tour
from tests.browser.thumb import NAMES
from tests.browser.webkit import IS_INSTALLED, webkit
from tests.cli.conftest import cli

__all__ = ["cli"]


@pytest.fixture
def safari(tmp_path):
    pytest.importorskip("selenium")
    if not IS_INSTALLED:
        pytest.skip("WebKitWebDriver or Xvfb is not installed")
    with webkit(tmp_path) as opened:
        yield opened
        assert opened.errors == []


def test_every_screen_is_reached_and_the_evening_outlasts_a_reload(safari, server):
    safari.open(server)
    for name in tour(safari, NAMES[:3]):
        assert safari.run("() => document.documentElement.scrollWidth <= innerWidth"), name
    assert "行目" in safari.text(".notice.bad")
    safari.tab("卓")
    chips = safari.chips()
    assert any(chips)
    assert safari.errors == []
    safari.reload()
    assert safari.chips() == chips


def test_the_static_site_scores_a_hand_and_keeps_it(safari):
    if not (site := os.environ.get("REFEREE_SITE")):
        pytest.skip("REFEREE_SITE does not name a folder written by `referee site`")
    with hosted(os.path.realpath(site)) as url:
        safari.open(url)
        safari.begin()
        safari.tap("花子 和了", "太郎から", "リーチ", "牌で入力", "手牌を入力", *evening.HAND, "9索", "決定")
        evening.answer(safari, evening.INDICATORS)
        assert safari.chips() == [-2, 2, 0]


def test_the_one_file_view_opens_on_its_violation(safari, cli, tmp_path):
    cli("replay", str(ROOT / "casebook" / "anmika" / "logs" / "disputed-hand.log"), "--html", "view.html")
    safari.open((tmp_path / "view.html").as_uri())
    assert safari.text(".notice.bad")
    safari.tap("Start of the hand")
    assert safari.text(".now b") == "The deal"
