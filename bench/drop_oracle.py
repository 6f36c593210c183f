"""How long ORACLE lasts alone, and how long it thinks.

Run as `python -m bench.drop_oracle [BOARD...] [--games N] [--most-drops N] [--seed S]`. A game that
reaches the limit is stopped, so the mean is then a lower bound. Each run draws new seeds, and
`--seed` repeats one.
"""

import argparse
import secrets
import statistics
import sys
from time import process_time
from typing import NamedTuple

from bench.stats import mean_and_error, percentile
from bytefall.games.drop import engine
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.search.bot import SKILLS, choose_column
from bytefall.games.drop.search.lookahead import view_of
from bytefall.games.drop.state import Settings
from bytefall.kit.rng import Rng, stream
from bytefall.kit.work import finish


class Board(NamedTuple):
    about: str
    difficulty: str
    gap: int = 0  # drops between rises, in place of the difficulty's


BOARDS = {
    "normal": Board("NORMAL", "normal"),
    "fast": Board("7x7 with a rise every 5 drops", "normal", gap=5),
    "hard": Board("HARD, where the rises close up to 4 drops", "hard"),
    "wide": Board("8x8 with a rise every 8 drops, as in VS", "hard", gap=8),
}


def play(board, seed, most_drops, thoughts):
    """Returns the game's last state, and adds the seconds of each move to `thoughts`."""
    state, rng = engine.start(Settings(board.difficulty), seed), Rng(stream(seed, "bot"))
    while state.status == "playing" and state.drops < most_drops:
        if board.gap:
            state = state._replace(drops_to_rise=board.gap - state.drops % board.gap)
        view = view_of(state)
        view = view._replace(rise_gap=board.gap or view.rise_gap)
        began = process_time()
        column = finish(choose_column(view, SKILLS["oracle"], rng))
        thoughts.append(process_time() - began)
        state, _ = engine.step(state, COLUMN_NAMES[column])
    print(f"  {seed}: {state.drops} drops, {state.status}", file=sys.stderr)
    return state


def report(board, games, most_drops, seed):
    thoughts = []
    ends = [play(board, f"{seed}x{number}", most_drops, thoughts) for number in range(games)]
    drops = [state.drops for state in ends]
    stopped = sum(state.status == "playing" for state in ends)
    mean, error = mean_and_error(drops)
    figure = f"at least {mean:,.0f}" if stopped else f"{mean:,.0f} ± {error:,.0f}"
    print(f"{board.about}: {figure} drops on average; {stopped} of {games} games were stopped")
    if 0 < stopped < games:
        print(f"  one trace in every {sum(drops) / (games - stopped):,.0f} drops")
    slow = percentile(thoughts, 99)
    print(f"  {1000 * statistics.mean(thoughts):.1f} ms a move; 99% take {1000 * slow:.1f} or less")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", metavar="BOARD", help=", ".join(BOARDS))
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--most-drops", type=int, default=500)
    parser.add_argument("--seed", default=secrets.token_hex(4))
    options = parser.parse_args()
    print(f"seed {options.seed}")
    for name in options.boards or ["normal"]:
        report(BOARDS[name], options.games, options.most_drops, options.seed)
