"""A board's risk or its points to come, from neural networks that run on Python's own integers.

All the hidden units lie side by side in one long integer, 16 bits to a lane, so one addition adds a
whole row of weights. The sum of each column's rows is remembered, and a board then costs about
twenty operations on integers. Even units add to the output and odd ones take from it, which spares
the output layer its weights.
"""

import zlib
from collections.abc import Sequence
from functools import cache
from math import exp
from pathlib import Path
from typing import Any, Final, Literal

from bytefall.games.drop.oracle.features import (
    FLOOR,
    NEAR_ROWS,
    NEAR_WIDTH,
    UNITS,
    block_features,
    height_feature,
    left_feature,
)
from bytefall.games.drop.search.kernel import (
    CELL_BITS,
    CRACKED_BIT,
    HEIGHT_BITS,
    HEIGHT_MASK,
    HIDDEN_BIT,
    LateTable,
    kernel_for,
)

NetworkName = Literal["risk", "points", "breach"]

WEIGHTS: Final = Path(__file__).with_name("weights")
ONE: Final = 2048  # a weight of 1, in the files and in the lanes
BIAS: Final = -2.0  # the log-odds when no unit fires
POINTS: Final = 512  # what an output of 1 is worth, in a network for points
DROP_POINTS: Final = 48  # of each drop left, when no unit fires

_LANE_BITS: Final = 16
_FULL_LANE: Final = (1 << _LANE_BITS) - 1
_MIDDLE: Final = 1 << _LANE_BITS - 1  # stands for 0, so that no lane borrows from the next
_COLUMN_BITS: Final = UNITS * _LANE_BITS
_VISIBLE: Final = (1 << HIDDEN_BIT) - 1
_SUMS_KEPT: Final = 40_000


class Network:
    """`weights` are the near rows and then the wide ones, each as a run of 16-bit integers."""

    def __init__(self, size: int, weights: bytes) -> None:
        self.kernel = kernel_for(size)
        self._column = (1 << self.kernel.column_bits) - 1
        near_bytes, wide_bytes = 2 * NEAR_WIDTH, 2 * UNITS * size
        wide = weights[NEAR_ROWS * near_bytes :]
        self._near = LateTable(lambda row: _read_row(weights, row, near_bytes))
        # Beyond each wall is a column of lanes that only takes the spill from its neighbour.
        self._wide = LateTable(lambda row: _read_row(wide, row, wide_bytes) << _COLUMN_BITS)
        self._zero = _lanes([_MIDDLE] * UNITS * (size + 2))
        self._signs = _lanes([_MIDDLE] * UNITS * size) << _COLUMN_BITS
        self._odd = _lanes([0, _FULL_LANE] * (UNITS * size // 2)) << _COLUMN_BITS
        self._sums_known = 0
        self._by_lines = LateTable(self._stack_table)
        self._shapes = LateTable(self._sum_shape)

    def risk(self, board: int, heights: int, rise: int) -> float:
        """From 0 to 1, for a settled board under the line. `rise` is from `rise_feature`."""
        return 1 / (1 + exp(-BIAS - self._output(board, heights, self._wide[rise]) / ONE))

    def clock(self, rise: int, drops_left: int) -> int:
        """What `points` is told of the time."""
        return self._wide[rise] + self._wide[left_feature(drops_left)]

    def points(self, board: int, heights: int, clock: int) -> float:
        """Those still to come, beyond `DROP_POINTS` for each drop left."""
        return self._output(board, heights, clock) * (POINTS / ONE)

    def _output(self, board: int, heights: int, clock: int) -> int:
        shape, columns = self._shapes[heights]
        column, units = self._column, 0
        for shift, stacks in columns:
            units = (units << _COLUMN_BITS) + stacks[board >> shift & column]
        units += shape + clock
        # A lane's top bit is set where its unit is above 0; the others are cleared (ReLU).
        firing = units & self._signs
        units &= firing - (firing >> _LANE_BITS - 1)
        # As in casting out nines, the remainder is the sum of the lanes, and inverting negates one.
        return ((units ^ self._odd) + _MIDDLE) % _FULL_LANE - _MIDDLE

    def _sum_shape(self, heights: int) -> tuple[int, list[tuple[int, LateTable[int]]]]:
        """The sum for the heights alone, and from the right, each column's place and sums."""
        if self._sums_known + len(self._shapes) > _SUMS_KEPT:
            self._shapes.clear()
            self._by_lines.clear()
            self._sums_known = 0
        kernel, total, columns = self.kernel, self._zero, []
        mask = kernel.mask(heights)
        for column in reversed(range(kernel.size)):
            height = heights >> column * HEIGHT_BITS & HEIGHT_MASK
            total += self._wide[height_feature(column, height)]
            shift = column * kernel.column_bits
            columns.append((shift, self._by_lines[mask >> shift & self._column]))
        return total, columns

    def _stack_table(self, lines: int) -> LateTable[int]:
        """`lines` is one column's part of the kernel's mask: the lengths down and across."""
        height = -(-lines.bit_length() // CELL_BITS)
        masks = (lines >> row * CELL_BITS & 255 for row in range(height))
        lengths = [(mask ^ 1 << height - 1).bit_length() or height for mask in masks]

        def sum_stack(stack: int) -> int:
            self._sums_known += 1
            near, total, under = self._near, 0, FLOOR
            for row, across in enumerate(lengths):
                # A bomb or a trap is in the way as much as a thin layer is.
                kind = (stack & _VISIBLE or 1 << CRACKED_BIT).bit_length() - 1
                first, second, third = block_features(kind, row, height, across, under)
                total += near[first] + near[second] + near[third]
                under = kind
                stack >>= CELL_BITS
            return total

        return LateTable(sum_stack)


def weights_file(name: NetworkName, size: int) -> Path:
    return WEIGHTS / f"{name}-{size}x{size}.bin"


def packed(weights: bytes) -> bytes:
    """As a file holds them. The low bytes go before the high ones, so that they compress well."""
    return zlib.compress(weights[::2] + weights[1::2], level=9)


def unpacked(file: bytes) -> bytes:
    halves = zlib.decompress(file)
    weights, count = bytearray(len(halves)), len(halves) // 2
    weights[::2], weights[1::2] = halves[:count], halves[count:]
    return bytes(weights)


@cache
def network_for(name: NetworkName, size: int) -> Network:
    # The module's loader reads from a folder and from the browser's archive alike.
    loader: Any = __spec__.loader
    return Network(size, unpacked(loader.get_data(str(weights_file(name, size)))))


def _read_row(table: bytes, row: int, row_bytes: int) -> int:
    """A negative weight leaves a debt in the next lane, which adding `_MIDDLE` later settles."""
    unsigned = int.from_bytes(table[row * row_bytes : (row + 1) * row_bytes], "little")
    return unsigned - 2 * (unsigned & _top_bits(row_bytes // 2))


@cache
def _top_bits(lanes: int) -> int:
    return _lanes([_MIDDLE] * lanes)


def _lanes(values: Sequence[int]) -> int:
    return int.from_bytes(b"".join(value.to_bytes(2, "little") for value in values), "little")
