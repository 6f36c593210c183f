"""In Chromium: how long the sandbox takes to start, and a trial beside the same games in CPython.

Run as `python -m bench.workshop`.
"""

from argparse import Namespace
from time import perf_counter

from playwright.sync_api import expect

from bench.harness import chromium
from bytefall.cli import bots
from bytefall.cli.site.serve import current_build
from bytefall.ui.workshop.games import EXAMPLES_FOLDER, GAMES, arena_of, example
from e2e.hosting import hosted
from e2e.player import Player

TRIALS = [("bytefall", "planner.py", 30), ("tron", "sweeper.py", 10)]
SEED = "bench"


def seconds_until(player, button, text):
    began = perf_counter()
    player.press(button)
    expect(player.page.get_by_text(text, exact=True)).to_be_visible(timeout=600_000)
    return perf_counter() - began


def on_the_command_line(game, games, level=None, file=None):
    options = Namespace(level=level, file=file and str(file), games=games, seed=SEED)
    return sum(result["seconds"] for result in bots.run(options, arena_of(game)))


def measure(player, game, name, games):
    draft = example(game, name)._asdict()
    progress = {"drafts": [draft], "seed": SEED, "trial_games": games}
    player.page.goto(player.site + "credits.html")
    player.store("workshop", {"format": 1, "progress": progress, "games": {}})
    player.open("workshop.html")
    start = seconds_until(player, "WATCH", f"PLAYING // SEED {SEED}")
    first = seconds_until(player, f"{games} GAMES", "DONE")
    again = seconds_until(player, f"{games} GAMES", "DONE")
    own = on_the_command_line(game, games, file=EXAMPLES_FOLDER / name)
    rivals = sum(on_the_command_line(game, games, level) for level in GAMES[game].quick_levels)
    print(
        f"{name}: the sandbox starts in {start:.1f} s; {games} games take {first:.1f} s with the"
        f" built-in bots ({first / (own + rivals):.1f} times CPython), and then {again:.1f} s"
    )


if __name__ == "__main__":
    with hosted(current_build()) as server, chromium() as browser:
        context = browser.new_context(service_workers="block")
        for trial in TRIALS:
            measure(Player(context.new_page(), server.url), *trial)
            context.pages[-1].close()
