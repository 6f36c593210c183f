"""In Chromium: whether ticks keep time, and how long Python holds a frame.

Run as `python -m bench.tron_browser`.
"""

from bench.harness import chromium
from bench.stats import percentile
from bytefall.cli.site.serve import current_build
from bytefall.games.tron.engine import RULES
from bytefall.games.tron.settings import Settings
from bytefall.games.tron.state import wait_ms
from bytefall.play.session import Session
from e2e.browsers import PHONE
from e2e.hosting import hosted
from e2e.player import Player

TICKS = 120
# Invincible, so that no key need be timed, and as fast as the game goes.
SETTINGS = Settings(constant_wait=1, win_score=0xFFFFFF, invincible=True, original_pace=True)

# Zigzags, and notes each signal that a timer sends.
PLAY = """async ticks => {
  const signals = [];
  await new Promise((resolve) => addEventListener("python-ran", function note({ detail }) {
    if (detail.name !== "timer") return;
    const key = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"][(signals.length >> 3) % 4];
    setTimeout(() => dispatchEvent(new KeyboardEvent("keydown", { key })));
    if (signals.push(detail) < ticks) return;
    removeEventListener("python-ran", note);
    resolve();
  }));
  return signals;
}"""


def saved_game(moves):
    """A save whose game has swept the field to and fro for so many moves."""
    session = Session.new(RULES, SETTINGS, "bench")
    sweep = "U" * 11 + "L" * 39 + ("R" * 77 + "D" + "L" * 77 + "D") * 11 + "U" * 11 + "R" * 39
    for number in range(moves):
        session.play(sweep[number % len(sweep)])
    saved = session.saved()
    game = saved._asdict() | {"record": saved.record._asdict()}
    return {"format": 1, "progress": {}, "games": {"game": game}}, wait_ms(session.state)


def measure(player, moves):
    save, wait = saved_game(moves)
    player.page.goto(player.site + "credits.html")
    player.store("tron", save)
    player.page.evaluate("() => sessionStorage.clear()")
    player.open("tron.html").press("RESUME")
    player.page.wait_for_selector(".count", state="detached")
    ticks = player.page.evaluate(PLAY, TICKS)
    spent = [tick["ms"] for tick in ticks]
    pace = (ticks[-1]["start"] - ticks[0]["start"]) / (TICKS - 1) / wait
    print(
        f"after {moves:>6,} moves: a tick takes {percentile(spent, 50):.1f} ms"
        f" (p95 {percentile(spent, 95):.1f}), and ticks come {pace:.4f} waits apart"
    )


if __name__ == "__main__":
    with hosted(current_build()) as server, chromium() as browser:
        context = browser.new_context(**PHONE, service_workers="block")
        for moves in (10, 1400, 10_000):
            measure(Player(context.new_page(), server.url), moves)
            context.pages[-1].close()
