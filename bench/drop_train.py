"""Learns the bot's cost tables by playing alone, and rewrites search/costs.py with them.

A board's cost is the discounted sum of how full the board will be after each later drop, with a
large cost for being traced. It is learned by one-step temporal difference, with AdaGrad steps.
"""

import random
from collections import Counter
from pathlib import Path

from bytefall.games.drop.difficulty import RISE_GAP
from bytefall.games.drop.search import costs as costs_module
from bytefall.games.drop.search.judge import SIDE, TABLES, TRACED_COST, Judge

MOVES = 300_000
MOVES_PER_JUDGE = 1000  # a judge remembers its sums, so it is replaced as the costs move on
DISCOUNT = 0.98
STEP = 12
HEADER = '''\
"""The costs that `judge` adds up, by board size. `python -m bench.drop_train` learns them."""

from typing import Final
'''


def best_drop(judge, position, dice):
    """The position after the drop that looks cheapest, or None if that drop is traced."""
    board, heights, drops_to_rise = position
    kernel = judge.kernel
    bit, *numbers = dice.choices(range(1, kernel.size + 1), k=17)
    imagined, real = numbers[:8], numbers[8:]
    rise, later = drops_to_rise == 1, drops_to_rise - 1 or RISE_GAP

    def outcome(column, reveals):
        after, its_heights, _, _ = kernel.drop(board, heights, column, bit, reveals, rise)
        return None if kernel.overflows(its_heights) else (after, its_heights, later)

    def imagined_cost(column):
        after = outcome(column, imagined)
        return judge.cost(*after) if after else float("inf")

    return outcome(min(range(kernel.size), key=imagined_cost), real)


def train(size):
    dice = random.Random(size)
    costs = [0.0] * (len(TABLES) * SIDE**2)
    squares = [1e6] * len(costs)
    judge = Judge(size, costs)
    position = opening = (0, 0, RISE_GAP)
    features = judge.features(*position)
    games = 0
    for move in range(1, MOVES + 1):
        after = best_drop(judge, position, dice)
        position = after or opening
        next_features = judge.features(*position)
        target = TRACED_COST
        if after:
            later = sum(map(costs.__getitem__, next_features))
            target = 100 * after[0].bit_count() / size**2 + DISCOUNT * later
        error = target - sum(map(costs.__getitem__, features))
        for feature, times in Counter(features).items():
            slope = error * times
            squares[feature] += slope * slope
            costs[feature] += STEP * slope / squares[feature] ** 0.5
        features = next_features
        games += after is None
        if move % MOVES_PER_JUDGE == 0 or move < MOVES_PER_JUDGE:
            judge = Judge(size, costs.copy())
        if move % 50_000 == 0:
            print(f"{size}x{size}, move {move}: {50_000 / games:.0f} drops a game", flush=True)
            games = 0
    return costs


def as_text(costs):
    lines = []
    for first in range(0, len(costs), SIDE):
        if first % SIDE**2 == 0:
            lines.append(f"# {TABLES[first // SIDE**2]}")
        lines.append("".join(f"{round(cost):6}" for cost in costs[first : first + SIDE]))
    return "\n".join(lines)


if __name__ == "__main__":
    tables = "".join(f'    {size}: """\n{as_text(train(size))}\n""",\n' for size in (7, 8))
    Path(costs_module.__file__).write_text(f"{HEADER}\nCOSTS: Final = {{\n{tables}}}\n")
