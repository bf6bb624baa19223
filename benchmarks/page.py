"""Times the page in Chromium: each tap of a four-player evening, and the static site's start from cache.

python -m benchmarks.page [SITE]     SITE is a folder written by `referee site`
"""

import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser import evening
from tests.browser.phone import LAUNCH, NAMES, SCREEN, Phone, served

GAMES = 12
STARTS = 3

# From the click to the first frame in which nothing is still being worked out or saved.
STOPWATCH = """
window.taps = [];
addEventListener("click", async ({ timeStamp }) => {
    do await new Promise(requestAnimationFrame);
    while (document.querySelector("[aria-busy=true]"));
    taps.push(performance.now() - timeStamp);
}, true);
"""


def report_taps(label, phone):
    taps = sorted(phone.page.evaluate("taps.splice(0)"))
    median, high = statistics.median(taps), taps[int(0.95 * len(taps))]
    print(f"{label}: {len(taps)} taps, median {median:.0f} ms, 95% {high:.0f} ms, slowest {taps[-1]:.0f} ms")


def processor_time(phone):
    session = phone.context.browser.new_browser_cdp_session()
    return {each["id"]: each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"]}


def report_starts(label, phone):
    """With the processor time of all Chromium's threads, which a busy machine disturbs less."""
    seconds, work = [], []
    for _ in range(STARTS):
        before, began = processor_time(phone), time.perf_counter()
        phone.open()
        seconds.append(time.perf_counter() - began)
        work.append(sum(used - before.get(process, 0) for process, used in processor_time(phone).items()))
    print(f"{label}: ready in {statistics.median(seconds):.1f} s, processor {statistics.median(work):.1f} s")


def measure(name, phone):
    report_starts(f"{name}, no evening", phone)
    evening.tap_through(phone)
    report_taps(f"{name}, first game", phone)

    phone.tap("精算")
    head, game = phone.download("台帳を保存").decode().split("\n\n", 1)
    long = f"{head}\n\n" + "\nhand E1 dealer A honba 0\n".join([game] * GAMES)
    phone.tap("この卓を閉じる（履歴は残ります）")
    phone.upload("保存した台帳を読み込む", "long.log", long.encode())
    phone.page.locator(".player").first.wait_for()
    report_starts(f"{name}, {GAMES} games in the ledger", phone)
    phone.tap("次の対局", "同じ席順ではじめる")
    for _ in range(4):
        phone.tap("トラブル", "ぽっちこぼし", NAMES[2], "緑ぽっち", "記録する", "取り消す")
        phone.tap(f"{NAMES[1]} 和了", "ツモ", "満貫", "リーチ", "赤 +", "いいえ", "記録する", "取り消す")
    report_taps(f"{name}, game {GAMES + 1}", phone)


def main():
    with sync_playwright() as playwright:
        for site in [None, *sys.argv[1:]]:
            with (
                TemporaryDirectory() as profile,
                playwright.chromium.launch_persistent_context(profile, **LAUNCH, **SCREEN) as context,
            ):
                context.add_init_script(STOPWATCH)
                if site:
                    measure("static site, offline", Phone.offline(context, Path(site).resolve()))
                else:
                    with served() as url:
                        measure("server", Phone(context, url))


if __name__ == "__main__":
    main()
