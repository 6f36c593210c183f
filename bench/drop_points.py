"""What ORACLE scores where the bits are limited, and how long it thinks.

Run as `python -m bench.drop_points [GAME...] [--games N] [--seed S]`. Each run draws new seeds, and
`--seed` repeats one. `--safely` has the ORACLE that only survives play the same games.
"""

import argparse
import secrets
import statistics
from time import process_time

from bench.stats import mean_and_error, percentile
from bytefall.games.drop import engine
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.exploits import STANDARD_FIVE
from bytefall.games.drop.oracle.points import PointsSearch
from bytefall.games.drop.oracle.safety import SafetySearch
from bytefall.games.drop.search.lookahead import view_of
from bytefall.games.drop.state import Settings
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import finish

# The settings, and the bits. No exploit is ever armed.
GAMES = {
    "normal": (Settings(), 40),
    "hard": (Settings("hard"), 40),
    "breach": (Settings(mode="breach", loadout=STANDARD_FIVE), 30),
}


def play(settings, bits, seed, safely, thoughts):
    """Returns the score, and adds the seconds of each move to `thoughts`."""
    state, rng = engine.start(settings, seed), Rng(stream(seed, "bot"))
    while state.status == "playing" and state.drops < bits:
        view, left, began = view_of(state), bits - state.drops, process_time()
        search = SafetySearch(view, rng) if safely else PointsSearch(view, left, rng, state.mode)
        column = finish(search.best_column())
        thoughts.append(process_time() - began)
        state, _ = engine.step(state, COLUMN_NAMES[column])
    return state.score


def report(name, games, seed, safely):
    thoughts = []
    scores = [play(*GAMES[name], f"{seed}x{number}", safely, thoughts) for number in range(games)]
    mean, error = mean_and_error(scores)
    print(f"{name}: {mean:,.0f} ± {error:,.0f} points in {GAMES[name][1]} bits, {games} games")
    slow = percentile(thoughts, 99)
    print(f"  {1000 * statistics.mean(thoughts):.1f} ms a move; 99% take {1000 * slow:.1f} or less")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", default=secrets.token_hex(4))
    parser.add_argument("--safely", action="store_true")
    options = parser.parse_args()
    print(f"seed {options.seed}")
    for name in options.names or ["normal"]:
        report(name, options.games, options.seed, options.safely)
