"""Gradient descent, for a network that judges a board and its mirror image alike.

Each column's units come in two halves, and the second sees in a mirror what the first sees. Such
twins share their weights, so each game teaches twice as much.

Most of a raw gradient pushes all the units the same way. It is whitened across them, so that they
come to differ sooner and a larger step does not kill them.
"""

from itertools import product

import numpy as np

from bench.oracle_train.model import FIRST_WIDE, WIDE_WIDTH
from bytefall.games.drop.oracle.features import (
    FLOOR,
    HEIGHT_ROWS,
    KINDS,
    NEAR_WIDTH,
    UNITS,
    block_features,
    height_feature,
)
from bytefall.games.drop.oracle.weights import ONE

HALF = UNITS // 2
FIRST_SPREAD = 0.002  # of the random weights that a new network starts from
MOMENTUM = 0.9
MEMORY = 100  # batches, over which the gradient's size is averaged
LEAST_SQUARE = 0.01  # keeps the steps of the rarest rows small
DECAY = 0.3
LEAST_FIRING = 0.08  # a unit that fires more seldom is nudged awake by the cues
NUDGE = 0.3  # steps
DEAD_FIRING = 0.002  # and one below this starts afresh
FORGETTING = 0.98


class Optimiser:
    """`cues` are the wide rows in use, besides the heights. All other rows stay at zero."""

    def __init__(self, model, cues):
        self._model = model
        starts = np.array([*_near_twins(model.size), *_wide_twins(model.size, cues)])
        self._twins = np.ascontiguousarray(starts.T // HALF)
        shape = len(starts), HALF
        weights = model.weights.reshape(-1, HALF)[self._twins[0]] / ONE
        if not weights.any():
            weights = np.random.default_rng(0).normal(0, FIRST_SPREAD, shape)
        self._weights = weights.astype(np.float32)
        self._velocity = np.zeros(shape, np.float32)
        self._squares = np.zeros(len(starts), np.float32)
        self._covariance = np.zeros((HALF, HALF))
        self._batches = 0
        self._cue_rows = self._twins[0] >= (FIRST_WIDE + HEIGHT_ROWS * WIDE_WIDTH) // HALF
        self._publish()

    def learn(self, step, boards):
        slopes = self._model.slopes.reshape(-1, HALF)
        slope = slopes[self._twins[0]] + slopes[self._twins[1]]
        slopes[:] = 0
        self._batches += 1
        share = 1 / min(self._batches, MEMORY)
        # The tiny terms keep idle rows clear of slow, subnormal numbers.
        squares = np.einsum("ij,ij->i", slope, slope) / HALF + 1e-12
        self._squares += share * (squares - self._squares)
        slope /= np.sqrt(self._squares + LEAST_SQUARE)[:, None]
        self._velocity += (1 - MOMENTUM) * (slope - self._velocity + 1e-12)
        self._covariance += share * (slope.T @ slope / len(slope) - self._covariance)
        spreads, axes = np.linalg.eigh(self._covariance)
        whiten = axes / np.sqrt(spreads + spreads.mean() / 1000) @ axes.T
        self._weights *= 1 - DECAY * step
        self._weights += self._velocity @ (step * whiten).astype(np.float32)
        self._revive(step, boards)
        self._publish()

    def _revive(self, step, boards):
        """A unit that never fires never learns, and left alone a third of them end so."""
        firings = self._model.firings
        on_the_board = firings[UNITS : (self._model.size + 1) * UNITS]
        rates = on_the_board.reshape(-1, HALF).mean(axis=0) / boards
        firings[:] = 0
        self._weights[self._cue_rows] += NUDGE * step * np.maximum(0, 1 - rates / LEAST_FIRING)
        self._weights[:, rates < DEAD_FIRING] *= FORGETTING

    def _publish(self):
        rounded = np.rint(self._weights * ONE).astype(np.int16)
        halves = self._model.weights.reshape(-1, HALF)
        halves[self._twins[0]] = halves[self._twins[1]] = rounded
        self._model.summed[:] = 0


def _near_twins(size):
    kinds, lengths = [*range(size), KINDS - 2, KINDS - 1], range(1, size + 1)
    rows = {
        feature
        for kind, under, height, across in product(kinds, [*kinds, FLOOR], lengths, lengths)
        for row in range(height)
        for feature in block_features(kind, row, height, across, under)
    }
    for row, side in product(sorted(rows), range(3)):
        yield row * NEAR_WIDTH + side * UNITS, row * NEAR_WIDTH + (2 - side) * UNITS + HALF


def _wide_twins(size, cues):
    last = size - 1
    heights = [
        (height_feature(column, height), height_feature(last - column, height))
        for column, height in product(range(size), range(size + 1))
    ]
    for (row, mirrored), column in product([*heights, *zip(cues, cues, strict=True)], range(size)):
        yield (
            FIRST_WIDE + row * WIDE_WIDTH + column * UNITS,
            FIRST_WIDE + mirrored * WIDE_WIDTH + (last - column) * UNITS + HALF,
        )
