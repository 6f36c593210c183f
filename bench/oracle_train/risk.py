"""Self-play for the networks that judge a board's risk.

A board's risk is the chance of being traced in about the next 50 drops. A crowded board counts as a
small chance too, so that safe boards still differ.

The luck of one drop is far larger than the differences between boards that the network must learn.
So a board's target is the mean over every next bit and several reveals. Such a target is costly,
so it is kept, to be learnt from several times.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from typing import NamedTuple

import numpy as np

from bench.oracle_train.model import forget_sums, new_model, note_error, output, rise_feature
from bench.oracle_train.rules import (
    HEIGHTS,
    TRACED,
    compiled,
    copy_board,
    deal,
    drop,
    empty,
    new_boards,
    next_deal,
)
from bench.oracle_train.self_play import (
    BATCH,
    Schedule,
    chooser,
    new_glances,
    new_record,
    spread_errors,
)
from bytefall.games.drop.oracle.features import GAPS
from bytefall.games.drop.oracle.weights import RISK_BIAS

# The games played side by side take these rise gaps. STORY and HARD go through every one.
GAPS_PLAYED = {7: (8,) * 6 + (7, 6) + (5,) * 11 + (4,), 8: (8, 8, 8, 7, 6, 5, 5, 4, 4, 4) * 2}
RUN = 1000  # drops of each game in a round, while the weights that play stand still
ROUNDS_KEPT = 20
REPLAYS = 3  # times that a board is learnt from, on average
REVEALS = 4  # for the chosen drop, besides those that chose it, which are biased in its favour
STEP = 0.00003
MARGIN = 0.3  # as a share of the board's risk
DISCOUNT = 0.98
CROWDING = 0.02  # the chance that one drop on a full board counts as
RISK_FLOOR = 0.02  # limits how much more a safe board weighs
NO_BONUS = (99, 0)


class Game(NamedTuple):
    gap: int
    to_rise: np.ndarray  # of one number, which carries over to the next round
    board: np.ndarray
    after: np.ndarray  # the board that the last drop tried has left
    glances: np.ndarray


class ReplayBuffer(NamedTuple):
    """The boards of the last few rounds."""

    boards: np.ndarray
    rises: np.ndarray
    targets: np.ndarray


@compiled
def risk(model, board, rise):
    return 1 / (1 + np.exp(-RISK_BIAS - output(model, board, (rise,))))


@compiled
def worth(model, game, turn, column, reveals):
    """`turn` is the bit, whether a row rises, and the rise's cue after it."""
    bit, rises, rise = turn
    copy_board(game.board, game.after)
    opened, _ = drop(game.after, model.size, column, bit, reveals, rises, NO_BONUS)
    return -1.0 if opened == TRACED else -risk(model, game.after, rise), opened


best_column = chooser(worth)


@compiled
def risk_of_best_drop(model, game, turn, margin):
    """Returns its column too."""
    column = best_column(model, game, turn, margin)
    total, opened = game.glances[column]
    if not opened:
        return -total, column
    total, reveals = 0.0, deal(model.size)
    for _ in range(REVEALS):
        total += worth(model, game, turn, column, reveals)[0]
        reveals = next_deal(reveals, model.size)
    return -total / REVEALS, column


@compiled
def play(model, game, record):
    """RUN drops of one game, which starts again after a trace. Returns the traces."""
    size, board, to_rise, traces = model.size, game.board, game.to_rise[0], 0
    for entry in range(RUN):
        rises, next_rise = to_rise == 1, to_rise - 1 or game.gap
        record.cues[entry, 0] = rise = rise_feature(to_rise, game.gap)
        copy_board(board, record.boards[entry])
        record.guesses[entry] = guess = risk(model, board, rise)
        dealt, later, played = np.random.randint(size) + 1, 0.0, 0
        for bit in range(1, size + 1):
            turn = bit, rises, rise_feature(next_rise, game.gap)
            bit_risk, column = risk_of_best_drop(model, game, turn, MARGIN * guess)
            later += bit_risk / size
            played = column if bit == dealt else played
        crowding = CROWDING * (board[HEIGHTS].sum() / size**2) ** 3
        record.targets[entry] = crowding + (1 - crowding) * DISCOUNT * later
        opened, _ = drop(board, size, played, dealt, deal(size), rises, NO_BONUS)
        record.trusts[entry], to_rise = DISCOUNT * (opened != TRACED), next_rise
        if opened == TRACED:
            empty(board)
            to_rise, traces = game.gap, traces + 1
    game.to_rise[0] = to_rise
    spread_errors(record, RUN)
    return traces


@compiled
def replay(model, buffer, known):
    """Adds a batch of the first `known` boards to the gradient."""
    for _ in range(BATCH):
        entry = np.random.randint(known)
        board, rise = buffer.boards[entry], buffer.rises[entry]
        guess = risk(model, board, rise)
        # Errors are smaller on safe boards, where good play spends its time: they weigh more.
        error = (buffer.targets[entry] - guess) / np.sqrt(guess + RISK_FLOOR)
        note_error(model, board, (rise,), error)


class Players:
    """A copy of the network for each core, so that games go on while the original learns."""

    def __init__(self, model):
        self.copies = [new_model(model.size, model.banks) for _ in range(os.cpu_count())]
        self._idle = SimpleQueue()
        for copy in self.copies:
            self._idle.put(copy)

    def copy_weights(self, model):
        for copy in self.copies:
            copy.weights[:] = model.weights
            forget_sums(copy)

    def play(self, game, record):
        copy = self._idle.get()
        traces = play(copy, game, record)
        self._idle.put(copy)
        return traces


def remember(buffer, records, first):
    for start, record in zip(range(first, len(buffer.boards), RUN), records, strict=False):
        buffer.boards[start : start + RUN] = record.boards
        buffer.rises[start : start + RUN] = record.cues[:, 0]
        buffer.targets[start : start + RUN] = record.guesses + record.targets


def train(model, _, millions):
    gaps = np.array(GAPS_PLAYED[model.size])
    games = [Game(gap, np.array([gap]), *new_boards(2), new_glances()) for gap in gaps]
    records = [new_record(RUN, cues=1) for _ in gaps]
    in_a_round = RUN * len(gaps)
    kept = ROUNDS_KEPT * in_a_round
    buffer = ReplayBuffer(new_boards(kept), np.zeros(kept, np.int64), np.zeros(kept))

    def report(counts):
        drops, *traces = counts
        return ", ".join(
            f"{drops / np.mean(traces, where=gaps == gap):.1f} drops at a gap of {gap}"
            for gap in np.unique(gaps)
        )

    def learn(known):
        for _ in range(REPLAYS * in_a_round // BATCH if known else 0):
            replay(model, buffer, known)
            schedule.learn()

    cues = [rise_feature(drops + 1, gap) for gap in GAPS for drops in range(gap)]
    schedule, players = Schedule(model, cues, STEP, millions, report), Players(model)
    with ThreadPoolExecutor(len(players.copies)) as pool:
        while not schedule.is_over:
            players.copy_weights(model)
            learning = pool.submit(learn, min(schedule.moves, kept))
            traces = list(pool.map(players.play, games, records))
            learning.result()
            remember(buffer, records, schedule.moves % kept)
            schedule.count(in_a_round, (RUN, *traces))
