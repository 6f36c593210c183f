"""A neural network that runs on Python's own integers.

All the hidden units lie side by side in one long integer, 16 bits to a lane, so one addition adds a
whole row of weights. The sum of each column's rows is remembered, and a board then costs about
twenty operations on integers. Even units add to the output and odd ones take from it, which spares
the output layer its weights.
"""

from collections.abc import Sequence
from functools import cache
from typing import Final

from bytefall.games.drop.oracle.features import (
    FLOOR,
    NEAR_ROWS,
    NEAR_WIDTH,
    UNITS,
    block_features,
    height_feature,
)
from bytefall.games.drop.oracle.weights import STORED_ZERO, NetworkName, read_weights
from bytefall.games.drop.search.kernel import (
    CELL_BITS,
    CRACKED_BIT,
    HEIGHT_BITS,
    HEIGHT_MASK,
    HIDDEN_BIT,
    LateTable,
    kernel_for,
)

_LANE_BITS: Final = 16
_FULL_LANE: Final = (1 << _LANE_BITS) - 1
_MIDDLE: Final = 1 << _LANE_BITS - 1  # stands for 0, so that no lane borrows from the next
_COLUMN_BITS: Final = UNITS * _LANE_BITS
_VISIBLE: Final = (1 << HIDDEN_BIT) - 1
_TWO_CELLS: Final = _VISIBLE << CELL_BITS | _VISIBLE
_SUMS_KEPT: Final = 25_000


class Network:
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
        self._block_table = cache(self._new_block_table)
        self._sums_known = 0
        self._by_lines = LateTable(self._stack_table)
        self._shapes = LateTable(self._sum_shape)
        self._half_shapes = LateTable(self._sum_heights)

    def cue(self, *rows: int) -> int:
        """What `output` is told besides the board. The rows are those of wide features."""
        return self._zero + sum(self._wide[row] for row in rows)

    def output(self, board: int, heights: int, cue: int) -> int:
        """For a settled board under the line, in the weights' units."""
        shape, columns = self._shapes[heights]
        column, units = self._column, 0
        for shift, stacks in columns:
            units = (units << _COLUMN_BITS) + stacks[board >> shift & column]
        units += shape + cue
        # A lane's top bit is set where its unit is above 0; the others are cleared (ReLU).
        firing = units & self._signs
        units &= firing - (firing >> _LANE_BITS - 1)
        # As in casting out nines, the remainder is the sum of the lanes, and inverting negates one.
        return ((units ^ self._odd) % _FULL_LANE + _MIDDLE) % _FULL_LANE - _MIDDLE

    def _sum_shape(self, heights: int) -> tuple[int, list[tuple[int, LateTable[int]]]]:
        """The sum for the heights alone, and from the right, each column's place and sums."""
        # A shape is as long as three columns' sums.
        if self._sums_known + 3 * (len(self._shapes) + len(self._half_shapes)) > _SUMS_KEPT:
            for table in (self._shapes, self._half_shapes, self._by_lines):
                table.clear()
            self._sums_known = 0
        kernel, by_lines, column = self.kernel, self._by_lines, self._column
        mask, bits = kernel.mask(heights), kernel.column_bits
        shifts = range((kernel.size - 1) * bits, -1, -bits)
        right, left = divmod(heights, 1 << 4 * HEIGHT_BITS)
        total = self._half_shapes[left << 1] + self._half_shapes[right << 1 | 1]
        return total, [(shift, by_lines[mask >> shift & column]) for shift in shifts]

    def _sum_heights(self, half: int) -> int:
        """For the first four columns or, if its lowest bit is set, for the others."""
        heights, on_the_right = divmod(half, 2)
        total = 0
        for column in range(4, self.kernel.size) if on_the_right else range(4):
            total += self._wide[height_feature(column, heights & HEIGHT_MASK)]
            heights >>= HEIGHT_BITS
        return total

    def _stack_table(self, lines: int) -> LateTable[int]:
        """`lines` is one column's part of the kernel's mask: the lengths down and across."""
        height, tables = -(-lines.bit_length() // CELL_BITS), []
        for row in range(height):
            across = (lines >> row * CELL_BITS & 255 ^ 1 << height - 1).bit_length() or height
            tables.append(self._block_table(row, height, across))

        def sum_stack(stack: int) -> int:
            self._sums_known += 1
            total, stack = 0, stack << CELL_BITS
            for blocks in tables:
                total += blocks[stack & _TWO_CELLS]
                stack >>= CELL_BITS
            return total

        return LateTable(sum_stack)

    def _new_block_table(self, row: int, height: int, across: int) -> LateTable[int]:
        """The sums for a block in one place, by its cell and the cell under it."""

        def sum_block(cells: int) -> int:
            under = _kind(cells & _VISIBLE) if row else FLOOR
            rows = block_features(_kind(cells >> CELL_BITS), row, height, across, under)
            return sum(map(self._near.__getitem__, rows))

        return LateTable(sum_block)


@cache
def network_for(name: NetworkName, size: int) -> Network:
    return Network(size, read_weights(name, size))


def _kind(cell: int) -> int:
    """A bomb or a trap is in the way as much as a thin layer is."""
    return (cell or 1 << CRACKED_BIT).bit_length() - 1


def _read_row(table: bytes, row: int, row_bytes: int) -> int:
    """A negative weight leaves a debt in the next lane, which adding `_MIDDLE` later settles."""
    stored = int.from_bytes(table[row * row_bytes : (row + 1) * row_bytes], "little")
    return stored - _stored_zeros(row_bytes // 2)


@cache
def _stored_zeros(lanes: int) -> int:
    return _lanes([STORED_ZERO] * lanes)


def _lanes(values: Sequence[int]) -> int:
    return int.from_bytes(b"".join(value.to_bytes(2, "little") for value in values), "little")
