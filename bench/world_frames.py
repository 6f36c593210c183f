"""In Chromium: how long Python holds a frame for the bots' world at its busiest, and when covered.

python -m bench.world_frames [SECONDS]
"""

import sys

from bench.harness import chromium
from bench.stats import percentile
from bytefall.cli.site.serve import current_build
from e2e.hosting import hosted
from e2e.player import Player

SCREEN = {"viewport": {"width": 412, "height": 915}, "has_touch": True, "is_mobile": True}
CASES = {
    "the bare lane": "season=off&scene=the-grid",
    "a storm over the lake": "season=christmas&scene=lake&weather=thunderstorm&visitor=reindeer",
    "zombies in the forest": "season=halloween&fog=1&visitor=zombie-horde",
    "the night market in rain": "scene=cyber&street=night-market&weather=rain",
}
WARM_UP_MS = 3000
COVERED_MS = 2000

INSTRUMENTS = """
window.runs = [];
setInterval(() => dispatchEvent(new Event("pointermove")), 1000); // or the bots would fall asleep
addEventListener("python-ran", ({ detail }) => window.runs.push(detail));
"""


def runs_in(page, ms):
    page.evaluate("() => { window.runs = []; }")
    page.wait_for_timeout(ms)
    return page.evaluate("() => window.runs")


def main(seconds="15"):
    with hosted(current_build()) as server, chromium() as browser:
        context = browser.new_context(**SCREEN, service_workers="block")
        context.add_init_script(INSTRUMENTS)
        for case, switches in CASES.items():
            player = Player(context.new_page(), server.url)
            page = player.page
            player.open(f"bytefall.html?bots=4&{switches}#play/zen/bench")
            page.evaluate("() => { window.runs = []; }")
            page.wait_for_selector("#world:visible")
            page.wait_for_timeout(WARM_UP_MS)
            opening = max(run["ms"] for run in page.evaluate("() => window.runs"))
            ticks = [run["ms"] for run in runs_in(page, int(seconds) * 1000)]
            player.press("Pause")
            covered = [run for run in runs_in(page, COVERED_MS) if run["name"] == "world-tick"]
            print(
                f"{case}: {len(ticks)} frames ran Python, median {percentile(ticks, 50):.1f} ms, "
                f"p95 {percentile(ticks, 95):.1f} ms; longest while loading {opening:.0f} ms; "
                f"{len(covered)} ticks when covered",
                flush=True,
            )
            page.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
