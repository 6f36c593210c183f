"""Self-play for the network that judges a board's risk.

A board's risk is the chance of being traced in about the next 50 drops, for a player who looks one
drop ahead; a crowded board counts as a small chance too, so that safe boards still differ. It is
learned by one-step temporal difference. The bits come from NumPy, and never from a game's seed.
"""

from time import process_time

import numpy as np
from numba import njit

from bench.oracle_train.model import as_file, learn, new_model, note_error, output, rise_feature
from bench.oracle_train.rules import (
    CRACKED,
    ROOM,
    TRACED,
    compiled,
    copy_board,
    deal,
    drop,
    measure_across,
    spare_board,
)
from bytefall.games.drop.oracle.features import WIDE_ROWS
from bytefall.games.drop.oracle.network import BIAS

# The games played side by side take these rise gaps in turn. HARD soon gets down to 4.
GAPS = {7: (8, 8, 8, 8, 5, 5, 5, 7, 6, 4), 8: (8, 8, 8, 8, 8, 4, 4, 4, 5, 6, 7)}
# VS is played on 8x8 with a gap of 8, so there a drop may be followed by a rival's blocks.
MATCH = (8, 8)
ATTACK_CHANCE = 0.05
MOST_BLOCKS = 10
GAMES = 1000  # and one move in each is a batch
BATCHES = 1000  # between reports
STEP = 0.0002
DISCOUNT = 0.98
CROWDING = 0.02  # the chance that one drop on a full board counts as
GUESSES = 3  # at the reveals, for each column


@compiled
def risk(model, cells, heights, size, across, rise):
    return 1 / (1 + np.exp(-BIAS - output(model, cells, heights, size, across, (rise,))))


@compiled
def risk_after(model, board, spare, size, column, bit, reveals, clock):
    """Plays a drop on the spare board. Returns its risk, and what `drop` did."""
    (cells, heights, across), (drops_to_rise, gap) = spare, clock
    copy_board(board[0], board[1], size, cells, heights, False)
    opened, _ = drop(cells, heights, size, column, bit, reveals, drops_to_rise == 1, across)
    if opened == TRACED:
        return 1.0, opened
    rise = rise_feature(drops_to_rise - 1 if drops_to_rise > 1 else gap, gap)
    return risk(model, cells, heights, size, across, rise), opened


@compiled
def risk_after_attack(model, board, size, reveals, clock):
    """Like `risk_after`, for thin layers that fall on the board which a drop has left."""
    (cells, heights, across), (drops_to_rise, gap) = board, clock
    for _ in range(np.random.randint(MOST_BLOCKS) + 1):
        deal(reveals, size)
        column = np.random.randint(size)
        if drop(cells, heights, size, column, CRACKED, reveals, False, across)[0] == TRACED:
            return 1.0, TRACED
    rise = rise_feature(drops_to_rise - 1 if drops_to_rise > 1 else gap, gap)
    return risk(model, cells, heights, size, across, rise), 0


@compiled
def best_column(model, board, spare, size, bit, guesses, clock):
    best, least = 0, 2.0
    for column in range(size):
        total, tries = 0.0, 0
        for reveals in guesses:
            guess, opened = risk_after(model, board, spare, size, column, bit, reveals, clock)
            total, tries = total + guess, tries + 1
            if not opened:
                break
        if total / tries < least:
            best, least = column, total / tries
    return best


@compiled
def study(model, board, spare, size, later_risk, clock):
    """Moves the risk of a board, and of its mirror image, toward that of the one after it."""
    cells, heights, across = spare
    crowding = CROWDING * (board[1].sum() / size**2) ** 3
    target = crowding + (1 - crowding) * DISCOUNT * later_risk
    rise = rise_feature(clock[0], clock[1])
    for mirrored in (False, True):
        copy_board(board[0], board[1], size, cells, heights, mirrored)
        measure_across(heights, size, across)
        guess = risk(model, cells, heights, size, across, rise)
        # Errors are smaller on safe boards, where good play spends its time, so they weigh more.
        note_error(model, heights, size, (rise,), (target - guess) / np.sqrt(guess + 0.02))


@njit
def play(model, size, cells, heights, clocks, step, seed):
    """Plays BATCHES moves in every game. Returns how often each game was traced."""
    np.random.seed(seed)
    after, spare, reveals = spare_board(), spare_board(), np.zeros((GUESSES + 1, 8), np.int8)
    traces = np.zeros(GAMES)
    for _ in range(BATCHES):
        for game in range(GAMES):
            board, clock = (cells[game], heights[game]), (clocks[game, 0], clocks[game, 1])
            for each in reveals:
                deal(each, size)
            bit = np.random.randint(size)
            column = best_column(model, board, spare, size, bit, reveals[1:], clock)
            later, opened = risk_after(model, board, after, size, column, bit, reveals[0], clock)
            in_match = (size, clock[1]) == MATCH and opened != TRACED
            if in_match and np.random.random() < ATTACK_CHANCE:
                later, opened = risk_after_attack(model, after, size, reveals[0], clock)
            study(model, board, spare, size, later, clock)
            copy_board(after[0], after[1], size, cells[game], heights[game], False)
            clocks[game, 0] -= 1
            if opened == TRACED:
                heights[game] = 0
                traces[game] += 1
            if opened == TRACED or not clocks[game, 0]:
                clocks[game, 0] = clocks[game, 1]
        learn(model.near, step)
        learn(model.wide, step)
    return traces


def train(size, millions):
    model = new_model(size, WIDE_ROWS, np.random.default_rng(size))
    cells, heights = np.zeros((GAMES, ROOM, ROOM), np.int8), np.zeros((GAMES, ROOM), np.int8)
    gaps = np.resize(GAPS[size], GAMES)
    clocks = np.stack([gaps, gaps], axis=1)  # the drops to the rise, and the gap
    for million in range(millions):
        step = STEP * (1 - million / millions) ** 1.3
        traces = play(model, size, cells, heights, clocks, step, seed=million)
        lives = {int(gap): round(BATCHES / traces[gaps == gap].mean()) for gap in np.unique(gaps)}
        print(f"{million + 1}M moves, {process_time():.0f} s: drops by gap {lives}", flush=True)
    return as_file(model, size)
