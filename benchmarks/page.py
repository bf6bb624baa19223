"""Times the page in Chromium: its start, its first question, and each tap of a four-player evening.

python -m benchmarks.page [SITE]     SITE is a folder written by `referee site`; without it, the server
"""

import statistics
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser import evening
from tests.browser.phone import LAUNCH, SCREEN, Phone, served

# From the click to the first frame in which nothing is still being worked out or saved.
STOPWATCH = """
window.taps = [];
addEventListener("click", async ({ timeStamp }) => {
    do await new Promise(requestAnimationFrame);
    while (document.querySelector("[aria-busy=true]"));
    taps.push(performance.now() - timeStamp);
}, true);
"""


def taps(phone):
    phone.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
    return phone.page.evaluate("taps.splice(0)")


def processor_time(phone):
    """Of the page and its worker, which a busy machine disturbs less than the clock."""
    processes = phone.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return sum(each["cpuTime"] for each in processes["processInfo"] if each["type"] == "renderer")


def measure(phone):
    began = time.perf_counter()
    phone.reload()
    print(f"ready in {time.perf_counter() - began:.1f} s")

    phone.tab("裁定")
    phone.type("質問する", "リーチ中に青ぽっちをこぼしたら何枚？")
    taps(phone)
    used = processor_time(phone)
    phone.tap("聞く")
    print(
        f"first question: {taps(phone)[-1]:.0f} ms, processor {1000 * (processor_time(phone) - used):.0f} ms"
    )

    phone.tab("卓")
    taps(phone)
    used = processor_time(phone)
    evening.tap_through(phone)
    each = sorted(taps(phone))
    median, high, mean = statistics.median(each), each[int(0.95 * len(each))], processor_time(phone) - used
    print(f"{len(each)} taps: median {median:.0f} ms, 95% {high:.0f} ms, slowest {each[-1]:.0f} ms", end="")
    print(f", mean processor {1000 * mean / len(each):.0f} ms")


def main():
    with ExitStack() as stack:
        chromium, profile = stack.enter_context(sync_playwright()).chromium, TemporaryDirectory()
        launched = chromium.launch_persistent_context(stack.enter_context(profile), **LAUNCH, **SCREEN)
        context = stack.enter_context(launched)
        context.add_init_script(STOPWATCH)
        if sys.argv[1:]:
            measure(Phone.offline(context, Path(sys.argv[1]).resolve()))
        else:
            measure(Phone(context, stack.enter_context(served())))


if __name__ == "__main__":
    main()
