"""Drops a second of the search kernel and of the plain model, on the same random games.

Both keep the board that they were given, as a search must. The kernel starts with empty tables.
"""

import random
from time import process_time

from bytefall.games.drop.difficulty import RISE_GAP
from bytefall.games.drop.search.kernel import Kernel
from tests.baselines import bytefall_model as model

DROPS = 100_000
ROUNDS = 20  # the two take turns, so that a busy machine slows both alike


def random_drops(size):
    dice = random.Random(size)
    numbers = range(1, size + 1)
    # Few enough to stay in the processor's cache, so that fetching them is not what is timed.
    reveals = [dice.choices(numbers, k=size * size) for _ in range(100)]
    return [
        (dice.randrange(size), dice.choice(numbers), dice.choice(reveals)) for _ in range(DROPS)
    ]


def play_model(size, drops):
    board, made, points = [[] for _ in range(size)], 0, 0
    for column, bit, reveals in drops:
        made += 1
        turn = model.Turn([list(stack) for stack in board], iter(reveals).__next__)
        turn.play(column, bit, rise_due=made % RISE_GAP == 0)
        points += turn.points
        board = turn.board
        if turn.over_the_line():
            board, made = [[] for _ in range(size)], 0
    return points


def play_kernel(kernel, drops):
    board = heights = made = points = 0
    for column, bit, reveals in drops:
        made += 1
        board, heights, scored, _ = kernel.drop(
            board, heights, column, bit, reveals, made % RISE_GAP == 0
        )
        points += scored
        if kernel.overflows(heights):
            board = heights = made = 0
    return points


def search_kernel(kernel, drops):
    """As a search does: the bit goes into every column, and the game goes on from one."""
    board = heights = made = 0
    columns = range(kernel.size)
    for column, bit, reveals in drops:
        made += 1
        rise = made % RISE_GAP == 0
        tried = [kernel.drop(board, heights, at, bit, reveals, rise) for at in columns]
        board, heights, _, _ = tried[column]
        if kernel.overflows(heights):
            board = heights = made = 0


def timed(play, *arguments):
    began = process_time()
    return play(*arguments), process_time() - began


def compare(size):
    drops = random_drops(size)
    kernel, searcher = Kernel(size), Kernel(size)
    plain = ours = searching = 0.0
    for first in range(ROUNDS):
        part = drops[first * DROPS // ROUNDS : (first + 1) * DROPS // ROUNDS]
        expected, plain_seconds = timed(play_model, size, part)
        points, seconds = timed(play_kernel, kernel, part)
        assert points == expected
        plain, ours = plain + plain_seconds, ours + seconds
        searching += timed(search_kernel, searcher, part)[1] / size
    print(f"{size}x{size}: the model makes {DROPS / plain:,.0f} drops a second")
    for label, seconds in (("in random play", ours), ("trying every column", searching)):
        print(f"  the kernel, {label}: {DROPS / seconds:,.0f}, {plain / seconds:.1f} times as many")


if __name__ == "__main__":
    compare(7)
    compare(8)
