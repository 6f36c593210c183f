"""In Chromium: how long Python holds the page during a match against the INSANE CPU.

Run as `python -m bench.drop_versus_browser [--seconds N]`.
"""

import argparse
import statistics
from collections import defaultdict

from bench.harness import chromium
from bench.stats import percentile
from bytefall.cli.site.serve import current_build
from e2e.browsers import PHONE
from e2e.hosting import hosted
from e2e.player import Player

SAVE = {
    "format": 1,
    "progress": {"welcomed": True, "xp": 5000, "mode": "vs", "versus": {"level": "insane"}},
    "games": {},
}

# Drops once a second, takes every rematch, and notes each signal and each frame.
PLAY = """async (seconds) => {
  const signals = [], frames = [];
  addEventListener("python-ran", ({ detail }) => signals.push(detail));
  let turn = 0;
  const player = setInterval(() => {
    const drops = document.querySelectorAll(".drops button");
    (drops[(turn++ * 3) % drops.length] ?? document.querySelector(".result .primary")).click();
  }, 1000);
  const end = performance.now() + seconds * 1000;
  for (let last = performance.now(); last < end; ) {
    await new Promise(requestAnimationFrame);
    frames.push(performance.now() - last);
    last += frames.at(-1);
  }
  clearInterval(player);
  return { signals, frames };
}"""

KINDS = {"timer": "the CPU's slices and moves", "view": "the player's drops"}


def report(name, times):
    figures = statistics.median(times), percentile(times, 95), percentile(times, 99), max(times)
    print(f"{name:<28}{len(times):>7}" + "".join(f"{figure:>8.1f}" for figure in figures))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30)
    seconds = parser.parse_args().seconds

    with hosted(current_build()) as server, chromium() as browser:
        context = browser.new_context(**PHONE, service_workers="block")
        player = Player(context.new_page(), server.url).open("bytefall.html")
        player.store("bytefall", SAVE)
        player.reload().press("START", "PLAY", "START")
        run = player.page.evaluate(PLAY, seconds)

    by_kind = defaultdict(list)
    for signal in run["signals"]:
        by_kind[KINDS.get(signal["name"], "the animations' cues")].append(signal["ms"])
    print(f"{'Milliseconds':<28}{'count':>7}{'p50':>8}{'p95':>8}{'p99':>8}{'most':>8}")
    for kind, times in sorted(by_kind.items()):
        report(kind, times)
    report("frames", run["frames"])


if __name__ == "__main__":
    main()
