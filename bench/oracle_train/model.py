"""ORACLE's network in floating point, with its gradient. `oracle/network.py` is its twin."""

from typing import NamedTuple

import numpy as np

from bench.oracle_train.rules import compiled
from bytefall.games.drop.oracle import features
from bytefall.games.drop.oracle.features import FLOOR, NEAR_ROWS, NEAR_WIDTH, UNITS, WIDE_ROWS
from bytefall.games.drop.oracle.network import BIAS, ONE

FIRST_SPREAD = 0.002  # of the random weights that it starts from
# A table's planes: the weights, the batch's gradient, and Adam's two running means.
WEIGHT, SLOPE, MOMENTUM, SQUARE = range(4)

block_features = compiled(features.block_features)
height_feature = compiled(features.height_feature)
rise_feature = compiled(features.rise_feature)
real = np.float32


class Model(NamedTuple):
    near: np.ndarray
    wide: np.ndarray
    signs: np.ndarray  # each unit's share in the risk; 0 beyond the walls
    units: np.ndarray  # as the last call of `risk` left them
    blocks: np.ndarray  # and, for each block that it saw, the column and three rows of `near`


def new_model(size, dice):
    def table(rows, width):
        planes = np.zeros((4, rows, width), real)
        planes[WEIGHT] = dice.normal(0, FIRST_SPREAD, (rows, width))
        return planes

    signs = np.pad(np.tile(real([1, -1]), size * UNITS // 2), UNITS)
    tables = table(NEAR_ROWS, NEAR_WIDTH), table(WIDE_ROWS, size * UNITS)
    return Model(*tables, signs, np.zeros_like(signs), np.zeros((size * size, 4), np.int64))


def as_bytes(model):
    weights = np.concatenate([model.near[WEIGHT].ravel(), model.wide[WEIGHT].ravel()])
    return np.round(weights * ONE).astype("<i2").tobytes()


@compiled
def risk(model, cells, heights, size, across, rise):
    near, units = model.near[WEIGHT], model.units
    units[:] = 0
    _add(units[UNITS:], model.wide[WEIGHT, rise])
    seen = 0
    for column in range(size):
        height, under = heights[column], FLOOR
        _add(units[UNITS:], model.wide[WEIGHT, height_feature(column, height)])
        around = units[column * UNITS :]
        for row in range(height):
            kind = cells[column, row]
            a, b, c = block_features(kind, row, height, across[column, row], under)
            first, second, third = near[a], near[b], near[c]
            for unit in range(NEAR_WIDTH):
                around[unit] += first[unit] + second[unit] + third[unit]
            block = model.blocks[seen]
            block[0], block[1], block[2], block[3] = column, a, b, c
            under, seen = kind, seen + 1
    odds = real(BIAS)
    for unit in range(len(units)):
        odds += model.signs[unit] * max(units[unit], real(0))
    return 1 / (1 + np.exp(-odds))


@compiled
def note_error(model, heights, size, rise, error):
    """Adds to the batch's gradient, for the board that `risk` has just seen."""
    units, blocks = model.units, 0
    for unit in range(len(units)):
        units[unit] = model.signs[unit] * real(error) if units[unit] > 0 else real(0)
    inside = units[UNITS:-UNITS]
    _add(model.wide[SLOPE, rise], inside)
    for column in range(size):
        _add(model.wide[SLOPE, height_feature(column, heights[column])], inside)
        blocks += heights[column]
    for block in model.blocks[:blocks]:
        around = units[block[0] * UNITS : block[0] * UNITS + NEAR_WIDTH]
        for row in block[1:]:
            _add(model.near[SLOPE, row], around)


@compiled
def learn(table, step):
    """One step of Adam. The tiny terms keep unused rows clear of slow, subnormal numbers."""
    for row in range(table.shape[1]):
        weight, slope = table[WEIGHT, row], table[SLOPE, row]
        momentum, square = table[MOMENTUM, row], table[SQUARE, row]
        for at in range(len(weight)):
            momentum[at] += real(0.1) * (slope[at] - momentum[at]) + real(1e-12)
            square[at] += real(0.005) * (slope[at] * slope[at] - square[at]) + real(1e-12)
            weight[at] += real(step) * momentum[at] / np.sqrt(square[at] + real(0.25))
            slope[at] = 0


@compiled
def _add(total, row):
    for at in range(len(row)):
        total[at] += row[at]
