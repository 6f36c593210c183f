"""Self-play for the networks that judge the points still to come, by TD(lambda).

The player looks one drop ahead. Some games have other lengths and careless drops, since the coach
has to judge boards that ORACLE itself would never build. The bits come from NumPy, and never from a
game's seed.
"""

from time import process_time
from typing import NamedTuple

import numpy as np
from numba import njit

from bench.oracle_train.model import (
    as_file,
    learn,
    left_feature,
    new_model,
    note_error,
    output,
    rise_feature,
)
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
from bytefall.games.drop.difficulty import DIFFICULTIES, RISE_GAP
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.oracle.features import HORIZON, WIDE_ROWS
from bytefall.games.drop.oracle.network import DROP_POINTS, POINTS

GAMES = 16  # to a batch
STEP = 0.00018
LAMBDA = 0.5
GUESSES = 3  # at the reveals, for each column
CLOSE = 60  # points
CARELESS_GAMES = 0.15
LONGEST_OPENING = 24  # careless drops before such a game's clock starts
GRAINS = {("points", 7): 1, ("points", 8): 4, ("breach", 7): 4}


class Game(NamedTuple):
    size: int
    drops: int
    bonus: tuple[int, int]
    shortest_gap: int  # between rises; 0 where no row rises
    points_per_speedup: int
    layer_rows: int
    layer_points: int
    clear_points: int


class Diary(NamedTuple):
    """One game, with an entry for each drop."""

    cells: np.ndarray
    heights: np.ndarray
    clocks: np.ndarray  # the rise's wide row, and the drops left
    guesses: np.ndarray  # the board's points to come, as the network had them
    targets: np.ndarray  # the same after the best drop, with that drop's points
    followed: np.ndarray  # whether that drop was the one played


def game_for(name, size):
    mode = MODES["breach" if name == "breach" else "daily-decrypt"]
    level = DIFFICULTIES["normal" if size == 7 else "hard"]
    return Game(
        size,
        mode.bits,
        (level.bonus.bits, level.bonus.points * mode.bonus),
        level.shortest_gap * mode.rises,
        level.points_per_speedup,
        mode.layer_rows,
        mode.layer_points,
        mode.clear_points,
    )


@compiled
def turn(game, board, after, column, bit, reveals, rises):
    """Plays a drop on `after`. Returns its points, the layers opened, and if it ends the game."""
    cells, heights, across = after
    copy_board(board[0], board[1], game.size, cells, heights, False)
    opened, points = drop(
        cells, heights, game.size, column, bit, reveals, rises, across, game.bonus
    )
    if opened == TRACED:
        return points, 1, True
    cleared = game.clear_points > 0 and heights.sum() == 0
    return points + opened * game.layer_points + cleared * game.clear_points, opened, cleared


@compiled
def worth(model, game, board, after, column, bit, reveals, time):
    """The points of a drop and of all that follow it, and the layers that it opens.

    `time` is whether a row rises now, and after the drop, the rise's wide row and the drops left.
    """
    rises, rise, left = time
    points, opened, over = turn(game, board, after, column, bit, reveals, rises)
    if over or not left:
        return float(points), opened
    later = output(model, after[0], after[1], game.size, after[2], (rise, left_feature(left)))
    return points + POINTS * later + DROP_POINTS * left, opened


@compiled
def best_column(model, glances, game, board, after, bit, guesses, time):
    """Every column gets one guess at the reveals. Those that come close get the other guesses."""
    leader = -1e9
    for column in range(game.size):
        glance, opened = worth(model, game, board, after, column, bit, guesses[0], time)
        glances[column, 0], glances[column, 1] = glance, opened
        leader = max(leader, glance)
    best, most = 0, -1e9
    for column in range(game.size):
        mean = glances[column, 0]
        if mean < leader - CLOSE:
            continue
        if glances[column, 1]:
            for reveals in guesses[1:]:
                mean += worth(model, game, board, after, column, bit, reveals, time)[0]
            mean /= GUESSES
        if mean > most:
            best, most = column, mean
    return best


@compiled
def set_up(game, board):
    cells, heights, across = board
    for column in range(game.size):
        heights[column] = game.layer_rows
        for row in range(game.layer_rows):
            cells[column, row] = CRACKED + np.random.randint(2)
    measure_across(heights, game.size, across)


