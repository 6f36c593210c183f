"""In Chromium: the share of a core that a page's thread takes while nobody touches it.

python -m bench.idle [WORD ...]

The 35 seconds begin with the last touch, so they hold what that touch set off and the time before
the page comes to rest. The thread's own processor time is counted, which other work hardly moves.
"""

import sys

from bench.harness import chromium
from bytefall.cli.site.serve import current_build
from e2e.circumstances import circumstances
from e2e.hosting import hosted
from e2e.player import Player

SCREEN = {"viewport": {"width": 412, "height": 915}, "has_touch": True, "is_mobile": True}
RETURNING = {"format": 1, "progress": {"welcomed": True}, "games": {}}
LOADING_MS = 8000  # for the music, the world and the Arcade's previews, which each load once
STRETCHES_S = (5, 10, 10, 10)

# Each page's address, and the buttons to press. The last one is the last touch.
CASES = {
    "CLASSIC": ("bytefall.html", "START", "PLAY", "Drop in column A", "Drop in column D"),
    "ByteFall's menu": ("bytefall.html", "START", "ZEN"),
    "the Arcade's menu": ("arcade.html", "MERGE"),
    "an Arcade game": ("arcade.html", "CHECKSUM", "PLAY", "HINT"),
    "Bloxorz": ("bloxorz.html#stage-1", "Right", "Left"),
    "TronSolitare's title": ("tron.html", "RECORDS", "Back"),
}


def clocks(tools):
    """The time, and the processor time of the page's thread, in seconds."""
    metrics = {row["name"]: row["value"] for row in tools.send("Performance.getMetrics")["metrics"]}
    return metrics["Timestamp"], metrics["ThreadTime"]


def share(start, end):
    return f"{(end[1] - start[1]) / (end[0] - start[0]):.1%}"


def measure(player, address, *presses):
    page = player.page
    tools = page.context.new_cdp_session(page)
    player.open_with(address, bytefall=RETURNING).press(*presses[:-1])
    page.wait_for_timeout(LOADING_MS)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    player.press(presses[-1])
    readings = [clocks(tools)]
    for seconds in STRETCHES_S:
        page.wait_for_timeout(1000 * seconds)
        readings.append(clocks(tools))
    stretches = ", ".join(map(share, readings, readings[1:]))
    return f"{share(readings[0], readings[-1])} (in stretches of {STRETCHES_S} s: {stretches})"


def main(*words):
    with hosted(current_build()) as server, chromium() as browser:
        for case, steps in CASES.items():
            if words and not any(word in case for word in words):
                continue
            context = browser.new_context(**SCREEN, service_workers="block", timezone_id="UTC")
            context.add_init_script(circumstances())
            print(f"{case}: {measure(Player(context.new_page(), server.url), *steps)}", flush=True)
            context.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
