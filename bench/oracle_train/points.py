"""Self-play for the networks that judge the points still to come.

Some games have other lengths and careless drops, since the coach has to judge boards that ORACLE
itself would never build.
"""

from typing import NamedTuple

import numpy as np

from bench.oracle_train import self_play
from bench.oracle_train.model import left_feature, note_error, output, rise_feature
from bench.oracle_train.rules import (
    CRACKED,
    HEIGHTS,
    TRACED,
    cascade,
    compiled,
    copy_board,
    deal,
    drop,
    empty,
    land,
    new_boards,
)
from bench.oracle_train.self_play import BATCH, chooser, new_glances, new_record, spread_errors
from bytefall.games.drop.difficulty import DIFFICULTIES, RISE_GAP
from bytefall.games.drop.modes import MODES
from bytefall.games.drop.oracle.features import GAPS, HORIZON
from bytefall.games.drop.oracle.weights import DROP_POINTS, POINTS

STEP = 0.00004
MARGIN = 60  # points
CARELESS_GAMES = 0.1
LONGEST_OPENING = 24  # careless drops before such a game's clock starts


class Game(NamedTuple):
    drops: int
    bonus: tuple[int, int]
    shortest_gap: int  # between rises; 0 where no row rises
    points_per_speedup: int
    layer_rows: int
    layer_points: int
    clear_points: int
    board: np.ndarray
    after: np.ndarray  # the board that the last drop tried has left
    glances: np.ndarray


def game_for(name, size):
    mode = MODES["breach" if name == "breach" else "daily-decrypt"]
    level = DIFFICULTIES["normal" if size == 7 else "hard"]
    return Game(
        mode.bits,
        (level.bonus.bits, level.bonus.points * mode.bonus),
        level.shortest_gap * mode.rises,
        level.points_per_speedup,
        mode.layer_rows,
        mode.layer_points,
        mode.clear_points,
        *new_boards(2),
        new_glances(),
    )


@compiled
def try_drop(game, size, column, bit, reveals, rises):
    """Returns its points, the layers opened, and whether it ends the game."""
    copy_board(game.board, game.after)
    opened, points = drop(game.after, size, column, bit, reveals, rises, game.bonus)
    if opened == TRACED:
        return points, 1, True
    cleared = game.clear_points > 0 and game.after[HEIGHTS].sum() == 0
    return points + opened * game.layer_points + cleared * game.clear_points, opened, cleared


@compiled
def to_come(model, board, rise, left):
    return POINTS * output(model, board, (rise, left_feature(left))) + DROP_POINTS * left


@compiled
def worth(model, game, turn, column, reveals):
    """`turn` is the bit, whether a row rises, and after it, the rise's cue and the drops left."""
    bit, rises, rise, left = turn
    points, opened, over = try_drop(game, model.size, column, bit, reveals, rises)
    if over or not left:
        return float(points), opened
    return points + to_come(model, game.after, rise, left), opened


best_column = chooser(worth)


@compiled
def plain_column(game, size, bit, rises):
    """As a beginner plays: the best of a few columns, by the points that it scores at once."""
    best, most, reveals = 1, self_play.WORST, deal(size)
    for _ in range(np.random.randint(size) + 1):
        column = np.random.randint(size) + 1
        points = try_drop(game, size, column, bit, reveals, rises)[0] - game.board[HEIGHTS, column]
        if points > most:
            best, most = column, points
    return best


@compiled
def set_up(game, size):
    empty(game.board)
    for column in range(1, size + 1):
        for _ in range(game.layer_rows):
            land(game.board, column, CRACKED + np.random.randint(2))
    cascade(game.board, size, 0, game.bonus)


@compiled
def play(model, game, record, careless):
    """One game. Returns its entries in the record, and its score."""
    size, entries, score, over = model.size, 0, 0, False
    left, to_rise, gap, slips = game.drops, RISE_GAP, RISE_GAP, 0.0
    if careless:
        slips = np.random.random()
        left += np.random.randint(LONGEST_OPENING) if game.shortest_gap else 0
    set_up(game, size)
    while left and not over:
        rises, next_gap = to_rise == 1, gap
        if rises:
            next_gap = max(game.shortest_gap, RISE_GAP - score // game.points_per_speedup)
        next_rise = next_gap if rises else to_rise - (game.shortest_gap > 0)
        bit, reveals = np.random.randint(size) + 1, deal(size)
        turn = bit, rises, rise_feature(next_rise, next_gap), min(left, HORIZON) - 1
        column = best = best_column(model, game, turn, MARGIN)
        if np.random.random() < slips:
            column = plain_column(game, size, bit, rises)
        if left <= HORIZON:
            rise = rise_feature(to_rise, gap)
            record.cues[entries, 0], record.cues[entries, 1] = rise, left_feature(left)
            copy_board(game.board, record.boards[entries])
            record.guesses[entries] = to_come(model, game.board, rise, left)
            record.targets[entries] = worth(model, game, turn, best, reveals)[0]
            record.trusts[entries] = column == best
            entries += 1
        points, _, over = try_drop(game, size, column, bit, reveals, rises)
        copy_board(game.after, game.board)
        score, left, to_rise, gap = score + points, left - 1, next_rise, next_gap
    return entries, score


@compiled
def play_batch(model, game, record):
    """Returns the points of the careful games, and how many there were."""
    moves = points = careful = 0
    while moves < BATCH:
        careless = np.random.random() < CARELESS_GAMES
        entries, score = play(model, game, record, careless)
        spread_errors(record, entries)
        for entry in range(entries):
            cues = record.cues[entry, 0], record.cues[entry, 1]
            note_error(model, record.boards[entry], cues, record.targets[entry] / POINTS)
        moves += entries
        if not careless:
            points, careful = points + score, careful + 1
    return points, careful


def train(model, name, millions):
    game, record = game_for(name, model.size), new_record(HORIZON, cues=2)
    gaps = [gap for gap in GAPS if gap >= (game.shortest_gap or RISE_GAP)]
    cues = [rise_feature(drops + 1, gap) for gap in gaps for drops in range(gap)]
    cues += [left_feature(drops + 1) for drops in range(game.drops)]
    self_play.train(
        model,
        cues,
        lambda: play_batch(model, game, record),
        lambda counts: f"{counts[0] / counts[1]:.0f} points",
        STEP,
        millions,
    )