@compiled
def play(model, glances, game, board, after, reveals, diary, careless):
    """One game. Returns its entries in the diary, and its score."""
    size, entries, score = game.size, 0, 0
    left, to_rise, gap, slips = game.drops, RISE_GAP, RISE_GAP, 0.0
    if careless:
        slips = np.random.random()
        left += np.random.randint(LONGEST_OPENING) if game.shortest_gap else 0
    set_up(game, board)
    while left:
        rises = to_rise == 1
        next_gap = gap
        if rises:
            next_gap = max(game.shortest_gap, RISE_GAP - score // game.points_per_speedup)
        next_rise = next_gap if rises else to_rise - (game.shortest_gap > 0)
        time = rises, rise_feature(next_rise, next_gap), min(left, HORIZON) - 1
        for each in reveals:
            deal(each, size)
        bit = np.random.randint(size)
        best = best_column(model, glances, game, board, after, bit, reveals[1:], time)
        column = best
        if np.random.random() < slips:
            column = plain_column(game, board, after, bit, reveals[1], rises)
        if left <= HORIZON:
            copy_board(
                board[0], board[1], size, diary.cells[entries], diary.heights[entries], False
            )
            clock = rise_feature(to_rise, gap), left_feature(left)
            guess = output(model, board[0], board[1], size, board[2], clock)
            diary.clocks[entries, 0], diary.clocks[entries, 1] = clock[0], left
            diary.guesses[entries] = POINTS * guess + DROP_POINTS * left
            diary.targets[entries], _ = worth(
                model, game, board, after, best, bit, reveals[0], time
            )
            diary.followed[entries] = column == best
            entries += 1
        points, _, over = turn(game, board, after, column, bit, reveals[0], rises)
        score += points
        if over:
            break
        board, after = after, board
        left, to_rise, gap = left - 1, next_rise, next_gap
    return entries, score


@compiled
def plain_column(game, board, after, bit, reveals, rises):
    """As a beginner plays: the best of a few columns, by the points that it scores at once."""
    best, most = 0, -1e9
    for _ in range(np.random.randint(game.size) + 1):
        column = np.random.randint(game.size)
        points = turn(game, board, after, column, bit, reveals, rises)[0] - board[1][column]
        if points > most:
            best, most = column, points
    return best


@compiled
def study(model, size, spare, diary, entries):
    """Moves each board's value, and its mirror image's, toward what came of it."""
    cells, heights, across = spare
    surprise = 0.0
    for entry in range(entries - 1, -1, -1):
        target = diary.targets[entry] + LAMBDA * surprise * diary.followed[entry]
        surprise = target - diary.guesses[entry]
        left = diary.clocks[entry, 1]
        clock = diary.clocks[entry, 0], left_feature(left)
        for mirrored in (False, True):
            copy_board(diary.cells[entry], diary.heights[entry], size, cells, heights, mirrored)
            measure_across(heights, size, across)
            guess = output(model, cells, heights, size, across, clock)
            note_error(model, heights, size, clock, (target - DROP_POINTS * left) / POINTS - guess)


@njit
def practise(model, game, diary, step, seed):
    """Learns from a million moves. Returns the mean score of the careful games."""
    np.random.seed(seed)
    board, after, reveals = spare_board(), spare_board(), np.zeros((GUESSES + 1, 8), np.int8)
    glances = np.zeros((ROOM, 2))
    moves = points = careful = 0
    while moves < 1_000_000:
        for _ in range(GAMES):
            careless = np.random.random() < CARELESS_GAMES
            entries, score = play(model, glances, game, board, after, reveals, diary, careless)
            study(model, game.size, after, diary, entries)
            moves += entries
            if not careless:
                points, careful = points + score, careful + 1
        learn(model.near, step)
        learn(model.wide, step)
    return points / careful


def train(name, size, millions):
    game = game_for(name, size)
    model = new_model(size, WIDE_ROWS + HORIZON, np.random.default_rng(size))
    diary = Diary(
        np.zeros((HORIZON, ROOM, ROOM), np.int8),
        np.zeros((HORIZON, ROOM), np.int8),
        np.zeros((HORIZON, 2), np.int64),
        *np.zeros((3, HORIZON)),
    )
    for million in range(millions):
        mean = practise(model, game, diary, STEP * (1 - million / millions) ** 1.3, million)
        print(f"{million + 1}M moves, {process_time():.0f} s: {mean:.0f} points", flush=True)
    return as_file(model, size, GRAINS[name, size])
