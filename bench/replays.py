"""In Chromium: how long a long record holds a frame while it is checked, and while it is scrubbed.

Run as `python -m bench.replays`.
"""

from bench.harness import chromium
from bench.stats import percentile
from bytefall.cli.site.serve import current_build
from bytefall.games.drop import engine as drop
from bytefall.games.drop.state import Settings
from bytefall.games.tron import engine as tron
from bytefall.games.tron.settings import Settings as TronSettings
from bytefall.play.links import replay_link
from bytefall.play.session import Session
from e2e.browsers import PHONE
from e2e.hosting import hosted
from e2e.player import Player

JUMPS = 60

# Follows the link, and notes each call into Python until the viewer shows.
OPEN = """async fragment => {
  const calls = [];
  const note = ({ detail }) => calls.push(detail.ms);
  addEventListener("python-ran", note);
  location.hash = fragment;
  while (!document.querySelector(".replay-controls")) await new Promise(requestAnimationFrame);
  removeEventListener("python-ran", note);
  return calls;
}"""

SCRUB = """async jumps => {
  const slider = document.querySelector(".replay-controls .slider");
  const times = [];
  for (let jump = 1; jump <= jumps; jump++) {
    slider.value = Math.floor(((jump * 0.618034) % 1) * slider.max);
    const start = performance.now();
    slider.dispatchEvent(new Event("input"));
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  return times;
}"""


def zen_game(drops):
    """Each bit goes where it leaves the fewest blocks, which lasts for ever with no rises."""
    session = Session.new(drop.RULES, Settings(mode="zen"), "bench")

    def crowding(column):
        heights = [len(stack) for stack in drop.step(session.state, column)[0].board]
        return sum(height**2 for height in heights)

    while session.state.drops < drops and not session.over:
        session.play(min("ABCDEFG", key=crowding))
    return session.record


def tron_game(idle_ticks, moving_ticks):
    settings = TronSettings(win_score=0xFFFFFF, invincible=True)
    sweep = "U" * 11 + "L" * 39 + ("R" * 77 + "D" + "L" * 77 + "D") * 11 + "U" * 11 + "R" * 39
    steps = [sweep[step % len(sweep)] for step in range(moving_ticks)]
    moves = " ".join(["."] * idle_ticks + steps)
    return Session.new(tron.RULES, settings, "bench").record._replace(moves=moves)


def measure(player, record):
    address, _, fragment = replay_link(record).partition("#")
    calls = player.open(address).page.evaluate(OPEN, fragment)
    jumps = player.page.evaluate(SCRUB, JUMPS)
    jump = percentile(jumps, 50)
    print(
        f"{record.game}, {len(record.moves.split()):,} moves: checked in {sum(calls):,.0f} ms,"
        f" in calls of {percentile(calls, 50):.1f} ms (p95 {percentile(calls, 95):.1f},"
        f" longest {max(calls):.0f}); a jump takes {jump:.1f} ms"
        f" (p95 {percentile(jumps, 95):.1f}), 1/{sum(calls) / jump:.0f} of the whole"
    )


if __name__ == "__main__":
    records = [zen_game(10_000), tron_game(0, 10_000), tron_game(127_000, 1000)]
    with hosted(current_build()) as server, chromium() as browser:
        context = browser.new_context(**PHONE, service_workers="block")
        for record in records:
            measure(Player(context.new_page(), server.url), record)
            context.pages[-1].close()
