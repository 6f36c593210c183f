"""Bytes and time until a page is ready, beside a stock PyScript page from the same kind of server.

python -m bench.startup [PAGE] [--beside DIR] [--only first|repeat] [--rounds N]
"""

import argparse
import shutil
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench.harness import NOTE_READY, chromium
from bytefall.cli.site import toolchain
from bytefall.cli.site.build import build
from bytefall.cli.site.bundle import classic_script
from bytefall.cli.site.serve import current_build
from bytefall.cli.site.server import PagesHandler
from e2e.browsers import PHONE, launch_options
from e2e.hosting import hosted

SLOW_BITS_PER_SECOND = 1_600_000
SLOW_LATENCY_MS = 150
# Chromium stores compiled WebAssembly once a page has been open for a few seconds.
STAY_MS = 5000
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
    page.wait_for_function("() => window.readyAt", timeout=120_000, polling=250)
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


def visit(context, url, stay_ms=0):
    page = context.new_page()
    if url.endswith("?app"):
        page.add_init_script(classic_script("e2e/android/bridge.js"))
    ready = time_to_ready(page, url)
    if url.endswith((".html", "?app")):
        page.wait_for_selector("html[data-snapshot]", state="attached", timeout=120_000)
    page.wait_for_timeout(stay_ms)
    page.close()
    return ready


def report_repeat_visits(urls, rounds):
    """Medians of visits taken in turn, each in a new tab of a profile that is on disk."""
    with tempfile.TemporaryDirectory() as profile, sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(profile, **launch_options())
        context.add_init_script(NOTE_READY)
        context.add_init_script(HIDE_SNAPSHOT)
        for url in urls.values():
            visit(context, url)
        for title, stay_ms in (("if no visit has lasted", 0), ("after one that has", STAY_MS)):
            for url in urls.values():
                visit(context, url, stay_ms)
            times = [[visit(context, url) for url in urls.values()] for _ in range(rounds)]
            medians = dict(zip(urls, map(statistics.median, zip(*times, strict=True)), strict=True))
            print(f"repeat visit, {title}:")
            for label, ms in medians.items():
                print(f"  {label}: {ms:.0f} ms, {ms / medians['stock']:.2f} of stock", flush=True)
        context.close()


def report_first_visits(ours, stock):
    with chromium() as browser:
        *_, sent = first_visit(browser, ours)
        *_, stock_sent = first_visit(browser, stock)
        screen = sum(size for path, size in sent if path.endswith((".html", ".woff2")))
        total, stock_total = (sum(size for _, size in files) for files in (sent, stock_sent))
        print(f"first screen, with its fonts: {screen / 1e3:.0f} KB")
        print(f"until ready: {total / 1e6:.2f} MB, stock {stock_total / 1e6:.2f} MB", flush=True)
        paint, ready, _ = first_visit(browser, ours, slow=True)
        print("first visit at 1.6 Mbit/s, CPU slowed 4 times:", end=" ")
        print(f"painted at {paint / 1e3:.1f} s, ready at {ready / 1e3:.1f} s")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("page", nargs="?", default="bytefall")
    parser.add_argument("--beside", type=Path, help="another build, such as an earlier release")
    parser.add_argument("--only", choices=("first", "repeat"))
    parser.add_argument("--rounds", type=int, default=9)
    arguments = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))

        def address(site, file=f"{arguments.page}.html"):
            return stack.enter_context(hosted(site, CountingHandler)).url + file

        write_stock_site(folder / "stock")
        urls = {"stock": address(folder / "stock", ""), "website": address(current_build())}
        if arguments.only != "first":
            build(folder / "app", "release")
            urls["without its snapshot"] = f"{urls['website']}?cold"
            urls["Android edition"] = f"{address(folder / 'app')}?app"
            if arguments.beside:
                urls[str(arguments.beside)] = address(arguments.beside)
            report_repeat_visits(urls, arguments.rounds)
        if arguments.only != "repeat":
            report_first_visits(urls["website"], urls["stock"])


if __name__ == "__main__":
    main()
