"""ORACLE's network with its gradient. `oracle/network.py` gives the same outputs.

Every weight lies in one flat table. Each bank has its near rows and then its wide ones, which all
have room for the largest board.
"""

from typing import NamedTuple

import numpy as np
from numba.np.unsafe.ndarray import to_fixed_tuple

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
BANK_WEIGHTS = FIRST_WIDE + WIDE_ROWS * WIDE_WIDTH
_BANK_UNITS = (SIDE + 2) * UNITS  # with a line beyond each edge, which only takes the spill
_SLOT_BITS = 5  # for each column
_HASH = 0x1E3779B97F4A7C15
_VACANT = -1

column_features = compiled(features.column_features)
height_feature = compiled(features.height_feature)
landing_feature = compiled(features.landing_feature)
left_feature = compiled(features.left_feature)
rise_feature = compiled(features.rise_feature)
row_features = compiled(features.row_features)
threat_feature = compiled(features.threat_feature)
_add_line, _add_near, _add_wide = adder(UNITS), adder(NEAR_WIDTH), adder(WIDE_WIDTH)


class Model(NamedTuple):
    size: int
    banks: int
    weights: np.ndarray  # as the file has them
    slopes: np.ndarray  # the batch's gradient
    signs: np.ndarray  # each unit's share in the output; 0 beyond the edges
    units: np.ndarray  # as the last call of `output` left them
    errors: np.ndarray  # each unit's, in `note_error`
    sums: np.ndarray  # of some columns' weights, since one move's boards share most columns
    summed: np.ndarray  # which columns those are
    starts: np.ndarray  # in `sums`, of each column of the last board


def new_model(size, banks):
    signs = aligned_zeros((banks, _BANK_UNITS), np.int16)
    signs[:, UNITS : (size + 1) * UNITS] = np.resize([1, -1], size * UNITS)
    slots = SIDE << _SLOT_BITS
    return Model(
        size,
        banks,
        aligned_zeros(banks * BANK_WEIGHTS, np.int16),
        aligned_zeros(banks * BANK_WEIGHTS, np.float32),
        signs.ravel(),
        aligned_zeros(signs.size, np.int16),
        aligned_zeros(signs.size, np.float32),
        aligned_zeros((slots, signs.size), np.int16),
        np.full(slots, _VACANT),
        np.full(SIDE, (slots - 1) * signs.size),  # a smaller board leaves the last slot at zero
    )


def _as_stored(model):
    """The parts of the weights that a file holds, in its order."""
    for bank in model.weights.reshape(model.banks, -1):
        yield bank[:FIRST_WIDE]
        yield bank[FIRST_WIDE:].reshape(WIDE_ROWS, WIDE_WIDTH)[:, : model.size * UNITS]


def load(model, name):
    weights = np.frombuffer(read_weights(name, model.size), "<u2").astype(int) - STORED_ZERO
    for part in _as_stored(model):
        part[:] = weights[: part.size].reshape(part.shape)
        weights = weights[part.size :]


def as_file(model):
    weights = np.concatenate([part.ravel() for part in _as_stored(model)])
    return packed((weights.astype(int) + STORED_ZERO).astype("<u2").tobytes())


def forget_sums(model):
    """Whenever its weights change."""
    model.summed[:] = _VACANT


@compiled
def output(model, board, cues):
    """`cues` is a tuple of the wide rows that are not heights."""
    units, signs, total = model.units, model.signs, np.int16(0)
    for column in range(model.size):
        model.starts[column] = _sum_column(model, board, column) * len(units)
    starts = to_fixed_tuple(model.starts, SIDE)
    _clear(units)
    for bank in range(model.banks):
        first = _first_unit(bank)
        for cue in cues:
            _add_wide(units, first, model.weights, 0, (_wide(bank, cue),))
        for line in range(first, first + model.size * UNITS, UNITS):
            _add_line(units, line, model.sums, line, starts)
    for unit in range(len(units)):
        total = np.int16(total + signs[unit] * max(units[unit], np.int16(0)))
    return total / ONE


@compiled
def note_error(model, board, cues, error):
    """Adds to the batch's gradient. `error` is how much higher the output should have been."""
    output(model, board, cues)
    errors, slopes, signs, units = model.errors, model.slopes, model.signs, model.units
    for unit in range(len(units)):
        errors[unit] = np.float32(error) * np.float32(signs[unit]) * np.float32(units[unit] > 0)
    for bank in range(model.banks):
        for cue in cues:
            _add_wide(slopes, _wide(bank, cue), errors, 0, (_first_unit(bank),))
        for column in range(model.size):
            feature = height_feature(column, board[HEIGHTS, column + 1])
            _add_wide(slopes, _wide(bank, feature), errors, 0, (_first_unit(bank),))
    for column in range(model.size):
        for row in range(board[HEIGHTS, column + 1]):
            for_columns, for_rows = _near(board, column, row)
            for start in for_columns:
                _add_near(slopes, start, errors, 0, (column * UNITS,))
            if model.banks > 1:
                for start in for_rows:
                    _add_near(slopes, BANK_WEIGHTS + start, errors, _BANK_UNITS, (row * UNITS,))


@compiled
def _sum_column(model, board, column):
    """Returns the slot of `sums` that holds it."""
    key = board[CELLS, column + 1] << 32 | board[ACROSS, column + 1]
    hashed = (key * _HASH) >> (64 - _SLOT_BITS)
    slot = (column << _SLOT_BITS) + hashed % (1 << _SLOT_BITS)
    if model.summed[slot] == key:
        return slot
    model.summed[slot] = key
    total, weights, height = model.sums[slot], model.weights, board[HEIGHTS, column + 1]
    _clear(total)
    for bank in range(model.banks):
        start = _wide(bank, height_feature(column, height))
        _add_wide(total, _first_unit(bank), weights, 0, (start,))
    for row in range(height):
        for_columns, for_rows = _near(board, column, row)
        _add_near(total, column * UNITS, weights, 0, for_columns)
        if model.banks > 1:
            _add_near(total, _BANK_UNITS + row * UNITS, weights, BANK_WEIGHTS, for_rows)
    return slot


@compiled
def _near(board, column, row):
    """Where the weights of one block's features start, in each bank."""
    cells, height = board[CELLS, column + 1], board[HEIGHTS, column + 1]
    under = _kind(cells >> 4 * (row - 1) & 15) if row else FLOOR
    kind, across = _kind(cells >> 4 * row & 15), board[ACROSS, column + 1] >> 4 * row & 15
    a, b, c, d = column_features(kind, row, height, across, under)
    for_columns = a * NEAR_WIDTH, b * NEAR_WIDTH, c * NEAR_WIDTH, d * NEAR_WIDTH
    a, b, c = row_features(kind, column, row, height, across)
    return for_columns, (a * NEAR_WIDTH, b * NEAR_WIDTH, c * NEAR_WIDTH)


@compiled
def _kind(cell):
    return cell - 1 if cell < CRACKED else cell - CRACKED + KINDS - 2


@compiled
def _wide(bank, feature):
    return bank * BANK_WEIGHTS + FIRST_WIDE + feature * WIDE_WIDTH


@compiled
def _first_unit(bank):
    return bank * _BANK_UNITS + UNITS


@compiled
def _clear(lanes):
    for lane in range(len(lanes)):
        lanes[lane] = 0
