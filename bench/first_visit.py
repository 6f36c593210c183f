"""A first visit on a slow connection: time until a bit is dropped, and until Python is ready.

Then a return to a game under way: time until its board shows, and until Python is ready.

python -m bench.first_visit
"""

import statistics
import tempfile

from playwright.sync_api import sync_playwright

from bench.harness import NOTE_READY, chromium
from bytefall.cli.site.serve import current_build
from e2e.browsers import PHONE, launch_options
from e2e.hosting import hosted
from e2e.player import Player

BITS_PER_SECOND = 1_600_000
LATENCY_MS = 150
RETURNS = 5

# A player with no reaction time, who presses each button in the first frame that has it.
EAGER_PLAYER = """
const buttons = ["html[data-playable] #start", "#lesson-next", "#drop-D[data-framed]"];
(function look() {
  const button = buttons.length && document.querySelector(buttons[0]);
  if (button) {
    window.playableAt ??= performance.now();
    buttons.shift();
    button.click();
  }
  if (document.querySelector("#board[data-playing]")) window.droppedAt = performance.now();
  else requestAnimationFrame(look);
})();
"""
NOTE_BOARD = """
(function look() {
  if (document.querySelector("#board[width]")) window.shownAt = performance.now();
  else requestAnimationFrame(look);
})();
"""


def times(page, *names):
    page.wait_for_function("() => window.readyAt", timeout=120_000, polling=250)
    return [page.wait_for_function(f"() => window.{name}").json_value() for name in names]


def first_visit(browser, site, slowdown):
    context = browser.new_context(**PHONE, service_workers="block")
    context.add_init_script(NOTE_READY + EAGER_PLAYER)
    page = context.new_page()
    tools = context.new_cdp_session(page)
    rate = BITS_PER_SECOND / 8
    network = {"downloadThroughput": rate, "uploadThroughput": rate, "latency": LATENCY_MS}
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", {"offline": False, **network})
    tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(f"{site}bytefall.html", wait_until="commit")
    playable, dropped, ready = times(page, "playableAt", "droppedAt", "readyAt")
    context.close()
    print(
        f"first visit at 1.6 Mbit/s, CPU slowed {slowdown}x: playable at {playable / 1e3:.1f} s,"
        f" a bit falling at {dropped / 1e3:.1f} s, ready at {ready / 1e3:.1f} s,"
        f" ratio {dropped / ready:.2f}",
        flush=True,
    )


def returns(site):
    """Each in a new tab of a profile that has the site and its snapshot on disk."""
    link = "bytefall.html#play/classic/normal/bench"
    with tempfile.TemporaryDirectory() as profile, sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(profile, **launch_options())
        context.add_init_script(NOTE_READY + NOTE_BOARD)
        player = Player(context.new_page(), site).open(link)
        player.keys(*"1234")
        player.page.wait_for_selector("html[data-snapshot]", state="attached", timeout=120_000)
        player.page.goto("about:blank")
        taken = []
        for _ in range(RETURNS):
            page = context.new_page()
            page.goto(site + link, wait_until="commit")
            taken.append(times(page, "shownAt", "readyAt"))
            page.close()
        context.close()
    shown, ready = map(statistics.median, zip(*taken, strict=True))
    print(f"return: board shown at {shown:.0f} ms, ready at {ready:.0f} ms")


def main():
    with hosted(current_build()) as server:
        with chromium() as browser:
            for slowdown in (1, 4):
                first_visit(browser, server.url, slowdown)
        returns(server.url)


if __name__ == "__main__":
    main()
