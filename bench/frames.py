"""In Chromium: how long Python holds a frame in CLASSIC, and memory over a long sitting.

python -m bench.frames [MOVES [full|reduced]]
"""

import sys

from bench.harness import NOTE_MEMORY, chromium
from bench.stats import percentile
from bytefall.cli.site.serve import current_build
from e2e.browsers import PHONE
from e2e.hosting import hosted
from e2e.player import Player

WATCHED_MOVES = 100
FRAMES_PER_WATCHED_MOVE = 30
IDLE_MS = 5000
SAMPLES = 4

INSTRUMENTS = """
window.pythonMs = 0;
addEventListener("python-ran", ({ detail }) => {
  window.pythonMs += detail.ms;
  window.longestMs = Math.max(window.longestMs ?? 0, detail.ms);
});
"""

# Drops into the emptiest column, game after game. Returns Python's time in each frame that had any.
PLAY = """async ([moves, framesPerMove]) => {
  const frames = [];
  const button = (text) => [...document.querySelectorAll("button")]
    .find((each) => (each.ariaLabel ?? each.textContent) === text);
  const room = (column) =>
    document.querySelectorAll(`[role=gridcell][aria-label^=${column}][aria-label$=empty]`).length;
  for (let made = 0; made < moves; ) {
    const before = gameState().moves;
    const column = [..."ABCDEFG"].sort((a, b) => room(b) - room(a) || Math.random() - 0.5)[0];
    (button("NEW SESSION") ?? button(`Drop in column ${column}`)).click();
    made += gameState().moves > before;
    for (let frame = 0; frame < framesPerMove; frame++) {
      await new Promise(requestAnimationFrame);
      if (window.pythonMs) frames.push(window.pythonMs);
      window.pythonMs = 0;
    }
  }
  return frames;
}"""


def memory(page, tools):
    tools.send("HeapProfiler.collectGarbage")
    script = tools.send("Runtime.getHeapUsage")["usedSize"] / 2**20
    python = page.evaluate("() => window.pythonMemory.buffer.byteLength") / 2**20
    nodes = tools.send("Memory.getDOMCounters")["nodes"]
    return f"Python's heap {python:.1f} MB, JavaScript's {script:.1f} MB, {nodes} nodes"


def main(moves="2000", effects="full"):
    with hosted(current_build()) as server, chromium() as browser:
        context = browser.new_context(**PHONE, service_workers="block")
        context.add_init_script(NOTE_MEMORY + INSTRUMENTS)
        player = Player(context.new_page(), server.url)
        page, tools = player.page, context.new_cdp_session(player.page)
        page.goto(f"{server.url}credits.html")
        career = {"welcomed": True, "xp": 2000, "infected_bits": False}
        player.store("bytefall", {"format": 1, "progress": career, "games": {}})
        player.store("settings", {"format": 1, "progress": {"effects": effects}, "games": {}})
        player.open("bytefall.html").press("START", "PLAY")
        page.evaluate("() => { window.longestMs = 0; }")
        page.wait_for_timeout(IDLE_MS)
        longest = page.evaluate("window.longestMs")
        print(f"while the music loads, after the first tap: longest call {longest:.0f} ms")
        page.evaluate("() => { window.pythonMs = 0; }")

        frames = page.evaluate(PLAY, [WATCHED_MOVES, FRAMES_PER_WATCHED_MOVE])
        median, high = percentile(frames, 50), percentile(frames, 95)
        print(
            f"{len(frames)} frames ran Python: median {median:.1f} ms, p95 {high:.1f} ms",
            flush=True,
        )
        page.wait_for_timeout(IDLE_MS)
        page.evaluate("() => { window.pythonMs = 0; }")
        page.wait_for_timeout(IDLE_MS)
        print(f"idle for {IDLE_MS} ms: Python ran for {page.evaluate('window.pythonMs'):.1f} ms")

        page.evaluate("() => { window.pythonMs = 0; }")
        stretch = int(moves) // SAMPLES
        for sample in range(SAMPLES + 1):
            print(f"{sample * stretch:>5} more moves: {memory(page, tools)}", flush=True)
            if sample < SAMPLES:
                page.evaluate(PLAY, [stretch, 1])


if __name__ == "__main__":
    main(*sys.argv[1:])
