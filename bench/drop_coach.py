"""In Chromium: how soon the coach gives its first verdict on 100 drops, and how it holds the page.

Run as `python -m bench.drop_coach [--seed S]`. Each game is opened on a fresh page, so the time
includes fetching and importing the coach.
"""

import argparse
import statistics

from bench.harness import chromium
from bench.stats import percentile
from bytefall.cli.site.serve import current_build
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.engine import RULES
from bytefall.games.drop.moves import TIME_UP
from bytefall.games.drop.search.bot import SKILLS, choose_column
from bytefall.games.drop.search.lookahead import view_of
from bytefall.games.drop.state import Settings
from bytefall.kit.rng import Rng
from bytefall.kit.work import finish
from bytefall.play.links import replay_link
from bytefall.play.session import Session
from e2e.browsers import PHONE
from e2e.hosting import hosted
from e2e.player import Player

DROPS = 100

# Presses COACH, and notes each signal until the last drop has been judged.
WATCH = """async () => {
  const signals = [];
  addEventListener("python-ran", ({ detail }) => signals.push(detail.ms));
  const until = async (selector) => {
    while (!document.querySelector(selector)) {
      if (performance.now() - pressed > 60_000) throw new Error(`no ${selector} in a minute`);
      await new Promise(requestAnimationFrame);
    }
    return performance.now() - pressed;
  };
  const pressed = performance.now();
  document.querySelector(".coach-button").click();
  const first = await until(".coach-words strong");
  const python = signals.reduce((total, ms) => total + ms, 0);
  const all = await until(".coach-costliest > button:enabled");
  return { first, python, all, signals };
}"""


def game_of(mode, seed):
    """By the NORMAL bot, which slips now and then, on the first deal that it lasts through."""
    for attempt in range(1000):
        session, rng = Session.new(RULES, Settings(mode=mode), f"{seed}x{attempt}"), Rng(attempt)
        while not session.over and session.state.drops < DROPS:
            column = finish(choose_column(view_of(session.state), SKILLS["normal"], rng))
            session.play(COLUMN_NAMES[column])
        if not session.over:
            if session.state.mode.seconds:
                session.play(TIME_UP)
            return session.record
    raise RuntimeError(f"no game lasted {DROPS} drops")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="coach")
    seed = parser.parse_args().seed
    with hosted(current_build()) as server, chromium() as browser:
        for mode in ("classic", "blitz"):
            context = browser.new_context(**PHONE, service_workers="block")
            player = Player(context.new_page(), server.url)
            player.open(replay_link(game_of(mode, seed), server.url))
            player.page.wait_for_selector(".coach-button")
            player.page.wait_for_timeout(3000)  # for what the page loads unasked
            player.wait_until_unguarded()
            run = player.page.evaluate(WATCH)
            context.close()
            held = run["signals"]
            print(
                f"{mode}: first verdict in {run['first']:.0f} ms ({run['python']:.0f} in Python),"
                f" all in {run['all']:,.0f}. Python holds the page for"
                f" {statistics.median(held):.1f} ms, {percentile(held, 99):.0f} at the 99th"
                f" percentile and {max(held):.0f} at most."
            )


if __name__ == "__main__":
    main()
