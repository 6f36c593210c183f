"""What the three kinds of training share: choosing a column, recording a game, and the main loop.

All learn by TD(lambda) from a player who looks one drop ahead. The bits come from NumPy, and never
from a game's seed.
"""

from time import process_time
from typing import NamedTuple

import numpy as np

from bench.oracle_train.optimiser import Optimiser
from bench.oracle_train.rules import compiled, deal, new_boards
from bytefall.games.drop.oracle.features import SIDE

LAMBDA = 0.6
BATCH = 500  # moves
REPORTED = 2_000_000  # moves between reports
WARM_UP = 100_000  # moves
GUESSES = 3  # at the reveals, for each column
WORST = -1e9  # compiled code is told that there are no infinities


class Record(NamedTuple):
    """Some drops of one game, with an entry for each."""

    boards: np.ndarray
    cues: np.ndarray
    guesses: np.ndarray  # the network's value of the board
    targets: np.ndarray  # its value by what the next drop showed
    trusts: np.ndarray  # the share of the next entry's error that counts for this one too


def new_record(entries, cues):
    return Record(new_boards(entries), np.zeros((entries, cues), np.int64), *np.zeros((3, entries)))


@compiled
def spread_errors(record, entries):
    """Turns the targets into errors, each with its share of those that came after it."""
    error = 0.0
    for entry in range(entries - 1, -1, -1):
        error *= LAMBDA * record.trusts[entry]
        error += record.targets[entry] - record.guesses[entry]
        record.targets[entry] = error


def chooser(worth):
    """Makes `best_column` from `worth`, which gives a drop's value and the layers that it opens."""

    @compiled
    def best_column(model, game, turn, margin):
        """Every column gets one guess at the reveals, and those within `margin` get more."""
        size, glances, leader = model.size, game.glances, WORST
        reveals = deal(size), deal(size), deal(size)
        for column in range(1, size + 1):
            glances[column, 0], glances[column, 1] = worth(model, game, turn, column, reveals[0])
            leader = max(leader, glances[column, 0])
        best, most = 1, WORST
        for column in range(1, size + 1):
            mean = glances[column, 0]
            if mean < leader - margin:
                continue
            if glances[column, 1]:
                for guess in range(1, GUESSES):
                    mean += worth(model, game, turn, column, reveals[guess])[0]
                mean /= GUESSES
            if mean > most:
                best, most = column, mean
        return best

    return best_column


def new_glances():
    return np.zeros((SIDE + 1, 2))


class Schedule:
    """Keeps count of the moves played, and shortens the step until the last of them."""

    def __init__(self, model, cues, step, millions, report):
        self.moves = 0
        self._optimiser, self._report = Optimiser(model, cues), report
        self._step, self._last_move, self._counts = step, millions * 1_000_000, 0

    @property
    def is_over(self):
        return self.moves >= self._last_move

    def learn(self):
        """From the batch that the model's gradient holds."""
        share = min(self.moves / WARM_UP, 1 - self.moves / self._last_move)
        self._optimiser.learn(self._step * share)

    def count(self, moves, counts):
        """Their sums go to `report` now and then."""
        self.moves += moves
        self._counts += np.array(counts)
        if self.moves % REPORTED < moves:
            news = self._report(self._counts)
            print(f"{self.moves:,} moves, {process_time():.0f} s: {news}", flush=True)
            self._counts = 0


def train(model, cues, play_batch, report, step, millions):
    """`play_batch` adds BATCH moves to the gradient, and returns counts for `report`."""
    schedule = Schedule(model, cues, step, millions, report)
    while not schedule.is_over:
        counts = play_batch()
        schedule.learn()
        schedule.count(BATCH, counts)
