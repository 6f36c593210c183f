"""In Chromium: what a tap and a frame of panning cost on an 80x80 nonogram, against HARD's 12x14.

Run as `python -m bench.arcade_zoom`. The large grid is random, and half filled in.
"""

from bench.harness import chromium
from bench.stats import percentile
from bytefall.career.arcade.save import SAVE
from bytefall.career.shared.save import Save
from bytefall.career.shared.storage import MemoryStorage
from bytefall.cli.site.serve import current_build
from bytefall.games.arcade.decode.engine import RULES, Stroke, settings_for
from bytefall.kit.rng import Rng, stream
from bytefall.play.session import Session
from e2e.browsers import PHONE
from e2e.hosting import hosted
from e2e.player import Player

TAPS = 40

# The page's whole answer to each press and release: Python, the view and the layout.
TAP = """async (taps) => {
  const frame = () => new Promise(requestAnimationFrame);
  const grid = document.getElementById("arcade-grid");
  const { left, top } = grid.getBoundingClientRect();
  const times = [];
  for (let tap = 0; tap < taps; tap++) {
    const at = { clientX: left + 10 + (tap % 5) * 28, clientY: top + 10 + (tap % 4) * 28 };
    const start = performance.now();
    for (const type of ["pointerdown", "pointerup"]) {
      grid.dispatchEvent(new PointerEvent(type, { ...at, bubbles: true, isPrimary: true }));
    }
    grid.getBoundingClientRect();
    times.push(performance.now() - start);
    await frame();
  }
  return gameState().moves >= taps ? times : [];
}"""
PAN = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const well = document.querySelector(".arcade-well");
  const times = [];
  for (let step = 0; step < 90; step++) {
    const start = performance.now();
    well.dispatchEvent(new WheelEvent("wheel", { deltaX: 9, deltaY: 9 }));
    await frame();
    times.push(performance.now() - start);
  }
  return times;
}"""


def half_solved(columns: int, rows: int) -> str:
    """A save with such a game in HARD's slot."""
    rng = Rng(stream("bench", "zoom"))
    answer = tuple("".join(rng.choice("#.") for _ in range(columns)) for _ in range(rows))
    session = Session.new(RULES, settings_for("hard", answer), "bench")
    for row in range(rows // 2):
        for column, mark in enumerate(answer[row]):
            session.play(Stroke("fill" if mark == "#" else "cross", *[(column, row)] * 2).move)
    storage = MemoryStorage()
    save = Save(SAVE, storage)
    save.keep("decode/hard", session)
    save.commit()
    return storage.get(SAVE.name) or ""


def measure(player: Player, columns: int, rows: int) -> float:
    player.open_with("arcade.html#resume/decode/hard", arcade=half_solved(columns, rows))
    taps = player.page.evaluate(TAP, TAPS)
    print(f"{columns}x{rows}: a tap takes {spread(taps)}")
    return percentile(taps, 50)


def spread(times: list[float]) -> str:
    return f"{percentile(times, 50):.1f} ms, p95 {percentile(times, 95):.1f} ms"


def main() -> None:
    with hosted(current_build()) as server, chromium() as browser:
        context = browser.new_context(**PHONE, device_scale_factor=2, service_workers="block")
        player = Player(context.new_page(), server.url)
        usual, huge = measure(player, 12, 14), measure(player, 80, 80)
        print(f"That is {huge / usual:.1f} times as long.")
        print(f"A frame of panning follows the last by {spread(player.page.evaluate(PAN))}")


if __name__ == "__main__":
    main()
