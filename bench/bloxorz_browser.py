"""In Chromium: how long Python holds a frame for a hint, for a move and for a stroke in the editor.

Run as `python -m bench.bloxorz_browser`.
"""

from bench.bloxorz_solver import gauntlet
from bench.harness import chromium
from bench.stats import percentile
from bytefall.cli.site.serve import current_build
from bytefall.ui.bloxorz.setups import shared
from e2e.browsers import PHONE
from e2e.hosting import hosted
from e2e.player import Player

FRAME_MS = 1000 / 60
HINTS_ON = {"format": 1, "games": {}, "progress": {"extras": {"hint": True}}}

LISTEN = """() => {
  window.turns = [];
  addEventListener("python-ran", ({ detail }) => turns.push(detail.ms));
}"""

# Asks for hints, each once the board is still. Returns every turn of Python, every wait for an
# answer, and the gaps between the frames that were drawn during the searches.
TAKE_HINTS = """async ([fragment, count]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (holds) => { do await frame(); while (!holds()); };
  const message = () => document.querySelector(".message")?.textContent;
  const still = () => document.querySelector("#solid-board canvas:not([data-playing])");
  location.hash = fragment;
  await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  await until(still);
  turns = [];
  const [waits, gaps] = [[], []];
  for (let hint = 0; hint < count; hint++) {
    const start = performance.now();
    document.querySelector(".hint").click();
    for (let last = start; ; last = performance.now()) {
      await frame();
      if (message() !== "Searching…") break;
      gaps.push(performance.now() - last);
    }
    waits.push(performance.now() - start);
    await until(still);
  }
  return { turns, waits, gaps, message: message() };
}"""


def report(label: str, turns: list[float]) -> None:
    median, high, longest = percentile(turns, 50), percentile(turns, 99), max(turns)
    late = sum(ms > FRAME_MS for ms in turns)
    print(
        f"{label}: {len(turns)} turns, median {median:.1f} ms, 99th percentile {high:.1f} ms,"
        f" longest {longest:.1f} ms, {late} over a frame",
        flush=True,
    )


def hints(player: Player, label: str, fragment: str, count: int) -> str:
    run = player.page.evaluate(TAKE_HINTS, [fragment, count])
    report(label, run["turns"])
    print(
        f"  slowest answer {max(run['waits']) / 1000:.2f} s; {len(run['gaps'])} frames drawn"
        f" while searching, at most {max(run['gaps'], default=0):.0f} ms apart"
    )
    return run["message"]


def strokes(player: Player) -> None:
    player.page.evaluate("location.hash = 'stage-33'")
    player.press("Menu", "EDIT A COPY")
    player.sees("Best route")
    player.page.evaluate("turns = []")
    for cell in player.page.get_by_role("gridcell").all()[90:96]:
        cell.click(force=True)
        player.sees("Best route")
    report("editing stage 33", player.page.evaluate("turns"))


def main() -> None:
    out_of_reach = gauntlet(11).with_tiles({(0, 4): "#", (14, 0): "G"})
    with hosted(current_build()) as server, chromium() as browser:
        context = browser.new_context(**PHONE, service_workers="block")
        player = Player(context.new_page(), server.url).open("bloxorz.html")
        player.store("bloxorz", HINTS_ON)
        player.reload().page.evaluate(LISTEN)
        hints(player, "hints on stage 29", "stage-29", 25)
        hints(player, "hints with a split and 5 bridges", shared(gauntlet(5)).fragment, 10)
        print(hints(player, "a hint past the limit", shared(out_of_reach).fragment, 1))
        strokes(player)


if __name__ == "__main__":
    main()
