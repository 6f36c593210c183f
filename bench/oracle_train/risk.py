"""Self-play for the networks that judge a board's risk.

A board's risk is the chance of being traced in about the next 50 drops. A crowded board counts as a
small chance too, so that safe boards still differ.
"""

from typing import NamedTuple

import numpy as np

from bench.oracle_train import self_play
from bench.oracle_train.model import note_error, output, rise_feature
from bench.oracle_train.rules import (
    HEIGHTS,
    TRACED,
    compiled,
    copy_board,
    deal,
    drop,
    empty,
    new_boards,
)
from bench.oracle_train.self_play import BATCH, chooser, new_glances, new_record, spread_errors
from bytefall.games.drop.oracle.features import GAPS
from bytefall.games.drop.oracle.weights import RISK_BIAS

# The games played side by side take these rise gaps in turn. HARD soon gets down to 4.
GAPS_PLAYED = {7: (8, 8, 8, 8, 5, 5, 5, 5, 5, 6), 8: (8, 8, 8, 7, 6, 5, 5, 4, 4, 4)}
RUN = 20  # drops of one game in a batch
STEP = 0.00005
MARGIN = 0.3  # as a share of the board's risk
DISCOUNT = 0.98
CROWDING = 0.02  # the chance that one drop on a full board counts as
NO_BONUS = (99, 0)


class Games(NamedTuple):
    boards: np.ndarray
    gaps: np.ndarray
    to_rise: np.ndarray
    after: np.ndarray  # the board that the last drop tried has left
    glances: np.ndarray


@compiled
def risk(model, board, rise):
    return 1 / (1 + np.exp(-RISK_BIAS - output(model, board, (rise,))))


@compiled
def worth(model, games, turn, column, reveals):
    """`turn` is the game, the bit, whether a row rises, and the rise's cue after it."""
    game, bit, rises, rise = turn
    copy_board(games.boards[game], games.after)
    opened, _ = drop(games.after, model.size, column, bit, reveals, rises, NO_BONUS)
    return -1.0 if opened == TRACED else -risk(model, games.after, rise), opened


best_column = chooser(worth)


@compiled
def play(model, games, game, record):
    """RUN drops of one game, which starts again after a trace. Returns the traces."""
    size, board, gap, traces = model.size, games.boards[game], games.gaps[game], 0
    for entry in range(RUN):
        to_rise = games.to_rise[game]
        next_rise = to_rise - 1 or gap
        record.cues[entry, 0] = rise = rise_feature(to_rise, gap)
        copy_board(board, record.boards[entry])
        record.guesses[entry] = guess = risk(model, board, rise)
        turn = game, np.random.randint(size) + 1, to_rise == 1, rise_feature(next_rise, gap)
        column = best_column(model, games, turn, MARGIN * guess)
        later, opened = worth(model, games, turn, column, deal(size))
        crowding = CROWDING * (board[HEIGHTS].sum() / size**2) ** 3
        record.targets[entry] = crowding - (1 - crowding) * DISCOUNT * later
        record.trusts[entry] = DISCOUNT * (opened != TRACED)
        copy_board(games.after, board)
        games.to_rise[game] = next_rise
        if opened == TRACED:
            empty(board)
            games.to_rise[game], traces = gap, traces + 1
    return traces


@compiled
def play_batch(model, games, record, traces):
    for game in range(len(games.gaps)):
        traces[game] = play(model, games, game, record)
        spread_errors(record, RUN)
        for entry in range(RUN):
            # Errors are smaller on safe boards, where good play spends its time: they weigh more.
            error = record.targets[entry] / np.sqrt(record.guesses[entry] + 0.02)
            note_error(model, record.boards[entry], (record.cues[entry, 0],), error)


def train(model, _, millions):
    gaps = np.resize(GAPS_PLAYED[model.size], BATCH // RUN)
    games = Games(new_boards(len(gaps)), gaps, gaps.copy(), new_boards(1)[0], new_glances())
    record, traces = new_record(RUN, cues=1), np.zeros(len(gaps))

    def play_all():
        play_batch(model, games, record, traces)
        return traces

    def report(counts):
        drops = self_play.BATCHES * RUN
        return ", ".join(
            f"{drops / counts[gaps == gap].mean():.1f} drops at a gap of {gap}"
            for gap in np.unique(gaps)
        )

    cues = [rise_feature(drops + 1, gap) for gap in GAPS if gap in gaps for drops in range(gap)]
    self_play.train(model, cues, play_all, report, STEP, millions)
