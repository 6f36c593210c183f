"""Bytes and time until a page is ready, beside a stock PyScript page from the same server.

python -m bench.startup [PAGE]
"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench.harness import NOTE_READY, chromium
from bytefall.cli.site import toolchain
from bytefall.cli.site.serve import current_build
from bytefall.cli.site.server import PagesHandler
from e2e.browsers import PHONE, launch_options
from e2e.hosting import hosted

ROUNDS = 9
SLOW_BITS_PER_SECOND = 1_600_000
SLOW_LATENCY_MS = 150
HIDE_SNAPSHOT = 'if (location.search === "?cold") caches.open = () => new Promise((_, no) => no())'

STOCK_PAGE = """<!doctype html>
<html><head><script type="module" src="pyscript/core.js"></script></head><body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.append("hello")
document.documentElement.setAttribute("data-state", "ready")
</script></body></html>"""


class CountingHandler(PagesHandler):
    sent = []

    def _answer(self, status, headers, body=b""):
        self.sent.append((self.path, len(body)))
        super()._answer(status, headers, body)


def write_stock_site(folder):
    shutil.copytree(toolchain.packages() / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(toolchain.packages() / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(STOCK_PAGE)


def time_to_ready(page, url):
    page.goto(url, wait_until="commit")
    page.wait_for_function("() => window.readyAt", timeout=300_000, polling=250)
    return page.evaluate("() => window.readyAt")


def first_visit(browser, url, slow=False):
    """Milliseconds to the first paint and to ready, and the bytes of each file sent."""
    context = browser.new_context(**PHONE, service_workers="block")
    context.add_init_script(NOTE_READY)
    page = context.new_page()
    if slow:
        tools = context.new_cdp_session(page)
        rate = SLOW_BITS_PER_SECOND / 8
        network = {"downloadThroughput": rate, "uploadThroughput": rate, "latency": SLOW_LATENCY_MS}
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", {"offline": False, **network})
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    CountingHandler.sent.clear()
    ready = time_to_ready(page, url)
    paint = page.evaluate(
        "() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
    )
    context.close()
    return paint, ready, list(CountingHandler.sent)


def repeat_visits(ours, stock):
    """Medians of visits taken in turn, each in a new tab of a profile that is on disk."""
    times = {ours: [], f"{ours}?cold": [], stock: []}
    with tempfile.TemporaryDirectory() as profile, sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(profile, **launch_options())
        context.add_init_script(NOTE_READY)
        context.add_init_script(HIDE_SNAPSHOT)
        for visit in range(ROUNDS + 2):
            for url, taken in times.items():
                page = context.new_page()
                taken.append(time_to_ready(page, url))
                if url == ours and visit == 0:
                    page.wait_for_selector("html[data-snapshot]", state="attached")
                page.close()
        context.close()
    return [statistics.median(taken[2:]) for taken in times.values()]


def main(name="bytefall"):
    with tempfile.TemporaryDirectory() as temporary:
        site = Path(shutil.copytree(current_build(), Path(temporary, "site")))
        write_stock_site(site / "stock")
        with hosted(site, CountingHandler) as server:
            ours = f"{server.url}{name}.html"
            # Another name for the same server keeps the stock page out of our worker's scope.
            stock = f"{server.url}stock/".replace("127.0.0.1", "localhost")
            repeat, cold, stock_repeat = repeat_visits(ours, stock)
            print(f"stock, repeat visit: {stock_repeat:.0f} ms")
            for label, ms in (("repeat visit", repeat), ("without its snapshot", cold)):
                print(f"{label}: {ms:.0f} ms, ratio {ms / stock_repeat:.2f}", flush=True)
            with chromium() as browser:
                *_, sent = first_visit(browser, ours)
                *_, stock_sent = first_visit(browser, stock)
                screen = sum(size for path, size in sent if path.endswith((".html", ".woff2")))
                total, stock_total = (
                    sum(size for _, size in files) for files in (sent, stock_sent)
                )
                print(f"first screen, with its fonts: {screen / 1e3:.0f} KB")
                print(
                    f"until ready: {total / 1e6:.2f} MB, stock {stock_total / 1e6:.2f} MB",
                    flush=True,
                )
                paint, ready, _ = first_visit(browser, ours, slow=True)
                print("first visit at 1.6 Mbit/s, CPU slowed 4 times:", end=" ")
                print(f"painted at {paint / 1e3:.1f} s, ready at {ready / 1e3:.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
