"""In Chromium: how long a new puzzle takes to appear, and how long Python holds a frame.

Run as `python -m bench.arcade_browser [--deals N] [GAME/LEVEL[/SIZE] ...]`.
"""

import argparse

from bench.harness import chromium
from bench.stats import percentile
from bytefall.cli.site.serve import current_build
from bytefall.ui.arcade.games import GAMES
from e2e.browsers import PHONE
from e2e.hosting import hosted
from e2e.player import Player

# Follows a link, waits for the first frame with its board, then plays a few moves by hint.
DEAL_AND_PLAY = """async ([fragment, moves]) => {
  let signals = [];
  const note = ({ detail }) => signals.push(detail);
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (holds) => { while (!holds()) await frame(); };
  const hintButton = () => document.querySelector("[data-keys~=h]");
  addEventListener("python-ran", note);

  const start = performance.now();
  location.hash = fragment;
  await until(() => signals.some(({ name }) => name === "link")
    && document.getElementById("arcade-grid"));
  const appeared = performance.now() - start;
  const slices = signals.map(({ ms }) => ms);

  const moved = [];
  for (let move = 0; move < moves && gameState().status === "playing"; move++) {
    hintButton().click();
    await until(() => hintButton().textContent === "APPLY");
    signals = [];
    hintButton().click();
    moved.push(signals[0].ms);
  }
  removeEventListener("python-ran", note);
  return { appeared, slices, moved };
}"""

KINDS = (
    *(f"{game}/hard" for game in GAMES),
    *(f"{name}/expert" for name, game in GAMES.items() if game.is_logic),
    *(
        f"{game}/{level}/{size}"
        for game, size in (("trace", "30x16"), ("decode", "25x25"), ("routing", "12x12"))
        for level in ("easy", "hard", "expert")
    ),
)
HEADINGS = ("deal p50", "deal p95", "slice p95", "longest", "move p50", "move p95")


def measure(player: Player, kind: str, deals: int) -> list[float]:
    runs = [
        player.page.evaluate(DEAL_AND_PLAY, [f"play/{kind}/bench{number}", 4 if number < 4 else 0])
        for number in range(deals)
    ]
    appeared = [run["appeared"] for run in runs]
    slices = [ms for run in runs for ms in run["slices"]]
    moves = [ms for run in runs for ms in run["moved"]]
    return [
        *(percentile(appeared, percent) for percent in (50, 95)),
        *(percentile(slices, percent) for percent in (95, 100)),
        *(percentile(moves, percent) for percent in (50, 95)),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=KINDS, metavar="GAME/LEVEL[/SIZE]")
    parser.add_argument("--deals", type=int, default=40, help="for each kind")
    arguments = parser.parse_args()

    with hosted(current_build()) as server, chromium() as browser:
        print(f"Milliseconds of wall time, over {arguments.deals} deals each")
        print(" " * 22 + "".join(f"{heading:>11}" for heading in HEADINGS))
        for kind in arguments.kinds:
            game, *_ = kind.split("/")
            context = browser.new_context(**PHONE, service_workers="block")
            player = Player(context.new_page(), server.url).open(f"arcade.html#play/{game}/easy/1")
            figures = measure(player, kind, arguments.deals)
            print(f"{kind:<22}" + "".join(f"{figure:>11.1f}" for figure in figures), flush=True)
            context.close()


if __name__ == "__main__":
    main()
