"""ORACLE's network with its gradient. `oracle/network.py` gives the same outputs.

Every weight lies in one flat table: the near rows, then the wide ones, which all have room for the
largest board.
"""

from typing import NamedTuple

import numpy as np

from bench.oracle_train.rules import ACROSS, CELLS, CRACKED, HEIGHTS, compiled
from bench.oracle_train.vectors import adder, aligned_zeros
from bytefall.games.drop.oracle import features
from bytefall.games.drop.oracle.features import (
    FLOOR,
    KINDS,
    NEAR_ROWS,
    NEAR_WIDTH,
    SIDE,
    UNITS,
    WIDE_ROWS,
)
from bytefall.games.drop.oracle.weights import ONE, STORED_ZERO, packed, read_weights

WIDE_WIDTH = SIDE * UNITS
FIRST_WIDE = NEAR_ROWS * NEAR_WIDTH
WEIGHT_COUNT = FIRST_WIDE + WIDE_ROWS * WIDE_WIDTH
ALL_UNITS = (SIDE + 2) * UNITS  # with a column beyond each wall, which only takes the spill
_SLOT_BITS = 7
_HASH = 0x1E3779B97F4A7C15

block_features = compiled(features.block_features)
height_feature = compiled(features.height_feature)
landing_feature = compiled(features.landing_feature)
left_feature = compiled(features.left_feature)
rise_feature = compiled(features.rise_feature)
threat_feature = compiled(features.threat_feature)
_add_near, _add_wide = adder(NEAR_WIDTH), adder(WIDE_WIDTH)


class Model(NamedTuple):
    size: int
    weights: np.ndarray  # as the file has them
    slopes: np.ndarray  # the batch's gradient
    signs: np.ndarray  # each unit's share in the output; 0 beyond the walls
    units: np.ndarray  # as the last call of `output` left them
    errors: np.ndarray  # each unit's, in `note_error`
    firings: np.ndarray  # how often each has fired there in this batch
    sums: np.ndarray  # of some columns' near rows, since one move's boards share most columns
    summed: np.ndarray  # which columns those are


def new_model(size):
    signs = np.zeros(ALL_UNITS, np.int16)
    signs[UNITS : (size + 1) * UNITS] = np.resize([1, -1], size * UNITS)
    return Model(
        size,
        aligned_zeros(WEIGHT_COUNT, np.int16),
        aligned_zeros(WEIGHT_COUNT, np.float32),
        signs,
        aligned_zeros(ALL_UNITS, np.int16),
        aligned_zeros(ALL_UNITS, np.float32),
        aligned_zeros(ALL_UNITS, np.int32),
        aligned_zeros((1 << _SLOT_BITS, NEAR_WIDTH), np.int16),
        np.zeros(1 << _SLOT_BITS, np.int64),
    )


def _wide_weights(model):
    return model.weights[FIRST_WIDE:].reshape(WIDE_ROWS, WIDE_WIDTH)[:, : model.size * UNITS]


def load(model, name):
    weights = np.frombuffer(read_weights(name, model.size), "<u2").astype(int) - STORED_ZERO
    model.weights[:FIRST_WIDE] = weights[:FIRST_WIDE]
    _wide_weights(model)[:] = weights[FIRST_WIDE:].reshape(WIDE_ROWS, -1)


def as_file(model):
    weights = np.concatenate([model.weights[:FIRST_WIDE], _wide_weights(model).ravel()])
    return packed((weights.astype(int) + STORED_ZERO).astype("<u2").tobytes())


@compiled
def output(model, board, cues):
    """`cues` is a tuple of the wide rows that are not heights."""
    units, weights = model.units, model.weights
    _clear(units, ALL_UNITS)
    for row in cues:
        _add_wide(units, UNITS, weights, (_wide(row),))
    for column in range(model.size):
        height = board[HEIGHTS, column + 1]
        _add_wide(units, UNITS, weights, (_wide(height_feature(column, height)),))
        if height:
            slot = _sum_column(model, board[CELLS, column + 1], board[ACROSS, column + 1], height)
            _add_near(units, column * UNITS, model.sums, (slot * NEAR_WIDTH,))
    total, signs = np.int16(0), model.signs
    for unit in range(ALL_UNITS):
        total = np.int16(total + signs[unit] * max(units[unit], np.int16(0)))
    return total / ONE


@compiled
def note_error(model, board, cues, error):
    """Adds to the batch's gradient. `error` is how much higher the output should have been."""
    output(model, board, cues)
    errors, slopes, signs, units = model.errors, model.slopes, model.signs, model.units
    for unit in range(ALL_UNITS):
        errors[unit] = np.float32(error) * np.float32(signs[unit]) * np.float32(units[unit] > 0)
        model.firings[unit] += units[unit] > 0
    for row in cues:
        _add_wide(slopes, _wide(row), errors, (UNITS,))
    for column in range(model.size):
        cells, across = board[CELLS, column + 1], board[ACROSS, column + 1]
        height = board[HEIGHTS, column + 1]
        _add_wide(slopes, _wide(height_feature(column, height)), errors, (UNITS,))
        for row in range(height):
            for start in _near(cells, across, height, row):
                _add_near(slopes, start, errors, (column * UNITS,))


@compiled
def _sum_column(model, cells, across, height):
    """Returns the slot of `sums` that holds it."""
    key = cells << 32 | across
    slot = key * _HASH >> 64 - _SLOT_BITS & (1 << _SLOT_BITS) - 1
    if model.summed[slot] != key:
        model.summed[slot] = key
        _clear(model.sums[slot], NEAR_WIDTH)
        for row in range(height):
            starts = _near(cells, across, height, row)
            _add_near(model.sums, slot * NEAR_WIDTH, model.weights, starts)
    return slot


@compiled
def _near(cells, across, height, row):
    """Where the weights of one block's features start."""
    under = _kind(cells >> 4 * (row - 1) & 15) if row else FLOOR
    kind, length = _kind(cells >> 4 * row & 15), across >> 4 * row & 15
    a, b, c, d = block_features(kind, row, height, length, under)
    return a * NEAR_WIDTH, b * NEAR_WIDTH, c * NEAR_WIDTH, d * NEAR_WIDTH


@compiled
def _kind(cell):
    return cell - 1 if cell < CRACKED else cell - CRACKED + KINDS - 2


@compiled
def _wide(row):
    return FIRST_WIDE + row * WIDE_WIDTH


@compiled
def _clear(lanes, count):
    for lane in range(count):
        lanes[lane] = 0
