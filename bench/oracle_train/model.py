"""ORACLE's network in floating point, with its gradient. `oracle/network.py` is its twin."""

from itertools import product
from typing import NamedTuple

import numpy as np

from bench.oracle_train.rules import CRACKED, SOLID, compiled
from bench.oracle_train.vectors import add_near, add_wide, aligned_zeros
from bytefall.games.drop.oracle import features
from bytefall.games.drop.oracle.features import FLOOR, NEAR_ROWS, NEAR_WIDTH, UNITS
from bytefall.games.drop.oracle.network import ONE, packed

FIRST_SPREAD = 0.002  # of the random weights that it starts from
# A table's planes: the weights, the batch's gradient, and Adam's two running means.
WEIGHT, SLOPE, MOMENTUM, SQUARE = range(4)

block_features = compiled(features.block_features)
height_feature = compiled(features.height_feature)
left_feature = compiled(features.left_feature)
rise_feature = compiled(features.rise_feature)
real = np.float32


class Model(NamedTuple):
    near: np.ndarray
    wide: np.ndarray
    signs: np.ndarray  # each unit's share in the output; 0 beyond the walls
    units: np.ndarray  # as the last call of `output` left them
    blocks: np.ndarray  # and, for each block that it saw, three rows of `near`


def new_model(size, wide_rows, dice):
    def table(rows, width):
        planes = aligned_zeros(4, rows, width)
        planes[WEIGHT] = dice.normal(0, FIRST_SPREAD, (rows, width))
        return planes

    signs = np.pad(np.tile(real([1, -1]), size * UNITS // 2), UNITS)
    tables = table(NEAR_ROWS, NEAR_WIDTH), table(wide_rows, size * UNITS)
    return Model(*tables, signs, aligned_zeros(len(signs)), np.zeros((size * size, 3), np.int64))


def as_file(model, size, grain=1):
    """Each weight is rounded to a multiple of `grain`. A coarser one makes a smaller file."""
    near = model.near[WEIGHT] * rows_in_use(size)[:, None]
    weights = np.concatenate([near.ravel(), model.wide[WEIGHT].ravel()])
    return packed((np.round(weights * ONE / grain) * grain).astype("<i2").tobytes())


def rows_in_use(size):
    """Marks the near rows that a board under the line can call on."""
    used = np.zeros(NEAR_ROWS, bool)
    kinds, lengths = [*range(size), CRACKED, SOLID], range(1, size + 1)
    for kind, under, height, across in product(kinds, [*kinds, FLOOR], lengths, lengths):
        for row in range(height):
            used[list(features.block_features(kind, row, height, across, under))] = True
    return used


@compiled
def output(model, cells, heights, size, across, clock):
    """`clock` is a tuple of the wide rows that tell the time."""
    near, wide, units, width = model.near, model.wide, model.units, size * UNITS
    units[:] = 0
    for row in clock:
        add_wide(units, UNITS, wide, row * width, size)
    seen = 0
    for column in range(size):
        height, under = heights[column], FLOOR
        add_wide(units, UNITS, wide, height_feature(column, height) * width, size)
        for row in range(height):
            kind = cells[column, row]
            rows = block_features(kind, row, height, across[column, row], under)
            for each in rows:
                add_near(units, column * UNITS, near, each * NEAR_WIDTH)
            block = model.blocks[seen]
            block[0], block[1], block[2] = rows
            under, seen = kind, seen + 1
    return _fired(model.signs, units)


@compiled
def note_error(model, heights, size, clock, error):
    """Adds to the batch's gradient, for the board that `output` has just seen."""
    near, wide, units = model.near[SLOPE], model.wide[SLOPE], model.units
    width, seen = size * UNITS, 0
    for unit in range(len(units)):
        units[unit] = model.signs[unit] * real(error) * real(units[unit] > 0)
    for row in clock:
        add_wide(wide, row * width, units, UNITS, size)
    for column in range(size):
        add_wide(wide, height_feature(column, heights[column]) * width, units, UNITS, size)
        for _ in range(heights[column]):
            for at in range(3):
                add_near(near, model.blocks[seen, at] * NEAR_WIDTH, units, column * UNITS)
            seen += 1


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
def _fired(signs, units):
    total = real(0)
    for unit in range(len(units)):
        total += signs[unit] * max(units[unit], real(0))
    return total
