"""Gradient descent by Adam, for a network that judges a board and its mirror image alike.

Each line's units come in two halves, and the second sees in a mirror what the first sees. Such
twins share their weights, so each game teaches twice as much.
"""

from itertools import product

import numpy as np

from bench.oracle_train.model import BANK_WEIGHTS, FIRST_WIDE, WIDE_WIDTH, forget_sums
from bench.oracle_train.rules import compiled
from bytefall.games.drop.oracle.features import (
    FLOOR,
    KINDS,
    NEAR_WIDTH,
    UNITS,
    column_features,
    height_feature,
    row_features,
)
from bytefall.games.drop.oracle.weights import ONE

HALF = UNITS // 2
FIRST_SPREAD = 0.001  # of the random weights that a new network starts from
MOMENTUM = np.float32(0.9)
AVERAGED_BATCHES = 1000  # over which the gradient's size is averaged
LEAST_SQUARE = np.float32(1e-3)  # keeps the steps of the rarest weights small
WEIGHT_DECAY = 0.15  # as a share of the step
_TINY = np.float32(1e-12)  # keeps idle weights clear of slow, subnormal numbers


class Optimiser:
    """`cues` are the wide rows in use, besides the heights. All other rows stay at zero."""

    def __init__(self, model, cues):
        self._model = model
        self._twins = np.array(sorted(_twins(model, cues))) // HALF
        weights = model.weights.reshape(-1, HALF)[self._twins[:, 0]] / ONE
        if not weights.any():
            weights = np.random.default_rng(0).normal(0, FIRST_SPREAD, weights.shape)
        self._weights = weights.astype(np.float32)
        self._moments = np.zeros_like(self._weights), np.zeros_like(self._weights)
        self._batches = 0
        self._descend(step=0, share=0)

    def learn(self, step):
        """From the model's slopes, which it then clears."""
        self._batches += 1
        self._descend(step, share=1 / min(self._batches, AVERAGED_BATCHES))

    def _descend(self, step, share):
        model, rates = self._model, tuple(np.float32([step, share, 1 - WEIGHT_DECAY * step]))
        slopes, rounded = model.slopes.reshape(-1, HALF), model.weights.reshape(-1, HALF)
        _descend(self._weights, *self._moments, self._twins, slopes, rounded, *rates)
        forget_sums(model)


@compiled
def _descend(weights, velocities, squares, twins, slopes, rounded, step, share, kept):
    for pair in range(len(twins)):
        slope, twin_slope = slopes[twins[pair, 0]], slopes[twins[pair, 1]]
        weight, velocity, square = weights[pair], velocities[pair], squares[pair]
        for unit in range(len(weight)):
            both = slope[unit] + twin_slope[unit] + _TINY
            velocity[unit] = both + MOMENTUM * (velocity[unit] - both)
            square[unit] += share * (both * both - square[unit])
        for unit in range(len(weight)):
            change = step * velocity[unit] / np.sqrt(square[unit] + LEAST_SQUARE)
            weight[unit] = kept * weight[unit] + change
        for twin in twins[pair]:
            twin_slope, twin_weight = slopes[twin], rounded[twin]
            for unit in range(len(weight)):
                twin_slope[unit] = 0
                twin_weight[unit] = np.int32(np.rint(weight[unit] * np.float32(ONE)))


def _twins(model, cues):
    """Where each run of HALF weights starts, and where its twin does."""
    last = model.size - 1
    for_columns, for_rows = _mirrored_near_features(model.size)
    wide = {(cue, cue) for cue in cues}
    for column, height in product(range(model.size), range(model.size + 1)):
        wide.add((height_feature(column, height), height_feature(last - column, height)))
    # A mirror reverses the order of the columns, but not that of the rows.
    yield from _paired_runs(0, NEAR_WIDTH, for_columns, [2, 1, 0])
    yield from _paired_runs(FIRST_WIDE, WIDE_WIDTH, wide, range(last, -1, -1))
    if model.banks > 1:
        yield from _paired_runs(BANK_WEIGHTS, NEAR_WIDTH, for_rows, [0, 1, 2])
        yield from _paired_runs(BANK_WEIGHTS + FIRST_WIDE, WIDE_WIDTH, wide, range(model.size))


def _paired_runs(first, width, features, twin_lines):
    """In one table. `twin_lines` gives the line that each becomes in a mirror."""
    for (feature, mirrored), (line, twin) in product(features, enumerate(twin_lines)):
        yield first + feature * width + line * UNITS, first + mirrored * width + twin * UNITS + HALF


def _mirrored_near_features(size):
    """For each bank: every feature that a block can have, with what it becomes in a mirror."""
    kinds, lengths = [*range(size), KINDS - 2, KINDS - 1], range(1, size + 1)
    for_columns, for_rows = set(), set()
    for kind, height, across in product(kinds, lengths, lengths):
        if kind < size and kind + 1 in (height, across):
            continue  # it would have cleared
        for row, under in product(range(height), [*kinds, FLOOR]):
            features = column_features(kind, row, height, across, under)
            for_columns.update(zip(features, features, strict=True))
        for row, column in product(range(height), range(size)):
            features = row_features(kind, column, row, height, across)
            mirrored = row_features(kind, size - 1 - column, row, height, across)
            for_rows.update(zip(features, mirrored, strict=True))
    return for_columns, for_rows
