"""A neural network that runs on Python's own integers.

All the hidden units lie side by side in one long integer, 16 bits to a lane, so one addition adds a
whole row of weights. The sum of each column's rows is remembered, and a board then costs about
twenty operations on integers. Even units add to the output and odd ones take from it, which spares
the output layer its weights.

From the lowest lane up come the columns' units, and then the rows' if there are any. After each
bank is a line that only takes the spill from its neighbours. The output has 16 bits too, so it must
stay within 16 times ONE either way.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Final, NamedTuple

from bytefall.games.drop.oracle.features import (
    FLOOR,
    NEAR_ROWS,
    NEAR_WIDTH,
    UNITS,
    WIDE_ROWS,
    column_features,
    height_feature,
    row_features,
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
_LANE_AND_ONE: Final = (1 << _LANE_BITS) + 1
_MIDDLE: Final = 1 << _LANE_BITS - 1  # stands for 0, so that no lane borrows from the next
_LINE_BITS: Final = UNITS * _LANE_BITS
_VISIBLE: Final = (1 << HIDDEN_BIT) - 1
_TWO_CELLS: Final = _VISIBLE << CELL_BITS | _VISIBLE
_SUMS_KEPT: Final = 20_000  # shared among the banks; each takes about 1 KB

# From a settled board under the line and its heights, in the weights' units.
Output = Callable[[int, int], int]


class Bank(NamedTuple):
    """The weights of each feature."""

    near: LateTable[int]
    wide: LateTable[int]


class Network:
    def __init__(self, size: int, weights: bytes) -> None:
        self.kernel = kernel_for(size)
        self._column = (1 << self.kernel.column_bits) - 1
        self._bank_bits = (size + 1) * _LINE_BITS
        self._banks = _read_banks(size, weights)
        self._wide = LateTable(lambda row: self._join(bank.wide[row] for bank in self._banks))
        self._zero = self._join(_lanes(_MIDDLE, UNITS * (size + 1)) for _ in self._banks)
        self._signs = self._join(_lanes(_MIDDLE, UNITS * size) for _ in self._banks)
        # Each is an even number of lanes, so that folding there keeps every lane's sign.
        cuts = [self._bank_bits * len(self._banks) // parts for parts in (2, 4)]
        self._folds = [(cut, (1 << cut) - 1) for cut in cuts]
        self._column_table = cache(self._new_column_table)
        self._row_table = cache(self._new_row_table)
        self._sums_known = 0
        self._by_lines = [LateTable(partial(self._stack_table, column)) for column in range(size)]
        self._shapes = LateTable(self._sum_shape)
        self._half_shapes = LateTable(self._sum_heights)

    def told(self, *cues: int) -> Output:
        """Given these wide features. It remembers its outputs, as a search meets boards again."""
        base = self._zero + sum(self._wide[row] for row in cues)
        shapes, column, signs, folds = self._shapes, self._column, self._signs, self._folds
        known: dict[int, int] = {}

        def output(board: int, heights: int) -> int:
            if (total := known.get(board)) is not None:
                return total
            units, columns = shapes[heights]
            for shift, stacks in columns:
                units += stacks[board >> shift & column]
            units += base
            # A lane's top bit is set where its unit is above 0; the others are cleared (ReLU).
            firing = units & signs
            units &= firing - (firing >> _LANE_BITS - 1)
            # As in the test for dividing by eleven, the remainder is the lanes' alternating sum.
            # Dividing is slow, so the lanes are first folded onto each other.
            for cut, low_half in folds:
                units = (units >> cut) + (units & low_half)
            known[board] = total = (units % _LANE_AND_ONE + _MIDDLE) % _LANE_AND_ONE - _MIDDLE
            return total

        return output

    def _join(self, banks: Iterable[int]) -> int:
        return sum(lanes << at * self._bank_bits for at, lanes in enumerate(banks))

    def _sum_shape(self, heights: int) -> tuple[int, list[tuple[int, LateTable[int]]]]:
        """The sum for the heights alone, and each column's place and sums."""
        kept = self._sums_known + len(self._shapes) + len(self._half_shapes)
        if kept * len(self._banks) > _SUMS_KEPT:
            self._shapes.clear()
            self._half_shapes.clear()
            for by_lines in self._by_lines:
                by_lines.clear()
            self._sums_known = 0
        mask, columns, shift = self.kernel.mask(heights), [], 0
        for by_lines in self._by_lines:
            columns.append((shift, by_lines[mask >> shift & self._column]))
            shift += self.kernel.column_bits
        right, left = divmod(heights, 1 << 4 * HEIGHT_BITS)
        return self._half_shapes[left << 1] + self._half_shapes[right << 1 | 1], columns

    def _sum_heights(self, half: int) -> int:
        """For the first four columns or, if its lowest bit is set, for the others."""
        heights, on_the_right = divmod(half, 2)
        total = 0
        for column in range(4, self.kernel.size) if on_the_right else range(4):
            total += self._wide[height_feature(column, heights & HEIGHT_MASK)]
            heights >>= HEIGHT_BITS
        return total

    def _stack_table(self, column: int, lines: int) -> LateTable[int]:
        """`lines` is the column's part of the kernel's mask: the lengths down and across."""
        height, tables, row_tables = -(-lines.bit_length() // CELL_BITS), [], []
        for row in range(height):
            across = (lines >> row * CELL_BITS & 255 ^ 1 << height - 1).bit_length() or height
            tables.append(self._column_table(row, height, across))
            if len(self._banks) > 1:
                row_tables.append(self._row_table(column, row, height, across))

        def sum_stack(stack: int) -> int:
            self._sums_known += 1
            total, for_rows, cells = 0, 0, stack << CELL_BITS
            for blocks in tables:
                total += blocks[cells & _TWO_CELLS]
                cells >>= CELL_BITS
            for blocks in row_tables:
                for_rows += blocks[stack & _VISIBLE]
                stack >>= CELL_BITS
            if column:
                total <<= (column - 1) * _LINE_BITS
            else:
                total = (total + _lanes(_MIDDLE, UNITS)) >> _LINE_BITS  # less the wall's spill
            if for_rows:  # the lowest row spills into the line between the banks
                total += for_rows << (self._bank_bits - _LINE_BITS)
            return total

        return LateTable(sum_stack)

    def _new_column_table(self, row: int, height: int, across: int) -> LateTable[int]:
        """The sums for a block in one place, by its cell and the cell under it."""

        def sum_block(cells: int) -> int:
            under = _kind(cells & _VISIBLE) if row else FLOOR
            features = column_features(_kind(cells >> CELL_BITS), row, height, across, under)
            return sum(map(self._banks[0].near.__getitem__, features))

        return LateTable(sum_block)

    def _new_row_table(self, column: int, row: int, height: int, across: int) -> LateTable[int]:
        """And for the rows' units, by its cell."""

        def sum_block(cell: int) -> int:
            features = row_features(_kind(cell), column, row, height, across)
            return sum(map(self._banks[1].near.__getitem__, features)) << row * _LINE_BITS

        return LateTable(sum_block)


@cache
def network_for(name: NetworkName, size: int) -> Network:
    return Network(size, read_weights(name, size))


def _kind(cell: int) -> int:
    """A bomb or a trap is in the way as much as a thin layer is."""
    return (cell or 1 << CRACKED_BIT).bit_length() - 1


def _read_banks(size: int, weights: bytes) -> list[Bank]:
    near_bytes, wide_bytes = 2 * NEAR_WIDTH, 2 * UNITS * size
    first_wide = NEAR_ROWS * near_bytes
    return [
        Bank(
            near=LateTable(partial(_read_row, memoryview(weights)[start:], near_bytes)),
            wide=LateTable(
                partial(_read_row, memoryview(weights)[start + first_wide :], wide_bytes)
            ),
        )
        for start in range(0, len(weights), first_wide + WIDE_ROWS * wide_bytes)
    ]


def _read_row(table: memoryview, row_bytes: int, row: int) -> int:
    """A negative weight leaves a debt in the next lane, which adding `_MIDDLE` later settles."""
    stored = int.from_bytes(table[row * row_bytes : (row + 1) * row_bytes], "little")
    return stored - _lanes(STORED_ZERO, row_bytes // 2)


@cache
def _lanes(value: int, count: int) -> int:
    return int.from_bytes(value.to_bytes(2, "little") * count, "little")
